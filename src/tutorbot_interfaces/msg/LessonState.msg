string seat
bool active
string learner
string level               # beginner, intermediate or advanced
string language            # the learner's own: en, zh or zh-Hant
string task                # what the learner was last asked
string expected            # the very words, if the task is to say them
bool awaiting_answer
bool awaiting_instruction  # the task is to tell the robot what to do
bool paused                # the learner is taking a break, until they choose to go on
string screen              # JSON: what the learner's page shows
