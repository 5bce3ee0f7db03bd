//! The end of a pack, a puzzle or the whole box: what has opened, what is left, and the way on.

use super::ceremony;
use super::woodwork::keepsake;
use crate::catalog::{Milestone, Pack, Place, Side, Tally};
use crate::profile::MOST_STARS;
use crate::scene::prelude::*;
use crate::scene::puzzles::descriptor;

/// Its height under large text, where the words that follow need the room.
const POURED_CEREMONY: i32 = 156;
const OPENING_MS: u64 = 1_800;
const LAST_OPENING_MS: u64 = 5_000;

pub(crate) struct Ending {
    milestone: Milestone,
    standing: Standing,
    opening: Tween,
}

/// What the profile holds on the milestone, which is too slow to look up in every frame.
struct Standing {
    levels: Tally,
    stars: Tally,
    keepsakes: Vec<Sprite>,
    /// The first unsolved level, or else the first with a star to earn.
    unfinished: Option<Place>,
    onward: Option<Onward>,
}

enum Onward {
    Level(Phrase, Place),
    Milestone(Phrase, Milestone),
    Credits,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    TheBox,
    Unfinished,
    Onward,
}

impl Standing {
    fn of(milestone: &Milestone, profile: &Profile) -> Self {
        let sides = Side::all(profile);
        let packs: Vec<_> = match milestone {
            Milestone::Pack(_, pack) => vec![pack.clone()],
            Milestone::Side(kind) => Pack::shipped(*kind).collect(),
            Milestone::Lid => Kind::ALL.into_iter().flat_map(Pack::shipped).collect(),
        };
        let levels: Tally = packs.iter().map(|pack| pack.tally(profile)).sum();
        let stars = || packs.iter().flat_map(|pack| pack.stars(profile));
        let wanted = if levels.is_complete() { MOST_STARS } else { 1 };
        Self {
            levels,
            stars: Tally {
                solved: stars().map(|(_, stars)| usize::from(stars)).sum(),
                total: levels.total * usize::from(MOST_STARS),
            },
            keepsakes: packs.iter().filter_map(keepsake).collect(),
            unfinished: stars().find(|&(_, stars)| stars < wanted).map(|(place, _)| place),
            onward: Onward::after(milestone, &sides, profile),
        }
    }
}

impl Onward {
    fn after(milestone: &Milestone, sides: &[Side], profile: &Profile) -> Option<Self> {
        Some(match milestone {
            Milestone::Pack(kind, pack) => match &sides[*kind as usize] {
                side if side.is_open() && pack.as_shipped().is_some() => {
                    Self::Milestone(phrase::OPEN_SIDE, Milestone::Side(*kind))
                }
                side => Self::Level(phrase::NEXT_PACK, side.unsolved_after(Some(pack), profile)?),
            },
            Milestone::Side(_) => {
                match sides.iter().find_map(|side| side.unsolved_after(None, profile)) {
                    Some(place) => Self::Level(descriptor(kind_at(&place)?).short_name, place),
                    None => Self::Milestone(phrase::OPEN_LID, Milestone::Lid),
                }
            }
            Milestone::Lid => Self::Credits,
        })
    }
}

fn kind_at(Place { pack, index }: &Place) -> Option<Kind> {
    code::kind_of(&pack.code(*index)?)
}

/// With its own pack and puzzle behind it, for Back to lead to.
fn to_level(place: &Place) -> Option<Transition> {
    let (kind, playlist) = (kind_at(place)?, Playlist::at(place.clone())?);
    let browser = Route::Browser(kind, place.clone());
    Some(Transition::Afresh(vec![Route::Picker(kind), browser, Route::Play(playlist)]))
}

impl Ending {
    pub(crate) fn new(milestone: Milestone, cx: &mut Context) -> Self {
        let (standing, mut opening) = (Standing::of(&milestone, &cx.profile), Tween::default());
        if standing.levels.is_complete() {
            let (sound, ms) = match milestone {
                Milestone::Pack(..) => (Sound::PanelOpens, OPENING_MS),
                Milestone::Side(_) => (Sound::SideOpens, OPENING_MS),
                Milestone::Lid => (Sound::BoxOpens, LAST_OPENING_MS),
            };
            cx.sound(sound);
            opening = Tween::start(&cx.env, ms);
        }
        Self { milestone, standing, opening }
    }

    fn title(&self, language: Language) -> &str {
        match &self.milestone {
            Milestone::Pack(_, pack) => pack.title(language),
            Milestone::Side(kind) => language.get(descriptor(*kind).name),
            Milestone::Lid => language.get(phrase::THE_BOX),
        }
    }

    /// What has happened, and a remark on it.
    fn news(&self, language: Language) -> (String, String) {
        let Standing { levels, stars, .. } = self.standing;
        let left =
            |said, Tally { solved, total }| language.fill(said, &[&grouped(&(total - solved))]);
        let remark = match self.milestone {
            Milestone::Lid => language.get(phrase::BOX_FAREWELL).to_owned(),
            _ if stars.is_complete() => language.get(phrase::ALL_STARS).to_owned(),
            _ => left(phrase::STARS_LEFT, stars),
        };
        let news = match &self.milestone {
            _ if !levels.is_complete() => return (left(phrase::LEVELS_LEFT, levels), remark),
            Milestone::Pack(_, pack) => {
                let keepsake = pack.as_shipped().and_then(|pack| pack.keepsake(language));
                keepsake.unwrap_or(language.get(phrase::PACK_FINISHED))
            }
            Milestone::Side(_) => language.get(phrase::SIDE_OPENED),
            Milestone::Lid => language.get(phrase::BOX_OPENED),
        };
        (news.to_owned(), remark)
    }

    fn draw_ceremony(&self, ui: &mut Surface, area: Rect) {
        let Standing { keepsakes, levels, .. } = &self.standing;
        let share = self.opening.progress(&ui.env);
        match &self.milestone {
            // An imported pack has no panel.
            Milestone::Pack(kind, _) if keepsakes.is_empty() => {
                ui.sprite_fitted(descriptor(*kind).art, area, 2);
            }
            Milestone::Pack(..) => {
                ceremony::panel(ui, area, levels.is_complete().then_some(keepsakes[0]), share);
            }
            Milestone::Side(kind) => ceremony::side(ui, area, descriptor(*kind).art, share),
            Milestone::Lid => ceremony::lid(ui, area, keepsakes, share),
        }
        if let Some(share) = self.opening.running(&ui.env).filter(|&share| share > 0.4) {
            confetti(ui, area, (share - 0.4) / 0.6);
        }
    }

    fn draw_buttons(&self, ui: &mut Ui<Action>, column: &mut Rect, height: i32) {
        let is_finished = self.standing.levels.is_complete();
        let mut row = || column.cut_top(height);
        match &self.standing.onward {
            Some(Onward::Level(label, level)) => {
                level_button(ui, row(), (Action::Onward, *label), is_finished, level);
            }
            Some(Onward::Milestone(label, _)) => {
                ui.button(row(), button(Action::Onward, *label, icon::BOX).primary());
            }
            Some(Onward::Credits) => {
                ui.button(row(), button(Action::Onward, phrase::CREDITS, icon::INFO).primary());
            }
            None => {}
        }
        if let Some(level) = self.unfinished() {
            let label = if is_finished { phrase::EARN_STARS } else { phrase::NEXT_UNSOLVED };
            level_button(ui, row(), (Action::Unfinished, label), !is_finished, level);
            ui.shortcut(Key::Symbol('N'), Action::Unfinished);
        }
    }

    /// The last ending asks for nothing more.
    fn unfinished(&self) -> Option<&Place> {
        self.standing.unfinished.as_ref().filter(|_| !matches!(self.milestone, Milestone::Lid))
    }
}

impl Screen for Ending {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, _: &Profile) {
        let (language, row) = (ui.env.language, ui.touch().max(TALL_BUTTON) + 4);
        let the_box = button(Action::TheBox, phrase::THE_BOX, icon::BOX).letter('B').unlabelled();
        let page = ui.page(self.title(language), Action::Back, &[the_box]);
        let mut area = page.inset(3, 1).at_most_wide(420);
        let is_portrait = ui.env.viewport.is_portrait();
        let width = if is_portrait { area.w.min(240) } else { (area.w * 4 / 9).min(180) };

        let (news, remark) = self.news(language);
        let remark_height = wrap(Face::Text, &remark, width - 4).len() as i32 * LINE;
        let buttons =
            i32::from(self.standing.onward.is_some()) + i32::from(self.unfinished().is_some());
        let height = 2 * (LINE + 3) + remark_height + 6 + buttons * row;
        let column = if is_portrait { area.cut_bottom(height + 2) } else { area.cut_right(width) };
        let mut column = column.centred(width, height);
        if ui.env.viewport.pours() {
            area = area.centred(area.w, area.h.min(POURED_CEREMONY));
        }
        ui.keep_together(area);
        self.draw_ceremony(ui, area);

        ui.line(&news, column.cut_top(LINE + 3), Align::Centre, palette::GOLD);
        let stars = fraction(self.standing.stars);
        ui.tally(icon::STAR, &stars, column.cut_top(LINE + 3).at_most_wide(tally_width(&stars)));
        lines(ui, &mut column, remark, Align::Centre, palette::SAND);
        column.cut_top(6);
        self.draw_buttons(ui, &mut column, row);
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        let transition = match action {
            Action::Back => Some(Transition::Back),
            Action::TheBox => {
                let facing = match self.milestone {
                    Milestone::Pack(kind, _) | Milestone::Side(kind) => kind,
                    Milestone::Lid => Kind::ALL[0],
                };
                Some(Transition::Afresh(vec![Route::TrickBox(facing)]))
            }
            Action::Unfinished => self.unfinished().and_then(to_level),
            Action::Onward => self.standing.onward.as_ref().and_then(|onward| match onward {
                Onward::Level(_, place) => to_level(place),
                Onward::Milestone(_, next) => {
                    Some(Transition::Replace(Route::Ending(next.clone())))
                }
                Onward::Credits => Some(Transition::Afresh(vec![Route::Credits])),
            }),
        };
        transition.unwrap_or(Transition::Stay)
    }

    fn reveal(&mut self, cx: &Context) -> Option<Action> {
        self.standing = Standing::of(&self.milestone, &cx.profile);
        None
    }

    fn tune(&self) -> Option<Tune> {
        matches!(self.milestone, Milestone::Lid).then_some(tune::TITLE)
    }

    fn is_busy(&self, env: &Env) -> bool {
        self.opening.is_running(env)
    }
}
