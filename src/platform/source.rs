//! What a command line names as its levels: a file, `-` for standard input, a level code or a pack link.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::format::{self, Collection, Entry, SourceError, code, pack_link};
use crate::language::Message;

#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct OpenError {
    name: String,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] SourceError),
    #[error(transparent)]
    Code(#[from] Message),
}

enum Origin {
    StandardInput,
    Code,
    PackLink,
    File,
}

impl Origin {
    fn of(source: &str) -> Self {
        match source {
            "-" => Self::StandardInput,
            _ if code::kind_of(source).is_some() && !Path::new(source).is_file() => Self::Code,
            _ if pack_link::is_in(source) && !Path::new(source).is_file() => Self::PackLink,
            _ => Self::File,
        }
    }
}

/// Every level of a source.
pub fn open(source: &str) -> Result<Collection, OpenError> {
    levels(source).map_err(|cause| OpenError { name: name(source), cause })
}

/// What to call a source in a message.
pub fn name(source: &str) -> String {
    match Origin::of(source) {
        Origin::StandardInput => "standard input".to_owned(),
        Origin::Code => "level code".to_owned(),
        Origin::PackLink => "pack link".to_owned(),
        Origin::File => format::printable(source),
    }
}

fn levels(source: &str) -> Result<Collection, Cause> {
    match Origin::of(source) {
        Origin::StandardInput => read(io::stdin().lock()),
        Origin::Code => Ok(Entry::from(code::read(source)?).into()),
        Origin::PackLink => Ok(format::read_text(source)?),
        Origin::File => read(File::open(source)?),
    }
}

fn read(input: impl Read) -> Result<Collection, Cause> {
    // One byte past the limit shows that it was passed, however long the stream.
    let mut bytes = Vec::new();
    input.take(format::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(format::read(&bytes)?)
}
