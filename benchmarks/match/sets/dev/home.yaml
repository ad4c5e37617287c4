kinds:
  room: {kitchen: [], bedroom: [], living_room: [lounge], bathroom: []}
measures:
  temperature: {min: 10, max: 30, units: {1: [degree]}, unit_optional_from: 10}
intents:
  lights_on:
    slots: {room: room}
    examples: [turn on the kitchen light, switch the lights on, put the lamp on in the bedroom]
  lights_off:
    slots: {room: room}
    examples: [turn off the kitchen light, switch the lights off, lights out in the bedroom]
  heat:
    slots: {degrees: {takes: temperature, required: true}}
    examples: [set the thermostat to 20 degrees, make it 22 degrees, change the temperature to 18]
  lock: [lock the front door, lock up the house, secure the door]
  unlock: [unlock the front door, let me in, open the lock]
  time: [what time is it, tell me the time, do you have the time]
  weather: [what's the weather like, will it rain today, give me the forecast]
  music: [play some music, put a song on, I want to hear something]
  music_off: [stop the music, turn the music off, pause the song]
  vacuum:
    slots: {room: {takes: room, required: true}}
    examples: [vacuum the kitchen, clean the bedroom floor, hoover the lounge]
