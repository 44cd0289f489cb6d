//! The drills that come with Banmen.

/// Each drill's name and sheet.
pub(crate) const DRILLS: [(&str, &str); 4] = [
    ("T-spin double", include_str!("../drills/t-spin-double.txt")),
    ("Build a T-spin double", include_str!("../drills/t-spin-opener.txt")),
    ("T-spin triple", include_str!("../drills/t-spin-triple.txt")),
    ("Perfect-clear opener", include_str!("../drills/perfect-clear.txt")),
];

#[cfg(test)]
mod tests {
    use banmen_blocks::{Ending, Game};

    use super::DRILLS;

    #[test]
    fn each_drill_is_solved_by_the_answer_in_its_last_line() {
        for (name, sheet) in DRILLS {
            let (_, answer) = sheet.rsplit_once("# One answer: ").unwrap();
            let game: Game = format!("{sheet}{}", answer.replace(", ", "\n")).parse().unwrap();
            assert_eq!(game.ending(), Some(Ending::Solved), "{name}\n{}", game.board());
        }
    }
}
