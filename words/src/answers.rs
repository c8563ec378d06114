//! The answers that one cell of a list stands for: `grey/gray`, `to shut; to close`, `(to) run`.

use crate::articles::{self, is_article};
use crate::spelling::spellable;
use wordrace_protocol::{Sentence, clean};

/// Divides the answers where they are stored or written out.
pub(crate) const SEPARATOR: char = '|';
const MAX_ANSWERS: usize = 12;
/// What follows the slash in `amigo/a` and `Lehrer/in`.
const ENDINGS: [&str; 11] = ["a", "as", "e", "es", "in", "innen", "le", "ne", "r", "s", "n"];
/// What a dictionary puts in brackets without a full stop.
const GRAMMAR: &str = "m f n v c pl sg mf nm nf mpl fpl adj adv prep noun verb adjective adverb";
/// A comma beside one of these is part of a phrase, as in `oui, merci`. Model-written.
const INTERJECTIONS: &str = "yes no please thanks hello hi oh well sorry ok oui non merci bonjour \
    salut pardon ja nein bitte danke hallo sí gracias hola sì grazie prego ciao sim não obrigado \
    да нет спасибо пожалуйста";

/// The usual one comes first.
pub(crate) fn read(cell: &str) -> Vec<String> {
    let meanings = outside_brackets(cell, &[';', SEPARATOR, '；', '、']).into_iter();
    let alternatives = meanings.flat_map(by_comma).take(MAX_ANSWERS).flat_map(by_slash);
    distinct(alternatives.take(MAX_ANSWERS).flat_map(|one| with_and_without_brackets(&one)))
}

/// For a cell in which a teacher has written them all out, so that nothing else divides them.
pub(crate) fn read_as_listed(cell: &str) -> Vec<String> {
    distinct(cell.split([';', SEPARATOR]).map(String::from))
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
fn by_comma(text: &str) -> Vec<&str> {
    let [first, second] = outside_brackets(text, &[','])[..] else { return vec![text] };
    let is_capital = |part: &str| part.starts_with(char::is_uppercase);
    let is_interjection = |part: &str| is_among(INTERJECTIONS, part);
    let start = |part: &str| last_word(part).chars().take(2).collect::<String>();
    let is_phrase = !text.contains(", ")
        || text.ends_with(['.', '!', '?'])
        || is_capital(first) != is_capital(second)
        || is_interjection(first)
        || is_interjection(second)
        || first.split(' ').count().abs_diff(second.split(' ').count()) > 1;
    let are_forms_of_one_word = start(first) == start(second) || is_article(second, None);
    if is_phrase || are_forms_of_one_word { vec![text] } else { vec![first, second] }
}

fn by_slash(text: &str) -> Vec<String> {
    let parts = outside_brackets(text, &['/']);
    let each = || parts.iter().map(|part| part.to_string()).collect();
    let [first, .., last] = parts[..] else { return each() };

    // `le/la professeur`
    if let Some((article, noun)) = last.split_once(' ')
        && let articles = [&parts[..parts.len() - 1], &[article]].concat()
        && articles.iter().all(|article| is_article(article, None))
    {
        return articles.iter().map(|article| format!("{article} {noun}")).collect();
    }
    let ending = last.strip_prefix('-').unwrap_or(last);
    let has_stem = parts.len() == 2 && last_word(first).chars().count() > 2;
    if has_stem && ENDINGS.contains(&ending) && !text.contains(" / ") {
        let stem = if ending.starts_with('a') { without_masculine(first) } else { first };
        // The other form would take another article.
        let other = articles::split(first, None).0.is_empty().then(|| format!("{stem}{ending}"));
        return [first.into()].into_iter().chain(other).collect();
    }
    // `heureux/-euse` does not say where its stem ends.
    if ending != last {
        return vec![first.into()];
    }
    // `AC/DC`, `km/h`, `24/7`
    let is_sign = |part: &&str| {
        let is_short = part.chars().count() == 1 && part.is_ascii();
        is_short || !part.contains(|sign: char| sign.is_alphabetic() && !sign.is_uppercase())
    };
    let is_long = |part: &&str| part.chars().filter(|sign| sign.is_alphabetic()).count() > 3;
    let is_one_name = parts.iter().any(is_sign) && !parts.iter().all(is_long);
    if is_one_name && !text.contains(" / ") { vec![text.into()] } else { each() }
}

fn without_masculine(word: &str) -> &str {
    word.strip_suffix("os").or(word.strip_suffix('o')).unwrap_or(word)
}

/// A part in brackets may be left out. The usual answer has it, unless it comes last.
fn with_and_without_brackets(text: &str) -> Vec<String> {
    let (mut forms, mut rest) = (vec![String::new()], text);
    while let Some((before, after)) = rest.split_once(['(', '[', '{'])
        && let Some((inner, after)) = after.split_once([')', ']', '}'])
    {
        let is_note = inner.contains(['.', ',', '/', '+'])
            || rest[before.len()..].starts_with('{')
            || (before.ends_with(' ') && is_among(GRAMMAR, inner));
        let choices = match () {
            _ if is_note => vec![""],
            _ if after.is_empty() => vec!["", inner.trim_start_matches('-')],
            _ => vec![inner, ""],
        };
        let longer = |form: &String| -> Vec<String> {
            choices.iter().map(|choice| format!("{form}{before}{choice}")).collect()
        };
        forms = forms.iter().flat_map(longer).take(MAX_ANSWERS).collect();
        rest = after;
    }
    // In `un(e) ami(e)` the endings go together.
    if forms.len() > 2 && !text.starts_with(['(', '[']) && !text.contains(" (") {
        forms.sort_by_key(String::len);
        forms.drain(1..forms.len() - 1);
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
            ("look (at)", "look|look at"),
            ("le chien (m)", "le chien"),
            ("sine (Präp. m. Abl.)", "sine"),
            ("le/la professeur", "le professeur|la professeur"),
            ("amigo/a", "amigo|amiga"),
            ("Lehrer/-in", "Lehrer|Lehrerin"),
            ("heureux/-euse", "heureux"),
            ("GREY/GRAY", "GREY|GRAY"),
            ("엄마/어머니", "엄마|어머니"),
            ("山/やま", "山|やま"),
        ];
        for (cell, answers) in cases {
            assert_eq!(super::read(cell).join("|"), answers);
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
            "Haus, das",
            "1,000 metres",
            "smile :)",
        ] {
            assert_eq!(super::read(cell), [cell]);
        }
    }
}
