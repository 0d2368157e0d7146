"""Makes what is committed but follows from the source: translations, the schema, screenshots."""
