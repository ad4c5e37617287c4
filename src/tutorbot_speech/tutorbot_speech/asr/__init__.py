"""Speech recognition: endpointing, barge-in and turns. The engines are in `recognisers`."""
