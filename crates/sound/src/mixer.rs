//! From cues to samples.

use crate::note::Voice;
use crate::{Cue, tunes};

/// A cue that comes again sooner than this is not played, so that a quick repeat is no buzz.
const LEAST_GAP_MS: u64 = 35;
/// While this many notes are sounding, no cue is taken.
const MOST_VOICES: usize = 64;
/// No sample is louder.
const CEILING: f32 = 0.9;
/// How long the whole takes to come back up after it has been turned down to fit.
const RECOVERY_SECONDS: f32 = 0.15;

/// Turns cues into one channel of samples, from -1 to 1.
pub struct Mixer {
    rate: u32,
    voices: Vec<Voice>,
    /// The samples that it has made.
    now: u64,
    /// The cues that have just been played, each with the sample from which it may be again.
    recent: Vec<(Cue, u64)>,
    /// The loudest that the sum has lately been.
    peak: f32,
}

impl Mixer {
    /// A silent one, for `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self { rate: rate.max(1), voices: Vec::new(), now: 0, recent: Vec::new(), peak: 0.0 }
    }

    /// Starts the sound of `cue`, at a `volume` from 0 to 100.
    pub fn play(&mut self, cue: Cue, volume: u8) {
        self.recent.retain(|&(_, until)| until > self.now);
        let is_repeat = self.recent.iter().any(|&(recent, _)| recent == cue);
        if volume == 0 || is_repeat || self.voices.len() >= MOST_VOICES {
            return;
        }
        self.recent.push((cue, self.now + LEAST_GAP_MS * u64::from(self.rate) / 1000));
        // The square makes equal steps of volume sound about equal.
        let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
        self.voices.extend(tunes::notes(cue).into_iter().map(|it| Voice::new(it, gain, self.rate)));
    }

    /// Writes the next samples.
    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        self.voices.iter_mut().for_each(|voice| voice.add_to(samples));
        self.voices.retain(|voice| !voice.is_over());
        self.now += samples.len() as u64;
        let recovery = 1.0 - 1.0 / (RECOVERY_SECONDS * self.rate as f32);
        for sample in samples {
            self.peak = (self.peak * recovery).max(sample.abs()).max(CEILING);
            *sample *= CEILING / self.peak;
        }
    }

    /// Whether every sound has died away.
    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }
}
