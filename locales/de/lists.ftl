### Model-written.

form-entry-on-each-line = Text ({ $encoding }), ein Eintrag pro Zeile
form-gloss = Text ({ $encoding }), ein Wort und sein Hinweis pro Zeile, getrennt durch „{ $separator }“
form-counted = Text ({ $encoding }), ein Wort und eine Zahl pro Zeile; die Zahlen entfallen
form-hunspell = Text ({ $encoding }), ein Hunspell-Wörterbuch; die Flags entfallen
form-anki = Text ({ $encoding }), Anki-Karten: vorn die Wörter, hinten die Hinweise
form-table = Text ({ $encoding }), getrennt durch { $delimiter ->
    [tab] Tabulatoren
    [semicolon] Semikolons
    [bar] senkrechte Striche
   *[comma] Kommas
}
form-one-line = Text ({ $encoding }), Wörter in einer Zeile, getrennt durch { $delimiter ->
    [tab] Tabulatoren
    [semicolon] Semikolons
    [bar] senkrechte Striche
   *[comma] Kommas
}
    .advice = (falls es Spalten sind: { $option }column 1)
note-guessed-encoding = die Kodierung ist geraten: bitte Umlaute und Akzente prüfen
    .advice = (falls sie falsch sind: { $option }encoding NAME, z. B. utf-8, macintosh oder windows-1250)
note-workbook = Arbeitsmappe ({ $format }), Blatt „{ $sheet }“
note-workbook-of = Arbeitsmappe ({ $format }), Blatt „{ $sheet }“ von { $sheets }
    .advice = (für ein anderes: { $option }sheet NAME)
note-every-column = alle Spalten enthalten Wörter
    .advice = (für nur eine: { $option }column NUMMER)
note-header = Zeile { $row } ist die Überschrift
    .advice = (falls nicht: { $option }header off)
note-no-header = Zeile { $row } wird mitgespielt
    .advice = (falls sie eine Überschrift ist: { $option }header on)
note-word-column = Wörter in Spalte { $column }
note-category-column = Kategorien in Spalte { $column }
note-hint-column = Hinweise in Spalte { $column }
note-sentence-column = Sätze in Spalte { $column }
note-answers-column = richtige Antworten in Spalte { $column }
note-unused-column = Spalte { $column } („{ $text }“) wird nicht verwendet
    .advice = (zum Verwenden: { $option }column WORT, HINWEIS, KATEGORIE, SATZ)
note-hidden-column = Spalte { $column } ist in der Arbeitsmappe ausgeblendet und entfällt
note-only-for-lessons = Einträge nur für Lektionen, weil sich ihre Schrift ({ $script }) nicht nach Buchstaben raten lässt: { $count }
note-capitals-as-typed = alle Einträge beginnen groß, daher verlangt eine Lektion das nur, wenn eingestellt ist, dass die Großschreibung zählt
note-commas-kept = „{ $example }“ muss ganz geschrieben werden; wenn jeder Teil richtig ist, bitte das Komma durch einen Schrägstrich ersetzen (solche Einträge: { $entries })
note-may-be-more-words = neben jedem Wort steht etwas anderes; falls das auch Wörter sind, bitte alle in eine Spalte schreiben
note-language = Sprache { $code }, laut Überschrift
note-likely-language = Sprache { $code }, wie die der Oberfläche
    .advice = (für eine andere: { $option }language CODE)

note-shortened = Zeilen, in denen eine Anmerkung oder Klammer entfällt oder eine Kategorie oder ein Hinweis gekürzt wurde: { $rows }, zuerst Zeile { $first }
note-skipped = Zeile { $row } ausgelassen („{ $text }“): { $reason }
note-more-skipped = und { $count } weitere { $count ->
    [one] Zeile
   *[other] Zeilen
} ausgelassen
note-count = { $entries ->
    [one] { $entries } Eintrag
   *[other] { $entries } Einträge
}, { $skipped } ausgelassen

script-name = { $script ->
    [Arabic] Arabisch
    [Hebrew] Hebräisch
    [Han] Chinesisch
    [Hangul] Hangul
    [Devanagari] Devanagari
    [Thai] Thai
   *[other] { $script }
}

skip-header = die Überschrift
skip-title = sieht aus wie ein Titel
skip-comment = beginnt wie ein Kommentar
skip-prose = ein Satz zwischen den Einträgen einer Liste
skip-hidden = in der Arbeitsmappe ausgeblendet
skip-repeats = wiederholt Zeile { $row } und wird mit ihr zusammengeführt
skip-no-word = die Zelle für das Wort ist leer
unplayable-no-letter = kein Buchstabe zum Raten
unplayable-too-long = länger als { $most } Zeichen
unplayable-script = eine Schrift ({ $script }) ohne Alphabet zum Raten
unplayable-underscore = ein Unterstrich sähe aus wie ein verdeckter Buchstabe
unplayable-garbled = fehlerhafte Umlaute oder Akzente; bitte die Datei als UTF-8 neu speichern

file-cannot-be-opened = { $cause }; bitte den Dateinamen prüfen
file-too-large = die Datei ist größer als { $mib } MiB; bitte aufteilen
file-holds-too-much = die Datei enthält mehr als { $mib } MiB Text; bitte kürzen
file-unpacks-too-large = die Datei ist entpackt größer als { $mib } MiB; bitte die Wörter als CSV speichern
file-is-no-list = das ist { $kind ->
    [pdf] ein PDF
    [rtf] ein RTF-Dokument
    [office] eine alte oder passwortgeschützte Office-Datei
    [picture] ein Bild
    [compressed] eine komprimierte Datei
    [archive] ein Dokument oder Archiv
    [utf32] UTF-32-Text
    [json] JSON
   *[markup] HTML oder XML
} und keine Wortliste; bitte die Wörter als Text, CSV oder xlsx speichern
file-is-binary = das sind Binärdaten oder Text, dessen Kodierung angegeben werden muss; bitte die Wörter als UTF-8-Text, CSV oder xlsx speichern
    .advice = (oder { $option }encoding utf-16le versuchen)
file-is-damaged = die Arbeitsmappe ist nicht lesbar ({ $cause }); bitte neu oder als CSV speichern
workbook-is-broken = ihr Aufbau ist beschädigt
file-unknown-encoding = die Kodierung „{ $given }“ gibt es nicht; möglich sind z. B. utf-8, utf-16le, windows-1252 oder macintosh
file-which-encoding = die Umlaute oder Akzente in Zeile { $row } sind unlesbar, also können auch andere falsch sein; bitte die Kodierung angeben oder die Datei als UTF-8 speichern
    .advice = (mit { $option }encoding NAME, z. B. macintosh oder windows-1250)
file-unknown-sheet = es gibt kein Blatt „{ $given }“ mit Inhalt; zur Wahl stehen { $known }
file-which-sheet = mehrere Blätter ({ $names }) könnten die Wörter enthalten
    .advice = (mit { $option }sheet NAME wählen)
file-truth-value = Zeile { $row } enthält einen Wahrheitswert, den eine Tabelle je nach Sprache als WAHR, TRUE oder VRAI zeigt; bitte die Sprache angeben
    .advice = (mit { $option }language CODE)
file-is-it-a-header = Zeile { $row } („{ $text }“) könnte eine Überschrift oder ein Eintrag sein
    .advice = ({ $option }header on oder { $option }header off angeben)
file-most-rows-unusable = die meisten Zeilen ({ $rows }) enthalten kein spielbares Wort; { $example }
    .advice = (um den Rest trotzdem zu spielen: { $option }column { $column })
file-nothing-to-reverse = es gibt keine Hinweise, die zu Wörtern werden könnten
file-sheets-are-empty = alle Blätter sind leer; bitte ein Wort pro Zeile eintragen
file-unknown-column = es gibt keine Spalte „{ $given }“
    .advice = (bei { $option }column eine Nummer von 1 bis { $width } angeben)
file-unknown-named-column = es gibt keine Spalte „{ $given }“
    .advice = (bei { $option }column eine von { $known } oder eine Nummer von 1 bis { $width } angeben)
file-which-column = mehrere Spalten könnten die Wörter enthalten
    .advice = (mit { $option }column NUMMER wählen). Der Anfang: { $start }
file-which-named-column = mehrere Spalten ({ $names }) könnten die Wörter enthalten
    .advice = (mit { $option }column NAME oder { $option }column NUMMER wählen). Der Anfang: { $start }
file-words-or-columns = die Zeilen enthalten entweder mehrere Wörter oder ein Wort und weitere Spalten; bitte alle Wörter in eine Zeile schreiben oder eins pro Zeile
    .advice = (oder { $option }column 1 angeben)
file-divided-by-spaces = die Zeilen sind durch mehrere Leerzeichen unterteilt; bitte ein Wort pro Zeile schreiben oder Spalten mit Kommas trennen
file-unclosed-quote = in Zeile { $row } wird ein Anführungszeichen nicht geschlossen; bitte schließen oder entfernen
file-nothing-playable = keine Zeile enthält ein spielbares Wort; { $example }
file-is-empty = es stehen keine Wörter darin; bitte eins pro Zeile eintragen
file-unfinished = der Server konnte sie nicht lesen; bitte eine einfache Wortliste versuchen

cannot-use-file = { $path } ist nicht verwendbar – { $reason }
word-cannot-be-played = das Wort „{ $word }“ ist nicht spielbar: { $reason }; bitte ein anderes wählen
list-too-long-for-lesson = eine Lektion spielt eine ganze Liste mit höchstens { $most } Wörtern, und „{ $list }“ hat { $entries }; bitte mit --words DATEI eine kürzere angeben
list-needs-lesson = die Schrift der Liste hat kein Alphabet zum Raten; bitte mit --lesson oder --test spielen
flags-need-a-list = --column, --header, --sheet, --encoding und --reverse beschreiben eine Liste; bitte mit --words DATEI angeben
no-pack-in-language = es gibt kein Wortpaket für „{ $code }“; bitte mit --words DATEI eine Liste angeben
