//! The drills that come with Banmen.

use banmen_language::Language;

pub(crate) struct Drill {
    /// The id of its name.
    pub(crate) label: &'static str,
    pub(crate) sheet: &'static str,
}

pub(crate) const DRILLS: [Drill; 4] = [
    Drill { label: "drill-double", sheet: include_str!("../drills/t-spin-double.txt") },
    Drill { label: "drill-opener", sheet: include_str!("../drills/t-spin-opener.txt") },
    Drill { label: "drill-triple", sheet: include_str!("../drills/t-spin-triple.txt") },
    Drill { label: "drill-perfect-clear", sheet: include_str!("../drills/perfect-clear.txt") },
];

/// The translation of `comment`, if it is a drill's. A sheet is the same in every language, so
/// the drill and its records hold the English.
pub(crate) fn note(comment: &str, language: Language) -> Option<&'static str> {
    if comment.is_empty() || language == Language::English {
        return None;
    }
    let is_its =
        |drill: &&Drill| drill.sheet.lines().any(|it| it.strip_prefix("comment ") == Some(comment));
    DRILLS.iter().find(is_its).map(|drill| language.label(&format!("{}-comment", drill.label)))
}

#[cfg(test)]
mod tests {
    use banmen_blocks::{Ending, Game};

    use super::*;

    #[test]
    fn each_drill_is_solved_by_the_answer_in_its_last_line() {
        for Drill { label, sheet } in DRILLS {
            let (_, answer) = sheet.rsplit_once("# One answer: ").unwrap();
            let game: Game = format!("{sheet}{}", answer.replace(", ", "\n")).parse().unwrap();
            assert_eq!(game.ending(), Some(Ending::Solved), "{label}\n{}", game.board());
            assert!(!note(&game.setup().comment, Language::Japanese).unwrap().is_ascii());
        }
    }
}
