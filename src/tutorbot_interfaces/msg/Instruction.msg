# What a sentence means. Dialogue decides what is done about it.
string EXECUTE=execute
string CLARIFY=clarify
string REJECT=reject

Utterance utterance
string text
string language              # en, zh (Simplified), zh-Hant or yue: the language to answer in
string decision
Step[] steps                 # empty unless the decision is execute
Candidate[] candidates       # best first, never empty
float32 score
string cause                 # `reason` as a short code, for programs
string reason
Clarification clarification  # set if the decision is clarify
float32 ms
