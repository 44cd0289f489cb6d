//! What is asked: by its flags first, and then by its file, read as solution-finder reads it.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use banmen_app::{Game as AnyGame, Kind};
use banmen_blocks::finder::{Field, Options, kick_lines};
use banmen_blocks::fumen::{Fumen, Page};
use banmen_blocks::{Action, Game, Goal, Setup};
use banmen_blocks_bot::MoveSet;
use banmen_blocks_bot::solve::{Pattern, Puzzle, Terms};
use banmen_sheet::text::shorten;

use super::{counted, letters, note};
use crate::commands::perft::has_queue;
use crate::input::{Encoding, Input};

/// The rows to clear when nothing says otherwise.
const USUAL_LINES: u32 = 4;

#[derive(clap::Args)]
pub(super) struct Flags {
    /// The queues to try, in place of the file's own
    #[arg(short, long, value_name = "P", alias = "patterns")]
    pattern: Option<String>,
    /// The same from a file, one pattern a line
    #[arg(long, value_name = "FILE", conflicts_with = "pattern")]
    patterns_path: Option<PathBuf>,
    /// Plays without hold
    #[arg(long)]
    no_hold: bool,
    /// Plays with hold, whatever a fumen's comment says
    #[arg(long, conflicts_with = "no_hold")]
    with_hold: bool,
    /// Drops each piece straight down, with no tucks or spins
    #[arg(long)]
    hard_drop: bool,
    /// Uses half turns too, with the rule's kicks
    #[arg(long)]
    half_turns: bool,
    /// Takes the kicks from one of solution-finder's .properties files
    #[arg(long, value_name = "FILE")]
    kicks_path: Option<PathBuf>,
}

pub(super) struct Question {
    pub(super) game: Game,
    pub(super) terms: Terms,
    pub(super) pattern: Pattern,
    pub(super) lines: Option<u32>,
    /// Whether it came in one of solution-finder's forms.
    is_finders: bool,
}

/// What is known of a question so far.
struct Known {
    lines: Option<u32>,
    pattern: Option<Pattern>,
    hold: Option<bool>,
    hard_drop: bool,
}

impl Question {
    pub(super) fn read(flags: &Flags, lines: Option<u32>, input: &Input) -> Result<Self> {
        let (source, text) = input.encoding.read_text(&input.file)?;
        Self::of_text(flags, lines, input, &source, &text)
    }

    /// The same, with `text` in place of the file.
    pub(super) fn of_text(
        flags: &Flags,
        lines: Option<u32>,
        input: &Input,
        source: &str,
        text: &str,
    ) -> Result<Self> {
        let mut known = Known {
            lines,
            pattern: flags.pattern(input.encoding)?,
            hold: flags.hold(),
            hard_drop: false,
        };
        let settings = input.flags.entries()?;
        let is_flag = |name| settings.iter().any(|it| it.is(name));
        if known.pattern.is_some() && is_flag("queue") {
            note("using the pattern in place of --queue");
        }
        if text.trim().is_empty() && !is_flag("fen") {
            note(format!("{source} is empty, so the board is too"));
        }
        let field = Field::is_in(text).then(|| Field::parse(source, text)).transpose()?;
        let text = match &field {
            Some(field) => {
                known.take_lines(|| Ok(Some(field.lines())), "the field's first line")?;
                field.setup().to_string()
            }
            None => first_fumen(text).to_owned(),
        };
        let opened = input.open_text(Some(Kind::Blocks), source, &text)?;
        let AnyGame::Blocks(game) = opened.game else {
            unreachable!("the opener refuses the other game")
        };
        let game = match &opened.fumen {
            Some((fumen, index)) => known.take_page(&fumen.pages()[*index], &game, input)?,
            None => *game,
        };
        let game = flags.with_kicks(game, input.encoding)?;
        Ok(Self {
            pattern: or_queue(known.pattern, &game)?,
            terms: flags.terms(&game, known.hold, known.hard_drop)?,
            lines: known.lines,
            is_finders: field.is_some() || opened.fumen.is_some(),
            game,
        })
    }

    /// The perfect clear that it asks for, and the queues that are counted.
    pub(super) fn puzzle(&self) -> Result<(Puzzle, Pattern)> {
        let (board, lines) = (self.game.board(), self.lines.unwrap_or(USUAL_LINES) as usize);
        if board.full_rows().len() == board.stack_height() && board.stack_height() == lines.max(1) {
            bail!("every row is full already; if these are solutions, `banmen cover` tries them");
        }
        let puzzle = Puzzle::under(self.terms.clone(), board, self.lines)?;
        let pattern = self.pattern.clone();
        let pattern = if self.is_finders { shortened(&puzzle, pattern) } else { pattern };
        Ok((puzzle, pattern))
    }
}

/// `pattern`, or else the one queue that `game` names.
pub(super) fn or_queue(pattern: Option<Pattern>, game: &Game) -> Result<Pattern> {
    match pattern {
        Some(pattern) => Ok(pattern),
        None if has_queue(game) => Ok(game.queue()[..].into()),
        None => {
            bail!("there are no pieces to play; add a line such as `queue TIOS`, or give --pattern")
        }
    }
}

/// The goal that a flag names. One that only the sheet names makes it a drill, and is not asked.
pub(super) fn goal(input: &Input, game: &Game) -> Result<Option<Goal>> {
    let is_flag = input.flags.entries()?.iter().any(|flag| flag.is("goal"));
    if let Some(goal) = game.setup().goal.filter(|&it| !is_flag && it != Goal::PerfectClear) {
        note(format!("the sheet's own goal is passed over; --goal {} asks for it", goal.name()));
    }
    Ok(game.setup().goal.filter(|_| is_flag))
}

impl Flags {
    /// The files that they name.
    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.patterns_path.iter().chain(&self.kicks_path)
    }

    pub(super) fn hold(&self) -> Option<bool> {
        (self.no_hold || self.with_hold).then_some(self.with_hold)
    }

    /// `game` as it stands, with the kicks of any file that is named.
    pub(super) fn with_kicks(&self, game: Game, encoding: Encoding) -> Result<Game> {
        let Some(path) = &self.kicks_path else { return Ok(game) };
        let (source, text) = encoding.read_text(path)?;
        let mut setup = game.position();
        setup.queue = if has_queue(&game) { game.queue() } else { Vec::new() };
        Ok(Game::from_entries(setup, &kick_lines(&source, &text)?)?)
    }

    /// The question in a line, for an answer that is kept.
    pub(super) fn describe(&self, game: &Game, pattern: &Pattern) -> String {
        let given = self.pattern.as_ref().map(|text| format!("Pattern {}", shorten(text, 200)));
        let queue =
            || (pattern.size() == 1).then(|| format!("Queue {}", letters(&pattern.queue(0))));
        let is_changed = *game.rules() != game.rule().rules();
        let flags = [
            (self.no_hold, "no hold"),
            (self.hard_drop, "hard drops only"),
            (self.half_turns, "half turns"),
        ];
        let parts = [
            given.or_else(queue).or(Some(counted(pattern.size(), "queue"))),
            game.held().map(|piece| format!("{piece} held")),
            Some(format!(
                "rule {}{}",
                game.rule().name(),
                if is_changed { " with changes" } else { "" }
            )),
        ];
        let flags = flags.into_iter().filter(|flag| flag.0).map(|(_, name)| name.to_owned());
        Vec::from_iter(parts.into_iter().flatten().chain(flags)).join(", ")
    }

    pub(super) fn terms(&self, game: &Game, hold: Option<bool>, hard_drop: bool) -> Result<Terms> {
        let (mut set, hard_drop) = (MoveSet::default(), hard_drop || self.hard_drop);
        (set.half_turns, set.hard_drop_only) = (self.half_turns, hard_drop);
        if self.half_turns && !game.rules().allows(Action::Flip) {
            note("these rules have no half turn, so none is used");
        }
        if hard_drop
            && game.setup().goal.is_some_and(|it| !matches!(it, Goal::Quad | Goal::PerfectClear))
        {
            note("with --hard-drop no piece can spin into place");
        }
        Ok(Terms::new(game, set, hold.unwrap_or(true))?)
    }

    pub(super) fn pattern(&self, encoding: Encoding) -> Result<Option<Pattern>> {
        if let Some(path) = &self.patterns_path {
            let (source, text) = encoding.read_text(path)?;
            return parse(&text, &format!("the patterns of {source}")).map(Some);
        }
        self.pattern.as_deref().map(|text| parse(text, "the pattern")).transpose()
    }
}

impl Known {
    /// Fills in what the page says, and gives the game to solve. `game` is the page as it opens,
    /// with the sheet's flags and any lines beside the fumen.
    fn take_page(&mut self, page: &Page, game: &Game, input: &Input) -> Result<Game> {
        let (own, mut setup) = (page.setup(), game.setup().clone());
        let flags = input.flags.entries()?;
        let is_flag = |name| flags.iter().any(|flag| flag.is(name));
        let has_queue = is_flag("queue") || setup.queue != own.queue;
        let has_held = is_flag("held") || setup.held != own.held;

        let options = Options::read(&setup.comment, &setup.board);
        options.check_rules().map_err(|it| {
            it.help(
                "give --comment '' to solve without its options; see --half-turns and --kicks-path",
            )
        })?;
        self.hard_drop = options.is_hard_drop();
        if self.hard_drop {
            note("using hard drops only, as the fumen's comment says");
        }
        for word in options.unknown() {
            note(format!("passed over `{}` in the fumen's comment", shorten(word, 30)));
        }
        let lines = || Ok(options.lines().map_err(|it| it.help("give --lines"))?);
        self.take_lines(lines, "the fumen's comment")?;
        if self.hold.is_none() {
            self.hold = options.hold().map_err(|it| it.help("give --with-hold or --no-hold"))?;
            if self.hold == Some(false) {
                note("playing without hold, as the fumen's comment says");
            }
        }
        if self.pattern.is_none()
            && !has_queue
            && let Some(text) =
                options.patterns().map_err(|it| it.help("give it with --patterns-path"))?
        {
            self.pattern = Some(parse(&text, "the pattern in the fumen's comment")?);
            note(format!("the pattern is `{}`, from the fumen's comment", shorten(&text, 60)));
        } else if self.pattern.is_some() && own.held.is_some() && !has_held {
            note("the pattern stands in place of the quiz and its held piece; --held gives one");
        }
        // A quiz's held piece is the first of its pattern.
        if self.pattern.is_some() && !has_held {
            setup.held = None;
        }
        if self.lock_piece(page, &mut setup) && !has_queue {
            setup.queue.clear();
        }
        Ok(Game::new(setup)?)
    }

    fn take_lines(&mut self, read: impl Fn() -> Result<Option<u32>>, origin: &str) -> Result<()> {
        if self.lines.is_none() {
            self.lines = read()?;
            if let Some(lines) = self.lines.filter(|&lines| lines != USUAL_LINES) {
                note(format!("clearing at most {lines} rows, as {origin} says"));
            }
        }
        Ok(())
    }

    /// Makes the page's piece part of the board, and says whether it did. Rows that it fills
    /// stay, because they count among those to clear.
    fn lock_piece(&self, page: &Page, setup: &mut Setup) -> bool {
        let Some(placed) = page.piece else { return false };
        let ceiling = self.lines.unwrap_or(USUAL_LINES.max(setup.board.stack_height() as u32));
        let is_above = placed.cells().iter().all(|&(_, y)| i64::from(y) >= ceiling.into());
        let (piece, is_locked) = (placed.piece, page.locking_piece().is_some() && !is_above);
        if is_locked {
            setup.board.put(placed);
            setup.piece = None;
            note(format!("the page's {piece} is locked into the board"));
        } else if is_above {
            note(format!("the page's {piece} is above the rows to clear, so it is not locked"));
        } else {
            note(format!("the page's {piece} is not locked, as the page says"));
        }
        is_locked
    }
}

/// `text`, or the first of its fumens if it has several.
fn first_fumen(text: &str) -> &str {
    match Fumen::each_in(text).collect::<Vec<_>>()[..] {
        [first, ref others @ ..] if !others.is_empty() => {
            note(format!("solving the first of {} fumens", others.len() + 1));
            first
        }
        _ => text,
    }
}

/// A single queue keeps its spare pieces, for its solution to show.
fn shortened(puzzle: &Puzzle, pattern: Pattern) -> Pattern {
    let short = puzzle.shortened(&pattern);
    if pattern.size() == 1 || short.pieces() == pattern.pieces() {
        return pattern;
    }
    note(format!(
        "only the first {} pieces of a queue can be played, so only they are counted",
        short.pieces()
    ));
    short
}

fn parse(text: &str, what: &str) -> Result<Pattern> {
    text.parse().map_err(|why| anyhow!("{what} cannot be used: {why}"))
}
