//! Words for people, always in Spanish and in English.
//!
//! Code that knows its reader's language says `lang.pick(es, en)`. Code that does not, such as a
//! parser, makes a [`Message`], and whoever shows it picks. Every error is one. A message cannot be
//! made from one language alone, nor printed without choosing, so neither slip compiles.

use crate::backstage::Lang;
use crate::backstage::pipe::wire::Trouble;
use std::borrow::Cow;
use std::fmt::Display;

pub type Result<T, E = Message> = std::result::Result<T, E>;

/// A line of a file, counted from 1, and something to say about it.
pub type Remark = (usize, Message);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    es: Cow<'static, str>,
    en: Cow<'static, str>,
}

/// `message!("Spanish {name}", "English {name}")`, as with `format!`. Any names that are messages
/// themselves are listed after the two texts, and each text gets them in its own language.
macro_rules! message {
    ($es:literal, $en:literal $(, $part:ident)* $(,)?) => {
        $crate::words::message::Message::each(|lang| {
            $(let $part = $part.get(lang);)*
            lang.pick(format!($es), format!($en))
        })
    };
}
pub(crate) use message;

impl Message {
    /// For a table of fixed texts.
    pub const fn new(es: &'static str, en: &'static str) -> Self {
        Self {
            es: Cow::Borrowed(es),
            en: Cow::Borrowed(en),
        }
    }

    /// Writes it once in each language.
    pub fn each(write: impl Fn(Lang) -> String) -> Self {
        Self {
            es: write(Lang::Es).into(),
            en: write(Lang::En).into(),
        }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.es, &self.en)
    }

    /// The same, after the name of the file or program that it is about.
    pub fn about(&self, name: impl Display) -> Self {
        let name = super::quote::printable(&name.to_string());
        Self::each(|lang| format!("{name}: {}", self.get(lang)))
    }

    /// The same, after the file and line that it is about.
    pub fn at(&self, file: impl Display, line: usize) -> Self {
        self.about(format!("{file}:{line}"))
    }

    /// The same, followed by its cause.
    pub fn because(&self, cause: impl Into<Self>) -> Self {
        let cause = cause.into();
        Self::each(|lang| format!("{}: {}", self.get(lang), cause.get(lang)))
    }
}

impl From<Trouble> for Message {
    fn from(Trouble { es, en }: Trouble) -> Self {
        message!("{es}", "{en}")
    }
}

/// The system speaks English, so its common complaints are put into Spanish here.
impl From<std::io::Error> for Message {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        let es = match error.kind() {
            NotFound => "no existe ese archivo o esa carpeta",
            PermissionDenied => "no tienes permiso",
            AlreadyExists => "ya existe",
            IsADirectory => "es una carpeta",
            NotADirectory => "una parte de la ruta no es una carpeta",
            ReadOnlyFilesystem => "el disco es de solo lectura",
            StorageFull | QuotaExceeded => "no queda espacio en el disco",
            FileTooLarge => "el archivo es demasiado grande",
            InvalidFilename => "el nombre no vale o es demasiado largo",
            ResourceBusy | ExecutableFileBusy => "otro programa lo está usando",
            BrokenPipe => "se ha cerrado la conexión con el otro programa",
            OutOfMemory => "no queda memoria",
            _ => return message!("fallo del sistema: «{error}»", "{error}"),
        };
        message!("{es}", "{error}")
    }
}

/// How a child process ended.
pub fn ending(status: std::process::ExitStatus) -> Message {
    let how = match status.code() {
        Some(code) => format!("código de salida {code}"),
        None => status.to_string().replace("signal", "señal"),
    };
    message!("{how}", "{status}")
}
