//! The game's own words need few of the borrowed glyphs. So it starts with fonts of only those, and
//! the page puts the whole fonts in their place after the title screen.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use nazobako::ui::font::CHAIN;

use super::memory::Memory;

/// The folders whose text the game may show.
const WORDED: [&str; 3] = ["assets", "levels", "src"];
/// Its last two bytes say how far after it the jump table lies.
const HEADER_BYTES: usize = 23;
/// One jump, over itself, for every character.
const JUMP_TABLE: [u8; 4] = [0, 4, 0xff, 0xff];

pub(super) fn cut_out(memory: &mut Memory, root: &Path) -> Result<Vec<u8>> {
    let mut kept = HashSet::new();
    WORDED.iter().try_for_each(|folder| gather_symbols(&root.join(folder), &mut kept))?;
    let mut cut = Vec::new();
    // All are thinned alike, so that no font answers for a glyph that an earlier one will bring.
    for (font, _) in CHAIN {
        let address = memory.address_of(font).context("a font is not in the game")?;
        cut.extend(memory.cut(address, font.len(), &thinned(font, &kept))?);
    }
    Ok(cut)
}

fn gather_symbols(path: &Path, symbols: &mut HashSet<u32>) -> Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| gather_symbols(&entry?.path(), symbols));
    }
    symbols.extend(str::from_utf8(&fs::read(path)?).unwrap_or_default().chars().map(u32::from));
    Ok(())
}

/// A [U8g2 font](https://github.com/olikraus/u8g2/wiki/u8g2fontformat) is a header, the glyphs up to
/// U+00FF, a jump table, and then the other glyphs. Each of those starts with its code and length.
fn thinned(font: &[u8], kept: &HashSet<u32>) -> Vec<u8> {
    let number = |at: usize| u16::from_be_bytes([font[at], font[at + 1]]);
    let table = HEADER_BYTES + usize::from(number(HEADER_BYTES - 2));
    let mut thin = [&font[..table], &JUMP_TABLE].concat();
    let mut at = table + usize::from(number(table));
    while number(at) != 0 {
        let glyph = &font[at..][..font[at + 2].into()];
        if kept.contains(&number(at).into()) {
            thin.extend(glyph);
        }
        at += glyph.len();
    }
    [thin, vec![0, 0]].concat()
}

#[cfg(test)]
mod tests {
    use u8g2_fonts::FontRenderer;
    use u8g2_fonts::types::VerticalPosition;

    use super::*;

    #[test]
    fn a_thinned_font_has_latin_and_the_kept_glyphs_alone() {
        let kept = "あ謎ŐЖ한".chars().map(u32::from).collect();
        for (font, _) in CHAIN {
            let fonts = [font, thinned(font, &kept).leak()].map(FontRenderer::new_from_raw_data);
            for symbol in "Aéあ謎ŐЖ한い箱őЯ글".chars() {
                let [whole, thin] = fonts.each_ref().map(|font| {
                    let (origin, position) = (Default::default(), VerticalPosition::Baseline);
                    font.get_rendered_dimensions(symbol, origin, position).ok()
                });
                let is_kept = symbol <= 'ÿ' || kept.contains(&symbol.into());
                assert_eq!(thin, whole.filter(|_| is_kept), "{symbol}");
            }
        }
    }
}
