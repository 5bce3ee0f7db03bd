//! The unit of saving, and how it joins what another running copy has stored.

use std::collections::BTreeMap;

use super::content::Content;
use super::key::Key;
use super::progress::Progress;
use super::{ImportedPack, time_attack};

/// A changed part of a profile, for a [`Saver`](super::Saver) to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub(super) content: Content,
    /// What this copy knew of the record. The difference is all that the player has done.
    pub(super) before: Option<Box<Content>>,
}

/// Records as they are stored, where another copy has made them differ from this one's.
#[derive(Debug)]
pub struct OthersChanges(pub(super) BTreeMap<Key, Content>);

/// Records that are yet to be written: the latest of each key.
#[derive(Clone, Debug, Default)]
pub(super) struct Unwritten(pub BTreeMap<Key, Change>);

impl Unwritten {
    pub fn push(&mut self, mut change: Change) {
        let key = change.content.key();
        if let Some(earlier) = self.0.remove(&key) {
            change.before = earlier.before;
        }
        self.0.insert(key, change);
    }
}

impl Change {
    pub(super) fn shrinks_a_pack(&self) -> bool {
        let size = |content: &Content| match content {
            Content::Pack(id, Some(pack)) if id.editor().is_some() => pack.codes().count(),
            _ => 0,
        };
        self.before.as_deref().is_some_and(|before| size(&self.content) < size(before))
    }

    /// Whether it keeps a solved level or a ranked result.
    pub fn holds_a_win(&self) -> bool {
        match &self.content {
            Content::Level { progress, .. } => progress.status().solved,
            content => matches!(content, Content::Ranking(_)),
        }
    }
}

/// What to store in place of `stored`: that, with whatever makes `own` differ from `before`.
pub(super) fn rebased(
    own: &Content,
    before: Option<&Content>,
    stored: Option<&Content>,
) -> Content {
    use Content::*;
    match (own, before, stored) {
        _ if before == stored => own.clone(),
        (Settings(own), Some(Settings(before)), Some(Settings(stored))) => {
            Settings(stored.clone().with_changes(before, own))
        }
        (Level { code, progress }, _, Some(Level { progress: stored, .. })) => {
            let unplayed = Progress::default();
            let before =
                if let Some(Level { progress, .. }) = before { progress } else { &unplayed };
            Level { code: code.clone(), progress: progress.rebased(before, stored) }
        }
        (TimeAttack(own), Some(TimeAttack(before)), Some(TimeAttack(stored))) => {
            TimeAttack(time_attack::rebased(own, before, stored).clone())
        }
        (Ranking(own), _, Some(Ranking(stored))) => Ranking(own.merged_over(stored)),
        (Pack(id, own), ..) => {
            let [before, stored] = [before, stored]
                .map(|it| if let Some(Pack(_, pack)) = it { pack.as_deref() } else { None });
            Pack(*id, ImportedPack::rebased(*id, own.as_deref(), before, stored).map(Into::into))
        }
        (Drafts(own), _, Some(Drafts(stored))) => {
            let before = if let Some(Drafts(before)) = before { Some(before) } else { None };
            Drafts(own.rebased(before, stored))
        }
        (Whereabouts(own), Some(Whereabouts(before)), Some(Whereabouts(stored))) => {
            Whereabouts(own.rebased(before, stored))
        }
        _ => own.clone(),
    }
}
