//! Files that a release has stored in `format 1`. Every later release must open them whole.

use serde_json::json;

use super::Home;

fn home() -> Home {
    let home = Home::new();
    home.copy("tests/fixtures/format-1/home".as_ref(), ".");
    home
}

fn stored(name: &str) -> serde_json::Value {
    let text = std::fs::read_to_string(super::project().join("tests/fixtures/format-1").join(name));
    serde_json::from_str(&Home::new().prints("show - --format json", &text.unwrap())).unwrap()
}

#[test]
fn saved_sheets_open_as_they_were() {
    let (blocks, go) = (stored("blocks.txt"), stored("go.txt"));
    assert_eq!(
        blocks["rows"],
        json!(["ZZ..........", ".ZZ.........", "TTT.........", ".T.........."])
    );
    assert_eq!(blocks["piece"]["cells"], json!([[8, 12], [8, 13], [8, 14], [8, 15]]));
    assert_eq!(
        json!([go["player_black"], go["moves"], go["handicap"], go["rows"][5]]),
        json!(["井山 #1", 7, 2, "..oo.o..."])
    );
}

#[test]
fn records_end_in_their_recorded_scores() {
    let home = home();
    let scores = home.read("scores.txt");
    let best: Vec<Vec<&str>> = scores
        .lines()
        .filter(|it| it.starts_with("best"))
        .map(|it| it.split(' ').collect())
        .collect();
    assert_eq!(best.len(), 2);
    for line in best {
        let game = home.json(&format!("records/{}", line[6]));
        assert_eq!(
            [&game["score"], &game["time"], &game["over"]].map(ToString::to_string),
            [line[3], line[5], "true"]
        );
    }
}

#[cfg(unix)]
#[test]
fn settings_scores_and_unfinished_games_reach_the_screen() {
    use super::pty::Pty;
    let home = home();
    Pty::banmen(&home, "")
        .shows("Continue")
        .send("jjjjj\r")
        .shows("130 ms")
        .shows("19 ms")
        .send("\x1b[6~\x1b[6~")
        .shows("c, Shift");
    Pty::banmen(&home, "")
        .shows("Continue")
        .send("jjjj\r")
        .shows(" 459 ")
        .send("j\r")
        .shows("Replay");
    Pty::banmen(&home, "").shows("Continue").send("jjj\r").shows("─ teteris ─");
}
