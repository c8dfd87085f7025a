//! Reads folders and ZIPs into memory, within limits. Nothing is unpacked onto the disk.

use super::answers::{Bundle, File};
use super::grades::Student;
use super::owners;
use super::owners::Owner;
use crate::words::decode;
use crate::words::files::TOO_LARGE;
use crate::words::message::{Message, Result, message};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

/// The most files in a folder or a ZIP that the teacher names.
const MOST_IN_ALL: usize = 200_000;
const DEEPEST_ZIP: usize = 3;

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}
type Archive = Rc<RefCell<ZipArchive<Box<dyn Seekable>>>>;

/// A file that has not been read yet.
pub struct Entry {
    pub path: String,
    place: Place,
}

enum Place {
    Disk(PathBuf),
    Zip(Archive, usize),
    /// A folder, whose path ends in `/`. It may be all that there is of a student.
    Folder,
    Refused(Message),
}

/// What one student may still use.
pub struct Allowance {
    files: usize,
    bytes: u64,
    zipped: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            files: 2000,
            bytes: 16 << 20,
            zipped: 256 << 20,
        }
    }
}

fn too_much() -> Message {
    message!(
        "la entrega pasa del límite de 2000 archivos, 16 MiB o 256 MiB de ZIP; no se ha leído más",
        "the hand-in is past the limit of 2,000 files, 16 MiB or 256 MiB of ZIPs; no more was read"
    )
}

fn too_many() -> Message {
    message!(
        "tiene más de {MOST_IN_ALL} archivos",
        "it holds more than {MOST_IN_ALL} files"
    )
}

fn unreadable(error: io::Error) -> Message {
    message!("no se puede leer", "cannot read it").because(error)
}

fn damaged(error: impl std::fmt::Display) -> Message {
    message!(
        "el ZIP está dañado, tiene contraseña o usa una compresión poco común («{error}»)",
        "the ZIP is damaged, has a password or uses an unusual compression ({error})"
    )
}

fn no_file() -> Place {
    Place::Refused(message!(
        "es un enlace, o algo que no es un archivo, y no se sigue",
        "it is a link, or something else that is no file, and is not followed"
    ))
}

fn built() -> Place {
    Place::Refused(message!(
        "es lo que compila cargo, y no hace falta",
        "it is what cargo builds, and is not needed"
    ))
}

/// Whether this is a folder or a ZIP, and so may hold many answers.
pub fn holds_many(path: &Path) -> bool {
    path.is_dir() || zip_at(path).is_some()
}

/// The entries of the ZIP on the disk here. `None` if it is no ZIP.
fn zip_at(path: &Path) -> Option<Result<Vec<Entry>>> {
    let (mut file, mut start) = (path.is_file().then(|| fs::File::open(path))?.ok()?, [0; 4]);
    file.read_exact(&mut start)
        .ok()
        .filter(|()| decode::is_zip(&start))?;
    zip_entries(Box::new(BufReader::new(file))).transpose()
}

/// `None` for a word processor's document, which is a ZIP too.
fn zip_entries(source: Box<dyn Seekable>) -> Result<Option<Vec<Entry>>> {
    let archive = ZipArchive::new(source).map_err(damaged)?;
    if ["[Content_Types].xml", "mimetype"]
        .iter()
        .any(|name| archive.index_for_name(name).is_some())
    {
        return Ok(None);
    } else if archive.len() > MOST_IN_ALL {
        return Err(too_many());
    }
    let (shared, mut entries) = (Rc::new(RefCell::new(archive)), BTreeMap::new());
    let archive = shared.borrow();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(damaged)?;
        let name = zip_name(entry.name_raw()).replace('\\', "/");
        let parts = name.split('/').filter(|part| !["", "."].contains(part));
        let parts: Vec<_> = parts.collect();
        // The first of the folders whose contents nobody wrote.
        let folders = &parts[..parts
            .len()
            .saturating_sub(usize::from(!name.ends_with('/')))];
        let pruned = folders
            .iter()
            .position(|part| ["target", ".git", "__MACOSX"].contains(part));
        let (path, place) = match pruned {
            _ if parts.is_empty() => continue,
            _ if parts.contains(&"..") => {
                let cause = message!(
                    "su ruta se sale de la carpeta",
                    "its path climbs out of the folder"
                );
                // At the top of the ZIP, such a folder must not be taken for the class's.
                let path = parts.join("/").replace("../", "..\\");
                (path, Place::Refused(cause))
            }
            Some(at) => (parts[..=at].join("/"), built()),
            None if name.ends_with('/') => (parts.join("/") + "/", Place::Folder),
            None if entry.is_symlink() => (parts.join("/"), no_file()),
            None => (parts.join("/"), Place::Zip(shared.clone(), index)),
        };
        entries.insert((path, if pruned.is_some() { 0 } else { index }), place);
    }
    if archive.has_duplicate_names() {
        // Whose files were left out is not known, so the remark goes on the folder that holds
        // everything.
        let all = owners::common_folder(entries.keys().map(|(path, _)| &**path));
        let cause = message!(
            "hay archivos con el mismo nombre, y solo se ha leído el último; descomprime el ZIP sin sustituir ninguno",
            "some files share a name, and only the last was read; unpack the ZIP without replacing any"
        );
        entries.insert((all + "ZIP", usize::MAX), Place::Refused(cause));
    }
    Ok(Some(Vec::from_iter(
        entries
            .into_iter()
            .map(|((path, _), place)| Entry { path, place }),
    )))
}

/// A name is UTF-8 whether or not the ZIP says so, or else in the code page of a western Windows,
/// 850, which has all the Spanish letters of code page 437 in the same places.
fn zip_name(bytes: &[u8]) -> String {
    const HIGH: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ";
    let letter = |&byte: &u8| match byte.checked_sub(0x80) {
        Some(at) => HIGH.chars().nth(at.into()).unwrap_or('_'),
        None => byte.into(),
    };
    str::from_utf8(bytes).map_or_else(
        |_| bytes.iter().map(letter).collect(),
        |name| name.nfc().collect(),
    )
}

/// Everything under a folder, but for the paths in `except`.
pub fn folder_entries(top: &Path, except: &[PathBuf]) -> Result<Vec<Entry>> {
    let mut folders = vec![(top.canonicalize().map_err(unreadable)?, String::new())];
    let mut entries = Vec::new();
    while let Some((folder, prefix)) = folders.pop() {
        let found = folder
            .read_dir()
            .and_then(|all| all.take(MOST_IN_ALL + 1).collect());
        let found: Vec<fs::DirEntry> = match found {
            Ok(found) => found,
            Err(error) if prefix.is_empty() => return Err(unreadable(error)),
            Err(error) => {
                let (path, place) = (prefix + ".", Place::Refused(unreadable(error)));
                entries.push(Entry { path, place });
                continue;
            }
        };
        for found in found.iter().filter(|found| !except.contains(&found.path())) {
            let name: String = found.file_name().to_string_lossy().nfc().collect();
            let mut path = format!("{prefix}{name}");
            let place = match found.file_type() {
                Ok(kind) if kind.is_dir() && (name == "target" || owners::is_litter(&name)) => {
                    built()
                }
                Ok(kind) if kind.is_dir() => {
                    path.push('/');
                    folders.push((found.path(), path.clone()));
                    Place::Folder
                }
                Ok(kind) if kind.is_file() => Place::Disk(found.path()),
                _ => no_file(),
            };
            entries.push(Entry { path, place });
        }
        if entries.len() > MOST_IN_ALL {
            return Err(too_many());
        }
    }
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(entries)
}

impl Entry {
    /// Adds it to `files` under this path, or what it holds if it is a ZIP.
    pub fn read(&self, path: &str, depth: usize, left: &mut Allowance, files: &mut Vec<File>) {
        if left.files == 0 || matches!(self.place, Place::Folder) {
            return;
        }
        left.files -= 1;
        let inside = |bytes: Vec<u8>| {
            match depth {
            DEEPEST_ZIP => Err(message!("hay demasiados ZIP uno dentro de otro", "there are too many ZIPs one inside another")),
            _ => zip_entries(Box::new(Cursor::new(bytes)))?.ok_or(message!(
                "es un documento de Word u otro parecido; usa «Guardar como» y elige texto sin formato",
                "this is a Word document or the like; use Save As and choose plain text"
            )),
        }
        };
        let result = match self.bytes(left) {
            Ok(bytes) if decode::is_zip(&bytes) => match inside(bytes) {
                Ok(entries) if entries.is_empty() => {
                    Err(message!("el ZIP está vacío", "the ZIP is empty"))
                }
                Ok(entries) => {
                    for entry in entries
                        .iter()
                        .filter(|entry| !owners::is_litter(&entry.path))
                    {
                        entry.read(&format!("{path}/{}", entry.path), depth + 1, left, files);
                    }
                    return;
                }
                Err(cause) => Err(cause),
            },
            other => other,
        };
        files.push((path.into(), result));
    }

    fn bytes(&self, left: &mut Allowance) -> Result<Vec<u8>> {
        // The sizes that a ZIP declares are not believed.
        let mut take = |reader: &mut dyn Read, failed: fn(io::Error) -> Message| {
            let mut bytes = Vec::new();
            reader.take(4).read_to_end(&mut bytes).map_err(failed)?;
            let (allowed, most) = match decode::is_zip(&bytes) {
                true => (&mut left.zipped, u64::MAX),
                false => (&mut left.bytes, decode::LIMIT),
            };
            let read = reader.take(most.min(*allowed)).read_to_end(&mut bytes);
            let size = bytes.len() as u64;
            if size > most {
                decode::expect_text(&bytes)?;
                return Err(TOO_LARGE);
            }
            match allowed.checked_sub(size).filter(|_| left.files > 0) {
                Some(rest) => *allowed = rest,
                None => {
                    left.files = 0;
                    return Err(too_much());
                }
            }
            read.map(|_| bytes).map_err(failed)
        };
        match &self.place {
            Place::Disk(path) => take(&mut fs::File::open(path).map_err(unreadable)?, unreadable),
            Place::Zip(archive, index) => take(
                &mut archive.borrow_mut().by_index(*index).map_err(damaged)?,
                damaged,
            ),
            Place::Refused(cause) => Err(if left.files == 0 {
                too_much()
            } else {
                cause.clone()
            }),
            Place::Folder => Ok(Vec::new()),
        }
    }

    fn as_zip(&self) -> Option<Vec<Entry>> {
        match &self.place {
            Place::Disk(path) => zip_at(path)?.ok(),
            _ => None,
        }
    }
}

/// What a folder or a ZIP holds. A folder may hold the class's ZIP, still unopened.
fn class_entries(path: &Path, except: &[PathBuf]) -> Result<Vec<Entry>> {
    if !path.is_dir() {
        path.metadata().map_err(unreadable)?;
        let alone = Entry {
            path: name_of(path),
            place: Place::Disk(path.into()),
        };
        return zip_at(path).unwrap_or(Ok(vec![alone]));
    }
    let (found, mut entries) = (folder_entries(path, except)?, Vec::new());
    let is_alone = found
        .iter()
        .filter(|entry| !owners::is_litter(&entry.path))
        .count()
        == 1;
    for entry in found {
        let is_class = |inner: &Vec<Entry>| {
            let paths = Vec::from_iter(inner.iter().map(|entry| &*entry.path));
            let is_project = paths.iter().any(|path| path.starts_with("src/"));
            (is_alone && !is_project) || owners::is_download(&paths)
        };
        let inner = owners::moodle(&entry.path)
            .is_none()
            .then(|| entry.as_zip());
        let Some(inner) = inner.flatten().filter(is_class) else {
            entries.push(entry);
            continue;
        };
        // Beside other files, the class's own folder would pass for a student's.
        let class = owners::common_folder(inner.iter().map(|entry| &*entry.path));
        let class = Some(class).filter(|class| !is_alone && owners::moodle(class).is_none());
        for mut entry in inner {
            entry.path.drain(..class.as_ref().map_or(0, String::len));
            entries.extend(Some(entry).filter(|entry| !entry.path.is_empty()));
        }
    }
    Ok(entries)
}

fn name_of(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or(path.into());
    (path.file_name().or(whole.file_name()))
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// The students in these folders, ZIPs and files, in order, and how many files were a system's litter.
pub fn students(paths: &[PathBuf], except: &[PathBuf]) -> Result<(Vec<Student>, usize)> {
    let (mut all, mut litter) = (Vec::new(), 0);
    for path in paths {
        let mut entries = match class_entries(path, except) {
            Ok(entries) => entries,
            Err(cause) if paths.len() == 1 => return Err(cause.about(path.display())),
            Err(cause) => vec![Entry {
                path: name_of(path),
                place: Place::Refused(cause),
            }],
        };
        let before = entries.len();
        entries.retain(|entry| !owners::is_litter(&entry.path));
        litter += before - entries.len();
        // A folder matters only if it is empty. What it holds comes right after it.
        let is_full = |at: usize| {
            entries[at].path.ends_with('/')
                && entries
                    .get(at + 1)
                    .is_some_and(|next| next.path.starts_with(&entries[at].path))
        };
        let entries = Vec::from_iter(
            (0..entries.len())
                .filter(|&at| !is_full(at))
                .map(|at| &entries[at]),
        );
        if entries.is_empty() && paths.len() == 1 {
            return Err(
                message!("aquí no hay ninguna entrega", "there are no hand-ins here")
                    .about(path.display()),
            );
        }
        let names = Vec::from_iter(entries.iter().map(|entry| &*entry.path));
        let (whole, mut owned) = (name_of(path), BTreeMap::<Owner, Vec<_>>::new());
        for ((owner, rest), entry) in owners::assign(&whole, &names).into_iter().zip(&entries) {
            owned.entry(owner).or_default().push((rest, entry));
        }
        if entries.is_empty() {
            all.push(((whole.clone(), String::new()), Bundle::default()));
        }
        for (owner, entries) in owned {
            let (mut left, mut files) = (Allowance::default(), Vec::new());
            for (rest, entry) in entries {
                entry.read(rest, 0, &mut left, &mut files);
            }
            let bundle = Bundle::of(&files);
            let name = bundle.signed.clone().filter(|_| owner.is_guess);
            let tag = if paths.len() > 1 {
                owners::tidy(&path.to_string_lossy())
            } else {
                owner.tag
            };
            all.push(((name.unwrap_or(owner.name), tag), bundle));
        }
    }
    all.sort_by_cached_key(|((name, _), _)| owners::order(name));
    let (names, bundles): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let named = owners::distinct(&names).into_iter().zip(bundles);
    let students = named.map(|(name, bundle)| Student {
        name,
        bundle,
        is_trusted: false,
        cells: Vec::new(),
    });
    Ok((students.collect(), litter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_windows_and_macos_write_it() {
        assert_eq!(
            zip_name(b"\xb5lex Pe\xa4a \xd6\xe0\xe9 3\xa7"),
            "Álex Peña ÍÓÚ 3º"
        );
        assert_eq!(zip_name("Pen\u{303}a".as_bytes()), "Peña");
    }
}
