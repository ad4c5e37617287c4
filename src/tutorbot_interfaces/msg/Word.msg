# One word of an utterance, or one Chinese character.
string text
float32 confidence
float32 start_s       # in the sound that `get_audio` gives; estimated from the pauses
float32 end_s
