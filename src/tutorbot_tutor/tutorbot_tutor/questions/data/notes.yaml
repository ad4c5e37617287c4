# Grammar notes and tables for learners' questions. A note answers "what is the difference between
# A and B?", "when do I use A?" and, by its `grammar`, "why is it wrong?". Each term in `about` must be one that
# the note explains. One with just the terms asked about is used, or else the first that has them.
notes:
  - {about: [a, an], says: "Use “an” before a vowel sound: an apple, an hour. Use “a” before other sounds: a book."}
  - {about: [a, an, the, article], says: "These are the articles. Use “a” or “an” for any one thing. Use “the” when we both know which one. I have a cat. The cat is black."}
  - {about: [much, many], says: "Use “many” with things we can count: many books. Use “much” with things we cannot count: not much water."}
  - {about: [less, fewer], says: "Use “fewer” with things we can count: fewer cars. Use “less” with things we cannot count: less water."}
  - {about: [some, any], says: "We usually use “some” to say yes: I have some pens. We use “any” with “not” and in questions: Do you have any pens?"}
  - {about: [since, for], says: "“Since” tells when something began: since Monday. “For” tells how long: for two days."}
  - {about: [during, while], says: "“During” goes before a noun: during the film. “While” goes before a subject and a verb: while I was eating."}
  - {about: [ago, before], says: "“Ago” counts back from now: two days ago. “Before” means earlier than another time: before lunch."}
  - {about: [by, until], says: "“By” means not later than: finish it by Friday. “Until” means all the time up to then: wait until Friday."}
  - {about: [in, "on", at], says: "For time: at six o'clock, on Monday, in May. For places: at the door, on the table, in the box."}
  - {about: [between, among], says: "“Between” is for two or more separate things: between you and me. “Among” means inside a group: among the trees."}
  - {about: [say, tell], says: "We say something, but we tell somebody something. She said hello. She told me a story."}
  - {about: [speak, talk, say, tell], says: "We speak a language. We talk with a friend. We say words, and we tell somebody something."}
  - {about: [borrow, lend], says: "You borrow something from a person. You lend something to a person. Can I borrow your pen? I will lend you my pen."}
  - {about: [bring, take], says: "“Bring” is towards the speaker: bring it here. “Take” is away from the speaker: take it home."}
  - {about: [come, go], says: "“Come” is towards the speaker: come here. “Go” is to another place: go to school."}
  - {about: [make, do], says: "We make something new: make a cake. We do work and activities: do your homework."}
  - {about: [see, look, watch, look at], says: "You see things without trying. You look when you turn your eyes: look at me. You watch something that moves, like a film."}
  - {about: [hear, listen, listen to], says: "You hear a sound without trying. You listen when you try to hear. I heard a noise. I listen to music."}
  - {about: [learn, teach, study], says: "A teacher teaches. You study when you read and practise. You learn when you get to know something new."}
  - {about: [wear, put on], says: "You put on clothes when you get dressed. After that, you wear them all day."}
  - {about: [win, beat], says: "You win a game or a prize. You beat another player or team."}
  - {about: [find, look for], says: "You look for something when you try to get it back. You find it when you see where it is."}
  - {about: [spend, cost, take, pay], says: "A person spends money or time, and pays for a thing. A thing costs money. A job takes time."}
  - {about: [hope, wish], says: "“Hope” is for things that can happen: I hope you win. “Wish” is often for things that are not true: I wish I could fly."}
  - {about: [remember, remind], says: "You remember something yourself. You remind another person, to help them remember."}
  - {about: [rise, raise], says: "Something rises by itself: the sun rises. You raise something: raise your hand."}
  - {about: [lose, loose], says: "“Lose” is a verb: do not lose your key. “Loose” means not tight: a loose tooth."}
  - {about: [lose, miss], says: "You lose a thing when you cannot find it. You miss a bus when you are too late for it."}
  - {about: [open, turn on, close, turn off], says: "We open and close doors and books. We turn on and turn off lights and machines."}
  - {about: [affect, effect], says: "“Affect” is usually a verb: noise affects sleep. “Effect” is usually a noun: noise has an effect on sleep."}
  - {about: [advice, advise], says: "“Advice” is a noun: she gave me some advice. “Advise” is a verb: she advised me to rest."}
  - {about: [accept, except], says: "“Accept” means to say yes to something. “Except” means but not: every day except Sunday."}
  - {about: [bored, boring], says: "“Bored” is how you feel. “Boring” is what makes you feel that way. I am bored because the film is boring."}
  - {about: [interested, interesting], says: "“Interested” is how you feel. “Interesting” is what makes you feel that way. I am interested in this interesting book."}
  - {about: [excited, exciting], says: "“Excited” is how you feel. “Exciting” is what makes you feel that way. I am excited because the game is exciting."}
  - {about: [fun, funny], says: "Something fun is something you enjoy. Something funny makes you laugh."}
  - {about: [good, well], says: "“Good” describes a thing or a person: a good singer. “Well” describes how we do something: she sings well."}
  - {about: [hard, hardly], says: "“Hard” means with a lot of effort: I work hard. “Hardly” means almost not: I can hardly hear you."}
  - {about: [tall, high], says: "“Tall” is for people, trees and buildings. “High” is for mountains, and for things far above the ground."}
  - {about: [big, large], says: "“Big” and “large” mean nearly the same. “Large” is a little more formal."}
  - {about: [small, little], says: "Both mean not big. “Small” is only about size. “Little” often shows a feeling too: a sweet little dog."}
  - {about: [alone, lonely], says: "“Alone” means with no other people. “Lonely” means sad because you have nobody with you."}
  - {about: [house, home], says: "A house is a building. Your home is the place where you live, and it can be a flat or a house."}
  - {about: [job, work], says: "We can count jobs: she has a new job. We do not count work: I have a lot of work."}
  - {about: [trip, travel, journey], says: "“Travel” is usually a verb. A journey is going from one place to another. A trip is going somewhere and coming back."}
  - {about: [too, very], says: "“Very” makes a word stronger: very hot. “Too” means more than you want: too hot to drink."}
  - {about: [too, also, either], says: "“Also” goes near the verb: I also swim. “Too” goes at the end: I swim too. After “not”, use “either”: I do not swim either."}
  - {about: [to, too, two], says: "“To” is in “go to school”. “Too” means also, or more than you want. “Two” is the number 2."}
  - {about: [so, such], says: "“So” goes before an adjective: so kind. “Such” goes before a noun, with its adjective: such a kind girl."}
  - {about: [because, so], says: "“Because” gives the reason, and “so” gives the result. Use only one. I ate because I was hungry. I was hungry, so I ate."}
  - {about: [although, but, though, despite, however], says: "They all show a contrast, and “though” is like “although”. Although it rained, we played. It rained, but we played. Despite the rain, we played. It rained. However, we played."}
  - {about: [already, yet, still], says: "“Already” means before now: I have already eaten. “Yet” goes with “not” and questions: I have not eaten yet. “Still” means it has not stopped: I am still eating."}
  - {about: [then, than], says: "“Then” means after that. “Than” compares: I am taller than you."}
  - {about: [its, "it's"], says: "“It's” is short for “it is” or “it has”. “Its” means belonging to it: the dog wags its tail."}
  - {about: [your, "you're"], says: "“You're” is short for “you are”. “Your” means belonging to you: your bag."}
  - {about: [there, their, "they're"], says: "“There” is a place. “Their” means belonging to them. “They're” is short for “they are”."}
  - {about: [this, that, these, those], says: "“This” is one thing near you, and “that” is one thing far away. For more than one, use “these” and “those”."}
  - {about: [he, she, him, her, his], says: "Use “he”, “him” and “his” for a boy or a man. Use “she” and “her” for a girl or a woman."}
  - {about: [i, me, my, mine], says: "“I” goes before the verb, and “me” after it. “My” goes before a noun, and “mine” stands alone. I have my pen. Give me mine."}
  - {about: [each, every], says: "“Each” looks at things one by one. “Every” looks at all of them together. Both go with one thing: each child, every day."}
  - {about: [other, another], says: "“Another” means one more: another cake. “Other” goes with more than one, or after “the”: other cakes, the other cake."}
  - {about: [am, is, are, be], says: "They are forms of “be”. Say “I am”. Say “he is”, “she is” and “it is”. Say “you are”, “we are” and “they are”."}
  - {about: [was, were], says: "Both are the past of “be”. Use “was” with I, he, she and it. Use “were” with you, we and they."}
  - {about: [has, have, had], says: "Use “has” with he, she and it. Use “have” with I, you, we and they. “Had” is the past of both."}
  - {about: [do, does, did], says: "Use “does” with he, she and it. Use “do” with I, you, we and they. “Did” is the past of both."}
  - {about: [been, gone], says: "“She has been to Japan” means she went and came back. “She has gone to Japan” means she is still away."}
  - {about: [can, could, may], says: "“Can” is for what you are able to do. “Could” is its past. To ask politely, say “Could I” or “May I”."}
  - {about: [must, should, have to], says: "“Must” and “have to” mean it is necessary. “Should” means it is a good idea."}
  - {about: [will, would], says: "“Will” is for the future: I will go. “Would” is for something you imagine: I would go if I had time."}
  - {about: [used to], says: "“Used to” is for something that was true before, but is not now. I used to live in Macau."}
  - {about: [will, going to], grammar: future_will, says: "Use “will” when you decide now: I will help you. Use “going to” for a plan: I am going to swim tomorrow. After both, the verb does not change."}
  - {about: [going to], grammar: going_to, says: "For a plan, use am, is or are, then “going to”, then the verb. She is going to swim."}
  - {about: [present simple], grammar: present_simple, says: "The present simple is for things we often do. After he, she or it, add -s. I play. She plays."}
  - {about: [present continuous], grammar: present_continuous, says: "The present continuous is for things happening now. Use am, is or are, and a verb with -ing. She is playing."}
  - {about: [past simple], grammar: past_simple, says: "The past simple is for things that are finished. Most verbs add -ed: played. Some change: go, went."}
  - {about: [past continuous], grammar: past_continuous, says: "The past continuous is for something that was going on. Use was or were, and a verb with -ing. I was reading."}
  - {about: [present perfect], grammar: present_perfect, says: "The present perfect joins the past to now. Use have or has, and the past participle. I have finished."}
  - {about: [past perfect], grammar: past_perfect, says: "The past perfect is for the earlier of two past things. Use had and the past participle. The bus had left when I came."}
  - {about: [present simple, present continuous], says: "The present simple is for habits: I swim every day. The present continuous is for now: I am swimming."}
  - {about: [past simple, present perfect], says: "The past simple is for a finished time: I saw it yesterday. The present perfect does not say when: I have seen it."}
  - {about: [past participle], says: "The past participle is the verb form after “have”. Eat, ate, eaten: I have eaten."}
  - {about: [comparative], grammar: comparative, says: "To compare two things, add -er to a short word, or put “more” before a long one. Taller than. More careful than."}
  - {about: [superlative], grammar: superlative, says: "For the top one of a group, add -est to a short word, or put “most” before a long one. The tallest. The most careful."}
  - {about: [modal], grammar: modal, says: "After can, could, should, must, may and might, the verb does not change. She can swim."}
  - {about: [if, conditional], grammar: conditional, says: "These are conditionals. If it rains, I will stay in. If I had wings, I would fly. If I had known, I would have come. The first can happen, and the others are imagined."}
  - {about: [passive], grammar: passive, says: "The passive tells what is done to something. Use a form of “be” and the past participle. The cake was eaten."}
  - {about: [who, which, relative clause], grammar: relative_clause, says: "In a relative clause, use “who” for people and “which” for things. The girl who sings. The book which I read."}
  - {about: [there is, there are], grammar: there_is, says: "Use “there is” for one thing, and “there are” for more than one. There is a cat. There are two dogs."}
  - {about: [imperative], grammar: imperative, says: "To tell somebody what to do, begin with the verb. Open the door."}
  - {about: [negative], grammar: negative, says: "To say no, put “not” after be, can or do. I am not tired. She does not swim."}
  - {about: [countable, uncountable], says: "Countable nouns have a plural: one apple, two apples. Uncountable nouns have none: some water."}
  - {about: [few, a few], says: "“A few” means some: I have a few friends. “Few” means not many, and not enough: few people came."}
  - {about: [little, a little], says: "“A little” means some: I have a little time. “Little” means not much, and not enough: there is little hope."}
  - {about: [a few, a little], says: "Use “a few” with things we can count: a few books. Use “a little” with things we cannot count: a little milk."}
  - {about: [few, little], says: "Both mean not enough. Use “few” with things we can count: few people. Use “little” with things we cannot count: little time."}
  - {about: [a lot of, lots of, many, much], says: "“A lot of” and “lots of” go with any noun. “Many” is for things we can count, and “much” for things we cannot."}
  - {about: [how many, how much], says: "Ask “how many” about things we can count: how many eggs? Ask “how much” about other things, and prices: how much milk?"}
  - {about: [who, whom], says: "“Who” does the action: who called? “Whom” receives it, and is formal: to whom did you write? In speech, “who” is fine for both."}
  - {about: ["who's", whose], says: "“Who's” is short for “who is” or “who has”. “Whose” asks about the owner: whose bag is this?"}
  - {about: [which, that], says: "Both can tell which thing you mean: the book that I read. After a comma, use only “which”: my bike, which is red, is new."}
  - {about: [who, that], says: "“Who” is only for people. “That” can be for people or things, but not after a comma."}
  - {about: [what, which], says: "Ask “which” when there are only a few to choose from: which hand? Ask “what” when there are many: what is your name?"}
  - {about: [where, were], says: "“Where” asks about a place: where is it? “Were” is the past of “are”: we were late."}
  - {about: [where, wear], says: "“Where” asks about a place. “Wear” means to have clothes on."}
  - {about: [when, while], says: "“When” is often for a short action: when the phone rang. “While” is for a longer one: while I was cooking."}
  - {about: [if, when], says: "“If” is for something that may happen: if it rains. “When” is for something that will happen: when I get home."}
  - {about: [if, whether], says: "“If” and “whether” can both report a yes or no question. Use “whether” before “to” and after a preposition: I wonder whether to go."}
  - {about: [if, unless], says: "“Unless” means “if not”. You will be late unless you run. If you run, you will be on time."}
  - {about: [weather, whether], says: "“Weather” is sun, rain and wind. “Whether” means if: I do not know whether she is coming."}
  - {about: [weather, climate], says: "“Weather” is what it is like today. “Climate” is the usual weather of a place over many years."}
  - {about: [because, because of], says: "“Because” goes before a subject and a verb: because it rained. “Because of” goes before a noun: because of the rain."}
  - {about: [because, since, as], says: "All can give a reason. “Because” is the strongest. “Since” and “as” are for reasons that people already know."}
  - {about: [although, despite, in spite of], says: "“Although” goes before a subject and a verb: although it rained. “Despite” and “in spite of” mean the same, but go before a noun: despite the rain."}
  - {about: [although, though, even though], says: "They mean the same. “Though” is less formal, and “even though” is stronger than “although”."}
  - {about: [although, but], says: "Both show a contrast, so use only one. Although it rained, we played. It rained, but we played."}
  - {about: [but, however], says: "“But” joins two parts of one sentence. “However” is more formal, and usually begins a new sentence, with a comma after it."}
  - {about: [so, therefore], says: "Both give a result. “So” joins two parts of a sentence. “Therefore” is formal, and often begins a new one."}
  - {about: [while, whereas], says: "Both can compare two facts: I like tea, whereas he likes milk. Only “while” can also mean at the same time."}
  - {about: [and, or], says: "“And” means both: rice and fish. “Or” gives a choice: rice or noodles."}
  - {about: [like, as], says: "“Like” means similar to: she swims like a fish. “As” tells a job or use: she works as a nurse."}
  - {about: [like, love], says: "“Love” is much stronger than “like”. I like apples. I love my family."}
  - {about: [like, would like], says: "“Like” is what you enjoy: I like tea. “Would like” is a polite way to say want: I would like some tea."}
  - {about: [want, need], says: "You want something that would be nice to have. You need something that you must have."}
  - {about: [beside, besides], says: "“Beside” means next to: sit beside me. “Besides” means as well as: besides English, I study French."}
  - {about: [in, into], says: "“In” tells where something is: in the box. “Into” shows moving: jump into the pool."}
  - {about: [in, inside], says: "“In” and “inside” are nearly the same. “Inside” is stronger, and is for places with walls or sides."}
  - {about: [to, for], says: "“To” shows where something goes: give it to me. “For” shows who it helps, or why: this is for you."}
  - {about: [of, "off"], says: "“Of” joins two nouns: a cup of tea. “Off” means away, or not on: turn off the light."}
  - {about: [from, since], says: "“From” gives a starting time, often with “to”: from two to four. “Since” means from then until now: since Monday."}
  - {about: [by, with], says: "“By” tells how, or who did it: by bus, by my sister. “With” tells the tool, or who is there too: with a pen."}
  - {about: [above, over], says: "Both mean higher than. Use “over” when something covers or crosses: a bridge over the river. “Above” is just higher."}
  - {about: [below, under], says: "Both mean lower than. Use “under” when something is covered: under the bed. Use “below” for levels: below zero."}
  - {about: [across, through], says: "You go across a flat place, from side to side: across the road. You go through something that is all round you: through a tunnel."}
  - {about: [in front of, opposite], says: "“In front of” means just before something, on the same side. “Opposite” means facing it, on the other side."}
  - {about: [near, next to], says: "“Near” means not far away. “Next to” means right at the side."}
  - {about: [in time, on time], says: "“On time” means at the planned time. “In time” means early enough: we got there in time to eat."}
  - {about: [at the end, in the end], says: "“At the end” is the last part of something: at the end of the film. “In the end” means finally."}
  - {about: [made of, made from], says: "Use “made of” when you can still see the material: made of wood. Use “made from” when it has changed: paper is made from wood."}
  - {about: [after, later], says: "“After” needs something to follow it: after lunch. “Later” can stand alone: see you later."}
  - {about: [here, there], says: "“Here” is where I am. “There” is another place."}
  - {about: [here, hear], says: "“Here” means in this place. “Hear” is what you do with your ears."}
  - {about: [see, sea], says: "“See” is what you do with your eyes. The sea is salt water."}
  - {about: [right, write], says: "“Right” means correct, or the opposite of left. “Write” is what you do with a pen."}
  - {about: [know, "no"], says: "“Know” means to have something in your mind. “No” is the opposite of yes."}
  - {about: [know, understand], says: "You know a fact or a person. You understand when you see what something means, or why."}
  - {about: [buy, by, bye], says: "“Buy” means to pay for something. “By” is in “by bus”. “Bye” is short for goodbye."}
  - {about: [bought, brought], says: "“Bought” is the past of “buy”. “Brought” is the past of “bring”."}
  - {about: [quiet, quite], says: "“Quiet” means not noisy. “Quite” means fairly: quite big."}
  - {about: [desert, dessert], says: "A desert, with one S in the middle, is a dry, sandy place. A dessert, with two, is sweet food after a meal."}
  - {about: [diary, dairy], says: "A diary is a book where you write about your day. Dairy food is made from milk."}
  - {about: [chicken, kitchen], says: "A chicken is a bird. A kitchen is the room where you cook."}
  - {about: [hungry, angry], says: "“Hungry” means wanting food. “Angry” means very cross."}
  - {about: [ship, sheep], says: "A ship is a big boat, and has a short I sound. A sheep is an animal, and has a long E sound."}
  - {about: [boat, ship], says: "A boat is small. A ship is big, and crosses the sea."}
  - {about: [live, leave], says: "“Live” means to have your home somewhere. “Leave” means to go away, and has a long E sound."}
  - {about: [live, stay], says: "You live in your home. You stay somewhere for a short time: we stayed at a hotel."}
  - {about: [live, life, alive], says: "“Live” is a verb: I live here. “Life” is a noun: a happy life. “Alive” means not dead."}
  - {about: [forget, leave], says: "You forget a thing: I forgot my book. If you say the place, use “leave”: I left my book at home."}
  - {about: [lie, lay], says: "You lie down yourself: lie, lay, lain. You lay something else down: lay, laid, laid."}
  - {about: [sit, seat], says: "“Sit” is a verb: sit down. A seat is the thing that you sit on."}
  - {about: [fall, drop], says: "Something falls by itself: leaves fall. You drop something: I dropped my pen."}
  - {about: [fall, feel, fell, felt], says: "“Fall” means to go down, and its past is “fell”. “Feel” is for feelings, and its past is “felt”."}
  - {about: [wake up, get up], says: "You wake up when you stop sleeping. You get up when you leave your bed."}
  - {about: [sleep, asleep, sleepy], says: "“Sleep” is a verb: I sleep well. “Asleep” means sleeping. “Sleepy” means wanting to sleep."}
  - {about: [arrive, reach, get to], says: "They mean the same. We arrive at a place or in a city. We reach a place, with no “at”. “Get to” is less formal."}
  - {about: [bring, take, fetch, carry], says: "Bring it here. Take it there. “Fetch” means go and bring it back. “Carry” means hold it as you move."}
  - {about: [borrow, rent], says: "You borrow something for free. You pay to rent something."}
  - {about: [wear, dress], says: "You wear clothes: she wears a hat. You dress a person, or get dressed."}
  - {about: [ask, ask for], says: "You ask a question, or ask a person. You ask for a thing that you want: ask for help."}
  - {about: [answer, reply], says: "They are nearly the same. We answer a question, but we reply to a message."}
  - {about: [speak, talk], says: "They are nearly the same. “Speak” is more formal, and is used for languages: speak English. “Talk” is for chatting: talk with friends."}
  - {about: [learn, study], says: "You study when you read and practise. You learn when you get to know something new."}
  - {about: [learn, teach], says: "A teacher teaches, and a pupil learns. She teaches me English. I learn English from her."}
  - {about: [start, begin], says: "They mean the same, and “begin” is a little more formal. For machines, use “start”: start the car."}
  - {about: [end, finish], says: "You finish something that you are doing: finish your homework. Something ends when it stops: the film ends at six."}
  - {about: [close, shut], says: "They mean the same for doors, books and eyes. “Close” sounds more polite than “shut”."}
  - {about: [play, do, go], says: "We play ball games: play tennis. We go with -ing sports: go swimming. We do others: do judo."}
  - {about: [join, attend, take part in], says: "You join a club. You attend a class or meeting. You take part in an activity."}
  - {about: [meet, know], says: "You meet somebody when you come together, or see them for the first time. After that, you know them."}
  - {about: [hope, expect], says: "You hope for something that you want. You expect something that you think will happen."}
  - {about: [wait, expect], says: "You wait when you stay until something happens. You expect something when you think it will happen."}
  - {about: [think, believe], says: "“Think” gives an opinion. “Believe” is stronger: you feel sure that it is true."}
  - {about: [let, make, allow], says: "“Let” and “allow” mean to say yes: let me go, allow me to go. “Make” means to force: she made me wait."}
  - {about: [steal, rob], says: "A thief steals a thing. A thief robs a person or a place."}
  - {about: [invent, discover], says: "You invent something new, like a machine. You discover something that was already there."}
  - {about: [choose, choice, chose], says: "“Choose” is the verb, and “chose” is its past. “Choice” is the noun."}
  - {about: [lose, lost, loss], says: "“Lose” is the verb, and “lost” is its past. “Loss” is the noun."}
  - {about: [breath, breathe], says: "“Breath” is a noun: take a breath. “Breathe” is a verb: breathe slowly."}
  - {about: [practice, practise], says: "In British English, “practice” is the noun and “practise” is the verb. American English uses “practice” for both."}
  - {about: [passed, past], says: "“Passed” is a verb: I passed the test. “Past” is for time or place: half past two, walk past the shop."}
  - {about: [die, dead, death], says: "“Die” is a verb. “Dead” is an adjective: a dead leaf. “Death” is a noun."}
  - {about: [safe, safety, save], says: "“Safe” is an adjective: a safe place. “Safety” is the noun. “Save” is a verb: save a life."}
  - {about: [success, succeed, successful], says: "“Success” is the noun, “succeed” is the verb, and “successful” is the adjective."}
  - {about: [health, healthy], says: "“Health” is a noun: good for your health. “Healthy” is an adjective: healthy food."}
  - {about: [different, difference], says: "“Different” is an adjective: they are different. “Difference” is a noun: what is the difference?"}
  - {about: [tired, tiring], says: "“Tired” is how you feel. “Tiring” is what makes you feel that way. I am tired after a tiring day."}
  - {about: [surprised, surprising], says: "“Surprised” is how you feel. “Surprising” is what makes you feel that way. I was surprised by the surprising news."}
  - {about: [scared, scary], says: "“Scared” is how you feel. “Scary” is what makes you feel that way. I was scared by the scary film."}
  - {about: [confused, confusing], says: "“Confused” is how you feel. “Confusing” is what makes you feel that way. I am confused by this confusing map."}
  - {about: [afraid, scared, frightened], says: "They mean nearly the same. “Afraid” cannot go before a noun: we say a frightened child, or a scared child."}
  - {about: [embarrassed, ashamed], says: "You are embarrassed when you feel silly in front of people. You are ashamed when you have done wrong."}
  - {about: [sick, ill], says: "“Sick” and “ill” both mean not well. Before a noun, use “sick”: a sick child. In Britain, “be sick” can also mean to throw up."}
  - {about: [hurt, pain, ache], says: "“Hurt” is a verb: my leg hurts. “Pain” is a noun. An ache is a dull pain that goes on."}
  - {about: [fast, quick, quickly], says: "“Fast” is about speed: a fast car, run fast. “Quick” means taking little time: a quick look. Its adverb is “quickly”."}
  - {about: [late, lately], says: "“Late” means after the right time. “Lately” means recently."}
  - {about: [last, latest], says: "“Last” means final, or the one before this. “Latest” means newest."}
  - {about: [long, tall], says: "“Long” is from end to end: a long river. “Tall” is from bottom to top: a tall boy."}
  - {about: [short, low], says: "“Short” is the opposite of long or tall. “Low” is the opposite of high: a low wall."}
  - {about: [old, elder, older], says: "“Older” compares anything that is old. “Elder” is only for family, before a noun: my elder sister."}
  - {about: [farther, further], says: "“Farther” and “further” can both be about distance. Only “further” also means more: further information."}
  - {about: [beautiful, pretty, handsome], says: "“Beautiful” is stronger than “pretty”, and both are for people or things. “Handsome” is usually for men."}
  - {about: [clever, smart, intelligent, wise], says: "“Clever”, “smart” and “intelligent” all mean quick to learn. “Wise” means knowing what is best, from experience."}
  - {about: [hard, difficult], says: "Both mean not easy, and “difficult” is a little more formal. “Hard” also means not soft."}
  - {about: [hot, warm], says: "“Warm” is a little hot, in a nice way. “Hot” is more."}
  - {about: [cold, cool], says: "“Cool” is a little cold, in a nice way. “Cold” is more."}
  - {about: [happy, glad], says: "“Happy” is a general feeling: a happy child. “Glad” is about one thing: I am glad you came."}
  - {about: [true, real], says: "“True” means not false: a true story. “Real” means not fake: real gold."}
  - {about: [same, similar], says: "“The same” means with no difference. “Similar” means nearly the same."}
  - {about: [sometimes, sometime, some time], says: "“Sometimes” means now and then. “Sometime” means one day. “Some time” means a while."}
  - {about: [everyday, every day], says: "“Every day” tells how often: I swim every day. “Everyday” goes before a noun, and means ordinary: everyday life."}
  - {about: [maybe, may be], says: "“Maybe” means perhaps: maybe she is ill. “May be” is a verb: she may be ill."}
  - {about: [maybe, perhaps, probably], says: "“Maybe” and “perhaps” mean it is possible. “Probably” means it is likely."}
  - {about: [always, usually, often, sometimes], says: "“Always” is every time. “Usually” is most times. “Often” is many times. “Sometimes” is now and then."}
  - {about: [ever, never], says: "“Ever” means at any time, in questions: have you ever skied? “Never” means at no time."}
  - {about: [almost, most], says: "“Almost” means nearly: almost ready. “Most” means nearly all: most people."}
  - {about: [especially, specially], says: "“Especially” means most of all: I love fruit, especially mangoes. “Specially” means for one purpose: made specially for you."}
  - {about: [all, every], says: "“All” goes with a plural: all children. “Every” goes with one: every child."}
  - {about: [all, whole], says: "“All” goes before “the”: all the cake. “Whole” goes after it: the whole cake."}
  - {about: [both, either, neither], says: "“Both” is this one and that one. “Either” is this one or that one. “Neither” is not this one and not that one."}
  - {about: ["no", not], says: "“No” goes before a noun: no time. “Not” goes with a verb or an adjective: I am not ready."}
  - {about: [someone, anyone, somebody, anybody], says: "Use “someone” or “somebody” to say yes: someone is here. Use “anyone” or “anybody” with “not” and in questions."}
  - {about: [something, anything, nothing], says: "Use “something” to say yes. Use “anything” with “not” and in questions. “Nothing” means not anything."}
  - {about: [other, others, another], says: "“Another” is one more. “Other” goes before a noun: other people. “Others” stands alone: some sing, and others dance."}
  - {about: [too, enough], says: "“Too” means more than you want: too small. “Enough” means as much as you need, and follows an adjective: big enough."}
  - {about: [so, very], says: "“Very” makes a word stronger. “So” shows more feeling, and can lead to a result: so tired that I slept."}
  - {about: [we, us, our, ours], says: "“We” goes before the verb, and “us” after it. “Our” goes before a noun, and “ours” stands alone."}
  - {about: [they, them, their, theirs], says: "“They” goes before the verb, and “them” after it. “Their” goes before a noun, and “theirs” stands alone."}
  - {about: [you, your, yours], says: "“You” is the person. “Your” goes before a noun: your pen. “Yours” stands alone: it is yours."}
  - {about: [it, this, that], says: "“This” points to something near, and “that” to something far. “It” is for a thing that we have already named."}
  - {about: [people, person], says: "“Person” is one. “People” is more than one: one person, two people."}
  - {about: [child, children, kid], says: "“Child” is one, and “children” is more than one. “Kid” is an informal word for child."}
  - {about: [man, men], says: "“Man” is one. “Men” is more than one."}
  - {about: [woman, women], says: "“Woman” is one. “Women” is more than one."}
  - {about: [mr, mrs, miss, ms], says: "“Mr” is for a man. “Mrs” is for a married woman, and “Miss” for one who is not. “Ms” is for any woman."}
  - {about: [cloth, clothes], says: "Cloth is the material. Clothes are the things that you wear."}
  - {about: [clock, watch], says: "A clock is on a wall or a table. A watch is on your wrist."}
  - {about: [desk, table], says: "A desk is for working at. A table is for eating at, or putting things on."}
  - {about: [cup, glass, mug], says: "A cup is small, with a handle. A mug is a big, tall cup. A glass is made of glass, for cold drinks."}
  - {about: [floor, ground], says: "The floor is inside. The ground is outside."}
  - {about: [road, street], says: "A street is in a town, with buildings along it. A road is any way for cars, often between places."}
  - {about: [city, town, village], says: "A city is very big. A town is smaller. A village is very small, and in the country."}
  - {about: [hill, mountain], says: "A mountain is much higher than a hill."}
  - {about: [sea, ocean], says: "An ocean is a very big sea, like the Pacific."}
  - {about: [sound, noise, voice], says: "A sound is anything that you hear. A noise is a loud or unpleasant one. A voice is the sound of a person."}
  - {about: [dinner, supper, lunch], says: "Lunch is in the middle of the day. Dinner is the main meal, usually in the evening. Supper is a light evening meal."}
  - {about: [food, meal, dish], says: "Food is what we eat. A meal is breakfast, lunch or dinner. A dish is one kind of cooked food."}
  - {about: [cook, cooker, chef], says: "A cook is a person, and a chef is a cook in a restaurant. A cooker is the machine."}
  - {about: [homework, housework], says: "Homework is school work that you do at home. Housework is cleaning and washing."}
  - {about: [lesson, class, course], says: "A lesson is one time of learning. A class is the group of pupils, or their lesson. A course is many lessons."}
  - {about: [test, exam, quiz], says: "An exam is big and formal. A test is smaller. A quiz is very short, or just for fun."}
  - {about: [pupil, student], says: "A pupil is a child at school. A student can be at school or at university."}
  - {about: [question, problem], says: "You ask and answer a question. You have and solve a problem."}
  - {about: [mistake, error, fault], says: "A mistake is something done wrongly, and “error” is more formal. “Fault” says who is to blame: it is my fault."}
  - {about: [game, match], says: "A game is anything that you play. A match is a sports contest between two sides."}
  - {about: [gift, present], says: "A gift is a present. “Gift” is a little more formal."}
  - {about: [price, cost, prize], says: "The price is what a shop asks. The cost is what you spend. A prize is what you win."}
  - {about: [salary, wage, income], says: "A salary is paid each month. A wage is paid by the hour or week. Your income is all the money that you get."}
  - {about: [job, career], says: "A job is the work that you do now. A career is your working life, over many years."}
  - {about: [customer, client, guest], says: "A shop has customers. A lawyer or a bank has clients. A hotel or a home has guests."}
  - {about: [receipt, recipe], says: "A receipt shows that you paid. A recipe tells you how to cook something."}
  - {about: [chance, opportunity], says: "A chance or an opportunity is a time when you can do something. Only “chance” also means how likely something is: a chance of rain."}
  - {about: [custom, habit], says: "A habit belongs to one person. A custom belongs to a group or a country."}
  - {about: [story, history], says: "A story tells of things that may be made up. History is what really happened in the past."}
  - {about: [experience, experiment], says: "An experience is something that happens to you. An experiment is a test in science."}
  - {about: [cause, reason], says: "A cause makes something happen: the cause of the fire. A reason explains why: my reason for leaving."}
  - {about: [number, amount], says: "Use “number” with things we can count: a number of books. Use “amount” with things we cannot count: an amount of water."}
  - {about: [lift, elevator], says: "They are the same thing. “Lift” is British, and “elevator” is American."}
  - {about: [flat, apartment], says: "They are the same thing. “Flat” is British, and “apartment” is American."}
  - {about: [film, movie], says: "They are the same thing. “Film” is more British, and “movie” is more American."}
  - {about: [holiday, vacation], says: "Both are time away from school or work. “Holiday” is British, and “vacation” is American."}
  - {about: [shop, store], says: "They are nearly the same. “Shop” is more British, and “store” is more American."}
  - {about: [rubber, eraser], says: "They are the same thing. “Rubber” is British, and “eraser” is understood everywhere."}
  - {about: [autumn, fall], says: "They are the same season. “Autumn” is British, and “fall” is American."}
  - {about: [football, soccer], says: "They are the same game. “Football” is British, and “soccer” is American."}
  - {about: [rubbish, garbage, trash], says: "They mean the same. “Rubbish” is British. “Garbage” and “trash” are American."}
  - {about: [biscuit, cookie], says: "They are nearly the same. “Biscuit” is British, and “cookie” is American."}
  - {about: [chips, crisps, fries], says: "In Britain, chips are hot and crisps come in a packet. Americans call the hot ones fries."}
  - {about: [maths, math], says: "They mean the same. “Maths” is British, and “math” is American."}
  - {about: [sorry, excuse me], says: "Say “excuse me” before you trouble somebody. Say “sorry” after you have done something wrong."}
  - {about: [good evening, good night], says: "“Good evening” means hello. “Good night” means goodbye, or sleep well."}
  - {about: [economic, economical], says: "“Economic” is about the economy: economic growth. “Economical” means not wasting money: an economical car."}
  - {about: [historic, historical], says: "“Historic” means important in history: a historic day. “Historical” means about the past: a historical novel."}
  - {about: [classic, classical], says: "“Classic” means among the best of its kind: a classic film. “Classical” is for old styles: classical music."}
  - {about: [electric, electrical, electronic], says: "An electric thing uses electricity: an electric fan. “Electrical” is general: electrical goods. Electronic things have chips, like phones."}
  - {about: [effective, efficient], says: "“Effective” means that it works. “Efficient” means that it works without wasting time or money."}
  - {about: [sensible, sensitive], says: "“Sensible” means showing good thinking. “Sensitive” means easily hurt, or quick to notice feelings."}
  - {about: [considerate, considerable], says: "“Considerate” means thinking of others. “Considerable” means quite large."}
  - {about: [continual, continuous], says: "“Continuous” means with no break. “Continual” means again and again."}
  - {about: [uninterested, disinterested], says: "“Uninterested” means not interested. “Disinterested” means fair, because you have nothing to gain."}
  - {about: [imaginary, imaginative], says: "“Imaginary” means not real. “Imaginative” means good at having new ideas."}
  - {about: [childish, childlike], says: "“Childish” means silly, like a child. “Childlike” means simple and trusting, in a good way."}
  - {about: [famous, popular], says: "“Famous” means that many people know it. “Popular” means that many people like it."}
  - {about: [principal, principle], says: "A principal is the head of a school, and it also means main. A principle is a basic rule or belief."}
  - {about: [stationary, stationery], says: "“Stationary” means not moving. “Stationery”, with an E, is pens and paper."}
  - {about: [compliment, complement], says: "A compliment is praise. To complement something is to go well with it."}
  - {about: [personal, personnel], says: "“Personal” means your own, or private. “Personnel” means the staff."}
  - {about: [imply, infer], says: "Speakers imply something, without saying it. Listeners infer it, by working it out."}
  - {about: [ensure, assure, insure], says: "You ensure that something happens. You assure a person that it will. You insure a thing against loss."}
  - {about: [adapt, adopt], says: "“Adapt” means to change to fit. “Adopt” means to take as your own."}
  - {about: [avoid, prevent], says: "You avoid something by keeping away from it. You prevent something by stopping it from happening."}
  - {about: [refuse, deny, reject], says: "You refuse to do something. You deny that something is true. You reject an offer or an idea."}
  - {about: [suggest, recommend, advise], says: "You suggest an idea. You recommend something that you know is good. You advise somebody to do something."}
  - {about: [accept, receive], says: "You receive something when it comes to you. You accept it when you say yes to it."}
  - {about: [accept, agree], says: "You accept an offer or a gift. You agree with a person or an idea."}
  - {about: [emigrate, immigrate], says: "You emigrate from your own country. You immigrate to a new one."}
  - {about: [sympathy, empathy], says: "Sympathy is feeling sorry for somebody. Empathy is understanding how they feel, as if you were them."}
  - {about: [affect, influence], says: "“Affect” means to cause a change. “Influence” is often slower, and changes how people think or act."}
  - {about: [rise, arise], says: "“Rise” means to go up: prices rise. “Arise” means to come about: problems arise."}
  - {about: [consist of, include], says: "“Consist of” names all the parts. “Include” names only some."}
  - {about: [e.g., i.e.], says: "“E.g.” means for example. “I.e.” means in other words."}
  - {about: [may, might], says: "Both mean perhaps, and “might” is a little less sure. “May” can also ask politely: may I come in?"}
  - {about: [can, be able to], says: "They mean the same. Use “be able to” where “can” does not fit: I will be able to swim."}
  - {about: [could, would], says: "“Could” is about what is possible: I could go. “Would” is about what you imagine doing: I would go. Both make polite questions."}
  - {about: [shall, will], says: "“Will” is the usual word for the future. “Shall” is for offers and ideas: shall we go?"}
  - {about: [must, have to], says: "Both mean it is necessary. “Must” is often your own feeling, and “have to” is a rule from others."}
  - {about: ["mustn't", "don't have to"], says: "“Mustn't” means that it is not allowed. “Don't have to” means that you can choose."}
  - {about: [should, ought to, had better], says: "“Should” and “ought to” give advice. “Had better” is stronger, and warns of trouble."}
  - {about: [used to, be used to, get used to], says: "I used to swim: I did before, but not now. “Be used to” means it is normal for you. “Get used to” means it is becoming normal."}
  - {about: [have, there is], says: "“Have” needs an owner: I have a cat. “There is” says that something is in a place: there is a park near my home."}
  - {about: [have, have got], says: "“Have” and “have got” mean the same for things that you own. “Have got” is less formal."}
  - {about: [have been, have gone], says: "“They have been to Japan” means they went and came back. “They have gone to Japan” means they are still away."}
  - {about: ["don't", "doesn't", "didn't"], says: "Use “doesn't” with he, she and it. Use “don't” with I, you, we and they. “Didn't” is the past of both."}
  - {about: [is, does], says: "Use “is” with an adjective, a noun or -ing: is she happy? Use “does” with another verb: does she swim?"}
  - {about: [past simple, past continuous], says: "The past simple is for a finished action: I read a book. The past continuous is for one that was going on: I was reading."}
  - {about: [past simple, past perfect], says: "The past simple tells what happened. The past perfect tells what happened before that: when I came, the bus had left."}
  - {about: [present simple, past simple], says: "The present simple is for what we often do: I play. The past simple is for what is finished: I played."}
  - {about: [present perfect, past perfect], says: "The present perfect looks back from now: I have eaten. The past perfect looks back from a past time: I had eaten."}
  - {about: [present perfect, present perfect continuous], says: "The present perfect shows the result: I have read it. The present perfect continuous shows how long: I have been reading all day."}
  - {about: [active, passive], says: "In the active, the subject does the action: Tom ate the cake. In the passive, it is done to the subject: the cake was eaten."}
  - {about: [adjective, adverb], says: "An adjective describes a noun: a slow bus. An adverb describes a verb, and often ends in -ly: walk slowly."}
  - {about: [noun, verb], says: "A noun names a person, place or thing: cat. A verb tells what somebody does: run."}
  - {about: [gerund, infinitive], says: "A gerund is the -ing form: I enjoy swimming. An infinitive has “to”: I want to swim. The verb before it decides which you need."}
  - {about: [phrasal verb], says: "A phrasal verb is a verb and a small word, with a meaning of their own. “Give up” means to stop trying."}
  - {about: [reported speech], says: "Reported speech tells what somebody said, and the tense usually moves back. “I am tired” becomes: she said that she was tired."}
  - {about: [question tag], says: "A question tag is a short question at the end. It is cold, isn't it? You can't swim, can you?"}
  - {about: [apostrophe], says: "An apostrophe shows missing letters, as in “don't”, or an owner, as in “Tom's bag”."}
  - {about: [depend], says: "We say “depend on”. It depends on the weather."}
  - {about: [interested], says: "We say “interested in”. I am interested in music."}
  - {about: [good at], says: "After “good at”, use a noun or a verb with -ing. She is good at drawing."}
  - {about: [listen], says: "We say “listen to” something. I listen to music."}
  - {about: [wait], says: "We say “wait for” somebody or something. I am waiting for the bus."}
  - {about: [arrive], says: "We arrive at a building, and arrive in a city or country. We arrived at school early."}
  - {about: [discuss], says: "We discuss something, with no “about”. We discussed the plan."}
  - {about: [agree], says: "“Agree” is a verb, so it needs no “am”. I agree with you."}
  - {about: [suggest], says: "After “suggest”, use -ing or “that”. I suggest going early. I suggest that we go early."}
  - {about: [enjoy], says: "After “enjoy”, use a noun or a verb with -ing. I enjoy reading."}
  - {about: [look forward to], says: "After “look forward to”, use a noun or a verb with -ing. I look forward to seeing you."}
  - {about: [prefer], says: "We prefer one thing to another. I prefer tea to coffee."}
  - {about: [explain], says: "We explain something to somebody. Please explain it to me."}
  - {about: [afraid], says: "We say “afraid of”. She is afraid of dogs."}

opposites: [
  [big, small], [large, small], [tall, short], [long, short], [high, low], [hot, cold],
  [warm, cool], [fast, slow], [quick, slow], [old, young], [old, new], [good, bad],
  [happy, sad], [easy, difficult], [hard, easy], [hard, soft], [heavy, light], [dark, light],
  [bright, dark], [clean, dirty], [tidy, messy], [wet, dry], [full, empty], [hungry, full],
  [rich, poor], [cheap, expensive], [early, late], [near, far], [strong, weak], [thick, thin],
  [wide, narrow], [deep, shallow], [loud, quiet], [noisy, quiet], [safe, dangerous], [right, wrong],
  [right, left], [true, false], [same, different], [open, close], [open, closed], [up, down],
  [in, out], [inside, outside], [on, off], [over, under], [above, below], [before, after],
  [front, back], [top, bottom], [first, last], [day, night], [black, white], [yes, no],
  [always, never], [more, less], [many, few], [come, go], [buy, sell], [give, take],
  [push, pull], [win, lose], [find, lose], [start, finish], [begin, end], [start, stop],
  [stand, sit], [laugh, cry], [ask, answer], [question, answer], [remember, forget], [borrow, lend],
  [arrive, leave], [love, hate], [like, dislike], [pass, fail], [asleep, awake], [interesting, boring],
  [polite, rude], [kind, unkind], [brave, afraid], [healthy, unhealthy], [sick, well], [honest, dishonest],
  [careful, careless], [lazy, hard-working], [possible, impossible], [increase, decrease], [accept, refuse], [agree, disagree],
  [success, failure], [better, worse], [best, worst], [north, south], [east, west], [smooth, rough],
  [sweet, sour], [convenient, inconvenient], [spacious, cramped], [anxious, calm], [generous, selfish], [tight, loose],
  [public, private], [ancient, modern],
  [optimistic, pessimistic], [positive, negative], [temporary, permanent], [advantage, disadvantage],
  [major, minor], [majority, minority], [maximum, minimum], [import, export], [include, exclude],
  [internal, external], [urban, rural], [formal, informal], [legal, illegal], [active, passive],
  [compulsory, optional], [simple, complicated], [common, rare], [natural, artificial], [real, fake],
  [visible, invisible], [patient, impatient], [fair, unfair], [lucky, unlucky], [usual, unusual],
  [comfortable, uncomfortable], [friendly, unfriendly], [popular, unpopular], [necessary, unnecessary],
  [important, unimportant], [useful, useless], [harmful, harmless], [correct, incorrect],
  [responsible, irresponsible], [relevant, irrelevant], [regular, irregular], [dependent, independent],
  [mature, immature], [efficient, inefficient], [reliable, unreliable], [flexible, rigid],
  [objective, subjective], [abstract, concrete], [specific, general], [abundant, scarce],
  [reluctant, willing], [humble, proud], [modest, boastful], [confident, shy], [introvert, extrovert],
  [guilty, innocent], [absent, present], [alive, dead], [male, female], [boy, girl], [man, woman],
  [king, queen], [husband, wife], [friend, enemy], [war, peace], [profit, loss], [supply, demand],
  [strength, weakness], [cause, effect], [entrance, exit], [arrival, departure], [past, future],
  [summer, winter], [morning, evening], [sunrise, sunset], [upstairs, downstairs], [indoors, outdoors],
  [forwards, backwards], [here, there], [with, without], [everything, nothing], [everybody, nobody],
  [all, none], [most, least], [much, little], [often, seldom], [together, apart], [sharp, blunt],
  [straight, curved], [fresh, stale], [raw, cooked], [sunny, cloudy], [busy, free], [fat, thin],
  [beautiful, ugly], [clever, foolish], [funny, serious], [excited, bored], [exciting, boring],
  [nervous, calm], [tired, energetic], [gentle, rough], [huge, tiny], [quickly, slowly], [loudly, quietly],
  [well, badly], [appear, disappear], [allow, forbid], [encourage, discourage], [praise, criticise],
  [reward, punish], [attack, defend], [build, destroy], [break, mend], [send, receive], [throw, catch],
  [save, spend], [teach, learn], [rise, fall], [raise, lower], [float, sink], [freeze, melt],
  [lock, unlock], [pack, unpack], [add, subtract], [multiply, divide], [expand, shrink], [improve, worsen],
  [succeed, fail], [admit, deny], [accept, reject], [support, oppose], [hide, show], [enter, leave],
  [sleep, wake], [smile, frown], [shout, whisper], [work, rest], [upload, download], [turn on, turn off],
  [put on, take off], [get on, get off], [singular, plural], [odd, even], [winner, loser],
]

uncountable: >-
  accommodation advice air anger applause bacon baggage beef bread broccoli butter cash chalk chess clothing
  confidence cotton courage dirt dust electricity employment energy equipment evidence feedback flour fog
  fun funding furniture garbage garlic gold golf grass happiness health help homework honesty honey
  housework hygiene ice information jewellery ketchup knowledge laughter laundry leisure lightning
  literature litter luck luggage machinery mail meat milk money mud music news nonsense oxygen pasta
  patience peace permission petrol photography poetry pollution popcorn pork poverty pride privacy progress
  publicity rain research rice rubbish safety salt sand scenery seafood shopping silver slang snow soap
  software spaghetti spinach stationery steam stuff sugar sunshine teamwork tennis thunder toast tofu
  toothpaste tourism traffic transport trash unemployment violence water wealth weather wildlife wisdom wool

# A noun, its verb, its adjective and its adverb. A dash is for none.
families: |
  ability - able -
  accuracy - accurate accurately
  achievement achieve achievable -
  action act active actively
  addition add additional additionally
  admiration admire admirable admirably
  advertisement advertise - -
  advice advise advisable -
  agreement agree agreeable -
  amazement amaze amazing amazingly
  ambition - ambitious ambitiously
  analysis analyse analytical analytically
  anger anger angry angrily
  announcement announce - -
  anxiety - anxious anxiously
  apology apologise apologetic apologetically
  appearance appear - -
  application apply applicable -
  appreciation appreciate appreciative -
  approval approve - -
  argument argue arguable arguably
  arrangement arrange - -
  arrival arrive - -
  art - artistic artistically
  assumption assume - -
  attraction attract attractive attractively
  awareness - aware -
  beauty beautify beautiful beautifully
  behaviour behave behavioural -
  belief believe believable -
  benefit benefit beneficial -
  boredom bore boring boringly
  bravery - brave bravely
  breath breathe - -
  care care careful carefully
  celebration celebrate - -
  choice choose - -
  clarity clarify clear clearly
  cloud - cloudy -
  collection collect - -
  colour colour colourful colourfully
  comfort comfort comfortable comfortably
  communication communicate communicative -
  comparison compare comparable -
  competition compete competitive competitively
  complaint complain - -
  completion complete complete completely
  concentration concentrate - -
  conclusion conclude conclusive conclusively
  confidence - confident confidently
  confusion confuse confusing confusingly
  connection connect connected -
  consideration consider considerate considerately
  consumption consume - -
  contribution contribute - -
  convenience - convenient conveniently
  courage - courageous courageously
  creation create creative creatively
  criticism criticise critical critically
  culture - cultural culturally
  curiosity - curious curiously
  danger endanger dangerous dangerously
  darkness darken dark darkly
  death die dead -
  decision decide decisive decisively
  decoration decorate decorative -
  defence defend defensive defensively
  definition define - -
  delivery deliver - -
  dependence depend dependent -
  depth deepen deep deeply
  description describe descriptive -
  destruction destroy destructive destructively
  determination determine determined -
  development develop developed -
  difference differ different differently
  difficulty - difficult -
  disappointment disappoint disappointed -
  discovery discover - -
  discussion discuss - -
  diversity diversify diverse -
  division divide - -
  donation donate - -
  ease ease easy easily
  economy economise economic economically
  education educate educational educationally
  effect affect effective effectively
  efficiency - efficient efficiently
  embarrassment embarrass embarrassed -
  emotion - emotional emotionally
  emphasis emphasise emphatic emphatically
  employment employ employed -
  encouragement encourage encouraging encouragingly
  energy energise energetic energetically
  enjoyment enjoy enjoyable enjoyably
  entertainment entertain entertaining -
  enthusiasm - enthusiastic enthusiastically
  environment - environmental environmentally
  equality equalise equal equally
  excitement excite excited excitedly
  existence exist existing -
  expansion expand - -
  expectation expect expected -
  explanation explain explanatory -
  exploration explore exploratory -
  expression express expressive expressively
  failure fail - -
  fame - famous famously
  fashion - fashionable fashionably
  fear fear fearful fearfully
  flexibility - flexible flexibly
  flight fly - -
  fluency - fluent fluently
  fog - foggy -
  freedom free free freely
  friend befriend friendly -
  generosity - generous generously
  goodness - good well
  growth grow growing -
  happiness - happy happily
  hardness harden hard hard
  harm harm harmful harmfully
  health - healthy healthily
  heat heat hot -
  height heighten high high
  help help helpful helpfully
  history - historical historically
  honesty - honest honestly
  hope hope hopeful hopefully
  humour - humorous humorously
  hunger - hungry hungrily
  illness - ill -
  imagination imagine imaginative imaginatively
  importance - important importantly
  impression impress impressive impressively
  improvement improve improved -
  independence - independent independently
  industry industrialise industrial -
  influence influence influential -
  information inform informative -
  innovation innovate innovative -
  inspiration inspire inspiring -
  intelligence - intelligent intelligently
  intention intend intentional intentionally
  interest interest interesting interestingly
  introduction introduce introductory -
  invention invent inventive -
  investment invest - -
  invitation invite - -
  kindness - kind kindly
  knowledge know knowledgeable -
  lateness - late late
  laughter laugh - -
  laziness - lazy lazily
  length lengthen long -
  life live alive -
  loneliness - lonely -
  loss lose lost -
  love love loving lovingly
  luck - lucky luckily
  management manage manageable -
  marriage marry married -
  memory memorise memorable memorably
  motivation motivate motivated -
  movement move - -
  music - musical musically
  mystery - mysterious mysteriously
  nation - national nationally
  nature - natural naturally
  necessity - necessary necessarily
  noise - noisy noisily
  obedience obey obedient obediently
  observation observe observant -
  optimism - optimistic optimistically
  organisation organise organised -
  pain - painful painfully
  participation participate - -
  patience - patient patiently
  payment pay - -
  peace - peaceful peacefully
  performance perform - -
  permission permit - -
  persuasion persuade persuasive persuasively
  pleasure please pleasant pleasantly
  politeness - polite politely
  pollution pollute polluted -
  popularity popularise popular popularly
  possibility - possible possibly
  poverty - poor poorly
  power power powerful powerfully
  prediction predict predictable predictably
  preference prefer preferable preferably
  preparation prepare prepared -
  prevention prevent preventive -
  pride - proud proudly
  privacy - private privately
  production produce productive productively
  pronunciation pronounce - -
  proof prove proven -
  protection protect protective protectively
  punishment punish - -
  rain rain rainy -
  reaction react - -
  reality - real really
  recognition recognise recognisable -
  recommendation recommend - -
  recovery recover - -
  reduction reduce reduced -
  refusal refuse - -
  relaxation relax relaxed -
  reliance rely reliable reliably
  respect respect respectful respectfully
  response respond responsive -
  responsibility - responsible responsibly
  revision revise - -
  risk risk risky -
  sadness sadden sad sadly
  safety - safe safely
  satisfaction satisfy satisfied -
  science - scientific scientifically
  shyness - shy shyly
  significance signify significant significantly
  silence silence silent silently
  similarity - similar similarly
  simplicity simplify simple simply
  society socialise social socially
  solution solve - -
  speech speak spoken -
  strength strengthen strong strongly
  stress stress stressful -
  success succeed successful successfully
  suggestion suggest - -
  sun - sunny -
  surprise surprise surprising surprisingly
  survival survive - -
  sustainability sustain sustainable sustainably
  sympathy sympathise sympathetic sympathetically
  taste taste tasty -
  thirst - thirsty thirstily
  thought think thoughtful thoughtfully
  threat threaten threatening -
  tolerance tolerate tolerant -
  tradition - traditional traditionally
  translation translate - -
  truth - true truly
  use use useful usefully
  value value valuable -
  variety vary various -
  warmth warm warm warmly
  weakness weaken weak weakly
  wealth - wealthy -
  weight weigh - -
  width widen wide widely
  wind - windy -
  wisdom - wise wisely
  youth - young -

# Words of nearly one meaning, the easiest first.
synonyms: [
  [big, large, huge], [small, little, tiny], [happy, glad, cheerful], [sad, unhappy, upset],
  [good, great, excellent], [bad, terrible, awful], [nice, pleasant, lovely], [beautiful, pretty, lovely],
  [fast, quick, rapid], [easy, simple], [hard, difficult, tough], [clever, smart, intelligent],
  [angry, cross, furious], [afraid, scared, frightened], [tired, sleepy, exhausted], [sick, ill, unwell],
  [delicious, tasty], [funny, amusing], [interesting, fascinating], [boring, dull], [strange, odd, unusual],
  [important, essential, significant], [rich, wealthy], [cheap, inexpensive], [expensive, costly],
  [quiet, silent], [loud, noisy], [kind, caring], [brave, courageous], [famous, well-known],
  [right, correct], [wrong, incorrect], [cold, chilly], [tidy, neat], [worried, anxious, nervous],
  [many, numerous], [enough, sufficient], [very, really, extremely], [maybe, perhaps], [often, frequently],
  [but, however], [so, therefore], [also, in addition, moreover], [finally, in the end, eventually],
  [start, begin], [finish, end, complete], [like, enjoy], [help, assist], [buy, purchase], [get, obtain, receive],
  [choose, pick, select], [think, believe], [say, state, mention], [talk, speak, chat], [show, demonstrate],
  [need, require], [try, attempt], [fix, mend, repair], [make, create, produce], [change, alter],
  [shout, yell], [answer, reply], [close, shut], [allow, let, permit], [improve, enhance], [reduce, decrease, lower],
  [increase, rise, grow], [problem, difficulty, issue], [advantage, benefit], [disadvantage, drawback],
  [job, occupation], [gift, present], [mistake, error], [chance, opportunity], [aim, goal], [trip, journey],
  [result, outcome], [effect, impact], [opinion, view], [child, kid], [shop, store], [way, method],
]

# Other names for the terms in `about`.
terms:
  simple present: present simple
  present tense: present simple
  simple past: past simple
  past tense: past simple
  present progressive: present continuous
  past progressive: past continuous
  be going to: going to
  future: will
  simple future: will
  modal verb: modal
  passive voice: passive
  active voice: active
  indirect speech: reported speech
  countable noun: countable
  uncountable noun: uncountable
  e.g: e.g.
  i.e: i.e.

always_plural: cattle clothes chopsticks goggles headphones jeans pants police pyjamas scissors shorts sunglasses trousers

# Where LemmInflect's first form is not the one to teach, by Penn Treebank tag.
forms:
  be: {VBD: was” or “were, VBZ: is}
  can: {VBD: could}
  will: {VBD: would}
  lay: {VBD: laid, VBN: laid}
  lie: {VBD: lay” (on a bed) or “lied, VBN: lain” (on a bed) or “lied}
  hang: {VBD: hung, VBN: hung}
  get: {VBN: got}
  wake: {VBD: woke, VBN: woken}
  fish: {NNS: fish}
  sheep: {NNS: sheep}
  deer: {NNS: deer}
  person: {NNS: people}
  people: {NNS: people, NN: person}
  bear: {VBN: borne}
  clever: {JJR: cleverer, JJS: cleverest}
  real: {JJR: more real, JJS: most real}
  fun: {JJR: more fun, JJS: most fun}
  far: {JJR: further, JJS: furthest}
  many: {JJR: more, JJS: most}
  much: {JJR: more, JJS: most}
  little: {JJR: less, JJS: least}

# Each task in other words, by its layout.
instructions:
  point: {en: "Listen to the word, and tap its picture.", zh-Hant: 聽一聽這個詞，然後按它的圖片。, zh: 听一听这个词，然后按它的图片。}
  name: {en: "Look at the picture, and say what it is in English.", zh-Hant: 看圖片，用英文說出它是什麼。, zh: 看图片，用英文说出它是什么。}
  meaning: {en: "I give you a meaning. You choose the English word for it.", zh-Hant: 選出有這個意思的英文詞。, zh: 选出有这个意思的英文词。}
  repeat: {en: "Listen to me, and say the same words.", zh-Hant: 跟我說一遍。, zh: 跟我说一遍。}
  gap: {en: "One word is missing. Change my word so that it fits.", zh-Hant: 句子少了一個詞，請填上正確的形式。, zh: 句子少了一个词，请填上正确的形式。}
  choose: {en: "One part is missing. Pick the best one.", zh-Hant: 句子少了一部分，請選出最合適的答案。, zh: 句子少了一部分，请选出最合适的答案。}
  order: {en: "The words are mixed up. Make a sentence with them.", zh-Hant: 把這些詞排成一個句子。, zh: 把这些词排成一个句子。}
  fix: {en: "One word is wrong or missing. Say the sentence the right way.", zh-Hant: 句子有一個錯處，請說出正確的句子。, zh: 句子有一个错处，请说出正确的句子。}
  tense: {en: "Say the same sentence, but change the verb to show a different time.", zh-Hant: 改變動詞的時態，再說一次這個句子。, zh: 改变动词的时态，再说一次这个句子。}
  use: {en: "Think of your own sentence, and put this word in it.", zh-Hant: 用這個詞造一個句子。, zh: 用这个词造一个句子。}
  instruct: {en: "Tell me what to do, and I will do it.", zh-Hant: 用英文叫我做這個動作。, zh: 用英文叫我做这个动作。}
  question: {en: "Answer with a sentence about me and my action.", zh-Hant: 用一個句子說出我的動作。, zh: 用一个句子说出我的动作。}
  talk: {en: "Tell me your own idea. One short sentence is enough.", zh-Hant: 說說你的想法，一個短句就可以。, zh: 说说你的想法，一个短句就可以。}

# What a question wants, by its first words. The first that fits is used.
openers:
  how many: {en: "I am asking for a number.", zh-Hant: 我在問數量。, zh: 我在问数量。}
  how much: {en: "I am asking for an amount or a price.", zh-Hant: 我在問多少。, zh: 我在问多少。}
  how often: {en: "I am asking how many times: every day, sometimes or never?", zh-Hant: 我在問多久一次。, zh: 我在问多久一次。}
  how long: {en: "I am asking about a length, or a length of time.", zh-Hant: 我在問多長或多久。, zh: 我在问多长或多久。}
  how old: {en: "I am asking about age.", zh-Hant: 我在問年齡。, zh: 我在问年龄。}
  what time: {en: "I am asking for a time, like six o'clock.", zh-Hant: 我在問幾點。, zh: 我在问几点。}
  what kind: {en: "I am asking which type.", zh-Hant: 我在問哪一種。, zh: 我在问哪一种。}
  what would: {en: "Imagine it, and tell me your idea.", zh-Hant: 想像一下，說說你的想法。, zh: 想像一下，说说你的想法。}
  what did: {en: "I am asking about the past. Tell me what happened.", zh-Hant: 我在問過去的事。, zh: 我在问过去的事。}
  what will: {en: "I am asking about the future.", zh-Hant: 我在問將來的事。, zh: 我在问将来的事。}
  where: {en: "I am asking about a place.", zh-Hant: 我在問地方。, zh: 我在问地方。}
  when: {en: "I am asking about a time.", zh-Hant: 我在問時間。, zh: 我在问时间。}
  who: {en: "I am asking about a person.", zh-Hant: 我在問是誰。, zh: 我在问是谁。}
  why: {en: "I am asking for a reason. You can use “because”.", zh-Hant: 我在問原因。, zh: 我在问原因。}
  which: {en: "I am asking you to choose one.", zh-Hant: 請你選一個。, zh: 请你选一个。}
  how: {en: "I am asking in what way, or what it is like.", zh-Hant: 我在問怎樣。, zh: 我在问怎样。}
  what: {en: "I am asking you to name a thing, an action or an idea.", zh-Hant: 我在問是什麼。, zh: 我在问是什么。}
  have you: {en: "I am asking about your life up to now. Say yes or no, and tell me more.", zh-Hant: 我在問你有沒有這樣的經歷。, zh: 我在问你有没有这样的经历。}
