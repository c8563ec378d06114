### What happens in a room, as the terminal tells it. $me says whether it is about the reader.
### Money may follow a move, as in: Ann found 2 'a' +$1000

move-hit = { $me ->
    [yes] You
   *[no] { $name }
} found { $count } '{ $letter }'{ $finished ->
    [yes] {" "}and finished
   *[no] {""}
}
move-miss = { $me ->
    [yes] You
   *[no] { $name }
} missed with '{ $letter }'
move-repeat = { $me ->
    [yes] You
   *[no] { $name }
} repeated '{ $letter }'
move-solve = { $me ->
    [yes] You
   *[no] { $name }
} solved it
move-wrong-solve = { $me ->
    [yes] You
   *[no] { $name }
} solved wrongly
recap-solved-by = Solved by: { $solves }
recap-wrong-solves = Wrong: { $solves }
quoted = “{ $text }”
award-is = { $award }: { $name }, { $feat }
tally-is = { $title }: { $wins }
move-seen-by-setter = { $name } found '{ $letter }'
free-letter = Free letter: '{ $letter }'
once-more = A missed word, once more
time-is-up = Time is up.
no-tries-left = Nobody has any tries left.
round-abandoned = Nobody is left to guess.

notice-joined = { $name } joined.
notice-watching = { $name } is watching.
notice-dropped = { $name } lost the connection.
notice-returned = { $name } is back.
notice-quit = { $name } left the game.
notice-kicked = { $name } was removed by the host.
notice-chose-next-word = { $name } chose the next word, and sits that round out.

new-host = { $me ->
    [yes] You are now the host. /help lists what you can do.
   *[no] The host is now { $name }.
}
now-paused = { $paused ->
    [yes] The host paused the game.
   *[no] The game goes on.
}
now-locked = { $locked ->
    [yes] The room is locked.
   *[no] The room is unlocked.
}
now-chat = { $chat ->
    [yes] Chat is on.
   *[no] Chat is off.
}
rule-changed = Rule changed. { $rule }: { $value }
# At most 13 characters.
rule-label = { $rule ->
    [mode] Game
    [rounds] Rounds
    [difficulty] Difficulty
    [final] Final
    [teams] Teams
    [kind] Kind
    [ask] Asked by
    [capitals] Capitals
    [pace] Pace
    [order] Order
    [names] Names
    [accents] Accents
    [tries] Tries
    [round-time] Time a word
    [turn-time] Time a turn
    [cooldown] Letter wait
    [tie-window] Tie within
    [pause] Break
    [stall] Help after
    [bots] Bots
   *[words] Words
}
# At most 12 characters.
rule-setting = { $value ->
    [race] race
    [class] class
    [lesson] lesson
    [wheel] wheel
    [setters] setters
    [daily] daily
    [challenge] challenge
    [practice] practice
    [test] test
    [clue] clue
    [voice] voice
    [both] both
    [own] own
    [together] together
    [shuffled] shuffled
    [typed] typed
    [approved] approved
    [mixed] mixed
    [easy] easy
    [hard] hard
    [unlimited] unlimited
    [auto] auto
    [on] on
    [off] off
    [fold] relaxed
    [strict] exact
    [double] 2× length
    [generated] animals
    [list] as listed
   *[other] { $value }
}
try-class-mode = With this many players, everybody can score in class mode: /set mode class

time-left = Time left: { $time }
last-call = Last call! { $seconds } s to solve it too, for half.
turn-missed = { $me ->
    [yes] You
   *[no] { $name }
} ran out of time.
turn-missed-and-skipped = { $me ->
    [yes] You ran out of time, and are skipped until you try a letter.
   *[no] { $name } ran out of time, and is skipped for now.
}
spun = { $me ->
    [yes] You
   *[no] { $name }
} spun { $wedge }.
# At most 10 characters.
wedge-bankrupt = BANKRUPT
wedge-lose-a-turn = LOSE A TURN
pot-earned = { $me ->
    [yes] You
   *[no] { $name }
} earned { MONEY($change) }: { MONEY($pot) } in the pot.
pot-paid = { $me ->
    [yes] You
   *[no] { $name }
} paid { MONEY($price) }: { MONEY($pot) } in the pot.
only-vowels = Only vowels are left, and they are free.
is-choosing = { $me ->
    [yes] You choose the next word.
   *[no] { $name } is choosing the next word.
}
choice-missed = { $me ->
    [yes] You
   *[no] { $name }
} chose no word in time.
setter-paid = { $me ->
    [yes] You earn
   *[no] { $name } earns
} { MONEY($change) } for the word: { $solved } of { $guessers } solved it.
consoled = Nobody solved it, so you get { MONEY($change) }.
waits-to-come-in = Waiting to come in: { $name }. /approve { $name } lets them in, /kick does not.
somebody-waits-to-come-in = Somebody waits to come in. /class shows who.
lesson-is-over = The lesson is over. /report shows the marks.
answers-are-stored = Every answer is saved again.
word-from-earlier = from an earlier list
see-what-is-due = Type /due to see all your work.
homework-reopened = The homework is open again.
homework-now-closed = The homework is closed. Its marks stay.
on-team = You are on team { $team }.
teams-after-round = Teams: { $totals }
per-head = { $totals } a head
teams-tie = Teams { $others } and { $last } tie.

match-is-over = The match is over.
match-won = { $me ->
    [yes] You win the match!
   *[no] The winner is { $name }!
}
match-tied = It is a tie: { $names }.
lesson-ends = That is the end of the lesson.
lesson-ends-with = That is the end of the { $what ->
    [homework] homework
    [practice] practice
    [test] test
   *[lesson] lesson
}: { $right } of { $words } right first time.
words-you-know = You know: { $words }
words-you-learnt = You have learnt: { $words }
words-you-need = To practise: { $words }
word-and-typed = { $word } (you typed { $typed })
bank-is = Letters: { $letters }
read-aloud = Read aloud: { $word }
read-aloud-with = Read aloud: { $word }. "{ $sentence }"
daily-wins-with = { $wins } with { $misses }
daily-move = { $is_right ->
    [yes] hit
   *[no] miss
}

## What the player can do just now. $key is the one that spins.

guide-skipped = You are being skipped. Try any letter to get back in.
guide-spell = { $is_test ->
    [yes] Type the word, then Enter. You have one try.
   *[no] Type the word, then Enter.
}
guide-cover = Look at the word. Then press Enter to cover it, and type it.
guide-go-on = { $is_right ->
    [yes] Well done! Press Enter for the next word.
   *[no] This is how it is spelt. Press Enter for the next word.
}
guide-offered = { $number } for { $word }
guide-choose = Type { $offer }, or your own word and a hint, as WORD: HINT
guide-last-call = { $may_move ->
    [yes] Last call! Type the word, for half.
   *[no] Last call for the others.
}
guide-pick = Pick a letter!
guide-spin-or-buy = { $key } spins, a vowel costs { MONEY($price) }, or type the word.
guide-spin = Your turn! { $key } spins, or type the word.

## The connection

reconnecting = The connection dropped. Reconnecting...
connected-again = Connected again.
leaving-stops-pupils = A lesson or homework is under way on your machine: leaving stops it.
leaving-ends-game = This game runs on your machine: leaving ends it for { $others ->
    [one] { $others } other person.
   *[other] { $others } other people.
}
