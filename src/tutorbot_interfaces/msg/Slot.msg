# One argument of a step, such as object = red_cube or distance_m = 0.5.
string name
string value          # numbers are written in decimal
