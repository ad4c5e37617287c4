"""What the words of a sentence are: their spellings and their classes."""
