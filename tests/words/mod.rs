//! Messages in two languages, and other people's text.

mod languages;
#[cfg(unix)]
mod names;
