# Written questions that follow a learner's turn. Each question must still pass the gate.

# A turn is on the topic that has the words nearest to it in meaning. The questions go from easy to hard,
# and assume nothing about the learner.
topics:
  - about: pet, dog, cat, hamster, rabbit, goldfish, turtle, parrot, puppy
    ask: ["What makes a good pet?", "What do pets need every day?", "What funny things do pets do?", "What can children learn from looking after a pet?"]
  - about: zoo, lion, tiger, elephant, monkey, panda, giraffe, wild animals, penguin, snake, deer, bird
    ask: ["Which other animals do you like?", "Which animal would you like to be for a day?", "Which wild animal would you most like to see?", "How can people protect wild animals?"]
  - about: dinosaur, fossil, T. rex
    ask: ["What do you know about dinosaurs?", "What would you do if you saw a dinosaur?", "Why do you think people find dinosaurs so interesting?"]
  - about: insect, butterfly, spider, ant, beetle, bee
    ask: ["Which insects do you like?", "Where can you find insects?", "Why do you think insects matter?"]
  - about: shark, whale, dolphin, coral, ocean, aquarium, octopus
    ask: ["Which other sea animals do you know?", "What would you like to see under the sea?", "What can people do to protect the ocean?"]
  - about: noodles, rice, pizza, dumplings, chicken, hamburger, sushi, dim sum, dinner, lunch, breakfast, bread, eggs, hot pot, vegetables
    ask: ["What else do you like to eat?", "What food can you make?", "What new food would you like to try?", "Which dish should every visitor to your city try?"]
  - about: ice cream, cake, chocolate, sweets, cookies, dessert, snacks, egg tart
    ask: ["What other sweet food do you like?", "When do you like to eat sweet things?", "If you invented a dessert, what would be in it?"]
  - about: apple, banana, mango, strawberry, watermelon, fruit, grapes
    ask: ["What other fruit do you like?", "Which fruit is best on a hot day?", "What would you put in a fruit salad?"]
  - about: milk, juice, tea, bubble tea, cola, coffee
    ask: ["What else do you like to drink?", "What do you drink on a cold day?", "What makes a drink popular with young people?"]
  - about: cooking, baking, recipe, kitchen
    ask: ["What would you like to learn to cook?", "What is the hardest part of cooking?", "Why is cooking a useful skill?"]
  - about: football, basketball, badminton, tennis, table tennis, volleyball, sports team, match, score a goal
    ask: ["What other sports do you like?", "What makes a good player?", "Which new sport would you like to try?", "What can sport teach people about life?"]
  - about: swimming, swimming pool, diving
    ask: ["What is the best thing about swimming?", "What is hard about learning to swim?", "Why is swimming such a useful skill?"]
  - about: running, exercise, gym, race, sports day, keep fit
    ask: ["How do you feel after you exercise?", "What is a fun way to keep fit?", "What helps people to keep exercising?"]
  - about: bicycle, cycling, skateboard, scooter, skating
    ask: ["Where is a good place to ride?", "What is hard about learning to ride?", "How could cities be better for people on bikes?"]
  - about: video games, Minecraft, Roblox, computer game, Pokemon, Nintendo Switch, Mario
    ask: ["What makes a game fun?", "What other games do you play?", "What kind of game would you like to make?", "What can people learn from video games?"]
  - about: chess, board game, card game, puzzle
    ask: ["What other games do you play?", "How do you feel when you win a game?", "Which matters more in a game, luck or skill?"]
  - about: toy, Lego, doll, teddy bear, toy car, blocks
    ask: ["What other toys do you like?", "What makes a toy fun?", "What kind of toy would you like to make?"]
  - about: playground, park, slide and swing, hide and seek, picnic
    ask: ["What else do you like to play outside?", "What makes a park fun?", "What would you add to a park to make it better?"]
  - about: drawing, painting, art, origami, crafts
    ask: ["What would you like to draw or make next?", "Which colours do you like to use?", "Where do you get your ideas?", "Why do you think people need art?"]
  - about: piano, violin, guitar, drums, flute, orchestra, musical instrument
    ask: ["What music do you like to play or hear?", "What is hard about learning an instrument?", "Which matters more in music, talent or practice?"]
  - about: music, song, singing, singer, K-pop, concert, band, choir
    ask: ["Which song makes you happy?", "When do you like to listen to music?", "What makes a song special to you?", "How does music change the way you feel?"]
  - about: dancing, ballet
    ask: ["What music is good for dancing?", "What is hard about learning a dance?", "What makes someone a great dancer?"]
  - about: book, reading, story, novel, comics, library, Harry Potter
    ask: ["What makes a good story?", "Who do you like best in a story?", "Which book would you give to a friend?", "What can a book do that a film cannot?"]
  - about: film, movie, cinema, cartoon, anime, TV show, superhero, Doraemon, documentary
    ask: ["What else do you like to watch?", "Which character do you like best?", "What would your own film be about?", "What makes a film stay in your memory?"]
  - about: school, teacher, classroom, lesson, school subject
    ask: ["What is the best part of a school day?", "What makes a lesson fun?", "What makes a good teacher?", "If you could add one subject at school, what would it be?"]
  - about: homework, exam, test, dictation, revision, grades, study pressure
    ask: ["What helps you to study?", "How do you rest after you study?", "How much homework do you think is fair?", "What would be a fairer way to measure learning?"]
  - about: maths, numbers, algebra
    ask: ["Which part of maths is the hardest for you?", "When do you use maths outside school?", "How could maths lessons be more interesting?"]
  - about: science, experiment, chemistry, physics, biology
    ask: ["What would you like to learn in science?", "What experiment would you like to try?", "Which problem would you like science to solve?"]
  - about: English, learning a language, vocabulary, grammar, Japanese language
    ask: ["What helps you to learn new words?", "What is the hardest part of learning a language?", "How does learning a language change the way you think?"]
  - about: history, museum, ancient times, old buildings, heritage
    ask: ["What would you like to see in a museum?", "Which time in history would you like to visit?", "Why is it worth learning about the past?"]
  - about: space, planet, stars, astronaut, moon, rocket
    ask: ["What would you like to see in space?", "What would you take to the moon?", "Why do you think people want to explore space?"]
  - about: friend, best friend, classmates, friendship
    ask: ["What is fun to do with friends?", "What makes a good friend?", "What is a good way to make new friends?", "How do friendships change as people grow up?"]
  - about: family, mother, father, sister, brother, grandmother, grandfather, cousin
    ask: ["What do you like to do together?", "What makes your family laugh?", "What can young people learn from their families?"]
  - about: birthday, party, present
    ask: ["What makes a party fun?", "What is a good present for a friend?", "What makes a present special?"]
  - about: Chinese New Year, Christmas, Mid-Autumn Festival, Halloween, festival, tradition, red packets, mooncake
    ask: ["What is the best part of that festival?", "What special food do people eat then?", "Which traditions matter most to young people?"]
  - about: travel, trip, holiday abroad, Japan, Korea, Thailand, London, hotel, aeroplane, tourists
    ask: ["Where would you like to go next?", "What is the best part of a trip?", "What do you always take on a trip?", "What can people learn from travelling?"]
  - about: Disneyland, Ocean Park, theme park, roller coaster
    ask: ["Which ride do you think is the best?", "How do you feel on a fast ride?", "What would your own theme park be like?"]
  - about: beach, sand castle, island, boat
    ask: ["What do you like to do by the sea?", "What do you take to the beach?", "How can people keep beaches clean?"]
  - about: hiking, mountain, camping, countryside, barbecue
    ask: ["What do you take for a day outside?", "What do you like to see in the countryside?", "Why is time in nature good for people?"]
  - about: flowers, plants, trees, gardening
    ask: ["What would you like to grow?", "What do plants need?", "Why do cities need trees?"]
  - about: weather, rain, sunny, hot day, cold day, typhoon, snow, summer, winter
    ask: ["What do you like to do in that weather?", "Which season do you like best?", "How does the weather change your mood?"]
  - about: bus, train, MTR, tram, car, ferry, public transport, traffic
    ask: ["How do you like to travel?", "What do you do on a long ride?", "How could transport in cities be better?"]
  - about: shopping, shopping mall, supermarket, pocket money, saving money, online shopping
    ask: ["Which shops do you like?", "What is worth saving up for?", "How do you decide whether something is worth buying?"]
  - about: clothes, shoes, fashion, school uniform
    ask: ["What makes clothes comfortable?", "What do you think about school uniforms?", "Why do you think fashion matters to people?"]
  - about: red, blue, green, pink, purple, yellow, colour
    ask: ["What things are that colour?", "What other colours do you like?"]
  - about: tired, sleep, relax, rest, stress, busy
    ask: ["What helps you to rest?", "What do you like to do on a quiet day?", "How do you find time to relax when you are busy?"]
  - about: future job, career, doctor, nurse, pilot, engineer, police officer, lawyer, part-time job, business
    ask: ["What do you think is good about that job?", "What might be hard about that job?", "Which skills do you think matter most at work?"]
  - about: university, studying abroad, degree
    ask: ["What would you like to learn about?", "What might be difficult about university life?", "What matters most when people choose a university?"]
  - about: artificial intelligence, ChatGPT, technology, computer, coding, invention, machines replace workers
    ask: ["What do you use a computer for?", "What would you like to invent?", "Which tasks should people never leave to machines?", "Who gains most from new technology, and who loses?"]
  - about: social media, smartphone, Instagram, YouTube, internet, screen time, fake news
    ask: ["What is fun to do without a screen?", "What is good and bad about the internet?", "How can people tell what to trust online?", "How would life change without social media?"]
  - about: environment, pollution, plastic waste, recycling, climate change, renewable energy
    ask: ["How can people make less rubbish?", "Which small change would help the planet most?", "Who can do more for the environment, governments or ordinary people?"]
  - about: city life, housing prices, crowded city, village life
    ask: ["What is good about a big city?", "What would make city life better?", "What do people gain and lose by living in a big city?"]
  - about: volunteering, charity, helping elderly people, community
    ask: ["How do you feel when you help someone?", "What makes people want to volunteer?", "What do volunteers learn from helping others?"]
  - about: competition, debate, speech contest, performance on stage, drama, prize, teamwork
    ask: ["How do you get ready for a big day?", "What makes a good team?", "What can people learn from winning and losing?"]
  - about: photography, camera
    ask: ["What makes a good picture?", "What can a picture say that words cannot?"]
