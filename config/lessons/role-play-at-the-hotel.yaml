title: {en: "At the hotel", zh-Hant: 在酒店, zh: 在酒店}
kind: conversation
level: intermediate
picture: 🏨
scene: I work at a hotel desk, and you are checking in with your family.
goals:
  - say: Good evening. Welcome to our hotel.
    goal: Say that you have booked a room.
    needs: [[book, reserve, reservation, booking, check in]]
    example: We have booked a family room.
  - say: How many nights are you staying?
    goal: Say how long you will stay.
    needs: [[any number, week, weekend, night]]
    example: We are staying for three nights.
  - say: Here is your key.
    goal: Ask about breakfast.
    needs: [[breakfast]]
    example: What time does breakfast start?
  - say: Breakfast is from seven to ten, next to this desk.
    goal: Ask politely for more towels.
    needs: [[towel], [can i, could i, may i, can you, could you, would you, please, i would like, i want, i need, is it possible, can we, could we]]
    example: Could we have some more towels, please?
ending: I will send some right away. Enjoy your stay!
