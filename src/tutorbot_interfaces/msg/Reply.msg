# A record of something that the robot says. Publishing it makes no sound.
builtin_interfaces/Time stamp
string seat
string turn
string text
string language
string source         # phrase, lstm, bank, or say for text from the `say` topic
bool is_private       # answers a concern: for the pupil's screen alone. Only a neutral line is spoken
