### Model-written.

move-hit = { $me ->
    [yes] Tu as
   *[no] { $name } a
} trouvé { $count } « { $letter } »{ $finished ->
    [yes] {" "}et fini le mot
   *[no] {""}
}
move-miss = { $me ->
    [yes] Tu as
   *[no] { $name } a
} tenté « { $letter } » : raté
move-repeat = { $me ->
    [yes] Tu as
   *[no] { $name } a
} reproposé « { $letter } »
move-solve = { $me ->
    [yes] Tu as
   *[no] { $name } a
} trouvé le mot
move-wrong-solve = { $me ->
    [yes] Tu as
   *[no] { $name } a
} tenté un mauvais mot
recap-solved-by = Trouvé par : { $solves }
recap-wrong-solves = Raté : { $solves }
quoted = « { $text } »
award-is = { $award } : { $name }, { $feat }
tally-is = { $title } : { $wins }
move-seen-by-setter = { $name } a trouvé « { $letter } »
free-letter = Lettre offerte : « { $letter } »
once-more = Un mot à revoir : on réessaie
time-is-up = Temps écoulé.
no-tries-left = Plus personne n'a d'essais.
round-abandoned = Il ne reste personne pour chercher.

notice-joined = { $name } arrive.
notice-watching = { $name } regarde.
notice-dropped = { $name } a perdu la connexion.
notice-returned = { $name } est de retour.
notice-quit = { $name } a quitté le jeu.
notice-kicked = L'hôte a exclu { $name }.
notice-chose-next-word = { $name } a choisi le prochain mot, et ne jouera pas cette manche.

new-host = { $me ->
    [yes] Tu deviens l'hôte. /help montre ce que tu peux faire.
   *[no] { $name } devient l'hôte.
}
now-paused = { $paused ->
    [yes] L'hôte a mis le jeu en pause.
   *[no] Le jeu reprend.
}
now-locked = { $locked ->
    [yes] Le salon est verrouillé.
   *[no] Le salon est déverrouillé.
}
now-chat = { $chat ->
    [yes] Le tchat est activé.
   *[no] Le tchat est coupé.
}
rule-changed = Règle modifiée. { $rule } : { $value }
rule-label = { $rule ->
    [mode] Jeu
    [rounds] Manches
    [difficulty] Difficulté
    [final] Finale
    [teams] Équipes
    [kind] Type
    [ask] Question
    [capitals] Majuscules
    [pace] Rythme
    [order] Ordre
    [names] Noms
    [accents] Accents
    [tries] Essais
    [round-time] Temps/mot
    [turn-time] Temps/tour
    [cooldown] Délai/lettre
    [tie-window] Marge égalité
    [pause] Pause
    [stall] Aide après
    [bots] Bots
   *[words] Mots
}
rule-setting = { $value ->
    [race] course
    [class] grille perso
    [lesson] séance
    [wheel] roue
    [setters] devinettes
    [daily] mot du jour
    [challenge] défi
    [practice] entraînement
    [test] test
    [clue] indice
    [voice] dictée
    [both] les deux
    [own] individuel
    [together] ensemble
    [shuffled] aléatoire
    [typed] saisis
    [approved] validés
    [mixed] variée
    [easy] facile
    [hard] difficile
    [unlimited] illimités
    [auto] auto
    [on] oui
    [off] non
    [fold] souple
    [strict] strict
    [double] 2 par lettre
    [generated] animaux
    [list] de la liste
   *[other] { $value }
}
try-class-mode = Avec autant de monde, tous marquent en « grille perso » : /set mode class

time-left = Temps restant : { $time }
last-call = Dernière chance ! { $seconds } s pour trouver aussi, et gagner la moitié.
turn-missed = { $me ->
    [yes] Tu as
   *[no] { $name } a
} manqué de temps.
turn-missed-and-skipped = { $me ->
    [yes] Tu as manqué de temps : on saute ton tour jusqu'à ce que tu proposes une lettre.
   *[no] { $name } a manqué de temps : on saute son tour pour l'instant.
}
spun = { $me ->
    [yes] Tu as
   *[no] { $name } a
} tourné la roue : { $wedge }.
wedge-bankrupt = FAILLITE
wedge-lose-a-turn = PASSE
pot-earned = { $me ->
    [yes] Tu as
   *[no] { $name } a
} gagné { MONEY($change) } : { MONEY($pot) } en cagnotte.
pot-paid = { $me ->
    [yes] Tu as
   *[no] { $name } a
} payé { MONEY($price) } : { MONEY($pot) } en cagnotte.
only-vowels = Il ne reste que des voyelles, et elles sont gratuites.
is-choosing = { $me ->
    [yes] À toi de choisir le prochain mot.
   *[no] { $name } choisit le prochain mot.
}
choice-missed = { $me ->
    [yes] Tu n'as
   *[no] { $name } n'a
} pas choisi de mot à temps.
setter-paid = { $me ->
    [yes] Tu gagnes
   *[no] { $name } gagne
} { MONEY($change) } pour le mot, trouvé par { $solved } sur { $guessers }.
consoled = Personne n'a trouvé, alors tu reçois { MONEY($change) }.
waits-to-come-in = { $name } attend d'entrer. /approve { $name } pour accepter, /kick pour refuser.
somebody-waits-to-come-in = Quelqu'un attend d'entrer. /class montre qui.
lesson-is-over = La séance est finie. /report affiche les résultats.
answers-are-stored = Toutes les réponses sont de nouveau enregistrées.
word-from-earlier = d'une ancienne liste
see-what-is-due = Tape /due pour voir tout ton travail.
homework-reopened = Le devoir est rouvert.
homework-now-closed = Le devoir est fermé. Ses résultats sont conservés.
on-team = Tu es dans l'équipe { $team }.
teams-after-round = Équipes : { $totals }
per-head = { $totals } en moyenne
teams-tie = Les équipes { $others } et { $last } sont à égalité.

match-is-over = La partie est finie.
match-won = { $me ->
    [yes] Tu gagnes la partie !
   *[no] { $name } gagne la partie !
}
match-tied = Égalité : { $names }.
lesson-ends = La séance est finie.
lesson-ends-with = { $what ->
    [homework] Le devoir est fini
    [practice] L'entraînement est fini
    [test] Le test est fini
   *[lesson] La séance est finie
} : { $right } sur { $words } du premier coup.
words-you-know = Tu savais déjà : { $words }
words-you-learnt = Tu as appris : { $words }
words-you-need = À revoir : { $words }
word-and-typed = { $word } (tu as écrit { $typed })
bank-is = Lettres : { $letters }
read-aloud = À dicter : { $word }
read-aloud-with = À dicter : { $word }. « { $sentence } »
daily-wins-with = { $wins } avec { $misses }
daily-move = { $is_right ->
    [yes] réussi
   *[no] raté
}

guide-skipped = On saute ton tour. Propose une lettre pour revenir en jeu.
guide-spell = { $is_test ->
    [yes] Écris le mot, puis Entrée. Tu as un seul essai.
   *[no] Écris le mot, puis Entrée.
}
guide-cover = Regarde le mot. Appuie sur Entrée pour le cacher, puis écris-le.
guide-go-on = { $is_right ->
    [yes] Bravo ! Appuie sur Entrée pour le mot suivant.
   *[no] Voici comment il s'écrit. Entrée pour le mot suivant.
}
guide-offered = { $number } pour { $word }
guide-choose = Tape { $offer }, ou ton mot et un indice, ainsi : MOT: INDICE
guide-last-call = { $may_move ->
    [yes] Dernière chance ! Trouve, et gagne la moitié.
   *[no] Dernière chance pour les autres.
}
guide-pick = Choisis une lettre !
guide-spin-or-buy = { $key } pour tourner, voyelle à { MONEY($price) }, ou tape le mot.
guide-spin = À toi ! { $key } pour tourner, ou tape le mot.

reconnecting = Connexion perdue. Reconnexion…
connected-again = Connexion rétablie.
leaving-stops-pupils = Une séance ou un devoir est en cours sur votre ordinateur : quitter y met fin.
leaving-ends-game = Ce jeu tourne sur ton ordinateur : quitter l'arrête pour { $others ->
    [one] { $others } autre personne.
   *[other] { $others } autres personnes.
}
