//! No line of the bot protocol panics either side's parser.
#![no_main]

use banmen_blocks_bot::tbp::{Reply, Request};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = text.parse::<Request>();
    _ = text.parse::<Reply>();
});
