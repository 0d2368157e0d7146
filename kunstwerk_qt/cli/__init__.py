"""The kunstwerk command. Its arguments and output are public; these modules are private."""
