//! Reading a frame: its words, buttons, sprites and colours.

use nazobako::ui::canvas::{Canvas, Label, Paint};
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::node::{Node, Role};
use nazobako::ui::palette::Colour;

pub struct Screen(pub Canvas);

impl Screen {
    pub fn lines(&self) -> Vec<&str> {
        self.0.texts.iter().map(|label| label.text.as_str()).collect()
    }

    /// Whether some run of whole lines spells `text`, wherever it was wrapped.
    pub fn reads(&self, text: &str) -> bool {
        let bare = |text: &str| text.replace([' ', '\n'], "");
        let (wanted, lines) = (bare(text), self.lines().into_iter().map(bare).collect::<Vec<_>>());
        (0..lines.len())
            .any(|first| (first..lines.len()).any(|last| lines[first..=last].concat() == wanted))
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Node> {
        self.0.nodes.iter().filter(|node| node.role == Role::Button)
    }

    pub fn button(&self, label: &str) -> Option<&Node> {
        self.buttons().find(|button| button.label == label)
    }

    /// Whether the middle of a button has not been scrolled out of sight.
    pub fn is_in_sight(&self, button: &Node) -> bool {
        let shows_it = |(name, place, visible): (&str, Rect, Rect)| {
            ["button", "card", "box_"].iter().any(|kind| name.starts_with(kind))
                && encloses(button.place, place)
                && visible.contains(button.place.centre())
        };
        let covers_it =
            |other: &Node| !other.scrolls && other.place.contains(button.place.centre());
        !button.scrolls || self.painted().any(shows_it) && !self.buttons().any(covers_it)
    }

    /// Whether every letter of a label is in sight.
    pub fn is_whole(&self, label: &Label, window: Rect) -> bool {
        let glyphs = self.0.draws.iter().filter(|draw| {
            matches!(draw.paint, Paint::Glyph(_))
                && draw.visible == draw.place
                && encloses(label.place, draw.place)
        });
        encloses(window, label.place) && glyphs.count() >= label.text.chars().count()
    }

    /// The button that wears the keyboard's brackets.
    pub fn focused(&self) -> Option<&Node> {
        let middle = self.bounds("focus")?.centre();
        let nearest = self.buttons().min_by_key(|button| distance(button.place.centre(), middle));
        nearest.inspect(|button| assert!(button.state.is_focused, "{button:?} is not told so"))
    }

    fn painted(&self) -> impl Iterator<Item = (&'static str, Rect, Rect)> {
        self.0.draws.iter().filter_map(|draw| match draw.paint {
            Paint::Sprite(sprite, _) => Some((sprite.name(), draw.place, draw.visible)),
            _ => None,
        })
    }

    /// The sprites whose names start with `prefix`, each with the rest of its name.
    pub fn family(&self, prefix: &str) -> Vec<(&'static str, Rect)> {
        self.painted()
            .filter_map(|(name, place, _)| Some((name.strip_prefix(prefix)?, place)))
            .collect()
    }

    pub fn sprites(&self, wanted: &str) -> Vec<Rect> {
        self.painted().filter(|(name, ..)| *name == wanted).map(|(_, place, _)| place).collect()
    }

    pub fn has(&self, sprite: &str) -> bool {
        self.bounds(sprite).is_some()
    }

    /// All that a sprite covers, since a frame is drawn in nine pieces.
    pub fn bounds(&self, sprite: &str) -> Option<Rect> {
        self.sprites(sprite).into_iter().reduce(union)
    }

    pub fn patches(&self, colour: Colour) -> impl Iterator<Item = Rect> {
        let solids = self.0.draws.iter().filter(|draw| matches!(draw.paint, Paint::Solid));
        solids.filter(move |draw| draw.tint == colour).map(|draw| draw.place)
    }

    /// The figure that stands at the right of an icon.
    pub fn tally(&self, icon: &str) -> Option<&str> {
        let icon = self.bounds(icon)?;
        let beside = Point::new(icon.right() + icon.w / 3, icon.centre().y);
        let label = self.0.texts.iter().find(|label| label.place.contains(beside))?;
        Some(&label.text)
    }
}

pub fn union(a: Rect, b: Rect) -> Rect {
    a.union(b)
}

pub fn encloses(outer: Rect, inner: Rect) -> bool {
    union(outer, inner) == outer
}

pub fn distance(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}
