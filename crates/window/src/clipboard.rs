//! The system's clipboard.

use banmen_app::{Input, Reply, Request};

/// It is opened at its first use and then kept, for on Linux copied text lives only as long.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Does what the app asks, and returns what it should hear of that.
    pub(crate) fn serve(&mut self, request: Request) -> Option<Input> {
        let outcome = match request {
            Request::Copy(text) => self.open().and_then(|it| it.set_text(text)).map(|()| None),
            Request::Paste => self.open().and_then(|it| it.get_text()).map(Input::Paste).map(Some),
            _ => Ok(None),
        };
        outcome.unwrap_or_else(|error| Some(Input::Reply(Reply::Failed(error.to_string()))))
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
