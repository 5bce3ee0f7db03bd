//! Name, volumes, language, text size, motion, hand, the Sokoban skin and the way to the aids and the server.

use crate::profile::TextSize;
use crate::scene::prelude::*;

const VOLUME_STEP: i8 = 10;

pub(crate) struct Settings;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Back,
    Name,
    Quieter(Channel),
    Louder(Channel),
    TestSound,
    Language(Language),
    ReducedMotion(bool),
    TextSkin(bool),
    HighContrast(bool),
    LeftHanded(bool),
    TextSize(TextSize),
    Online,
    Aids,
    Controls,
    Credits,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Channel {
    Effects,
    Music,
}

fn choice(ui: &mut Ui<Action>, row: Rect, chosen: Action, options: &[(Action, &str)]) {
    let button = |&(action, label)| Button::new(action, label).lit(action == chosen);
    ui.buttons(row, options.len(), &Vec::from_iter(options.iter().map(button)));
}

fn volume(ui: &mut Ui<Action>, mut row: Rect, channel: Channel, percent: u8) {
    let side = ui.touch();
    let step = |action, label, icon| button(action, label, icon).unlabelled();
    let labels = match channel {
        Channel::Effects => (phrase::QUIETER, phrase::LOUDER),
        Channel::Music => (phrase::LESS_MUSIC, phrase::MORE_MUSIC),
    };
    let quieter = step(Action::Quieter(channel), labels.0, icon::MINUS);
    let louder = step(Action::Louder(channel), labels.1, icon::PLUS);
    ui.button(row.cut_left(side), quieter);
    if channel == Channel::Effects {
        ui.button(row.cut_right(side.max(46)), Button::new(Action::TestSound, phrase::TEST_SOUND));
    }
    ui.button(row.cut_right(side), louder);
    let well = row.centred(row.w - 2, 18);
    ui.frame(sprite::WELL, well);
    let gauge = well.inset(2, 2);
    let mut level = Rect { w: gauge.w * i32::from(percent) / 100, ..gauge };
    ui.fill(level.cut_top(1), palette::TAN);
    ui.fill(level.cut_bottom(1), palette::TAN);
    ui.fill(level, palette::UMBER);
    ui.line(format!("{percent}%"), gauge, Align::Centre, palette::WHITE);
}

fn turn(profile: &mut Profile, channel: Channel, step: i8) {
    profile.change_settings(|all| {
        let percent = match channel {
            Channel::Effects => &mut all.volume,
            Channel::Music => &mut all.music_volume,
        };
        *percent = percent.saturating_add_signed(step).min(100);
    });
}

impl Screen for Settings {
    type Action = Action;

    fn view(&self, ui: &mut Ui<Action>, profile: &Profile) {
        let settings = profile.settings();
        // In the bar, where a player who cannot drag reaches it without scrolling.
        let controls = button(Action::Controls, phrase::CONTROLS, icon::CONTROLS).unlabelled();
        let area = ui.page(phrase::SETTINGS, Action::Back, &[controls]).at_most_wide(330);
        ui.scrolling(area, |ui, column| {
            let place = setting_row(ui, column, icon::NAME, phrase::NAME);
            let name = settings.name.as_deref().filter(|name| !name.is_empty());
            let name = ui.env.shortened(name.unwrap_or(ui.say(phrase::ANONYMOUS)), place.w - 12);
            ui.button(place, Button::new(Action::Name, name).first_choice(true));
            let place = setting_row(ui, column, icon::SOUND, phrase::VOLUME);
            volume(ui, place, Channel::Effects, settings.volume);

            let place = setting_row(ui, column, icon::MUSIC, phrase::MUSIC);
            volume(ui, place, Channel::Music, settings.music_volume);

            let place = setting_row(ui, column, icon::GLOBE, phrase::LANGUAGE);
            let options =
                Language::ALL.map(|it| (Action::Language(it), it.get(phrase::OWN_LANGUAGE)));
            choice(ui, place, Action::Language(ui.env.language), &options);

            let place = setting_row(ui, column, icon::TEXT_SIZE, phrase::TEXT_SIZE);
            let options = [
                (TextSize::Normal, phrase::TEXT_NORMAL),
                (TextSize::Large, phrase::TEXT_LARGE),
                (TextSize::Largest, phrase::TEXT_LARGEST),
            ];
            let options = options.map(|(size, label)| (Action::TextSize(size), ui.say(label)));
            choice(ui, place, Action::TextSize(settings.text_size), &options);

            let place = setting_row(ui, column, icon::MOTION, phrase::MOTION);
            let options = [(false, phrase::MOTION_FULL), (true, phrase::MOTION_REDUCED)];
            let options =
                options.map(|(is_on, label)| (Action::ReducedMotion(is_on), ui.say(label)));
            choice(ui, place, Action::ReducedMotion(settings.reduced_motion), &options);

            let place = setting_row(ui, column, icon::CONTRAST, phrase::CONTRAST);
            let options = [(false, phrase::CONTRAST_ORDINARY), (true, phrase::CONTRAST_HIGH)];
            let options = options.map(|(is_on, name)| (Action::HighContrast(is_on), ui.say(name)));
            choice(ui, place, Action::HighContrast(settings.high_contrast), &options);

            let place = setting_row(ui, column, icon::HANDEDNESS, phrase::HANDEDNESS);
            let options = [(true, phrase::LEFT_HANDED), (false, phrase::RIGHT_HANDED)];
            let options = options.map(|(is_on, label)| (Action::LeftHanded(is_on), ui.say(label)));
            choice(ui, place, Action::LeftHanded(settings.left_handed), &options);

            let place = setting_row(ui, column, icon::SKIN, phrase::SKIN);
            let options = [(false, phrase::SKIN_TILES), (true, phrase::SKIN_TEXT)];
            let options = options.map(|(is_on, label)| (Action::TextSkin(is_on), ui.say(label)));
            choice(ui, place, Action::TextSkin(settings.text_skin), &options);

            column.cut_top(6);
            let online = button(Action::Online, phrase::ONLINE, icon::GLOBE);
            ui.button(column.cut_top(ui.touch()), online);
            let pages = [
                button(Action::Aids, phrase::AIDS, icon::AIDS),
                button(Action::Credits, phrase::CREDITS, icon::INFO),
            ];
            ui.buttons(column.cut_top(ui.touch()), 2, &pages);
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let profile = &mut cx.profile;
        match action {
            Action::Back => return Transition::Back,
            Action::Name => return Transition::Open(Route::Name(None)),
            Action::Online => return Transition::Open(Route::Online),
            Action::Aids => return Transition::Open(Route::Aids(None)),
            Action::Controls => return Transition::Open(Route::Controls),
            Action::Credits => return Transition::Open(Route::Credits),
            Action::Quieter(channel) => turn(profile, channel, -VOLUME_STEP),
            Action::Louder(channel) => turn(profile, channel, VOLUME_STEP),
            Action::TestSound => cx.sound(Sound::Clear),
            Action::Language(language) => {
                cx.language_override = None;
                profile.change_settings(|all| all.language = Some(language));
            }
            Action::ReducedMotion(is_on) => {
                profile.change_settings(|all| all.reduced_motion = is_on)
            }
            Action::TextSize(size) => profile.change_settings(|all| all.text_size = size),
            Action::LeftHanded(is_on) => profile.change_settings(|all| all.left_handed = is_on),
            Action::TextSkin(is_on) => profile.change_settings(|all| all.text_skin = is_on),
            Action::HighContrast(is_on) => profile.change_settings(|all| all.high_contrast = is_on),
        }
        Transition::Stay
    }
}
