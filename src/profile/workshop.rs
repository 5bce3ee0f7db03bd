//! What the editors keep: drafts of each puzzle, and the levels that the player has made.

use std::sync::Arc;

use super::content::Content;
use super::drafts::Drafts;
use super::rows::Row;
use super::{Draft, DraftKind, ImportedPack, PackId, Profile};
use crate::format::code;

/// One of the player's own levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLevel {
    pub pack: PackId,
    pub code: String,
}

impl Profile {
    pub fn draft(&self, kind: DraftKind) -> Option<&Draft> {
        self.drafts[kind as usize].as_ref().map(|drafts| &drafts.present)
    }

    /// Those that made way for another, oldest first.
    pub fn earlier_drafts(&self, kind: DraftKind) -> &[Draft] {
        self.drafts[kind as usize].as_ref().map_or(&[], |drafts| &drafts.earlier)
    }

    /// Keeps an edit of the present draft.
    pub fn save_draft(&mut self, draft: &Draft) {
        let earlier = self.earlier_drafts(draft.kind()).to_vec();
        self.change(Content::Drafts(Drafts { earlier, present: draft.clone() }));
    }

    /// Turns to another draft. True if the present one is unsaved work, which joins the earlier ones.
    pub fn begin_draft(&mut self, draft: &Draft) -> bool {
        let kind = draft.kind();
        let is_unsaved = |it: &&Draft| {
            let made = it.level().ok().and_then(|level| self.made(kind, &code::write(&level)));
            !it.is_blank() && made.is_none_or(|made| made.drawing != it.drawing)
        };
        let unsaved = self.draft(kind).filter(is_unsaved).filter(|it| it.drawing != draft.drawing);
        let (is_kept, earlier) =
            (unsaved.is_some(), self.earlier_drafts(kind).iter().chain(unsaved));
        self.change(Content::Drafts(Drafts::new(earlier.cloned(), draft.clone())));
        is_kept
    }

    pub fn own_packs(&self, kind: DraftKind) -> impl Iterator<Item = &Arc<ImportedPack>> {
        self.packs.iter().filter(move |pack| pack.id().editor() == Some(kind))
    }

    /// Of several packs that have it, the one chosen last comes first.
    pub fn find_made(&self, kind: DraftKind, code: &str) -> Option<OwnLevel> {
        let mut packs = self.pack(self.chosen_pack(kind)).into_iter().chain(self.own_packs(kind));
        let pack = packs.find(|pack| pack.find(code).is_some())?.id();
        Some(OwnLevel { pack, code: code.to_owned() })
    }

    /// The player's own level with this code, as it was drawn.
    pub fn made(&self, kind: DraftKind, code: &str) -> Option<Draft> {
        let pack = self.pack(self.find_made(kind, code)?.pack)?;
        pack.draft(pack.find(code)?)
    }

    /// Adds a draft to the player's own levels, unless it is no level: to the pack of the level
    /// that it began as, or else to the one chosen last. A level that is there already stays put.
    pub fn add_made(&mut self, draft: &Draft) {
        let (kind, Ok(level)) = (draft.kind(), draft.level()) else { return };
        let known = self.find_made(kind, &code::write(&level));
        let author = if known.is_some() { String::new() } else { self.usual_author().to_owned() };
        let beside = known.or_else(|| self.find_made(kind, draft.origin.as_ref()?));
        let id = beside.map_or(self.chosen_pack(kind), |level| level.pack);
        self.put_made(draft, ["", "", &author], (id, None, self.end_of(id)));
    }

    /// Gives a draft the number, name and author of a level, and removes that.
    pub fn replace_made(&mut self, level: &OwnLevel, draft: &Draft) {
        let Some(pack) = self.pack(level.pack).cloned() else { return self.add_made(draft) };
        let Some((index, row)) = pack.find(&level.code).zip(pack.row(&level.code)) else {
            return self.add_made(draft);
        };
        self.remove_made(level);
        self.put_made(draft, row.labels, (pack.id(), pack.title(), index));
    }

    fn put_made(
        &mut self,
        draft: &Draft,
        labels: [&str; 3],
        (id, title, index): (PackId, Option<&str>, usize),
    ) {
        let Ok(level) = draft.level() else { return };
        let (code, drawing) = (code::write(&level), draft.text());
        // Only a Sokoban code gives its drawing back: clues, for one, may fit several pictures.
        let attachments = if draft.kind() == DraftKind::Sokoban { vec![] } else { vec![&*drawing] };
        let row = Row { code: &code, labels, attachments };
        self.add_pack(ImportedPack::of_row(id, title, &row, index));
    }

    /// To the end of a pack, where new levels then go too.
    pub fn move_made(&mut self, level: &OwnLevel, to: PackId) {
        self.move_to_titled(level, to, None);
    }

    /// `title` is for a pack that this begins.
    pub(super) fn move_to_titled(&mut self, level: &OwnLevel, to: PackId, title: Option<&str>) {
        let Some(row) = self.pack(level.pack).and_then(|pack| pack.row(&level.code)) else {
            return;
        };
        // Another copy may have removed the pack since it was offered.
        let is_gone = matches!(to, PackId::Named(..)) && title.is_none() && self.pack(to).is_none();
        if is_gone || to.editor() != level.pack.editor() {
            return;
        }
        if to != level.pack {
            self.add_pack(ImportedPack::of_row(to, title, &row, self.end_of(to)));
            self.take_out(level);
        }
        self.choose_pack(to);
    }

    /// `position` counts the levels of its pack from 0.
    pub fn reorder_made(&mut self, level: &OwnLevel, position: usize) {
        self.edit_pack(level.pack, |pack| pack.reordered(&level.code, position));
    }

    pub(super) fn edit_pack(&mut self, id: PackId, edit: impl Fn(&ImportedPack) -> ImportedPack) {
        if let Some(pack) = self.pack(id).filter(|_| id.editor().is_some()) {
            self.change(Content::Pack(id, Some(Arc::new(edit(pack)))));
        }
    }

    fn end_of(&self, id: PackId) -> usize {
        self.pack(id).map_or(0, |pack| pack.level_count())
    }
}
