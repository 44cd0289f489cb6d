//! The coach in a block game's replay.

use std::sync::atomic::AtomicBool;

use banmen_app::view::Square;
use banmen_app::{Answer, Code, Effect, Purpose, Question};
use banmen_blocks::Piece;
use banmen_blocks_bot::Bot;

use crate::Rig;

/// The second piece takes needless keys, and the third spoils a T-spin double.
const GAME: &str = "mode practice; holding never; queue OITLJSZ; fen 2XX6/2X3XXXX/XXXX1XXXXX; \
                    wait 100; left 4; drop; wait 100; left; right 4; drop; wait 100; drop; wait 100";

fn coached(rig: &mut Rig) -> &mut Rig {
    let Question::BlockReview(game) = rig.question().1 else { panic!("no review was asked for") };
    let review = Bot::new(0).review(game, &AtomicBool::new(false), drop).unwrap();
    rig.answer(Ok(Answer::Review(review)))
}

#[test]
fn the_replay_goes_from_mistake_to_mistake_and_lets_the_player_try_again() {
    let mut rig = Rig::opening(GAME, Purpose::Replay);
    let marks = coached(rig.types("c")).app.view().timeline_marks;
    assert!(marks.iter().any(|mark| mark.0 == 0.5), "{marks:?}");
    while !rig.well().note.starts_with("Piece 3") {
        assert_eq!(rig.types(">").notice(), "");
    }
    assert!(rig.well().note.contains("a missed spin") && rig.well().note.ends_with("Keys: drop."));
    assert_eq!(
        [(4, 0), (4, 3)].map(|it| rig.well().square(it)),
        [Square::Mark(Piece::T), Square::Ghost(Piece::T)]
    );
    assert!(rig.types(">").notice().starts_with("No more"));
    assert!(rig.types("<").well().note.contains("left, right x4, drop"));
    assert_eq!(rig.types("\n ").recorded_blocks().stats().pieces, 2);
}

#[test]
fn the_coach_waits_for_a_game_that_counts_and_is_sent_away_with_the_replay() {
    let mut rig = Rig::playing("mode marathon");
    assert!(rig.types(" ").line("review").notice().contains("waits"));
    while rig.app.view().dialog.is_none() {
        rig.wait(500).types(" ");
    }
    let (id, _) = rig.wait(500).choose("Ask the coach").types("\n").question();
    rig.tap(Code::Esc);
    assert!(rig.effects.iter().any(|effect| matches!(effect, Effect::Cancel(it) if *it == id)));
}
