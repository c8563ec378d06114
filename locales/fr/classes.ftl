### Model-written.

one-moment = Un instant…
server-did-not-answer = Le serveur n'a pas répondu.
may-be-out-of-date = L'affichage n'est peut-être plus à jour.
may-not-be-saved = Le serveur n'a pas répondu à temps : ce n'est peut-être pas enregistré. Mieux vaut vérifier avant de réessayer.
still-busy = Ce n'est pas fait : le serveur traite encore la dernière modification. Il faut réessayer dans un instant.
ask-again = Réessayer
change-is-saved = Enregistré.
save = Enregistrer
print-it = Imprimer
kind-and-words = { $is_test ->
    [yes] Test
   *[no] Entraînement
}, { $words ->
    [one] { $words } mot.
   *[other] { $words } mots.
}

enter-your-class-code = Écris le code de ta classe
bad-class-code = Un code de classe a huit lettres et chiffres, comme K7PX-M3RT. Il est sur ta carte.
no-class-has-that-code = Aucune classe n'a ce code. Vérifie-le, ou demande à ta maîtresse ou à ton maître.
who-is-there = Qui es-tu ?
type-my-cards-code = Écrire le code de ma carte
code-on-my-card = Mon code
tap-your-pictures = Touche tes { $count } images, dans le même ordre que sur ta carte.
my-pictures = Mes images
picture-name = { $picture ->
    [sun] Soleil
    [fish] Poisson
    [tree] Arbre
    [heart] Cœur
    [house] Maison
    [moon] Lune
    [car] Voiture
    [cat] Chat
    [star] Étoile
    [boat] Bateau
    [apple] Pomme
   *[umbrella] Parapluie
}
hello-pupil = Bonjour, { $name }
not-me = Pas { $name } ?
my-work = Mon travail
i-have-finished = J'ai fini
more-of-my-work = Tout mon travail
now-in-class = Maintenant, en classe.
due-today = Pour aujourd'hui.
due-tomorrow = Pour demain.
was-due-on = C'était pour le { $date }.
words-done = { $done ->
    [one] { $done } mot fait
   *[other] { $done } mots faits
} sur { $words }.
handed-in = Rendu
what-i-have-done = Ce que j'ai fait

desk-about = Un seul lien ouvre tout votre bureau : vos classes, vos listes et tous les résultats. Aucun compte à créer, ni pour vous ni pour vos élèves.
desk-only-on-laptop = Un bureau ne peut être créé que sur l'ordinateur qui héberge ce jeu.
make-my-desk = Créer mon bureau
staff-secret = Code secret de l'école
bad-staff-secret = Le code secret de l'école compte dix lettres et chiffres. L'admin du serveur le connaît.
i-have-a-link = J'ai un lien
lost-link-about = Lien perdu ? L'admin du serveur peut vous en créer un nouveau, après avoir vérifié que la classe est bien la vôtre.
set-without-a-class = Séances et devoirs donnés sans classe
bad-key = Une clé enseignant compte quatre groupes de six lettres et chiffres.
teacher-key-or-link = Clé enseignant ou lien
forget-key = Oublier la clé dans ce navigateur
key-forgotten = Désormais, seul votre lien ouvre ces résultats.
keep-your-link = Gardez votre lien
link-about = Ce lien est le seul accès à votre bureau, et un navigateur peut l'oublier. Gardez-le dans un fichier ou sur papier. Il permet de tout voir et de tout modifier : ne le donnez jamais aux élèves. Il reste dans l'historique du navigateur : sur un ordinateur qu'ils utilisent, ouvrez-le en navigation privée.
keep-it-first = Commencez par enregistrer, imprimer ou copier votre lien, ou mémorisez-le dans ce navigateur.
link-is-not-kept = Vous n'avez pas encore gardé votre lien. Si le navigateur l'oublie, vous perdrez l'accès à votre bureau.
keep-my-link = Garder mon lien
save-as-a-file = Télécharger
link-is-copied = Copié. Collez-le maintenant en lieu sûr.
desk-file-name = Mon bureau wordrace
printed-link-about = Ce lien ouvre vos classes, vos listes et les résultats. À garder hors de portée des élèves.
go-to-my-desk = Ouvrir mon bureau
remember-my-desk = Mémoriser mon bureau dans ce navigateur. À éviter si des élèves l'utilisent.
replace-or-delete = Quelqu'un d'autre a mon lien, ou je n'ai plus besoin de mon bureau
replace-my-link = Remplacer mon lien
ask-to-replace-link = Remplacer votre lien ?
replacing-about = L'ancien lien ne fonctionnera plus, même sur papier ou dans d'autres navigateurs. Vos classes et les cartes de vos élèves ne changent pas.
replacing-is-unsure = Le serveur n'a pas répondu : impossible de savoir si votre lien a été remplacé. Gardez cette page ouverte et réessayez.
link-is-replaced = L'ancien lien n'ouvre plus rien. Gardez le nouveau.
delete-my-desk = Supprimer mon bureau
ask-to-delete-desk = Supprimer tout votre bureau ?
deleting-desk-about = Classes, listes et résultats seront tous supprimés. Cette action est irréversible.
desk-is-deleted = Votre bureau est supprimé.

my-desk = Mon bureau
my-link = Mon lien
close-my-desk = Fermer mon bureau
ask-to-close-desk = Fermer votre bureau dans ce navigateur ?
closing-desk-about = Rien n'est supprimé. Il vous faudra votre lien pour le rouvrir.
my-classes = Classes
no-classes-yet = Commencez ici : collez les noms de vos élèves, puis imprimez leurs cartes.
my-lists = Listes
no-lists-yet = Une liste, ce sont les mots de la semaine. Donnez-la aussi souvent que vous le voulez.
word-count = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
set-it = Donner
edit-it = Modifier
ask-to-delete-named = Supprimer { $name } ?
deleting-list-about = Les travaux déjà donnés avec cette liste sont conservés, ainsi que leurs résultats.

add-a-class = Nouvelle classe
add-the-class = Créer la classe
name-of-the-class = Nom de la classe
class-name-example = CE1 B
pupils-one-to-a-line = Élèves, un nom par ligne
roster-about = Saisissez-les ou collez une colonne. Toute personne qui a le code de la classe voit ces noms : préférez les prénoms.
time-zone = Fuseau horaire
time-zone-about = Le travail est à rendre avant minuit dans ce fuseau.
class-code = Code classe
class-tab = { $tab ->
    [pupils] Élèves
    [progress] Progrès
    [settings] Réglages
   *[work] Travail
}
class-is-kept-until = Conservée jusqu'au { $date }, soit un an après sa dernière utilisation.
no-work-yet = Aucun travail pour l'instant.
finished-of = { $finished ->
    [one] Terminé
   *[other] Terminés
} : { $finished } sur { $pupils }
delete-this-class = Supprimer la classe
deleting-class-about = Ses élèves, ses travaux et tous ses résultats seront supprimés. Cette action est irréversible.

add-pupils = Ajouter des élèves
add-them = Ajouter
cards-about = Chaque élève entre avec sa carte : en la scannant, ou en touchant son nom puis ses images.
print-the-cards = Imprimer les cartes
pupils-cards = Cartes
cards-are-secret = Les cartes donnent accès au travail des élèves : ne les projetez pas. Imprimez-les, découpez-les et distribuez-les. Sur une tablette partagée, préférez les images, car un lien scanné reste dans l'historique.
scan-or-open = Scanne ta carte, ou ouvre { $address } et écris le code de la classe. Touche ton nom, puis tes images.
my-own-code = Mon code. Je le garde secret.
none-just-now = Aucun pour l'instant.
show-the-card = Voir la carte
make-a-new-card = Refaire la carte
ask-for-new-card = Refaire une carte pour { $name } ?
new-card-about = L'ancienne carte et ses images ne fonctionneront plus. Les résultats sont conservés.
is-the-same-pupil-as = Fait doublon avec
merge = Fusionner
ask-to-merge = Fusionner { $name } avec { $kept } ?
merging-about = { $kept } reçoit le travail des deux et garde sa carte. { $name } quitte la liste d'élèves, et sa carte ne fonctionnera plus. Pour un mot fait deux fois, la première tentative compte. Cette action est irréversible.
remove-the-pupil = Retirer l'élève
ask-to-remove-pupil = Retirer { $name } ?
removing-pupil-about = Tous ses résultats seront aussi supprimés. Cette action est irréversible.

add-a-list = Nouvelle liste
edit-the-list = Modifier la liste
name-of-the-list = Nom de la liste
list-name-example = Semaine 1
save-these-words = { $count ->
    [one] Enregistrer { $count } mot
   *[other] Enregistrer { $count } mots
}
list-is-saved = La liste est enregistrée.
correct-the-words = Corriger les mots
correcting-about = Les réponses des élèves seront recorrigées. Une orthographe rectifiée s'applique aussi à votre liste et à tous les travaux donnés avec ces mêmes mots. Les ajouts et les retraits de mots ne concernent que les travaux en cours.
also-correct-work-out = { $count ->
    [one] Mettre aussi à jour le travail en cours sur cette liste, et le recorriger
   *[other] Mettre aussi à jour les { $count } travaux en cours sur cette liste, et les recorriger
}
words-are-corrected = Les mots sont rectifiés, et le travail est recorrigé.
list-has-changed = Ces mots ont été modifiés ailleurs depuis que vous les avez ouverts
saving-undoes-that = Si vous enregistrez, votre tableau les remplace et annule cette modification.
ask-to-change-marks = Des résultats seront perdus. Enregistrer ?
save-all-the-same = Enregistrer quand même
sheet-for-home = Fiche de révision
name-line = Prénom : ____________________
sheet-about = Regarde le mot, dis-le, cache-le, écris-le, puis vérifie.
try-number = Essai { $number }

set-work = Donner un travail
the-list = Liste
pupils-see-it-as = Titre pour les élèves
for-whom = Pour qui
only-some-pupils = Certains élèves
choose-a-class = Cochez au moins une classe.
choose-a-pupil = Cochez au moins un nom.
when-it-is-done = Quand
due-work-about = Chaque élève à son rythme, pour la date de votre choix
live-in-class = En direct, en classe
live-about = Vous ouvrez la séance et voyez qui bloque
live-test-about = Si un mot n'a pas d'indice, votre appareil le dicte et toute la classe avance ensemble : il faut donc un appareil par élève. S'il en manque, faites passer le test par groupes.
get-the-lesson-ready = Préparer la séance
lesson-is-ready = La séance est prête. Il ne reste qu'à l'ouvrir en classe.
work-is-set = { $classes ->
    [one] Le travail est donné.
   *[other] Le travail est donné à { $classes } classes.
}
lesson-state = { $state ->
    [on] Séance en cours.
    [over] Séance terminée.
   *[ready] Séance prête à ouvrir.
}
open-the-lesson = Ouvrir la séance
open-the-lesson-again = Rouvrir la séance
back-to-the-lesson = Retour à la séance
back-to-the-class = Retour à la classe
class-lobby-about = Les élèves entrent avec leur carte. Les retardataires peuvent arriver tant que vous n'avez pas terminé la séance.

marks = Résultats
lesson-of = Séance du { $date }
due-on = Pour le { $date }.
closed-to-pupils = Fermé aux élèves.
kept-until = Conservé jusqu'au { $date }.
hardest-words = Mots difficiles :
nobody-has-begun = Personne ne l'a encore ouvert.
progress-late = { $progress }, en retard
marks-by-pupil-and-word = Résultats par élève et par mot
pupil = Élève
right = Justes
right-first-time = Du premier coup
legend-seen = juste, mot vu puis caché au lieu d'être dicté
legend-helped = avec aide
legend-mistakes = nombre d'erreurs avant de trouver
legend-not-solved = non trouvé
legend-not-done = non fait
legend-right-again = raté, puis juste quand il est revenu
what-pupils-typed = Réponses des élèves
ask-to-delete = Supprimer ce travail et ses résultats ?
this-cannot-be-undone = Cette action est irréversible.
delete = Supprimer
reopen-the-homework = Rouvrir le devoir
close-the-homework = Fermer le devoir
progress-name = { $progress ->
    [finished] Terminé
    [begun] Non terminé
   *[not_begun] Non commencé
}
legend-begun = commencé
legend-overruled = votre décision
tap-a-mark = Choisissez un nom ou un résultat pour le rectifier, ou pour faire recommencer l'élève.
download-as-workbook = Exporter pour Excel
download-as-csv = Exporter en CSV
marks-file-name = wordrace résultats { $name } { $date }
change-this-work = Modifier ce travail
change-name-or-date = Changer le titre ou la date
give-it-to-a-pupil = Donner à d'autres élèves
count-as = { $is_right ->
    [yes] Compter juste
   *[no] Compter faux
}
take-ruling-back = Annuler ma décision
let-catch-up = Faire rattraper
may-catch-up = L'élève peut le faire en autonomie, sans mention de retard.
let-try-again = Faire recommencer
ask-to-let-try-again = Faire recommencer { $name } ?
trying-again-about = L'élève repart de zéro, en autonomie, et ses nouveaux résultats comptent. Le score de cette tentative reste visible.
go-before = Tentative précédente : { $right } sur { $words }.

no-progress-yet = Les progrès s'afficheront ici dès le premier travail donné.
progress-file-name = wordrace progrès { $name } { $date }
chart-about = La part de mots justes du premier coup, pour chaque travail. Les chiffres sont dans le tableau ci-dessous.
whole-class = Toute la classe
compare-a-pupil = Comparer avec
nobody = Personne
each-pupil-over-the-weeks = Chaque élève au fil des semaines
over-the-weeks = Au fil des semaines
was-not-given-it = non donné
late = en retard
the-hardest-words = Mots difficiles
right-of-asked = { $right ->
    [one] { $right } juste
   *[other] { $right } justes
} sur { $asked }
commonest-wrong-spellings = Erreurs les plus fréquentes
meant-as = au lieu de { $word }

stored-no-accounts = Il n'y a ni compte, ni publicité, ni traceur. Rien n'est envoyé ailleurs qu'à ce serveur.
from-the-operator = Message de l'admin du serveur
stored-class-title = Une classe
stored-class = Son nom et son fuseau horaire, les noms saisis par la personne qui enseigne, ses listes, les cartes, et les réponses de chaque élève avec leur heure. Quiconque a le code de la classe voit les noms. Seule la personne qui enseigne voit tous les résultats. Tout est supprimé un an après la dernière utilisation, ou quand elle supprime la classe.
stored-one-off-title = Une séance ou un devoir sans classe
stored-one-off = Les noms saisis par les élèves, et leurs réponses. Ils sont supprimés 60 jours après la séance ou la date limite, ou quand la personne qui enseigne les supprime.
stored-games-title = Les autres jeux
stored-games = Ton nom, les mots et tes scores, jusqu'à ce que l'admin du serveur les efface. Un défi montre pendant 30 jours ton nom, ton score et ton rythme à quiconque en a le lien, et les personnes qui viennent après toi dans un salon public peuvent affronter ton fantôme. Le tchat n'est conservé que dans un signalement, pendant 30 jours. Un salon est sauvegardé tant qu'il est ouvert, puis une heure au plus.
stored-device-title = Sur cet appareil
stored-device = Les réglages, le nom et le code de la dernière classe, le nom saisi pour jouer et le secret qui l'accompagne, ainsi que les liens enseignant. La page ne garde aucune carte d'élève, mais l'historique du navigateur peut contenir tout lien ouvert ou scanné.
stored-operator-title = Journaux et sauvegardes
stored-operator = L'admin du serveur peut lire ce qui y est conservé. Le journal peut contenir des noms et des adresses réseau, et un bannissement contient une adresse. L'admin décide de la durée de conservation du journal et des sauvegardes, et peut effacer un nom sur demande.
