# What may stand for {kind} in a conversation. {kind2} is another of the same kind.
pet: dog, cat, hamster, rabbit, turtle, parrot, goldfish, puppy, kitten, tortoise, guinea pig, bird, lizard, gecko, chinchilla, hedgehog, corgi, poodle, frog, snail, hermit crab, beetle, duck, fish
pets: dogs, cats, hamsters, rabbits, turtles, parrots, puppies, kittens, birds, guinea pigs, lizards, snails, goldfish, frogs, ducks, silkworms
animal: panda, lion, tiger, elephant, monkey, giraffe, penguin, dolphin, shark, snake, zebra, koala, kangaroo, bear, owl, fox, whale, crocodile, deer, wild pig, horse, cow, peacock, octopus, crab, butterfly, squirrel, seal, otter, jellyfish, alpaca, flamingo, eagle, spider, bat
animals: pandas, lions, tigers, elephants, monkeys, giraffes, penguins, dolphins, sharks, snakes, zebras, koalas, bears, owls, foxes, whales, horses, dinosaurs, butterflies, ants, bees, otters, wolves, sea turtles, red pandas, capybaras, cats, dogs, rabbits, insects, sloths, beetles, birds
pests: spiders, snakes, cockroaches, big dogs, bees, mosquitoes, rats, worms, ghosts, thunderstorms, dark rooms, high places, injections, bats, loud noises
food: pizza, sushi, fried rice, ice cream, chocolate, dim sum, hot pot, spaghetti, curry, chicken, bread, cheese, congee, ramen, roast duck, beef, fish, soup, tofu, steak, popcorn, toast, cheesecake, barbecue pork, kimchi, salad, porridge, rice, pasta, siu mai, fried chicken, seafood, pudding, jelly, corn, watermelon, durian
foods: noodles, dumplings, hamburgers, sandwiches, fish balls, egg tarts, cookies, chips, pancakes, eggs, sausages, apples, bananas, mangoes, strawberries, grapes, oranges, chicken wings, French fries, mooncakes, pineapple buns, waffles, doughnuts, spring rolls, peaches, cherries, wontons, prawns, sweets, rice balls
veg: carrots, broccoli, onions, tomatoes, mushrooms, vegetables, bitter melon, green peppers, spicy food, milk, beans, ginger, celery, eggplant, fish, cheese, durian, spinach
dish: fried rice, noodles, dumplings, pancakes, cookies, soup, spaghetti, sandwiches, curry, pizza, sushi, steamed fish, banana bread, muffins, scrambled eggs, chocolate cake, turnip cake, brownies, salad, egg tarts, tomato soup
drink: milk, orange juice, apple juice, bubble tea, lemon tea, hot chocolate, soy milk, milk tea, green tea, cola, lemonade, coconut water, coffee
sport: football, basketball, badminton, tennis, table tennis, volleyball, baseball, rugby, hockey, golf, handball, squash, dodgeball, netball, cricket, soccer, water polo
art: karate, judo, taekwondo, ballet, yoga, gymnastics, kung fu, fencing, archery, calligraphy, origami, pottery, photography, coding, magic, drama, lion dance, hip hop, rock climbing, knitting, animation, sign language
game: Minecraft, Roblox, chess, Mario Kart, Pokemon, Uno, Monopoly, hide and seek, video games, board games, cards, computer games, Chinese chess, tag, Fortnite, Zelda, Animal Crossing, mobile games, Scrabble, mahjong, Genshin Impact
instrument: piano, violin, guitar, flute, drums, cello, recorder, trumpet, erhu, guzheng, ukulele, clarinet, harp, saxophone, harmonica, pipa
hobby: swimming, drawing, reading, dancing, singing, painting, cooking, baking, running, cycling, hiking, skating, fishing, camping, skateboarding, writing stories, taking photos, making models, watching films, listening to music, playing chess, playing football, reading comics, making videos, bird watching, gardening, skipping, shopping, doing puzzles, folding paper, surfing, skiing, jogging, sewing, playing basketball
act: swim, draw, read, dance, sing, paint, cook, run, skate, ride a bike, play football, play the piano, read books, draw pictures, watch cartoons, play games, make cakes, jump rope, climb trees, write stories, build things, fly kites, play outside, listen to music, go hiking, do puzzles
skill: swim, ride a bike, skate, cook, juggle, ski, dive, play chess, play the guitar, speak Japanese, make dumplings, do magic tricks, whistle, knit, draw horses, code, surf, bake bread, edit videos, speak French, solve a magic cube, play the drums, sew, sail
toy: teddy bear, doll, toy car, robot, kite, ball, train, Lego set, puzzle, yo-yo, toy dinosaur, scooter, spinning top, doll house, drone, toy plane, magic cube, puppet
thing: bag, pencil case, watch, bike, book, T-shirt, hat, camera, phone, water bottle, umbrella, jacket, notebook, pen, dress, lamp, keyboard, tablet, ruler, key ring, scarf, backpack, skateboard, laptop, racket, wallet, lunch box, sticker book, comic, eraser
made: card, paper plane, lantern, robot, model ship, kite, sand castle, bracelet, mask, poster, snowman, Lego house, clay pot, bird house, paper flower, video, website, toy boat, volcano model, comic book, puppet, rocket, scarf
collected: stamps, stickers, coins, shells, cards, stones, toy cars, postcards, erasers, key rings, badges, leaves, train tickets, old maps, comics, bottle caps, fossils, model planes, vinyl records
kin: mum, dad, sister, brother, grandma, grandpa, mother, father, cousin, aunt, uncle, grandmother, grandfather, little brother, big sister, best friend, friend, little sister, older brother
she: mum, sister, grandma, mother, aunt, grandmother, big sister, little sister, cousin, best friend
he: dad, brother, grandpa, father, uncle, grandfather, little brother, older brother, cousin, best friend
elder: mum, dad, grandma, grandpa, mother, father, aunt, uncle, grandmother, grandfather
group: friends, family, parents, classmates, cousins, grandparents, mum, dad, sister, brother, best friend, teammates
place: park, beach, zoo, library, museum, cinema, playground, supermarket, swimming pool, farm, market, shopping mall, aquarium, science museum, theme park, island, temple, bookshop, country park, water park, night market, art gallery, lake, old town, flower market, space museum, sports centre, harbour
land: Japan, Korea, Thailand, Taiwan, Singapore, Australia, Canada, England, France, Beijing, Shanghai, Tokyo, Osaka, London, Paris, Macau, Shenzhen, Iceland, New Zealand, Italy, Vietnam, Disneyland, Ocean Park, Lantau Island, Sai Kung, Cheung Chau, Guangzhou, Seoul, Egypt, Finland, Chengdu, Kyoto, Hokkaido, Spain
subject: maths, English, science, art, music, PE, history, Chinese, geography, biology, chemistry, physics, computer studies, drama, economics, literature, Putonghua, general studies, math
field: medicine, law, engineering, psychology, architecture, computer science, economics, marine biology, journalism, design, business, history, nursing, philosophy, environmental science, linguistics, film, astronomy, education, social work, finance, music
language: Japanese, Korean, French, Spanish, German, English, Mandarin, Italian, Thai
job: doctor, teacher, nurse, pilot, vet, chef, scientist, engineer, artist, singer, police officer, firefighter, astronaut, writer, designer, lawyer, dentist, bus driver, programmer, architect, journalist, football player, YouTuber, baker, farmer, game designer, photographer, social worker, zookeeper, accountant, translator, pharmacist
title: Harry Potter, Doraemon, Frozen, Spider-Man, Toy Story, One Piece, Peppa Pig, Detective Conan, Spirited Away, Star Wars, Totoro, Naruto, Inside Out, Kung Fu Panda, Matilda, Coco, Sherlock Holmes, Demon Slayer, Interstellar, Moana, Zootopia
novel: Harry Potter, Matilda, Animal Farm, Sherlock Holmes, Wonder, Percy Jackson, Dog Man, Jane Eyre, Dune, Peter Pan, Frankenstein, Narnia
genre: comics, cartoons, fairy tales, detective stories, science fiction, funny films, action films, ghost stories, adventure stories, documentaries, anime, fantasy novels, Korean dramas, poetry, historical novels, musicals, podcasts, animal stories
music: pop music, K-pop, jazz, classical music, rock music, Cantopop, rap, piano music, English songs, folk music, film music, Cantonese opera
star: Taylor Swift, Messi, Ronaldo, Jay Chou, Blackpink, BTS, Eason Chan, Stephen Curry, Ed Sheeran, Mozart, Pikachu, Elsa, Batman, Hello Kitty, Snoopy, Iron Man, Hermione
festival: Chinese New Year, Christmas, Halloween, Easter, Mid-Autumn Festival, Dragon Boat Festival, Lunar New Year, Spring Festival, Sports Day, Children's Day
season: summer, winter, spring, autumn
weather: sunny, rainy, hot, cold, windy, cloudy, warm, cool, wet, stormy, foggy, snowy
colour: red, blue, green, yellow, pink, purple, orange, black, white, brown, grey, gold, light blue
fur: white, brown, black, grey, orange, black and white, yellow
ride: bus, train, tram, ferry, minibus, MTR, plane, boat, taxi, cable car, school bus, high-speed train
contest: singing contest, football match, swimming race, speech competition, maths competition, chess tournament, debate, dance show, school play, piano exam, basketball game, science fair, concert, spelling bee, relay race, talent show, drawing competition, robot competition, marathon, presentation, interview
test: maths test, English test, dictation, science exam, history exam, Chinese test, spelling test, physics exam, quiz, mock exam, oral exam, chemistry test
club: chess club, drama club, school choir, debate team, basketball team, science club, art club, school band, swimming team, robotics club, dance team, football team, student union, orchestra, photography club, reading club, volleyball team
plant: tomatoes, sunflowers, beans, roses, strawberries, herbs, carrots, orchids, chillies, vegetables, flowers, potatoes
topic: space, dinosaurs, volcanoes, ancient Egypt, the ocean, black holes, robots, the planets, insects, sharks, trains, the human body, electricity, earthquakes, the rainforest, Greek myths, the Tang dynasty, magnets, the moon, coral reefs, clouds, pirates, genetics, the Roman Empire, whales, the Silk Road, maps, aeroplanes
problem: air pollution, climate change, plastic waste, food waste, traffic congestion, fake news, exam pressure, noise pollution, poverty, inequality, overtourism, global warming, unemployment, phone addiction, light pollution, deforestation, overfishing, loneliness, misinformation, water pollution, academic stress, littering, online fraud, overcrowding, fast fashion, sleep deprivation
tech: social media, artificial intelligence, AI, online learning, the internet, online shopping, technology, automation, remote work, virtual reality, ChatGPT, advertising, tourism, globalisation, streaming, television, facial recognition, machine translation, electronic payment, Instagram, gaming
techs: smartphones, robots, electric cars, video games, self-driving cars, e-books, short videos, computers, drones, influencers, algorithms, exams, school uniforms, zoos, online courses, tutorial classes, rankings, group projects
virtue: honesty, patience, creativity, teamwork, kindness, confidence, discipline, curiosity, trust, empathy, independence, critical thinking, time management, leadership, perseverance, responsibility, communication, respect, courage, self-control
good: exercise, sleep, reading, music, art, education, friendship, volunteering, travelling, recycling, public transport, renewable energy, history, sport, free time, healthy food, local culture, privacy, nature, family time, mental health, space exploration, scientific research
policy: ban plastic bags, reduce homework, build more public housing, plant more trees, teach coding, start later, protect old buildings, limit screen time, lower ticket prices, teach cooking, offer more sports, use solar power, support local farmers, abolish exams, tax sugary drinks, ban phones, provide free lunches, teach money management, recycle more, build more cycle lanes, fund the arts
body: the government, schools, cities, governments, our school, universities, society
when: yesterday, last week, last Sunday, on Saturday, last weekend, last month, last summer, this morning, last night, last year, today, two days ago, in the holidays
often: every day, every week, on Sundays, after school, at the weekend, twice a week, every Saturday, on Fridays, in the evening, every morning, in my free time
soon: tomorrow, next week, next month, this weekend, on Friday, this summer, next year, at Christmas, on Sunday
num: two, three, four, five, six, ten, 2, 3
nice: fun, interesting, exciting, cool, relaxing, great, amazing, easy
cute: cute, funny, lovely, big, fast, clever, strong, beautiful, soft, friendly, cool, smart
yum: yummy, delicious, sweet, tasty, so good, nice, crispy
name: Coco, Momo, Lucky, Bobo, Max, Snowy, Mimi, Peanut, Tofu, Charlie, Mochi, Bean, Ginger
pal: Amy, Tom, Kelly, Jason, Ming, Chloe, Ben, Sophie, Ethan, Mei, Ryan, Hailey, Kevin
chore: wash the dishes, clean my room, sweep the floor, water the plants, cook dinner, walk the dog, fold the clothes, make my bed, feed the fish, set the table
think: I think, I believe, In my opinion, Personally I think, I feel that, I would say, Honestly I think, To be honest I think, It seems to me that, I guess
