//! Placing windows on Windows.

use super::Half;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::POINT;
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromPoint,
};
use windows_sys::Win32::UI::WindowsAndMessaging as ui;

pub fn place(process: u32, half: Half) -> Option<bool> {
    // SAFETY: each call gets pointers to live values of the types that it fills in, and handles
    // that Windows checks: one for a window that has closed only makes the call fail.
    unsafe {
        let next = |after| {
            Some(ui::FindWindowExW(null_mut(), after, null_mut(), null_mut()))
                .filter(|window| !window.is_null())
        };
        let is_its = |&window: &_| {
            let (mut owner, mut class) = (0, [0; 32]);
            ui::GetWindowThreadProcessId(window, &mut owner);
            let length = ui::GetClassNameW(window, class.as_mut_ptr(), class.len() as i32);
            // A console counts as the window of the program that runs in it.
            let is_console =
                String::from_utf16_lossy(&class[..length as usize]).contains("Console");
            owner == process
                && !is_console
                && ui::IsWindowVisible(window) != 0
                && ui::GetWindowTextLengthW(window) > 0
        };
        let Some(window) =
            std::iter::successors(next(null_mut()), |&window| next(window)).find(is_its)
        else {
            return Some(false);
        };
        let mut mouse = POINT::default();
        ui::GetCursorPos(&mut mouse);
        let mut monitor = MONITORINFO {
            cbSize: size_of::<MONITORINFO>() as u32,
            ..Default::default()
        };
        if GetMonitorInfoW(
            MonitorFromPoint(mouse, MONITOR_DEFAULTTOPRIMARY),
            &mut monitor,
        ) == 0
        {
            return None;
        }
        let free = monitor.rcWork;
        let [left, top, width, height] = half.of([
            free.left,
            free.top,
            free.right - free.left,
            free.bottom - free.top,
        ]);
        let flags = ui::SWP_NOZORDER | ui::SWP_NOACTIVATE | ui::SWP_ASYNCWINDOWPOS;
        (ui::SetWindowPos(window, null_mut(), left, top, width, height, flags) != 0).then_some(true)
    }
}
