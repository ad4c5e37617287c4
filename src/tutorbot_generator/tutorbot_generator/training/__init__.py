"""Turns a folder of text into a model."""
