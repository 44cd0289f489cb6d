//! One note: what it is, and its samples.

use std::f32::consts::TAU;

/// A note swells for this long, so that it starts with no click.
const ATTACK_SECONDS: f32 = 0.002;

/// The sine waves that a note is made of.
pub(crate) type Timbre = &'static [Partial];

pub(crate) struct Partial {
    /// Its frequency, over the note's.
    ratio: f32,
    gain: f32,
    /// The power to which the note's fading is raised. High partials die first, as struck things' do.
    damping: i32,
}

const fn partial(ratio: f32, gain: f32, damping: i32) -> Partial {
    Partial { ratio, gain, damping }
}

pub(crate) const PURE: Timbre = &[partial(1.0, 1.0, 2)];
/// A wooden bar, as of a marimba.
pub(crate) const MALLET: Timbre = &[partial(1.0, 0.85, 3), partial(4.0, 0.15, 12)];
pub(crate) const BELL: Timbre =
    &[partial(1.0, 0.7, 3), partial(2.0, 0.2, 5), partial(3.0, 0.07, 8), partial(4.2, 0.03, 14)];
/// Low, with overtones that a small speaker can give.
pub(crate) const DRUM: Timbre =
    &[partial(1.0, 0.6, 3), partial(2.0, 0.27, 4), partial(3.1, 0.13, 7)];
/// Hollow, with only odd harmonics.
pub(crate) const REED: Timbre =
    &[partial(1.0, 0.72, 2), partial(3.0, 0.2, 3), partial(5.0, 0.08, 4)];
/// Slate on wood: partials that make no chord, and are gone at once.
pub(crate) const CLACK: Timbre = &[
    partial(1.0, 0.4, 5),
    partial(1.63, 0.28, 8),
    partial(2.71, 0.2, 11),
    partial(4.13, 0.12, 16),
];

#[derive(Clone, Copy)]
pub(crate) struct Note {
    timbre: Timbre,
    /// In semitones above middle C.
    pitch: i32,
    /// The semitones that it slides by.
    bend: i32,
    delay_ms: u32,
    length_ms: u32,
    gain: f32,
}

impl Note {
    pub(crate) const fn new(timbre: Timbre, pitch: i32, length_ms: u32, gain: f32) -> Self {
        Self { timbre, pitch, bend: 0, delay_ms: 0, length_ms, gain }
    }

    pub(crate) const fn bent(self, bend: i32) -> Self {
        Self { bend, ..self }
    }

    pub(crate) const fn after(self, delay_ms: u32) -> Self {
        Self { delay_ms, ..self }
    }
}

/// A note that is sounding, or waits to.
pub(crate) struct Voice {
    timbre: Timbre,
    gain: f32,
    /// In samples, as are the next three.
    delay: usize,
    age: usize,
    attack: f32,
    length: usize,
    /// The angle that it has turned through, and how far it turns in one sample.
    phase: f64,
    step: f64,
    /// What each sample multiplies the step by.
    slide: f64,
}

impl Voice {
    pub(crate) fn new(note: Note, gain: f32, rate: u32) -> Self {
        let samples = |ms: u32| (u64::from(ms) * u64::from(rate) / 1000) as usize;
        let ratio = |semitones: f64| (semitones / 12.0).exp2();
        let (hertz, length) = (440.0 * ratio(f64::from(note.pitch - 9)), samples(note.length_ms));
        Self {
            timbre: note.timbre,
            gain: gain * note.gain,
            delay: samples(note.delay_ms),
            age: 0,
            attack: ATTACK_SECONDS * rate as f32,
            length,
            phase: 0.0,
            step: f64::from(TAU) * hertz / f64::from(rate),
            slide: ratio(f64::from(note.bend) / length.max(1) as f64),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.age >= self.length
    }

    /// Adds its next samples to `samples`.
    pub(crate) fn add_to(&mut self, samples: &mut [f32]) {
        let waited = self.delay.min(samples.len());
        self.delay -= waited;
        for sample in samples[waited..].iter_mut().take(self.length - self.age) {
            let swell = (self.age as f32 / self.attack).min(1.0);
            let left = 1.0 - self.age as f32 / self.length as f32;
            // A partial above half the sample rate would come out as some other pitch.
            let heard = self.timbre.iter().filter(|it| it.ratio * (self.step as f32) < TAU / 2.0);
            let wave = |it: &Partial| {
                (self.phase * f64::from(it.ratio)).sin() as f32 * it.gain * left.powi(it.damping)
            };
            *sample += self.gain * swell * heard.map(wave).sum::<f32>();
            self.phase += self.step;
            self.step *= self.slide;
            self.age += 1;
        }
    }
}
