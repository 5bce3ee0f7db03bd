//! Putting a draft among the player's own levels.

use crate::catalog::Pack;
use crate::profile::{Caption, Draft};
use crate::scene::prelude::*;

/// In interface pixels.
const LONGEST_PACK_NAME: i32 = 120;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Saving {
    /// Whether to save over the level that the draft began as. `None` until the player has said.
    pub(super) replaces: Option<bool>,
    /// Its name, author and pack are shown next.
    opens_details: bool,
}

impl Saving {
    pub(super) const QUICK: Self = Self { replaces: None, opens_details: false };
    pub(super) const NAMED: Self = Self { replaces: None, opens_details: true };

    pub(super) fn replacing(self, replaces: bool) -> Self {
        Self { replaces: Some(replaces), ..self }
    }

    /// `code` is that of the draft's level. `None` if the player must first say whether to replace.
    pub(super) fn keep(self, draft: &Draft, code: &str, cx: &mut Context) -> Option<Transition> {
        let earlier = draft.origin.as_deref().filter(|&origin| origin != code);
        match earlier.and_then(|origin| cx.profile.find_made(draft.kind(), origin)) {
            Some(earlier) if self.replaces? => cx.profile.replace_made(&earlier, draft),
            _ => cx.profile.add_made(draft),
        }
        let level = cx.profile.find_made(draft.kind(), code)?;
        if self.opens_details {
            return Some(Transition::Open(Route::LevelDetails(level)));
        }
        let pack = Pack::Imported(cx.profile.pack(level.pack)?.clone());
        let pack = shortened(pack.title(cx.env.language), LONGEST_PACK_NAME);
        let is_named = !cx.profile.caption(&Caption::LevelName(level)).is_empty();
        let news = if is_named { phrase::SAVED_TO } else { phrase::SAVED_UNNAMED };
        cx.announce(Message::Phrase(news, vec![pack.into()]));
        Some(Transition::Stay)
    }
}
