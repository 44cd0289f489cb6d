//! One line of a sheet, carried out on a game.

use banmen_language::{Message, msg};
use banmen_sheet::text::{fold, plain, same};
use banmen_sheet::{Diagram, Entry, Error, limits, word};

use super::WORDS;
use super::diagram::{self, ShortRows};
use super::setup::give_handicap;
use crate::tree::{Ending, Node, Property};
use crate::{
    BadClock, Board, Color, Coordinates, Game, Illegal, Move, Point, RowOrder, RuleSet, Settings,
    Size, TimeControl,
};

/// What a line did to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Applied {
    /// It left the position alone.
    Setting,
    /// It played, took back, edited or marked something.
    Position,
    /// It gave a game with no moves another size or handicap. A log should start afresh, with
    /// `new` and the whole sheet.
    Restarted,
}

impl Game {
    /// Carries out one setting, command or board. After an error the game is as it was.
    pub fn apply(&mut self, entry: &Entry) -> Result<Applied, Error> {
        if let Some(diagram) = entry.diagram() {
            return self.apply_diagram(entry, diagram);
        }
        match word::find(WORDS, entry)?.name {
            "board_size" => return self.restart(entry, board_size(entry)?, self.handicap),
            "handicap" => return self.restart(entry, self.size(), handicap(entry)?),
            "turn" => self.set_turn(color(entry)?),
            "captured_by_black" => self.set_captures(Color::Black, prisoners(entry)?),
            "captured_by_white" => self.set_captures(Color::White, prisoners(entry)?),
            name @ ("play" | "force") => {
                let (color, mv) = self.named_move(entry)?;
                let play = if name == "play" { Game::play_as } else { Game::force };
                play(self, color, mv).map_err(|why| self.refusal(entry, why))?;
            }
            "pass" => {
                let color = self.named_player(entry)?;
                self.play_as(color, Move::Pass).map_err(|why| self.refusal(entry, why))?;
            }
            "resign" => self.resign(self.named_player(entry)?),
            "result" if entry.text().is_empty() => return Err(entry.needs(msg!("needs-result"))),
            "result" => self.end_with(Ending::Recorded(plain(entry.text()))),
            "dead" => self.set_dead(&self.named_stones(entry)?),
            "undo" => {
                entry.bare()?;
                if !self.undo() {
                    return Err(entry.error(msg!("no-move-to-undo")));
                }
            }
            name if WORDS.iter().any(|word| word.name == name && !word.is_setting) => {
                return self.apply_study(name, entry);
            }
            _ => return set_term(&mut self.settings, entry).map(|()| Applied::Setting),
        }
        Ok(Applied::Position)
    }

    fn apply_diagram(&mut self, entry: &Entry, diagram: &Diagram) -> Result<Applied, Error> {
        let drawn = diagram::read(entry, diagram, None, ShortRows::Refuse)?;
        let (size, rows) = (drawn.board.size(), drawn.rows.unwrap_or(self.settings.rows));
        let is_same = drawn.board == *self.board();
        if is_same && !self.is_blank() {
            drawn.turn.into_iter().for_each(|turn| self.set_turn(turn));
            return Ok(Applied::Setting);
        }
        if let Some(stone) = drawn.board.smothered_stone().filter(|_| !is_same) {
            return Err(smothered(entry, stone, size, rows));
        }
        let applied = if self.is_blank() && (size != self.size() || !is_same && self.handicap > 1) {
            self.start_again(&drawn.board, 0);
            Applied::Restarted
        } else if size == self.size() {
            self.redraw(&drawn.board, false).map_err(|why| self.refusal(entry, why))?;
            Applied::Position
        } else {
            return Err(too_late(
                entry,
                msg!("board-cannot-go-on", size = size.to_string(), game = self.size().to_string()),
            ));
        };
        self.settings.rows = rows;
        drawn.turn.into_iter().for_each(|turn| self.set_turn(turn));
        Ok(applied)
    }

    fn restart(&mut self, entry: &Entry, size: Size, handicap: u16) -> Result<Applied, Error> {
        if (size, handicap) == (self.size(), self.handicap) {
            return Ok(Applied::Setting);
        }
        if !self.is_blank() {
            return Err(too_late(entry, msg!("too-late-to-change", name = entry.name())));
        }
        let mut standard = self.size().handicap_points(self.handicap).unwrap_or_default();
        standard.sort_unstable();
        let is_standard = self.board().stones().eq(standard.into_iter().map(|p| (p, Color::Black)));
        let mut board = match (is_standard, size == self.size()) {
            (true, _) => Board::new(size),
            (false, true) => self.board().clone(),
            (false, false) => return Err(too_late(entry, msg!("board-has-stones"))),
        };
        give_handicap(&mut board, handicap, entry)?;
        self.start_again(&board, handicap);
        Ok(Applied::Restarted)
    }

    /// What a file said in words stays: the comment, the game's details and its other games.
    fn start_again(&mut self, board: &Board, handicap: u16) {
        let mut old = std::mem::replace(self, Game::starting_from(board, handicap));
        let Node { comment, mut properties, .. } = std::mem::take(old.node_mut());
        properties.retain(Property::is_text);
        (self.node_mut().comment, self.node_mut().properties) = (comment, properties);
        (self.settings, self.file) = (old.settings, old.file);
    }

    fn named_player(&self, entry: &Entry) -> Result<Color, Error> {
        if entry.text().is_empty() { Ok(self.turn()) } else { color(entry) }
    }

    fn named_move(&self, entry: &Entry) -> Result<(Color, Move), Error> {
        let words = entry.words();
        let named = match &words[..] {
            [name] => Some((self.turn(), name)),
            [color, name] => Color::parse(color).map(|color| (color, name)),
            _ => None,
        };
        let (color, name) = named.ok_or_else(|| entry.needs(msg!("needs-point")))?;
        let mv = self.coordinates().parse_move(name);
        Ok((color, mv.map_err(|why| entry.error(why.message()).underline(name))?))
    }

    pub(super) fn named_stones(&self, entry: &Entry) -> Result<Vec<Point>, Error> {
        let stone = |name: &String| {
            let refuse = |why: Message| entry.error(why).underline(name);
            let point = self.coordinates().point(name).map_err(|why| refuse(why.message()))?;
            let rows = self.settings.rows.word();
            self.board().get(point).map(|_| point).ok_or_else(|| {
                refuse(msg!("no-stone-on", name = name)).help(msg!("rows-count", rows = rows))
            })
        };
        match &entry.words()[..] {
            [] => Err(entry.needs(msg!("needs-stones"))),
            [word] if word.eq_ignore_ascii_case("none") => Ok(Vec::new()),
            names => names.iter().map(stone).collect(),
        }
    }

    pub(super) fn refusal(&self, entry: &Entry, why: Illegal) -> Error {
        entry.error(why.explanation(self.coordinates()))
    }
}

/// Carries out a line that changes nothing but the [`Settings`], or passes over one that is not
/// the game's business.
pub(crate) fn set_term(settings: &mut Settings, entry: &Entry) -> Result<(), Error> {
    let name = word::find(WORDS, entry)?.name;
    let side = if name.ends_with("black") { Color::Black } else { Color::White };
    match name {
        "rule" => settings.set_rule_set(rule_set(entry)?),
        "rows" => {
            let orders = [RowOrder::TopDown, RowOrder::BottomUp];
            settings.rows = entry.choice(&orders.map(|order| (order.word(), order)))?;
        }
        "komi" => {
            settings.komi_chinese = Some(komi(entry)?);
            settings.komi_japanese = settings.komi_chinese;
        }
        "komi_chinese" => settings.komi_chinese = Some(komi(entry)?),
        "komi_japanese" => settings.komi_japanese = Some(komi(entry)?),
        "com_black" | "com_white" => settings.com[side] = entry.yes()?,
        "engine_black" | "engine_white" if entry.text().is_empty() => {
            return Err(entry.needs(msg!("needs-go-engine")));
        }
        "engine_black" | "engine_white" => settings.engine[side] = plain(entry.text()),
        "player_black" | "player_white" => settings.player[side] = plain(entry.text()),
        "record" => settings.is_record = entry.yes()?,
        "clock" if crate::clock::is_ambiguous(entry.text()) => {
            return Err(entry.needs(msg!("needs-clock")));
        }
        "clock" => settings.clock = clock(entry)?,
        "seed" => settings.seed = Some(entry.whole(0..=u64::MAX)?),
        _ => {}
    }
    Ok(())
}

fn rule_set(entry: &Entry) -> Result<RuleSet, Error> {
    let listed = || -> Vec<_> {
        RuleSet::WORDS.iter().filter_map(|&word| Some((word, RuleSet::from_word(word)?))).collect()
    };
    RuleSet::from_word(entry.text()).map_or_else(|| entry.choice(&listed()), Ok)
}

fn clock(entry: &Entry) -> Result<Option<TimeControl>, Error> {
    if ["none", "off", "no", "false", "0", "なし"].iter().any(|word| same(word, entry.text())) {
        return Ok(None);
    }
    entry.text().parse().map(Some).map_err(|why: BadClock| entry.needs(why.wanted()))
}

fn komi(entry: &Entry) -> Result<f64, Error> {
    match entry.number()? {
        komi if komi.abs() <= limits::GO_KOMI => Ok(komi + 0.0),
        _ => Err(entry.needs(msg!("needs-komi", most = limits::GO_KOMI))),
    }
}

pub(super) fn color(entry: &Entry) -> Result<Color, Error> {
    let spelled = Color::ALL.map(|color| (color.word(), color));
    Color::parse(&fold(entry.text())).map_or_else(|| entry.choice(&spelled), Ok)
}

pub(super) fn board_size(entry: &Entry) -> Result<Size, Error> {
    let size = fold(entry.text()).parse::<Size>();
    size.map_err(|why| entry.error(why.message()))
}

pub(super) fn handicap(entry: &Entry) -> Result<u16, Error> {
    entry.whole(0..=u16::from(Size::MAX).pow(2) - 1)
}

pub(super) fn prisoners(entry: &Entry) -> Result<u32, Error> {
    entry.whole(0..=u32::MAX)
}

/// The error for a drawn chain with no liberty. It shows the row that `stone` is on.
pub(super) fn smothered(entry: &Entry, stone: Point, size: Size, rows: RowOrder) -> Error {
    let row = entry.diagram().and_then(|diagram| diagram.rows.get(usize::from(stone.y)));
    let name = Coordinates { size, rows }.name(stone);
    row.map_or(entry.place(), |row| &row.place)
        .error(msg!("chain-unreachable", name = name))
        .help(msg!("chain-help"))
}

fn too_late(entry: &Entry, message: Message) -> Error {
    entry.error(message).help(msg!("new-starts-another"))
}
