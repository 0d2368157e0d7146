"""Dialogs made of widgets."""
