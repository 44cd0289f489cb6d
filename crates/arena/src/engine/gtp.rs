//! The controller's end of the Go Text Protocol.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banmen_go::{Board, Color, Coordinates, Game, Move, Point};
use banmen_language::{Message, msg};
use banmen_sheet::limits;
use banmen_sheet::text::shorten;

use super::conditions::{Conditions, free_handicap, rule_commands};
use super::timing::Timing;
use super::{Connection, Fault, NEVER, Wait};

/// The wait for a move outlasts the engine's clock by this, so that the caller sees the flag fall.
const PAST_THE_FLAG: Duration = Duration::from_secs(2);
/// A listener hears this many lines of an answer, and this much of each line.
const LINES_HEARD: usize = 4;
const LENGTH_HEARD: usize = 200;

/// A Go engine in a child process, which ends when this is dropped.
pub struct GoEngine {
    pub(crate) connection: Connection,
    /// How long a command may take if it needs no thought.
    pub(crate) patience: Duration,
    /// Whether it is known to have KataGo's `rectangular_boardsize`.
    pub(super) takes_rectangles: bool,
    /// The game as the engine has it.
    told: Option<Told>,
    /// Commands whose answers have not been read, because the caller stopped waiting.
    unanswered: usize,
    reading: Reading,
    pub(super) timing: Timing,
    listener: Box<dyn Fn(GtpLine) + Send>,
}

/// A line that has passed between us and an engine. It is short, and safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GtpLine {
    /// A command.
    Sent(String),
    /// A line of an answer.
    Received(String),
}

/// An engine's answer to `genmove`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoReply {
    /// A legal move, or a pass.
    Play(Move),
    /// It gives up.
    Resign,
}

struct Told {
    board: Board,
    conditions: Conditions,
    moves: Vec<(Color, Move)>,
}

/// An answer: its text after `=`, or after `?` if the command failed.
pub(crate) type Answer = Result<String, String>;

/// The lines of an answer so far.
#[derive(Default)]
struct Reading(String);

impl Reading {
    /// Takes one line, and returns the answer that it completes, or what is wrong with it.
    fn add(&mut self, line: &str) -> Result<Option<Answer>, Message> {
        let line: String = line.replace('\t', " ").chars().filter(|c| !c.is_control()).collect();
        if line.trim().is_empty() {
            let text = std::mem::take(&mut self.0);
            let after = |mark| text.strip_prefix(mark).map(|rest| rest.trim().to_owned());
            return Ok(after('=').map(Ok).or(after('?').map(Err)));
        } else if self.0.is_empty() && !line.starts_with(['=', '?']) {
            return Err(msg!("fault-not-gtp", line = shorten(&line, 60)));
        } else if self.0.len() > limits::REPLY_BYTES {
            return Err(msg!("fault-endless-answer"));
        }
        self.0.extend([&line, "\n"]);
        Ok(None)
    }
}

impl GoEngine {
    /// Runs `command`, and waits up to `patience` for it to speak GTP. Later commands that need no
    /// thought get as long.
    pub fn start(command: &str, patience: Duration) -> Result<Self, Fault> {
        let connection = Connection::open(command)?;
        let mut engine = Self {
            connection,
            patience,
            takes_rectangles: false,
            told: None,
            unanswered: 0,
            reading: Reading::default(),
            timing: Timing::default(),
            listener: Box::new(drop),
        };
        _ = engine.ask("protocol_version", Wait::new(patience, &NEVER))?;
        Ok(engine)
    }

    /// From now on `listener` hears each command and each answer.
    pub fn listen(&mut self, listener: impl Fn(GtpLine) + Send + 'static) {
        self.listener = Box::new(listener);
    }

    /// Tells the engine what it does not yet know of `game`, and asks for the next move. If the game
    /// has a clock it is told that too, and may outlast `limit` while it has time left.
    ///
    /// Setting `stop` ends the wait with a fault, and the engine can then be asked again. After any
    /// other fault it is best dropped.
    pub fn genmove(
        &mut self,
        game: &Game,
        limit: Duration,
        stop: &AtomicBool,
    ) -> Result<GoReply, Fault> {
        self.tell(game, stop)?;
        self.tell_time(game, stop)?;
        let on_clock = game.settings.clock.zip(game.time_left(game.turn()));
        let on_clock = on_clock.map(|(clock, left)| Duration::from_millis(clock.until_flag(left)));
        let limit = on_clock.map_or(limit, |time| limit.max(time + PAST_THE_FLAG));
        self.think(game, Wait::new(limit, stop))
    }

    /// Asks for the next move of the game that it has just been told.
    pub(crate) fn think(&mut self, game: &Game, wait: Wait) -> Result<GoReply, Fault> {
        // Until it has answered, we do not know what its board holds.
        let mut told = self.told.take();
        let answer = self.demand(&format!("genmove {}", game.turn().word()), wait)?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(GoReply::Resign);
        }
        let names = Coordinates::gtp(game.size());
        let fault = |why: Message| {
            self.connection.fault(msg!("fault-played", answer = shorten(&answer, 40), why = why))
        };
        let mv = names.parse_move(&answer).map_err(|why| fault(why.message()))?;
        game.check(game.turn(), mv).map_err(|why| fault(why.explanation(names)))?;
        told.iter_mut().for_each(|told| told.moves.push((game.turn(), mv)));
        self.told = told;
        Ok(GoReply::Play(mv))
    }

    /// The stones that it thinks dead, if it gives a list of stones.
    pub(crate) fn dead_stones(&mut self, game: &Game) -> Result<Option<Vec<Point>>, Fault> {
        self.tell(game, &NEVER)?;
        let Ok(list) = self.ask("final_status_list dead", Wait::new(self.patience, &NEVER))? else {
            return Ok(None);
        };
        let stone = |name| {
            Coordinates::gtp(game.size())
                .point(name)
                .ok()
                .filter(|&it| game.board().get(it).is_some())
        };
        Ok(list.split_whitespace().map(stone).collect())
    }

    /// Makes the next [`tell`](Self::tell) start from an empty board.
    pub(crate) fn forget(&mut self) {
        (self.told, self.timing) = (None, Timing::default());
    }

    pub(crate) fn tell(&mut self, game: &Game, stop: &AtomicBool) -> Result<(), Fault> {
        let (board, moves) = game.history();
        let (rules, handicap) = (game.settings.rule_set(), free_handicap(game, &board));
        let conditions = Conditions::of(game, rules, (&board, &moves), handicap);
        let still_holds = |told: &Told| {
            told.board == board && told.conditions == conditions && moves.starts_with(&told.moves)
        };
        let known = match self.told.take().filter(still_holds) {
            Some(told) => told.moves.len(),
            None => self.set_up(game, conditions, stop).map(|()| 0)?,
        };
        for &(color, mv) in &moves[known..] {
            self.play(game, color, mv, stop)?;
        }
        self.told = Some(Told { board, conditions, moves });
        Ok(())
    }

    fn set_up(
        &mut self,
        game: &Game,
        conditions: Conditions,
        stop: &AtomicBool,
    ) -> Result<(), Fault> {
        let (size, (board, moves)) = (game.size(), game.history());
        let resize = match (size.width(), size.height()) {
            (width, height) if width == height => format!("boardsize {width}"),
            (width, height) if self.takes_rectangles => {
                format!("rectangular_boardsize {width} {height}")
            }
            _ => return Err(Fault::new(msg!("fault-not-square"))),
        };
        let wait = Wait::new(self.patience, stop);
        self.demand(&resize, wait)?;
        self.demand("clear_board", wait)?;
        // An engine that knows no command for the rules is taken to count in the commonest way.
        let mut rules = game.settings.rule.into();
        for command in rule_commands(conditions.rules) {
            if self.ask(&command, wait)?.is_ok() {
                rules = conditions.rules;
            }
        }
        let komi = |stones| Conditions::of(game, rules, (&board, &moves), stones).komi;
        self.demand(&format!("komi {}", komi(conditions.handicap)), wait)?;
        if conditions.handicap > 0 {
            let points: Vec<Point> = board.stones().map(|(point, _)| point).collect();
            let handicap = format!("set_free_handicap {}", Coordinates::gtp(size).names(&points));
            if self.ask(&handicap, wait)?.is_ok() {
                return Ok(());
            }
            self.demand(&format!("komi {}", komi(0)), wait)?;
        }
        // Every chain has a liberty, so no order of these captures anything. White's go first,
        // because some engines take a run of black moves at the start for a handicap.
        let mut stones: Vec<(Point, Color)> = board.stones().collect();
        stones.sort_by_key(|&(_, color)| color == Color::Black);
        stones
            .into_iter()
            .try_for_each(|(point, color)| self.play(game, color, Move::Play(point), stop))
    }

    fn play(
        &mut self,
        game: &Game,
        color: Color,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<(), Fault> {
        let command =
            format!("play {} {}", color.word(), Coordinates::gtp(game.size()).move_name(mv));
        self.demand(&command, Wait::new(self.patience, stop)).map(drop)
    }

    /// The answer to a command that must not fail.
    pub(crate) fn demand(&mut self, command: &str, wait: Wait) -> Result<String, Fault> {
        self.ask(command, wait)?.map_err(|why| {
            self.connection.fault(msg!("fault-refused", command = command, why = why))
        })
    }

    pub(crate) fn ask(&mut self, command: &str, wait: Wait) -> Result<Answer, Fault> {
        self.connection.send(command, wait)?;
        self.unanswered += 1;
        (self.listener)(GtpLine::Sent(shorten(command, LENGTH_HEARD)));
        let awaited = format!("`{}`", command.trim());
        loop {
            let line = self.connection.receive(&awaited, wait)?;
            if let Some(answer) =
                self.reading.add(&line).map_err(|why| self.connection.fault(why))?
            {
                self.unanswered -= 1;
                let text =
                    answer.as_ref().map_or_else(|it| format!("? {it}"), |it| format!("= {it}"));
                for line in text.lines().take(LINES_HEARD) {
                    (self.listener)(GtpLine::Received(shorten(line.trim_end(), LENGTH_HEARD)));
                }
                if self.unanswered == 0 {
                    return Ok(answer);
                }
            }
        }
    }
}

impl Drop for GoEngine {
    fn drop(&mut self) {
        if self.unanswered == 0 {
            self.connection.dismiss("quit");
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    fn read(text: &str) -> Result<Vec<Answer>, Message> {
        let mut reading = Reading::default();
        text.split('\n').filter_map(|line| reading.add(line).transpose()).collect()
    }

    #[test]
    fn answers_end_at_an_empty_line() {
        let answers = [
            Ok("D4".into()),
            Ok("A1 # B2\nC3".into()),
            Err("illegal move".into()),
            Ok(String::new()),
        ];
        assert_eq!(
            read("\n=\tD4 \r\n\r\n\n= A1 # B2\nC3\n\n? illegal move\n\n= \n").unwrap(),
            answers
        );
    }

    #[test]
    fn a_banner_is_not_an_answer() {
        assert!(read("Welcome!\n= 2\n").unwrap_err().to_string().contains("`Welcome!`"));
    }

    #[test]
    fn whatever_is_read_is_safe_to_show() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
        let letters: Vec<char> = "==??\n\n\n\r\t 1aé碁\u{1b}\0#".chars().collect();
        for _ in 0..20_000 {
            let text: String =
                (0..12).map(|_| letters[dice.next_u32() as usize % letters.len()]).collect();
            for shown in read(&text).unwrap_or_else(|why| vec![Err(why.to_string())]) {
                assert!(
                    !shown.unwrap_or_else(|why| why).contains(['\u{1b}', '\r', '\0']),
                    "{text:?}"
                );
            }
        }
    }
}
