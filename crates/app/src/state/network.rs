//! Fetching a Go network, and telling the host which one to use.

use banmen_language::msg;
use banmen_sheet::write::line;

use super::AppState;
use crate::{Download, Effect};

#[derive(Default)]
pub(super) struct NetworkState {
    /// The file that the host was last told of.
    pub(super) told: Option<String>,
    /// How far a download has come, in percent.
    pub(super) fetched: Option<u8>,
}

impl AppState {
    pub(crate) fn network_fetched(&self) -> Option<u8> {
        self.network.fetched
    }

    pub(super) fn get_network(&mut self) {
        if self.network.fetched.is_none() {
            self.network.fetched = Some(0);
            self.effects.push(Effect::GetNetwork);
        }
    }

    pub(super) fn hear_download(&mut self, download: Download) {
        self.network.fetched = None;
        match download {
            Download::Reached(percent) => self.network.fetched = Some(percent),
            Download::Done(path) => {
                self.effects.push(Effect::Set(line("network", &path)));
                self.settings.network = Some(path);
                self.say(&msg!("network-in-use"));
            }
            Download::Failed(why) => self.warn(&why.into()),
        }
    }

    pub(super) fn tell_network(&mut self) {
        if self.network.told != self.settings.network {
            self.network.told.clone_from(&self.settings.network);
            self.effects.push(Effect::UseNetwork(self.network.told.clone()));
        }
    }
}
