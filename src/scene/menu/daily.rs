//! The daily puzzles: a calendar, the streak, and the puzzles of the chosen date.

use chrono::{Datelike, Days, Months, NaiveDate};

use crate::catalog::daily::{Calendar, is_open, is_within_reach};
use crate::format::link::written_date;
use crate::scene::library::{Preview, grade_some};
use crate::scene::prelude::*;
use crate::scene::puzzles::{descriptor, descriptors};

const WEEK: usize = 7;
const MOST_WEEKS: usize = 6;
const TILE_HEIGHT: i32 = 54;
const SHARE_WIDTH: i32 = 96;

pub(crate) struct Daily {
    calendar: Calendar,
    today: NaiveDate,
    chosen: NaiveDate,
    /// The date of a link, until the first frame has told what today is.
    linked: Option<NaiveDate>,
    streak: usize,
    /// One of the chosen date's puzzles is solved.
    has_result: bool,
    /// Of the chosen date.
    previews: Vec<(Kind, Preview)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    EarlierMonth,
    LaterMonth,
    Choose(NaiveDate),
    Play(Kind),
    Share,
}

impl Daily {
    pub(crate) fn new(today: NaiveDate, linked: Option<NaiveDate>) -> Self {
        Self {
            calendar: Calendar::default(),
            today,
            chosen: today,
            linked,
            streak: 0,
            has_result: false,
            previews: Vec::new(),
        }
    }

    fn choose(&mut self, date: NaiveDate, profile: &Profile) {
        let preview = |kind| Some((kind, Preview::new(self.calendar.code(kind, date)?, profile)?));
        (self.chosen, self.previews) = (date, Kind::ALL.into_iter().filter_map(preview).collect());
        let is_solved = |code: &str| profile.status(code).solved;
        self.streak = self.calendar.streak(self.today, is_solved);
        self.has_result = Kind::ALL.into_iter().any(|it| self.calendar.is_won(it, date, is_solved));
    }

    fn first_of_month(&self) -> NaiveDate {
        self.chosen - Days::new(self.chosen.day0().into())
    }

    /// The nearest date in the month before or after, if that can be played.
    fn turned(&self, action: Action) -> Option<NaiveDate> {
        let date = match action {
            Action::EarlierMonth => self.first_of_month().pred_opt(),
            _ => self.first_of_month().checked_add_months(Months::new(1)),
        };
        date.filter(|&date| is_open(date, self.today))
    }

    fn month_bar(&self, ui: &mut Ui<Action>, mut row: Rect) {
        let (earlier, later) = (row.cut_left(ui.touch()), row.cut_right(ui.touch()));
        for (place, action, label, icon) in [
            (earlier, Action::EarlierMonth, phrase::PREVIOUS, icon::BACK),
            (later, Action::LaterMonth, phrase::NEXT, icon::NEXT),
        ] {
            let button = button(action, label, icon).unlabelled();
            ui.button(place, button.enabled(self.turned(action).is_some()));
        }
        let title = ui
            .env
            .language
            .fill(phrase::MONTH_OF_YEAR, &[&self.month_name(ui), &self.chosen.year()]);
        ui.line(&title, row, Align::Centre, palette::CREAM);
    }

    fn month_name(&self, ui: &Ui<Action>) -> &'static str {
        ui.say(phrase::MONTHS).split(' ').nth(self.chosen.month0() as usize).unwrap_or_default()
    }

    fn month(&self, ui: &mut Ui<Action>, column: &mut Rect, profile: &Profile) {
        let top = column.y;
        let names = column.cut_top(LINE).grid(WEEK, 1).zip(ui.say(phrase::WEEKDAYS).split(' '));
        names.for_each(|(place, name)| ui.line(name, place, Align::Centre, palette::ASH));
        let first = self.first_of_month();
        let blanks = first.weekday().num_days_from_monday() as usize;
        let weeks =
            (blanks + usize::from(first.num_days_in_month())).div_ceil(WEEK).min(MOST_WEEKS);
        let places = column.cut_top(weeks as i32 * ui.touch()).grid(WEEK, weeks).skip(blanks);
        ui.keep_together(Rect { y: top, h: column.y - top, ..*column });
        let dates = first.iter_days().take(first.num_days_in_month().into());
        for (date, place) in dates.zip(places) {
            self.day(ui, date, place, profile);
        }
    }

    /// A date, over a pip for each puzzle solved. Each puzzle has its own place in the row.
    fn day(&self, ui: &mut Ui<Action>, date: NaiveDate, place: Rect, profile: &Profile) {
        let (number, is_open) = (date.day().to_string(), is_open(date, self.today));
        let button = Button::new(Action::Choose(date), &number).enabled(is_open);
        let face = ui.blank_button(place, &button.lit(date == self.chosen));
        let ink = match is_open {
            true if date == self.today => palette::LEMON,
            true => palette::CREAM,
            false => palette::ASH,
        };
        let name = ui.env.language.fill(phrase::DAY_OF_MONTH, &[&number, &self.month_name(ui)]);
        ui.tell(Voice::Plain, &name, face);
        let mut face = face.centred(16, 12);
        let corner = face.cut_top(9).centred(Face::Digits.width(&number), 9).corner();
        ui.glyphs(Face::Digits, &number, corner, ink);
        for (puzzle, pip) in descriptors().zip(face.grid(Kind::ALL.len(), 1)) {
            if is_open
                && self.calendar.is_won(puzzle.kind, date, |code| profile.status(code).solved)
            {
                ui.fill(Rect { w: pip.w - 1, ..pip }, puzzle.accent);
                let solved = ui.env.language.fill(phrase::SPOKEN_SOLVED, &[&ui.say(puzzle.name)]);
                ui.tell(Voice::Plain, &solved, pip);
            }
        }
    }

    fn puzzles(&self, ui: &mut Ui<Action>, mut area: Rect, columns: usize) {
        let language = ui.env.language;
        let mut row = area.cut_top(LINE + 5).inset(2, 0);
        let streak = language.fill(phrase::STREAK, &[&self.streak]);
        ui.tally(icon::FLAME, &streak, row.cut_right(tally_width(&streak)));
        let date = match self.chosen == self.today {
            true => ui.say(phrase::TODAY).to_owned(),
            false => {
                language.fill(phrase::DAY_OF_MONTH, &[&self.chosen.day(), &self.month_name(ui)])
            }
        };
        ui.line(&date, row, Align::Left, palette::GOLD);
        let next = self.previews.iter().position(|(_, preview)| !preview.is_solved());
        let places = area.grid(columns, self.previews.len().div_ceil(columns)).enumerate();
        for ((index, place), (kind, preview)) in places.zip(&self.previews) {
            let button = Button::new(Action::Play(*kind), descriptor(*kind).name);
            let name = ui.say(descriptor(*kind).short_name);
            let fits = Face::Text.width(name) <= place.w - 10 || ui.env.viewport.pours();
            let caption = if fits { name } else { "" };
            preview.tile(ui, place, &button.first_choice(Some(index) == next), caption);
        }
    }
}

impl Screen for Daily {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let mut area = ui.env.viewport.bounds();
        let mut bar = ui.bar(&mut area, Action::Back, &[]);
        if self.has_result {
            let share = button(Action::Share, phrase::SHARE_RESULT, icon::SHARE).letter('O');
            ui.button(bar.cut_right(SHARE_WIDTH), share.stressed(true));
        }
        ui.line(phrase::DAILY, bar.shifted(5, 0), Align::Left, palette::GOLD);
        ui.transcript.voice_last(Voice::Title);
        let is_portrait = ui.env.viewport.is_portrait();
        if !is_portrait {
            area = area.at_most_wide(480);
            let side = area.cut_left((area.w - WEEK as i32 * ui.touch() - 10).min(190)).inset(3, 3);
            self.puzzles(ui, Rect { h: side.h.min(3 * TILE_HEIGHT + 20), ..side }, 2);
        }
        ui.scrolling(area.at_most_wide(360), |ui, column| {
            if is_portrait {
                let rows = if column.h >= 5 * TILE_HEIGHT { 2 } else { 1 };
                let place = column.cut_top(rows * TILE_HEIGHT + LINE + 5);
                self.puzzles(ui, place, self.previews.len().div_ceil(rows as usize));
            }
            self.month_bar(ui, column.cut_top(ui.touch()));
            if ui.env.viewport.pours() {
                *column = column.at_most_wide(WEEK as i32 * (ui.touch() + 2));
            }
            self.month(ui, column, profile);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::EarlierMonth | Action::LaterMonth => {
                self.choose(self.turned(action).unwrap_or(self.chosen), &cx.profile);
            }
            Action::Choose(date) => self.choose(date, &cx.profile),
            Action::Share => cx.share_daily(self.chosen),
            Action::Play(kind) => {
                if let Some(playlist) =
                    self.calendar.code(kind, self.chosen).and_then(Playlist::daily)
                {
                    return Transition::Open(
                        Route::Play(playlist).after_rules(kind, &mut cx.profile),
                    );
                }
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.today, cx.today) != cx.today {
            self.choose(cx.today, &cx.profile);
        }
        match self.linked.take() {
            Some(date) if is_within_reach(date, self.today) => self.choose(date, &cx.profile),
            Some(date) => {
                cx.notify(Message::Phrase(phrase::DAILY_NOT_OPEN, vec![written_date(date).into()]));
            }
            None => {}
        }
        grade_some(self.previews.iter_mut().map(|(_, preview)| preview));
    }

    fn is_busy(&self, _: &Env) -> bool {
        self.previews.iter().any(|(_, preview)| preview.awaits_grade())
    }

    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        self.choose(self.chosen, &cx.profile);
        None
    }
}
