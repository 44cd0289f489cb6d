//! One line of `kata-analyze` or `lz-analyze`, as an analysis from Black's side.

use banmen_go::{Analysis, Candidate, Color, Coordinates, Grid, Outlook, Size};

/// Which command an engine analyses with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    Kata,
    Leela,
}

/// The words that begin a part of the line.
const PARTS: [&str; 4] = ["info", "rootInfo", "ownership", "ownershipStdev"];

/// `side` is the player whose figures the line gives. There is none if it names no usable move.
pub(super) fn read(line: &str, dialect: Dialect, size: Size, side: Color) -> Option<Analysis> {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    let (mut analysis, mut ranked) = (Analysis::default(), Vec::new());
    for part in words.chunk_by(|_, next| !PARTS.contains(next)) {
        match part {
            ["info", fields @ ..] => {
                let Some(candidate) = candidate(fields, dialect, size, side) else { continue };
                // A mirror image repeats the visits of the move that was searched.
                if !fields.contains(&"isSymmetryOf") {
                    analysis.visits = analysis.visits.saturating_add(candidate.visits);
                }
                ranked.push((number(fields, "order").map_or(u32::MAX, |it| it as u32), candidate));
            }
            ["ownership", values @ ..] => analysis.ownership = ownership(values, size, side),
            _ => {}
        }
    }
    ranked.sort_by_key(|(order, candidate)| (*order, std::cmp::Reverse(candidate.visits)));
    analysis.candidates = ranked.into_iter().map(|(_, it)| it).take(size.area() + 1).collect();
    analysis.outlook = analysis.candidates.first()?.outlook;
    Some(analysis)
}

fn candidate(fields: &[&str], dialect: Dialect, size: Size, side: Color) -> Option<Candidate> {
    let parse = |name: &str| Coordinates::gtp(size).parse_move(name).ok();
    let mv = parse(after(fields, "move").next()?)?;
    let mut line: Vec<_> = after(fields, "pv").map_while(parse).take(size.area()).collect();
    if line.first() != Some(&mv) {
        line = vec![mv];
    }
    let scale = if dialect == Dialect::Leela { 10_000.0 } else { 1.0 };
    let winrate = (number(fields, "winrate")? / scale).clamp(0.0, 1.0);
    let lead = number(fields, "scoreLead").or_else(|| number(fields, "scoreMean"));
    let outlook = match side {
        Color::Black => Outlook::new(winrate, lead),
        Color::White => Outlook::new(1.0 - winrate, lead.map(|lead| -lead)),
    };
    Some(Candidate::new(line, after(fields, "visits").next()?.parse().ok()?, outlook))
}

/// The values run along the rows from the top left.
fn ownership(values: &[&str], size: Size, side: Color) -> Option<Grid<f32>> {
    let sign = if side == Color::Black { 1.0 } else { -1.0 };
    let values: Vec<f32> = values.iter().map_while(|it| finite(it)).collect();
    let at = |x: u8, y: u8| values[usize::from(y) * usize::from(size.width()) + usize::from(x)];
    (values.len() == size.area())
        .then(|| Grid::from_fn(size, |point| sign * at(point.x, point.y).clamp(-1.0, 1.0)))
}

fn after<'a>(fields: &'a [&'a str], key: &'a str) -> impl Iterator<Item = &'a str> {
    fields.iter().copied().skip_while(move |word| *word != key).skip(1)
}

fn number(fields: &[&str], key: &str) -> Option<f32> {
    finite(after(fields, key).next()?)
}

fn finite(word: &str) -> Option<f32> {
    word.parse().ok().filter(|it: &f32| it.abs() < 1e9)
}

#[cfg(test)]
mod tests {
    use banmen_go::{Move, Point};

    use super::*;

    fn read_for_white(line: &str, dialect: Dialect) -> Option<Analysis> {
        read(line, dialect, "3x2".parse().unwrap(), Color::White)
    }

    #[test]
    fn whites_figures_become_blacks_and_the_first_owner_is_the_top_left() {
        let line = "info move B1 visits 3 winrate 0.5 scoreLead 1 order 1 pv B1 \
                    info move A2 visits 9 winrate 0.75 scoreLead 2.5 order 0 pv A2 pass pvVisits 9 1 \
                    info move C2 visits 9 winrate 0.75 isSymmetryOf A2 order 2 pv C2 \
                    rootInfo visits 13 winrate 0.7 ownership 1 0 0 0 0 -0.5";
        let analysis = read_for_white(line, Dialect::Kata).unwrap();
        assert_eq!((analysis.outlook, analysis.visits), (Outlook::new(0.25, Some(-2.5)), 12));
        assert_eq!(analysis.candidates[0].line, [Move::Play(Point::new(0, 0)), Move::Pass]);
        let owners = analysis.ownership.unwrap();
        assert_eq!((owners[Point::new(0, 0)], owners[Point::new(2, 1)]), (-1.0, 0.5));
    }

    #[test]
    fn leela_counts_in_ten_thousandths_and_gives_no_lead() {
        let analysis = read_for_white("info move A1 visits 5 winrate 7500 pv", Dialect::Leela);
        assert_eq!(analysis.unwrap().outlook, Outlook::new(0.25, None));
    }

    #[test]
    fn nonsense_is_no_analysis() {
        for line in
            ["", "info", "info move Z9 visits 1 winrate 0", "info move A1 visits 1 winrate NaN"]
        {
            assert_eq!(read_for_white(line, Dialect::Kata), None, "{line}");
        }
    }
}
