//! Glyphs: our own Latin and Greek, with other scripts and accents chained behind the text face.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::LazyLock;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use nanoserde::DeJson;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{Font, FontRenderer, fonts};

/// U8g2's fonts, each with the baseline that sets it level with the others.
pub static CHAIN: [(&[u8], i32); 4] = [
    (fonts::u8g2_font_b12_t_japanese3::DATA, 10),
    (fonts::u8g2_font_6x12_te::DATA, 10),
    (fonts::u8g2_font_6x12_t_cyrillic::DATA, 10),
    (fonts::u8g2_font_gulim11_t_korean2::DATA, 9),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    /// Twelve pixels, for everything that is read.
    Text,
    /// Five pixels: capitals and digits.
    Small,
    /// Seven pixels: digits alone.
    Digits,
}

/// A one-colour bitmap of at most twelve pixels a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub width: u8,
    /// Bit `x` of a row is the pixel in column `x`.
    rows: [u16; Glyph::SIDE as usize],
}

impl Glyph {
    pub const SIDE: i32 = 12;
    /// The box that stands for a character that no font has.
    pub const MISSING: Self = Self { width: 6, rows: [0, 0, 63, 33, 33, 33, 33, 33, 33, 63, 0, 0] };

    fn from_rows(drawn: &[String]) -> Self {
        let mut glyph = Self { width: drawn[0].len() as u8, ..Self::default() };
        for (row, text) in glyph.rows.iter_mut().zip(drawn) {
            *row = text.match_indices('#').fold(0, |bits, (x, _)| bits | 1 << x);
        }
        glyph
    }

    pub fn has_ink(&self, x: i32, y: i32) -> bool {
        self.rows[y as usize] >> x & 1 == 1
    }

    /// The distance to the next glyph.
    pub(crate) fn advance(&self) -> i32 {
        i32::from(self.width) + 1
    }
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new_equal(Self::SIDE as u32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let side = 0..Self::SIDE;
        for Pixel(Point { x, y }, _) in pixels {
            if side.contains(&x) && side.contains(&y) {
                self.rows[y as usize] |= 1 << x;
                self.width = self.width.max(x as u8 + 1);
            }
        }
        Ok(())
    }
}

/// Glyphs by their characters, in pages of 256. Hashing would cost more than all else in wrapping.
#[derive(Default)]
struct Table(Vec<Vec<Option<Glyph>>>);

impl Table {
    fn get(&self, symbol: char) -> Option<Glyph> {
        *self.0.get(symbol as usize / 256)?.get(symbol as usize % 256)?
    }

    fn insert(&mut self, symbol: char, glyph: Glyph) {
        let page = symbol as usize / 256;
        self.0.resize(self.0.len().max(page + 1), Vec::new());
        self.0[page].resize(256, None);
        self.0[page][symbol as usize % 256] = Some(glyph);
    }
}

impl Face {
    pub(crate) fn height(self) -> i32 {
        match self {
            Self::Text => 12,
            Self::Small => 5,
            Self::Digits => 7,
        }
    }

    pub(crate) fn glyph(self, symbol: char) -> Glyph {
        self.find(symbol).unwrap_or(Glyph::MISSING)
    }

    fn find(self, symbol: char) -> Option<Glyph> {
        static OWN: LazyLock<[Table; 3]> = LazyLock::new(own_glyphs);
        thread_local! {
            // Finding a glyph in a packed font is a search, and text is measured many times a frame.
            // A miss is not kept, since on the web most glyphs arrive after the title screen.
            static BORROWED: RefCell<Table> = RefCell::default();
        }
        OWN[self as usize].get(symbol).or_else(|| {
            BORROWED.with_borrow_mut(|cache| {
                cache.get(symbol).or_else(|| borrow(symbol).inspect(|&it| cache.insert(symbol, it)))
            })
        })
    }

    pub(crate) fn width(self, text: &str) -> i32 {
        (text.chars().map(|symbol| self.glyph(symbol).advance()).sum::<i32>() - 1).max(0)
    }
}

pub fn can_draw(symbol: char) -> bool {
    Face::Text.find(symbol).is_some()
}

fn own_glyphs() -> [Table; 3] {
    type Faces = HashMap<String, HashMap<String, Vec<String>>>;
    let faces = Faces::deserialize_json(include_str!("../../assets/font.json"));
    let faces = faces.expect("the font is embedded");
    let mut glyphs = <[Table; 3]>::default();
    for (name, face) in [("text", Face::Text), ("small", Face::Small), ("digits", Face::Digits)] {
        for (symbol, rows) in &faces[name] {
            symbol.chars().for_each(|it| glyphs[face as usize].insert(it, Glyph::from_rows(rows)));
        }
    }
    glyphs
}

fn borrow(symbol: char) -> Option<Glyph> {
    CHAIN.iter().filter(|_| !symbol.is_control()).find_map(|(font, baseline)| {
        let (font, mut glyph) = (FontRenderer::new_from_raw_data(font), Glyph::default());
        let (origin, ink) = (Point::new(0, *baseline), FontColor::Transparent(BinaryColor::On));
        let drawn =
            font.render(symbol, origin, VerticalPosition::Baseline, ink, &mut glyph).ok()?;
        glyph.width = glyph.width.max((drawn.advance.x - 1).clamp(1, Glyph::SIDE) as u8);
        Some(glyph)
    })
}
