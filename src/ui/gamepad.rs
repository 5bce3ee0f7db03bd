//! A gamepad, which the game hears as a small keyboard.

use super::input::Key;
use crate::profile::Control;
use crate::puzzle::Direction;

/// How far the stick must lean to press a direction, and how far back it must come to let go.
const PRESS_TENTHS: i8 = 6;
const RELEASE_TENTHS: i8 = 3;

/// Each button's usual key and printed name, in the order of the W3C's standard gamepad.
const BUTTONS: [(Option<Key>, &str); 16] = [
    (Some(Key::Space), "A"),
    (Some(Key::Escape), "B"),
    (Some(Key::Symbol('X')), "X"),
    (Some(Key::Symbol('H')), "Y"),
    (Some(Key::Symbol('Z')), "LB"),
    (Some(Key::Symbol('Y')), "RB"),
    (Some(Key::Symbol('-')), "LT"),
    (Some(Key::Symbol('+')), "RT"),
    (Some(Key::Select), "Select"),
    (Some(Key::Symbol('M')), "Start"),
    (None, "LS"),
    (None, "RS"),
    (Some(Key::Arrow(Direction::Up)), ""),
    (Some(Key::Arrow(Direction::Down)), ""),
    (Some(Key::Arrow(Direction::Left)), ""),
    (Some(Key::Arrow(Direction::Right)), ""),
];

/// What is held down at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GamepadState {
    /// A bit for each button of the standard gamepad.
    pub buttons: u16,
    /// The left stick, in tenths rightward and downward.
    pub stick: [i8; 2],
}

impl GamepadState {
    /// With the one button held that usually stands for `key`, if any does.
    pub fn pressing(key: Key) -> Option<Self> {
        button_for(key).map(|index| Self { buttons: 1 << index, stick: [0; 2] })
    }
}

fn button_for(key: Key) -> Option<usize> {
    let key = if key.acts() { Key::Space } else { key };
    BUTTONS.iter().position(|&(its_key, _)| its_key == Some(key))
}

pub(crate) fn usual_button(key: Key) -> Option<Control> {
    button_for(key).map(|index| Control::Button(index as u8))
}

pub(super) fn usual_key(button: u8) -> Option<Key> {
    BUTTONS.get(usize::from(button))?.0
}

pub(super) fn name(button: u8) -> &'static str {
    BUTTONS.get(usize::from(button)).map_or("", |&(_, name)| name)
}

/// Turns one state after another into presses and releases.
#[derive(Default)]
pub(crate) struct Gamepad {
    held: u16,
    lean: Option<Direction>,
}

impl Gamepad {
    /// The buttons that have come up, and those that have gone down.
    pub(crate) fn follow(&mut self, state: GamepadState) -> (Vec<Control>, Vec<Control>) {
        let reach = |direction: Direction| {
            let ((across, down), [x, y]) = (direction.offset(), state.stick.map(i32::from));
            across * x + down * y
        };
        // A lean lasts until it is let go, so that a thumb near a diagonal does not stutter.
        let kept = self.lean.filter(|&lean| reach(lean) > RELEASE_TENTHS.into());
        let furthest = Direction::ALL.into_iter().max_by_key(|&direction| reach(direction));
        self.lean = kept.or(furthest.filter(|&lean| reach(lean) >= PRESS_TENTHS.into()));

        let leaning = self.lean.and_then(|lean| GamepadState::pressing(Key::Arrow(lean)));
        let held = state.buttons | leaning.unwrap_or_default().buttons;
        let before = std::mem::replace(&mut self.held, held);
        (buttons(before & !held), buttons(held & !before))
    }
}

fn buttons(bits: u16) -> Vec<Control> {
    (0..BUTTONS.len() as u8).filter(|index| bits >> index & 1 == 1).map(Control::Button).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wavering_stick_presses_once_and_a_drifting_one_never() {
        let mut gamepad = Gamepad::default();
        let mut lean = |stick| gamepad.follow(GamepadState { buttons: 0, stick });
        let [right, down] =
            [Direction::Right, Direction::Down].map(|way| usual_button(Key::Arrow(way)).unwrap());
        assert_eq!(lean([2, -5]), (vec![], vec![]));
        assert_eq!(lean([7, 6]), (vec![], vec![right]));
        assert_eq!(lean([5, 8]), (vec![], vec![]));
        assert_eq!(lean([1, 10]), (vec![right], vec![down]));
        assert_eq!(lean([0, 0]), (vec![down], vec![]));
    }

    #[test]
    fn a_button_stays_down_while_others_come_and_go() {
        let mut gamepad = Gamepad::default();
        let mut hold = |buttons| gamepad.follow(GamepadState { buttons, stick: [0; 2] });
        let [a, up] = [0, 12].map(Control::Button);
        assert_eq!(hold(1), (vec![], vec![a]));
        assert_eq!(hold(1 | 1 << 12), (vec![], vec![up]));
        assert_eq!(hold(0), (vec![a, up], vec![]));
    }
}
