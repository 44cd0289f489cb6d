//! Banmen's sounds. There are no recordings: each is a few notes, worked out as they are played.
//!
//! ```
//! use banmen_sound::{Cue, Mixer};
//!
//! let (mut mixer, mut samples) = (Mixer::new(48_000), [0.0; 480]);
//! mixer.play(Cue::HardDrop, 100);
//! mixer.fill(&mut samples);
//! assert!(samples.iter().any(|sample| sample.abs() > 0.1));
//! ```
//!
//! Begin with `tunes.rs`, which gives each [`Cue`] its notes. The [`Mixer`] reads no clock and
//! starts no thread. The feature `speaker` adds `Speaker`, which plays it on the system's device.

mod cue;
mod mixer;
mod note;
#[cfg(all(feature = "speaker", any(unix, windows)))]
mod speaker;
mod tunes;

pub use cue::Cue;
pub use mixer::Mixer;
#[cfg(all(feature = "speaker", any(unix, windows)))]
pub use speaker::Speaker;
