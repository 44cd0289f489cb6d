//! The lines before the first command, which together give the starting position.

use banmen_language::msg;
use banmen_sheet::{Entry, Error, word};

use super::WORDS;
use super::apply::{board_size, color, handicap, prisoners, set_term, smothered};
use super::diagram::{self, ShortRows};
use crate::{Board, ByColor, Color, Game, Settings, Size};

#[derive(Default)]
struct Setup<'a> {
    settings: Settings,
    size: Option<Size>,
    handicap: Option<(&'a Entry, u16)>,
    board: Option<&'a Entry>,
    turn: Option<Color>,
    /// Whether a `turn` line has come since the board.
    turn_is_later: bool,
    rows_are_stated: bool,
    captures: ByColor<Option<u32>>,
}

pub(super) fn start(entries: &[Entry], short: ShortRows, has_moves: bool) -> Result<Game, Error> {
    let mut setup = Setup::default();
    for entry in entries {
        setup.take(entry)?;
    }
    if let Some(entry) = setup.board.filter(|_| has_moves) {
        check_columns(entry)?;
    }
    setup.into_game(short)
}

impl<'a> Setup<'a> {
    fn take(&mut self, entry: &'a Entry) -> Result<(), Error> {
        match word::find(WORDS, entry)?.name {
            "board" | "fen" => (self.board, self.turn_is_later) = (Some(entry), false),
            "board_size" => self.size = Some(board_size(entry)?),
            "handicap" => self.handicap = Some((entry, handicap(entry)?)),
            "turn" => (self.turn, self.turn_is_later) = (Some(color(entry)?), true),
            "captured_by_black" => self.captures.black = Some(prisoners(entry)?),
            "captured_by_white" => self.captures.white = Some(prisoners(entry)?),
            name => {
                self.rows_are_stated |= name == "rows";
                set_term(&mut self.settings, entry)?;
            }
        }
        Ok(())
    }

    fn into_game(mut self, short_rows: ShortRows) -> Result<Game, Error> {
        let mut board = Board::new(self.size.unwrap_or_default());
        if let Some((entry, diagram)) = self.board.and_then(|entry| Some((entry, entry.diagram()?)))
        {
            let drawn = diagram::read(entry, diagram, self.size, short_rows)?;
            board = drawn.board;
            self.turn = drawn.turn.filter(|_| !self.turn_is_later).or(self.turn);
            if !self.rows_are_stated {
                self.settings.rows = drawn.rows.unwrap_or_default();
            }
            if let Some(stone) = board.smothered_stone() {
                return Err(smothered(entry, stone, board.size(), self.settings.rows));
            }
        }
        // Prisoners mark a position from the middle of a game, whatever stones it has.
        let is_midgame = self.board.is_some() && self.captures != ByColor::default();
        if let Some((entry, stones)) = self.handicap.filter(|_| !is_midgame) {
            give_handicap(&mut board, stones, entry)?;
        }
        let stones = self.handicap.map_or(0, |(_, stones)| stones);
        let mut game = Game::starting_from(&board, stones);
        game.settings = self.settings;
        if let Some(turn) = self.turn {
            game.set_turn(turn);
        }
        for color in Color::ALL {
            game.set_captures(color, self.captures[color].unwrap_or(0));
        }
        Ok(game)
    }
}

/// Puts the standard stones on an empty board, or checks the number of those that were drawn.
pub(super) fn give_handicap(board: &mut Board, stones: u16, entry: &Entry) -> Result<(), Error> {
    let (size, drawn) = (board.size(), board.count(Color::Black));
    if stones < 2 || drawn == usize::from(stones) || board.count(Color::White) > 0 {
        return Ok(());
    }
    if drawn > 0 {
        return Err(entry
            .error(msg!("handicap-differs", stones = stones, drawn = drawn))
            .help(msg!("handicap-differs-help")));
    }
    let points = size.handicap_points(stones).ok_or_else(|| {
        let most = size.most_handicap();
        entry
            .error(msg!("handicap-too-large", size = size.to_string(), most = most))
            .help(msg!("handicap-too-large-help"))
    })?;
    points.into_iter().for_each(|point| board.set(point, Some(Color::Black)));
    Ok(())
}

/// Under a header that has both I and J, a move's letter could mean either of two columns.
fn check_columns(entry: &Entry) -> Result<(), Error> {
    match entry.diagram().and_then(|diagram| diagram.header.as_deref()) {
        Some(header) if header.contains("IJ") => {
            Err(entry.place().error(msg!("header-has-i")).help(msg!("header-has-i-help")))
        }
        _ => Ok(()),
    }
}
