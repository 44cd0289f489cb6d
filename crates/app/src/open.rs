//! From a file's bytes, the flags and the user's settings to a game.

use std::sync::Arc;

use banmen_blocks::fumen::Fumen;
use banmen_blocks::{Mode, Rule};
use banmen_sheet::text::{lines, shorten};
use banmen_sheet::{Entry, Error, Sheet, Word, decode, word};

use crate::words::{self, CONSOLE, PREFERENCES};
use crate::{Game, Kind};

/// How to open a file. A flag wins over the file, which wins over the defaults.
#[derive(Clone, Debug, Default)]
pub struct Opener {
    /// The game that the command is for, if it is for only one.
    pub kind: Option<Kind>,
    /// Settings from the command line.
    pub flags: Vec<Entry>,
    /// Settings from the user's own file, for both games.
    pub defaults: Vec<Entry>,
    /// The page of a fumen, from 1.
    pub page: Option<usize>,
    /// Whether the game is to be played on a screen. A fumen then opens in practice mode, and a
    /// Go diagram that has lost its spaces opens as its likeliest reading.
    pub is_for_play: bool,
}

/// A game, and what else its file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game, at the end of its moves.
    pub game: Game,
    /// What the user should know about how it was read. Each is one line that is safe to show.
    pub notes: Vec<String>,
    /// Its `engine` lines, which count only with `--trust`.
    pub engines: Vec<Entry>,
    /// The fumen that it is a page of, and that page's index.
    pub fumen: Option<(Fumen, usize)>,
    /// Its text, if it is a sheet.
    pub(crate) source: Arc<str>,
    /// Its lines that concern the program, such as `bw`.
    pub(crate) preferences: Vec<Entry>,
    /// Whether the board is a guess that the user has yet to accept.
    pub(crate) is_guess: bool,
    /// Whether its seed stands: one was given, or it came from a file.
    pub(crate) is_seeded: bool,
}

impl Opened {
    /// The game to watch from its start: for a fumen, all of its pages.
    pub fn into_whole(self) -> Game {
        self.fumen.map_or(self.game, |(fumen, _)| fumen.played().into())
    }
}

impl From<Game> for Opened {
    fn from(game: Game) -> Self {
        Self {
            game,
            notes: Vec::new(),
            engines: Vec::new(),
            fumen: None,
            source: Arc::default(),
            preferences: Vec::new(),
            is_guess: false,
            is_seeded: false,
        }
    }
}

/// Go's defaults that would change what a file's own board and moves mean.
const SHAPING: [&str; 7] = ["board_size", "handicap", "turn", "rows", "fen", "board", "width"];

impl Opener {
    /// Opens a sheet, an SGF file or a fumen. Errors call it `source`.
    pub fn open(&self, source: &str, bytes: &[u8]) -> Result<Opened, Error> {
        if banmen_go::is_sgf(bytes) {
            return self.sgf(source, bytes);
        }
        let name = |error: Error| match error.place() {
            Some(_) => error,
            None => error.at(banmen_sheet::Place::new(source, 0, "")),
        };
        let (text, _) = decode(bytes).map_err(name)?;
        if Fumen::is_in(&text) {
            return text
                .parse()
                .and_then(|fumen| self.fumen(fumen, lines_beside(source, &text)))
                .map_err(name);
        }
        let opened = self.sheet(Sheet::parse(source, &text)?).map_err(name)?;
        Ok(Opened { is_seeded: true, source: text.into(), ..opened })
    }

    /// Opens a sheet that has been parsed. An empty one gives a new game.
    pub fn sheet(&self, mut sheet: Sheet) -> Result<Opened, Error> {
        self.check_page(1)?;
        let known: Vec<Word> = words::all(None).copied().collect();
        let mut notes: Vec<String> = sheet.remove_prose(&known).iter().map(skipped).collect();
        let mut entries = sheet.into_entries();
        if let Some(entry) = entries.iter().find(|entry| entry.is("genmove")) {
            let error = entry.place().error("`genmove` works only in the console");
            return Err(error.help("pipe this file to `banmen console`"));
        }
        notes.extend(take(&mut entries, CONSOLE).iter().map(skipped));
        let preferences = take(&mut entries, PREFERENCES);
        let engines = entries.extract_if(.., |entry| entry.is("engine")).collect();
        if let Some(entry) = entries.iter().find(|it| !known.iter().any(|word| it.is(word.name))) {
            return Err(word::unknown(entry, words::all(Kind::of(&entries)?)));
        }
        let kind = self.settle(&entries)?;
        let sheet = self.layer(kind, entries);
        let is_seeded = sheet.get("seed").is_some();
        let (game, is_guess) = match Game::read(kind, &sheet) {
            Ok(game) => (game, false),
            Err(error) => {
                let guess = (self.is_for_play && kind == Kind::Go).then_some(&sheet);
                (guess.and_then(banmen_go::Game::suggested_by).ok_or(error)?.into(), true)
            }
        };
        if matches!(&game, Game::Blocks(it) if it.setup().warp && it.rule() == Rule::Modern) {
            notes.push("`warp` does nothing under the modern rule; add `rule teteris`".to_owned());
        }
        Ok(Opened { notes, engines, preferences, is_guess, is_seeded, ..game.into() })
    }

    fn sgf(&self, source: &str, bytes: &[u8]) -> Result<Opened, Error> {
        self.expect(Kind::Go)?;
        self.check_page(1)?;
        let imported = banmen_go::Game::from_sgf(source, bytes)?;
        let mut game = imported.game;
        let is_engine = |entry: &&Entry| entry.is("engine_black") || entry.is("engine_white");
        for entry in self.defaults.iter().filter(is_engine).cloned().chain(self.game_flags()) {
            game.apply(&entry)?;
        }
        Ok(Opened { notes: imported.warnings, ..Game::from(game).into() })
    }

    fn fumen(&self, fumen: Fumen, mut lines: Vec<Entry>) -> Result<Opened, Error> {
        self.expect(Kind::Blocks)?;
        let index = self.check_page(fumen.pages().len())?;
        let defaults = self.defaults.iter().filter(|it| HANDLING.iter().any(|name| it.is(name)));
        let moves = lines.iter().position(|line| Kind::Blocks.is_move(line));
        lines.splice(moves.map_or(lines.len()..lines.len(), |at| at..at), self.game_flags());
        let settings: Vec<Entry> = defaults.cloned().chain(lines).collect();
        let mut setup = fumen.pages()[index].setup();
        if self.is_for_play {
            setup.mode = Mode::Practice;
        }
        let game = banmen_blocks::Game::from_entries(setup, &settings)?;
        let is_seeded = settings.iter().any(|entry| entry.is("seed"));
        Ok(Opened {
            fumen: moves.is_none().then_some((fumen, index)),
            is_seeded,
            ..Game::from(game).into()
        })
    }

    fn settle(&self, entries: &[Entry]) -> Result<Kind, Error> {
        let asked = Kind::of(&self.flags)?;
        let is_stated = |entries: &[Entry]| entries.iter().any(|entry| entry.is("game"));
        let is_only_drawn =
            !is_stated(entries) && !entries.iter().any(|it| Kind::of_line(it).is_some());
        let found = match Kind::of(entries)? {
            _ if is_stated(&self.flags) => asked,
            _ if is_only_drawn && self.kind.or(asked).is_some() => self.kind.or(asked),
            found => found.or(asked),
        };
        let found = found.ok_or_else(|| {
            Error::new("nothing here shows which game it is")
                .help("add a line `game go` or `game blocks`")
        })?;
        self.expect(found).map(|()| found)
    }

    /// The defaults, the sheet's own settings, the flags, and then the sheet's moves.
    fn layer(&self, kind: Kind, mut entries: Vec<Entry>) -> Sheet {
        let moves = entries.iter().position(|entry| kind.is_move(entry)).unwrap_or(entries.len());
        let has_moves = moves < entries.len();
        let is_shaped = has_moves || entries.iter().any(|entry| entry.diagram().is_some());
        let applies = |default: &&Entry| {
            Kind::of_line(default).is_none_or(|its| its == kind)
                && !(has_moves && kind == Kind::Blocks)
                && !(is_shaped && SHAPING.iter().any(|name| default.is(name)))
        };
        entries.splice(moves..moves, self.game_flags());
        self.defaults.iter().filter(applies).cloned().chain(entries).collect()
    }

    fn game_flags(&self) -> impl Iterator<Item = Entry> {
        self.flags.iter().filter(|flag| words::find(PREFERENCES, flag).is_none()).cloned()
    }

    fn expect(&self, found: Kind) -> Result<(), Error> {
        match self.kind {
            Some(wanted) if wanted != found => Err(Error::new(format!(
                "this is a game of {}, and the command is for {}",
                found.title(),
                wanted.title()
            ))),
            _ => Ok(()),
        }
    }

    /// The index of the page that was asked for.
    fn check_page(&self, pages: usize) -> Result<usize, Error> {
        match self.page.unwrap_or(1) {
            page if (1..=pages).contains(&page) => Ok(page - 1),
            page => Err(Error::new(format!("there is no page {page}; the last is {pages}"))),
        }
    }
}

/// The settings of held keys.
pub(crate) const HANDLING: [&str; 3] = ["das", "arr", "soft_drop"];

/// The sheet lines that stand beside a fumen, such as a `queue` for it. The rest is talk.
fn lines_beside(source: &str, text: &str) -> Vec<Entry> {
    let sheets =
        (1..).zip(lines(text)).map(|(number, line)| Sheet::parse_from(source, number, line));
    let entries = sheets.flatten().flat_map(Sheet::into_entries);
    let is_ours = |entry: &Entry| {
        let is_sentence = entry.words().len() > 1 && entry.name().starts_with(char::is_uppercase);
        words::find(banmen_blocks::WORDS, entry).is_some() && !is_sentence
    };
    entries.filter(is_ours).collect()
}

fn take(entries: &mut Vec<Entry>, words: &'static [Word]) -> Vec<Entry> {
    entries.extract_if(.., |entry| words::find(words, entry).is_some()).collect()
}

fn skipped(entry: &Entry) -> String {
    let place = entry.place();
    format!("passed over line {}: {}", place.line(), shorten(place.text().trim(), 50))
}
