//! Banmen in a web page: a third front end, over the same app and painter as the window.
//!
//! Begin with `page.rs`, which `web/site/main.js` calls with each event. `glue.rs` is all that it
//! asks of the browser. `host.rs` carries out the app's effects, and `store/` keeps the user's files.

mod download;
mod glue;
mod host;
mod keys;
mod outline;
mod page;
mod pointer;
mod store;

pub use page::Page;
