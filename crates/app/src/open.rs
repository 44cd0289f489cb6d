//! From a file's bytes, the flags and the user's settings to a game.

use std::path::PathBuf;
use std::sync::Arc;

use banmen_blocks::finder::Field;
use banmen_blocks::fumen::Fumen;
use banmen_blocks::{Mode, Rule, Setup, changes_a_rule};
use banmen_blocks_bot::solve::{BadPattern, Pattern};
use banmen_go::Format;
use banmen_language::{Message, msg};
use banmen_sheet::text::{fold, nearest, same};
use banmen_sheet::{Charset, Decoder, Entry, Error, Place, Sheet, Word, word};

use crate::talk::{self, skipped};
use crate::words::{self, CONSOLE, PREFERENCES};
use crate::{Game, Kind, link};

/// How to open a file. A flag wins over the file, which wins over the defaults.
#[derive(Clone, Debug, Default)]
pub struct Opener {
    /// The game that the command is for, if it is for only one.
    pub kind: Option<Kind>,
    /// Settings from the command line.
    pub flags: Vec<Entry>,
    /// Settings from the user's own file, for both games.
    pub defaults: Vec<Entry>,
    /// The page of a fumen or the game of a collection, from 1.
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
    /// The same, before they were put into English.
    pub(crate) messages: Vec<Message>,
    /// Its `engine` lines, which count only with `--trust`.
    pub engines: Vec<Entry>,
    /// The fumen that it is a page of, and that page's index.
    pub fumen: Option<(Fumen, usize)>,
    pub(crate) origin: Origin,
    /// Its lines that concern the program, such as `bw`.
    pub(crate) preferences: Vec<Entry>,
    /// Whether the board is a guess that the user has yet to accept.
    pub(crate) is_guess: bool,
    /// Whether its seed stands: one was given, or it came from a file.
    pub(crate) is_seeded: bool,
    /// Whether a screen should show it as a record to study, rather than play on from it.
    pub(crate) is_for_study: bool,
    /// The pattern that its `queue` line gave. The game has the first of them.
    pub(crate) queues: Option<Pattern>,
}

/// The file that a game came from. A game that came from none has an empty one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) bytes: Arc<[u8]>,
    pub(crate) path: Option<PathBuf>,
    /// Its text, if it is a sheet.
    pub(crate) sheet: Arc<str>,
    pub(crate) charset: Option<Charset>,
    /// How many games of Go it holds, and the index of the one that was asked for, if one was.
    pub(crate) games: usize,
    pub(crate) page: Option<usize>,
}

impl Opened {
    /// The [`notes`](Self::notes), in any language.
    pub fn messages(&self) -> impl Iterator<Item = Message> {
        let added = self.notes.iter().skip(self.messages.len()).map(Message::from);
        self.messages.iter().take(self.notes.len()).cloned().chain(added)
    }

    /// The text of the sheet that it came from. A file of any other kind gives none.
    pub fn sheet(&self) -> &str {
        &self.origin.sheet
    }

    /// How many games or pages its file has for [`Opener::page`] to choose from.
    pub fn pages(&self) -> usize {
        self.fumen.as_ref().map_or(self.origin.games.max(1), |(fumen, _)| fumen.pages().len())
    }

    /// Says which file it came from, so that saving offers that name.
    #[must_use]
    pub fn with_path(mut self, path: PathBuf) -> Self {
        self.origin.path = Some(path);
        self
    }

    /// With `messages` before its other notes.
    fn noting(mut self, messages: impl IntoIterator<Item = Message>) -> Self {
        self.messages.splice(..0, messages);
        self.notes = self.messages.iter().map(Message::to_string).collect();
        self
    }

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
            messages: Vec::new(),
            engines: Vec::new(),
            fumen: None,
            origin: Origin::default(),
            preferences: Vec::new(),
            is_guess: false,
            is_seeded: false,
            is_for_study: false,
            queues: None,
        }
    }
}

/// Go's defaults that would change what a file's own board and moves mean.
const SHAPING: [&str; 7] = ["board_size", "handicap", "turn", "rows", "fen", "board", "width"];

impl Opener {
    /// Opens a file of any kind that Banmen reads. Errors call it `source`.
    pub fn open(&self, source: &str, bytes: &[u8]) -> Result<Opened, Error> {
        self.open_as(source, bytes, None)
    }

    /// The same, for a file whose encoding the user may have named.
    pub fn open_as(
        &self,
        source: &str,
        bytes: &[u8],
        charset: Option<Charset>,
    ) -> Result<Opened, Error> {
        let opened = match Format::of(bytes) {
            Some(format) => self.import(format, source, bytes, charset),
            None => self.text(source, bytes, charset),
        };
        let mut opened = opened.map_err(|error| match error.place() {
            Some(_) => error,
            None => error.at(Place::new(source, 0, "")),
        })?;
        (opened.origin.bytes, opened.origin.charset) = (bytes.into(), charset);
        Ok(opened)
    }

    fn text(&self, source: &str, bytes: &[u8], charset: Option<Charset>) -> Result<Opened, Error> {
        let decoded = Decoder::SHEET.overruled(charset).decode(bytes).map_err(|error| {
            error.help(Message::lines([msg!("save-as-utf-8"), msg!("known-kinds")]))
        })?;
        let text = decoded.text.as_str();
        let opened = if link::is_link(text) {
            self.link(source, text)?
        } else if Fumen::is_in(text) {
            self.fumen(text.parse()?, talk::lines_beside(source, text, Kind::Blocks))?
        } else if Field::is_in(text) {
            self.check_page(1)?;
            self.diagram(Field::parse(source, text)?.setup(), Vec::new())?
        } else {
            let sheet = Sheet::parse(source, text)?;
            self.check_is_a_sheet(&sheet)?;
            let has_turn = sheet.entries().iter().chain(&self.flags).any(|it| it.is("turn"));
            let mut opened = self.sheet(sheet)?;
            (opened.is_seeded, opened.origin.sheet) = (true, text.into());
            let caption = talk::unheeded_caption(text, &opened.game).filter(|_| !has_turn);
            opened.noting(caption)
        };
        Ok(opened.noting(decoded.note()))
    }

    /// A stranger's link gives a game and nothing else: no preference, no engine, and no move until the user asks.
    fn link(&self, source: &str, link: &str) -> Result<Opened, Error> {
        let sheet = Sheet::parse(source, &link::sheet_in(link)?)?;
        let opened = Opener { defaults: Vec::new(), ..self.clone() }.sheet(sheet)?;
        let is_for_study = match &opened.game {
            Game::Blocks(game) => {
                !game.steps().is_empty() || matches!(game.mode(), Mode::Versus | Mode::Watch)
            }
            Game::Go(_) => !self.seats_anyone(),
        };
        let (engines, preferences) = Default::default();
        Ok(Opened { engines, preferences, is_for_study, is_seeded: true, ..opened })
    }

    /// Refuses a file in which no line is a sheet's, unless it is to be a blank start.
    fn check_is_a_sheet(&self, sheet: &Sheet) -> Result<(), Error> {
        let Some(first) = sheet.entries().first() else {
            let is_set_up = self.flags.iter().any(|it| it.is("fen") || it.is("handicap"));
            let is_enough = match self.kind {
                Some(Kind::Go) => self.is_for_play || is_set_up,
                kind => kind.or(Kind::of(&self.flags)?).is_some(),
            };
            let error = Error::new(msg!("file-is-empty"));
            return if is_enough { Ok(()) } else { Err(error.help(msg!("known-kinds"))) };
        };
        let names = || words::all(None).map(|word| word.name);
        let is_known = |entry: &Entry| names().any(|name| entry.is(name));
        let is_slip = sheet.entries().len() <= 3 && nearest(first.name(), names()).is_some();
        match is_slip || sheet.entries().iter().any(is_known) {
            true => Ok(()),
            false => Err(first.place().error(msg!("unknown-kind")).help(msg!("known-kinds"))),
        }
    }

    /// Opens a sheet that has been parsed. An empty one gives a new game.
    pub fn sheet(&self, mut sheet: Sheet) -> Result<Opened, Error> {
        self.check_page(1)?;
        let known: Vec<Word> = words::all(None).copied().collect();
        let prose = words::remove_prose(&mut sheet, &known);
        let mut entries = sheet.into_entries();
        let mut notes = talk::heed_prose(prose, &mut entries);
        if let Some(entry) = entries.iter().find(|entry| entry.is("genmove")) {
            let error = entry.place().error(msg!("genmove-in-sheet"));
            return Err(error.help(msg!("genmove-in-sheet-help")));
        }
        notes.extend(take(&mut entries, CONSOLE).iter().map(skipped));
        let preferences = take(&mut entries, PREFERENCES);
        let engines = entries.extract_if(.., |entry| entry.is("engine")).collect();
        if let Some(entry) = entries.iter().find(|it| !known.iter().any(|word| it.is(word.name))) {
            return Err(word::unknown(entry, words::all(Kind::of(&entries)?)));
        }
        let kind = self.settle(&entries)?;
        let is_foreign = |it: &&Entry| !words::all(Some(kind)).any(|word| it.is(word.name));
        if let Some(entry) = entries.iter().find(is_foreign)
            && let Some(other) = Kind::of_line(entry)
        {
            return Err(entry.error(msg!(
                "word-is-for",
                name = entry.name(),
                game = other.title()
            )));
        }
        let mut entries = self.layer(kind, entries).into_entries();
        let queues = self.take_pattern(&mut entries)?;
        let sheet = Sheet::from_iter(entries);
        let is_seeded = sheet.get("seed").is_some();
        let (game, is_guess) = match Game::read(kind, &sheet) {
            Ok(game) => (game, false),
            Err(error) => {
                let guess = (self.is_for_play && kind == Kind::Go).then_some(&sheet);
                (guess.and_then(banmen_go::Game::suggested_by).ok_or(error)?.into(), true)
            }
        };
        if matches!(&game, Game::Blocks(it) if it.setup().warp && it.rules().is_guideline()) {
            notes.push(msg!("warp-does-nothing"));
        }
        let is_for_study = self.is_for_study(&game);
        let opened = Opened {
            engines,
            preferences,
            is_guess,
            is_seeded,
            is_for_study,
            queues,
            ..game.into()
        };
        Ok(opened.noting(notes))
    }

    fn import(
        &self,
        format: Format,
        source: &str,
        bytes: &[u8],
        charset: Option<Charset>,
    ) -> Result<Opened, Error> {
        self.expect(Kind::Go)?;
        let imported = format.read(source, bytes, self.page.unwrap_or(1), charset)?;
        let (mut game, mut notes, mut terms) = (imported.game, imported.notes, Vec::new());
        if matches!(format, Format::Senseis | Format::Showboard) {
            let text = format.decoder(bytes, charset).decode(bytes)?.text;
            terms = talk::lines_beside(source, &text, Kind::Go);
            // The diagram is the position: a transcript's moves above it are on it already.
            let is_shown =
                |it: &mut Entry| Kind::Go.is_move(it) || it.is("board_size") || it.is("handicap");
            notes.extend(terms.extract_if(.., is_shown).map(|entry| skipped(&entry)));
        }
        let is_engine = |entry: &&Entry| entry.is("engine_black") || entry.is("engine_white");
        let engines = self.defaults.iter().filter(is_engine).cloned();
        for entry in engines.chain(terms).chain(self.game_flags()) {
            game.apply(&entry)?;
        }
        let origin =
            Origin { games: imported.games, page: self.page.map(|it| it - 1), ..Origin::default() };
        let game = Game::from(game);
        let is_for_study = self.is_for_study(&game) || imported.games > 1 && !self.seats_anyone();
        Ok(Opened { origin, is_for_study, ..game.into() }.noting(notes))
    }

    fn is_for_study(&self, game: &Game) -> bool {
        matches!(game, Game::Go(game) if game.is_for_study()) && !self.seats_anyone()
    }

    /// Whoever says who plays means to play.
    fn seats_anyone(&self) -> bool {
        let seats = ["com_black", "com_white", "engine_black", "engine_white"];
        self.flags.iter().any(|flag| seats.iter().any(|seat| flag.is(seat)))
    }

    fn fumen(&self, fumen: Fumen, lines: Vec<Entry>) -> Result<Opened, Error> {
        let index = self.check_page(fumen.pages().len())?;
        let has_moves = lines.iter().any(|line| Kind::Blocks.is_move(line));
        let opened = self.diagram(fumen.pages()[index].setup(), lines)?;
        Ok(Opened { fumen: (!has_moves).then_some((fumen, index)), ..opened })
    }

    /// The block game that starts from another program's diagram, and the `lines` beside it.
    fn diagram(&self, mut setup: Setup, mut lines: Vec<Entry>) -> Result<Opened, Error> {
        self.expect(Kind::Blocks)?;
        let defaults = self.defaults.iter().filter(|it| HANDLING.iter().any(|name| it.is(name)));
        let moves = lines.iter().position(|line| Kind::Blocks.is_move(line));
        lines.splice(moves.map_or(lines.len()..lines.len(), |at| at..at), self.game_flags());
        let mut settings: Vec<Entry> = defaults.cloned().chain(lines).collect();
        let queues = self.take_pattern(&mut settings)?;
        if self.is_for_play {
            setup.mode = Mode::Practice;
        }
        let game = banmen_blocks::Game::from_entries(setup, &settings)?;
        let is_seeded = settings.iter().any(|entry| entry.is("seed"));
        Ok(Opened { is_seeded, queues, ..Game::from(game).into() })
    }

    /// The pattern of the last `queue` line, if it has one. Each such line is left with its first queue.
    ///
    /// Only a start that is to be played can have one: any other command must give the same answer each time.
    fn take_pattern(&self, entries: &mut [Entry]) -> Result<Option<Pattern>, Error> {
        let is_fresh = self.is_for_play && !entries.iter().any(|it| Kind::Blocks.is_move(it));
        let mut pattern = None;
        for entry in entries.iter_mut().filter(|it| is_fresh && it.is("queue")) {
            pattern = pattern_in(entry).transpose()?;
            if let Some(pattern) = &pattern {
                *entry = Entry::flag(
                    "queue",
                    &String::from_iter(pattern.queue(0).iter().map(|it| it.letter())),
                )?;
            }
        }
        Ok(pattern)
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
        let found =
            found.ok_or_else(|| Error::new(msg!("which-game")).help(msg!("which-game-help")))?;
        self.expect(found).map(|()| found)
    }

    /// The defaults, the sheet's own settings, the flags, and then the sheet's moves.
    fn layer(&self, kind: Kind, mut entries: Vec<Entry>) -> Sheet {
        let moves = entries.iter().position(|entry| kind.is_move(entry)).unwrap_or(entries.len());
        let has_moves = moves < entries.len();
        let is_shaped = has_moves || entries.iter().any(|entry| entry.diagram().is_some());
        let named = |it: &Entry| {
            Rule::ALL.iter().find(|rule| it.is("rule") && same(rule.name(), it.text()))
        };
        let all = self.defaults.iter().chain(&entries).chain(&self.flags);
        let rule = all.rev().find_map(named).copied().unwrap_or_default();
        let applies = |default: &&Entry| {
            Kind::of_line(default).is_none_or(|its| its == kind)
                && (!changes_a_rule(default) || rule.rules().has(default))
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
            Some(wanted) if wanted != found => {
                Err(Error::new(msg!("other-game", found = found.title(), wanted = wanted.title())))
            }
            _ => Ok(()),
        }
    }

    /// The index of the page that was asked for.
    fn check_page(&self, pages: usize) -> Result<usize, Error> {
        match self.page.unwrap_or(1) {
            page if (1..=pages).contains(&page) => Ok(page - 1),
            page => Err(Error::new(msg!("no-such-page", page = page, pages = pages))),
        }
    }
}

/// What a `queue` line stands for, if it has a pattern rather than pieces.
pub(crate) fn pattern_in(entry: &Entry) -> Option<Result<Pattern, Error>> {
    let is_pattern = entry.is("queue") && fold(entry.text()).contains(['*', '[', ';']);
    is_pattern.then(|| entry.text().parse().map_err(|why: BadPattern| entry.error(why.to_string())))
}

/// The settings of held keys.
pub(crate) const HANDLING: [&str; 4] = ["das", "arr", "soft_drop", "das_cut"];

fn take(entries: &mut Vec<Entry>, words: &'static [Word]) -> Vec<Entry> {
    entries.extract_if(.., |entry| words::find(words, entry).is_some()).collect()
}
