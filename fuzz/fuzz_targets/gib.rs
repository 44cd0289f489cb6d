//! Tygem's records.
#![no_main]

mod record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| record::survives(banmen_go::Format::Gib, bytes));
