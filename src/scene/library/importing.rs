//! The wait while files are read. A small import ends in its first frame, and is never seen.

use std::cell::Cell;
use std::rc::Rc;

use super::report::after_import;
use crate::catalog::{ImportReport, Incoming, Parcel};
use crate::puzzle::work::{Gauge, Job, SECOND, Units};
use crate::scene::prelude::*;

/// Little else happens in these frames.
const READING_SLICE: Units = SECOND / 15;

pub(crate) struct Importing {
    job: Job<'static, Vec<Parcel>>,
    share: Rc<Cell<f32>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cancel;

impl Importing {
    pub(crate) fn new(incoming: Incoming, profile: &Profile) -> Self {
        let share = Rc::new(Cell::default());
        let (told, known) = (Rc::clone(&share), profile.packs().to_vec());
        Self {
            job: Job::new(async move |meter| {
                incoming.read(&known, Gauge::new(&meter, &told)).await
            }),
            share,
        }
    }
}

impl Screen for Importing {
    type Action = Cancel;

    fn view(&self, ui: &mut Ui<Cancel>, _: &Profile) {
        let (percent, button_height) = ((self.share.get() * 100.0) as usize, ui.touch() + 2);
        let mut inside = ui.dialog(150, 2 * ROW + 8 + button_height);
        let title = ui.env.language.fill(phrase::IMPORTING, &[&percent]);
        ui.line(&title, inside.cut_top(ROW + 2), Align::Centre, palette::CREAM);
        let row = inside.cut_top(ROW);
        ui.gauge(row.centred(row.w - 8, 8), percent, 100, palette::LIME);
        // Not the keyboard's focus, so that the Enter which chose the files cancels nothing.
        ui.leave_arrows_to_board();
        let cancel = button(Cancel, phrase::CANCEL, icon::CLOSE).key(Key::Escape);
        ui.button(inside.cut_bottom(button_height), cancel);
    }

    fn act(&mut self, Cancel: Cancel, cx: &mut Context) -> Transition {
        cx.announce(phrase::IMPORT_CANCELLED);
        Transition::Back
    }

    fn move_on(&mut self, cx: &mut Context) -> Transition {
        let Some(parcels) = self.job.advance(READING_SLICE) else { return Transition::Stay };
        after_import(ImportReport::of(parcels, &mut cx.profile), cx)
    }

    fn is_busy(&self, _: &Env) -> bool {
        true
    }
}
