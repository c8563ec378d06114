### The full screen. It must fit 80 columns.

## The first screen

menu-solo = Play the bots
menu-daily = Today's word
menu-daily-about = the same for everybody, once a day
menu-host = Host a game
menu-host-about = { $on_a_server ->
    [yes] in a room of your own, with a code
   *[no] for friends on your network
}
menu-join = Join a game
menu-join-about = { $on_a_server ->
    [yes] with a code, or with everybody
   *[no] on a friend's machine or a server
}
menu-name = Your name
menu-server = Link or server
menu-server-about = a link, HOST[:PORT], or empty
menu-code = Room code
menu-code-about = if the host gave you one
menu-room = Or an open room
menu-looking = Looking for games on your network...
menu-nearby = Games on your network
menu-wait = One moment...
menu-type-the-code = Type the code that is on the host's screen.
menu-type-the-code-of = Type the code of { $game }. It is on the host's screen.
menu-code-or-room = give a code or an open room, not both

## The header

place-room = room { $name }
place-code = code { $code }
place-homework = homework · your code { $code }
place-solo = solo
stage-daily = the word of { $date }
stage-choosing = choosing a word
stage-lobby = lobby
stage-lesson = lesson
stage-round = round { $number } of { $rounds }
stage-over = match over
header-watching = watching
header-locked = locked
header-reconnecting = reconnecting…
header-paused = paused
next-round-in = next round in { $seconds }
next-match-in = next match in { $seconds }

## The open line

line-command = Command
line-solve = Solve
line-chat = Chat
line-choose = Word: hint

## Keys, and what they do. The footer shows them in pairs.

key-enter = Enter
key-space = Space
key-tab = Tab
key-esc = Esc
key-letters = A–Z
key-last-letter = The last letter
key-whole-word = type the word
does-chat = chat
does-help = help
does-solves = solves
does-solve = solve
does-to-solve = to solve
does-chat-instead = chat instead
does-send = send
does-end-game = end the game
does-stay = stay
does-close = close
does-scroll = scroll
does-command = command
does-take-one = take one
does-type-own = type your own
does-type = type
does-try = try it
does-show-me = show me
does-marks = marks
does-start = start
does-rules = rules
does-other-network = other network
does-change-team = change team
does-team-chat = team chat
does-rematch = rematch
does-results = results
does-spin = spin
does-call = call
does-guess = guess
does-get-back-in = get back in
does-play-on = play on
does-move = move
does-join = join
does-next = next
does-choose = choose
does-another-game = another game
does-go-back = to go back, then
does-leave = to leave

## Boxes

title-help = Help
title-sorry = Sorry
title-before-start = Before you start
title-end-game = End the game for everybody?
title-feed = Feed
press-y-to-end = Press Y to end it, or N to stay.
more-below = ↓ more
help-keys =
    One letter        guess it
    The whole word    just type it, and it solves
    Enter             open the line, to solve; Tab opens it for chat
    /                 open the line, for a command
    Space             as the host, start a match; Tab after one shows the rules
    Esc, Ctrl-C       leave

## The lobby. $command is how to give a list.

friends-join-with-code = Friends join with the code
lobby-many-players = With this many players, class mode lets everybody score.
lobby-for-teacher = Space starts · { $command } for your words · /assign for homework · /report
lobby-for-host = Press Space to start. For your own words, type { $command }
lobby-list-command = { $has_files ->
    [yes] /list FILE
   *[no] /words cat, dog
}
lobby-waits-for-host = Waiting for { $name } to start the match.
lobby-waits-for-player = Waiting for a player.
lobby-players = Players: { $count }
lobby-watchers = { $count } watching
lobby-team-commands = { $is_host ->
    [yes] /team NAME TEAM · /shuffle
   *[no] /team TEAM
}
name-away = { $name } (away)
name-left = { $name } (left)
name-host = { $name } (host)

## A round

missed-letters = missed:
first-move = Press a letter to guess it. Or type the whole word.
letter-held = { $letter }… keep typing to solve, or stop to guess it
letter-dropped = { $letter } dropped. { $reason }
wait-for-cooldown = Wait for your cooldown.
wheel-still-turning = The wheel is still turning.
wheel-is-turning = The wheel is turning…
wedge-lose-turn = LOSE TURN
choice-ran-out = Your time to choose ran out, so a word was dealt.
false-start = Those keys were taken for a word. To guess, pause after each letter.
word-does-not-fit = That does not fit the board. Mend it, or press Esc.
then-press-enter = Then press Enter.
outcome-finished = Congratulations, you finished it!
outcome-hit = Well done! { $letter } is in the word.
outcome-miss = { $letter } is not in the word.
outcome-repeat = { $letter } was tried already.
outcome-spun-and-won = Spun { MONEY($spin) } × { $count } = { GAIN($change) }
outcome-spun-and-lost = Spun { MONEY($spin) }: { GAIN($change) }
status-tries = tries left: { $tries }
status-ready = ready
status-ready-to-guess = ready for your guess
status-seconds = { $seconds }s
status-wait = wait { $bar } { $seconds }s
choose-the-next-word = Choose the next word
choose-your-own = Or type your own, then a colon and a hint.  zebra: it has stripes
other-is-choosing = { $name } is choosing the next word…

## Scores

results-not-saved-yet = Results: not saved yet
final-results = Final results
legend-summary = round · guesses
legend-wheel = to bank · guesses
legend-shared-board = guesses
legend-own-boards = found · guesses

## A class

your-class = Your class: { $headcount }
class-lists-all = /class lists all
pupil-stuck-at = STUCK { $word }
pupil-again = again

## The end

last-word-was = The last word was
todays-word-was = Today's word was
daily-lines-stay = When you leave, these lines stay in your terminal, to paste.
new-word-tomorrow = There is a new word tomorrow.
podium-place = { $rank ->
    [1] 1st
    [2] 2nd
   *[3] 3rd
}
podium-for-host = Press Space for a rematch.
podium-in-open-room = Stay for the next match.
podium-for-guest = The host can start a rematch.
lessons-teacher-key = The lesson's teacher key: { $key }
