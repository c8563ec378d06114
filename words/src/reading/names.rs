//! What a header may call a column, in each language that lists can be in. Model-written.

use crate::Language;

pub(super) const WORD: &str = "word, words, term, terms, answer, answers, phrase, phrases, entry, front,
    vocabulary, vocab, spelling, spellings, spelling word, spelling words, word or phrase, solution,
    puzzle, slovo, slova, slovíčko, ord, glose, glosa, wort, wörter, begriff, vokabel, vokabeln,
    lernwort, lernwörter, merkwort, merkwörter, wortschatz, vocabulaire, mots à apprendre, vocabulario,
    vocabulário, λέξη, λέξεις,
    palabra, palabras, término, sana, sanat, mot, mots, terme, szó, szavak, parola, parole, 単語, 言葉,
    ことば, たんご, verbum, vocabulum, woord, woorden, słowo, słowa, słówko, wyraz, hasło, palavra,
    palavras, termo, слово, слова, kelime, sözcük, מילה, מילים, كلمة, الكلمة, 단어, 낱말,
    词语, 生词, 单词, 詞語, शब्द, คำศัพท์";

pub(super) const CATEGORY: &str =
    "category, categories, topic, theme, group, subject, type, tag, tags,
    deck, unit, kategorie, kategori, kategoria, kategória, thema, téma, emne, ämne, aihe, κατηγορία,
    θέμα, catégorie, thème, categoría, categoria, categorie, tema, temat, onderwerp, カテゴリー,
    カテゴリ, 分類, категория, категорія, тема, konu";

pub(super) const HINT: &str =
    "hint, hints, clue, clues, definition, definitions, meaning, description, translation, back, what it means, means, uebersetzung, question, nápověda, význam, překlad, ledetråd, betydning, oversættelse,
    oversettelse, hinweis, tipp, bedeutung, übersetzung, υπόδειξη, ορισμός, μετάφραση, pista,
    definición, traducción, significado, vihje, merkitys, käännös, indice, définition, traduction,
    jelentés, fordítás, indizio, suggerimento, definizione, traduzione, significato, ヒント, 意味,
    aanwijzing, betekenis, vertaling, omschrijving, podpowiedź, znaczenie, tłumaczenie, definicja,
    dica, definição, tradução, подсказка, перевод, значение, підказка, переклад, значення, ledtråd,
    betydelse, översättning, ipucu, anlam, çeviri, תרגום, פירוש, معنى, المعنى, الترجمة, 뜻, 의미, 意思,
    释义, 翻译, अर्थ, ความหมาย";

pub(super) const SENTENCE: &str = "sentence, sentences, example, examples, example sentence,
    dictation, context, satz, beispiel, beispielsatz, exemple, phrase d'exemple, oración, ejemplo,
    exemplo, esempio, frase, voorbeeld, zin, voorbeeldzin, пример, 例文, 例句, 예문";

pub(super) const ANSWERS: &str = "accept, accepts, accepted, accepted answers";

/// What stands under these is the teacher's own, or would give the word away.
pub(super) const NOT_FOR_PUPILS: &str = "note, notes, comment, comments, remarks, notiz, notizen,
    bemerkung, anmerkung, kommentar, remarque, commentaire, nota, notas, reading, pronunciation,
    ipa, pinyin, romaji, romanization, transliteration, plural, syllables, url, link, image, audio,
    拼音, 読み, 발음";

/// Names of the words that a spelling list may just as well start with.
pub(super) const ALSO_WORDS: [&str; 8] =
    ["answer", "term", "front", "entry", "phrase", "solution", "puzzle", "spelling"];

/// Names above that are likely enough in a row of data too.
#[rustfmt::skip]
pub(super) const EVERYDAY: [&str; 22] = [
    "sentence", "example", "context", "accept", "means", "note", "comment", "reading", "link", "image", "plural",
    "topic", "theme", "group", "subject", "type", "tag", "tags", "deck", "unit", "back", "question",
];

/// The languages that are most taught, as the others call them.
#[rustfmt::skip]
const LANGUAGES: [(&str, &str); 10] = [
    ("en", "angličtina anglicky engelsk engelska αγγλικά englanti angol 英語 engels angielski inglês английский англійська i̇ngilizce ingilizce anglice אנגלית الإنجليزية 영어 英语 英文"),
    ("fr", "francouzština francouzsky fransk franska γαλλικά ranska francia francese フランス語 frans francuski francês французский французька fransızca"),
    ("de", "němčina německy tysk tyska γερμανικά saksa német ドイツ語 duits niemiecki alemão немецкий німецька almanca"),
    ("es", "španělština španělsky spansk spanska ισπανικά espanja spanyol spagnolo スペイン語 spaans hiszpański espanhol испанский іспанська i̇spanyolca ispanyolca"),
    ("it", "italština italiensk italienska ιταλικά italia olasz イタリア語 italiaans włoski итальянский італійська i̇talyanca italyanca"),
    ("la", "latina latijn latino latín latim łacina λατινικά латынь латина latince"),
    ("nl", "niederländisch néerlandais neerlandés holandés olandese niderlandzki holandês hollandsk nederländska"),
    ("pt", "portugiesisch portugais portugués portoghese portugees portugalski portugisisk portugisiska"),
    ("ru", "russisch russe ruso russo rosyjski ruština russisk ryska venäjä orosz російська rusça"),
    ("sv", "schwedisch suédois sueco svedese zweeds szwedzki svensk ruotsi"),
];

/// As spreadsheet programs show them, in lower case.
const TRUTH_VALUES: [(&str, &str, &str); 15] = [
    ("cs", "pravda", "nepravda"),
    ("da", "sand", "falsk"),
    ("de", "wahr", "falsch"),
    ("en", "true", "false"),
    ("es", "verdadero", "falso"),
    ("fi", "tosi", "epätosi"),
    ("fr", "vrai", "faux"),
    ("hu", "igaz", "hamis"),
    ("it", "vero", "falso"),
    ("nl", "waar", "onwaar"),
    ("no", "sann", "usann"),
    ("pl", "prawda", "fałsz"),
    ("pt", "verdadeiro", "falso"),
    ("ru", "истина", "ложь"),
    ("tr", "doğru", "yanlış"),
];

pub(super) fn truth(language: &Language, value: bool) -> &'static str {
    let own = TRUTH_VALUES.iter().find(|(code, ..)| *code == language.code);
    let (yes, no) = own.map_or(("true", "false"), |(_, yes, no)| (*yes, *no));
    if value { yes } else { no }
}

/// `name` is in lower case.
pub(super) fn language(name: &str) -> Option<&'static Language> {
    let (code, _) =
        LANGUAGES.iter().find(|(_, names)| names.split(' ').any(|known| known == name))?;
    Language::parse(code).ok()
}
