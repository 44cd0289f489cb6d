//! The window and its event loop, which sleeps until an input or the app's deadline.

use std::error::Error;
use std::rc::Rc;
use std::time::{Duration, Instant};

use banmen_app::{Driver, Gesture, Input, Stroke, Target};
use banmen_paint::Painter;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use crate::keys;
use crate::surface::Surface;

/// The pixels that a touchpad scrolls for one notch of a wheel.
const NOTCH: f64 = 40.0;

pub(crate) struct Front {
    driver: Driver,
    painter: Painter,
    surface: Option<(Surface, Rc<Window>)>,
    /// Whether the view has changed since it was painted.
    is_stale: bool,
    has_focus: bool,
    is_ctrl_down: bool,
    is_button_down: bool,
    pointer: (i32, i32),
    target: Target,
    scrolled: f64,
    failure: Option<String>,
}

impl Front {
    pub(crate) fn new(mut driver: Driver, painter: Painter) -> Self {
        driver.input(Input::KeysRelease);
        driver.input(Input::InWindow);
        Self {
            driver,
            painter,
            surface: None,
            is_stale: true,
            has_focus: false,
            is_ctrl_down: false,
            is_button_down: false,
            pointer: (-1, -1),
            target: Target::Nothing,
            scrolled: 0.0,
            failure: None,
        }
    }

    /// Brings the record up to date and ends the engines.
    pub(crate) fn close(mut self) -> Result<(), String> {
        self.driver.input(Input::Close);
        self.driver.settle();
        self.failure.map_or(Ok(()), Err)
    }

    fn input(&mut self, input: Input) {
        self.driver.input(input);
        self.is_stale = true;
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let (width, height) = Painter::natural_size(&self.driver.view());
        let mut size = LogicalSize::new(f64::from(width), f64::from(height));
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        if let Some(screen) = monitor.map(|it| it.size().to_logical::<f64>(it.scale_factor())) {
            let shrink =
                (screen.width / size.width).min(0.92 * screen.height / size.height).clamp(0.4, 1.0);
            size = LogicalSize::new(size.width * shrink, size.height * shrink);
        }
        let attributes = Window::default_attributes().with_title("Banmen").with_inner_size(size);
        let window = Rc::new(
            events.create_window(attributes.with_min_inner_size(LogicalSize::new(200, 240)))?,
        );
        self.surface = Some((Surface::of(&window)?, window));
        Ok(())
    }

    fn paint(&mut self, events: &ActiveEventLoop, was_exposed: bool) {
        let Some((surface, window)) = &mut self.surface else { return };
        let paint =
            |pixels: &mut [u32], width| self.painter.paint(&self.driver.view(), pixels, width);
        let shown = surface.show(window, was_exposed, paint);
        self.check(events, shown);
    }

    /// Moving within one target tells the app nothing, and so paints nothing.
    fn point(&mut self, pointer: (i32, i32), click: Option<Gesture>) {
        let target = self.painter.target(pointer.0, pointer.1);
        self.pointer = pointer;
        if std::mem::replace(&mut self.target, target) != target || click.is_some() {
            let moving = if self.is_button_down { Gesture::Drag } else { Gesture::Hover };
            self.input(Input::Pointer(target, click.unwrap_or(moving)));
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH,
        };
        if self.scrolled.abs() >= 1.0 {
            self.input(Input::Wheel(self.scrolled as i32));
            self.scrolled = self.scrolled.fract();
        }
    }

    fn check(&mut self, events: &ActiveEventLoop, result: Result<(), Box<dyn Error>>) {
        if let Err(error) = result {
            self.failure = Some(error.to_string());
            events.exit();
        }
    }
}

impl ApplicationHandler<Input> for Front {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(events);
            self.check(events, opened);
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if !matches!(cause, StartCause::Init) && self.driver.patience() == Some(0) {
            self.input(Input::Time);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, input: Input) {
        self.input(input);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.input(Input::Close),
            WindowEvent::RedrawRequested => self.paint(events, true),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.is_stale = true
            }
            WindowEvent::Focused(true) => self.has_focus = true,
            WindowEvent::Focused(false) if std::mem::take(&mut self.has_focus) => {
                self.input(Input::Interrupted)
            }
            WindowEvent::ModifiersChanged(now) => {
                self.is_ctrl_down = now.state().control_key() && !now.state().alt_key()
            }
            // A key that was already down when the focus came was meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !is_synthetic || !event.state.is_pressed() =>
            {
                let stroke = match (event.state.is_pressed(), event.repeat) {
                    (false, _) => Stroke::Release,
                    (true, false) => Stroke::Press,
                    (true, true) => Stroke::Repeat,
                };
                keys::key(&event, self.is_ctrl_down)
                    .into_iter()
                    .for_each(|key| self.input(Input::Key(key, stroke)));
            }
            WindowEvent::CursorMoved { position, .. } => self.point(position.into(), None),
            WindowEvent::CursorLeft { .. } => self.point((-1, -1), None),
            WindowEvent::MouseInput {
                state,
                button: button @ (MouseButton::Left | MouseButton::Right),
                ..
            } => {
                self.is_button_down = state.is_pressed();
                let click =
                    if button == MouseButton::Left { Gesture::Click } else { Gesture::OtherClick };
                self.point(self.pointer, self.is_button_down.then_some(click));
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::DroppedFile(path) => self.input(Input::Dropped(path)),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        while std::mem::take(&mut self.is_stale) {
            match &self.surface {
                _ if self.driver.has_quit() => {}
                Some((surface, window)) if surface.is_paced() => window.request_redraw(),
                _ => self.paint(events, false),
            }
            self.is_stale = self.driver.settle();
        }
        if self.driver.has_quit() {
            events.exit();
        }
        let wake = self.driver.patience().map(|ms| Instant::now() + Duration::from_millis(ms));
        events.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
