# What somebody said. Times are wall time.
builtin_interfaces/Time began
builtin_interfaces/Time ended
string seat           # empty: the robot's own microphone
string turn           # unique; every message that follows from this one carries it
string text
string language       # en, zh or yue; empty if unknown
float32 confidence    # 0 to 1; typed text has 1
bool is_final         # false: a partial result, which a later one replaces
Word[] words          # of a final result that was spoken
bool is_command_only  # never an answer in a lesson: an operator typed it, not the learner
