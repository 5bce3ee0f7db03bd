//! Adding and removing packs and made levels, and undoing a removal.

use std::sync::Arc;

use super::content::Content;
use super::{ImportedPack, OwnLevel, PackId, Profile};
use crate::puzzle::Kind;

/// Kept until the game is closed.
#[derive(Clone, Debug)]
pub struct Removal {
    /// Under the numbers that they had.
    pub levels: Arc<ImportedPack>,
    /// Of the one level, unless the whole pack went.
    pub index: Option<usize>,
}

impl Profile {
    pub fn packs(&self) -> &[Arc<ImportedPack>] {
        &self.packs
    }

    pub fn pack(&self, id: PackId) -> Option<&Arc<ImportedPack>> {
        self.packs.iter().find(|pack| pack.id() == id)
    }

    /// Keeps a pack in place of any earlier edition of it, and gives it as it is kept.
    pub fn add_pack(&mut self, mut pack: ImportedPack) -> Arc<ImportedPack> {
        let earlier: Vec<_> = self.packs.iter().filter(|it| pack.replaces(it)).cloned().collect();
        for earlier in earlier {
            // What comes back from a file or a removal may be older than the player's last word.
            if pack.id().editor().is_some() {
                pack = pack.named_as(&earlier);
            }
            pack = pack.merged_over(&earlier);
            if earlier.id() != pack.id() {
                self.change(Content::Pack(earlier.id(), None));
            }
        }
        let pack = Arc::new(pack);
        self.change(Content::Pack(pack.id(), Some(Arc::clone(&pack))));
        pack
    }

    /// Progress belongs to levels, and stays.
    pub fn remove_pack(&mut self, id: PackId) {
        self.removals.extend(self.pack(id).cloned().map(|levels| Removal { levels, index: None }));
        self.change(Content::Pack(id, None));
    }

    /// The others keep their numbers.
    pub fn remove_made(&mut self, level: &OwnLevel) {
        let Some(pack) = self.pack(level.pack) else { return };
        let (index, levels) = (pack.find(&level.code), pack.keeping(|row| row.code == level.code));
        self.removals.extend(levels.map(|levels| Removal { levels: Arc::new(levels), index }));
        self.take_out(level);
    }

    /// A pack goes with its last level.
    pub(super) fn take_out(&mut self, OwnLevel { pack: id, code }: &OwnLevel) {
        if let Some(rest) = self.pack(*id).map(|pack| pack.keeping(|row| row.code != code)) {
            self.change(Content::Pack(*id, rest.map(Arc::new)));
        }
    }

    /// The latest of a puzzle's that has not been undone.
    pub fn removal(&self, kind: Kind) -> Option<&Removal> {
        self.removals.iter().rfind(|removal| removal.levels.kinds().contains(&kind))
    }

    /// Gives the pack as it then is.
    pub fn undo_removal(&mut self, kind: Kind) -> Option<Arc<ImportedPack>> {
        let latest = self.removals.iter().rposition(|it| it.levels.kinds().contains(&kind))?;
        let Removal { levels, .. } = self.removals.remove(latest);
        Some(self.add_pack(Arc::unwrap_or_clone(levels)))
    }
}
