//! What a web page adds: links, and play by touch.

use banmen_app::{Gesture, Input, Opener, Target};
use banmen_go::Point;

use crate::Rig;

const HOME: &str = "https://example.org/banmen/";
const GO: &str = "board_size 9; com_white false";

fn in_page(sheet: &str) -> Rig {
    let mut rig = Rig::playing(sheet);
    rig.send(Input::InPage(HOME.to_owned())).send(Input::ByTouch(true));
    rig
}

#[test]
fn a_link_opens_as_people_paste_it_and_a_cut_one_says_so() {
    let link = in_page(&format!("{GO}; play E5")).line("copy link").copied().to_owned();
    let open = |text: &str| Opener::default().open("link", text.as_bytes());
    assert!(link.starts_with(HOME));
    for text in [
        link.clone(),
        format!("<{link}>.\r\n"),
        link.replace("#sheet=", "%23sheet%3D"),
        format!("{link}%E3%80%82"),
        format!("{link}?utm=x"),
    ] {
        assert!(open(&text).unwrap().game.to_sheet().contains("play black E5"), "{text}");
    }
    for length in HOME.len() + 7..link.len() {
        assert!(open(&link[..length]).err().unwrap().to_string().contains("damaged"));
    }
}

#[test]
fn a_finger_plays_a_stone_with_its_second_touch() {
    let mut rig = in_page(GO);
    for x in [2, 4, 4] {
        rig.send(Input::Pointer(Target::Point(Point::new(x, 4)), Gesture::Click));
    }
    assert_eq!(rig.moves(), ";B[ee])");
}

#[test]
fn the_pad_has_only_the_moves_of_the_rule_set() {
    let buttons = |sheet| in_page(sheet).app.view().pad.len();
    assert_eq!([buttons("rule modern"), buttons("rule teteris"), buttons(GO)], [8, 5, 0]);
}

#[test]
fn a_list_stands_still_under_a_finger() {
    for page in ["settings", "new_go"] {
        let mut rig = in_page(GO);
        let shown = rig.line(page).dialog().visible(8);
        let dialog = rig.send(Input::Pointer(Target::More(7), Gesture::Hover)).dialog();
        assert_eq!((dialog.selected, dialog.visible(8)), (Some(7), shown), "{page}");
        assert!(rig.send(Input::Wheel(9)).dialog().visible(8).start > 0);
    }
}

#[test]
fn a_tap_that_was_meant_for_the_pad_chooses_no_result() {
    let mut rig = in_page("mode practice; goal perfect-clear; queue I; fen XXX4XXX");
    let tap = || Input::Pointer(Target::Item(0), Gesture::Click);
    assert!(rig.types(" ").wait(600).send(tap()).app.view().dialog.is_some());
    assert!(rig.wait(400).send(tap()).app.view().dialog.is_none());
}
