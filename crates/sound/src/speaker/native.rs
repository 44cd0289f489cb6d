//! Windows and macOS, whose own thread calls for samples.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{Fault, LINGER, Order};
use crate::Mixer;

pub(super) struct Device {
    stream: cpal::Stream,
    mixer: Arc<Mutex<Mixer>>,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    pub(super) fn open() -> Result<Self, Fault> {
        let device = cpal::default_host().default_output_device().ok_or("no device")?;
        let config = device.default_output_config()?.config();
        let channels = usize::from(config.channels.max(1));
        let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
        let is_lost = Arc::new(AtomicBool::new(false));
        let (source, loss, mut samples) = (Arc::clone(&mixer), Arc::clone(&is_lost), Vec::new());
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            samples.resize(frames.len() / channels, 0.0);
            lock(&source).fill(&mut samples);
            frames.chunks_mut(channels).zip(&samples).for_each(|(frame, &it)| frame.fill(it));
        };
        let fail = move |error: cpal::Error| {
            loss.fetch_or(error.kind() != cpal::ErrorKind::Xrun, Ordering::Relaxed);
        };
        Ok(Self { stream: device.build_output_stream(config, fill, fail, None)?, mixer, is_lost })
    }

    /// Plays `first`, and all that come before there is silence.
    pub(super) fn play(&mut self, first: Order, orders: &Receiver<Order>) -> Result<(), Fault> {
        first.give_to(&mut lock(&self.mixer));
        self.stream.play()?;
        while !self.is_lost.load(Ordering::Relaxed) {
            let was_silent = lock(&self.mixer).is_silent();
            match orders.recv_timeout(LINGER) {
                Ok(order) => order.give_to(&mut lock(&self.mixer)),
                Err(std::sync::mpsc::RecvTimeoutError::Timeout) if !was_silent => {}
                Err(_) => return Ok(self.stream.pause()?),
            }
        }
        Err("the device has gone".into())
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
