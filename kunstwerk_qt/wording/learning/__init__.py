"""Words what helps a player to improve: the review and the studies."""
