//! Any bytes as ssh's command, an invitation's link, a teacher key, or text for the filter.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wordrace_server::fuzzing::read_text(bytes);
    let _ = wordrace_ui::text::parse_teacher_key(&String::from_utf8_lossy(bytes));
});
