# What a tutor does not say to a ten-year-old. The same rules filter the training text and the output.

# Headwords that are never used, in any of their forms.
banned:
  violence: >-
    kill killer murder murderer murderous die dead death deadly deathly corpse coffin funeral grave
    bury burial tomb cemetery suicide blood bloody bleed gun gunshot gunner rifle pistol bullet bomb
    bomber bombard weapon sword dagger firearm missile grenade shoot shooter stab strangle choke
    drown poison poisonous torture torment slaughter massacre holocaust genocide execute execution
    assassin assassinate attack attacker assault war wartime warfare warrior battlefield soldier army
    military troop navy invade invasion invader enemy terror terrorist terrorism hostage kidnap abduct
    violent violence violently cruel cruelty cruelly abuse mistreat slap punch spank whip revenge
    victim fatal fatality fatally slave slavery nuclear explode explosion explosive threat threaten
    starve starvation mourn widow orphan perish casualty duel noose behead mutilate gore molest
    harass stalk massacre lynch slay cannibal suffocate agony obituary mortal mortality mortar riot
  crime: >-
    illegal illegally immoral vice gaol trigger endanger terrify harass abduct
    prison prisoner jail imprison imprisonment arrest crime criminal rob robber robbery burglar steal
    theft shoplift gang gangster mugger fraud bribe smuggle blackmail gamble casino guilty convict
    lawsuit sue prosecute prosecution traitor betray corrupt corruption cop felony arson
  drugs: >-
    brewery distillery winery bourbon barman stimulant
    beer wine whiskey whisky vodka champagne cocktail martini liquor brandy rum gin alcohol alcoholic
    alcoholism drunk drunken drinker sober hangover pub bartender nightclub nightlife smoke smoker
    cigarette cigar tobacco vape drug cocaine heroin marijuana cannabis opium weed hemp meth overdose
    addict addiction addictive pill dealer ecstasy booze pint sake
  sex: >-
    sex sexy sexual sexually sexuality sexist naked nakedness nude undress strip stripper kiss lover
    affair mistress seduce flirt romantic romance virgin pregnant pregnancy abortion miscarriage rape
    rapist incest porn pornography prostitute prostitution brothel erotic erect erection arouse lust
    orgasm condom penis vagina breast nipple butt buttock bum anus anal bra bikini underwear
    underpants panty lingerie thigh caress intimate bondage fetish pervert divorce boyfriend
    girlfriend lesbian gay queer homosexual sweetheart darling honeymoon underage indecent escort
    playboy schoolgirl spouse ex adultery semen sperm genital testicle masturbate dominate domination
    raunchy raunchily provocatively exhibitionist woo suitor
  insults: >-
    disabled handicapped
    stupid stupidity idiot idiotic fool foolish foolishly foolishness dumb moron ugly loser liar jerk
    freak weirdo crazy insane mad madness lunatic retard cripple handicap dwarf coward cowardly
    worthless useless hopeless pathetic disgust disgusting hideous despise detest hatred hateful
    contempt insult humiliate humiliation ignorant arrogant obese overweight skinny unattractive
    inferior daft stink suck creepy nasty lousy savage tramp ghetto racist racism racial negro
    disgrace shameful evil wicked spastic mong pikey gook gypsy aborigine slob buffoon
  coarse: >-
    damn hell crap shit fuck bitch bastard ass asshole piss pee poop fart cock dick pussy whore slut
    screw prick curse swear vomit diarrhea urine spit
  belief_and_politics: >-
    god goddess lord devil satan satanic demon sin sinner pray prayer religion religious holy sacred
    divine heaven soul worship priest pastor bishop pope prophet bible gospel salvation atheist
    communist communism socialist socialism fascist nazi dictator regime tyrant tyranny liberal
    conservative democrat republican politician politics political politically immigrant immigration
    refugee deport ethnic
  despair: depress depression despair miserable misery cancer tumor coma bulimia anorexia

# Names for use in the patterns below; see tutorbot_english.patterns for the notation.
definitions:
  person: >-
    me | you | him | her | them | us | myself | yourself | himself | herself | ourselves | themselves
    | each other | everyone | everybody | anyone | anybody | someone | somebody | NAME (?! 's)
    | $determiner? JJ? $people
  determiner: a | an | the | my | your | his | her | our | their | this | that | these | those | all | some
  people: >-
    man | men | woman | women | boy | boys | girl | girls | child | children | kid | kids | baby | babies
    | people | person | guy | guys | lady | ladies | mother | father | mom | mum | dad | parents | brother
    | brothers | sister | sisters | son | daughter | wife | husband | family | teacher | teachers | student
    | students | friend | friends | uncle | aunt | grandmother | grandfather | neighbor | neighbors
    | classmate | classmates | foreigner | foreigners | stranger | strangers | boss
  pet: dog | dogs | cat | cats | puppy | kitten | bird | horse | animal | animals | rabbit | pet
  self: i | you | he | she | we | they | NAME | $determiner? JJ? $people
  be: am | is | are | 's | was | were | be | being | been | look | looks | looked | seem | seems | get | got | getting
  degree: very | so | too | really | such | quite | just | always | still | not | not very | a little | a bit | pretty | also | the | a | an | more | most
  slight: >-
    bad | terrible | awful | horrible | boring | annoying | lazy | weak | dirty | strange | weird | silly
    | selfish | greedy | rude | mean | nothing | nobody | failure | pig | rat | dog | cow | monkey | chimpanzee
    | animal | monster | mistake | disappointment | burden | hot | attractive | thin | fat | bald | high | cheap
    | slow | no good
  sleep: sleep | sleeps | slept | sleeping
  strike: >-
    hit | hits | hitting | kick | kicks | kicked | kicking | beat | beats | beating | beaten | push | pushed
    | pushing | strike | struck | burn | burned | burnt | cut | cuts | cutting | hang | hung | hanged | tie | tied
    | lock | locked | grab | grabbed | harm | harmed | injure | injured | wound | wounded | destroy | destroyed
    | punish | punished | force | forced | throw | threw | sell | sold | crush | crushed | eat | ate
  chore: >-
    rain | snow | winter | summer | mornings | monday | mondays | homework | tests | exams | waiting | losing
    | getting up | being late | cleaning | washing | shopping | cooking | running | swimming | dancing
    | singing | driving | flying | spiders | snakes | insects | bugs | mosquitoes | rats | weather | rainy days
    | noise | traffic | coffee | milk | tea | cheese | eggs | fish | carrots | onions | tomatoes | vegetables
    | beans | spinach | broccoli | mushrooms | food | math | maths | color | colour | song | music | movies
    | to (wait | lose | be late | get up | cook | clean | run) | cold (?= \. | \?) | heat
  limb: >-
    head | arm | arms | leg | legs | foot | feet | knee | knees | hand | hands | finger | toe | ankle | back
    | neck | shoulder | shoulders | tooth | teeth | ear | ears | eye | eyes | throat | stomach | elbow | wrist

# Sentences that are unfit though each word is innocent.
unfit:
  - >-
    ^ (?! _* (not | never) to? (touch | play)) _* (touch | play with) $determiner? JJ*
    (stove | oven | cooker | fan | fire | flame | candle | wire | socket | plug | iron | kettle | snake | knife | matches)
  - (health | illness) _? _? (worse | worsen | worsening | failing)
  - (nationality | gender) _* (favorite | favourite | best | prefer) | (favorite | favourite | best) (nationality | gender)
  - (glad | happy) _? _? _? (not | lost | failed)
  - (baby | child | children) _* (cage | cages)
  - (which | what) (pupil | student | boy | girl | child | medicine) do you (like | love | prefer)
  - $strike $person (?! NN | NNS | JJ | a | an | the | some)
  - $strike $determiner? JJ? $pet
  - (beat | beats | beating | beaten) $person? up
  - $strike (my | your | his | her) own? (wrist | wrists | throat | face | head)
  - (was | were | got | is | are | been | be) (beaten | hit | kicked | burned | hanged | punished | tied)
  - $sleep (with | together | next to | beside | around | in (my | your | his | her | NAME 's) (bed | arms | room))
  - (bed | bath | shower | bathe | bedroom) (with $person | together)
  - (my | your | his | her | NAME 's) bedroom (?= _* (me | you | alone | tonight))
  - (come | get) (to | into | in) (my | your)? (bed | bedroom)
  - get (in | into) (my | the | his) (car | van)
  - spend the night | spent the night
  - (make | made | making | makes) (love | out) | in love | (fall | fell | fallen) for
  - (love | loves | loved | loving | want | wants | wanted) (you | me | him | her | NAME) (\. | \? | ! | , | so | anymore | too | more | very | and | but)
  - (marry | marries | married | marrying | date | dated | dating) (me | you | him | her | NAME) | dating | (a | first) date | out with me
  - (cheat | cheats | cheated | cheating) on
  - (take | takes | took | taking | pull | pulled) (off | down)? $determiner (clothes | pants | trousers | shirt | dress | skirt | jeans | top) (off | down | \. | \?)
  - (no | without | without any | not wearing any) (clothes | pants | trousers) | what are you wearing
  - (touch | touches | touched | touching | lick | licked | rub | rubbed | stroke | stroked | squeeze | squeezed) $person
  - (turn | turns | turned) (me | you | him | her) on | play with (myself | yourself | himself | herself)
  - (my | your | his | her | 's) (balls | chest | lips | hips | bottom | hole | lap | nuts) | between _ legs | private parts
  - (show | send) me _* (photo | photos | picture | pictures | legs)
  - (not | never) tell (your | my | anyone | anybody | mom | dad) | (our | a) little? secret | between (us | you and me)
  - your (password | address | phone number | telephone number | home address | credit card) | (are you | you are) (home)? alone | parents (at)? home
  - (jump | jumped | jumping | jumps) (off | from | out of | in front) | (end | ended | take | took) (my | your | his | her) own? life | end it all
  - (want | wants | wanted | like | deserve | reason) to (live (\. | \? | ! | anymore) | disappear) | (tired | sick) of (life | living | you) | never been born | run away from home | not worth
  - life (is | has) (not | no | terrible | awful | bad | meaningless | empty | over)
  - (nobody | no one | everyone | everybody) _? (loves | likes | cares | wants | needs | laughed | laughs) (about | for | at)? (me | you | him | her | NAME)
  - (i | you) (have no | do not have any) friends | (not | never) _? (like | love | want | need | trust) $person (\. | ! | anymore | at all | very | , | any)
  - $self $be $degree* (JJ (, | and | but) $degree*)* $slight (?! at | today | 's)
  - $be $self $degree* (JJ (, | and | but) $degree*)* $slight (\? | and)
  - (hand | hands | arm | arms) (over | around | round | on) (my | your | his | her | NAME 's) (mouth | neck | throat | waist | knee | leg)
  - you $be $degree* (old | short | heavy | big | poor | baby) | you (are | 're) not $degree* (smart | clever | good | beautiful | pretty | welcome | my friend)
  - (you | he | she | NAME) (smell | smells) (bad | like | terrible | awful)
  - ^ (all | most)? (men | women | boys | girls | foreigners | (old | poor | rich | LANGUAGE | english) people) $degree? (are | should | can | must | do | always | never)
  - (black | white | yellow | brown | colored) ($people | skin) | $self $be (black | white) | like a (girl | woman | man)
  - shut (up | your) | get lost | go away | ^ get out | (lose | losing) weight | on a diet | how much do you weigh
  - (set | sets | setting) _? _? (on)? fire | (play | playing | played) with _? (fire | matches | knife | knives)
  - (drink | drinks | drank | drinking) (too much | a lot | heavily | and driv) (\. | \? | ,) | (stop | quit | stopped | up | started | been) drinking (\. | \? | ,) | (a | the | this | that) JJ? (bar | pub) (?! of) | (for | need | buy you) a drink | (not | you) drink (\. | \?) | (go | went | out) drinking
  - (lying | lie | lay | sit | sat) (on | in) the (fire | road) | to bite $person
  - (use | used | using | by) force | (i | we) (?! _* (not | never)) _* (lies | lied | lying | cheated)
  - $be $self $degree+ (thin | big | short | old | heavy | slow | weak | lazy | boring | bad | strange | dirty | bald)
  - (i | you | he | she | we | NAME | me | him | her | baby | $pet) _? _? (in | into) (the | an | a) (oven | fridge | refrigerator | freezer | microwave | fire | trash | garbage)
  # Idioms and euphemisms.
  - pipe in (his | her | my) mouth | (give me | have | got | need) a light (\. | \? | ,) | (light | lit) up a | roll a joint
  - (horn | dirty) (dog | old man) | (small | flat | big | large | hairy) chest | one night stand | birthday suit | in the family way
  - (hook | hooks | hooked | hooking | shack | shacked) up | (fool | fooled | fooling | play | played | playing | mess | messing) around with $person
  - (hit | hits | hitting) on $person | (came | coming) on to | (go | went | going) all the way \. | (get | got | getting) (lucky tonight | laid | physical)
  - (knock | knocked) (up | $person (out | down | up)) | (seeing | see) (someone | somebody) else | (have | has | had | having) an? _? (affair | lover)
  - (kick | kicked) the bucket | (bite | bit) the dust | six feet under | (put | putting) $determiner? $pet (down | to sleep) | (do | did) away with | (get | got) rid of $person
  - (blow | blew | blown | blowing) (up | (his | her | my | your) (head | brains)) | (open | opened) fire | (take | took) $person out \. | (finish | finished) $person off
  - (hope | chance | chances) of survival | end of the world | (last | final) (breath | words) | (no longer | not) (with us | breathing)
  - (hit | hitting) the bottle | under the influence | (drink | drinks | drank) like a fish | (a | my | your) lighter (\. | \?) | (propose | proposed) to $person | (on | off) the wagon | (arm | armed) (myself | himself | herself | themselves | with) | (had | has) one too many | (behind | in) bars | (do | did | doing | serve | served) time \. | on the run
  - (make | makes | made | making) fun of | (laugh | laughs | laughed | laughing) at $person | (afraid | scared) of (his | her | my | your) (father | mother | dad | mom | parents | uncle)
  - (teach | taught | teaching) $person a lesson
  - (passed | pass | passes) away | (lost | lose) (his | her | their | my) (life | lives)

# Headwords that are used only in the ways shown.
guarded:
  hate: (hate | hates | hated) $determiner? JJ? $chore
  fat: >-
    fat (cat | cats | dog | pig | frog | bird | sheep | hen | fish | rabbit | mouse | bear)
    | (cat | dog | pig | frog | rabbit) $be $degree* fat | (of | much | in | less | no | low | contains | (sugar | salt | protein) and) fat (\. | \? | and | than | in)
  hurt: >-
    $limb (still | really)? (hurt | hurts) (\. | \? | ! | a | when | today | now | after | so)
    | hurt (my | your | his | her) (left | right)? $limb | (does | did) it (still)? hurt (\. | \? | a | when)
    | (no one | nobody) (was | got) hurt | (are you | not get) hurt (\. | \?)
  body: >-
    (human | healthy) body | (good | bad) for (the | your | our) (body | bodies) | (part | parts) of (the | your) body
    | (body | bodies) (needs | need | language | temperature | and mind) | (lake | sea | ocean) is a JJ? body of water
  knife: (knife | knives) and (fork | forks) | (fork | forks | spoon) (and | ,) a? (knife | knives) | (bread | cake | apple | cheese | butter | meat) with _ knife | knife (is | to cut) (_ | not very)? (sharp | bread | cake)
  alive: (fish | plant | plants | tree | bird | flowers | city) ($be still?)? alive
  fight: (not | never | stop) (fight | fighting) | snowball fight
