### The line dialogue of the plain client, netcat and ssh.

## Scripts rely on these in English: docs/playing.md lists them.

board-is = Board: { $board }
prompt-letter = Enter a letter:{" "}
letter-outcome = { $is_in_word ->
    [yes] The letter '{ $letter }' is in the word
   *[no] The letter '{ $letter }' is not in the word
}
times-guessed = Number of times guessed the letter '{ $letter }': { $count }
well-done = Well done, you found { $count }!
hit-paid = { GAIN($change) } ({ MONEY($spin) } x { $count }).
your-reward = Your reward: { MONEY($reward) }
final-reward = Final reward: { MONEY($reward) }
tries-left = Tries left: { $tries }
congratulations = Congratulations, you finished the word!
round-results = Round results
room-code-is = Room code: { $code }

homework-code-is = Homework code: { $code }
teacher-key-is = Teacher key: { $key }
personal-code-is = Personal code: { $code }
goodbye = Goodbye

## The rest

prompt-code = Room code:{" "}
prompt-answer = Your answer:{" "}
prompt-cover = Press Enter to cover it:{" "}
lesson-instructions = { $is_test ->
    [yes] Type each answer, or /pass if you have none. /quit leaves.
   *[no] Type each answer. For help: /length, /letter, /bank, or /pass to see it. /quit leaves.
}
look-at = Look: { $word }
word-is-covered = It is covered. Now type it, or /look again.
sentence-is = Sentence: { $sentence }
not-yet = Not yet: { $typed }
copy-this-word = It is spelt: { $word }. Now type it yourself.
prompt-word = Your word:{" "}
arrived-in-open-room = You are { $watching ->
    [yes] watching
   *[no] in
} room { $room } as { $name }.
arrived-in-hosted-room = You are { $watching ->
    [yes] watching
   *[no] in
} a hosted room as { $name }.
arrived-alone = Welcome, { $name }.
instructions = Type a letter to guess it, the whole word to solve it, /help for more, quit to leave.
call-company = Type /bot for a bot, or /ghosts to race those who played here lately.
challenge-start = /start starts it.
challenge-start-back = /start plays fresh words, for a challenge back.
offer-challenge = /challenge lets a friend race you on these words later.
also-here = Also here: { $names }
arrived-in-class = Hello, { $name } of { $class }. This is: { $work }
homework-due-on = This homework is due on { DATE($date) }.
homework-can-wait = You can quit and go on later. On another device, open it and type /me { $code }
daily-is-played = You have played today's word. Come back tomorrow.
next-round-soon = The next round starts soon.
next-match-soon = The next match starts soon.
you-are-the-host = You are the host. /rules shows the rules, and /start starts a match.
lesson-is-on = The lesson is on. /class shows who is on which word.
waiting-for-host = Waiting for the host to start a match.
category-is = Category: { $category }
not-in-the-word = Not in the word: { $letters }
you-set-the-word = You chose this word, so you watch this round. /board shows how it stands.
right-solve = That is the word!
wrong-solve = That is not the word.
results-not-saved = These results were not saved. The server will try again.
host-after-match = /start plays again, and /save saves these results.
finished-so-far = Finished: { $finished } of { $players ->
    [one] { $players } listed player
   *[other] { $players } listed players
}
class-so-far = Class: { $headcount }. /class shows who.
you-picked = You picked '{ $letter }'. Everybody's letters turn together.

## The plain client

friends-join-with = Friends join with one of these:
link-is-enough = The link is all that they need: wordrace join takes it too.
quit-again = Quit again to end it.

## Netcat and ssh

ask-name-again = Sorry, { $reason }. What is your name?
name-line-too-long = that line is too long
name-line-not-text = that line is not UTF-8 text
name-before-commands = commands come after the name
line-too-long = That line is too long, and was ignored.
line-not-text = That line is not UTF-8 text, and was ignored.
offer-other-rooms = Type a room's code, or /room NAME for an open room, or quit.
if-cut-off = If you are cut off, connect again and { $as_name ->
    [yes] give this in place of your name:
   *[no] type this:
}
netcat-keeps-no-secret = But netcat keeps no secret, so a later visit starts afresh.
ssh-guest = Without an ssh key you are a guest, and a later visit starts afresh.
no-files = No file can be sent this way. Type the words: /words cat, dog, emu
results-printed-later = The results will be printed when you leave.
ssh-way-back = To go on once it is back: { $command }
ssh-then-resume = and then type: /resume { $key }
ssh-put-own-name = put your own name in place of NAME
ssh-room-in-capitals = { $reason }; for an open room, write its name in small letters
ssh-runs-no-commands = this is a word game, and runs no commands; name a room or a code, as in: ssh -t NAME@HOST main

## For a browser, before the page's own messages have loaded

wrong-port = This port is for the wordrace client and for netcat. The page is at { $url }
wrong-port-no-page = This port is for the wordrace client and for netcat. This server has no page.
page-description = One word, one board. Race your friends to guess it.
page-challenge-title = A wordrace challenge
page-challenge-description = Play the same words, against the ghost of whoever sent this. It takes a few minutes.
page-needs-script = This game needs JavaScript. Without it, netcat can play too.
page-log-label = What has just happened
