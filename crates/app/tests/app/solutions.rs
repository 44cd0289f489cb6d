//! Perfect clears in practice.

use banmen_app::view::Square;
use banmen_app::{Answer, Question, Solutions};
use banmen_blocks::{Game, Orientation, Piece, Placed};

use crate::Rig;

const POSITION: &str = "mode practice; queue OO; fen XXXX4XX/XXXX4XX";

/// Of 8 queues, 6 are solved. Each plan is a drawing and its queues.
fn answer(rig: &mut Rig, plans: &[(&str, usize)]) {
    assert!(matches!(rig.question().1, Question::Solutions(_)));
    let mut solutions = Solutions::new(6, 8, Some(plans.len()));
    let next = Placed { piece: Piece::O, facing: Orientation::North, x: 4, y: 0 };
    for &(fen, queues) in plans {
        let game: Game = format!("game blocks\nfen {fen}").parse().unwrap();
        solutions.push(game.board().clone(), queues, next);
    }
    rig.answer(Ok(Answer::Solutions(solutions)));
}

#[test]
fn the_key_gives_the_chance_and_peeks_only_when_asked() {
    let mut rig = Rig::playing(POSITION);
    answer(rig.types("s"), &[("XXXXOOOOXX/XXXXOOOOXX", 4)]);
    assert!(rig.well().note.starts_with("75.0% of the queues"), "{}", rig.well().note);
    assert_eq!(
        [(4, 0), (6, 0)].map(|it| rig.well().square(it)),
        [Square::Mark(Piece::O), Square::Empty]
    );
    answer(rig.types("s"), &[]);
    assert_eq!(rig.well().note, "No perfect clear from here.");
    assert!(matches!(rig.types("o").question().1, Question::PerfectClear(_)));
}

#[test]
fn solutions_are_turned_through_and_the_one_that_is_played_stays() {
    let mut rig = Rig::playing(POSITION);
    answer(rig.types("l"), &[("XXXXIIIIXX/XXXXIIIIXX", 4), ("XXXXOOOOXX/XXXXOOOOXX", 2)]);
    assert_eq!(rig.well().square((7, 1)), Square::Mark(Piece::I));
    assert!(rig.types("k").well().note.starts_with("Solution 2 of 2. It serves 25.0%"));
    assert_eq!((rig.asks(), rig.well().square((7, 1))), (1, Square::Mark(Piece::O)));
    answer(rig.types(" "), &[("XXXXXXJJXX/XXXXXXJJXX", 4), ("XXXXXXOOXX/XXXXXXOOXX", 2)]);
    assert_eq!((rig.asks(), rig.well().square((7, 1))), (2, Square::Mark(Piece::O)));
}
