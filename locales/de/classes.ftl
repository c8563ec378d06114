### Model-written.

one-moment = Einen Moment …
server-did-not-answer = Der Server hat nicht geantwortet.
may-be-out-of-date = Die Anzeige ist vielleicht veraltet.
may-not-be-saved = Der Server hat nicht rechtzeitig geantwortet. Ob gespeichert wurde, ist unklar. Bitte vor dem nächsten Versuch nachsehen.
still-busy = Das ging nicht: Der Server arbeitet noch an der letzten Änderung. Bitte gleich noch einmal versuchen.
ask-again = Noch einmal
change-is-saved = Gespeichert.
save = Speichern
print-it = Drucken
kind-and-words = { $is_test ->
    [yes] Test
   *[no] Übung
}, { $words ->
    [one] { $words } Wort.
   *[other] { $words } Wörter.
}

enter-your-class-code = Gib deinen Klassencode ein
bad-class-code = Ein Klassencode hat acht Buchstaben und Ziffern, zum Beispiel K7PX-M3RT. Er steht auf deiner Karte.
no-class-has-that-code = Keine Klasse hat diesen Code. Schau noch einmal nach oder frag deine Lehrkraft.
who-is-there = Wer bist du?
type-my-cards-code = Code von meiner Karte eingeben
code-on-my-card = Mein Code
tap-your-pictures = Tippe deine { $count } Bilder an, der Reihe nach wie auf deiner Karte.
my-pictures = Meine Bilder
picture-name = { $picture ->
    [sun] Sonne
    [fish] Fisch
    [tree] Baum
    [heart] Herz
    [house] Haus
    [moon] Mond
    [car] Auto
    [cat] Katze
    [star] Stern
    [boat] Boot
    [apple] Apfel
   *[umbrella] Schirm
}
hello-pupil = Hallo, { $name }
not-me = Nicht { $name }?
my-work = Meine Aufgaben
i-have-finished = Ich bin fertig
more-of-my-work = Weitere Aufgaben
now-in-class = Jetzt, im Unterricht.
due-today = Bis heute.
due-tomorrow = Bis morgen.
was-due-on = Abgabe war am { $date }.
words-done = { $done } von { $words } { $words ->
    [one] Wort
   *[other] Wörtern
} geschafft.
handed-in = Abgegeben
what-i-have-done = Schon erledigt

desk-about = Ein einziger Link öffnet Ihr Pult mit allen Klassen, Listen und Auswertungen. Sie brauchen kein Konto, die Kinder auch nicht.
desk-only-on-laptop = Ein Pult lässt sich nur auf dem Computer anlegen, auf dem dieses Spiel läuft.
make-my-desk = Pult anlegen
staff-secret = Schulpasswort
bad-staff-secret = Das Schulpasswort hat zehn Buchstaben und Ziffern. Sie bekommen es von der Administration.
i-have-a-link = Ich habe einen Link
lost-link-about = Link verloren? Die Administration dieses Servers kann Ihnen einen neuen geben, sobald feststeht, dass es Ihre Klasse ist.
set-without-a-class = Lektionen und Hausaufgaben ohne Klasse
bad-key = Ein Zugangsschlüssel hat vier Gruppen aus je sechs Buchstaben und Ziffern.
teacher-key-or-link = Zugangsschlüssel oder Link
forget-key = Schlüssel aus dem Browser löschen
key-forgotten = Diese Auswertung öffnet jetzt nur noch Ihr Link.
keep-your-link = Sichern Sie Ihren Link
link-about = Nur dieser Link führt zu Ihrem Pult, und ein Browser kann ihn vergessen. Sichern Sie ihn als Datei oder auf Papier. Wer ihn hat, kann alles sehen und ändern: Geben Sie ihn nie den Kindern. Er bleibt im Browserverlauf. Nutzen auch Kinder den Computer, öffnen Sie den Link nur in einem privaten Fenster.
keep-it-first = Speichern, drucken oder kopieren Sie zuerst Ihren Link, oder wählen Sie „Pult in diesem Browser merken“.
link-is-not-kept = Sie haben Ihren Link noch nicht gesichert. Vergisst der Browser ihn, ist Ihr Pult verloren.
keep-my-link = Link sichern
save-as-a-file = Als Datei speichern
link-is-copied = Kopiert. Fügen Sie ihn jetzt an einem sicheren Ort ein.
desk-file-name = Mein wordrace-Pult
printed-link-about = Dieser Link öffnet Ihre Klassen, Listen und Auswertungen. Er gehört nicht in Kinderhände.
go-to-my-desk = Zu meinem Pult
remember-my-desk = Pult in diesem Browser merken. Nicht, wenn Kinder ihn nutzen.
replace-or-delete = Jemand anderes hat meinen Link, oder ich brauche mein Pult nicht mehr
replace-my-link = Link ersetzen
ask-to-replace-link = Ihren Link ersetzen?
replacing-about = Der alte Link funktioniert dann nicht mehr, auch nicht auf Papier oder in anderen Browsern. Ihre Klassen und die Karten der Kinder bleiben, wie sie sind.
replacing-is-unsure = Der Server hat nicht geantwortet. Ob Ihr Link ersetzt wurde, ist unklar. Lassen Sie diese Seite offen und versuchen Sie es noch einmal.
link-is-replaced = Der alte Link öffnet nichts mehr. Sichern Sie den neuen.
delete-my-desk = Pult löschen
ask-to-delete-desk = Ihr ganzes Pult löschen?
deleting-desk-about = Alle Klassen, Listen und Auswertungen werden mitgelöscht. Das lässt sich nicht rückgängig machen.
desk-is-deleted = Ihr Pult ist gelöscht.

my-desk = Mein Pult
my-link = Mein Link
close-my-desk = Pult schließen
ask-to-close-desk = Ihr Pult in diesem Browser schließen?
closing-desk-about = Nichts wird gelöscht. Um es wieder zu öffnen, brauchen Sie Ihren Link.
my-classes = Klassen
no-classes-yet = Hier geht es los: Fügen Sie die Namen der Kinder ein und drucken Sie die Karten.
my-lists = Listen
no-lists-yet = Eine Liste enthält die Lernwörter einer Woche. Sie können sie beliebig oft zuweisen.
word-count = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
set-it = Zuweisen
edit-it = Ändern
ask-to-delete-named = „{ $name }“ löschen?
deleting-list-about = Aufgaben aus dieser Liste bleiben samt Auswertung erhalten.

add-a-class = Neue Klasse
add-the-class = Klasse anlegen
name-of-the-class = Name der Klasse
class-name-example = 3a Eulenklasse
pupils-one-to-a-line = Kinder (ein Name pro Zeile)
roster-about = Tippen Sie die Namen oder fügen Sie eine Tabellenspalte ein. Am besten nur Vornamen: Wer den Klassencode hat, sieht die Namen.
time-zone = Zeitzone
time-zone-about = Aufgaben sind fällig, wenn dort der Tag endet.
class-code = Klassencode
class-tab = { $tab ->
    [pupils] Kinder
    [progress] Lernstand
    [settings] Optionen
   *[work] Aufgaben
}
class-is-kept-until = Gespeichert bis { $date }, also ein Jahr ab der letzten Nutzung.
no-work-yet = Noch keine Aufgaben.
finished-of = { $finished } von { $pupils } fertig
delete-this-class = Klasse löschen
deleting-class-about = Alle Namen, Aufgaben und Auswertungen der Klasse werden mitgelöscht. Das lässt sich nicht rückgängig machen.

add-pupils = Kinder eintragen
add-them = Hinzufügen
cards-about = Jedes Kind meldet sich mit seiner Karte an: Es scannt sie oder tippt seinen Namen und seine Bilder an.
print-the-cards = Karten drucken
pupils-cards = Karten
cards-are-secret = Eine Karte öffnet die Aufgaben des Kindes. Zeigen Sie die Karten also nicht am Beamer. Drucken Sie sie, schneiden Sie sie aus und geben Sie jedem Kind seine eigene. An einem gemeinsamen Tablet sollten die Kinder ihre Bilder antippen, denn ein gescannter Link bleibt im Verlauf.
scan-or-open = Scanne den QR-Code. Oder öffne { $address } und gib den Klassencode ein. Tippe auf deinen Namen und dann auf deine Bilder.
my-own-code = Mein Code. Er bleibt geheim.
none-just-now = Zurzeit keine.
show-the-card = Karte zeigen
make-a-new-card = Neue Karte erstellen
ask-for-new-card = Neue Karte für { $name } erstellen?
new-card-about = Die alte Karte und ihre Bilder gelten dann nicht mehr. Die Bewertungen bleiben.
is-the-same-pupil-as = Ist dasselbe Kind wie
merge = Zusammenführen
ask-to-merge = { $name } mit { $kept } zusammenführen?
merging-about = { $kept } bekommt die Arbeit von beiden und behält die eigene Karte. { $name } verschwindet aus der Klassenliste, und diese Karte gilt nicht mehr. Haben beide ein Wort bearbeitet, zählt der frühere Versuch. Das lässt sich nicht rückgängig machen.
remove-the-pupil = Kind entfernen
ask-to-remove-pupil = { $name } entfernen?
removing-pupil-about = Alle Bewertungen des Kindes werden mitgelöscht. Das lässt sich nicht rückgängig machen.

add-a-list = Neue Liste
edit-the-list = Liste ändern
name-of-the-list = Name der Liste
list-name-example = Woche 1
save-these-words = { $count ->
    [one] Wort speichern
   *[other] { $count } Wörter speichern
}
list-is-saved = Die Liste ist gespeichert.
correct-the-words = Wörter korrigieren
correcting-about = Die Antworten der Kinder werden neu bewertet. Eine korrigierte Schreibweise gilt auch für Ihre Liste und für alle Aufgaben mit denselben Wörtern. Neue oder entfernte Wörter betreffen nur laufende Aufgaben.
also-correct-work-out = { $count ->
    [one] Auch die laufende Aufgabe aus dieser Liste korrigieren und neu bewerten
   *[other] Auch die { $count } laufenden Aufgaben aus dieser Liste korrigieren und neu bewerten
}
words-are-corrected = Die Wörter sind korrigiert und die Antworten neu bewertet.
list-has-changed = Diese Wörter wurden inzwischen an anderer Stelle geändert
saving-undoes-that = Wenn Sie speichern, gilt Ihre Tabelle, und die andere Änderung geht verloren.
ask-to-change-marks = Dabei gehen Bewertungen verloren. Speichern?
save-all-the-same = Trotzdem speichern
sheet-for-home = Übungsblatt
name-line = Name: ____________________
sheet-about = Schau das Wort an, sprich es, deck es ab, schreib es auf und vergleiche.
try-number = { $number }. Versuch

set-work = Neue Aufgabe
the-list = Liste
pupils-see-it-as = Titel für die Kinder
for-whom = Für wen
only-some-pupils = Nur einzelne Kinder
choose-a-class = Wählen Sie mindestens eine Klasse.
choose-a-pupil = Wählen Sie mindestens ein Kind.
when-it-is-done = Wann
due-work-about = Jedes Kind für sich, bis zu einem Tag Ihrer Wahl
live-in-class = Live im Unterricht
live-about = Sie starten und sehen, wer festhängt
live-test-about = Hat ein Wort keinen Hinweis, liest Ihr Gerät es vor, und die Klasse arbeitet gemeinsam. Dann braucht jedes Kind ein Gerät. Reichen die Geräte nicht, weisen Sie den Test gruppenweise zu.
get-the-lesson-ready = Lektion vorbereiten
lesson-is-ready = Die Lektion ist bereit. Öffnen Sie sie, wenn die Klasse so weit ist.
work-is-set = { $classes ->
    [one] Die Aufgabe ist zugewiesen.
   *[other] Die Aufgabe ist { $classes } Klassen zugewiesen.
}
lesson-state = { $state ->
    [on] Live, läuft gerade.
    [over] Live, beendet.
   *[ready] Live, startbereit.
}
open-the-lesson = Lektion öffnen
open-the-lesson-again = Lektion wieder öffnen
back-to-the-lesson = Zurück zur Lektion
back-to-the-class = Zurück zur Klasse
class-lobby-about = Die Kinder melden sich mit ihren Karten an. Wer später kommt, kann einsteigen, bis Sie die Lektion beenden.

marks = Auswertung
lesson-of = Lektion vom { $date }
due-on = Bis { $date }.
closed-to-pupils = Für Kinder geschlossen.
kept-until = Gespeichert bis { $date }.
hardest-words = Schwerste Wörter:
nobody-has-begun = Noch hat niemand angefangen.
progress-late = { $progress }, verspätet
marks-by-pupil-and-word = Auswertung nach Kind und Wort
pupil = Kind
right = Richtig
right-first-time = Sofort richtig
legend-seen = richtig, angesehen und abgedeckt statt gehört
legend-helped = mit Hilfe
legend-mistakes = gelöst, mit Zahl der Fehler
legend-not-solved = nicht gelöst
legend-not-done = nicht bearbeitet
legend-right-again = erst falsch, beim Wiederholen richtig
what-pupils-typed = Antworten der Kinder
ask-to-delete = Samt Auswertung löschen?
this-cannot-be-undone = Das lässt sich nicht rückgängig machen.
delete = Löschen
reopen-the-homework = Hausaufgabe wieder öffnen
close-the-homework = Hausaufgabe schließen
progress-name = { $progress ->
    [finished] Fertig
    [begun] Nicht fertig
   *[not_begun] Nicht begonnen
}
legend-begun = begonnen
legend-overruled = Ihre Bewertung
tap-a-mark = Wählen Sie einen Namen oder ein Feld, um die Bewertung zu ändern oder das Kind wiederholen zu lassen.
download-as-workbook = Für Excel speichern
download-as-csv = Als CSV speichern
marks-file-name = wordrace Auswertung { $name } { $date }
change-this-work = Aufgabe ändern
change-name-or-date = Titel oder Datum ändern
give-it-to-a-pupil = Weiterem Kind zuweisen
count-as = { $is_right ->
    [yes] Als richtig werten
   *[no] Als falsch werten
}
take-ruling-back = Bewertung zurücknehmen
let-catch-up = Nachholen lassen
may-catch-up = Das Kind darf allein nachholen. Das gilt nicht als verspätet.
let-try-again = Wiederholen lassen
ask-to-let-try-again = { $name } wiederholen lassen?
trying-again-about = Das Kind fängt allein von vorn an, und die neuen Bewertungen zählen. Das bisherige Ergebnis sehen Sie weiterhin.
go-before = Voriger Durchgang: { $right } von { $words }.

no-progress-yet = Nach der ersten Aufgabe erscheint hier der Lernstand.
progress-file-name = wordrace Lernstand { $name } { $date }
chart-about = Der Anteil der Wörter, die sofort richtig waren, je Aufgabe. Die Zahlen stehen in der Tabelle darunter.
whole-class = Ganze Klasse
compare-a-pupil = Kind vergleichen
nobody = Niemand
each-pupil-over-the-weeks = Jedes Kind, Woche für Woche
over-the-weeks = Woche für Woche
was-not-given-it = nicht zugewiesen
late = verspätet
the-hardest-words = Schwerste Wörter
right-of-asked = { $right } von { $asked } richtig
commonest-wrong-spellings = Häufigste Schreibfehler
meant-as = statt { $word }

stored-no-accounts = Es gibt keine Konten, keine Werbung und kein Tracking. Daten gehen nur an diesen Server.
from-the-operator = Von der Administration dieses Servers
stored-class-title = Eine Klasse
stored-class = Name und Zeitzone der Klasse, die von der Lehrkraft eingegebenen Namen, die Karten, die Listen und die Antworten jedes Kindes mit Zeitangaben. Wer den Klassencode hat, sieht die Namen. Nur die Lehrkraft sieht die Bewertungen aller Kinder. Alles wird ein Jahr nach der letzten Nutzung gelöscht, oder wenn die Lehrkraft die Klasse löscht.
stored-one-off-title = Lektion oder Hausaufgabe ohne Klasse
stored-one-off = Die von den Kindern eingegebenen Namen und ihre Antworten. Sie werden 60 Tage nach der Lektion oder dem Abgabetag gelöscht, oder wenn die Lehrkraft sie löscht.
stored-games-title = Andere Spiele
stored-games = Dein Name, die Wörter und deine Ergebnisse, bis die Administration sie löscht. Ein Duell zeigt allen, die den Link haben, 30 Tage lang deinen Namen, dein Ergebnis und dein Tempo. Wer später in einen offenen Raum kommt, kann gegen deinen Geist spielen. Der Chat wird nur bei einer Meldung gespeichert, für 30 Tage. Ein Raum bleibt gespeichert, solange er offen ist, und danach höchstens eine Stunde.
stored-device-title = Auf diesem Gerät
stored-device = Deine Einstellungen, Name und Code der letzten Klasse, dein Name im Spiel mit einer geheimen Kennung dazu und die Links einer Lehrkraft. Die Seite speichert keine Karten der Kinder, aber im Browserverlauf kann jeder geöffnete oder gescannte Link stehen.
stored-operator-title = Protokolle und Backups
stored-operator = Die Administration kann lesen, was der Server speichert. Sein Protokoll kann Namen und Netzwerkadressen enthalten, und zu einer Sperre gehört eine Adresse. Die Administration entscheidet, wie lange Protokoll und Backups aufbewahrt werden, und kann einen Namen auf Wunsch löschen.
