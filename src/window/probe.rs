//! Tries the window, for `doctor`.

use super::gpu::Easel;
use super::shell::{self, Content};
use super::{Unavailable, adapters, figure};
use crate::turtle::Turtle;
use crate::words::message::Result;
use crate::words::output;

/// Opens a window, draws one frame, and ends the program. Returns only if no window can open.
pub fn probe() -> Unavailable {
    /// Whether it has drawn, and the adapters to name then.
    struct Probe(bool, String);
    impl Content for Probe {
        fn draw(&mut self, context: &egui::Context, easel: &mut Easel) {
            figure::draw(&Turtle::new(), context, easel);
            self.0 = true;
            context.request_repaint();
        }
        fn is_finished(&self) -> bool {
            self.0
        }
        fn finish(&mut self) -> Result<u8> {
            output::print(&self.1).map(|()| 0)
        }
    }
    let adapters = adapters::working().map(|working| working.adapters.join("; "));
    shell::run([200.0, 120.0], Probe(false, adapters.unwrap_or_default())).0
}
