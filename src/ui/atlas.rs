//! The sprite sheets, packed into one picture at start-up.
//!
//! A sheet is JSON with a palette letter for each pixel, so art is reviewed as text and needs no
//! build step. A collage is a picture pasted together from sprites.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use nanoserde::DeJson;

use super::geometry::{Point, Rect};
use super::palette::{self, Colour};

/// A constant for each sprite and collage of `assets/sprites/`. `icon::UNDO` is `icon_undo`.
pub mod sprite {
    use super::Sprite;

    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite(usize);

impl Sprite {
    pub fn named(name: &str) -> Option<Self> {
        sprite::NAMES.iter().position(|&known| known == name).map(Self)
    }

    pub fn name(self) -> &'static str {
        sprite::NAMES[self.0]
    }

    /// Where it lies in the atlas.
    pub fn source(self) -> Rect {
        Atlas::shared().sources[self.0]
    }
}

#[derive(DeJson)]
struct Sheet {
    sprites: HashMap<String, Vec<String>>,
    collages: HashMap<String, Collage>,
}

#[derive(DeJson)]
struct Collage {
    width: i32,
    height: i32,
    parts: Vec<Part>,
}

#[derive(DeJson)]
struct Part {
    sprite: String,
    x: i32,
    y: i32,
}

/// Pixels by rows.
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Colour>,
}

impl Picture {
    fn blank(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![Colour::NONE; (width * height) as usize] }
    }

    fn from_letters(rows: &[String]) -> Self {
        let colour = |letter| match letter {
            '.' => Colour::NONE,
            _ => palette::by_letter(letter).expect("sheets use palette letters"),
        };
        let pixels: Vec<_> = rows.iter().flat_map(|row| row.chars()).map(colour).collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "a sprite is ragged");
        Self { width: rows[0].len() as i32, height: rows.len() as i32, pixels }
    }

    pub fn pixel(&self, at: Point) -> Colour {
        self.pixels[(at.y * self.width + at.x) as usize]
    }

    fn paste(&mut self, other: &Self, corner: Point) {
        let bounds = Rect::new(0, 0, self.width, self.height);
        for (&colour, index) in other.pixels.iter().zip(0..) {
            let at = corner.shifted(index % other.width, index / other.width);
            if colour != Colour::NONE && bounds.contains(at) {
                self.pixels[(at.y * self.width + at.x) as usize] = colour;
            }
        }
    }
}

pub struct Atlas {
    pub picture: Picture,
    /// By [`Sprite`].
    sources: Vec<Rect>,
}

impl Atlas {
    const WIDTH: i32 = 1024;

    pub fn shared() -> &'static Self {
        static ATLAS: LazyLock<Atlas> = LazyLock::new(|| Atlas::pack(load_sheets()));
        &ATLAS
    }

    /// Shelves the pictures, tallest first, a pixel apart so that none bleeds into another.
    fn pack(pictures: HashMap<String, Picture>) -> Self {
        let mut pictures: Vec<_> = pictures.into_iter().collect();
        pictures.sort_by_cached_key(|(name, picture)| (Reverse(picture.height), name.clone()));
        let mut sprites = HashMap::new();
        let (mut next, mut bottom) = (Point::default(), 0);
        for (name, picture) in &pictures {
            if next.x + picture.width > Self::WIDTH {
                next = Point::new(0, bottom + 1);
            }
            let source = Rect::at(next, picture.width, picture.height);
            (next.x, bottom) = (source.right() + 1, bottom.max(source.bottom()));
            sprites.insert(name.as_str(), source);
        }
        let mut atlas = Picture::blank(Self::WIDTH, bottom);
        for (name, picture) in &pictures {
            atlas.paste(picture, sprites[name.as_str()].corner());
        }
        Self { picture: atlas, sources: sprite::NAMES.iter().map(|name| sprites[name]).collect() }
    }
}

fn load_sheets() -> HashMap<String, Picture> {
    let read = |json: &&str| Sheet::deserialize_json(json).expect("sheets are embedded");
    let sheets: Vec<_> = sprite::SHEETS.iter().map(read).collect();
    let drawn = sheets.iter().flat_map(|sheet| &sheet.sprites);
    let mut pictures: HashMap<_, _> =
        drawn.map(|(name, rows)| (name.clone(), Picture::from_letters(rows))).collect();
    for (name, collage) in sheets.iter().flat_map(|sheet| &sheet.collages) {
        let mut picture = Picture::blank(collage.width, collage.height);
        for part in &collage.parts {
            picture.paste(&pictures[&part.sprite], Point::new(part.x, part.y));
        }
        pictures.insert(name.clone(), picture);
    }
    pictures
}
