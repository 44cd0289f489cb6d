//! The window that the system gives us, and the way to its pixels.

use std::error::Error;
use std::num::NonZero;
use std::rc::Rc;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

pub(crate) struct Surface(softbuffer::Surface<Rc<Window>, Rc<Window>>);

impl Surface {
    /// A window of this size, or as near as the monitor allows.
    pub(crate) fn open(
        events: &ActiveEventLoop,
        (width, height): (u32, u32),
    ) -> Result<Self, Box<dyn Error>> {
        let mut size = LogicalSize::new(f64::from(width), f64::from(height));
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        if let Some(screen) = monitor.map(|it| it.size().to_logical::<f64>(it.scale_factor())) {
            let shrink =
                (screen.width / size.width).min(0.92 * screen.height / size.height).clamp(0.4, 1.0);
            size = LogicalSize::new(size.width * shrink, size.height * shrink);
        }
        let attributes = Window::default_attributes()
            .with_title("Banmen")
            .with_inner_size(size)
            .with_min_inner_size(LogicalSize::new(200, 240));
        // This one name is both Wayland's `app_id` and X11's `WM_CLASS`.
        #[cfg(all(unix, not(target_vendor = "apple")))]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, "banmen", "banmen",
        );
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(Rc::clone(&window))?;
        Ok(Self(softbuffer::Surface::new(&context, window)?))
    }

    pub(crate) fn window(&self) -> &Window {
        self.0.window()
    }

    /// Whether a frame must wait until the system asks for one. X11 has no such pace, so waiting
    /// there would only put the frame behind the writing of the record.
    pub(crate) fn is_paced(&self) -> bool {
        let handle = self.window().window_handle().map(|handle| handle.as_raw());
        !matches!(handle, Ok(RawWindowHandle::Xlib(_)))
    }

    /// Shows what `paint` draws in rows of the given width.
    pub(crate) fn show(
        &mut self,
        paint: impl FnOnce(&mut [u32], usize),
    ) -> Result<(), Box<dyn Error>> {
        let window = Rc::clone(self.0.window());
        let size = window.inner_size();
        let (Some(width), Some(height)) = (NonZero::new(size.width), NonZero::new(size.height))
        else {
            return Ok(());
        };
        self.0.resize(width, height)?;
        let mut pixels = self.0.buffer_mut()?;
        paint(&mut pixels, size.width as usize);
        // On Wayland this holds the next frame back until the compositor has shown this one.
        window.pre_present_notify();
        Ok(pixels.present()?)
    }
}
