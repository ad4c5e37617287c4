"""The LSTM: corpus, training, sampling and shipped weights."""
