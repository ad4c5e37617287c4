"""The web page that shows the stack's health."""
