### What both the terminal and the page say.

# Where a command has a place for the reader's name. In capitals.
own-name = NAME

mode-summary = { $mode ->
    [class] The same word on a board each. Finishing pays $1000, less $100 for each miss.
    [lesson] Type each word. You are shown what is wrong, and you can ask for help. Missed words come again at the end.
    [test] A test: one try for each word, and no help. The answers come at the end.
    [wheel] In turns: spin and call a consonant, or buy a vowel for $250. A hit keeps the turn. Only solving banks what you have earned.
    [setters] Take turns to choose the word. Guess on your own board, with 8 misses at most. A setter earns most for a word that is hard, but gets solved.
    [daily] Today's word is the same for everybody. Six misses end it, and after three a hint shows. You can quit, and go on later today.
    [challenge] A board of your own. Each cell that you turn pays $100, and a miss costs $100. Whoever takes it gets the same help at the same moments.
   *[race] One board. A hit pays for each cell, a miss costs, a solve pays the rest.
}
# No two may start with the same letter, which is all that a narrow screen shows.
team-name = { $team ->
    [Red] Red
    [Blue] Blue
    [Green] Green
    [Purple] Purple
    [Teal] Teal
    [Orange] Orange
    [Silver] Silver
    [Yellow] Yellow
   *[other] { $team }
}
a-head = a head
# A built-in list of words. From pizza to programming they are English words, which other languages must say.
# At most 18 characters.
pack-name = { $pack ->
    [english] english
    [spanish] spanish
    [french] french
    [german] german
    [portuguese] portuguese
    [pizza] pizza
    [animals] animals
    [food] food
    [places] places
    [science] science
    [sport] sport
    [nature] nature
    [home] home
    [jobs] jobs
    [arts] arts
    [phrases] phrases
    [programming] programming
    [list] list
   *[other] { $pack }
}
# A rule's time.
duration = { $unit ->
    [ms] { $amount }ms
    [m] { $amount }m
    [h] { $amount }h
   *[s] { $amount }s
}
team-called = Team { $team }
# $entries is the number of its words.
hosts-list = the host's list of { $entries }
# A line of chat that only the team gets.
team-chat = (team) { $text }

round-of = Round { $number } of { $rounds }
final-counts-double = The final! Everything counts double.
the-word-was = The word was { $word }
hint-is = Hint: { $hint }
words-are = Words: { $words }
letter-count = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
your-turn = It is your turn.
from-the-server = From the server: { $text }
report-sent = Your report of { $name } has gone to the server's operator.
marks-deleted = It is deleted, with its marks.
wait-for-approval = Please wait until the host lets you in.
list-too-large = That list is too large: at most { $kib } KiB fit.
needs-encryption = Lessons, homework and marks need an encrypted connection, and this one is not. Come by https or ssh. The server's operator gets https with --domain.
motto = One word, one board. Race to guess it.
this-week = This week
all-time = All time
player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
team-wins = Team { $team } wins!
turn-of = It is { $name }'s turn.
tie-broken-by-time = { $faster } and { $slower } earned the same, and { $faster } was quicker.
your-word-earned = Your word, { $word }, earned you { MONEY($pay) }.

too-late = That came too late for its word, and was not played.

## How a round and a match went. A time is in seconds, such as 12.5.

recap-right = { $name } in { $seconds } s
recap-wrong = { $name } tried “{ $typed }”
recap-wrong-unread = { $name } tried another word
and-more = and { $count } more
award-fastest = Fastest solve
award-fastest-for = { $word } in { $seconds } s
award-boldest = Boldest miss
award-boldest-for = “{ $typed }”, with { $hidden } of { $letters } letters hidden
award-boldest-unread = with { $hidden } of { $letters } letters hidden
award-comeback = Best comeback
award-comeback-for = from place { $from } to place { $to }
wins-so-far = Wins so far
your-word-is = Your word: { $word }

## Challenges, and company for somebody who is alone

# Scripts rely on it in English.
challenge-code-is = Challenge code: { $code }
challenges-you = { $name } challenges you
your-challenge = Your challenge
challenge-is-gone = This challenge is no longer stored
challenge-went-on = More of your race is stored than this window has, so it stops here.
challenge-to-beat = { $words ->
    [one] One word
   *[other] { $words } words
}, and { MONEY($reward) } to beat.
challenge-words-left = You have begun it, and { $words ->
    [one] one word is
   *[other] { $words } words are
} left.
challenge-words-known = You know these words already.
challenge-won = You beat { $name }!
challenge-lost = { $name } stays ahead of you.
challenge-tied = You tie with { $name }.
challenge-waits-for-store = Your result is on its way to the table.
challenge-about = Whoever opens it plays the same words, with the ghosts of the best beside them. It lasts 30 days. Open it yourself to see who has taken it.
challenge-row-unfinished = not finished
name-ghost = { $name } (ghost)
ghost-finished = The ghost of { $name } has finished the word.
rivals-miss = Free letter: '{ $letter }' is not in the word
nobody-else-is-here = Nobody else is here.
company-leaves = Somebody has come, so the bots and ghosts leave.
no-ghosts = Nobody has left a ghost for you yet, so here are bots.

## A record

ladder-rung = Rung { $rung } of { $rungs }
ladder-climbed = You have climbed rung { $rung } of { $rungs }.
ladder-topped = You have reached the top of the ladder!
ladder-not-climbed = Win a whole match to climb rung { $rung } of { $rungs }.
by-skill = By skill
no-skill-leaders = Nobody yet. It takes { $rounds } rated rounds.
bots-ratings = The bots stand at { $easy }, { $medium } and { $hard }.
record-rating = Rating
record-wins = Matches won
record-best-match = Best match
record-quickest = Quickest solve
record-ladder = Rungs climbed
so-many-of = { $part } of { $whole }
in-seconds = { $seconds } s
miss-count = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
new-word-tomorrow = There is a new word tomorrow.
daily-played = Played
daily-wins = Won
daily-best-streak = Best streak
daily-spread = Wins by misses

## A pupil's word. She may be seven.

slip = { $slip ->
    [capital] Only a capital letter is wrong.
    [accent] Only an accent is wrong.
    [apostrophe] Only the apostrophe is wrong.
    [spacing] Only a space or a hyphen is wrong.
    [article_missing] The article is missing.
    [article_wrong] Only the article is wrong.
    [article_extra] It has no article here.
   *[other_word] That is a different word.
}
letters-wrong = { $count ->
    [1] One letter is wrong.
   *[other] { $count } letters are wrong.
}
letters-missing = { $count ->
    [1] One letter is missing.
   *[other] { $count } letters are missing.
}
letters-extra = { $count ->
    [1] There is one letter too many.
   *[other] There are { $count } letters too many.
}
letters-swapped = Two letters are the wrong way round.
also-right = Also right: { $answers }
listen-to-your-teacher = Listen to your teacher, and type the word.
answer-is-in = Your answer is in. Wait for the next word.
wait-for-next-word = Wait for the next word.
answers-are-in = Your answers are in. You see how you did when the test is over.
answer-waits-for-store = Your answer is not saved yet. It is waiting for the server, so please stay here.
answers-wait-for-store = { $count ->
    [one] The server cannot save just now. { $count } answer is waiting, and is not marked yet.
   *[other] The server cannot save just now. { $count } answers are waiting, and are not marked yet.
}
missed-it-earlier = You missed this word before.
nothing-is-due = Nothing is due. Well done!
words-to-practise-title = My words to practise
homework-done-before = You have finished this homework, and had { $right } of { $words }. This time is just for you.

## A connection that has dropped

not-sent = Not sent: the connection is down.
did-not-count = Lost with the connection, and not counted: { $moves }
may-not-have-arrived = What you sent last may have been lost with the connection.
seat-expired = You were away too long for your seat to be held, so this is a new one.

## The board, for a screen reader

spoken-blank = blank
spoken-space = next word
spoken-mark = { $mark ->
    [hyphen] hyphen
    [apostrophe] apostrophe
    [comma] comma
    [period] period
    [exclamation] exclamation mark
    [question] question mark
   *[other] { $mark }
}

## The daily word's lines to share

daily-solved = wordrace daily { $date }: { $misses ->
    [0] solved without a miss
    [one] solved with { $misses } miss
   *[other] solved with { $misses } misses
}
daily-not-solved = wordrace daily { $date }: not solved
daily-streak = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}

## During a round

host-ended-round = The host ended the round.
copy-the-word = This is how it is spelt. Now type it yourself.
advice-setter = The others are guessing your word.
own-pick = You picked { $letter }.
picks-are-in = { $picked } of { $players } are in.
call-consonant = Call a consonant, for { MONEY($amount) } each.
advice-free-vowel = Call a vowel for free, or type the word.
other-chooses = { $name } is choosing the next word…
own-repeated-miss = The letter { $letter } was tried already.
