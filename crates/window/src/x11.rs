//! Sending pixels to an X11 window.
//!
//! softbuffer can do this, but its X11 backend loads Xlib before `main`, which would cost every
//! terminal game half a megabyte. This sends only what has changed, which also suits `ssh -X`.

use std::error::Error;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, ImageFormat, ImageOrder};
use x11rb::rust_connection::RustConnection;

/// The rows that are compared and sent together.
const STRIP: usize = 16;

pub(crate) struct Surface {
    connection: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
    /// The width and pixels that the window has, and room for the next frame.
    shown: (usize, Vec<u32>),
    next: Vec<u32>,
}

impl Surface {
    /// `None` if the window is not an X11 one.
    pub(crate) fn of(window: &Window) -> Result<Option<Self>, Box<dyn Error>> {
        let RawWindowHandle::Xlib(handle) = window.window_handle()?.as_raw() else {
            return Ok(None);
        };
        let (window, (connection, _)) = (handle.window as u32, x11rb::connect(None)?);
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let formats = &connection.setup().pixmap_formats;
        if !matches!(depth, 24 | 32)
            || !formats.iter().any(|it| (it.depth, it.bits_per_pixel) == (depth, 32))
        {
            return Err(format!("the display has {depth}-bit colour, and Banmen needs 24").into());
        }
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        Ok(Some(Self {
            connection,
            window,
            context,
            depth,
            shown: (0, Vec::new()),
            next: Vec::new(),
        }))
    }

    /// The window has lost its pixels, so the next frame is sent whole.
    pub(crate) fn forget(&mut self) {
        self.shown.0 = 0;
    }

    pub(crate) fn show(
        &mut self,
        (width, height): (usize, usize),
        paint: impl FnOnce(&mut [u32]),
    ) -> Result<(), Box<dyn Error>> {
        if (self.shown.0, self.shown.1.len()) != (width, width * height) {
            self.shown = (width, vec![u32::MAX; width * height]);
        }
        self.next.resize(width * height, 0);
        paint(&mut self.next);
        let is_little = self.connection.setup().image_byte_order == ImageOrder::LSB_FIRST;
        let bytes = |pixel: &u32| {
            if is_little {
                (pixel | 255 << 24).to_le_bytes()
            } else {
                (pixel | 255 << 24).to_be_bytes()
            }
        };
        let strips = self.shown.1.chunks(STRIP * width).zip(self.next.chunks(STRIP * width));
        for (top, (old, new)) in (0..).step_by(STRIP).zip(strips) {
            let Some((left, right)) = changed_columns(old, new, width) else { continue };
            let data: Vec<u8> =
                new.chunks(width).flat_map(|row| &row[left..right]).flat_map(bytes).collect();
            let (columns, rows) = ((right - left) as u16, (new.len() / width) as u16);
            self.connection.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.context,
                columns,
                rows,
                left as i16,
                top,
                0,
                self.depth,
                &data,
            )?;
        }
        std::mem::swap(&mut self.shown.1, &mut self.next);
        self.connection.flush()?;
        // The only events here are errors about a window that has just been closed.
        while self.connection.poll_for_event()?.is_some() {}
        Ok(())
    }
}

fn changed_columns(old: &[u32], new: &[u32], width: usize) -> Option<(usize, usize)> {
    let rows = old.chunks(width).zip(new.chunks(width)).filter(|(old, new)| old != new);
    let spans = rows.filter_map(|(old, new)| {
        let differs = |&x: &usize| old[x] != new[x];
        Some(((0..width).find(differs)?, (0..width).rfind(differs)? + 1))
    });
    spans.reduce(|all, span| (all.0.min(span.0), all.1.max(span.1)))
}

#[test]
fn only_the_columns_that_differ_are_sent() {
    assert_eq!(changed_columns(&[0; 10], &[0, 0, 1, 0, 0, 0, 1, 0, 0, 0], 5), Some((1, 3)));
    assert_eq!(changed_columns(&[0; 10], &[0; 10], 5), None);
}
