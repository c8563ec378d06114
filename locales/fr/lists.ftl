### Model-written.

form-entry-on-each-line = texte { $encoding }, une entrée par ligne
form-gloss = texte { $encoding }, un mot et son indice par ligne, séparés par « { $separator } »
form-counted = texte { $encoding }, un mot et un nombre par ligne ; les nombres sont ignorés
form-hunspell = texte { $encoding }, dictionnaire Hunspell ; ses drapeaux sont ignorés
form-anki = texte { $encoding }, cartes Anki : les mots au recto, les indices au verso
form-table = texte { $encoding }, séparé par des { $delimiter ->
    [tab] tabulations
    [semicolon] points-virgules
    [bar] barres verticales
   *[comma] virgules
}
form-one-line = texte { $encoding }, mots sur une seule ligne, séparés par des { $delimiter ->
    [tab] tabulations
    [semicolon] points-virgules
    [bar] barres verticales
   *[comma] virgules
}
    .advice = (si ce sont des colonnes : { $option }column 1)
note-guessed-encoding = l'encodage a été deviné : les accents sont à vérifier
    .advice = (s'ils sont faux : { $option }encoding NOM, comme utf-8, macintosh ou windows-1250)
note-workbook = classeur { $format }, feuille « { $sheet } »
note-workbook-of = classeur { $format }, feuille « { $sheet } », parmi { $sheets }
    .advice = (pour une autre : { $option }sheet NOM)
note-every-column = toutes les colonnes contiennent des mots
    .advice = (pour une seule : { $option }column NUMÉRO)
note-header = la ligne { $row } est l'en-tête
    .advice = (sinon : { $option }header off)
note-no-header = la ligne { $row } est jouée
    .advice = (si c'est un en-tête : { $option }header on)
note-word-column = mots dans la colonne { $column }
note-category-column = catégories dans la colonne { $column }
note-hint-column = indices dans la colonne { $column }
note-sentence-column = phrases dans la colonne { $column }
note-answers-column = réponses acceptées dans la colonne { $column }
note-unused-column = la colonne { $column } (« { $text } ») n'est pas utilisée
    .advice = (pour l'utiliser : { $option }column MOT, INDICE, CATÉGORIE, PHRASE)
note-hidden-column = la colonne { $column }, masquée dans le classeur, est ignorée
note-only-for-lessons = entrées réservées aux séances, car l'écriture { $script } ne se devine pas lettre par lettre : { $count }
note-capitals-as-typed = toutes les entrées commencent par une majuscule : en séance, elle n'est donc exigée que si la règle des majuscules l'impose
note-commas-kept = il faut écrire « { $example } » en entier ; si chaque partie est juste, remplacer la virgule par une barre oblique (entrées de ce type : { $entries })
note-may-be-more-words = ce qui figure à côté des mots ne se répète jamais ; si ce sont aussi des mots, il faut tout mettre dans une seule colonne
note-language = langue { $code }, d'après l'en-tête
note-likely-language = langue { $code }, comme l'interface
    .advice = (pour une autre : { $option }language CODE)

note-shortened = lignes dont une note ou une parenthèse est ignorée, ou dont la catégorie ou l'indice est raccourci : { $rows }, à partir de la ligne { $first }
note-skipped = ligne { $row } ignorée (« { $text } ») : { $reason }
note-more-skipped = et { $count ->
    [one] { $count } autre ligne ignorée
   *[other] { $count } autres lignes ignorées
}
note-count = { $entries ->
    [one] { $entries } entrée
   *[other] { $entries } entrées
}, { $skipped ->
    [one] { $skipped } ignorée
   *[other] { $skipped } ignorées
}

script-name = { $script ->
    [Arabic] arabe
    [Hebrew] hébraïque
    [Han] chinoise
    [Hangul] coréenne
    [Devanagari] devanagari
    [Thai] thaïe
   *[other] { $script }
}

skip-header = c'est l'en-tête
skip-title = cela ressemble à un titre
skip-comment = cela commence comme un commentaire
skip-prose = c'est une phrase entre les éléments d'une liste
skip-hidden = elle est masquée dans le classeur
skip-repeats = c'est un doublon de la ligne { $row }, fusionné avec elle
skip-no-word = la cellule du mot est vide
unplayable-no-letter = il n'y a aucune lettre à deviner
unplayable-too-long = il y a plus de { $most } caractères
unplayable-script = l'écriture { $script } ne se devine pas lettre par lettre
unplayable-underscore = un tiret bas ressemblerait à une lettre cachée
unplayable-garbled = les accents sont illisibles ; réenregistrer le fichier en UTF-8

file-cannot-be-opened = { $cause } ; vérifier le nom du fichier
file-too-large = le fichier dépasse { $mib } Mio ; il faut le scinder
file-holds-too-much = le fichier contient plus de { $mib } Mio de texte ; il faut en retirer
file-unpacks-too-large = décompressé, le fichier dépasse { $mib } Mio ; enregistrer les mots en CSV
file-is-no-list = c'est { $kind ->
    [pdf] un PDF
    [rtf] un document RTF
    [office] un fichier Office ancien ou protégé par mot de passe
    [picture] une image
    [compressed] un fichier compressé
    [archive] un document ou une archive
    [utf32] du texte UTF-32
    [json] du JSON
   *[markup] du HTML ou du XML
}, et non une liste de mots ; enregistrer les mots au format texte, CSV ou xlsx
file-is-binary = ce sont des données binaires, ou du texte dont l'encodage est à préciser ; enregistrer les mots au format texte UTF-8, CSV ou xlsx
    .advice = (ou essayer { $option }encoding utf-16le)
file-is-damaged = le classeur est illisible ({ $cause }) ; le réenregistrer, au besoin en CSV
workbook-is-broken = sa structure est endommagée
file-unknown-encoding = l'encodage « { $given } » n'existe pas ; indiquer par exemple utf-8, utf-16le, windows-1252 ou macintosh
file-which-encoding = les accents de la ligne { $row } sont illisibles, et d'autres peuvent donc être faux ; préciser l'encodage, ou réenregistrer le fichier en UTF-8
    .advice = (avec { $option }encoding NOM, comme macintosh ou windows-1250)
file-unknown-sheet = la feuille « { $given } » est vide ou n'existe pas ; choisir parmi { $known }
file-which-sheet = plusieurs feuilles ({ $names }) pourraient contenir les mots
    .advice = (choisir avec { $option }sheet NOM)
file-truth-value = la ligne { $row } contient une valeur logique, qu'un tableur affiche TRUE, WAHR ou VRAI selon sa langue ; préciser la langue
    .advice = (avec { $option }language CODE)
file-is-it-a-header = la ligne { $row } (« { $text } ») peut être un en-tête ou une entrée
    .advice = (préciser { $option }header on ou { $option }header off)
file-most-rows-unusable = la plupart des lignes ({ $rows }) ne contiennent aucun mot jouable ; { $example }
    .advice = (pour jouer le reste quand même : { $option }column { $column })
file-nothing-to-reverse = il n'y a pas d'indices à transformer en mots
file-sheets-are-empty = les feuilles sont vides ; mettre un mot par ligne
file-unknown-column = il n'y a pas de colonne « { $given } »
    .advice = (donner à { $option }column un numéro de 1 à { $width })
file-unknown-named-column = il n'y a pas de colonne « { $given } »
    .advice = (donner à { $option }column un nom parmi { $known }, ou un numéro de 1 à { $width })
file-which-column = plusieurs colonnes pourraient contenir les mots
    .advice = (choisir avec { $option }column NUMÉRO). Début de la liste : { $start }
file-which-named-column = plusieurs colonnes ({ $names }) pourraient contenir les mots
    .advice = (choisir avec { $option }column NOM ou { $option }column NUMÉRO). Début de la liste : { $start }
file-words-or-columns = chaque ligne peut contenir plusieurs mots, ou bien un mot et d'autres colonnes ; mettre tous les mots sur une seule ligne, ou un par ligne
    .advice = (ou préciser { $option }column 1)
file-divided-by-spaces = des suites d'espaces coupent les lignes ; mettre un mot par ligne, ou des virgules entre les colonnes
file-unclosed-quote = la ligne { $row } ouvre un guillemet sans le fermer ; il faut le fermer ou le retirer
file-nothing-playable = aucune ligne ne contient de mot jouable ; { $example }
file-is-empty = il n'y a aucun mot ; en mettre un par ligne
file-unfinished = le serveur n'a pas réussi à la lire ; essayer une simple liste de mots

cannot-use-file = impossible d'utiliser { $path } : { $reason }
word-cannot-be-played = le mot « { $word } » n'est pas jouable : { $reason } ; en choisir un autre
list-too-long-for-lesson = une séance porte sur une liste entière de { $most } mots au plus, et { $list } en a { $entries } ; en donner une plus courte avec --words FICHIER
list-needs-lesson = l'écriture de cette liste ne se devine pas lettre par lettre ; la jouer avec --lesson ou --test
flags-need-a-list = --column, --header, --sheet, --encoding et --reverse décrivent une liste ; la donner avec --words FICHIER
no-pack-in-language = aucun thème intégré n'est en « { $code } » ; donner une liste avec --words FICHIER
