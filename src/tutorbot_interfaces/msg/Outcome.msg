# How a turn ended: published once, when its motion and speech are over.
string DONE=done
string FAILED=failed
string STOPPED=stopped
string ANSWERED=answered   # the robot spoke, and was not asked to move

string seat
string turn
string heard
string decision       # execute, clarify, reject, answer for a turn in a lesson, correction, or concern
Step[] steps
string reply
string result
string cause          # why dialogue refused it, as a short code; otherwise empty
float32 latency_ms    # from the end of the utterance to the first reply
