//! Where a window's pixels go, on each kind of display.

use std::error::Error;
use std::num::NonZero;
use std::rc::Rc;

use winit::window::Window;

pub(crate) enum Surface {
    Soft(softbuffer::Surface<Rc<Window>, Rc<Window>>),
    #[cfg(all(unix, not(target_vendor = "apple")))]
    X11(Box<crate::x11::Surface>),
}

impl Surface {
    pub(crate) fn of(window: &Rc<Window>) -> Result<Self, Box<dyn Error>> {
        #[cfg(all(unix, not(target_vendor = "apple")))]
        if let Some(surface) = crate::x11::Surface::of(window)? {
            return Ok(Self::X11(surface.into()));
        }
        let context = softbuffer::Context::new(Rc::clone(window))?;
        Ok(Self::Soft(softbuffer::Surface::new(&context, Rc::clone(window))?))
    }

    /// Whether a frame must wait until the system asks for one.
    pub(crate) fn is_paced(&self) -> bool {
        matches!(self, Self::Soft(_))
    }

    /// Shows what `paint` draws in rows of the given width: all of it, if the window `was_exposed`.
    pub(crate) fn show(
        &mut self,
        window: &Window,
        was_exposed: bool,
        paint: impl FnOnce(&mut [u32], usize),
    ) -> Result<(), Box<dyn Error>> {
        let size = window.inner_size();
        let (Some(width), Some(height)) = (NonZero::new(size.width), NonZero::new(size.height))
        else {
            return Ok(());
        };
        match (self, was_exposed) {
            (Self::Soft(surface), _) => {
                surface.resize(width, height)?;
                let mut pixels = surface.buffer_mut()?;
                paint(&mut pixels, size.width as usize);
                Ok(pixels.present()?)
            }
            #[cfg(all(unix, not(target_vendor = "apple")))]
            (Self::X11(surface), was_exposed) => {
                if was_exposed {
                    surface.forget();
                }
                let size = (size.width as usize, size.height as usize);
                surface.show(size, |pixels| paint(pixels, size.0))
            }
        }
    }
}
