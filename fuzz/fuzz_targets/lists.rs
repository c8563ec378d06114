//! Any bytes as a host's word list. The first byte chooses the options.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&options, list)) = bytes.split_first() else { return };
    let column = [None, Some("2"), Some("word")][usize::from(options % 3)];
    let header = [None, Some(true), Some(false)][usize::from(options / 3 % 3)];
    wordrace_server::fuzzing::read_list(list, column, header);
});
