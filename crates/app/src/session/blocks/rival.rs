//! Whoever plays the other well in versus, and the match that a game is a round of.

use banmen_blocks::{Game, Mode, Versus};

use super::{BotPlayer, Controls, Peer};
use crate::Settings;
use crate::event::Events;
use crate::opponent::Opponent;
use crate::session::scramble;

/// Its well is the game's own [`Game::rival`], so that a record holds both.
pub(super) struct Rival {
    pub(super) player: Player,
    versus: Versus,
    /// What chooses the holes of garbage.
    dice: u64,
}

pub(super) enum Player {
    Bot(BotPlayer),
    /// Someone else at this keyboard.
    Person(Controls),
    /// Someone in a room, which moves their well and carries the attacks.
    Peer(Peer),
}

/// A duel that names an opponent is from a room, and a bot stands in for that friend.
fn is_at_one_keyboard(game: &Game) -> bool {
    game.setup().is_duel && game.setup().against.is_empty()
}

impl Rival {
    /// `game` with the user's bot named as its opponent, if it is versus and has not begun.
    pub(super) fn named_in(game: Game, settings: &Settings) -> Game {
        if game.mode() != Mode::Versus
            || game.now() > 0
            || !game.steps().is_empty()
            || is_at_one_keyboard(&game)
        {
            return game;
        }
        let mut setup = game.setup().clone();
        (setup.against, setup.is_duel) = (Opponent::of(settings).to_string(), false);
        Game::new(setup).unwrap_or(game)
    }

    /// It goes on from where the game's rival stands, as the same bot if the user has that.
    pub(super) fn new(game: &mut Game, settings: &Settings) -> Self {
        let is_here = |it: &Opponent| it.engine == "builtin" || it.engine == settings.bot;
        let bot = Opponent::named(&game.setup().against).filter(is_here);
        let player = match is_at_one_keyboard(game) {
            true => Player::Person(Controls::default()),
            false => Player::Bot(BotPlayer::new(bot.unwrap_or_else(|| Opponent::of(settings)))),
        };
        // Keys that were down when the record ended are not down now.
        game.with_rival(|_, rival| Controls::default().release_all(rival));
        Self::with(player, game)
    }

    pub(super) fn with(player: Player, game: &mut Game) -> Self {
        Self {
            player,
            dice: game.setup().seed ^ game.now(),
            versus: game.with_rival(|player, rival| Versus::new([player, rival])),
        }
    }

    pub(super) fn bot(&mut self) -> Option<&mut BotPlayer> {
        if let Player::Bot(bot) = &mut self.player { Some(bot) } else { None }
    }

    /// Gives the second person's keys their well, if there is such a person.
    pub(super) fn steer(&mut self, game: &mut Game, change: impl FnOnce(&mut Controls, &mut Game)) {
        if let Player::Person(controls) = &mut self.player {
            game.with_rival(|_, rival| change(controls, rival));
        }
    }

    /// When its well next changes by itself, in game time.
    pub(super) fn deadline(&self, game: &Game) -> Option<u64> {
        match &self.player {
            Player::Bot(bot) => bot.deadline(),
            Player::Person(_) => game.rival()?.deadline(),
            Player::Peer(_) => None,
        }
    }

    /// Brings its well up to the player's time. A bot's own pace stands in for gravity.
    pub(super) fn advance(&mut self, game: &mut Game, events: &mut Events) {
        if matches!(self.player, Player::Peer(_)) {
            return;
        }
        game.with_rival(|player, rival| {
            rival.wait(player.now().saturating_sub(rival.now()));
            self.exchange([player, rival]);
            if let Some(bot) = self.bot().filter(|_| player.ending().is_none()) {
                bot.play(rival, events);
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
