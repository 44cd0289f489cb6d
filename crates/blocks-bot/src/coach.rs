//! Going through a game piece by piece, to find what went wrong and what it cost.

use std::sync::atomic::{AtomicBool, Ordering};

use banmen_blocks::{Action, Game, Lock, Mode, Placed, Replay, Spin, Step};

use crate::route::route;
use crate::solve::clear_in_sight;
use crate::{Bot, Unsupported, supports};

/// The lines that a first look keeps, and a second look at a piece that seems to have cost something.
const WIDTHS: [usize; 2] = [8, 40];
/// These many rows of attack are a mistake where its kind is plain to see, and otherwise.
const PLAIN_LOSS: f32 = 1.0;
const LARGE_LOSS: f32 = 4.0;
/// The bot soon builds another spin, so it puts a low price on one that is spoilt.
const SPIN_LOSS: f32 = 0.5;
/// A placement that loses the game counts as this many.
const MOST_LOSS: f32 = 20.0;

/// A whole game, as the bot judges it.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// Each piece that locked, in order.
    pub pieces: Vec<Reviewed>,
}

/// One piece of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reviewed {
    /// Which piece of the game it was, from 1.
    pub number: u32,
    /// The [`Replay::position`] at which it appeared.
    pub position: u64,
    /// How it locked.
    pub lock: Lock,
    /// The keys that were pressed for it.
    pub keys: Vec<Action>,
    /// The rows of attack to come that `better` would have had beyond it.
    pub loss: f32,
    /// Where it, or the other piece at hand, should have gone. If it is no lapse, where it went.
    pub better: Placed,
    /// What kind of mistake it was, if any. A finesse fault is told only if there is no other.
    pub lapse: Option<Lapse>,
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Lapse {
    /// The pieces in sight could empty the board before it, and could not after.
    MissedPerfectClear,
    /// A spin that clears was at hand, and was spoilt.
    MissedSpin,
    /// It was one column, or one turn, from a good place.
    Misdrop,
    /// Any other placement that left a hole, or cost much.
    Weak,
    /// It took more keys than it needed.
    Finesse,
}

impl Lapse {
    /// Every kind.
    pub const ALL: &[Self] =
        &[Self::MissedPerfectClear, Self::MissedSpin, Self::Misdrop, Self::Weak, Self::Finesse];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["missed-perfect-clear", "missed-spin", "misdrop", "weak", "finesse"][self as usize]
    }
}

impl Review {
    /// The pieces that were mistakes of any kind.
    pub fn lapses(&self) -> impl DoubleEndedIterator<Item = (&Reviewed, Lapse)> {
        self.pieces.iter().filter_map(|piece| Some((piece, piece.lapse?)))
    }
}

impl Bot {
    /// Judges each piece of `game` by what the player could see, and tells `progress` its number.
    ///
    /// The same game always has the same review. If `stop` is set, it is of the pieces so far.
    pub fn review(
        &mut self,
        game: &Game,
        stop: &AtomicBool,
        progress: impl Fn(u32),
    ) -> Result<Review, Unsupported> {
        supports(game)?;
        let (mut replay, mut pieces) = (Replay::new(game.clone()), Vec::new());
        while replay.next_change().is_some() && !stop.load(Ordering::Relaxed) {
            let shown = replay.shown();
            let (start, position, steps, count) =
                (shown.position(), replay.position(), shown.steps().len(), shown.stats().pieces);
            replay.next_piece();
            let after = replay.shown();
            let Some(lock) = after.last_lock().filter(|_| after.stats().pieces > count).cloned()
            else {
                continue;
            };
            let key = |(_, step): &(u64, Step)| match *step {
                Step::Tap(action) | Step::Press(action) => Some(action),
                _ => None,
            };
            let (keys, better) =
                (after.steps()[steps..].iter().filter_map(key).collect(), lock.placed);
            let mut piece = Reviewed {
                number: after.stats().pieces,
                position,
                lock,
                keys,
                loss: 0.0,
                better,
                lapse: None,
            };
            // The finesse drill chooses each place itself.
            if let Some(before) = Game::new(start).ok().filter(|_| game.mode() != Mode::Finesse) {
                self.judge(&mut piece, &before, after, stop)?;
            }
            piece.lapse = piece.lapse.or((piece.lock.extra_keys > 0).then_some(Lapse::Finesse));
            progress(piece.number);
            pieces.push(piece);
        }
        Ok(Review { pieces })
    }

    fn judge(
        &mut self,
        piece: &mut Reviewed,
        before: &Game,
        after: &Game,
        stop: &AtomicBool,
    ) -> Result<(), Unsupported> {
        let played = (piece.lock.placed, piece.lock.clear.spin);
        let is_off = || {
            !piece.lock.clear.perfect && after.piece().is_some() && clear_in_sight(after).is_none()
        };
        let missed_clear = clear_in_sight(before).filter(|_| is_off());
        let Some(glance) = self.appraise(before, &[played], WIDTHS[0], stop)? else {
            return Ok(());
        };
        let cost = |best: f32, value: Option<f32>| {
            value.map_or(0.0, |it| (best - it).clamp(0.0, MOST_LOSS))
        };
        piece.loss = cost(glance.best_value, glance.values[0]);
        let had_spin = glance.best.spin != Spin::None && played.1 == Spin::None;
        if piece.loss < PLAIN_LOSS && missed_clear.is_none() && !had_spin {
            return Ok(());
        }
        let others = missed_clear.map_or_else(|| slips(before, played.0), |it| vec![it]);
        let all =
            Vec::from_iter([played].into_iter().chain(others.iter().map(|&it| (it, Spin::None))));
        let Some(look) = self.appraise(before, &all, WIDTHS[1], stop)? else { return Ok(()) };
        piece.loss = cost(look.best_value, look.values[0]);
        let gains = others
            .iter()
            .zip(&look.values[1..])
            .filter_map(|(&it, &value)| Some((it, cost(value?, look.values[0]))));
        let meant = gains.max_by(|one, other| one.1.total_cmp(&other.1));
        let best = look.best.placed;
        let is_spoilt = || {
            look.best.spin != Spin::None && played.1 == Spin::None && is_spoilt(before, after, best)
        };
        let (lapse, better) = match (missed_clear, meant) {
            (Some(first), _) if piece.loss >= PLAIN_LOSS => (Lapse::MissedPerfectClear, first),
            _ if piece.loss >= SPIN_LOSS && is_spoilt() => (Lapse::MissedSpin, best),
            _ if piece.loss < PLAIN_LOSS => return Ok(()),
            (_, Some((meant, gain)))
                if gain >= PLAIN_LOSS.max(0.75 * piece.loss) && makes_a_hole(before, played.0) =>
            {
                (Lapse::Misdrop, meant)
            }
            _ if piece.loss >= LARGE_LOSS || makes_a_hole(before, played.0) => (Lapse::Weak, best),
            _ => return Ok(()),
        };
        (piece.lapse, piece.better) = (Some(lapse), better);
        Ok(())
    }
}

/// Where `placed` would have dropped with one key more or less.
fn slips(game: &Game, placed: Placed) -> Vec<Placed> {
    let turned = [1, 3].map(|quarters| Placed { facing: placed.facing.turned(quarters), ..placed });
    let high = [placed.moved(-1, 0), placed.moved(1, 0)].into_iter().chain(turned);
    let high = high.map(|it| Placed { y: game.board().stack_height() as i32 + 2, ..it });
    let landed = high.filter(|&it| game.board().fits(it)).map(|it| game.board().landing(it));
    landed.filter(|it| !it.covers_same(placed)).collect()
}

fn makes_a_hole(game: &Game, placed: Placed) -> bool {
    let cells = placed.cells();
    cells.iter().any(|&(x, y)| game.board().is_free((x, y - 1)) && !cells.contains(&(x, y - 1)))
}

/// Whether `spin` clears a row in the game `before`, and is no longer at hand `after`.
fn is_spoilt(before: &Game, after: &Game, spin: Placed) -> bool {
    let mut board = before.board().clone();
    board.put(spin);
    !board.full_rows().is_empty()
        && route(after, spin, Spin::Full).is_none_or(|it| it.spin == Spin::None)
}

#[cfg(test)]
mod tests {
    #![allow(clippy::unwrap_used)]

    use super::*;
    use crate::Level;

    fn review(sheet: &str) -> Review {
        let game = format!("mode practice\n{}", sheet.replace("; ", "\n")).parse().unwrap();
        Bot::new(0).review(&game, &AtomicBool::new(false), drop).unwrap()
    }

    fn lapses(sheet: &str) -> Vec<(u32, Lapse)> {
        review(sheet).lapses().map(|(piece, lapse)| (piece.number, lapse)).collect()
    }

    #[test]
    fn each_kind_of_mistake_is_found_and_the_right_play_is_not_blamed() {
        let clear = "queue OOSZSZ; fen XXXX4XX/XXXX4XX";
        assert_eq!(lapses(&format!("{clear}; right; drop")), [(1, Lapse::MissedPerfectClear)]);
        assert_eq!(lapses(&format!("{clear}; drop; right 2; drop")), []);

        let spin = "queue TOLJSZ; fen XXXX6/XXX3XXXX/XXXX1XXXXX";
        assert_eq!(lapses(&format!("{spin}; drop")), [(1, Lapse::MissedSpin)]);
        assert_eq!(lapses(&format!("{spin}; cw; down 20; cw; drop")), []);

        let well = format!(
            "holding never; queue OILJTS; fen XXXX2XXX1/XXXX2XXX1/{}",
            ["XXXXXXXXX1", "1XXXXXXXXX"].join("/")
        );
        let slip = review(&format!("{well}; left; drop"));
        let piece = &slip.pieces[0];
        assert_eq!(
            (piece.lapse, piece.better.x, &piece.keys[..]),
            (Some(Lapse::Misdrop), 4, &[Action::Left, Action::Drop][..])
        );
        assert!(piece.loss >= PLAIN_LOSS);

        let fumbled = review(&format!("{well}; left; right; drop"));
        assert_eq!(
            (fumbled.pieces[0].lapse, fumbled.pieces[0].lock.extra_keys),
            (Some(Lapse::Finesse), 2)
        );
    }

    #[test]
    fn the_bots_own_game_has_few_mistakes_and_a_careless_one_many() {
        let count = |level| {
            let (mut game, stop): (Game, _) =
                ("mode practice\nseed 5".parse().unwrap(), AtomicBool::new(false));
            for _ in 0..24 {
                let best = (level > 0)
                    .then(|| Bot::new(0).choose(&game, Level::new(level), &stop).unwrap().unwrap());
                best.map_or(vec![Action::Drop], |it| it.actions)
                    .into_iter()
                    .for_each(|it| game.play(it));
            }
            let review = Bot::new(0).review(&game, &stop, drop).unwrap();
            assert_eq!(review.pieces.len(), game.stats().pieces as usize);
            review.lapses().filter(|(_, lapse)| *lapse != Lapse::Finesse).count()
        };
        let (careful, careless) = (count(5), count(0));
        assert!(careful <= 1 && careless >= 3, "{careful} and {careless}");
    }
}
