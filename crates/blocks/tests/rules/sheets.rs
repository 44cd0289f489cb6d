use super::{centre, game, refusal, rows};

#[test]
fn a_sheet_is_its_settings_its_start_its_moves_and_its_end() {
    let written = game("fen X9; queue: io; LEFT; left; wait 5; wait 5; drop").to_string();
    let lines = "format 1; game blocks; rule modern; queue IO; board; |X.........|; left 2; wait 10; drop; board; |XIIII.....|; ";
    assert_eq!(written, lines.replace("; ", "\n"));
}

#[test]
fn a_diagram_gives_the_width_and_the_bottom_rows() {
    assert_eq!(rows("board; |  t  |; |GGx.G|"), ["..T..", "XXX.X"]);
}

#[test]
fn a_later_board_replaces_the_position_only_if_it_differs() {
    assert_eq!(game("queue I; drop; |...IIII...|"), game("queue I; drop"));
    assert_eq!(rows("queue I; drop; fen Z9"), ["Z........."]);
}

#[test]
fn piece_places_the_first_of_the_queue() {
    let game = game("queue TS; piece T south 1 5");
    assert_eq!(game.queue().len(), 2);
    assert_eq!(centre("piece T south 1 5"), (1, 5));
}

#[test]
fn a_mistake_names_its_line_and_its_remedy() {
    for (sheet, words) in [
        ("level 2; gravty 0", "line 2: there is no setting or command called `gravty`"),
        ("rule modren", "did you mean modern?"),
        ("queue TQ", "`Q` is not a piece"),
        ("width 65", "from 4 to 64"),
        ("board; |XX..|; |X?..|", "line 3: `?` is not a falling-block cell"),
        ("width 10; |X X|", "collapse"),
        ("fen 4X5; piece T north 4 0", "overlaps the stack"),
        ("piece T north 2147483647 0", "outside the well"),
        ("drop; width 12", "must come before the first move"),
        ("left 1001", "from 0 to 1000"),
        ("wait -1", "a whole number"),
        ("paint 10 0 X", "outside the well"),
    ] {
        assert!(refusal(sheet).contains(words), "{sheet}: {}", refusal(sheet));
    }
}

#[test]
fn a_comment_cannot_add_a_line() {
    let mut setup = banmen_blocks::Setup::default();
    setup.comment = "a # b\ndrop\u{1b}[2J".to_owned();
    let written = banmen_blocks::Game::new(setup.clone()).unwrap().to_string();
    assert!(!written.contains('\u{1b}'));
    assert_eq!(*written.parse::<banmen_blocks::Game>().unwrap().setup(), setup);
}
