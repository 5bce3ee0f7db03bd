//! Finds the way to a button, by whichever hands are in use.

use std::collections::HashMap;

use nazobako::app::Event;
use nazobako::puzzle::{Direction, Kind};
use nazobako::ui::gamepad::GamepadState;
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{InputKind, Key};

use super::{PATIENCE, Player};

impl Player {
    pub fn go_home(&mut self) {
        while self.screen_name() != "Title" {
            self.frame(&[Event::Back]);
        }
    }

    /// Opens a puzzle from the title screen.
    #[track_caller]
    pub fn enter(&mut self, kind: Kind) {
        self.press(kind.name());
    }

    /// Opens a level by its number, from its puzzle's list of packs.
    #[track_caller]
    pub fn open_level(&mut self, pack: &str, number: usize) {
        self.press_label(pack);
        let tile = format!("{pack} {number}");
        if self.look().button(&tile).is_some() {
            self.press_label(&tile);
        } else {
            self.go_to(number);
        }
    }

    /// Enters the number of a level of the pack on show.
    #[track_caller]
    pub fn go_to(&mut self, number: usize) {
        self.press("go_to");
        number.to_string().chars().for_each(|digit| self.press_label(&digit.to_string()));
        self.press("ok");
    }

    /// Chooses from the menu of the play screen.
    #[track_caller]
    pub fn choose(&mut self, key: &str) {
        let has_pause = self.look().button(&self.phrase("pause", &[])).is_some();
        self.press(if has_pause { "pause" } else { "menu" });
        self.press(key);
    }

    /// Presses the button that a key of `assets/strings/` names.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        let (label, screen) = (self.phrase(key, &[]), self.look());
        if self.input.steer()
            && screen.button(&label).is_some()
            && (!screen.has("focus") || ["go_to", "next_unsolved"].contains(&key))
        {
            let is_on_gamepad = |&key: &Key| GamepadState::pressing(key).is_some();
            match self.input {
                InputKind::Keys => return self.key(shortcut(key).expect("it has no shortcut")),
                _ => match shortcut(key).filter(is_on_gamepad) {
                    Some(key) => return self.key(key),
                    None => self.key(Key::Select),
                },
            }
        }
        self.press_label(&label);
    }

    #[track_caller]
    pub fn press_each(&mut self, keys: &[&str]) {
        for key in keys {
            self.press(key);
        }
    }

    #[track_caller]
    pub fn press_label(&mut self, label: &str) {
        let mut tries = HashMap::new();
        for _ in 0..PATIENCE {
            let screen = self.look();
            let Some(button) = screen.button(label) else {
                panic!("{:?}: no button {label:?} by {:?}", self.input, screen.lines());
            };
            let target = button.place.centre();
            if self.input.steer() {
                let focused = screen.focused().expect("the focus is out of sight");
                if focused.label == label {
                    return self.key(Key::Enter);
                }
                // Heads for the button, but tries the other ways before taking one twice.
                let tried = tries.entry(focused.label.clone()).or_insert(0);
                self.arrow(ways(focused.place.centre(), target)[*tried % 4]);
                *tried += 1;
            } else if screen.is_in_sight(button) {
                return self.tap(target);
            } else {
                self.scroll_toward(target);
            }
        }
        panic!("{:?} cannot reach {label:?}", self.input);
    }

    fn scroll_toward(&mut self, target: Point) {
        let window = self.viewport.window();
        let (middle, sign) = (window.centre(), (target.y - window.centre().y).signum());
        match self.input {
            InputKind::Touch => self.drag(middle, middle - Point::new(0, sign * window.h / 5)),
            _ => self.frame(&[Event::Wheel(Point::new(0, sign))]),
        }
    }
}

/// The four directions, starting with the one that leads most directly from one point to another.
pub fn ways(from: Point, to: Point) -> [Direction; 4] {
    let (Point { x, y }, mut ways) = (to - from, Direction::ALL);
    ways.sort_by_key(|way| -(way.offset().0 * x + way.offset().1 * y));
    ways
}

/// The key for a button beside a board, where the arrows belong to the board.
fn shortcut(key: &str) -> Option<Key> {
    Some(match key {
        "back" | "cancel" | "close" => Key::Escape,
        "next" | "done" | "stop" | "improve_watch" | "review_later" => Key::Enter,
        "undo" | "step_back" | "previous_saving" => Key::Symbol('Z'),
        "redo" | "step_on" | "next_saving" => Key::Symbol('Y'),
        "restart" | "reset" | "again" | "review_retry" => Key::Symbol('R'),
        "hint" | "where_to" | "push_it" | "keep_looking" | "improve_stop" => Key::Symbol('H'),
        "menu" | "pause" | "improve_moves" => Key::Symbol('M'),
        "next_unsolved" | "to_bookmark" | "snapshots" => Key::Symbol('N'),
        "give_up" | "go_to" => Key::Symbol('G'),
        "go_back" | "bookmark" | "review_better" => Key::Symbol('B'),
        "check" | "add_colour" | "improve_copy" => Key::Symbol('C'),
        "zoom" => Key::Symbol('E'),
        "undo_one_move" => Key::Symbol('X'),
        "sokoban_zoom_in" => Key::Symbol('+'),
        "sokoban_zoom_out" => Key::Symbol('-'),
        "size" => Key::Symbol('R'),
        "test_play" => Key::Symbol('T'),
        "save_level" => Key::Symbol('K'),
        "replay" | "improve_pushes" | "review_earlier" => Key::Symbol('P'),
        "forward" => Key::Symbol('F'),
        "review" => Key::Symbol('V'),
        "join" => Key::Symbol('J'),
        "improve" => Key::Symbol('I'),
        "how_to_play" => Key::Symbol('?'),
        _ => return None,
    })
}
