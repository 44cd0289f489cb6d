//! A room's game of Go as a sheet, so that it can outlive its server.

use banmen_sheet::Error;
use serde::{Deserialize, Serialize};

use super::{Game, Holder, Room};
use crate::go::Table;
use crate::wire;

/// The comment that comes before the game.
#[derive(Serialize, Deserialize)]
struct Head {
    /// The hash of each player's secret, and their name.
    seats: [Option<(String, String)>; 2],
    start: String,
    games: u32,
    changes: u32,
    agreed: [bool; 2],
}

impl Room {
    /// What to store, if that has changed. Store it before sending the post, so that no player
    /// sees a move that could be lost.
    pub fn take_sheet(&mut self) -> Option<String> {
        let (true, Some(Game::Go(table))) = (std::mem::take(&mut self.is_unstored), &self.game)
        else {
            return None;
        };
        let head = Head {
            seats: self
                .seats
                .each_ref()
                .map(|it| it.as_ref().map(|it| (it.key.clone(), it.name.clone()))),
            start: table.start.to_sheet(),
            games: self.games,
            changes: table.changes,
            agreed: table.agreed,
        };
        Some(wire::write(&head, &table.game.to_sheet()))
    }

    /// The room that was stored as `sheet`, with both players away. The move in hand begins afresh.
    pub fn restore(sheet: &str, entropy: u64, now: u64) -> Result<Self, Error> {
        let head = wire::read::<Head>(sheet).ok().and_then(|it| it.0);
        let head = head.ok_or_else(|| Error::new(banmen_language::msg!("not-a-stored-room")))?;
        let mut table = Table::at(head.start.parse()?, sheet.parse()?, head.changes);
        table.agreed = head.agreed;
        let holder = |(key, name)| Holder { key, name, away_since: now, ..Holder::default() };
        Ok(Self {
            game: Some(Game::Go(table.into())),
            games: head.games,
            seats: head.seats.map(|seat| seat.map(holder)),
            used_at: now,
            ..Self::new(entropy)
        })
    }
}
