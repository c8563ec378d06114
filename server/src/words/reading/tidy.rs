//! Removes what documents and spreadsheets leave around a word.

use wordrace_protocol::clean;

const BULLETS: [char; 16] =
    ['-', '*', '+', '–', '—', '•', '·', '◦', '▪', '●', '○', '■', '□', '☐', '➢', '✓'];
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('‘', '’')];

pub(super) fn cell(raw: &str) -> String {
    if raw.contains(['<', '[', '&']) {
        return clean(&super::flash_cards::without_markup(raw)).replace('’', "'");
    }
    clean(raw).replace('’', "'")
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// Without a list marker, and without the quotes or the separator around it.
pub(super) fn word(cell: &str) -> &str {
    let bold = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let word = without_marker(bold.unwrap_or(cell)).trim_end_matches([',', ';', ' ']);
    let unquoted =
        QUOTES.iter().find_map(|&(open, close)| word.strip_prefix(open)?.strip_suffix(close));
    unquoted.filter(|inner| !inner.contains('"')).unwrap_or(word).trim()
}

/// Without a short note at its end, as in `run (v.)`.
pub(super) fn without_note(word: &str) -> &str {
    let note = word.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    note.filter(|(_, note)| note.len() <= 12).map_or(word, |(word, _)| word)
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
    if let Some(rest) = cell.strip_prefix(BULLETS) {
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
    let Some((label, rest)) = inner.split_once(['.', ')']) else { return cell };
    let is_number =
        (1..=4).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = label.len() == 1 && label.bytes().all(|byte| byte.is_ascii_lowercase());
    if (is_number && !rest.starts_with(char::is_numeric)) || (is_letter && rest.starts_with(' ')) {
        return rest.trim_start();
    }
    cell
}
