//! How a block game stands, for scenes to read.

use banmen_blocks::{Game, Mode};

use super::BlocksSession;
use super::clock::Waiting;
use super::rival::{Player, Rounds};
use crate::Opened;
use crate::session::Seat;
use crate::training::Round;
use crate::view::Well;

impl BlocksSession {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub(in crate::session) fn start(&self) -> Opened {
        Opened {
            is_seeded: self.origin.is_seeded,
            queues: self.origin.queues.clone(),
            ..crate::Game::from(self.origin.game.clone()).into()
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.ending().is_some()
            || has_beaten_rival(&self.game)
            || self.round().is_some_and(Round::is_over)
            || self.bot_fault.is_some()
    }

    /// How the match stands, with this round if it is over. A bot that fails gives it up.
    pub(crate) fn rounds(&self) -> Option<Rounds> {
        let mut rounds = self.rival.as_ref().map(|_| self.rounds)?;
        if self.is_in_room() {
            return Some(rounds);
        }
        rounds.won[usize::from(self.game.ending().is_some())] += u32::from(self.is_over());
        if self.bot_fault.is_some() {
            rounds.first_to = rounds.won[0];
        }
        Some(rounds)
    }

    pub(crate) fn pause_costs_rank(&self) -> bool {
        let game = &self.game;
        game.course().is_timed() && game.is_ranked() && game.now() > 0 && !self.is_over()
    }

    pub(in crate::session) fn is_paused(&self) -> bool {
        self.peer().map_or(self.clock.is_paused(), |peer| peer.is_covered)
    }

    pub(crate) fn is_at_one_keyboard(&self) -> bool {
        self.rival.as_ref().is_some_and(|it| matches!(it.player, Player::Person(_)))
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.is_editing
    }

    pub(crate) fn waits_for_player(&self) -> bool {
        self.clock.waiting() == Waiting::Player
    }

    /// Whether the practice keys work. They do not where a slip of the finger would cost a rank.
    pub(crate) fn allows_help(&self) -> bool {
        !self.game.is_ranked() && self.game.mode() != Mode::Versus
            || self.game.mode() == Mode::Practice
    }

    /// The app's time at which something next changes by itself.
    pub(crate) fn deadline(&self, is_smooth: bool) -> Option<u64> {
        let bot = if let Seat::Engine(bot) = &self.seat { bot.deadline() } else { None };
        let rival = self.rival.as_ref().and_then(|rival| rival.deadline(&self.game));
        let effects = self
            .game
            .rival()
            .filter(|_| !self.is_in_room())
            .and_then(|well| Well::next_effect(well, is_smooth));
        let bots = [bot, rival, effects].into_iter().flatten().min();
        self.clock
            .deadline(&self.game, bots, is_smooth)
            .filter(|_| !self.is_over() && !self.is_editing)
    }
}

pub(super) fn has_beaten_rival(game: &Game) -> bool {
    game.rival().is_some_and(|rival| rival.ending().is_some())
}
