use std::io::Read;

use banmen_go::Game;

use super::random::{random_network, unpacked};
use crate::{Network, Search};

fn refusal(input: impl Read) -> String {
    Network::read(input).unwrap_err().to_string()
}

/// Why a network in text is refused, once its first `from` has become `to`.
fn refusal_with(from: &str, to: &str) -> String {
    let text = String::from_utf8(unpacked(1, 15, false)).unwrap();
    assert!(text.contains(from));
    refusal(text.replacen(from, to, 1).as_bytes())
}

#[test]
fn text_bytes_and_an_archive_give_the_same_network() {
    let game: Game = "board_size 7\nplay C3".parse().unwrap();
    let [text, bytes, archive] = [unpacked(1, 15, false), unpacked(1, 15, true), random_network(1)]
        .map(|file| Network::read(&file[..]).unwrap().evaluate(&game, game.turn(), &[0]).unwrap());
    assert_eq!((&text, &bytes), (&archive, &archive));
}

#[test]
fn every_format_from_g170_on_is_read() {
    for version in 8..=16 {
        assert_eq!(Network::read(&unpacked(1, version, true)[..]).unwrap().model.version, version);
    }
}

#[test]
fn a_kind_that_cannot_be_run_is_refused_by_name() {
    let kinds = [
        ("random 15", "random 5", "format 5, from before"),
        ("random 15", "random 17", "format 17"),
        ("150\n0", "150\n1", "imitates human players"),
        ("0 0 0 0 0 0\nconv", "1 0 0 0 0 0\nconv", "trunk option 1 = 1"),
        ("gpool_block", "transformer_ffn_block", "`transformer_ffn_block`"),
        ("ACTIVATION_MISH", "ACTIVATION_SILU", "`ACTIVATION_SILU`"),
        ("conv 3 3 40 12 1 1", "conv 3 3 40 12 2 2", "`conv dilated`"),
        ("conv 3 3", "conv 7 7", "`conv 7x7`"),
    ];
    for (from, to, named) in kinds {
        let why = refusal_with(from, to);
        assert!(why.contains("`random`") && why.contains(named), "{why}");
    }
}

#[test]
fn damage_is_reported_with_its_layer() {
    let why = refusal_with("norm 40", "first_norm 41");
    assert!(why.contains("`first_norm`") && why.contains("41 channels where 40"), "{why}");
    assert!(refusal_with("norm 40 0.001", "norm 40 -9").contains("not a finite number"));
    assert!(refusal_with("bias 3\n", "bias 3\nNaN ").contains("`NaN` is not a number"));
    assert!(refusal(unpacked(1, 8, true).chain(&b"more"[..])).contains("more follows"));
}

#[test]
fn other_files_are_not_networks() {
    for file in [&b""[..], b"(;GM[1]SZ[19])", b"<html> <body>", &[0x1f, 0x8b, 0, 0], &[0; 999]] {
        assert!(refusal(file).contains("not a KataGo network"));
    }
}

#[test]
fn a_cut_or_altered_archive_is_refused() {
    let file = random_network(1);
    for place in (200..file.len()).step_by(4099).chain([file.len() - 6]) {
        assert!(refusal(&file[..place]).contains("ends there"), "cut at {place}");
        let mut altered = file.clone();
        altered[place] ^= 0x10;
        assert!(Network::read(&altered[..]).is_err(), "altered at {place}");
    }
}

#[test]
fn endless_and_oversized_files_are_refused_before_they_are_read() {
    let endless = |head: &'static str, byte| refusal(head.as_bytes().chain(std::io::repeat(byte)));
    assert!(endless("a 8 22 19 trunk", b' ').contains("too long"));
    assert!(endless("a 8 22 19 trunk ", b'7').contains("too long"));
    assert!(endless("a 8 22 19 trunk 200 1024 1024 ", b'0').contains("more than 1500 MB"));
    assert!(endless("a 8 22 19 trunk 2 99999999 ", b'0').contains("99999999 channels"));
}

#[test]
fn a_network_that_overflows_still_plays_legal_moves() {
    let text = String::from_utf8(unpacked(1, 15, false)).unwrap();
    let (head, weights) = text.split_once("conv 5 5 22 40 1 1\n").unwrap();
    let (stem, rest) = weights.split_once('\n').unwrap();
    let file = format!("{head}conv 5 5 22 40 1 1\n{}\n{rest}", stem.replace(' ', "e39 "));
    let (network, game) =
        (Network::read(file.as_bytes()).unwrap(), Game::new("7".parse().unwrap()));
    let mut search = Search::new(&network, &game, game.turn(), 0).unwrap();
    search.run(1, false, |done| 60_u32.saturating_sub(done));
    assert!(game.check(game.turn(), search.branches()[0].candidate.mv).is_ok());
    assert!((0.0..=1.0).contains(&search.outlook().winrate));
}
