//! `banmen cover`: the queues that can play given builds.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use banmen_app::{Game as AnyGame, Kind};
use banmen_blocks::fumen::{Fumen, Page};
use banmen_blocks::{Board, Game, Piece, Placed};
use banmen_blocks_bot::solve::{Build, Pattern};
use serde_json::json;

use super::effort::Effort;
use super::question::{self, Flags};
use super::report::{Out, Picture, Report, Table};
use super::{counted, letters, note, share};
use crate::input::Input;

/// Counts the queues that can build an opener, or any of several
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen cover opener.txt --pattern '*p7' --mirror
  banmen cover 'v115@vhERQJKpBUmBvsBTtB' other.txt -p '*p7' --goal t-spin-double

A build is a diagram whose coloured cells are its pieces and whose grey cells are already there, or a
glued fumen with a page for each piece. A fumen of many drawings, or a file of many fumens, gives a
build for each. The rules are those of the first FILE, and of flags such as --rule league.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// More builds
    #[arg(value_name = "FILE")]
    more: Vec<PathBuf>,
    /// Tries each build's mirror image after it
    #[arg(long)]
    mirror: bool,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    out: Out,
}

/// What the files hold.
#[derive(Default)]
struct Builds {
    /// The first file, which gives the rules.
    game: Option<Game>,
    named: Vec<(String, Build)>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let files = || std::iter::once(&self.input.file).chain(&self.more);
        self.out.check(self.flags.files().chain(files()))?;
        let mut builds = Builds::default();
        files().try_for_each(|file| builds.read(file, &self.input))?;
        let (Some(game), false) = (builds.game, builds.named.is_empty()) else {
            bail!(
                "there is no piece to build: draw the pieces in their letters, or give a fumen with a page for each"
            );
        };
        let with_mirror = |(name, build): (String, Build)| {
            let mirror = self.mirror.then(|| (format!("{name}, mirrored"), build.mirrored()));
            std::iter::once((name, build)).chain(mirror)
        };
        let (names, builds): (Vec<_>, Vec<_>) =
            builds.named.into_iter().flat_map(with_mirror).unzip();
        let game = self.flags.with_kicks(game, self.input.encoding)?;
        let pattern = question::or_queue(self.flags.pattern(self.input.encoding)?, &game)?;
        let (terms, goal) = (
            self.flags.terms(&game, self.flags.hold(), false)?,
            question::goal(&self.input, &game)?,
        );
        let each =
            self.effort.run(&pattern, |search| terms.cover(&builds, goal, &pattern, search))?;
        let is_lacking =
            |&index: &usize| each[index].is_empty() && !has_pieces(&game, &pattern, &builds[index]);
        if let lacking @ [first, ..] = &Vec::from_iter((0..each.len()).filter(is_lacking))[..] {
            note(format!(
                "no queue holds the pieces of {}, such as {} ({}); give a longer pattern, or --held",
                counted(lacking.len(), "build"),
                names[*first],
                letters(&builds[*first].pieces())
            ));
        }
        let asked = self.flags.describe(&game, &pattern);
        let asked = asked + &goal.map(|it| format!(", with a {}", it.name())).unwrap_or_default();
        self.out.write(asked, report(&pattern, names, builds, &each))
    }
}

impl Builds {
    fn read(&mut self, file: &Path, input: &Input) -> Result<()> {
        let (source, text) = input.encoding.read_text(file)?;
        let fumens: Vec<&str> = Fumen::each_in(&text).collect();
        let mut found = Vec::new();
        for text in if fumens.len() > 1 { fumens } else { vec![&text[..]] } {
            let opened = input.open_text(Some(Kind::Blocks), &source, text)?;
            let AnyGame::Blocks(game) = opened.game else {
                unreachable!("the opener refuses the other game")
            };
            match &opened.fumen {
                Some((fumen, page)) if input.page.is_some() => {
                    found.push(of_pages(&fumen.pages()[*page..=*page]))
                }
                Some((fumen, _)) => found.extend(fumen.runs().map(of_pages)),
                None if game.stats().pieces > 0 => {
                    found.extend(Fumen::of_game(&game)?.runs().map(of_pages))
                }
                None => found.push((game.board().clone(), Vec::new())),
            }
            self.game.get_or_insert(rules_of(&game, opened.fumen.is_some(), input)?);
        }
        let is_alone = found.len() == 1;
        for (number, (board, placements)) in (1..).zip(found) {
            let name = match (source.is_empty(), is_alone) {
                (true, _) => format!("build {}", self.named.len() + 1),
                (false, true) => source.clone(),
                (false, false) => format!("{source} ({number})"),
            };
            let build = if placements.is_empty() {
                Build::drawn(&board)
            } else {
                Build::played(&board, &placements)
            };
            match build.with_context(|| name.clone())? {
                build if build.pieces().is_empty() => {
                    note(format!("{name} has no piece, and is passed over"))
                }
                build => self.named.push((name, build)),
            }
        }
        Ok(())
    }
}

/// Whether some queue has the pieces of `build`, in whatever order. A pattern too large to look through may have.
fn has_pieces(game: &Game, pattern: &Pattern, build: &Build) -> bool {
    const LOOKED_THROUGH: usize = 10_000;
    let (pieces, count) =
        (build.pieces(), |all: &[Piece], piece| all.iter().filter(|&&it| it == piece).count());
    let has_them = |number| {
        let queue = Vec::from_iter(pattern.queue(number).into_iter().chain(game.held()));
        pieces.iter().all(|&piece| count(&queue, piece) >= count(&pieces, piece))
    };
    pieces.len() <= pattern.pieces() + usize::from(game.held().is_some())
        && (pattern.size() > LOOKED_THROUGH || (0..pattern.size()).any(has_them))
}

/// The first page's board, and the pieces that the pages lock.
fn of_pages(pages: &[Page]) -> (Board, Vec<Placed>) {
    (pages[0].board.clone(), pages.iter().filter_map(Page::locking_piece).collect())
}

/// The rules and pieces that `game` starts with, in an empty well. A fumen's own pieces are its build's.
fn rules_of(game: &Game, is_fumen: bool, input: &Input) -> Result<Game> {
    let mut setup = game.setup().clone();
    (setup.board, setup.piece) = (Board::new(game.width()), None);
    if is_fumen {
        (setup.queue, setup.held) = (Vec::new(), None);
        let flags = input.flags.entries()?.into_iter();
        setup.read(&Vec::from_iter(flags.filter(|it| it.is("queue") || it.is("held"))))?;
    }
    Ok(Game::new(setup)?)
}

fn report<'a>(
    pattern: &'a Pattern,
    names: Vec<String>,
    builds: Vec<Build>,
    each: &'a [Vec<u32>],
) -> Report<'a> {
    let total = pattern.size();
    let mut servers = vec![0; total];
    each.iter().flatten().for_each(|&queue| servers[queue as usize] += 1);
    let any = servers.iter().filter(|&&count| count > 0).count();
    let all = servers.iter().filter(|&&count| count == each.len()).count();
    let mut report = Report::new("Cover".into(), total);
    report.summary = match each.len() {
        1 => vec![share(any, total)],
        _ => vec![format!("Any: {}", share(any, total)), format!("All: {}", share(all, total))],
    };
    let counts: Vec<usize> = each.iter().map(Vec::len).collect();
    report.figures = json!({ "each": counts, "any": any, "all": all, "total": total });
    let row = move |queue: usize| {
        let marks =
            each.iter().map(|it| u8::from(it.binary_search(&(queue as u32)).is_ok()).to_string());
        std::iter::once(letters(&pattern.queue(queue))).chain(marks).collect()
    };
    report.table = Table::new(
        std::iter::once("queue").chain(names.iter().map(String::as_str)),
        (0..total).map(row),
    );
    let pictures =
        builds.into_iter().zip(counts).map(|(build, count)| Picture::new(build, Some(count)));
    report.pictures = pictures
        .zip(names)
        .map(|(picture, name)| Picture { name: Some(name), ..picture })
        .collect();
    report
}
