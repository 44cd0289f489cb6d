//! No pattern of `solve` panics or takes long to refuse, and one joined to itself is no larger.
#![no_main]

use banmen_blocks_bot::solve::Pattern;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(pattern) = text.parse::<Pattern>() else { return };
    assert_eq!(pattern.queue(pattern.size() - 1).len(), pattern.pieces());
    if pattern.size() <= 1000
        && let Ok(twice) = format!("{text}\n{text}").parse::<Pattern>()
    {
        assert_eq!((twice.size(), twice.queue(0)), (pattern.size(), pattern.queue(0)));
    }
});
