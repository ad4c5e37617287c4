"""Routes across the floor, and driving along them."""
