//! Bytes to text with `\n` line ends, or the reason why they are no list.

use super::Choices;
use crate::Language;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use wordrace_protocol::{Label, ListError};

/// How much an encoding is guessed from, after the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 256 * 1024;

const OTHER_FORMATS: [(&[u8], &str); 9] = [
    (b"%PDF-", "pdf"),
    (b"{\\rtf", "rtf"),
    (b"\xd0\xcf\x11\xe0", "office"),
    (b"\x89PNG", "picture"),
    (b"\xff\xd8\xff", "picture"),
    (b"GIF8", "picture"),
    (b"\x1f\x8b", "compressed"),
    (b"\xff\xfe\0\0", "utf32"),
    (b"\0\0\xfe\xff", "utf32"),
];

pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether it is a code page that nobody named.
    pub is_guessed: bool,
}

/// A byte order mark overrules both an encoding that is named and the guess.
pub(super) fn decode<'a>(bytes: &'a [u8], choices: &Choices) -> Result<Decoded<'a>, ListError> {
    let named = choices.encoding.as_deref();
    if let Some((_, kind)) = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(ListError::NotAList(Label::new(kind)));
    }
    let wanted = match named {
        Some(name) => Encoding::for_label_no_replacement(name.as_bytes())
            .ok_or_else(|| ListError::UnknownEncoding(Label::new(name)))?,
        None => guess(bytes, choices.language),
    };
    let (mut text, encoding, _) = wanted.decode(bytes);
    // Word's manual line break and Unicode's separators end a line too.
    const LINE_ENDS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(LINE_ENDS) {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(LINE_ENDS, "\n").into();
    }
    // A byte that a code page lacks becomes a control, which would be cleaned away with its letter.
    if encoding.is_single_byte() {
        text = text.replace(|c| matches!(c, '\u{80}'..='\u{9f}'), "\u{fffd}").into();
    }
    let is_guessed = named.is_none() && encoding.output_encoding() != UTF_8;
    other_kind(&text).map_or(Ok(Decoded { text, encoding, is_guessed }), Err)
}

fn guess(bytes: &[u8], language: Option<&Language>) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(language.map(|language| language.country.as_bytes()), Utf8Detection::Allow)
}

fn is_html(line: &str) -> bool {
    let tag = line.trim_start().strip_prefix('<').and_then(|rest| rest.split([' ', '>']).next());
    let is_structure =
        |tag: &str| ["html", "table", "tr", "ul", "ol", "li"].contains(&&*tag.to_lowercase());
    tag.is_some_and(is_structure) && !line.contains('\t')
}

fn other_kind(text: &str) -> Option<ListError> {
    let start = text[..text.floor_char_boundary(4096)].trim_start();
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let after = |open| start.strip_prefix(open).map(str::trim_start).unwrap_or_default();
    if controls > 2 && controls * 20 > start.chars().count() && start.contains(|c| c < '\x08') {
        Some(ListError::Binary)
    } else if after('{').starts_with('"') || after('[').starts_with(['"', '{', '[']) {
        Some(ListError::NotAList(Label::new("json")))
    } else if after('<').starts_with(['?', '!']) || start.lines().any(is_html) {
        Some(ListError::NotAList(Label::new("markup")))
    } else {
        None
    }
}
