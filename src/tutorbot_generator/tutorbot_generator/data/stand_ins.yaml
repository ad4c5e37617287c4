# A word that a model lacks is written by way of the known word that it is listed under.
# For unlisted words, the known word nearest in meaning is used.
# One with a capital is listed only as spelt, since it is another word without.
stand_ins:
  june: [May, March]
  <country1>: [Turkey, the US]
  train: [mtr, metro, light rail, airport express]
  bus: [minibus, tram, double-decker, cable car, peak tram]
  boat: [ferry, star ferry, sampan, dragon boat]
  cake: [mooncake, egg tart, pineapple bun, egg waffle, bun, tart]
  cookies: [mooncakes, egg tarts, buns]
  rice: [congee, dim sum, fried rice, tofu, sushi, curry, siu mai, char siu, hotpot, hot pot]
  vegetables: [noodles, dumplings, wontons, fish balls, fishballs]
  sandwich: [dumpling, wonton, spring roll, fish ball, fishball]
  tea: [milk tea, bubble tea, yuenyeung, soya milk, soy milk]
  apple: [lychee, durian, mango, pomelo, dragon fruit]
  wallet: [octopus card, schoolbag]
  gift: [red packet, lai see, lantern]
  spoon: [chopstick]
  tennis: [table tennis, ping-pong, mahjong]
  christmas: [chinese new year, lunar new year, halloween, easter]
  <language1>: [Polish, cantonese, mandarin, putonghua]
  <city1>: [kowloon, mong kok, sha tin, lantau, macau, shenzhen, guangzhou, taipei, disneyland, ocean park]
