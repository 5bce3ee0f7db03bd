//! The top 100 of each ranking, on this device or on the server.

use crate::profile::{RankedEntry, Ranking};
use crate::protocol::{ANONYMOUS, Entry, RANKINGS_PATH, Table, listed_name};
use crate::scene::prelude::*;

const MOST_ROWS: usize = 100;
/// Of the highest score that Stamp's rules allow.
const MOST_DIGITS: usize = 93;

pub(crate) struct Rankings {
    shown: Ranking,
    source: Source,
}

enum Source {
    Local,
    NoServer,
    Online(Pending<Table>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Show(Ranking),
    Local,
    Online,
    SetServer,
}

impl Rankings {
    pub(crate) fn new(shown: Ranking, is_online: bool, cx: &mut Context) -> Self {
        let mut rankings = Self { shown, source: Source::Local };
        if is_online {
            rankings.show_online(cx);
        }
        rankings
    }

    /// Asks afresh. The player's name goes along only if they play online.
    fn show_online(&mut self, cx: &mut Context) {
        self.source = cx.server().map_or(Source::NoServer, |server| {
            let mut url = format!("{server}{RANKINGS_PATH}/{}", self.shown.tag());
            if cx.profile.settings().plays_online == Some(true) {
                url += "?name=";
                url.extend(cx.player_name().bytes().map(|byte| format!("%{byte:02X}")));
            }
            Source::Online(cx.call(url, None, |said, _| said.and_then(checked)))
        });
    }

    fn local_table(&self, profile: &Profile) -> Table {
        let entry = |(RankedEntry { name, score }, rank)| Entry {
            rank,
            name: listed_name(&name),
            score: score.to_string(),
        };
        let entries: Vec<_> = profile.ranking(self.shown).into_iter().zip(1..).map(entry).collect();
        let name = profile.settings().name.as_deref().map(listed_name);
        let own = entries.iter().find(|entry| Some(&entry.name) == name.as_ref()).cloned();
        Table { entries, own }
    }

    fn tabs(&self, ui: &mut Ui<Action>, area: &mut Rect) {
        let tab = |ranking: Ranking| {
            let tab = Button::new(Action::Show(ranking), ranking.name());
            if ranking == self.shown { tab.primary() } else { tab }
        };
        let tabs = Ranking::ALL.map(tab);
        ui.buttons(area.cut_top(ui.touch()), tabs.len(), &tabs);
        let about = ui.say(self.shown.about());
        ui.line(about, area.cut_top(LINE + 3), Align::Centre, palette::ASH);
    }

    /// The title, and beside or below it the choice of source. Returns the rest of the screen.
    fn header(&self, ui: &mut Ui<Action>) -> Rect {
        const SOURCES_WIDTH: i32 = 150;
        let screen = ui.env.viewport.bounds();
        let mut area = ui.page(phrase::RANKINGS, Action::Back, &[]).inset(3, 3).at_most_wide(320);
        let place = match ui.env.viewport.is_portrait() {
            true => area.cut_top(ui.touch()),
            false => Rect { h: ui.touch(), ..screen }.cut_right(SOURCES_WIDTH),
        };
        let is_local = matches!(self.source, Source::Local);
        let sources = [
            Button::new(Action::Local, phrase::LOCAL).lit(is_local),
            Button::new(Action::Online, phrase::ONLINE).lit(!is_local),
        ];
        ui.buttons(place, sources.len(), &sources);
        area
    }

    fn table(&self, ui: &mut Ui<Action>, mut area: Rect, Table { entries, own }: &Table) {
        if entries.is_empty() {
            return message(ui, area, icon::TROPHY, phrase::NO_RESULTS);
        }
        // A place that is out of sight at first is repeated at the foot.
        let (width, mut room) = (area.w - 10, area.h - 6);
        let mut in_sight = entries.iter().take_while(|entry| {
            room -= Row::new(self.shown, entry, width).height();
            room >= 0
        });
        if let Some(own) = own.as_ref().filter(|&own| in_sight.all(|entry| entry != own)) {
            let row = Row::new(self.shown, own, width);
            row.draw(ui, area.cut_bottom(row.height() + 5).inset(5, 2), true);
        }
        ui.scrolling(area.inset(1, 2), |ui, column| {
            for entry in entries {
                let row = Row::new(self.shown, entry, column.w);
                row.draw(ui, column.cut_top(row.height()), Some(entry) == own.as_ref());
            }
        });
    }
}

fn checked(table: Table) -> Result<Table, Trouble> {
    let is_sound = |Entry { rank, score, .. }: &Entry| {
        u32::try_from(*rank).is_ok()
            && (1..=MOST_DIGITS).contains(&score.len())
            && score.bytes().all(|digit| digit.is_ascii_digit())
    };
    let is_sound =
        table.entries.len() <= MOST_ROWS && table.entries.iter().chain(&table.own).all(is_sound);
    if is_sound { Ok(table) } else { Err(Trouble::Nonsense) }
}

fn message(ui: &mut Ui<Action>, area: Rect, icon: Sprite, said: Phrase) {
    let mut place = area.centred(area.w - 12, 3 * LINE + 4);
    ui.sprite_centred(icon, place.cut_top(LINE).centre());
    ui.paragraph(said, place, Align::Centre, palette::SAND);
}

struct Row<'a> {
    entry: &'a Entry,
    score: String,
    place_width: i32,
    /// The score needs a line of its own.
    is_long: bool,
}

impl<'a> Row<'a> {
    fn new(ranking: Ranking, entry: &'a Entry, width: i32) -> Self {
        const LEAST_NAME_WIDTH: i32 = 60;
        let score = match ranking {
            Ranking::Pegs => {
                clock(entry.score.parse().unwrap_or(u64::MAX), Precision::Milliseconds)
            }
            Ranking::Stamp | Ranking::StampSteady => grouped(&entry.score),
        };
        let place_width = (Face::Text.width(&entry.rank.to_string()) + 5).max(22);
        let is_long = Face::Text.width(&score) > width - place_width - LEAST_NAME_WIDTH;
        Self { entry, score, place_width, is_long }
    }

    fn height(&self) -> i32 {
        LINE + if self.is_long { 21 } else { 3 }
    }

    fn draw(&self, ui: &mut Ui<Action>, place: Rect, is_own: bool) {
        let Entry { rank, name, .. } = self.entry;
        if is_own || rank % 2 == 1 {
            ui.fill(place, if is_own { palette::PLUM } else { palette::NIGHT });
        }
        let mut rest = place.inset(2, 1);
        let mut line = rest.cut_top(LINE + 1);
        let number = line.cut_left(self.place_width).inset(2, 0).shifted(-2, 0);
        match rank {
            1..=3 => {
                ui.sprite_centred(sprite::MEDAL_SERIES[*rank as usize - 1], number.centre());
                ui.tell(Voice::Plain, &rank.to_string(), number);
            }
            _ => ui.line(rank.to_string(), number, Align::Centre, palette::SAND),
        }
        let score_width = Face::Text.width(&self.score) + 4;
        let score_place = if self.is_long { rest } else { line.cut_right(score_width) };
        ui.figure(&self.score, score_place, Align::Right, palette::GOLD);
        if is_own {
            ui.sprite_centred(sprite::STAR_SMALL, line.cut_left(10).centre().shifted(-1, 0));
        }
        let name = if name == ANONYMOUS { ui.say(phrase::ANONYMOUS) } else { name };
        ui.line(ui.env.shortened(name, line.w), line, Align::Left, palette::CREAM);
    }
}

impl Screen for Rankings {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut area = self.header(ui);
        self.tabs(ui, &mut area);
        ui.frame(sprite::WELL, area);
        match &self.source {
            Source::Local => self.table(ui, area, &self.local_table(profile)),
            Source::NoServer => {
                let button = Button::new(Action::SetServer, phrase::SET_SERVER);
                ui.button(area.centred(140, ui.touch()), button.icon(icon::GLOBE));
            }
            Source::Online(pending) => match pending.get() {
                None => message(ui, area, icon::GLOBE, phrase::CONNECTING),
                Some(Err(trouble)) => message(ui, area, icon::WARNING, trouble.phrase()),
                Some(Ok(table)) => self.table(ui, area, table),
            },
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::SetServer => return Transition::Open(Route::Online),
            Action::Local => self.source = Source::Local,
            Action::Online => self.show_online(cx),
            Action::Show(ranking) => {
                self.shown = ranking;
                if !matches!(self.source, Source::Local) {
                    self.show_online(cx);
                }
            }
        }
        Transition::Stay
    }

    /// The player may have come back from setting a server.
    fn tick(&mut self, cx: &mut Context) {
        if matches!(self.source, Source::NoServer) {
            self.show_online(cx);
        }
    }
}
