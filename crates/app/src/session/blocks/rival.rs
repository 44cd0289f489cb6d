//! The other well in versus, and the garbage that passes between the two.

use banmen_blocks::{Game, Mode, Step};

use super::pilot::Pilot;
use crate::Settings;
use crate::session::Outbox;
use crate::settings::BOT_LEVELS;
use crate::view::Well;

pub(crate) struct Rival {
    pub(super) game: Game,
    pub(super) pilot: Pilot,
    name: String,
    /// The attack that has been delivered so far: the player's, then its own.
    delivered: [u32; 2],
}

impl Rival {
    /// A rival with the same pieces as `player`. Its own pace stands in for gravity.
    pub(super) fn new(player: &Game, settings: &Settings) -> Option<Self> {
        let mut setup = player.setup().clone();
        (setup.mode, setup.gravity) = (Mode::Watch, None);
        Some(Self {
            game: Game::new(setup).ok()?,
            pilot: Pilot::new(&settings.bot, settings.bot_level),
            name: format!("{}, {}", settings.bot, BOT_LEVELS[usize::from(settings.bot_level - 1)]),
            delivered: [player.stats().sent, 0],
        })
    }

    pub(super) fn advance(&mut self, ms: u64, player: &mut Game, out: &mut Outbox) {
        self.game.wait(ms);
        deliver(player, &mut self.game, &mut self.delivered[0]);
        self.pilot.fly(&mut self.game, out);
        deliver(&self.game, player, &mut self.delivered[1]);
    }

    /// The milliseconds until its next move.
    pub(super) fn patience(&self) -> Option<u64> {
        self.pilot.deadline().map(|at| at.saturating_sub(self.game.now()))
    }

    pub(super) fn well(&self) -> Well {
        let mut well = Well::of(&self.game);
        (well.title, well.is_bare) = (self.name.clone(), true);
        well
    }
}

fn deliver(from: &Game, to: &mut Game, delivered: &mut u32) {
    let rows = from.stats().sent.saturating_sub(*delivered);
    *delivered = from.stats().sent;
    if rows > 0 {
        let dice =
            crate::desk::scramble(from.setup().seed ^ from.now() << 20 ^ u64::from(*delivered));
        _ = to.take(Step::Garbage(rows, (dice % to.width() as u64) as usize));
    }
}
