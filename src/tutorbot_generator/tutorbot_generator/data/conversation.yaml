# See tutorbot_english.patterns for the notation.
definitions:
  someone_close: mother | mum | father | dad | brother | sister | aunt | uncle | cousin | friend | teacher | grandma | grandpa

# What a reply must look like.
# It needs nothing but the learner's turn to be understood, and assumes nothing about them.
shapes:
  question: >-
    ^ (?! _* (NAME | PLACE | LANGUAGE | i | me | my | we | us | our | here | (helps | helped) you feel))
    (what | which | who | where | when | how | why | (do | did | does | have | would | can) (you | your))
  statement: ^ (?! _* (NAME | PLACE | LANGUAGE | i (?! hope) | my | we | us | our))

# A question must not ask what the turn has just said, nor assume what it has not.
premises:
  - question: favorite | favourite | (what | which) (kind of)? _ do you (like | enjoy | prefer)
    unless: favorite | favourite | best | hobby
  # "I love bananas" has already said which fruit.
  - question: ^ (what | which) (kind of)? (sport | sports | fruit | food | hobby | pet | animal | game | toy)
    unless: (i | we) _? (like | love | enjoy | play | have | want) (?! sport | sports | fruit | food | animals | games)
  # Another person's life is not the learner's.
  - question: you | your (?! _? $someone_close)
    unless: ^ (he | she | my _? $someone_close)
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
  - {question: '^ (?! why | _* instead)', unless: 'not | never | no | stopped'}
  - {question: 'like | enjoy', unless: 'too JJ | hate | scary | scared | afraid | boring'}
  - {question: 'colour | color', unless: 'red | blue | green | yellow | black | white | pink | purple | brown | orange | grey | gray'}
  - {question: '^ how many', unless: 'one | two | three | four | five | six | seven | eight | nine | ten'}
  - {question: 'weather', unless: 'raining | rainy | snowing | sunny | windy | cloudy | hot | cold'}
  - {question: '^ (why | what do you (like | enjoy) about)', unless: 'because'}
  - {question: '^ what else', needs: '^ (i | we) (?! _* not)'}
