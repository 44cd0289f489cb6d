//! `$$` diagrams.
#![no_main]

mod record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| record::survives(banmen_go::Format::Senseis, bytes));
