//! Entering a name or a server's address: by typing, by pasting, or from a grid.

use crate::format::printable;
use crate::profile::{Caption, MAX_CAPTION_CHARS, MAX_NAME_CHARS, PackId};
use crate::scene::prelude::*;

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ .0123456789-!";
/// In fives, as the syllabary is laid out.
const HIRAGANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよわをらりるれろ\
                        んっゃゅょがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉー";
const ADDRESS: &str = "0123456789.:/-abcdefghijklmnopqrstuvwxyz";
const BLINK_MS: u64 = 500;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Script {
    Capitals,
    Small,
    Hiragana,
    Katakana,
}

impl Script {
    const ALL: [Self; 4] = [Self::Capitals, Self::Small, Self::Hiragana, Self::Katakana];

    fn symbols(self) -> Vec<char> {
        let katakana = |symbol: char| match symbol {
            'ぁ'..='ん' => char::from_u32(symbol as u32 + ('ア' as u32 - 'あ' as u32)),
            _ => Some(symbol),
        };
        match self {
            Self::Capitals => CAPITALS.chars().collect(),
            Self::Small => CAPITALS.to_lowercase().chars().collect(),
            Self::Hiragana => HIRAGANA.chars().collect(),
            Self::Katakana => HIRAGANA.chars().filter_map(katakana).collect(),
        }
    }
}

enum Subject {
    Player,
    Server,
    Caption(Caption),
}

impl Subject {
    /// The title of the page, and what an empty field stands for.
    fn phrases(&self) -> (Phrase, Phrase) {
        match self {
            Self::Player => (phrase::YOUR_NAME, phrase::ANONYMOUS),
            Self::Server => (phrase::SERVER_ADDRESS, phrase::NO_SERVER),
            Self::Caption(Caption::LevelName(_)) => (phrase::LEVEL_NAME, phrase::NOT_GIVEN),
            Self::Caption(Caption::Author(_)) => (phrase::LEVEL_AUTHOR, phrase::NOT_GIVEN),
            Self::Caption(Caption::PackName(PackId::Made(_))) => {
                (phrase::PACK_NAME, phrase::MY_LEVELS)
            }
            Self::Caption(Caption::PackName(_)) => (phrase::PACK_NAME, phrase::PACK_NAME),
            Self::Caption(Caption::NewPack(_)) => (phrase::NEW_PACK, phrase::PACK_NAME),
        }
    }
}

pub(crate) struct NameEntry {
    name: String,
    subject: Subject,
    script: Script,
    /// The ranked game that is waiting for the name.
    destination: Option<Box<Route>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Done,
    Delete,
    Paste,
    Script(Script),
    Type(char),
}

impl NameEntry {
    fn of(subject: Subject, name: &str, cx: &Context) -> Self {
        let script =
            if cx.env.language == Language::Japanese { Script::Hiragana } else { Script::Capitals };
        Self { name: name.to_owned(), subject, script, destination: None }
    }

    pub(crate) fn new(destination: Option<Box<Route>>, cx: &Context) -> Self {
        Self { destination, ..Self::of(Subject::Player, &cx.player_name(), cx) }
    }

    pub(crate) fn of_server(cx: &Context) -> Self {
        Self::of(Subject::Server, &cx.profile.settings().server, cx)
    }

    pub(crate) fn of_caption(caption: Caption, cx: &Context) -> Self {
        let name = cx.profile.caption(&caption);
        Self::of(Subject::Caption(caption), name, cx)
    }

    fn most_chars(&self) -> usize {
        match self.subject {
            Subject::Player => MAX_NAME_CHARS,
            Subject::Caption(_) => MAX_CAPTION_CHARS,
            Subject::Server => MAX_ADDRESS_CHARS,
        }
    }

    /// Otherwise gives the reason why not.
    fn keep(&self, profile: &mut Profile) -> Result<(), Phrase> {
        let name = self.name.trim().to_owned();
        match &self.subject {
            Subject::Player => profile.change_settings(|settings| settings.name = Some(name)),
            Subject::Server => {
                let server = server_address(&name).or(name.is_empty().then_some(name));
                let server = server.ok_or(phrase::BAD_ADDRESS)?;
                profile.change_settings(|settings| settings.server = server);
            }
            Subject::Caption(caption) => {
                profile.set_caption(caption, &name).then_some(()).ok_or(phrase::PACK_NEEDS_NAME)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, symbol: char, cx: &mut Context) {
        let has_room = self.name.chars().count() < self.most_chars();
        self.name.extend(has_room.then_some(symbol));
        cx.sound(if has_room { Sound::Select } else { Sound::Refuse });
    }

    fn field(&self, ui: &mut Ui<Action>, place: Rect, title: &str, when_empty: Phrase) {
        let well = place.centred(place.w - 2, 20);
        ui.frame(sprite::WELL, well);
        let when_empty = ui.say(when_empty);
        let (text, is_address) = (self.name.clone(), matches!(self.subject, Subject::Server));
        let (field, room) = (TextField { text, when_empty, is_address }, well.inset(5, 4));
        ui.field(well.inset(1, 1), title, field.clone(), Action::Done);
        let shown = field.tail(room.w - 2);
        match shown {
            "" => ui.line(when_empty, room.shifted(3, 0), Align::Left, palette::ASH),
            _ => ui.line(shown, room, Align::Left, palette::WHITE),
        }
        if ui.env.reduced_motion || (ui.env.now / BLINK_MS).is_multiple_of(2) {
            ui.fill(Rect { w: 1, ..room.shifted(Face::Text.width(shown) + 1, 0) }, palette::GOLD);
        }
    }
}

impl Screen for NameEntry {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let touch = ui.touch();
        let ((title, when_empty), is_address) =
            (self.subject.phrases(), matches!(self.subject, Subject::Server));
        let symbols = if is_address { ADDRESS.chars().collect() } else { self.script.symbols() };
        let title = ui.say(title);
        let mut area = ui.page(title, Action::Back, &[]).at_most_wide(16 * touch + 8);
        area.cut_top(2);
        let mut row = area.cut_top(touch).inset(4, 0);
        ui.button(row.cut_right(touch.max(36)), Button::new(Action::Done, phrase::OK).primary());
        let delete = button(Action::Delete, phrase::DELETE, icon::BACKSPACE).key(Key::Backspace);
        ui.button(row.cut_right(touch), delete.unlabelled());
        self.field(ui, row, title, when_empty);

        let row = area.cut_top(touch).inset(4, 0);
        if !is_address {
            let tab = |script: Script| {
                let label: String = script.symbols()[..3].iter().collect();
                Button::new(Action::Script(script), label).lit(script == self.script)
            };
            ui.buttons(row, 4, &Script::ALL.map(tab));
        } else {
            ui.button(row, button(Action::Paste, phrase::PASTE_ADDRESS, icon::CLIPBOARD));
        }
        ui.scrolling(area, |ui, column| {
            let key = |symbol| {
                Button::new(
                    Action::Type(symbol),
                    String::from(if symbol == ' ' { '_' } else { symbol }),
                )
            };
            let keys: Vec<_> = symbols.into_iter().map(key).collect();
            let most = if keys.len() > CAPITALS.len() { 15 } else { 10 };
            let columns = ((column.w / touch / 5).max(1) as usize * 5).min(most);
            let rows = keys.len().div_ceil(columns) as i32;
            let height = ((column.h - 8) / rows).clamp(touch, touch + 10);
            ui.buttons(column.cut_top(rows * height), columns, &keys);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::Done => match self.keep(&mut cx.profile) {
                Ok(()) => return Transition::onward(&mut self.destination),
                Err(reason) => {
                    cx.notify(reason);
                    cx.sound(Sound::Refuse);
                }
            },
            Action::Delete => {
                cx.sound(if self.name.pop().is_some() { Sound::Undo } else { Sound::Refuse })
            }
            Action::Paste => cx.ask(Request::Paste),
            Action::Script(script) => self.script = script,
            Action::Type(symbol) => self.add(symbol, cx),
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Retype => self.name.clear(),
            Input::Copy => cx.ask(Request::Copy(self.name.clone())),
            Input::Text(' ') if self.name.is_empty() => {}
            Input::Text(symbol) if !symbol.is_control() => self.add(symbol, cx),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        self.name = printable(text).trim().chars().take(self.most_chars()).collect();
        cx.sound(Sound::Select);
        true
    }

    /// For the caret, and because a character that no key brings wakes no frame.
    fn is_busy(&self, _: &Env) -> bool {
        true
    }
}
