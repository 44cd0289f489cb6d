//! The notes of each cue. All that have a clear pitch are in C, so that any may sound together.
//!
//! A note is its timbre, its semitones above middle C, its milliseconds and its gain.

use crate::Cue;
use crate::note::{BELL, CLACK, DRUM, MALLET, Note, PURE, REED, Timbre};

/// The major pentatonic scale, in which no two notes clash.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
/// A combo stops rising here, before it is shrill.
const HIGHEST_COMBO: u32 = 12;
/// More captured stones than this are heard as this many.
const MOST_STONES: u32 = 6;

pub(crate) fn notes(cue: Cue) -> Vec<Note> {
    let note = Note::new;
    match cue {
        Cue::Move => vec![note(MALLET, 19, 32, 0.13)],
        Cue::Rotate => vec![note(PURE, 21, 50, 0.12).bent(7)],
        Cue::SoftDrop => vec![note(PURE, 7, 28, 0.07)],
        Cue::Hold => vec![note(MALLET, 16, 90, 0.18), note(MALLET, 9, 130, 0.18).after(55)],
        Cue::Lock => vec![note(DRUM, -3, 80, 0.28).bent(-3)],
        Cue::HardDrop => vec![note(DRUM, -5, 160, 0.5).bent(-14), note(CLACK, 14, 40, 0.16)],
        Cue::Clear { lines, combo } => clear(lines, combo),
        Cue::Spin => {
            let swirl = note(PURE, 7, 150, 0.14).bent(24);
            run(BELL, &[28, 31, 36], 40, 300, 0.1).chain([swirl]).collect()
        }
        Cue::PerfectClear => {
            let sparkle = run(BELL, &[12, 16, 19, 24, 28, 31, 36], 65, 650, 0.17);
            sparkle.chain(chord(&[0, 7, 16], 455, 1000)).collect()
        }
        Cue::Incoming => vec![note(REED, 12, 170, 0.12).bent(-10)],
        Cue::Garbage => {
            (0..3).map(|it| note(DRUM, -17 + 3 * it as i32, 150, 0.36).after(45 * it)).collect()
        }
        Cue::Danger => run(REED, &[6, 3, 6, 3], 120, 150, 0.16).collect(),
        Cue::Beat => vec![note(MALLET, 12, 220, 0.32)],
        Cue::Start => vec![note(BELL, 24, 480, 0.3), note(MALLET, 12, 300, 0.14)],
        Cue::GameOver => {
            let fall = run(MALLET, &[7, 3, 0, -5], 170, 480, 0.3);
            fall.chain([note(REED, -12, 900, 0.2).after(510)]).collect()
        }
        Cue::Win => run(BELL, &[7, 12, 16, 19], 110, 420, 0.24)
            .chain(chord(&[0, 16, 24], 440, 900))
            .collect(),
        Cue::PersonalBest => {
            let call = run(BELL, &[12, 16, 19, 24, 19, 24, 28, 31], 95, 420, 0.22);
            call.chain(chord(&[0, 12, 19, 28, 36], 760, 1300)).collect()
        }
        Cue::Stone => vec![note(CLACK, 26, 70, 0.5), note(DRUM, 5, 85, 0.22)],
        Cue::Capture(stones) => {
            let clink =
                |it: u32| note(CLACK, 33 + (it * 3 % 5) as i32, 60, 0.2).after(150 + 62 * it);
            (0..=stones.min(MOST_STONES)).map(clink).collect()
        }
        Cue::Pass => run(MALLET, &[7, 0], 130, 260, 0.22).collect(),
        Cue::Sample => clear(2, 0),
    }
}

/// A note for each row, from a step of the scale that rises with the combo. A quad has a bass too.
fn clear(lines: u32, combo: u32) -> Vec<Note> {
    let pitch = |step: u32| 12 * (step / 5) as i32 + SCALE[step as usize % 5];
    let first = 3 + combo.min(HIGHEST_COMBO);
    let pitches = [0, 2, 3, 5].map(|it| pitch(first + it));
    let rows = &pitches[..lines.clamp(1, 4) as usize];
    match lines {
        ..4 => run(BELL, rows, 50, 340, 0.27).collect(),
        _ => run(BELL, rows, 50, 620, 0.27).chain(chord(&[-12, 0, 7], 0, 620)).collect(),
    }
}

/// These pitches, one every `gap_ms`.
fn run(
    timbre: Timbre,
    pitches: &[i32],
    gap_ms: u32,
    length_ms: u32,
    gain: f32,
) -> impl Iterator<Item = Note> {
    let note = move |pitch| Note::new(timbre, pitch, length_ms, gain);
    (0..).zip(pitches).map(move |(place, &pitch)| note(pitch).after(place * gap_ms))
}

fn chord(pitches: &[i32], delay_ms: u32, length_ms: u32) -> impl Iterator<Item = Note> {
    run(BELL, pitches, 0, length_ms, 0.13).map(move |note| note.after(delay_ms))
}
