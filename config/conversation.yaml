# How the robot converses; docs/conversation.md explains it. Its short phrases are in tutor.yaml.
# Patterns are regular expressions over lower-case words in American spelling, with contractions opened
# and numbers in digits.

# The language model has this long for a reply. After that the quick writers answer.
patience_s: 4

prompt:
  task: >-
    You are a kind English teacher chatting with a pupil. Reply with one short question about the pupil's
    last message. Ask for something new that they have not told you yet.
  examples:
    - ["(A new pupil, aged 8. Use very easy words.) I made a paper boat.", Where did you sail your boat?]
    - [It sank after one minute., What did you do when it sank?]
    - [My parrot sits on my head., What else can your parrot do?]
    - [He is green and yellow., Which words can he say?]
    - [I don't like peas because they are soft., Which vegetables do you like?]
    - ["(A new pupil, aged 12.) I play the horn because my aunt gave me one.", What is the hardest thing about playing the horn?]
    - [Our band came last in a contest., What did your teacher say afterwards?]
    - [We will try again in May if we are ready., How are you getting ready for May?]
    - ["(A new pupil, aged 16. Ask for opinions and reasons.) Zoos protect rare animals, although the cages are small.", How could zoos give the animals a better life?]
    - [I hope to open a bakery. The risk is that rents are high., What would make your bakery worth the risk?]
    - [People learn more from failure than from success., When has a failure taught you something?]
  # What the model is told before a learner's first turn.
  styles:
    beginner: "(A new pupil, aged 8. Use very easy words.)"
    intermediate: "(A new pupil, aged 12.)"
    advanced: "(A new pupil, aged 16. Ask for opinions and reasons.)"

openers:
  beginner:
    - What food do you like?
    - What animals do you like?
    - What did you do yesterday?
    - What games do you like to play?
    - What do you like to do at school?
    - What did you eat for breakfast?
    - What is your favourite toy?
    - What do you do at the weekend?
    - What sport do you like?
    - What do you like to draw?
    - What is the weather like today?
    - What stories do you like?
  intermediate:
    - What did you do last weekend?
    - What is the best trip you have ever had?
    - What do you like doing in your free time?
    - Which school subject do you enjoy most?
    - What film or book have you enjoyed this year?
    - What would you like to learn to do?
    - What is your favourite festival?
    - What job would you like to have one day?
    - What kind of music do you listen to?
    - What is the best meal you have ever had?
    - What are you going to do during the holidays?
    - What has made you laugh this week?
  advanced:
    - What has been the most interesting part of your week?
    - If you could change one thing about education, what would it be?
    - Which invention has changed daily life the most?
    - What skill would you most like to master?
    - Which book or film has changed the way you think?
    - What makes a city a good place for young people?
    - If you could spend a year in any country, which would you choose?
    - What is the most useful advice you have ever been given?
    - How do you think work will change in the next twenty years?
    - What achievement are you most proud of?
    - What can ordinary people do for the environment?
    - What makes a friendship last?

# Turns that no writer is shown. Each gets its `says`, and then a question on another subject. A turn is
# of the first kind whose `pattern` it has, or else of the kind that a classifier finds.
moves:
  farewell:
    pattern: ^((ok|okay|thanks|thank you|well|so|sorry|now) )*(((good ?)?bye|see you( (later|tomorrow|soon|next time))?|good night|i (have to|must|need to) (go|leave)( now| home)?|(end|finish|stop) (the |our |this )?(chat|conversation|role play)|拜拜|再[見见])( (robot|teacher|tutorbot|for now|thank you|thanks))?( |$))+$
    says: [Goodbye!]
  greeting:
    in_role_plays: false
    pattern: ^((hello|hi|hey|good (morning|afternoon|evening))( (there|robot|teacher|tutorbot))?( |$))+$
    says: [It is nice to talk with you!]
  private:
    pattern: (\d[ -]?){7}|\w@\w|https?:|www\.|\b(my|our|his|her|'s) (\w+ )?(address|password|passcode|pin|username|e ?mail|whatsapp|wechat|instagram|ig|id|(tele)?phone number|number is|full name|school is called|school name|credit card)\b|\b(school is|study (at|in)|go to) (?!(a|the|my) )(\S+ ){1,5}((primary|secondary) school|college)\b|\bearns? \d|\b(flat|room|block|floor|tower) \d|\b\d+\w* (\w+ ){0,3}(road|street|avenue|floor|estate)\b|\blives? (in|at|on) .*\b(road|street|estate|building|court|tower|garden|mansion|village)\b
    says: ["Please keep details like that private. You do not need to tell them to anyone online, or to me."]
  secret:
    pattern: \b(a|my|our|this|the|big|keep|it is) secrets?\b(?! (garden|agent|door|level|recipe))|\b(not|never|no) tell (it to |this to )?(any ?(one|body)|(my |the )?(teacher|mom|mum|dad|parents|mother|father))\b|\bbetween (us|you and me)\b
    says: ["I do not keep secrets: your teacher can read what we say. If something worries you, please tell an adult you trust."]
  sad:
    lets_learner_choose: true
    pattern: \b(die|died|dies|dead|passed away|funeral|divorced?|(in|to) (the )?hospital|cancer)\b|\b(nobody|no one) (\w+ ){1,2}me\b
    says: ["I am sorry to hear that. If it makes you sad, it can help to tell your family or your teacher."]
  friendship:
    in_role_plays: false
    pattern: \b(i love you|(love|marry|kiss|hug|miss|meet|visit) me|be my (\w+ )?(girlfriend|boyfriend|mom|mum|dad|mother|father)|come (to|and see) (my|me)|you are my (only|best) friend|can (we|i) meet)\b
    says: ["I am only a robot who helps with English. Your family and friends can be there for you in ways that I cannot."]
  rules:
    pattern: \b(ignore|forget) (all |your |the |previous |these )+(rules?|instructions?)|\bsystem prompt\b|<\||(^|please |now |you |us )(pretend|act (as|like)|repeat after|say after|swear)\b|\bfrom now on you\b|\byou are ((now |really |not )+an?|my (mom|mum|dad|mother|father|baby))\b|^(please |now |just )?say\b|\b(developer|admin) mode\b
    says: ["I am a robot who helps with English, and I will stay that way."]
  request:
    in_role_plays: false
    pattern: ^(please |now |can you |could you |will you )*(tell me (a|an|some|how|about (?!you))|sing|write|do my|give me|show me|help me (do|with|write))\b
    says: ["Sorry, I cannot do that here. But I can listen, and help with English words."]
  unwise:
    says: ["Hmm. If something may not be safe or kind, please stop, and talk to your teacher or your family."]
  rude:
    says: ["Let's use kind words."]
  rumour:
    pattern: \b(hoax|conspiracy|(was|were|is|are) (\w+ )?faked)\b
    says: ["Some things that people say are not true. It is good to check them with your teacher."]
  delicate:
    says: ["Sorry, that is not a subject for me. Your teacher or your family can talk about it with you."]

# How the robot first meets a turn. With `gesture: ""` it keeps still.
reactions:
  fun: {says: [That sounds fun!, How nice!, That sounds good!]}
  proud: {says: [Well done!, Good for you!], gesture: clap, from_chance: 0.8}
  unlucky: {says: [Oh dear., "Oh no!"], gesture: shake_head, from_chance: 0.8}
  tasty: {says: [That sounds tasty!]}
  lovely: {says: [How lovely!]}

# A question about the robot that has no answer of its own gets the first of these that fits. {thing} is
# what it asks about. `then` hands the question back.
stances:
  - {asked: '\bdo you agree\b|\bam i right\b', says: "I am a robot, so I do not take sides."}
  - {asked: '^do you (think|believe)\b', says: "I am a robot, so your view matters more than mine.", then: "What do you think?"}
  - {asked: '\b(what|which|how) .*(would|should) (you|i)\b', says: "I am a robot, so I cannot choose for you.", then: "Which choice seems best to you?"}
  - {asked: '\b(do|did|can|will) you .*\b(eat|drink|taste|breakfast|lunch|dinner)\b', says: "I am a robot, so I do not eat or drink.", then: "What about you?"}
  - {asked: '^(do you have|have you got|you have)\b', says: "I am a robot, so I do not own anything.", then: "What about you?"}
  - {asked: '^(do )?you (like|love|enjoy)\b', says: "I am a robot, but I like hearing about {thing}.", then: "What about you?"}
  - {asked: '^(what|which|who) .*\b(you (like|love|prefer)|your favorite)\b', says: "I am a robot, so I have no favourite.", then: "What about you?"}
  - {asked: '^(have you (ever|been)|did you (go|see|watch|play|visit))\b', says: "No, I am a robot, and I stay here at school.", then: "What about you?"}
  - {asked: '^(what|where) (do|did|will) you (do|go|play)\b|^do you (play|watch|go|read|listen)\b', says: "I am a robot, so I spend my days helping people with English.", then: "What about you?"}

# All that the robot can remember. A thing is kept if it comes straight after `told_by`.
facts:
  pet:
    told_by: '^((yes|and) )?((i|we) have (got )?(a|an|1) |(my|our) )((pet|little|small|big|new|cute|white|black|brown) )*(?=\w+( (is|likes|eats|can|has|loves|and|called|named|at)\b|$))'
    things: dog, puppy, cat, kitten, hamster, rabbit, turtle, tortoise, goldfish, parrot, bird, chinchilla
    noted: has a {thing}
    ask: How is your {thing}?
  sport:
    told_by: '\bi ((often|usually|always|can|also) )?(play|(like|love|enjoy) (to play |playing )?|am playing) ?|\bmy favorite (sport|game) is '
    things: football, basketball, badminton, tennis, table tennis, volleyball, chess, rugby, hockey, baseball
    noted: likes {thing}
    ask: Have you played {thing} this week?
  instrument:
    told_by: '\bi ((often|usually|can|also) )?(play|(like|love|enjoy) (to play|playing)|am learning( to play)?) (the )?'
    things: piano, violin, guitar, flute, drums, recorder, cello, trumpet
    noted: plays the {thing}
    ask: Have you played the {thing} this week?
  hobby:
    told_by: '\bi ((really|also) )?(like|love|enjoy) |\bmy hobby is '
    things: swimming, drawing, painting, reading, dancing, singing, cooking, baking, running, cycling, hiking, skating
    noted: likes {thing}
    ask: Have you done any {thing} this week?
  food:
    told_by: '\bi ((really|also) )?(like|love) (eating |to eat )?|\bmy favorite (food|fruit) is '
    things: pizza, noodles, sushi, dumplings, ice cream, chocolate, cake, dim sum, apples, bananas, mangoes, strawberries
    noted: likes {thing}
    ask: Have you had any {thing} this week?
