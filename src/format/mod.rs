//! Levels and moves as text: codes and files, a folder for each puzzle.

mod allowance;
mod archive;
pub mod challenge;
pub mod code;
mod code_pack;
mod encoding;
pub mod link;
mod nonogram;
mod notation;
mod pace;
pub mod pack_file;
pub mod pack_link;
mod pegs;
mod picture;
mod readers;
mod restore;
mod sokoban;
mod stamp;
pub mod terminal;
mod text;
mod write;
mod xml;

pub use notation::{MoveError, Notation};
pub use picture::{Picture, PictureError};
pub use sokoban::{lurd, pasted_moves, winning_moves};
pub use stamp::{read_run_move, write_run_move};
pub use text::printable;
pub use write::{Target, WriteError, write};

use crate::language::{Language, Message, worded_error};
use crate::puzzle::work::{Gauge, finish_unseen};
use crate::puzzle::{self, Direction, Level};
use archive::Archive;
use pace::Pace;

pub const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_LEVELS: usize = 100_000;
/// One past the limit shows that it was passed.
const LEVELS_TO_READ: usize = MAX_LEVELS + 1;
/// How much of the work of reading is decoding, at its slowest.
const DECODING_PERCENT: usize = 30;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub title: Option<String>,
    pub author: Option<String>,
    /// In file order, and never empty.
    pub levels: Vec<Parsed<Entry>>,
    /// It was shared as a pack, and so is one even with one level.
    pub is_pack: bool,
}

impl Collection {
    fn of(levels: impl IntoIterator<Item = Parsed<Entry>>) -> Self {
        Self {
            title: None,
            author: None,
            levels: levels.into_iter().take(LEVELS_TO_READ).collect(),
            is_pack: false,
        }
    }

    /// For a reader that can count its levels, and so need not build them to be refused.
    fn past_the_limit() -> Self {
        Self::of(std::iter::repeat(Err(BadLevel::new(0, SourceError::TooManyLevels))))
    }

    fn within_limits(self) -> Result<Self, SourceError> {
        match self.levels.len() {
            0 => Err(SourceError::Empty),
            LEVELS_TO_READ.. => Err(SourceError::TooManyLevels),
            _ => Ok(self),
        }
    }

    fn has_sound_level(&self) -> bool {
        self.levels.iter().any(Result::is_ok)
    }

    /// A pack is by whoever made all of its levels.
    fn into_pack(self) -> Self {
        let shared = write::shared_author(self.levels.iter().flatten()).map(str::to_owned);
        Self { author: self.author.or(shared), is_pack: true, ..self }
    }

    /// Levels with no author of their own take the file's.
    fn named(mut self, title: Option<String>, author: Option<String>) -> Self {
        for entry in self.levels.iter_mut().flatten().filter(|entry| entry.author.is_none()) {
            entry.author.clone_from(&author);
        }
        Self { title, author, ..self }
    }
}

impl From<Entry> for Collection {
    fn from(entry: Entry) -> Self {
        Self::of([Ok(entry)])
    }
}

/// A level and what its file says about it. The texts hold no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub level: Level,
    pub title: Option<String>,
    pub title_ja: Option<String>,
    pub author: Option<String>,
    pub saved: Option<Saved>,
}

/// Play that a file records for a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    /// Of a Sokoban level. There is at least one, and each is known to win on its last move.
    Solutions(Vec<Vec<Direction>>),
    /// A nonogram's history, as the moves of each undo step.
    Steps(Vec<Vec<puzzle::nonogram::Move>>),
}

impl Entry {
    /// Files have room for one title besides a Japanese one.
    pub fn title_in(&self, language: Language) -> Option<&str> {
        self.title_ja
            .as_deref()
            .filter(|_| language == Language::Japanese)
            .or(self.title.as_deref())
    }

    /// The undo steps of a recorded game.
    pub fn steps(&self) -> &[Vec<puzzle::nonogram::Move>] {
        if let Some(Saved::Steps(steps)) = &self.saved { steps } else { &[] }
    }

    pub fn solutions(&self) -> &[Vec<Direction>] {
        if let Some(Saved::Solutions(solutions)) = &self.saved { solutions } else { &[] }
    }
}

impl From<Level> for Entry {
    fn from(level: Level) -> Self {
        Self { level, title: None, title_ja: None, author: None, saved: None }
    }
}

/// A level or a part of one, or why that level cannot be read.
pub type Parsed<T> = Result<T, BadLevel>;

/// A level that cannot be read. The others in its file are unharmed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadLevel {
    /// Counted from 1.
    pub line: usize,
    pub cause: Message,
}

impl BadLevel {
    fn new(line: usize, cause: impl Into<Message>) -> Self {
        Self { line, cause: cause.into() }
    }
}

worded_error! {
    /// Why nothing at all can be read.
    pub enum SourceError {
        Empty => ERROR_FILE_EMPTY,
        TooLarge => ERROR_FILE_TOO_LARGE,
        TooManyLevels => ERROR_TOO_MANY_LEVELS,
        NotText => ERROR_NOT_TEXT,
        Unknown => ERROR_UNRECOGNISED,
        Packing { kind: &'static str } => ERROR_ARCHIVE_UNSUPPORTED,
        ZipMethod => ERROR_ZIP_METHOD,
        DamagedArchive => ERROR_ARCHIVE_DAMAGED,
        LockedArchive => ERROR_ARCHIVE_LOCKED,
        NestedArchive => ERROR_ARCHIVE_NESTED,
        UnpacksTooLarge => ERROR_ARCHIVE_TOO_LARGE,
        DamagedLink => ERROR_PACK_LINK_DAMAGED,
        LinkTooLarge => ERROR_PACK_LINK_TOO_LARGE,
        NoLevelFile => ERROR_ARCHIVE_WITHOUT_LEVELS,
    }
}

/// What there is to read.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    Bytes(&'a [u8]),
    Text(&'a str),
}

/// Reads a file of any known format, which is told by content.
pub fn read(bytes: &[u8]) -> Result<Collection, SourceError> {
    read_at_once(Source::Bytes(bytes))
}

/// Like [`read`], for what is text already.
pub fn read_text(text: &str) -> Result<Collection, SourceError> {
    read_at_once(Source::Text(text))
}

fn read_at_once(source: Source) -> Result<Collection, SourceError> {
    finish_unseen(async |gauge| read_in_slices(source, gauge).await)
}

/// Like [`read`], a slice at a time.
pub async fn read_in_slices(
    source: Source<'_>,
    gauge: Gauge<'_>,
) -> Result<Collection, SourceError> {
    let pace = Pace::new(gauge);
    let result = match source {
        Source::Bytes(bytes) if bytes.len() <= MAX_FILE_BYTES => read_file(bytes, pace).await,
        Source::Text(text) if text.len() <= MAX_FILE_BYTES => read_decoded(text, pace).await,
        _ => Err(SourceError::TooLarge),
    };
    gauge.reach(1, 1);
    result
}

async fn read_file(bytes: &[u8], pace: Pace<'_>) -> Result<Collection, SourceError> {
    match Archive::of(bytes) {
        Some(archive) => archive.read(bytes, pace).await,
        None => read_plain_file(bytes, pace).await,
    }
}

async fn read_plain_file(bytes: &[u8], pace: Pace<'_>) -> Result<Collection, SourceError> {
    let (decoding, reading) = pace.split(DECODING_PERCENT);
    read_decoded(&encoding::decode(bytes, decoding).await, reading).await
}

async fn read_decoded(text: &str, pace: Pace<'_>) -> Result<Collection, SourceError> {
    if pace.finds(text, '\0').await {
        return Err(SourceError::NotText);
    }
    let text = restore::restored(text, pace).await;
    if text.trim().is_empty() {
        return Err(SourceError::Empty);
    }
    let file = readers::read(&text, pace).await;
    // A level file may have a link among its notes.
    if !file.as_ref().is_some_and(Collection::has_sound_level)
        && let Some(packed) = pack_link::find(&text)
    {
        return pack_link::read(packed, pace).await;
    }
    let file = file.ok_or(SourceError::Unknown)?.within_limits()?;
    Ok(if pack_file::is_marked(&text) { file.into_pack() } else { file })
}

#[cfg(test)]
mod tests;
