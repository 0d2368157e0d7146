"""The backgrounds that people have built or planted."""
