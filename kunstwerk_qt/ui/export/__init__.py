"""Turns paintings, exhibitions and daily results into pictures and files."""
