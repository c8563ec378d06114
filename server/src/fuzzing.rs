//! Ways in for the fuzz targets. No promise is made about them.

use crate::doors::lines::codec::{Typed, TypedLines};
use crate::doors::ssh::{self, keyboard::Keyboard};
use crate::filter::Filter;
use std::sync::LazyLock;
use tokio_util::{bytes::BytesMut, codec::Decoder};
use wordrace_ui::Catalogue;

/// The lines that the line door would make of `bytes`.
pub fn split_lines(bytes: &[u8]) -> Vec<String> {
    let (mut codec, mut input) =
        (TypedLines::new(crate::Limits::default().line_bytes), BytesMut::from(bytes));
    let typed = std::iter::from_fn(|| codec.decode_eof(&mut input).ok()?);
    typed
        .filter_map(|typed| if let Typed::Line(line) = typed { Some(line) } else { None })
        .collect()
}

/// Reads `bytes` as ssh's command, and as chat for the filter and as a line of its list.
pub fn read_text(bytes: &[u8]) {
    static FILTER: LazyLock<Filter> = LazyLock::new(|| Filter::with(""));
    if let Err(complaint) = ssh::command::read(bytes, Catalogue::default()) {
        assert!(!complaint.contains(char::is_control), "{complaint:?}");
    }
    let text = String::from_utf8_lossy(bytes);
    let english = wordrace_words::Language::english();
    assert!(!FILTER.passes(&text, english) || FILTER.masked(&text, english) == text);
    Filter::with(&text).masked(&text, english);
}

/// The keys that the ssh door would make of `bytes`.
pub fn read_keys(bytes: &[u8]) -> Vec<wordrace_ui::screen::Input> {
    let mut keyboard = Keyboard::default();
    [keyboard.read(bytes), keyboard.give_up_waiting()].concat()
}
