//! Bytes to text with `\n` line ends, or the reason why they are no list.

use super::{Choices, Unreadable};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// How much of what is not ASCII an encoding is judged from.
const SAMPLE_LINES: usize = 1_000;
const SAMPLE_BYTES: usize = 64 * 1024;

const OTHER_FORMATS: [(&[u8], &str); 9] = [
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "an RTF document"),
    (b"\xd0\xcf\x11\xe0", "an old or password-protected Office file"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"\x1f\x8b", "a compressed file"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
    (b"\0\0\xfe\xff", "UTF-32 text"),
];

/// Returns the text and the name of its encoding.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    choices: &Choices,
) -> Result<(Cow<'a, str>, &'static str), Unreadable> {
    if let Some((_, kind)) = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(no_list(kind));
    }
    let encoding = detect(bytes, choices);
    let mut text = encoding.decode_with_bom_removal(bytes).0;
    // Word's manual line break and Unicode's separators end a line too.
    const LINE_ENDS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(LINE_ENDS) {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(LINE_ENDS, "\n").into();
    }
    match other_kind(&text) {
        Some(kind) => Err(no_list(kind)),
        None => Ok((text, encoding.name())),
    }
}

fn no_list(kind: &str) -> Unreadable {
    Unreadable(format!("it is {kind}, not a word list; save the words as text, CSV or xlsx"))
}

fn other_kind(text: &str) -> Option<&'static str> {
    let start = text[..text.floor_char_boundary(4096)].trim_start();
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let after = |open| start.strip_prefix(open).map(str::trim_start).unwrap_or_default();
    if controls > 2 && controls * 20 > start.chars().count() && start.contains(|c| c < '\x08') {
        Some("binary data")
    } else if after('{').starts_with('"') || after('[').starts_with(['"', '{', '[']) {
        Some("JSON")
    } else if after('<').starts_with(['?', '!']) || after('<').to_lowercase().starts_with("html") {
        Some("HTML or XML")
    } else {
        None
    }
}

fn detect(bytes: &[u8], choices: &Choices) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // Without a mark, UTF-16 shows in its high bytes, which for most alphabets are under 6.
    let start = &bytes[..bytes.len().min(4096)];
    let is_high_byte = |offset: usize| {
        let small = start.iter().skip(offset).step_by(2).filter(|&&byte| byte < 6).count();
        small * 4 > start.len()
    };
    match (is_high_byte(0), is_high_byte(1)) {
        (false, true) => return UTF_16LE,
        (true, false) => return UTF_16BE,
        _ => {}
    }
    let (mut accented, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accented += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    // A few bad bytes in real UTF-8 spoil only their own rows.
    if invalid <= accented {
        return UTF_8;
    }
    let named = choices.language.map(|language| language.code_page);
    if let Some(code_page) = named.filter(|code_page| *code_page != WINDOWS_1252) {
        return code_page;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    let mut sample: Vec<u8> = sample.take(SAMPLE_LINES).collect::<Vec<_>>().join(&b'\n');
    sample.truncate(SAMPLE_BYTES);
    sample.push(b'\n');
    detector.feed(&sample, true);
    let guessed = named.unwrap_or_else(|| detector.guess(None, Utf8Detection::Deny));
    // No library knows Mac Roman, in which Excel on a Mac saves CSV.
    let odd = |encoding: &'static Encoding| oddities(&encoding.decode(&sample).0);
    let is_latin =
        sample.iter().filter(|byte| byte.is_ascii_alphabetic()).count() * 2 > sample.len();
    if is_latin && odd(MACINTOSH) < odd(guessed) { MACINTOSH } else { guessed }
}

/// Counts what a wrong code page puts into words: symbols, another script, and capitals after the
/// first letter.
fn oddities(text: &str) -> usize {
    let triples = text.chars().zip(text.chars().skip(1)).zip(text.chars().skip(2).chain(['\n']));
    let is_odd = |((before, middle), after): ((char, char), char)| {
        let stray_capital =
            middle.is_uppercase() && (before.is_lowercase() || after.is_lowercase());
        let stray_symbol = !middle.is_alphabetic()
            && after.is_alphabetic()
            && !"’‘´–—\u{a0}\u{ad}·".contains(middle);
        let stray_script =
            middle.is_alphabetic() && before.is_ascii_alphabetic() && middle > '\u{24f}';
        !middle.is_ascii()
            && before.is_alphabetic()
            && (stray_capital || stray_symbol || stray_script)
    };
    triples.filter(|&triple| is_odd(triple)).count()
}
