//! No pattern of `solve` panics or takes long to refuse.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = text.parse::<banmen_blocks_bot::solve::Pattern>();
});
