### What only the page's screens of classes say. It is loaded with them.

## Everywhere

one-moment = One moment…
server-did-not-answer = The server did not answer.
may-be-out-of-date = What you see may be out of date.
may-not-be-saved = The server did not answer in time, so that may or may not be saved. Look before you try again.
still-busy = That was not done: the server is still busy with your last change. Try it again in a moment.
ask-again = Try again
change-is-saved = Saved.
save = Save
print-it = Print
kind-and-words = { $is_test ->
    [yes] A test
   *[no] Practice
}, { $words ->
    [one] { $words } word.
   *[other] { $words } words.
}

## A pupil. She may be seven.

enter-your-class-code = Enter your class code
bad-class-code = A class code is eight letters and digits, such as K7PX-M3RT. It is on your card.
no-class-has-that-code = No class has that code. Check it, or ask your teacher.
who-is-there = Who is there?
type-my-cards-code = Type the code on my card
code-on-my-card = My own code
tap-your-pictures = Tap your { $count } pictures, in the order on your card.
my-pictures = My pictures
picture-name = { $picture ->
    [sun] Sun
    [fish] Fish
    [tree] Tree
    [heart] Heart
    [house] House
    [moon] Moon
    [car] Car
    [cat] Cat
    [star] Star
    [boat] Boat
    [apple] Apple
   *[umbrella] Umbrella
}
hello-pupil = Hello, { $name }
not-me = Not { $name }?
my-work = My work
i-have-finished = I have finished
more-of-my-work = More of my work
now-in-class = Now, in class.
due-today = Due today.
due-tomorrow = Due tomorrow.
was-due-on = It was due { $date }.
words-done = { $done } of { $words } words done.
handed-in = Handed in
what-i-have-done = What I have done

## Her link

desk-about = One link is your whole desk: your classes, your lists and every mark. There is no account, and pupils need none.
desk-only-on-laptop = A desk can be made only on the computer that runs this game.
make-my-desk = Make my desk
staff-secret = The staff's secret
bad-staff-secret = The staff's secret is ten letters and digits. Whoever runs the server has it.
i-have-a-link = I have a link
lost-link-about = Lost your link? Whoever runs this server can make you a new one, once they know that the class is yours.
set-without-a-class = Lessons and homework set without a class
bad-key = A teacher key is four groups of six letters and digits.
teacher-key-or-link = Teacher key or link
forget-key = Forget the key in this browser
key-forgotten = Only your link opens these marks now.
keep-your-link = Keep your link
link-about = This link is the only way to your desk, and a browser may forget it. Keep it as a file or on paper. Whoever has it can see and change everything, so never give it to pupils. It stays in a browser's history, so on a computer that they use, open it in a private window.
keep-it-first = First save, print or copy your link, or have this browser remember it.
link-is-not-kept = You have not kept your link yet. Without it, a browser that forgets takes your desk with it.
keep-my-link = Keep my link
save-as-a-file = Save as a file
link-is-copied = Copied. Now paste it somewhere safe.
desk-file-name = My wordrace desk
printed-link-about = This opens your classes, lists and marks. Keep it away from pupils.
go-to-my-desk = Go to my desk
remember-my-desk = Remember my desk in this browser. Not where pupils use it.
replace-or-delete = Somebody else has my link, or I have finished with my desk
replace-my-link = Replace my link
ask-to-replace-link = Replace your link?
replacing-about = The old link stops working, on paper and in other browsers too. Your classes and your pupils' cards stay as they are.
replacing-is-unsure = The server did not answer, so your link may or may not be replaced. Keep this page open, and try again.
link-is-replaced = The old link opens nothing now. Keep the new one.
delete-my-desk = Delete my desk
ask-to-delete-desk = Delete your whole desk?
deleting-desk-about = Every class, list and mark goes with it. This cannot be undone.
desk-is-deleted = Your desk is deleted.

## Her desk

my-desk = My desk
my-link = My link
close-my-desk = Close my desk
ask-to-close-desk = Close your desk in this browser?
closing-desk-about = Nothing is deleted. You will need your link to open it again.
my-classes = Classes
no-classes-yet = Start here. Paste your pupils' names, and print their cards.
my-lists = Lists
no-lists-yet = A list is a week's words. You can set it as often as you like.
word-count = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
# To give a list to a class as work.
set-it = Set it
edit-it = Edit
ask-to-delete-named = Delete { $name }?
deleting-list-about = Work that you have set from it stays, with its marks.

## A class

add-a-class = Add a class
add-the-class = Add the class
name-of-the-class = Name of the class
# As a primary school there would name a class.
class-name-example = Year 3 Owls
pupils-one-to-a-line = Pupils, one to a line
roster-about = Type them, or paste a column. Whoever has the class's code sees these names, so first names are best.
time-zone = Time zone
time-zone-about = Work is due at the end of the day there.
class-code = Class code
class-tab = { $tab ->
    [pupils] Pupils
    [progress] Progress
    [settings] Settings
   *[work] Work
}
class-is-kept-until = Kept until { $date }, which is a year after its last use.
no-work-yet = Nothing is set yet.
finished-of = { $finished } of { $pupils } finished
delete-this-class = Delete this class
deleting-class-about = Its pupils, its work and every mark go with it. This cannot be undone.

## Its pupils

add-pupils = Add pupils
add-them = Add them
cards-about = Each pupil gets in with their card: they scan it, or tap their name and its pictures.
print-the-cards = Print the cards
pupils-cards = Cards
cards-are-secret = A card opens its pupil's work, so keep these off the projector. Print them, cut them out, and give each pupil their own. On a shared tablet have them tap their pictures, since a scanned link stays in its history.
scan-or-open = Scan this, or open { $address } and give the class code. Tap your name, then your pictures.
my-own-code = My own code. Keep it secret.
none-just-now = None just now.
show-the-card = Show the card
make-a-new-card = Make a new card
ask-for-new-card = Make a new card for { $name }?
new-card-about = The old card and its pictures stop working. The marks stay.
is-the-same-pupil-as = Is the same pupil as
merge = Merge
ask-to-merge = Merge { $name } into { $kept }?
merging-about = { $kept } gets the work of both, and keeps that card. { $name } leaves the roster, and that card stops working. Where both did a word, the earlier go counts. This cannot be undone.
remove-the-pupil = Remove this pupil
ask-to-remove-pupil = Remove { $name }?
removing-pupil-about = All their marks go too. This cannot be undone.

## Lists

add-a-list = Add a list
edit-the-list = Edit the list
name-of-the-list = Name of the list
list-name-example = Week 1
save-these-words = { $count ->
    [one] Save this word
   *[other] Save these { $count } words
}
list-is-saved = The list is saved.
correct-the-words = Correct the words
correcting-about = What pupils have typed is marked again. A mended spelling also reaches your list, and all the work that you set with these same words. Words that you add or take out reach only work that is still out.
also-correct-work-out = { $count ->
    [one] Also correct the work that is out from this list, and mark it again
   *[other] Also correct the { $count } assignments that are out from this list, and mark them again
}
words-are-corrected = The words are corrected, and the work is marked again.
list-has-changed = These words have been changed elsewhere since you opened them
saving-undoes-that = Saving puts your table in their place, and undoes that change.
ask-to-change-marks = This takes marks away. Save it?
save-all-the-same = Save all the same
sheet-for-home = Sheet for home
name-line = Name: ____________________
sheet-about = Look at the word, say it, cover it, write it, and check it.
# A column of the printed sheet.
try-number = Try { $number }

## Setting work

set-work = Set work
the-list = List
pupils-see-it-as = Pupils see it as
for-whom = For whom
only-some-pupils = Only some pupils
choose-a-class = Tick at least one class.
choose-a-pupil = Tick at least one pupil.
when-it-is-done = When
due-work-about = Each pupil in their own time, by a day that you choose
live-in-class = Live, in class
live-about = You open it, and see who is stuck
live-test-about = If any word has no clue, your device says it and the class goes together, so each pupil needs a device. With too few, set it for some pupils at a time.
get-the-lesson-ready = Get the lesson ready
lesson-is-ready = The lesson is ready. Open it when the class is.
work-is-set = { $classes ->
    [one] The work is set.
   *[other] The work is set for { $classes } classes.
}
lesson-state = { $state ->
    [on] Live, and on now.
    [over] Live, and over.
   *[ready] Live, ready to open.
}
open-the-lesson = Open the lesson
open-the-lesson-again = Open the lesson again
back-to-the-lesson = Back to the lesson
back-to-the-class = Back to the class
class-lobby-about = Pupils come in with their cards. Anybody who is late joins in, until you end the lesson.

## Marks

marks = Marks
lesson-of = Lesson of { $date }
due-on = Due { $date }.
closed-to-pupils = Closed to pupils.
kept-until = Kept until { $date }.
hardest-words = Hardest words:
nobody-has-begun = Nobody has opened it yet.
progress-late = { $progress }, late
marks-by-pupil-and-word = Marks by pupil and word
pupil = Pupil
right = Right
right-first-time = Right first time
legend-seen = right, looked at and covered in place of being heard
legend-helped = with help
legend-mistakes = solved, after so many mistakes
legend-not-solved = not solved
legend-not-done = not done
legend-right-again = missed, then right when it came again
what-pupils-typed = What pupils typed
ask-to-delete = Delete it, with its marks?
this-cannot-be-undone = This cannot be undone.
delete = Delete
reopen-the-homework = Reopen the homework
close-the-homework = Close the homework
progress-name = { $progress ->
    [finished] Finished
    [begun] Not finished
   *[not_begun] Not begun
}
legend-begun = begun
legend-overruled = your ruling
tap-a-mark = Choose a name or a mark to overrule it, or to let that pupil try again.
download-as-workbook = Download for Excel
download-as-csv = Download as CSV
marks-file-name = wordrace marks { $name } { $date }
change-this-work = Change this work
change-name-or-date = Change name or date
give-it-to-a-pupil = Give it to another pupil
count-as = { $is_right ->
    [yes] Count as right
   *[no] Count as wrong
}
take-ruling-back = Take my ruling back
let-catch-up = Let them catch up
may-catch-up = They may do it on their own, and it is not late.
let-try-again = Let them try again
ask-to-let-try-again = Let { $name } try again?
trying-again-about = They start afresh, on their own, and the new marks count. You still see the score of this go.
go-before = The go before: { $right } of { $words }.

## Progress

no-progress-yet = Progress shows here once work is set.
progress-file-name = wordrace progress { $name } { $date }
chart-about = The share of words that were right first time, in each assignment. The table below has the figures.
whole-class = The whole class
compare-a-pupil = Compare a pupil
nobody = Nobody
each-pupil-over-the-weeks = Each pupil over the weeks
over-the-weeks = Over the weeks
was-not-given-it = not given
late = late
the-hardest-words = Hardest words
right-of-asked = { $right } of { $asked } right
commonest-wrong-spellings = Commonest wrong spellings
# It follows a wrong spelling.
meant-as = for { $word }

## What is stored. The times are those of store/src/classes/class.rs and docs/hosting.md.

stored-no-accounts = There are no accounts, no adverts and no trackers. Nothing is sent to anybody but this server.
from-the-operator = From whoever runs this server
stored-class-title = A class
stored-class = Its name and time zone, the names that the teacher gave, the cards, her lists, and each pupil's answers with their times. Whoever has the class's code sees the names. Only the teacher sees everybody's marks. It is all deleted a year after its last use, or when she deletes it.
stored-one-off-title = A lesson or homework without a class
stored-one-off = The names that pupils typed, and their answers. They are deleted 60 days after the lesson or the due date, or when the teacher deletes them.
stored-games-title = Other games
stored-games = Your name, the words and your scores, until whoever runs the server erases them. A challenge shows your name, score and pace to whoever has its link, for 30 days, and later visitors of an open room may race your ghost. Chat is stored only in a report, for 30 days. A room is saved while it is open, and for an hour at most after.
stored-device-title = On this device
stored-device = Your settings, the last class's name and code, the name that you typed for a game with a secret that goes with it, and a teacher's links. The page keeps no pupil's card, but the browser's history can hold any link that was opened or scanned.
stored-operator-title = Logs and backups
stored-operator = Whoever runs the server can read what it stores. Its log can hold names and network addresses, and a ban holds an address. They decide how long the log and their backups are kept, and can erase a name if you ask.
