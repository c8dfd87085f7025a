//! Placing windows under X11, with a window manager or without.

use super::Half;
use rustix::process::{Pid, getpgid};
use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{AtomEnum, ConfigureWindowAux, ConnectionExt as _, MapState};

pub fn place(process: u32, half: Half) -> Option<bool> {
    if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty()) {
        return None;
    }
    let (x, screen) = x11rb::connect(None).ok()?;
    let root = x.setup().roots.get(screen)?.root;
    let numbers = |window, name: &str| -> Option<Vec<u32>> {
        let atom = x
            .intern_atom(false, name.as_bytes())
            .ok()?
            .reply()
            .ok()?
            .atom;
        let property = x
            .get_property(false, window, atom, AtomEnum::ANY, 0, 4096)
            .ok()?;
        Some(property.reply().ok()?.value32()?.collect())
    };
    let four = |window, name| {
        Some(
            numbers(window, name)?
                .first_chunk::<4>()?
                .map(|number| number as i32),
        )
    };
    // A script may have started the real program, which is then in its group. Ours may hold others.
    let group = |process| getpgid(Pid::from_raw(process as i32)).ok();
    let its_group = group(process).filter(|&its| Some(its) != group(std::process::id()));
    let is_its = |&window: &u32| -> Option<bool> {
        let owner = *numbers(window, "_NET_WM_PID")?.first()?;
        let is_shown = x
            .get_window_attributes(window)
            .ok()?
            .reply()
            .ok()?
            .map_state
            == MapState::VIEWABLE;
        Some(is_shown && (owner == process || its_group.is_some() && group(owner) == its_group))
    };
    let windows = numbers(root, "_NET_CLIENT_LIST")
        .or_else(|| Some(x.query_tree(root).ok()?.reply().ok()?.children))?;
    let Some(window) = windows
        .into_iter()
        .find(|window| is_its(window) == Some(true))
    else {
        return Some(false);
    };

    let whole = x.get_geometry(root).ok()?.reply().ok()?;
    let mouse = x.query_pointer(root).ok()?.reply().ok()?;
    let monitors = x
        .randr_get_monitors(root, true)
        .ok()
        .and_then(|asked| asked.reply().ok());
    let monitors = monitors.into_iter().flat_map(|reply| reply.monitors);
    let has_mouse = |[left, top, width, height]: &[i32; 4]| {
        (*left..left + width).contains(&mouse.root_x.into())
            && (*top..top + height).contains(&mouse.root_y.into())
    };
    let monitor = monitors
        .map(|one| {
            [
                one.x.into(),
                one.y.into(),
                one.width.into(),
                one.height.into(),
            ]
        })
        .find(has_mouse);
    let monitor = monitor.unwrap_or([0, 0, whole.width.into(), whole.height.into()]);
    // What panels leave free, on all the monitors together.
    let free = four(root, "_NET_WORKAREA").unwrap_or(monitor);
    let start = [0, 1].map(|n| monitor[n].max(free[n]));
    let size = [0, 1].map(|n| (monitor[n] + monitor[n + 2]).min(free[n] + free[n + 2]) - start[n]);
    let [left, top, width, height] = half.of([start[0], start[1], size[0], size[1]]);
    let frame = four(window, "_NET_FRAME_EXTENTS").unwrap_or_default();
    let [width, height] =
        [width - frame[0] - frame[1], height - frame[2] - frame[3]].map(|side| side.max(1) as u32);
    let wanted = ConfigureWindowAux::new()
        .x(left)
        .y(top)
        .width(width)
        .height(height);
    // It fails if the window has just been closed.
    Some(x.configure_window(window, &wanted).ok()?.check().is_ok())
}
