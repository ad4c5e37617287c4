# A seat whose next turn is an answer in a lesson.
string seat
string text           # the very words, if the task is to say them
