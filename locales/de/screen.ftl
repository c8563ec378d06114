### Model-written.

menu-solo = Gegen Bots spielen
menu-ladder = Die Leiter
menu-ladder-about = gegen immer bessere Bots
menu-daily = Wort des Tages
menu-daily-about = für alle gleich, einmal am Tag
menu-host = Spiel erstellen
menu-host-about = { $on_a_server ->
    [yes] in einem eigenen Raum, mit Code
   *[no] für andere in deinem Netzwerk
}
menu-join = Spiel beitreten
menu-join-about = { $on_a_server ->
    [yes] mit Code oder im offenen Raum
   *[no] bei Freunden oder auf einem Server
}
menu-held-seat = Zu meinem Platz
menu-record = Deine Statistik
menu-leaders = Bestenliste
menu-pack = Wörter
menu-usual-pack = Standard
menu-level = Stärke der Bots
menu-mixed-levels = leicht und mittel
menu-level-is = { $level ->
    [easy] leicht
    [hard] schwer
   *[medium] mittel
}
menu-locale = Sprache
menu-name = Dein Name
menu-server = Link oder Server
menu-server-about = Link, HOST[:PORT] oder leer
menu-code = Raumcode
menu-code-about = falls du einen bekommen hast
menu-room = Oder offener Raum
menu-looking = Suche Spiele in deinem Netzwerk ...
menu-nearby = Spiele in deinem Netzwerk
menu-wait = Einen Moment ...
menu-type-the-code = Gib den Code ein. Er steht bei der Spielleitung oder auf deiner Karte.
menu-type-the-code-of = Gib den Code für „{ $game }“ ein. Die Spielleitung hat ihn.
menu-code-or-room = gib einen Code oder einen offenen Raum an, nicht beides

place-room = Raum { $name }
place-code = Code { $code }
place-homework = Hausaufgabe · dein Code { $code }
place-classwork = { $name } · { $work }
does-show-due = alle Aufgaben
place-challenge = Duell { $code }
place-solo = Solo
stage-daily = Wort vom { DATE($date) }
stage-choosing = Wortwahl
stage-lobby = Lobby
stage-lesson = Lektion
stage-round = Runde { $number } von { $rounds }
stage-final = Finale: alles zählt doppelt
stage-over = Partie vorbei
header-watching = schaut zu
header-locked = gesperrt
header-reconnecting = verbinde neu …
header-no-answer = keine Antwort …
header-paused = Pause
next-round-in = neue Runde in { $seconds }
next-match-in = neue Partie in { $seconds }

line-command = Befehl
line-answer = Antwort
look-to-read-aloud = Schalten Sie den Beamer aus. /look zeigt die Wörter zum Vorlesen.
line-guess = Raten
pasted-lines = { $count ->
    [one] ({ $count } Zeile eingefügt)
   *[other] ({ $count } Zeilen eingefügt)
}
line-too-late = Zu spät
line-is-for-moves = Buchstabe oder ganzes Wort, dann Enter
line-chat = Chat
line-choose = Wort: Hinweis

key-enter = Enter
key-tab = Tab
key-esc = Esc
key-other-network = Strg-N
does-chat = Chat
does-chat-instead = zum Chat
does-send = senden
does-confirm = ja
does-close = zurück
does-scroll = blättern
does-take-a-seat = mitspielen
does-cover = abdecken
does-next-word = weiter
does-practise-again = noch einmal
does-marks = Auswertung
does-start = Start
does-rules = Regeln
does-other-network = anderes Netz
does-change-team = Teamwechsel
does-team-chat = Teamchat
does-call-bots = Bots
does-call-ghosts = Geister
does-challenge-back = Revanche
does-play-next = neue Partie
key-ghosts = Strg-G
company-keys = { $has_enter ->
    [yes] Enter ruft Bots,
   *[no] /bot ruft einen Bot,
}
company-ghosts-key = Strg-G die Geister letzter Partien.
challenge-enter-starts = Mit Enter geht es los.
challenge-enter-answers = Mit Enter spielst du neue Wörter, für eine Revanche.
podium-on-the-ladder = Enter startet die nächste Partie.
does-rematch = nochmal
does-results = Ergebnis
does-spin = drehen
does-play-on = weiter
does-move = bewegen
does-join = beitreten
does-next = weiter
does-choose = wählen
does-change = ändern
does-go-back = zurück
does-leave = verlassen

title-help = Hilfe
title-sorry = Hoppla
title-before-start = Vor dem Start
title-confirm = Wirklich?
title-feed = Verlauf
enter-confirms = Enter für Ja, Esc für Nein.
leaving-a-match = Du würdest eine laufende Partie verlassen.
ending-is-for-everybody = Das beendet die Partie für alle.
leaving-hands-over = Du leitest das Spiel. Gehst du, übernimmt jemand anderes.
more-below = ↓ mehr
help-keys =
    Buchstabe, Enter    raten
    Wort, Enter         lösen
    Nur Enter           das Rad drehen; als Spielleitung eine Partie starten
    Tab                 zum Chat; nach einer Partie die Regeln zeigen
    Esc                 die Zeile leeren oder zurück zum Menü
    quit, Strg-C        sofort gehen

friends-join-with-code = Mitspielen mit dem Code
lobby-many-players = Ihr seid viele. Im Spiel „Eigene Tafel“ punkten alle.
lobby-for-teacher = Enter startet · { $command } · /assign Hausaufgabe · /report
lobby-for-host = Enter startet. Eigene Wörter gehen mit { $command }
lobby-list-command = { $has_files ->
    [yes] /list DATEI
   *[no] /words Hund, Maus
}
lobby-waits-for-host = Warten auf { $name }. Gleich geht es los.
lobby-waits-for-player = Noch spielt niemand mit.
lobby-has-waiting = Vor der Tür: { $count }. /class zeigt, wer, und /approve lässt sie ein.
lobby-players = Dabei: { $count }
lobby-watchers = { $count } { $count ->
    [one] schaut
   *[other] schauen
} zu
lobby-team-commands = { $is_host ->
    [yes] /team NAME TEAM · /shuffle
   *[no] /team TEAM
}
rule-about = { $rule ->
    [mode] Welches Spiel gespielt wird.
    [rounds] Wie viele Wörter eine Partie hat.
    [difficulty] Leichte Wörter haben häufige Buchstaben, schwere seltene.
    [final] Ob ab drei Runden die letzte doppelt zählt.
    [teams] Wie viele Teams gebildet werden.
    [kind] Übung: mit Korrektur und Hilfe. Test: ein Versuch pro Wort.
    [ask] Gilt für Wörter mit Hinweis. Andere werden vorgelesen oder gezeigt.
    [capitals] Ob Großschreibung zählt. Bei auto ja, außer alle Wörter beginnen groß.
    [pace] Ob jedes Kind für sich arbeitet oder alle dasselbe Wort schreiben.
    [order] In welcher Reihenfolge die Wörter kommen.
    [names] Wie die Kinder zu ihren Namen kommen.
    [accents] Ob e auch für é gilt oder Akzente stimmen müssen.
    [tries] Wie viele Versuche jede Person pro Wort hat.
    [round-time] Wie lange ein Wort dauern darf.
    [turn-time] Wie viel Zeit für jeden Zug bleibt.
    [cooldown] Wie lange man zwischen zwei Buchstaben wartet.
    [tie-window] Versuche, die so dicht beieinander liegen, teilen sich den Gewinn.
    [pause] Die Pause zwischen zwei Wörtern.
    [stall] Geht es so lange nicht weiter, kommt ein Hinweis oder Buchstabe.
   *[bots] Pfeil rechts holt einen Bot, Pfeil links schickt alle weg.
}
name-away = { $name } (offline)
name-left = { $name } (raus)
name-host = { $name } (leitet)

missed-letters = falsch:
first-move = Tippe einen Buchstaben oder das Wort, dann Enter.
wheel-still-turning = Das Rad dreht sich noch.
wheel-is-turning = Das Rad dreht sich …
wedge-lose-turn = AUSSETZEN
choice-ran-out = Deine Zeit ist um, darum wurde ein Wort ausgelost.
outcome-finished = Glückwunsch, geschafft!
outcome-hit = Super! { $letter } kommt im Wort vor.
outcome-miss = { $letter } kommt nicht vor.
outcome-spun-and-won = Rad: { MONEY($spin) } × { $count } = { GAIN($change) }
outcome-spun-and-lost = Rad: { MONEY($spin) }, also { GAIN($change) }
status-tries = Versuche: { $tries }
status-ready = bereit
status-ready-to-guess = du kannst raten
status-seconds = { $seconds }s
status-wait = warte { $bar } { $seconds }s
choose-the-next-word = Wähl das nächste Wort
choose-your-own = Tippe die Nummer oder ein Wort mit Hinweis.  Zebra: hat Streifen

results-not-saved-yet = Noch nicht gespeichert
final-results = Endstand
legend-summary = Runde · Versuche
legend-wheel = Topf · Versuche
legend-shared-board = Versuche
legend-own-boards = Felder · Versuche

your-class = Ihre Klasse: { $headcount }
class-lists-all = /class zeigt alle
pupil-stuck-at = HÄNGT { $word }
pupil-again = nochmal
last-word-was = Das letzte Wort war

todays-word-was = Das Wort des Tages war
daily-lines-stay = Wenn du gehst, bleiben diese Zeilen zum Kopieren im Terminal.

podium-place = { $rank ->
    [1] 1.
    [2] 2.
   *[3] 3.
}
podium-for-host = Enter startet eine neue Partie.
podium-in-open-room = Bleib für die nächste Partie.
podium-for-guest = Die Spielleitung kann neu starten.
lessons-teacher-key = Zugangsschlüssel der Lektion: { $key }
