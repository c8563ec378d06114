### Model-written.

letter-is-empty = Das war leer. Gib einen Buchstaben ein.
letter-is-digit = Eine Ziffer ist kein Buchstabe. Ziffern sind von Anfang an zu sehen.
letter-is-symbol = Das ist kein Buchstabe. Gib einen Buchstaben ein.
letter-is-several = Gib einen Buchstaben oder das ganze Wort ein.
letter-is-ligature = Dieses Zeichen steht für zwei Buchstaben. Rate sie einzeln.
cannot-fit = Das passt nicht zur Tafel und kostet darum nichts.
too-soon = Zu früh: Warte { $seconds } s.
guess-pending = Dein letzter Versuch wird noch geprüft.
out-of-tries = Leider keine Versuche mehr!
old-round = Die Runde ist vorbei, der Versuch zählt nicht.
no-round = Gerade läuft keine Runde.
game-is-paused = Die Spielleitung hat das Spiel angehalten.
not-playing = Diese Runde schaust du zu.
word-is-finished = Dieses Wort hast du schon geschafft.
letter-tried = Dieser Buchstabe war schon dran.
too-many-foreign-letters = Das waren zu viele fremde Buchstaben. Nimm einen aus dem Alphabet dieses Wortes.
crowded-address = Von deiner Adresse spielen hier viele, also warte kurz. In einem privaten Raum musst du das nicht.
crowd-of-newcomers = Gerade sind viele dazugekommen. Versuch es gleich noch einmal.
not-in-this-mode = Das gehört nicht zu diesem Spiel.
    .advice = /help erklärt, wie es geht.
already-spun = Du hast schon gedreht. Nenn einen Konsonanten.
consonant-due = Du hast gedreht, also nenn einen Konsonanten.
only-vowels-left = Es fehlen nur noch Vokale. Nenn gratis einen oder löse.
vowel-too-dear = Ein Vokal kostet { MONEY($price) }, und du hast { MONEY($pot) }. Dreh zuerst.
nobody-is-choosing = Gerade wählt niemand ein Wort.
another-is-choosing = { $name } wählt das Wort.
word-too-short = Wähl ein Wort mit mindestens drei Buchstaben.
word-unplayable = Dieses Wort ist nicht spielbar: { $reason }.
no-answer-typed = Schreib zuerst das Wort.
no-help-in-test = Im Test gibt es keine Hilfe.
another-word-is-meant = Das passt auch und ist kein Fehler. Aber hier ist ein anderes Wort gesucht. Findest du es?
nothing-to-look-at = Ansehen geht nur bei Wörtern ohne Hinweis und nur vor dem ersten Versuch.

chat-off-in-room = In diesem Raum ist der Chat aus.
not-let-in = Die Spielleitung hat dich noch nicht hereingelassen.
nothing-to-say = Die Nachricht ist leer.
gives-word-away = Das verrät das Wort und wurde darum nicht gesendet.
muted-until = Die Administration hat dich bis { DATE($time) } UTC stummgeschaltet.
muted-for-good = Die Administration hat dich dauerhaft stummgeschaltet.
no-operator = Dieses Spiel hat keine Administration. Sag es der Spielleitung.
too-many-reports = Du hast gerade schon mehrere Meldungen gesendet. Sie sind angekommen.
nobody-called = Hier heißt niemand { $name }.

no-teams = Dieser Raum hat keine Teams.
    .advice = Die Spielleitung ändert das mit /set teams 2
on-no-team = Du bist in keinem Team.
unknown-team = Die Teams heißen { $teams }.
teams-between-matches = Teams ändern sich nur zwischen den Partien.
only-host-moves-others = Nur die Spielleitung kann andere verschieben.
spectator-has-no-team = Wer zuschaut, ist in keinem Team.

not-host = Das kann nur die Spielleitung eines privaten Raums.
match-is-on = Es läuft schon eine Partie.
no-match = Es läuft keine Partie.
no-players = Noch spielt niemand mit.
rules-between-matches = Regeln und Wörter lassen sich nur zwischen den Partien ändern.
    .advice = /end beendet diese Partie.
unknown-rule = Die Regel „{ $rule }“ gibt es nicht.
    .advice = /rules zeigt alle.
bad-value = { $rule } lässt sich so nicht einstellen – { $expected }.
sorry = Tut mir leid, { $reason }.
chat-off-on-server = Die Administration hat den Chat auf diesem Server ausgeschaltet.
too-many-bots = Mehr Bots passen nicht in den Raum.
kicking-oneself = Wenn du selbst gehen willst, verlass den Raum.
renaming-oneself = Um deinen eigenen Namen zu ändern, tritt mit dem neuen noch einmal bei.
nobody-is-waiting = Unter diesem Namen wartet niemand.
plays-only-its-list = Dieses Spiel nimmt nur Wörter aus seiner Liste.
no-results = In dieser Partie hat noch keine Runde Ergebnisse.
no-list = Es wurde keine Liste gesendet, oder sie war leer.
    .advice = Das geht mit /list DATEI oder /words.
list-only-for-lessons = Die Schrift dieser Liste hat kein Alphabet zum Raten. Sie eignet sich nur für Lektionen.
list-is-not-yours = Diese Liste sieht nur, wer sie gesendet hat.
list-part-lost = Ein Teil der Liste ist nicht angekommen. Bitte noch einmal senden.
list-being-read = Die Liste wird noch gelesen.
list-unreadable = Die Liste ist nicht verwendbar – { $reason }.
list-too-long = Eine Lektion spielt eine ganze Liste mit höchstens { $most } Wörtern. Diese hat leider { $entries }.
    .advice = Eine eigene Liste geht mit /list DATEI und dann /use.

homework-needs-server = Dieses Spiel speichert nichts und hat darum keine Hausaufgaben oder Klassen.
    .advice = Nutzen Sie wordrace host oder einen Server: wordrace join ADRESSE --create
homework-being-stored = Die letzte Hausaufgabe wird noch gespeichert.
room-set-all-homework = Aus diesem Raum sind keine weiteren Hausaufgaben möglich.
server-holds-all-homework = Der Server hat für Ihre Adresse keinen Platz mehr. Löschen Sie alte Aufgaben oder fragen Sie die Administration.
not-stored = Der Server konnte das gerade nicht speichern. Bitte gleich noch einmal versuchen.
store-was-too-slow = Der Server ist gerade langsam. Ob gespeichert wurde, ist unklar. Bitte vor dem nächsten Versuch nachsehen.
each-at-her-own-pace = Jedes Kind ist bei seinem eigenen Wort, darum lässt sich keins überspringen.
homework-has-changed = Deine Lehrkraft hat die Aufgabe gerade geändert. Bitte antworte noch einmal.
due-date-unreadable = Geben Sie den Abgabetag als Wochentag an oder in der Form { $example }.
due-date-past = Der { DATE($date) } liegt in der Vergangenheit.
due-date-too-far = Der Abgabetag darf höchstens { $days } Tage in der Zukunft liegen.
unknown-time-zone = Der Server kennt die Zeitzone { $name } nicht. Wählen Sie die einer Stadt in Ihrer Nähe.
wrong-personal-code = Diesen persönlichen Code hat niemand.
wrong-teacher-key = Dieser Zugangsschlüssel öffnet hier nichts. Vielleicht ist er abgelaufen oder wurde gelöscht.
homework-is-closed = Deine Lehrkraft hat diese Hausaufgabe geschlossen.
homework-is-full = Bei dieser Hausaufgabe können nicht noch mehr Kinder mitmachen.
homework-is-finished = Diese Hausaufgabe hast du schon gemacht: { $right } von { $words } sofort richtig.

class-needs-card = Das ist ein Klassencode. Gib hier den längeren Code von deiner eigenen Karte ein.
wrong-card = Keine Karte hat diesen Code. Schau noch einmal nach oder bitte deine Lehrkraft um eine neue Karte.
wrong-pictures = Das sind nicht deine Bilder. Schau auf deine Karte und versuch es noch einmal.
too-many-wrong-pictures = Bei diesem Namen waren die Bilder zu oft falsch. Scanne deine Karte oder gib ihren Code ein.
lesson-is-not-open = Diese Lektion läuft gerade nicht. Warte, bis deine Lehrkraft sie öffnet.
set-at-the-desk = Dieser Raum ist für eine einzelne Lektion einer Klasse. Alles andere geht am Pult.
staff-only = Auf diesem Server legt nur das Kollegium Klassen und Räume an.
    .advice = Dafür das Schulpasswort angeben: --staff-secret PASSWORT oder /create PASSWORT
wrong-staff-secret = Das ist nicht das Schulpasswort. Die Administration kennt es.
only-on-hosts-machine = Ein Pult lässt sich nur auf dem Computer anlegen, auf dem dieses Spiel läuft.
key-opens-a-desk = Dieser Schlüssel öffnet ein ganzes Pult. Öffnen Sie den Link dazu im Browser.
key-opens-no-desk = Dafür braucht es eine Klassenliste, und diese Aufgabe wurde ohne Klasse erstellt.
no-longer-there = Das gibt es nicht mehr.
name-is-missing = Geben Sie einen Namen ein.
name-is-taken = Zwei Kinder würden { $name } heißen. Ergänzen Sie zur Unterscheidung einen Buchstaben des Nachnamens.
no-pupils-given = Mindestens ein Kind muss dabei sein.
too-many-pupils = Eine Klasse hat höchstens { $most } Kinder.
desk-is-full = Dieses Pult ist voll. Löschen Sie alte Klassen oder Listen.
roster-line-is-unclear = Ist „{ $line }“ ein Kind oder sind es mehrere? Schreiben Sie in jede Zeile nur einen Namen.
right-answers-would-be-wrong = Wer „{ $typed }“ geschrieben hat, lag richtig und läge jetzt falsch. Ist das kein Tippfehler, sondern ein anderes Wort, dann entfernen Sie es, speichern Sie und fügen Sie danach das neue hinzu.
lesson-is-still-on = Diese Lektion läuft noch. Beenden Sie sie zuerst.
words-have-marks = Schon von Kindern bearbeitet: { $words }. Die Bewertungen dazu gingen beim Entfernen verloren.
not-on-this-server = Das gibt es auf diesem Server nicht. Tritt mit einem Code bei.

not-seated = Du bist noch in keinem Raum.
challenge-needs-server = Ein Duell liegt auf einem öffentlichen Server, wo andere es jederzeit öffnen können. Tritt einem bei und spiel dort eine Partie.
nothing-to-challenge-with = Ein Duell entsteht aus einer Partie, die du gerade zu Ende gespielt hast.
challenge-not-stored = Der Server konnte das Duell nicht speichern. Versuch es gleich noch einmal.
wrong-challenge-code = Kein Duell hat diesen Code. Vielleicht ist er vertippt oder älter als ein Monat.
rules-are-fixed = Dieses Spiel ist für alle gleich, darum lässt sich das nicht ändern.
not-alone = Das geht nur, wenn du allein in einem offenen Raum bist.
wrong-code = Kein Raum hat diesen Code. Frag bei der Spielleitung nach.
too-many-wrong-codes = Von deiner Adresse kamen zu viele falsche Codes. Prüfe deinen und versuch es noch einmal.
code-needed = Dieser Server verlangt einen Raumcode. Frag die Spielleitung danach.
room-is-full = Der Raum ist voll. Versuch es später oder in einem anderen Raum.
room-is-locked = Die Spielleitung hat den Raum gesperrt.
banned-from-room = Die Spielleitung hat dich aus diesem Raum entfernt.
banned-until = Die Administration hat dich auf diesem Server bis { DATE($time) } UTC gesperrt.
banned-for-good = Die Administration hat dich auf diesem Server dauerhaft gesperrt.
seat-gone = Dieser Platz wird nicht mehr freigehalten.
server-restarted = Der Server wurde neu gestartet. Die Partie ist dabei verloren gegangen.
already-in-room = Du bist schon in diesem Raum.
name-filtered = Dieser Name ist in offenen Räumen nicht erlaubt. Bitte wähl einen anderen.
room-name-filtered = So darf ein offener Raum nicht heißen. Bitte wähl einen anderen Namen.

too-fast = Zu viele Nachrichten: bitte langsamer.
keeps-no-results = Dieses Spiel speichert keine Ergebnisse.
store-unreadable = Die Ergebnisse lassen sich gerade nicht lesen.
unsupported = Dieser Server kennt diese Anfrage nicht.
short-of-connections = { $for_address ->
    [yes] von deiner Adresse kommen zu viele Verbindungen; schließ einige und versuch es noch einmal
   *[no] der Server ist voll; versuch es später noch einmal
}
short-of-rooms = { $for_address ->
    [yes] Von deiner Adresse wurden zu viele Räume geöffnet. Tritt einem bei oder verlass erst einen.
   *[no] Auf diesem Server ist kein Platz für einen weiteren Raum. Tritt einem vorhandenen bei.
}
short-of-bots = { $for_address ->
    [yes] Für deine Adresse spielen zu viele Bots.
   *[no] Mehr Bots passen nicht auf diesen Server.
}
short-of-lists = { $for_address ->
    [yes] Von dieser Adresse kamen zu viele Listen. Bitte erst einen Raum mit Liste verlassen.
   *[no] Auf diesem Server ist gerade kein Platz für eine weitere Liste.
}

name-is-empty = ein Name braucht mindestens ein sichtbares Zeichen
name-is-long = ein Name darf höchstens { $width } Zeichen breit sein
text-is-long = das ist zu lang: höchstens { $bytes } Bytes passen
expected-code = ein Code hat fünf Buchstaben und Ziffern, z. B. K7PXM; manche haben sieben oder zehn
expected-id = erwartet wird eine ganze Zahl
expected-seat-key = ein Platzschlüssel hat vier Gruppen aus je sechs Buchstaben und Ziffern
expected-teacher-key = ein Zugangsschlüssel hat vier Gruppen aus je sechs Buchstaben und Ziffern
code-is-no-key = das ist der Code der Kinder; die Auswertung braucht den Zugangsschlüssel
damaged-link = der Code im Link ist beschädigt – { $reason }
expected-duration = erwartet wird eine Zeit wie 150ms, 2s oder 2m, bis 24h, oder 0 für „aus“
expected-clock = erwartet wird eine Zeit wie 30s oder 2m, von 5s bis 24h, oder 0 für „aus“
expected-rounds = erwartet wird eine Rundenzahl von 1 bis 1000000
expected-tries = erwartet wird unlimited, double oder eine Zahl ab 1
expected-teams = erwartet werden 2 bis { $most } Teams, oder 0 für keine
expected-one-of = zur Wahl stehen { $words }
unknown-pack = das Wortpaket „{ $given }“ gibt es nicht; zur Wahl stehen { $known }
unknown-language = die Sprache „{ $given }“ ist unbekannt; zur Wahl stehen { $known } oder keine Angabe

closed-left = Du hast den Raum verlassen.
closed-others-guessing = Das Wort bleibt geheim, weil andere noch raten.
closed-kicked = Die Spielleitung hat dich aus dem Raum entfernt.
closed-replaced = Eine andere deiner Verbindungen hat deinen Platz übernommen.
closed-shutdown = Der Server fährt herunter.
closed-by-fault = Die Verbindung wurde beendet – { $fault }.
removed-by-operator = Die Administration hat dich aus dem Raum entfernt.
removed-and-erased = Die Administration hat deinen Namen und deine Ergebnisse gelöscht.
removed-room-closed = Die Administration hat diesen Raum geschlossen.
removed-lesson-ended = Die Lehrkraft hat diese Lektion beendet.
removed-no-longer-admitted = Mit dieser Karte oder diesem Link lässt sich die Lektion nicht mehr öffnen.
removed-room-unused = Dieser Raum wurde nicht genutzt, und der Server brauchte den Platz.

fault-malformed = fehlerhafte Nachricht: { $detail }
fault-request-too-large = eine Nachricht war zu lang
fault-event-too-large = ein Ereignis war zu groß zum Senden
fault-too-many-requests = es kamen zu viele Nachrichten
fault-too-slow = die Übertragung war zu langsam für das Spiel
fault-entered-no-room = es wurde kein Raum betreten
fault-displaced = der Server ist voll, und du hattest noch keinen Platz
fault-room-gone = der Raum wurde geschlossen oder verlegt
fault-room-unreachable = der Server erreicht diesen Raum gerade nicht
fault-word-not-counted = das wurde nicht gezählt
fault-database-away = die Datenbank ist nicht erreichbar, und das Spiel wartet auf sie
fault-cut-off = der Server ist von den anderen Knoten getrennt, die weiterlaufen; versuch es noch einmal
fault-stopping = der Server fährt herunter
fault-stopping-room-saved = der Server fährt herunter und hat diesen Raum für später gespeichert
fault-stopping-others-go-on = der Server fährt herunter, und ein anderer übernimmt
