//! The files and pack links that the game writes.

use super::Pack;
use crate::exchange::Request;
use crate::format::{self, Entry, Notation, Saved, Target, pack_file, pack_link};
use crate::language::{Language, Message, Phrase, phrase};
use crate::profile::{Export, Profile};
use crate::puzzle::Level;

const LONGEST_NAME: usize = 60;

/// A file to save, and a warning about it or about why there is none.
pub(crate) struct Outgoing {
    pub(crate) request: Option<Request>,
    pub(crate) warning: Option<Message>,
}

impl Outgoing {
    /// A file that the game would refuse to read is no copy of anything.
    fn within(most_bytes: usize, name: String, text: String, too_large: Phrase) -> Self {
        let fits = text.len() <= most_bytes;
        Self {
            request: fits.then_some(Request::Export { name, text }),
            warning: (!fits).then(|| too_large.into()),
        }
    }
}

pub(crate) fn profile(profile: &Profile) -> Outgoing {
    let name = "nazobako-profile.json".to_owned();
    Outgoing::within(Export::MAX_BYTES, name, profile.export(), phrase::PROFILE_UNEXPORTABLE)
}

/// The Sokoban levels of a pack, with the player's solutions before those that they came with.
pub(crate) fn pack(pack: &Pack, profile: &Profile, language: Language) -> Outgoing {
    let with_solutions = |entry: Entry| {
        let Level::Sokoban(level) = &entry.level else { return None };
        let mut solutions = Vec::new();
        let own = [profile.solution(level), profile.fewest_pushes(level)];
        let improved = profile.study(&level.code()).improved(level);
        for solution in own.iter().flatten().chain(&improved).chain(entry.solutions()) {
            if !solutions.contains(solution) {
                solutions.push(solution.clone());
            }
        }
        Some(Entry {
            saved: (!solutions.is_empty()).then_some(Saved::Solutions(solutions)),
            ..entry
        })
    };
    let entries: Vec<_> =
        (0..pack.len()).filter_map(|index| with_solutions(pack.entry(index)?)).collect();
    let title = pack.title(language);
    let Ok(text) = format::write(Target::Xsb, Some(title), &entries) else {
        return Outgoing { request: None, warning: Some(phrase::EXPORT_FAILED.into()) };
    };
    let name = format!("{}.sok", file_stem(title));
    let mut file = Outgoing::within(format::MAX_FILE_BYTES, name, text, phrase::PACK_UNEXPORTABLE);
    if let left_out @ 1.. = pack.indices().len() - entries.len() {
        file.warning.get_or_insert(Message::Phrase(phrase::LEVELS_LEFT_OUT, vec![left_out.into()]));
    }
    file
}

/// A pack for someone else to play, and so without solutions.
pub(crate) fn shared_file(pack: &Pack, language: Language) -> Outgoing {
    let (title, entries) = (pack.title(language), unsolved(pack));
    let (extension, text) = pack_file::write(title, &entries);
    let name = format!("{}.{extension}", file_stem(title));
    let mut file = Outgoing::within(format::MAX_FILE_BYTES, name, text, phrase::PACK_UNEXPORTABLE);
    file.warning = file.warning.or(unreadable(pack, &entries));
    file
}

/// Like [`shared_file`]. `None` if the pack is too large for a link.
pub(crate) fn shared_link(pack: &Pack, language: Language) -> Option<Outgoing> {
    // A huge pack is refused before its levels are read.
    let codes = (0..pack.len()).filter_map(|index| pack.code(index));
    if codes.map(|code| code.len()).sum::<usize>() > pack_link::MAX_UNPACKED_BYTES {
        return None;
    }
    let entries = unsolved(pack);
    let request = Request::Share(pack_link::write(pack.title(language), &entries)?);
    Some(Outgoing { request: Some(request), warning: unreadable(pack, &entries) })
}

fn unsolved(pack: &Pack) -> Vec<Entry> {
    (0..pack.len()).filter_map(|index| Some(Entry { saved: None, ..pack.entry(index)? })).collect()
}

fn unreadable(pack: &Pack, entries: &[Entry]) -> Option<Message> {
    let count = pack.indices().len() - entries.len();
    (count > 0).then(|| Message::Phrase(phrase::UNREADABLE_LEFT_OUT, vec![count.into()]))
}

/// A title, less whatever some file system would refuse or take for a path.
fn file_stem(title: &str) -> String {
    let words = title.split(|symbol: char| !symbol.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME).collect();
    // Windows keeps these for devices, whatever the extension.
    let letters = stem.trim_end_matches(char::is_numeric).to_ascii_uppercase();
    match &*letters {
        _ if stem.is_empty() => "levels".to_owned(),
        "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT" => stem + "-levels",
        _ => stem,
    }
}
