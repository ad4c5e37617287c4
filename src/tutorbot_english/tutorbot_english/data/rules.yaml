# Errors typical of Chinese-speaking learners, by type. The notation is that of patterns.py and
# parsing.py. `find` marks what to change with < >, and numbers its parts with [ ]. `put` lists
# wordings, divided by |; {1:VBD} is a form of part 1. The judge chooses among the wordings, and
# where there is a `margin` it asks for that many nats more.
definitions:
  pronoun: i | you | he | she | it | we | they
  person: i | you | he | she | we | they
  owner: my | your | his | her | our | their
  det: the | a | an | $owner | this | that | these | those | every | some | many
  noun: (?! $aux | $pronoun | $det | very | like | XIN | XTO | XRB | XCC | XWP | XWDT | XWRB) (NN | NNS | NAME)
  thing: $det? (CD | JJ | JJS)* $noun $noun? $noun?
  phrase: $thing ('s JJ? $noun $noun?)?
  subject: $pronoun | $phrase (and (i | $phrase))?
  be: am | is | are | was | were
  do: do | does | did
  modal: can | could | will | would | should | must | may | might | shall
  aux: $be | $do | $modal | have | has | had
  adverb: always | often | usually | sometimes | never | ever | also | really | just | already | still | all | even
  wh: where | when | why | what | who | how | how (long | often | much | old | far) | (what | which) (time | colour | color | kind of $noun | XNN) | how (many | much) $noun
  opening: ^ | , | and | but | so | because | when | if | although | XSS
  end: \. | \? | ! | , | $
  day: monday | tuesday | wednesday | thursday | friday | saturday | sunday | mondays | tuesdays | wednesdays | thursdays | fridays | saturdays | sundays
  month: january | february | march | april | may | june | july | august | september | october | november | december
  period: SECOND | MINUTE | HOUR | DAY | WEEK | MONTH | YEAR
  amount: CD | many | several | a few | a | an | half an | a long | (over | about | nearly | more than) CD
  last: last (night | week | weekend | month | year | summer | winter | spring | autumn | term | christmas | time | $day)
  past: yesterday (?! 's) | $last (?! 's | of) | $amount ($period | time) ago | long ago | just now | the day before yesterday | in YEARPAST
  future: tomorrow (?! 's) | next (week | weekend | month | year | summer | winter | term | $day) (?! 's)
  present: (?! VBD | $modal | $do | $adverb | XJJ | BE) (VB | VBZ)
  simple_past: (?! VB | $modal | $aux) VBD
  plain: (?! that | which | who | what | when | how | why | where | because | if | since | than | from | about | as | and | but | so | until | XVBD | XVBN | XMD | XVBZ | XVBP | ,) _
  report: think | know | remember | hope | believe | guess | thinks | knows | remembers | say | says | hear | miss | regret | wish | suppose | understand | feel | look | looks | seem | seems | sound | sounds | need | mean | date | dates | come | comes | bet
  mass: HOMEWORK | INFORMATION | ADVICE | FURNITURE | LUGGAGE | BAGGAGE | EQUIPMENT | KNOWLEDGE | HOUSEWORK | RESEARCH | EVIDENCE | FEEDBACK | SOFTWARE | TRAFFIC | RUBBISH | GARBAGE | JEWELLERY | SCENERY | STUFF | MONEY | MUSIC | BREAD | RICE | WEATHER | PROGRESS | POLLUTION | FUN | SLANG | VOCABULARY | STATIONERY | MAIL
  masses: homeworks | informations | advices | furnitures | luggages | baggages | equipments | knowledges | houseworks | evidences | feedbacks | softwares | traffics | rubbishes | garbages | jewelleries | sceneries | stuffs | moneys | musics | rices | weathers | pollutions | funs | slangs | stationeries | sheeps | deers | peoples | childrens | mens | womens
  singular: (?! NNS | $mass | people | JJ | XRB | XIN | times | hundred | thousand | million | percent | sheep | fish | deer | o'clock | am | pm | past | left) NN
  plural: (?! NN | news | series | maths | physics | species | means) NNS
  feeling: interesting | boring | exciting | surprising | tiring | embarrassing | confusing | disappointing | frightening | worrying | relaxing | annoying | amazing | shocking | satisfying | exhausting | frustrating | scaring | pleasing | terrifying | fascinating | depressing | touching
  felt: interested | bored | excited | surprised | tired | embarrassed | confused | disappointed | frightened | relaxed | annoyed | amazed | shocked | exhausted | frustrated | terrified | fascinated | depressed
  event: film | movie | book | story | lesson | game | match | trip | show | news | job | work | subject | question | questions | journey | party | holiday | day | concert | class | course | result | results | problem | homework | speech | lecture | talk | meeting | novel | programme | program | experience | idea | map | ending | instructions | noise | music | hike | walk | ride | place | city | maths | history | science | test | exam | video | films | movies | books | lessons | games | stories
  degree: very | so | really | quite | too | a bit | a little | rather | extremely | not | always | never
  job: teacher | student | doctor | nurse | driver | cook | engineer | policeman | farmer | lawyer | singer | pilot | dentist | waiter | artist | actor | worker | boy | girl | scientist | writer | businessman | housewife | manager | firefighter | fireman | chef | accountant | architect | vet
  sport: football | basketball | tennis | badminton | volleyball | soccer | baseball | golf | chess | table tennis | rugby | hockey
  instrument: piano | violin | guitar | flute | cello | recorder | trumpet | erhu
  fond: LIKE | LOVE | ENJOY | WANT | HATE | MISS | HOPE | NEED | AGREE | ADMIRE | APPRECIATE | DISLIKE | RESPECT | RECOMMEND | THANK | SUPPORT | WISH | REGRET | UNDERSTAND | BELIEVE | CARE | WORRY
  asking: KNOW | ASK | WONDER | TELL | REMEMBER | UNDERSTAND | EXPLAIN | sure | idea | FORGET | SHOW | FIND out
  several: many | several | (?! one) CD JJ? ($plural | people) | (a lot of | lots of | some)? JJ? ($plural | people)
  listener: me | us | him | her | them | you | $phrase

# Right in Britain or in America, and so never changed.
accepted:
  - 'PLAY <$instrument | drums | saxophone | clarinet>'
  - '(the | $owner) <(team | family | class | staff | government | band | crowd | audience | committee) (are | were)>'
rules:
  although_but:
    - {find: '(^ | XSS) (although | though | even though | even if | despite | while) (?! _* (nothing | anything | all | not only) _* but) _ _ _*? <[,?] (but | yet)> ($subject | there)', put: ','}
  because_so:
    - {find: '^ (because | since | as) $subject _ _*? <,? so> ($subject | there | please | do not) (?! _* ,)', put: ',', margin: -2}
  there_have:
    - {find: '($opening | XVBP | XVBD | that | XNN | XNNS | NAME) there $adverb? <(have | has)> (?! $adverb* (been | to | got | XVBN))', put: is|are, margin: -1}
    - {find: '($opening | that | XNN | NAME | XRB) there $adverb? <had> (?! $adverb* (been | to | better | XVBN))', put: was|were, margin: -1}
    - {find: 'there ($modal not? | (is | are | was) going to | used to) <have> (?! been | to | XVBN)', put: be}
    - {find: 'there <(do | does) not have>', put: isn't|aren't}
    - {find: '(is | are | was | were) there <have>', put: ''}
    - {find: '^ <(do | does) there have>', put: is there|are there}
    - {find: '^ (in | on | at | near) $phrase ,? <(have | has)> (a | an | many | CD | some | lots)', put: there is|there are, margin: 0}
    - {find: '^ <here (have | has)> (a | an | many | CD | some | lots)', put: there is|there are}
  very_like:
    - {find: '(?! BE | LOOK | SOUND | SEEM | FEEL | the | a | XDT | XIN | XRB | XCC | XSS) _ ($adverb | $do not | $modal)? <very> (?! XJJ $noun) $fond', put: really}
    - {find: '$person <very> (?! JJ | VBN | VBG | RB) (VB | VBZ | VBD)', put: really, margin: 2}
    - {find: '$person <$be very [(like | love | enjoy | want | hate | miss | hope)]> (?! $owner (father | mother | brother | sister))', put: 'really {1}|really {1:VBZ}', margin: 3}
    - {find: '$person <very (not | do not | does not) [$fond]>', put: 'really don''t {1:VB}|really doesn''t {1:VB}'}
    - {find: '(LIKE | LOVE | ENJOY) <very much [(?! to | when | that) ($phrase | it | VBG)]> (\. | !)', put: '{1} very much', margin: 1}
  ed_ing_adjective:
    - {find: '(FEEL | GET | BECOME) $degree* <[$feeling]> (?! $noun)', put: '{1:VBN}', margin: 2}
    - {find: '$person $adverb? FEEL $degree* <[$feeling]> (?! $noun)', put: '{1:VBN}', margin: -2}
    - {find: '(?! it | this | that | what | which) _ BE $degree* <[$feeling]> (in | about | with | at | by | of)', put: '{1:VBN}', margin: 1.5}
    - {find: '(i | we) BE $degree* <[(?! relaxing | worrying | touching) $feeling]> (?! $noun | $det | you | him | her | them | it)', put: '{1:VBN}', margin: 0}
    - {find: '(?! it | this | that | what | which | $event) _ BE $degree* <[$feeling]> (to | because | when | that | after)', put: '{1:VBN}', margin: 2}
    - {find: 'MAKE (me | us | him | her | them | you) FEEL? $degree* <[$feeling]> (?! $noun)', put: '{1:VBN}', margin: 1}
    - {find: '$event (is | are | was | were) $degree* <[$felt]> (?! in | by | of | with | about)', put: '{1:VBG}', margin: 0}
    - {find: '(it | this | that | VBG) (is | was | ''s) $degree* <[$felt]> (to | $end)', put: '{1:VBG}', margin: 2}
    - {find: '<[$felt]> $event', put: '{1:VBG}', margin: 2}
  conditional:
    - {find: '^ unless $subject <(do | does) not [VB]>', put: '{1}|{1:VBZ}', margin: -3}
    - {find: 'if i <am> you', put: were}
    - {find: '(^ | , | (?! $asking | SEE | CHECK | DOUBT | me | us | him | her | them) _) (if | unless | as soon as) (?! you will) (?= $subject will) $subject <will [VB]> (?! _* (please | \?))', put: '{1}|{1:VBZ}|is|are', margin: -1}
    - {find: '^ (if | unless | when | after | before) $subject <will [VB]> (?= _* , _* (will | can))', put: '{1}|{1:VBZ}|is|are', margin: -1}
    - {find: '^ (if | unless) $subject <will not [VB]> (?= _* will)', put: 'don''t {1}|doesn''t {1}', margin: 0}
    - {find: 'will _* (when | until | before | after) $pronoun <will [VB]>', put: '{1}|{1:VBZ}', margin: 1}
    - {find: '^ if $subject had not? $adverb? (?! $det) VBN (?! _* (now | today | still)) _* $subject (would | could | might) not? <[(?! have | be) VB]>', put: 'have {1:VBN}', margin: -3}
    - {find: '^ if $subject <[(?! $aux) VBD]> _* , $subject (would | could | might) not? have VBN', put: 'had {1:VBN}', margin: -3}
    - {find: '^ if $subject had not? VBN _* $subject <will> not? have VBN', put: would}
    - {find: '^ if $subject (had (?! VBN) | were | won | knew | could) (?! _* ($past | before)) _* , $subject <will>', put: would, margin: -1}
    - {find: '^ if $subject <would have [VBN]> (?= _* would)', put: 'had {1}'}
    - {find: '^ if $subject <would [(?! like | have VBN | mind | prefer | care) VB]> (?= _* would)', put: '{1:VBD}', margin: 0}
    - {find: '^ if $pronoun <[(have | has | win | know | am | is | are)]> (?! VBN | VBG) (?= _* , $pronoun would (?! like | love | recommend | suggest | say | be (happy | glad | grateful) | appreciate | prefer | rather))', put: '{1:VBD}|were', margin: 0}
    - {find: 'WISH $pronoun <can>', put: could}
    - {find: 'WISH $pronoun <will>', put: would}
    - {find: '$pronoun WISH (i | he | she | we | they | it) <[$present | am | is | are]>', put: '{1:VBD}|were', margin: 0}
  tense:
    - {find: '^ $subject (was | were) VBG $plain* when $subject <[$present]>', put: '{1:VBD}', margin: 0}
    - {find: '^ $subject <(am | is | are) [(?! $felt | going | getting | trying) VBG]> $plain* every ($day | morning | weekend | summer)', put: '{1:VB}|{1:VBZ}', margin: 0}
    - {find: '^ <did> $person ever (been | (?! VB | VBD) VBN)', put: have|has}
    - {find: '^ $past ,? ((morning | afternoon | evening | night) ,?)? $subject $adverb? <[$present]>', put: '{1:VBD}', margin: -3}
    - {find: '^ $subject $adverb? <[(?! $report) $present]> (?! $adverb* VBN | to) (that $noun)? $plain* $past $plain* (\. | ! | $ | because | , | and | but)', put: '{1:VBD}', margin: -3}
    - {find: '^ $subject $adverb? <[(?! $report) $present]> to (?! VB) $plain* $past $plain* (\. | ! | $ | because | , | and | but)', put: '{1:VBD}', margin: -3}
    - {find: '^ $subject $adverb? <[go | goes]> to $plain* $past $plain* (\. | ! | $)', put: '{1:VBD}', margin: -3}
    - {find: '^ $past ,? ($subject | there) <(am | is | ''s)>', put: was}
    - {find: '^ $past ,? ($subject | there) <are>', put: were}
    - {find: '^ ($subject | there) <(am | is)> (?! sorry | sure | glad | $det) $plain* $past (\. | ! | $)', put: was, margin: -1}
    - {find: '^ ($subject | there) <are> (?! sorry | sure | glad | $det) $plain* $past (\. | ! | $)', put: were, margin: -1}
    - {find: '^ ($past ,?) $subject <(do | does)> not', put: did}
    - {find: '^ $subject <(do | does)> not (?! $report) VB $plain* $past (\. | ! | $)', put: did, margin: -2}
    - {find: '^ $wh? <(do | does)> $subject (?! $report) VB $plain* $past \?', put: did, margin: -2}
    - {find: '^ $subject <(have | has) [(?! been) VBN]> (?! _* (since | for | from | than)) (that $noun)? $plain* $past (\. | ! | $)', put: '{1:VBD}', margin: -3}
    - {find: '^ $past ,? $subject <(have | has) [(?! been) VBN]>', put: '{1:VBD}', margin: -3}
    - {find: '^ $subject <(have | has) been> to (?! _* (since | from | than)) $plain* $past (\. | ! | $)', put: went}
    - {find: '^ $subject <[(?! $report | HAVE | LIKE | LOVE) $present | know | knows]> $plain* since (CD | $last | $month | $day | $pronoun (was | were) | childhood)', put: 'have {1:VBN}|has {1:VBN}', margin: -3}
    - {find: '^ $subject <(am | is | are) [(?! $felt) VBG]> $plain* (since (CD | $last | $month | $day | this | $pronoun (was | were)))', put: 'have been {1}|has been {1}'}
    - {find: '^ (?! it) $subject <(am | is | are)> (?! VBG) $plain* since (CD | $last | $month | $day)', put: have been|has been}
    - {find: '^ $subject <(am | is | are) [(?! staying | going | leaving) VBG]> $plain* for $amount years', put: 'have been {1}|has been {1}', margin: 0}
    - {find: '^ $subject <(know | knows)> $plain* for $amount $period', put: have known|has known}
    - {find: '^ when $subject (was | were | $simple_past) _*? , $subject $adverb? <[(?! $report) $present]> (?! VBN)', put: '{1:VBD}', margin: -1}
    - {find: '^ when $subject (was | were | $simple_past) _*? , $subject <(am | is | are)>', put: was|were, margin: -1}
    - {find: '^ $subject $adverb? <[(?! $report) $present]> (?! VBN) $plain* when $pronoun (was | were)', put: '{1:VBD}', margin: 0}
    - {find: '^ $subject <(am | is | are)> $plain* when $subject (was | were | $simple_past)', put: was|were, margin: 1}
    - {find: '^ while $subject (was | were) _*? , $subject <[$present]>', put: '{1:VBD}', margin: 0}
    - {find: '^ (by the time | when | before) $subject $simple_past _*? $subject <(have | has)> $adverb* VBN', put: had, margin: -1}
    - {find: '^ ($past ,?)? $subject (?! VBN VBD) $simple_past (?! _* (to VB | now | still)) $plain* (and | and then) $pronoun? <[$present]> ($det | XIN | XTO | XRB | XPRP)', put: '{1:VBD}', margin: 1.5}
    - {find: '^ ($past ,?) $subject $simple_past _* and then? $pronoun? <[$present]>', put: '{1:VBD}', margin: 1.5}
    - {find: '^ $future ,? $subject <[$simple_past]>', put: 'will {1:VB}', margin: 0}
    - {find: '^ $subject <[(?! planned | booked | wanted | decided | promised | hoped | said | thought | agreed | asked | told | invited | arranged) $simple_past]> (?! _* (for | to VB | until)) $plain* $future (\. | ! | $)', put: 'will {1:VB}', margin: 2}
    - {find: '^ $subject <will [VB]> $plain* (yesterday | $amount $period ago) (\. | ! | $)', put: '{1:VBD}', margin: 0}
    - {find: '$person <(am | is | are) [knowing | believing | owning | belonging | understanding | wanting | needing]>', put: '{1:VB}|{1:VBZ}', margin: 2}
    - {find: '^ (look | listen) (! | ,) $subject <[(?! HAVE | $report | LIKE | WANT) $present]>', put: 'is {1:VBG}|are {1:VBG}', margin: 0}
    - {find: '^ $subject <[(?! HAVE | $report | $fond | LIVE | WORK | OWN | SEE | PREFER) $present]> $plain* (right now | at the moment)', put: 'is {1:VBG}|are {1:VBG}|am {1:VBG}', margin: 0}
  do_support:
    - {find: '^ what <means [(this | that | the) $noun? | it]> \?', put: 'does {1} mean'}
    - {find: '^ (?! who | what a) $wh <[$pronoun | $owner $noun | NAME NAME?] [$adverb?] [(?! $aux | XVBG | XVBN) $present]> (?! _* (is | was | ,)) _* \?', put: 'do {1} {2} {3:VB}|does {1} {2} {3:VB}|did {1} {2} {3:VB}', margin: -3}
    - {find: '^ (?! who) $wh <[$pronoun | $owner $noun] [$simple_past]> (?! _* (is | was | ,)) _* \?', put: 'did {1} {2:VB}', margin: -3}
    - {find: '^ (?! who) $wh <[$person] [HAVE | DO]> (?! not | VBN) _* \?', put: 'do {1} {2:VB}|does {1} {2:VB}|did {1} {2:VB}', margin: 0}
    - {find: '^ (where | why | what | how) <[$person] [(?! $aux) $present]> $plain? $plain? $plain? $', put: 'do {1} {2:VB}|does {1} {2:VB}', margin: 0}
    - {find: '^ (what | how) <[this | that | the] [$noun?] means> \?', put: 'does {1} {2} mean'}
    - {find: '^ (how | where) <to> VB _* \?', put: do you|do I|can I}
    - {find: '^ $wh? <(are | is | am)> ($person | $owner $noun) (?! VBG | VBN | JJ | XRB | XIN | XDT | NAME | home | back | kind) VB', put: do|does, margin: 1}
    - {find: '^ <(are | is)> ($person | $owner $noun) like (?! $owner | me | him | her | them | us | this | that)', put: do|does, margin: -1}
    - {find: '^ $wh? <(do | does)> $person $degree? (?! VB | XRB) (JJ | a | an | VBG)', put: are|is, margin: 2}
    - {find: '($opening) ($person | $owner $noun) <(not | no)> (?! only | longer | JJ | VBG | VBN | XDT | XIN) VB', put: don't|doesn't|didn't}
    - {find: '($opening) ($person | $owner $noun) <(not | no) [(?! NNS) VBZ | like | likes | have | has | want | wants]>', put: 'don''t {1:VB}|doesn''t {1:VB}'}
    - {find: '($opening) ($person | $owner $noun) <not [$simple_past]>', put: 'didn''t {1:VB}', margin: 0}
    - {find: '($person | $owner $noun) <(am | is | are) not> (?! JJ | VBG | VBN | XRB | like (that | this | me | you | him | her | them | us | $owner | the | a | other | most) | home | back) (like | want | know | have | understand | agree | need | eat | go | think | live | play)', put: don't|doesn't, margin: 0}
    - {find: '^ $wh? <$do [$subject] [$modal]> VB', put: '{2} {1}'}
    - {find: '^ why <[$person] not> (?! JJ | VBG) VB', put: 'don''t {1}|doesn''t {1}|didn''t {1}'}
  question_word_order:
    - {find: '^ (?! who) $wh <[$subject] [$aux]> (?! not) (?! _* (, | is | was)) _* \?', put: '{2} {1}', margin: 0}
    - {find: '^ (?! who) $wh <[$pronoun] [$be | $modal]> (?! not) (?! _* (, | is | was)) _* \?', put: '{2} {1}'}
    - {find: '^ (?! who) $wh <[$subject] [$aux not]> (?! _* (, | is | was)) _* \?', put: '{2} {1}', margin: -3}
    - {find: '$asking $listener? ($wh | if | whether) <(does) [$subject] [VB]>', put: '{1} {2:VBZ}', margin: -3}
    - {find: '$asking $listener? ($wh | if | whether) <(do) [$subject] [VB]>', put: '{1} {2}|{1} {2:VBD}', margin: -3}
    - {find: '$asking $listener? ($wh | if | whether) <(did) [$subject] [VB]>', put: '{1} {2:VBD}', margin: -3}
    - {find: '$asking $listener? (?! who) $wh <[$be | $modal | have | has] [$pronoun]>', put: '{2} {1}', margin: -3}
    - {find: '$asking $listener? (?! who | what) $wh <[$modal] [$phrase]> VB', put: '{2} {1}', margin: 0}
    - {find: '$asking $listener? $wh <[$be] [(the | $owner | this | that) (JJ | JJS)? (?! matter | problem | best | difference | wrong | time) $noun $noun? $noun?]> (\. | \? | $)', put: '{2} {1}', margin: -1}
  word_order:
    - {find: '$person <[$present | $simple_past] [always | often | usually | never]> (?! $end | XIN | XRB)', put: '{2} {1}', margin: 3}
    - {find: '$person <[every (day | morning | week | night)] [(VB | VBZ) _*?]> (\. | $)', put: '{2} {1}', margin: 0}
    - {find: 'BE not? <enough [JJ]> (to | for | $end)', put: '{1} enough', margin: 0}
    - {find: '^ <i and [$phrase]> (VB | VBD | are)', put: '{1} and I', margin: 0}
  negation:
    - {find: '($do | $modal | have | has) not (?! do nothing | say | take) _ _? <nothing>', put: anything, margin: 0}
    - {find: '($do | $modal | have | has) not _ _? <(nobody | no one)>', put: anybody, margin: 0}
    - {find: '$do not (have | want | need) <no> $noun', put: any, margin: 0}
  comparative:
    - {find: '(?! no | any | the | much | some | CD | many | few | XVB | XVBP | XVBZ (?! _* than)) _ <more [(?! more | less | NN | NNS) JJR | RBR]> (?! $noun)', put: '{1}', margin: 0}
    - {find: '(BE | much | even | FEEL | GET) <more [(?! more | less) (JJR | better | worse)]> (?! NNS)', put: '{1}|much {1}', margin: -2}
    - {find: '<most [(?! most | least) (JJS | best | worst)]>', put: '{1}', margin: -2}
    - {find: '(?! more | less | rather | no | as) _ <[(?! JJR | RBR | other | different | more | less | rather) (XJJ | XRB)]> than', put: '{1:JJR}|more {1}', margin: 0}
    - {find: 'BE (much | a (bit | little) | even | not)? <[(?! JJR | other | different | more | less | rather) JJ]> than', put: '{1:JJR}|more {1}', margin: -2}
    - {find: '(BE | much | RUN | WALK | SWIM | DRIVE | WORK | STUDY | GET | FEEL | LOOK) <more [good | bad | big | small | tall | short | old | young | fast | cheap | hot | cold | easy | happy | long | high | large | strong | nice | heavy | busy | slow | rich | warm | hard | early]> (than | $end)', put: '{1:JJR}', margin: -1}
    - {find: 'the <most [good | bad | big | small | tall | short | old | young | fast | cheap | hot | cold | easy | happy | long | high | large | strong | nice | heavy | busy | slow | rich]>', put: '{1:JJS}', margin: 0}
    - {find: '<very> (?! NN | NNS | VB) JJR than', put: much}
    - {find: 'as <[(?! more | less) JJR]> as', put: '{1:JJ}|good', margin: 0}
    - {find: 'as (JJ | RB) <than>', put: as}
    - {find: 'the same $noun? <(with | than | like)> ($det | me | mine | yours | you | his | hers | ours)', put: as, margin: 2}
    - {find: '(?! NN | VB) JJR <(then | that | as | from | to)> (me | him | her | us | them | mine | yours | $owner)', put: than, margin: 3}
    - {find: 'BE the <[(?! NN) JJR]> $noun? (in | of all)', put: '{1:JJS}', margin: 2}
  extra_copula:
    - {find: '($person | $owner $noun) <(am | is | are)> (can | must | should | will (?! power)) not? VB', put: '', margin: 0}
    - {find: '(i | you | we | they) <(am | are)> $adverb? (agree | disagree | want | know | think | have | live | need | go | come | enjoy | believe | hope | understand | belong | feel | study | play | eat | prefer | hate)', put: '', margin: -2}
    - {find: '(?! what | that | all | do | did | does) _ <is [agree | disagree | want | know | have | come | enjoy | believe | belong | depend | go | live]> (?! $end | XNN)', put: '{1:VBZ}', margin: 2}
    - {find: '($subject) <(is | are | am)> (?! NNS | is | has been) (likes | loves | has | wants | lives | goes | comes | knows | works | plays | belongs | depends | needs | looks | agrees)', put: '', margin: 2}
    - {find: '(i | we | they) <(am | are)> $adverb? (like | love) (?! $owner | a | an | that | this | the | you | him | her | them | us | ,)', put: '', margin: 2}
    - {find: '<(was | were | is | are) [happened | occurred | died | arrived | appeared | disappeared | belonged | existed | became | came | went | fell | rose | consisted | remained]>', put: '{1}', margin: 1}
    - {find: '(have | has | had) <been [happened | occurred | died | arrived | appeared | disappeared | existed]>', put: '{1}', margin: 0}
    - {find: '$modal <be [(?! VBN | JJ | NN | RB | like) VB | go | come | help | play | visit]>', put: '{1}', margin: 3}
    - {find: '$person <(was | were) [(?! VBN | JJ | NN | RB | like) VB | go | play | watch | visit]>', put: '{1:VBD}|was {1:VBG}|were {1:VBG}', margin: 3}
  missing_copula:
    - {find: '^ (?! _* ($aux | ''s)) $subject <> ($degree+ (?! $fond) JJ | CD years old | (?! VB | VBD | NN) JJ) (?! $noun)', put: is|are|am|was|were, margin: 1}
    - {find: '^ (?! _* ($aux | ''s)) ($pronoun | $owner $noun) <> $degree* (JJ | a | an | from | in | at | not (a | an | JJ)) (?! _* (XVBZ | XVBD | XVBP))', put: is|are|am|was|were, margin: 3}
    - {find: '(^ | , | because | when | but | and | think) (i | he | she | we | they) <> (not | $adverb)? (?! NN VB) VBG', put: is|are|am|was|were, margin: 0}
    - {find: '^ (?! _* ($aux | ''s | XVBZ | XVBD | XVBP)) ($owner | the) $noun <> VBG', put: is|are|was|were, margin: 1.5}
    - {find: '(because | when | if | but | think | so) $pronoun <> $degree+ (?! VB | VBD | $fond) JJ', put: is|are|am|was|were, margin: 1}
    - {find: '$modal not? <> $degree* (?! VB | RB | XRB) (JJ | late)', put: be, margin: 2}
    - {find: '$person <> born', put: was|were}
    - {find: '^ $wh <> $person VBG', put: are|is, margin: 0}
    - {find: '$person <(have | has)> CD years old', put: am|is|are}
  verb_form:
    - {find: '$person (have | has) not? <[(?! VBN) VB]> ($owner | the)', put: '{1:VBN}|to {1}', margin: 1}
    - {find: '(?! $det | XIN | XJJ) _ $modal not? $adverb? <[(?! VB | $modal | NAME) (VBZ | VBD | VBG)]>', put: '{1:VB}|be {1}', margin: 1}
    - {find: '(?! $det | XIN | XJJ) _ $modal not? <to> VB', put: '', margin: 0}
    - {find: '(?! $det | XIN | XJJ) _ <(will | must) can>', put: will be able to|can, margin: 0}
    - {find: '$do not $adverb? <[(?! VB) (VBZ | VBD | VBN)]>', put: '{1:VB}', margin: -1}
    - {find: '^ $wh? ($do | $modal) not? $subject $adverb? <[(?! VB) (VBZ | VBD)]>', put: '{1:VB}', margin: 1}
    - {find: '(have | has | had) not? ($pronoun)? $adverb* <[(?! VBN | learnt | burnt | dreamt | spelt | smelt | spoilt | spilt | leant | leapt | got) VBD]>', put: '{1:VBN}', margin: 0}
    - {find: '(have | has) not? ($pronoun)? (ever | never | already | just) <[(?! VBN) VB]>', put: '{1:VBN}', margin: 0}
    - {find: '(have | has) not? <[(?! VBN | NN | JJ) VB]>', put: '{1:VBN}|to {1}', margin: 2}
    - {find: '(ENJOY | FINISH | AVOID | MIND | PRACTISE | PRACTICE | SUGGEST | KEEP | CONSIDER | MISS | IMAGINE | DISLIKE | GIVE up | RECOMMEND) <to [VB]>', put: '{1:VBG}', margin: 1.5}
    - {find: '$subject $adverb? (ENJOY | FINISH | AVOID | like | likes | love | loves | hate | hates) <[(?! VBN | JJ | NN) VB | play | swim | watch | read | go | cook | draw | dance | sing | run | listen | eat]>', put: '{1:VBG}|to {1}', margin: 2}
    - {find: '(WANT | DECIDE | HOPE | PLAN | NEED | AGREE | PROMISE | would like | LEARN | TRY | FORGET | REFUSE) <> (?! VBN | JJ | help) VB', put: to, margin: 3}
    - {find: '(WANT | DECIDE | HOPE | AGREE | PROMISE | would like | REFUSE | AFFORD) <[VBG]>', put: 'to {1:VB}', margin: 3}
    - {find: 'SUGGEST <[me | him | her | us | them] to> VB', put: 'that {1:subject}'}
    - {find: '(WANT | ASK | TELL | ALLOW | ADVISE | TEACH | INVITE) (me | him | her | us | them | you) <> (?! VBN | JJ) VB', put: to, margin: 2.5}
    - {find: '(LET | MAKE) (me | him | her | us | them | you | $owner $noun) <to> VB', put: '', margin: 1}
    - {find: '(LET | MAKE) (me | him | us | them | you) <[(?! VB | VBN | NNS) (VBZ | VBD | VBG)]>', put: '{1:VB}', margin: 2}
    - {find: 'LOOK forward to <[VB]>', put: '{1:VBG}', margin: 0}
    - {find: 'BE used to <[VB]>', put: '{1:VBG}', margin: 2}
    - {find: '(good at | interested in | without | before | after | instead of | about | afraid of | by | for) <to? [(?! VBG | VBN | JJ) VB]>', put: '{1:VBG}', margin: 3.5}
    - {find: 'SPEND _ _? _? <to [VB]>', put: '{1:VBG}', margin: 3}
    - {find: '(had better | would rather) <to> VB', put: ''}
    - {find: '(WANT | going | HAVE | NEED | LIKE | DECIDE | used | able | HOPE) to <[(?! VB | NNS | JJ) (VBZ | VBD)]>', put: '{1:VB}', margin: 2}
    - {find: '(WANT | NEED | DECIDE | able | HOPE | LIKE) to <[VBG]>', put: '{1:VB}', margin: 2}
    - {find: 'GO <to [swim | shop | fish | hike | camp | ski | jog]> (?! $det)', put: '{1:VBG}', margin: 3}
    - {find: 'GO <to> (swimming | shopping | fishing | hiking | camping | skiing | jogging) (?! $noun)', put: '', margin: 0}
    - {find: '(?! what | that | all | do | does | did) _ (am | is | are | was | were) $adverb? <[(?! VBN | JJ | RB | like) VB]> ($det | XIN | XTO | NAME | now | XNN)', put: '{1:VBG}|{1:VBN}', margin: 4}
    - {find: '(is | are | was | were | be | been) <[(?! VBN) (VB | VBD)]> by', put: '{1:VBN}', margin: 1}
    - {find: '^ <[(?! VBG | VBN | $aux | please | let | JJ) VB]> (?! $pronoun | me | us | what | that | who | how | XIN XDT) _? _? _? is (good | fun | bad | my | very | important | difficult | easy | a)', put: '{1:VBG}', margin: 2}
  plural_countability:
    - {find: '(^ | XIN | XVB | XVBP | XVBD) <this> JJ? (?! XVBZ) $plural (are | were | $end)', put: these, margin: 0}
    - {find: '^ <that> JJ? (?! XVBZ) $plural (are | were)', put: those, margin: 0}
    - {find: '(CD | many | some | the | $owner) <(mans | foots | womans | mouses | childs | tooths)> (?! the | a)', put: men|feet|women|mice|children|teeth, margin: 1}
    - {find: '(?! $pronoun | NAME | who | that | which) _ <[$masses]> (?! of)', put: '{1:NN}', margin: -1}
    - {find: '<many [JJ?] [$masses | $mass]> (?! $noun)', put: 'much {1} {2:NN}|a lot of {1} {2:NN}', margin: 0}
    - {find: '<(a | an) [JJ?] [advice | information | homework | furniture | luggage | equipment | news | evidence | feedback | bread | weather | progress | research | housework]> (?! $noun)', put: 'some {1} {2}|{1} {2}', margin: 0}
    - {find: '<much> JJ? ($plural | people | children)', put: many, margin: 1.5}
    - {find: '(?! NAME | number | page | primary | form | grade | room | level | at | chapter | lesson | class | bus) _ (?! one | YEARPAST) (CD | many | several | these | those | both | a few) JJ* <[$singular]> (?! XNN | XNNS | old | XHYPH | and XNN)', put: '{1:NNS}', margin: 1.5}
    - {find: '(one | some | many | all | most | each | none | both | two) of (the | $owner | these | those) (most? (JJ | JJS))* <[(?! family | class | team | time | day | world | group | staff) $singular]> (?! XNN | XNNS)', put: '{1:NNS}', margin: 2}
    - {find: 'one of (the | $owner | these | those) (most? (JJ | JJS))* <[(?! family | class | team | group | staff | crew) $singular]> (?! NNS)', put: '{1:NNS}', margin: -1}
    - {find: '(every | each | another | a | an) (?! few | lot | couple | dozen | hundred | good many | CD) JJ? <[$plural]> (?! XNN | XNNS | ''s | '')', put: '{1:NN}', margin: 1}
    - {find: '(a lot of | lots of | a number of | all kinds of | some | different) JJ? <[$singular]> (?! XNN | XNNS)', put: '{1:NNS}', margin: 3.5}
    - {find: 'CD <[hundreds | thousands | millions]>', put: '{1:NN}', margin: 0}
    - {find: '(LIKE | LOVE | HATE | afraid of) <[dog | cat | apple | banana | animal | book | movie | film | orange | flower | bird | rabbit | snake | spider | car | panda | grape | egg | vegetable | noodle | toy | game]> (\. | ! | , | and | because | very | $)', put: '{1:NNS}', margin: -1}
  article:
    - {find: '(?! XNN | NAME | the) _ <a> (?! and | or | is | $end) VOWEL', put: an, margin: -2}
    - {find: '^ <a> (?! and | or | is | $end) VOWEL', put: an, margin: 0}
    - {find: '<an> (?! VOWEL) (NN | JJ | RB)', put: a, margin: -1}
    - {find: '(BE | BECOME) not? <> (very? JJ)? $job (?! $noun | of | ''s)', put: a|an, margin: 0}
    - {find: '(BE | HAVE | WANT | BUY | NEED | SEE | GET | EAT) <> (very? JJ)? $singular (?! XNN | XNNS)', put: a|an|the, margin: 3.5}
    - {find: '(BE | of) <> ((?! most | least | best (to | if | when | for | known | in | $end)) JJS | most JJ) $noun', put: the, margin: 0}
    - {find: 'PLAY <(the | a)> $sport (?! $noun)', put: '', margin: -1}
    - {find: '(SPEAK | LEARN | STUDY) <the> (english | chinese | cantonese | mandarin | japanese | french | maths | math) (?! $noun | of | that | XPRP)', put: '', margin: 0}
    - {find: '(HAVE | EAT) <(the | a)> (breakfast | lunch | dinner) (at | $end | every | with)', put: '', margin: 2.5}
    - {find: 'by <(the | a)> (bus | car | train | taxi | plane | bike | mtr | ferry | boat) (?! $noun)', put: '', margin: 2}
    - {find: '(GO to | WALK to | at | in) <> (park | beach | zoo | library | cinema | supermarket | airport | museum | playground | kitchen | classroom | garden | toilet | bank | station) (?! $noun)', put: the, margin: -1}
    - {find: 'GO to <the> bed', put: '', margin: 2}
    - {find: '(XIN | XTO | VISIT) <> (united (states | kingdom) | usa | uk | us (?= $end) NAME | philippines | netherlands | great wall) (?! $noun)', put: the, margin: 0}
    - {find: '(XIN | XTO | VISIT) <the> (china | japan | england | france | canada | australia | taiwan | hong kong | beijing | london | america | singapore | korea | shanghai) (?! $noun | of | ''s)', put: '', margin: 0}
    - {find: 'in <> (morning | afternoon | evening | world | future (?= \?) | sky | past | end) (?! $noun)', put: the, margin: 1}
    - {find: '(on | use | USE) <> internet (?! $noun)', put: the, margin: 0}
    - {find: '(^ | XIN | XCC) <[sun | moon | weather]> (is | was | rises | shines)', put: 'the {1:NN}', margin: 1}
    - {find: '(BE | XIN | HAVE) <> same', put: the, margin: 1}
    - {find: '(what | such) <> JJ $singular (! | \. | $)', put: a|an, margin: 2}
    - {find: '(?! $det) _ <(the | a | an)> $owner $noun', put: '', margin: 2}
  preposition:
    - {find: '(GO | COME | TRAVEL) $plain* <(with | on | in)> (bus | car | train | taxi | plane | bike | mtr | ferry) (?! $noun | CD)', put: by, margin: 0}
    - {find: 'EXPLAIN <[me | him | us | them] [$det JJ? $noun]>', put: '{2} to {1}'}
    - {find: 'LISTEN <> (music | $det | me | him | her | them | us | songs | it | radio)', put: to, margin: -1}
    - {find: 'WAIT <> ($owner | me | him | you | them | us | the (?! whole) | NAME) (?! turn)', put: for, margin: 0}
    - {find: 'LOOK <> (the | this | that | me | him | them | $owner) (?! same | part | other | way | best | age | up)', put: at|for, margin: 2}
    - {find: '(DISCUSS | MENTION | EMPHASIZE | EMPHASISE | DESCRIBE | CONSIDER | STRESS) <(about | on)>', put: '', margin: 2}
    - {find: '(?! BE | GET) _ (marry | marries | married | CONTACT | ANSWER | ENTER | REACH | PHONE | ATTEND | LACK) <(with | to | into | of)> (?! VB)', put: '', margin: 3}
    - {find: '(BE | GET) married <with> (?! CD | children | kids)', put: to, margin: 0}
    - {find: '(good | bad) <in> (english | maths | math | VBG | $sport | sports | science | music)', put: at, margin: 1}
    - {find: 'interested <(on | at | about | for | with | of)>', put: in, margin: 0}
    - {find: '(afraid | proud | scared | full | fond | jealous) <(from | to | with | about)> (?! VB)', put: of, margin: 2.5}
    - {find: 'DEPEND <(of | in | from | to | at)?> ($det | you | what | how)', put: 'on', margin: 2}
    - {find: '<by> foot', put: 'on', margin: 0}
    - {find: '(EXPLAIN | SAY | REPLY | APOLOGISE | APOLOGIZE | TALK | SPEAK) <> (me | him | us | them)', put: to, margin: 1.5}
    - {find: '(TELL | ASK | CALL | VISIT | HELP | THANK) <to> (me | him | her | us | them | $owner)', put: '', margin: 3}
    - {find: 'despite <of>', put: ''}
    - {find: 'AGREE <(to)?> (you | me | him | them) $end', put: with, margin: 0}
    - {find: '(angry | different | similar | famous | responsible | kind | worried) <(to | of | with | for | at | in | on | from)> (?! VB)', put: with|from|to|for|about, margin: 4.5}
  place_preposition:
    - {find: '<in> the (bus stop | door | traffic lights | weekend) (?! $noun)', put: at, margin: 2}
    - {find: 'ARRIVE <to> (?! VB)', put: at|in, margin: -1}
    - {find: 'ARRIVE <to?> (school | the (?! next | day | following | same) | work | hong kong | NAME)', put: at|in, margin: 1.5}
    - {find: '(GO | COME | GET | ARRIVE | RETURN | WALK | back) <(to | at)> (home | there | here | abroad | upstairs | downstairs | outside) (?! $noun)', put: '', margin: 0}
    - {find: '(GO | COME) <> (school | bed | work | church | the (?! whole | other | wrong | long | same | extra | next) | NAME)', put: to, margin: 2}
    - {find: 'LIVE <(at | on)?> (hong kong | china | beijing | london | shanghai | japan | england | kowloon | a (city | flat | village))', put: in, margin: 2}
  since_for:
    - {find: '<since> $amount ($period | time) (?! ago | after | before | old)', put: for, margin: -2}
    - {find: '(have | has) _* <(for | from)> (YEARPAST | $last) (?! to | until)', put: since, margin: 0}
  time_preposition:
    - {find: '<(in | at)> ($day) (?! ''s)', put: 'on', margin: 0}
    - {find: '<(in | at)> ($month CD (?! YEARPAST) | CD $month | $owner birthday (?! party) | christmas day | new year ''s day)', put: 'on', margin: 0}
    - {find: '<(on | at)> ($month (?! CD | the | XJJ) | YEARPAST | summer | winter | the (morning | afternoon | evening) (?! of)) (?! $noun)', put: in, margin: 1}
    - {find: '<(in | on)> (CD (o''clock | am | pm | a.m. | p.m.) | night | noon | midnight) (?! $noun)', put: at, margin: 1}
    - {find: '<(in | on | at)> (yesterday | tomorrow | today | next $period | $last | every (day | morning)) (?! ''s)', put: '', margin: 2.5}
  pronoun_case:
    - {find: '(to | for | with | at | from | about | of | between _ and | near | behind) <[i | he | she | we | they]> (?! VB | VBD | VBZ | $aux | who | ''s | ''d | $adverb)', put: '{1:object}|{1:owner}', margin: -1}
    - {find: '(?! $asking | THINK | SAY | HOPE | BELIEVE | GUESS | WISH | $aux) (VB | VBZ | VBD) <[i | he | she | we | they]> (?! $aux | ''s | ''d | XVBD | XVBZ | XVBP | $adverb)', put: '{1:object}|{1:owner}', margin: 2}
    - {find: '(TELL | ASK | SHOW) <[i | he | she | we | they]>', put: '{1:object}', margin: 2}
    - {find: '^ <[me | him | her | us | them]> (?! too | neither | and) ($aux | $adverb? (?! NN | NNS) (VB | VBZ | VBD) | like | likes)', put: '{1:subject}', margin: 1}
    - {find: '^ <(me and) [$phrase]> ($aux | VB | VBD)', put: '{1} and I', margin: -1}
    - {find: '^ $phrase and <[me | him | her | them]> ($aux | VB | VBD)', put: '{1:subject}', margin: -1}
    - {find: '^ <[him | her]> and ($phrase | i) ($aux | VB | VBD)', put: '{1:subject}', margin: 0}
    - {find: '<[i | he | she | we | they | me | him | them | us | you]> JJ? (?! VBG | $aux | all | both | guys | two) (XNN | XNNS)', put: '{1:owner}', margin: 4.5}
    - {find: '^ <[i | he | she | we | they | me | him | you]> $noun (is | are | was)', put: '{1:owner}', margin: 3}
    - {find: '(is | are | of) <(my | your | our | their)> (\. | \? | !)', put: mine|yours|ours|theirs, margin: 2}
    - {find: '^ $owner $noun <(he | she | they | it)> ($aux | VBZ | VBD) (?! _* ($aux | XVBZ | XVBD))', put: '', margin: 2}
  relative_clause:
    - {find: '^ (this | that | he | she) is the JJ? $noun <> (?! XNNS) VBZ ($det | XPRP | XIN | NAME)', put: who|that, margin: 2}
    - {find: '^ $person (VBD | VB | VBZ) (a | an) JJ? (girl | boy | man | woman | friend | student | classmate) <(his | her)> $noun (is | was | are | were | VBZ)', put: whose, margin: 0}
    - {find: '$noun where $subject (live | lives | lived | work | works | worked | stayed | study | was born | grew up) <(in | at)> (is | was | \.)', put: '', margin: -1}
    - {find: '(everything | something | anything | nothing | all | the JJ? (?! question | idea | reason) $noun) <what> $pronoun', put: that, margin: 0}
    - {find: '(?! $asking | ASK | TEACH | SHOW | GIVE) _ $det JJ? $noun <what> (VBZ | VBD | $aux)', put: that|who, margin: 2}
    - {find: '(man | woman | girl | boy | person | people | friend | friends | teacher | student | students | doctor | sister | brother | children | someone | uncle | aunt | lady) ,? <which> (?! means | meant | is why)', put: who, margin: 1}
    - {find: '($event | thing | things | car | bus | phone | house | restaurant | shop | computer | bag | building) <who> (VBZ | VBD | $aux | $pronoun)', put: that|which, margin: 2}
    - {find: '(^ (?! _* so _* that) _*) ($det | JJ | JJS) (?! fact | idea | news | reason | time | day | way | feeling) $noun (that | which | who | whom) $subject $aux? not? $adverb? (VB | VBD | VBZ | VBN) (to | with | about | at | for | in)? <(it | them | him | her)> (?! (?! $past) $noun)', put: '', margin: 1.5}
    - {find: '^ (this is | that is)? the JJ? $noun $person (VBD | VB | VBZ) <(it | them | him)> ($past | is | was | are | were | \.)', put: '', margin: 1}
    - {find: '$noun ,? (who | which) <(he | she | it | they)> (XVBZ | XVBP | XVBD | $aux)', put: '', margin: 3.5}
    - {find: '$noun where $subject _ _? _? <there> (is | was | \.)', put: '', margin: 1}
    - {find: '^ (there $be | $person (have | has | had | know | met)) (a | an | many | some | CD | a lot of | lots of) JJ? $noun <> ((?! NNS $end | XVBN | VBG | XIN) (VBZ | $aux | want | live | work | lives | works) | like (VBG | to))', put: who|that, margin: 1.5}
    - {find: '^ (the | $owner) JJ? $noun <> (?! $aux) VBZ (?! that | $pronoun) $plain+ is', put: who|that, margin: 3}
    - {find: '$noun ,? <(who | that | which) (his | her | their)> $noun', put: whose, margin: 1}
    - {find: '$noun ,? <who ''s?> (?! VB | VBD | VBZ | VBG | $aux | JJ) (NN | NNS) ($aux | VBZ | VBD)', put: whose, margin: 2}
    - {find: '(place | town | city | school | house | village | restaurant | hotel | park) <(which | that)> $pronoun (was born | grew up | live | lived | stayed | met | work | study | studied) (?! in | at | on | for)', put: where, margin: 1}
  agreement:
    - {find: '(^ | , | because | when | but | so | if) (he | she | it) $adverb? <[(?! VBD | $modal | $adverb | BE | XRB) VB]>', put: '{1:VBZ}', margin: 0}
    - {find: '^ ($owner JJ? (?! family | class | team) $singular | everyone | everybody | nobody | NAME) $adverb? <[(?! VBD | $modal | $adverb | BE | XRB) VB]> (?! $aux)', put: '{1:VBZ}', margin: 3}
    - {find: '^ (everyone | everybody | each | one | nobody | the number) ((in | of | at) $det? JJ? $noun $noun?)? $adverb? <[(?! VBD | $modal | $adverb | BE | XRB | XNN) VB]>', put: '{1:VBZ}', margin: 0}
    - {find: '^ (everyone | everybody | each | one | nobody | the number | the news) ((in | of | at) $det? JJ? $noun $noun?)? <are>', put: is, margin: -1}
    - {find: '^ $wh? <do> not? (he | she | it | $owner $singular (?! and | NNS)) VB', put: does, margin: 0}
    - {find: '^ $wh? <does> not? (i | you | we | they | $owner $plural) VB', put: do, margin: 0}
    - {find: '^ $phrase and (i | $phrase) <[is | was | am | (?! NNS) VBZ | likes]>', put: 'are|were|{1:VB}', margin: 3}
    - {find: '^ ((some | many | most | all | both) of)? (the | $owner | these | those | some | many | most | all)? JJ? ($plural | people | children) $adverb? <[is | was | (?! NNS) VBZ]>', put: 'are|were|{1:VB}', margin: 0}
    - {find: 'there <is> $several', put: are, margin: -1}
    - {find: 'there <was> $several', put: were, margin: -1}
  word_choice:
    - {find: '^ <how> $do $subject (look | sound | taste | smell | feel) like $end', put: what, margin: -1}
    - {find: '<[OPEN]> the (light | lights | tv | television | radio | fan | air conditioner)', put: turn on|turned on|turns on, margin: 0}
    - {find: '<[CLOSE]> the (light | lights | tv | television | radio | fan | air conditioner)', put: turn off|turned off|turns off, margin: 0}
    - {find: '<[EAT | DRINK]> (the | $owner | some)? (medicine | pills)', put: take|took|takes, margin: 1}
    - {find: '<[DO]> (a | many | some) JJ? (MISTAKE)', put: make|made|makes, margin: 1}
    - {find: '<[MAKE]> ($owner | the) homework', put: do|did|does, margin: 1}
    - {find: '<[SEE | LOOK]> (tv | television) (?! $noun)', put: watch|watched|watches|watching, margin: 2}
    - {find: '(SPEAK | SING | DRIVE | WALK | RUN | PLAY | WRITE | DANCE | SWIM | COOK) $noun? very? <good> $end', put: well, margin: 1}
  punctuation:
    - {find: '^ (however | moreover | furthermore | therefore | nevertheless | firstly | secondly | thirdly | finally | lastly | for (example | instance) | in (addition | conclusion | my opinion | contrast) | on the other hand | first of all | as a result | to sum up) <> ($pronoun | $det | there | if | when | XNN | XNNS)', put: ',', margin: 0}
