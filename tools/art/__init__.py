"""The sources of all pictures, and the steps that bake them."""
