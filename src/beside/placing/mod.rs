//! Puts a program's window on one half of the screen. UCBLogo has no command for that.

#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

#[derive(Clone, Copy, PartialEq)]
pub enum Half {
    Left,
    Right,
}

impl Half {
    /// Its left, top, width and height within an area.
    #[cfg(not(target_os = "macos"))]
    fn of(self, [left, top, width, height]: [i32; 4]) -> [i32; 4] {
        let offset = if self == Self::Left { 0 } else { width / 2 };
        [left + offset, top, width / 2, height]
    }
}

/// Places the window of a process, on the screen that the mouse is on. Returns whether it has one
/// yet, or `None` where windows cannot be placed, as under Wayland and on macOS.
pub fn place(process: u32, half: Half) -> Option<bool> {
    #[cfg(windows)]
    return windows::place(process, half);
    #[cfg(all(unix, not(target_os = "macos")))]
    return x11::place(process, half);
    #[cfg(target_os = "macos")]
    return (process, half, None).2;
}
