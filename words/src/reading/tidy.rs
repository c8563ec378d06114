//! Removes what documents and spreadsheets leave around a word.

use wordrace_protocol::clean;

const BULLETS: [char; 17] =
    ['-', '*', '+', '–', '—', '•', '·', '・', '◦', '▪', '●', '○', '■', '□', '☐', '➢', '✓'];
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('‘', '’')];

/// What German vocabulary lists put after a comma, besides anything that starts with a dash.
const PLURAL_ENDINGS: [&str; 7] = ["e", "en", "n", "s", "er", "nen", "se"];

pub(super) fn cell(raw: &str) -> String {
    if raw.contains(['<', '[', '&', '{']) {
        return clean(&super::flash_cards::without_markup(&without_colours(raw))).replace('’', "'");
    }
    clean(raw).replace('’', "'")
}

/// Without a terminal's escape sequences, such as `ESC [32m`.
fn without_colours(raw: &str) -> String {
    let mut parts = raw.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| {
        let after_numbers =
            part.trim_start_matches(|c: char| c.is_ascii_digit() || ";:?".contains(c));
        after_numbers.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(part)
    });
    [first].into_iter().chain(rest).collect()
}

/// `#1 fan` is no comment, and a lone `#` heads a column of row numbers.
pub(super) fn is_comment(cell: &str) -> bool {
    let after_hash = cell.strip_prefix('#');
    cell.starts_with("//")
        || after_hash.is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()))
}

/// Without a list marker, and without the quotes or the separator around it.
pub(super) fn word(cell: &str) -> &str {
    let bold = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let word = without_marker(bold.unwrap_or(cell)).trim_end_matches([',', ';', ' ']);
    let unquoted =
        QUOTES.iter().find_map(|&(open, close)| word.strip_prefix(open)?.strip_suffix(close));
    unquoted.filter(|inner| !inner.contains('"')).unwrap_or(word).trim()
}

/// Without what a dictionary adds: `run (v.)`, `prêter [qch]`, `der Hund, -e`.
pub(super) fn without_notes(word: &str) -> &str {
    let mut word = without_bracketed(without_phonetics(word));
    // Two at most, as in `der Hund, -e (m)`.
    for _ in 0..2 {
        let note = word.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
        let ending = word.rsplit_once(',').filter(|(_, ending)| is_ending(ending.trim()));
        word = note.or(ending).map_or(word, |(word, _)| word.trim_end());
    }
    word
}

/// Without `/ˈæpl/` or `[ˈæpl]`, and whatever follows that.
pub(super) fn without_phonetics(word: &str) -> &str {
    let is_phonetic = |sign| ('\u{250}'..='\u{2d0}').contains(&sign) || "æθŋð".contains(sign);
    let before = [(" /", '/'), (" [", ']')].into_iter().find_map(|(open, close)| {
        let (before, rest) = word.split_once(open)?;
        rest.split_once(close)?.0.contains(is_phonetic).then_some(before)
    });
    before.unwrap_or(word)
}

/// Without a plural's ending, as in `der Hund, -e`, and whatever follows that.
pub(super) fn without_ending(word: &str) -> &str {
    let has_ending = |rest: &str| is_ending(rest.split(" (").next().unwrap_or(rest).trim());
    word.rsplit_once(',').filter(|(_, rest)| has_ending(rest)).map_or(word, |(word, _)| word)
}

/// What stands before the first square or curly bracket, or after one that leads.
fn without_bracketed(word: &str) -> &str {
    let rest = word
        .strip_prefix(['[', '{'])
        .and_then(|rest| rest.split_once([']', '}']))
        .map_or(word, |(_, rest)| rest);
    let plain = rest
        .split_once(['[', '{'])
        .filter(|(_, note)| note.contains([']', '}']))
        .map_or(rest, |(plain, _)| plain);
    Some(plain.trim()).filter(|plain| !plain.is_empty()).unwrap_or(word)
}

/// Whether it is only a plural or a gender's ending, such as `-en` or `¨-e`.
pub(super) fn is_ending(text: &str) -> bool {
    let is_marked =
        text.starts_with(['-', '–', '¨', '=', '~', '"', '\u{308}']) && text.chars().count() <= 6;
    is_marked || PLURAL_ENDINGS.contains(&text)
}

pub(super) fn has_marker(cell: &str) -> bool {
    without_marker(cell) != cell
}

/// Whether a line without a marker, among lines that have one, is about the list and not in it.
pub(super) fn is_prose(cell: &str) -> bool {
    !has_marker(cell) && (cell.split(' ').count() >= 3 || cell.ends_with(['.', '!', '?']))
}

/// Whether a cell is a word after a list's number.
pub(super) fn is_numbered(cell: &str) -> bool {
    cell.starts_with(char::is_numeric) && without_marker(cell) != cell && !is_marker(cell)
}

/// Whether a cell holds only a row number or a list marker.
pub(super) fn is_marker(cell: &str) -> bool {
    !without_marker(&format!("{cell} ")).contains(char::is_alphabetic)
}

/// Strips `•`, `- [ ]`, `1.`, `2)`, `(3)` and `a)`, but leaves `7 dwarfs` and `E. coli` alone.
fn without_marker(cell: &str) -> &str {
    let is_bullet = |sign| BULLETS.contains(&sign) || ('①'..='⑳').contains(&sign);
    if let Some(rest) = cell.strip_prefix(is_bullet) {
        // A hyphen that touches the word may belong to it, as in -ing.
        if rest.starts_with(' ') || !cell.starts_with(['-', '+']) {
            let rest = rest.trim_start();
            return ["[ ] ", "[x] "]
                .iter()
                .find_map(|check| rest.strip_prefix(check))
                .unwrap_or(rest);
        }
    }
    let inner = cell.strip_prefix('(').unwrap_or(cell);
    let Some((label, rest)) = inner.split_once(['.', ')', '．', '）', '、']) else {
        return cell;
    };
    let is_number = (1..=4).contains(&label.chars().count()) && label.chars().all(char::is_numeric);
    let is_letter = label.len() == 1 && label.bytes().all(|byte| byte.is_ascii_lowercase());
    if (is_number && !rest.starts_with(char::is_numeric)) || (is_letter && rest.starts_with(' ')) {
        return rest.trim_start();
    }
    cell
}
