//! One game of Go.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use banmen_go::{Color, Game, Move, Outcome, Point, Rule};
use banmen_language::msg;
use banmen_sheet::{Entry, write};
use rand_xoshiro::rand_core::Rng;

use super::ponder::Pondering;
use super::{Engine, Played, Seat, dice};
use crate::clock::Clock;
use crate::engine::{Connection, Fault, GoEngine, GoReply, NEVER, Wait};
use crate::results::{Counts, DeadBy, Ending, Record};
use crate::schedule::Fixture;

pub(crate) const SIDES: [&str; 2] = ["black", "white"];

/// The usual move limit, for each point of the board.
const MOVES_A_POINT: usize = 3;

/// Names the dead stones of a finished game.
pub(crate) type Judge = fn(&Game) -> Vec<Point>;

impl Engine for GoEngine {
    fn launch(command: &str, patience: Duration) -> Result<Self, Fault> {
        Self::start(command, patience)
    }

    fn connection(&self) -> &Connection {
        &self.connection
    }
}

pub(crate) fn play(
    fixture: Fixture,
    opening: &Game,
    mut seats: [&mut Seat<GoEngine>; 2],
    judge: Judge,
) -> Played {
    let mut game = opening.clone();
    (game.settings.player.black, game.settings.player.white) =
        seats.each_ref().map(|it| it.player.name.clone()).into();
    (game.settings.com.black, game.settings.com.white) = (false, false);
    game.settings.clock = seats[0].terms.clock.control();
    scatter(&mut game, seats[0].terms.random_moves, fixture.round);

    let mut record = Record::new(fixture);
    let mut note = String::new();
    let mut pondering = [Pondering::default(); 2];
    let ending = play_out(&mut game, &mut seats, &mut record.moves, &mut pondering);
    record.ponder_ms = Some(pondering.map(|it| it.ms().unwrap_or(0))).filter(|&ms| ms != [0; 2]);
    let outcome = match ending {
        Err((side, fault)) => {
            note = write::comment(&format!(
                "{} forfeits: it {}",
                seats[side].player.name,
                fault.brief()
            ));
            let how = if fault.is_out_of_time() { "T" } else { "F" };
            record.forfeit(side, fault);
            Outcome::Recorded(format!("{}+{how}", Color::ALL[1 - side].initial()))
        }
        Ok(Ending::Resignation) => {
            record.ending = Ending::Resignation;
            game.outcome().expect("a side has resigned")
        }
        Ok(ending) => {
            let (outcome, counts) = count(&mut game, &mut seats, judge);
            note = counts.comment(ending);
            (record.ending, record.counts) = (ending, Some(counts));
            outcome
        }
    };
    if !game.is_over() {
        let result = Entry::flag("result", &outcome.to_string()).expect("it is one line");
        game.apply(&result).expect("any game can be given a result");
    }
    (record.winner, record.result) = (outcome.winner().map(side), outcome.to_string());
    let (start, moves) = game.history();
    record.sign(
        start
            .rows()
            .into_iter()
            .chain(moves.into_iter().map(|(color, mv)| game.move_line(color, mv))),
    );
    let files = vec![(".txt".into(), game.to_sheet() + &note), (".sgf".into(), game.to_sgf())];
    Played { record, files }.with_engines(seats, SIDES)
}

fn side(color: Color) -> usize {
    usize::from(color == Color::White)
}

/// Plays `moves` at random, off the two outer lines if the board has more than those.
fn scatter(game: &mut Game, moves: usize, round: u32) {
    let (mut dice, size) = (dice(game.settings.seed.unwrap_or(0), round), game.size());
    let is_inner = |point: &Point| {
        size.width() < 7 || [2, -2].iter().all(|&far| size.step(*point, far, far).is_some())
    };
    for _ in 0..moves {
        let open: Vec<Move> = size
            .points()
            .filter(is_inner)
            .map(Move::Play)
            .filter(|&mv| game.check(game.turn(), mv).is_ok())
            .collect();
        if let Some(&mv) = open.get(dice.next_u32() as usize % open.len().max(1)) {
            game.play(mv).expect("it has been checked");
        }
    }
}

/// Plays until the game ends, or one side is at fault.
fn play_out(
    game: &mut Game,
    seats: &mut [&mut Seat<GoEngine>; 2],
    moves: &mut [u32; 2],
    pondering: &mut [Pondering; 2],
) -> Result<Ending, (usize, Fault)> {
    let terms = seats[0].terms;
    let mut clocks = [terms.clock; 2];
    let mut graces = [terms.grace; 2];
    // An opening from a timed record has times of its own.
    Color::ALL.into_iter().for_each(|color| note_time(game, color, terms.clock));
    for (side, seat) in seats.iter_mut().enumerate() {
        let seconds = terms.clock.seconds_a_move().filter(|_| !seat.player.knows_time);
        seat.attempt(|engine| begin(engine, game, seconds)).map_err(|fault| (side, fault))?;
    }
    for _ in 0..terms.move_limit.unwrap_or(MOVES_A_POINT * game.size().area()) {
        let (color, side) = (game.turn(), side(game.turn()));
        let [mover, waiter] = seats.get_disjoint_mut([side, 1 - side]).expect("the sides differ");
        let knows_time = mover.player.knows_time;
        let turn = |engine: &mut GoEngine| {
            take_turn(engine, game, &mut clocks[side], &mut graces[side], knows_time)
        };
        moves[side] += 1;
        let reply = pondering[1 - side].during(|| waiter.cpu_now(), || mover.attempt(turn));
        match reply.map_err(|fault| (side, fault))? {
            GoReply::Play(mv) => game.play(mv).expect("the client checks each move"),
            GoReply::Resign => {
                game.resign(game.turn());
                return Ok(Ending::Resignation);
            }
        }
        note_time(game, color, clocks[side]);
        if game.is_over() {
            return Ok(Ending::Count);
        }
    }
    Ok(Ending::MoveLimit)
}

fn note_time(game: &mut Game, color: Color, clock: Clock) {
    if let Some(left) =
        clock.left().filter(|&it| game.move_count() > 0 || game.time_left(color) != Some(it))
    {
        game.set_time_left(color, left);
    }
}

fn begin(engine: &mut GoEngine, game: &Game, seconds_a_move: Option<u64>) -> Result<(), Fault> {
    engine.forget();
    engine.tell(game, &NEVER)?;
    // An engine that knows no clock may refuse, but it is held to the time all the same.
    seconds_a_move.map_or(Ok(()), |seconds| {
        let command = format!("time_settings 0 {seconds} 1");
        engine.ask(&command, Wait::new(engine.patience, &NEVER)).map(drop)
    })
}

/// On a running clock the grace is for the whole game, or an engine could live on it.
fn take_turn(
    engine: &mut GoEngine,
    game: &Game,
    clock: &mut Clock,
    grace: &mut Duration,
    knows_time: bool,
) -> Result<GoReply, Fault> {
    engine.tell(game, &NEVER)?;
    engine.tell_time(game, &NEVER)?;
    if let Some(seconds) = clock.seconds_a_move().filter(|_| !knows_time) {
        _ = engine.ask(
            &format!("time_left {} {seconds} 1", game.turn().word()),
            Wait::new(engine.patience, &NEVER),
        )?;
    }
    let since = Instant::now();
    let reply = engine.think(game, Wait::new(clock.limit() + *grace, &NEVER));
    *grace = grace
        .checked_sub(clock.charge(since.elapsed()))
        .ok_or_else(|| engine.connection.fault(msg!("fault-out-of-time")))?;
    reply
}

/// Marks the dead stones: the engines' if they agree, and the judge's if not.
fn count(game: &mut Game, seats: &mut [&mut Seat<GoEngine>; 2], judge: Judge) -> (Outcome, Counts) {
    let [black, white] = seats.each_mut().map(|seat| {
        if !game.settings.rule_set().removes_dead_stones() {
            return Some(HashSet::new());
        }
        let stones = seat.attempt(|engine| engine.dead_stones(game)).ok().flatten()?;
        Some(stones.into_iter().flat_map(|stone| game.board().chain(stone)).collect::<HashSet<_>>())
    });
    let (dead, dead_by) = match black.filter(|black| Some(black) == white.as_ref()) {
        Some(agreed) => (Vec::from_iter(agreed), DeadBy::Engines),
        None => (judge(game), DeadBy::Judge),
    };
    game.set_dead(&dead);
    let score = game.score();
    let [chinese, japanese] =
        [Rule::Chinese, Rule::Japanese].map(|rule| score.count(rule).outcome().to_string());
    (score.outcome(), Counts { chinese, japanese, winners_differ: score.winners_differ(), dead_by })
}

impl Counts {
    fn comment(&self, ending: Ending) -> String {
        let limit = if ending == Ending::MoveLimit { "Stopped at the move limit. " } else { "" };
        let dead = match self.dead_by {
            DeadBy::Engines => "The engines agreed on the dead stones",
            DeadBy::Judge => "The engines did not agree on the dead stones, so Banmen judged them",
        };
        write::comment(&format!(
            "{limit}Chinese {}, Japanese {}. {dead}.",
            self.chinese, self.japanese
        ))
    }
}
