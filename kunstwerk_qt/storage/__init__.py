"""Game files, settings and the installed resources, without Qt. Private."""
