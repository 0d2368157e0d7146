"""The career map: one road through four regions, from morning to starry dusk."""
