//! The other well in versus.

use banmen_blocks::{Game, Mode, Versus};

use super::BotPlayer;
use crate::Settings;
use crate::event::Events;
use crate::session::scramble;

pub(super) struct Rival {
    pub(super) game: Game,
    pub(super) bot: BotPlayer,
    versus: Versus,
    /// What chooses the holes of garbage.
    dice: u64,
}

impl Rival {
    /// A rival with the same pieces as `player`. Its own pace stands in for gravity.
    pub(super) fn new(player: &Game, settings: &Settings) -> Option<Self> {
        let mut setup = player.setup().clone();
        (setup.mode, setup.gravity) = (Mode::Watch, None);
        let (game, dice) = (Game::new(setup).ok()?, player.setup().seed);
        Some(Self {
            versus: Versus::new([player, &game]),
            game,
            bot: BotPlayer::new(settings),
            dice,
        })
    }

    pub(super) fn advance(&mut self, ms: u64, player: &mut Game, events: &mut Events) {
        self.game.wait(ms);
        self.exchange(player);
        self.bot.play(&mut self.game, events);
        self.exchange(player);
    }

    /// The milliseconds until its next move.
    pub(super) fn timeout(&self) -> Option<u64> {
        self.bot.deadline().map(|at| at.saturating_sub(self.game.now()))
    }

    fn exchange(&mut self, player: &mut Game) {
        self.versus.exchange([player, &mut self.game], |_| {
            self.dice = scramble(self.dice);
            self.dice as u32
        });
    }
}
