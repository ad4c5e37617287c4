# One thing to do. Slots that the sentence did not name are absent.
string intent
Slot[] slots
