# Who has the robot, and what each seat is listened to for. Dialogue alone publishes it.
string robot_seat        # empty: nobody but the robot's own microphone
bool is_assigned         # it was given on purpose, and does not pass to whoever is there
Expectation[] answering  # any other seat is expected to give a command
