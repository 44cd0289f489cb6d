//! The sounds of a session. They come from how its game has changed, so a key, a held key's
//! repeat, a typed line and an engine's move all sound alike.

use banmen_go::{Game, Move};
use banmen_sound::Cue;

use super::{Session, blocks};
use crate::Scores;
use crate::event::{Event, Events};

/// How the game stood when it was last listened to.
#[derive(Default)]
pub(crate) struct Listener {
    blocks: Option<blocks::Moment>,
    go: Option<GoMoment>,
}

#[derive(Clone, Copy)]
struct GoMoment {
    moves: usize,
    captures: u32,
}

impl Listener {
    pub(crate) fn follow(&mut self, session: &Session, scores: &Scores, events: &mut Events) {
        let cues = match session {
            Session::Blocks(session) => {
                let before = self.blocks.take();
                session.cues(before.as_ref(), self.blocks.insert(session.moment()), scores)
            }
            Session::Go(session) => self.follow_go(session.game()),
            Session::Study(session) => self.follow_go(session.game()),
        };
        cues.into_iter().for_each(|cue| events.push(Event::Cued(cue)));
    }

    /// Only one move forward is heard: going back, or jumping through a record, is silent.
    fn follow_go(&mut self, game: &Game) -> Vec<Cue> {
        let captures = game.captures();
        let now = GoMoment { moves: game.move_count(), captures: captures.black + captures.white };
        let before = self.go.replace(now).filter(|before| before.moves + 1 == now.moves);
        let Some((before, (_, played))) = before.zip(game.last_move()) else { return Vec::new() };
        match (played, now.captures.saturating_sub(before.captures)) {
            (Move::Pass, _) => vec![Cue::Pass],
            (_, 0) => vec![Cue::Stone],
            (_, stones) => vec![Cue::Stone, Cue::Capture(stones)],
        }
    }
}
