"""The studio: the gallery, the records and the achievements."""
