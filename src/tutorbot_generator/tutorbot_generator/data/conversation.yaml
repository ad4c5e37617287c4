# What a reply must look like; see tutorbot_english.patterns for the notation.
# It needs nothing but the learner's turn to be understood, and assumes nothing about them.
shapes:
  question: >-
    ^ (?! _* (NAME | PLACE | LANGUAGE | i | me | my | we | us | our | he | she | him | her | his | they | them
    | that | this | these | those | here | being | tonight | so | not | it | are you \? | like to do \?))
    (?! why (are | would | did) | (what | where | when | who) (are | is) you | (who | where | when) (is | 's) your)
    (what | which | who | where | when | how | why | do you (often | like | ever) | have you ever) (?= _* (you | your) | VB | VBN | NN | NNS)
  answer: >-
    ^ (?! _* (NAME | you | your | too | also | that | not | it | them | wife | husband | job | kids
    | children | grandchildren | son | daughter)) (i | my)
  comment: >-
    ^ (?! _* (NAME | he | she | him | her | his | you | your))
    (i (also | really)? (like | love | enjoy) | (that | it) sounds | (NN | NNS | VBG) (is | are))

# A question must not ask what the turn has just said, nor assume what it has not.
premises:
  - {question: 'favorite | favourite | what (kind of)? _ do you like', unless: 'favorite | favourite | best | hobby'}
  - question: ^ (when | how often | what time)
    unless: >-
      at (one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | night)
      | every | always | never | once | twice | tomorrow | yesterday | today | last | ago | morning | after | before
  - {question: '^ how old', unless: 'old'}
  - {question: 'name', unless: 'NAME | name | called'}
  - {question: 'want', needs: 'want | would like | hope'}
  - {question: '^ why', needs: '^ (?! _* (because | not | so)) _* (i _? (like | love | enjoy) | favorite | favourite)'}
  - {question: 'you have \? | are your', needs: '(i | we) have'}
  - {question: 'have you been', needs: '(i | we) (have | am) (?! _* (for | since | never | not))'}
  - {question: '^ where do you _? go to (?! school) | ^ who do you (?! _* with) | you _? go to bed', needs: '$ ^'}
  - {question: '^ (where | when | how often) do you', needs: '^ (?! _* not) _* (i | we) (?! have | am | are | VBD | think | feel) _'}
  - {question: 'you play \?', needs: 'play | plays | played | playing'}
  - {question: '^ what else', needs: '^ (i | we) (?! _* not)'}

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
