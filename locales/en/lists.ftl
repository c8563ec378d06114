### How a word list was read, or why it could not be. "It" is the list.
### { $option } is "/" before a command and "--" before a flag.

form-entry-on-each-line = { $encoding } text, one entry on each line
form-gloss = { $encoding } text, a word and its hint on each line, with '{ $separator }' between
form-counted = { $encoding } text, a word and a number on each line; the numbers are left out
form-hunspell = { $encoding } text, a Hunspell dictionary; its flags are left out
form-anki = { $encoding } text, Anki cards: fronts are words and backs are hints
form-table = { $encoding } text, { $delimiter ->
    [tab] tab-separated
    [semicolon] semicolon-separated
    [bar] bar-separated
   *[comma] comma-separated
}
form-one-line = { $encoding } text, { $delimiter ->
    [tab] tab-separated
    [semicolon] semicolon-separated
    [bar] bar-separated
   *[comma] comma-separated
} words on one line
    .advice = (if they are columns: { $option }column 1)
note-guessed-encoding = the encoding is a guess: check the accents
    .advice = (if they are wrong: { $option }encoding NAME, such as utf-8, macintosh or windows-1250)
note-workbook = { $format } workbook, sheet '{ $sheet }'
note-workbook-of = { $format } workbook, sheet '{ $sheet }', of { $sheets }
    .advice = (for another: { $option }sheet NAME)
note-every-column = every column holds words
    .advice = (for just one: { $option }column NUMBER)
note-header = row { $row } is the header
    .advice = (if not: { $option }header off)
note-no-header = row { $row } is played
    .advice = (if it is a header: { $option }header on)
note-word-column = words in column { $column }
note-category-column = categories in column { $column }
note-hint-column = hints in column { $column }
note-sentence-column = sentences in column { $column }
note-answers-column = accepted answers in column { $column }
note-unused-column = column { $column } ('{ $text }') is not used
    .advice = (to use it: { $option }column WORD, HINT, CATEGORY, SENTENCE)
note-hidden-column = column { $column } is hidden in the workbook, and is left out
note-only-for-lessons = entries that only a lesson plays, since the { $script } script is not guessed by letter: { $count }
note-capitals-as-typed = every entry starts with a capital, so a lesson does not ask for it unless capitals are set to count
note-commas-kept = a lesson asks for the whole of '{ $example }'; if either part is right, put a slash for the comma (such entries: { $entries })
note-may-be-more-words = no two words share what stands beside them; if those are words too, put all in one column
note-language = language { $code }, from the header
note-likely-language = language { $code }, since that is yours
    .advice = (if the words are in another: { $option }language CODE)

note-shortened = rows with a note or a part in brackets left out, or a long category or hint cut short: { $rows }, first row { $first }
note-skipped = row { $row } skipped ('{ $text }'): { $reason }
note-more-skipped = and { $count } more rows skipped
note-count = { $entries ->
    [one] { $entries } entry
   *[other] { $entries } entries
}, { $skipped } skipped

script-name = { $script ->
    [Arabic] Arabic
    [Hebrew] Hebrew
    [Han] Han
    [Hangul] Hangul
    [Devanagari] Devanagari
    [Thai] Thai
   *[other] { $script }
}

skip-header = it is the heading
skip-title = it looks like a title
skip-comment = it starts like a comment
skip-prose = it is a sentence between the items of a list
skip-hidden = it is hidden in the workbook
skip-repeats = it repeats row { $row }, and is merged with it
skip-no-word = its word cell is empty
unplayable-no-letter = it has no letter to guess
unplayable-too-long = it is longer than { $most } characters
unplayable-script = the { $script } script has no alphabet to guess from
unplayable-underscore = an underscore would look like a hidden letter
unplayable-garbled = its accents are garbled; save the file again as UTF-8

file-cannot-be-opened = { $cause }; check the file's name
file-too-large = it is larger than { $mib } MiB; split it
file-holds-too-much = it holds more than { $mib } MiB of text; leave some out
file-unpacks-too-large = it unpacks to more than { $mib } MiB; save the words as CSV
file-is-no-list = it is { $kind ->
    [pdf] a PDF
    [rtf] an RTF document
    [office] an old or password-protected Office file
    [picture] a picture
    [compressed] a compressed file
    [archive] a document or an archive
    [utf32] UTF-32 text
    [json] JSON
   *[markup] HTML or XML
}, not a word list; save the words as text, CSV or xlsx
file-is-binary = it is binary data, or text in an encoding that has to be named; save the words as UTF-8 text, CSV or xlsx
    .advice = (or try { $option }encoding utf-16le)
file-is-damaged = the workbook cannot be read ({ $cause }); save it again, or as CSV
workbook-is-broken = its structure is broken
file-unknown-encoding = there is no encoding '{ $given }'; give one such as utf-8, utf-16le, windows-1252 or macintosh
file-which-encoding = the accents in row { $row } cannot be read, so others may be wrong too; name the encoding, or save the file again as UTF-8
    .advice = (with { $option }encoding NAME, such as macintosh or windows-1250)
file-unknown-sheet = it has no sheet '{ $given }' with anything in it; choose from { $known }
file-which-sheet = more than one of its sheets ({ $names }) could hold the words
    .advice = (choose with { $option }sheet NAME)
file-truth-value = row { $row } holds a truth value, which a spreadsheet shows as TRUE, WAHR or VRAI by its own language; name the language
    .advice = (with { $option }language CODE)
file-is-it-a-header = row { $row } ('{ $text }') could be a header or an entry
    .advice = (say { $option }header on, or { $option }header off)
file-most-rows-unusable = most of its rows ({ $rows }) hold no word that can be played; { $example }
    .advice = (to play the rest all the same, say { $option }column { $column })
file-nothing-to-reverse = it has no hints that could become its words
file-sheets-are-empty = its sheets are empty; put a word in each row
file-unknown-column = it has no column '{ $given }'
    .advice = (give { $option }column a number from 1 to { $width })
file-unknown-named-column = it has no column '{ $given }'
    .advice = (give { $option }column one of { $known }, or a number from 1 to { $width })
file-which-column = more than one of its columns could hold the words
    .advice = (choose with { $option }column NUMBER). It starts: { $start }
file-which-named-column = more than one of its columns ({ $names }) could hold the words
    .advice = (choose with { $option }column NAME or { $option }column NUMBER). It starts: { $start }
file-words-or-columns = its lines may hold several words each, or a word and further columns; put all the words on one line or one on each
    .advice = (or say { $option }column 1)
file-divided-by-spaces = runs of spaces divide its lines; put one word on each line, or commas between columns
file-unclosed-quote = row { $row } opens a quote and does not close it; close or remove it
file-nothing-playable = no row holds a word that can be played; { $example }
file-is-empty = it holds no words; put one on each line
file-unfinished = the server failed to read it; try a plain list of words

## Flags that cannot work together

cannot-use-file = cannot use { $path }: { $reason }
word-cannot-be-played = the word '{ $word }' cannot be played: { $reason }; choose another
list-too-long-for-lesson = a lesson plays a whole list of at most { $most } words, and { $list } has { $entries }; give a shorter one with --words FILE
list-needs-lesson = the list's script has no alphabet to guess from; play it with --lesson or --test
flags-need-a-list = --column, --header, --sheet, --encoding and --reverse describe a list; give it with --words FILE
no-pack-in-language = no built-in pack is in '{ $code }'; give a list with --words FILE
