//! Takes the terminal over, writes to it, and gives it back however the program ends.

use super::grid::{Grid, Shade};
use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::{Attribute, Color, Colors, Print, ResetColor, SetAttribute, SetColors};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, for as long as the game has it.
pub struct Tty {
    #[cfg(unix)]
    just_resumed: bool,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        // A panic's message is written before anything is dropped, and must not vanish with the game.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let tty = Self {
            #[cfg(unix)]
            just_resumed: false,
        };
        take()?;
        Ok(tty)
    }

    /// Leaves the terminal to the shell, and returns when the shell resumes the program.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.just_resumed = true;
        take()
    }

    /// Takes the terminal anew after the program was stopped, unless `suspend` has just done so.
    #[cfg(unix)]
    pub fn continued(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.just_resumed) {
            return Ok(());
        }
        give_back();
        take()
    }

    /// Writes the cells in which `grid` differs from what is on the screen.
    pub fn show(&mut self, grid: &Grid, shown: Option<&Grid>) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let (mut at, mut style) = (None, None);
        for (column, row, cell) in grid.changes(shown) {
            if at != Some((column, row)) {
                queue!(out, cursor::MoveTo(column as u16, row as u16))?;
            }
            if style != Some(cell.style) {
                set_style(&mut out, cell.style)?;
            }
            queue!(out, Print(cell.letter))?;
            (at, style) = (Some((column + 1, row)), Some(cell.style));
        }
        out.flush()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// Columns and rows. A terminal that does not say is taken to be the classic size.
pub fn size() -> (usize, usize) {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.min(2000).into(), rows.min(1000).into()),
        _ => (80, 24),
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        DisableLineWrap,
        EnableFocusChange,
        cursor::Hide
    )
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            ResetColor,
            DisableFocusChange,
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

fn set_style(out: &mut impl Write, style: Shade) -> io::Result<()> {
    match style {
        Shade::Plain => queue!(out, SetAttribute(Attribute::NoReverse)),
        Shade::Reversed => queue!(out, SetAttribute(Attribute::Reverse)),
        Shade::Colored { ink, paper } => {
            #[cfg(windows)]
            let nearest = if crossterm::ansi_support::supports_ansi() {
                nearest
            } else {
                nearest_of_16
            };
            queue!(out, SetColors(Colors::new(nearest(ink), nearest(paper))))
        }
    }
}

/// The nearest of the 240 fixed colours. More terminals have those than have true colour, and
/// unlike the first 16 they do not change with the user's scheme.
fn nearest(rgb: [u8; 3]) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let look = |number: u8| match number {
        232.. => [8 + 10 * (number - 232); 3],
        _ => [36, 6, 1].map(|step| LEVELS[usize::from((number - 16) / step % 6)]),
    };
    let distance = |&number: &u8| distance(look(number), rgb);
    Color::AnsiValue((16..=255).min_by_key(distance).unwrap_or(16))
}

/// For the old console of Windows, which shows any other colour as black.
#[cfg(any(windows, test))]
fn nearest_of_16(rgb: [u8; 3]) -> Color {
    use Color::*;
    let dark = [
        Black,
        DarkRed,
        DarkGreen,
        DarkYellow,
        DarkBlue,
        DarkMagenta,
        DarkCyan,
        DarkGrey,
    ];
    let bright = [Grey, Red, Green, Yellow, Blue, Magenta, Cyan, White];
    // One bit each for red, green and blue, and the next for brightness.
    let look = |number: usize| match number {
        8 => [192; 3],
        _ => [1, 2, 4].map(|bit| u8::from(number & bit != 0) * if number < 8 { 128 } else { 255 }),
    };
    let colors = dark.into_iter().chain(bright).enumerate();
    let nearest = colors.min_by_key(|&(number, _)| distance(look(number), rgb));
    nearest.map_or(Black, |(_, color)| color)
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let channels = one.into_iter().zip(other);
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_console_keeps_the_wall_and_the_pieces_apart() {
        let inks = [
            [0; 3],
            [0xb7; 3],
            [0, 0, 255],
            [0, 255, 255],
            [0x9b, 0x60, 0x3b],
            [255; 3],
        ];
        let shown = [
            Color::Black,
            Color::Grey,
            Color::Blue,
            Color::Cyan,
            Color::DarkYellow,
            Color::White,
        ];
        assert_eq!(inks.map(nearest_of_16), shown);
    }
}
