//! The clipboard, files and the network: what the game asks of the system, and what the system hands over.
//!
//! A dialog may stay open for minutes, so no request waits for its answer.

use crate::language::worded_error;

/// Ties a [`Reply`] to its request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    /// Copies a level code: as a link, where the game has an address.
    Share(String),
    /// Offers it on a phone's share sheet, which needs no reply. Elsewhere it is copied.
    Send(Post),
    Paste,
    /// Lets the player choose any number of files.
    OpenFiles,
    /// Lets the player keep a file, and suggests its name.
    Export {
        name: String,
        text: String,
    },
    Fetch(Fetch),
}

/// Words for other people, and a link for their games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub words: String,
    /// What follows the `#` of the link.
    pub code: String,
}

impl Post {
    /// A game with no web address gives the bare code, which any game opens when it is pasted.
    pub fn text(&self, address: Option<&str>) -> String {
        let Self { words, code } = self;
        match address {
            Some(address) => format!("{words}\n{address}#{code}"),
            None => format!("{words}\n{code}"),
        }
    }
}

/// An HTTP request. The system answers each once, within the time limit, and follows no redirect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fetch {
    pub url: String,
    /// JSON to post, or `None` to get.
    pub body: Option<String>,
}

impl Fetch {
    pub const PATIENCE_MS: u32 = 4_000;
    /// Twice a hundred rows of the longest names and scores.
    pub const MAX_BYTES: usize = 64 << 10;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    /// An oversized one is cut soon after [`Fetch::MAX_BYTES`].
    pub body: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// On request, or by the system's own shortcut.
    Pasted(String),
    /// Sent to the game by another app, so it is not for the screen on show.
    Shared(String),
    /// The level code of a link that the player has followed.
    Link(String),
    /// The code of the level that was on show before the page was loaded again.
    Reloaded(String),
    /// All that the system's own input for the text field now holds.
    Typed(String),
    /// Chosen or dropped together.
    Files(Vec<File>),
    Reply(RequestId, Reply),
    /// The player has chosen a place for an export that an earlier run of the game asked for.
    LostExport,
}

/// How a request went. One that the player cancels has none, and what is pasted or chosen comes as
/// it would unasked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Done,
    /// Also a fetch with no whole response in time.
    Failed,
    NoFileDialog,
    Fetched(Response),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Without its folder.
    pub name: String,
    /// An oversized file is cut one byte past its limit.
    pub bytes: Result<Vec<u8>, FileError>,
}

impl File {
    /// Room for a picture. An exported profile has a limit of its own.
    pub const MAX_BYTES: usize = 4 * crate::format::MAX_FILE_BYTES;
}

worded_error! {
    pub enum FileError {
        NotAFile => ERROR_NOT_A_FILE,
        FolderOrGone => ERROR_FILE_GONE,
        Unopenable => ERROR_FILE_UNOPENABLE,
        /// In the system's own words.
        System { cause: String } => ERROR_FROM_SYSTEM,
    }
}
