//! News shown over any screen.

use crate::language::Message;
use crate::ui::{Align, Canvas, Env, Face, ICON, LINE, Point, Voice, icon, palette, sprite, wrap};

/// Long enough to be read by a player who is in the middle of pressing keys.
const WARNING_MS: u64 = 3_000;

#[derive(PartialEq)]
pub(crate) enum News {
    Good(Message),
    Warning(Message),
}

/// Stays until the player does something, so it needs no frames to time out.
#[derive(Default)]
pub(crate) struct Toast {
    shown: Vec<News>,
    since: u64,
}

impl Toast {
    pub(crate) fn show(&mut self, news: impl Iterator<Item = News>, env: &Env) {
        for news in news {
            self.shown.retain(|shown| *shown != news && matches!(shown, News::Warning(_)));
            self.shown.push(news);
            self.since = env.now;
        }
    }

    pub(crate) fn dismiss(&mut self, env: &Env) {
        let is_fresh = env.now < self.since + WARNING_MS;
        self.shown.retain(|news| is_fresh && matches!(news, News::Warning(_)));
    }

    /// Its screen has gone.
    pub(crate) fn clear(&mut self) {
        self.shown.clear();
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        const PADDING: i32 = ICON + 14;
        let mut room = env.viewport.bounds().inset(3, 0).at_most_wide(300);
        // A system's own input would hide it, and a warning may be about what the field holds.
        let field = canvas.field().map(|(node, _)| node.place.bottom());
        let below_field = field.map(|y| env.viewport.zoom().local(Point::new(0, y)).y);
        room.cut_top(below_field.unwrap_or(env.viewport.touch()) + 4);
        for news in &self.shown {
            let (said, frame, icon, ink) = match news {
                News::Good(said) => (said, sprite::TOAST_GOOD, icon::CHECK, palette::WHITE),
                News::Warning(said) => (said, sprite::TOAST, icon::WARNING, palette::INK),
            };
            let text = &said.wording(env.language);
            let lines = wrap(Face::Text, text, room.w - PADDING).len() as i32;
            let place = room.cut_top(lines * LINE + 10);
            let place = place.at_most_wide(Face::Text.width(text) + PADDING + 2);
            canvas.frame(frame, place);
            let mut inside = place.inset(5, 5);
            canvas.sprite_centred(icon, inside.cut_left(ICON).centre());
            inside.cut_left(4);
            canvas.paragraph(text, inside, Align::Left, ink);
            canvas.transcript.voice_last(Voice::Message);
        }
    }
}
