//! The two games, and telling which one a sheet is for.

use banmen_language::{Message, msg};
use banmen_sheet::text::{nearest, same};
use banmen_sheet::{Diagram, Entry, Error, Sheet, Word};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Falling blocks.
    Blocks,
    /// Go.
    Go,
}

/// A game of either kind.
#[derive(Clone, Debug)]
pub enum Game {
    /// Falling blocks.
    Blocks(Box<banmen_blocks::Game>),
    /// Go.
    Go(Box<banmen_go::Game>),
}

impl Game {
    /// Which game it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Blocks(_) => Kind::Blocks,
            Self::Go(_) => Kind::Go,
        }
    }

    /// The sheet of the whole game.
    pub fn to_sheet(&self) -> String {
        match self {
            Self::Blocks(game) => game.to_string(),
            Self::Go(game) => game.to_sheet(),
        }
    }

    pub(crate) fn read(kind: Kind, sheet: &Sheet) -> Result<Self, Error> {
        Ok(match kind {
            Kind::Blocks => banmen_blocks::Game::from_sheet(sheet)?.into(),
            Kind::Go => banmen_go::Game::from_sheet(sheet)?.into(),
        })
    }
}

impl From<banmen_blocks::Game> for Game {
    fn from(game: banmen_blocks::Game) -> Self {
        Self::Blocks(Box::new(game))
    }
}

impl From<banmen_go::Game> for Game {
    fn from(game: banmen_go::Game) -> Self {
        Self::Go(Box::new(game))
    }
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Blocks, Self::Go];

    /// Its name after `game`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Go => "go",
        }
    }

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Blocks => msg!("game-blocks"),
            Self::Go => msg!("go"),
        }
    }

    /// Whether either game has a word of this line's name.
    pub(crate) fn knows(entry: &Entry) -> bool {
        Self::ALL.into_iter().flat_map(Self::words).any(|word| entry.is(word.name))
    }

    /// Its settings and commands.
    pub fn words(self) -> &'static [Word] {
        match self {
            Self::Blocks => banmen_blocks::WORDS,
            Self::Go => banmen_go::WORDS,
        }
    }

    /// The game that `entries` are for, if they show it.
    pub fn of(entries: &[Entry]) -> Result<Option<Self>, Error> {
        if let Some(entry) = entries.iter().rfind(|entry| entry.is("game")) {
            return entry.choice(&Self::ALL.map(|kind| (kind.name(), kind))).map(Some);
        }
        let drawn = || entries.iter().filter_map(Entry::diagram).find_map(Self::of_diagram);
        let commented = || entries.iter().any(|it| it.is("comment")).then_some(Self::Blocks);
        Ok(entries.iter().find_map(Self::of_line).or_else(drawn).or_else(commented))
    }

    /// The one game that has this line's name, or its rule.
    pub(crate) fn of_line(entry: &Entry) -> Option<Self> {
        let knows = |kind: &Self| match kind.words().iter().find(|word| entry.is(word.name)) {
            Some(word) if entry.is("rule") => {
                nearest(entry.text(), word.choices.iter().copied()).is_some()
                    || *kind == Self::Go && banmen_go::RuleSet::from_word(entry.text()).is_some()
            }
            word => word.is_some(),
        };
        let mut kinds = Self::ALL.into_iter().filter(knows);
        kinds.next().filter(|_| kinds.next().is_none())
    }

    /// Whether `entry` is one of this game's moves, which end its opening settings.
    pub(crate) fn is_move(self, entry: &Entry) -> bool {
        self.words().iter().any(|word| !word.is_setting && same(word.name, entry.name()))
            && !(self == Self::Go && banmen_go::is_note(entry))
    }

    fn of_diagram(diagram: &Diagram) -> Option<Self> {
        let holds = |is: fn(&char) -> bool| diagram.rows.iter().any(|row| row.cells.iter().any(is));
        if diagram.header.is_some()
            || !diagram.suffix.is_empty()
            || holds(|c| "xo●○〇+・".contains(*c)) && !holds(|c| "itszjl".contains(*c))
        {
            Some(Self::Go)
        } else if holds(char::is_ascii_alphabetic) || diagram.rows.len() == 1 {
            Some(Self::Blocks)
        } else {
            (diagram.rows.len() == diagram.width()).then_some(Self::Go)
        }
    }
}
