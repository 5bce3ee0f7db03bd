//! News shown over any screen.

use crate::language::{Language, Message};
use crate::ui::{
    Align, Canvas, Env, Face, ICON, LINE, Point, Rect, Viewport, Voice, icon, palette, sprite, wrap,
};

/// Long enough to be read by a player who is in the middle of pressing keys.
const WARNING_MS: u64 = 3_000;
const NARROWEST_WITH_ICON: i32 = 140;

#[derive(PartialEq)]
pub(crate) enum News {
    Good(Message),
    Warning(Message),
}

impl News {
    fn wording(&self, language: Language) -> String {
        let (Self::Good(said) | Self::Warning(said)) = self;
        said.wording(language)
    }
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
        let usual = env.viewport;
        // A system's own input would hide it, and a warning may be about what the field holds.
        let field = canvas.field().map(|(node, _)| node.place);
        let above = field.unwrap_or(canvas.physical(Rect::new(0, 0, 0, usual.touch())));
        let places = |viewport: Viewport| {
            let top = viewport.zoom().local(Point::new(0, above.bottom())).y + 4;
            self.places(viewport.bounds(), top, env.language)
        };
        // It cannot scroll, so much news at once is only as large as fits.
        let mut enlarged = (usual.scale() + 1..=usual.text_scale()).map(|it| usual.scaled(it));
        let fits = |it: &Viewport| places(*it).iter().all(|place| place.bottom() <= it.bounds().h);
        let viewport = enlarged.rfind(fits).unwrap_or(usual);
        canvas.zoomed(viewport.zoom(), |canvas| {
            for (news, place) in self.shown.iter().zip(places(viewport)) {
                let (frame, icon, ink) = match news {
                    News::Good(_) => (sprite::TOAST_GOOD, icon::CHECK, palette::WHITE),
                    News::Warning(_) => (sprite::TOAST, icon::WARNING, palette::INK),
                };
                canvas.frame(frame, place);
                let mut inside = place.inset(5, 5);
                let margin = inside.cut_left(indent(viewport.bounds()));
                if margin.w > 0 {
                    canvas.sprite_centred(icon, Rect { w: ICON, ..margin }.centre());
                }
                canvas.paragraph(&news.wording(env.language), inside, Align::Left, ink);
                canvas.transcript.voice_last(Voice::Message);
            }
        });
    }

    fn places(&self, bounds: Rect, top: i32, language: Language) -> Vec<Rect> {
        let (padding, mut room) = (indent(bounds) + 10, bounds.inset(3, 0).at_most_wide(300));
        room.cut_top(top);
        let place = |news: &News| {
            let text = &news.wording(language);
            let lines = wrap(Face::Text, text, room.w - padding).len() as i32;
            room.cut_top(lines * LINE + 10).at_most_wide(Face::Text.width(text) + padding + 2)
        };
        self.shown.iter().map(place).collect()
    }
}

/// The room for an icon, which gives way where the lines are short.
fn indent(bounds: Rect) -> i32 {
    if bounds.w < NARROWEST_WITH_ICON { 0 } else { ICON + 4 }
}
