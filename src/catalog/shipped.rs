//! The packs that ship with the game. `levels/packs.json` lists them, and the build embeds their
//! files.

use std::sync::OnceLock;

use nanoserde::DeJson;

use crate::format::{self, Entry};
use crate::language::Language;
use crate::profile::Par;
use crate::puzzle::{Kind, Level};

pub(super) const LISTINGS: &str = include_str!("../../levels/packs.json");
/// In name order.
pub(super) const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/level_files.rs"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShippedPack {
    /// Under `levels/`. It also names the sprite of the keepsake.
    pub folder: String,
    pub title: String,
    pub title_ja: String,
    pub entries: Vec<Entry>,
    /// One for each entry.
    pub notes: Vec<Notes>,
    /// If its levels are the panels of one picture, how many there are in a row.
    pub mosaic: Option<usize>,
    /// Its first level follows its last.
    pub wraps: bool,
    /// By language.
    keepsake: Vec<String>,
}

impl ShippedPack {
    /// The name of what lies behind its panel of the box.
    pub fn keepsake(&self, language: Language) -> Option<&str> {
        self.keepsake.get(language as usize).map(String::as_str)
    }
}

/// What only a shipped level has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub par: Option<Par>,
    /// The name of a set of Sokoban tiles.
    pub world: Option<String>,
    /// A solved picture's rows, a palette letter a cell.
    pub painting: Vec<&'static str>,
    /// By language, or empty.
    lesson: Vec<String>,
}

impl Notes {
    /// The idea that the level teaches, in a sentence or two.
    pub fn lesson(&self, language: Language) -> Option<&str> {
        self.lesson.get(language as usize).map(String::as_str)
    }
}

#[derive(Default, DeJson)]
struct Listing {
    /// Under `levels/`, starting with the name of its puzzle.
    folder: String,
    title: String,
    title_ja: String,
    #[nserde(default)]
    world: String,
    #[nserde(default)]
    pars: Vec<u32>,
    /// The levels, from 1, whose par is only the best known.
    #[nserde(default)]
    unproven: Vec<usize>,
    /// In English and Japanese, for the first levels of a file that has no room for names.
    #[nserde(default)]
    names: Vec<Vec<String>>,
    #[nserde(default)]
    lessons: Vec<Vec<String>>,
    #[nserde(default)]
    mosaic: usize,
    #[nserde(default)]
    wraps: bool,
    #[nserde(default)]
    keepsake: Vec<String>,
}

pub(super) struct File {
    /// Under `levels/`.
    pub path: &'static str,
    pub text: &'static str,
}

/// The packs of one puzzle in menu order.
pub fn packs(kind: Kind) -> &'static [ShippedPack] {
    static PACKS: [OnceLock<Vec<ShippedPack>>; Kind::ALL.len()] = [const { OnceLock::new() }; _];
    PACKS[kind as usize].get_or_init(|| {
        let is_of_kind = |listing: &Listing| parent(&listing.folder) == Some(kind.name());
        listings().into_iter().filter(is_of_kind).map(load).collect()
    })
}

/// The named levels that are dailies, in date order. They are in no menu.
pub fn dailies(kind: Kind) -> &'static ShippedPack {
    static PACKS: [OnceLock<ShippedPack>; Kind::ALL.len()] = [const { OnceLock::new() }; _];
    PACKS[kind as usize]
        .get_or_init(|| load(Listing { folder: format!("daily/{kind}"), ..Listing::default() }))
}

/// The notes on a level, by whatever way it came to the player.
pub fn notes(level: &Level) -> Option<&'static Notes> {
    let daily = std::iter::once_with(|| dailies(level.kind()));
    let all = packs(level.kind()).iter().chain(daily);
    let mut shipped = all.flat_map(|pack| pack.entries.iter().zip(&pack.notes));
    shipped.find(|(entry, _)| entry.level == *level).map(|(_, notes)| notes)
}

fn listings() -> Vec<Listing> {
    DeJson::deserialize_json(LISTINGS).expect("levels/packs.json is a list of packs")
}

fn parent(path: &str) -> Option<&str> {
    path.rsplit_once('/').map(|(parent, _)| parent)
}

fn load(listing: Listing) -> ShippedPack {
    let Listing { folder, world, pars, unproven, names, lessons, .. } = listing;
    let mut pack = ShippedPack {
        folder: folder.clone(),
        title: listing.title,
        title_ja: listing.title_ja,
        entries: Vec::new(),
        notes: Vec::new(),
        mosaic: (listing.mosaic > 0).then_some(listing.mosaic),
        wraps: listing.wraps,
        keepsake: listing.keepsake,
    };
    for file in FILES.iter().filter(|file| parent(file.path) == Some(&folder)) {
        // Flattening drops errors, and a test shows that there are none.
        let entries =
            format::read_text(file.text).into_iter().flat_map(|file| file.levels).flatten();
        let mut paintings = file.text.split("\n====").map(painting);
        for mut entry in entries {
            let index = pack.entries.len();
            if let Some([english, japanese]) = names.get(index).map(Vec::as_slice) {
                (entry.title, entry.title_ja) = (Some(english.clone()), Some(japanese.clone()));
            }
            pack.entries.push(entry);
            let is_proven = !unproven.contains(&(index + 1));
            let par = pars.get(index).map(|&pushes| Par { pushes, is_proven });
            let world = Some(world.clone()).filter(|it| !it.is_empty());
            let lesson = lessons.get(index).cloned().unwrap_or_default();
            pack.notes.push(Notes {
                par,
                world,
                painting: paintings.next().unwrap_or_default(),
                lesson,
            });
        }
    }
    pack
}

/// Of one puzzle of a `.non` file.
fn painting(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.strip_prefix("painting \"")?.strip_suffix('"')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_names_its_unproven_pars_by_number() {
        let listing = r#"{"folder": "sokoban/classics", "title": "", "title_ja": "",
            "pars": [5, 6, 7], "unproven": [1, 3]}"#;
        let pack = load(DeJson::deserialize_json(listing).unwrap());
        let pars = pack.notes.iter().filter_map(|notes| notes.par);
        let pars = Vec::from_iter(pars.map(|par| (par.pushes, par.is_proven)));
        assert_eq!(pars, [(5, false), (6, true), (7, false)]);
    }
}
