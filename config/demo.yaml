# What `tutorbot demo` plays. A spoken turn is synthesised, and reaches the robot only as sound.
turns:
  - {text: "Please go to the door.", spoken: true}
  - {text: 走到窗边}
  - {text: wave}
  - {text: 唔好開櫃桶}
  - {text: "Pick up the cube.", spoken: true}
  - {text: "The red one.", spoken: true}
  - {text: Put it in the drawer}
  - {text: 閂返個櫃桶}
  - {text: "Let's start an English lesson.", spoken: true}
  - {text: "I like playing football with my friends.", spoken: true}
  - {text: End the lesson}
  - {text: "Let's talk about pets.", spoken: true}
  - {text: "I have a hamster.", spoken: true}
  - {text: He like sunflower seeds.}
  - {text: "How do you say 籠子 in English?"}
  - {text: Bye bye}
