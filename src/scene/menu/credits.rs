//! Who made what.

use crate::scene::prelude::*;

pub(crate) struct Credits;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Back;

impl Screen for Credits {
    type Action = Back;

    fn view(&self, ui: &mut Ui<Back>, _: &Profile) {
        let area = ui.page(phrase::CREDITS, Back, &[]).at_most_wide(320);
        ui.scrolling(area, |ui, column| {
            ui.sprite_centred(sprite::LOGO, column.cut_top(52).centre());
            for section in [
                phrase::CREDITS_GAME,
                phrase::CREDITS_CLASSICS,
                phrase::CREDITS_FONTS,
                phrase::CREDITS_CODE,
            ] {
                let (heading, text) = ui.say(section).split_once('\n').unwrap_or_default();
                column.cut_top(6);
                ui.line(heading, column.cut_top(LINE), Align::Centre, palette::GOLD);
                ui.transcript.voice_last(Voice::Heading);
                lines(ui, column, text, Align::Centre, palette::CREAM);
            }
        });
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Transition {
        Transition::Back
    }
}
