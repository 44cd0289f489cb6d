//! `banmen review`, with the built-in engine, scripted analysts and KataGo.

use serde_json::Value;

use super::Home;

/// Three black stones are in atari. Black plays in the corner, and White takes them.
const BLUNDER: &str = "board_size 9
komi 6.5
seed 1
board
|...xo....|
|...xo....|
|...xo.o..|
|..xoxo...|
|..xoxo...|
|..xoxo...|
|..x..o...|
|.x.xoo...|
|...xo....|
play black A1
play white E3
play black D3
";

fn finds_the_blunder(analyst: &str, visits: u32) {
    let words = format!("review - --analyst {analyst} --visits {visits} --format json");
    let review: Value = Home::new().prints(&words, BLUNDER).parse().unwrap();
    let [blunder, capture, _] = &review["moves"].as_array().unwrap()[..] else {
        panic!("{review}")
    };
    assert_eq!([&blunder["move"], &blunder["best"]], ["A1", "D3"]);
    assert!(blunder["loss"].as_f64().unwrap() > 6.0, "{review}");
    assert!(capture["lead"].as_f64().unwrap() < -10.0, "{review}");
    assert_eq!([&blunder["mistake"], &capture["mistake"]], [true, false]);
}

#[test]
fn the_built_in_engine_finds_a_planted_blunder() {
    finds_the_blunder("builtin", 2000);
}

#[test]
#[ignore = "needs KataGo on the PATH"]
fn katago_is_found_with_its_network_and_finds_a_planted_blunder() {
    finds_the_blunder("katago", 100);
}

#[test]
fn what_cannot_be_reviewed_or_written_is_said_before_the_work() {
    let home = Home::new();
    home.write("game.txt", BLUNDER);
    for (words, sheet, why) in [
        ("-", "game blocks", "no moves"),
        ("- --format sgf", "game blocks\ndrop", "text or JSON"),
        ("-", "board_size 9", "no moves"),
        ("game.txt -o game.txt --analyst none", "", "would replace the game"),
        ("game.txt -o no/page.html --analyst none", "", "does not exist"),
        ("game.txt --analyst katagoo", "", "did you mean katago"),
    ] {
        let message = home.refuses(&format!("review {words}"), sheet, 1);
        assert!(message.contains(why), "{message}");
    }
    assert_eq!(home.read("game.txt"), BLUNDER);
}

#[cfg(unix)]
mod scripted {
    use banmen_go::Game;
    use serde_json::json;

    use super::*;

    const GAME: &str = "(;SZ[9]PB[<b>Ann & \u{1b}[2J\\]]PW[{ $x }]EV[<script>]RE[B+R]\
                        ;B[cc];W[aa]C[</blockquote><i>oops](;B[gg])(;B[ee]C[mine]))";
    /// From the mover's side. Black leads by 1 until White's first move, and then by 9.
    const KATA: &str = "lead=$((n < 2 ? 1 : 9)); [ $((n % 2)) = 1 ] && lead=-$lead
        echo =; echo info move G3 visits 999 winrate 0.5 scoreLead $lead order 0 pv G3 G7 pass F5";

    /// The analyst `bot` runs `start`, and then `analyse` for `command` once `$n` moves are played.
    fn home(start: &str, command: &str, analyse: &str) -> Home {
        let home = Home::new();
        let cases = format!(
            "list_commands) echo = {command};; clear_board) n=0; echo =;; play) n=$((n+1)); echo =;;
            {command}) {analyse};; *) echo =;;"
        );
        let script =
            format!("{start}\nwhile read -r word rest; do case $word in {cases} esac; echo; done");
        home.write("bot.sh", script);
        home.write("settings.txt", "engine bot sh bot.sh\nanalyst bot\n");
        home.write("game.sgf", GAME);
        home
    }

    fn kata() -> Home {
        home("", "kata-analyze", KATA)
    }

    fn fault(home: &Home, flags: &str) -> String {
        home.write("old.html", "old");
        let message = home.refuses(&format!("review game.sgf -o old.html {flags}"), "", 1);
        assert_eq!(home.read("old.html"), "old");
        assert!(message.starts_with("banmen: bot "), "{message}");
        message
    }

    #[test]
    fn the_text_has_each_mistake_and_each_players_figures() {
        let text = "3 moves, as bot judges them

Move 2, White A9 loses 8.0 points; best is G3. As played: B+9.0, and Black's chance is 50%

Black (<b>Ann &  [2J]): mean loss 0.00 points, 0 mistakes
White ({ $x }): mean loss 8.00 points, 1 mistake
The largest mistake: Move 2, White A9, 8.0 points
";
        assert_eq!(kata().prints("review game.sgf", ""), text);
    }

    #[test]
    fn the_json_has_every_move_of_the_main_line_from_blacks_side() {
        let review: Value = kata().prints("review game.sgf --format json", "").parse().unwrap();
        let second = json!({
            "number": 2, "color": "white", "move": "A9", "best": "G3", "loss": 8.0, "lead": 9.0,
            "winrate": 0.5, "mistake": true, "line": ["G3", "G7", "pass", "F5"],
        });
        assert_eq!((&review["moves"][1], review["moves"].as_array().unwrap().len()), (&second, 3));
        assert_eq!(review["white"], json!({"name": "{ $x }", "mean_loss": 8.0, "mistakes": 1}));
    }

    #[test]
    fn the_sgf_keeps_the_record_and_gains_the_better_line_only_once() {
        let home = kata();
        home.prints("review game.sgf -o game.sgf", "");
        let once = home.read("game.sgf");
        home.prints("review game.sgf -o game.sgf", "");
        assert_eq!(home.read("game.sgf"), once);
        let flat = once.replace('\n', "");
        assert!(
            flat.contains("(;B[ee]C[mine]))(;W[gg];B[gc]))") && flat.contains("RE[B+R]"),
            "{flat}"
        );
        let mut game = Game::from_sgf("review", once.as_bytes()).unwrap().game;
        game.seek(2);
        assert!(
            game.comment().starts_with("</blockquote><i>oops\nbot: this move loses 8.0 points")
        );
    }

    #[test]
    fn the_page_stands_alone_and_a_users_text_stays_text() {
        let home = kata();
        home.prints("review game.sgf -o game.html --language ja", "");
        let page = home.read("game.html");
        for wanted in
            ["lang=\"ja\"", "id=\"move-2\"", "&lt;b&gt;Ann &amp;", "&lt;i&gt;oops", "&lt;script"]
        {
            assert!(page.contains(wanted), "{wanted}");
        }
        for unwanted in ["<script", "<b>Ann", "<i>oops", "\u{1b}", "http", "src=", "url("] {
            assert!(!page.contains(unwanted), "{unwanted}");
        }
        assert_eq!(page.matches("<svg").count(), 2);
    }

    #[test]
    fn an_engine_with_only_lz_analyze_is_judged_by_its_winning_chance() {
        // Like Leela Zero, it goes on until it is interrupted.
        let leela = "echo =; echo info move G3 visits 999 winrate $((n == 2 ? 9000 : 5000)) pv G3
            read -r next; echo; echo =";
        let home = home("", "lz-analyze", leela);
        let review: Value = home.prints("review game.sgf --format json", "").parse().unwrap();
        let figures = ["loss", "winrate", "lead"].map(|name| &review["moves"][1][name]);
        assert_eq!(figures, [&json!(12.0), &json!(0.9), &Value::Null]);
    }

    #[test]
    fn an_analyst_that_is_slow_to_load_has_all_of_the_patience() {
        let message =
            fault(&home("echo tuning >&2; sleep 600", "kata-analyze", KATA), "--engine-patience 1");
        assert!(
            message.contains("had not loaded after 1 s") && message.contains("tuning"),
            "{message}"
        );
    }

    #[test]
    fn an_analyst_that_dies_is_reported_with_its_last_words() {
        let dies = format!("[ $n = 2 ] && echo out of memory >&2 && exit 3; {KATA}");
        let message = fault(&home("", "kata-analyze", &dies), "");
        assert!(
            message.contains("exit status: 3") && message.contains("out of memory"),
            "{message}"
        );
    }

    #[test]
    fn an_analyst_that_floods_or_says_nothing_of_use_is_stopped() {
        for (analyse, why) in [
            ("echo =; yes thinking", "far more than it was asked for"),
            ("echo =; cat /dev/zero", "a line with no end"),
            ("echo =; echo info move Z99", "no analysis"),
            ("echo '? not now'", "not now"),
        ] {
            let message = fault(&home("", "kata-analyze", analyse), "");
            assert!(message.contains(why), "{message}");
        }
    }

    #[test]
    fn an_engine_that_speaks_neither_protocol_is_told_so() {
        assert!(fault(&home("", "genmove", "echo = pass"), "").contains("knows neither"));
        assert!(fault(&home("echo Welcome", "kata-analyze", KATA), "").contains("`Welcome`"));
    }
}

#[test]
fn a_block_game_is_reviewed_piece_by_piece() {
    let game = "queue TOLJSZ\nfen XXXX6/XXX3XXXX/XXXX1XXXXX\nleft\nright\ndrop\n";
    let home = Home::new();
    let json: serde_json::Value = home.prints("review - --format json", game).parse().unwrap();
    let piece = &json["pieces"][0];
    assert_eq!([&piece["number"], &piece["finesse"]], [1, 2]);
    assert!(piece["mistake"] == "missed-spin" && piece["loss"].as_f64() > Some(1.5), "{piece}");
    assert!(home.prints("review -", game).contains("|XXX...XXXX|      |XXXTTTXXXX|"));
}
