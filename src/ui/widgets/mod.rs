//! Headers, dialogs, scrolling and buttons. Drawing a widget also records where it can be pressed.

mod button;
mod pour;
mod scroll_buttons;
mod scrolling;
mod typed;

pub(crate) use button::{Button, button};
pub(crate) use pour::offstage;
pub(crate) use scroll_buttons::Nudge;
pub(crate) use scrolling::Grid;
pub(crate) use typed::{Actions, Ui};

use derive_more::{Deref, DerefMut};

use super::canvas::{Align, Canvas};
use super::controls::{Controls, Layout};
use super::font::Face;
use super::geometry::{Point, Rect};
use super::input::Key;
use super::palette::{self, Colour};
use super::transcript::{Transcript, Voice, tally_in_words};
use super::{Env, Sprite, sprite};
use crate::language::{Phrase, Text, phrase};
use crate::ui::icon;
use pour::{Draft, Gauge, Words};

pub(crate) const ICON: i32 = 12;
/// The wooden rail under a header.
const RAIL: i32 = 3;

type Writer = fn(&mut Canvas, &str, Rect, Align, Colour);

/// A canvas that a screen draws on in interface pixels.
#[derive(Deref, DerefMut)]
pub(crate) struct Surface<'a> {
    pub(crate) env: Env,
    #[deref(forward)]
    #[deref_mut(forward)]
    canvas: &'a mut Canvas,
    controls: &'a Controls,
    layout: Layout,
    is_menu: bool,
    is_scrolling: bool,
    draft: Option<Draft>,
}

impl<'a> Surface<'a> {
    pub(crate) fn new(env: Env, canvas: &'a mut Canvas, controls: &'a Controls) -> Self {
        let layout = Layout::default();
        Self { env, canvas, controls, layout, is_menu: true, is_scrolling: false, draft: None }
    }

    pub(crate) fn into_layout(self) -> Layout {
        self.layout
    }

    /// Marks the keyboard's focus, and leaves the nodes with the canvas.
    pub(crate) fn finish(self) {
        let focused = self.layout.focused(self.controls.focus).filter(|_| self.env.input.steer());
        let viewport = self.env.viewport;
        if let Some(node) = focused
            && let Some(brackets) = node.place.inset(-1, -1).overlap(viewport.bounds())
        {
            let scroller = self.layout.scrolling.filter(|_| node.scrolls);
            let area = scroller.map_or(viewport.bounds(), |it| it.area);
            self.canvas.clipped(viewport.zoom().physical(area), |canvas| {
                canvas.frame(sprite::FOCUS, brackets)
            });
        }
        let focus = focused.map(|node| node.action);
        for mut node in self.layout.nodes {
            node.state.is_focused = node.state.is_in_menu && Some(node.action) == focus;
            node.place = self.canvas.physical(node.place);
            self.canvas.nodes.push(node);
        }
    }

    pub(crate) fn say(&self, phrase: Phrase) -> &'static str {
        self.env.language.get(phrase)
    }

    pub(crate) fn line(&mut self, text: impl Text, area: Rect, align: Align, colour: Colour) {
        self.write(Canvas::line, text.shown(self.env.language), area, align, colour);
    }

    pub(crate) fn paragraph(&mut self, text: impl Text, area: Rect, align: Align, ink: Colour) {
        self.write(Canvas::paragraph, text.shown(self.env.language), area, align, ink);
    }

    pub(crate) fn figure(&mut self, number: &str, area: Rect, align: Align, colour: Colour) {
        self.write(Canvas::figure, number, area, align, colour);
    }

    fn write(&mut self, draw: Writer, text: &str, area: Rect, align: Align, colour: Colour) {
        match self.draft {
            Some(_) => self.draft_words(Words::new(text, area, align, colour)),
            None => draw(self.canvas, text, area, align, colour),
        }
    }

    pub(crate) fn touch(&self) -> i32 {
        self.env.viewport.touch()
    }

    /// Leaves arrows, Space and Enter to the board: buttons answer only to their own keys,
    /// until a gamepad's Select or a browser's Tab visits them.
    pub(crate) fn leave_arrows_to_board(&mut self) {
        self.layout.has_board = true;
        self.is_menu = self.controls.is_visiting && self.env.input.steer();
    }

    /// An icon and a short text at the left of `area`.
    pub(crate) fn tally(&mut self, icon: Sprite, text: &str, area: Rect) {
        if self.draft.is_some() {
            let place = Rect { w: tally_width(text), ..area };
            self.draft_words(Words::new(text, place, Align::Left, palette::CREAM).after(icon));
        } else {
            self.sprite(icon, Point::new(area.x, area.centre().y - ICON / 2));
            self.line(text, area.shifted(ICON + 2, 0), Align::Left, palette::CREAM);
        }
        self.name_tally(icon, text);
    }

    /// Tells what the figure that was just drawn counts.
    pub(crate) fn name_tally(&mut self, icon: Sprite, text: &str) {
        let words = tally_in_words(icon, text, self.env.language);
        self.transcript.retell_last(Voice::Plain, &words);
    }

    /// Puts all that is drawn so far out of reach behind a panel. Returns the room inside it.
    pub(crate) fn dialog(&mut self, width: i32, height: i32) -> Rect {
        const BORDER: i32 = 6;
        self.dim(200);
        self.canvas.texts.clear();
        self.canvas.nodes.clear();
        self.transcript = Transcript { is_dialog: true, ..Transcript::default() };
        (self.layout, self.is_menu) = (Layout::default(), true);
        let bounds = self.env.viewport.bounds();
        let panel = bounds.centred((width + 2 * BORDER).min(bounds.w - 4), height + 2 * BORDER);
        self.frame(sprite::PANEL, panel);
        self.draft_dialog();
        panel.inset(BORDER, BORDER)
    }

    /// A bar that fills as `done` nears `total`.
    pub(crate) fn gauge(&mut self, place: Rect, done: usize, total: usize, colour: Colour) {
        if self.draft.is_some() {
            return self.draft_gauge(place, Gauge { done, total, colour });
        }
        self.fill(place, palette::INK);
        let inside = place.inset(1, 1);
        self.fill(inside, palette::DUSK);
        let w = (inside.w.max(0) as usize * done).div_ceil(total.max(1)) as i32;
        self.fill(Rect { w, ..inside }, colour);
        self.fill(Rect { w, h: 1, ..inside }, palette::WHITE.with_alpha(110));
    }
}

pub(crate) fn back_button<A>(back: A) -> Button<A> {
    button(back, phrase::BACK, icon::BACK).key(Key::Escape)
}

pub(crate) fn tally_width(text: &str) -> i32 {
    ICON + 2 + Face::Text.width(text)
}

pub(crate) fn bar_height(touch: i32) -> i32 {
    touch + RAIL
}
