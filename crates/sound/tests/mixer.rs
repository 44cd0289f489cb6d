//! What the cues sound like, as far as numbers can tell.

use banmen_sound::{Cue, Mixer};

const RATE: usize = 48_000;

fn cues() -> Vec<Cue> {
    use Cue::*;
    let piece = [Move, Rotate, SoftDrop, Hold, Lock, HardDrop, Spin, PerfectClear];
    let game = [Incoming, Garbage, Danger, Beat, Start, GameOver, Win, PersonalBest];
    let clears = (1..=4).map(|lines| Clear { lines, combo: 1 });
    let go = [Stone, Capture(1), Capture(300), Pass];
    piece.into_iter().chain(game).chain(clears).chain(go).chain([Sample]).collect()
}

/// All that `mixer` has left to play, taken `size` samples at a time.
fn rest(mixer: &mut Mixer, size: usize) -> Vec<f32> {
    let mut samples = Vec::new();
    while !mixer.is_silent() {
        let start = samples.len();
        samples.resize(start + size, 0.0);
        mixer.fill(&mut samples[start..]);
    }
    samples
}

fn heard(cues: &[Cue], volume: u8) -> Vec<f32> {
    let mut mixer = Mixer::new(RATE as u32);
    cues.iter().for_each(|&cue| mixer.play(cue, volume));
    rest(&mut mixer, 1)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

#[test]
fn every_cue_is_audible_short_and_starts_and_ends_with_no_click() {
    for cue in cues() {
        let samples = heard(&[cue], 100);
        assert!((0.05..=0.9).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
        assert!(samples.len() < RATE * 5 / 2, "{cue:?}");
        assert!(peak(&samples[..3]) < 0.01, "{cue:?}");
        assert!(peak(&samples[samples.len() - 24..]) < 0.001, "{cue:?}");
    }
}

#[test]
fn no_two_cues_are_alike() {
    let sounds = Vec::from_iter(cues().into_iter().map(|cue| (cue, heard(&[cue], 100))));
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    for (index, (one, a)) in sounds.iter().enumerate() {
        for (other, b) in &sounds[..index] {
            let likeness = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
            assert!(likeness < 0.9, "{one:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let samples = heard(&cues(), 100);
    assert!((0.89..0.9001).contains(&peak(&samples)));
    let at_the_top = samples.iter().filter(|sample| sample.abs() > 0.89).count();
    assert!(at_the_top < samples.len() / 500, "{at_the_top} samples are flattened");
}

#[test]
fn a_combo_rises_in_pitch_and_then_stays() {
    let crossings = |combo| {
        let samples = heard(&[Cue::Clear { lines: 1, combo }], 100);
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    assert!((0..12).all(|combo| crossings(combo) < crossings(combo + 1)));
    assert_eq!(crossings(12), crossings(u32::MAX));
}

#[test]
fn half_the_volume_is_a_quarter_of_the_height_and_none_is_silence() {
    let [full, half] = [100, 50].map(|volume| peak(&heard(&[Cue::Lock], volume)));
    assert!((full / half - 4.0).abs() < 0.01);
    assert!(heard(&cues(), 0).is_empty());
    assert_eq!(heard(&[Cue::Lock], 255), heard(&[Cue::Lock], 100));
}

#[test]
fn moves_a_millisecond_apart_are_heard_as_one_and_a_later_move_again() {
    let (mut mixer, mut samples) = (Mixer::new(RATE as u32), vec![0.0; RATE / 20]);
    for (ms, part) in samples.chunks_mut(RATE / 1000).enumerate() {
        (ms < 9).then(|| mixer.play(Cue::Move, 100));
        mixer.fill(part);
    }
    let one = heard(&[Cue::Move], 100);
    assert!(samples.starts_with(&one) && mixer.is_silent());
    mixer.play(Cue::Move, 100);
    assert_eq!(rest(&mut mixer, 1), one);
}

#[test]
fn the_size_of_the_devices_buffer_changes_nothing() {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.play(Cue::PersonalBest, 100);
    assert!(rest(&mut mixer, 441).starts_with(&heard(&[Cue::PersonalBest], 100)));
}
