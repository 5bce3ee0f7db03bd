//! The name and key of a button that has no words on it, shown on hover, focus or a long press.

use super::canvas::Label;
use super::node::{ActionId, Node, Role};
use super::{Canvas, Contact, Env, Face, Input, Key, LINE, Point, Rect, Viewport};
use super::{palette, sprite, wrap};

/// A player who has asked for a longer delay before repeats presses slowly, and gets that instead.
const LONG_PRESS_MS: u64 = 500;
const LONGEST_PRESS_MS: u64 = 2_000;
const PADDING: i32 = 4;
const WIDEST: i32 = 200;

/// The screen's button at a point, which unlike the canvas knows what has scrolled out of sight.
pub(crate) type ButtonAt<'a> = &'a dyn Fn(Point) -> Option<ActionId>;

/// It comes and goes with input, so only a finger that waits for it needs frames.
#[derive(Clone, Copy, Default)]
pub(crate) enum Tip {
    #[default]
    Hidden,
    AtFocus,
    /// In physical pixels: under the mouse, or where a long press has ended.
    At(Point),
    Awaited(Touch),
    Held(Touch),
}

/// A finger on a button that has no words.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    at: Point,
    due: u64,
    /// The button acts while it is held, so the press stands.
    is_acting: bool,
}

impl Tip {
    /// Waits for a long press, if a finger has landed on such a button.
    pub(crate) fn touched(at: Point, canvas: &Canvas, button_at: ButtonAt, env: &Env) -> Self {
        let wait = env.handling.repeat_delay.ms().unwrap_or(LONGEST_PRESS_MS).max(LONG_PRESS_MS);
        let node = node_at(at, canvas, button_at).filter(|node| is_wordless(node, canvas));
        node.map_or(Self::Hidden, |node| {
            Self::Awaited(Touch {
                at,
                due: env.now + wait,
                is_acting: node.repeats || node.state.is_boards,
            })
        })
    }

    /// Gives what the screen is to hear. A long press ends as if the finger had slid off.
    pub(crate) fn follow(&mut self, input: Input) -> Input {
        *self = match (input, *self) {
            (Input::Release(contact), Self::Held(Touch { at, is_acting: false, .. })) => {
                *self = Self::At(at);
                return Input::Release(Contact { at: Point::new(-1, -1), ..contact });
            }
            (Input::Hover(at), _) => Self::At(at),
            (Input::Focus(_), _) => Self::AtFocus,
            (Input::Key(key), _) if key.direction().is_some() || key == Key::Select => {
                Self::AtFocus
            }
            (Input::Key(_) | Input::Repeat(_), Self::AtFocus)
            | (Input::Drag(_), Self::Held(_))
            | (Input::Drag(Contact { has_moved: false, .. }) | Input::KeyUp(_), _) => *self,
            _ => Self::Hidden,
        };
        input
    }

    /// Called after a frame's input, so that a slow frame makes no tap a long press.
    pub(crate) fn tick(&mut self, env: &Env) {
        if let Self::Awaited(touch) = *self
            && touch.due <= env.now
        {
            *self = Self::Held(touch);
        }
    }

    pub(crate) fn is_awaited(self) -> bool {
        matches!(self, Self::Awaited(_))
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, button_at: ButtonAt, env: &Env) {
        let node = match self {
            Self::Hidden | Self::Awaited(_) => None,
            Self::AtFocus => canvas.nodes.iter().find(|node| node.state.is_focused),
            Self::At(at) | Self::Held(Touch { at, .. }) => node_at(at, canvas, button_at),
        };
        let Some(node) = node.filter(|node| is_wordless(node, canvas)) else { return };
        let text = match node.key.and_then(|key| env.key_name(key)) {
            Some(key) => format!("{} ({key})", node.label),
            None => node.label.clone(),
        };
        let viewport = env.viewport.scaled(env.viewport.text_scale());
        let lines = wrap(Face::Text, &text, viewport.bounds().w.min(WIDEST) - 2 * PADDING);
        let place = place_beside(node.place, &lines, viewport);
        canvas.zoomed(viewport.zoom(), |canvas| {
            canvas.frame(sprite::TIP, place);
            let mut rest = place.inset(PADDING, 3);
            for line in lines {
                canvas.glyphs(Face::Text, line, rest.cut_top(LINE).corner(), palette::INK);
            }
        });
        canvas.tip = Some(Label { text, place: viewport.zoom().physical(place), scrolls: false });
    }
}

fn node_at<'a>(at: Point, canvas: &'a Canvas, button_at: ButtonAt) -> Option<&'a Node> {
    canvas.nodes.iter().find(|node| {
        node.role == Role::Button
            && node.place.contains(at)
            && (!node.scrolls || button_at(at) == Some(node.action))
    })
}

fn is_wordless(node: &Node, canvas: &Canvas) -> bool {
    // The hidden rows of a list lie behind the fixed buttons.
    let is_on_it = |label: &Label| {
        (label.scrolls == node.scrolls || node.state.is_boards)
            && node.place.contains(label.place.centre())
    };
    !node.label.is_empty() && !canvas.texts.iter().any(is_on_it)
}

/// Above a button, where no hand hides it, or else below. In pixels of the text.
fn place_beside(button: Rect, lines: &[&str], viewport: Viewport) -> Rect {
    let (zoom, bounds) = (viewport.zoom(), viewport.bounds());
    let button =
        Rect::at(zoom.local(button.corner()), button.w / zoom.scale, button.h / zoom.scale);
    let widest = lines.iter().map(|line| Face::Text.width(line)).max().unwrap_or(0);
    let place = button.centred(widest + 2 * PADDING, LINE * lines.len() as i32 + 5);
    let above = button.y - place.h - 2;
    let y = if above >= 0 { above } else { (button.bottom() + 4).min(bounds.h - place.h) };
    Rect { x: place.x.min(bounds.w - place.w).max(0), y, ..place }
}
