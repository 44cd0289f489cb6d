//! `banmen solve`: perfect clears, and other goals.

use anyhow::{Result, bail};
use banmen_blocks::{Goal, Piece};
use banmen_blocks_bot::solve::{Listing, Pattern, Puzzle, Save, Search, Ways};
use serde_json::{Map, json};

use super::effort::Effort;
use super::question::{self, Flags, Question};
use super::report::{Format, Out, Picture, Report, Table};
use super::{counted, letters, percent, share};
use crate::input::Input;
use crate::output::BadFlag;

/// Finds a perfect clear or another goal, its chance over many queues, and its solutions
#[derive(clap::Args)]
#[command(after_help = "Examples:
  banmen solve opener.txt --pattern '*p4'                the chance, and the queues that fail
  banmen solve opener.txt --queue TIOS                   a solution, as a sheet that replays
  banmen solve opener.txt -p '*p4' --list fewest         the fewest solutions to learn
  banmen solve opener.txt -p '*p4' --list all --save T -o solutions.html
  banmen solve stack.txt -p '*p4' --goal t-spin-double   the queues that reach one, and how

In a pattern, `T` is that piece, `[IOJ]` or `[^TS]` one of a set, `*` any one, `*p4` every ordered
choice of four different pieces and `*!` every order of all seven. A comma joins the parts, and `;`
joins whole patterns. FILE may also be solution-finder's field.txt, or a fumen with its options.
Every sheet setting is also a flag, such as --rule league, --kicks srs-plus or --held T.")]
pub(crate) struct Args {
    /// The most rows to clear, or with --list exactly these [default: as the file says, else 4 or what a higher stack needs]
    #[arg(short = 'c', long, value_name = "N", alias = "clear-line")]
    lines: Option<u32>,
    /// Shows every solution, or the fewest that serve every solvable queue
    #[arg(long, value_name = "WHICH", ignore_case = true)]
    list: Option<List>,
    /// Counts only solutions that leave these pieces, such as T, TI, 'T||I' or 'T&&!S'
    #[arg(long, value_name = "PIECES")]
    save: Option<Save>,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    out: Out,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum List {
    All,
    #[value(alias = "minimal")]
    Fewest,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        self.out.check(self.flags.files().chain([&self.input.file]))?;
        let question = Question::read(&self.flags, self.lines, &self.input)?;
        let goal = question::goal(&self.input, &question.game)?;
        if let Some(goal) = goal.filter(|&goal| goal != Goal::PerfectClear) {
            return self.reach(&question, goal);
        }
        let (puzzle, pattern) = question.puzzle()?;
        if self.list.is_some() || self.save.is_some() {
            let listing = self.effort.run(&pattern, |search| puzzle.list(&pattern, search))?;
            self.write(&question, self.listed(listing, &pattern, Goal::PerfectClear))
        } else if pattern.size() == 1 {
            self.one(&question, &puzzle, &pattern)
        } else if self.out.format() == Format::Fumen {
            bail!(BadFlag(format!(
                "--format fumen shows the solution of one queue, and the pattern has {}; add --list fewest for theirs",
                pattern.size()
            )));
        } else {
            let chance = self.effort.run_on(&pattern, |search| puzzle.chance(&pattern, search))?;
            let mut report = summed_up(&pattern, Goal::PerfectClear, &chance.failing);
            let is_solved = |number| u8::from(chance.failing.binary_search(&number).is_err());
            let row = |it| vec![letters(&pattern.queue(it)), is_solved(it).to_string()];
            report.table = Table::new(["queue", "solved"], (0..pattern.size()).map(row));
            self.write(&question, report)
        }
    }

    fn write(&self, question: &Question, report: Report) -> Result<()> {
        let saving = self.save.as_ref().map(|save| format!(", saving {save}")).unwrap_or_default();
        self.out.write(self.flags.describe(&question.game, &question.pattern) + &saving, report)
    }

    fn one(&self, question: &Question, puzzle: &Puzzle, pattern: &Pattern) -> Result<()> {
        let queue = pattern.queue(0);
        let placements = self.effort.run_on(pattern, |search| puzzle.solve(&queue, search))?;
        let game =
            placements.as_ref().and_then(|it| question.terms.played(&question.game, &queue, it));
        let mut report =
            summed_up(pattern, Goal::PerfectClear, if game.is_some() { &[] } else { &[0] });
        let row = vec![letters(&queue), u8::from(game.is_some()).to_string()];
        report.table = Table::new(["queue", "solved"], [row]);
        report.play(
            game,
            &placements.unwrap_or_default(),
            format!("{} has no perfect clear", letters(&queue)),
        );
        self.write(question, report)
    }

    fn reach(&self, question: &Question, goal: Goal) -> Result<()> {
        let Question { game, terms, pattern, lines, .. } = question;
        let ways =
            if self.list.is_some() || self.save.is_some() { Ways::All } else { Ways::Enough };
        let reach =
            |search: &Search| terms.reach(game.board(), (goal, *lines), pattern, ways, search);
        let mut listing = self.effort.run(pattern, reach)?;
        if ways == Ways::Enough {
            self.effort.fewest(&mut listing);
        }
        let queue = pattern.queue(0);
        let first = listing.solutions().first().map(|it| it.build.clone());
        let mut report = self.listed(listing, pattern, goal);
        if pattern.size() == 1 && ways == Ways::Enough {
            let played = first.and_then(|build| terms.built(game, &queue, &build, Some(goal)));
            report.play(played, &[], format!("{} cannot reach a {}", letters(&queue), goal.name()));
        }
        self.write(question, report)
    }

    fn listed<'a>(&self, mut listing: Listing, pattern: &'a Pattern, goal: Goal) -> Report<'a> {
        self.save.iter().for_each(|wanted| listing.keep_saving(wanted));
        let (found, leaves, saves) = (listing.solutions().len(), listing.leaves(), listing.saves());
        // Enough ways to a goal are not all of them, so what they leave says nothing.
        let is_whole = self.list.is_some() || self.save.is_some();
        let [leaves, saves] =
            [leaves, saves].map(|it| if is_whole { it } else { vec![[false; 7]; it.len()] });
        let bound = (self.list == Some(List::Fewest)).then(|| self.effort.fewest(&mut listing));
        let (count, total) = (listing.solutions().len(), pattern.size());
        let mut report = summed_up(pattern, goal, &listing.failing());
        report.summary.push(match bound {
            None => counted(count, "solution"),
            Some(bound) if bound == count => format!("The fewest that serve them all: {count} of {}", counted(found, "solution")),
            Some(bound) => format!(
                "{count} of {found} solutions serve them all. Time ran out; it is proved that at least {bound} are needed"
            ),
        });
        report.figures["count"] = count.into();
        if let Some(bound) = bound {
            (report.figures["bound"], report.figures["found"]) = (bound.into(), found.into());
        }
        for (key, label, marks) in
            [("leaves", "Left unplayed", &leaves), ("saves", "Saves", &saves)]
        {
            let counts = Piece::ALL
                .map(|piece| (piece, marks.iter().filter(|it| it[piece as usize]).count()));
            let counts = || counts.into_iter().filter(|&(_, count)| count > 0);
            let shares = Vec::from_iter(
                counts().map(|(piece, count)| format!("{piece} {}", percent(count, total))),
            );
            let is_news = key == "leaves" || saves != leaves;
            report.summary.extend(
                (is_news && !shares.is_empty()).then(|| format!("{label}: {}", shares.join(", "))),
            );
            let counts: Map<_, _> =
                counts().map(|(piece, count)| (piece.to_string(), count.into())).collect();
            if is_whole {
                report.figures[key] = counts.into();
            }
        }
        let served = listing
            .solutions()
            .iter()
            .map(|it| Picture::new(it.build.clone(), Some(it.queues.len())));
        report.pictures = served.collect();
        report.table = table(listing, pattern, leaves, saves);
        report
    }
}

/// The chance, and the queues that fail.
fn summed_up<'a>(pattern: &Pattern, goal: Goal, failing: &[usize]) -> Report<'a> {
    let (solved, total) = (pattern.size() - failing.len(), pattern.size());
    let failing: Vec<String> = failing.iter().map(|&it| letters(&pattern.queue(it))).collect();
    let mut report = Report::new(
        format!("Solutions: {}", goal.name().replace('-', " ").replace("t spin", "T-spin")),
        total,
    );
    report.summary.push(share(solved, total));
    report.figures = json!({ "solved": solved, "total": total, "failing": failing });
    report.failing = if solved > 0 { failing } else { Vec::new() };
    report
}

/// A row for each queue, with the numbers of its solutions.
fn table(
    listing: Listing,
    pattern: &Pattern,
    leaves: Vec<[bool; 7]>,
    saves: Vec<[bool; 7]>,
) -> Table<'_> {
    let marked = |marks: [bool; 7]| {
        letters(&Vec::from_iter(Piece::ALL.into_iter().filter(|&it| marks[it as usize])))
    };
    let rows = move || {
        let mut servers = vec![Vec::new(); pattern.size()];
        for (number, solution) in (1u32..).zip(listing.solutions()) {
            solution.queues.iter().for_each(|&queue| servers[queue as usize].push(number));
        }
        let fumens = Vec::from_iter(
            listing.solutions().iter().map(|it| Picture::new(it.build.clone(), None).fumen()),
        );
        servers.into_iter().enumerate().map(move |(queue, own)| {
            vec![
                letters(&pattern.queue(queue)),
                own.len().to_string(),
                marked(leaves[queue]),
                marked(saves[queue]),
                Vec::from_iter(own.iter().map(|number| format!("#{number}"))).join(" "),
                own.first().map_or(String::new(), |&number| fumens[number as usize - 1].clone()),
            ]
        })
    };
    Table::new(
        ["queue", "count", "leaves", "saves", "solutions", "first"],
        std::iter::once_with(rows).flatten(),
    )
}
