//! One game of falling blocks. Both players place a piece, and then their attacks cross.

use std::time::{Duration, Instant};

use banmen_blocks::{Game, Versus};
use banmen_sheet::write;
use rand_xoshiro::rand_core::Rng;

use super::deal::deal;
use super::{Engine, Played, Seat, dice};
use crate::Openings;
use crate::clock::Clock;
use crate::engine::{BlocksEngine, Connection, Fault, NEVER, wait_for_piece};
use crate::results::{Dealing, Ending, Record};
use crate::schedule::Fixture;

pub(crate) const SIDES: [&str; 2] = ["first", "second"];

/// The usual move limit: pieces for each player.
const PIECES: usize = 2000;
/// The record shows a piece this often, so that it can be watched. It is also the game time that a piece takes,
/// however long the bot thinks, so that a rule's delays mean the same on every machine.
const PIECE_MS: u64 = 400;

impl Engine for BlocksEngine {
    fn launch(command: &str, patience: Duration) -> Result<Self, Fault> {
        Self::start(command, patience)
    }

    fn launch_for(openings: &Openings, command: &str, patience: Duration) -> Result<Self, Fault> {
        match openings {
            Openings::Blocks(games) if !games.is_empty() => {
                Self::start_for(games[0].rules(), command, patience)
            }
            _ => Self::start(command, patience),
        }
    }

    fn connection(&self) -> &Connection {
        &self.connection
    }
}

pub(crate) fn play(
    fixture: Fixture,
    opening: &Game,
    dealing: Dealing,
    mut seats: [&mut Seat<BlocksEngine>; 2],
) -> Played {
    // Each side has its own pieces and holes, which the other player gets in the return game.
    let mut dice = dice(opening.setup().seed, fixture.round);
    let mut wells = [0, 1].map(|_| {
        let setup = deal(opening, dealing, &mut dice);
        let holes = dice.clone();
        dice.jump();
        Well {
            game: Game::new(setup).expect("it was a game's position"),
            holes,
            clock: seats[0].terms.clock,
            moves: String::new(),
        }
    });

    let mut record = Record::new(fixture);
    if let Err((side, fault)) = play_out(&mut wells, &mut seats, &mut record) {
        let gave_up = fault.is_giving_up();
        record.forfeit(side, fault);
        record.ending = if gave_up { Ending::Resignation } else { Ending::Forfeit };
    }
    record.result = record.winner.map_or("1/2-1/2", |side| ["1-0", "0-1"][side]).into();
    record.moves = wells.each_ref().map(|well| well.game.stats().pieces);
    record.attack = Some(wells.each_ref().map(|well| well.game.stats().attack));
    record.sign(wells.iter().map(|well| well.moves.clone()));
    let sheet = |side: usize| {
        let [ours, theirs] = [side, 1 - side].map(|side| &seats[side].player.name);
        let verb = record
            .winner
            .map_or("drew with", |winner| if winner == side { "beat" } else { "lost to" });
        let why = if record.reason.is_empty() {
            String::new()
        } else {
            format!("; the loser {}", record.reason)
        };
        let note = write::comment(&format!("The well of {ours}, which {verb} {theirs}{why}"));
        (format!("-{}.txt", SIDES[side]), format!("{}{note}", wells[side].game))
    };
    let files = vec![sheet(0), sheet(1)];
    Played { record, files }.with_engines(seats, SIDES)
}

struct Well {
    game: Game,
    holes: rand_xoshiro::Xoshiro256PlusPlus,
    clock: Clock,
    /// Its placements so far.
    moves: String,
}

fn play_out(
    wells: &mut [Well; 2],
    seats: &mut [&mut Seat<BlocksEngine>; 2],
    record: &mut Record,
) -> Result<(), (usize, Fault)> {
    let terms = seats[0].terms;
    for (side, seat) in seats.iter_mut().enumerate() {
        seat.engine().map_err(|fault| (side, fault))?.forget();
    }
    let mut versus = Versus::new(wells.each_ref().map(|well| &well.game));
    for _ in 0..terms.move_limit.unwrap_or(PIECES) {
        for side in 0..2 {
            seats[side]
                .attempt(|engine| wells[side].place(engine, terms.grace))
                .map_err(|fault| (side, fault))?;
        }
        let standing = wells.each_ref().map(|well| well.game.ending().is_none());
        if standing != [true; 2] {
            (record.winner, record.ending) =
                (standing.iter().position(|&stands| stands), Ending::TopOut);
            return Ok(());
        }
        let [first, second] = wells;
        // Garbage is timed by the clock of the well that it falls on, so the one with less delay waits.
        let now = first.game.now().max(second.game.now());
        for game in [&mut first.game, &mut second.game] {
            if game.now() < now {
                game.wait(now - game.now());
            }
        }
        let holes = [&mut first.holes, &mut second.holes];
        versus.exchange([&mut first.game, &mut second.game], |side| holes[side].next_u32());
    }
    record.ending = Ending::MoveLimit;
    Ok(())
}

impl Well {
    /// Plays one piece.
    fn place(&mut self, engine: &mut BlocksEngine, grace: Duration) -> Result<(), Fault> {
        let since = Instant::now();
        let chosen = engine.suggest(&self.game, self.clock.share(), grace, &NEVER)?;
        self.clock.charge(since.elapsed());
        self.game.wait(PIECE_MS);
        chosen.actions.iter().for_each(|&action| self.game.play(action));
        wait_for_piece(&mut self.game);
        self.moves += &format!("{};", chosen.placed);
        Ok(())
    }
}
