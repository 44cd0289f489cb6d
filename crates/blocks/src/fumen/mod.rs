//! Fumen, the code in which players share diagrams: `v115@…`, bare or in a web address.
//!
//! ```
//! use banmen_blocks::fumen::Fumen;
//!
//! let fumen: Fumen = "https://fumen.zui.jp/?v115@bhD8BeD8JeAgH".parse()?;
//! assert_eq!(fumen.pages()[0].board.letters(), ["XXXX..XXXX"]);
//! assert_eq!(fumen.to_string(), "v115@bhD8BeD8JeAgH");
//! # Ok::<(), banmen_sheet::Error>(())
//! ```

mod comment;
mod decode;
mod digits;
mod encode;
mod find;
mod page;
mod quiz;

use banmen_language::msg;
use banmen_sheet::{Error, limits};

pub use page::Page;
use quiz::Quiz;

use crate::{Action, Board, Game, Mode, Replay, Setup, Step};

/// One or more pages. It parses from version 115 or 110, and displays as version 115.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<Page>,
}

impl Fumen {
    /// Whether `text` holds a fumen, sound or not, rather than a sheet.
    pub fn is_in(text: &str) -> bool {
        find::marks(text).next().is_some()
    }

    /// Each different fumen in `text`, sound or not, as text that runs up to the next. A text of
    /// several does not parse whole.
    pub fn each_in(text: &str) -> impl Iterator<Item = &str> {
        find::each(text).into_iter()
    }

    /// The pages, of which there is at least one.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// Every page in turn, as a game to watch. A piece that locks where it rests is dropped, and so scores.
    pub fn played(&self) -> Game {
        const PAGE_MS: u64 = 700;
        let setup = Setup { mode: Mode::Practice, ..self.pages[0].setup() };
        let mut game = Game::new(setup).expect("a page is a possible start");
        for pair in self.pages.windows(2) {
            game.wait(PAGE_MS);
            if pair[0].locks
                && pair[0].piece.is_some_and(|it| game.piece() == Some(game.board().landing(it)))
            {
                game.play(Action::Drop);
            }
            if *game.board() != pair[1].board {
                _ = game.take(Step::Board(pair[1].board.clone()));
            }
            // A piece that overlaps the stack cannot be shown.
            pair[1].piece.into_iter().for_each(|placed| _ = game.take(Step::Piece(placed)));
        }
        game
    }

    /// A page for each piece that `game` has locked, and one for how it stands.
    pub fn of_game(game: &Game) -> Result<Self, Error> {
        if game.width() != page::WIDTH {
            let message = msg!("fumen-width", width = game.width());
            return Err(Error::new(message));
        }
        let mut replay = Replay::new(game.clone());
        let mut pages = Vec::new();
        while replay.next_change().is_some() && pages.len() < limits::FUMEN_PAGES {
            let (board, pieces) = (replay.shown().board().clone(), replay.shown().stats().pieces);
            replay.next_piece();
            if replay.shown().stats().pieces > pieces {
                pages.push(Page::new(board, replay.shown().last_lock().map(|lock| lock.placed)));
            }
        }
        pages.push(Page::new(game.board().clone(), game.position().piece));
        let is_quiz = pages.len() == 1 && !game.setup().queue.is_empty();
        let mut comment = match Quiz::corrected(game.setup()) {
            comment if comment.is_empty() && is_quiz => quiz::write(game.held(), &game.queue()),
            comment => comment,
        };
        for page in &mut pages {
            page.comment = comment;
            comment = page.following().comment;
        }
        Self::checked(pages)
    }

    /// A page for each board, with its comment. With none it is one empty page.
    pub fn of_boards(boards: impl IntoIterator<Item = (Board, String)>) -> Result<Self, Error> {
        let page = |(board, comment)| Page { comment, ..Page::new(board, None) };
        let mut pages: Vec<Page> =
            boards.into_iter().take(limits::FUMEN_PAGES + 1).map(page).collect();
        if let Some(odd) = pages.iter().find(|it| it.board.width() != page::WIDTH) {
            return Err(Error::new(msg!("fumen-width", width = odd.board.width())));
        }
        pages.extend(pages.is_empty().then(|| Page::new(Board::new(page::WIDTH), None)));
        Self::checked(pages)
    }

    /// Its pages in runs, within which each page shows what the piece of the one before made.
    ///
    /// A *glued* fumen, which has a page for each piece of a build, is one run.
    pub fn runs(&self) -> impl Iterator<Item = &[Page]> {
        fn filled(board: &Board) -> impl Iterator<Item = bool> {
            board.rows().flatten().map(Option::is_some)
        }
        self.pages.chunk_by(|page, next| {
            let is_plain = page.locking_piece().is_some() && !page.rises && !page.mirrors;
            is_plain && filled(&page.following().board).eq(filled(&next.board))
        })
    }

    /// All of these pages, and after them those of `game`, unless it is just one of them as it opens.
    ///
    /// This is what to write over the file that `game` was opened from: no page or comment is lost.
    pub fn with_game(&self, game: &Game) -> Result<Self, Error> {
        let start = game.setup();
        let is_start = |page: &Page| {
            let Setup { board, piece, held, queue, comment, .. } = &page.setup();
            (board, piece, held, queue, comment)
                == (&start.board, &start.piece, &start.held, &start.queue, &start.comment)
        };
        let is_unplayed =
            game.stats().pieces == 0 && !game.steps().iter().any(|(_, it)| it.is_edit());
        if is_unplayed && self.pages.iter().any(is_start) {
            return Ok(self.clone());
        }
        Self::checked([self.pages.clone(), Self::of_game(game)?.pages].concat())
    }

    fn checked(pages: Vec<Page>) -> Result<Self, Error> {
        if pages.len() > limits::FUMEN_PAGES {
            Err(Error::new(msg!("fumen-too-many-pages", most = limits::FUMEN_PAGES)))
        } else if pages.iter().all(Page::fits) {
            Ok(Self { pages })
        } else {
            Err(Error::new(msg!("fumen-height")))
        }
    }
}
