//! Ways in for the fuzz targets. No promise is made about them.

use crate::doors::lines::codec::{Typed, TypedLines};
use crate::words::reading::{self, Choices};
use crate::words::{Alphabet, playable};
use tokio_util::{bytes::BytesMut, codec::Decoder};

/// Panics if a list loads with an entry that cannot be played or shown.
pub fn read_list(bytes: &[u8], column: Option<&str>, header: Option<bool>) {
    let choices =
        Choices { column: column.map(wordrace_protocol::Label::new), header, ..Choices::default() };
    let Ok(reading) = reading::read(bytes, &choices) else { return };
    for entry in reading.list.iter() {
        assert!(playable(entry.word).is_ok(), "{entry:?}");
        assert!(
            Alphabet::LOOSE.pieces(entry.word).iter().any(|piece| piece.key().is_some()),
            "{entry:?}"
        );
    }
    let printed = reading.report(usize::MAX).concat();
    assert!(!printed.contains(char::is_control), "{printed:?}");
}

/// The lines that the line door would make of `bytes`.
pub fn split_lines(bytes: &[u8]) -> Vec<String> {
    let (mut codec, mut input) =
        (TypedLines::new(crate::Limits::default().line_bytes), BytesMut::from(bytes));
    let typed = std::iter::from_fn(|| codec.decode_eof(&mut input).ok()?);
    typed
        .filter_map(|typed| if let Typed::Line(line) = typed { Some(line) } else { None })
        .collect()
}
