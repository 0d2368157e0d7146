"""The kunstwerk command and its subcommands."""
