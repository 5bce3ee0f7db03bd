//! What a screen reader is told as the game changes, and what it may ask for.

use super::App;
use crate::language::{Language, phrase};
use crate::puzzle::Cell;
use crate::ui::input::Phase;
use crate::ui::node::{ActionId, Node};
use crate::ui::outline::{self, DESCRIBE, Item, Outline, Part, REPEAT, Reach, Table};
use crate::ui::{Canvas, Device, Input, InputKind, Key, Spoken};

/// Of a page that has just opened. The rest is there to be read.
const MOST_PASSAGES: usize = 10;
/// More changes of the board than this are only counted.
const MOST_CHANGES: usize = 4;

#[derive(Default)]
pub(super) struct Narrator {
    last: Outline,
    nodes: Vec<Node>,
    /// What has been read out of the screen as it stands.
    told: Vec<String>,
    errand: Option<u16>,
}

/// Alike but for their figures, as two readings of a clock are.
fn is_recount(one: &str, other: &str) -> bool {
    let words = |text| str::chars(text).filter(|symbol| !symbol.is_ascii_digit());
    words(one).eq(words(other))
}

/// The reader says by itself what becomes of the cursor's cell, and where the cursor goes.
fn changes(before: &Table, after: &Table, language: Language) -> String {
    let mut changed = Vec::new();
    if (before.size, before.cursor) == (after.size, after.cursor) {
        for ((old, new), row) in before.rows.iter().zip(&after.rows).zip(after.corner[1]..=u8::MAX)
        {
            let cells = old.iter().zip(new).zip(after.corner[0]..=u8::MAX);
            let cells = cells.filter(|&((old, new), at)| old != new && [at, row] != after.cursor);
            changed.extend(cells.map(|((_, new), column)| (Cell { column, row }, new)));
        }
    }
    if changed.len() > MOST_CHANGES {
        return language.fill(phrase::SPOKEN_CHANGES, &[&changed.len()]);
    }
    let named = changed.iter().map(|&(cell, what)| language.named(&language.place(cell), what));
    language.sentences(&Vec::from_iter(named))
}

fn description(board: &dyn Spoken, table: &Table, language: Language) -> String {
    let (cursor, _) = board.cursor();
    let [columns, rows] = outline::block(board, cursor);
    let mut parts = vec![table.name.clone(), board.progress(), board.summary()];
    if [columns.len(), rows.len()] != table.size.map(usize::from) {
        let first = language.place(Cell { column: columns.start, row: rows.start });
        parts.push(language.fill(phrase::SPOKEN_BLOCK, &[&first]));
    }
    parts.extend(table.row_margins.iter().chain(&table.column_margins).cloned());
    parts.extend(rows.map(|row| language.row_of(board, row, columns.clone())));
    language.sentences(&parts)
}

impl Narrator {
    fn news(&mut self, now: &Outline, is_busy: bool, language: Language) -> String {
        let Self { last, told, .. } = self;
        let is_new_screen = (last.screen, last.is_dialog) != (now.screen, now.is_dialog);
        let mut news = Vec::new();
        if is_new_screen || last.title != now.title {
            news.push(now.title.clone());
            told.clear();
        } else if let Some((before, after)) = last.board.as_ref().zip(now.board.as_ref()) {
            news.push(changes(before, after, language));
        }
        // Beside a board, plain text is figures that change with every move.
        let is_news = |item: &&Item| match item.part {
            Part::Message => true,
            Part::Text => now.board.is_none(),
            Part::Heading | Part::Button | Part::Errand => false,
        };
        let before = std::mem::take(told);
        for Item { text, place, .. } in now.items.iter().filter(is_news) {
            // A replay or a solver counts too fast to listen to, so its count waits until it stops.
            let may_run = is_busy && place[2] > 0;
            let known = before.iter().find(|old| *old == text || may_run && is_recount(old, text));
            news.extend(known.is_none().then(|| text.clone()));
            told.push(known.unwrap_or(text).clone());
        }
        news.truncate(MOST_PASSAGES);
        language.sentences(&news)
    }
}

impl App {
    /// The frame for a screen reader, with what has changed since the last call.
    pub fn outline(&mut self, canvas: &Canvas) -> &Outline {
        let (env, is_busy) = (&self.context.env, self.wants_frame());
        let board = self.scenes.last().and_then(|scene| scene.spoken(env.language));
        let mut now =
            Outline { screen: self.screens_opened, ..Outline::new(canvas, board.as_deref(), env) };
        let narrator = &mut self.narrator;
        let news = narrator.news(&now, is_busy, env.language);
        let news = match (narrator.errand.take(), board.as_deref().zip(now.board.as_ref())) {
            (Some(DESCRIBE), Some((board, table))) => description(board, table, env.language),
            (Some(_), _) if news.is_empty() => narrator.last.news.clone(),
            _ => news,
        };
        now.news_count = narrator.last.news_count + u32::from(!news.is_empty());
        now.news = if news.is_empty() { std::mem::take(&mut narrator.last.news) } else { news };
        narrator.nodes.clone_from(&canvas.nodes);
        narrator.last = now;
        &narrator.last
    }

    pub(super) fn note_errand(&mut self, key: Key) {
        let is_typing = self.narrator.nodes.iter().any(Node::takes_text);
        self.narrator.errand = match key {
            Key::Symbol(',') if !is_typing => Some(REPEAT),
            Key::Symbol('.') if !is_typing => Some(DESCRIBE),
            _ => return,
        };
    }

    pub(super) fn reach(&mut self, reach: Reach) {
        // It was meant for a screen that has since closed.
        if self.narrator.last.screen != self.screens_opened {
            return;
        }
        let boards_button = |id| {
            let mut buttons = outline::buttons(&self.narrator.nodes);
            let found = buttons.find(|&(known, node)| known == id && node.state.is_boards);
            found.map(|(_, node)| node.place.centre())
        };
        let input = match reach {
            Reach::Press(id @ (REPEAT | DESCRIBE)) => return self.narrator.errand = Some(id),
            Reach::Focus(REPEAT | DESCRIBE) => return,
            Reach::Focus(id) if boards_button(id).is_some() => return,
            Reach::Focus(id) => Input::Focus(Some(ActionId(id.into()))),
            Reach::FocusBoard => Input::Focus(None),
            Reach::Choose(cell) => Input::Choose(cell),
            Reach::Press(id) => match boards_button(id) {
                Some(at) => {
                    self.point(Device::Mouse, Phase::Down, at);
                    return self.point(Device::Mouse, Phase::Up, at);
                }
                None => Input::Activate(ActionId(id.into())),
            },
        };
        self.begin_gesture(InputKind::Keys);
        self.input(input);
    }
}
