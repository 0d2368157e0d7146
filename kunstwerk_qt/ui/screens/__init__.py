"""Everything around the table: title, new game, results, exhibition."""
