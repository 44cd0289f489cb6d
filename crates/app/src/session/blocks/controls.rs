//! From a player's keys to a block game's steps.

use banmen_blocks::{Action, Game, Step};

use crate::{Code, Stroke};

/// A drop this soon after a piece has locked by itself was meant for that piece.
const LATE_DROP_MS: u64 = 120;
/// Taps of the drop key this far apart are a terminal's repeat. Closer ones arrived together.
const REPEAT_MS: std::ops::RangeInclusive<u64> = 8..=70;

#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    /// The repeating keys that are down, oldest first.
    down: Vec<(Code, Action)>,
    /// When the drop key was last tapped, and whether that was a repeat.
    last_drop: Option<(u64, bool)>,
}

impl Controls {
    /// A key goes down. With no game, as in a countdown, it is only remembered.
    pub(crate) fn press(
        &mut self,
        now: u64,
        code: Code,
        stroke: Stroke,
        action: Action,
        game: Option<&mut Game>,
    ) {
        // A terminal stops repeating one key when another is pressed.
        self.last_drop.take_if(|_| action != Action::Drop);
        // A repeat of a key that was not seen going down was pressed during a pause.
        let is_held = stroke != Stroke::Tap && action.repeats();
        if is_held && self.down.iter().any(|&(down, _)| down == code) {
            return;
        }
        self.down.extend(is_held.then_some((code, action)));
        let Some(game) = game else { return };
        if is_held {
            _ = game.take(Step::Press(action));
        } else if stroke != Stroke::Repeat
            && (action != Action::Drop || self.means_drop(now, stroke, game))
        {
            game.play(action);
        }
    }

    /// A key comes up. It is known by its code alone, so no modifier can lose the release.
    pub(crate) fn release(&mut self, code: Code, game: &mut Game) {
        self.down.retain(|&(down, _)| down != code);
        self.release_others(game);
    }

    pub(crate) fn release_all(&mut self, game: &mut Game) {
        *self = Self::default();
        self.release_others(game);
    }

    /// Presses the keys that are down in a game that does not know it yet.
    pub(crate) fn press_again(&self, game: &mut Game) {
        self.down.iter().for_each(|&(_, action)| _ = game.take(Step::Press(action)));
    }

    fn release_others(&self, game: &mut Game) {
        for action in game.keys_down() {
            if !self.down.iter().any(|&(_, down)| down == action) {
                _ = game.take(Step::Release(action));
            }
        }
    }

    fn means_drop(&mut self, now: u64, stroke: Stroke, game: &Game) -> bool {
        let is_repeat = self.last_drop.is_some_and(|(last, was_repeat)| {
            REPEAT_MS.contains(&(now - last)) || was_repeat && now - last < *REPEAT_MS.start()
        });
        self.last_drop = (stroke == Stroke::Tap).then_some((now, is_repeat));
        let is_late =
            game.last_lock().is_some_and(|it| it.by_itself && game.now() < it.at + LATE_DROP_MS);
        !is_repeat && !is_late
    }
}
