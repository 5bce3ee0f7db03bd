//! Nonogram.

mod aids;
pub mod colour;
pub mod hints;
mod legibility;
mod sketchpad;
mod view;

use nazobako::app::Event;
use nazobako::catalog::shipped::packs;
use nazobako::format::Notation;
use nazobako::profile::Aid;
use nazobako::puzzle::Direction::{Down, Left, Right};
use nazobako::puzzle::nonogram::{Depth, Dot, Line, Mark, Nonogram, Position, deduce};
use nazobako::puzzle::work::finish;
use nazobako::puzzle::{Cell, Kind, Level, Rng, Size};
use nazobako::ui::geometry::{Point, Rect};
use nazobako::ui::input::{Device, InputKind, Key};
use nazobako::ui::palette::{self, Colour};
use nazobako::ui::sound::Sound;
use rand::{RngExt, SeedableRng};

use crate::player::{ALL_INPUTS, PATIENCE, Player, ways};
use crate::screen::{Screen, union};

const GRID_WHITE: Colour = palette::WHITE;
const CURSOR_ORANGE: Colour = palette::ORANGE;
const DOTS: [(&str, Colour); 4] = [
    ("tool_red", palette::RED),
    ("tool_green", palette::GREEN),
    ("tool_blue", palette::BLUE),
    ("tool_yellow", palette::GOLD),
];

/// A grid that is wholly in view.
pub struct Grid {
    place: Rect,
    size: Size,
}

impl Grid {
    pub fn find(player: &Player) -> Self {
        let screen = player.look();
        let sides = screen.lines().into_iter().find_map(|line| line.split_once(" × "));
        let (width, height) = sides.unwrap_or_else(|| panic!("no size in {:?}", screen.lines()));
        let size = Size { width: width.parse().unwrap(), height: height.parse().unwrap() };
        Self { place: grid_in_view(&screen), size }
    }

    /// Column or row -1 is among the clues.
    pub fn at(&self, column: i32, row: i32) -> Point {
        let side = self.place.w / i32::from(self.size.width);
        let offset = |index: i32| if index < 0 { -side / 4 } else { index * side + side / 2 };
        Point::new(self.place.x + offset(column), self.place.y + offset(row))
    }

    fn middle_of(&self, cell: Cell) -> Point {
        self.at(cell.column.into(), cell.row.into())
    }
}

fn grid_in_view(screen: &Screen) -> Rect {
    screen.patches(GRID_WHITE).max_by_key(|place| place.w * place.h).expect("there is no grid")
}

/// The marks on screen, a row a word: `#` is filled, `x` crossed and `.` unknown.
pub fn marks(player: &Player) -> String {
    let (screen, grid) = (player.look(), Grid::find(player));
    let (inked, crosses) = (screen.family("ink_"), screen.family("cross_"));
    let symbol = |cell| match grid.middle_of(cell) {
        middle if inked.iter().any(|(_, place)| place.contains(middle)) => '#',
        middle if crosses.iter().any(|(_, place)| place.contains(middle)) => 'x',
        _ => '.',
    };
    let row = |row| (0..grid.size.width).map(|column| symbol(Cell { column, row })).collect();
    (0..grid.size.height).map(row).collect::<Vec<String>>().join(" ")
}

/// Uses the tool in hand on a cell, or chooses a line's clues.
pub fn mark(player: &mut Player, column: i32, row: i32) {
    let goal = Grid::find(player).at(column, row);
    if !player.input.steer() {
        return player.tap(goal);
    }
    for _ in 0..PATIENCE {
        let cursor = player.look().patches(CURSOR_ORANGE).reduce(union).expect("no cursor");
        if cursor.contains(goal) {
            return player.key(Key::Space);
        }
        player.arrow(ways(cursor.centre(), goal)[0]);
    }
    panic!("the cursor never reached column {column}, row {row}");
}

pub fn deduced(level: &Nonogram, depth: Depth) -> Vec<Mark> {
    let blank = vec![Mark::Unknown; level.size().area()];
    finish(|meter| deduce(level.clone(), blank, depth, meter)).unwrap()
}

/// Fills the picture on a blank grid.
pub fn solve(player: &mut Player, level: &Nonogram) {
    let mut in_hand = None;
    for (cell, wanted) in level.size().cells().zip(deduced(level, Depth::Search)) {
        if let Mark::Filled(ink) = wanted {
            if level.is_in_colour() && in_hand.replace(ink) != Some(ink) {
                colour::take(player, ink);
            }
            mark(player, cell.column.into(), cell.row.into());
        }
    }
}

pub fn picture(rows: &str) -> Nonogram {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    Nonogram::from_picture(size, |cell| {
        rows[usize::from(cell.row)][usize::from(cell.column)] == b'#'
    })
}

pub fn noise(side: u8, seed: u64) -> Nonogram {
    let (size, mut rng) = (Size { width: side, height: side }, Rng::seed_from_u64(seed));
    let cells: Vec<_> = size.cells().map(|_| rng.random_bool(0.45)).collect();
    Nonogram::from_picture(size, |cell| cells[size.index(cell)])
}

pub fn slope(side: u8) -> Nonogram {
    Nonogram::from_picture(Size { width: side, height: side }, |cell| cell.column <= cell.row)
}

pub fn arch() -> Nonogram {
    picture("##### ##.## #...#")
}

fn open(input: InputKind, level: &Nonogram) -> Player {
    Player::with_levels(input, &[Level::Nonogram(level.clone())])
}

/// With one aid the other way from how it comes.
pub fn open_switching(input: InputKind, level: &Nonogram, aid: Aid) -> Player {
    let mut player = Player::new(input);
    player.remember(|profile| profile.change_settings(|settings| settings.aids.toggle(aid)));
    player.relaunch_with(&[Level::Nonogram(level.clone())]);
    player
}

/// With no marks but those that the player makes.
fn open_plain(input: InputKind, level: &Nonogram) -> Player {
    open_switching(input, level, Aid::AutoCross)
}

fn saved_position(player: &Player, level: &Nonogram) -> Position {
    player.saved().resume(level).expect("no game is saved").position().clone()
}

#[test]
fn it_is_won_with_any_hands() {
    let pack = &packs(Kind::Nonogram)[1];
    let name = pack.entries[1].title.as_ref().unwrap();
    for input in ALL_INPUTS {
        let mut player = Player::new(input);
        player.enter(Kind::Nonogram);
        player.open_level(&pack.title, 2);
        assert!(!player.look().reads(name), "the name gives the picture away");
        mark(&mut player, 0, 0);
        player.press("undo");
        let Level::Nonogram(level) = player.saved_level() else { panic!("not a nonogram") };
        solve(&mut player, &level);
        player.expect_text(name);
        assert!(player.saved().status(&level.code()).unassisted, "{input:?}");
    }
}

#[test]
fn any_grid_that_fits_the_clues_wins() {
    for columns in [[0, 1], [1, 0]] {
        let mut player = open(InputKind::Mouse, &picture("#. .#"));
        (0..).zip(columns).for_each(|(row, column)| mark(&mut player, column, row));
        player.expect("new_best");
    }
}

#[test]
fn each_tool_leaves_its_mark() {
    for input in ALL_INPUTS {
        let mut player = open_plain(input, &arch());
        let steps = [
            ('1', "tool_fill", 0, "#...."),
            ('2', "tool_cross", 1, "#x..."),
            ('2', "tool_cross", 2, "#xx.."),
            ('2', "tool_cross", 2, "#x..."),
            ('3', "tool_erase", 0, ".x..."),
            ('3', "tool_erase", 1, "....."),
        ];
        for (digit, tool, column, top_row) in steps {
            match input {
                InputKind::Keys => player.key(Key::Symbol(digit)),
                _ if player.look().button(&player.phrase(tool, &[])).is_some() => {
                    player.press(tool)
                }
                _ => ["pencils", tool].into_iter().for_each(|key| player.press(key)),
            }
            mark(&mut player, column, 0);
            assert_eq!(marks(&player), format!("{top_row} ..... ....."), "{input:?}");
        }
    }
}

#[test]
fn dots_combine_and_never_count() {
    let level = arch();
    let mut player = open(InputKind::Touch, &level);
    let dots_shown = |player: &Player| {
        let (screen, grid) = (player.look(), Grid::find(player).place);
        let spot = |(_, colour)| {
            screen.patches(colour).filter(|place| grid.contains(place.centre())).reduce(union)
        };
        DOTS.into_iter().filter_map(spot).collect::<Vec<_>>()
    };
    player.press("pencils");
    for (tool, _) in DOTS {
        player.press(tool);
        mark(&mut player, 2, 2);
    }
    let spots = dots_shown(&player);
    let touches = |a: &Rect| spots.iter().filter(|b| a.overlap(**b).is_some()).count();
    assert_eq!(spots.iter().map(touches).collect::<Vec<_>>(), [1; 4]);

    mark(&mut player, 2, 2);
    assert_eq!(dots_shown(&player), spots[..3]);
    let position = saved_position(&player, &level);
    let has_dot = |dot| position.has_dot(Cell { column: 2, row: 2 }, dot);
    assert_eq!(Dot::ALL.map(has_dot), [true, true, true, false]);
    player.press("tool_fill");
    solve(&mut player, &level);
    player.expect("new_best");
}

#[test]
fn a_stroke_is_straight_spares_other_marks_and_is_one_undo_step() {
    let mut player = open_plain(InputKind::Mouse, &arch());
    let grid = Grid::find(&player);
    player.drag_with(Device::RightButton, grid.at(2, 1), grid.at(2, 2));
    player.drag(grid.at(0, 1), grid.at(4, 2));
    assert_eq!(marks(&player), "..... ##x## ..x..");
    player.press("undo");
    assert_eq!(marks(&player), "..... ..x.. ..x..");
    player.press("redo");
    assert_eq!(marks(&player), "..... ##x## ..x..");

    player.drag(grid.at(2, 2), grid.at(0, 2));
    assert_eq!(marks(&player), "..... ##x## ##x..", "even the mark that it starts on");
    player.drag(grid.at(4, 1), grid.at(1, 1));
    assert_eq!(marks(&player), "..... #.x.. ##x..");
    mark(&mut player, 2, 2);
    assert_eq!(marks(&player), "..... #.x.. ###..", "a tap replaces a mark");
}

#[test]
fn moving_with_a_key_held_is_a_stroke_and_each_leg_is_one_undo_step() {
    let mut player = open_plain(InputKind::Keys, &arch());
    player.frame(&[Event::KeyDown(Key::Space)]);
    assert_eq!(marks(&player), "#.... ..... .....");
    [Right, Right, Right, Left, Down, Down].into_iter().for_each(|way| player.arrow(way));
    player.frame(&[Event::KeyUp(Key::Space)]);
    assert_eq!(marks(&player), "###.. ..#.. ..#..");
    player.press("undo");
    assert_eq!(marks(&player), "###.. ..... .....");
    player.frame(&[Event::KeyDown(Key::Symbol('X'))]);
    [Left, Left].into_iter().for_each(|way| player.arrow(way));
    player.frame(&[Event::KeyUp(Key::Symbol('X'))]);
    assert_eq!(marks(&player), "###.. ..... xxx..");
}

#[test]
fn a_line_hint_is_offered_for_nothing_then_shown_then_applied() {
    for input in ALL_INPUTS {
        let level = arch();
        let mut player = open(input, &level);
        for row in [0, 1] {
            mark(&mut player, -1, row);
            player.expect_with("line_offer", &[&player.phrase("row", &[&(row + 1)])]);
        }
        assert!(player.saved().resume(&level).is_none(), "an offer is no help");
        mark(&mut player, -1, 1);
        assert!(player.saved().resume(&level).unwrap().history().assisted);
        player.expect_with("line_tells", &[&player.phrase("row", &[&2])]);
        assert_eq!(saved_position(&player, &level).marks(), [Mark::Unknown; 15]);
        mark(&mut player, -1, 1);
        assert_eq!(marks(&player), "..... ##x## .....", "{input:?}");
        assert!(level.is_satisfied(&saved_position(&player, &level), Line::Row(1)));
        player.press("undo");
        assert_eq!(marks(&player), "..... ..... .....");
    }
}

#[test]
fn a_line_hint_reports_a_contradiction() {
    let mut player = open_plain(InputKind::Touch, &arch());
    mark(&mut player, 2, 0);
    mark(&mut player, 2, 2);
    mark(&mut player, 2, -1);
    assert_eq!(player.listen(|player| mark(player, 2, -1)), [Sound::Miss]);
    player.expect_with("line_contradicts", &[&player.phrase("column", &[&3])]);
    mark(&mut player, 2, -1);
    assert_eq!(marks(&player), "..#.. ..... ..#..");

    player.choose("solve_search");
    player.watch_until_still();
    player.expect("solver_mistake");
    assert_eq!(marks(&player), "..#.. ..... ..#..");
}

#[test]
fn each_depth_solves_what_the_one_before_cannot() {
    let stalls = |level: &Nonogram, depth| deduced(level, depth).contains(&Mark::Unknown);
    let needs_probe = (0..)
        .map(|seed| noise(6, seed))
        .find(|level| stalls(level, Depth::Lines) && !stalls(level, Depth::Probe));
    let depths = ["solve_lines", "solve_probe", "solve_search"];
    for (needed, level) in [arch(), needs_probe.unwrap(), picture("#. .#")].iter().enumerate() {
        let mut player = open(InputKind::Keys, level);
        for (depth, key) in depths[..=needed].iter().enumerate() {
            player.choose(key);
            player.watch_until_still();
            player.expect(if depth < needed { "solver_stuck" } else { "assisted" });
        }
    }
}

#[test]
fn a_replay_shows_the_history_and_leaves_the_game_alone() {
    let mut player = open_plain(InputKind::Mouse, &arch());
    let grid = Grid::find(&player);
    player.drag(grid.at(0, 0), grid.at(4, 0));
    mark(&mut player, 0, 2);
    player.choose("replay");
    assert_eq!(marks(&player), "..... ..... .....");
    player.watch_until_still();
    player.expect_with("replay_step", &[&2, &2]);
    player.press("step_back");
    mark(&mut player, 3, 1);
    assert_eq!(marks(&player), "##### ..... .....");
    player.press("close");
    assert_eq!(marks(&player), "##### ..... #....");
}

#[test]
fn a_clear_gives_its_time_and_no_count_of_moves() {
    let mut player = open(InputKind::Mouse, &arch());
    solve(&mut player, &arch());
    player.expect("new_best");
    assert!(!player.look().lines().concat().contains("moves"));
}
