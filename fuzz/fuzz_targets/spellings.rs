//! Any first line as a pupil's answer, to any list in the lines after it. A list's own answers are right.
#![no_main]

use wordrace_protocol::{Label, Mode, Rules, Word};
use wordrace_words::reading::{Choices, read};
use wordrace_words::{Verdict, mark};

/// Marking reads the whole list, and more entries find nothing more.
const MOST_ENTRIES: usize = 4;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((typed, list)) = text.split_once('\n') else { return };
    let Ok(reading) = read(list.as_bytes(), &Choices::default()) else { return };
    let (words, rules) = (reading.into_words(Label::default()), Rules::for_mode(Mode::Lesson));
    for (index, entry) in words.list.iter().enumerate().take(MOST_ENTRIES) {
        mark(&Word::new(typed), &words, index, &rules);
        for answer in entry.accepted() {
            assert_eq!(mark(answer, &words, index, &rules), Verdict::Right, "{answer:?}");
        }
    }
});
