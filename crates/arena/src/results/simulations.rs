//! Seeded matches between players of known strength, to see that the figures keep their promises.
//! `cargo test -p banmen-arena simulations -- --nocapture` prints the rates.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::statistics::expected_score;
use super::{Ending, Identity, Lineup, Plan, Record, Sprt, Standings, Trial};
use crate::schedule::Fixture;

/// What happens in a match besides skill. Each is a chance.
#[derive(Clone, Copy, Debug, Default)]
struct World {
    draws: f64,
    /// That an opening is won by the side that begins, whoever has it.
    lopsided: f64,
    /// That the first player crashes before its first move.
    forfeits: f64,
    /// That the first player loses in its one usual way, move for move.
    usual_losses: f64,
    /// That a pair is the last one over again.
    repeats: f64,
}

fn worlds() -> [(&'static str, World); 7] {
    let plain = World::default();
    let all = World { draws: 0.1, lopsided: 0.3, forfeits: 0.1, usual_losses: 0.02, repeats: 0.2 };
    [
        ("plain", plain),
        ("draws", World { draws: 0.4, ..plain }),
        ("lopsided", World { lopsided: 0.6, ..plain }),
        ("forfeits", World { forfeits: 0.3, ..plain }),
        ("repeats", World { repeats: 0.4, ..plain }),
        ("usual losses", World { usual_losses: 0.05, ..plain }),
        ("all", all),
    ]
}

struct Simulation {
    world: World,
    /// The first player's chance in a game that skill decides.
    skill: f64,
    dice: Xoshiro256PlusPlus,
    last_pair: Option<[Record; 2]>,
    standings: Standings,
}

impl Simulation {
    /// A match in which the first player's true lead, with all that befalls it, is `elo`.
    fn new(world: World, elo: f64, sprt: Option<Sprt>, seed: u64) -> Self {
        let unless_lost = expected_score(elo) / (1.0 - world.forfeits) / (1.0 - world.usual_losses);
        let skill = 0.5 + (unless_lost - 0.5) / (1.0 - world.lopsided) / (1.0 - world.draws);
        assert!((0.0..1.0).contains(&skill), "{world:?} allows no lead of {elo}");
        let identity = Identity { players: vec!["a".into(), "b".into()], ..Identity::default() };
        let lineup = Lineup { format: 1, identity, plan: Plan { sprt, ..Plan::default() } };
        let dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { world, skill, dice, last_pair: None, standings: Standings::new(&lineup) }
    }

    fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.dice.next_u32()) < chance * f64::from(u32::MAX)
    }

    /// A game in which the first player has `side`.
    fn game(&mut self, side: usize, is_lopsided: bool) -> Record {
        let mut record = Record::new(Fixture { number: 0, round: 0, players: [side, 1 - side] });
        (record.ending, record.winner) = (Ending::Count, Some(1 - side));
        if !self.happens(self.world.usual_losses) {
            record.signature = self.dice.next_u64().to_string();
            if is_lopsided {
                record.winner = Some(0);
            } else if self.happens(self.world.draws) {
                record.winner = None;
            } else if self.happens(self.skill) {
                record.winner = Some(side);
            }
        }
        record
    }

    fn play_pair(&mut self) {
        let (is_repeat, is_lopsided) =
            (self.happens(self.world.repeats), self.happens(self.world.lopsided));
        let repeated = self.last_pair.take().filter(|_| is_repeat);
        let pair = repeated.unwrap_or_else(|| [0, 1].map(|side| self.game(side, is_lopsided)));
        for (side, mut record) in pair.clone().into_iter().enumerate() {
            // A crash owes nothing to the moves, so it is drawn afresh even in a repeat.
            if self.happens(self.world.forfeits) {
                (record.ending, record.winner) = (Ending::Forfeit, Some(1 - side));
                record.signature.clear();
            }
            self.standings.add(Record { game: self.standings.games() as u32 + 1, ..record });
        }
        self.last_pair = Some(pair);
    }

    /// Plays until the test decides, and returns the hypothesis that it accepts.
    fn decide(&mut self) -> usize {
        let mut trial = Trial::default();
        loop {
            self.play_pair();
            if let Some(verdict) = self.standings.judge(&mut trial, u32::MAX) {
                return verdict.hypothesis;
            }
        }
    }
}

const MATCHES: u64 = 600;

/// The share of all the matches, each with its own seed, of which something holds.
fn rate(mut holds: impl FnMut(u64) -> bool) -> f64 {
    (0..MATCHES).filter(|&seed| holds(seed)).count() as f64 / MATCHES as f64
}

#[test]
fn the_interval_holds_the_true_elo_as_often_as_it_promises() {
    for (name, world) in worlds() {
        let [short, long] = [10, 60].map(|pairs| {
            rate(|seed| {
                let mut it = Simulation::new(world, 40.0, None, seed);
                (0..pairs).for_each(|_| it.play_pair());
                let [low, _, high] = it.standings.players[0].evidence.weighed().elo().unwrap();
                (low..high).contains(&40.0)
            })
        });
        println!("{name}: covered {short:.3} of 20-game and {long:.3} of 120-game matches");
        let has_repeats = world.repeats + world.usual_losses > 0.0;
        assert!(short > 0.91 && long > 0.925 && (has_repeats || long < 0.975), "{name}");
    }
}

/// How often the test errs when `truth` is the true hypothesis, and its mean length in games.
fn errors_and_length(world: World, truth: usize) -> (f64, f64) {
    let (sprt, mut games) = (Sprt::new(&[0.0, 100.0]), 0);
    let errors = rate(|seed| {
        let mut it = Simulation::new(world, [0.0, 100.0][truth], sprt, seed);
        let accepted = it.decide();
        games += it.standings.games();
        accepted != truth
    });
    (errors, games as f64 / MATCHES as f64)
}

#[test]
fn sprt_errs_no_more_often_than_it_promises() {
    for (name, world) in worlds() {
        let [(alpha, games0), (beta, games1)] = [0, 1].map(|truth| errors_and_length(world, truth));
        println!("{name}: alpha {alpha:.3} in {games0:.0} games, beta {beta:.3} in {games1:.0}");
        // The promise is 0.05, and the rest is two and a half standard errors of the simulation.
        assert!(alpha < 0.072 && beta < 0.072, "{name}");
    }
}

/// Taken singly, these games would need as many as plain ones: the first player wins the same share.
#[test]
fn pairs_see_through_lopsided_openings() {
    let (_, plain) = errors_and_length(World::default(), 0);
    let (_, lopsided) = errors_and_length(World { lopsided: 0.8, ..World::default() }, 0);
    println!("{lopsided:.0} games with lopsided openings, and {plain:.0} without");
    assert!(lopsided < 0.5 * plain);
}
