//! The system's sound device, on a thread of its own.

#[cfg(any(windows, target_vendor = "apple"))]
mod native;
#[cfg(not(any(windows, target_vendor = "apple")))]
mod pulse;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

#[cfg(any(windows, target_vendor = "apple"))]
use native::Device;
#[cfg(not(any(windows, target_vendor = "apple")))]
use pulse::Device;

use crate::{Cue, Mixer};

/// The cues that may wait for the device. Any more are lost.
const WAITING: usize = 64;
/// A cue that has waited this long would only mislead.
const STALE: Duration = Duration::from_millis(300);
/// The device runs on through this much silence, so that the last note is out before it rests.
const LINGER: Duration = Duration::from_millis(300);
/// A device that could not be opened is left alone for this long.
const RETRY: Duration = Duration::from_secs(3);

/// Why there is no sound. Nobody is told.
type Fault = Box<dyn std::error::Error>;

struct Order {
    cue: Cue,
    volume: u8,
    at: Instant,
}

impl Order {
    fn give_to(self, mixer: &mut Mixer) {
        if self.at.elapsed() < STALE {
            mixer.play(self.cue, self.volume);
        }
    }
}

/// Plays cues on the system's device. It never waits, fails or prints: with no device it is silent.
///
/// It starts nothing until the first cue, and between sounds its thread sleeps.
#[derive(Default)]
pub struct Speaker {
    orders: Option<SyncSender<Order>>,
}

impl Speaker {
    /// Starts the sound of `cue`, at a `volume` from 0 to 100.
    pub fn play(&mut self, cue: Cue, volume: u8) {
        let orders = self.orders.get_or_insert_with(|| {
            let (sender, orders) = sync_channel(WAITING);
            // It is never joined, so a device that hangs cannot hold up the exit.
            _ = std::thread::Builder::new().name("sound".into()).spawn(move || serve(&orders));
            sender
        });
        _ = orders.try_send(Order { cue, volume, at: Instant::now() });
    }
}

fn serve(orders: &Receiver<Order>) {
    let (mut device, mut closed_until) = (None, None);
    for order in orders {
        if device.is_none() && closed_until.is_none_or(|until| order.at >= until) {
            device = Device::open().ok();
            closed_until = Some(Instant::now() + RETRY);
        }
        device.take_if(|device| device.play(order, orders).is_err());
    }
}
