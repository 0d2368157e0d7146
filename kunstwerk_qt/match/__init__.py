"""Who may move and who knows what. It needs no Qt."""
