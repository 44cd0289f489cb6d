//! Fetching the usual Go network for the app.

use banmen_app::{Download, Input, Mailbox, Reply};

use crate::network::offer::OFFERS;
use crate::speech::describe;

/// A screen hears of the progress and the end through its `mailbox`. The line console waits.
pub(super) fn get_network(mailbox: Option<Mailbox>) -> Option<Reply> {
    let Some(mailbox) = mailbox else { return Some(Reply::Network(get(drop))) };
    let post = move |download| mailbox(Input::Reply(Reply::Network(download)));
    std::thread::spawn(move || post(get(&post)));
    None
}

fn get(report: impl Fn(Download)) -> Download {
    let (offer, mut shown) = (OFFERS[0], 0);
    let progress = |bytes| {
        let percent = (100 * bytes / offer.bytes) as u8;
        if std::mem::replace(&mut shown, percent) != percent {
            report(Download::Reached(percent));
        }
    };
    match offer.get(progress) {
        Ok(path) => Download::Done(path.display().to_string()),
        Err(error) => Download::Failed(describe(&error)),
    }
}
