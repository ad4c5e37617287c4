# What the tutor says. Where there is a list, it takes them in turn. Words in {braces} are filled in.
phrases:
  placement: ["Hello! Let's talk a little, so that I can find your level."]
  placed: ["Thank you. We will start at the {level} level."]
  begin: ["Today's lesson is called: {title}."]
  begin_test: ["This is a test. I will not correct you until the end."]
  resume: ["Welcome back! Let's go on."]
  review: ["First, something from an earlier lesson."]
  stretch: ["Here is a harder one.", "Now for a challenge!"]
  no_lesson: ["We are not in a lesson. Say “start a lesson” to begin."]
  finish: ["That is the end of the lesson. You got {right} out of {marked} right the first time. Good work today!"]  # from 70%
  finish_fair: ["That is the end of the lesson. You got {right} out of {marked} right the first time. Keep practising!"]  # from 40%
  finish_hard: ["That is the end of the lesson. You got {right} out of {marked} right the first time. This one was hard, and that is OK. It will get easier with practice."]
  finish_unmarked: ["That is the end of the lesson. Thank you!"]
  end: ["That is all for today. Goodbye!"]
  level_up: ["You are ready for the {level} level!"]
  level_down: ["Next time we will try the {level} level."]
  right: ["Yes!", "Well done!", "That's right.", "Very good!", "Correct.", "Good job!"]
  right_word: ["Yes, the word is “{word}”."]
  my_answer: ["Thank you. My answer was: {sentence}"]
  heard: ["I see.", "Thank you.", "OK.", "Thanks for telling me."]
  next: ["Thank you.", "OK.", "All right."]
  again: ["Not quite. Try again.", "Good try. Have another go.", "Not yet. Try once more."]
  reveal: ["The answer is: {sentence}", "Here is the answer: {sentence}"]
  correction: ["Good try. We say: {sentence} {reason}", "Nearly! Listen: {sentence} {reason}"]
  correction_in_part: ["Good try. In one part, we say “{words}”. {reason}"]
  no_sense: ["Sorry, I did not understand that. Can you try again, in a short sentence?"]
  look_again: ["You have the right word, but something else is not right yet. Try again."]
  same_words: ["You have the right word. Now try again, and keep the rest of my sentence."]
  skip: ["OK, let's move on."]
  confirm: ["I heard: {sentence} Is that what you said?"]
  confirm_on_screen: ["Please read what I heard. Is that what you said?"]
  pardon: ["Sorry, I did not hear that well. Please say it again."]
  in_english: ["Please try in English."]
  be_kind: ["Let's talk about something else."]
  whole_sentence: ["Can you say that in a whole sentence?"]
  back_to_task: ["Now, back to our exercise."]
  example: ["Here is an example: {sentence}"]
  starts_with: ["It starts like this: {sentence}"]
  use_verb: ["Use the verb “{word}”."]
  use_tense: ["Say it again in the {tense}."]
  say_you: ["You are talking to me, so say “you” and “your”. Try again."]
  not_this: ["It is not {word}."]
  point: ["Which one is “{word}”?", "Point to “{word}”.", "Can you find “{word}”?"]
  name: ["What is this? Say the word.", "Look at the picture. What is the word?"]
  meaning: ["Which word means {meaning}? {choices}?"]
  repeat: ["Say after me: {sentence}", "Listen and repeat: {sentence}"]
  gap: ["Fill the gap with the right form of “{word}”. {sentence}"]
  choose: ["Choose the missing part. {sentence} {choices}?"]
  order: ["Put these words in order: {choices}."]
  fix: ["This sentence has one mistake. Can you fix it? {sentence}"]
  tense: ["Change this sentence into the {tense}. {sentence}"]
  use: ["Make a sentence with the word “{word}”.", "Now use “{word}” in your own sentence."]
  own_sentence: ["That was my sentence. Now make one of your own."]
  use_word: ["Please use the word “{word}”."]
  instruct_simply: ["Now you are the teacher. Tell me to {sentence}.", "Your turn! Ask me to {sentence}."]
  instruct: ["{sentence} Tell me what to do."]
  other_order: ["I did what you said, but that was something else."]
  watch: ["Watch me!"]
  did: ["What did I do?"]
  doing: ["Watch me. What am I doing?"]
  will: ["{sentence} What will I do?"]
  could_not: ["I could not do that, so let's go on."]
  band: ["That is the end. I estimate your grammar at band {band}. This is only an estimate of grammar, and not an IELTS result."]
  compared: ["Last time it was {band}."]
  no_band: ["That is the end. There was too little English for an estimate."]
  no_band_senseless: ["I could not understand enough of your answers to estimate your grammar. Next time, try short, clear sentences."]
  no_band_filler: ["I cannot estimate your grammar, because many of your sentences would fit any question. Next time, tell me your own ideas."]
  no_band_off_topic: ["I cannot estimate your grammar, because much of your English seemed to be about something else. Next time, keep to each question."]
  test_done: ["That is the end of the test. Thank you!"]
  corrections: ["Here is one correction: {sentence} {reason}"]
  corrections_in_part: ["Here is one correction: we say “{words}”. {reason}"]
  # In a conversation.
  hello: ["Hello!"]
  hello_name: ["Hello, {learner}!"]
  topic: ["OK, let's talk about {topic}."]
  topic_question: ["What can you tell me about {topic}?"]
  your_topic: ["What would you like to talk about?"]
  more_about: ["What else can you tell me about {topic}?", "Can you tell me more about {topic}?"]
  listening: ["I see.", "Thanks for telling me.", "Ah, I see.", "All right."]
  recast: ["Oh, {sentence}", "So {sentence}", "Ah, {sentence}"]
  and_you: ["What about you?", "How about you?"]
  about_robot: ["I am a robot, so I have no answer to that one.", "That is hard for a robot to answer."]
  not_known: ["I am not sure about that. You could ask your teacher."]
  no_problem: ["That is OK. Here is another question.", "No problem. Let's try another one."]
  talk_hint: ["One short sentence is enough. You can ask me what a word means, or say “skip”."]
  talk_later: ["We are in a lesson now. For a chat, say “end the lesson”, and then “let's talk”."]
  pretend: ["Let's pretend. {scene}"]
  goal_again: ["Good try. Here is your goal again."]
  you_could_say: ["You could say: {sentence}"]
  goals_met: ["You met {right} of your {marked} goals."]
  remember: ["Remember, we say: {sentence} {reason}", "Keep this one in mind: {sentence} {reason}"]
  remember_in_part: ["Remember, we say “{words}”. {reason}"]
  goodbye: ["Thank you for talking with me. Goodbye!"]

# The first question of the placement test is about one of these.
topics: [food, music, animals, sports, books, fruit, games, movies]

# What the robot does in lessons with the body. A description must have one word of each list in
# `needs`. `clue` lets a learner work out the action without being given the words.
actions:
  - {phrase: go to the door, picture: 🚪, clue: Somebody is knocking at the door., steps: [{intent: go_to, target: door}], needs: [[go, walk, move, drive, come, run, head, open, answer], [door]]}
  - {phrase: go to the window, picture: 🌤️, clue: I want to see the weather outside., steps: [{intent: go_to, target: window}], needs: [[go, walk, move, drive, come, run, head, look], [window]]}
  - {phrase: go to the board, picture: 📝, clue: I want to stand by the board., steps: [{intent: go_to, target: board}], needs: [[go, walk, move, drive, come, run, head, stand], [board, blackboard, whiteboard]]}
  - {phrase: go to the table, clue: I want to be next to the table., steps: [{intent: go_to, target: table}], needs: [[go, walk, move, drive, come, run, head], [table, desk]]}
  - {phrase: wave, picture: 👋, clue: I want to say hello with my hand., steps: [{intent: gesture, name: wave}], needs: [[wave]]}
  - {phrase: clap, picture: 👏, clue: "You sang a lovely song, and I liked it.", steps: [{intent: gesture, name: clap}], needs: [[clap, applaud]]}
  - {phrase: nod, clue: I want to say yes with my head., steps: [{intent: gesture, name: nod}], needs: [[nod]]}
  - {phrase: bow, picture: 🙇, clue: "My show is over, and everyone is clapping.", steps: [{intent: gesture, name: bow}], needs: [[bow, bend]]}
  - {phrase: shake my head, clue: I want to say no with my head., steps: [{intent: gesture, name: shake_head}], needs: [[shake], [head]]}
  - {phrase: point at the door, picture: 👉, clue: I want to show you the door with my finger., steps: [{intent: point_at, target: door}], needs: [[point], [door]]}
  - {phrase: turn around, picture: 🔄, clue: There is a noise behind me., steps: [{intent: turn, direction: around}], needs: [[turn, spin]]}
  - {phrase: put the red cube on the blue cube, picture: 🟥, clue: I want a tower with the blue cube under the red cube., steps: [{intent: place, object: red_cube, target: blue_cube}], needs: [[put, place, stack, move, set], [red], [blue]]}
