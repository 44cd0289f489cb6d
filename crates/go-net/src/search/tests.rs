use super::*;
use crate::random_network;

fn search(sheet: &str) -> (Game, Search) {
    let (game, network) = (sheet.parse::<Game>().unwrap(), random_network(1));
    let search = Search::new(&Network::read(&network[..]).unwrap(), &game, game.turn(), 1);
    (game, search.unwrap())
}

fn visit(search: &mut Search, threads: usize, visits: u32) -> u32 {
    search.run(threads, false, |done| visits.saturating_sub(done))
}

fn nodes(node: &Node) -> usize {
    1 + node.children.iter().map(nodes).sum::<usize>()
}

#[test]
fn every_visit_is_counted_once_with_any_number_of_threads() {
    for threads in [1, 2, 7] {
        let (_, mut search) = search("board_size 7");
        assert_eq!(visit(&mut search, threads, 500), 500);
        let below: u64 = search.branches().iter().map(|branch| branch.candidate.visits).sum();
        assert_eq!((search.visits(), below), (500, 499));
    }
}

#[test]
fn the_tree_is_kept_for_a_later_position_and_not_for_another_game() {
    let (mut game, mut search) = search("board_size 7");
    visit(&mut search, 1, 300);
    let best = search.branches().remove(0).candidate;
    game.play(best.mv).unwrap();
    let mut search = search.move_to(&game, game.turn(), false).unwrap();
    visit(&mut search, 1, 0);
    assert!(best.visits > 1 && u64::from(search.visits()) == best.visits);

    game.settings.komi_chinese = Some(0.5);
    assert_eq!(search.move_to(&game, game.turn(), false).unwrap().visits(), 0);
}

#[test]
fn a_full_tree_is_pruned_and_the_search_goes_on() {
    let (_, mut search) = search("board_size 7");
    search.tree.most_nodes = 300;
    assert_eq!(visit(&mut search, 2, 3_000), 3_000);
    assert_eq!(search.visits(), 3_000);
    assert!(nodes(&search.tree.root) <= 300);
}

#[test]
fn a_pass_that_ends_the_game_is_worth_the_count() {
    let stones = "rule tromp-taylor\nkomi 0.5\nfen 3xo2/3xo2/3xo2/3xo2/3xo2/3xo2/3xo2 w\npass";
    let (_, mut search) = search(stones);
    search.allow(|mv| mv == Move::Pass);
    visit(&mut search, 2, 20);
    let outlook = search.branches().remove(0).candidate.outlook;
    assert_eq!((outlook.winrate, outlook.lead), (1.0, Some(6.5)));
}

#[test]
fn only_allowed_moves_are_searched() {
    let (game, mut search) = search("board_size 7");
    let corner = Move::Play(game.coordinates().point("A1").unwrap());
    search.allow(|mv| mv == corner);
    visit(&mut search, 1, 30);
    let moves: Vec<_> = search.branches().into_iter().map(|it| it.candidate).collect();
    assert_eq!((moves.len(), moves[0].mv, moves[0].visits), (1, corner, 29));
}

#[test]
fn a_thrifty_search_stops_when_one_move_cannot_be_caught() {
    let (_, mut search) = search("board_size 7");
    search.allow(|mv| mv == Move::Pass);
    assert!((50..60).contains(&search.run(1, true, |done| 100_u32.saturating_sub(done))));
}

#[test]
fn a_board_that_the_network_does_not_know_has_no_search() {
    let (_, search) = search("board_size 19x7");
    for size in ["6", "20", "9x25"] {
        let game = Game::new(size.parse().unwrap());
        assert!(Search::new(&search.network, &game, Color::Black, 0).is_none());
    }
}
