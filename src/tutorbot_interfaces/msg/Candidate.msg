string intent
float32 score
