//! Plays the cases of an exercise through an answer, in Rust.

use super::{game, own_file};
use crate::backstage::Lang;
use crate::course::Exercise;
use crate::course::verdict::Mark;
use crate::project::Project;
use crate::words::message::Result;
use std::cell::RefCell;
use std::rc::Rc;

/// Marks a project's answer. The cases after one that stops it are not played, and have no mark. It
/// writes only in the project's `target/`, and now and then tells `progress` the number of the case and
/// of its moves so far.
pub fn mark(
    exercise: &Exercise,
    project: &Project,
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<Mark>> {
    if let Some(own) = &exercise.own {
        return own_file::mark(exercise, own, project, lang);
    }
    let printed = Rc::<RefCell<String>>::default();
    let lines = printed.clone();
    let keep = Rc::new(move |line: &str| {
        if lines.borrow().len() < 2000 {
            lines.borrow_mut().extend([line, "\n"]);
        }
    });
    let port = project.port(keep)?;
    game::mark(exercise, &port, &|| printed.take(), lang, progress)
}
