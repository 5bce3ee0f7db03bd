//! The trick box, one side at a time: a panel for each pack, which is open once that is finished.

mod ceremony;
mod ending;
mod woodwork;

pub(crate) use ending::Ending;

use crate::catalog::{Milestone, Side};
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;
use woodwork::{Carcass, RIM, compartment, keepsake, veneer};

const DEPTH: i32 = 14;
const SLIDES_MS: u64 = 900;
/// The share of that time in which one panel slides.
const ONE_SLIDE: f32 = 0.4;

pub(crate) struct TrickBox {
    sides: [Side; Kind::ALL.len()],
    facing: Kind,
    slides: Tween,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Turn(Kind),
    Panel(usize),
    OpenSide,
    OpenLid,
}

impl TrickBox {
    pub(crate) fn new(facing: Kind, cx: &mut Context) -> Self {
        let mut screen = Self { sides: Side::all(&cx.profile), facing, slides: Tween::default() };
        screen.turn(facing, cx);
        screen
    }

    fn side(&self) -> &Side {
        &self.sides[self.facing as usize]
    }

    fn turn(&mut self, facing: Kind, cx: &mut Context) {
        self.facing = facing;
        if self.side().open_panels().solved > 0 {
            self.slides = Tween::start(&cx.env, SLIDES_MS);
            cx.sound(Sound::Slide);
        }
    }

    fn draw_box(&self, ui: &mut Ui<Action>, area: Rect) {
        let (side, trim) = (self.side(), DEPTH + 1 + 2 * RIM);
        let count = side.panels.len();
        let columns = (count - 1).isqrt() + 1;
        let rows = count.div_ceil(columns);
        // Five by four, so that every side is the same size however it is divided.
        let unit = ((area.w - trim) / 5).min((area.h - trim) / 4).min(ui.touch() * 2);
        let place = area.centred(5 * unit + trim, 4 * unit + trim);
        ui.keep_together(place);
        let carcass = Carcass::filling(place, DEPTH);
        let rim = if side.is_open() { sprite::BOX_RIM_GOLD } else { sprite::BOX_RIM };
        let face = carcass.draw(ui, rim);
        carcass.draw_lid(ui, Point::default());

        let elapsed = self.slides.progress(&ui.env);
        for (index, place) in face.grid(columns, rows).enumerate() {
            let pattern = index + self.facing as usize;
            let Some(panel) = side.panels.get(index) else {
                ui.frame(sprite::BOX_RIM, place);
                ui.fill(place.inset(RIM, RIM), palette::UMBER);
                ui.sprite_centred(icon::BOX, place.centre());
                continue;
            };
            let start = (1.0 - ONE_SLIDE) * index as f32 / count as f32;
            let share = ease_out(((elapsed - start) / ONE_SLIDE).clamp(0.0, 1.0));
            let (tally, is_open) = (panel.tally, panel.tally.is_complete());
            let content = is_open.then(|| keepsake(&panel.pack)).flatten();
            let share = if is_open { share } else { 0.0 };
            compartment(ui, place, (content, 2), share, |it, cover| veneer(it, cover, pattern));
            if !is_open && tally.solved > 0 {
                let gauge = place.inset(3, 3).cut_bottom(5);
                ui.gauge(gauge, tally.solved, tally.total, descriptor(side.kind).accent);
            }
            let title = panel.pack.title(ui.env.language);
            if ui.hotspot(place, Action::Panel(index), title) {
                ui.outline(place, 1, palette::LEMON);
            }
            ui.tell(Voice::Plain, &fraction(tally), place);
        }
    }

    fn draw_tabs(&self, ui: &mut Ui<Action>, area: Rect) {
        for (side, place) in self.sides.iter().zip(area.grid(2, self.sides.len().div_ceil(2))) {
            let puzzle = descriptor(side.kind);
            let tab = Button::new(Action::Turn(side.kind), puzzle.name);
            let is_facing = side.kind == self.facing;
            let face = ui.blank_button(place, &tab.lit(is_facing).first_choice(is_facing));
            let mut face = face.centred(face.w - 4, 2 * LINE);
            let is_cramped =
                Face::Text.width(ui.say(puzzle.name)) > face.w && !ui.env.viewport.pours();
            let name = if is_cramped { puzzle.short_name } else { puzzle.name };
            ui.line(name, face.cut_top(LINE), Align::Left, palette::CREAM);
            draw_tally(ui, side.open_panels(), face, puzzle.accent);
        }
    }

    /// What opens next, or once it has opened the way to see that again.
    fn draw_prospect(&self, ui: &mut Ui<Action>, place: Rect) {
        if !self.side().is_open() {
            return ui.paragraph(
                phrase::BOX_ABOUT,
                place.inset(6, 0),
                Align::Centre,
                palette::SAND,
            );
        }
        let is_whole = self.sides.iter().all(Side::is_open);
        let buttons = [
            button(Action::OpenSide, phrase::OPEN_SIDE, icon::BOX),
            button(Action::OpenLid, phrase::OPEN_LID, icon::STAR).enabled(is_whole),
        ];
        ui.buttons(place, 2, &buttons);
    }
}

impl Screen for TrickBox {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let mut area = ui.page(phrase::THE_BOX, Action::Back, &[]).inset(3, 3).at_most_wide(440);
        let row = ui.touch().max(TALL_BUTTON + 4);
        let mut column = match ui.env.viewport.is_portrait() {
            true => area.cut_bottom(3 * row).at_most_wide(260),
            false => area.cut_right((area.w * 2 / 5).max(164)),
        };
        self.draw_box(ui, area);
        column = column.centred(column.w, 3 * row);
        self.draw_prospect(ui, column.cut_top(row));
        self.draw_tabs(ui, column);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        Transition::Open(Route::Ending(match action {
            Action::Back => return Transition::Back,
            Action::Turn(kind) => {
                self.turn(kind, cx);
                return Transition::Stay;
            }
            Action::Panel(index) => {
                Milestone::Pack(self.facing, self.side().panels[index].pack.clone())
            }
            Action::OpenSide => Milestone::Side(self.facing),
            Action::OpenLid => Milestone::Lid,
        }))
    }

    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        self.sides = Side::all(&cx.profile);
        None
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.slides.is_running(env)
    }
}
