"""One module for each audience."""
