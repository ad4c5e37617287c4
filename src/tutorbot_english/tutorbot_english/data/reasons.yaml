# Why each type of edit is made: in a beginner's words, and in full.
reasons:
  agreement:
    simple: The verb must match the person, like "I play" and "she plays".
    full: The verb must agree with its subject, singular or plural.
  tense:
    simple: Look at the time words. The verb must show the same time.
    full: The tense must fit the time that the rest of the sentence gives.
  article:
    simple: Take care with the little words "a", "an" and "the".
    full: 'Check the article: "a" or "an" for any one thing, "the" for a known one, and none for things in general.'
  plural_countability:
    simple: Is it one, or more than one? Some words never take "s".
    full: The noun's number must fit, and uncountable nouns have no plural.
  preposition:
    simple: These words go together in English. Learn them as a group.
    full: Each word takes its own preposition, or none, so learn the phrase as a whole.
  missing_copula:
    simple: This sentence needs a word like "am", "is" or "are".
    full: English needs a form of "be" before an adjective, a noun or an -ing verb.
  extra_copula:
    simple: This verb does not need "am", "is" or "was" before it.
    full: This verb stands by itself, with no form of "be" before it.
  verb_form:
    simple: The verb needs a different form here.
    full: The words before a verb decide its form, as in "can go", "enjoy going" and "have gone".
  question_word_order:
    simple: Look at the order of the words in the question.
    full: A direct question puts the helping verb before the subject; an indirect one does not.
  do_support:
    simple: Use "do", "does" or "did" to ask, or to say "not".
    full: Questions and negatives with an ordinary verb need "do", "does" or "did".
  comparative:
    simple: To compare, say "taller than" or "more careful than".
    full: Short adjectives take -er and -est, long ones "more" and "most", but never both.
  pronoun_case:
    simple: Take care with words like "I", "me" and "my".
    full: A pronoun has one form as subject, one as object and one as owner.
  although_but:
    simple: Use "although" or "but", not both.
    full: '"Although" already shows the contrast, so the main clause takes no "but".'
  because_so:
    simple: Use "because" or "so", not both.
    full: One linking word is enough for a reason and its result, so drop the "so".
  there_have:
    simple: Say "there is" or "there are", not "there have".
    full: To say that something exists, English uses "there" with "be", not with "have".
  very_like:
    simple: Do not put "very" before a verb. Use "really".
    full: '"Very" cannot go with a verb: use "really" before it, or "very much" after it.'
  ed_ing_adjective:
    simple: People feel "bored". Things are "boring".
    full: An -ed adjective says how someone feels, and an -ing adjective what causes the feeling.
  conditional:
    simple: Look at the verbs in a sentence with "if".
    full: 'The two halves must match: "if I go, I will", "if I went, I would", "if I had gone, I would have".'
  relative_clause:
    simple: Join the two parts with one word, like "who" or "that".
    full: A relative clause needs the right linking word, and does not repeat the thing it describes.
  word_order:
    simple: These words go in a different order.
    full: English puts these words in a different order.
  negation:
    simple: One "no" word is enough.
    full: Standard English uses only one negative in a clause.
  missing_word:
    simple: A word is missing here.
    full: The sentence needs another word here, such as a subject or an object.
  word_choice:
    simple: English uses a different word here.
    full: This word looks or sounds like the right one, but English uses another here.
  grammar:
    simple: We say it like this in English.
    full: This is the standard form of the phrase.
  spelling:
    simple: Look at the spelling.
    full: Check the spelling of this word.
  capitalisation:
    simple: Look at the big and small letters.
    full: Names, "I" and the first word of a sentence take a capital letter.
  punctuation:
    simple: Put a comma here.
    full: A comma follows a linking word or phrase at the start of a sentence.
