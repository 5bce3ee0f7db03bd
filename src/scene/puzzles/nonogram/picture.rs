//! A solved picture in colour.

use super::inking::Inking;
use crate::catalog::shipped;
use crate::profile::{Draft, DraftKind};
use crate::puzzle::nonogram::{Artwork, Mark, Nonogram};
use crate::scene::prelude::*;

/// For a picture with no colours of its own. All are darker than the paper, so that it does not
/// turn into its negative.
const SUNSET: [Colour; 4] = [palette::ORANGE, palette::RED, palette::VIOLET, palette::BLUE];

/// Each cell's colour, by rows.
pub(super) fn colours(level: &Nonogram, marks: &[Mark], profile: &Profile) -> Vec<Colour> {
    painted(level).or_else(|| drawn(level, marks, profile)).unwrap_or_else(|| tinted(level, marks))
}

fn painted(level: &Nonogram) -> Option<Vec<Colour>> {
    let rows = &shipped::notes(&Level::Nonogram(level.clone()))?.painting;
    let colours = rows.iter().flat_map(|row| row.chars()).map(palette::by_letter);
    let colours = colours.map(|colour| colour.map(Colour::fixed));
    colours.collect::<Option<Vec<_>>>().filter(|colours| colours.len() == level.size().area())
}

/// As the player coloured it in the editor: the draft that is being tried, or else the saved level.
fn drawn(level: &Nonogram, marks: &[Mark], profile: &Profile) -> Option<Vec<Colour>> {
    let (kind, size) = (DraftKind::Nonogram, level.size());
    let drafts = profile.draft(kind).cloned().into_iter().chain(profile.made(kind, &level.code()));
    let mut drawings = drafts.filter_map(Draft::typed::<Artwork>).map(|draft| draft.drawing);
    let drawing = drawings.find(|it| it.puzzle() == *level)?;
    let is_as_drawn =
        drawing.marks().iter().zip(marks).all(|(drawn, mark)| drawn.ink() == mark.ink());
    let has_colour =
        size.cells().filter_map(|cell| drawing.revealed(cell)).any(|it| it != Artwork::NAVY);
    let ground = Inking { colours: level.colours(), has_patterns: false }.ground();
    (is_as_drawn && has_colour).then(|| {
        size.cells().map(|cell| drawing.revealed(cell).map_or(ground, Colour::from)).collect()
    })
}

fn tinted(level: &Nonogram, marks: &[Mark]) -> Vec<Colour> {
    let (size, inking) = (level.size(), Inking { colours: level.colours(), has_patterns: false });
    let ground = inking.ground();
    let colour = |(cell, &mark): (Cell, &Mark)| match mark {
        Mark::Filled(ink) if level.is_in_colour() => inking.colour(ink),
        Mark::Filled(_) => SUNSET[usize::from(cell.row) * SUNSET.len() / usize::from(size.height)],
        Mark::Crossed | Mark::Unknown => ground,
    };
    size.cells().zip(marks).map(colour).collect()
}

/// Colours the picture from its middle outward, as `share` goes from 0 to 1.
pub(super) fn bloom(
    canvas: &mut Canvas,
    level: &Nonogram,
    marks: &[Mark],
    profile: &Profile,
    area: Rect,
    share: f32,
) {
    const FLASH: f32 = 0.15;
    let size = level.size();
    let colours = colours(level, marks, profile);
    for (place, colour) in area.grid(size.width.into(), size.height.into()).zip(colours) {
        let Point { x, y } = place.centre() - area.centre();
        let distance = (2 * (x.abs() + y.abs())) as f32 / (area.w + area.h) as f32;
        let age = share - distance * (1.0 - FLASH);
        if age >= 0.0 {
            canvas.fill(place, if age < FLASH && share < 1.0 { palette::LEMON } else { colour });
        }
    }
}

pub(super) fn thumbnail(canvas: &mut Canvas, size: Size, colours: &[Colour], area: Rect) {
    let picture = Rect::new(0, 0, size.width.into(), size.height.into());
    let zoom = Zoom::fitting(area.inset(1, 1), picture.w, picture.h);
    canvas.zoomed(Zoom::PHYSICAL, |canvas| {
        canvas.fill(zoom.physical(picture).inset(-1, -1), palette::INK)
    });
    canvas.zoomed(zoom, |canvas| {
        for (place, &colour) in picture.grid(size.width.into(), size.height.into()).zip(colours) {
            canvas.fill(place, colour);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Kind;

    #[test]
    fn each_of_our_own_pictures_has_a_painting_and_both_names() {
        let packs = shipped::packs(Kind::Nonogram).iter().chain([shipped::dailies(Kind::Nonogram)]);
        let entries = packs.flat_map(|pack| &pack.entries);
        for entry in entries.filter(|entry| entry.author.is_none()) {
            let Level::Nonogram(level) = &entry.level else { panic!("not a nonogram") };
            assert!(painted(level).is_some() && entry.title_ja.is_some(), "{:?}", entry.title);
        }
    }
}
