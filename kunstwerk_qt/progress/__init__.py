"""What a player earns over many games: stars, frames, medals, streaks and achievements."""
