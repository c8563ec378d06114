### Why something was turned down, or a connection ended.
### The advice names what to type. The page leaves it out.

## A move

letter-is-empty = That was empty. Type one letter.
letter-is-digit = A digit is not a letter. Digits show from the start.
letter-is-symbol = That is not a letter. Type one letter.
letter-is-several = Type one letter, or the whole word.
letter-is-ligature = That sign stands for two letters. Guess them one at a time.
cannot-fit = That cannot fit the board, so it costs nothing.
too-soon = Too soon: wait { $seconds } s.
guess-pending = Your last guess is still being judged.
out-of-tries = Sorry out of tries!
old-round = That round is over, so the guess was not counted.
no-round = No round is being played right now.
game-is-paused = The host has paused the game.
not-playing = You are watching this round.
word-is-finished = You have finished this word.
letter-tried = That letter has been tried already.
too-many-foreign-letters = Too many foreign letters have been tried. Try one of this word's alphabet.
crowded-address = Many play here from your address, so wait a moment. A hosted room has no such wait.
crowd-of-newcomers = Many have just joined. Try again in a moment.
not-in-this-mode = That is no part of this game.
    .advice = /help says how it is played.
already-spun = You have spun already. Call a consonant.
consonant-due = You have spun, so call a consonant.
only-vowels-left = Only vowels are left. Call one for free, or solve.
vowel-too-dear = A vowel costs { MONEY($price) }, and you have { MONEY($pot) }. Spin first.
nobody-is-choosing = Nobody is choosing a word right now.
another-is-choosing = { $name } is choosing the word.
word-too-short = Choose a word of three letters or more.
word-unplayable = That word cannot be played: { $reason }.
no-answer-typed = Type the word first.
no-help-in-test = There is no help in a test.
another-word-is-meant = That fits too, and is no mistake. But here the list has another word: try that one.
nothing-to-look-at = A word can be looked at only if it has no clue, and before your first try.

## Chat and reports

chat-off-in-room = Chat is off in this room.
not-let-in = The host has not let you in yet.
nothing-to-say = There is nothing to say.
gives-word-away = That gives the word away, so it was not sent.
muted-until = The operator has muted you until { DATE($time) } UTC.
muted-for-good = The operator has muted you for good.
no-operator = This game has no operator to report to. Tell its host.
too-many-reports = You have made several reports just now. The operator has them.
nobody-called = Nobody here is called { $name }.

## Teams

no-teams = This room has no teams.
    .advice = A host can /set teams 2
on-no-team = You are on no team.
unknown-team = The teams are { $teams }.
teams-between-matches = Teams change between matches.
only-host-moves-others = Only the host can move somebody else.
spectator-has-no-team = A spectator is on no team.

## Hosting

not-host = Only the host of a hosted room can do that.
match-is-on = A match is already being played.
no-match = No match is being played.
no-players = There is no player yet.
rules-between-matches = Rules and words change between matches.
    .advice = /end ends this one.
unknown-rule = There is no rule called { $rule }.
    .advice = /rules lists them.
bad-value = Cannot set { $rule }: { $expected }.
sorry = Sorry, { $reason }.
chat-off-on-server = The operator has turned chat off on this server.
too-many-bots = The room has all the bots that it can take.
kicking-oneself = To leave the room yourself, quit.
renaming-oneself = To change your own name, join again under it.
nobody-is-waiting = Nobody like that is waiting.
plays-only-its-list = This game plays its list, and no other word.
no-results = No round of this match has results yet.
no-list = No list has been sent, or it was empty.
    .advice = Send one with /list FILE or /words.
list-only-for-lessons = This list's script has no alphabet to guess from, so only a lesson can play it.
list-is-not-yours = Only whoever gave this list can see it.
list-part-lost = Part of the list did not arrive. Send it again.
list-being-read = The list is still being read.
list-unreadable = The list cannot be used: { $reason }.
list-too-long = Sorry, a lesson plays a whole list of at most { $most } words, and this one has { $entries }.
    .advice = Give yours with /list FILE, then /use.

## Homework

homework-needs-server = This game stores nothing, so it has no homework or classes.
    .advice = Use wordrace host, or a server: wordrace join ADDRESS --create
homework-being-stored = The last homework is still being stored.
room-set-all-homework = This room has set all the homework that one can.
server-holds-all-homework = This server has no place for more from your address. Delete some old work, or ask whoever runs it.
not-stored = The server could not store that just now. Try again in a moment.
store-was-too-slow = The server is slow to store just now, so that may or may not be saved. Look before you try again.
each-at-her-own-pace = Each pupil is on a word of their own, so there is none to skip.
homework-has-changed = Your teacher has just changed this work. Please answer again.
due-date-unreadable = Give the due date as a weekday, or as in { $example }.
due-date-past = { DATE($date) } is in the past.
due-date-too-far = Homework can be due { $days } days ahead at most.
unknown-time-zone = The server knows no time zone called { $name }. Choose that of a city near you.
wrong-personal-code = Nobody has that personal code.
wrong-teacher-key = That teacher key opens nothing here. It may have expired, or been deleted.
homework-is-closed = Your teacher has closed this homework.
homework-is-full = This homework has all the pupils that it takes.
homework-is-finished = You have finished this homework: { $right } of { $words } right first time.

## Classes

class-needs-card = That is the code of a class. Here, give the longer code that is on your own card.
wrong-card = No card has that code. Check it, or ask your teacher for a new card.
wrong-pictures = Those are not your pictures. Look at your card, and try again.
too-many-wrong-pictures = Too many wrong pictures were tried for this name. Scan your card, or type its code.
lesson-is-not-open = This lesson is not on. Wait for your teacher to open it.
set-at-the-desk = This room is for one lesson of a class. Everything else is done at the teacher's desk.
staff-only = On this server only the staff make classes and rooms.
    .advice = Give the staff's secret: --staff-secret SECRET, or /create SECRET
wrong-staff-secret = That is not the staff's secret. Whoever runs the server has it.
only-on-hosts-machine = A desk can be made only on the computer that runs this game.
key-opens-a-desk = That key opens a whole desk. Open its link in a browser.
key-opens-no-desk = That needs a class with a roster, and this work was set without one.
no-longer-there = That is no longer there.
name-is-missing = Give it a name.
name-is-taken = Two pupils would be called { $name }. Add a letter of the surname to tell them apart.
no-pupils-given = There has to be at least one pupil.
too-many-pupils = A class has at most { $most } pupils.
desk-is-full = This desk holds all that one can. Delete some old classes or lists.
roster-line-is-unclear = Is "{ $line }" one pupil or several? Give each pupil a line, with the name alone.
right-answers-would-be-wrong = Pupils who typed { $typed } were right, and would now be wrong. If that is another word and not a slip, take it out and save, and then add the new one.
lesson-is-still-on = That lesson is still on. End it first.
words-have-marks = Pupils have already tried { $words }, which would be taken out with those marks.
not-on-this-server = This server does not have that. Join with a code.

## A seat

not-seated = You are not in a room yet.
challenge-needs-server = A challenge is kept on a public server, where friends can open it at any time. Join one, and play a match there.
nothing-to-challenge-with = A challenge is made of a match that you have just played to its end.
challenge-not-stored = The server could not store the challenge. Try again in a moment.
wrong-challenge-code = No challenge has that code. It may be mistyped, or over a month old.
rules-are-fixed = This game is the same for everybody, so that cannot be changed.
not-alone = That is for somebody who is alone in an open room.
wrong-code = No room has that code. Check it with the host.
too-many-wrong-codes = Too many wrong codes came from your address. Check yours, and try again.
code-needed = This server needs a room code. Ask the host for it.
room-is-full = The room is full. Try again later, or try another room.
room-is-locked = The host has locked the room.
banned-from-room = The host removed you from that room.
banned-until = The operator has banned you from this server until { DATE($time) } UTC.
banned-for-good = The operator has banned you from this server for good.
seat-gone = That seat is no longer held.
server-restarted = The server restarted, and the match was lost.
already-in-room = You are in that room already.
name-filtered = That name is not allowed in open rooms. Please choose another.
room-name-filtered = An open room cannot have that name. Please choose another.

## The server

too-fast = Too many messages: slow down.
keeps-no-results = This game keeps no results.
store-unreadable = The results cannot be read right now.
unsupported = This server does not know that request.
short-of-connections = { $for_address ->
    [yes] too many connections come from your address; close some and try again
   *[no] the server is full; try again later
}
short-of-rooms = { $for_address ->
    [yes] Too many rooms were opened from your address. Join one, or leave one first.
   *[no] This server has no place for another room. Join one that exists.
}
short-of-bots = { $for_address ->
    [yes] Too many bots play for your address.
   *[no] This server has all the bots that it can take.
}
short-of-lists = { $for_address ->
    [yes] Too many lists have come from your address. Leave a room that has one.
   *[no] This server has no room for another list right now.
}

## What is wrong with a name, a key or a value

name-is-empty = a name needs at least one visible character
name-is-long = a name can be at most { $width } characters wide
text-is-long = that is too long: at most { $bytes } bytes fit
expected-code = a code is five letters and digits, such as K7PXM; some have seven or ten
expected-id = expected a whole number
expected-seat-key = a seat key is four groups of six letters and digits
expected-teacher-key = a teacher key is four groups of six letters and digits
code-is-no-key = that is the pupils' code; the marks take the teacher key
damaged-link = the link's code is damaged: { $reason }
expected-duration = expected a time such as 150ms, 2s or 2m, up to 24h, or 0 for off
expected-clock = expected a time such as 30s or 2m, of at least 5s and up to 24h, or 0 for off
expected-rounds = expected a number of rounds from 1 to 1000000
expected-tries = expected unlimited, double or a number from 1
expected-teams = expected 2 to { $most } teams, or 0 for none
expected-one-of = expected one of { $words }
unknown-pack = there is no pack '{ $given }'; choose from { $known }
unknown-language = unknown language '{ $given }'; choose from { $known }, or give none

## The end of a connection

closed-left = You left the room.
closed-others-guessing = The word stays secret, because others are still guessing it.
closed-kicked = The host removed you from the room.
closed-replaced = Your seat was taken over by another of your connections.
closed-shutdown = The server is shutting down.
closed-by-fault = The server closed the connection: { $fault }.
removed-by-operator = The operator has removed you from the room.
removed-and-erased = The operator has erased your name and your results.
removed-room-closed = The operator has closed this room.
removed-lesson-ended = The teacher has ended this lesson.
removed-no-longer-admitted = The card or link that you came by no longer opens this lesson.
removed-room-unused = This room stood unused, and the server needed its place.

## In these, "it" is the connection or the server.

fault-malformed = malformed message: { $detail }
fault-request-too-large = it sent too long a message
fault-event-too-large = an event was too large to send
fault-too-many-requests = it sent too many messages
fault-too-slow = it could not keep up with the game
fault-entered-no-room = it entered no room
fault-displaced = the server is full, and this connection had no seat yet
fault-room-gone = the room has closed or moved
fault-room-unreachable = it cannot reach that room right now
fault-word-not-counted = that was not counted
fault-database-away = its database is away, and the game waits for it
fault-cut-off = it is cut off from the other nodes, which go on; try again
fault-stopping = it is shutting down
fault-stopping-room-saved = it is shutting down, and has saved this room for when it is back
fault-stopping-others-go-on = it is shutting down, and another goes on
