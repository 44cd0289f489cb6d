//! What an SGF file held stays in it, whatever is played.
#![allow(clippy::unwrap_used)]

mod common;

use banmen_go::{Color, Game, Move, Point};
use banmen_sheet::Sheet;
use common::{seeded, sgf};
use proptest::prelude::*;

/// A node as the file has it: properties with one plain value each, and what follows.
#[derive(Clone, Debug)]
struct Node {
    properties: Vec<String>,
    children: Vec<Node>,
}

impl Node {
    fn write(&self) -> String {
        let children: String = self.children.iter().map(Node::write).collect();
        format!("(;{}{children})", self.properties.concat())
    }

    /// Reads a tree whose values hold no brackets, parentheses or semicolons.
    fn read(text: &mut &str) -> Node {
        *text = text.strip_prefix(';').unwrap();
        let (own, rest) = text.split_at(text.find([';', '(', ')']).unwrap());
        let properties = own.split_inclusive(']').map(str::to_owned).collect();
        *text = rest;
        let mut children = Vec::from_iter(text.starts_with(';').then(|| Node::read(text)));
        while let Some(rest) = text.strip_prefix('(') {
            *text = rest;
            children.push(Node::read(text));
            *text = text.strip_prefix(')').unwrap();
        }
        Node { properties, children }
    }

    /// Whether it has all of `old`, with the old continuations first and in their order.
    fn holds(&self, old: &Node) -> bool {
        old.properties.iter().all(|property| self.properties.contains(property))
            && old.children.len() <= self.children.len()
            && self.children.iter().zip(&old.children).all(|(new, old)| new.holds(old))
    }

    fn main_line(&self) -> usize {
        self.children.first().map_or(0, |next| 1 + next.main_line())
    }
}

fn any_file() -> impl Strategy<Value = Node> {
    let step = "[BW]\\[([a-d]{2})?\\]|A[BW]\\[[a-d]{2}\\]|PL\\[[BW]\\]|N\\[note\\]";
    let extra = "C\\[[a-z]{1,4}\\]|TR\\[[a-d]{2}\\]|XY\\[[0-9]\\]|LB\\[[a-d]{2}:[A #\"]{0,2}\\]|AR\\[[a-d]{2}:[a-e]{2}\\]|GB\\[1\\]|C\\[[ #\"é]{0,3}\\]";
    let times = || prop::collection::vec("([BW]L|O[BW])\\[[-0-9. ms]{0,3}\\]", 0..3);
    let properties = move || {
        (step, prop::option::of(extra), times())
            .prop_map(|(a, b, times)| [a].into_iter().chain(b).chain(times).collect())
    };
    let leaf = properties().prop_map(|properties| Node { properties, children: Vec::new() });
    let tree = leaf.prop_recursive(6, 24, 2, move |inner| {
        (properties(), prop::collection::vec(inner, 1..3))
            .prop_map(|(properties, children)| Node { properties, children })
    });
    let header = [
        "RE[W+R]",
        "KM[5.5]",
        "RU[Japanese]",
        "PB[Ann]",
        "DT[2001]",
        "TM[60.0]",
        "OT[3x9 byo-yomi]",
    ]
    .map(String::from);
    (prop::sample::subsequence(header.to_vec(), 0..=7), prop::collection::vec(tree, 0..3)).prop_map(
        |(header, children)| Node { properties: [vec!["SZ[4]".into()], header].concat(), children },
    )
}

fn saved(game: &Game) -> Node {
    Node::read(&mut &game.to_sgf_in_place().replace('\n', "")[1..])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn sgf_to_sheet_to_sgf_loses_nothing(file in any_file()) {
        let (game, sheet) = (sgf(&file.write()), sgf(&file.write()).to_sheet());
        let again: Game = sheet.parse().unwrap_or_else(|error| panic!("{error}\n{sheet}"));
        prop_assert!(saved(&again).holds(&saved(&game)) && saved(&game).holds(&saved(&again)), "{}{}{sheet}", game.to_sgf(), again.to_sgf());
        prop_assert_eq!(again.to_json(), game.to_json());
    }

    #[test]
    fn playing_undoing_and_saving_keep_every_node_and_the_main_line(
        file in any_file(),
        steps in prop::collection::vec((0..12u8, 0..4u8, 0..4u8), 0..30),
    ) {
        let mut game = sgf(&file.write());
        for (step, x, y) in steps {
            match step {
                0..4 => drop(game.undo()),
                4 => drop(game.back()),
                5 => drop(game.forward(usize::from(x % 2))),
                6 => game = sgf(&game.to_sgf_in_place()),
                7 if x == 0 => game.resign(Color::Black),
                7 => drop(game.play(Move::Pass)),
                _ => drop(game.play(Move::Play(Point::new(x, y)))),
            }
            let now = saved(&game);
            prop_assert!(now.holds(&file), "{} became {}", file.write(), now.write());
            if file.properties.iter().any(|it| it.starts_with("RE")) && file.main_line() > 0 {
                prop_assert_eq!(now.main_line(), file.main_line(), "{}", now.write());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_log_that_goes_on_from_a_file_keeps_all_that_the_file_held(
        file in any_file(),
        steps in prop::collection::vec("undo|undo|pass|resign|play [a-d][1-4]", 0..20),
    ) {
        let mut game = sgf(&file.write());
        let mut log = game.to_log();
        for step in steps {
            if game.apply(&Sheet::parse("", &step).unwrap().entries()[0]).is_ok() {
                log += &format!("{step}\n");
            }
        }
        let logged: Game = log.parse().unwrap_or_else(|error| panic!("{error}\n{log}"));
        prop_assert!(saved(&logged).holds(&saved(&game)), "{}{}{log}", game.to_sgf(), logged.to_sgf());
        prop_assert_eq!(logged.to_json(), game.to_json());
    }
}

#[test]
fn play_after_a_sheets_count_is_a_variation() {
    let sheet = "board_size 3\nkomi 0.5\nplay B2\npass\npass\ndead none\nkeep_moves\nplay A1\n";
    let game: Game = sheet.parse().unwrap();
    assert!(!game.is_on_main_line() && !game.is_for_study());
    assert!(game.to_sgf().contains("RE[B+8.5]"), "{}", game.to_sgf());
}

#[test]
fn a_move_in_place_of_a_files_own_is_a_variation() {
    let mut game = sgf("(;SZ[9]RE[W+R];B[ee]C[one];W[gc]C[two];B[cg]C[three])");
    // The first takes back the resignation.
    assert!(game.undo() && game.undo() && game.undo());
    game.play(Move::Play(Point::new(0, 8))).unwrap();
    let written = game.to_sgf_in_place().replace('\n', "");
    assert!(written.contains("RE[W+R]"), "{written}");
    assert!(written.ends_with(";B[ee]C[one](;W[gc]C[two];B[cg]C[three])(;W[ai]))"), "{written}");
}

#[test]
fn a_file_with_no_komi_or_rules_is_given_none() {
    let game = sgf("(;SZ[9];B[ee])");
    assert!(game.assumes_rules() && game.assumes_komi());
    assert!(!game.to_sgf().contains("KM[") && !game.to_sgf().contains("RU["));
}
