# What must be settled before an unclear instruction can be carried out.
Step[] steps          # the instruction as far as it is understood
uint8 step            # index of the step in doubt
string slot           # the slot in doubt; empty if the whole step needs a yes or no
string[] options      # values that the slot could have
string reference      # "it" or "other" if the sentence points back to an earlier turn
