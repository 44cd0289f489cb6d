//! The settings file and its screen.

use banmen_app::{Code, Effect, Settings};

use super::Rig;

fn stored(rig: &Rig, file: &str) -> String {
    rig.effects.iter().fold(file.to_owned(), |file, effect| match effect {
        Effect::Set(line) => Settings::edit("settings", &file, line).unwrap(),
        _ => file,
    })
}

#[test]
fn a_mistake_is_reported_by_line_and_costs_only_that_line() {
    let mut rig = Rig::menu("width 6; dass 90; key modern drop Enter");
    assert_eq!(
        rig.notice(),
        "settings, line 2: there is no setting or command called `dass`; did you mean das?"
    );
    assert_eq!(rig.types("\n\n").recorded_blocks().board().width(), 6);
}

#[test]
fn each_game_takes_its_own_rule_from_the_settings() {
    let opener =
        Settings::read("settings", "rule japanese\nrule classic\nboard_size 9\nheight 30").opener();
    let sheet = |text: &str| opener.open("file", text.as_bytes()).unwrap().game.to_sheet();
    assert!(sheet("game go").contains("board_size 9\nrule japanese"));
    assert!(sheet("fen 3/1x1/3").contains("board_size 3\n"));
    assert!(sheet("game blocks").contains("rule classic\nheight 30"));
    assert!(sheet("drop").contains("rule modern\ndrop"));
}

#[test]
fn a_change_rewrites_its_own_line_and_no_other() {
    let file = "# mine\nDAS = 140  # quick\ndass 90\nrule teteris\n";
    let mut rig = Rig::menu(file);
    rig.choose("Settings");
    rig.types("\n").tap(Code::Down).tap(Code::Left).tap(Code::Down).tap(Code::Right);
    assert_eq!(stored(&rig, file), "# mine\ndas 135  # quick\ndass 90\nrule teteris\narr 21\n");
    assert!(Settings::edit("settings", "format 2\ndas 1\n", "das 2\n").is_err());
}

#[test]
fn a_key_is_added_to_one_action_and_taken_from_another() {
    let mut rig = Rig::menu("");
    rig.choose("Settings");
    rig.types("\n").choose("Hold");
    rig.types("\nz\n").tap(Code::Shift);
    let file = stored(&rig, "");
    assert_eq!(file, "format 1\nkey modern ccw\nkey modern hold c z Shift\n");
    let mut again = Rig::menu(&file);
    assert!(again.types("\n").tap(Code::Shift).well().hold.unwrap().0.is_some());
    assert!(again.types("?").dialog().items.iter().any(|item| item.value == "c, z, Shift"));
}

#[test]
fn the_screen_says_whose_repeat_is_in_force_and_has_a_well_to_try() {
    let mut rig = Rig::menu("arr 0");
    rig.choose("Settings");
    assert!(rig.types("\n").dialog().note.contains("its own repeat"));
    assert!(rig.send(banmen_app::Input::KeysRelease).dialog().note.contains("Real held keys"));
    assert_eq!(rig.tap(Code::Tab).press(Code::Left).wait(140).piece().0 / 2, 0);
}
