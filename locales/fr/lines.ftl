### Model-written.

board-is = Grille : { $board }
prompt-letter = Tape une lettre :{" "}
letter-outcome = { $is_in_word ->
    [yes] La lettre « { $letter } » est dans le mot
   *[no] La lettre « { $letter } » n'est pas dans le mot
}
times-guessed = Nombre d'essais de la lettre « { $letter } » : { $count }
well-done = Bravo, tu en as trouvé { $count } !
hit-paid = { GAIN($change) } ({ MONEY($spin) } x { $count }).
your-reward = Tes gains : { MONEY($reward) }
final-reward = Total des gains : { MONEY($reward) }
tries-left = Essais restants : { $tries }
congratulations = Félicitations, tu as trouvé le mot !
round-results = Résultats de la manche
room-code-is = Code du salon : { $code }

homework-code-is = Code du devoir : { $code }
teacher-key-is = Clé enseignant : { $key }
personal-code-is = Code personnel : { $code }
goodbye = Au revoir

prompt-code = Code du salon :{" "}
prompt-answer = Ta réponse :{" "}
prompt-cover = Appuie sur Entrée pour le cacher :{" "}
lesson-instructions = { $is_test ->
    [yes] Écris chaque réponse, ou /pass si tu ne sais pas. /quit pour quitter.
   *[no] Écris chaque réponse. Aide : /length, /letter, /bank, ou /pass pour voir le mot. /quit pour quitter.
}
look-at = Regarde : { $word }
word-is-covered = Le mot est caché. Écris-le, ou tape /look pour le revoir.
sentence-is = Phrase : { $sentence }
not-yet = Pas encore : { $typed }
copy-this-word = Ça s'écrit : { $word }. Recopie-le.
prompt-word = Ton mot :{" "}
arrived-in-open-room = { $watching ->
    [yes] Tu regardes
   *[no] Tu es dans
} le salon { $room }, sous le nom { $name }.
arrived-in-hosted-room = { $watching ->
    [yes] Tu regardes
   *[no] Tu es dans
} un salon privé, sous le nom { $name }.
arrived-alone = Bienvenue, { $name }.
instructions = Tape une lettre ou le mot entier, /help pour l'aide, quit pour quitter.
call-company = Tape /bot pour un bot, ou /ghosts pour les fantômes des dernières parties.
challenge-start = /start pour commencer.
challenge-start-back = /start lance de nouveaux mots, pour riposter par un défi.
offer-challenge = /challenge te permet de défier tes amis sur ces mots.
also-here = Avec toi : { $names }
arrived-in-class = Bonjour, { $name } ({ $class }). Ton travail : { $work }
homework-due-on = Ce devoir est pour le { DATE($date) }.
homework-can-wait = Tu peux quitter et continuer plus tard. Sur un autre appareil, ouvre le devoir et tape /me { $code }
daily-is-played = Tu as déjà joué le mot du jour. Reviens demain.
next-round-soon = La prochaine manche va commencer.
next-match-soon = La prochaine partie va commencer.
you-are-the-host = Tu es l'hôte. /rules affiche les règles, et /start lance une partie.
lesson-is-on = La séance est en cours. /class montre qui en est à quel mot.
waiting-for-host = On attend que l'hôte lance une partie.
category-is = Catégorie : { $category }
not-in-the-word = Pas dans le mot : { $letters }
you-set-the-word = Tu as choisi ce mot, donc tu regardes cette manche. /board montre où elle en est.
right-solve = C'est le bon mot !
wrong-solve = Ce n'est pas le bon mot.
results-not-saved = Ces résultats n'ont pas été enregistrés. Le serveur va réessayer.
host-after-match = /start relance une partie, et /save enregistre ces résultats.
finished-so-far = Mot trouvé : { $finished } sur { $players ->
    [one] { $players } joueur affiché
   *[other] { $players } joueurs affichés
}
class-so-far = Classe : { $headcount }. /class montre qui.
you-picked = Tu as choisi « { $letter } ». Toutes les lettres se dévoilent en même temps.

friends-join-with = Tes amis te rejoignent par un de ces moyens :
link-is-enough = Le lien leur suffit : wordrace join l'accepte aussi.
quit-again = Quitte à nouveau pour tout arrêter.

ask-name-again = Oups, { $reason }. Comment t'appelles-tu ?
name-line-too-long = cette ligne est trop longue
name-line-not-text = cette ligne n'est pas du texte UTF-8
name-before-commands = les commandes viennent après le nom
line-too-long = Cette ligne est trop longue : elle a été ignorée.
line-not-text = Cette ligne n'est pas du texte UTF-8 : elle a été ignorée.
offer-other-rooms = Tape le code d'un salon, /room NOM pour un salon public, ou quit.
if-cut-off = En cas de coupure, reconnecte-toi et { $as_name ->
    [yes] tape ceci à la place de ton nom :
   *[no] tape ceci :
}
netcat-keeps-no-secret = Mais netcat ne garde aucun secret : la prochaine fois, tu repartiras de zéro.
ssh-guest = Sans clé ssh, tu es de passage : la prochaine fois, tu repartiras de zéro.
no-files = Impossible d'envoyer un fichier par ici. Il faut taper les mots : /words loup, ours, oie
results-printed-later = Les résultats s'afficheront à la sortie.
ssh-way-back = Pour reprendre à son retour : { $command }
ssh-then-resume = puis tape : /resume { $key }
ssh-put-own-name = mets ton propre nom avant le @
ssh-room-in-capitals = { $reason } ; pour un salon public, écris son nom en minuscules
ssh-runs-no-commands = ceci est un jeu de lettres, qui n'exécute aucune commande ; indique un salon ou un code, comme ceci : ssh -t NOM@HÔTE main

wrong-port = Ce port est réservé au client wordrace et à netcat. La page se trouve sur { $url }
wrong-port-no-page = Ce port est réservé au client wordrace et à netcat. Ce serveur n'a pas de page.
page-description = Un mot, une grille. Trouve-le avant tes amis.
page-challenge-title = Un défi wordrace
page-challenge-description = Joue les mêmes mots, contre le fantôme de la personne qui te défie. Quelques minutes suffisent.
page-needs-script = Ce jeu a besoin de JavaScript. Sinon, on peut aussi jouer avec netcat.
page-log-label = Ce qui vient de se passer
