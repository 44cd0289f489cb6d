//! The bot in versus, and the match that a game is a round of.

use banmen_blocks::{Game, Mode, Versus};

use super::BotPlayer;
use crate::Settings;
use crate::event::Events;
use crate::opponent::Opponent;
use crate::session::scramble;

/// Its well is the game's own [`Game::rival`], so that a record holds both.
pub(super) struct Rival {
    pub(super) bot: BotPlayer,
    versus: Versus,
    /// What chooses the holes of garbage.
    dice: u64,
}

impl Rival {
    /// `game` with the user's bot named as its opponent, if it is versus and has not begun.
    pub(super) fn named_in(game: Game, settings: &Settings) -> Game {
        if game.mode() != Mode::Versus || game.now() > 0 || !game.steps().is_empty() {
            return game;
        }
        let mut setup = game.setup().clone();
        setup.against = Opponent::of(settings).to_string();
        Game::new(setup).unwrap_or(game)
    }

    /// It goes on from where the game's rival stands, as the same bot if the user has that.
    pub(super) fn new(game: &mut Game, settings: &Settings) -> Self {
        let is_here = |it: &Opponent| it.engine == "builtin" || it.engine == settings.bot;
        let bot = Opponent::named(&game.setup().against).filter(is_here);
        Self {
            bot: BotPlayer::new(bot.unwrap_or_else(|| Opponent::of(settings))),
            dice: game.setup().seed ^ game.now(),
            versus: game.with_rival(|player, rival| Versus::new([player, rival])),
        }
    }

    /// Brings its well up to the player's time. Its own pace stands in for gravity.
    pub(super) fn advance(&mut self, game: &mut Game, events: &mut Events) {
        game.with_rival(|player, rival| {
            rival.wait(player.now().saturating_sub(rival.now()));
            self.exchange([player, rival]);
            if player.ending().is_none() {
                self.bot.play(rival, events);
                self.exchange([player, rival]);
            }
        });
    }

    fn exchange(&mut self, wells: [&mut Game; 2]) {
        self.versus.exchange(wells, |_| {
            self.dice = scramble(self.dice);
            self.dice as u32
        });
    }
}

/// A match: the rounds that the player and the rival have won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rounds {
    pub(crate) won: [u32; 2],
    pub(crate) first_to: u32,
}

impl Rounds {
    pub(crate) fn is_decided(self) -> bool {
        self.won.iter().any(|&won| won >= self.first_to)
    }
}
