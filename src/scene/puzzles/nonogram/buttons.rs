//! The sheet's own buttons, and what they do.

use super::Sheet;
use super::advice::{Advice, Teacher};
use super::stroke::Tool;
use crate::puzzle::nonogram::{Depth, Dot, Ink, Move};
use crate::scene::play::{Panel, Reply, SessionOf, Turn, View};
use crate::scene::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Tool(Tool),
    Ink(Ink),
    Bookmark,
    Return,
    Check,
    Zoom,
    Solve(Depth),
    Stop,
    Dismiss,
}

/// In colour the digits go to the inks, and any of those also takes up Fill.
const INK_KEYS: &str = "1234567890TIOPQ";
/// A space is no key. Backspace still erases.
const TOOL_KEYS_IN_COLOUR: &str = " V FGJK";
const TOOL_KEYS: &str = "1234567";

/// The bookmark, if there are steps after it to take back.
fn way_back(game: &SessionOf<Sheet>) -> Option<usize> {
    game.bookmark().filter(|&bookmark| bookmark < game.history().played)
}

impl Sheet {
    fn keys(&self) -> impl Iterator<Item = (Action, char)> {
        let inks =
            Ink::ALL.into_iter().take(self.colour_count).map(Action::Ink).zip(INK_KEYS.chars());
        let keys = if self.colour_count > 0 { TOOL_KEYS_IN_COLOUR } else { TOOL_KEYS };
        let tools = Tool::all().map(Action::Tool).zip(keys.chars()).filter(|&(_, key)| key != ' ');
        let others = [Action::Bookmark, Action::Return, Action::Check, Action::Zoom];
        inks.chain(tools).chain(others.into_iter().zip("BNCE".chars()))
    }

    pub(super) fn action_of_key(&self, symbol: char) -> Option<Action> {
        self.keys().find(|&(_, key)| key == symbol).map(|(action, _)| action)
    }

    pub(super) fn with_buttons(
        &self,
        panel: Panel<Action>,
        game: &SessionOf<Self>,
        view: &View,
    ) -> Panel<Action> {
        let keyed = |action, button: Button<Action>| {
            let key = self.keys().find(|&(keyed, _)| keyed == action);
            key.into_iter().fold(button, |button, (_, symbol)| button.letter(symbol))
        };
        let button = |action, (name, icon)| keyed(action, button(action, name, icon));
        let swatch = |ink| {
            let swatch = self.inking(game.level(), view.profile).swatch(ink, Action::Ink(ink));
            keyed(Action::Ink(ink), swatch).lit((self.tool, self.ink) == (Tool::Fill, ink))
        };
        let tool = |tool: Tool| {
            button(Action::Tool(tool), tool.name_and_icon()).lit(tool == self.tool).unlabelled()
        };
        let tray = match (&self.advice, self.tool) {
            (Some(Advice::Working(work)), _) if work.is_slow(view.env) => {
                vec![button(Action::Stop, (phrase::STOP, icon::CLOSE)).key(Key::Enter)]
            }
            (_, Tool::Fill | Tool::Cross) => {
                let is_checking = self.is_taught_by(Teacher::Check);
                let buttons = [
                    button(Action::Tool(Tool::Dot(Dot::Red)), (phrase::PENCILS, icon::PENCIL)),
                    button(Action::Bookmark, (phrase::BOOKMARK, icon::BOOKMARK))
                        .lit(game.bookmark().is_some()),
                    button(Action::Return, (phrase::TO_BOOKMARK, icon::TO_BOOKMARK))
                        .enabled(way_back(game).is_some()),
                    button(Action::Check, (phrase::CHECK, icon::CHECK)).stressed(is_checking),
                ];
                buttons.map(Button::unlabelled).into()
            }
            _ => Tool::all().skip(2).map(tool).collect(),
        };
        let layout = self.layout_in(view);
        let zoom = layout.other_side().map(|side| {
            let icon = if side > layout.camera.side() { icon::ZOOM_IN } else { icon::ZOOM_OUT };
            button(Action::Zoom, (phrase::ZOOM, icon))
        });
        let depths = Depth::ALL.into_iter().zip([
            phrase::SOLVE_LINES,
            phrase::SOLVE_PROBE,
            phrase::SOLVE_SEARCH,
        ]);
        Panel {
            tools: zoom.into_iter().collect(),
            switch: [Tool::Fill, Tool::Cross].map(tool).into(),
            tray,
            swatches: Ink::ALL.into_iter().take(self.colour_count).map(swatch).collect(),
            menu: depths
                .map(|(depth, key)| button(Action::Solve(depth), (key, icon::SOLVE)))
                .collect(),
            ..panel
        }
    }

    pub(super) fn obey(&mut self, action: Action, turn: &mut Turn<Self>) -> Reply<Move> {
        match action {
            Action::Tool(tool) => self.tool = tool,
            Action::Ink(ink) => (self.tool, self.ink) = (Tool::Fill, ink),
            Action::Bookmark => {
                let played = turn.game.history().played;
                let is_asked = matches!(self.advice, Some(Advice::Remark(phrase::BOOKMARK_MOVE)));
                if way_back(turn.game).is_some() && !is_asked {
                    self.advice = Some(Advice::Remark(phrase::BOOKMARK_MOVE));
                    return Reply::Nothing;
                }
                let bookmark = (turn.game.bookmark() != Some(played)).then_some(played);
                let remark = bookmark.map_or(phrase::BOOKMARK_REMOVED, |_| phrase::BOOKMARK_SET);
                self.advice = Some(Advice::Remark(remark));
                return Reply::Bookmark(bookmark);
            }
            Action::Return => match way_back(turn.game) {
                Some(played) => return Reply::Rewind { played },
                None => turn.sound(Sound::Refuse),
            },
            Action::Check => return self.ask(Teacher::Check, turn),
            Action::Zoom => {
                if let Some(side) = self.layout(turn).other_side() {
                    self.zoom_at_cursor(turn, |camera, about| camera.zoomed(side, about));
                }
            }
            Action::Solve(depth) => return self.solve(depth, turn),
            Action::Stop => self.advice = Some(Advice::Remark(phrase::SOLVER_STOPPED)),
            Action::Dismiss => self.advice = None,
        }
        Reply::Nothing
    }
}
