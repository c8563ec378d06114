### Model-written.

formats = { "de-DE" }
keyboard-rows = { $region ->
    [CH] { "qwertzuiopü asdfghjklöä yxcvbnm" }
    [LI] { "qwertzuiopü asdfghjklöä yxcvbnm" }
   *[other] { "qwertzuiopü asdfghjklöä yxcvbnmß" }
}
todays-word = Wort des Tages
asked-once-more = Noch einmal
word-number = Wort { $number } von { $words }
lesson = Lektion
results-file-name = wordrace Ergebnisse { $date }
which-column = In welcher Spalte stehen die Wörter? Bitte unten wählen.
homework-called = Hausaufgabe { $code }
list-is-empty = Die Liste ist leer. Bitte ein Wort pro Zeile eintragen.
link-is-not-whole = Der Link ist unvollständig. Ein Zugangsschlüssel hat 24 Buchstaben und Ziffern.
name-has-begun = Du heißt hier { $name }, denn { $typed } hat schon angefangen. Warst du das? Dann wähl im Menü „Ich habe woanders angefangen“.
no-connection = Keine Verbindung. Neuer Versuch …
no-answer-yet = Noch keine Antwort vom Server …
room-has-closed = Dein Raum wurde geschlossen, während du weg warst.
word-of-date = Das Wort vom { $date }
close = Schließen
copy-this = Zum Kopieren
copied = Kopiert.
no-go-back = Nein, zurück

page-language = Sprache
words-language = Wörter auf
name-is-needed = Gib zuerst einen Namen ein, den die anderen sehen.
bad-code = Ein Code hat fünf Buchstaben und Ziffern, z. B. K7PXM. Ein Klassencode hat acht.
damaged-invitation = Der Code in deinem Link ist unvollständig. Frag die Spielleitung danach und ergänze ihn unten.
watch-again = Wieder zuschauen
play-instead = Lieber spielen
host-a-game = Spiel erstellen
host-about = Party, Lektion oder Hausaufgabe
race-the-bots = Gegen die Bots
bots-about = Sofort allein loslegen
the-ladder = Die Leiter
ladder-about = Besiege immer bessere Bots
you-are-challenged = Jemand fordert dich heraus
see-the-challenge = Zum Duell
call-bots = Gegen Bots
call-ghosts = Gegen Geister
more-ghosts = Mehr Geister
ghost-mark = Geist
challenge-a-friend = Zum Duell fordern
challenge-back = Revanche fordern
send-the-link = Link senden
play-fresh-words = Neue Wörter spielen
pass-it-on = Weitergeben
see-your-answer = Deine Revanche
take-the-answer = Zur Revanche
time-taken = Zeit
next-rung = Nächste Stufe
daily-about = Täglich neu. Halte deine Serie
for-teachers = Für Lehrkräfte
what-is-stored = Gespeicherte Daten
my-class-about = Meine Klasse und Aufgaben
open-rooms = Offene Räume
just-watch = Nur zuschauen
your-homework = Deine Hausaufgabe { $code }
join-room = Raum { $code } beitreten
start = Start
join = Beitreten
play = Spielen
your-name = Dein Name
playing-now = { $count } { $count ->
    [one] spielt
   *[other] spielen
} gerade
room-or-homework-code = Code für Raum, Klasse oder Aufgabe
got-a-code = Dein Code?
go = Los
go-on-from-another-device = Von anderem Gerät fortsetzen
began-on-another-device = Ich habe woanders angefangen
another-game = Anderes Spiel
personal-code-about = Das andere Gerät zeigt deinen persönlichen Code unter dem Wort.
personal-code = Persönlicher Code
go-on = Weiter
open-rooms-about = In einen offenen Raum dürfen alle. Die Partien starten von selbst.
playing-count = { $count } { $count ->
    [one] spielt
   *[other] spielen
}
open-a-room = Oder öffne einen neuen Raum
open = Öffnen
returning = Zurück zu deinem Spiel …
leave-it = Verlassen
open-in-another-tab = Dein Spiel ist in einem anderen Tab offen
play-here-instead = Hier weiterspielen
join-as-another-player = Als andere Person beitreten
back-to-the-start = Zur Startseite
what-are-you-hosting = Was soll es werden?
a-party = Eine Party
party-about = Andere treten mit einem Code bei, und du spielst mit. Ratet um die Wette, dreht das Glücksrad oder wählt Wörter füreinander.
big-screen-party = Party am großen Bildschirm
big-screen-about = Dieser Bildschirm zeigt allen die Tafel. Gespielt wird am eigenen Handy.
a-lesson = Eine Lektion
lesson-about = Eine eigene Liste als Übung oder Test. Die Kinder hören jedes Wort oder lesen den Hinweis, und man sieht, wer festhängt.
a-class-for-the-term = Eine Klasse fürs Schuljahr
term-about = Kinder, Listen, Hausaufgaben und Auswertungen, Woche für Woche. Ohne Konten.

feed-free-letter = Gratis-Buchstabe: { $letter }
feed-notice = { $notice ->
    [Watching] { $who } schaut zu
    [Dropped] { $who } hat die Verbindung verloren
    [Returned] { $who } ist zurück
    [Quit] { $who } ist gegangen
    [Kicked] { $who } wurde von der Spielleitung entfernt
    [ChoseNextWord] { $who } hat das nächste Wort gewählt und setzt die Runde aus
   *[Joined] { $who } ist dabei
}
bankrupt = Bankrott
lose-a-turn = Aussetzen
feed-hit = { $me ->
    [yes] Du findest
   *[no] { $who } findet
} { $cells ->
    [1] { $letter }
   *[other] { $cells } × { $letter }
}
feed-miss = { $me ->
    [yes] Du liegst
   *[no] { $who } liegt
} mit { $letter } falsch

feed-solved = { $me ->
    [yes] Du löst
   *[no] { $who } löst
} das Wort

feed-wrong-word = { $me ->
    [yes] Du rätst
   *[no] { $who } rät
} ein falsches Wort
feed-repeat = { $me ->
    [yes] Du wiederholst
   *[no] { $who } wiederholt
} { $letter }
feed-new-host = { $who } leitet jetzt das Spiel
feed-paused = { $paused ->
    [yes] Die Spielleitung hat das Spiel angehalten
   *[no] Das Spiel geht weiter
}
feed-locked = { $locked ->
    [yes] Der Raum ist gesperrt
   *[no] Der Raum ist entsperrt
}
feed-spun = { $me ->
    [yes] Du drehst:
   *[no] { $who } dreht:
} { $wedge }
feed-paid = { $me ->
    [yes] Du zahlst
   *[no] { $who } zahlt
} { MONEY($amount) }
feed-earned = { $me ->
    [yes] Du bekommst
   *[no] { $who } bekommt
} { MONEY($amount) }
feed-turn-missed = { $me ->
    [yes] Du warst
   *[no] { $who } war
} zu langsam
feed-choice-missed = { $me ->
    [yes] Du hast
   *[no] { $who } hat
} nicht rechtzeitig gewählt
feed-setter-paid = { $me ->
    [yes] Du bekommst
   *[no] { $who } bekommt
} { MONEY($amount) } für das Wort
feed-waiting = { $who } möchte herein
feed-consoled = Niemand hat gelöst, darum bekommst du { MONEY($amount) }
feed-only-vowels = Es fehlen nur noch Vokale, und die sind gratis
feed-on-team = Du bist in Team { $team }
seconds-left = Noch { $seconds } { $seconds ->
    [one] Sekunde
   *[other] Sekunden
}
spoken-last-call = Letzte Chance! Gib das Wort ein.
chat = Chat
moves-and-chat = Züge und Chat
chat-message = Chatnachricht
say-something = Schreib etwas
say-to-team = Schreib deinem Team
send = Senden
only-to-my-team = Nur an mein Team

menu = Menü
how-to-play = Anleitung
invite = Einladen
all-scores = Spielstand
scores = Stand
leaders = Bestenliste
my-record = Statistik
as-the-host = Spielleitung
leave-the-game = Spiel verlassen
ask-to-leave = Spiel verlassen?
your-work-is-saved = Deine Arbeit ist gespeichert.
host-is-leaving = Du leitest das Spiel. Jemand anderes übernimmt. Ist niemand mehr da, schließt der Raum.
ask-to-end-match = Partie beenden?
ending-match-about = Sie endet für alle, mit dem jetzigen Stand.
take-a-seat = Mitspielen
big-screen-ends = Das ist dann nicht mehr der große Bildschirm, sondern ein Gerät zum Mitspielen.
locked = Gesperrt
teacher-is-leaving = Die Lektion bleibt, wie sie ist, und niemand übernimmt für Sie.
place-is-given-up = Du gibst deinen Platz in diesem Raum auf.
leave = Verlassen
how-to-play-by-touch = Tippe auf einen Buchstaben, um ihn zu raten, oder gib zum Lösen das ganze Wort ein.
how-to-play-by-keys = Mit Tastatur: Gib einen Buchstaben oder das Wort ein und drück Enter. Esc löscht die Eingabe. Am Glücksrad genügt Enter zum Drehen.
rule-is = { $rule }: { $value }
rule-name = { $rule ->
    [mode] Spiel
    [pack] Wörter
    [rounds] Runden
    [difficulty] Schwierigkeit der Wörter
    [final] Letzte Runde
    [teams] Teams
    [kind] Art
    [ask] Wörter mit Hinweis
    [capitals] Großschreibung
    [pace] Tempo
    [order] Reihenfolge
    [names] Namen
    [accents] Akzente
    [tries] Versuche pro Wort
    [round-time] Zeit pro Wort
    [turn-time] Zeit pro Zug
    [cooldown] Wartezeit pro Buchstabe
    [tie-window] Gilt als zeitgleich bis
    [pause] Pause zwischen Wörtern
    [stall] Hilfe kommt nach
   *[other] { $rule }
}
can-join-again = { $name } darf wieder beitreten.
pause = Pause
skip-this-word = Wort auslassen
end-the-lesson = Lektion beenden
end-the-match = Partie beenden
unlock-the-room = Raum entsperren
lock-the-room = Raum sperren
turn-chat-off = Chat ausschalten
turn-chat-on = Chat einschalten
let-back = { $name } wieder zulassen
let-somebody-back = Jemanden wieder zulassen
set-the-next-word = Nächstes Wort wählen (du setzt aus)
set = OK
is-out = { $name } ist draußen. Das lässt sich im Menü ändern.
show-their-chat = Chat einblenden
hide-their-chat = Chat ausblenden
report = Melden
bot-about = Ein Bot. Er sieht nur, was du siehst.
move-to-team = Ins Team { $team }
new-name = Neuer Name
rename = Ändern
remove-from-the-room = Aus dem Raum entfernen
report-player = { $name } melden
report-about = Die Administration dieses Servers bekommt eure beiden Namen und die letzten Chatzeilen des Raums.
what-happened-optional = Was ist passiert? (optional)
send-the-report = Meldung senden
no-leaders-yet = Noch niemand. Eine Runde zählt, sobald zwei Personen mitspielen.
rounds-played = Runden
solved = Gelöst
misses = Fehler
rank = Rang
no-rank = –
nearly-there = Fast geschafft
chat-unread = Chat, mit neuen Nachrichten
turn-sound-on = Ton einschalten
turn-sound-off = Ton ausschalten
newcomers = Vor der Tür
waiting-to-come-in = { $more ->
    [0] { $name } möchte herein.
    [one] { $name } und noch jemand möchten herein.
   *[other] { $name } und { $more } weitere möchten herein.
}
count-waiting = { $count ->
    [one] Jemand möchte herein.
   *[other] { $count } Personen möchten herein.
}
see-who = Anzeigen
let-in = Einlassen
let-all-in = Alle einlassen
refuse = Ablehnen

qr-code = QR-Code des Links
spoken-code = Code { $symbols }
in-a-terminal = Oder im Terminal: { $command }
join-at = Mitmachen auf { $address } mit dem Code
copy-link = Link kopieren
address-is-local = Diese Adresse funktioniert nur auf diesem Computer.
words = Wörter
clues = Hinweise
categories = Kategorien
first-row = Erste Zeile
work-it-out = Automatisch
is-a-heading = Ist Überschrift
is-a-word = Ist ein Wort
language-of-words = Sprache der Wörter
language-of-clues = Sprache der Hinweise
same-language = Dieselbe
sentences = Sätze
right-answers = Richtige Antworten, mit | getrennt
sheet = Blatt
which-sheet = Auf welchem Blatt stehen die Wörter?
is-first-row-a-heading = Ist die erste Zeile eine Überschrift oder eins der Wörter?
it-is-a-heading = Eine Überschrift
it-is-a-word = Eins der Wörter
use-all-rows = Alle diese Zeilen nehmen
use-row = Zeile { $number } nehmen
cell-at = Zeile { $row }, Spalte { $column }
answers-of-row = Richtige Antworten für Zeile { $number }
left-out-because = Ausgelassen: { $reason }.
list-remark = Anmerkung: { $remark }.
earlier-rows = Zurück
later-rows = Weiter
rows-shown = Zeilen { $first } bis { $last } von { $rows }
list-is-cut = Diese Liste ist zu lang, um sie hier ganz zu zeigen oder zu ändern.
add-a-row = + Zeile
add-clues = + Hinweise
add-sentences = + Sätze
ask-the-other-way-round = Andersherum abfragen
capitals-as-typed = Alle Wörter beginnen groß. Darum dürfen die Kinder sie auch kleinschreiben.
capitals-count = Großschreibung werten
taken-to-be-in = Als Sprache der Wörter gilt { $language }. Eine andere Sprache lässt sich oben wählen.
use-these-words = { $count ->
    [one] Dieses Wort nehmen
   *[other] Diese { $count } Wörter nehmen
}
choose-another-list = Andere Liste wählen
encoding = Kodierung
worked-out = Automatisch ({ $encoding })
choose-a-file = Datei wählen oder hier ablegen
file-kinds = Eine Tabelle (xlsx, ods, CSV) oder Text
paste-words = Oder Wörter einfügen oder tippen
list-example =
    Fahrrad - Hat zwei Räder und Pedale
    Fuchs - Schlaues Tier mit rotem Fell
words-are-hidden = Die anderen sehen die Wörter nicht.
room-can-see-words = Alle können die Wörter sehen.
show-the-words = Zeigen
hide-the-words = Verbergen
read-the-list = Liste einlesen
choose-word-column = Bitte die Spalte mit den Wörtern wählen.
not-used = Ungenutzt

column-number = Spalte { $number }
words-read = { $count ->
    [one] { $count } Wort gelesen
   *[other] { $count } Wörter gelesen
}
rows-left-out = { $count ->
    [one] ({ $count } Zeile ausgelassen)
   *[other] ({ $count } Zeilen ausgelassen)
}
start-the-match = Partie starten
waits-for-host = Warten auf { $host } …
waits-for-teacher = Warte, bis deine Lehrkraft anfängt …
starts-with-a-player = Die Partie beginnt, sobald jemand mitspielt.
starts-in = Die Partie beginnt in { $seconds } s.
you-are-watching = Du schaust zu
you-are-in = Du bist dabei, { $name }!
mode-title = { $mode ->
    [wheel] Glücksrad
    [setters] Wortwahl
    [class] Eigene Tafel
    [lesson] Lektion
    [test] Test
    [daily] Wort des Tages
   *[race] Wettraten
}
add-bot = { $level ->
    [Easy] + Bot: leicht
    [Hard] + Bot: schwer
   *[Medium] + Bot: mittel
}
pupil-count = { $count ->
    [one] { $count } Kind
   *[other] { $count } Kinder
}
nobody-here-yet = Wer beitritt, erscheint hier.
no-bots = Keine Bots
shuffle-teams = Teams mischen
join-team = Zu Team { $team }
teams-off = Keine Teams
off = Aus
rule-value = { $value ->
    [practice] Übung
    [test] Test
    [clue] Hinweis zeigen
    [voice] Nur vorlesen
    [both] Hinweis + Vorlesen
    [own] Eigenes Tempo
    [together] Alle gemeinsam
    [list] Wie in der Liste
    [shuffled] Zufällig
    [typed] Kinder tippen sie ein
    [generated] Zufällige Tiernamen
    [approved] Ich bestätige jeden
    [fold] e gilt für é
    [strict] Müssen stimmen
    [mixed] Gemischt
    [easy] Leicht
    [hard] Schwer
    [on] Zählt doppelt
    [off] Zählt normal
    [unlimited] Unbegrenzt
    [double] Doppelte Wortlänge
    [auto] Automatisch
   *[other] { $value }
}
capitals-value = { $value ->
    [strict] Muss stimmen
    [fold] Zählt nicht
   *[auto] Je nach Liste
}
one-round-each = { $rounds }, eine pro Kopf
the-final = Finale × 2
more-rules = Mehr Regeln
mode-about = { $mode ->
    [wheel] Reihum drehen, raten, lösen. Ideal für 2 bis 4
    [setters] Ihr wählt reihum das Wort
    [class] Dasselbe Wort, eigene Tafeln. Für viele
    [lesson] Die ganze Liste, als Übung oder Test
   *[race] Eine Tafel, alle gleichzeitig
}
the-game = Das Spiel
your-own-words = Eigene Wörter

ask-to-end-lesson = Lektion beenden?
ending-lesson-about = Wer noch arbeitet, hört an dieser Stelle auf. Die Bewertungen bleiben erhalten.
end-it = Beenden
the-class = Die Klasse
done-count = { $done } von { $pupils } fertig
stuck-count = { $count } { $count ->
    [one] hängt
   *[other] hängen
} fest
next-word = Nächstes Wort
pupil-is-done = Fertig ✓
away = Offline
stuck-on = Hängt bei { $word }
play-the-lesson-again = Lektion wiederholen
practice = Übung
practice-about = Korrektur und Hilfe, bis jedes Wort stimmt
a-test = Test
test-about = Je ein Versuch, Lösungen erst am Ende
test-at-home-about = Zu Hause liest das Gerät des Kindes Wörter ohne Hinweis vor, oder das Kind sieht sie an und deckt sie ab. Die Auswertung zeigt, wie es war.
start-the-test = Test starten
finish-the-test = Test beenden
no-voice-read-aloud = Dieses Gerät hat keine Stimme für die Sprache der Liste. Schalten Sie den Beamer aus, blenden Sie die Wörter ein und lesen Sie sie vor.
show-words-to-read = Wörter zum Vorlesen zeigen
i-read-aloud = Ich lese selbst vor
ask-to-go-on = { $count ->
    [one] { $count } Kind ist mit diesem Wort nicht fertig. Weiter?
   *[other] { $count } Kinder sind mit diesem Wort nicht fertig. Weiter?
}
going-on-about = { $is_test ->
    [yes] Fehlende Antworten zählen als falsch.
   *[no] Die richtige Schreibweise wird angezeigt.
}
start-the-lesson = Lektion starten
try-the-lesson-yourself = Lektion selbst ausprobieren
lesson-has-ended = Die Lektion ist zu Ende
turn-projector-off = Die Auswertung zeigt Namen und Antworten. Schalten Sie also zuerst den Beamer aus.
see-the-marks = Zur Auswertung
how-it-is-played = So wird gespielt
play-a-party-game-instead = Lieber ein Partyspiel
words-ready = { $count ->
    [one] ✓ { $count } Wort bereit
   *[other] ✓ { $count } Wörter bereit
}
first-your-list = Zuerst Ihre Liste
change-the-list = Liste ändern
changes-not-in-use = Änderungen an der Liste sind noch nicht übernommen.
see-the-changes = Ansehen
drop-the-changes = Verwerfen
your-list = Ihre Liste
too-many-words = Die Liste hat { $words } Wörter. In eine Lektion passen höchstens { $most }.
list-about = Ein Wort pro Zeile. Daneben kann ein Hinweis, eine Übersetzung oder ein Satz stehen. Wörter ohne Hinweis werden vorgelesen.
homework = Hausaufgabe
due-date-optional = Abgabetag (optional)
set-as-homework = Hausaufgabe stellen
the-homework-is-set = Hausaufgabe erstellt
due-for = für { $date }
pupils-open = Die Kinder öffnen { $link } oder tippen
this-link = diesen Link
copy-the-pupils-link = Link für Kinder kopieren
own-link-opens = Nur Ihr eigener Link öffnet die Auswertung, bis { $date }. Kopieren Sie ihn, bevor Sie den Tab schließen, oder lassen Sie ihn den Browser merken. Geben Sie ihn nicht weiter.
remember-these-marks = Auswertung in diesem Browser unter „Für Lehrkräfte“ merken. Nicht, wenn Kinder ihn nutzen.
homework-marks = Zur Auswertung
copy-my-link = Meinen Link kopieren
back = Zurück
teacher = Lehrkraft
ask-to-drop-work = Ohne Speichern verlassen?
changes-not-saved = Ihre Änderungen sind nicht gespeichert.
legend-right = sofort richtig

the-question = Die Frage
your-answer = Deine Antwort
hear-it-again = Anhören
slower = Langsam
look-at-the-word = Wort ansehen
look-again = Nochmal ansehen
no-sound-look = Kein Ton? Ansehen
cover-it = Abdecken
hand-in = Abgeben
then-hand-in = Wenn du fertig bist, drück auf „Abgeben“.
listen-and-type = Hör zu und schreib das Wort.
look-cover-write = Schau das Wort an, deck es ab und schreib es.
look-then-cover = Schau genau hin. Deck es dann ab.
type-from-memory = Schreib jetzt das Wort.
type-word-for-clue = Schreib das gesuchte Wort.
tap-the-letters = Dein Wort besteht aus einigen dieser Buchstaben.
try-again-after = { $advice } Versuch es noch einmal.
spelt-rightly = Super!
well-done-and-wait = Super! Warte auf das nächste Wort.
time-is-up-spelt = Die Zeit ist um. So schreibt man es.
read-this-to-me = Vorlesen
help = Hilfe
how-long = Wie lang?
a-letter = Buchstabe
letter-bank = Buchstaben-Salat
show-me = Zeig es mir
i-do-not-know = Weiß ich nicht
cannot-type-it = Ich kann es hier nicht tippen
shift-key = Großbuchstabe
space-key = Leertaste
test-done = Der Test ist zu Ende!
words-learnt = Das hast du gelernt
words-known = Das kannst du
you-typed = Deine Antwort: { $typed }
practise-again = Noch einmal üben
back-to-my-list = Zu meiner Liste
reading-and-typing = Lesen und Schreiben
reading-sample = Der dicke Bär badet bei der Quelle.
easy-to-read = Leichter lesbare Buchstaben, mit mehr Abstand
paper = Papier
paper-colour = { $colour ->
    [cream] Beige
    [blue] Blau
    [green] Grün
    [pink] Rosa
   *[other] Normal
}
keys-in-order = Tasten nach dem Abc
own-keyboard = Auch die Tastatur des Geräts nutzen
done = Fertig

spoken-board = Tafel: { $cells }
choose-for-the-others = Wähl ein Wort für die anderen
choosing-about = Am meisten bringt eins, das schwer ist, aber gelöst wird.
or-your-own = Oder ein eigenes
hint-optional = Hinweis (optional)
spoken-move = { $right ->
    [yes] Treffer
   *[no] Fehler
}
daily-won = Wort des Tages gelöst!
daily-lost = Heute nicht
your-moves = Deine Züge: { $moves }
streak = Serie
day-count = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}

share = Teilen
copy-my-result = Ergebnis kopieren
homework-done = Hausaufgabe fertig!
lesson-done = Die Lektion ist zu Ende!
right-of = { $right } von { $words }
words-to-practise = Wörter zum Üben
practice-done = Übung geschafft!
teacher-can-see-it = Deine Lehrkraft sieht dein Ergebnis.
stay-for-more = Bleib hier, falls noch etwas kommt.
letter-or-word = Buchstabe/Wort
type-the-word = Schreib das Wort
guess = Raten
solve = Lösen
check = Prüfen
letters = Buchstaben
backspace = Löschen
key-is-in-word = { $hit ->
    [yes] im Wort
   *[no] nicht im Wort
}
key-guesses = deine Versuche: { $count }
the-next-word = Das nächste Wort
your-move = Dein Zug
feed = Verlauf
the-word = Das Wort
saved-as-you-go = Alles wird gespeichert. Persönlicher Code für andere Geräte: { $code }
word-of-setter = Wort von { $name }
not-in-it = Nicht dabei:
paused = Pause
spoken-tries = { $count ->
    [one] Noch { $count } Versuch
   *[other] Noch { $count } Versuche
}
last-round-not-saved = Der Server konnte die letzte Runde noch nicht speichern.
teams-are-tied = Teams { $teams } gleichauf!
well-played = Gut gespielt!
it-is-a-tie = Unentschieden!
you-win = Du gewinnst!
player-wins = { $name } gewinnt!
that-is-you = (du)
play-again = Neue Partie
change-the-game = Spiel ändern
save-results = Tabelle sichern
host-can-start = { $host } kann eine neue Partie starten.
next-match-starts-in = Die nächste Partie beginnt in { $seconds } s.
lobby = Lobby
is-away = offline
in-the-pot = Topf { MONEY($amount) }
has-left = raus
player = Name
guesses = Versuche
reward = Gewinn
watcher-count = { $count ->
    [one] { $count } Person schaut zu
   *[other] { $count } Personen schauen zu
}
out-of-time = Die Zeit ist um!
nobody-got-it = Niemand hat gelöst.
own-hit = { $letter } ist dabei!
own-miss = Kein { $letter }.
own-repeated-hit = Der Buchstabe { $letter } ist schon aufgedeckt.
you-got-it = Geschafft!

that-is-not-it = Das ist es nicht.
got-it-and-gained = Geschafft! { GAIN($amount) } in dieser Runde
how-it-is-spelt = So schreibt man es.
many-got-it = { $count } haben es gelöst!
others-got-it = Gelöst von { $names }!
the-round-is-over = Die Runde ist vorbei.
round-not-saved = Der Server konnte diese Runde noch nicht speichern.
get-ready = Gleich kommt das nächste Wort …
own-wedge = Du drehst: { $wedge }!
own-turn-missed = Deine Zeit ist um.
pot-changes = Dein Topf: { GAIN($amount) }
advice-skipped = Du setzt aus. Tippe auf einen Buchstaben, um wieder mitzuspielen.
turn-for-amount = { $name } ist dran, für { MONEY($amount) } pro Buchstabe.
advice-last-call = Letzte Chance! Lösen bringt die Hälfte.
last-call-for-others = Letzte Chance!
advice-finished = Warte auf die anderen …
advice-out-of-tries = Du hast keine Versuche mehr.

advice-cooldown = Kurz warten bis zum nächsten Buchstaben. Lösen geht immer.
advice-pick = Wähl einen Buchstaben!
advice-pick-or-solve = Wähl einen Buchstaben oder löse.
spin-or-buy = Dreh, kauf einen Vokal für { MONEY($price) } oder löse und sichere dir { MONEY($pot) }.
advice-spin = Du bist dran! Dreh das Rad.
spin = Drehen
