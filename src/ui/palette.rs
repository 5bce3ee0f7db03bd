//! The 32 colours of the game, each with a second value for high contrast. Sprite sheets name them
//! by letter.

use crate::puzzle::Rgb;

/// Which of its two values each colour shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contrast {
    #[default]
    Ordinary,
    High,
}

/// An opaque colour of the palette or of a level, or one thinned by [`Colour::with_alpha`]. First its
/// ordinary value, then that for high contrast, which differs only if it is the palette's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4], [u8; 3]);

impl Colour {
    pub const NONE: Self = Self([0; 4], [0; 3]);
    /// The tint that leaves a sprite as it was drawn.
    pub(crate) const UNTINTED: Self = Self::hex(0xffffff, 0xffffff);

    const fn hex(ordinary: u32, high: u32) -> Self {
        let ([_, red, green, blue], [_, high @ ..]) = (ordinary.to_be_bytes(), high.to_be_bytes());
        Self([red, green, blue, 255], high)
    }

    pub const fn of_level(Rgb([red, green, blue]): Rgb) -> Self {
        Self([red, green, blue, 255], [red, green, blue])
    }

    pub const fn rgba(self, contrast: Contrast) -> [u8; 4] {
        match (contrast, self) {
            (Contrast::Ordinary, Self(rgba, _)) => rgba,
            (Contrast::High, Self([.., alpha], [red, green, blue])) => [red, green, blue, alpha],
        }
    }

    pub(crate) const fn rgb(self) -> Rgb {
        Rgb([self.0[0], self.0[1], self.0[2]])
    }

    /// The same at either contrast, as a level's own colours are.
    pub fn fixed(self) -> Self {
        self.rgb().into()
    }

    /// From 0 for black to 1 for white.
    pub(crate) fn luminance(self) -> f32 {
        // A cubic that is close to sRGB's curve.
        let linear = |part: u8| {
            let share = f32::from(part) / 255.0;
            share * (0.0125 + share * (0.6822 + share * 0.3053))
        };
        let [red, green, blue, _] = self.0.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// Black or white, whichever is the easier to read on it.
    pub(crate) fn contrasting(self) -> Self {
        if self.luminance() > 0.179 { Self::hex(0, 0) } else { Self::UNTINTED }
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha], self.1)
    }
}

impl From<Rgb> for Colour {
    fn from(rgb: Rgb) -> Self {
        Self::of_level(rgb)
    }
}

macro_rules! palette {
    ($($letter:literal $name:ident $ordinary:literal $high:literal)*) => {
        $(pub const $name: Colour = Colour::hex($ordinary, $high);)*

        pub(crate) const ALL: &[Colour] = &[$($name),*];

        pub(crate) fn by_letter(letter: char) -> Option<Colour> {
            match letter {
                $($letter => Some($name),)*
                _ => None,
            }
        }
    };
}

palette! {
    'k' INK 0x1a1220 0x000000
    'n' NIGHT 0x261a2b 0x0a060c
    'd' DUSK 0x372539 0x160e18
    'p' PLUM 0x503550 0x2c1a2e
    'm' MAUVE 0x7a5468 0x5c3c50
    'a' ASH 0xb5969a 0xe0c8c8
    's' SAND 0xd9bf9e 0xf4dfbc
    'c' CREAM 0xf4e4c1 0xfff6e0
    'w' WHITE 0xfff9ea 0xffffff
    'B' BARK 0x4a2a22 0x24100a
    'U' UMBER 0x73412a 0x4a2410
    'O' OAK 0xa5663a 0x8a4c1c
    'T' TAN 0xd49a56 0xf0b868
    'L' PINE 0xeec584 0xffdca0
    'R' WINE 0x8c2438 0x5c0a1c
    'r' RED 0xd6453d 0xe03028
    'q' CORAL 0xf58a6b 0xffb098
    'o' ORANGE 0xe8822e 0xff8c1a
    'y' GOLD 0xf7c548 0xffd83c
    'Y' LEMON 0xfdec8e 0xfff6a0
    'G' FOREST 0x24594a 0x0c3628
    'g' GREEN 0x4a9e4f 0x3cb848
    'l' LIME 0xa4d65e 0xbcf56a
    'N' NAVY 0x27346b 0x101c5c
    'b' BLUE 0x3f72c9 0x2a68e8
    'i' SKY 0x7fc4f0 0x90d8ff
    't' TEAL 0x2fa8a0 0x28c8bc
    'v' VIOLET 0x8a55b8 0x8a40d8
    'f' PINK 0xe87aa8 0xff9cc8
    'S' SLATE 0x4b4459 0x2a2634
    'e' STONE 0x736c80 0x8a849c
    'E' MIST 0xb0aab8 0xd8d4e0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(Colour([red, green, blue, _], _): Colour) -> f64 {
        let linear = |part| match f64::from(part) / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    #[test]
    fn any_colour_has_lettering_with_a_contrast_of_four_and_a_half() {
        for colour in (0..1 << 24).step_by(251).map(|rgb| Colour::hex(rgb, rgb)) {
            let [paper, ink] = [colour, colour.contrasting()].map(|it| luminance(it) + 0.05);
            assert!((paper / ink).max(ink / paper) >= 4.5, "{colour:?}");
        }
    }
}
