//! Whatever is written reads back as the same game, and nothing that is read panics.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Game, is_sgf};
use common::{any_game, game, picture, seeded, sgf};
use proptest::prelude::*;

/// `text` with pieces of its own grammar put in, and stretches cut out.
fn damage(text: &str, changes: &[(usize, usize)]) -> Vec<u8> {
    const PIECES: &str = "(|)|;|[|]|\\|AB[aa:zz]|B[tt]|SZ[25]|HA[9]|TB[aa]|CA[sjis]|\n|\u{1b}|碁|#| \
                          |x|9|undo\n|handicap 4\n|board_size 7\n|fen xo/ox\n|dead A1\n|resign\n";
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut bytes = text.as_bytes().to_vec();
    for &(place, kind) in changes {
        let at = place % (bytes.len() + 1);
        match pieces.get(kind) {
            Some(piece) => drop(bytes.splice(at..at, piece.bytes())),
            None => drop(bytes.drain(at..bytes.len().min(at + kind % 4))),
        }
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_sheet_reads_back(original in any_game()) {
        let text = original.to_sheet();
        prop_assert!(!is_sgf(text.as_bytes()));
        prop_assert_eq!(game(&text).to_json(), original.to_json(), "{}", text);
        prop_assert_eq!(game(&text).score(), original.score());
    }

    #[test]
    fn a_position_reads_back(original in any_game()) {
        let copy = game(&original.to_position_sheet());
        prop_assert_eq!((copy.turn(), copy.score()), (original.turn(), original.score()));
    }

    #[test]
    fn a_fen_reads_back(original in any_game()) {
        let copy = game(&original.to_fen());
        prop_assert_eq!((picture(&copy), copy.turn()), (picture(&original), original.turn()));
    }

    #[test]
    fn an_sgf_file_reads_back(original in any_game()) {
        let text = original.to_sgf();
        prop_assert!(is_sgf(text.as_bytes()));
        prop_assert_eq!(sgf(&text).to_json(), original.to_json(), "{}", text);
        prop_assert_eq!(sgf(&text).score(), original.score());
        prop_assert_eq!(sgf(&text).to_sgf(), text);
    }

    #[test]
    fn a_damaged_file_is_refused_safely_or_can_be_saved_again(
        original in any_game(),
        changes in prop::collection::vec((0..9999usize, 0..36usize), 1..5),
    ) {
        let from_sgf = Game::from_sgf("test", &damage(&original.to_sgf(), &changes));
        let from_sheet = String::from_utf8_lossy(&damage(&original.to_sheet(), &changes)).parse();
        for read in [from_sgf.map(|imported| imported.game), from_sheet] {
            match read {
                Err(error) => prop_assert!(!error.to_string().contains('\x1b')),
                Ok(read) => {
                    prop_assert!(!read.to_sheet().contains('\x1b'));
                    prop_assert_eq!(picture(&sgf(&read.to_sgf())), picture(&read));
                }
            }
        }
    }
}
