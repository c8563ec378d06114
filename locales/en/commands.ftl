### Commands and their answers. A command itself is the same in every language.

no-such-command = There is no command /{ $verb }. Type /help to list them.
bad-argument = /{ $verb }: { $reason }.
usage = Type /{ $verb } { $form ->
    [word] WORD
    [words] WORD, WORD, ...
    [text] TEXT
    [name] NAME
    [key] KEY
    [code] CODE
    [file] FILE
    [rule] RULE VALUE
    [rename] OLD NAME = NEW NAME
    [column] NAME|NUMBER|auto
    [language] CODE|auto
    [encoding] NAME|auto
   *[other] { $form }
}
usage-me = In your homework, type /me and your personal code of five signs.
usage-due = /due is for a pupil of a class. Type /join and the code on your card.
usage-work = Type /due, and then /work with one of its numbers.
usage-homework = Type /homework close, reopen or delete. /assign sets homework.
muted = You no longer see chat from { $name }.
unmuted = You see chat from { $name } again.
muted-too-many = You have muted all that you can.
seat-key = To take this seat back, connect again and type: /resume { $key }
no-letter-guessed = You have guessed no letter in this round.
lesson-has-no-board = A lesson shows no board. In practice, /length shows how long the word is.
lesson-has-no-scores = A lesson has no scores. You see how you did at its end.
no-lesson-on = You have no lesson on, and nobody is waiting.
no-marks-yet = No lesson or homework has marks here yet. For an earlier one: /report KEY

## Help. What a command does starts in the same column in every row. Words in capitals stand for what is typed.

title-commands = Commands
# At most 76 characters.
help-wheel = /spin             spin the wheel; a consonant without a spin spins it too
# At most 76 characters.
help-lesson =
    /length /letter   help: the word's length; its next letter. Or try a letter
    /bank             help: its letters and a few more
    /pass             see the word, to type it; a second /pass goes on
    /look /again      see a covered word again; at the end, start once more
# At most 76 characters.
help-test = /pass /look       give no answer; see a covered word again
# At most 76 characters.
help-teams =
    /t TEXT           chat with your team; /teams shows who is on which
    /team TEAM        change your team, between matches
# At most 76 characters.
help-teams-for-host = /team NAME TEAM   move a player; /shuffle deals the teams anew
# At most 76 characters.
help-player =
    /solve WORD       solve the whole word
    /say TEXT         chat; /mute NAME and /unmute NAME are just for you
    /board /counts    the board and its misses; your guesses by letter
    /scores /rules    the standings; this room's rules
    /top /stats       this server's leaders; your own record
    /challenge        after a match: a link for friends to race you later
    /bot /ghosts      alone in an open room: race a bot, or recent players
    /rooms            list open rooms; /room NAME moves to one
    /join CODE        move to a hosted room; /watch CODE to look on
    /create /play     make a hosted room; as a spectator, take a seat
    /seat             show the key with which /resume KEY takes your seat back
# At most 76 characters.
help-classwork =
    /due               what you have to do, and by when
    /work NUMBER       open one of those
# At most 76 characters.
help-report = /report NAME: WHY tell the server's operator of a player
# At most 76 characters.
help-leaving =
    /daily /ladder    leave this room for today's word, or the ladder of bots
    quit              leave
# At most 76 characters.
help-host =
    /start            start a match; /pause, /continue, /skip and /end steer it
    /set RULE VALUE   change a rule between matches; /pack NAME picks the words
    /list FILE        preview your own list; or type it: /words cat, dog, emu
    /word WORD        choose the next word, and sit that round out
    /bot LEVEL        add an easy, medium or hard bot; /nobots removes them
    /kick NAME        remove a player; also /lock, /unlock, /chat on|off
    /save [FILE]      save this match's results as CSV
    /set mode lesson  play your whole list; /class shows who is on which word
    /set kind test    make it a test; in one, /next brings the next word
    /assign [DUE]     set your list as homework, due on friday or 2027-01-15
    /report [KEY]     a lesson's or homework's marks; /marks [FILE] saves them
    /homework close   or reopen, or delete: that of the last /assign or /report
    /approve [NAME]   let newcomers in, after a kick or /set names approved
    /rename OLD = NEW give a player another name

## Tables

title-scores = Scores
title-rules = Rules
title-open-rooms = Open rooms
title-leaders = Leaders
title-record = Your record
title-preview = List preview
title-challenge = Challenge a friend
title-teams = Teams
title-class = Your class
# It also names a sheet of a workbook.
# At most 31 characters.
title-marks = Marks
title-homework-set = Homework is set

guess-count = { $count ->
    [one] { $count } guess
   *[other] { $count } guesses
}

round-count = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
remark-finished = finished
remark-challenger = challenger
remark-you = you
remark-reply = answered: /join { $code }
# At most 9 characters.
remark-away = away
remark-left = left
playing-and-watching = { $players } playing, { $watchers } watching
packs-are = Packs: { $packs }
no-open-rooms = No room is open yet. Joining one by name opens it.
no-leaders = Nobody yet. A round ranks when two or more people guess in it.
record-rounds = Rounds played
record-solved = Words finished
record-guesses = Guesses
record-misses = Misses
record-ranked-rounds = Ranked rounds
record-reward = Ranked reward
record-place = All-time place
record-no-place = none
preview-word = WORD
preview-category = CATEGORY
preview-hint = HINT
# At most 76 characters.
preview-next =
    /use plays this list, and /reverse makes its hints the words. To read it
    another way: /column WORD, HINT, CATEGORY, SENTENCE (names or numbers, or
    just the first), /header on|off, /language CODE, /sheet NAME and
    /encoding NAME.
team-is-empty = nobody yet
team-total-is-average = A total is what the team's average member has earned.

## A class

word-of = word { $number } of { $words }
word-once-more = once more
# At most 8 characters.
pupil-done = done
pupil-away = { $place }, away
pupil-stuck = { $place }, STUCK
pupil-waits = waits to be let in
class-headcount = { $done } of { $pupils } done, { $stuck } stuck
give-pupils-the-code = Give pupils the code, to join this server with.
it-is-due-on = It is due on { DATE($date) }.
keep-the-key =
    Keep the key to yourself: it opens the marks, and is lost if you do not note it.
    /report shows them now, and wordrace report ADDRESS --key KEY until { DATE($expires) }.

## Marks, as a table and as a spreadsheet

title-due = Work for { $pupil }, { $class }
due-kind = { $is_test ->
    [yes] test
   *[no] practice
}
due-now-in-class = now, in class
due-when = { $is_past ->
    [yes] was due { DATE($date) }
   *[no] due { DATE($date) }
}
due-done = { $done } of { $words } done
due-right = finished: { $right } of { $words } right
due-handed-in = handed in
due-how-to-open = Type /work and a number to open one.

sheet-assignment = { $name } ({ DATE($date) }, out of { $words })
sheet-unfinished = not finished: { $right } of { $done } right
sheet-to-practise = Words to practise
# It also names a sheet of a workbook.
# At most 31 characters.
sheet-late = Late
sheet-late-with = Late with
# It also names a sheet of a workbook.
# At most 31 characters.
sheet-hardest = Hardest words
sheet-word = Word
sheet-asked = Asked
sheet-typed = Typed as
sheet-pupils = Pupils

marks-of-lesson = Lesson of { DATE($date) }
marks-of-homework = Homework { $code }, set { DATE($date) }
marks-due = due { DATE($date) }
marks-closed = closed
marks-kept-until = kept until { DATE($date) }
marks-pupil = Pupil
marks-right = Right
# It also names a sheet of a workbook.
# At most 31 characters.
marks-progress = Progress
marks-right-first-time = Right first time
# It also names a sheet of a workbook.
# At most 31 characters.
marks-wrong-spellings = Wrong spellings
marks-as-a-test = a test
marks-legend = { $is_test ->
    [yes] ✓ right, ✗ wrong or no answer, · not done
   *[no] ✓ right first time, ? with help, 2 mistakes, ✗ not solved, · not done
}
marks-legend-seen = * looked at and covered, not heard
marks-legend-begun = … tried and not finished
marks-finished = Finished ({ $count }): { $names }
marks-begun = Not finished ({ $count }): { $names }
marks-not-begun = Not begun ({ $count }): { $names }
marks-late = Late ({ $count }): { $names }
marks-hardest = Hardest: { $words }
marks-of-word = { $word }: { $right } of { $asked } right
marks-of-word-typed = { $word }: { $right } of { $asked } right; typed: { $spellings }
marks-tally = { $right } of { $asked }
marks-key = /marks saves a spreadsheet. The key to these marks is { $key }
progress-finished = { $is_late ->
    [yes] finished late
   *[no] finished
}
progress-begun = { $is_late ->
    [yes] not finished, late
   *[no] not finished
}
progress-not-begun = not begun
mark-right = { $was_seen ->
    [yes] right, after a look
   *[no] right
}
mark-begun = not finished
mark-overruled = { $is_right ->
    [yes] right by the teacher's mark
   *[no] wrong by the teacher's mark
}
mark-helped = with help
mark-wrong = wrong
mark-no-answer = no answer
mark-not-solved = not solved
mark-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
mark-asked-again = { $is_right ->
    [yes] (then right)
   *[no] (missed again)
}

## A match's results, as a spreadsheet. Scripts rely on them in English.

results-column = { $column ->
    [round] round
    [word] word
    [player] player
    [solved] solved
    [guesses] guesses
    [misses] misses
    [reward] reward
   *[team] team
}
results-solved = { $is_solved ->
    [yes] yes
   *[no] no
}

## Invitations

# At most 9 characters.
way-link = link
# At most 9 characters.
way-terminal = terminal
# At most 9 characters.
way-browser = browser
# At most 9 characters.
way-ssh = ssh
# At most 9 characters.
way-network = network
# At most 9 characters.
way-netcat = netcat
other-networks = { $first }, or else { $others }
netcat-steps = { $command }   (then a name, then /join { $code })
