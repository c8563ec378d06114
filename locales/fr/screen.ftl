### Model-written.

menu-solo = Contre les bots
menu-ladder = Gravir l'échelle
menu-ladder-about = des bots toujours plus forts
menu-daily = Mot du jour
menu-daily-about = le même pour tous, une fois par jour
menu-host = Créer une partie
menu-host-about = { $on_a_server ->
    [yes] dans ton propre salon, avec un code
   *[no] pour tes amis, sur ton réseau
}
menu-join = Rejoindre
menu-join-about = { $on_a_server ->
    [yes] avec un code, ou avec tout le monde
   *[no] une partie chez des amis ou sur un serveur
}
menu-held-seat = Reprendre ma place
menu-record = Ton palmarès
menu-leaders = Classement
menu-pack = Mots
menu-usual-pack = par défaut
menu-level = Niveau des bots
menu-mixed-levels = facile et moyen
menu-level-is = { $level ->
    [easy] facile
    [hard] fort
   *[medium] moyen
}
menu-locale = Langue
menu-name = Ton nom
menu-server = Lien ou serveur
menu-server-about = un lien, HÔTE[:PORT], ou rien
menu-code = Code salon
menu-code-about = si l'hôte t'en a donné un
menu-room = Ou salon public
menu-looking = Recherche de parties sur ton réseau…
menu-nearby = Parties sur ton réseau
menu-wait = Un instant…
menu-type-the-code = Tape le code qui est sur l'écran de l'hôte, ou sur ta carte.
menu-type-the-code-of = { $game } : tape le code qui est sur l'écran de l'hôte.
menu-code-or-room = indique un code ou un salon public, pas les deux

place-room = salon { $name }
place-code = code { $code }
place-homework = devoir · ton code { $code }
place-classwork = { $name } · { $work }
does-show-due = mon travail
place-challenge = défi { $code }
place-solo = solo
stage-daily = le mot du { DATE($date) }
stage-choosing = choix du mot
stage-lobby = en attente
stage-lesson = séance
stage-round = manche { $number } sur { $rounds }
stage-final = finale : tout compte double
stage-over = partie finie
header-watching = tu regardes
header-locked = verrouillé
header-reconnecting = reconnexion…
header-no-answer = pas de réponse…
header-paused = en pause
next-round-in = manche dans { $seconds }
next-match-in = partie dans { $seconds }

line-command = Commande
line-answer = Réponse
look-to-read-aloud = Éteignez le projecteur, puis tapez /look pour voir les mots à dicter.
line-guess = Essai
pasted-lines = { $count ->
    [one] ({ $count } ligne collée)
   *[other] ({ $count } lignes collées)
}
line-too-late = Trop tard
line-is-for-moves = une lettre ou le mot entier, puis Entrée
line-chat = Tchat
line-choose = Mot: indice

key-enter = Entrée
key-tab = Tab
key-esc = Échap
key-other-network = Ctrl-N
does-chat = tchat
does-chat-instead = au tchat
does-send = envoi
does-confirm = oui
does-close = fermer
does-scroll = défiler
does-take-a-seat = jouer
does-cover = cacher
does-next-word = mot suivant
does-practise-again = refaire
does-marks = résultats
does-start = lancer
does-rules = règles
does-other-network = autre réseau
does-change-team = autre équipe
does-team-chat = à l'équipe
does-call-bots = bots
does-call-ghosts = fantômes
does-challenge-back = riposter
does-play-next = rejouer
key-ghosts = Ctrl-G
company-keys = { $has_enter ->
    [yes] Entrée appelle des bots,
   *[no] /bot appelle un bot,
}
company-ghosts-key = Ctrl-G les derniers fantômes.
challenge-enter-starts = Entrée pour commencer.
challenge-enter-answers = Entrée pour jouer d'autres mots, et riposter.
podium-on-the-ladder = Entrée pour la partie suivante.
does-rematch = revanche
does-results = scores
does-spin = roue
does-play-on = continuer
does-move = aller
does-join = entrer
does-next = suite
does-choose = choisir
does-change = changer
does-go-back = retour
does-leave = quitter

title-help = Aide
title-sorry = Oups
title-before-start = Avant de commencer
title-confirm = Confirmer ?
title-feed = Fil
enter-confirms = Entrée pour oui, Échap pour non.
leaving-a-match = Tu vas quitter une partie en cours.
ending-is-for-everybody = La partie s'arrêtera pour tout le monde.
leaving-hands-over = Tu es l'hôte. Si tu pars, quelqu'un prendra le relais.
more-below = ↓ suite
help-keys =
    Lettre, Entrée    proposer cette lettre
    Mot, Entrée       proposer le mot entier
    Entrée seule      tourner la roue ; pour l'hôte, lancer une partie
    Tab               passer au tchat ; après une partie, voir les règles
    Échap             effacer la ligne, ou revenir au menu
    quit, Ctrl-C      quitter tout de suite

friends-join-with-code = Tes amis entrent avec le code
lobby-many-players = Avec autant de monde, tous marquent en « grille perso ».
lobby-for-teacher = Entrée lance · mots : { $command } · devoir : /assign · /report
lobby-for-host = Entrée pour lancer. Pour tes propres mots, tape { $command }
lobby-list-command = { $has_files ->
    [yes] /list FICHIER
   *[no] /words loup, oie
}
lobby-waits-for-host = { $name } va lancer la partie.
lobby-waits-for-player = On attend quelqu'un.
lobby-has-waiting = En attente : { $count }. /class montre qui, et /approve fait entrer.
lobby-players = Joueurs : { $count }
lobby-watchers = { $count ->
    [one] { $count } regarde
   *[other] { $count } regardent
}
lobby-team-commands = { $is_host ->
    [yes] /team NOM ÉQUIPE · /shuffle
   *[no] /team ÉQUIPE
}
rule-about = { $rule ->
    [mode] À quel jeu on joue.
    [rounds] Le nombre de mots par partie.
    [difficulty] Lettres courantes dans les mots faciles, rares dans les difficiles.
    [final] Dès trois manches, la dernière peut compter double.
    [teams] Le nombre d'équipes à former.
    [kind] Entraînement : corrections et aide. Test : un seul essai par mot.
    [ask] Comment demander un mot à indice. Les autres sont dictés ou montrés.
    [capitals] En auto, les majuscules comptent, sauf si tous les mots en ont une.
    [pace] Chaque élève à son rythme, ou toute la classe sur le même mot.
    [order] L'ordre des mots de la liste.
    [names] Comment les élèves reçoivent leur nom.
    [accents] Souple : e compte pour é. Strict : les accents sont exigés.
    [tries] Le nombre d'essais par personne et par mot.
    [round-time] Le temps accordé pour un mot.
    [turn-time] Le temps accordé pour chaque coup d'un tour.
    [cooldown] Le temps d'attente entre deux lettres.
    [tie-window] Des essais aussi rapprochés se partagent les gains.
    [pause] La pause entre deux mots.
    [stall] Après ce délai sans progrès, un indice ou une lettre apparaît.
   *[bots] Droite ajoute un bot. Gauche les renvoie tous.
}
name-away = { $name } (pas là)
name-left = { $name } (a quitté)
name-host = { $name } (hôte)

missed-letters = erreurs :
first-move = Tape une lettre ou le mot entier, puis Entrée.
wheel-still-turning = La roue tourne encore.
wheel-is-turning = La roue tourne…
wedge-lose-turn = PASSE
choice-ran-out = Trop tard pour choisir : un mot a été tiré au sort.
outcome-finished = Félicitations, tu as trouvé !
outcome-hit = Bravo ! { $letter } est dans le mot.
outcome-miss = { $letter } n'est pas dans le mot.
outcome-spun-and-won = Tirage { MONEY($spin) } × { $count } = { GAIN($change) }
outcome-spun-and-lost = Tirage { MONEY($spin) } : { GAIN($change) }
status-tries = { $tries ->
    [one] { $tries } essai restant
   *[other] { $tries } essais restants
}
status-ready = à toi
status-ready-to-guess = à toi de jouer
status-seconds = { $seconds } s
status-wait = délai { $bar } { $seconds } s
choose-the-next-word = Choisis le prochain mot
choose-your-own = Tape son numéro, ou ton mot et un indice.  zèbre: il a des rayures

results-not-saved-yet = Scores non enregistrés
final-results = Scores finaux
legend-summary = manche · essais
legend-wheel = cagnotte · essais
legend-shared-board = essais
legend-own-boards = cases · essais

your-class = Votre classe : { $headcount }
class-lists-all = /class montre tout
pupil-stuck-at = AIDE { $word }
pupil-again = révision
last-word-was = Le dernier mot était

todays-word-was = Le mot du jour était
daily-lines-stay = À ta sortie, ces lignes resteront dans ton terminal, prêtes à copier.

podium-place = { $rank ->
    [1] n° 1
    [2] n° 2
   *[3] n° 3
}
podium-for-host = Entrée pour la revanche.
podium-in-open-room = Reste pour la partie suivante.
podium-for-guest = L'hôte peut lancer la revanche.
lessons-teacher-key = Clé enseignant de la séance : { $key }
