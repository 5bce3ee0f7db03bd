//! Writing levels as a file that [`read`](super::read) gives back unchanged.

use std::fmt::{self, Display};

use super::{Entry, code, nonogram, sokoban, text};
use crate::puzzle::{Kind, Registered};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Sokoban text, with solutions.
    Xsb,
    /// Sokoban XML.
    Slc,
    Non,
    /// Nonograms in webpbn's XML.
    Xml,
    /// Level codes of any kind, and nothing else.
    Code,
}

impl Target {
    pub const ALL: [Self; 5] = [Self::Xsb, Self::Slc, Self::Non, Self::Xml, Self::Code];

    pub fn name(self) -> &'static str {
        match self {
            Self::Xsb => "xsb",
            Self::Slc => "slc",
            Self::Non => "non",
            Self::Xml => "xml",
            Self::Code => "code",
        }
    }

    fn check(self, kind: Kind) -> Result<(), WriteError> {
        let holds = match self {
            Self::Xsb | Self::Slc => kind == Kind::Sokoban,
            Self::Non | Self::Xml => kind == Kind::Nonogram,
            Self::Code => true,
        };
        holds.then_some(()).ok_or(WriteError::WrongKind { target: self, kind })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("the {} format cannot hold a {kind} level", target.name())]
    WrongKind { target: Target, kind: Kind },
    #[error("there is no level to write")]
    NoLevels,
}

/// A file of `entries` under a `title`, with as much of what they say as the format holds.
pub fn write(target: Target, title: Option<&str>, entries: &[Entry]) -> Result<String, WriteError> {
    entries.iter().try_for_each(|entry| target.check(entry.level.kind()))?;
    if entries.is_empty() {
        return Err(WriteError::NoLevels);
    }
    let mut file = Output::default();
    match target {
        Target::Xsb => sokoban::write::xsb(&mut file, title, entries),
        Target::Slc => sokoban::write::slc(&mut file, title, entries),
        Target::Non => nonogram::write::non(&mut file, title, entries),
        Target::Xml => nonogram::write::xml(&mut file, title, entries),
        Target::Code => entries.iter().for_each(|entry| file.add(code::write(&entry.level))),
    }
    Ok(file.0)
}

pub(super) fn of_kind<P: Registered>(entries: &[Entry]) -> Vec<(&P, &Entry)> {
    entries.iter().filter_map(|entry| Some((P::of(&entry.level)?, entry))).collect()
}

/// Levels inherit their file's author, so a file names one only if every level has that one.
pub(super) fn shared_author<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Option<&'a str> {
    let mut authors = entries.into_iter().map(|entry| entry.author.as_deref());
    let first = authors.next()?;
    first.filter(|_| authors.all(|author| author == first))
}

#[derive(Default)]
pub(super) struct Output(pub String);

impl Output {
    pub fn add(&mut self, line: impl Display) {
        // Writing to a string cannot fail.
        let _ = fmt::Write::write_fmt(&mut self.0, format_args!("{line}\n"));
    }

    /// The line that `form` makes of a title or a name, if there is one.
    pub fn add_label(&mut self, label: Option<&str>, form: impl Fn(&str) -> String) {
        if let Some(label) = label.and_then(text::label) {
            self.add(form(&label));
        }
    }
}

pub(super) const XML_DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

#[cfg(test)]
mod tests;
