//! What a frame says, in whole sentences and in the order of drawing, for a screen reader.

use super::{Rect, Sprite, icon};
use crate::language::{Language, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    Plain,
    /// The name of the screen or the dialog.
    Title,
    Heading,
    /// It names the buttons that lie in its place.
    Caption,
    /// It is read out whenever it changes.
    Message,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Passage {
    pub(crate) text: String,
    pub(crate) voice: Voice,
    /// In physical pixels, or empty for what is only told.
    pub(crate) place: Rect,
    /// Whether it lies in a part of the screen that scrolls.
    pub(crate) scrolls: bool,
}

/// Each line or paragraph that is drawn adds itself. A screen corrects only what it drew in pieces,
/// cut short, or as a picture.
#[derive(Default)]
pub(crate) struct Transcript {
    pub(super) passages: Vec<Passage>,
    pub(super) is_dialog: bool,
    pub(super) is_scrolling: bool,
}

impl Transcript {
    /// Where the next passage will stand.
    pub(crate) fn end(&self) -> usize {
        self.passages.len()
    }

    pub(super) fn add(&mut self, voice: Voice, text: &str, place: Rect) {
        let (text, scrolls) = (text.to_owned(), self.is_scrolling);
        self.passages.push(Passage { text, voice, place, scrolls });
    }

    /// Puts one passage for all those from `start` on.
    pub(crate) fn retell_from(&mut self, start: usize, voice: Voice, text: &str) {
        let place = self.passages.drain(start..).map(|it| it.place).reduce(Rect::union);
        self.add(voice, text, place.unwrap_or_default());
    }

    pub(crate) fn retell_last(&mut self, voice: Voice, text: &str) {
        self.retell_from(self.end().saturating_sub(1), voice, text);
    }

    pub(crate) fn forget_from(&mut self, start: usize) {
        self.passages.truncate(start);
    }

    pub(crate) fn forget_last(&mut self) {
        self.passages.pop();
    }

    pub(crate) fn voice_last(&mut self, voice: Voice) {
        self.passages.last_mut().into_iter().for_each(|last| last.voice = voice);
    }
}

/// A figure, with the name that its icon stands for.
pub(super) fn tally_in_words(icon: Sprite, text: &str, language: Language) -> String {
    let names = [
        (icon::CLOCK, phrase::SPOKEN_TIME),
        (icon::STEPS, phrase::SPOKEN_MOVES),
        (icon::PUSH, phrase::SPOKEN_PUSHES),
        (icon::FLAG, phrase::SPOKEN_PAR),
        (icon::TROPHY, phrase::SPOKEN_BEST),
        (icon::PEG, phrase::SPOKEN_PEGS),
        (icon::STAR, phrase::SPOKEN_STARS),
        (icon::CHECK, phrase::SPOKEN_LEVELS),
        (icon::SIZE, phrase::SPOKEN_SIZE),
    ];
    let name = names.iter().find(|name| name.0 == icon && text.starts_with(char::is_numeric));
    name.map_or_else(|| text.to_owned(), |&(_, name)| language.fill(name, &[&text]))
}
