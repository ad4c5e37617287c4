"""The topics, actions and parameters by which motion reaches other nodes."""
