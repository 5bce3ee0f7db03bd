//! Random input, which must never panic the game, lose a solution or leave the player stuck.

use std::collections::{BTreeMap, BTreeSet};

use nazobako::app::Event;
use nazobako::catalog::shipped::packs;
use nazobako::exchange::{Delivery, Request, RequestId};
use nazobako::format::code;
use nazobako::language::Language;
use nazobako::profile::{Caption, Control, Draft, Profile, TextSize};
use nazobako::puzzle::{Cell, Direction, Kind, Level, Rng};
use nazobako::scene::SCREENS;
use nazobako::ui::gamepad::GamepadState;
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{Device, InputKind, Key, Phase};
use nazobako::ui::outline::Reach;
use nazobako::ui::viewport::Viewport;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::library::{CORRIDORS, FLAWED, drop_files, many_levels, numbered, paste};
use crate::play::{bests, one_of_each};
use crate::player::{ALL_INPUTS, FINGER, Player};
use crate::sokoban_improve::{ROUNDABOUT, remember_win};
use crate::{editor, nonogram, online, own_packs, sokoban_snapshots, trick_box};

/// Steps between two checks, and checks on one profile.
const SPREE: usize = 80;
const SPREES: usize = 12;
/// More presses than it takes to leave the deepest screen.
const WAY_OUT: usize = 16;

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices.choose(rng).unwrap().clone()
}

fn any_key(rng: &mut Rng) -> Key {
    match rng.random_range(0..10) {
        0..5 => Key::Arrow(pick(rng, &Direction::ALL)),
        5..7 => pick(rng, &[Key::Space, Key::Enter]),
        7 => pick(rng, &[Key::Escape, Key::Tab, Key::Backspace, Key::PageDown]),
        _ => Key::Symbol(pick(rng, b"BCEFGHHHIJKLMNOPRTVXYZ+-?.1234567").into()),
    }
}

fn any_viewport(rng: &mut Rng) -> Viewport {
    let mut side = || {
        let longest = pick(rng, &[2, 60, 400, 1_000, 2_000]);
        rng.random_range(0..longest)
    };
    let viewport = Viewport::new(side(), side(), pick(rng, &[0.75, 1.0, 2.625, 4.0]));
    viewport.with_text(pick(
        rng,
        &[TextSize::Normal, TextSize::Normal, TextSize::Large, TextSize::Largest],
    ))
}

fn import(player: &mut Player, rng: &mut Rng) {
    let texts = [CORRIDORS.into(), FLAWED.into(), many_levels(300), player.saved().export()];
    let text = pick(rng, &texts);
    let part: String = text.chars().take(rng.random_range(0..200)).collect();
    match rng.random_range(0..4) {
        0 => paste(player, &part),
        3 => editor::drop_picture(player, editor::ring_png()),
        1 => drop_files(player, &[("whole", &text)]),
        _ => drop_files(player, &[("whole", &text), ("part", &part)]),
    }
}

fn step(player: &mut Player, rng: &mut Rng) {
    let window = player.viewport().window();
    let [from, to] = [(); 2].map(|()| {
        Point::new(rng.random_range(-9..window.w + 9), rng.random_range(-9..window.h + 9))
    });
    let device = pick(rng, &[Device::Mouse, Device::RightButton, FINGER, Device::Finger(2)]);
    let phase = pick(rng, &[Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]);
    let (key, screen) = (any_key(rng), player.look());
    let button =
        Vec::from_iter(screen.buttons()).choose(rng).map_or(from, |button| button.place.centre());
    match rng.random_range(0..100) {
        0..24 => player.frame(&[Event::KeyDown(key), Event::KeyUp(key)]),
        24..30 => {
            let buttons = 1 << rng.random_range(0..16) | 1 << rng.random_range(0..16);
            let held = GamepadState { buttons, stick: rng.random() };
            player
                .frame(&[held, GamepadState::default()].map(Event::Gamepad)[..pick(rng, &[1, 2])]);
        }
        30..34 => player.frame(&[Event::KeyDown(key)]),
        34..44 => player.drag_with(device, button, button),
        44..56 => player.drag_with(device, from, from),
        56..62 => player.drag_with(device, from, to),
        62 | 63 => {
            let id = player.outline().items.choose(rng).map_or(0, |item| item.id);
            let cell = Cell { column: pick(rng, &[0, 2, 9, 255]), row: pick(rng, &[0, 1, 3, 255]) };
            let reaches =
                [Reach::Focus(id), Reach::Press(id), Reach::FocusBoard, Reach::Choose(cell)];
            player.frame(&[Event::Reach(pick(rng, &reaches))]);
        }
        64..74 => player.frame(&[Event::Pointer(device, phase, from)]),
        74..77 => player.frame(&[Event::Wheel(to - from)]),
        77..80 => player.frame(&[Event::Text(pick(rng, &['a', ' ', '\n', 'ん', 'é', '🧩']))]),
        80..84 => player.resize(any_viewport(rng)),
        84..87 => {
            player.frame(&[pick(rng, &[Event::FocusLost, Event::FocusGained, Event::FocusGained])])
        }
        87 => player.relaunch(),
        88 => import(player, rng),
        89..92 => answer(player, rng),
        _ => player.wait(pick(rng, &[1, 16, 16, 100, 300, 2_000, 130_000])),
    }
}

/// Answers what the game has asked of the network: well, wrongly or not at all.
fn answer(player: &mut Player, rng: &mut Rng) {
    let replies = [
        None,
        online::dealt(Kind::Stamp),
        online::dealt(Kind::Pegs),
        online::placed(3, true),
        online::table("1234", 5),
    ];
    // Ids count up by one.
    let requests = std::mem::take(&mut player.requests);
    let first = player.last_request.0 + 1 - requests.len() as u32;
    for (id, request) in (first..).zip(requests) {
        if let Request::Fetch(_) = request {
            player.deliver(Delivery::Reply(RequestId(id), online::reply(pick(rng, &replies))));
        }
    }
}

/// Left alone, it would spend most of its time in the menus, and win nothing.
fn start_somewhere(player: &mut Player, rng: &mut Rng) {
    player.input = InputKind::Mouse;
    player.resize(Viewport::new(1280, 720, 1.0));
    let mut levels = one_of_each().to_vec();
    let nonograms = [nonogram::picture("#."), nonogram::noise(10, 1), nonogram::slope(45)];
    levels.extend(nonograms.map(Level::Nonogram));
    levels.push(code::read("sokoban:6w.wp-bow.6w").unwrap());
    for kind in [Kind::Stamp, Kind::Pegs] {
        let pack = packs(kind).choose(rng).unwrap();
        levels.push(pick(rng, &pack.entries).level);
    }
    let turn = rng.random_range(0..levels.len());
    levels.rotate_left(turn);
    match rng.random_range(0..18) {
        0..4 => player.relaunch_with(&levels),
        4 | 5 => editor::open(player, pick(rng, &Kind::ALL)),
        6 => player.enter(pick(rng, &Kind::ALL)),
        7 => {
            player.enter(Kind::Stamp);
            player.press(pick(rng, &["new_run", "untimed_run"]));
        }
        8 => player.press_each(&["settings", pick(rng, &["credits", "aids", "controls"])]),
        12 | 13 => {
            let doodles = [(); 2].map(|()| editor::doodle(rng.random_range(0..1 << 12)));
            player.remember(|profile| doodles.iter().for_each(|it| profile.add_made(it)));
            open_own_pack(player, &doodles[0], rng);
        }
        14 | 15 => {
            let level = sokoban_snapshots::gallery();
            player.remember(|profile| remember_win(profile, &level, ROUNDABOUT));
            player.relaunch_with(&[Level::Sokoban(level)]);
            player.frame(&[Event::KeyDown(Key::Symbol('F')), Event::KeyUp(Key::Symbol('F'))]);
            player.choose(pick(rng, &["resume", "snapshots", "improve"]));
        }
        16 => {
            let lessons = &packs(pick(rng, &Kind::ALL))[0];
            trick_box::remember_wins(player, trick_box::levels_of(lessons));
            player.press("the_box");
            if rng.random() {
                player.press_label(&lessons.title);
            }
        }
        17 => {
            let level = pick(rng, &one_of_each());
            player.deliver(Delivery::Link(crate::challenge::forged(&level, |_| {})));
            crate::challenge::go_some_way(player, &level, rng.random());
        }
        10 => player.hand_over(Delivery::Pasted(many_levels(5_000))),
        11 => {
            player.store.fail();
            paste(player, &numbered(rng.random_range(1..1 << 20)));
            assert!(!player.close());
            player.store.recover();
        }
        9 => {
            player.enter(Kind::Sokoban);
            player.press_each(&["endless", "hard"]);
        }
        _ => {}
    }
}

/// The monkey may have renamed the pack, or made others.
fn open_own_pack(player: &mut Player, level: &Draft, rng: &mut Rng) {
    let level = own_packs::own(&player.saved(), level);
    player.remember(|it| assert!(it.set_caption(&Caption::PackName(level.pack), own_packs::PACK)));
    player.enter(Kind::Nonogram);
    player.press_label(own_packs::PACK);
    let path: &[_] = pick(rng, &[&[][..], &["level_details"], &["close", "menu", "reorder"]]);
    let screen = player.look();
    let tile = screen.buttons().find(|it| it.label.starts_with(own_packs::PACK)).unwrap();
    player.press_label(&tile.label);
    player.press_each(path);
}

/// Goes back to the title screen with one pair of hands.
fn find_way_out(player: &mut Player, input: InputKind) {
    player.input = input;
    player.frame(&[Event::FocusLost, Event::FocusGained, Event::Gamepad(GamepadState::default())]);
    player.resize(Viewport::new(360, 640, 1.0));
    // The monkey may have given Back to another button.
    let bindings = player.saved().settings().handling.bindings;
    let Control::Button(back) = bindings.bound_to(Control::Button(1)) else { unreachable!() };
    for _ in 0..WAY_OUT {
        player.language = player.saved().settings().language.unwrap_or(Language::English);
        if player.screen_name() == "Title" {
            return;
        }
        let exits = ["back", "cancel", "close", "resume"];
        let screen = player.look();
        match exits.into_iter().find(|key| screen.button(&player.phrase(key, &[])).is_some()) {
            _ if input == InputKind::Gamepad => crate::bindings::push_button(player, back),
            _ if input.steer() => player.key(Key::Escape),
            Some(exit) => player.press(exit),
            None => break,
        }
        // A time attack's result ignores presses for a moment.
        player.wait(100);
    }
    panic!("{input:?}: no way out of {}: {:?}", player.screen_name(), player.look().lines());
}

/// The fewest moves of each solved level. An assisted win has none to count.
fn solutions(player: &Player) -> BTreeMap<String, u32> {
    let (profile, notices) = Profile::inspect(&player.store);
    assert_eq!(notices, []);
    let fewest = |code| bests(&profile, &code::read(code).unwrap()).moves.unwrap_or(u32::MAX);
    let solved = profile.levels().filter(|(_, status)| status.solved);
    solved.map(|(code, _)| (code.to_owned(), fewest(code))).collect()
}

fn run(least_events: usize) {
    let (mut events, mut wins, mut screens) = (0, 0, BTreeSet::new());
    for seed in 0.. {
        println!("seed {seed}");
        let (mut player, mut rng) = (Player::new(InputKind::Mouse), Rng::seed_from_u64(seed));
        let is_online = seed % 4 == 3;
        if is_online {
            online::join(&mut player, Some(true));
            player.relaunch();
        }
        if seed % 4 == 1 {
            crate::bindings::remember(&mut player, |handling| handling.scroll_buttons = true);
        }
        let mut kept = BTreeMap::new();
        for spree in 0..SPREES {
            if is_online && spree == 0 {
                online::ask_for_game(&mut player, Kind::Pegs);
            } else {
                start_somewhere(&mut player, &mut rng);
            }
            for _ in 0..SPREE {
                step(&mut player, &mut rng);
                screens.insert(player.screen_name());
            }
            find_way_out(&mut player, pick(&mut rng, &ALL_INPUTS));
            let before = std::mem::replace(&mut kept, solutions(&player));
            for (code, moves) in before {
                assert!(kept.get(&code).is_some_and(|&now| now <= moves), "{code} was lost");
            }
        }
        (events, wins) = (events + player.events_sent, wins + kept.len());
        if events >= least_events {
            break;
        }
    }
    let missed: Vec<_> = SCREENS.iter().filter(|name| !screens.contains(*name)).collect();
    assert!(missed.is_empty(), "{events} events never reached {missed:?}");
    assert!(wins > 0, "there was no solution to lose");
}

#[test]
fn nothing_that_a_player_can_do_breaks_the_game() {
    run(25_000);
}

#[test]
#[ignore = "takes minutes"]
fn nor_do_a_million_events() {
    run(1_000_000);
}
