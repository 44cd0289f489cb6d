//! The problems that come with Banmen, each proved by exact reading.
#![allow(clippy::unwrap_used)]

mod reading;

use banmen_go::{Color, Format, Game, Move, Point};
use reading::{Position, Reader, Side, around, bit, flood};

const COLLECTION: &str = include_str!("../problems/problems.sgf");

fn problems() -> Vec<Game> {
    let read = |page| Format::Sgf.read("problems", COLLECTION.as_bytes(), page, None);
    let mut games: Vec<Game> =
        (1..=read(1).unwrap().games).map(|it| read(it).unwrap().game).collect();
    games.iter_mut().for_each(|game| game.seek(0));
    games
}

/// The bit for a point of the nearest corner.
fn cornered(point: Point) -> u64 {
    let [x, y] = [point.x, point.y].map(|along| along.min(18 - along));
    assert!(x < 7 && y < 7, "{point:?} is too far from the corner");
    bit(x, y)
}

/// A reader for each player, who loses every ko in it. So no answer depends on one.
struct Proof {
    player: Side,
    ours: Reader,
    theirs: Reader,
}

impl Proof {
    /// It checks that one solid wall shuts the defender in, so that no move outside it matters.
    fn of(game: &Game) -> (Proof, Position) {
        let player = if game.comment().contains("kill") { Side::Attacker } else { Side::Defender };
        let attacker = if player == Side::Attacker { game.turn() } else { !game.turn() };
        let stones = |color: Color| -> u64 {
            game.board().stones().filter(|it| it.1 == color).map(|it| cornered(it.0)).sum()
        };
        let [attackers, defenders] = [attacker, !attacker].map(stones);
        let outside = flood(bit(7, 7), !attackers);
        let border = around(outside) & attackers;
        let wall = flood(1 << border.trailing_zeros(), attackers);
        assert_eq!((outside & defenders, border & !wall), (0, 0), "{}", game.diagram());

        let chains = reading::points(defenders).map(|stone| flood(stone, defenders));
        let target = 1 << chains.max_by_key(|it| it.count_ones()).unwrap().trailing_zeros();
        let [ours, theirs] =
            [player, player.other()].map(|side| Reader::new(side, !(outside | wall), target));
        let start = Position { stones: [attackers, defenders], turn: player, ko: 0 };
        (Proof { player, ours, theirs }, start)
    }

    /// Checks the present step and all that follow it.
    fn check(&mut self, game: &mut Game, position: Position) {
        let (shown, is_right) = (game.line_only().to_sheet(), game.is_right());
        let winner = if is_right { &mut self.ours } else { &mut self.theirs };
        assert!(winner.wins(position), "marked right: {is_right}\n{shown}");
        let mut marked_right = 0;
        for (index, step) in game.variations().into_iter().enumerate() {
            let Some((color, Move::Play(point))) = step else { panic!("no stone\n{shown}") };
            assert_eq!((color, game.check(color, Move::Play(point))), (game.turn(), Ok(())));
            game.forward(index);
            marked_right |= if game.is_right() { cornered(point) } else { 0 };
            self.check(game, position.play(cornered(point)).unwrap());
            game.back();
        }
        if position.turn == self.player && is_right {
            let working = self.ours.winning_moves(position);
            assert_eq!(marked_right, working, "a move that works is missing\n{shown}");
        } else if game.variations().is_empty() {
            assert_eq!(position.turn == self.player, !is_right, "it lacks an answer\n{shown}");
        }
    }
}

#[test]
fn there_are_a_dozen_with_the_titles_and_prompts_that_are_translated() {
    let problems = problems();
    assert_eq!(problems.len(), 12);
    for (number, game) in (1..).zip(problems) {
        assert!(game.is_problem());
        assert_eq!(game.details(), [("title", format!("Problem {number}"))]);
        let task = game.comment().strip_prefix(&game.turn().title().to_string());
        assert!(matches!(task, Some(" to live\n" | " to kill\n")), "{task:?}");
    }
}

#[test]
fn right_lines_work_wrong_lines_fail_and_no_working_move_is_left_out() {
    for mut game in problems() {
        let (mut proof, start) = Proof::of(&game);
        proof.check(&mut game, start);
    }
}

#[test]
fn every_first_move_but_one_fails_without_even_a_ko() {
    for game in problems() {
        let (mut proof, start) = Proof::of(&game);
        let tries = reading::points(proof.ours.region).filter_map(|point| start.play(point));
        let standing = tries.chain([start.pass()]).filter(|&it| !proof.theirs.wins(it));
        assert_eq!(standing.count(), 1, "{}", game.diagram());
    }
}

#[test]
fn the_reader_knows_the_shapes_in_every_textbook() {
    // Whether the attacker kills and whether the defender lives, if the attacker begins.
    for (shape, verdict) in [
        ("...ox/oooox/xxxxx", [true, false]),
        ("....ox/ooooox/xxxxxx", [false, true]),
        ("..ox/..ox/ooox/xxxx", [true, false]),
        // Seki, and the bent four in the corner, which is a ko.
        (".xxx.ox/oooooox/xxxxxxx", [false, true]),
        ("...ox/.ooox/ooxxx/xxx", [false, false]),
    ] {
        let mut game = Game::new(banmen_go::Size::default());
        for (y, row) in (0..).zip(shape.split('/')) {
            for (x, cell) in (0..).zip(row.chars()).filter(|it| "xo".contains(it.1)) {
                let color = if cell == 'x' { Color::Black } else { Color::White };
                game.place(Point::new(x, y), Some(color)).unwrap();
            }
        }
        game.set_turn(Color::White);
        let (mut proof, start) = Proof::of(&game);
        let found = [proof.theirs.wins(start.pass()), proof.ours.wins(start.pass())];
        assert_eq!(found, verdict, "{shape}");
    }
}
