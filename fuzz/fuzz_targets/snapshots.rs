//! Any bytes as the body of a snapshot. It is read, but not played on: only a server writes one.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wordrace_server::fuzzing::read_snapshot(bytes));
