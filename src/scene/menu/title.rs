//! The title screen: the logo, a card for each puzzle, and Continue.

use crate::catalog::{Order, Place, Side, Tally, daily};
use crate::profile::Ranking;
use crate::scene::prelude::*;
use crate::scene::puzzles::{descriptor, descriptors};

const LOGO_HEIGHT: i32 = 44;

pub(crate) struct Title {
    entrance: Tween,
    /// Of the shipped packs, for each puzzle.
    tallies: [Tally; Kind::ALL.len()],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Puzzle(Kind),
    Continue,
    TheBox,
    Daily,
    Records,
    Files,
    Rankings,
    Settings,
}

impl Title {
    pub(crate) fn new(cx: &Context) -> Self {
        Self { entrance: Tween::start(&cx.env, 600), tallies: tallies(&cx.profile) }
    }

    /// What is poured cannot slide, since its place says what it belongs to.
    fn entered(&self, env: &Env) -> f32 {
        if env.viewport.pours() { 1.0 } else { self.entrance.progress(env) }
    }

    fn card(&self, ui: &mut Ui<Action>, puzzle: &Descriptor, place: Rect) {
        let (kind, name) = (puzzle.kind, ui.say(puzzle.name));
        let is_hovered = ui.hotspot(place, Action::Puzzle(kind), name);
        let stagger = kind as u8 as f32 * 0.15;
        let arrival = ease_out((self.entered(&ui.env) * 1.5 - stagger).clamp(0.0, 1.0));
        let lift = 2 * i32::from(is_hovered);
        let card = place.inset(2, 2).shifted(0, ((1.0 - arrival) * 24.0) as i32 - lift);
        ui.frame(puzzle.card, card);

        let (mut inside, start) = (card.inset(3, 4), ui.transcript.end());
        let tally = self.tallies[kind as usize];
        let colour = if tally.is_complete() { palette::GOLD } else { palette::ASH };
        ui.line(fraction(tally), inside.cut_bottom(LINE), Align::Centre, colour);
        let is_cramped = Face::Text.width(name) > inside.w - 6 && !ui.env.viewport.pours();
        let name = if is_cramped { ui.say(puzzle.short_name) } else { name };
        ui.line(name, inside.cut_bottom(LINE), Align::Centre, puzzle.accent);
        ui.sprite_fitted(puzzle.art, inside, 2);
        // As it slides in, its words lie outside its button.
        ui.transcript.forget_from(start);
        ui.tell(Voice::Plain, &fraction(tally), place);
    }
}

fn tallies(profile: &Profile) -> [Tally; Kind::ALL.len()] {
    Side::all(profile).map(|side| side.levels())
}

fn latest_game(profile: &Profile) -> Option<Route> {
    if profile.run_is_latest() {
        return profile.run().map(|run| Route::TimeAttack(run, RunStart::Paused));
    }
    Playlist::of_code(profile.unfinished().first()?, profile).map(Route::Play)
}

/// Profiles from before the last level was noted have only their wins.
fn last_played(profile: &Profile) -> Option<&str> {
    profile.last_opened().or_else(|| Some(profile.levels().next()?.0))
}

/// For when no game is in progress: more of what was played last.
fn onward(profile: &Profile) -> Option<Route> {
    let code = last_played(profile)?;
    let kind = code::kind_of(code)?;
    if let Some(difficulty) = profile.approach(code).endless {
        let order = (descriptor(kind).endless.as_ref()?.like)(&code::read(code).ok()?)?;
        return Some(Route::Making(Order { difficulty, ..order }));
    }
    let place = Place::of_code(code, profile);
    if place.is_none() && daily::date_of(code).is_some() {
        return Some(Route::Daily(None));
    }
    let next = place.and_then(|Place { pack, index }| {
        Playlist::at(pack.at(pack.unsolved_from(index, profile)?))
    });
    Some(next.map_or(Route::Picker(kind), Route::Play))
}

impl Screen for Title {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let viewport = ui.env.viewport;
        let count = Kind::ALL.len() as i32;
        let (columns, rows) =
            if viewport.is_portrait() { (2, (count + 1) / 2) } else { (count, 1) };
        let button_height = ui.touch() + if viewport.bounds().h >= 230 { 4 } else { 0 };
        let mut area = viewport.bounds().inset(3, 3).at_most_wide(columns * 150);
        let card_width = area.w / columns;
        let buttons_height = button_height * if viewport.is_portrait() { 3 } else { 1 };
        let cards_height =
            (area.h - LOGO_HEIGHT - buttons_height - 8).min(rows * (card_width + 12));
        let gap = ((area.h - LOGO_HEIGHT - buttons_height - cards_height) / 5).min(16);

        area.cut_bottom(gap);
        let mut footer = area.cut_bottom(buttons_height).inset(1, 0).at_most_wide(400);
        area.cut_bottom(gap);
        let cards = area.cut_bottom(cards_height);
        let drop = (1.0 - ease_out(self.entered(&ui.env))) * 30.0;
        ui.sprite_fitted(sprite::LOGO, area.shifted(0, -drop as i32), 2);
        for (puzzle, place) in descriptors().zip(cards.grid(columns as usize, rows as usize)) {
            self.card(ui, puzzle, place);
        }

        let can_continue = profile.run_is_latest()
            || !profile.unfinished().is_empty()
            || last_played(profile).is_some();
        let resume = button(Action::Continue, phrase::CONTINUE, icon::PLAY);
        let listed = [
            if can_continue { resume.primary() } else { resume.enabled(false) },
            button(Action::TheBox, phrase::THE_BOX, icon::BOX).letter('B'),
            button(Action::Daily, phrase::DAILY, icon::CALENDAR),
            button(Action::Records, phrase::RECORDS, icon::CHART),
        ];
        let rankings = button(Action::Rankings, phrase::RANKINGS, icon::TROPHY);
        let files = button(Action::Files, phrase::FILES, icon::FOLDER).letter('F').unlabelled();
        let settings = button(Action::Settings, phrase::SETTINGS, icon::GEAR).unlabelled();
        if viewport.is_portrait() {
            let mut last = footer.cut_bottom(button_height);
            ui.buttons(footer, 2, &listed);
            ui.button(last.cut_left(last.w / 2), rankings);
            ui.buttons(last, 2, &[files, settings]);
        } else {
            // One row has no room for them all, so the last three flank the logo.
            ui.buttons(footer, listed.len(), &listed);
            let mut top = area.cut_top(ui.touch()).inset(1, 0);
            ui.buttons(top.cut_left(2 * ui.touch()), 2, &[files, rankings.unlabelled()]);
            ui.button(top.cut_right(ui.touch()), settings);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        Transition::Open(match action {
            Action::Puzzle(kind) => Route::Picker(kind),
            Action::Continue => {
                return latest_game(&cx.profile)
                    .or_else(|| onward(&cx.profile))
                    .map_or(Transition::Stay, Transition::Open);
            }
            Action::TheBox => {
                let latest = last_played(&cx.profile).and_then(code::kind_of);
                Route::TrickBox(latest.unwrap_or(Kind::ALL[0]))
            }
            Action::Daily => Route::Daily(None),
            Action::Records => Route::Records,
            Action::Files => Route::Files,
            Action::Rankings => Route::Rankings { shown: Ranking::ALL[0], is_online: false },
            Action::Settings => Route::Settings,
        })
    }

    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        self.tallies = tallies(&cx.profile);
        None
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.entrance.is_running(env)
    }
}
