# A sentence is on a topic if it has one of the topic's words. A level uses those that it knows.
topics:
  animals: >-
    animal animals cat cats dog dogs bird birds horse horses rabbit rabbits cow cows sheep pig pigs monkey
    monkeys lion lions tiger tigers elephant elephants frog snake snakes bee bees butterfly pet pets zoo
    ducks insects puppy kitten dolphin dolphins whale whales turtle spider giraffe parrot camel penguins wolf fox deer
  body: >-
    hair eyes ears nose mouth teeth hands arms legs feet fingers shoulder knee neck toe elbow thumb
  clothes: >-
    clothes shirt shirts dress hat hats shoes socks jacket coat jeans skirt sweater cap gloves scarf uniform
    raincoat boots button pocket sleeves fashion cotton pajamas costume
  colours: color colors red blue green yellow pink purple brown gray white black
  family: >-
    family mother father parents brother brothers sister sisters grandmother grandfather grandparents aunt
    uncle cousin baby son daughter mom dad twins nephew niece relatives
  feelings: >-
    happy sad angry tired excited afraid surprised glad worried nervous bored proud calm curious cheerful
    grateful disappointed confident
  food: >-
    food breakfast lunch dinner bread rice egg eggs apple apples banana bananas cake pizza soup salad
    sandwich cheese chicken fruit vegetables milk juice tea chocolate cookies hungry delicious restaurant
    potatoes tomatoes carrots dessert strawberries pie popcorn recipe ingredients flavor spicy
  friends: friend friends friendship together classmate classmates neighbor invite invited party share
  health: >-
    doctor nurse dentist hospital medicine healthy health exercise headache fever sick toothache cough flu
    vitamins treatment recover
  hobbies: >-
    hobby hobbies painting drawing reading dancing singing cooking fishing camping hiking chess games
    photography collecting movies puzzle gardening knitting
  holidays: holiday holidays vacation birthday christmas festival gift presents celebrate party fireworks
  home: >-
    home house kitchen bedroom bathroom garden door window table chair sofa desk lamp floor wall apartment
    furniture roof stairs refrigerator carpet curtains basement ceiling
  jobs: >-
    job teacher doctor nurse farmer driver engineer pilot singer scientist waiter office company artist
    lawyer chef career journalist architect salary colleague employee
  music: music song songs sing singing piano guitar violin drums concert band musician orchestra jazz flute melody
  nature: >-
    nature tree trees flower flowers river lake mountain mountains sea beach forest sky stars moon island
    leaves grass ocean sunset volcano waterfall environment wildlife
  school: >-
    school teacher teachers student students class classroom homework lesson exam pencil pen notebook
    dictionary library study studying math history science university education essay lecture
  shopping: >-
    shop shopping store supermarket market buy bought sell price money cheap expensive dollars wallet
    customer receipt discount afford purchase
  sports: >-
    sport sports football soccer tennis basketball baseball volleyball golf swim swimming running team ball
    bicycle skiing coach stadium gym champion tournament marathon
  technology: >-
    computer computers phone internet email camera machine technology website software robot robots keyboard
    screen battery password device laptop digital
  time: >-
    morning afternoon evening today tomorrow yesterday weekend monday friday saturday sunday o'clock clock
    hour minutes week month schedule
  travel: >-
    travel trip train bus plane airport station ticket hotel taxi ship boat map suitcase abroad tourist
    flight passport luggage journey destination
  weather: >-
    weather rain raining rainy snow snowing sunny cloudy windy wind storm umbrella winter summer autumn
    warm temperature climate fog thunder forecast rainbow
