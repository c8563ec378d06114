### Model-written.

no-such-command = Den Befehl /{ $verb } gibt es nicht. /help zeigt alle.
bad-argument = /{ $verb }: { $reason }.
usage = So geht es: /{ $verb } { $form ->
    [word] WORT
    [words] WORT, WORT, ...
    [text] TEXT
    [name] NAME
    [key] SCHLÜSSEL
    [code] CODE
    [file] DATEI
    [rule] REGEL WERT
    [rename] ALTER NAME = NEUER NAME
    [column] NAME|NUMMER|auto
    [language] CODE|auto
    [encoding] NAME|auto
   *[other] { $form }
}
usage-me = Gib in deiner Hausaufgabe /me und deinen persönlichen Code mit fünf Zeichen ein.
usage-due = /due ist für Kinder einer Klasse. Gib /join und den Code von deiner Karte ein.
usage-work = Gib /due ein und dann /work mit einer der Nummern.
usage-homework = So geht es: /homework close, reopen oder delete. /assign gibt eine Hausaufgabe auf.
muted = Du siehst von { $name } keinen Chat mehr.
unmuted = Du siehst den Chat von { $name } wieder.
muted-too-many = Mehr Personen kannst du nicht stummschalten.
seat-key = Zurück auf diesen Platz: Verbinde dich neu und tippe /resume { $key }
no-letter-guessed = Du hast in dieser Runde noch keinen Buchstaben geraten.
lesson-has-no-board = Eine Lektion hat keine Tafel. Beim Üben zeigt /length, wie lang das Wort ist.
lesson-has-no-scores = Eine Lektion hat keinen Spielstand. Dein Ergebnis siehst du am Ende.
no-lesson-on = Es läuft keine Lektion, und niemand wartet.
no-marks-yet = Hier gibt es noch keine Auswertung. Für eine frühere: /report SCHLÜSSEL

title-commands = Befehle
help-wheel = /spin               das Rad drehen; ein Konsonant dreht es auch von selbst
help-lesson =
    /length /letter     Hilfe: Wortlänge; nächster Buchstabe. Oder rate einen
    /bank               Hilfe: die Buchstaben des Wortes und ein paar mehr
    /pass               das Wort abschreiben; ein zweites /pass geht weiter
    /look /again        abgedecktes Wort ansehen; am Ende neu anfangen
help-test = /pass /look         keine Antwort geben; abgedecktes Wort ansehen
help-teams =
    /t TEXT             mit deinem Team chatten; /teams zeigt, wer wo ist
    /team TEAM          zwischen den Partien das Team wechseln
help-teams-for-host = /team NAME TEAM     jemanden verschieben; /shuffle mischt die Teams neu
help-player =
    /solve WORT         das ganze Wort lösen
    /say TEXT           chatten; /mute NAME und /unmute NAME gelten nur für dich
    /board /counts      die Tafel samt Fehlern; deine Versuche je Buchstabe
    /scores /rules      der Spielstand; die Regeln dieses Raums
    /top /stats         die Bestenliste des Servers; deine Statistik
    /challenge          nach einer Partie: ein Link für ein Duell gegen dich
    /bot /ghosts        allein im offenen Raum: gegen Bot oder Geister spielen
    /rooms              offene Räume zeigen; /room NAME wechselt in einen
    /join CODE          in einen privaten Raum; /watch CODE zum Zuschauen
    /create /play       privaten Raum erstellen; mitspielen statt zuschauen
    /seat               dein Platzschlüssel, für /resume SCHLÜSSEL
help-classwork =
    /due                was du aufhast und bis wann
    /work NUMMER        eine dieser Aufgaben öffnen
help-report = /report NAME: GRUND jemanden der Administration melden
help-leaving =
    /daily /ladder      zum Wort des Tages oder zur Leiter der Bots wechseln
    quit                gehen
help-host =
    /start              Partie starten; dazu /pause, /continue, /skip und /end
    /set REGEL WERT     vor der Partie: Regel ändern; /pack NAME wählt Wörter
    /list DATEI         eigene Liste ansehen; oder tippen: /words Hund, Maus
    /word WORT          das nächste Wort wählen und die Runde aussetzen
    /bot STÄRKE         Bot dazu: easy, medium oder hard; /nobots entfernt alle
    /kick NAME          jemanden entfernen; auch /lock, /unlock, /chat on|off
    /save [DATEI]       die Ergebnisse dieser Partie als CSV speichern
    /set mode lesson    die ganze Liste üben; /class zeigt, wer wie weit ist
    /set kind test      als Test; darin bringt /next das nächste Wort
    /assign [TAG]       Liste als Hausaufgabe; TAG wie freitag oder 2027-01-15
    /report [SCHLÜSSEL] die Auswertung zeigen; /marks [DATEI] speichert sie
    /homework close     oder reopen, delete: für das letzte /assign oder /report
    /approve [NAME]     Neue einlassen, nach Rauswurf oder /set names approved
    /rename ALT = NEU   jemanden umbenennen

title-scores = Stand
title-rules = Regeln
title-open-rooms = Offene Räume
title-leaders = Bestenliste
title-record = Deine Statistik
title-preview = Listenvorschau
title-challenge = Zum Duell fordern
title-teams = Teams
title-class = Ihre Klasse
title-marks = Auswertung
title-homework-set = Hausaufgabe erstellt

guess-count = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}

round-count = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
remark-finished = fertig
remark-challenger = fordert heraus
remark-you = du
remark-reply = Revanche: /join { $code }
remark-away = offline
remark-left = raus
playing-and-watching = { $players } { $players ->
    [one] spielt
   *[other] spielen
}, { $watchers } { $watchers ->
    [one] schaut
   *[other] schauen
} zu
packs-are = Wortpakete: { $packs }
no-open-rooms = Noch ist kein Raum offen. Wer einen mit Namen betritt, öffnet ihn.
no-leaders = Noch niemand. Eine Runde zählt, wenn mindestens zwei Personen raten.
record-rounds = Runden gespielt
record-solved = Wörter geschafft
record-guesses = Versuche
record-misses = Fehler
record-ranked-rounds = Gewertete Runden
record-reward = Gewerteter Gewinn
record-place = Gesamtrang
record-no-place = keiner
preview-word = WORT
preview-category = KATEGORIE
preview-hint = HINWEIS
preview-next =
    /use nimmt diese Liste, /reverse macht die Hinweise zu Wörtern. Anders
    einlesen: /column WORT, HINWEIS, KATEGORIE, SATZ (Namen oder Nummern, oder
    nur die erste Angabe), /header on|off, /language CODE, /sheet NAME und
    /encoding NAME.
team-is-empty = noch niemand
team-total-is-average = Gezählt wird der durchschnittliche Gewinn pro Teammitglied.

word-of = Wort { $number } von { $words }
word-once-more = noch einmal
pupil-done = fertig
pupil-away = { $place }, offline
pupil-stuck = { $place }, HÄNGT
pupil-waits = wartet auf Einlass
class-headcount = { $done } von { $pupils } fertig, { $stuck } { $stuck ->
    [one] hängt
   *[other] hängen
} fest
give-pupils-the-code = Geben Sie den Kindern den Code. Damit treten sie auf diesem Server bei.
it-is-due-on = Sie ist am { DATE($date) } fällig.
keep-the-key =
    Notieren Sie den Schlüssel und halten Sie ihn geheim: Nur er öffnet die Auswertung.
    /report zeigt sie jetzt, wordrace report ADRESSE --key SCHLÜSSEL bis { DATE($expires) }.

title-due = Aufgaben für { $pupil }, { $class }
due-kind = { $is_test ->
    [yes] Test
   *[no] Übung
}
due-now-in-class = jetzt, im Unterricht
due-when = { $is_past ->
    [yes] Abgabe war am { DATE($date) }
   *[no] bis { DATE($date) }
}
due-done = { $done } von { $words } geschafft
due-right = fertig: { $right } von { $words } richtig
due-handed-in = abgegeben
due-how-to-open = Gib /work und eine Nummer ein, um eine Aufgabe zu öffnen.

sheet-assignment = { $name } ({ DATE($date) }, von { $words })
sheet-unfinished = nicht fertig: { $right } von { $done } richtig
sheet-to-practise = Wörter zum Üben
sheet-late = Verspätet
sheet-late-with = Verspätet bei
sheet-hardest = Schwerste Wörter
sheet-word = Wort
sheet-asked = Abgefragt
sheet-typed = Geschrieben
sheet-pupils = Kinder

marks-of-lesson = Lektion vom { DATE($date) }
marks-of-homework = Hausaufgabe { $code } vom { DATE($date) }
marks-due = fällig am { DATE($date) }
marks-closed = geschlossen
marks-kept-until = gespeichert bis { DATE($date) }
marks-pupil = Kind
marks-right = Richtig
marks-progress = Fortschritt
marks-right-first-time = Sofort richtig
marks-wrong-spellings = Schreibfehler
marks-as-a-test = Test
marks-legend = { $is_test ->
    [yes] ✓ richtig, ✗ falsch oder keine Antwort, · nicht bearbeitet
   *[no] ✓ sofort richtig, ? mit Hilfe, 2 Fehler, ✗ nicht gelöst, · nicht bearbeitet
}
marks-legend-seen = * angesehen und abgedeckt, nicht gehört
marks-legend-begun = … begonnen, aber nicht fertig
marks-finished = Fertig ({ $count }): { $names }
marks-begun = Nicht fertig ({ $count }): { $names }
marks-not-begun = Nicht begonnen ({ $count }): { $names }
marks-late = Verspätet ({ $count }): { $names }
marks-hardest = Am schwersten: { $words }
marks-of-word = { $word }: { $right } von { $asked } richtig
marks-of-word-typed = { $word }: { $right } von { $asked } richtig; geschrieben: { $spellings }
marks-tally = { $right } von { $asked }
marks-key = /marks speichert eine Tabelle. Schlüssel zur Auswertung: { $key }
progress-finished = { $is_late ->
    [yes] fertig, verspätet
   *[no] fertig
}
progress-begun = { $is_late ->
    [yes] nicht fertig, verspätet
   *[no] nicht fertig
}
progress-not-begun = nicht begonnen
mark-right = { $was_seen ->
    [yes] richtig, nach Ansehen
   *[no] richtig
}
mark-begun = nicht fertig
mark-overruled = { $is_right ->
    [yes] richtig laut Lehrkraft
   *[no] falsch laut Lehrkraft
}
mark-helped = mit Hilfe
mark-wrong = falsch
mark-no-answer = keine Antwort
mark-not-solved = nicht gelöst
mark-mistakes = { $count ->
    [one] { $count } Fehler
   *[other] { $count } Fehler
}
mark-asked-again = { $is_right ->
    [yes] (dann richtig)
   *[no] (wieder falsch)
}

results-column = { $column ->
    [round] Runde
    [word] Wort
    [player] Name
    [solved] Gelöst
    [guesses] Versuche
    [misses] Fehler
    [reward] Gewinn
   *[team] Team
}
results-solved = { $is_solved ->
    [yes] ja
   *[no] nein
}

way-link = Link
way-terminal = Terminal
way-browser = Browser
way-ssh = ssh
way-network = Netzwerk
way-netcat = netcat
other-networks = { $first }, sonst { $others }
netcat-steps = { $command }   (dann ein Name, dann /join { $code })
