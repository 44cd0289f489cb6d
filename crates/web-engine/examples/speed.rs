//! The native side of `web/bench.js`: the milliseconds that each question on standard input takes.
//! The argument, if there is one, is a Go network's file.

use std::time::Instant;

use banmen_web_engine::Engine;

fn main() -> std::io::Result<()> {
    let mut engine = Engine::new(1);
    if let Some(path) = std::env::args().nth(1) {
        assert_eq!(engine.use_network(&std::fs::read(path)?, "en"), None);
    }
    for question in std::io::stdin().lines() {
        let start = Instant::now();
        let answer = engine.ask(&question?, "en");
        assert!(answer.starts_with(r#"{"Ok""#), "{answer}");
        println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
