//! Hands the window's mouse events to egui.

use egui::{Event, PointerButton, Pos2, pos2, vec2};
use nannou::winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

/// How far one notch of the wheel scrolls, in points.
const NOTCH: f32 = 24.0;

#[derive(Default)]
pub struct Mouse {
    place: Pos2,
    /// What egui has yet to be told.
    pub events: Vec<Event>,
}

impl Mouse {
    /// `scale` is the pixels to a point.
    pub fn read(&mut self, event: &WindowEvent, scale: f32) {
        self.events.push(match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.place = pos2(position.x as f32 / scale, position.y as f32 / scale);
                Event::PointerMoved(self.place)
            }
            WindowEvent::CursorLeft { .. } => Event::PointerGone,
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => Event::PointerButton {
                pos: self.place,
                button: PointerButton::Primary,
                pressed: state == ElementState::Pressed,
                modifiers: Default::default(),
            },
            WindowEvent::MouseWheel { delta, .. } => Event::Scroll(match delta {
                MouseScrollDelta::LineDelta(across, up) => vec2(across, up) * NOTCH,
                MouseScrollDelta::PixelDelta(by) => vec2(by.x as f32, by.y as f32) / scale,
            }),
            _ => return,
        });
    }

    /// egui sees only where the mouse ends up in a frame. On a slow PC a press would land where the
    /// drag had got to, so whatever follows a button waits for the next frame.
    pub fn take_for_frame(&mut self) -> Vec<Event> {
        let is_button = |event: &Event| matches!(event, Event::PointerButton { .. });
        let button = self.events.iter().position(is_button);
        let end = button.map_or(self.events.len(), |index| index + 1);
        self.events.drain(..end).collect()
    }
}
