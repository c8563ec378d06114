### Model-written.

formats = { "fr-FR" }
keyboard-rows = { $region ->
    [CA] { "qwertyuiop asdfghjkl zxcvbnm" }
    [CH] { "qwertzuiop asdfghjkl yxcvbnm" }
   *[other] { "azertyuiop qsdfghjklm wxcvbn" }
}
todays-word = Mot du jour
asked-once-more = On réessaie
word-number = Mot { $number } sur { $words }
lesson = Séance
results-file-name = wordrace résultats { $date }
which-column = Quelle colonne contient les mots ? À choisir ci-dessous.
homework-called = Devoir { $code }
list-is-empty = Cette liste est vide. Il faut un mot par ligne.
link-is-not-whole = Ce lien est incomplet. Une clé enseignant compte 24 lettres et chiffres.
name-has-begun = Tu t'appelles { $name }, car { $typed } a déjà commencé. C'était toi ? Dans le menu, choisis « J'ai commencé sur un autre appareil ».
no-connection = Hors ligne. Reconnexion…
no-answer-yet = Le serveur ne répond pas encore…
room-has-closed = Ton salon a fermé pendant ton absence.
word-of-date = Le mot du { $date }
close = Fermer
copy-this = Copier
copied = Copié.
no-go-back = Non, annuler

page-language = Langue
words-language = Mots en
name-is-needed = Écris d'abord un nom, que les autres verront.
bad-code = Un code a cinq lettres et chiffres, comme K7PXM. Celui d'une classe en a huit.
damaged-invitation = Le code de ton lien est incomplet. Demande-le à l'hôte, et corrige-le ci-dessous.
watch-again = Regarder encore
play-instead = Je veux jouer
host-a-game = Créer une partie
host-about = Entre amis ou pour la classe
race-the-bots = Contre les bots
bots-about = Tout de suite, en solo
the-ladder = L'échelle
ladder-about = Des bots toujours plus forts
you-are-challenged = On te lance un défi
see-the-challenge = Voir le défi
call-bots = Avec des bots
call-ghosts = Avec des fantômes
more-ghosts = Autres fantômes
ghost-mark = fantôme
challenge-a-friend = Lancer un défi
challenge-back = Riposter
send-the-link = Envoyer le lien
play-fresh-words = Jouer d'autres mots
pass-it-on = Faire suivre
see-your-answer = Voir ta riposte
take-the-answer = Relever son défi
time-taken = Temps
next-rung = Échelon suivant
daily-about = Un par jour. Garde ta série
for-teachers = Enseignants
what-is-stored = Données conservées
my-class-about = Ma classe et mon travail
open-rooms = Salons publics
just-watch = Regarder
your-homework = Ton devoir { $code }
join-room = Rejoindre { $code }
start = Démarrer
join = Entrer
play = Jouer
your-name = Ton nom
playing-now = { $count } en train de jouer
room-or-homework-code = Code de salon, de classe ou de devoir
got-a-code = Un code ?
go = OK
go-on-from-another-device = Reprendre d'un autre appareil
began-on-another-device = J'ai commencé sur un autre appareil
another-game = Autre partie
personal-code-about = Sur l'autre appareil, ton code personnel est écrit sous le mot.
personal-code = Code personnel
go-on = Continuer
open-rooms-about = Tout le monde peut entrer dans un salon public. Les parties y démarrent toutes seules.
playing-count = { $count } en jeu
open-a-room = Ou crée le tien : nomme-le
open = Ouvrir
returning = Retour à ta partie…
leave-it = Quitter
open-in-another-tab = Ta partie est ouverte dans un autre onglet
play-here-instead = Jouer plutôt ici
join-as-another-player = Prendre une autre place
back-to-the-start = Retour à l'accueil
what-are-you-hosting = Quel genre de partie ?
a-party = Entre amis
party-about = Tes amis entrent avec un code, et tu joues aussi. Au choix : la course, la roue ou les devinettes.
big-screen-party = Entre amis, sur grand écran
big-screen-about = Cet écran montre la grille à toute la salle. Tout le monde joue sur son téléphone.
a-lesson = Une séance
lesson-about = Votre liste, en entraînement ou en test. Les élèves entendent chaque mot ou lisent son indice, et vous voyez qui bloque.
a-class-for-the-term = Une classe à l'année
term-about = Vos élèves, listes, devoirs et résultats, semaine après semaine. Sans compte.

feed-free-letter = Lettre offerte : { $letter }
feed-notice = { $notice ->
    [Watching] { $who } regarde
    [Dropped] { $who } a perdu la connexion
    [Returned] { $who } est de retour
    [Quit] { $who } s'en va
    [Kicked] L'hôte a exclu { $who }
    [ChoseNextWord] { $who } a choisi le prochain mot, et ne jouera pas cette manche
   *[Joined] { $who } arrive
}
bankrupt = Faillite
lose-a-turn = Passe
feed-hit = { $me ->
    [yes] Tu as
   *[no] { $who } a
} trouvé { $cells ->
    [1] { $letter }
   *[other] { $cells } × { $letter }
}
feed-miss = { $me ->
    [yes] Tu as
   *[no] { $who } a
} tenté { $letter } : raté

feed-solved = { $me ->
    [yes] Tu as
   *[no] { $who } a
} trouvé le mot

feed-wrong-word = { $me ->
    [yes] Tu as
   *[no] { $who } a
} tenté un mauvais mot
feed-repeat = { $me ->
    [yes] Tu as
   *[no] { $who } a
} reproposé { $letter }
feed-new-host = { $who } devient l'hôte
feed-paused = { $paused ->
    [yes] L'hôte a mis le jeu en pause
   *[no] Le jeu reprend
}
feed-locked = { $locked ->
    [yes] Le salon est verrouillé
   *[no] Le salon est déverrouillé
}
feed-spun = { $me ->
    [yes] Tu as
   *[no] { $who } a
} tourné la roue : { $wedge }
feed-paid = { $me ->
    [yes] Tu as
   *[no] { $who } a
} payé { MONEY($amount) }
feed-earned = { $me ->
    [yes] Tu as
   *[no] { $who } a
} gagné { MONEY($amount) }
feed-turn-missed = { $me ->
    [yes] Tu as
   *[no] { $who } a
} manqué de temps
feed-choice-missed = { $me ->
    [yes] Tu n'as
   *[no] { $who } n'a
} pas choisi de mot à temps
feed-setter-paid = { $me ->
    [yes] Tu as
   *[no] { $who } a
} gagné { MONEY($amount) } pour le mot
feed-waiting = { $who } attend d'entrer
feed-consoled = Personne n'a trouvé, alors tu reçois { MONEY($amount) }
feed-only-vowels = Il ne reste que des voyelles, et elles sont gratuites
feed-on-team = Tu es dans l'équipe { $team }
seconds-left = Plus que { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
spoken-last-call = Dernière chance ! Tape le mot.
chat = Tchat
moves-and-chat = Coups et tchat
chat-message = Message
say-something = Ton message
say-to-team = Écris à ton équipe
send = Envoyer
only-to-my-team = Juste à mon équipe

menu = Menu
how-to-play = Comment jouer
invite = Inviter
all-scores = Tous les scores
scores = Scores
leaders = Classement
my-record = Mon palmarès
as-the-host = Pour l'hôte
leave-the-game = Quitter le jeu
ask-to-leave = Quitter le jeu ?
your-work-is-saved = Ton travail est enregistré.
host-is-leaving = Tu es l'hôte. Quelqu'un prendra le relais, ou le salon fermera s'il ne reste personne.
ask-to-end-match = Terminer la partie ?
ending-match-about = Elle s'arrête pour tout le monde, sur les scores actuels.
take-a-seat = Prendre place
big-screen-ends = Cet écran ne sera plus le grand écran : il servira à jouer.
locked = Verrouillé
teacher-is-leaving = La séance reste en l'état, et personne ne vous remplace.
place-is-given-up = Tu laisses ta place dans ce salon.
leave = Quitter
how-to-play-by-touch = Touche une lettre pour la proposer, ou tape le mot entier si tu l'as trouvé.
how-to-play-by-keys = Au clavier, tape une lettre ou le mot, puis Entrée. Échap efface. À la roue, Entrée suffit pour tourner.
rule-is = { $rule } : { $value }
rule-name = { $rule ->
    [mode] Jeu
    [pack] Mots
    [rounds] Manches
    [difficulty] Difficulté des mots
    [final] Dernière manche
    [teams] Équipes
    [kind] Type
    [ask] Mot avec indice
    [capitals] Majuscules
    [pace] Rythme
    [order] Ordre
    [names] Noms
    [accents] Accents
    [tries] Essais par mot
    [round-time] Temps par mot
    [turn-time] Temps par tour
    [cooldown] Délai entre lettres
    [tie-window] Marge d'égalité
    [pause] Pause entre les mots
    [stall] Aide au bout de
   *[other] { $rule }
}
can-join-again = { $name } peut revenir.
pause = Pause
skip-this-word = Passer ce mot
end-the-lesson = Terminer la séance
end-the-match = Terminer la partie
unlock-the-room = Déverrouiller
lock-the-room = Verrouiller
turn-chat-off = Couper le tchat
turn-chat-on = Activer le tchat
let-back = Réadmettre { $name }
let-somebody-back = Réadmettre quelqu'un
set-the-next-word = Choisir le prochain mot (sans le jouer)
set = OK
is-out = { $name } n'est plus dans le salon. Le menu permet de l'y réadmettre.
show-their-chat = Voir ses messages
hide-their-chat = Masquer ses messages
report = Signaler
bot-about = Un bot. Il ne voit rien de plus que toi.
move-to-team = Vers l'équipe { $team }
new-name = Nouveau nom
rename = Renommer
remove-from-the-room = Exclure du salon
report-player = Signaler { $name }
report-about = L'admin du serveur recevra ton nom, le sien et les derniers messages du tchat.
what-happened-optional = Que s'est-il passé ? (facultatif)
send-the-report = Envoyer
no-leaders-yet = Personne pour l'instant. Une manche compte dès que deux personnes y jouent.
rounds-played = Manches
solved = Trouvés
misses = Erreurs
rank = Rang
no-rank = —
nearly-there = Tu y es presque
chat-unread = Tchat, nouveaux messages
turn-sound-on = Activer le son
turn-sound-off = Couper le son
newcomers = En attente
waiting-to-come-in = { $more ->
    [0] { $name } attend d'entrer.
    [one] { $name } et { $more } autre personne attendent d'entrer.
   *[other] { $name } et { $more } autres attendent d'entrer.
}
count-waiting = { $count ->
    [one] { $count } personne attend
   *[other] { $count } personnes attendent
} d'entrer.
see-who = Voir qui
let-in = Accepter
let-all-in = Tout accepter
refuse = Refuser

qr-code = QR code du lien
spoken-code = Code { $symbols }
in-a-terminal = Ou dans un terminal : { $command }
join-at = Va sur { $address } avec le code
copy-link = Copier le lien
address-is-local = Cette adresse ne fonctionne que sur cet ordinateur.
words = Mots
clues = Indices
categories = Catégories
first-row = 1re ligne
work-it-out = Automatique
is-a-heading = En-tête
is-a-word = Mot
language-of-words = Langue des mots
language-of-clues = Langue des indices
same-language = La même
sentences = Phrases
right-answers = Réponses acceptées, séparées par |
sheet = Feuille
which-sheet = Quelle feuille contient les mots ?
is-first-row-a-heading = La première ligne est-elle un en-tête, ou un des mots ?
it-is-a-heading = C'est un en-tête
it-is-a-word = C'est un des mots
use-all-rows = Utiliser toutes ces lignes
use-row = Utiliser la ligne { $number }
cell-at = Ligne { $row }, colonne { $column }
answers-of-row = Réponses acceptées de la ligne { $number }
left-out-because = Ligne ignorée : { $reason }.
list-remark = À noter : { $remark }.
earlier-rows = Avant
later-rows = Après
rows-shown = Lignes { $first } à { $last } sur { $rows }
list-is-cut = Cette liste est trop longue pour être affichée en entier ou modifiée ici.
add-a-row = + Ligne
add-clues = + Indices
add-sentences = + Phrases
ask-the-other-way-round = Inverser mots et indices
capitals-as-typed = Tous les mots commencent par une majuscule : elle n'est donc pas exigée.
capitals-count = L'exiger
taken-to-be-in = Langue retenue pour les mots : { $language }. S'ils sont dans une autre langue, choisissez-la ci-dessus.
use-these-words = { $count ->
    [one] Utiliser ce mot
   *[other] Utiliser ces { $count } mots
}
choose-another-list = Choisir une autre liste
encoding = Encodage
worked-out = Automatique ({ $encoding })
choose-a-file = Choisir ou déposer un fichier
file-kinds = Tableur (xlsx, ods, CSV) ou texte
paste-words = Sinon, coller ou saisir les mots
list-example =
    hippopotame - Gros animal des fleuves
    automne - La saison après l'été
words-are-hidden = Les mots sont cachés à la salle.
room-can-see-words = La salle peut voir les mots.
show-the-words = Afficher
hide-the-words = Masquer
read-the-list = Lire la liste
choose-word-column = Choisir la colonne qui contient les mots.
not-used = Ignorée

column-number = Colonne { $number }
words-read = { $count ->
    [one] { $count } mot lu
   *[other] { $count } mots lus
}
rows-left-out = { $count ->
    [one] ({ $count } ligne ignorée)
   *[other] ({ $count } lignes ignorées)
}
start-the-match = Lancer la partie
waits-for-host = { $host } va donner le départ…
waits-for-teacher = Attends un peu, ça va commencer…
starts-with-a-player = La partie commence dès que quelqu'un joue.
starts-in = La partie commence dans { $seconds } s.
you-are-watching = Tu regardes
you-are-in = Bienvenue, { $name } !
mode-title = { $mode ->
    [wheel] Roue
    [setters] Devinettes
    [class] Chacun sa grille
    [lesson] Séance
    [test] Test
    [daily] Mot du jour
   *[race] Course
}
add-bot = { $level ->
    [Easy] + Bot facile
    [Hard] + Bot fort
   *[Medium] + Bot moyen
}
pupil-count = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
nobody-here-yet = Les noms s'affichent ici à leur arrivée.
no-bots = Sans bots
shuffle-teams = Refaire les équipes
join-team = Rejoindre { $team }
teams-off = Sans équipes
off = Non
rule-value = { $value ->
    [practice] Entraînement
    [test] Test
    [clue] Indice affiché
    [voice] Dicté seulement
    [both] Indice et dictée
    [own] À leur rythme
    [together] Tous ensemble
    [list] Celui de ma liste
    [shuffled] Aléatoire
    [typed] Saisis par les élèves
    [generated] Noms d'animaux
    [approved] Validés par moi
    [fold] Ignorés (e = é)
    [strict] Exigés
    [mixed] Variée
    [easy] Facile
    [hard] Difficile
    [on] Compte double
    [off] Comme les autres
    [unlimited] Illimités
    [double] Deux par lettre
    [auto] Automatique
   *[other] { $value }
}
capitals-value = { $value ->
    [strict] Exigées
    [fold] Ignorées
   *[auto] Selon la liste
}
one-round-each = { $rounds }, une par personne
the-final = Finale × 2
more-rules = Autres règles
mode-about = { $mode ->
    [wheel] Tourne, propose, trouve. Idéal de 2 à 4
    [setters] On choisit le mot à tour de rôle
    [class] Le même mot pour tous. Idéal en grand groupe
    [lesson] Toute la liste, en entraînement ou en test
   *[race] Une grille, tout le monde en même temps
}
the-game = Le jeu
your-own-words = Mes propres mots

ask-to-end-lesson = Terminer la séance ?
ending-lesson-about = Les élèves qui travaillent encore s'arrêtent là. Leurs résultats sont conservés.
end-it = Terminer
the-class = La classe
done-count = { $done ->
    [one] Terminé
   *[other] Terminés
} : { $done } sur { $pupils }
stuck-count = { $count ->
    [one] { $count } bloque
   *[other] { $count } bloquent
}
next-word = Mot suivant
pupil-is-done = Fini ✓
away = Pas là
stuck-on = Bloque sur { $word }
play-the-lesson-again = Refaire la séance
practice = Entraînement
practice-about = Corrections et aide, jusqu'à réussir chaque mot
a-test = Test
test-about = Un seul essai par mot, et les réponses à la fin
test-at-home-about = À la maison, l'appareil de l'élève dicte les mots sans indice, ou les affiche avant de les cacher. Les résultats le précisent.
start-the-test = Lancer le test
finish-the-test = Terminer le test
no-voice-read-aloud = Cet appareil n'a pas de voix pour la langue de la liste. Éteignez le vidéoprojecteur, affichez les mots et dictez-les.
show-words-to-read = Afficher les mots à dicter
i-read-aloud = Je les dicte moi-même
ask-to-go-on = { $count ->
    [one] { $count } élève n'a pas fini
   *[other] { $count } élèves n'ont pas fini
} ce mot. Continuer ?
going-on-about = { $is_test ->
    [yes] Sans réponse rendue, le mot est compté faux.
   *[no] La bonne orthographe leur sera montrée.
}
start-the-lesson = Lancer la séance
try-the-lesson-yourself = Essayer la séance
lesson-has-ended = La séance est finie
turn-projector-off = Les résultats montrent les noms et les réponses : éteignez d'abord le vidéoprojecteur.
see-the-marks = Voir les résultats
how-it-is-played = Déroulement
play-a-party-game-instead = Plutôt un jeu entre amis
words-ready = { $count ->
    [one] ✓ { $count } mot prêt
   *[other] ✓ { $count } mots prêts
}
first-your-list = D'abord, votre liste
change-the-list = Modifier la liste
changes-not-in-use = Des modifications de la liste ne sont pas appliquées.
see-the-changes = Les voir
drop-the-changes = Les annuler
your-list = Votre liste
too-many-words = Cette liste compte { $words } mots, et une séance en accepte { $most } au plus.
list-about = Un mot par ligne. À côté, vous pouvez mettre un indice, une traduction ou une phrase. Un mot sans indice est dicté.
homework = Devoir
due-date-optional = Date limite (facultatif)
set-as-homework = Donner en devoir
the-homework-is-set = Le devoir est donné
due-for = pour le { $date }
pupils-open = Les élèves ouvrent { $link } ou saisissent
this-link = ce lien
copy-the-pupils-link = Copier le lien des élèves
own-link-opens = Seul votre lien personnel ouvre les résultats, jusqu'au { $date }. Avant de fermer cet onglet, copiez-le ou mémorisez-le dans ce navigateur. Gardez-le pour vous.
remember-these-marks = Mémoriser ces résultats dans ce navigateur, sous « Enseignants ». À éviter si des élèves l'utilisent.
homework-marks = Résultats du devoir
copy-my-link = Copier mon lien
back = Retour
teacher = Prof
ask-to-drop-work = Quitter sans enregistrer ?
changes-not-saved = Vos modifications ne sont pas enregistrées.
legend-right = du premier coup

the-question = La question
your-answer = Ta réponse
hear-it-again = Écouter
slower = Plus lent
look-at-the-word = Voir le mot
look-again = Le revoir
no-sound-look = Pas de son ? Regarde
cover-it = Cacher
hand-in = Envoyer
then-hand-in = Quand tu as fini, appuie sur « Envoyer ».
listen-and-type = Écoute, puis écris le mot.
look-cover-write = Regarde le mot, cache-le, puis écris-le.
look-then-cover = Regarde bien. Ensuite, cache-le.
type-from-memory = Maintenant, écris le mot.
type-word-for-clue = Quel est ce mot ? Écris-le.
tap-the-letters = Choisis les bonnes lettres pour écrire le mot.
try-again-after = { $advice } Essaie encore.
spelt-rightly = Bravo !
well-done-and-wait = Bravo ! Attends le mot suivant.
time-is-up-spelt = Le temps est écoulé. Voici comment il s'écrit.
read-this-to-me = Lis-le-moi
help = Aide
how-long = Sa longueur
a-letter = Une lettre
letter-bank = Ses lettres
show-me = Montre-moi
i-do-not-know = Je ne sais pas
cannot-type-it = Je ne peux pas le taper
shift-key = Majuscule
space-key = Espace
test-done = Le test est fini !
words-learnt = Tu as appris
words-known = Tu savais déjà
you-typed = Tu avais écrit { $typed }
practise-again = Recommencer
back-to-my-list = Retour à ma liste
reading-and-typing = Lire et écrire
reading-sample = Le petit dauphin plonge près du bateau qui brille.
easy-to-read = Des lettres plus faciles à lire et plus espacées
paper = Fond
paper-colour = { $colour ->
    [cream] Crème
    [blue] Bleu
    [green] Vert
    [pink] Rose
   *[other] Normal
}
keys-in-order = Touches dans l'ordre a b c
own-keyboard = Utiliser aussi le clavier de l'appareil
done = OK

spoken-board = Grille : { $cells }
choose-for-the-others = Choisis un mot pour les autres
choosing-about = Pour gagner gros : un mot difficile, mais trouvable.
or-your-own = Ou le tien
hint-optional = Indice (facultatif)
spoken-move = { $right ->
    [yes] réussi
   *[no] raté
}
daily-won = Tu as trouvé le mot du jour !
daily-lost = Pas cette fois
your-moves = Tes coups : { $moves }
streak = Série
day-count = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}

share = Partager
copy-my-result = Copier mon résultat
homework-done = Devoir fini !
lesson-done = La séance est finie !
right-of = { $right } sur { $words }
words-to-practise = Mots à revoir
practice-done = Entraînement fini !
teacher-can-see-it = Ta maîtresse ou ton maître voit ton résultat.
stay-for-more = Reste ici, au cas où ça continue.
letter-or-word = Lettre ou mot
type-the-word = Écris le mot
guess = Tenter
solve = Valider
check = Vérifier
letters = Lettres
backspace = Effacer
key-is-in-word = { $hit ->
    [yes] dans le mot
   *[no] pas dans le mot
}
key-guesses = tes essais : { $count }
the-next-word = Le prochain mot
your-move = Ton coup
feed = Fil
the-word = Le mot
saved-as-you-go = Tout est enregistré. Code personnel pour un autre appareil : { $code }
word-of-setter = Mot choisi par { $name }
not-in-it = Absentes :
paused = En pause
spoken-tries = Il reste { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
last-round-not-saved = Le serveur n'a pas encore pu enregistrer la dernière manche.
teams-are-tied = Équipes { $teams } à égalité !
well-played = Bien joué !
it-is-a-tie = Égalité !
you-win = Tu as gagné !
player-wins = { $name } gagne !
that-is-you = (toi)
play-again = Rejouer
change-the-game = Changer de jeu
save-results = Exporter les scores
host-can-start = { $host } peut lancer une autre partie.
next-match-starts-in = Prochaine partie dans { $seconds } s.
lobby = Salon
is-away = pas là
in-the-pot = cagnotte { MONEY($amount) }
has-left = a quitté
player = Nom
guesses = Essais
reward = Gains
watcher-count = { $count ->
    [one] { $count } personne regarde
   *[other] { $count } personnes regardent
}
out-of-time = Temps écoulé !
nobody-got-it = Personne n'a trouvé.
own-hit = { $letter } : bien vu !
own-miss = Pas de { $letter }.
own-repeated-hit = La lettre { $letter } était déjà prise.
you-got-it = Trouvé !

that-is-not-it = Ce n'est pas ça.
got-it-and-gained = Trouvé ! { GAIN($amount) } pour cette manche
how-it-is-spelt = Voici comment il s'écrit.
many-got-it = { $count } personnes ont trouvé !
others-got-it = Trouvé par { $names } !
the-round-is-over = La manche est finie.
round-not-saved = Le serveur n'a pas encore pu enregistrer cette manche.
get-ready = Prépare-toi pour le mot suivant…
own-wedge = Tu tombes sur { $wedge } !
own-turn-missed = Tu as manqué de temps.
pot-changes = Ta cagnotte : { GAIN($amount) }
advice-skipped = On saute ton tour. Touche une lettre pour revenir en jeu.
turn-for-amount = À { $name } de jouer, pour { MONEY($amount) } par case.
advice-last-call = Dernière chance ! Trouve, et gagne la moitié.
last-call-for-others = Dernière chance !
advice-finished = On attend les autres…
advice-out-of-tries = Tu n'as plus d'essais.

advice-cooldown = Prochaine lettre dans un instant. Tu peux déjà taper le mot.
advice-pick = Choisis une lettre !
advice-pick-or-solve = Choisis une lettre, ou tape le mot.
spin-or-buy = Tourne, achète une voyelle ({ MONEY($price) }) ou trouve le mot et empoche { MONEY($pot) }.
advice-spin = À toi ! Tourne la roue.
spin = Tourner
