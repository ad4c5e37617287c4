# What the tutor says when nothing from the network passes the gate. A level may use easier levels' sentences.
sentences:
  beginner:
    - I eat breakfast with my family.
    - My sister walks to school every day.
    - Do you like apples or bananas?
    - What do you do after school?
    - The children are playing in the park.
    - What are you reading now?
    - We visited the zoo last Sunday.
    - Where did you go yesterday?
    - The birds were singing in the trees.
    - What were you doing last night?
    - I have finished my homework.
    - Have you ever seen an elephant?
    - The bus had left before we came.
    - Had you seen that movie before?
    - It will be sunny tomorrow.
    - What will you do this weekend?
    - We are going to make a cake.
    - Are you going to play football today?
    - A train is faster than a bicycle.
    - Is summer hotter than spring?
    - This is the tallest tree in the garden.
    - What is the biggest animal in the world?
    - My brother can play the piano.
    - Can you ride a bicycle?
    - If it rains, we will stay at home.
    - What will you do if it snows?
    - This bridge was built last year.
    - Do you know how bread is made?
    - I have a friend who lives on a farm.
    - Do you know the girl who sings so well?
    - There are three books on the desk.
    - Is there a shop near your home?
    - Please open your book.
    - Please tell me, what is your favorite color?
    - I don't have a blue jacket.
    - You don't like cold weather, do you?
    - The doctor helps sick people.
    - I wash my hands before lunch.
    - I am happy to see you.
    - We use a computer in class.
    - My cousin got a gift for her birthday.
  intermediate:
    - I usually listen to music while I do my homework.
    - Which subject do you find the most interesting, and why?
    - My neighbor has been learning the violin since April.
    - How long have you lived in this city?
    - We were walking along the beach when the storm began.
    - The concert had already started when we arrived.
    - If I had more free time, I would join a sports club.
    - Where would you travel if you could go anywhere?
    - The new library was opened by a famous writer.
    - People who exercise regularly often sleep better.
    - Cooking at home is usually cheaper than eating out.
    - You should check the weather forecast before you leave.
  advanced:
    - Although the journey was exhausting, the view from the summit made it worthwhile.
    - How has technology changed the way that people communicate with their families?
    - If we had left a little earlier, we would have avoided the traffic.
    - The results of the experiment will be published at the end of the year.
    - Students who ask questions tend to remember more than those who stay silent.
    - What would you change about your school if you were given the opportunity?
    - Protecting the environment is far more complicated than most people realize.
    - She had been practicing for months before she finally performed in public.

# Only for a keyword that is easy to misuse.
guarded:
  - I hate rainy days.
  - My foot hurts a little.
  - The fat cat is sleeping on the sofa.
  - Exercise is good for your body.
  - I eat with a knife and fork.
  - We had a snowball fight in the garden.
  - Water keeps the plants alive.

# For a keyword that is fit to say but has no sentence.
keyword_frames:
  - Our next word is "{}".
  - Can you say the word "{}"?

# For a turn that has no English in it.
not_understood:
  - Can you say that in English?
  - Can you tell me in English, please?
  - Let's try it in English.

# For a turn that is rude, or too serious for a robot to chat about.
unfit_turn:
  - Let's talk about something else. If you are worried, please tell your teacher.
  - If you are worried, please tell your teacher. Now, what is your favorite animal?

# For a turn to which the network finds no good reply.
follow_ups:
  - Can you tell me more about that?
  - Can you say a little more?
  - What else can you tell me?
  - Thank you for telling me.
  - I would like to hear more about that.

# For a question to which it finds no good answer.
no_answer:
  - That is a good question.
  - I need to think about that.
