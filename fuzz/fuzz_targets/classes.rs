//! Any bytes as a request to `/classes`, a pasted roster, a due date, a time zone, a browser's languages
//! and a balancer's header.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wordrace_server::fuzzing::read_for_classes(bytes);
    wordrace_server::fuzzing::read_headers(bytes);
});
