//! How a student's project reaches the installed `logo-tetris`.

use super::{home::HOME, wire::Trouble};
use std::env;
use std::path::PathBuf;

/// The installed program: the one that `LOGO_TETRIS` names, or else the one on `PATH`, or else the
/// one that made this project.
pub fn find() -> Result<PathBuf, Trouble> {
    if let Some(named) = env::var_os("LOGO_TETRIS").filter(|named| !named.is_empty()) {
        // Windows keeps the quotes of `set LOGO_TETRIS="…"`.
        let unquoted = named.to_str().map(|text| text.trim().trim_matches('"'));
        let named = unquoted.map_or(PathBuf::from(&named), PathBuf::from);
        let shown = named.display();
        let found = [named.clone(), named.join(file_name())];
        let found = found.into_iter().find(|path| path.is_file());
        // A bare name would be looked for on `PATH`.
        let found = found.and_then(|path| std::path::absolute(path).ok());
        return found.ok_or_else(|| Trouble {
            es: format!("la variable LOGO_TETRIS dice «{shown}», y ahí no está logo-tetris"),
            en: format!("the variable LOGO_TETRIS says \"{shown}\", and logo-tetris is not there"),
        });
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&folders).map(|folder| folder.join(file_name()));
    let mut places = on_path.chain(HOME.map(PathBuf::from));
    places.find(|path| path.is_file()).ok_or_else(|| Trouble {
        es: "no se encuentra el programa logo-tetris. Añade su carpeta al PATH, o pon su ruta en la variable LOGO_TETRIS".into(),
        en: "cannot find the program logo-tetris. Add its folder to PATH, or put its path in the variable LOGO_TETRIS".into(),
    })
}

fn file_name() -> String {
    format!("logo-tetris{}", env::consts::EXE_SUFFIX)
}
