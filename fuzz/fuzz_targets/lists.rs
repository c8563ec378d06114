//! Any bytes as a host's word list. The first byte chooses the options.
#![no_main]

use wordrace_protocol::{Label, Mode, Rules};
use wordrace_ui::{Catalogue, wording::reading_report};
use wordrace_words::reading::{self, Choices};
use wordrace_words::{Alphabet, Verdict, Words, mark};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&options, list)) = bytes.split_first() else { return };
    let column = [None, Some("2"), Some("word")][usize::from(options % 3)];
    let header = [None, Some(true), Some(false)][usize::from(options / 3 % 3)];
    read_list(list, column, header);
});

/// Panics if a list loads with an entry that cannot be played or shown.
fn read_list(bytes: &[u8], column: Option<&str>, header: Option<bool>) {
    let choices = Choices { column: column.map(Label::new), header, ..Choices::default() };
    let Ok(reading) = reading::read(bytes, &choices) else { return };
    for entry in reading.list.iter() {
        assert!(
            Alphabet::LOOSE.pieces(entry.word).iter().any(|piece| piece.key().is_some()),
            "{entry:?}"
        );
    }
    let printed =
        reading_report(&reading.notes, &reading.skipped, 1, 1, Catalogue::OPERATOR).concat();
    assert!(!printed.contains(char::is_control), "{printed:?}");
    let words: Words = reading.into_words(Label::default());
    for answer in words.list.get(0).accepted() {
        assert_eq!(mark(answer, &words, 0, &Rules::for_mode(Mode::Lesson)), Verdict::Right);
    }
}
