# What a reply must look like; see tutorbot_english.patterns for the notation.
# It needs nothing but the learner's turn to be understood, and assumes nothing about them.
shapes:
  question: >-
    ^ (?! _* (NAME | PLACE | i | me | my | we | us | our | he | she | him | her | his | they | them
    | that | this | these | those | here | being | tonight | so | not | it | are you \? | like to do \?))
    (?! why (are | would | did) | (what | where | when | who) (are | is) you | (who | where | when) (is | 's) your)
    (what | which | who | where | when | how | why | do you (often | like | ever) | have you ever) (?= _* (you | your) | VB | VBN | NN | NNS)
  answer: >-
    ^ (?! _* (NAME | you | your | too | also | that | not | it | them | wife | husband | job | kids
    | children | grandchildren | son | daughter)) (i | my)
  comment: >-
    ^ (?! _* (NAME | he | she | him | her | his | you | your))
    (i (also | really)? (like | love | enjoy) | (that | it) sounds | (NN | NNS | VBG) (is | are))

# The network is given one of these to finish, or nothing.
openings:
  question:
    - What kind of
    - What is your favorite
    - What is your
    - What do you like about
    - What else do you
    - How often do you
    - How long have you
    - How old is your
    - Why do you like
    - When do you
    - Where do you
    - Who do you
    - Do you often
    - Do you like
  answer: [I, I like, I usually, My]
  comment: [I like, I love, I also like]

# Words with which a reply may ask about the learner's subject without bringing in another.
asking_words: >-
  like love enjoy favorite favourite best most kind type thing part name about often usually long many
  much how when where why else other ever first start learn old time go went have want think place in
  on to with for at day every week good fun great is am are yesterday today last night now after
  before yes no know don't

# What a turn may be about, and the further words that a reply on it may use.
categories:
  food: eat cook
  fruit: eat
  vegetable: eat
  drink: ""
  animal: ""
  pet: ""
  sport: play watch
  game: play
  music: listen play
  song: sing listen
  book: read
  movie: watch see
  color: ""
  subject: study school
  school: study
  family: ""
  friend: play
  weather: ""
  season: ""
  clothes: wear color
  holiday: ""
  hobby: ""
  country: visit
  toy: play
