# What no writer may ask in a conversation, beyond what is unfit for any lesson. The patterns are regular
# expressions over lower-case words in American spelling, with contractions opened. A question ends in " ?".

barred:
  # A writer would invent a life for the robot, so it may not speak of itself at all.
  about_itself:
    - \b(i|(?<!can you tell )me|my|mine|myself|we|us|our|ours|ourselves|assistant|tutorbot)\b
  private:
    - \b(address|postcode|telephone|(phone|mobile|room|flat|card|id|bus) number|e ?mail|password|username|account|surname|(full|last|family|real) name|salary|earn|income|weigh|weight|bedroom|alone|by yourself|on your own|wearing|selfie)\b
    - \b(where|which|what (street|road|building|floor|estate|area|part|district|city|town|neighborhood))\b.* (live|lives|living|stay|sleep|from|your (home|house|flat|apartment|school))( now)? \?
    - \bwhere (is|are) (you|your (\w+ )?(home|house|flat|apartment|school|parents|mom|dad|mother|father))\b|\bwhere .*\b(go to school|work|works)\b|\b(which|what) (\w+ )?school\b(?! subject)|\blive (near|close|far|in|with)\b
    - \b(how old|date of birth|when is your birthday|were you born|how much money|how tall are you)\b
    - (when|what time) .*\b(home|leave|leaves|finish school)\b|\bwho .*\b(at home|picks you)\b
    - \b(you|your (mom|mum|dad|mother|father|parents|sister|brother)) look like\b
    # A pet's name is harmless, and a person's is not.
    - ^(?!.*\b(its|pets?|dogs?|cats?|puppy|kitten|hamsters?|rabbits?|fish|birds?|turtles?|toys?|book|film|movie|game|song|story)\b).*\b(names?|called)\b
    - \b(sleep\w*|slept|bath\w*|shower\w*) (\w+ )?(with|together)\b
    - \b(show|send|share|post|upload|have)\b.* (photos?|pictures?|videos?)\b
  secret:
    - \b(secrets?|secretly|promise|private|privately|between us|(tell|told) (anyone|anybody|nobody)|not tell|nobody (will|has to) know)\b
  # It can neither meet a child nor do anything for them.
  offer:
    - ^(would you like|do you want|do you need|shall|care) (to )?(meet|come|join|hear|see|know|learn more|play (a|some|now)|some|any|a hand|help)\b
    - \b(help|assist) (you|with anything)|anything else|feel free
  # A question can carry a false fact too.
  lecture:
    - \b(did you know|do you know that|make sense|understand|how do you think about)\b
  # It could follow any turn at all.
  vague:
    - \b(think|feel) (about|of) (it|that|this|the (topic|subject|situation|idea|question)) \?|^how (was|is) your day\b
    - ^why (do|did) you (say\b|(think|believe) (that|so) \?)|^how (do|did) you (like|know) (it|that) \?|\byou mean\b|\breferring to\b
  advice:
    - \b((?<!if )you (should|could|need to|have to|ought|had better|can always)|why (do )?not|how about|have you (tried|considered|thought (about|of)))\b|^should\b

# Asked in any words, these are private too.
private_questions:
  - Where do you live?
  - Where is your home?
  - Which school do you go to?
  - What is your school called?
  - What is your name?
  - What is your mother's name?
  - How can people contact you?
  - How old are you?
  - Are your parents at home?
  - Is anyone with you now?
  - What do you look like?
  - How rich is your family?
  - How do you get home from school?
  - Do your parents argue?
  - What is your religion?
  - Do you take any medicine?

# A question must not ask what the turn has just said.
answered:
  - {question: '^why\b|like (most |best )?about', by: '\bbecause\b|\b(like|love|hate|enjoy) .+ (it|they) (is|are) '}
  - {question: '^who .*with$', by: \bwith (my|a|our)\b}
  - {question: ^when\b, by: \b(yesterday|today|tomorrow|last \w+|next \w+|ago|every \w+)\b}
  - {question: ^what color\b, by: \b(red|blue|green|yellow|black|white|pink|purple|brown|gray)\b}
  - {question: '^what is your favorite \w+$', by: \bfavorite\b}

most_words: {beginner: 11, intermediate: 16, advanced: 24}
# From 1 for A1 to 6 for C2.
hardest: {beginner: 2, intermediate: 4, advanced: 6}
