//! The console that Windows opens for a program that is double-clicked.

/// Whether no shell shares the console, so that it closes when this program ends.
#[cfg(windows)]
pub fn is_ours_alone() -> bool {
    let mut users = [0; 2];
    // SAFETY: it is told how long the list is that it fills.
    unsafe {
        windows_sys::Win32::System::Console::GetConsoleProcessList(users.as_mut_ptr(), 2) == 1
    }
}

#[cfg(not(windows))]
pub fn is_ours_alone() -> bool {
    false
}
