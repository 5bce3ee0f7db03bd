//! The texts that a player gives to their own levels and packs.

use super::content::Content;
use super::key::fnv1a_128;
use super::rows::Row;
use super::{OwnLevel, PackId, Profile};
use crate::format::printable;

pub const MAX_CAPTION_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    LevelName(OwnLevel),
    Author(OwnLevel),
    PackName(PackId),
    /// The name of a pack to move this level to, which is made unless there is one.
    NewPack(OwnLevel),
}

impl Profile {
    /// Empty if there is none.
    pub fn caption(&self, caption: &Caption) -> &str {
        let label = |level: &OwnLevel, label: usize| {
            Some(self.pack(level.pack)?.row(&level.code)?.labels[label])
        };
        let text = match caption {
            Caption::LevelName(level) => label(level, Row::TITLE),
            Caption::Author(level) => label(level, Row::AUTHOR),
            Caption::PackName(id) => self.pack(*id).and_then(|pack| pack.title()),
            Caption::NewPack(_) => None,
        };
        text.unwrap_or_default()
    }

    /// False, with no change, if the text is blank and the pack has no name to fall back on.
    pub fn set_caption(&mut self, caption: &Caption, text: &str) -> bool {
        let text: String = printable(text).trim_start().chars().take(MAX_CAPTION_CHARS).collect();
        let text = text.trim_end();
        match caption {
            Caption::LevelName(OwnLevel { pack, code }) => {
                self.edit_pack(*pack, |pack| pack.relabelled(code, Row::TITLE, text));
            }
            Caption::Author(OwnLevel { pack, code }) => {
                self.edit_pack(*pack, |pack| pack.relabelled(code, Row::AUTHOR, text));
                self.change(Content::Author(text.to_owned()));
            }
            Caption::PackName(PackId::Named(..)) | Caption::NewPack(_) if text.is_empty() => {
                return false;
            }
            Caption::PackName(id) => {
                self.edit_pack(*id, |pack| pack.renamed(Some(text).filter(|it| !it.is_empty())));
            }
            Caption::NewPack(level) => {
                if let Some(id) = self.pack_called(text, level) {
                    self.move_to_titled(level, id, Some(text));
                }
            }
        }
        true
    }

    /// Who a new level is by: the author that was entered last, or else the player.
    pub(super) fn usual_author(&self) -> &str {
        self.author.as_deref().or(self.settings.name.as_deref()).unwrap_or_default()
    }

    /// A new id follows from the name, so two copies that make a pack of one name make one pack.
    fn pack_called(&self, title: &str, level: &OwnLevel) -> Option<PackId> {
        let (kind, hash) = (level.pack.editor()?, fnv1a_128(title.bytes()));
        let number = (hash ^ hash >> 64) as u64;
        let mut ids = (0..).map(|step| PackId::Named(kind, number.wrapping_add(step)));
        let known = self.own_packs(kind).find(|pack| pack.title() == Some(title));
        known.map(|pack| pack.id()).or_else(|| ids.find(|&id| self.pack(id).is_none()))
    }
}
