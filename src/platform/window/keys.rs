//! What a key means, on any keyboard layout: WASD goes by place, and a shortcut by its letter.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::app::Event;
use crate::puzzle::Direction;
use crate::ui::input::{Key, STEERING};

/// A key going down, or being repeated by the system.
#[derive(Clone, Copy)]
pub(in crate::platform) struct Stroke {
    /// What its release will be known by.
    pub id: u32,
    /// Used only for the keys that have a name, such as the arrows.
    pub code: KeyCode,
    /// What a US keyboard has there.
    pub place: Option<char>,
    pub typed: Option<char>,
    pub modifiers: KeyMods,
    pub is_repeat: bool,
}

/// Remembers what each key meant as it went down, since Shift may be up before it is.
#[derive(Default)]
pub(in crate::platform) struct Keys {
    held: Vec<(u32, Key)>,
}

impl Keys {
    pub fn press(&mut self, stroke: Stroke) -> Vec<Event> {
        let KeyMods { ctrl, logo, alt, .. } = stroke.modifiers;
        // Windows reports AltGr as Ctrl and Alt.
        if (ctrl || logo) && !alt {
            // A Mac's browser reports no release while Cmd is down.
            let released = self.held.drain(..).map(|(_, key)| Event::KeyUp(key));
            return released.chain(stroke.chord()).collect();
        }
        if stroke.code == KeyCode::F1 && !alt && !stroke.is_repeat {
            return vec![Event::Shortcut(Key::Symbol('?'))];
        }
        // The text goes first, so that it is not typed on a screen that the key opens.
        let mut events = Vec::from_iter(stroke.typed.and_then(text));
        // Alt+Tab and the like belong to the system, and the game repeats keys by itself.
        if let Some(key) = stroke.key().filter(|_| !alt && !stroke.is_repeat) {
            events.extend(stroke.legend());
            self.held.retain(|&held| held != (stroke.id, key));
            self.held.push((stroke.id, key));
            events.push(Event::KeyDown(key));
        }
        events
    }

    pub fn release(&mut self, id: u32) -> Vec<Event> {
        let released = self.held.extract_if(.., |&mut (held, _)| held == id);
        released.map(|(_, key)| Event::KeyUp(key)).collect()
    }
}

impl Stroke {
    /// The Latin letter on the key. In other alphabets, that of a US keyboard is marked beside it.
    fn letter(self) -> Option<char> {
        let symbol = match self.typed {
            // With Ctrl, Windows and macOS give a letter's number in the alphabet.
            Some(control @ '\u{1}'..='\u{1a}') if named(self.code).is_none() => {
                char::from(b'@' + control as u8)
            }
            Some(typed) if typed.is_ascii() || !typed.is_alphabetic() => typed,
            _ => self.place?,
        };
        Some(symbol.to_ascii_uppercase()).filter(char::is_ascii_uppercase)
    }

    fn steers(self) -> Option<char> {
        self.place.filter(|&place| STEERING.contains(place))
    }

    fn legend(self) -> Option<Event> {
        Some(Event::Legend { place: self.steers()?, letter: self.letter()? })
    }

    fn key(self) -> Option<Key> {
        let shortcut = self.letter().filter(|&letter| !STEERING.contains(letter));
        let symbol = match (self.steers(), shortcut) {
            // Where a shortcut's letter is on a key that steers, Shift reaches it.
            (Some(_), Some(letter)) if self.modifiers.shift => Some(letter),
            (steering, shortcut) => steering.or(shortcut).or_else(|| self.sign()),
        };
        named(self.code).or(symbol.map(Key::Symbol))
    }

    fn sign(self) -> Option<char> {
        match (self.typed, self.place) {
            (Some(typed @ ('+' | '-' | '?' | ',' | '.' | '0'..='9')), _) => Some(typed),
            // A French keyboard has its digits over other signs.
            (_, Some(digit @ '0'..='9')) => Some(digit),
            // These share a key with the sign, the semicolon on a Japanese keyboard.
            (Some('='), _) | (Some(';'), Some(';')) => Some('+'),
            (Some('/'), _) => Some('?'),
            // These have no work until the player gives them some.
            (Some(spare @ ('[' | ']')), _) => Some(spare),
            _ => None,
        }
    }

    /// A chord is over at once, and is repeated by the system.
    fn chord(self) -> Vec<Event> {
        let tap = |symbol| vec![Event::Shortcut(Key::Symbol(symbol))];
        match (self.letter(), self.modifiers.shift) {
            (Some('Z'), false) => tap('Z'),
            (Some('Z'), true) | (Some('Y'), false) => tap('Y'),
            (Some('C'), false) if !self.is_repeat => vec![Event::Copy],
            (Some('V'), false) if !self.is_repeat => vec![Event::Paste],
            _ => Vec::new(),
        }
    }
}

fn named(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

/// macOS reports arrows and function keys as characters of the private use area.
pub(super) fn text(symbol: char) -> Option<Event> {
    let is_text = !symbol.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&symbol);
    is_text.then_some(Event::Text(symbol))
}

/// The codes of keys that have a letter, a digit or a sign are its ASCII value.
pub(in crate::platform) fn symbol_of(code: KeyCode) -> Option<char> {
    char::from_u32(code as u32).filter(char::is_ascii_graphic)
}

/// What a US keyboard has at one of the Linux kernel's scan codes.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub(in crate::platform) fn place_of_scan_code(code: usize) -> Option<char> {
    let rows = [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'"), (44, "ZXCVBNM,./")];
    rows.into_iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(first)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `held` names the modifiers.
    fn stroke(held: &str, place: char, typed: char) -> Stroke {
        let [shift, ctrl, alt, logo] = ["shift", "ctrl", "alt", "cmd"].map(|it| held.contains(it));
        Stroke {
            id: place.into(),
            code: KeyCode::Unknown,
            place: Some(place),
            typed: Some(typed),
            modifiers: KeyMods { shift, ctrl, alt, logo },
            is_repeat: false,
        }
    }

    #[track_caller]
    fn check(held: &str, place: char, typed: char, expected: &str) {
        let meaning = |event| match event {
            Event::KeyDown(Key::Symbol(symbol)) | Event::Shortcut(Key::Symbol(symbol)) => {
                Some(symbol.to_string())
            }
            Event::Copy | Event::Paste => Some(format!("{event:?}")),
            _ => None,
        };
        let events = Keys::default().press(stroke(held, place, typed));
        assert_eq!(events.into_iter().filter_map(meaning).collect::<String>(), expected);
    }

    #[test]
    fn a_german_keyboard_undoes_with_its_z_and_zooms_with_its_signs() {
        check("", 'Y', 'z', "Z");
        check("", 'Z', 'y', "Y");
        check("ctrl", 'Y', 'z', "Z");
        check("", ']', '+', "+");
        check("", '/', '-', "-");
        check("shift", '-', '?', "?");
        check("", ';', 'ö', "");
    }

    #[test]
    fn a_french_keyboard_steers_with_zqsd() {
        check("", 'W', 'z', "W");
        check("", 'A', 'q', "A");
        check("", 'Q', 'a', "");
        check("", 'Z', 'w', "");
        check("", ';', 'm', "M");
        check("", 'M', ',', ",");
        check("", '2', 'é', "2");
        check("ctrl", 'W', 'z', "Z");
        check("shift", 'W', 'Z', "Z");
        let events = Keys::default().press(stroke("", 'W', 'z'));
        assert!(events.contains(&Event::Legend { place: 'W', letter: 'Z' }));
    }

    #[test]
    fn other_alphabets_go_by_place() {
        check("", 'Z', 'я', "Z");
        check("", 'W', 'ц', "W");
        check("ctrl", 'C', 'с', "Copy");
        check("", 'E', '€', "");
    }

    #[test]
    fn five_chords_mean_something_and_the_rest_nothing() {
        for command in ["ctrl", "cmd"] {
            check(command, 'Z', 'z', "Z");
            check(&format!("{command} shift"), 'Z', 'Z', "Y");
            check(command, 'Y', 'y', "Y");
            check(command, 'C', 'c', "Copy");
            check(command, 'V', 'v', "Paste");
            for other in "ABDEFGHIJKLMNOPQRSTUWX1-=".chars() {
                assert_eq!(Keys::default().press(stroke(command, other, other)), []);
            }
            let enter = Stroke { code: KeyCode::Enter, ..stroke(command, ' ', '\r') };
            assert_eq!(Keys::default().press(enter), []);
        }
        check("ctrl", 'Y', '\u{1a}', "Z");
        check("alt", 'R', 'r', "");
    }

    #[test]
    fn alt_gr_types_and_commands_nothing() {
        assert_eq!(Keys::default().press(stroke("ctrl alt", 'Z', 'ż')), [Event::Text('ż')]);
    }

    #[test]
    fn no_key_is_left_held() {
        let (mut keys, undo) = (Keys::default(), Key::Symbol('Z'));
        keys.press(stroke("shift", 'W', 'Z'));
        assert_eq!(keys.release('W'.into()), [Event::KeyUp(undo)]);
        assert_eq!(keys.press(stroke("cmd", 'Z', 'z')), [Event::Shortcut(undo)]);
        keys.press(stroke("", 'Z', 'z'));
        assert_eq!(keys.press(stroke("cmd", 'Q', 'q')), [Event::KeyUp(undo)]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn scan_codes_give_places() {
        let places = [1, 2, 17, 30, 31, 32, 44, 57].map(place_of_scan_code);
        assert_eq!(
            places.map(|place| place.unwrap_or('_')),
            ['_', '1', 'W', 'A', 'S', 'D', 'Z', '_']
        );
    }
}
