use banmen_blocks::fumen::Fumen;
use banmen_blocks::{Action, Game};

use super::game;

const SPIN: &str = "v115@zgB8HeA8IeA8AeI8BeH8AeH8JetJJvhAAAA";

fn fumen(text: &str) -> Fumen {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn a_page_is_the_board_before_its_piece_locks() {
    let fumen = fumen(SPIN);
    let [before, after] = fumen.pages() else { panic!("two pages") };
    assert_eq!(before.piece.unwrap().to_string(), "T east 1 1");
    assert_eq!(after.board.letters(), ["XX........", "X........."]);
    assert_eq!(fumen.to_string(), SPIN);
}

#[test]
fn its_pages_can_be_watched_as_a_game() {
    let played = fumen(SPIN).played();
    assert_eq!((played.board(), played.stats().lines), (&fumen(SPIN).pages()[1].board, 3));
}

#[test]
fn it_is_found_however_it_was_pasted() {
    let (head, tail) = SPIN.split_at(20);
    for text in [
        format!("https://harddrop.com/fumen/?{SPIN}&dummy=1"),
        format!("Try this one: <https://fumen.zui.jp/?{}>.", SPIN.replace('@', "%40")),
        format!("```\r\n{SPIN}\r\n```\r\nThanks"),
        format!("> {head}\n> {tail}\n"),
        format!("{SPIN}\nThanks\n"),
        format!("<div><a href='http://fumen.zui.jp/?{SPIN}'>T-Spawn S-Left</a> / 5.0 %</div>"),
        format!("<a href='http://fumen.zui.jp/?{SPIN}' target='_blank'>{SPIN}</a>"),
        format!("&lt;a href=&#39;http://fumen.zui.jp/?{}&#39;&gt;", SPIN.replace('@', "&#x40;")),
        format!("<td>{head}%3f{tail}</td>"),
        format!("# v115@vhAAgH\n{SPIN}  # or v115@vhAAgH\n"),
        format!("\u{a0}“{head}?{tail}”\n"),
    ] {
        assert_eq!(fumen(&text), fumen(SPIN), "{text}");
    }
}

#[test]
fn one_in_a_comment_leaves_a_sheet_a_sheet() {
    assert!(!Fumen::is_in(&format!("# from {SPIN}\nqueue T")));
    assert!(!Fumen::is_in(&format!("queue T\ncomment see {SPIN}")));
}

#[test]
fn a_quiz_gives_the_queue_and_moves_on_with_each_page() {
    let quiz = Fumen::of_game(&game("queue TSZ; held I")).unwrap();
    assert_eq!(quiz.pages()[0].comment, "#Q=[I](T)SZ");
    let played = Fumen::of_game(&game("queue TSZ; comment \"#Q=[](T)SZ\"; hold; drop")).unwrap();
    let setup = fumen(&played.to_string()).pages()[0].setup();
    assert_eq!(format!("{:?} {:?}", setup.held, setup.queue), "Some(T) [S, Z]");
}

fn comments(fumen: &Fumen) -> Vec<&str> {
    fumen.pages().iter().map(|page| page.comment.as_str()).collect()
}

#[test]
fn each_exported_page_has_the_quiz_that_is_left() {
    let played = game("queue TSZ; comment \"#Q=[](T)SZ;done\"; hold; drop; drop; hold; drop");
    assert_eq!(
        comments(&fumen(&Fumen::of_game(&played).unwrap().to_string())),
        ["#Q=[](T)SZ;done", "#Q=[T](Z);done", "#Q=[](T);done", "done"]
    );
}

#[test]
fn an_exported_quiz_names_the_pieces_that_really_come() {
    let played = game("queue IO; held L; comment \"#Q=[](T)SZ\"; drop");
    assert_eq!(comments(&Fumen::of_game(&played).unwrap()), ["#Q=[L](I)O", "#Q=[L](O)"]);
}

#[test]
fn a_game_played_from_a_page_is_added_after_all_the_pages() {
    let old = fumen(SPIN);
    let mut played = Game::new(old.pages()[1].setup()).unwrap();
    played.wait(100);
    assert_eq!(old.with_game(&played).unwrap(), old);
    played.play(Action::Drop);
    let new = fumen(&old.with_game(&played).unwrap().to_string());
    assert_eq!((&new.pages()[..2], new.pages().len()), (old.pages(), 4));
    assert_eq!(&new.pages()[3].board, played.board());
}

#[test]
fn several_are_told_apart_and_never_taken_for_one() {
    for gap in ["\nhttp://fumen.zui.jp/?", " ", "'>one</a><a href='http://fumen.zui.jp/?"] {
        let text = format!("{SPIN}{gap}v115@vhAAgH");
        assert!(text.parse::<Fumen>().unwrap_err().to_string().contains("more than one"));
        let each: Vec<Fumen> = Fumen::each_in(&text).map(fumen).collect();
        assert_eq!(each, [fumen(SPIN), fumen("v115@vhAAgH")]);
    }
}

#[test]
fn a_game_becomes_a_page_for_each_piece_with_its_comment() {
    let game = game("queue IOT; comment 開幕 🎉 100%; drop; left 3; drop");
    let read = fumen(&Fumen::of_game(&game).unwrap().to_string());
    assert_eq!(read.pages().len(), 3);
    assert_eq!((&read.pages()[2].board, &*read.pages()[2].comment), (game.board(), "開幕 🎉 100%"));
}

#[test]
fn a_typo_is_refused_with_its_place() {
    let refusal = |text: &str| text.parse::<Fumen>().unwrap_err().to_string();
    assert!(refusal(&SPIN.replacen('I', "$", 1)).contains("character 14 of this fumen is `$`"));
    assert!(refusal(&SPIN[..18]).contains("stops at character 18"));
    assert!(refusal(&SPIN.replacen("zg", "z/", 1)).contains("near character 6"));
    assert!(refusal("v999@vhAAgH").contains("v999"));
}

#[test]
fn no_typo_of_one_character_panics() {
    let mut refused = 0;
    for at in 5..SPIN.len() {
        for typo in ('A'..='z').chain('+'..='9') {
            match format!("{}{typo}{}", &SPIN[..at], &SPIN[at + 1..]).parse::<Fumen>() {
                Ok(read) => assert_eq!(fumen(&read.to_string()).pages().len(), read.pages().len()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 1000);
}
