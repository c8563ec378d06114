### Model-written.

board-is = Tafel: { $board }
prompt-letter = Dein Buchstabe:{" "}
letter-outcome = { $is_in_word ->
    [yes] Der Buchstabe „{ $letter }“ kommt im Wort vor
   *[no] Der Buchstabe „{ $letter }“ kommt im Wort nicht vor
}
times-guessed = Versuche mit dem Buchstaben „{ $letter }“: { $count }
well-done = Super, { $count } Treffer!
hit-paid = { GAIN($change) } ({ MONEY($spin) } x { $count }).
your-reward = Dein Gewinn: { MONEY($reward) }
final-reward = Gesamtgewinn: { MONEY($reward) }
tries-left = Versuche übrig: { $tries }
congratulations = Glückwunsch, du hast das Wort geschafft!
round-results = Rundenergebnis
room-code-is = Raumcode: { $code }

homework-code-is = Hausaufgabencode: { $code }
teacher-key-is = Zugangsschlüssel: { $key }
personal-code-is = Persönlicher Code: { $code }
goodbye = Bis bald

prompt-code = Raumcode:{" "}
prompt-answer = Deine Antwort:{" "}
prompt-cover = Drück Enter zum Abdecken:{" "}
lesson-instructions = { $is_test ->
    [yes] Schreib deine Antwort, oder /pass, wenn du keine hast. Mit /quit gehst du.
   *[no] Schreib deine Antwort. Hilfe: /length, /letter, /bank, oder /pass für die Lösung. Mit /quit gehst du.
}
look-at = Schau: { $word }
word-is-covered = Das Wort ist abgedeckt. Schreib es jetzt. /look zeigt es noch einmal.
sentence-is = Satz: { $sentence }
not-yet = Noch nicht richtig: { $typed }
copy-this-word = So schreibt man es: { $word }. Jetzt du!
prompt-word = Dein Wort:{" "}
arrived-in-open-room = { $watching ->
    [yes] Du schaust als { $name } im Raum { $room } zu.
   *[no] Du bist als { $name } im Raum { $room }.
}
arrived-in-hosted-room = { $watching ->
    [yes] Du schaust als { $name } in einem privaten Raum zu.
   *[no] Du bist als { $name } in einem privaten Raum.
}
arrived-alone = Willkommen, { $name }.
instructions = Rate einen Buchstaben oder löse das ganze Wort. /help zeigt mehr, mit quit gehst du.
call-company = /bot ruft einen Bot, /ghosts die Geister derer, die zuletzt hier waren.
challenge-start = Mit /start geht es los.
challenge-start-back = Mit /start spielst du neue Wörter, für eine Revanche.
offer-challenge = Mit /challenge forderst du andere zum Duell mit diesen Wörtern.
also-here = Auch hier: { $names }
arrived-in-class = Hallo, { $name } ({ $class }). Deine Aufgabe: { $work }
homework-due-on = Für diese Hausaufgabe hast du bis zum { DATE($date) } Zeit.
homework-can-wait = Du kannst aufhören und später weitermachen. An einem anderen Gerät öffnest du die Aufgabe und tippst /me { $code }
daily-is-played = Du hast das Wort des Tages schon gespielt. Komm morgen wieder.
next-round-soon = Gleich beginnt die nächste Runde.
next-match-soon = Gleich beginnt die nächste Partie.
you-are-the-host = Du leitest das Spiel. /rules zeigt die Regeln, /start startet eine Partie.
lesson-is-on = Die Lektion läuft. /class zeigt, wer bei welchem Wort ist.
waiting-for-host = Warte, bis die Spielleitung eine Partie startet.
category-is = Kategorie: { $category }
not-in-the-word = Nicht im Wort: { $letters }
you-set-the-word = Du hast das Wort gewählt und schaust diese Runde zu. /board zeigt den Stand.
right-solve = Das ist das Wort!
wrong-solve = Das ist nicht das Wort.
results-not-saved = Diese Ergebnisse wurden nicht gespeichert. Der Server versucht es erneut.
host-after-match = /start startet eine neue Partie, /save speichert diese Ergebnisse.
finished-so-far = Fertig: { $finished } von { $players ->
    [one] { $players } Person in der Liste
   *[other] { $players } Personen in der Liste
}
class-so-far = Klasse: { $headcount }. /class zeigt, wer.
you-picked = Du hast „{ $letter }“ gewählt. Alle Buchstaben werden zugleich aufgedeckt.

friends-join-with = So können andere beitreten:
link-is-enough = Der Link genügt: Er funktioniert auch mit wordrace join.
quit-again = Zum Beenden noch einmal quit eingeben.

ask-name-again = Tut mir leid, { $reason }. Wie heißt du?
name-line-too-long = die Zeile ist zu lang
name-line-not-text = die Zeile ist kein UTF-8-Text
name-before-commands = Befehle kommen erst nach dem Namen
line-too-long = Die Zeile ist zu lang und wurde ignoriert.
line-not-text = Die Zeile ist kein UTF-8-Text und wurde ignoriert.
offer-other-rooms = Gib einen Raumcode ein, /room NAME für einen offenen Raum oder quit.
if-cut-off = Bricht die Verbindung ab, verbinde dich neu und { $as_name ->
    [yes] gib statt deines Namens das ein:
   *[no] gib das ein:
}
netcat-keeps-no-secret = Aber netcat erkennt dich nicht wieder: Beim nächsten Besuch fängst du neu an.
ssh-guest = Ohne ssh-Schlüssel bist du zu Gast und fängst beim nächsten Besuch neu an.
no-files = So lassen sich keine Dateien senden. Wörter eintippen: /words Hund, Katze, Maus
results-printed-later = Die Ergebnisse werden beim Verlassen ausgegeben.
ssh-way-back = So geht es weiter, wenn der Server wieder läuft: { $command }
ssh-then-resume = und dann eingeben: /resume { $key }
ssh-put-own-name = ersetze NAME durch deinen eigenen Namen
ssh-room-in-capitals = { $reason }; schreib den Namen eines offenen Raums klein
ssh-runs-no-commands = das ist ein Wortspiel und führt keine Befehle aus; nenne einen Raum oder Code, z. B.: ssh -t NAME@HOST main

wrong-port = Dieser Port ist für den wordrace-Client und für netcat. Die Seite liegt unter { $url }
wrong-port-no-page = Dieser Port ist für den wordrace-Client und für netcat. Dieser Server hat keine Seite.
page-description = Ein Wort, eine Tafel. Rate mit deinen Freunden um die Wette.
page-challenge-title = Ein wordrace-Duell
page-challenge-description = Spiel dieselben Wörter gegen den Geist der Person, die dir das geschickt hat. Es dauert nur ein paar Minuten.
page-needs-script = Dieses Spiel braucht JavaScript. Ohne geht es auch mit netcat.
page-log-label = Was gerade passiert ist
