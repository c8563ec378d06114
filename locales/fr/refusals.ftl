### Model-written.

letter-is-empty = C'est vide. Tape une lettre.
letter-is-digit = Un chiffre n'est pas une lettre. Les chiffres sont visibles dès le début.
letter-is-symbol = Ce n'est pas une lettre. Tape une lettre.
letter-is-several = Tape une seule lettre, ou le mot entier.
letter-is-ligature = Ce signe vaut deux lettres. Propose-les une par une.
cannot-fit = Ça ne rentre pas dans la grille, donc ça ne coûte rien.
too-soon = Trop tôt : attends { $seconds } s.
guess-pending = Ton dernier essai n'est pas encore vérifié.
out-of-tries = Dommage, tu n'as plus d'essais !
old-round = Cette manche est finie : ton essai n'a pas compté.
no-round = Aucune manche n'est en cours.
game-is-paused = L'hôte a mis le jeu en pause.
not-playing = Tu regardes cette manche.
word-is-finished = Tu as fini ce mot.
letter-tried = Cette lettre a déjà été proposée.
too-many-foreign-letters = Trop de lettres étrangères ont été proposées. Choisis-en une dans l'alphabet de ce mot.
crowded-address = Beaucoup de monde joue ici depuis ton adresse : patiente un peu. Un salon privé n'a pas cette attente.
crowd-of-newcomers = Beaucoup de monde vient d'arriver. Réessaie dans un instant.
not-in-this-mode = Ça ne fait pas partie de ce jeu.
    .advice = /help explique comment jouer.
already-spun = Tu as déjà tourné la roue. Propose une consonne.
consonant-due = Tu as tourné la roue, alors propose une consonne.
only-vowels-left = Il ne reste que des voyelles. Proposes-en une gratuitement, ou tape le mot.
vowel-too-dear = Une voyelle coûte { MONEY($price) }, et tu as { MONEY($pot) }. Tourne d'abord la roue.
nobody-is-choosing = Personne ne choisit de mot en ce moment.
another-is-choosing = { $name } choisit le mot.
word-too-short = Choisis un mot d'au moins trois lettres.
word-unplayable = Ce mot n'est pas jouable : { $reason }.
no-answer-typed = Écris d'abord le mot.
no-help-in-test = Il n'y a pas d'aide dans un test.
another-word-is-meant = Ce mot va aussi, ce n'est pas une erreur. Mais ici, on en cherche un autre.
nothing-to-look-at = Tu peux voir un mot seulement s'il n'a pas d'indice, et avant ton premier essai.

chat-off-in-room = Le tchat est coupé dans ce salon.
not-let-in = L'hôte ne t'a pas encore fait entrer.
nothing-to-say = Le message est vide.
gives-word-away = Ce message révèle le mot : il n'a pas été envoyé.
muted-until = L'admin t'a coupé le tchat jusqu'au { DATE($time) } UTC.
muted-for-good = L'admin t'a coupé le tchat définitivement.
no-operator = Ce jeu n'a pas d'admin à prévenir. Parles-en à l'hôte.
too-many-reports = Tu viens de faire plusieurs signalements. L'admin les a reçus.
nobody-called = Personne ici ne s'appelle { $name }.

no-teams = Ce salon n'a pas d'équipes.
    .advice = L'hôte peut taper /set teams 2
on-no-team = Tu n'es dans aucune équipe.
unknown-team = Les équipes sont { $teams }.
teams-between-matches = On change d'équipe entre deux parties.
only-host-moves-others = Il faut être l'hôte pour déplacer quelqu'un d'autre.
spectator-has-no-team = Le public n'est dans aucune équipe.

not-host = Il faut être l'hôte d'un salon privé pour faire ça.
match-is-on = Une partie est déjà en cours.
no-match = Aucune partie n'est en cours.
no-players = Il n'y a encore personne pour jouer.
rules-between-matches = Les règles et les mots se changent entre deux parties.
    .advice = /end termine celle-ci.
unknown-rule = La règle { $rule } n'existe pas.
    .advice = /rules en donne la liste.
bad-value = Impossible de régler { $rule } : { $expected }.
sorry = Oups, { $reason }.
chat-off-on-server = L'admin a coupé le tchat sur ce serveur.
too-many-bots = Ce salon ne peut pas accueillir plus de bots.
kicking-oneself = Pour sortir toi-même du salon, quitte le jeu.
renaming-oneself = Pour changer de nom, reviens sous le nouveau.
nobody-is-waiting = Personne de ce nom n'attend.
plays-only-its-list = Ce jeu n'utilise que les mots de sa liste.
no-results = Aucune manche de cette partie n'a encore de résultats.
no-list = Aucune liste n'a été envoyée, ou elle était vide.
    .advice = Pour en envoyer une : /list FICHIER ou /words.
list-only-for-lessons = L'écriture de cette liste ne se devine pas lettre par lettre : elle ne peut servir qu'en séance.
list-is-not-yours = Seule la personne qui a fourni cette liste peut la voir.
list-part-lost = Une partie de la liste n'est pas arrivée. Il faut la renvoyer.
list-being-read = La liste est encore en cours de lecture.
list-unreadable = La liste est inutilisable : { $reason }.
list-too-long = Une séance porte sur une liste entière de { $most } mots au plus, et celle-ci en a { $entries }.
    .advice = Donnez la vôtre avec /list FICHIER, puis /use.

homework-needs-server = Ce jeu n'enregistre rien : il n'a donc ni devoirs ni classes.
    .advice = Utilisez wordrace host, ou un serveur : wordrace join ADRESSE --create
homework-being-stored = Le dernier devoir est encore en cours d'enregistrement.
room-set-all-homework = Ce salon a atteint son nombre maximal de devoirs.
server-holds-all-homework = Ce serveur n'a plus de place pour votre adresse. Supprimez d'anciens travaux, ou contactez l'admin.
not-stored = Le serveur n'a pas pu enregistrer. Il faut réessayer dans un instant.
store-was-too-slow = Le serveur est lent en ce moment : ce n'est peut-être pas enregistré. Mieux vaut vérifier avant de réessayer.
each-at-her-own-pace = Chaque élève en est à son propre mot : il n'y en a donc aucun à passer.
homework-has-changed = Ce travail vient d'être modifié. Réponds encore une fois.
due-date-unreadable = Indiquez un jour de la semaine, ou une date comme { $example }.
due-date-past = Le { DATE($date) } est déjà passé.
due-date-too-far = Un devoir se donne au plus { $days } jours à l'avance.
unknown-time-zone = Le serveur ne connaît pas le fuseau horaire { $name }. Choisissez celui d'une ville proche.
wrong-personal-code = Personne n'a ce code personnel.
wrong-teacher-key = Cette clé enseignant n'ouvre rien ici. Elle a peut-être expiré, ou été supprimée.
homework-is-closed = Ta maîtresse ou ton maître a fermé ce devoir.
homework-is-full = Ce devoir ne peut pas accueillir plus d'élèves.
homework-is-finished = Tu as fini ce devoir : { $right } sur { $words } du premier coup.

class-needs-card = Ça, c'est le code d'une classe. Ici, écris le code plus long qui est sur ta carte.
wrong-card = Aucune carte n'a ce code. Vérifie-le, ou demande une nouvelle carte à ta maîtresse ou à ton maître.
wrong-pictures = Ce ne sont pas tes images. Regarde ta carte, et essaie encore.
too-many-wrong-pictures = Il y a eu trop d'erreurs d'images pour ce nom. Scanne ta carte, ou écris son code.
lesson-is-not-open = Cette séance n'est pas ouverte. Attends que ta maîtresse ou ton maître l'ouvre.
set-at-the-desk = Ce salon sert à une seule séance d'une classe. Tout le reste se fait depuis votre bureau.
staff-only = Sur ce serveur, seul le personnel de l'établissement crée des classes et des salons.
    .advice = Indiquez le code secret de l'école : --staff-secret CODE, ou /create CODE
wrong-staff-secret = Ce n'est pas le code secret de l'école. L'admin du serveur le connaît.
only-on-hosts-machine = Un bureau ne peut être créé que sur l'ordinateur qui héberge ce jeu.
key-opens-a-desk = Cette clé ouvre tout un bureau. Ouvrez son lien dans un navigateur.
key-opens-no-desk = Il faut pour cela une classe et sa liste d'élèves, or ce travail a été donné sans classe.
no-longer-there = Cela n'existe plus.
name-is-missing = Donnez-lui un nom.
name-is-taken = Deux élèves s'appelleraient { $name }. Ajoutez l'initiale du nom de famille pour les distinguer.
no-pupils-given = Il faut au moins un nom d'élève.
too-many-pupils = Une classe compte { $most } élèves au plus.
desk-is-full = Ce bureau est plein. Supprimez d'anciennes classes ou listes.
roster-line-is-unclear = « { $line } » : est-ce un nom ou plusieurs ? Mettez une ligne par élève, avec son nom seulement.
right-answers-would-be-wrong = Les élèves qui ont écrit { $typed } avaient juste, et auraient maintenant faux. S'il s'agit d'un autre mot et non d'une coquille, retirez-le, enregistrez, puis ajoutez le nouveau.
lesson-is-still-on = Cette séance est encore en cours. Terminez-la d'abord.
words-have-marks = Des élèves ont déjà travaillé sur { $words } : ces résultats seraient supprimés aussi.
not-on-this-server = Ce serveur ne propose pas cela. Entre avec un code.

not-seated = Tu n'es pas encore dans un salon.
challenge-needs-server = Un défi est gardé sur un serveur public, où tes amis peuvent l'ouvrir à tout moment. Rejoins-en un, et fais-y une partie.
nothing-to-challenge-with = Pour lancer un défi, joue d'abord une partie jusqu'au bout.
challenge-not-stored = Le serveur n'a pas pu enregistrer le défi. Réessaie dans un instant.
wrong-challenge-code = Aucun défi n'a ce code. Il est peut-être mal tapé, ou date de plus d'un mois.
rules-are-fixed = Ce jeu est le même pour tout le monde : on ne peut pas changer ça.
not-alone = C'est possible seulement s'il n'y a que toi dans un salon public.
wrong-code = Aucun salon n'a ce code. Vérifie-le auprès de l'hôte.
too-many-wrong-codes = Trop de mauvais codes sont venus de ton adresse. Vérifie le tien, et réessaie.
code-needed = Ce serveur exige un code de salon. Demande-le à l'hôte.
room-is-full = Le salon est plein. Réessaie plus tard, ou choisis-en un autre.
room-is-locked = L'hôte a verrouillé le salon.
banned-from-room = L'hôte t'a retiré l'accès à ce salon.
banned-until = L'admin t'a interdit ce serveur jusqu'au { DATE($time) } UTC.
banned-for-good = L'admin t'a interdit ce serveur définitivement.
seat-gone = Cette place n'est plus réservée.
server-restarted = Le serveur a redémarré, et la partie n'a pas pu être conservée.
already-in-room = Tu es déjà dans ce salon.
name-filtered = Ce nom n'est pas autorisé dans les salons publics. Choisis-en un autre.
room-name-filtered = Un salon public ne peut pas porter ce nom. Choisis-en un autre.

too-fast = Trop de messages : ralentis.
keeps-no-results = Ce jeu ne garde aucun résultat.
store-unreadable = Impossible de lire les résultats pour l'instant.
unsupported = Ce serveur ne connaît pas cette requête.
short-of-connections = { $for_address ->
    [yes] trop de connexions viennent de ton adresse ; fermes-en quelques-unes et réessaie
   *[no] le serveur est plein ; réessaie plus tard
}
short-of-rooms = { $for_address ->
    [yes] Trop de salons ont été ouverts depuis ton adresse. Rejoins-en un, ou quittes-en un d'abord.
   *[no] Ce serveur n'a plus de place pour un nouveau salon. Rejoins-en un qui existe.
}
short-of-bots = { $for_address ->
    [yes] Trop de bots jouent pour ton adresse.
   *[no] Ce serveur ne peut pas accueillir plus de bots.
}
short-of-lists = { $for_address ->
    [yes] Trop de listes sont venues de cette adresse. Il faut quitter un salon qui en a une.
   *[no] Ce serveur n'a plus de place pour une autre liste en ce moment.
}

name-is-empty = un nom doit avoir au moins un caractère visible
name-is-long = un nom ne peut pas dépasser { $width } caractères
text-is-long = c'est trop long : { $bytes } octets au maximum
expected-code = un code a cinq lettres et chiffres, comme K7PXM ; certains en ont sept ou dix
expected-id = il faut un nombre entier
expected-seat-key = une clé de place compte quatre groupes de six lettres et chiffres
expected-teacher-key = une clé enseignant compte quatre groupes de six lettres et chiffres
code-is-no-key = c'est le code des élèves ; pour les résultats, il faut la clé enseignant
damaged-link = le code du lien est abîmé : { $reason }
expected-duration = il faut une durée comme 150ms, 2s ou 2m, jusqu'à 24h, ou 0 pour désactiver
expected-clock = il faut une durée comme 30s ou 2m, entre 5s et 24h, ou 0 pour désactiver
expected-rounds = il faut un nombre de manches entre 1 et 1000000
expected-tries = il faut unlimited, double ou un nombre à partir de 1
expected-teams = il faut de 2 à { $most } équipes, ou 0 pour aucune
expected-one-of = il faut choisir parmi { $words }
unknown-pack = le thème « { $given } » n'existe pas ; il faut choisir parmi { $known }
unknown-language = la langue « { $given } » est inconnue ; il faut choisir parmi { $known }, ou ne rien indiquer

closed-left = Tu as quitté le salon.
closed-others-guessing = Le mot reste secret, car d'autres le cherchent encore.
closed-kicked = L'hôte t'a fait sortir du salon.
closed-replaced = Une autre de tes connexions a repris ta place.
closed-shutdown = Le serveur s'arrête.
closed-by-fault = Le serveur a fermé la connexion : { $fault }.
removed-by-operator = L'admin t'a fait sortir du salon.
removed-and-erased = L'admin a effacé ton nom et tes résultats.
removed-room-closed = L'admin a fermé ce salon.
removed-lesson-ended = Ta maîtresse ou ton maître a terminé la séance.
removed-no-longer-admitted = La carte ou le lien utilisé n'ouvre plus cette séance.
removed-room-unused = Ce salon ne servait plus, et le serveur avait besoin de place.

fault-malformed = message mal formé : { $detail }
fault-request-too-large = un message envoyé était trop long
fault-event-too-large = un événement était trop gros pour être envoyé
fault-too-many-requests = trop de messages ont été envoyés
fault-too-slow = elle était trop lente pour suivre le jeu
fault-entered-no-room = aucun salon n'a été rejoint
fault-displaced = le serveur est plein, et cette connexion n'avait pas encore de place
fault-room-gone = le salon a fermé ou a été déplacé
fault-room-unreachable = ce salon est injoignable pour l'instant
fault-word-not-counted = cela n'a pas été compté
fault-database-away = sa base de données est indisponible, et le jeu l'attend
fault-cut-off = il est coupé des autres nœuds, qui continuent ; réessaie
fault-stopping = il s'arrête
fault-stopping-room-saved = il s'arrête, et a sauvegardé ce salon pour son retour
fault-stopping-others-go-on = il s'arrête, et un autre prend le relais
