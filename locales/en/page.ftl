### What only the browser's page says.

## Everywhere

# By whose rules the browser writes numbers, dates and lists, unless it is set to a region of this language.
formats = { "en-GB" }
# The rows of the drawn keyboard, in lower case. $region is the browser's, such as CA, or empty.
keyboard-rows = { $region ->
   *[other] { "qwertyuiop asdfghjkl zxcvbnm" }
}
todays-word = Today's word
asked-once-more = Once more
word-number = Word { $number } of { $words }
lesson = Lesson
results-file-name = wordrace results { $date }
which-column = Which column holds the words? Choose it below.
homework-called = Homework { $code }
list-is-empty = That list is empty. Put one word on each line.
link-is-not-whole = That link is not whole. A teacher key has 24 letters and digits.
name-has-begun = You are { $name }, since { $typed } has begun already. Was that you? The menu has "I began on another device".
no-connection = No connection. Reconnecting…
no-answer-yet = No answer from the server yet…
room-has-closed = Your room closed while you were away.
word-of-date = The word of { $date }
close = Close
copy-this = Copy this
copied = Copied.
no-go-back = No, go back

## The first screen

# The two choices of language: of all that the page says, and of the words to guess.
page-language = Language
words-language = Words in
name-is-needed = First, type a name for the others to see.
bad-code = A code is five letters and digits, such as K7PXM. A class's has eight.
damaged-invitation = The code in your link is not whole. Ask the host for it, and mend it below.
watch-again = Watch again
play-instead = Play instead
host-a-game = Host a game
host-about = A party, a lesson or homework
race-the-bots = Race the bots
bots-about = Start at once, on your own
the-ladder = The ladder
ladder-about = Beat ever better bots
you-are-challenged = You have been challenged
see-the-challenge = See the challenge
call-bots = Race bots
call-ghosts = Race ghosts
more-ghosts = More ghosts
ghost-mark = ghost
challenge-a-friend = Challenge a friend
challenge-back = Challenge back
send-the-link = Send the link
play-fresh-words = Play fresh words
pass-it-on = Pass it on
see-your-answer = See your answer
take-the-answer = Take theirs
time-taken = Time
next-rung = Next rung
daily-about = One a day. Keep your streak
for-teachers = For teachers
what-is-stored = What is stored
my-class-about = My class, and my work
open-rooms = Open rooms
just-watch = Just watch
your-homework = Your homework { $code }
join-room = Join room { $code }
start = Start
join = Join
play = Play
your-name = Your name
playing-now = { $count } playing now
room-or-homework-code = Room, class or homework code
got-a-code = Got a code?
# The button beside the field for a code.
go = Go
go-on-from-another-device = Go on from another device
began-on-another-device = I began on another device
another-game = Another game
personal-code-about = The other device shows your personal code under the word.
personal-code = Personal code
go-on = Go on
open-rooms-about = Anybody can walk into an open room. Its matches start by themselves.
playing-count = { $count } playing
open-a-room = Or open one, by any name
open = Open
returning = Going back to your game…
leave-it = Leave it
open-in-another-tab = Your game is open in another tab
play-here-instead = Play here instead
join-as-another-player = Join as another player
back-to-the-start = Back to the start
what-are-you-hosting = What are you hosting?
a-party = A party
party-about = Friends join by a code, and you play too. Race, spin the wheel, or set words for each other.
big-screen-party = A party on a big screen
big-screen-about = This screen shows the board to the room. Everybody plays on their own phone.
a-lesson = A lesson
lesson-about = Your list, as practice or a test. Pupils hear each word or read its clue, and you see who is stuck.
a-class-for-the-term = A class for the term
term-about = Your pupils, lists, homework and marks, week after week. No accounts.

## The feed. $me says whether it is about the reader. Money may follow a move, as in: Ann found E +$500

feed-free-letter = Free letter: { $letter }
feed-notice = { $notice ->
    [Watching] { $who } is watching
    [Dropped] { $who } lost the connection
    [Returned] { $who } is back
    [Quit] { $who } left
    [Kicked] { $who } was removed by the host
    [ChoseNextWord] { $who } chose the next word, and sits that round out
   *[Joined] { $who } joined
}
# At most 12 characters.
bankrupt = Bankrupt
# At most 12 characters.
lose-a-turn = Lose a turn
feed-hit = { $me ->
    [yes] You
   *[no] { $who }
} found { $cells ->
    [1] { $letter }
   *[other] { $cells } × { $letter }
}
feed-miss = { $me ->
    [yes] You
   *[no] { $who }
} missed with { $letter }

feed-solved = { $me ->
    [yes] You
   *[no] { $who }
} solved it

feed-wrong-word = { $me ->
    [yes] You
   *[no] { $who }
} tried a wrong word
feed-repeat = { $me ->
    [yes] You
   *[no] { $who }
} repeated { $letter }
feed-new-host = { $who } is now the host
feed-paused = { $paused ->
    [yes] The host paused the game
   *[no] The game goes on
}
feed-locked = { $locked ->
    [yes] The room is locked
   *[no] The room is unlocked
}
feed-spun = { $me ->
    [yes] You
   *[no] { $who }
} spun { $wedge }
feed-paid = { $me ->
    [yes] You
   *[no] { $who }
} paid { MONEY($amount) }
feed-earned = { $me ->
    [yes] You
   *[no] { $who }
} earned { MONEY($amount) }
feed-turn-missed = { $me ->
    [yes] You
   *[no] { $who }
} ran out of time
feed-choice-missed = { $me ->
    [yes] You
   *[no] { $who }
} chose no word in time
feed-setter-paid = { $me ->
    [yes] You
   *[no] { $who }
} earned { MONEY($amount) } for the word
feed-waiting = { $who } waits to be let in
feed-consoled = Nobody solved it, so you get { MONEY($amount) }
feed-only-vowels = Only vowels are left, and they are free
feed-on-team = You are on team { $team }
seconds-left = { $seconds } seconds left
spoken-last-call = Last call! Type the word.
chat = Chat
moves-and-chat = Moves and chat
chat-message = Chat message
say-something = Say something
say-to-team = Say it to your team
send = Send
only-to-my-team = Only to my team

## A room and its menu

menu = Menu
how-to-play = How to play
invite = Invite
all-scores = All scores
scores = Scores
leaders = Leaders
my-record = My record
as-the-host = As the host
leave-the-game = Leave the game
ask-to-leave = Leave the game?
your-work-is-saved = Your work is saved.
host-is-leaving = You are the host. Somebody else takes over, or the room closes if nobody is left.
ask-to-end-match = End the match?
ending-match-about = It ends for everybody, with the scores as they stand.
take-a-seat = Take a seat
big-screen-ends = This stops being the big screen, and becomes a player's.
locked = Locked
teacher-is-leaving = The lesson stays as it is, and nobody takes your place.
place-is-given-up = You give up your place in this room.
leave = Leave
how-to-play-by-touch = Tap a letter to guess it, or type the whole word to solve it.
how-to-play-by-keys = On a keyboard, type a letter or the word, and press Enter. Escape clears it. At the wheel, Enter alone spins.
rule-is = { $rule }: { $value }
rule-name = { $rule ->
    [mode] Game
    [pack] Words
    [rounds] Rounds
    [difficulty] How hard the words are
    [final] The last round
    [teams] Teams
    [kind] Kind
    [ask] A word with a clue
    [capitals] Capitals
    [pace] Pace
    [order] Order
    [names] Names
    [accents] Accents
    [tries] Tries for a word
    [round-time] Time for a word
    [turn-time] Time for a turn
    [cooldown] Wait between letters
    [tie-window] Counts as a tie within
    [pause] Break between words
    [stall] Help comes after
   *[other] { $rule }
}
can-join-again = { $name } can join again.
pause = Pause
skip-this-word = Skip this word
end-the-lesson = End the lesson
end-the-match = End the match
unlock-the-room = Unlock the room
lock-the-room = Lock the room
turn-chat-off = Turn chat off
turn-chat-on = Turn chat on
let-back = Let { $name } back
let-somebody-back = Let somebody back
set-the-next-word = Choose the next word (you sit it out)
# A button that confirms a chosen word.
set = Set
is-out = { $name } is out. The menu can let them back.
show-their-chat = Show their chat
hide-their-chat = Hide their chat
# To tell the operator of a player.
report = Report
bot-about = A bot. It sees only what you see.
move-to-team = Move to { $team }
new-name = New name
rename = Rename
remove-from-the-room = Remove from the room
report-player = Report { $name }
report-about = Whoever runs this server gets your name, theirs, and the room's last lines of chat.
what-happened-optional = What happened? (optional)
send-the-report = Send the report
no-leaders-yet = Nobody yet. A round counts once two people play it.
rounds-played = Rounds
solved = Solved
misses = Misses
rank = Rank
no-rank = none
nearly-there = Nearly there
chat-unread = Chat, with new messages
turn-sound-on = Turn sound on
turn-sound-off = Turn sound off
newcomers = Waiting to come in
waiting-to-come-in = { $more ->
    [0] { $name } is waiting to come in.
   *[other] { $name } and { $more } more are waiting to come in.
}
count-waiting = { $count ->
    [one] Somebody is waiting to come in.
   *[other] { $count } people are waiting to come in.
}
see-who = See who
let-in = Let in
let-all-in = Let all in
refuse = Refuse

## Hosting

qr-code = QR code of the link
spoken-code = Code { $symbols }
in-a-terminal = Or in a terminal: { $command }
# The code follows, in large letters.
join-at = Join at { $address } with
copy-link = Copy link
address-is-local = This address works on this computer only.
words = Words
clues = Clues
categories = Categories
first-row = First row
work-it-out = Work it out
is-a-heading = Is a heading
is-a-word = Is a word
language-of-words = Language of the words
language-of-clues = Language of the clues
same-language = The same
sentences = Sentences
right-answers = Right answers, with | between
sheet = Sheet
which-sheet = Which sheet holds the words?
is-first-row-a-heading = Is the first row a heading, or one of the words?
it-is-a-heading = It is a heading
it-is-a-word = It is one of the words
use-all-rows = Use all these rows
use-row = Use row { $number }
cell-at = Row { $row }, column { $column }
answers-of-row = Right answers for row { $number }
left-out-because = Left out: { $reason }.
list-remark = Note: { $remark }.
earlier-rows = Earlier
later-rows = Later
rows-shown = Rows { $first } to { $last } of { $rows }
list-is-cut = This list is too long to show whole, or to change here.
add-a-row = + A row
add-clues = + Clues
add-sentences = + Sentences
ask-the-other-way-round = Ask the other way round
capitals-as-typed = Every word starts with a capital, so pupils need not write it.
capitals-count = They must write it
# The browser names the $language, as in a list of languages.
taken-to-be-in = The words are taken to be in { $language }. If they are in another language, choose it above.
use-these-words = { $count ->
    [one] Use this word
   *[other] Use these { $count } words
}
choose-another-list = Choose another list
encoding = Encoding
worked-out = Work it out ({ $encoding })
choose-a-file = Choose a file, or drop it here
file-kinds = A spreadsheet (xlsx, ods, CSV) or text
paste-words = Or paste or type the words
# Two words of this language that are hard to spell, each with a clue.
list-example =
    necessary - One collar, two sleeves
    island - Land in the sea
words-are-hidden = The words are hidden from the room.
room-can-see-words = The room can see the words.
show-the-words = Show them
hide-the-words = Hide them
read-the-list = Read the list
choose-word-column = Choose the column that holds the words.
not-used = Not used

column-number = Column { $number }
words-read = { $count ->
    [one] { $count } word read
   *[other] { $count } words read
}
rows-left-out = { $count ->
    [one] ({ $count } row left out)
   *[other] ({ $count } rows left out)
}
start-the-match = Start the match
waits-for-host = Waiting for { $host } to start…
waits-for-teacher = Wait for your teacher to start…
starts-with-a-player = The match starts when somebody plays.
starts-in = The match starts in { $seconds } s.
you-are-watching = You are watching
you-are-in = You are in, { $name }!
mode-title = { $mode ->
    [wheel] Wheel
    [setters] Setters
    [class] Own boards
    [lesson] Lesson
    [test] Test
    [daily] Today's word
   *[race] Race
}
add-bot = { $level ->
    [Easy] + Easy bot
    [Hard] + Hard bot
   *[Medium] + Medium bot
}
pupil-count = { $count ->
    [one] { $count } pupil
   *[other] { $count } pupils
}
nobody-here-yet = They appear here as they join.
no-bots = No bots
shuffle-teams = Shuffle teams
join-team = Join { $team }
teams-off = No teams
off = Off
rule-value = { $value ->
    [practice] Practice
    [test] A test
    [clue] Shows its clue
    [voice] Is only said
    [both] Is said too
    [own] Their own pace
    [together] All together
    [list] As in my list
    [shuffled] Shuffled
    [typed] Pupils type them
    [generated] Made-up animals
    [approved] I let each one in
    [fold] e counts for é
    [strict] Must be right
    [mixed] Mixed
    [easy] Easy
    [hard] Hard
    [on] Counts double
    [off] Is like the others
    [unlimited] Unlimited
    [double] Twice its letters
    [auto] Automatic
   *[other] { $value }
}
capitals-value = { $value ->
    [strict] Must be right
    [fold] Do not count
   *[auto] As the list needs
}
one-round-each = { $rounds }, one each
the-final = Final × 2
more-rules = More rules
mode-about = { $mode ->
    [wheel] In turns: spin, call, solve. Best for 2 to 4
    [setters] Take turns to choose the word
    [class] The same word, a board each. For a crowd
    [lesson] Your whole list, as practice or a test
   *[race] One board, and everybody at once
}
the-game = The game
your-own-words = Your own words

## Teaching

ask-to-end-lesson = End the lesson?
ending-lesson-about = Pupils who are still working stop where they are. Their marks are kept.
end-it = End it
the-class = The class
done-count = { $done } of { $pupils } done
stuck-count = { $count } stuck
next-word = Next word
pupil-is-done = Done ✓
away = Away
stuck-on = Stuck on { $word }
play-the-lesson-again = Play the lesson again
practice = Practice
practice-about = Corrections and help, until each word is right
a-test = A test
test-about = One try each, and no answers until the end
test-at-home-about = At home a pupil's own device says a word that has no clue, or lets her look and cover it. The marks show which.
start-the-test = Start the test
finish-the-test = Finish the test
no-voice-read-aloud = This device has no voice for the list's language. Turn the projector off, show the words, and read them aloud.
show-words-to-read = Show the words, to read aloud
i-read-aloud = I read them aloud myself
ask-to-go-on = { $count ->
    [one] { $count } pupil has not finished this word. Go on?
   *[other] { $count } pupils have not finished this word. Go on?
}
going-on-about = { $is_test ->
    [yes] Whoever has not handed in an answer has it wrong.
   *[no] They are shown how it is spelt.
}
start-the-lesson = Start the lesson
try-the-lesson-yourself = Try the lesson yourself
lesson-has-ended = The lesson is over
turn-projector-off = The marks show names and answers, so turn the projector off first.
see-the-marks = See the marks
how-it-is-played = How it is played
play-a-party-game-instead = Play a party game instead
words-ready = { $count ->
    [one] ✓ { $count } word ready
   *[other] ✓ { $count } words ready
}
first-your-list = First, your list
change-the-list = Change the list
changes-not-in-use = You have changes to the list that are not in use.
see-the-changes = See them
drop-the-changes = Drop them
your-list = Your list
too-many-words = That list has { $words } words, and a lesson takes at most { $most }.
list-about = A word in each row. Beside it you can put a clue, a translation or a sentence. A word with no clue is said aloud.
homework = Homework
due-date-optional = Due date (optional)
set-as-homework = Set as homework
the-homework-is-set = The homework is set
# It follows the-homework-is-set. The page writes a $date with its weekday, such as Friday 15 January.
due-for = for { $date }
# $link is this-link. The code follows, in large letters.
pupils-open = Pupils open { $link } or type
this-link = this link
copy-the-pupils-link = Copy the pupils' link
own-link-opens = Only your own link opens the marks, until { $date }. Before you close this tab, copy it or have this browser remember it. Keep it to yourself.
remember-these-marks = Remember these marks in this browser, under "For teachers". Not where pupils use it.
homework-marks = Homework marks
copy-my-link = Copy my link
back = Back
# The name that she has in her lesson.
# At most 20 characters.
teacher = Teacher
ask-to-drop-work = Leave without saving?
changes-not-saved = Your changes are not saved.
legend-right = right first time

## A pupil's lesson. She may be seven, and these may be read aloud to her.

the-question = The question
your-answer = Your answer
hear-it-again = Hear it
slower = Slower
look-at-the-word = Look at the word
look-again = Look again
no-sound-look = No sound? Look at it
cover-it = Cover it
hand-in = Hand in
then-hand-in = When you have finished, press Hand in.
listen-and-type = Listen, and type the word.
look-cover-write = Look at the word, cover it, and type it.
look-then-cover = Look well. Then cover it.
type-from-memory = Now type the word.
type-word-for-clue = Which word is it? Type it.
tap-the-letters = Your word is made of some of these letters.
try-again-after = { $advice } Try again.
spelt-rightly = Well done!
well-done-and-wait = Well done! Wait for the next word.
time-is-up-spelt = Time is up. This is how it is spelt.
read-this-to-me = Read this to me
help = Help
how-long = How long?
a-letter = A letter
letter-bank = Letter bank
show-me = Show me
i-do-not-know = I do not know
cannot-type-it = I cannot type it here
shift-key = Capital letter
space-key = Space
test-done = That is the end of the test!
words-learnt = You have learnt
words-known = You know
you-typed = You typed { $typed }
practise-again = Practise again
back-to-my-list = Back to my list
reading-and-typing = Reading and typing
# A sentence for a young reader, with letters that are easily mixed up.
reading-sample = The big dog dug in the bed.
easy-to-read = Letters that are easier to read, with more space
paper = Paper
paper-colour = { $colour ->
    [cream] Cream
    [blue] Blue
    [green] Green
    [pink] Pink
   *[other] Plain
}
keys-in-order = Keys in a b c order
own-keyboard = Use this device's own keyboard too
done = Done

## Play

spoken-board = Board: { $cells }
choose-for-the-others = Choose a word for the others
choosing-about = You earn most for one that is hard, but gets solved.
or-your-own = Or your own
hint-optional = Hint (optional)
spoken-move = { $right ->
    [yes] hit
   *[no] miss
}
daily-won = You got today's word!
daily-lost = Not today
your-moves = Your moves: { $moves }
streak = Streak
day-count = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

share = Share
copy-my-result = Copy my result
homework-done = Homework done!
lesson-done = That is the end of the lesson!
right-of = { $right } of { $words }
words-to-practise = Words to practise
practice-done = Practice done!
teacher-can-see-it = Your teacher can see it now.
stay-for-more = Stay here if there is more to come.
letter-or-word = Letter or word
type-the-word = Type the word
# Buttons beside the field: for a letter, and for the whole word.
guess = Guess
solve = Solve
# A pupil hands in her try.
check = Check
letters = Letters
backspace = Backspace
key-is-in-word = { $hit ->
    [yes] in the word
   *[no] not in the word
}
key-guesses = your guesses: { $count }
the-next-word = The next word
your-move = Your move
feed = Feed
the-word = The word
saved-as-you-go = Saved as you go. Personal code for another device: { $code }
word-of-setter = { $name }'s word
not-in-it = Not in it:
paused = Paused
spoken-tries = { $count ->
    [one] { $count } try left
   *[other] { $count } tries left
}
last-round-not-saved = The server could not save the last round yet.
teams-are-tied = Teams { $teams } tie!
well-played = Well played!
it-is-a-tie = It is a tie!
you-win = You win!
player-wins = { $name } wins!
that-is-you = (you)
play-again = Play again
change-the-game = Change the game
save-results = Save results
host-can-start = { $host } can start another match.
next-match-starts-in = The next match starts in { $seconds } s.
lobby = Lobby
is-away = away
in-the-pot = pot { MONEY($amount) }
has-left = left
player = Player
guesses = Guesses
reward = Reward
watcher-count = { $count ->
    [one] { $count } person watching
   *[other] { $count } people watching
}
out-of-time = Time is up!
nobody-got-it = Nobody got it.
own-hit = { $letter } is in!
own-miss = No { $letter }.
own-repeated-hit = The letter { $letter } was taken already.
you-got-it = You got it!

that-is-not-it = That is not it.
got-it-and-gained = You got it! { GAIN($amount) } this round
how-it-is-spelt = This is how it is spelt.
many-got-it = { $count } players got it!
others-got-it = { $names } got it!
the-round-is-over = The round is over.
round-not-saved = The server could not save this round yet.
get-ready = Get ready for the next word…
own-wedge = You spun { $wedge }!
own-turn-missed = You ran out of time.
pot-changes = Your pot: { GAIN($amount) }
advice-skipped = You are being skipped. Tap any letter to get back in.
turn-for-amount = It is { $name }'s turn, for { MONEY($amount) } a letter.
advice-last-call = Last call! Type the word, for half.
last-call-for-others = Last call!
advice-finished = Waiting for the others…
advice-out-of-tries = You are out of tries.

advice-cooldown = A moment for the next letter. You can solve any time.
advice-pick = Pick a letter!
advice-pick-or-solve = Pick a letter, or type the word.
spin-or-buy = Spin, buy a vowel for { MONEY($price) }, or solve to bank { MONEY($pot) }.
advice-spin = Your turn! Spin the wheel.
spin = Spin
