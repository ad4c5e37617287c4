string seat
bool active
string learner
string level          # beginner, intermediate or advanced
string task           # what the learner was last asked
bool awaiting_answer
