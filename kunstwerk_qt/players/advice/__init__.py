"""Hints, forecasts and the review, with the reasons that they give."""
