"""Makes the environment and builds the workspace, with nothing but Python 3.10 or later."""
