"""The screens around the table: title, results, exhibition and close-ups."""
