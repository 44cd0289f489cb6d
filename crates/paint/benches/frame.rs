//! The time to paint a frame of play at 1920x1080, beside two clears of the same frame: a
//! pixmap cleared and converted for the screen, and a bare fill of the screen's own pixels.
//! Then a frame with every effect at once, beside the same frame with none.

use std::hint::black_box;
use std::time::Instant;

use banmen_app::view::{Stage, View, Well};
use banmen_app::{App, Input, Purpose, Settings};
use banmen_blocks::Game;
use banmen_paint::Painter;

const WIDTH: usize = 1920;
const ROUNDS: usize = 300;

fn main() {
    let stack = "|IIOOTTSSZ.|\n|.JJLLZZSSI|\n".repeat(7);
    let stones = ["xo.ox.xxo.oo.x.oxo.", "..................."].repeat(10)[..19].join("|\n|");
    for (name, sheet) in
        [("blocks", format!("held T\n{stack}")), ("go", format!("com_white false\n|{stones}|"))]
    {
        let settings = Settings::default();
        let opened = settings.opener().open(name, sheet.as_bytes()).expect("the sheet is sound");
        let mut app = App::new(settings, 0);
        app.open(opened, Purpose::Play);
        app.update(0, Input::Time);
        let (mut painter, mut pixels) = (Painter::default(), vec![0; WIDTH * 1080]);
        let mut pixmap = tiny_skia::Pixmap::new(WIDTH as u32, 1080).expect("it is not empty");
        let mut times = [Vec::new(), Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            times[0].push(time(|| {
                black_box(&mut pixmap).fill(tiny_skia::Color::BLACK);
                for (pixel, color) in black_box(&mut pixels).iter_mut().zip(pixmap.pixels()) {
                    *pixel = u32::from_be_bytes([0, color.red(), color.green(), color.blue()]);
                }
            }));
            times[1].push(time(|| black_box(&mut pixels).fill(black_box(0x1b2032))));
            times[2].push(time(|| painter.paint(&app.view(), black_box(&mut pixels), WIDTH)));
        }
        let [clear, fill, frame] = times.map(median);
        let (to_clear, to_fill) = (frame / clear, frame / fill);
        println!(
            "{name}: {frame:.2} ms, {to_clear:.2}x a clear ({clear:.2} ms), {to_fill:.2}x a fill ({fill:.2} ms)"
        );
    }
    effects("one well", 1);
    effects("two wells", 2);
}

/// Each well is in danger, and has just had a piece dropped for a quad that attacks. The effects
/// are timed all through their course, and the dearest moment is the one that is printed.
fn effects(name: &str, wells: usize) {
    let stack = "|IIOOTTSSZ.|\n".repeat(16);
    let sheet = format!("queue I\n{stack}cw\nright 4\nwait 1\ndrop\ngarbage 7 0");
    let mut game: Game = sheet.parse().expect("the sheet is sound");
    let lit = Well::live(&game, true);
    assert!(lit.motions.len() == 6 && lit.danger > 0.0, "a trail, four bursts and an attack");
    let (mut painter, mut pixels) = (Painter::default(), vec![0; WIDTH * 1080]);
    let mut moment = |_| {
        let mut frame = |has_effects| {
            time(|| {
                let view = View::from(Stage::Wells(vec![Well::live(&game, has_effects); wells]));
                painter.paint(&view, black_box(&mut pixels), WIDTH);
            })
        };
        let (plain, lit) = (0..ROUNDS / 3).map(|_| (frame(false), frame(true))).unzip();
        game.wait(50);
        [plain, lit].map(median)
    };
    let ratio = |[plain, lit]: &[f64; 2]| lit / plain;
    let dearest = (0..11).map(&mut moment).max_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    let [plain, lit] = dearest.expect("there are moments");
    println!(
        "every effect, {name}: {lit:.2} ms, {:.2}x the plain frame ({plain:.2} ms)",
        lit / plain
    );
}

fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
