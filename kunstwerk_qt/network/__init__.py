"""What a server and its guests agree on. It needs neither Qt nor aiohttp."""
