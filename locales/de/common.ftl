### Model-written.

own-name = NAME

mode-summary = { $mode ->
    [class] Alle raten dasselbe Wort auf einer eigenen Tafel. Wer es schafft, bekommt 1000 $, minus 100 $ pro Fehler.
    [lesson] Schreib jedes Wort. Du siehst, was falsch ist, und kannst dir helfen lassen. Wörter mit Fehlern kommen am Ende noch einmal.
    [test] Ein Test: ein Versuch pro Wort, ohne Hilfe. Die Lösungen gibt es am Ende.
    [wheel] Reihum: Dreh und nenn einen Konsonanten, oder kauf einen Vokal für 250 $. Bei einem Treffer bleibst du dran. Nur wer löst, behält das Geld.
    [setters] Ihr wählt reihum das Wort. Du rätst auf deiner eigenen Tafel, mit höchstens 8 Fehlern. Am meisten bringt ein Wort, das schwer ist, aber gelöst wird.
    [daily] Das Wort des Tages ist für alle gleich. Nach drei Fehlern gibt es einen Hinweis, nach sechs ist Schluss. Du kannst aufhören und heute noch weiterspielen.
    [challenge] Du hast deine eigene Tafel. Jedes Feld, das du aufdeckst, bringt 100 $, ein Fehler kostet 100 $. Alle im Duell bekommen dieselbe Hilfe zur selben Zeit.
   *[race] Eine Tafel. Treffer bringen Geld pro Feld, Fehler kosten, Lösen bringt den Rest.
}
team-name = { $team ->
    [Red] Rot
    [Blue] Blau
    [Green] Grün
    [Purple] Lila
    [Teal] Türkis
    [Orange] Orange
    [Silver] Silber
    [Yellow] Zitrone
   *[other] { $team }
}
a-head = pro Kopf
pack-name = { $pack ->
    [english] Englisch
    [spanish] Spanisch
    [french] Französisch
    [german] Deutsch
    [portuguese] Portugiesisch
    [pizza] Pizza (Englisch)
    [animals] Tiere (Englisch)
    [food] Essen (Englisch)
    [places] Orte (Englisch)
    [science] Wissen (Englisch)
    [sport] Sport (Englisch)
    [nature] Natur (Englisch)
    [home] Zuhause (Englisch)
    [jobs] Berufe (Englisch)
    [arts] Kunst (Englisch)
    [phrases] Sprüche (Englisch)
    [programming] IT (Englisch)
    [list] Liste
   *[other] { $pack }
}
duration = { $unit ->
    [ms] { $amount } ms
    [m] { $amount } min
    [h] { $amount } h
   *[s] { $amount } s
}
team-called = Team { $team }
hosts-list = Liste der Spielleitung ({ $entries })
team-chat = (Team) { $text }

round-of = Runde { $number } von { $rounds }
final-counts-double = Finale! Alles zählt doppelt.
the-word-was = Gesucht war: { $word }
hint-is = Hinweis: { $hint }
words-are = Wörter: { $words }
letter-count = { $count ->
    [one] { $count } Buchstabe
   *[other] { $count } Buchstaben
}
your-turn = Du bist dran.
from-the-server = Vom Server: { $text }
report-sent = Deine Meldung zu { $name } ist an die Administration gegangen.
marks-deleted = Gelöscht, samt Auswertung.
wait-for-approval = Bitte warte, bis die Spielleitung dich hereinlässt.
list-too-large = Die Liste ist zu groß: Erlaubt sind höchstens { $kib } KiB.
needs-encryption = Lektionen, Hausaufgaben und Auswertungen brauchen eine verschlüsselte Verbindung. Diese ist es nicht. Bitte https oder ssh verwenden. Die Administration richtet https mit --domain ein.
motto = Ein Wort, eine Tafel. Wer errät es zuerst?
this-week = Diese Woche
all-time = Gesamt
player-count = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
team-wins = Team { $team } gewinnt!
turn-of = { $name } ist dran.
tie-broken-by-time = { $faster } und { $slower } liegen gleichauf, aber { $faster } war schneller.
your-word-earned = Dein Wort „{ $word }“ bringt dir { MONEY($pay) }.

too-late = Das kam für dieses Wort zu spät und zählt nicht.

recap-right = { $name } in { $seconds } s
recap-wrong = { $name } riet „{ $typed }“
recap-wrong-unread = { $name } riet ein anderes Wort
and-more = und { $count } weitere
award-fastest = Schnellste Lösung
award-fastest-for = { $word } in { $seconds } s
award-boldest = Mutigster Fehler
award-boldest-for = „{ $typed }“ ({ $hidden } von { $letters } Buchstaben verdeckt)
award-boldest-unread = { $hidden } von { $letters } Buchstaben verdeckt
award-comeback = Beste Aufholjagd
award-comeback-for = von Rang { $from } auf Rang { $to }
wins-so-far = Siege bisher
your-word-is = Dein Wort: { $word }

challenge-code-is = Duell-Code: { $code }
challenges-you = { $name } fordert dich heraus
your-challenge = Dein Duell
challenge-is-gone = Dieses Duell ist nicht mehr gespeichert
challenge-went-on = Dein Duell ist schon weiter als dieses Fenster. Darum endet es hier.
challenge-to-beat = { $words ->
    [one] Ein Wort
   *[other] { $words } Wörter
}. Schaffst du mehr als { MONEY($reward) }?
challenge-words-left = Du hast schon angefangen. { $words ->
    [one] Ein Wort fehlt
   *[other] { $words } Wörter fehlen
} noch.
challenge-words-known = Diese Wörter kennst du schon.
challenge-won = Du hast { $name } geschlagen!
challenge-lost = { $name } bleibt vor dir.
challenge-tied = Gleichstand mit { $name }.
challenge-waits-for-store = Dein Ergebnis steht gleich in der Tabelle.
challenge-about = Wer das Duell öffnet, spielt dieselben Wörter gegen die Geister der Besten. Es läuft 30 Tage. Öffne es selbst, um zu sehen, wer mitgemacht hat.
challenge-row-unfinished = nicht fertig
name-ghost = { $name } (Geist)
ghost-finished = Der Geist von { $name } hat das Wort geschafft.
rivals-miss = Gratis-Buchstabe: „{ $letter }“ kommt nicht vor
nobody-else-is-here = Sonst ist niemand hier.
company-leaves = Jemand ist gekommen, also gehen die Bots und Geister.
no-ghosts = Noch hat dir niemand einen Geist hinterlassen. Dafür kommen Bots.

ladder-rung = Stufe { $rung } von { $rungs }
ladder-climbed = Du hast Stufe { $rung } von { $rungs } geschafft.
ladder-topped = Du bist ganz oben auf der Leiter!
ladder-not-climbed = Gewinne eine ganze Partie, um Stufe { $rung } von { $rungs } zu schaffen.
by-skill = Nach Wertung
no-skill-leaders = Noch niemand. Dafür braucht es { $rounds } gewertete Runden.
bots-ratings = Die Bots liegen bei { $easy }, { $medium } und { $hard }.
record-rating = Wertung
record-wins = Siege
record-best-match = Beste Partie
record-quickest = Schnellste Lösung
record-ladder = Stufen geschafft
so-many-of = { $part } von { $whole }
in-seconds = { $seconds } s
miss-count = { $count ->
    [one] { $count } Fehler
   *[other] { $count } Fehler
}
new-word-tomorrow = Morgen gibt es ein neues Wort.
daily-played = Gespielt
daily-wins = Gelöst
daily-best-streak = Beste Serie
daily-spread = Gelöst, nach Fehlerzahl

slip = { $slip ->
    [capital] Nur die Groß- oder Kleinschreibung ist falsch.
    [accent] Fast! Achte auf Umlaute, ß und Akzente.
    [apostrophe] Nur der Apostroph ist falsch.
    [spacing] Nur eine Lücke oder ein Bindestrich ist falsch.
    [article_missing] Der Artikel fehlt.
    [article_wrong] Nur der Artikel ist falsch.
    [article_extra] Hier gehört kein Artikel dazu.
   *[other_word] Das ist ein anderes Wort.
}
letters-wrong = { $count ->
    [1] Ein Buchstabe ist falsch.
   *[other] { $count } Buchstaben sind falsch.
}
letters-missing = { $count ->
    [1] Ein Buchstabe fehlt.
   *[other] { $count } Buchstaben fehlen.
}
letters-extra = { $count ->
    [1] Ein Buchstabe ist zu viel.
   *[other] { $count } Buchstaben sind zu viel.
}
letters-swapped = Zwei Buchstaben sind vertauscht.
also-right = Auch richtig: { $answers }
listen-to-your-teacher = Hör deiner Lehrkraft zu und schreib das Wort.
answer-is-in = Deine Antwort ist abgegeben. Warte auf das nächste Wort.
wait-for-next-word = Warte auf das nächste Wort.
answers-are-in = Deine Antworten sind abgegeben. Nach dem Test siehst du dein Ergebnis.
answer-waits-for-store = Deine Antwort ist noch nicht gespeichert. Der Server braucht noch etwas. Bitte bleib hier.
answers-wait-for-store = { $count ->
    [one] Der Server kann gerade nicht speichern. { $count } Antwort wartet und ist noch nicht bewertet.
   *[other] Der Server kann gerade nicht speichern. { $count } Antworten warten und sind noch nicht bewertet.
}
missed-it-earlier = Dieses Wort hattest du schon einmal falsch.
nothing-is-due = Du hast nichts auf. Super!
words-to-practise-title = Meine Wörter zum Üben
homework-done-before = Diese Hausaufgabe hast du schon gemacht, mit { $right } von { $words }. Jetzt übst du nur für dich.

not-sent = Nicht gesendet: keine Verbindung.
did-not-count = Mit der Verbindung verloren und nicht gezählt: { $moves }
may-not-have-arrived = Deine letzte Eingabe ist vielleicht nicht angekommen.
seat-expired = Du warst zu lange weg und hast darum einen neuen Platz.

spoken-blank = Lücke
spoken-space = nächstes Wort
spoken-mark = { $mark ->
    [hyphen] Bindestrich
    [apostrophe] Apostroph
    [comma] Komma
    [period] Punkt
    [exclamation] Ausrufezeichen
    [question] Fragezeichen
   *[other] { $mark }
}

daily-solved = wordrace, Wort des Tages { $date }: { $misses ->
    [0] ohne Fehler gelöst
    [one] mit { $misses } Fehler gelöst
   *[other] mit { $misses } Fehlern gelöst
}
daily-not-solved = wordrace, Wort des Tages { $date }: nicht gelöst
daily-streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}

## During a round

host-ended-round = Die Spielleitung hat die Runde beendet.
copy-the-word = So ist es richtig. Schreib das Wort ab.
advice-setter = Die anderen raten dein Wort.
own-pick = Du hast { $letter } gewählt.
picks-are-in = { $picked } von { $players } bereit.
call-consonant = Nenn einen Konsonanten, für je { MONEY($amount) }.
advice-free-vowel = Nenn gratis einen Vokal oder löse.
other-chooses = { $name } wählt das nächste Wort …
own-repeated-miss = Der Buchstabe { $letter } war schon dran.
