use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::{Action, Mode, Rule, Setup, Tile};

/// The obvious undo and redo, which play the whole game again from its start.
struct Twin {
    history: History,
    undone: Vec<Redo>,
}

struct Redo {
    steps: Vec<(u64, Step)>,
    ms: u64,
    /// The mark that the undo went back to.
    from: usize,
}

impl Twin {
    fn replay(&mut self, steps: Vec<(u64, Step)>, ms: u64) {
        self.history = History::new(*self.history.marks[0].copy.clone().unwrap());
        self.history.follow(steps, ms);
    }

    fn undo(&mut self) -> bool {
        let History { marks, steps, latest, .. } = self.history.clone();
        let from = marks[latest.saturating_sub(1)].at;
        let to = if latest == 0 { self.history.now() } else { marks[latest].at };
        if from != to {
            let redo = Redo {
                steps: steps[..to.steps].to_vec(),
                ms: to.ms,
                from: latest.saturating_sub(1),
            };
            self.undone.push(redo);
            self.replay(steps[..from.steps].to_vec(), from.ms);
        }
        from != to
    }

    fn redo(&mut self) -> bool {
        self.undone.pop().map(|redo| self.replay(redo.steps, redo.ms)).is_some()
    }

    fn follow(&mut self, steps: Vec<(u64, Step)>, ms: u64) {
        self.history.follow(steps, ms);
        if self.undone.last().is_some_and(|redo| redo.from != self.history.latest) {
            self.undone.clear();
        }
    }
}

#[derive(Clone, Debug)]
enum Deed {
    Take(Step, usize),
    Wait(u64),
    Undo(usize),
    Redo(usize),
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let times = || prop_oneof![6 => 1..3_usize, 1 => 30..45_usize];
    let shift = || select(&[Action::Left, Action::Right][..]);
    let deed = prop_oneof![
        8 => select(&Action::ALL[..]).prop_map(|action| Deed::Take(action.into(), 1)),
        1 => shift().prop_map(|action| Deed::Take(action.into(), MOST_WORK)),
        1 => shift().prop_map(|action| Deed::Take(Step::Press(action), 1)),
        1 => (0..9, times()).prop_map(|(x, n)| Deed::Take(Step::Paint((x, 0), Some(Tile::Grey)), n)),
        3 => (0..3000_u64).prop_map(Deed::Wait),
        5 => times().prop_map(Deed::Undo),
        5 => times().prop_map(Deed::Redo),
    ];
    prop::collection::vec(deed, 0..60)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn undo_and_redo_agree_with_playing_from_the_start(
        rule in select(Rule::ALL),
        level in 1..25_u32,
        deeds in deeds(),
    ) {
        let mut fast = History::new(Play::new(&Setup { rule, level, ..Setup::default() }));
        let mut slow = Twin { history: fast.clone(), undone: Vec::new() };
        for deed in deeds {
            let now = fast.now().ms;
            match deed {
                Deed::Take(step, times) => {
                    fast.follow(vec![(now, step.clone()); times], now);
                    slow.follow(vec![(now, step); times], now);
                }
                Deed::Wait(ms) => {
                    fast.advance(now + ms);
                    slow.follow(Vec::new(), now + ms);
                }
                Deed::Undo(times) => (0..times).for_each(|_| assert_eq!(fast.undo(), slow.undo())),
                Deed::Redo(times) => (0..times).for_each(|_| assert_eq!(fast.redo(), slow.redo())),
            }
            prop_assert_eq!(fast.steps(), slow.history.steps());
            prop_assert_eq!(&fast.play, &slow.history.play);
        }
    }
}

#[test]
fn a_long_game_keeps_few_copies_and_a_long_piece_keeps_its_own() {
    let setup = Setup { mode: Mode::Practice, ..Setup::default() };
    let mut history = History::new(Play::new(&setup));
    history.follow(vec![(0, Action::Left.into()); MOST_WORK], 0);
    history.follow(vec![(0, Step::Held(None)); 2000], 0);
    let copies = |history: &History| history.marks.iter().filter(|it| it.copy.is_some()).count();
    assert!(copies(&history) < 3 * NEAR);
    (0..1000).for_each(|_| assert!(history.undo()));
    assert!(copies(&history) < 3 * NEAR);
    assert!(history.marks[1].copy.is_some());
}
