//! A nonogram in the editor.

use super::inking::{Inking, RULE, needs_patterns};
use super::layout::{along, stretch};
use super::lettering::{ClueSizes, plain_ink, written};
use crate::puzzle::Rgb;
use crate::puzzle::drawing::{Cells, Drawing};
use crate::puzzle::nonogram::{Artwork, Fairness, Ink, Line, Run, mend};
use crate::puzzle::work::Job;
use crate::scene::editor::{
    Brush, Easel, Finding, Margins, Mended, Mender, Overlay, Palette, Traced,
};
use crate::scene::prelude::*;

/// The sheet of the colours that the solved picture turns into.
const BLOOM: usize = 1;

pub(crate) struct Sketchpad;

fn inking(artwork: &Artwork) -> Inking<'_> {
    Inking { colours: &artwork.colours, has_patterns: needs_patterns(&artwork.colours) }
}

fn traced(places: Cells<Option<usize>>, colours: Vec<Rgb>) -> Artwork {
    let inks = Cells::new(places.extent(), |cell| places[cell].map(|place| Ink::ALL[place]));
    Artwork::new(inks, if colours.is_empty() { vec![Artwork::NAVY] } else { colours })
}

fn mended(artwork: Artwork) -> Job<'static, Option<Mended<Artwork>>> {
    Job::new(async move |meter| {
        let fair = mend(artwork.clone(), meter).await?;
        let changed =
            artwork.size().cells().filter(|&it| fair.inks[it] != artwork.inks[it]).collect();
        Some((fair, changed))
    })
}

/// As many of each clue's numbers as there is room for, and none beside cells too small for any.
fn draw_clues(canvas: &mut Canvas, camera: &Camera, artwork: &Artwork, [beside, above]: [Rect; 2]) {
    let level = artwork.puzzle();
    let (inking, inks) = (inking(artwork), artwork.inks_in_order());
    let has_patterns = inking.has_patterns && level.is_in_colour();
    let choices =
        ClueSizes::new(&level, has_patterns).choices(camera.side(), camera.side() / 12 + 1);
    let whole = choices.iter().find(|(_, extent)| extent.x <= beside.w && extent.y <= above.h);
    let Some(&(lettering, _)) = whole.or(choices.last()) else { return };
    let mut text = String::new();
    for line in level.lines() {
        let (margin, band, more) = match line {
            Line::Row(row) => {
                let Rect { y, h, .. } = camera.place_of(Cell { column: 0, row });
                (beside, Rect { y, h, ..beside }, sprite::MORE_LEFT)
            }
            Line::Column(column) => {
                let Rect { x, w, .. } = camera.place_of(Cell { column, row: 0 });
                (above, Rect { x, w, ..above }, sprite::MORE_UP)
            }
        };
        let (start, mut left) = along(line, band);
        canvas.clipped(margin, |canvas| {
            for &run in written(&level, line).iter().rev() {
                // The puzzle has its own names for the inks, and so other patterns.
                let run =
                    Run { ink: inks.get(run.ink.index()).copied().unwrap_or_default(), ..run };
                let length = lettering.advance(run, line);
                left -= length;
                if left < 0 {
                    return canvas.sprite_centred(more, stretch(line, band, start, 2).centre());
                }
                let slot = stretch(line, band, start + left, length);
                let chip = lettering.chip(canvas, inking, run, line, slot);
                let (place, ink) = chip.unwrap_or((slot, plain_ink(run)));
                lettering.number(canvas, &mut text, run, place, ink);
            }
        });
    }
}

impl Easel for Sketchpad {
    type Drawing = Artwork;
    type Pen = Ink;

    const DESCRIPTOR: &Descriptor = &super::descriptor::DESCRIPTOR;
    const PENS: &[(Ink, Phrase, Sprite)] = &[(Ink::A, phrase::TOOL_FILL, icon::FILL)];
    const CELL_STEP: i32 = 1;
    const FRAME: Sprite = sprite::PAPER;
    const PEN_SOUND: Sound = Sound::Fill;
    const TRACED: Option<Traced<Artwork>> = Some(traced);
    const MARGINS: Option<Margins<Artwork>> = Some(draw_clues);
    const PALETTE: Option<Palette<Artwork, Ink>> = Some(Palette {
        pens: |artwork| {
            let inks = Ink::ALL.into_iter().take(artwork.colours.len());
            inks.map(|ink| (ink, inking(artwork).swatch(ink, ink))).collect()
        },
        add: Artwork::ink_for,
    });
    const OVERLAY: Option<Overlay> =
        Some(Overlay { name: phrase::BLOOM, icon: icon::BLOOM, about: phrase::BLOOM_ABOUT });
    const MENDER: Option<Mender<Artwork>> =
        Some(Mender { is_needed: |(fairness, _)| *fairness != Fairness::NoGuess, start: mended });

    fn has(artwork: &Artwork, sheet: usize, cell: Cell, ink: Ink) -> bool {
        Some(ink) == if sheet == BLOOM { artwork.bloom[cell] } else { artwork.inks[cell] }
    }

    fn paint(artwork: &mut Artwork, sheet: usize, cell: Cell, brush: Brush<Ink>) {
        let cells = if sheet == BLOOM { &mut artwork.bloom } else { &mut artwork.inks };
        cells[cell] = match brush {
            Brush::Put(ink) => Some(ink),
            Brush::Lift(ink) => cells[cell].filter(|&other| other != ink),
            Brush::Erase => None,
        };
    }

    fn draw(
        canvas: &mut Canvas,
        camera: &Camera,
        artwork: &Artwork,
        sheet: usize,
        finding: Option<&Finding<Self>>,
    ) {
        let (board, side, inking) = (camera.board(), camera.side(), inking(artwork));
        let rule = (side / 28 + 1).min(3);
        let ground = || Inking { colours: artwork.puzzle().colours(), ..inking }.ground();
        canvas.fill(board, if sheet == BLOOM { ground() } else { palette::WHITE });
        for cell in camera.cells() {
            let place = camera.place_of(cell);
            let inside = Rect { w: side - rule, h: side - rule, ..place.shifted(rule, rule) };
            match (artwork.inks[cell], artwork.revealed(cell).map(Colour::from)) {
                (ink, Some(colour)) if sheet == BLOOM => {
                    canvas.fill(inside, colour);
                    // A speck keeps the puzzle's shape in sight.
                    if ink.is_some() {
                        canvas.fill(inside.centred(2 * rule, 2 * rule), colour.contrasting());
                    }
                }
                (Some(ink), _) => inking.cell(canvas, ink, inside, rule),
                (None, _) => {}
            }
        }
        for (every, colour) in [(1, RULE), (5, palette::PLUM)] {
            for offset in (0..board.w.max(board.h)).step_by((every * side) as usize) {
                canvas.fill(Rect { x: board.x + offset, w: rule, ..board }, colour);
                canvas.fill(Rect { y: board.y + offset, h: rule, ..board }, colour);
            }
        }
        canvas.outline(board, rule, palette::PLUM);
        let Some((fairness, cells)) = finding.filter(|_| sheet != BLOOM) else { return };
        let light = if *fairness == Fairness::Ambiguous { palette::RED } else { palette::GOLD };
        for &cell in cells {
            // A spot as well as a tint, so that colour is not the only sign.
            let (place, spot) = (camera.place_of(cell), (side / 4).max(2));
            canvas.fill(place, light.with_alpha(70));
            let spot = place.centred(spot + rule, spot + rule);
            canvas.fill(spot.inset(-rule, -rule), palette::CREAM);
            canvas.fill(spot, light);
        }
    }

    fn tell((fairness, _): &Finding<Self>, is_final: bool, language: Language) -> (String, Colour) {
        let (said, colour) = match fairness {
            Fairness::NoGuess => (phrase::CHECK_NO_GUESS, palette::LIME),
            Fairness::Stalls if is_final => (phrase::CHECK_STALLS_GAVE_UP, palette::GOLD),
            Fairness::Stalls => (phrase::CHECK_STALLS, palette::GOLD),
            Fairness::UniqueWithGuess => (phrase::CHECK_GUESS, palette::GOLD),
            Fairness::Ambiguous => (phrase::CHECK_AMBIGUOUS, palette::CORAL),
        };
        (language.get(said).to_owned(), colour)
    }
}
