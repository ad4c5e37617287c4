string seat
bool active
string learner
string level               # beginner, intermediate or advanced
string task                # what the learner was last asked
bool awaiting_answer
bool awaiting_instruction  # the task is to tell the robot what to do
string screen              # JSON: what the learner's page shows
