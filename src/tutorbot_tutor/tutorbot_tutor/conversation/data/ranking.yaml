# Written by corpus/fit_ranking.py.
weights:
  about a ROOT: -0.07
  about a amod: -0.18
  about a appos: 0.19
  about a attr: -0.09
  about a ccomp: -0.32
  about a compound: -0.21
  about a conj: 0.12
  about a csubj: 0.37
  about a dobj: -0.24
  about a npadvmod: -0.1
  about a nsubj: -0.08
  about a nsubjpass: -0.22
  about a pcomp: -0.19
  about a pobj: -0.26
  about a xcomp: 0.17
  assumes a ADJ acomp: 0.25
  assumes a ADJ amod: -0.28
  assumes a ADJ ccomp: -0.06
  assumes a ADJ nsubj: 0.08
  assumes a ADJ oprd: -0.06
  assumes a NOUN ROOT: 0.08
  assumes a NOUN attr: -0.1
  assumes a NOUN compound: -0.18
  assumes a NOUN conj: 0.09
  assumes a NOUN dobj: -0.43
  assumes a NOUN npadvmod: -0.17
  assumes a NOUN nsubj: -0.23
  assumes a NOUN pobj: -0.34
  assumes a VERB ROOT: -0.16
  assumes a VERB advcl: -0.08
  assumes a VERB ccomp: 0.2
  assumes a VERB conj: 0.06
  assumes a VERB dobj: 0.09
  assumes a VERB pcomp: 0.29
  assumes a VERB relcl: 0.07
  assumes the NOUN attr: -0.13
  assumes the NOUN dobj: 0.07
  assumes the NOUN nsubj: -0.2
  assumes the NOUN pobj: 0.3
  bank: -1.09
  bank length: -1.17
  drops a denial: -0.41
  drops acl: 0.17
  drops acomp: -0.13
  drops advcl: -0.12
  drops amod: 0.09
  drops ccomp: -0.11
  drops compound: -0.22
  drops conj: 0.11
  drops dobj: -0.14
  drops neg: -0.07
  drops npadvmod: 0.35
  drops nsubj: 0.12
  drops oprd: -0.09
  drops prep: 0.21
  drops prt: -0.21
  drops relcl: -0.3
  frame how are you getting ready for: -0.15
  frame how did: 0.09
  frame how did he feel when: -0.14
  frame how did you: 0.08
  frame how did you feel after: 0.24
  frame how did you feel when: -0.15
  frame how did you feel when it: -0.08
  frame how did you feel when you: -0.13
  frame how did you get: -0.13
  frame how do you feel about: 0.1
  frame how do you feel when: -0.24
  frame how do you feel when he: 0.19
  frame how do you feel when it: -0.13
  frame how do you feel when she: -0.06
  frame how do you feel when you: -0.11
  frame how do you learn to: -0.08
  frame how do you play with: 0.12
  frame how do you take care of: 0.18
  frame how long did it take to: 0.29
  frame how many of friends agree that: 0.07
  frame how often do you: 0.17
  frame how often do you eat: -0.11
  frame how would you feel when you: -0.06
  frame what could be done about: -0.09
  frame what did: 0.09
  frame what did you do after: 0.07
  frame what did you do after you: -0.08
  frame what did you do in: 0.21
  frame what did you do when: -0.28
  frame what did you do when it: -0.18
  frame what did you do when she: -0.14
  frame what did you do when you: -0.18
  frame what did you do with: -0.18
  frame what did you like about: 0.1
  frame what did you like most about: 0.21
  frame what did you see from: -0.16
  frame what do: -0.09
  frame what do you do in: 0.07
  frame what do you do when: -0.15
  frame what do you do when it: 0.06
  frame what do you do when she: 0.06
  frame what do you do when you: -0.18
  frame what do you enjoy most about: 0.06
  frame what do you like about: 0.23
  frame what do you like more than: 0.13
  frame what do you like most about: 0.1
  frame what do you like to: -0.05
  frame what do you like to do: -0.13
  frame what do you think of idea: -0.11
  frame what does: 0.11
  frame what else do you do at: 0.05
  frame what else do you like about: 0.05
  frame what else do you like to: -0.1
  frame what else does: 0.24
  frame what food can you make: -0.08
  frame what happened after: 0.22
  frame what has shaped view of: 0.09
  frame what have you learned from: 0.11
  frame what helps you to rest: 0.05
  frame what helps you when: -0.05
  frame what helps you with: 0.14
  frame what is best thing about: 0.07
  frame what is hard about learning to: 0.24
  frame what is worth saving up for: -0.06
  frame what made you: -0.22
  frame what makes family laugh: -0.09
  frame what makes good: -0.08
  frame what might make it: 0.06
  frame what might make it hard to: 0.1
  frame what other colours do you like: -0.05
  frame what other fruit do you like: 0.12
  frame what things are colour: -0.09
  frame what was hardest part of: -0.14
  frame what was it like to: 0.08
  frame what will you do when you: -0.08
  frame what will you do with: 0.12
  frame what would be: 0.12
  frame what would be best part of: 0.12
  frame what would be best way to: -0.1
  frame what would help most with: -0.2
  frame what would life be like without: -0.1
  frame what would you do with: -0.09
  frame what would you like to grow: 0.26
  frame what would you like to learn: -0.08
  frame when did you: -0.07
  frame when did you first: 0.05
  frame when did you first want to: 0.23
  frame when did you start: 0.07
  frame when did you start to like: -0.12
  frame where did you: -0.1
  frame where did you get: -0.17
  frame where do you: -0.07
  frame where do you get: -0.19
  frame which: 0.19
  frame which character do you like best: -0.06
  frame which colours do you like to: -0.05
  frame which season do you like best: -0.05
  frame why did you: -0.18
  frame why did you choose: -0.06
  frame why do: -0.14
  frame why do you: -0.16
  frame why do you like: 0.17
  frame why do you think: -0.05
  frame why do you think it: -0.19
  frame why do you think she: -0.07
  frame why do you want to: 0.11
  frame why do you want to be: 0.09
  future after future: 0.2
  future after past: -0.27
  future after present: -0.29
  'goes back: False, after a pronoun: False': -0.21
  'goes back: False, after a pronoun: True': -0.28
  'goes back: True, after a pronoun: False': -0.34
  'goes back: True, after a pronoun: True': 0.38
  has VBD and VBP: -0.27
  has VBD and VBZ: -0.49
  has VBP and VBD: -0.55
  has VBZ and VBD: -0.11
  how are you getting ready for after NNS: -0.05
  how are you getting ready for after PRP: -0.08
  how are you getting ready for after a deed in VBG: -0.12
  how are you getting ready for after a deed in VBN: -0.05
  how are you getting ready for after present: -0.2
  how are you getting ready for at advanced: -0.05
  how are you getting ready for at intermediate: -0.07
  how are you getting ready for of NN: 0.07
  how are you getting ready for of NNS: -0.05
  how are you getting ready for of person: -0.13
  how asks for a dropped advcl: -0.08
  how asks for a dropped dobj: -0.16
  how asks for a dropped prep: -0.12
  how did after a deed in VBD: 0.09
  how did after me: 0.11
  how did after past: 0.08
  how did at beginner: 0.05
  how did he feel when after past: -0.14
  how did of artifact: 0.17
  how did of food: 0.16
  how did of something else: -0.19
  how did you after a state: 0.05
  how did you after present: 0.07
  how did you at beginner: 0.24
  how did you at intermediate: -0.14
  how did you feel after after a deed in VBD: 0.24
  how did you feel after after me: 0.24
  how did you feel after after past: 0.24
  how did you feel after at beginner: -0.06
  how did you feel after at intermediate: 0.22
  how did you feel after of VBD: 0.24
  how did you feel after of something else: 0.05
  how did you feel when after NNS: -0.11
  how did you feel when after a deed in VBD: 0.07
  how did you feel when after a deed in VBZ: -0.12
  how did you feel when after a reason: 0.1
  how did you feel when after me: 0.1
  how did you feel when after past: 0.14
  how did you feel when after present: -0.29
  how did you feel when at advanced: -0.09
  how did you feel when at beginner: -0.23
  how did you feel when at intermediate: 0.17
  how did you feel when it after PRP: -0.05
  how did you feel when it at beginner: -0.17
  how did you feel when it at intermediate: 0.1
  how did you feel when it of JJ: 0.12
  how did you feel when it of artifact: -0.05
  how did you feel when of NNS: -0.19
  how did you feel when of VBD: 0.12
  how did you feel when of VBZ: -0.11
  how did you feel when of artifact: -0.11
  how did you feel when of event: 0.13
  how did you feel when of food: -0.13
  how did you feel when of person: -0.11
  how did you feel when of structure: 0.21
  how did you feel when you after a deed in VBD: 0.07
  how did you feel when you after a deed in VBP: -0.1
  how did you feel when you after a state: -0.07
  how did you feel when you after present: -0.09
  how did you feel when you at advanced: 0.06
  how did you feel when you at beginner: -0.08
  how did you feel when you at intermediate: -0.1
  how did you feel when you of NN: -0.1
  how did you feel when you of VBD: 0.1
  how did you feel when you of VBP: -0.1
  how did you feel when you of animal: 0.16
  how did you feel when you of artifact: 0.14
  how did you feel when you of event: 0.17
  how did you feel when you of something else: -0.05
  how did you feel when you of structure: -0.07
  how did you find out that after present: -0.06
  how did you get after NN: -0.07
  how did you get after a deed in VBD: -0.1
  how did you get after me: -0.09
  how did you get after past: -0.14
  how did you get at intermediate: -0.11
  how did you get interested in after NN: -0.12
  how did you get interested in after NNS: -0.06
  how did you get interested in after PRP: -0.06
  how did you get interested in after a deed in VBD: -0.1
  how did you get interested in after a deed in VBG: -0.07
  how did you get interested in after a deed in VBP: 0.26
  how did you get interested in after a deed in VBZ: 0.05
  how did you get interested in after a reason: 0.19
  how did you get interested in after a state: -0.09
  how did you get interested in after future: 0.14
  how did you get interested in after me: 0.27
  how did you get interested in after past: -0.09
  how did you get interested in at advanced: -0.08
  how did you get interested in at intermediate: 0.13
  how did you get interested in of NNP: -0.22
  how did you get interested in of NNS: 0.09
  how did you get interested in of VBG: 0.22
  how did you get interested in of artifact: 0.32
  how did you get interested in of event: 0.12
  how did you get interested in of something else: -0.33
  how did you get of NN: -0.13
  how did you get of something else: -0.06
  how did you learn to after a deed in VB: 0.06
  how did you learn to after can: 0.06
  how did you learn to after me: 0.07
  how did you learn to at beginner: 0.2
  how did you learn to of artifact: 0.14
  how did you learn to of something else: -0.14
  how did you make of artifact: 0.08
  how did you of NN: 0.11
  how did you of structure: -0.05
  how do friends feel about after NN: 0.08
  how do friends feel about after a reason: 0.08
  how do friends feel about after me: -0.08
  how do friends feel about after present: 0.07
  how do friends feel about of NN: 0.18
  how do friends feel about of VBG: -0.11
  how do friends feel about of artifact: 0.32
  how do friends feel about of person: -0.06
  how do you feel about after NN: 0.11
  how do you feel about after PRP: -0.24
  how do you feel about after a deed in VBN: 0.15
  how do you feel about after a deed in VBZ: -0.2
  how do you feel about after a state: 0.11
  how do you feel about after me: 0.2
  how do you feel about after present: 0.09
  how do you feel about at advanced: 0.3
  how do you feel about at beginner: -0.14
  how do you feel about at intermediate: -0.06
  how do you feel about of VBG: 0.11
  how do you feel about of VBP: 0.07
  how do you feel about of event: 0.14
  how do you feel about of person: -0.09
  how do you feel about of structure: 0.17
  how do you feel when after NN: -0.26
  how do you feel when after NNS: 0.16
  how do you feel when after a deed in VBD: -0.2
  how do you feel when after a deed in VBG: 0.1
  how do you feel when after a deed in VBP: 0.13
  how do you feel when after a deed in VBZ: 0.17
  how do you feel when after a state: -0.26
  how do you feel when after nobody: -0.07
  how do you feel when after past: -0.24
  how do you feel when at beginner: -0.07
  how do you feel when at intermediate: -0.14
  how do you feel when he after PRP: 0.19
  how do you feel when he after present: 0.19
  how do you feel when it after PRP: -0.1
  how do you feel when it after a state: -0.08
  how do you feel when it after present: -0.09
  how do you feel when it at beginner: -0.13
  how do you feel when it of VBZ: -0.05
  how do you feel when it of artifact: -0.08
  how do you feel when of JJ: -0.16
  how do you feel when of NN: -0.21
  how do you feel when of NNS: -0.19
  how do you feel when of VB: -0.13
  how do you feel when of VBD: -0.19
  how do you feel when of VBG: 0.1
  how do you feel when of VBP: 0.17
  how do you feel when of VBZ: 0.19
  how do you feel when of structure: -0.05
  how do you feel when she after PRP: -0.06
  how do you feel when she at beginner: -0.05
  how do you feel when you after a deed in VBP: -0.06
  how do you feel when you after me: -0.09
  how do you feel when you after present: -0.08
  how do you feel when you at advanced: -0.1
  how do you feel when you at beginner: 0.1
  how do you feel when you at intermediate: -0.11
  how do you learn to after a deed in VB: -0.08
  how do you learn to after can: -0.08
  how do you learn to after me: -0.08
  how do you learn to after present: -0.08
  how do you learn to at beginner: -0.08
  how do you learn to of VB: -0.08
  how do you play with after a state: 0.15
  how do you play with after present: 0.12
  how do you play with at beginner: 0.15
  how do you play with of person: 0.1
  how do you take care of after present: 0.18
  how does after NN: -0.13
  how does after a deed in VBD: 0.07
  how does after me: 0.19
  how does after past: 0.1
  how does after present: -0.1
  how does at beginner: -0.26
  how does at intermediate: 0.13
  how does of NN: 0.14
  how long did it take to after a deed in VBD: 0.29
  how long did it take to after me: 0.25
  how long did it take to after past: 0.29
  how long did it take to at intermediate: 0.2
  how long did it take to of VBD: 0.25
  how many of friends agree that after present: 0.07
  how often do you after can: 0.05
  how often do you after me: 0.18
  how often do you at beginner: 0.13
  how often do you at intermediate: 0.08
  how often do you eat after a deed in VBP: -0.1
  how often do you eat after me: -0.1
  how often do you eat after present: -0.11
  how often do you eat at beginner: -0.06
  how often do you eat of NNS: -0.12
  how often do you eat of food: 0.07
  how often do you of artifact: 0.19
  how with nothing new: -0.42
  how would you feel when you after a denial: -0.06
  how would you feel when you after me: -0.06
  how would you feel when you after present: -0.06
  language_model: 0.09
  language_model behind the likeliest: -0.51
  language_model length: 0.25
  language_model likelihood: 0.29
  lstm: -0.18
  lstm behind the likeliest: 0.07
  lstm length: 0.35
  lstm likelihood: 2.28
  near the turn: 0.69
  near the turn before: 0.37
  opens how are: -0.13
  opens how can: -0.12
  opens how did: -0.09
  opens how do: -0.12
  opens how does: -0.09
  opens how is: -0.1
  opens how long: 0.23
  opens how often: -0.14
  opens how would: -0.08
  opens what 's: -0.06
  opens what can: -0.07
  opens what could: -0.14
  opens what did: -0.11
  opens what else: 0.08
  opens what food: -0.17
  opens what funny: -0.05
  opens what happened: 0.26
  opens what has: 0.14
  opens what helps: 0.07
  opens what is: 0.35
  opens what made: -0.12
  opens what makes: -0.23
  opens what might: 0.22
  opens what new: -0.07
  opens what other: 0.08
  opens what things: -0.09
  opens what was: 0.24
  opens what will: -0.13
  opens what would: 0.07
  opens when did: 0.05
  opens when do: -0.05
  opens where can: -0.07
  opens where did: -0.16
  opens where do: -0.45
  opens where is: 0.22
  opens which character: -0.06
  opens which colours: -0.05
  opens which matters: 0.1
  opens which other: -0.05
  opens which season: -0.05
  opens which shops: -0.06
  opens why did: -0.36
  opens why do: 0.1
  past after future: -0.05
  past after past: -0.07
  past after present: -0.67
  present after future: 0.4
  present after past: -0.31
  present after present: -0.12
  repeats: 0.29
  sense: 0.14
  sense as a reply: 0.35
  skips a word: -0.45
  stops after ADJ, before ADP: -0.15
  stops after ADJ, before ADV: -0.17
  stops after ADJ, before NOUN: 0.05
  stops after ADJ, before PUNCT: -0.18
  stops after ADJ, before SCONJ: 0.06
  stops after NOUN, before ADJ: -0.08
  stops after NOUN, before ADP: 0.12
  stops after NOUN, before ADV: 0.13
  stops after NOUN, before AUX: -0.16
  stops after NOUN, before CCONJ: 0.1
  stops after NOUN, before DET: -0.06
  stops after NOUN, before NOUN: -0.34
  stops after NOUN, before PART: 0.11
  stops after NOUN, before PRON: -0.24
  stops after NOUN, before SCONJ: 0.21
  stops after NUM, before ADP: 0.15
  stops after NUM, before PUNCT: 0.09
  stops after PROPN, before ADP: 0.06
  stops after PROPN, before AUX: 0.22
  stops after PROPN, before CCONJ: -0.2
  stops after PROPN, before DET: 0.08
  stops after PROPN, before PUNCT: 0.23
  stops after VERB, before ADJ: -0.13
  stops after VERB, before ADV: -0.05
  stops after VERB, before DET: -0.05
  stops after VERB, before PRON: 0.25
  stops after VERB, before PUNCT: -0.1
  stops after VERB, before SCONJ: 0.11
  stops before ADJ: -0.21
  stops before ADP: 0.15
  stops before ADV: -0.14
  stops before AUX: 0.06
  stops before CCONJ: -0.16
  stops before NOUN: -0.28
  stops before NUM: 0.17
  stops before PART: 0.17
  stops before PRON: 0.15
  stops before SCONJ: 0.38
  takes 0: -0.46
  takes 1: -0.48
  takes 2: -0.35
  takes 3: 0.11
  takes another's deed for the learner's: -0.36
  what after a state: 0.06
  what after me: 0.1
  what after present: 0.08
  what asks for a dropped amod: 0.15
  what asks for a dropped dobj: -0.09
  what asks for a dropped npadvmod: 0.1
  what asks for a dropped nsubj: -0.1
  what asks for a dropped nummod: -0.16
  what asks for a dropped prep: -0.19
  what asks for a dropped relcl: -0.06
  what at advanced: 0.18
  what at beginner: -0.1
  what at intermediate: -0.05
  what could be done about after NNS: -0.07
  what could be done about after a deed in VBP: -0.05
  what could be done about after present: -0.09
  what could be done about at advanced: -0.09
  what could be done about of NNS: -0.07
  what did after a deed in VBD: 0.05
  what did after past: 0.12
  what did of NN: 0.07
  what did of person: 0.08
  what did you do after after NN: 0.16
  what did you do after after NNS: -0.06
  what did you do after after a deed in VBD: 0.05
  what did you do after after past: 0.07
  what did you do after at beginner: -0.11
  what did you do after at intermediate: 0.18
  what did you do after it at beginner: -0.12
  what did you do after of JJ: -0.08
  what did you do after of artifact: 0.17
  what did you do after of person: -0.12
  what did you do after of something else: -0.06
  what did you do after you after me: -0.07
  what did you do after you after past: -0.06
  what did you do after you at advanced: -0.11
  what did you do after you at beginner: -0.08
  what did you do after you at intermediate: 0.11
  what did you do after you of VBD: -0.05
  what did you do after you of artifact: -0.23
  what did you do after you of event: 0.14
  what did you do after you of structure: 0.05
  what did you do at after a deed in VBD: 0.07
  what did you do at after me: 0.07
  what did you do in after past: 0.21
  what did you do when after NN: -0.11
  what did you do when after NNS: -0.08
  what did you do when after a deed in VBD: -0.09
  what did you do when after a deed in VBN: -0.05
  what did you do when after a deed in VBZ: -0.07
  what did you do when after a reason: 0.13
  what did you do when after me: 0.11
  what did you do when after present: -0.25
  what did you do when at beginner: -0.13
  what did you do when at intermediate: -0.13
  what did you do when it after PRP: -0.22
  what did you do when it after a deed in VBD: 0.11
  what did you do when it after a state: -0.16
  what did you do when it after past: -0.11
  what did you do when it after present: -0.07
  what did you do when it at beginner: -0.24
  what did you do when it at intermediate: 0.1
  what did you do when it of JJ: -0.05
  what did you do when it of VBD: 0.1
  what did you do when of JJ: 0.1
  what did you do when of NNS: -0.13
  what did you do when of VBD: -0.07
  what did you do when of VBN: 0.06
  what did you do when of VBZ: -0.07
  what did you do when of food: -0.09
  what did you do when of location: -0.07
  what did you do when of person: 0.08
  what did you do when of something else: -0.15
  what did you do when of structure: 0.09
  what did you do when she after PRP: -0.14
  what did you do when you after a deed in VBD: -0.14
  what did you do when you after me: -0.22
  what did you do when you after past: -0.29
  what did you do when you after present: 0.11
  what did you do when you at advanced: -0.34
  what did you do when you at beginner: 0.15
  what did you do when you of VB: -0.12
  what did you do when you of VBD: -0.08
  what did you do when you of animal: 0.25
  what did you do when you of artifact: -0.26
  what did you do when you of event: -0.18
  what did you do when you of person: 0.31
  what did you do with after PRP: -0.08
  what did you do with after a state: -0.1
  what did you do with after past: -0.11
  what did you do with after present: -0.07
  what did you do with at beginner: -0.06
  what did you do with at intermediate: -0.08
  what did you do with of NNS: -0.09
  what did you do with of artifact: -0.06
  what did you do with of something else: -0.07
  what did you like about after a deed in VBD: 0.06
  what did you like about after me: 0.06
  what did you like about after past: 0.13
  what did you like about at beginner: 0.19
  what did you like about of NN: 0.08
  what did you like about of food: 0.08
  what did you like most about after a deed in VBD: 0.06
  what did you like most about after me: 0.13
  what did you like most about after past: 0.21
  what did you like most about at advanced: 0.07
  what did you like most about at beginner: 0.19
  what did you like most about at intermediate: -0.05
  what did you like most about of NN: 0.1
  what did you see from after a state: -0.12
  what did you see from after past: -0.16
  what do after present: -0.07
  what do at beginner: -0.05
  what do of person: -0.09
  what do you do in after NN: 0.09
  what do you do in after a state: 0.07
  what do you do in after present: 0.07
  what do you do in of NN: 0.09
  what do you do in of artifact: 0.12
  what do you do when after NN: -0.16
  what do you do when after a deed in VBD: -0.12
  what do you do when after a deed in VBZ: -0.09
  what do you do when after a state: -0.05
  what do you do when after past: -0.17
  what do you do when at beginner: -0.32
  what do you do when at intermediate: 0.15
  what do you do when it after a state: 0.05
  what do you do when it after present: 0.07
  what do you do when it at intermediate: 0.12
  what do you do when of VBD: -0.1
  what do you do when of VBZ: -0.09
  what do you do when of artifact: 0.08
  what do you do when of person: -0.31
  what do you do when of something else: -0.18
  what do you do when of structure: 0.06
  what do you do when she after PRP: 0.06
  what do you do when she after present: 0.1
  what do you do when you after a deed in VBP: -0.14
  what do you do when you after me: -0.17
  what do you do when you after present: -0.16
  what do you do when you at intermediate: -0.15
  what do you do when you of VB: -0.11
  what do you enjoy most about after PRP: -0.18
  what do you enjoy most about after a deed in VBN: 0.05
  what do you enjoy most about after me: 0.29
  what do you enjoy most about after present: 0.06
  what do you enjoy most about at advanced: 0.1
  what do you enjoy most about at intermediate: -0.06
  what do you enjoy most about of NN: 0.1
  what do you enjoy most about of VBG: -0.08
  what do you like about after NN: 0.17
  what do you like about after a deed in VBP: -0.07
  what do you like about after a state: 0.14
  what do you like about after present: 0.24
  what do you like about at advanced: 0.13
  what do you like about at beginner: 0.24
  what do you like about at intermediate: -0.13
  what do you like about of NN: 0.13
  what do you like about of artifact: 0.22
  what do you like about of person: 0.14
  what do you like about of structure: -0.23
  what do you like more than after a denial: 0.13
  what do you like more than after present: 0.13
  what do you like most about after NN: 0.06
  what do you like most about after NNS: -0.05
  what do you like most about after a deed in VBD: 0.06
  what do you like most about after a deed in VBP: -0.1
  what do you like most about after a deed in VBZ: -0.06
  what do you like most about after a denial: -0.19
  what do you like most about after a state: 0.12
  what do you like most about after future: 0.05
  what do you like most about after me: 0.13
  what do you like most about after nobody: -0.08
  what do you like most about after past: 0.16
  what do you like most about after present: -0.12
  what do you like most about at advanced: -0.11
  what do you like most about at beginner: 0.45
  what do you like most about at intermediate: -0.24
  what do you like most about of NN: -0.2
  what do you like most about of NNP: 0.11
  what do you like most about of NNS: -0.36
  what do you like most about of VBG: 0.14
  what do you like most about of animal: 0.06
  what do you like most about of artifact: 0.33
  what do you like most about of event: 0.09
  what do you like most about of location: -0.2
  what do you like most about of person: 0.29
  what do you like most about of something else: -0.4
  what do you like most about of structure: -0.28
  what do you like to do after NN: 0.08
  what do you like to do after NNS: -0.07
  what do you like to do after a deed in VB: 0.11
  what do you like to do after a deed in VBG: -0.07
  what do you like to do after a deed in VBZ: -0.19
  what do you like to do after a denial: -0.12
  what do you like to do after a state: 0.1
  what do you like to do after future: -0.09
  what do you like to do after me: 0.1
  what do you like to do after nobody: -0.17
  what do you like to do after present: -0.06
  what do you like to do at advanced: -0.16
  what do you like to do at beginner: 0.31
  what do you like to do at intermediate: -0.27
  what do you like to do of NN: -0.26
  what do you like to do of NNP: 0.08
  what do you like to do of artifact: -0.25
  what do you like to do of person: 0.21
  what do you remember most about after a deed in VBD: 0.1
  what do you remember most about after a state: -0.09
  what do you remember most about after me: 0.07
  what do you remember most about after past: 0.05
  what do you remember most about of artifact: -0.14
  what do you think of idea after present: -0.16
  what do you think of idea at advanced: -0.11
  what does after PRP: 0.06
  what does after a state: 0.1
  what does after me: -0.09
  what does after present: 0.09
  what does at beginner: 0.09
  what does of person: 0.16
  what else do you do at after me: 0.05
  what else do you do at after present: 0.05
  what else do you do at at beginner: 0.05
  what else do you like about after present: -0.05
  what else do you like about at beginner: 0.17
  what else do you like to after a deed in VBD: -0.05
  what else do you like to after future: -0.06
  what else do you like to after past: -0.06
  what else do you like to at intermediate: -0.07
  what else does after NN: 0.16
  what else does after PRP: 0.14
  what else does after a deed in VBD: -0.12
  what else does after a deed in VBZ: 0.26
  what else does after present: 0.29
  what else does at beginner: 0.2
  what else does of person: 0.06
  what food can you make after me: -0.05
  what food can you make after present: -0.05
  what food can you make at beginner: -0.06
  what happened after after NN: 0.2
  what happened after after a deed in VBD: 0.2
  what happened after after past: 0.22
  what happened after at intermediate: 0.18
  what happened after of VBD: 0.17
  what happened after of artifact: 0.11
  what has shaped view of after present: 0.09
  what has shaped view of at advanced: 0.09
  what has shaped view of of NNS: 0.18
  what have you learned from after NN: 0.11
  what have you learned from of NN: 0.11
  what have you learned from of person: 0.11
  what helps you to rest after me: 0.08
  what helps you to rest after present: 0.06
  what helps you to rest at beginner: 0.08
  what helps you when after NN: -0.05
  what helps you with after NN: 0.17
  what helps you with after present: 0.05
  what helps you with at advanced: 0.15
  what is after me: 0.07
  what is best thing about of event: 0.07
  what is hard about learning to after me: 0.24
  what is hardest part of after a deed in VBN: 0.08
  what is hardest part of after a deed in VBZ: -0.12
  what is hardest part of after a state: -0.11
  what is hardest part of after me: 0.09
  what is hardest part of after present: -0.14
  what is hardest part of at advanced: 0.24
  what is hardest part of at beginner: -0.29
  what is hardest part of of NN: -0.16
  what is hardest part of of NNS: -0.05
  what is hardest part of of VB: 0.19
  what is hardest part of of VBD: -0.12
  what is hardest part of of VBG: 0.09
  what is hardest part of of artifact: -0.09
  what is hardest part of of food: 0.11
  what is hardest part of of something else: -0.19
  what is hardest part of of structure: 0.14
  what is of NN: -0.05
  what kind of after me: -0.06
  what kind of at intermediate: -0.06
  what kind of of artifact: -0.06
  what made you after me: -0.19
  what made you start after a deed in VBG: 0.06
  what made you start after me: 0.05
  what made you start after present: 0.06
  what made you start of VBG: 0.06
  what makes after a deed in VBP: 0.07
  what makes after present: -0.09
  what makes family laugh after present: -0.07
  what makes family laugh at beginner: -0.07
  what makes good after present: -0.06
  what makes good at advanced: -0.05
  what makes good of person: -0.08
  what makes of NNS: 0.07
  what makes of artifact: 0.05
  what might make it after me: 0.08
  what might make it at advanced: 0.06
  what might make it hard to after a deed in VB: 0.17
  what might make it hard to after future: 0.16
  what might make it hard to after me: 0.12
  what might make it hard to after present: -0.06
  what might make it hard to at advanced: 0.05
  what might make it hard to at intermediate: 0.08
  what might make it hard to of NN: 0.06
  what might make it of VB: 0.13
  what of VBD: 0.05
  what of VBG: 0.06
  what of something else: 0.06
  what other colours do you like at beginner: -0.05
  what other fruit do you like after past: -0.05
  what other fruit do you like after present: 0.17
  what other fruit do you like at beginner: 0.14
  what things are colour after present: -0.05
  what things are colour at beginner: -0.09
  what was after a deed in VBD: 0.09
  what was after me: -0.06
  what was after past: 0.05
  what was best part of after me: 0.08
  what was best part of at advanced: -0.08
  what was best part of at beginner: -0.25
  what was best part of at intermediate: 0.33
  what was best part of of NN: 0.1
  what was best part of of VBD: -0.14
  what was best part of of event: 0.15
  what was best part of of food: -0.16
  what was best part of of something else: -0.15
  what was hardest part of after a deed in VBD: 0.22
  what was hardest part of after a deed in VBG: -0.12
  what was hardest part of after a deed in VBP: -0.17
  what was hardest part of after a state: -0.07
  what was hardest part of after me: -0.16
  what was hardest part of after past: 0.19
  what was hardest part of after present: -0.33
  what was hardest part of at advanced: -0.15
  what was hardest part of at beginner: 0.1
  what was hardest part of at intermediate: -0.09
  what was hardest part of of NN: -0.05
  what was hardest part of of VBD: 0.19
  what was hardest part of of VBG: -0.06
  what was hardest part of of VBP: -0.15
  what was hardest part of of artifact: -0.06
  what was hardest part of of event: -0.06
  what was hardest part of of food: 0.2
  what was hardest part of of person: -0.19
  what was hardest part of of structure: -0.11
  what was it like to after a deed in VBD: 0.12
  what was it like to after a state: -0.06
  what was it like to after me: 0.14
  what was it like to after past: 0.14
  what was it like to at advanced: 0.22
  what was it like to at beginner: -0.23
  what was it like to at intermediate: 0.09
  what was it like to of VB: -0.11
  what was it like to of VBD: 0.09
  what was it like to of artifact: 0.07
  what was it like to of event: 0.13
  what was it like to of food: -0.05
  what was it like to of person: 0.12
  what was it like to of something else: -0.15
  what was of NN: -0.15
  what was of VBD: 0.19
  what was of something else: 0.17
  what will be best part of after me: 0.09
  what will be best part of at intermediate: 0.09
  what will you do with after NN: -0.11
  what will you do with after PRP: 0.12
  what will you do with after a deed in VB: -0.11
  what will you do with after a deed in VBD: 0.06
  what will you do with after a deed in VBN: -0.09
  what will you do with after a deed in VBZ: 0.11
  what will you do with after a state: 0.07
  what will you do with after future: -0.11
  what will you do with after me: 0.06
  what will you do with after nobody: 0.1
  what will you do with after present: 0.18
  what will you do with at advanced: -0.08
  what will you do with at beginner: 0.16
  what will you do with of NN: -0.11
  what will you do with of NNS: -0.12
  what will you do with of person: 0.05
  what will you do with of structure: 0.2
  what with nothing new: -0.18
  what would be after a deed in VB: 0.06
  what would be after future: 0.06
  what would be after me: 0.12
  what would be best part of after a deed in VB: 0.12
  what would be best part of after a deed in VBD: -0.09
  what would be best part of after a deed in VBP: 0.14
  what would be best part of after future: 0.2
  what would be best part of after me: 0.07
  what would be best part of at beginner: 0.09
  what would be best part of at intermediate: 0.06
  what would be best part of of NN: 0.06
  what would be best part of of VB: 0.05
  what would be best part of of artifact: 0.06
  what would be best part of of something else: -0.11
  what would be best way to after a deed in VB: 0.18
  what would be best way to after a deed in VBN: -0.15
  what would be best way to after a deed in VBP: -0.06
  what would be best way to after me: 0.06
  what would be best way to after present: -0.07
  what would be best way to at advanced: -0.17
  what would be best way to of something else: -0.09
  what would be of VB: 0.12
  what would help most with after NNS: -0.14
  what would help most with after a deed in VBN: -0.08
  what would help most with after present: -0.2
  what would help most with at advanced: -0.2
  what would help most with of NNS: -0.14
  what would help most with of something else: -0.07
  what would life be like without at advanced: -0.1
  what would you do with after a deed in VB: 0.08
  what would you do with after a deed in VBP: -0.07
  what would you do with after a denial: -0.11
  what would you do with after a reason: 0.06
  what would you do with after me: -0.12
  what would you do with after present: -0.08
  what would you do with at advanced: -0.06
  what would you do with at intermediate: -0.05
  what would you do with of artifact: 0.12
  what would you do with of person: -0.22
  what would you like to grow after PRP: 0.08
  what would you like to grow after me: 0.17
  what would you like to grow after present: 0.28
  what would you like to grow at beginner: 0.3
  when did you after me: -0.07
  when did you after present: 0.05
  when did you at intermediate: -0.14
  when did you first after a deed in VBP: 0.17
  when did you first after future: 0.05
  when did you first after me: 0.05
  when did you first at beginner: 0.1
  when did you first notice that after NNS: 0.08
  when did you first notice that after PRP: 0.12
  when did you first notice that after a deed in VB: -0.21
  when did you first notice that after a deed in VBD: -0.06
  when did you first notice that after a deed in VBG: -0.1
  when did you first notice that after a deed in VBN: 0.22
  when did you first notice that after a deed in VBP: -0.06
  when did you first notice that after a denial: 0.05
  when did you first notice that after a reason: -0.08
  when did you first notice that after a state: 0.19
  when did you first notice that after future: -0.43
  when did you first notice that after nobody: -0.06
  when did you first notice that after present: 0.45
  when did you first notice that at advanced: 0.08
  when did you first notice that at intermediate: -0.1
  when did you first notice that of JJ: 0.14
  when did you first notice that of NN: 0.1
  when did you first notice that of NNS: 0.12
  when did you first notice that of VB: -0.23
  when did you first notice that of VBD: -0.13
  when did you first notice that of VBG: -0.15
  when did you first notice that of VBN: 0.23
  when did you first notice that of VBZ: -0.11
  when did you first notice that of artifact: -0.19
  when did you first notice that of person: 0.08
  when did you first notice that of something else: 0.12
  when did you first of VBP: 0.14
  when did you first of person: 0.12
  when did you first want to after a deed in VB: 0.08
  when did you first want to after future: 0.18
  when did you first want to after me: 0.28
  when did you first want to after present: 0.05
  when did you first want to at advanced: -0.08
  when did you first want to at intermediate: 0.31
  when did you first want to of VB: 0.07
  when did you first want to of something else: 0.06
  when did you start after a deed in VBP: 0.1
  when did you start after me: 0.12
  when did you start after present: 0.13
  when did you start at advanced: 0.22
  when did you start at beginner: -0.23
  when did you start at intermediate: 0.09
  when did you start of VB: -0.19
  when did you start of VBG: 0.17
  when did you start of VBP: 0.12
  when did you start of artifact: 0.06
  when did you start of event: -0.12
  when did you start of person: 0.12
  when did you start of something else: 0.09
  when did you start of structure: -0.07
  when did you start to like after NN: -0.08
  when did you start to like after PRP: -0.05
  when did you start to like after a deed in VB: 0.06
  when did you start to like after a deed in VBP: 0.09
  when did you start to like after a deed in VBZ: -0.05
  when did you start to like after a reason: -0.09
  when did you start to like after a state: -0.16
  when did you start to like after me: 0.05
  when did you start to like after nobody: -0.06
  when did you start to like after present: -0.07
  when did you start to like at intermediate: -0.07
  when did you start to like of NN: -0.16
  when did you start to like of artifact: 0.07
  when did you start to like of food: -0.05
  when did you start to like of something else: -0.11
  when with nothing new: -0.14
  where did you after a deed in VBD: -0.11
  where did you after a state: -0.05
  where did you after me: -0.2
  where did you after past: -0.14
  where did you get after PRP: -0.12
  where did you get after a deed in VBD: -0.18
  where did you get after a deed in VBZ: -0.09
  where did you get after a state: 0.08
  where did you get after me: 0.14
  where did you get after past: -0.23
  where did you get after present: 0.1
  where did you get at advanced: -0.07
  where did you get at beginner: 0.2
  where did you get at intermediate: -0.3
  where did you get of NN: -0.09
  where did you get of NNS: 0.06
  where did you get of animal: -0.1
  where did you get of artifact: -0.09
  where did you get of person: 0.08
  where did you get of something else: 0.06
  where did you get of structure: -0.19
  where did you of NN: 0.05
  where did you of VBD: -0.11
  where did you of structure: -0.06
  where do you after a state: -0.05
  where do you after me: -0.07
  where do you get after a deed in VBP: -0.05
  where do you get after a state: -0.15
  where do you get after me: -0.15
  where do you get after present: -0.19
  where do you get at beginner: -0.16
  where do you get of NN: -0.17
  where do you get of artifact: -0.1
  where do you get of person: -0.05
  where with nothing new: -0.34
  which after PRP: 0.13
  which after a state: 0.09
  which after me: -0.05
  which after present: 0.2
  which at intermediate: 0.06
  which of NN: -0.05
  which of NNS: 0.26
  which of something else: 0.17
  which of structure: -0.13
  which with nothing new: 0.15
  who taught you to at beginner: 0.05
  who taught you to of artifact: 0.05
  who taught you to of something else: -0.07
  why asks for a dropped advcl: 0.1
  why asks for a dropped dobj: -0.13
  why asks for a dropped prep: -0.18
  why did you after me: -0.14
  why do after a deed in VBP: -0.11
  why do after present: -0.14
  why do at advanced: -0.14
  why do you after a deed in VBP: 0.07
  why do you after future: -0.18
  why do you after me: -0.16
  why do you at advanced: -0.14
  why do you at beginner: 0.09
  why do you at intermediate: -0.11
  why do you like after a deed in VBP: 0.26
  why do you like after me: 0.26
  why do you like after present: 0.17
  why do you like at beginner: 0.23
  why do you like of NNS: 0.11
  why do you of artifact: 0.14
  why do you of person: 0.08
  why do you think after NN: -0.06
  why do you think after NNS: -0.12
  why do you think after a deed in VB: -0.14
  why do you think after a deed in VBG: -0.09
  why do you think after a deed in VBZ: 0.12
  why do you think after a denial: 0.1
  why do you think after a state: 0.09
  why do you think after future: -0.05
  why do you think after me: 0.12
  why do you think after nobody: 0.1
  why do you think at advanced: -0.12
  why do you think at beginner: 0.23
  why do you think at intermediate: -0.16
  why do you think it after PRP: -0.14
  why do you think it after a deed in VBZ: -0.14
  why do you think it after present: -0.21
  why do you think it of VBZ: -0.11
  why do you think of JJ: 0.19
  why do you think of JJR: 0.14
  why do you think of NNS: 0.21
  why do you think of VB: -0.12
  why do you think of VBP: -0.05
  why do you think of VBZ: -0.07
  why do you think of artifact: -0.05
  why do you think of event: 0.23
  why do you think of location: -0.1
  why do you think she after PRP: -0.07
  why do you think she after a deed in VBZ: -0.07
  why do you think she after present: -0.07
  why do you think she of VBZ: -0.07
  why do you want to after me: 0.11
  why do you want to after present: 0.1
  why do you want to at advanced: -0.06
  why do you want to at intermediate: 0.17
  why do you want to be after future: 0.09
  why do you want to be after me: 0.09
  why do you want to be at intermediate: 0.09
  why do you want to be of NN: 0.09
  why do you want to of VB: 0.11
  why do you want to of artifact: 0.07
  why with nothing new: -0.1
  why would you after a deed in VBP: -0.05
  why would you of VBP: -0.05
  why would you of person: 0.17
