//! Keys and pointers: from what the platform reports to what a scene answers.

use super::geometry::Point;
use super::node::ActionId;
use crate::profile::Control;
use crate::puzzle::{Cell, Direction};

pub(crate) const REPEAT_EVERY_MS: u64 = 100;
/// The keys that steer, as a US keyboard marks them, in the order of [`Direction::ALL`].
pub const STEERING: &str = "AWDS";
/// Two fingers that pan never keep quite the same distance, so this much growth is ignored.
const PINCH_SLACK: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    PageUp,
    PageDown,
    /// A gamepad's way to the buttons around a board or a list, and back.
    Select,
    /// A capital letter, a digit or one of `?+-,.[]`. Those of [`STEERING`] name a place on the
    /// keyboard, and the rest what is marked on the key.
    Symbol(char),
}

impl Key {
    /// Arrows and WASD.
    pub(crate) fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Symbol(symbol) => STEERING.find(symbol).map(|index| Direction::ALL[index]),
            _ => None,
        }
    }

    pub(crate) fn acts(self) -> bool {
        matches!(self, Self::Space | Self::Enter)
    }

    /// Notches of zoom: one in for `+`, and one out for `-`.
    pub(crate) fn zoom(self) -> Option<i32> {
        match self {
            Self::Symbol('+') => Some(1),
            Self::Symbol('-') => Some(-1),
            _ => None,
        }
    }

    /// The key whose shortcut this one shares.
    pub(crate) fn shortcut(self) -> Self {
        match self {
            Self::Symbol('U') => Self::Symbol('Z'),
            Self::Tab => Self::Symbol('M'),
            key => key,
        }
    }

    fn repeats(self) -> bool {
        self.direction().is_some()
            || matches!(self, Self::PageUp | Self::PageDown)
            || matches!(self.shortcut(), Self::Backspace | Self::Symbol('Z' | 'Y' | '+' | '-'))
    }
}

/// The letters on the keys that steer, as far as they are known: ZQSD on a French keyboard.
#[derive(Clone, Copy, Default)]
pub(crate) struct Legends([Option<char>; 4]);

impl Legends {
    pub(crate) fn learn(&mut self, place: char, letter: char) {
        if let Some(index) = STEERING.find(place) {
            self.0[index] = Some(letter);
        }
    }

    /// What is marked on the key that gives a symbol.
    pub(super) fn letter(self, symbol: char) -> char {
        STEERING.find(symbol).and_then(|index| self.0[index]).unwrap_or(symbol)
    }

    /// Whether it is a shortcut whose letter is on a key that steers.
    pub(super) fn takes_shift(self, control: Control) -> bool {
        matches!(control, Control::Key(it) if !STEERING.contains(it) && self.0.contains(&Some(it)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    RightButton,
    Finger(u64),
}

impl Device {
    pub(crate) fn is_finger(self) -> bool {
        matches!(self, Self::Finger(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// What the player used last, which decides the help and the cursors that are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    Keys,
    Mouse,
    Touch,
    Gamepad,
}

impl InputKind {
    /// The player moves a cursor in steps, and cannot point.
    pub fn steer(self) -> bool {
        matches!(self, Self::Keys | Self::Gamepad)
    }
}

/// A button or finger that is down. Points are in physical pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) device: Device,
    pub(crate) start: Point,
    pub(crate) at: Point,
    /// It has gone too far to be a tap.
    pub(crate) has_moved: bool,
}

/// Two fingers that are down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pinch {
    pub(crate) middle: Point,
    /// How many times further apart they are than at first.
    pub(crate) growth: f32,
    /// The second finger has just landed.
    pub(crate) is_first: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Input {
    Key(Key),
    /// A key that is being held.
    Repeat(Key),
    KeyUp(Key),
    Text(char),
    /// The whole of the text field follows, as `Text`.
    Retype,
    /// The system's shortcut.
    Copy,
    /// A screen reader or a browser has gone to a button, or back to the board.
    Focus(Option<ActionId>),
    /// A screen reader presses a button.
    Activate(ActionId),
    /// A screen reader presses a cell.
    Choose(Cell),
    Hover(Point),
    Press(Contact),
    Drag(Contact),
    Release(Contact),
    /// The press will have no release.
    Cancel,
    /// Follows the `Cancel` of the first finger's press.
    Pinch(Pinch),
    /// Notches rightward and downward, and where the mouse is.
    Wheel {
        notches: Point,
        at: Point,
    },
}

impl Input {
    /// More of the same is likely in the next frame.
    pub(crate) fn is_under_way(self) -> bool {
        matches!(self, Self::Repeat(_) | Self::Hover(_) | Self::Drag(_) | Self::Pinch(_))
    }
}

/// Repeats held keys itself, since Android does not and other systems differ in pace.
#[derive(Default)]
pub(crate) struct Keyboard {
    repeat: Option<(Key, u64)>,
}

impl Keyboard {
    pub(crate) fn press(&mut self, key: Key, first_repeat: Option<u64>) {
        self.repeat = first_repeat.filter(|_| key.repeats()).map(|due| (key, due));
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.repeat.take_if(|(repeated, _)| *repeated == key);
    }

    pub(crate) fn due_repeat(&mut self, now: u64) -> Option<Key> {
        let (key, due) = self.repeat.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + REPEAT_EVERY_MS;
        Some(*key)
    }

    pub(crate) fn is_repeating(&self) -> bool {
        self.repeat.is_some()
    }
}

/// Follows one contact at a time, or a pinch.
#[derive(Default)]
pub(crate) struct Pointer {
    contact: Option<Contact>,
    /// The fingers still down since a second one landed. No press begins until all have lifted.
    fingers: Vec<(Device, Point)>,
    /// How far apart the first two of them began.
    first_spread: f32,
    mouse: Point,
}

impl Pointer {
    pub(crate) fn wheel(&self, notches: Point) -> Input {
        Input::Wheel { notches, at: self.mouse }
    }

    /// `slop` is how far a tap may wander.
    pub fn track(&mut self, device: Device, phase: Phase, at: Point, slop: i32) -> Vec<Input> {
        if !device.is_finger() {
            self.mouse = at;
        }
        if phase == Phase::Down {
            return self.press(device, at);
        }
        if let Some(index) = self.fingers.iter().position(|&(finger, _)| finger == device) {
            if phase == Phase::Move {
                self.fingers[index].1 = at;
            } else {
                self.fingers.remove(index);
            }
            return self.pinch(phase != Phase::Move).into_iter().collect();
        }
        let is_same = |contact: &&mut Contact| {
            contact.device == device
                || phase == Phase::Move && !contact.device.is_finger() && !device.is_finger()
        };
        let Some(contact) = self.contact.as_mut().filter(is_same) else {
            let is_hover = phase == Phase::Move && !device.is_finger();
            return is_hover.then_some(Input::Hover(at)).into_iter().collect();
        };
        contact.at = at;
        contact.has_moved |= (at - contact.start).reach() > slop;
        let input = match phase {
            Phase::Move => return vec![Input::Drag(*contact)],
            Phase::Up => Input::Release(*contact),
            Phase::Down | Phase::Cancel => Input::Cancel,
        };
        self.contact = None;
        vec![input]
    }

    fn press(&mut self, device: Device, at: Point) -> Vec<Input> {
        let earlier = self.contact.take();
        let first_finger = earlier.filter(|earlier| earlier.device.is_finger());
        self.fingers.extend(first_finger.map(|finger| (finger.device, finger.at)));
        // A finger that lands twice, or a click, means that a release went missing.
        if !device.is_finger() || self.fingers.iter().any(|&(finger, _)| finger == device) {
            self.fingers.clear();
        }
        let begun = if self.fingers.is_empty() {
            self.contact = Some(Contact { device, start: at, at, has_moved: false });
            self.contact.map(Input::Press)
        } else {
            self.fingers.push((device, at));
            self.pinch(true)
        };
        earlier.map(|_| Input::Cancel).into_iter().chain(begun).collect()
    }

    fn pinch(&mut self, is_first: bool) -> Option<Input> {
        let &[(_, one), (_, other), ..] = self.fingers.as_slice() else { return None };
        let (across, down) = ((one.x - other.x) as f32, (one.y - other.y) as f32);
        let spread = (across * across + down * down).sqrt().max(1.0);
        if is_first {
            self.first_spread = spread;
        }
        let ratio = spread / self.first_spread;
        let growth = ratio / ratio.clamp(1.0 / PINCH_SLACK, PINCH_SLACK);
        Some(Input::Pinch(Pinch { middle: one.toward(other, 0.5), growth, is_first }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_finger_cancels_and_pinches_and_nothing_is_pressed_until_all_have_lifted() {
        let mut pointer = Pointer::default();
        let mut touch =
            |id, phase, x| pointer.track(Device::Finger(id), phase, Point::new(x, 0), 9);
        assert!(matches!(touch(1, Phase::Down, 100)[..], [Input::Press(_)]));
        assert!(matches!(
            touch(2, Phase::Down, 200)[..],
            [Input::Cancel, Input::Pinch(Pinch { is_first: true, .. })]
        ));
        assert!(matches!(
            touch(2, Phase::Move, 205)[..],
            [Input::Pinch(Pinch { growth: 1.0, .. })]
        ));
        let [Input::Pinch(wide)] = touch(2, Phase::Move, 320)[..] else { panic!("no pinch") };
        assert_eq!((wide.middle.x, wide.growth.round(), wide.is_first), (210, 2.0, false));

        assert!(touch(1, Phase::Up, 100).is_empty());
        assert!(touch(2, Phase::Move, 50).is_empty());
        assert!(matches!(touch(3, Phase::Down, 90)[..], [Input::Pinch(_)]));
        assert!(touch(2, Phase::Up, 50).is_empty() && touch(3, Phase::Cancel, 90).is_empty());
        assert!(matches!(touch(4, Phase::Down, 10)[..], [Input::Press(_)]));
    }
}
