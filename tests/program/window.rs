//! The window, on a display of its own.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{BANMEN, Home, Running, eventually};

struct Window {
    banmen: Running,
    _server: Running,
    display: String,
    id: String,
    home: Home,
}

impl Window {
    fn open(home: Home, words: &str) -> Self {
        let mut server = home.command("Xvfb");
        server
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x800x24 -fbdir .".split(' '));
        let mut server = Running(server.stdout(Stdio::piped()).spawn().unwrap());
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        let mut banmen = home.command(BANMEN);
        let banmen = Running(
            banmen.args(words.split(' ')).arg("--window").env("DISPLAY", &display).spawn().unwrap(),
        );
        let mut window = Self { banmen, _server: server, display, id: String::new(), home };
        assert!(eventually(|| {
            window.id = window.xdotool("search --onlyvisible --name Banmen");
            !window.id.is_empty() && window.count(|pixel| pixel != 0) > 100_000
        }));
        window.xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    fn xdotool(&self, words: &str) -> String {
        let mut xdotool = self.home.command("xdotool");
        let output = xdotool.args(words.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// The pixels of the screen, from the server's own file of them, which they end.
    fn pixels(&self) -> Vec<u32> {
        let file = std::fs::read(self.home.path("Xvfb_screen0")).unwrap();
        let (pixels, _) = file[file.len() - 1280 * 800 * 4..].as_chunks();
        pixels.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xffffff).collect()
    }

    fn count(&self, is: impl Fn(u32) -> bool) -> usize {
        self.pixels().into_iter().filter(|&pixel| is(pixel)).count()
    }

    #[track_caller]
    fn shows(&self, (x, y): (usize, usize), is: impl Fn([u8; 3]) -> bool) {
        let color = || self.pixels()[y * 1280 + x].to_be_bytes()[1..].try_into().unwrap();
        assert!(eventually(|| is(color())), "({x}, {y}) is {:?}", color());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_slides_the_piece_and_space_drops_it() {
    let mut window = Window::open(Home::new(), "blocks --queue OI --gravity 0 --arr 0");
    let is_yellow = |[red, green, blue]: [u8; 3]| red > 200 && green > 180 && blue < 120;
    window.xdotool("keydown Left");
    window.shows((212, 62), is_yellow);
    window.xdotool("keyup Left key space");
    window.shows((212, 580), is_yellow);
    window.xdotool("key q q");
    assert!(eventually(|| window.banmen.0.try_wait().unwrap().is_some()));
    assert!(window.banmen.0.wait().unwrap().success());
    assert_eq!(window.home.json(&window.home.records()[0])["rows"][0], "OO........");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_plays_a_stone_and_a_typed_coordinate_another() {
    let window = Window::open(Home::new(), "go --board-size 9 --com-white no");
    window.shows((340, 325), |[red, _, blue]| red > 180 && blue < 140);
    window.xdotool("mousemove 340 325 click 1");
    window.shows((350, 335), |color| color.iter().all(|&part| part < 60));
    window.xdotool("key e 6 Return");
    window.shows((318, 240), |color| color.iter().all(|&part| part > 210));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_classic_game_wears_a_skin_and_is_painted_anew_at_another_size() {
    let home = Home::new();
    for (name, width, height, color) in
        [("blocks.png", 56, 8, [255, 0, 0]), ("back.png", 80, 160, [0, 0, 255])]
    {
        let mut picture = tiny_skia::Pixmap::new(width, height).unwrap();
        picture.fill(tiny_skia::Color::from_rgba8(color[0], color[1], color[2], 255));
        home.write(&format!("skin/{name}"), picture.encode_png().unwrap());
    }
    let window = Window::open(home, "blocks --rule classic --queue T --skin skin");
    let is_whole =
        || window.count(|pixel| pixel == 0x0000ff) == 49 * window.count(|pixel| pixel == 0xff0000);
    assert!(eventually(|| window.count(|pixel| pixel == 0xff0000) > 0 && is_whole()));
    let tiles = window.count(|pixel| pixel == 0xff0000);
    window.xdotool(&format!("windowsize {} 700 790", window.id));
    assert!(eventually(|| window.count(|pixel| pixel == 0xff0000) > tiles && is_whole()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menu_works_by_mouse() {
    let mut window = Window::open(Home::new(), "--seed 1");
    let quit = (0..40).map(|step| 560 - 5 * step).find(|y| {
        window.xdotool(&format!("mousemove 450 {y} click 1 sleep 0.1"));
        window.banmen.0.try_wait().unwrap().is_some()
    });
    assert!(quit.is_some() && window.banmen.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn keys_go_by_their_marks_or_else_their_places_and_chords_are_no_keys() {
    // X11's numbers for the keys marked Z and Q, or in their places on a Russian keyboard.
    for (layout, z, q) in [("fr", 25, 38), ("de", 29, 24), ("ru", 52, 24)] {
        let mut window = Window::open(Home::new(), "blocks --queue IO --gravity 0");
        // The server gives xdotool's keyboard a layout of its own at its first key.
        window.xdotool("key Shift_L");
        let mut setxkbmap = window.home.command("setxkbmap");
        assert!(setxkbmap.args(["-display", &window.display, layout]).status().unwrap().success());
        window.xdotool(&format!("key 64+{q} 133+{q} {z} space {q} {q}"));
        assert!(eventually(|| window.banmen.0.try_wait().unwrap().is_some()), "{layout}");
        let game = window.home.json(&window.home.records()[0]);
        assert_eq!(game["rows"][3], "....I.....", "{layout}");
    }
}
