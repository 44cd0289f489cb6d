//! No file panics the network reader, and a network that it accepts can be searched with.
#![no_main]

use std::io::Read;
use std::sync::LazyLock;

use banmen_go_net::{Network, Search};

/// A whole network is too long for a fuzzer to find, so the input is also laid over one.
static WHOLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut bytes = Vec::new();
    _ = flate2::read::GzDecoder::new(&banmen_go_net::random_network(0)[..]).read_to_end(&mut bytes);
    bytes
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Network::read(bytes);
    let mut file = WHOLE.clone();
    for &[a, b, c, byte] in bytes.as_chunks().0 {
        file[u32::from_le_bytes([a, b, c, 0]) as usize % WHOLE.len()] = byte;
    }
    if let Ok(network) = Network::read(&file[..]) {
        let game: banmen_go::Game = "board_size 7".parse().unwrap();
        let mut search = Search::new(&network, &game, game.turn(), 0).unwrap();
        search.run(1, false, |done| 3_u32.saturating_sub(done));
        assert!(game.check(game.turn(), search.branches()[0].candidate.mv).is_ok());
    }
});
