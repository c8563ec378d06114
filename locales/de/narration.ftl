### Model-written.

move-hit = { $me ->
    [yes] Du findest
   *[no] { $name } findet
} { $count } × „{ $letter }“{ $finished ->
    [yes] , fertig!
   *[no] {""}
}
move-miss = { $me ->
    [yes] Du liegst
   *[no] { $name } liegt
} mit „{ $letter }“ falsch
move-repeat = { $me ->
    [yes] Du wiederholst
   *[no] { $name } wiederholt
} „{ $letter }“
move-solve = { $me ->
    [yes] Du löst
   *[no] { $name } löst
} das Wort
move-wrong-solve = { $me ->
    [yes] Du rätst
   *[no] { $name } rät
} ein falsches Wort
recap-solved-by = Gelöst von: { $solves }
recap-wrong-solves = Falsch: { $solves }
quoted = „{ $text }“
award-is = { $award }: { $name }, { $feat }
tally-is = { $title }: { $wins }
move-seen-by-setter = { $name } findet „{ $letter }“
free-letter = Gratis-Buchstabe: „{ $letter }“
once-more = Dieses Wort übst du noch einmal
time-is-up = Die Zeit ist um.
no-tries-left = Alle Versuche sind verbraucht.
round-abandoned = Niemand rät mehr mit.

notice-joined = { $name } ist dabei.
notice-watching = { $name } schaut zu.
notice-dropped = { $name } hat die Verbindung verloren.
notice-returned = { $name } ist zurück.
notice-quit = { $name } ist gegangen.
notice-kicked = Die Spielleitung hat { $name } entfernt.
notice-chose-next-word = { $name } hat das nächste Wort gewählt und setzt die Runde aus.

new-host = { $me ->
    [yes] Du leitest jetzt das Spiel. /help zeigt, was du tun kannst.
   *[no] { $name } leitet jetzt das Spiel.
}
now-paused = { $paused ->
    [yes] Die Spielleitung hat das Spiel angehalten.
   *[no] Das Spiel geht weiter.
}
now-locked = { $locked ->
    [yes] Der Raum ist gesperrt.
   *[no] Der Raum ist entsperrt.
}
now-chat = { $chat ->
    [yes] Der Chat ist an.
   *[no] Der Chat ist aus.
}
rule-changed = Regel geändert. { $rule }: { $value }
rule-label = { $rule ->
    [mode] Spiel
    [rounds] Runden
    [difficulty] Schwierigkeit
    [final] Finale
    [teams] Teams
    [kind] Art
    [ask] Abfrage
    [capitals] Groß/klein
    [pace] Tempo
    [order] Reihenfolge
    [names] Namen
    [accents] Akzente
    [tries] Versuche
    [round-time] Zeit pro Wort
    [turn-time] Zeit pro Zug
    [cooldown] Wartezeit
    [tie-window] Zeitgleich
    [pause] Pause
    [stall] Hilfe nach
    [bots] Bots
   *[words] Wörter
}
rule-setting = { $value ->
    [race] Wettraten
    [class] Eigene Tafel
    [lesson] Lektion
    [wheel] Glücksrad
    [setters] Wortwahl
    [daily] Tageswort
    [challenge] Duell
    [practice] Übung
    [test] Test
    [clue] Hinweis
    [voice] Stimme
    [both] beides
    [own] eigenes
    [together] gemeinsam
    [shuffled] zufällig
    [typed] eingetippt
    [approved] bestätigt
    [mixed] gemischt
    [easy] leicht
    [hard] schwer
    [unlimited] unbegrenzt
    [auto] auto
    [on] an
    [off] aus
    [fold] egal
    [strict] genau
    [double] 2× Länge
    [generated] Tiere
    [list] wie Liste
   *[other] { $value }
}
try-class-mode = Ihr seid viele. Mit „Eigene Tafel“ punkten alle: /set mode class

time-left = Restzeit: { $time }
last-call = Letzte Chance! Noch { $seconds } s lang bringt Lösen die Hälfte.
turn-missed = { $me ->
    [yes] Deine Zeit ist um.
   *[no] Die Zeit für { $name } ist um.
}
turn-missed-and-skipped = { $me ->
    [yes] Deine Zeit ist um. Du setzt aus, bis du einen Buchstaben rätst.
   *[no] Die Zeit ist um, { $name } setzt vorerst aus.
}
spun = { $me ->
    [yes] Du drehst:
   *[no] { $name } dreht:
} { $wedge }.
wedge-bankrupt = BANKROTT
wedge-lose-a-turn = AUSSETZEN
pot-earned = { $me ->
    [yes] Du bekommst
   *[no] { $name } bekommt
} { MONEY($change) }: { MONEY($pot) } im Topf.
pot-paid = { $me ->
    [yes] Du zahlst
   *[no] { $name } zahlt
} { MONEY($price) }: { MONEY($pot) } im Topf.
only-vowels = Es fehlen nur noch Vokale, und die sind gratis.
is-choosing = { $me ->
    [yes] Du wählst das nächste Wort.
   *[no] { $name } wählt das nächste Wort.
}
choice-missed = { $me ->
    [yes] Du hast
   *[no] { $name } hat
} nicht rechtzeitig gewählt.
setter-paid = { $me ->
    [yes] Du bekommst
   *[no] { $name } bekommt
} { MONEY($change) } für das Wort. Gelöst: { $solved } von { $guessers }.
consoled = Niemand hat gelöst, darum bekommst du { MONEY($change) }.
waits-to-come-in = { $name } möchte herein. Einlassen: /approve { $name }. Ablehnen: /kick.
somebody-waits-to-come-in = Jemand möchte herein. /class zeigt, wer.
lesson-is-over = Die Lektion ist zu Ende. /report zeigt die Auswertung.
answers-are-stored = Jetzt sind wieder alle Antworten gespeichert.
word-from-earlier = aus einer früheren Liste
see-what-is-due = Mit /due siehst du alle deine Aufgaben.
homework-reopened = Die Hausaufgabe ist wieder offen.
homework-now-closed = Die Hausaufgabe ist geschlossen. Die Auswertung bleibt.
on-team = Du bist in Team { $team }.
teams-after-round = Teams: { $totals }
per-head = { $totals } pro Kopf
teams-tie = Die Teams { $others } und { $last } liegen gleichauf.

match-is-over = Die Partie ist zu Ende.
match-won = { $me ->
    [yes] Du gewinnst die Partie!
   *[no] { $name } gewinnt die Partie!
}
match-tied = Unentschieden: { $names }.
lesson-ends = Die Lektion ist zu Ende.
lesson-ends-with = { $what ->
    [homework] Die Hausaufgabe
    [practice] Die Übung
    [test] Der Test
   *[lesson] Die Lektion
} ist zu Ende: { $right } von { $words } sofort richtig.
words-you-know = Das kannst du: { $words }
words-you-learnt = Das hast du gelernt: { $words }
words-you-need = Zum Üben: { $words }
word-and-typed = { $word } (deine Antwort: { $typed })
bank-is = Buchstaben: { $letters }
read-aloud = Vorlesen: { $word }
read-aloud-with = Vorlesen: { $word }. „{ $sentence }“
daily-wins-with = { $wins } × { $misses }
daily-move = { $is_right ->
    [yes] Treffer
   *[no] Fehler
}

guide-skipped = Du setzt aus. Rate einen Buchstaben, um wieder mitzuspielen.
guide-spell = { $is_test ->
    [yes] Schreib das Wort, dann Enter. Du hast einen Versuch.
   *[no] Schreib das Wort, dann Enter.
}
guide-cover = Schau das Wort an. Deck es dann mit Enter ab und schreib es.
guide-go-on = { $is_right ->
    [yes] Super! Mit Enter kommt das nächste Wort.
   *[no] So schreibt man es. Mit Enter kommt das nächste Wort.
}
guide-offered = { $number } für { $word }
guide-choose = Tippe { $offer } oder ein eigenes Wort, als WORT: HINWEIS
guide-last-call = { $may_move ->
    [yes] Letzte Chance! Lösen bringt die Hälfte.
   *[no] Letzte Chance für die anderen.
}
guide-pick = Wähl einen Buchstaben!
guide-spin-or-buy = Dreh mit { $key }, kauf einen Vokal für { MONEY($price) } oder löse.
guide-spin = Du bist dran! Dreh mit { $key } oder löse.

reconnecting = Verbindung verloren. Neuer Versuch ...
connected-again = Wieder verbunden.
leaving-stops-pupils = Hier läuft eine Lektion oder Hausaufgabe. Wenn Sie gehen, bricht sie ab.
leaving-ends-game = Das Spiel läuft auf deinem Computer. Gehst du, endet es für { $others ->
    [one] { $others } weitere Person.
   *[other] { $others } weitere Personen.
}
