//! How the player works the game: which key does what, and what needs no holding or dragging.

use serde::{Deserialize, Serialize};

use super::saved;

/// The other keys work menus and fields, or stand for their numbers, and so always mean the same.
const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ ?+-,.[]";
/// All but the D-pad.
const BUTTONS: usize = 12;

/// In milliseconds. The last, 0, is never.
const REPEAT_DELAYS: [u16; 7] = [150, 260, 400, 600, 1_000, 2_000, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// By its capital, digit or sign, or a space.
    Key(char),
    /// By its number on the W3C's standard gamepad.
    Button(u8),
}

impl Control {
    /// Those that can be reassigned.
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.chars().map(Self::Key).chain((0..BUTTONS as u8).map(Self::Button))
    }

    pub fn is_button(self) -> bool {
        matches!(self, Self::Button(_))
    }

    /// Whether one may take over the other's work.
    pub fn can_swap_with(self, other: Self) -> bool {
        self.is_button() == other.is_button() && self.index().and(other.index()).is_some()
    }

    fn index(self) -> Option<usize> {
        Self::all().position(|control| control == self)
    }
}

/// For each control, the one that now does its usual work. They only ever change places, so no work
/// is left without a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([u8; KEYS.len() + BUTTONS]);

impl Default for Bindings {
    fn default() -> Self {
        Self(std::array::from_fn(|index| index as u8))
    }
}

impl Bindings {
    /// What to press for the work that `usual` comes with.
    pub fn bound_to(&self, usual: Control) -> Control {
        usual.index().and_then(|index| Control::all().nth(self.0[index].into())).unwrap_or(usual)
    }

    /// The control whose usual work `pressed` does.
    pub fn standing_for(&self, pressed: Control) -> Control {
        let holder = |index| self.0.iter().position(|&bound| usize::from(bound) == index);
        pressed.index().and_then(holder).and_then(|it| Control::all().nth(it)).unwrap_or(pressed)
    }

    /// Gives the work of `usual` to `control`, whose own goes to the one that this frees.
    pub fn bind(&mut self, usual: Control, control: Control) {
        if let Some((one, other)) = usual.index().zip(self.standing_for(control).index())
            && usual.can_swap_with(control)
        {
            self.0.swap(one, other);
        }
    }

    /// Each usual control whose work has moved since `before`, and where to.
    fn moves_since(self, before: Self) -> impl Iterator<Item = (Control, Control)> {
        let now = Control::all().map(move |usual| (usual, self.bound_to(usual)));
        now.filter(move |&(usual, control)| before.bound_to(usual) != control)
    }
}

/// How long a key or a button is held before it repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepeatDelay(usize);

impl Default for RepeatDelay {
    fn default() -> Self {
        Self(1)
    }
}

impl RepeatDelay {
    /// `None` for never.
    pub fn ms(self) -> Option<u64> {
        Some(REPEAT_DELAYS[self.0].into()).filter(|&ms| ms > 0)
    }

    /// So many settings longer, as far as there are any.
    pub fn stepped(self, steps: isize) -> Self {
        Self(self.0.saturating_add_signed(steps).min(REPEAT_DELAYS.len() - 1))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handling {
    pub bindings: Bindings,
    pub repeat_delay: RepeatDelay,
    /// Lists and large boards have buttons that scroll and zoom them.
    pub scroll_buttons: bool,
}

impl Handling {
    pub(super) fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        for (usual, control) in after.bindings.moves_since(before.bindings) {
            self.bindings.bind(usual, control);
        }
        if before.repeat_delay != after.repeat_delay {
            self.repeat_delay = after.repeat_delay;
        }
        if before.scroll_buttons != after.scroll_buttons {
            self.scroll_buttons = after.scroll_buttons;
        }
        self
    }

    pub(super) fn from_saved(saved: saved::Handling) -> Option<Self> {
        let mut bindings = Bindings::default();
        for (usual, control) in saved.bindings {
            usual.can_swap_with(control).then(|| bindings.bind(usual, control))?;
        }
        let repeat_delay = RepeatDelay(REPEAT_DELAYS.iter().position(|&it| it == saved.repeat_ms)?);
        Some(Self { bindings, repeat_delay, scroll_buttons: saved.scroll_buttons })
    }

    /// `None` while all is as it comes.
    pub(super) fn to_saved(self) -> Option<saved::Handling> {
        (self != Self::default()).then(|| saved::Handling {
            bindings: self.bindings.moves_since(Bindings::default()).collect(),
            repeat_ms: REPEAT_DELAYS[self.repeat_delay.0],
            scroll_buttons: self.scroll_buttons,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::puzzle::Rng;

    fn shuffled(mut handling: Handling, rng: &mut Rng) -> Handling {
        for _ in 0..rng.random_range(0..20) {
            let [usual, control] = [(); 2].map(|()| Control::all().choose(rng).unwrap());
            handling.bindings.bind(usual, control);
        }
        handling
    }

    #[test]
    fn no_binding_or_merge_leaves_work_without_a_control_and_each_is_saved_whole() {
        let mut rng = Rng::seed_from_u64(1);
        for _ in 0..100 {
            let before = shuffled(Handling::default(), &mut rng);
            let [theirs, own] = [(); 2].map(|()| shuffled(before, &mut rng));
            let merged = theirs.with_changes(&before, &own);
            for usual in Control::all() {
                let control = merged.bindings.bound_to(usual);
                assert!(usual.can_swap_with(control));
                assert_eq!(merged.bindings.standing_for(control), usual);
            }
            for (usual, control) in own.bindings.moves_since(before.bindings) {
                assert_eq!(merged.bindings.bound_to(usual), control);
            }
            let saved = merged.to_saved().map(|saved| Handling::from_saved(saved).unwrap());
            assert_eq!(saved.unwrap_or_default(), merged);
        }
    }

    #[test]
    fn a_saved_binding_of_a_fixed_control_or_across_devices_is_damage() {
        let read = |control, repeat_ms| {
            let bindings = vec![(Control::Key('Z'), control)];
            Handling::from_saved(saved::Handling { bindings, repeat_ms, scroll_buttons: false })
        };
        assert!(read(Control::Key('J'), 0).is_some());
        assert_eq!(read(Control::Key('J'), 1), None);
        for control in [Control::Key('1'), Control::Key('z'), Control::Button(0)] {
            assert_eq!(read(control, 0), None);
        }
    }
}
