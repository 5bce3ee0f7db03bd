//! Sokoban.

use nazobako::app::Event;
use nazobako::catalog::shipped::{ShippedPack, packs};
use nazobako::format::{self, Notation};
use nazobako::puzzle::Direction::{self, Down, Right, Up};
use nazobako::puzzle::sokoban::{self, Objective, Sokoban, Square, Verdict};
use nazobako::puzzle::work::finish;
use nazobako::puzzle::{Kind, Level, Puzzle};
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::sound::{Sound, tune};

use crate::player::{ALL_INPUTS, PATIENCE, Player, ways};
use crate::screen::union;

/// Long enough for the keeper to come to rest.
pub const WALK_MS: u64 = 600;

/// Won by one step and two pushes to the right.
pub fn hall() -> Sokoban {
    level("########\n#      #\n#@ $ . #\n#      #\n########\n")
}

pub fn level(text: &str) -> Sokoban {
    match format::read(text.as_bytes()).unwrap().levels.remove(0).unwrap().level {
        Level::Sokoban(level) => level,
        other => panic!("read as {other:?}"),
    }
}

pub fn classics() -> &'static ShippedPack {
    packs(Kind::Sokoban).iter().find(|pack| pack.title == "Classics").unwrap()
}

pub fn classic(stage: usize) -> &'static Sokoban {
    match &classics().entries[stage - 1].level {
        Level::Sokoban(level) => level,
        other => panic!("{other:?} is among the Sokoban levels"),
    }
}

pub fn open(input: InputKind, level: &Sokoban) -> Player {
    Player::with_levels(input, &[Level::Sokoban(level.clone())])
}

pub fn open_hall(input: InputKind) -> Player {
    open(input, &hall())
}

/// The warehouse on screen, as a level that starts there.
pub fn warehouse(player: &Player) -> Sokoban {
    let screen = player.look();
    let tiles = ["wall_", "keeper_", "crate", "goal"].map(|prefix| screen.family(prefix));
    let bounds = tiles[0].iter().map(|&(_, place)| place).reduce(union).expect("no walls");
    let side = tiles[0][0].1.w;
    let square = |column, row| {
        let middle =
            Rect::new(bounds.x + column * side, bounds.y + row * side, side, side).centre();
        match tiles.each_ref().map(|tiles| tiles.iter().any(|(_, place)| place.contains(middle))) {
            [true, ..] => Square::Wall,
            [_, true, _, true] => Square::KeeperOnGoal,
            [_, true, ..] => Square::Keeper,
            [.., true, true] => Square::CrateOnGoal,
            [.., true, _] => Square::Crate,
            [.., true] => Square::Goal,
            _ => Square::Floor,
        }
    };
    let row = |row| (0..bounds.w / side).map(|column| square(column, row)).collect();
    Sokoban::new(&(0..bounds.h / side).map(row).collect::<Vec<_>>()).unwrap()
}

/// The middle of the tile that lies so far from the keeper.
pub fn from_keeper(player: &Player, (across, down): (i32, i32)) -> Point {
    let keeper = player.look().family("keeper_")[0].1;
    keeper.centre() + Point::new(across * keeper.w, down * keeper.h)
}

/// Chooses the tile at a point: by a click, by a tap, or with the cursor that Space brings out.
pub fn point_at(player: &mut Player, at: Point) {
    if !player.input.steer() {
        return player.tap(at);
    }
    if !player.look().has("mark_cursor") {
        player.key(Key::Space);
    }
    for _ in 0..PATIENCE {
        let cursor = player.look().bounds("mark_cursor").expect("no cursor");
        if cursor.contains(at) {
            return player.key(Key::Space);
        }
        player.arrow(ways(cursor.centre(), at)[0]);
    }
    panic!("the cursor cannot reach {at:?}");
}

/// By arrows, by clicks beside the keeper, or by swipes.
pub fn walk(player: &mut Player, steps: &[Direction]) {
    for &step in steps {
        match player.input {
            InputKind::Keys | InputKind::Gamepad => player.arrow(step),
            InputKind::Mouse => {
                let (across, down) = step.offset();
                let beyond = from_keeper(player, (2 * across, 2 * down));
                player.tap(from_keeper(player, (across, down)));
                if player.look().has("mark_chosen") {
                    player.tap(beyond);
                }
            }
            InputKind::Touch => {
                let (window, (across, down)) = (player.viewport().window(), step.offset());
                let travel = Point::new(across * window.w / 8, down * window.w / 8);
                player.drag(window.centre(), window.centre() + travel);
            }
        }
        player.wait(WALK_MS);
    }
}

/// Returns how many moves it took.
pub fn solve(player: &mut Player) -> u32 {
    let level = warehouse(player);
    let solving =
        |meter| sokoban::solve(level.clone(), level.start(), Objective::Any, 16 << 20, meter);
    let Verdict::Solved(moves) = finish(solving) else { panic!("no solution") };
    walk(player, &moves);
    moves.len() as u32
}

pub fn moves_and_pushes(player: &Player) -> [u32; 2] {
    ["icon_steps", "icon_push"].map(|icon| player.look().tally(icon).unwrap().parse().unwrap())
}

fn open_classic(player: &mut Player, stage: usize) -> &'static Sokoban {
    let pack = classics();
    player.enter(Kind::Sokoban);
    player.open_level(&pack.title, stage);
    classic(stage)
}

#[test]
fn a_level_has_the_tiles_of_its_world_however_it_was_opened() {
    let garden = packs(Kind::Sokoban).iter().find(|pack| pack.title == "Hedge garden").unwrap();
    let screen = Player::with_levels(InputKind::Keys, &[garden.entries[0].level.clone()]).look();
    assert!(screen.has("garden_crate") && screen.has("garden_floor_0") && screen.has("goal"));
    assert!(!screen.family("garden_wall_").is_empty() && screen.family("wall_").is_empty());
}

#[test]
fn it_is_won_with_any_hands() {
    for input in ALL_INPUTS {
        let mut player = Player::new(input);
        let level = open_classic(&mut player, 2);
        let moves = solve(&mut player);
        assert!(player.look().has("banner_clear"), "{input:?}");
        assert!(player.saved().status(&level.code()).unassisted, "{input:?}");
        assert_eq!(player.saved().bests(level).moves, Some(moves));
    }
}

#[test]
fn a_clear_stops_movement_and_the_first_stage_follows_the_last() {
    let mut player = Player::new(InputKind::Keys);
    open_classic(&mut player, 3);
    player.expect_with("stage_of", &[&3, &3]);
    player.key(Key::Enter);
    player.expect_with("stage_of", &[&3, &3]);
    solve(&mut player);
    let cleared = moves_and_pushes(&player);
    for step in Direction::ALL {
        player.arrow(step);
        assert_eq!(moves_and_pushes(&player), cleared);
    }
    player.key(Key::Enter);
    player.expect_with("stage_of", &[&1, &3]);
    assert_eq!(moves_and_pushes(&player), [0, 0]);
}

#[test]
fn wasd_moves_and_each_kind_of_step_has_its_sound() {
    let mut player = open_hall(InputKind::Keys);
    let sounds =
        player.listen(|player| "AWSDDD".chars().for_each(|key| player.key(Key::Symbol(key))));
    let (step, push) = (Sound::Step, Sound::Push);
    assert_eq!(sounds, [Sound::Refuse, step, step, step, push, Sound::Goal, Sound::Clear]);
    assert_eq!(moves_and_pushes(&player), [5, 2]);
    assert!(player.look().has("crate_done") && !player.look().has("crate"));
}

#[test]
fn a_held_key_repeats_until_it_is_let_go_or_the_focus_is_lost() {
    for end in [Event::KeyUp(Key::Arrow(Right)), Event::FocusLost] {
        let mut player = open_hall(InputKind::Keys);
        player.arrow(Up);
        player.frame(&[Event::KeyDown(Key::Arrow(Right))]);
        player.watch(150);
        assert_eq!(moves_and_pushes(&player), [2, 0], "a short press is one step");
        player.watch(300);
        let [moves, _] = moves_and_pushes(&player);
        assert!((3..6).contains(&moves), "{moves} moves");
        player.frame(&[end]);
        player.watch_until_still();
        assert_eq!(moves_and_pushes(&player), [moves, 0]);

        let sounds = player.listen(|player| {
            player.frame(&[Event::KeyDown(Key::Arrow(Right))]);
            player.watch(2_000);
        });
        assert_eq!(sounds, vec![Sound::Step; 6 - moves as usize], "it stops quietly at the wall");
    }
}

#[test]
fn the_text_skin_is_played_with_no_tiles_and_is_remembered() {
    let mut player = open_hall(InputKind::Keys);
    let way = [0, 1, 2].map(|across| from_keeper(&player, (across, 0)));
    let symbols = |player: &Player| {
        let symbols = player.look().family("text_");
        way.map(|point| Some(symbols.iter().find(|(_, place)| place.contains(point))?.0))
    };
    player.choose("use_text");
    assert_eq!(symbols(&player), [Some("keeper"), None, Some("crate")]);
    walk(&mut player, &[Right]);
    assert_eq!(symbols(&player), [None, Some("keeper"), Some("crate")]);
    walk(&mut player, &[Right]);

    player.relaunch();
    player.press("continue");
    assert_eq!(["wall_", "keeper_", "crate"].map(|tile| player.look().family(tile)), [[], [], []]);
    player.choose("use_tiles");
    assert_eq!(solve(&mut player), 1);
    assert!(player.saved().status(&hall().code()).solved);
}

#[test]
fn only_a_better_game_replaces_the_bests() {
    let mut player = open_hall(InputKind::Keys);
    let (long, short) = (&[Up, Down, Right, Right, Right][..], &[Right; 3][..]);
    for (steps, verdict, best) in
        [(long, "new_best", "5 / 2"), (short, "new_best_moves", "3 / 2"), (long, "", "3 / 2")]
    {
        walk(&mut player, steps);
        for key in ["new_best", "new_best_moves", "new_best_pushes"] {
            assert_eq!(player.sees(key), key == verdict, "{key}");
        }
        player.press("again");
        assert_eq!(player.look().tally("icon_trophy"), Some(best));
    }
}

#[test]
fn each_pack_is_built_from_the_tiles_of_the_world_that_it_names() {
    for pack in nazobako::catalog::shipped::packs(Kind::Sokoban) {
        let player = Player::with_levels(InputKind::Keys, &[pack.entries[0].level.clone()]);
        let prefix = pack.notes[0].world.as_ref().map_or(String::new(), |name| format!("{name}_"));
        assert!(player.look().has(&format!("{prefix}floor_0")), "{}", pack.title);
    }
}

#[test]
fn each_world_plays_its_own_variation_of_the_tune() {
    let variations = [
        (None, tune::SOKOBAN),
        (Some("garden"), tune::SOKOBAN_GARDEN),
        (Some("harbour"), tune::SOKOBAN_HARBOUR),
        (Some("ice"), tune::SOKOBAN_ICE),
        (Some("shrine"), tune::SOKOBAN_SHRINE),
        (Some("space"), tune::SOKOBAN_SPACE),
    ];
    for (world, variation) in variations {
        let is_set_there = |pack: &&ShippedPack| pack.notes[0].world.as_deref() == world;
        let pack = packs(Kind::Sokoban).iter().find(is_set_there).unwrap();
        let player = Player::with_levels(InputKind::Keys, &[pack.entries[0].level.clone()]);
        assert_eq!(player.music(), Some((variation, 0.2)), "{world:?}");
    }
}
