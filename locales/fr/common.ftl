### Model-written.

own-name = NOM

mode-summary = { $mode ->
    [class] Le même mot, chacun sa grille. Le finir rapporte 1000 $, moins 100 $ par erreur.
    [lesson] Écris chaque mot. Tu vois tes erreurs et tu peux demander de l'aide. Les mots ratés reviennent à la fin.
    [test] C'est un test : un seul essai par mot, sans aide. Les réponses arrivent à la fin.
    [wheel] À tour de rôle : tourne la roue et propose une consonne, ou achète une voyelle à 250 $. Une bonne lettre, et tu rejoues. Trouve le mot pour empocher ta cagnotte.
    [setters] On choisit le mot à tour de rôle. Trouve-le sur ta grille, en 8 erreurs au plus. À ton tour, un mot difficile mais trouvable rapporte gros.
    [daily] Le mot du jour est le même pour tout le monde. À trois erreurs, un indice apparaît ; à six, c'est perdu. Tu peux quitter et reprendre dans la journée.
    [challenge] Une grille rien qu'à toi. Chaque case dévoilée rapporte 100 $, chaque erreur coûte 100 $. Tout le monde a les mêmes aides aux mêmes moments.
   *[race] Une seule grille. Chaque case dévoilée rapporte, chaque erreur se paie. Qui trouve le mot rafle le reste.
}
team-name = { $team ->
    [Red] Rouge
    [Blue] Bleue
    [Green] Verte
    [Purple] Mauve
    [Teal] Turquoise
    [Orange] Orange
    [Silver] Argent
    [Yellow] Jaune
   *[other] { $team }
}
a-head = en moyenne
pack-name = { $pack ->
    [english] anglais
    [spanish] espagnol
    [french] français
    [german] allemand
    [portuguese] portugais
    [pizza] pizza (anglais)
    [animals] animaux (anglais)
    [food] cuisine (anglais)
    [places] lieux (anglais)
    [science] sciences (anglais)
    [sport] sport (anglais)
    [nature] nature (anglais)
    [home] maison (anglais)
    [jobs] métiers (anglais)
    [arts] arts (anglais)
    [phrases] phrases (anglais)
    [programming] code (anglais)
    [list] liste
   *[other] { $pack }
}
duration = { $unit ->
    [ms] { $amount } ms
    [m] { $amount } min
    [h] { $amount } h
   *[s] { $amount } s
}
team-called = Équipe { $team }
hosts-list = liste de l'hôte ({ $entries ->
    [one] { $entries } mot
   *[other] { $entries } mots
})
team-chat = (équipe) { $text }

round-of = Manche { $number } sur { $rounds }
final-counts-double = La finale ! Tout compte double.
the-word-was = Le mot était { $word }
hint-is = Indice : { $hint }
words-are = Mots : { $words }
letter-count = { $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
}
your-turn = À toi de jouer.
from-the-server = Message du serveur : { $text }
report-sent = Tu as signalé { $name } à l'admin du serveur.
marks-deleted = Le travail est supprimé, avec ses résultats.
wait-for-approval = Attends que l'hôte te fasse entrer.
list-too-large = Cette liste est trop volumineuse : { $kib } Kio au maximum.
needs-encryption = Les séances, les devoirs et les résultats exigent une connexion chiffrée, et celle-ci ne l'est pas. Il faut passer par https ou ssh. L'admin du serveur peut activer https avec --domain.
motto = Un mot, une grille. Qui trouvera en premier ?
this-week = Cette semaine
all-time = Général
player-count = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
team-wins = L'équipe { $team } gagne !
turn-of = À { $name } de jouer.
tie-broken-by-time = { $faster } et { $slower } ont le même score, mais { $faster } a été plus rapide.
your-word-earned = Ton mot, { $word }, t'a rapporté { MONEY($pay) }.

too-late = Trop tard pour ce mot : ce coup n'a pas été joué.

recap-right = { $name } en { $seconds } s
recap-wrong = { $name } a tenté « { $typed } »
recap-wrong-unread = { $name } a tenté un autre mot
and-more = et { $count } de plus
award-fastest = Réponse éclair
award-fastest-for = { $word } en { $seconds } s
award-boldest = Plus beau raté
award-boldest-for = « { $typed } », avec { $hidden ->
    [one] { $hidden } lettre cachée
   *[other] { $hidden } lettres cachées
} sur { $letters }
award-boldest-unread = avec { $hidden ->
    [one] { $hidden } lettre cachée
   *[other] { $hidden } lettres cachées
} sur { $letters }
award-comeback = Plus belle remontée
award-comeback-for = de la place { $from } à la place { $to }
wins-so-far = Victoires
your-word-is = Ton mot : { $word }

challenge-code-is = Code du défi : { $code }
challenges-you = { $name } te lance un défi
your-challenge = Ton défi
challenge-is-gone = Ce défi n'existe plus
challenge-went-on = Tu as continué ce défi ailleurs : il s'arrête dans cette fenêtre.
challenge-to-beat = { $words ->
    [one] { $words } mot
   *[other] { $words } mots
}. Score à battre : { MONEY($reward) }.
challenge-words-left = Tu l'as commencé, et il reste { $words ->
    [one] { $words } mot
   *[other] { $words } mots
}.
challenge-words-known = Tu connais déjà ces mots.
challenge-won = Tu as battu { $name } !
challenge-lost = { $name } reste devant toi.
challenge-tied = Tu es à égalité avec { $name }.
challenge-waits-for-store = Ton résultat arrive bientôt au classement.
challenge-about = Tes amis jouent les mêmes mots, face aux fantômes des meilleurs. Le défi dure 30 jours. Ouvre-le toi-même pour voir qui l'a relevé.
challenge-row-unfinished = pas fini
name-ghost = { $name } (fantôme)
ghost-finished = { $name } (fantôme) a fini le mot.
rivals-miss = Lettre offerte : « { $letter } » n'est pas dans le mot
nobody-else-is-here = Il n'y a que toi ici.
company-leaves = Quelqu'un arrive : les bots et les fantômes s'en vont.
no-ghosts = Personne ne t'a encore laissé de fantôme, alors voici des bots.

ladder-rung = Échelon { $rung } sur { $rungs }
ladder-climbed = Tu as gravi l'échelon { $rung } sur { $rungs }.
ladder-topped = Te voilà tout en haut de l'échelle !
ladder-not-climbed = Gagne une partie entière pour gravir l'échelon { $rung } sur { $rungs }.
by-skill = Par niveau
no-skill-leaders = Personne pour l'instant. Il faut { $rounds } manches classées.
bots-ratings = Les bots sont cotés { $easy }, { $medium } et { $hard }.
record-rating = Cote
record-wins = Parties gagnées
record-best-match = Meilleur score
record-quickest = Meilleur temps
record-ladder = Échelons gravis
so-many-of = { $part } sur { $whole }
in-seconds = { $seconds } s
miss-count = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
new-word-tomorrow = À demain pour un nouveau mot.
daily-played = Joués
daily-wins = Gagnés
daily-best-streak = Série record
daily-spread = Victoires selon les erreurs

slip = { $slip ->
    [capital] Il y a juste une erreur de majuscule.
    [accent] Il y a juste une erreur d'accent.
    [apostrophe] Il y a juste une erreur d'apostrophe.
    [spacing] Il y a juste une erreur d'espace ou de trait d'union.
    [article_missing] Il manque l'article.
    [article_wrong] Il y a juste une erreur d'article.
    [article_extra] Ici, il n'y a pas d'article.
   *[other_word] Ça, c'est un autre mot.
}
letters-wrong = { $count ->
    [1] Une lettre est fausse.
   *[other] { $count } lettres sont fausses.
}
letters-missing = { $count ->
    [1] Il manque une lettre.
   *[other] Il manque { $count } lettres.
}
letters-extra = { $count ->
    [1] Il y a une lettre en trop.
   *[other] Il y a { $count } lettres en trop.
}
letters-swapped = Deux lettres sont inversées.
also-right = On accepte aussi : { $answers }
listen-to-your-teacher = Écoute ta maîtresse ou ton maître, et écris le mot.
answer-is-in = Ta réponse est envoyée. Attends le mot suivant.
wait-for-next-word = Attends le mot suivant.
answers-are-in = Tes réponses sont envoyées. Tu verras ton résultat à la fin du test.
answer-waits-for-store = Ta réponse n'est pas encore enregistrée. Elle attend le serveur, alors reste ici.
answers-wait-for-store = Le serveur ne peut pas enregistrer pour l'instant. { $count ->
    [one] { $count } réponse attend d'être corrigée.
   *[other] { $count } réponses attendent d'être corrigées.
}
missed-it-earlier = C'est un de tes mots à revoir.
nothing-is-due = Tu n'as rien à faire. Bravo !
words-to-practise-title = Mes mots à revoir
homework-done-before = Tu as déjà fini ce devoir, avec { $right } sur { $words }. Cette fois, c'est juste pour toi.

not-sent = Envoi impossible : la connexion est coupée.
did-not-count = Perdu avec la connexion, et non compté : { $moves }
may-not-have-arrived = Ton dernier envoi s'est peut-être perdu avec la connexion.
seat-expired = Ton absence a trop duré pour garder ta place : en voici une nouvelle.

spoken-blank = vide
spoken-space = mot suivant
spoken-mark = { $mark ->
    [hyphen] trait d'union
    [apostrophe] apostrophe
    [comma] virgule
    [period] point
    [exclamation] point d'exclamation
    [question] point d'interrogation
   *[other] { $mark }
}

daily-solved = wordrace, mot du { $date } : { $misses ->
    [0] trouvé sans erreur
    [one] trouvé avec { $misses } erreur
   *[other] trouvé avec { $misses } erreurs
}
daily-not-solved = wordrace, mot du { $date } : pas trouvé
daily-streak = Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}

## During a round

host-ended-round = L'hôte a arrêté la manche.
copy-the-word = Voici comment il s'écrit. Recopie-le.
advice-setter = Les autres cherchent ton mot.
own-pick = Tu as choisi { $letter }.
picks-are-in = { $picked } sur { $players } { $picked ->
    [one] a choisi
   *[other] ont choisi
}.
call-consonant = Propose une consonne, pour { MONEY($amount) } par case.
advice-free-vowel = Propose une voyelle gratuite, ou tape le mot.
other-chooses = { $name } choisit le prochain mot…
own-repeated-miss = La lettre { $letter } a déjà été proposée.
