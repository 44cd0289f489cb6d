//! Sounds, effects and the colour-blind palette.

use banmen_app::Cue::*;
use banmen_app::view::Motion;
use banmen_app::{Code, Cue, Effect, Input, Reply, Scores};

use super::Rig;

const QUAD: &str = "queue IIO; fen X9/XXXXXXXXX1/XXXXXXXXX1/XXXXXXXXX1/XXXXXXXXX1";

fn in_window(sheet: &str) -> Rig {
    let mut rig = Rig::playing(sheet);
    rig.send(Input::InWindow);
    rig
}

/// A stack of so many rows, with a hole at the right of each.
fn stack(rows: usize) -> String {
    format!("fen {}", vec!["XXXXXXXXX1"; rows].join("/"))
}

impl Rig {
    /// The cues since it was last asked.
    fn heard(&mut self) -> Vec<Cue> {
        let cue = |effect| if let Effect::Sound(cue, _) = effect { Some(cue) } else { None };
        self.effects.extract_if(.., |it| matches!(it, Effect::Sound(..))).filter_map(cue).collect()
    }

    fn drop_at_the_right(&mut self) -> &mut Self {
        self.types("x").press(Code::Right).wait(400).release(Code::Right).heard();
        self.types(" ")
    }
}

#[test]
fn there_is_sound_in_a_window_and_none_in_a_terminal_unless_the_settings_say() {
    for (setting, terminal, window) in
        [("sound auto", 0, 1), ("sound", 1, 1), ("sound off", 0, 0), ("sound; volume 0", 0, 0)]
    {
        let sheet = format!("queue T; {setting}");
        let counts =
            [Rig::playing(&sheet), in_window(&sheet)].map(|mut it| it.types("x").heard().len());
        assert_eq!(counts, [terminal, window], "{setting}");
    }
}

#[test]
fn each_key_has_its_sound_and_gravity_and_a_blocked_move_have_none() {
    let mut rig = in_window("queue TTO");
    rig.tap(Code::Left).types("x").tap(Code::Down).types("cc ");
    assert_eq!(rig.heard(), [Move, Rotate, SoftDrop, Hold, HardDrop]);
    assert_eq!(rig.wait(3000).heard(), []);
    assert_eq!((0..9).fold(&mut rig, |rig, _| rig.tap(Code::Left)).heard(), [Move; 4]);
    assert_eq!(rig.wait(19_000).heard(), [Lock]);
}

#[test]
fn a_held_key_sounds_at_each_repeat_and_a_slide_to_the_wall_once() {
    assert_eq!(in_window("queue O; arr 50").press(Code::Left).wait(900).heard(), [Move; 4]);
    assert_eq!(in_window("queue O; arr 0").press(Code::Left).wait(900).heard(), [Move; 2]);
}

#[test]
fn a_combo_counts_up_and_a_perfect_clear_and_a_spin_add_their_own() {
    let mut rig = in_window("queue OO; fen XXXX2XXXX/XXXX2XXXX/XXXX2XXXX/XXXX2XXXX");
    assert_eq!(rig.types(" ").heard(), [HardDrop, Clear { lines: 2, combo: 0 }]);
    assert_eq!(
        rig.wait(99).types(" ").heard(),
        [HardDrop, Clear { lines: 2, combo: 1 }, PerfectClear]
    );
    let mut rig = in_window("queue T; fen XXXX6/XXX3XXXX/XXXX1XXXXX");
    rig.types("x").press(Code::Down).wait(450).release(Code::Down).types("x").heard();
    assert_eq!(rig.types(" ").heard(), [HardDrop, Clear { lines: 2, combo: 0 }, Spin]);
}

#[test]
fn garbage_is_heard_arriving_and_rising_and_danger_once() {
    let mut rig = in_window(&format!("queue OOO; {}", stack(10)));
    assert_eq!(rig.line("garbage 4 0").heard(), [Incoming]);
    assert_eq!(rig.types(" ").heard(), [HardDrop, Garbage, Danger]);
    assert_eq!(rig.wait(99).types(" ").heard(), [HardDrop]);
    assert!(rig.wait(99).types(" ").wait(99).types(" ").heard().ends_with(&[GameOver]));
}

#[test]
fn a_countdown_beats_a_goal_wins_and_an_undo_is_silent() {
    assert_eq!(in_window("mode sprint").wait(1600).heard(), [Beat, Beat, Beat, Start]);
    let mut rig = in_window("mode practice; goal perfect-clear; queue I; fen XXX4XXX");
    assert!(rig.types(" ").heard().ends_with(&[PerfectClear, Win]));
    assert_eq!(in_window("mode practice").types("x u").heard(), [Rotate, HardDrop]);
}

#[test]
fn beating_the_best_score_has_its_own_fanfare() {
    for (points, last) in [(1, PersonalBest), (90_000, GameOver)] {
        let best = format!("best modern marathon {points} 0 9000 old.txt");
        let mut rig = in_window("game blocks; seed 1");
        rig.send(Input::Reply(Reply::Scores(Scores::read("scores", &best).unwrap())));
        while rig.app.view().dialog.is_none() {
            rig.wait(99).types(" ");
        }
        assert_eq!(rig.heard().last(), Some(&last));
    }
}

#[test]
fn a_stone_a_capture_and_a_pass_are_heard_and_an_undo_is_not() {
    let mut rig = in_window("com_white no; fen xo1/3/3");
    rig.line("play C1").line("play A2").line("undo").line("pass");
    assert_eq!(rig.heard(), [Stone, Stone, Capture(1), Pass]);
}

#[test]
fn changing_the_volume_gives_a_sample_at_the_new_one() {
    let mut rig = Rig::menu("sound");
    rig.choose("Settings").types("\n").choose("Volume").tap(Code::Left);
    assert!(
        matches!(&rig.effects[..], [.., Effect::Sound(Sample, 60), Effect::Set(it)] if it == "volume 60\n")
    );
}

#[test]
fn a_quad_leaves_a_trail_bursts_and_attacks_and_then_the_window_sleeps() {
    let mut rig = in_window(&format!("mode practice; {QUAD}"));
    let motions = rig.drop_at_the_right().wait(100).well().motions;
    assert!(
        matches!(
            motions[..],
            [
                Motion::Trail { rows: 17.., .. },
                Motion::Burst { row: 0, is_grand: true, .. },
                _,
                _,
                Motion::Burst { row: 3, .. },
                Motion::Attack { rows: 4, .. }
            ]
        ),
        "{motions:?}"
    );
    assert_eq!(rig.app.next_deadline(), Some(rig.now + 16));
    assert_eq!(rig.types("p").wait(5000).well().motions, motions);
    assert_eq!(rig.app.next_deadline(), None);
    assert_eq!(rig.types("p").wait(2000).well().motions, []);
    assert_eq!(rig.app.next_deadline(), None);
}

#[test]
fn only_the_garbage_that_is_left_after_cancelling_flies() {
    let motions = in_window(&format!("{QUAD}; garbage 3 0")).drop_at_the_right().well().motions;
    assert!(matches!(motions[..], [.., Motion::Attack { rows: 1, .. }]), "{motions:?}");
}

#[test]
fn a_well_warns_of_a_stack_under_the_entrance_and_not_of_one_at_the_side() {
    let danger = |sheet: &str| in_window(sheet).well().danger;
    assert_eq!([15, 16, 20].map(|rows| (danger(&stack(rows)) * 5.0).round()), [0.0, 1.0, 5.0]);
    assert_eq!(danger(&format!("fen {}", ["XXX4XXX"; 19].join("/"))), 0.0);
}

#[test]
fn with_no_effects_nothing_moves_or_warns_and_no_frames_are_asked_for() {
    let mut rig = in_window(&format!("effects false; queue I; {}", stack(16)));
    let well = rig.drop_at_the_right().line("garbage 6 0").well();
    assert_eq!((well.motions, well.flashes, well.danger), (vec![], vec![], 0.0));
    assert!(rig.app.next_deadline() > Some(rig.now + 100));
}

#[test]
fn the_colour_blind_palette_reaches_an_analysts_suggestions() {
    let hues = |setting| {
        let mut rig = Rig::playing("(;SZ[9];B[ee])");
        rig.line(setting).line("analyse");
        rig.answer(super::analysis::opinion(0.0, &[("C3", 0.0), ("G7", -9.0)]));
        Vec::from_iter(rig.goban().suggestions.iter().map(|it| it.hue.rgb))
    };
    assert_eq!(hues("color_blind no"), [0x4fd1e8, 0xe8505b]);
    assert_eq!(hues("color_blind"), [0x0087af, 0xff005f]);
}
