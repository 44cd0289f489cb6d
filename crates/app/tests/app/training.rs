//! Openers and endless drills, played by a scripted player who sees only the screen.

use banmen_app::view::Square;
use banmen_app::{Effect, Input, Record, Reply, Scores};
use banmen_blocks::{Board, Game, Orientation, Placed, Spin, Tile};
use banmen_blocks_bot::route;

use crate::Rig;

const OPENERS: [&str; 9] = [
    "tki",
    "dt-cannon",
    "perfect-clear",
    "mko",
    "albatross",
    "pelican",
    "hachispin",
    "bt-cannon",
    "gamushiro",
];

impl Rig {
    /// The game as it stands, by way of the clipboard.
    fn game(&mut self) -> Game {
        self.line("copy sheet").copied().parse().unwrap()
    }

    fn marks(&self) -> Board {
        let (well, mut board) = (self.well(), Board::new(10));
        for cell in (0..12).flat_map(|y| (0..10).map(move |x| (x, y))) {
            if let Square::Mark(piece) = well.square(cell) {
                board.set(cell, Some(Tile::Piece(piece)));
            }
        }
        board
    }

    /// Every placement of a piece at hand that lies on its outline.
    fn outlined(&mut self) -> Vec<Vec<banmen_blocks::Action>> {
        let (game, marks) = (self.game(), self.marks());
        let cells = (0..12).flat_map(|y| (0..10).map(move |x| (x, y)));
        let all = cells.flat_map(|(x, y)| {
            let pieces = banmen_blocks::Piece::ALL.into_iter();
            pieces.flat_map(move |piece| {
                Orientation::ALL.map(|facing| Placed { piece, facing, x, y })
            })
        });
        let is_outlined = |it: &Placed| {
            it.cells().iter().all(|&cell| marks.get(cell) == Some(Tile::Piece(it.piece)))
        };
        all.filter(is_outlined)
            .filter_map(|it| route(&game, it, Spin::Full))
            .map(|it| it.actions)
            .collect()
    }

    /// Follows the outlines to the end, and takes back any piece that is called wrong.
    fn follow_outlines(&mut self) -> &mut Self {
        while self.app.view().dialog.is_none() {
            let choices = self.outlined();
            let is_right = |actions: Vec<banmen_blocks::Action>| {
                actions.iter().for_each(|action| _ = self.line(action.name()));
                let verdict = self.app.view().dialog.map(|it| it.title);
                let is_wrong = verdict.is_some_and(|it| it.starts_with("Wrong"));
                is_wrong.then(|| self.line("undo")).is_none()
            };
            assert!(choices.into_iter().any(is_right), "no outline could be played");
        }
        self
    }

    /// Counts the rounds that have ended in `file`, as a host would.
    fn keep_scores(&mut self, file: &mut String) -> &mut Self {
        for effect in std::mem::take(&mut self.effects) {
            if let Effect::Record(Record::Trained(attempt)) = effect {
                *file = Scores::count("", file, &attempt).unwrap();
            }
        }
        self.with_scores(file)
    }

    fn with_scores(&mut self, file: &str) -> &mut Self {
        self.send(Input::Reply(Reply::Scores(Scores::read("", file).unwrap())))
    }
}

#[test]
fn a_player_who_follows_the_outlines_builds_each_opener_from_any_bag_that_is_dealt() {
    let mut rig = Rig::menu("");
    for (name, attack) in OPENERS.into_iter().zip([4, 4, 0, 0, 4, 4, 2, 0, 0]).cycle().take(27) {
        rig.line(&format!("train {name}")).follow_outlines();
        assert_eq!(
            (&rig.dialog().title[..], rig.game().stats().attack),
            ("Built", attack),
            "{name}"
        );
    }
}

#[test]
fn a_wrong_piece_is_caught_at_once_and_counted_once() {
    let (mut rig, mut file) = (Rig::playing("mode practice; fen OO8/OO8"), String::new());
    assert_eq!(rig.types("t ").dialog().title, "Wrong place");
    assert_eq!(rig.line("undo").follow_outlines().dialog().title, "Built");
    rig.keep_scores(&mut file);
    assert!(file.ends_with(" 1 0 0 0\n"), "{file}");
    rig.line("restart").wait(1500).follow_outlines().keep_scores(&mut file);
    assert!(file.ends_with(" 2 1 1500 1\n") && file.matches("\ntrained").count() == 1, "{file}");
}

#[test]
fn a_piece_on_its_outline_is_wrong_if_it_shuts_another_out() {
    let mut rig = Rig::playing("mode practice; fen IIII6/XOOX6/XOOX6");
    rig.types("t");
    let is_i = |rig: &mut Rig| rig.game().queue()[..2].contains(&banmen_blocks::Piece::I);
    while !is_i(&mut rig) {
        rig.line("restart");
    }
    let verdicts = rig.outlined().into_iter().map(|actions| {
        actions.iter().for_each(|action| _ = rig.line(action.name()));
        let verdict = rig.app.view().dialog.map(|it| it.title);
        rig.line("undo");
        verdict
    });
    assert!(Vec::from_iter(verdicts).contains(&Some("Wrong order".into())));
}

#[test]
fn outlines_fade_with_skill_and_come_back_when_asked_for() {
    let outlined = |level: u32, keys: &str| {
        let mut rig = Rig::menu("");
        rig.with_scores(&format!("trained tki 9 9 9000 {level}")).line("train tki").types(keys);
        rig.marks().rows().flatten().flatten().count() / 4
    };
    assert_eq!([outlined(2, ""), outlined(3, ""), outlined(6, ""), outlined(6, "h")], [7, 1, 0, 7]);
}

#[test]
fn the_weakest_opener_comes_round_first_and_the_menu_tells_how_each_stands() {
    let mut rig = Rig::menu("");
    let line = |name: &str| {
        format!("trained {name} 10 {} 50000 4\n", if name == "pelican" { 6 } else { 9 })
    };
    rig.with_scores(&OPENERS.map(line).concat()).line("openers");
    assert_eq!(rig.dialog().items[3].value, "9/10  55% of bags");
    assert_eq!(rig.types("\n").well().title, "Pelican");
}

#[test]
fn later_pages_are_later_bags_in_any_colours_with_or_without_full_rows() {
    for second in ["OO8/OO8", "OO8/OO8/XXXXXXXXXX", "OO8/OO8/XXXIIIIXXX"] {
        let mut rig =
            Rig::playing(&format!("mode practice; fen XXXIIIIXXX; fen {second}; fen XXXXX5"));
        assert!(rig.types("t").notice().ends_with("left out: 1"), "{second}");
        assert_eq!(rig.follow_outlines().dialog().title, "Built", "{second}");
        assert_eq!((rig.game().stats().pieces, rig.game().stats().lines), (2, 1));
    }
    assert!(
        Rig::playing("mode practice; fen XXX7").types("t").notice().contains("nothing to build")
    );
    assert!(
        Rig::playing("mode practice; fen TTT7").types("t").notice().contains("column 0 and row 0")
    );
}

#[test]
fn each_drill_is_solved_by_its_hints_and_grows_with_skill() {
    for (name, level, pieces) in
        [("perfect-clears", 0, 2), ("perfect-clears", 9, 5), ("spins", 3, 3), ("four-wide", 6, 6)]
    {
        let (mut rig, mut file) = (Rig::menu(""), format!("trained {name} 9 9 9000 {level}\n"));
        rig.with_scores(&file).line(&format!("train {name}")).types("h").follow_outlines();
        assert_eq!(
            (&rig.dialog().title[..], rig.game().stats().pieces),
            ("Solved", pieces),
            "{name}"
        );
        rig.keep_scores(&mut file);
        assert!(file.contains(" 9 9 "), "a round with help does not count: {file}");
    }
}

#[test]
fn a_pattern_deals_another_queue_at_each_retry() {
    let opener = banmen_app::Opener { is_for_play: true, ..Default::default() };
    let mut opened = Rig::menu("");
    opened.app.open(
        opener.open("", b"mode practice\nqueue T,[IOSZ]p3").unwrap(),
        banmen_app::Purpose::Play,
    );
    let mut typed = Rig::playing("mode practice");
    typed.line("queue T,[IOSZ]p3");
    for mut rig in [opened, typed] {
        let queues = std::collections::BTreeSet::from_iter(
            (0..12).map(|_| rig.line("restart").game().queue()),
        );
        assert!(
            queues.len() > 4 && queues.iter().all(|it| it.len() == 4 && it[0].letter() == 'T'),
            "{queues:?}"
        );
        assert!(rig.line("queue *p9").notice().contains("1 to 7"));
    }
}

#[test]
fn the_ghost_stays_in_sight_over_outlines() {
    let well = Rig::playing("mode finesse; seed 1").well();
    let cells = (0..4).flat_map(|y| (0..10).map(move |x| (x, y)));
    let ghosts = cells.filter(|&cell| matches!(well.square(cell), Square::Ghost(_))).count();
    assert_eq!((ghosts, well.marked_ghost.len()), (2, 2));
}

#[test]
fn a_perfect_clear_is_missed_once_its_pieces_are_spent_and_a_solved_one_has_no_outline() {
    let mut rig = Rig::menu("");
    rig.line("train perfect-clears").types(" ").wait(500).types(" ").wait(500);
    assert_eq!(rig.dialog().title, "Out of pieces");
    rig.line("train perfect-clears").types("h").follow_outlines();
    assert!(rig.dialog().title == "Solved" && rig.marks().is_empty());
}
