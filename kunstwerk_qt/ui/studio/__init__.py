"""The studio: gallery, records and achievements, as widgets."""
