title: {en: "Buying a train ticket", zh-Hant: 買火車票, zh: 买火车票}
kind: conversation
level: intermediate
picture: 🎫
scene: I sell tickets at the station, and you are going to the airport.
goals:
  - say: Good afternoon. How can I help you?
    goal: Ask for a ticket to the airport.
    needs: [[airport]]
    example: I would like a ticket to the airport, please.
  - say: Single or return?
    goal: Choose a kind of ticket.
    needs: [[single, return, one way, round trip]]
    example: A return ticket, please.
  - say: That is ninety dollars.
    goal: Ask when the next train leaves.
    needs: [[when, what time, how soon, how long]]
    example: When does the next train leave?
  - say: It leaves in ten minutes.
    goal: Ask where to catch it.
    needs: [[platform, where, which way]]
    example: Which platform does it leave from?
ending: Platform three. Have a good journey!
