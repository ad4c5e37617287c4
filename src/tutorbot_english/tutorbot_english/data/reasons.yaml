# Why each type of edit is made: in a beginner's words, and in full.
reasons:
  agreement:
    simple: The verb must match the person, like "I play" and "she plays".
    full: The verb must agree with its subject, singular or plural.
  tense:
    simple: When does it happen? The verb must show that time.
    full: The tense must fit the time that you are talking about.
  article:
    simple: Take care with the little words "a", "an" and "the".
    full: 'Check the article: "a" or "an" for any one thing, "the" for a known one, and none for things in general.'
  plural_countability:
    simple: Is it one, or more than one? Some words never take "s".
    full: The noun's number must fit, and uncountable nouns have no plural.
  preposition:
    simple: These words go together in English. Learn them as a group.
    full: Each word takes its own preposition, or none, so learn the phrase as a whole.
  time_preposition:
    simple: We say "at six", "on Monday" and "in May". With "last", "next" or "every" we add nothing.
    full: Use "at" for clock times, "on" for days and "in" for longer periods, and none before "last", "next" or "every".
  place_preposition:
    simple: Take care with the little words for places, like "in", "on", "at" and "to".
    full: Check the preposition of place or direction. Words such as "home" and "there" take no "to".
  since_for:
    simple: We say "for two years", "since May" and "two days ago".
    full: '"For" gives how long, "since" when it began, "during" in which period, and "ago" how far back.'
  determiner:
    simple: The word before a noun must fit it, like "many books" and "much water".
    full: Words such as "this", "much", "few" and "another" must fit the noun that follows.
  possessive:
    simple: Use 's to show whose it is, like "Amy's bag".
    full: An apostrophe shows the owner, and is not used for a plain plural.
  passive:
    simple: Does it do the action, or is the action done to it? We say "it was made" but "it happened".
    full: The passive, "be" with a past participle, is only for an action that is done to the subject.
  word_form:
    simple: Use another word of the same family, like "happy", "happily" and "happiness".
    full: This place needs another word of the same family, such as its noun, adjective or adverb.
  extra_word:
    simple: We do not need this word here.
    full: The sentence is complete without this word.
  linking_word:
    simple: Look at the word that joins the two parts.
    full: The linking word must fit the two parts that it joins.
  run_on:
    simple: These are two sentences.
    full: Two complete sentences need a full stop or a linking word between them.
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
    simple: To ask, or to say "not", use the right helping verb, like "do", "did" or "is".
    full: Questions, negatives and short answers need the right helping verb, which for an ordinary verb is "do".
  comparative:
    simple: To compare, say "taller than" or "more careful than".
    full: Short adjectives take -er and -est, long ones "more" and "most", but never both.
  pronoun_case:
    simple: Take care with words like "I", "me" and "my".
    full: A pronoun must fit whom it stands for, and has one form as subject, one as object and one as owner.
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
    simple: Look at how we say "no" or "not" here.
    full: A clause takes one negative, in its usual form and place.
  missing_word:
    simple: A word is missing here.
    full: The sentence needs another word here, such as a subject or an object.
  word_choice:
    simple: English uses a different word here.
    full: English uses another word in this phrase.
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
    full: A comma sets off an opening phrase, or divides the parts of a sentence.
