//! Tries the window, for `doctor`.

use super::gpu::Easel;
use super::shell::{self, Content};
use super::{Unavailable, adapters, turtle_viewer};
use crate::turtle::Turtle;
use crate::words::message::Result;
use crate::words::output;

/// Opens a window, draws one frame, and ends the program. Returns only if no window can open.
pub fn probe() -> Unavailable {
    struct Probe {
        has_drawn: bool,
        adapters: String,
    }
    impl Content for Probe {
        fn draw(&mut self, context: &egui::Context, easel: &mut Easel) {
            turtle_viewer::draw(&Turtle::new(), context, easel);
            self.has_drawn = true;
            context.request_repaint();
        }
        fn is_finished(&self) -> bool {
            self.has_drawn
        }
        fn finish(&mut self) -> Result<u8> {
            output::print(&self.adapters).map(|()| 0)
        }
    }
    let adapters = adapters::working().map(|working| working.adapters.join("; "));
    shell::run(
        [200.0, 120.0],
        Probe {
            has_drawn: false,
            adapters: adapters.unwrap_or_default(),
        },
    )
    .0
}
