//! A view of Banmen as pixels, with skins, and games as pictures. It opens no window.
//!
//! ```
//! use banmen_app::{App, Settings};
//!
//! let view = App::new(Settings::default(), 0).view();
//! let mut pixels = vec![0; 640 * 480];
//! banmen_paint::Painter::default().paint(&view, &mut pixels, 640);
//! assert_ne!(pixels[0], pixels[640 * 479]);
//! ```
//!
//! `layout/` decides where things go. `art/` draws each sprite once for each size, so that a frame
//! is little more than copied rows.

mod art;
mod canvas;
mod layout;
mod painter;
pub mod picture;
mod skin;
mod sprite;
mod text;
mod theme;

pub use painter::Painter;
pub use skin::{Skin, SkinError};
