//! What a screen reader is given, and what it can do.

use nazobako::app::Event;
use nazobako::format::code;
use nazobako::language::Language;
use nazobako::puzzle::Direction::{Down, Left, Right, Up};
use nazobako::puzzle::{Cell, Kind, Level};
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::outline::{Item, Part, Reach, Table};

use crate::player::Player;
use crate::review::{corner, filling, missed_target, resume};
use crate::sokoban_large::yard;

/// What is drawn and not told. The layout tour asks this of every screen.
pub fn faults(player: &mut Player) -> Vec<String> {
    let (outline, screen) = (player.outline(), player.look());
    let buttons = || outline.items.iter().filter(|item| item.part == Part::Button);
    let nameless = buttons().filter(|it| it.text.trim().is_empty());
    let mut faults = Vec::from_iter(nameless.map(|it| format!("{it:?} has no name")));
    if buttons().count() != screen.buttons().count() {
        faults.push("a button is not told".to_owned());
    }
    if player.screen_name() != "Title" && outline.title == player.phrase("spoken_game", &[]) {
        faults.push("the screen has no name".to_owned());
    }
    let told = outline.items.iter().flat_map(|item| [&item.text, &item.detail]);
    let bare = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
    let told = bare(&String::from_iter(told.chain([&outline.title]).map(String::as_str)));
    let untold = screen.lines().into_iter().filter(|line| !told.contains(&bare(line)));
    faults.extend(untold.map(|line| format!("{line:?} is not told")));
    faults
}

fn open(level: Level) -> Player {
    let mut player = Player::with_levels(InputKind::Keys, &[level]);
    player.outline();
    player
}

fn room() -> Player {
    open(code::read("sokoban:6w.wp-bow.6w").unwrap())
}

/// What is announced because of `action`.
fn hear(player: &mut Player, action: impl FnOnce(&mut Player)) -> String {
    let before = player.outline().news_count;
    action(player);
    player.watch(400);
    let after = player.outline();
    if after.news_count == before { String::new() } else { after.news }
}

fn after(player: &mut Player, symbol: char) -> String {
    hear(player, |player| player.key(Key::Symbol(symbol)))
}

fn board(player: &mut Player) -> Table {
    player.outline().board.unwrap()
}

fn item(player: &mut Player, text: &str) -> Item {
    let mut items = player.outline().items.into_iter();
    items.rfind(|item| item.text == text).unwrap_or_else(|| panic!("no {text:?}"))
}

fn reach(player: &mut Player, reach: Reach) -> String {
    hear(player, |player| player.frame(&[Event::Reach(reach)]))
}

fn activate(player: &mut Player, text: &str) -> String {
    let id = item(player, text).id;
    reach(player, Reach::Press(id))
}

#[test]
fn sokoban_tells_what_surrounds_the_keeper_and_where_things_are() {
    let mut player = room();
    assert_eq!(board(&mut player).rows[1], ["wall", "you", "floor", "crate", "star", "wall"]);
    assert_eq!(hear(&mut player, |player| player.arrow(Right)), "");
    let here = "row 2 column 3: you. left floor, up wall, right crate then star, down wall.";
    assert_eq!(board(&mut player).here, here);
    let whole = after(&mut player, '.');
    for part in ["Crates: row 2 column 4.", "Stars: row 2 column 5.", "Row 1: 6 times wall."] {
        assert!(whole.contains(part), "{whole}");
    }
    assert_eq!(after(&mut player, 'H'), "Push the marked crate next. Crates: row 2 column 4.");
    let hint = after(&mut player, 'H');
    assert!(hint.ends_with("From row 2 column 4, push 1 right, to row 2 column 5."), "{hint}");
    assert_eq!(after(&mut player, ','), hint);
    let win = hear(&mut player, |player| player.arrow(Right));
    assert!(win.starts_with("Solved!") && win.ends_with("Crates on stars: 1 of 1."), "{win}");
}

#[test]
fn a_nonogram_cell_comes_with_its_clues_in_either_language() {
    let mut player = open(corner().into());
    [Down, Down, Down].into_iter().for_each(|way| player.arrow(way));
    assert_eq!(board(&mut player).here, "blank. Row 4 clue: 1, 1. Column 1 clue: 5.");
    player.key(Key::Space);
    assert!(board(&mut player).here.starts_with("filled."));
    player.arrow(Up);
    assert_eq!(after(&mut player, 'Z'), "row 4 column 1: blank.");
    after(&mut player, 'H');
    let hint = after(&mut player, 'H');
    assert!(hint.ends_with("filled: row 1 column 1, 2, 3, 4, 5."), "{hint}");

    player.language = Language::Japanese;
    player.relaunch_with(&[corner().into()]);
    assert_eq!(board(&mut player).here, "空白。 1行目の数字: 5。 1列目の数字: 5。");
}

#[test]
fn a_peg_comes_with_its_jumps_and_cells_can_be_pressed() {
    let mut player = Player::new(InputKind::Keys);
    player.enter(Kind::Pegs);
    player.key(Key::Enter);
    let Table { rows, .. } = board(&mut player);
    let cells = (0..).zip(&rows).flat_map(|(row, words)| {
        (0..).zip(words).map(move |(column, what)| (Cell { column, row }, what))
    });
    let pegs = Vec::from_iter(cells.filter(|(_, what)| what.contains("peg")).map(|it| it.0));
    let jumps = pegs.into_iter().find_map(|peg| {
        reach(&mut player, Reach::Choose(peg));
        Some(board(&mut player).here.split_once("Chosen. Jumps to ")?.1.to_owned())
    });
    let numbers = jumps.unwrap().replace(|it: char| !it.is_numeric(), " ");
    let [row, column] = [0, 1].map(|at| numbers.split_whitespace().nth(at).unwrap().parse::<u8>());
    let landing = Cell { column: column.unwrap() - 1, row: row.unwrap() - 1 };
    let win = reach(&mut player, Reach::Choose(landing));
    assert!(win.contains("Solved!") && win.ends_with("Pegs: 1."), "{win}");
}

#[test]
fn stamp_tells_where_board_and_target_differ() {
    let (level, _) = missed_target();
    let differing = level.blank().differences(level.target()).cells().count();
    let mut player = open(level.into());
    let Table { rows, here, .. } = board(&mut player);
    assert_eq!(rows.concat().iter().filter(|it| it.contains("wants")).count(), differing);
    assert!(here.starts_with("Frame at row 2 column 2. Prints S T, M P. The target has"), "{here}");
    let whole = after(&mut player, '.');
    assert!(whole.contains(&format!("Cells that differ: {differing}. Stamps left: 4.")), "{whole}");
}

#[test]
fn a_review_names_the_moves_that_it_draws() {
    let mut player = Player::new(InputKind::Keys);
    resume(&mut player, &corner(), &[filling(3, 3)]);
    player.key(Key::Symbol('M'));
    player.press_each(&["review", "review"]);
    player.watch_until_still();
    let told = hear(&mut player, |player| player.key(Key::Enter));
    assert!(told.starts_with("A guess") && told.contains("filled: row 4 column 4."), "{told}");
}

#[test]
fn tab_visits_the_buttons_beside_a_board_and_a_press_returns_to_it() {
    let mut player = room();
    player.arrow(Right);
    let undo = item(&mut player, "Undo");
    assert_eq!((undo.key.as_str(), undo.is_focused), ("Z", false));
    reach(&mut player, Reach::Focus(undo.id));
    assert!(item(&mut player, "Undo").is_focused);
    player.key(Key::Enter);
    assert_eq!(board(&mut player).cursor, [1, 1]);
    assert!(player.outline().items.iter().all(|item| !item.is_focused));

    let back = item(&mut player, "Back").id;
    reach(&mut player, Reach::Focus(back));
    reach(&mut player, Reach::FocusBoard);
    [Right, Left, Right].into_iter().for_each(|way| player.arrow(way));
    assert_eq!(board(&mut player).cursor, [2, 1]);
}

#[test]
fn a_setting_has_its_name_and_state_and_a_new_value_is_read_out() {
    let mut player = Player::new(InputKind::Touch);
    assert!(activate(&mut player, "Settings").starts_with("Settings."));
    let reduced = player.phrase("motion_reduced", &[]);
    let Item { is_on, detail, .. } = item(&mut player, &reduced);
    assert_eq!((is_on, detail), (Some(false), player.phrase("motion", &[])));
    activate(&mut player, &reduced);
    assert_eq!(item(&mut player, &reduced).is_on, Some(true));
    let louder = player.phrase("louder", &[]);
    assert_eq!(activate(&mut player, &louder), "40%.");
}

#[test]
fn a_press_meant_for_a_screen_that_has_closed_does_nothing() {
    let mut player = Player::new(InputKind::Keys);
    let press = Event::Reach(Reach::Press(item(&mut player, "Stamp").id));
    player.frame(&[press, press]);
    assert_eq!(player.screen_name(), "Picker");
}

#[test]
fn a_large_board_lists_only_the_block_round_the_cursor() {
    let Table { size, corner, rows, cursor, .. } = board(&mut open(yard(60).into()));
    assert!(size[0] > 50 && rows.len() <= 25 && rows[0].len() <= 25);
    let [column, row] = [0, 1].map(|axis| usize::from(cursor[axis] - corner[axis]));
    assert_eq!(rows[row][column], "you");
}

#[test]
fn a_replay_counts_its_steps_only_when_it_stops() {
    let mut player = room();
    [Right, Left, Right, Right].into_iter().for_each(|way| player.arrow(way));
    assert!(after(&mut player, 'P').contains("step 0 of 4"));
    assert!(!hear(&mut player, |_| {}).contains("step"));
    assert!(hear(&mut player, Player::watch_until_still).contains("step 4 of 4"));
}
