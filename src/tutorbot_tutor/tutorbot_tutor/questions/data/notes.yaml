# Grammar notes and tables for learners' questions. A note answers "what is the difference between
# A and B?", "when do I use A?" and, by its `grammar`, "why is it wrong?". The first that fits is used.
notes:
  - {about: [a, an], says: "Use “an” before a vowel sound: an apple, an hour. Use “a” before other sounds: a book."}
  - {about: [a, an, the, article, articles], says: "Use “a” or “an” for any one thing. Use “the” when we both know which one. I have a cat. The cat is black."}
  - {about: [much, many], says: "Use “many” with things we can count: many books. Use “much” with things we cannot count: not much water."}
  - {about: [few, little, a few, a little], says: "Use “a few” with things we can count: a few books. Use “a little” with things we cannot count: a little milk."}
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
  - {about: [see, look, watch, look at], says: "You see things without trying. You look at something when you turn your eyes to it. You watch something that moves, like a film."}
  - {about: [hear, listen, listen to], says: "You hear a sound without trying. You listen when you try to hear. I heard a noise. I listen to music."}
  - {about: [learn, teach, study], says: "A teacher teaches. You study when you read and practise. You learn when you get to know something new."}
  - {about: [wear, put on], says: "You put on clothes when you get dressed. After that, you are wearing them."}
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
  - {about: [big, large], says: "They mean nearly the same. “Large” is a little more formal."}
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
  - {about: [although, but, though, despite, however], says: "They all show a contrast. Although it rained, we played. It rained, but we played. Despite the rain, we played. It rained. However, we played."}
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
  - {about: [am, is, are, be], says: "Say “I am”. Say “he is”, “she is” and “it is”. Say “you are”, “we are” and “they are”."}
  - {about: [was, were], says: "Both are the past of “be”. Use “was” with I, he, she and it. Use “were” with you, we and they."}
  - {about: [has, have, had], says: "Use “has” with he, she and it. Use “have” with I, you, we and they. “Had” is the past of both."}
  - {about: [do, does, did], says: "Use “does” with he, she and it. Use “do” with I, you, we and they. “Did” is the past of both."}
  - {about: [been, gone], says: "“She has been to Japan” means she went and came back. “She has gone to Japan” means she is still away."}
  - {about: [can, could, may], says: "“Can” is for what you are able to do. “Could” is its past. To ask politely, say “Could I” or “May I”."}
  - {about: [must, should, have to], says: "“Must” and “have to” mean it is necessary. “Should” means it is a good idea."}
  - {about: [will, would], says: "“Will” is for the future: I will go. “Would” is for something you imagine: I would go if I had time."}
  - {about: [used to], says: "“Used to” is for something that was true before, but is not now. I used to live in Macau."}
  - {about: [will, going to, be going to, future, future tense], grammar: future_will, says: "Use “will” when you decide now: I will help you. Use “going to” for a plan: I am going to swim tomorrow. After both, the verb does not change."}
  - {about: [going to], grammar: going_to, says: "For a plan, use am, is or are, then “going to”, then the verb. She is going to swim."}
  - {about: [present simple, simple present, present tense, simple present tense], grammar: present_simple, says: "The present simple is for things we often do. After he, she or it, add -s. I play. She plays."}
  - {about: [present continuous, present continuous tense], grammar: present_continuous, says: "The present continuous is for things happening now. Use am, is or are, and a verb with -ing. She is playing."}
  - {about: [past simple, simple past, past tense, simple past tense], grammar: past_simple, says: "The past simple is for things that are finished. Most verbs add -ed: played. Some change: go, went."}
  - {about: [past continuous, past continuous tense], grammar: past_continuous, says: "The past continuous is for something that was going on. Use was or were, and a verb with -ing. I was reading."}
  - {about: [present perfect, present perfect tense], grammar: present_perfect, says: "The present perfect joins the past to now. Use have or has, and the past participle. I have finished."}
  - {about: [past perfect, past perfect tense], grammar: past_perfect, says: "The past perfect is for the earlier of two past things. Use had and the past participle. The bus had left when I came."}
  - {about: [present simple, simple present, present continuous], says: "The present simple is for habits: I swim every day. The present continuous is for now: I am swimming."}
  - {about: [past simple, simple past, past tense, present perfect], says: "The past simple is for a finished time: I saw it yesterday. The present perfect does not say when: I have seen it."}
  - {about: [past participle], says: "The past participle is the verb form after “have”. Eat, ate, eaten: I have eaten."}
  - {about: [comparative], grammar: comparative, says: "To compare two things, add -er to a short word, or put “more” before a long one. Taller than. More careful than."}
  - {about: [superlative], grammar: superlative, says: "For the top one of a group, add -est to a short word, or put “most” before a long one. The tallest. The most careful."}
  - {about: [modal, modal verb, modal verbs], grammar: modal, says: "After can, could, should, must, may and might, the verb does not change. She can swim."}
  - {about: [if, conditional, conditionals], grammar: conditional, says: "If it rains, I will stay in. If I had wings, I would fly. If I had known, I would have come. The first can happen, and the others are imagined."}
  - {about: [passive, passive voice], grammar: passive, says: "The passive tells what is done to something. Use a form of “be” and the past participle. The cake was eaten."}
  - {about: [who, which, relative clause], grammar: relative_clause, says: "Use “who” for people and “which” for things. The girl who sings. The book which I read."}
  - {about: [there is, there are], grammar: there_is, says: "Use “there is” for one thing, and “there are” for more than one. There is a cat. There are two dogs."}
  - {about: [imperative], grammar: imperative, says: "To tell somebody what to do, begin with the verb. Open the door."}
  - {about: [negative], grammar: negative, says: "To say no, put “not” after be, can or do. I am not tired. She does not swim."}
  - {about: [countable, uncountable], says: "We can count some nouns: one apple, two apples. Others we cannot count, and they have no plural: some water."}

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
]

uncountable: >-
  accommodation advice air baggage bread butter cash chess clothing courage electricity energy equipment
  evidence flour fog fun funding furniture garbage gold grass happiness health help homework honey housework
  ice information jewellery knowledge lightning luck luggage mail meat milk money music news patience photography
  pollution pork beef privacy progress rain research rice rubbish safety salt sand scenery snow soap software
  stationery sugar thunder tennis tourism traffic transport trash water weather wool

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
