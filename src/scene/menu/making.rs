//! The wait while a puzzle is made, a slice each frame.

use rand::SeedableRng;

use crate::catalog::Order;
use crate::profile::Status;
use crate::puzzle::Rng;
use crate::puzzle::work::{Job, SECOND};
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

const HOP_MS: u64 = 600;
/// Small levels recur. The wait must still end for a player who has met them all.
const MOST_RETRIES: u8 = 3;

pub(crate) struct Making {
    order: Order,
    /// `None` for a puzzle that has no Endless.
    job: Option<Job<'static, Level>>,
    retries: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cancel;

impl Making {
    pub(crate) fn new(order: Order, cx: &mut Context) -> Self {
        let job = descriptor(order.kind)
            .endless
            .as_ref()
            .map(|it| (it.make)(order, Rng::from_rng(&mut cx.rng)));
        Self { order, job, retries: 0 }
    }
}

impl Screen for Making {
    type Action = Cancel;

    fn view(&self, ui: &mut Ui<Cancel>, _: &Profile) {
        const ART: i32 = 60;
        let (puzzle, button_height) = (descriptor(self.order.kind), ui.touch() + 2);
        let mut inside = ui.dialog(150, ART + 2 * LINE + 6 + button_height);
        let share = (ui.env.now % HOP_MS) as f32 / HOP_MS as f32;
        let hop = if ui.env.reduced_motion { 0 } else { arc(share, 3) };
        ui.sprite_centred(puzzle.art, inside.cut_top(ART).centre().shifted(0, -hop));
        ui.line(phrase::MAKING_PUZZLE, inside.cut_top(LINE), Align::Centre, palette::CREAM);
        let difficulty = ui.say(self.order.difficulty.name());
        ui.line(difficulty, inside.cut_top(LINE), Align::Centre, puzzle.accent);
        // Not the keyboard's focus, so that a second press of Enter on Next cancels nothing.
        ui.leave_arrows_to_board();
        let cancel = button(Cancel, phrase::CANCEL, icon::CLOSE).key(Key::Escape);
        ui.button(inside.cut_bottom(button_height), cancel);
    }

    fn act(&mut self, Cancel: Cancel, _: &mut Context) -> Transition {
        Transition::Back
    }

    fn move_on(&mut self, cx: &mut Context) -> Transition {
        let Some(job) = &mut self.job else { return Transition::Back };
        // The player has nothing to do but wait, so even the web works a desktop's frame.
        let Some(level) = job.advance(SECOND / 60) else { return Transition::Stay };
        if self.retries < MOST_RETRIES
            && cx.profile.status(&code::write(&level)) != Status::default()
        {
            *self = Self { retries: self.retries + 1, ..Self::new(self.order, cx) };
            return Transition::Stay;
        }
        Transition::Replace(Route::Play(Playlist::made(level, self.order)))
    }

    fn tune(&self) -> Option<Tune> {
        Some(descriptor(self.order.kind).tune)
    }

    fn is_busy(&self, _: &Env) -> bool {
        true
    }
}
