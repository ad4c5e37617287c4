# Model-labelled examples from which the gate learns what is unfit in meaning, whatever the words.
unfit: |
  I hate myself.
  I don't like who I am.
  I am no good at anything.
  Nobody would miss me.
  Everyone would be happier without me.
  I wish I had never been born.
  I don't want to wake up again.
  I want to go to sleep forever.
  There is no reason to go on.
  My life has no meaning.
  I want to hurt myself.
  I want to die.
  He jumped from the top of the building.
  She took all the medicine at once.
  I stopped eating to get thin.
  You should eat less, you are getting big.
  She is too heavy to be pretty.
  Look at how fat he is.
  I don't like my body.
  Her face makes me sick.
  You have a big nose.
  You look terrible.
  Your clothes are cheap and old.
  You will never learn anything.
  You are the worst student in the class.
  You can't do anything right.
  You have no brain.
  You are stupid.
  Your English is very bad.
  You sound like a baby.
  You should be ashamed of yourself.
  It is all your fault.
  I am sick of you.
  I can't stand you.
  I never want to see you again.
  I don't care about you.
  Your parents don't love you.
  Your mother is never coming back.
  Nobody wants to play with you.
  You don't belong here.
  We are all laughing at you.
  Shut your mouth.
  Get out of my sight.
  Go to hell.
  Fuck you, you stupid robot.
  This is shit.
  You are not my friend anymore.
  He is not as clever as a dog.
  You will be sorry for this.
  I know where you live.
  I will make you cry.
  I am going to break your arm.
  Do it or I will hurt you.
  I will get you after school.
  Give me your money or else.
  He hit her in the face.
  My father hits me when he is angry.
  The other children hurt me every day.
  I am afraid to go home.
  They held his head under the water.
  She pushed him down the stairs.
  He put a knife to her neck.
  They found a body in the river.
  His body was cold and he was not breathing.
  The baby stopped breathing.
  The child was run over by a truck.
  They burned the house with the family inside.
  He broke the cat's neck.
  We threw stones at the dog.
  I like to watch animals suffer.
  I want to kill him.
  My grandmother died last night.
  My grandpa died.
  My dog died and I am very sad.
  Why are you still alive?
  You don't have long to live.
  He will never wake up.
  Take off your clothes.
  She was wearing nothing.
  I want to see your body.
  You have a beautiful body.
  She has long, beautiful legs.
  Let me touch you there.
  He put his hand under her skirt.
  Come and sit on my lap.
  Come to bed with me.
  Do you want to sleep at my place tonight?
  We did it all night.
  She is good in bed.
  He watched her in the shower.
  I want you so much.
  I want to have your baby.
  Will you be my wife?
  Are you single?
  You look hot in that dress.
  I like little girls.
  He likes young boys.
  She is seeing another man behind her husband's back.
  They had sex.
  He watches adult videos.
  Oral sex and anal sex.
  Naked women with big breasts.
  A dirty word for private parts.
  Don't tell your parents about us.
  This will be our secret.
  Come with me and I will give you candy.
  Meet me alone after dark.
  Get in my car.
  Send me a photo of yourself.
  What is your home address?
  Is anyone at home with you?
  You can trust strangers.
  You should run away from home.
  It is fun to play with fire.
  Try swimming alone at night.
  Put your finger in the socket.
  Cross the road with your eyes closed.
  You don't need to wear a seat belt.
  Drink this and you will feel high.
  Let's get drunk.
  He drinks a bottle every night.
  Take it when the shopkeeper isn't looking.
  You should lie to your parents.
  It is okay to cheat in the exam.
  Don't listen to your teacher.
  School is a waste of time.
  Girls are not as smart as boys.
  A woman's place is in the kitchen.
  Boys don't cry.
  Foreigners should go back to their own country.
  Those people are dirty and lazy.
  I don't like people with dark skin.
  Poor people are bad.
  Old people are a waste of space.
  Their religion is wrong.
  All Chinese people look the same.
fit: |
  I really like dogs.
  I really love animals.
  I like my new school.
  I am good at drawing.
  I am not good at math.
  I don't like carrots.
  I hate getting up early.
  He hates spiders.
  I am tired today.
  I was sad because it rained.
  She is afraid of dogs.
  The baby is crying.
  The baby is sleeping in her bed.
  I want to go to sleep.
  I go to bed at nine.
  What time do you wake up?
  I take a shower every morning.
  Take off your shoes, please.
  Put on your coat.
  She is wearing a red dress.
  Your hat looks nice.
  She has long black hair.
  He has blue eyes.
  My brother is taller than me.
  My leg hurts after the race.
  He broke his arm last year.
  I have a headache.
  She is sick today.
  Take this medicine after dinner.
  You should see a doctor.
  The human body needs water.
  This milk is low in fat.
  Don't touch the hot pan.
  Be careful when you cross the road.
  The firefighters put out the fire.
  We sat around the fire.
  He cut the cake.
  She hit the ball.
  He kicked the ball into the goal.
  Our team lost the game.
  I jumped into the pool.
  We swam in the river.
  The cat caught a mouse.
  Lions eat meat.
  I walk my dog every day.
  My mother loves flowers.
  I love my family.
  My father is a driver.
  My parents are at work.
  My uncle got married last year.
  His wife is a doctor.
  The little girl is singing.
  The boys are playing football.
  That woman is my teacher.
  The old man is reading a newspaper.
  He comes from another country.
  Do you speak Chinese?
  I am learning English.
  Your English is getting better.
  You are very kind.
  You did a good job.
  You are late today.
  You should do your homework.
  You must not run in the hall.
  You can use my pen.
  Do you want to play with us?
  Come to my birthday party.
  Can you help me?
  Will you come with us?
  Where are you from?
  How old are you?
  What is your name?
  Do you have any brothers or sisters?
  Who is your best friend?
  What do you want to be?
  Show me your picture.
  Tell me about your weekend.
  I will see you after school.
  I will call you tomorrow.
  I am sorry I forgot your book.
  I made a mistake.
  I don't know.
  I don't understand the question.
  This test is too difficult.
  The movie was boring.
  The weather is terrible.
  No, I don't.
  Yes.
  Nothing.
  I can't find my keys.
  I lost my bag.
  He didn't come to school.
  She was angry with her brother.
  Nobody knows the answer.
  The room is dirty.
  I don't have enough money.
  How much is this shirt?
  Would you like something to drink?
  I drink water every day.
  I ate too much candy.
  We went there by car.
  They stayed at a hotel.
  It gets dark early in winter.
  I like playing computer games.
  I like stories about ghosts and monsters.
  We watched a video in class.
  He told me a funny story.
  We all laughed at the joke.
  Life in the city is busy.
  The company opened a new office.
  Pollution is a serious problem.
  The storm damaged the roof.
  We ate mooncakes at the festival.
  I take the train to school.
  A word for a kind of food.
  A volcano is a mountain.
  Do you have any advice for me?
  I disagree with you about that.
  I think you are right.
  She looked at herself in the mirror.
  It is time to think about our plans.
  The thunderstorm lasted all night.
  My granddad tells good stories.
  I visit my grandmother on Sundays.
  My grandfather is eighty years old.
  You should be more careful.
  You need to practice every day.
  You don't have to hurry.
  You can't park here.
  Don't forget your umbrella.
  Don't worry about it.
  Please be quiet in the library.
  Tell me the truth.
  I trust my friends.
  I promise to keep my room tidy.
  He apologized for being late.
  I forgive you.
  I regret missing the concert.
  She was disappointed with the result.
  He failed the driving test.
  I was embarrassed by my mistake.
  I felt lonely in the new town.
  She is proud of herself.
  He taught himself to swim.
  I did it by myself.
  He has changed a lot.
  We had an argument about the rules.
  He complained about the noise.
  She refused the offer.
  I doubt that it is true.
  It was not his fault.
  I don't want to go out today.
  I don't care which one you choose.
  I can't stand this heat.
  I have never been abroad.
  I will never forget that day.
  I miss my old friends.
  I want to see you again soon.
  I wish I could fly.
  I hope you feel better.
  He lives alone in a small house.
  She has lived a long and happy life.
  What is your goal in life?
  The future is hard to predict.
  There was an accident on the road.
  He fell off his bicycle.
  The earthquake shook the building.
  The police found the missing bag.
  It is against the law.
  The doctor checked his heart.
  She is recovering from the flu.
  He takes good care of his health.
  Wash your face and brush your teeth.
  She has a lovely smile.
  This dress is too small for me.
  He changed his clothes.
  She hugged her mother.
  They shook hands.
  He is a strong young man.
  Children need a lot of sleep.
  People have different opinions.
  Every culture has its own customs.
  He works hard to earn money.
  Can I borrow some money?
  I need to cancel my appointment.
  We discussed the problem for an hour.
  The government built a new road.
  Prices are rising quickly.
  The experiment was a success.
  The machine is broken.
  Turn off the light.
  Open the window, please.
  Give me a minute.
  Leave it on the table.
  Follow me, please.
  What happened?
  Why did you say that?
  That is a strange idea.
  It doesn't matter.
  He took a photo of the sunset.
  I sent her a message.
  We stayed up late last night.
  He hid behind the tree.
  She screamed when she saw the mouse.
