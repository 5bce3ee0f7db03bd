//! A screen as a screen reader meets it: headings, text, buttons and a grid, in reading order.
//! `platforms/web/app/mirror.js` makes elements of it.

use std::ops::Range;

use serde::Serialize;

use super::node::{Node, Role};
use super::spoken::Spoken;
use super::transcript::{Passage, Voice};
use super::{Canvas, Env, Key, Rect};
use crate::language::{Language, phrase};
use crate::puzzle::Cell;

/// Of a larger board, only the block that holds the cursor is listed.
const BLOCK: u8 = 25;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// Changes whenever another screen opens.
    pub screen: u64,
    pub title: String,
    pub is_dialog: bool,
    pub board: Option<Table>,
    pub items: Vec<Item>,
    /// The last thing announced, and how many have been.
    pub news: String,
    pub news_count: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    #[default]
    Text,
    Heading,
    Message,
    Button,
    /// A button that only a screen reader has.
    Errand,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub part: Part,
    pub text: String,
    /// What else a button shows, and the setting that it belongs to.
    pub detail: String,
    /// A button keeps it for as long as its screen is open.
    pub id: u16,
    pub key: String,
    pub is_disabled: bool,
    pub is_on: Option<bool>,
    pub is_focused: bool,
    /// Left, top, width and height, in physical pixels.
    pub place: [i32; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub name: String,
    /// Columns and rows, here and below.
    pub size: [u8; 2],
    /// Of the block that is listed.
    pub corner: [u8; 2],
    pub rows: Vec<Vec<String>>,
    /// They follow the cells, so that a reader's count of rows and columns agrees with the game's.
    pub row_margins: Vec<String>,
    pub column_margins: Vec<String>,
    pub cursor: [u8; 2],
    /// What the cursor's cell is called.
    pub here: String,
}

/// What a screen reader, or the browser's Tab, asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Focus(u16),
    Press(u16),
    FocusBoard,
    Choose(Cell),
}

/// The ids of buttons that stand for no action of the screen. Those that a board draws count down
/// from below these.
pub(crate) const REPEAT: u16 = u16::MAX;
pub(crate) const DESCRIBE: u16 = REPEAT - 1;

/// The buttons of a frame, each with its id.
pub(crate) fn buttons(nodes: &[Node]) -> impl Iterator<Item = (u16, &Node)> {
    let buttons = nodes.iter().filter(|node| node.role == Role::Button).zip(1..);
    buttons.map(|(node, number)| match node.state.is_boards {
        true => (DESCRIBE - number, node),
        false => (node.action.0 as u16, node),
    })
}

/// The columns and the rows that are listed.
pub(crate) fn block(board: &dyn Spoken, cursor: Cell) -> [Range<u8>; 2] {
    let around = |at: u8, length: u8| {
        let start = at / BLOCK * BLOCK;
        start..start.saturating_add(BLOCK).min(length)
    };
    [around(cursor.column, board.size().width), around(cursor.row, board.size().height)]
}

impl Table {
    fn new(board: &dyn Spoken, language: Language) -> Self {
        let ((cursor, here), size) = (board.cursor(), board.size());
        let [columns, rows] = block(board, cursor);
        let row = |row| columns.clone().map(|column| board.cell(Cell { column, row })).collect();
        let beside = |row| board.margins(Cell { row, ..cursor }).map(|[it, _]| it);
        let above = |column| board.margins(Cell { column, ..cursor }).map(|[_, it]| it);
        Self {
            name: language.fill(phrase::SPOKEN_BOARD, &[&size.height, &size.width]),
            size: [size.width, size.height],
            corner: [columns.start, rows.start],
            rows: rows.clone().map(row).collect(),
            row_margins: rows.filter_map(beside).collect(),
            column_margins: columns.clone().filter_map(above).collect(),
            cursor: [cursor.column, cursor.row],
            here,
        }
    }
}

impl Item {
    fn new(part: Part, text: &str, Rect { x, y, w, h }: Rect) -> Self {
        Self { part, text: text.replace('\n', " "), place: [x, y, w, h], ..Self::default() }
    }

    fn of_button(id: u16, node: &Node, passages: &[Passage], env: &Env) -> Self {
        let belongs = |passage: &&Passage| match passage.voice {
            Voice::Caption => passage.place.contains(node.place.centre()),
            _ => is_on(passage, node) && !node.label.contains(passage.text.trim_end_matches('…')),
        };
        let mut details = passages.iter().filter(belongs).map(|passage| passage.text.clone());
        let key = node.key.and_then(|key| env.shortcut(key));
        Self {
            detail: env.language.list(&mut details),
            id,
            key: key.unwrap_or_default(),
            is_disabled: node.state.is_disabled,
            is_on: node.state.is_on,
            is_focused: node.state.is_focused,
            ..Self::new(Part::Button, &node.label, node.place)
        }
    }
}

/// Whether it is part of the button's face. A scrolled button may lie behind other text.
fn is_on(passage: &Passage, button: &Node) -> bool {
    passage.voice == Voice::Plain
        && passage.place.w > 0
        && passage.scrolls == button.scrolls
        && button.place.contains(passage.place.centre())
}

/// A name and its figure are drawn apart, and read as one.
fn row_of(row: &[&Passage], language: Language) -> Item {
    let mut row = row.to_vec();
    row.sort_by_key(|passage| passage.place.x);
    let place = row.iter().map(|passage| passage.place).reduce(Rect::union).unwrap_or_default();
    let part = match row[0].voice {
        Voice::Heading | Voice::Caption => Part::Heading,
        Voice::Message => Part::Message,
        Voice::Plain | Voice::Title => Part::Text,
    };
    Item::new(part, &language.list(&mut row.iter().map(|passage| passage.text.clone())), place)
}

impl Outline {
    pub(crate) fn new(canvas: &Canvas, board: Option<&dyn Spoken>, env: &Env) -> Self {
        let (passages, is_dialog) = (&canvas.transcript.passages, canvas.transcript.is_dialog);
        let (language, board) = (env.language, board.filter(|_| !is_dialog));
        let mut buttons = Vec::from_iter(buttons(&canvas.nodes));
        buttons.sort_by_key(|(_, node)| node.after_passages);
        let is_loose = |passage: &&Passage| {
            !passage.text.is_empty() && !buttons.iter().any(|(_, node)| is_on(passage, node))
        };
        let first = passages.iter().find(is_loose).filter(|_| is_dialog);
        let title = passages.iter().find(|passage| passage.voice == Voice::Title).or(first);
        let shares_row = |one: &&Passage, next: &&Passage| {
            [one.voice, next.voice] == [Voice::Plain; 2]
                && (one.place.centre().y - next.place.centre().y).abs() <= 2 * env.viewport.scale()
        };

        let (mut items, mut start) = (Vec::new(), 0);
        for button in buttons.iter().map(Some).chain([None]) {
            let end = button.map_or(passages.len(), |(_, node)| node.after_passages);
            let loose = passages[start..end].iter().filter(is_loose);
            let loose = Vec::from_iter(loose.filter(|&passage| Some(passage) != title));
            items.extend(loose.chunk_by(shares_row).map(|row| row_of(row, language)));
            items.extend(button.map(|&(id, node)| Item::of_button(id, node, passages, env)));
            start = end;
        }
        let errand = |id, name, key| Item {
            id,
            key: env.shortcut(Key::Symbol(key)).unwrap_or_default(),
            ..Item::new(Part::Errand, language.get(name), Rect::default())
        };
        if let Some(board) = board {
            let told = [board.advice(), board.progress()].into_iter().filter(|it| !it.is_empty());
            items.extend(told.map(|text| Item::new(Part::Message, &text, Rect::default())));
            items.push(errand(DESCRIBE, phrase::SPOKEN_DESCRIBE, '.'));
            items.push(errand(REPEAT, phrase::SPOKEN_REPEAT, ','));
        }
        let title = title.map_or(language.get(phrase::SPOKEN_GAME), |title| &title.text);
        let board = board.map(|board| Table::new(board, language));
        Self { title: title.to_owned(), is_dialog, board, items, ..Self::default() }
    }
}
