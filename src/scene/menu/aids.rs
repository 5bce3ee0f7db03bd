//! A switch for each aid, with what it does.

use crate::profile::Aid;
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptors;

const SWITCH_WIDTH: i32 = 28;

/// The aids of one puzzle, or of all.
pub(crate) struct AidSwitches(pub(crate) Option<Kind>);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Toggle(Aid),
}

fn switch(ui: &mut Ui<Action>, column: &mut Rect, switch: &AidSwitch, profile: &Profile) {
    let &AidSwitch(aid, name, note) = switch;
    let (name, note, is_on) = (ui.say(name), ui.say(note), profile.settings().aids.is_on(aid));
    let lines = wrap(Face::Text, note, column.w - SWITCH_WIDTH - 12).len() as i32;
    let place = column.cut_top(((lines + 1) * LINE + 12).max(ui.touch()));
    let switch = Button::new(Action::Toggle(aid), name).switched(is_on);
    let mut face = ui.blank_button(place, &switch).inset(3, 2);
    let lever = face.cut_right(SWITCH_WIDTH).centre().shifted(2, 0);
    ui.sprite_centred(if is_on { sprite::SWITCH_ON } else { sprite::SWITCH_OFF }, lever);
    ui.line(name, face.cut_top(LINE + 1), Align::Left, palette::WHITE);
    ui.paragraph(note, face, Align::Left, palette::SAND);
}

impl Screen for AidSwitches {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let area = ui.page(phrase::AIDS, Action::Back, &[]).at_most_wide(330);
        let is_shown =
            |it: &&Descriptor| self.0.is_none_or(|only| only == it.kind) && !it.aids.is_empty();
        ui.scrolling(area, |ui, column| {
            for puzzle in descriptors().filter(is_shown) {
                let heading = column.cut_top(LINE + 6).inset(2, 0);
                ui.line(puzzle.name, heading, Align::Left, puzzle.accent);
                ui.transcript.voice_last(Voice::Heading);
                puzzle.aids.iter().for_each(|aid| switch(ui, column, aid, profile));
            }
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let Action::Toggle(aid) = action else { return Transition::Back };
        cx.profile.change_settings(|settings| settings.aids.toggle(aid));
        Transition::Stay
    }
}
