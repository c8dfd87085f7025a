//! The window: a game, the classroom, or a turtle's drawing.

mod adapters;
mod alarm;
mod alive;
mod beside;
mod camera;
mod classroom;
mod figure;
mod game;
mod gpu;
mod keyboard;
mod launcher;
mod mouse;
mod sheet;
mod shell;
mod style;
mod unavailable;

pub use alive::watch;
pub use figure::show;
pub use game::Options;
pub use unavailable::Unavailable;

use crate::system::ucblogo::Partner;
use crate::tools::live::{LogoGame, Session};
use crate::tools::{message::Message, message::Result, play::Screen, stepper::Lesson};
use crate::{frontends::voice, turtle::Turtle};
use classroom::Classroom;
use game::GameWindow;
use gpu::Easel;
use launcher::Launcher;
use shell::Content;

/// Plays in a window, and ends the program when it closes. Returns only if no window can open,
/// with the session untouched. Any `trouble` is shown over the game until the first key.
pub fn play(
    session: Session,
    options: Options,
    trouble: Option<Message>,
) -> (Unavailable, Session) {
    let width = match session.game().screen() {
        Screen::Console(_) => 960.0,
        Screen::Turtle(..) => 700.0,
    };
    let mut view = GameWindow::new(session, None, options);
    view.launcher = Some(Launcher::new(trouble));
    let (unavailable, view) = shell::run([width, 720.0], view);
    (unavailable, view.session)
}

/// Like [`play`], but opens on the classroom: at a lesson, or else at the menu.
pub fn teach(lesson: Option<Lesson>, options: Options) -> Unavailable {
    let classroom = match lesson {
        Some(lesson) => Classroom::new(lesson, &options.listing),
        None => Classroom::at_menu(&options.listing),
    };
    let mut game = classroom.game_so_far();
    game.keys.clear();
    let session = Session::new(Box::new(LogoGame::new(game)), 1.0, None);
    let mut view = GameWindow::new(session, Some(classroom), options);
    view.launcher = Some(Launcher::new(None));
    shell::run([1400.0, 900.0], view).0
}

/// Like [`play`], but in step with UCBLogo. `name` is what the verdict calls the game.
pub fn beside(session: Session, partner: Partner, name: String, options: Options) -> Unavailable {
    let game = GameWindow::new(session, None, options);
    shell::run(
        [512.0, 720.0],
        beside::BesideWindow::new(game, partner, name),
    )
    .0
}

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
            voice::print(&self.1).map(|()| 0)
        }
    }
    let adapters = adapters::working().map(|working| working.adapters.join("; "));
    shell::run([200.0, 120.0], Probe(false, adapters.unwrap_or_default())).0
}
