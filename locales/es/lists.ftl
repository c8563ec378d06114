### Model-written.

form-entry-on-each-line = texto { $encoding }, una entrada por línea
form-gloss = texto { $encoding }, una palabra y su pista por línea, separadas por «{ $separator }»
form-counted = texto { $encoding }, una palabra y un número por línea; los números se omiten
form-hunspell = texto { $encoding }, un diccionario de Hunspell; sus marcas se omiten
form-anki = texto { $encoding }, tarjetas de Anki: el anverso es la palabra y el reverso, la pista
form-table = texto { $encoding }, separado por { $delimiter ->
    [tab] tabulaciones
    [semicolon] punto y coma
    [bar] barras
   *[comma] comas
}
form-one-line = texto { $encoding }, palabras en una sola línea, separadas por { $delimiter ->
    [tab] tabulaciones
    [semicolon] punto y coma
    [bar] barras
   *[comma] comas
}
    .advice = (si son columnas: { $option }column 1)
note-guessed-encoding = la codificación no es segura: revisa las tildes
    .advice = (si están mal: { $option }encoding NOMBRE, como utf-8, macintosh o windows-1250)
note-workbook = libro { $format }, hoja «{ $sheet }»
note-workbook-of = libro { $format }, hoja «{ $sheet }», de { $sheets }
    .advice = (para usar otra: { $option }sheet NOMBRE)
note-every-column = todas las columnas tienen palabras
    .advice = (para usar solo una: { $option }column NÚMERO)
note-header = la fila { $row } es el encabezado
    .advice = (si no: { $option }header off)
note-no-header = la fila { $row } cuenta como palabra
    .advice = (si es un encabezado: { $option }header on)
note-word-column = palabras en la columna { $column }
note-category-column = categorías en la columna { $column }
note-hint-column = pistas en la columna { $column }
note-sentence-column = frases en la columna { $column }
note-answers-column = respuestas válidas en la columna { $column }
note-unused-column = la columna { $column } («{ $text }») no se usa
    .advice = (para usarla: { $option }column PALABRA, PISTA, CATEGORÍA, FRASE)
note-hidden-column = la columna { $column } está oculta en el libro y se omite
note-only-for-lessons = entradas solo para lecciones, porque la escritura { $script } no se adivina letra a letra: { $count }
note-capitals-as-typed = todas las entradas empiezan con mayúscula, así que la lección no la exige, salvo que indiques que las mayúsculas cuentan
note-commas-kept = hay que escribir «{ $example }» entero; si vale cualquiera de las partes, cambia la coma por una barra (entradas así: { $entries })
note-may-be-more-words = si junto a cada palabra hay otras que también quieres jugar, ponlas todas en una columna
note-language = idioma { $code }, según el encabezado
note-likely-language = idioma { $code }, por ser el tuyo
    .advice = (si las palabras están en otro: { $option }language CÓDIGO)

note-shortened = filas con una nota o un paréntesis omitidos, o con una categoría o pista larga recortada: { $rows }; la primera es la { $first }
note-skipped = fila { $row } omitida («{ $text }»): { $reason }
note-more-skipped = y { $count ->
    [one] { $count } fila más omitida
   *[other] { $count } filas más omitidas
}
note-count = { $entries ->
    [one] { $entries } entrada
   *[other] { $entries } entradas
}, { $skipped ->
    [one] { $skipped } omitida
   *[other] { $skipped } omitidas
}

script-name = { $script ->
    [Arabic] árabe
    [Hebrew] hebrea
    [Han] china
    [Hangul] coreana
    [Devanagari] devanagari
    [Thai] tailandesa
   *[other] { $script }
}

skip-header = es el encabezado
skip-title = parece un título
skip-comment = empieza como un comentario
skip-prose = es una frase entre los elementos de una lista
skip-hidden = está oculta en el libro
skip-repeats = repite la fila { $row } y se une a ella
skip-no-word = la celda de la palabra está vacía
unplayable-no-letter = no tiene letras que adivinar
unplayable-too-long = tiene más de { $most } caracteres
unplayable-script = la escritura { $script } no se puede adivinar letra a letra
unplayable-underscore = un guion bajo parecería una letra oculta
unplayable-garbled = sus tildes están dañadas; vuelve a guardar el archivo en UTF-8

file-cannot-be-opened = { $cause }; revisa el nombre del archivo
file-too-large = ocupa más de { $mib } MiB; divide el archivo
file-holds-too-much = tiene más de { $mib } MiB de texto; quita una parte
file-unpacks-too-large = al descomprimirse ocupa más de { $mib } MiB; guarda las palabras en CSV
file-is-no-list = es { $kind ->
    [pdf] un PDF
    [rtf] un documento RTF
    [office] un archivo de Office antiguo o con contraseña
    [picture] una imagen
    [compressed] un archivo comprimido
    [archive] un documento o un paquete de archivos
    [utf32] texto UTF-32
    [json] JSON
   *[markup] HTML o XML
}, no una lista de palabras; guárdalas como texto, CSV o xlsx
file-is-binary = son datos binarios, o texto en una codificación que hay que indicar; guarda las palabras como texto UTF-8, CSV o xlsx
    .advice = (o prueba { $option }encoding utf-16le)
file-is-damaged = no se puede leer el libro ({ $cause }); guárdalo de nuevo, o en CSV
workbook-is-broken = su estructura está dañada
file-unknown-encoding = no existe la codificación «{ $given }»; indica una como utf-8, utf-16le, windows-1252 o macintosh
file-which-encoding = las tildes de la fila { $row } no se pueden leer, así que otras pueden estar mal; indica la codificación o guarda el archivo como UTF-8
    .advice = (con { $option }encoding NOMBRE, como macintosh o windows-1250)
file-unknown-sheet = no tiene ninguna hoja «{ $given }» con contenido; elige entre { $known }
file-which-sheet = las palabras podrían estar en más de una hoja ({ $names })
    .advice = (elige con { $option }sheet NOMBRE)
file-truth-value = la fila { $row } tiene un valor lógico, que una hoja de cálculo muestra como VERDADERO, TRUE o VRAI según su idioma; indica el idioma
    .advice = (con { $option }language CÓDIGO)
file-is-it-a-header = la fila { $row } («{ $text }») podría ser un encabezado o una entrada
    .advice = (indica { $option }header on o { $option }header off)
file-most-rows-unusable = la mayoría de sus filas ({ $rows }) no tienen una palabra que se pueda jugar; { $example }
    .advice = (para jugar igualmente con el resto, indica { $option }column { $column })
file-nothing-to-reverse = no tiene pistas que puedan pasar a ser las palabras
file-sheets-are-empty = sus hojas están vacías; pon una palabra en cada fila
file-unknown-column = no tiene ninguna columna «{ $given }»
    .advice = (usa { $option }column con un número del 1 al { $width })
file-unknown-named-column = no tiene ninguna columna «{ $given }»
    .advice = (usa { $option }column con un número del 1 al { $width }, o con una de estas: { $known })
file-which-column = las palabras podrían estar en más de una columna
    .advice = (elige con { $option }column NÚMERO). Empieza así: { $start }
file-which-named-column = las palabras podrían estar en más de una columna ({ $names })
    .advice = (elige con { $option }column NOMBRE o { $option }column NÚMERO). Empieza así: { $start }
file-words-or-columns = cada línea podría tener varias palabras, o una palabra y más columnas; pon todas las palabras en una línea, o una por línea
    .advice = (o indica { $option }column 1)
file-divided-by-spaces = sus líneas están divididas por varios espacios seguidos; pon una palabra por línea, o comas entre las columnas
file-unclosed-quote = la fila { $row } abre comillas y no las cierra; ciérralas o quítalas
file-nothing-playable = ninguna fila tiene una palabra que se pueda jugar; { $example }
file-is-empty = no tiene palabras; pon una en cada línea
file-unfinished = el servidor no pudo leer el archivo; prueba con una lista simple de palabras

cannot-use-file = no se puede usar { $path }: { $reason }
word-cannot-be-played = la palabra «{ $word }» no se puede jugar: { $reason }; elige otra
list-too-long-for-lesson = una lección usa una lista entera de { $most } palabras como máximo, y { $list } tiene { $entries }; indica una más corta con --words ARCHIVO
list-needs-lesson = la escritura de la lista no se puede adivinar letra a letra; úsala con --lesson o --test
flags-need-a-list = --column, --header, --sheet, --encoding y --reverse describen una lista; indícala con --words ARCHIVO
no-pack-in-language = no hay ningún paquete incluido en «{ $code }»; indica una lista con --words ARCHIVO
