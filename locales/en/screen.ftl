### The full screen. It must fit 80 columns.

## The first screen. A row is a label of up to 22 characters, and beside it a remark of up to 46.

menu-solo = Play the bots
menu-ladder = Climb the ladder
menu-ladder-about = of ever better bots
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
menu-held-seat = Back to my seat
menu-record = Your record
menu-leaders = The leaders
menu-pack = Words
menu-usual-pack = the usual ones
menu-level = The bots' level
menu-mixed-levels = easy and medium
menu-level-is = { $level ->
    [easy] easy
    [hard] hard
   *[medium] medium
}
menu-locale = Language
menu-name = Your name
menu-server = Link or server
menu-server-about = a link, HOST[:PORT], or empty
menu-code = Room code
menu-code-about = if the host gave you one
menu-room = Or an open room
menu-looking = Looking for games on your network...
menu-nearby = Games on your network
menu-wait = One moment...
menu-type-the-code = Type the code that is on the host's screen, or on your card.
menu-type-the-code-of = Type the code of { $game }. It is on the host's screen.
menu-code-or-room = give a code or an open room, not both

## The header. A stage, a place and a clock share one row.

place-room = room { $name }
place-code = code { $code }
place-homework = homework · your code { $code }
place-classwork = { $name } · { $work }
does-show-due = all my work
place-challenge = challenge { $code }
place-solo = solo
stage-daily = the word of { DATE($date) }
stage-choosing = choosing a word
stage-lobby = lobby
stage-lesson = lesson
stage-round = round { $number } of { $rounds }
stage-final = the final: all counts double
stage-over = match over
header-watching = watching
header-locked = locked
header-reconnecting = reconnecting…
header-no-answer = no answer yet…
header-paused = paused
next-round-in = next round in { $seconds }
next-match-in = next match in { $seconds }

## The line

line-command = Command
line-answer = Answer
look-to-read-aloud = Turn the projector off, and type /look to see the words to read aloud.
line-guess = Guess
pasted-lines = { $count ->
    [one] ({ $count } line pasted)
   *[other] ({ $count } lines pasted)
}
line-too-late = Too late
line-is-for-moves = a letter or the whole word, then Enter
line-chat = Chat
line-choose = Word: hint

## Keys, and what they do. The footer shows up to five pairs in one row, so keep them as short as these.

key-enter = Enter
key-tab = Tab
key-esc = Esc
key-other-network = Ctrl-N
does-chat = chat
does-chat-instead = chat instead
does-send = send
does-confirm = yes
does-close = close
does-scroll = scroll
does-take-a-seat = take a seat
does-cover = cover it
does-next-word = next word
does-practise-again = once more
does-marks = marks
does-start = start
does-rules = rules
does-other-network = other network
does-change-team = change team
does-team-chat = team chat
does-call-bots = bots
does-call-ghosts = ghosts
does-challenge-back = challenge back
does-play-next = next match
key-ghosts = Ctrl-G
# These two go on from nobody-else-is-here, a row each.
# At most 36 characters.
company-keys = { $has_enter ->
    [yes] Enter calls bots,
   *[no] /bot calls a bot,
}
# At most 36 characters.
company-ghosts-key = Ctrl-G recent players' ghosts.
challenge-enter-starts = Press Enter to start.
challenge-enter-answers = Press Enter to play fresh words, and challenge back.
podium-on-the-ladder = Press Enter for your next match.
does-rematch = rematch
does-results = results
does-spin = spin
does-play-on = play on
does-move = move
does-join = join
does-next = next
does-choose = choose
does-change = change
does-go-back = to go back
does-leave = to leave

## Boxes

title-help = Help
title-sorry = Sorry
title-before-start = Before you start
title-confirm = Are you sure?
title-feed = Feed
enter-confirms = Press Enter for yes, or Esc for no.
leaving-a-match = You would leave a match that is being played.
ending-is-for-everybody = This ends the match for everybody.
leaving-hands-over = You are the host. If you leave, somebody else takes over.
more-below = ↓ more
help-keys =
    A letter, Enter   guess it
    The word, Enter   solve it
    Enter alone       spin the wheel; as the host, start a match
    Tab               chat instead; after a match, show the rules
    Esc               clear the line, or go back to the menu
    quit, Ctrl-C      leave at once

## The lobby. Advice has one row of 70 columns. $command is how to give a list.

# The code follows.
friends-join-with-code = Friends join with the code
# At most 70 characters.
lobby-many-players = With this many players, class mode lets everybody score.
lobby-for-teacher = Enter starts · { $command } for words · /assign homework · /report
lobby-for-host = Press Enter to start. For your own words, type { $command }
lobby-list-command = { $has_files ->
    [yes] /list FILE
   *[no] /words cat, dog
}
lobby-waits-for-host = Waiting for { $name } to start the match.
lobby-waits-for-player = Waiting for a player.
# At most 68 characters.
lobby-has-waiting = Waiting to come in: { $count }. /class shows who, and /approve lets them in.
lobby-players = Players: { $count }
lobby-watchers = { $count } watching
lobby-team-commands = { $is_host ->
    [yes] /team NAME TEAM · /shuffle
   *[no] /team TEAM
}
# At most 70 characters.
rule-about = { $rule ->
    [mode] Which game to play.
    [rounds] How many words make a match.
    [difficulty] Easy words have common letters, and hard ones rare letters.
    [final] Whether the last round of three or more counts double.
    [teams] How many teams the players are dealt into.
    [kind] Practice has corrections and help. A test has one try for each word.
    [ask] How a word that has a clue is asked. Any other is said, or looked at.
    [capitals] Whether capitals count. With auto they do, unless every word has one.
    [pace] Whether each pupil goes on alone, or all spell the same word.
    [order] In which order the list's words come.
    [names] How pupils get their names.
    [accents] Whether e counts for é, or accents must be right.
    [tries] How many guesses each player has for a word.
    [round-time] How long a word may take.
    [turn-time] How long a player has for each move of a turn.
    [cooldown] How long a player waits between two letters.
    [tie-window] Guesses that come this close together share the pay.
    [pause] The break between two words.
    [stall] When nobody gets on for this long, a hint or a letter comes.
   *[bots] Right adds a bot. Left sends them all away.
}
name-away = { $name } (away)
name-left = { $name } (left)
name-host = { $name } (host)

## A round

missed-letters = missed:
first-move = Type a letter or the whole word, and press Enter.
wheel-still-turning = The wheel is still turning.
wheel-is-turning = The wheel is turning…
# At most 10 characters.
wedge-lose-turn = LOSE TURN
choice-ran-out = Your time to choose ran out, so a word was dealt.
outcome-finished = Congratulations, you finished it!
outcome-hit = Well done! { $letter } is in the word.
outcome-miss = { $letter } is not in the word.
outcome-spun-and-won = Spun { MONEY($spin) } × { $count } = { GAIN($change) }
outcome-spun-and-lost = Spun { MONEY($spin) }: { GAIN($change) }
status-tries = tries left: { $tries }
status-ready = ready
status-ready-to-guess = ready for your guess
status-seconds = { $seconds }s
status-wait = wait { $bar } { $seconds }s
choose-the-next-word = Choose the next word
choose-your-own = Type its number, or your own word and a hint.  zebra: it has stripes

## Scores. A title and a legend, which names the last columns, share 34 columns.

results-not-saved-yet = Results: not saved yet
final-results = Final results
legend-summary = round · guesses
legend-wheel = pot · guesses
legend-shared-board = guesses
legend-own-boards = found · guesses

## A class

your-class = Your class: { $headcount }
class-lists-all = /class lists all
# $word is the number of the word.
# At most 8 characters.
pupil-stuck-at = STUCK { $word }
# At most 9 characters.
pupil-again = again
# The word follows this, and todays-word-was.
last-word-was = The last word was

## The end

todays-word-was = Today's word was
daily-lines-stay = When you leave, these lines stay in your terminal, to paste.

podium-place = { $rank ->
    [1] 1st
    [2] 2nd
   *[3] 3rd
}
podium-for-host = Press Enter for a rematch.
podium-in-open-room = Stay for the next match.
podium-for-guest = The host can start a rematch.
lessons-teacher-key = The lesson's teacher key: { $key }
