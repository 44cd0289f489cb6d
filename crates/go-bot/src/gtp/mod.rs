//! The engine behind the Go Text Protocol, version 2.
//!
//! ```
//! use banmen_go_bot::{Budget, Engine, Level, gtp::Server};
//!
//! let mut server = Server::new(Engine::new(Level::FULL, 0, 1), Some(Budget::playouts(100)));
//! let mut replies = Vec::new();
//! server.serve(&b"1 boardsize 9\n2 play b Z9\n"[..], &mut replies)?;
//! assert_eq!(replies, b"=1\n\n?2 illegal move\n\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod analysis;
mod arguments;
mod clock;
mod commands;
mod lines;
mod raw;

use std::io::{self, BufRead, Write};
use std::sync::atomic::AtomicBool;

use banmen_go::{ByColor, Game, Rule, Size};

use crate::{Budget, Engine};
use arguments::Arguments;
use clock::Clock;
use lines::{Ahead, Line};

/// A reply's text, or the reason for a failure.
type Reply = Result<String, String>;

/// Gives the bytes of the file that `loadsgf` names.
pub type Opener = fn(&str) -> Option<Vec<u8>>;

/// One side of a GTP conversation.
pub struct Server {
    name: String,
    engine: Engine,
    budget: Option<Budget>,
    opener: Opener,
    game: Game,
    clocks: ByColor<Clock>,
    /// The analysis that the latest command asked for.
    request: Option<analysis::Request>,
    has_quit: bool,
}

impl Server {
    /// A server with an empty 19x19 board, under Chinese rules with 7.5 komi. It keeps within both
    /// `budget` and the controller's clock; with neither it takes [`Budget::default`], or a little
    /// less with a network.
    pub fn new(engine: Engine, budget: Option<Budget>) -> Server {
        let mut game = Game::new(Size::default());
        (game.settings.komi_chinese, game.settings.komi_japanese) = (Some(7.5), Some(7.5));
        Server {
            name: "Banmen".into(),
            engine,
            budget,
            opener: |_| None,
            game,
            clocks: ByColor::default(),
            request: None,
            has_quit: false,
        }
    }

    /// Plays and counts by `rule`, which GTP itself has no command for.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Server {
        self.with_rule_set(rule.into())
    }

    /// The same for any rule set.
    #[must_use]
    pub fn with_rule_set(mut self, rules: banmen_go::RuleSet) -> Server {
        self.game.settings.set_rule_set(rules);
        self
    }

    /// Answers `name` with this, on one line. Some controllers choose their commands by the name.
    #[must_use]
    pub fn with_name(self, name: &str) -> Server {
        Server { name: name.split_whitespace().collect::<Vec<_>>().join(" "), ..self }
    }

    /// Lets `loadsgf` read files. Without this it never finds one.
    #[must_use]
    pub fn with_opener(self, opener: Opener) -> Server {
        Server { opener, ..self }
    }

    /// Answers commands until `quit` or the end of the input. It reads nothing while it thinks, so
    /// an analysis gives one report and ends.
    pub fn serve(&mut self, mut input: impl BufRead, output: impl Write) -> io::Result<()> {
        self.converse(|| lines::read(&mut input), None, output)
    }

    /// The same, but an analysis goes on until the next line arrives. A thread reads `input`, and
    /// outlives this call until one more line has come or the input has ended.
    pub fn serve_live(
        &mut self,
        input: impl BufRead + Send + 'static,
        output: impl Write,
    ) -> io::Result<()> {
        let ahead = Ahead::start(input)?;
        self.converse(|| ahead.next(), Some(&ahead.is_waiting), output)
    }

    fn converse(
        &mut self,
        mut next_line: impl FnMut() -> io::Result<Option<Line>>,
        is_waiting: Option<&AtomicBool>,
        mut output: impl Write,
    ) -> io::Result<()> {
        self.has_quit = false;
        while !self.has_quit {
            let Some(line) = next_line()? else { break };
            if let Some(reply) = self.respond(&line.text, line.is_too_long) {
                output.write_all(reply.as_bytes())?;
                if let Some(request) = self.request.take() {
                    output.flush()?;
                    self.analyse(&request, is_waiting, &mut output)?;
                }
                output.write_all(b"\n")?;
                output.flush()?;
            }
        }
        Ok(())
    }

    /// The reply to `line` without its closing empty line, unless it holds no command.
    fn respond(&mut self, line: &str, is_too_long: bool) -> Option<String> {
        let mut line = line.split('#').next()?.replace('\t', " ");
        line.retain(|c| !c.is_control() && c != '\u{feff}');
        let mut words = line.split_whitespace().peekable();
        words.peek()?;
        let id = words.next_if(|word| word.bytes().all(|b| b.is_ascii_digit())).unwrap_or_default();
        let reply = match words.next().and_then(commands::find) {
            _ if is_too_long => Err("line too long".to_owned()),
            Some(command) => command(self, Arguments::new(words.collect(), self.game.size())),
            None => Err("unknown command".to_owned()),
        };
        let (sign, text) = reply.map_or_else(|why| ('?', why), |text| ('=', text));
        let gap = if text.is_empty() { "" } else { " " };
        Some(format!("{sign}{id}{gap}{}\n", text.trim_end()))
    }
}
