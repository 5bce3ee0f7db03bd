//! What an import brought, and what it could not read.

use crate::catalog::{Arrival, ImportProblem, ImportReport, Opening, Place};
use crate::profile::Gains;
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

/// A file may have a hundred thousand. Copy gives them all.
const MOST_PROBLEMS_SHOWN: usize = 100;
/// In interface pixels, since a cause may quote a file.
const LONGEST_CAUSE: i32 = 3_000;

pub(crate) struct Report(pub(crate) ImportReport);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Open(usize),
    Copy,
}

/// The screens that were open are out of date, unless nothing came in.
pub(super) fn after_import(report: ImportReport, cx: &mut Context) -> Transition {
    let picker = report.arrivals.first().map(|first| match first {
        Arrival::Level(playlist) => Route::Picker(playlist.entry().level.kind()),
        Arrival::Pack { kind, .. } => Route::Picker(*kind),
    });
    let shown = match &report.arrivals[..] {
        [] if report.daily.is_some() && report.gains.is_empty() && report.problems.is_empty() => {
            Route::Daily(report.daily)
        }
        [] if report.gains.is_empty() => return Transition::Replace(Route::Report(report)),
        [Arrival::Level(playlist)] if report.is_from_link => play(playlist.clone(), &report, cx),
        [only] if report.gains.is_empty() && report.problems.is_empty() => {
            if let Arrival::Pack { known: 1.., .. } = only {
                cx.announce(level_count(only));
            }
            route_to(only, &cx.profile)
        }
        _ => Route::Report(report),
    };
    Transition::Afresh(picker.into_iter().chain([shown]).collect())
}

/// The level, over a report if others could not be read.
pub(crate) fn routes_to_opening(opening: Opening, cx: &mut Context) -> Vec<Route> {
    let (playlist, report) = opening.import(&mut cx.profile);
    let level = playlist.map(|playlist| play(playlist, &report, cx));
    let level = level.or(report.daily.map(|date| Route::Daily(Some(date))));
    let report = (!report.problems.is_empty()).then(|| {
        cx.notify(phrase::LEVELS_SKIPPED);
        Route::Report(report)
    });
    report.into_iter().chain(level).collect()
}

fn play(playlist: Playlist, report: &ImportReport, cx: &mut Context) -> Route {
    if let Some(rival) = playlist.challenge().cloned() {
        return Route::Invitation(playlist, rival);
    }
    let (kind, route) = (playlist.entry().level.kind(), Route::Play(playlist));
    if report.is_from_link { route.after_rules(kind, &mut cx.profile) } else { route }
}

fn route_to(arrival: &Arrival, profile: &Profile) -> Route {
    match arrival {
        Arrival::Level(playlist) => Route::Play(playlist.clone()),
        Arrival::Pack { kind, first: Place { pack, index }, .. } => {
            Route::Browser(*kind, pack.at(pack.unsolved_from(*index, profile).unwrap_or(*index)))
        }
    }
}

/// How many levels came, and how many of them were here before.
fn level_count(arrival: &Arrival) -> Message {
    let (phrase, figures) = match *arrival {
        Arrival::Level(_) | Arrival::Pack { count: 1, known: 0, .. } => {
            (phrase::LEVEL_READ, vec![1])
        }
        Arrival::Pack { count, known: 0, .. } => (phrase::LEVELS_READ, vec![count]),
        Arrival::Pack { count, known, .. } if known == count => (phrase::ALL_KNOWN, vec![count]),
        Arrival::Pack { count, known, .. } => (phrase::SOME_KNOWN, vec![count - known, known]),
    };
    Message::Phrase(phrase, figures.iter().map(|figure| grouped(figure).into()).collect())
}

fn draw_arrival(ui: &mut Ui<Action>, arrival: &Arrival, place: Rect, action: Action) {
    let language = ui.env.language;
    // A level's own name might give its picture away.
    let title = match arrival {
        Arrival::Level(playlist) => match playlist.place() {
            Some(Place { pack, index }) => format!("{} {}", pack.title(language), index + 1),
            None => ui.say(descriptor(playlist.entry().level.kind()).name).to_owned(),
        },
        Arrival::Pack { first, .. } => first.pack.title(language).to_owned(),
    };
    let mut face = ui.blank_button(place, &Button::new(action, &title).first_choice(true));
    ui.sprite_centred(icon::CHECK, face.cut_left(ICON + 6).centre());
    ui.sprite_centred(icon::NEXT, face.cut_right(ICON + 6).centre());
    face = face.centred(face.w, 2 * LINE);
    ui.line(ui.env.shortened(&title, face.w), face.cut_top(LINE), Align::Left, palette::CREAM);
    let detail = level_count(arrival).wording(language);
    ui.line(ui.env.shortened(&detail, face.w), face, Align::Left, palette::SAND);
}

fn source_of(problem: &ImportProblem, language: Language) -> &str {
    problem.file_name.as_deref().unwrap_or(language.get(phrase::PASTED_TEXT))
}

impl Report {
    fn draw_problems(&self, ui: &mut Ui<Action>, column: &mut Rect) {
        let language = ui.env.language;
        let (shown, rest) =
            self.0.problems.split_at(self.0.problems.len().min(MOST_PROBLEMS_SHOWN));
        for of_file in shown.chunk_by(|a, b| a.file_name == b.file_name) {
            let mut indented = *column;
            let margin = indented.cut_left(ICON + 3);
            ui.sprite(icon::WARNING, margin.corner().shifted(2, 4));
            heading(ui, &mut indented, source_of(&of_file[0], language), palette::CORAL);
            column.cut_top(indented.y - column.y);
            for problem in of_file {
                let text = shortened(&problem.cause.wording(language), LONGEST_CAUSE);
                prose(ui, column, &text, palette::CREAM);
            }
        }
        if !rest.is_empty() {
            let more = language.fill(phrase::MORE_PROBLEMS, &[&grouped(&rest.len())]);
            prose(ui, column, more, palette::ASH);
        }
    }
}

impl Screen for Report {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let (language, problems) = (ui.env.language, self.0.problems.len());
        let copy = button(Action::Copy, phrase::COPY_REPORT, icon::CLIPBOARD);
        let copy = (problems > 0).then(|| copy.letter('C').unlabelled());
        let title = match problems {
            0 => language.get(phrase::IMPORTED).to_owned(),
            1 => language.get(phrase::ONE_PROBLEM).to_owned(),
            count => language.fill(phrase::PROBLEMS, &[&grouped(&count)]),
        };
        let area = ui.page(&title, Action::Back, copy.as_slice()).at_most_wide(360);
        ui.scrolling(area, |ui, column| {
            for Gains { levels, packs, known, has_joined, has_left_run } in &self.0.gains {
                heading(ui, column, phrase::PROFILE_MERGED, palette::LIME);
                let text =
                    language.fill(phrase::PROFILE_GAINS, &[&grouped(levels), &grouped(packs)]);
                prose(ui, column, &text, palette::CREAM);
                let remarks = [
                    (*known > 0, phrase::PROFILE_KNOWN),
                    (*has_joined, phrase::PROFILE_JOINED),
                    (*has_left_run, phrase::PROFILE_RUN_LEFT),
                ];
                for (_, remark) in remarks.into_iter().filter(|(is_due, _)| *is_due) {
                    prose(ui, column, language.fill(remark, &[&grouped(known)]), palette::SAND);
                }
            }
            for (index, arrival) in self.0.arrivals.iter().enumerate() {
                let place = column.cut_top(ui.touch().max(2 * LINE + 10));
                draw_arrival(ui, arrival, place, Action::Open(index));
            }
            self.draw_problems(ui, column);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let language = cx.env.language;
        match action {
            Action::Back => Transition::Back,
            Action::Open(index) => Transition::Open(route_to(&self.0.arrivals[index], &cx.profile)),
            Action::Copy => {
                let line = |it: &ImportProblem| {
                    format!("{}: {}\n", source_of(it, language), it.cause.wording(language))
                };
                cx.ask(Request::Copy(self.0.problems.iter().map(line).collect()));
                Transition::Stay
            }
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if matches!(input, Input::Copy) && !self.0.problems.is_empty() {
            self.act(Action::Copy, cx);
        }
    }

    /// A pack that was opened from here may have been removed since.
    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        self.0.arrivals.retain(|arrival| match arrival {
            Arrival::Pack { first, .. } => first.pack.is_kept(&cx.profile),
            Arrival::Level(_) => true,
        });
        None
    }
}
