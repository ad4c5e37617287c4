# What the tutor says around the LSTM's sentences. {sentence} is where one of those goes.
start: "Hello! Let's practise English. {sentence}"
answer: ["I see. {sentence}", "Thank you. {sentence}", "All right. {sentence}"]
skip: "Here is another question. {sentence}"
hint: "Here is an example. {sentence} Now you try."
end: "That is all for today. Goodbye!"
no_lesson: "We are not in a lesson. Say “start a lesson” to begin."
# The tutor opens a conversation with a question about one of these.
topics: [food, music, school, family, animal, sport, book, breakfast, weather, friend]
