//! Any bytes as ssh's command, an invitation's link, a teacher key, or text for the filter.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wordrace_server::fuzzing::read_text(bytes);
    let line = format!("/report {}", String::from_utf8_lossy(bytes));
    let _ = wordrace_ui::player::Command::parse(&line, None, Default::default());
});
