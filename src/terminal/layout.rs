//! What the terminal shows: the game, the line of hints under it, and any message.

use super::grid::Grid;
use super::{pascal_screen, well};
use crate::backstage::Lang;
use crate::play::Screen;
use crate::play::live::{Game, Session};
use crate::play::theme::Theme;
use crate::terminal::student_output;
use crate::turtle::Color;
use crate::words::wrap::wrap_to;

pub struct Layout {
    pub lang: Lang,
    /// `None` for no colour.
    pub theme: Option<Theme>,
    /// Something to say at the top of the screen.
    pub note: Option<String>,
}

fn least_size(game: &dyn Game) -> (usize, usize) {
    match game.screen() {
        Screen::Console(_) => pascal_screen::LEAST_SIZE,
        Screen::Turtle(canvas, _) => well::least_size(canvas),
    }
}

/// Whether a terminal of so many columns and rows can show the game.
pub fn fits(game: &dyn Game, (columns, rows): (usize, usize)) -> bool {
    let least = least_size(game);
    columns >= least.0 && rows >= least.1
}

impl Layout {
    pub fn picture(&self, session: &Session, size: (usize, usize)) -> Grid {
        let game = session.game();
        let mut grid = Grid::new(size, self.theme.map(|theme| game.screen().inks(theme)));
        if !fits(game, size) {
            self.ask_for_room(&mut grid, least_size(game));
            return grid;
        }
        match game.screen() {
            Screen::Console(text) => pascal_screen::draw(&mut grid, text),
            Screen::Turtle(canvas, _) => well::draw(&mut grid, canvas, self.lang),
        }
        self.last_line(&mut grid, session);
        let fault = game
            .fault()
            .map(|fault| fault.message().get(self.lang).to_owned());
        if let Some(note) = fault.as_ref().or(self.note.as_ref()) {
            for (row, line) in wrap_to(grid.columns - 2, "", note).lines().enumerate() {
                grid.banner(row, line);
            }
        } else if let Some(line) = student_output::last_held_line() {
            grid.write(0, 0, &line, Color::Grey);
        }
        grid
    }

    fn how_to_quit(&self) -> &'static str {
        self.lang.pick("Ctrl+C salir", "Ctrl+C quit")
    }

    /// How to quit, and the notice or else as many hints as fit.
    fn last_line(&self, grid: &mut Grid, session: &Session) {
        let (row, quit) = (grid.rows - 1, self.how_to_quit());
        let quit_column = grid.columns - quit.len() - 1;
        grid.write(quit_column, row, quit, Color::Grey);
        if let Some(notice) = session
            .notice(self.lang)
            .filter(|_| session.game().fault().is_none())
        {
            return grid.banner(row, &notice);
        }
        let mut column = 0;
        for hint in session.game().hints(self.lang) {
            let next = column + hint.chars().count() + 2;
            if next <= quit_column {
                grid.write(column, row, hint, Color::Grey);
                column = next;
            }
        }
    }

    fn ask_for_room(&self, grid: &mut Grid, (columns, rows): (usize, usize)) {
        let text = self.lang.pick(
            format!("El terminal es demasiado pequeño: amplíalo a {columns}x{rows}."),
            format!("The terminal is too small: make it {columns}x{rows}."),
        );
        let lines = wrap_to(grid.columns, "", &text) + self.how_to_quit();
        for (row, line) in lines.lines().enumerate() {
            grid.write(0, row, line, Color::Grey);
        }
    }
}
