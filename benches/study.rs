//! A step and a jump on the study screen, from the key to the drawn screen, in a tree of 200 steps
//! and in one of 100,000; and how the time to open a tree grows.

use std::time::Instant;

use anyhow::Result;
use banmen_app::view::Colors;
use banmen_app::{App, Code, Input, Purpose, Settings, Stroke};
use banmen_paint::Painter;
use banmen_term::Screen;

const KEYS: [(&str, [Code; 2]); 3] = [
    ("step", [Code::Right, Code::Left]),
    ("variation", [Code::Down, Code::Up]),
    ("jump", [Code::End, Code::Home]),
];

fn main() -> Result<()> {
    let ((mut small, _), (mut large, _)) = (open(200)?, open(100_000)?);
    let (mut screen, mut painter) = (Screen::new((80, 24), Colors::True), Painter::default());
    let mut pixels = vec![0; 1060 * 680];
    for (name, keys) in KEYS {
        let cells =
            [&mut small, &mut large].map(|app| time(app, keys, |app| _ = screen.draw(&app.view())));
        let painted = [&mut small, &mut large]
            .map(|app| time(app, keys, |app| painter.paint(&app.view(), &mut pixels, 1060)));
        for (front, [small, large]) in [("terminal", cells), ("window", painted)] {
            println!("{name}, {front}: {small:.3} ms, {large:.3} ms, ratio {:.2}", large / small);
        }
    }
    for steps in [10_000, 100_000, 300_000] {
        let ms = open(steps)?.1;
        println!("opening {steps} steps: {ms:.0} ms, {:.2} µs a step", 1000.0 * ms / steps as f64);
    }
    Ok(())
}

/// The median milliseconds of one of `keys`, which undo each other.
fn time(app: &mut App, keys: [Code; 2], mut draw: impl FnMut(&App)) -> f64 {
    app.update(0, Input::Line("goto 60".to_owned()));
    let press = |key: &Code| {
        let started = Instant::now();
        app.update(0, Input::Key((*key).into(), Stroke::Tap));
        draw(app);
        started.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = keys.iter().cycle().take(1000).map(press).collect();
    // The two keys of a pair differ, so the middle of each half is taken.
    times.sort_unstable_by(f64::total_cmp);
    times[250].midpoint(times[750])
}

/// The study of a game of 150 moves, with commented variations of ten moves up to so many steps in
/// all, and the milliseconds that it took to open.
fn open(steps: usize) -> Result<(App, f64)> {
    // Each colour keeps to its own rows, so that every move is legal.
    let node = |number: usize, place: usize| {
        let (x, y) = (place % 19, place / 19 % 9 * 2 + number % 2);
        format!(
            ";{}[{}{}]C[Move {number}]",
            ["B", "W"][number % 2],
            (b'a' + x as u8) as char,
            (b'a' + y as u8) as char
        )
    };
    let (mut head, mut tail) = ("(;SZ[19]".to_owned(), ")".to_owned());
    let mut forks = vec![String::new(); 150];
    for way in 0..(steps - 150) / 10 {
        let at = (59 + way) % 150;
        let moves = (0..10).map(|later| node(at + later, 80 + (way / 150 + later) % 70));
        forks[at] += &format!("({})", String::from_iter(moves));
    }
    for (number, others) in forks.iter().enumerate() {
        head += &format!("({}", node(number, number / 2));
        tail.insert_str(0, &format!("){others}"));
    }
    let (text, started) = (head + &tail, Instant::now());
    let mut app = App::new(Settings::default(), 1);
    app.open(Settings::default().opener().open("tree", text.as_bytes())?, Purpose::Play);
    app.update(0, Input::Time);
    Ok((app, started.elapsed().as_secs_f64() * 1000.0))
}
