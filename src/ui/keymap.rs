//! The player's bindings, both ways. Screens know only the usual keys: what is pressed is turned
//! into one on the way in, and that is turned back wherever it is named.

use super::input::{InputKind, Key};
use super::{Env, gamepad};
use crate::language::{Phrase, phrase};
use crate::profile::Control;

impl Key {
    /// `None` for a key that has a name, but for Space.
    pub(crate) fn control(self) -> Option<Control> {
        match self {
            Self::Symbol(symbol) => Some(Control::Key(symbol)),
            Self::Space => Some(Control::Key(' ')),
            _ => None,
        }
    }

    /// The key that `{name}` stands for in a phrase.
    fn of_placeholder(name: &str) -> Option<Self> {
        match name {
            "Space" => Some(Self::Space),
            "Select" => Some(Self::Select),
            _ => name.parse().ok().map(Self::Symbol),
        }
    }
}

impl Env {
    /// The key that screens hear when a control is pressed.
    pub(crate) fn meaning(&self, pressed: Control) -> Option<Key> {
        match self.handling.bindings.standing_for(pressed) {
            Control::Key(' ') => Some(Key::Space),
            Control::Key(symbol) => Some(Key::Symbol(symbol)),
            Control::Button(button) => gamepad::usual_key(button),
        }
    }

    /// What the player now presses for `key`, in words that can be read aloud: a button if a
    /// gamepad is in use, and else a key. `None` if that device has nothing for it.
    pub(crate) fn key_name(&self, key: Key) -> Option<String> {
        self.marking_for(key).map(|marking| self.in_words(marking))
    }

    pub(crate) fn control_name(&self, control: Control) -> String {
        self.in_words(self.marking(control))
    }

    /// What a button shows in its corner, in the capitals of the small face.
    pub(crate) fn cap(&self, key: Key) -> Option<String> {
        let is_shown = self.input != InputKind::Touch && key != Key::Backspace;
        self.marking_for(key).filter(|_| is_shown).map(|marking| marking.to_ascii_uppercase())
    }

    /// As `aria-keyshortcuts` spells it.
    pub(crate) fn shortcut(&self, key: Key) -> Option<String> {
        let marking = self.at_keyboard().marking_for(key)?;
        Some(if key == Key::Escape { "Escape".to_owned() } else { marking.replace(' ', "+") })
    }

    /// For naming keys whatever is in use.
    pub(crate) fn at_keyboard(&self) -> Self {
        Self { input: InputKind::Keys, ..*self }
    }

    fn marking_for(&self, key: Key) -> Option<String> {
        let bound = |usual| self.handling.bindings.bound_to(usual);
        let control = match key {
            Key::Arrow(_) => return None,
            _ if self.input == InputKind::Gamepad => bound(gamepad::usual_button(key)?),
            Key::Enter => return Some("Enter".to_owned()),
            Key::Escape => return Some("Esc".to_owned()),
            Key::Backspace => return Some("Backspace".to_owned()),
            // Undo has a second key, for keyboards on which its first takes Shift.
            Key::Symbol('Z') if self.legends.takes_shift(bound(Control::Key('Z'))) => {
                bound(Control::Key('U'))
            }
            _ => bound(key.control()?),
        };
        Some(self.marking(control))
    }

    fn marking(&self, control: Control) -> String {
        match control {
            Control::Key(' ') => "Space".to_owned(),
            Control::Key(symbol) if self.legends.takes_shift(control) => format!("Shift {symbol}"),
            Control::Key(symbol) => self.legends.letter(symbol).to_string(),
            Control::Button(button) => gamepad::name(button).to_owned(),
        }
    }

    fn in_words(&self, marking: String) -> String {
        let words = match marking.as_str() {
            "Space" => phrase::SPACE_KEY,
            "," => phrase::COMMA_KEY,
            "." => phrase::FULL_STOP_KEY,
            _ => return marking,
        };
        self.language.get(words).to_owned()
    }

    /// A phrase in which `{Z}`, `{Space}`, `{Select}` or `{WASD}` stands for what is now pressed.
    pub(crate) fn with_keys(&self, phrase: Phrase) -> String {
        let piece = |(index, piece): (usize, &str)| match piece {
            _ if index % 2 == 0 => piece.to_owned(),
            "WASD" => self.steering_keys(),
            _ => Key::of_placeholder(piece).and_then(|it| self.key_name(it)).unwrap_or_default(),
        };
        self.language.get(phrase).split(['{', '}']).enumerate().map(piece).collect()
    }

    fn steering_keys(&self) -> String {
        let names = Vec::from_iter("WASD".chars().filter_map(|it| self.key_name(Key::Symbol(it))));
        names.join(if names.iter().all(|name| name.len() == 1) { "" } else { "/" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::ui::Viewport;

    fn env(language: Language) -> Env {
        Env::new(Viewport::new(1280, 720, 1.0), language)
    }

    #[test]
    fn key_caps_show_what_to_press_on_a_french_keyboard() {
        let mut env = env(Language::English);
        let caps = |env: Env| ['W', 'Z', 'Q', 'H'].map(|it| env.cap(Key::Symbol(it)).unwrap());
        assert_eq!(caps(env), ["W", "Z", "Q", "H"]);
        env.legends.learn('W', 'Z');
        env.legends.learn('A', 'Q');
        assert_eq!(caps(env), ["Z", "U", "SHIFT Q", "H"]);
        env.handling.bindings.bind(Control::Key('Q'), Control::Key(','));
        env.handling.bindings.bind(Control::Key('H'), Control::Key('W'));
        assert_eq!(caps(env), ["H", "U", ",", "Z"]);
    }

    #[test]
    fn each_language_names_the_same_keys_in_a_phrase_and_none_that_is_unknown() {
        for phrase in phrase::ALL {
            let [english, japanese] = Language::ALL.map(|language| {
                let mut names =
                    Vec::from_iter(language.get(phrase).split(['{', '}']).skip(1).step_by(2));
                names.sort_unstable();
                names.dedup();
                names
            });
            assert_eq!(english, japanese, "{phrase:?}");
            let is_known = |name: &&str| *name == "WASD" || Key::of_placeholder(name).is_some();
            assert!(english.iter().all(is_known), "{phrase:?}");
        }
    }
}
