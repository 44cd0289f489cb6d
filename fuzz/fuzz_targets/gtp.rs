//! No stream of GTP commands panics the engine.
#![no_main]

use banmen_go_bot::gtp::Server;
use banmen_go_bot::{Budget, Engine, Level};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // It would read a file of the fuzzer's choosing.
    if !bytes
        .iter()
        .filter(|byte| !byte.is_ascii_control())
        .map(|&it| char::from(it))
        .collect::<String>()
        .contains("sgf")
    {
        let mut server = Server::new(Engine::new(Level::FULL, 0, 1), Some(Budget::playouts(1)));
        _ = server.serve(&[b"boardsize 5\n", bytes].concat()[..], std::io::sink());
    }
});
