//! The answers that one cell of a list stands for: `grey/gray`, `to shut; to close`, `(to) run`.

use crate::alphabet::without_accent;
use crate::articles::is_article;
use crate::spelling::spellable;
use wordrace_protocol::{Sentence, clean};

/// Divides the answers where they are stored or written out.
pub(crate) const SEPARATOR: char = '|';
const MAX_ANSWERS: usize = 12;
/// What follows in `ami(e)`, `amigo/a` or `heureux (-euse)`, each after the end that it replaces.
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 23] = [
    ("o", "a"), ("os", "as"), ("eur", "euse"), ("eux", "euse"), ("x", "se"), ("teur", "trice"),
    ("eur", "rice"), ("f", "ve"), ("if", "ive"), ("er", "ère"), ("en", "enne"), ("el", "elle"),
    ("", "a"), ("", "as"), ("", "e"), ("", "es"), ("", "in"), ("", "innen"), ("", "le"), ("", "ne"),
    ("", "r"), ("", "s"), ("", "n"),
];
/// What a dictionary puts in brackets without a full stop.
const GRAMMAR: &str = "m f n v c pl sg mf nm nf mpl fpl adj adv prep noun verb adjective adverb";
/// What it puts after the word without brackets.
const ABBREVIATIONS: &str = "m. f. n. pl. sb sb. sth sth. qn qc qch etw. jdn. jdm.";
/// A comma beside one of these is part of a phrase, as in `oui, merci`. Model-written.
const INTERJECTIONS: &str = "yes no please thanks hello hi oh well sorry ok oui non merci bonjour \
    salut pardon ja nein bitte danke hallo sí gracias hola sì grazie prego ciao sim não obrigado \
    да нет спасибо пожалуйста نعم لا شكرا 你好 谢谢 はい いいえ すみません";
/// The signs of other scripts that do the work of ours.
#[rustfmt::skip]
const SIGNS: [(char, &str); 10] = [
    ('；', ";"), ('؛', ";"), ('，', ", "), ('、', ", "), ('،', ","), ('／', "/"),
    ('（', " ("), ('）', ")"), ('【', " ("), ('】', ")"),
];

/// The usual one comes first.
pub(crate) fn read(cell: &str) -> Vec<String> {
    let plain = SIGNS.iter().fold(cell.to_owned(), |text, (own, ours)| text.replace(*own, ours));
    let meanings = outside_brackets(&plain, &[';', SEPARATOR]).into_iter();
    let alternatives = meanings.flat_map(by_comma).take(MAX_ANSWERS).flat_map(|one| by_slash(&one));
    let forms = alternatives.take(MAX_ANSWERS).flat_map(|one| with_and_without_brackets(&one));
    match distinct(forms) {
        whole if whole == [clean(&plain)] => distinct([cell.to_owned()].into_iter()),
        answers => answers,
    }
}

/// For a cell in which a teacher has written them all out, so that nothing else divides them.
pub(crate) fn read_all(cell: &str) -> Vec<String> {
    distinct(cell.split([';', SEPARATOR]).map(String::from))
}

/// For a file's column of answers beside the `word`. They take the place of its own if they are parts
/// of it, and otherwise come after them.
pub(crate) fn read_beside(cell: &str, word: &str) -> Vec<String> {
    let divides =
        |sign| matches!(sign, ';' | SEPARATOR) || (",/".contains(sign) && !word.contains(sign));
    let listed = distinct(cell.split(divides).map(String::from));
    match listed.iter().any(|answer| word.contains(answer)) {
        true => listed,
        false => distinct(read(word).into_iter().chain(listed)),
    }
}

/// Whether an entry that is kept whole is single words between commas, as `colour, color` is.
pub(crate) fn may_be_several(entry: &str) -> bool {
    let is_a_word = |part: &str| !part.contains(' ') && !is_among(INTERJECTIONS, part);
    entry.contains(", ") && entry.split(", ").all(is_a_word)
}

fn distinct(candidates: impl Iterator<Item = String>) -> Vec<String> {
    let (mut answers, mut bytes) = (Vec::new(), 0);
    for candidate in candidates {
        let Ok(answer) = spellable(&candidate).map(String::from) else { continue };
        if !answers.contains(&answer) {
            bytes += answer.len() + 1;
            if answers.len() == MAX_ANSWERS || bytes > Sentence::MAX_BYTES {
                break;
            }
            answers.push(answer);
        }
    }
    answers
}

fn outside_brackets<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut depth = 0_u32;
    let divides = |sign: char| {
        match sign {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && separators.contains(&sign)
    };
    text.split(divides).map(str::trim).collect()
}

/// `sofa, couch` is two. `Yes, please`, `go, went, gone` and `rex, regis` are each learnt whole.
fn by_comma(text: &str) -> Vec<String> {
    let parts = outside_brackets(text, &[',']);
    if let [noun, article] = parts[..]
        && noun.starts_with(char::is_uppercase)
        && is_article(article, None)
    {
        return vec![format!("{article} {noun}")];
    }
    let length = |part: &str| part.split(' ').count();
    // Three forms of a verb may share no more than their first letter.
    let shared = if parts.len() == 2 { 2 } else { 1 };
    let start = |part: &str| -> String {
        last_word(part).to_lowercase().chars().take(shared).map(without_accent).collect()
    };
    let are_alternatives = |one: &str, other: &str| {
        let is_capital = one.starts_with(char::is_uppercase);
        let are_forms_of_one_word = start(one) == start(other) && !other.starts_with("to ");
        is_capital == other.starts_with(char::is_uppercase)
            && length(one).abs_diff(length(other)) <= usize::from(!is_capital)
            && !are_forms_of_one_word
    };
    let is_list = text.contains(", ")
        && !text.ends_with(['.', '!', '?', '。', '！', '？', '؟'])
        && parts.iter().all(|part| !is_among(INTERJECTIONS, part) && !is_article(part, None))
        && (1..parts.len().min(MAX_ANSWERS))
            .all(|last| parts[..last].iter().all(|one| are_alternatives(one, parts[last])));
    if is_list { parts.into_iter().map(String::from).collect() } else { vec![text.into()] }
}

/// A slash divides whole answers in `le vélo/la bicyclette`, and single words in `il/elle est`.
fn by_slash(text: &str) -> Vec<String> {
    let parts = outside_brackets(text, &['/']);
    let are_whole = text.contains(" / ") || parts.iter().all(|part| part.contains(' '));
    let answers = if are_whole { parts } else { vec![text] };
    answers.into_iter().take(MAX_ANSWERS).flat_map(word_by_word).collect()
}

/// The first form of each word, and then the second of each: `un(e) ami(e)`, `el/la niño/a`.
fn word_by_word(text: &str) -> Vec<String> {
    let text = text.replace(" (-", "(-");
    let words = outside_brackets(&text, &[' ']);
    let forms: Vec<Vec<String>> = words.iter().map(|word| forms_of(word)).collect();
    // In `el niño/a` the other form would take another article.
    let lacks_article = words.len() > 1
        && words[0] != "the"
        && is_article(words[0], None)
        && words.iter().any(|word| with_ending(word).is_some());
    let count = if lacks_article { 1 } else { forms.iter().map(Vec::len).max().unwrap_or(1) };
    let nth = |index: usize| -> Vec<&str> {
        forms.iter().map(|own| &*own[index.min(own.len() - 1)]).collect()
    };
    (0..count.min(MAX_ANSWERS)).map(|index| nth(index).join(" ")).collect()
}

/// Never none.
fn forms_of(word: &str) -> Vec<String> {
    if let Some((first, second)) = with_ending(word) {
        return [first.into()].into_iter().chain(second).collect();
    }
    let parts = outside_brackets(word, &['/']);
    // `AC/DC`, `km/h`, `24/7`
    let is_sign = |part: &&str| {
        let is_short = part.len() == 1 && !is_article(part, None) && *part != "I";
        is_short || !part.contains(|sign: char| sign.is_alphabetic() && !sign.is_uppercase())
    };
    let is_long = |part: &&str| part.chars().filter(|sign| sign.is_alphabetic()).count() > 2;
    match parts.iter().any(is_sign) && !parts.iter().all(is_long) {
        true => vec![word.into()],
        false => parts.into_iter().map(String::from).collect(),
    }
}

/// A word that is written with a second ending, and its second form if that can be told.
fn with_ending(word: &str) -> Option<(&str, Option<String>)> {
    let in_brackets = word.strip_suffix(')').and_then(|rest| rest.split_once('('));
    let (first, written) = in_brackets.or(word.split_once('/'))?;
    let ending = written.trim_start_matches('-');
    let has_stem = first.chars().count() > 2 || (in_brackets.is_some() && !first.is_empty());
    let mut known = ENDINGS.iter().filter(|(_, new)| has_stem && *new == ending);
    let second = known.find_map(|(old, _)| first.strip_suffix(old)).map(|stem| {
        // `inglés` loses its accent in `inglesa`.
        let loses_accent = ending.starts_with('a') && stem == first;
        let letter = |sign| if loses_accent && sign != 'ñ' { without_accent(sign) } else { sign };
        stem.chars().map(letter).chain(ending.chars()).collect()
    });
    (second.is_some() || (has_stem && ending != written)).then_some((first, second))
}

/// A part in brackets may be left out. The usual answer has it, unless it comes last.
fn with_and_without_brackets(text: &str) -> Vec<String> {
    let text = text
        .rsplit_once(' ')
        .filter(|(_, last)| is_among(ABBREVIATIONS, last))
        .map_or(text.into(), |(word, abbreviation)| {
            format!("{word} ({})", abbreviation.trim_end_matches('.'))
        });
    let (mut forms, mut rest) = (vec![String::new()], &*text);
    while let Some((before, after)) = rest.split_once(['(', '[', '{'])
        && let Some((inner, after)) = after.split_once([')', ']', '}'])
    {
        let bracketed = &rest[before.len()..rest.len() - after.len()];
        let stands_apart = before.ends_with(' ');
        if stands_apart && after.is_empty() && forms == [""] && is_article(inner, None) {
            return vec![before.trim().into(), format!("{inner} {}", before.trim())];
        }
        let is_note = inner.contains(['.', ',', '/', '+'])
            || bracketed.starts_with('{')
            || (stands_apart && is_among(GRAMMAR, inner));
        let choices = match () {
            _ if is_note => vec![""],
            // It may only explain, as in `bark (tree)`. Marking passes over the brackets.
            _ if after.is_empty() && stands_apart => vec!["", bracketed],
            _ if after.is_empty() => vec!["", inner],
            _ => vec![inner, ""],
        };
        let longer = |form: &String| -> Vec<String> {
            choices.iter().map(|choice| format!("{form}{before}{choice}")).collect()
        };
        forms = forms.iter().flat_map(longer).take(MAX_ANSWERS).collect();
        rest = after;
    }
    forms.iter().map(|form| clean(&format!("{form}{rest}")).into_owned()).collect()
}

fn last_word(text: &str) -> &str {
    text.rsplit(' ').next().unwrap_or(text)
}

fn is_among(words: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    words.split_whitespace().any(|known| known == word)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cell_gives_its_answers_with_the_usual_one_first() {
        let cases = [
            ("grey/gray", "grey|gray"),
            ("le vélo / la bicyclette", "le vélo|la bicyclette"),
            ("to shut; to close", "to shut|to close"),
            ("sofa, couch", "sofa|couch"),
            ("das Rad, das Fahrrad", "das Rad|das Fahrrad"),
            ("(to) run", "to run|run"),
            ("[to] run (v.)", "to run|run"),
            ("colo(u)r", "colour|color"),
            ("un(e) ami(e)", "un ami|une amie"),
            ("look (at)", "look|look (at)"),
            ("le chien (m)", "le chien"),
            ("sine (Präp. m. Abl.)", "sine"),
            ("le/la professeur", "le professeur|la professeur"),
            ("amigo/a", "amigo|amiga"),
            ("Lehrer/-in", "Lehrer|Lehrerin"),
            ("heureux/-euse", "heureux|heureuse"),
            ("heureux (-euse)", "heureux|heureuse"),
            ("acteur/trice", "acteur|actrice"),
            ("sportif(ve)", "sportif|sportive"),
            ("beau/-lle", "beau"),
            ("alto(a)", "alto|alta"),
            ("inglés/a", "inglés|inglesa"),
            ("el/la niño/a", "el niño|la niña"),
            ("el niño/a", "el niño"),
            ("il/elle est", "il est|elle est"),
            ("to go up/down", "to go up|to go down"),
            ("le vélo/la bicyclette", "le vélo|la bicyclette"),
            ("mon/ma meilleur(e) ami(e)", "mon meilleur ami|ma meilleure amie"),
            ("Hund (der)", "Hund|der Hund"),
            ("Haus, das", "das Haus"),
            ("big, large, huge", "big|large|huge"),
            ("to start, to stop", "to start|to stop"),
            ("chien m.", "chien"),
            ("to look after sb.", "to look after|to look after (sb)"),
            ("食べる（たべる）", "食べる|食べる (たべる)"),
            ("妈妈／母亲", "妈妈|母亲"),
            ("بيت، منزل", "بيت|منزل"),
            ("MUM/MOM", "MUM|MOM"),
            ("GREY/GRAY", "GREY|GRAY"),
            ("엄마/어머니", "엄마|어머니"),
            ("山/やま", "山|やま"),
        ];
        for (cell, answers) in cases {
            assert_eq!(super::read(cell).join("|"), answers);
        }
    }

    #[test]
    fn listed_answers_join_the_word_unless_they_are_parts_of_it() {
        let cases = [
            ("grey", "gray", "grey|gray"),
            ("sofa", "couch, settee", "sofa|couch|settee"),
            ("Paris, France", "Paris, France", "Paris, France"),
            ("go/went/gone", "went", "went"),
            ("grey/gray", "", "grey|gray"),
        ];
        for (word, listed, answers) in cases {
            assert_eq!(super::read_beside(listed, word).join("|"), answers);
        }
    }

    #[test]
    fn what_is_learnt_as_one_stays_whole() {
        for cell in [
            "AC/DC",
            "km/h",
            "open 24/7",
            "Yes, please",
            "oui, merci",
            "go, went, gone",
            "rex, regis",
            "sing, sang, sung",
            "der Apfel, die Äpfel",
            "Good morning, Sir",
            "すみません、トイレはどこですか。",
            "1,000 metres",
            "smile :)",
        ] {
            assert_eq!(super::read(cell), [cell]);
        }
    }
}
