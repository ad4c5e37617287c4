"""The activities that are marked: each makes its task and judges an answer to it."""
