### Model-written.

no-such-command = La commande /{ $verb } n'existe pas. /help en donne la liste.
bad-argument = /{ $verb } : { $reason }.
usage = Tape /{ $verb } { $form ->
    [word] MOT
    [words] MOT, MOT, ...
    [text] TEXTE
    [name] NOM
    [key] CLÉ
    [code] CODE
    [file] FICHIER
    [rule] RÈGLE VALEUR
    [rename] ANCIEN NOM = NOUVEAU NOM
    [column] NOM|NUMÉRO|auto
    [language] CODE|auto
    [encoding] NOM|auto
   *[other] { $form }
}
usage-me = Dans ton devoir, tape /me et ton code personnel de cinq caractères.
usage-due = /due est pour les élèves d'une classe. Tape /join et le code de ta carte.
usage-work = Tape /due, puis /work avec un des numéros.
usage-homework = Tapez /homework close, reopen ou delete. /assign donne un devoir.
muted = { $name } est en sourdine : tu ne vois plus ses messages.
unmuted = { $name } n'est plus en sourdine : tu revois ses messages.
muted-too-many = Tu ne peux mettre personne de plus en sourdine.
seat-key = Pour reprendre cette place, reconnecte-toi et tape : /resume { $key }
no-letter-guessed = Tu n'as proposé aucune lettre dans cette manche.
lesson-has-no-board = Une séance n'a pas de grille. À l'entraînement, /length donne la longueur du mot.
lesson-has-no-scores = Une séance n'a pas de scores. Tu verras ton résultat à la fin.
no-lesson-on = Aucune séance n'est en cours, et personne n'attend.
no-marks-yet = Aucune séance ni aucun devoir n'a encore de résultats ici. Pour un ancien travail : /report CLÉ

title-commands = Commandes
help-wheel = /spin             tourner la roue ; proposer une consonne la lance aussi
help-lesson =
    /length /letter   aide : longueur ; lettre suivante. Ou essaie une lettre
    /bank             aide : les lettres du mot, et quelques autres
    /pass             voir le mot pour le copier ; un second /pass le saute
    /look /again      revoir un mot caché ; à la fin, recommencer
help-test = /pass /look       ne pas répondre ; revoir un mot caché
help-teams =
    /t TEXTE          écrire à ton équipe ; /teams montre les équipes
    /team ÉQUIPE      changer d'équipe, entre deux parties
help-teams-for-host = /team NOM ÉQUIPE  déplacer quelqu'un ; /shuffle refait les équipes
help-player =
    /solve MOT        proposer le mot entier
    /say TEXTE        tchat ; /mute NOM et /unmute NOM ne valent que pour toi
    /board /counts    la grille et ses erreurs ; tes essais par lettre
    /scores /rules    les scores ; les règles du salon
    /top /stats       le classement du serveur ; ton palmarès
    /challenge        après une partie : un lien pour défier tes amis
    /bot /ghosts      salon public désert : affronter un bot, des fantômes
    /rooms            voir les salons publics ; /room NOM pour y aller
    /join CODE        aller dans un salon privé ; /watch CODE pour regarder
    /create /play     créer un salon privé ; si tu regardes, prendre une place
    /seat             voir la clé pour reprendre ta place avec /resume CLÉ
help-classwork =
    /due               ce que tu as à faire, et pour quand
    /work NUMÉRO       ouvrir un de ces travaux
help-report = /report NOM: MOTIF signaler quelqu'un à l'admin du serveur
help-leaving =
    /daily /ladder    quitter le salon pour le mot du jour, ou pour l'échelle
    quit              quitter
help-host =
    /start            lancer une partie ; puis /pause, /continue, /skip, /end
    /set RÈGLE VALEUR changer une règle hors partie ; /pack NOM pour les mots
    /list FICHIER     aperçu d'une liste ; ou la taper : /words loup, ours, oie
    /word MOT         choisir le prochain mot, sans jouer cette manche
    /bot NIVEAU       ajouter un bot easy, medium ou hard ; /nobots les retire
    /kick NOM         exclure quelqu'un ; et aussi /lock, /unlock, /chat on|off
    /save [FICHIER]   enregistrer les résultats de la partie en CSV
    /set mode lesson  jouer toute la liste ; /class montre qui en est où
    /set kind test    en faire un test ; /next y passe au mot suivant
    /assign [DATE]    donner la liste en devoir, pour vendredi ou 2027-01-15
    /report [CLÉ]     les résultats des élèves ; /marks [FICHIER] les exporte
    /homework close   ou reopen, ou delete : celui du dernier /assign, /report
    /approve [NOM]    faire entrer, après une exclusion ou /set names approved
    /rename NOM = NOM remplacer le premier nom par le second

title-scores = Scores
title-rules = Règles
title-open-rooms = Salons publics
title-leaders = Classement
title-record = Ton palmarès
title-preview = Aperçu de la liste
title-challenge = Lancer un défi
title-teams = Équipes
title-class = Votre classe
title-marks = Résultats
title-homework-set = Devoir donné

guess-count = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}

round-count = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
remark-finished = a fini
remark-challenger = a lancé le défi
remark-you = toi
remark-reply = a riposté : /join { $code }
remark-away = pas là
remark-left = a quitté
playing-and-watching = { $players } en jeu, { $watchers } dans le public
packs-are = Thèmes : { $packs }
no-open-rooms = Aucun salon public pour l'instant. Rejoins-en un par son nom pour l'ouvrir.
no-leaders = Personne pour l'instant. Une manche est classée si deux personnes au moins y jouent.
record-rounds = Manches jouées
record-solved = Mots trouvés
record-guesses = Essais
record-misses = Erreurs
record-ranked-rounds = Manches classées
record-reward = Gains classés
record-place = Rang général
record-no-place = aucun
preview-word = MOT
preview-category = CATÉGORIE
preview-hint = INDICE
preview-next =
    /use joue cette liste, et /reverse échange mots et indices. Pour la lire
    autrement : /column MOT, INDICE, CATÉGORIE, PHRASE (noms ou numéros, ou
    juste le premier), /header on|off, /language CODE, /sheet NOM et
    /encoding NOM.
team-is-empty = personne
team-total-is-average = Le total d'une équipe est la moyenne des gains de ses membres.

word-of = mot { $number } sur { $words }
word-once-more = révision
pupil-done = a fini
pupil-away = { $place }, hors ligne
pupil-stuck = { $place }, BLOQUE
pupil-waits = attend d'entrer
class-headcount = { $done } sur { $pupils } { $done ->
    [one] a fini
   *[other] ont fini
}, { $stuck ->
    [one] { $stuck } bloque
   *[other] { $stuck } bloquent
}
give-pupils-the-code = Donnez ce code aux élèves, pour qu'ils rejoignent ce serveur.
it-is-due-on = Il est à rendre le { DATE($date) }.
keep-the-key =
    Notez la clé et gardez-la pour vous : elle seule ouvre les résultats.
    /report les affiche ici, et wordrace report ADRESSE --key CLÉ jusqu'au { DATE($expires) }.

title-due = Travail pour { $pupil }, { $class }
due-kind = { $is_test ->
    [yes] test
   *[no] entraînement
}
due-now-in-class = maintenant, en classe
due-when = { $is_past ->
    [yes] c'était pour le { DATE($date) }
   *[no] pour le { DATE($date) }
}
due-done = { $done ->
    [one] { $done } fait
   *[other] { $done } faits
} sur { $words }
due-right = fini : { $right ->
    [one] { $right } juste
   *[other] { $right } justes
} sur { $words }
due-handed-in = rendu
due-how-to-open = Tape /work et un numéro pour ouvrir un travail.

sheet-assignment = { $name } ({ DATE($date) }, sur { $words })
sheet-unfinished = non terminé : { $right ->
    [one] { $right } juste
   *[other] { $right } justes
} sur { $done }
sheet-to-practise = Mots à revoir
sheet-late = Retards
sheet-late-with = Travaux en retard
sheet-hardest = Mots difficiles
sheet-word = Mot
sheet-asked = Demandé
sheet-typed = Réponse
sheet-pupils = Élèves

marks-of-lesson = Séance du { DATE($date) }
marks-of-homework = Devoir { $code }, donné le { DATE($date) }
marks-due = pour le { DATE($date) }
marks-closed = fermé
marks-kept-until = conservé jusqu'au { DATE($date) }
marks-pupil = Élève
marks-right = Justes
marks-progress = Avancement
marks-right-first-time = Du premier coup
marks-wrong-spellings = Erreurs d'orthographe
marks-as-a-test = test
marks-legend = { $is_test ->
    [yes] ✓ juste, ✗ faux ou sans réponse, · non fait
   *[no] ✓ du premier coup, ? avec aide, 2 erreurs, ✗ non trouvé, · non fait
}
marks-legend-seen = * vu puis caché, et non dicté
marks-legend-begun = … commencé, non terminé
marks-finished = Terminé ({ $count }) : { $names }
marks-begun = Non terminé ({ $count }) : { $names }
marks-not-begun = Non commencé ({ $count }) : { $names }
marks-late = En retard ({ $count }) : { $names }
marks-hardest = Mots difficiles : { $words }
marks-of-word = { $word } : { $right ->
    [one] { $right } juste
   *[other] { $right } justes
} sur { $asked }
marks-of-word-typed = { $word } : { $right ->
    [one] { $right } juste
   *[other] { $right } justes
} sur { $asked } ; réponses : { $spellings }
marks-tally = { $right } sur { $asked }
marks-key = /marks exporte un tableau. La clé de ces résultats est { $key }
progress-finished = { $is_late ->
    [yes] terminé en retard
   *[no] terminé
}
progress-begun = { $is_late ->
    [yes] non terminé, en retard
   *[no] non terminé
}
progress-not-begun = non commencé
mark-right = { $was_seen ->
    [yes] juste, après l'avoir vu
   *[no] juste
}
mark-begun = non terminé
mark-overruled = { $is_right ->
    [yes] compté juste sur votre décision
   *[no] compté faux sur votre décision
}
mark-helped = avec aide
mark-wrong = faux
mark-no-answer = sans réponse
mark-not-solved = non trouvé
mark-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
mark-asked-again = { $is_right ->
    [yes] (puis juste)
   *[no] (encore raté)
}

results-column = { $column ->
    [round] manche
    [word] mot
    [player] nom
    [solved] trouvé
    [guesses] essais
    [misses] erreurs
    [reward] gains
   *[team] équipe
}
results-solved = { $is_solved ->
    [yes] oui
   *[no] non
}

way-link = lien
way-terminal = terminal
way-browser = web
way-ssh = ssh
way-network = réseau
way-netcat = netcat
other-networks = { $first }, ou bien { $others }
netcat-steps = { $command }   (puis un nom, puis /join { $code })
