//! The window and its event loop, which sleeps until an input or the app's deadline.

use std::error::Error;
use std::time::{Duration, Instant};

use banmen_app::{Driver, Gesture, Input, Target};
use banmen_paint::Painter;
use winit::application::ApplicationHandler;
use winit::event::{MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use crate::clipboard::Clipboard;
use crate::input_method::InputMethod;
use crate::keyboard::Keyboard;
use crate::surface::Surface;

/// The pixels that a touchpad scrolls for one notch of a wheel.
const NOTCH: f64 = 40.0;

pub(crate) struct Front {
    driver: Driver,
    painter: Painter,
    surface: Option<Surface>,
    keyboard: Keyboard,
    input_method: InputMethod,
    clipboard: Clipboard,
    /// Whether the view has changed since it was painted.
    is_stale: bool,
    has_focus: bool,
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
            keyboard: Keyboard::default(),
            input_method: InputMethod::default(),
            clipboard: Clipboard::default(),
            is_stale: true,
            has_focus: false,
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

    fn input_any(&mut self, input: Option<Input>) {
        if let Some(input) = input {
            self.input(input);
        }
    }

    fn paint(&mut self, events: &ActiveEventLoop) {
        let Some(surface) = &mut self.surface else { return };
        let view = self.driver.view();
        let shown = surface.show(|pixels, width| self.painter.paint(&view, pixels, width));
        self.input_method.follow(surface.window(), view.has_text_field(), self.painter.caret());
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
            let opened = Surface::open(events, Painter::natural_size(&self.driver.view()));
            let opened = opened.map(|surface| self.surface = Some(surface));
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
            WindowEvent::RedrawRequested => self.paint(events),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.is_stale = true
            }
            WindowEvent::Focused(true) => self.has_focus = true,
            WindowEvent::Focused(false) if std::mem::take(&mut self.has_focus) => {
                self.input(Input::Interrupted)
            }
            WindowEvent::ModifiersChanged(now) => self.keyboard.modifiers = now.state(),
            // A key that was already down when the focus came was meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !is_synthetic || !event.state.is_pressed() =>
            {
                let is_typing = self.input_method.is_allowed();
                let is_held_for_play = |modifier| self.driver.is_held_for_play(modifier);
                let input = self.keyboard.read(&event, is_typing, is_held_for_play);
                self.input_any(input);
            }
            WindowEvent::Ime(event) => {
                let input = self.input_method.read(event);
                self.input_any(input);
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
                Some(surface) if surface.is_paced() => surface.window().request_redraw(),
                _ => self.paint(events),
            }
            self.is_stale = self.driver.settle();
            let outcome = self.driver.take_request().and_then(|it| self.clipboard.serve(it));
            self.input_any(outcome);
        }
        if self.driver.has_quit() {
            events.exit();
        }
        let wake = self.driver.patience().map(|ms| Instant::now() + Duration::from_millis(ms));
        events.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
