"""The LSTM that reads a learner's turn, and asks about it in the learner's own words."""
