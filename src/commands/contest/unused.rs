//! Settings that a match accepts, because every command does, but has no use for.

use banmen_arena::{Openings, Terms};
use banmen_sheet::Entry;

const NAME_PLAYERS: &str = "--players says who plays";
const NO_SCREEN: &str = "a match has no screen";
const NO_KEYS: &str = "bots place whole pieces, with no falling and no held keys";

/// The settings that no match uses, and why.
const NEVER_USED: [(&[&str], &str); 8] = [
    (&["bot", "engine_black", "engine_white", "com_black", "com_white"], NAME_PLAYERS),
    (&["player_black", "player_white"], NAME_PLAYERS),
    (&["bw", "colors", "cjk_width", "effects", "skin"], NO_SCREEN),
    (&["gravity", "level", "das", "arr", "soft_drop"], NO_KEYS),
    (&["bot_level"], "--move-time sets how well a bot plays"),
    (&["engine_patience"], "--move-time, --clock and --grace set how long an engine may take"),
    (&["goal"], "a game ends at a top-out or at --move-limit"),
    (&["mode"], "every game is one well against another"),
];

/// A note on each of the `given` settings that will change nothing in this match.
pub(super) fn notes(given: &[Entry], terms: &Terms, openings: &Openings) -> Vec<String> {
    let is_go = matches!(openings, Openings::Go(..));
    let has_builtin = terms.players().iter().any(|name| name == "builtin");
    let has_random_moves =
        given.iter().rfind(|it| it.is("random_moves")).is_some_and(|it| it.text() != "0");
    let why = |entry: &Entry| {
        if (entry.is("go_level") || entry.is("network")) && !(is_go && has_builtin) {
            Some("it is for `builtin` at Go")
        } else if entry.is("random_moves") && has_random_moves && !is_go {
            Some("it is for Go; each round of blocks has its own pieces")
        } else if entry.is("seed") && is_go && !has_random_moves {
            Some("in Go it chooses the moves of --random-moves")
        } else if entry.is("mode") && entry.words() == ["dig"] {
            // Its garbage is part of the starting position.
            None
        } else {
            let is_listed = |names: &[&str]| names.iter().any(|name| entry.is(name));
            NEVER_USED.iter().find(|(names, _)| is_listed(names)).map(|&(_, why)| why)
        }
    };
    let note = |entry: &Entry| {
        Some(format!("`{}` does nothing in this match: {}", entry.name(), why(entry)?))
    };
    let mut notes: Vec<String> = given.iter().filter_map(note).collect();
    notes.dedup();
    notes
}
