"""A position on the real table that asks for one move: a study, or a mistake tried again."""
