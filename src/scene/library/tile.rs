//! A level in miniature.

use crate::catalog::Stars;
use crate::profile::Status;
use crate::puzzle::work::{Job, SLICE};
use crate::puzzle::{Grade, with_level};
use crate::scene::prelude::*;
use crate::scene::puzzles::{Playable, Thumbnail};

/// The height of a level's size and grade.
const MEASURE: i32 = 8;
/// A lower panel of a mosaic goes without its number.
const LEAST_CAPTIONED: i32 = 45;

pub(crate) fn tiles(count: usize, goal: Goal) -> Grid {
    Grid { count, least_width: 50, row_height: 58 + MEASURE * i32::from(goal == Goal::Picture) }
}

struct Measure {
    size: Size,
    grade: Result<Grade, Job<'static, Grade>>,
}

impl Measure {
    /// The size, and a bar for each grade up to the level's.
    fn draw(&self, ui: &mut Surface, place: Rect) {
        const BARS: [Colour; 4] = [palette::LIME, palette::GOLD, palette::ORANGE, palette::PINK];
        let text = format!("{}X{}", self.size.width, self.size.height);
        let width = Face::Small.width(&text);
        let mut row = place.centred(width + 2 + 3 * BARS.len() as i32, Face::Small.height());
        ui.glyphs(Face::Small, &text, row.cut_left(width + 3).corner(), palette::SAND);
        ui.tell(Voice::Plain, &format!("{} × {}", self.size.width, self.size.height), place);
        let reached = match self.grade {
            Ok(Grade::Plain(difficulty)) => difficulty as usize + 1,
            Ok(Grade::Expert) => BARS.len(),
            Err(_) => 0,
        };
        for bar in 0..BARS.len() {
            let place = Rect { w: 2, ..row.cut_left(3) }.cut_bottom(bar as i32 + 2);
            ui.fill(place, if bar < reached { BARS[reached - 1] } else { palette::NIGHT });
        }
    }
}

/// Gives one slice of work to the levels that have yet to be graded.
pub(crate) fn grade_some<'a>(previews: impl Iterator<Item = &'a mut Preview>) {
    let mut left = SLICE;
    for Measure { grade, .. } in previews.filter_map(|preview| preview.measure.as_mut()) {
        if let (Err(job), 1..) = (&mut *grade, left) {
            let (before, found) = (job.spent(), job.advance(left));
            left = left.saturating_sub(job.spent() - before);
            found.into_iter().for_each(|found| *grade = Ok(found));
        }
    }
}

/// What a tile shows of a level, worked out once.
pub(crate) struct Preview {
    status: Status,
    stars: Stars,
    has_solution: bool,
    /// Only of the player's own levels.
    pub(crate) name: Option<String>,
    thumbnail: Thumbnail,
    measure: Option<Measure>,
}

impl Preview {
    pub(crate) fn new(code: &str, profile: &Profile) -> Option<Self> {
        let level = code::read(code).ok()?;
        let (status, stars) = (profile.status(code), Stars::of(&level, profile));
        let measure = with_level!(&level, it => it.measure());
        let measure = measure.map(|(size, job)| Measure { size, grade: Err(job) });
        Some(Self {
            status,
            stars,
            has_solution: false,
            name: None,
            measure,
            thumbnail: with_level!(level, it => it.thumbnail(profile)),
        })
    }

    pub(crate) fn with_solution(self, has_solution: bool) -> Self {
        Self { has_solution, ..self }
    }

    pub(crate) fn with_name(self, name: Option<String>) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn awaits_grade(&self) -> bool {
        self.measure.as_ref().is_some_and(|measure| measure.grade.is_err())
    }

    /// Once it is solved, a panel of a mosaic is its picture and no more.
    pub(crate) fn panel<A: Intent>(
        &self,
        ui: &mut Ui<A>,
        place: Rect,
        button: &Button<A>,
        caption: &str,
    ) {
        if !self.status.solved {
            let has_room = place.h >= LEAST_CAPTIONED || ui.env.viewport.pours();
            return self.tile(ui, place, button, if has_room { caption } else { "" });
        }
        ui.blank_button(place, button);
        let area = ui.physical(place);
        ui.clipped(area, |canvas| (self.thumbnail)(canvas, place.inset(-1, -1)));
    }

    pub(crate) fn size(&self) -> Option<Size> {
        Some(self.measure.as_ref()?.size)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.status.solved
    }

    pub(crate) fn thumbnail(&self, ui: &mut Surface, place: Rect) {
        let area = ui.physical(place);
        ui.clipped(area, |canvas| (self.thumbnail)(canvas, place));
    }

    pub(crate) fn tile<A: Intent>(
        &self,
        ui: &mut Ui<A>,
        place: Rect,
        button: &Button<A>,
        caption: &str,
    ) {
        let mut face = ui.blank_button(place, button).inset(2, 1);
        if !caption.is_empty() {
            ui.line(caption, face.cut_bottom(LINE - 1), Align::Centre, palette::CREAM);
        }
        if let Some(measure) = &self.measure {
            measure.draw(ui, face.cut_bottom(MEASURE));
        }
        self.thumbnail(ui, face);
        if self.status.in_progress {
            ui.sprite(sprite::BADGE_PLAYING, Point::new(place.right() - 11, place.y));
            let said = ui.say(phrase::IN_PROGRESS);
            ui.tell(Voice::Plain, said, place);
        }
        if self.has_solution {
            ui.sprite(sprite::BADGE_SOLUTION, Point::new(place.x + 2, place.bottom() - 15));
        }
        if self.status.solved {
            let looks = [sprite::SMALL_STAR, sprite::SMALL_STAR_MISSING];
            draw_stars(ui, self.stars, looks, Point::new(place.centre().x, place.y + 4), 8);
        }
    }
}
