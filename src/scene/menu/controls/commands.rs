//! What each key is called on the Controls page.

use crate::profile::Control;
use crate::scene::prelude::*;
use Key::{Escape, Select, Space, Symbol};

/// By usual key, with a line for each of its main uses. The page has them in this order.
const COMMANDS: &[(Key, Phrase)] = &[
    (Symbol('W'), phrase::COMMAND_UP),
    (Symbol('A'), phrase::COMMAND_LEFT),
    (Symbol('S'), phrase::COMMAND_DOWN),
    (Symbol('D'), phrase::COMMAND_RIGHT),
    (Space, phrase::COMMAND_ACT),
    (Escape, phrase::BACK),
    (Symbol('X'), phrase::COMMAND_OTHER_ACT),
    (Symbol('Z'), phrase::UNDO),
    (Symbol('U'), phrase::COMMAND_SECOND_UNDO),
    (Symbol('Y'), phrase::REDO),
    (Symbol('R'), phrase::RESTART),
    (Symbol('H'), phrase::HINT),
    (Symbol('M'), phrase::MENU),
    (Select, phrase::COMMAND_SELECT),
    (Symbol('?'), phrase::HOW_TO_PLAY),
    (Symbol('+'), phrase::SOKOBAN_ZOOM_IN),
    (Symbol('-'), phrase::SOKOBAN_ZOOM_OUT),
    (Symbol('B'), phrase::GO_BACK),
    (Symbol('B'), phrase::BOOKMARK),
    (Symbol('N'), phrase::TO_BOOKMARK),
    (Symbol('N'), phrase::SNAPSHOTS),
    (Symbol('C'), phrase::CHECK),
    (Symbol('C'), phrase::CREATE),
    (Symbol('E'), phrase::ZOOM),
    (Symbol('E'), phrase::ENDLESS),
    (Symbol('L'), phrase::COMMAND_CLUES),
    (Symbol('L'), phrase::SHARE),
    (Symbol('G'), phrase::GIVE_UP),
    (Symbol('G'), phrase::GO_TO),
    (Symbol('K'), phrase::KEEP_POSITION),
    (Symbol('K'), phrase::SAVE_LEVEL),
    (Symbol('F'), phrase::REVERSE_PLAY),
    (Symbol('F'), phrase::FILES),
    (Symbol('J'), phrase::JOIN),
    (Symbol('I'), phrase::IMPROVE),
    (Symbol('P'), phrase::REPLAY),
    (Symbol('V'), phrase::REVIEW),
    (Symbol('V'), phrase::PASTE_LEVELS),
    (Symbol('O'), phrase::OPEN_FILES),
    (Symbol('T'), phrase::CHALLENGE),
    (Symbol('T'), phrase::TEST_PLAY),
    (Symbol('Q'), phrase::COMMAND_COLOUR),
    (Symbol(','), phrase::SPOKEN_REPEAT),
    (Symbol('.'), phrase::SPOKEN_DESCRIBE),
];

fn usual_control(key: Key, is_gamepad: bool) -> Option<Control> {
    if is_gamepad { gamepad::usual_button(key) } else { key.control() }
}

/// The controls of one device that come with some work.
pub(super) fn usual_controls(is_gamepad: bool) -> Vec<Control> {
    let mut controls = Vec::new();
    for control in COMMANDS.iter().filter_map(|&(key, _)| usual_control(key, is_gamepad)) {
        if !controls.contains(&control) {
            controls.push(control);
        }
    }
    controls
}

/// Empty for a control that comes with none.
pub(super) fn work_of(usual: Control, language: Language) -> String {
    let uses = COMMANDS.iter().filter(|it| usual_control(it.0, usual.is_button()) == Some(usual));
    Vec::from_iter(uses.map(|&(_, name)| language.get(name))).join(" / ")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Or taking one of the others would move its work unannounced.
    #[test]
    fn only_the_brackets_and_the_sticks_are_spare() {
        let spare = Control::all().filter(|&usual| work_of(usual, Language::English).is_empty());
        assert!(spare.eq("[]".chars().map(Control::Key).chain([10, 11].map(Control::Button))));
    }
}
