use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::daily;
use super::shipped::*;
use crate::format::{self, Entry, code};
use crate::language::Language;
use crate::puzzle::inquest::Searchable;
use crate::puzzle::nonogram::{self, Nonogram, Solutions};
use crate::puzzle::pegs::{Grid, Hole, Peg, Pegs};
use crate::puzzle::sokoban::{self, Objective, Sokoban, Verdict};
use crate::puzzle::stamp::{self, Board, MOST_STAMPS, Stamp, Table};
use crate::puzzle::work::finish;
use crate::puzzle::{Cell, Grade, Kind, Level, Puzzle, Registered, Size};

fn entries(kind: Kind) -> impl Iterator<Item = &'static Entry> {
    packs(kind).iter().flat_map(|pack| &pack.entries)
}

fn own_packs(kind: Kind) -> impl Iterator<Item = &'static ShippedPack> {
    packs(kind).iter().filter(|pack| pack.title != "Classics")
}

fn packed_and_daily(kind: Kind) -> impl Iterator<Item = Level> {
    let daily = daily::pool(kind).into_iter().map(|code| code::read(code).expect(code));
    entries(kind).chain(&dailies(kind).entries).map(|entry| entry.level.clone()).chain(daily)
}

#[test]
fn every_level_of_every_file_is_read_into_one_pack() {
    let mut codes = BTreeSet::new();
    for File { path, text } in FILES.iter().filter(|file| !file.path.starts_with("daily/")) {
        for entry in
            format::read_text(text).unwrap_or_else(|error| panic!("{path}: {error}")).levels
        {
            let code = code::write(&entry.unwrap_or_else(|bad| panic!("{path}: {bad}")).level);
            assert!(codes.insert(code), "{path} repeats a level");
        }
    }
    let shipped = Kind::ALL.into_iter().flat_map(entries).count();
    assert_eq!(shipped, codes.len(), "packs.json must list each folder once");
}

#[test]
fn every_listed_pack_has_levels() {
    let filled = Kind::ALL.into_iter().flat_map(packs).filter(|pack| !pack.entries.is_empty());
    assert_eq!(
        filled.count(),
        serde_json::from_str::<Vec<serde_json::Value>>(LISTINGS).unwrap().len()
    );
}

#[test]
fn the_classic_nonograms_come_in_catalogue_order() {
    let classics = packs(Kind::Nonogram).iter().find(|pack| pack.title_ja == "クラシック");
    let titles: Vec<_> = classics.unwrap().entries.iter().flat_map(|e| &e.title_ja).collect();
    assert_eq!(titles, ["英字Ｋ", "月", "五重の塔", "ヨット", "クルール", "いちご"]);
}

#[test]
fn each_puzzle_has_enough_levels_of_our_own() {
    let own = |kind| own_packs(kind).flat_map(|pack| &pack.entries);
    for (kind, least) in Kind::ALL.into_iter().zip([140, 130, 100, 120]) {
        assert!(own(kind).count() >= least, "{kind}");
    }
    let is_large = |entry: &&Entry| match &entry.level {
        Level::Nonogram(level) => level.size().area() >= 15 * 15,
        _ => false,
    };
    assert!(own(Kind::Nonogram).filter(is_large).count() >= 40);
}

#[test]
fn lessons_pictures_and_warehouses_are_named_in_both_languages() {
    const LESSONS: usize = 9;
    for kind in Kind::ALL {
        let named = if matches!(kind, Kind::Stamp | Kind::Pegs) { LESSONS } else { usize::MAX };
        for entry in own_packs(kind).flat_map(|pack| &pack.entries).take(named) {
            assert!(entry.title.is_some() && entry.title_ja.is_some(), "{entry:?}");
        }
    }
}

#[test]
fn no_date_has_changed_its_puzzle() {
    const FROZEN_DAYS: usize = 399;
    const FROZEN_PICTURES: usize = 182;
    // FNV-1a, since the standard library's hash may change.
    let step = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let sum = |codes: String| codes.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    let pictures = &dailies(Kind::Nonogram).entries[..FROZEN_PICTURES];
    assert_eq!(
        sum(pictures.iter().map(|entry| code::write(&entry.level)).collect()),
        0x2faf_b90b_005b_1b4e
    );
    let checksum = |kind| sum(daily::pool(kind)[..FROZEN_DAYS].concat());
    let frozen = [
        0x300a_b5e8_1c13_feb1,
        0xd867_4bd2_f61e_9c4e,
        0x5361_adfd_6232_72e3,
        0x8662_c7e7_eecd_2ac8,
    ];
    assert_eq!(Kind::ALL.map(checksum), frozen);
}

#[test]
fn each_daily_line_is_the_written_code_of_a_level_found_nowhere_else() {
    for kind in Kind::ALL {
        let mut codes: BTreeSet<_> = entries(kind).map(|entry| code::write(&entry.level)).collect();
        assert!(dailies(kind).entries.iter().all(|entry| codes.insert(code::write(&entry.level))));
        for line in daily::pool(kind) {
            let level = code::read(line).expect(line);
            assert_eq!((level.kind(), code::write(&level).as_str()), (kind, line));
            assert!(codes.insert(line.to_owned()), "{line} is repeated");
        }
    }
}

#[track_caller]
fn won_by<P: Puzzle>(level: &P, moves: Option<Vec<P::Move>>) -> P::Position {
    let end = level.replay(&moves.unwrap_or_else(|| panic!("{level:?} is unsolved"))).unwrap();
    assert!(level.is_won(&end), "{level:?}");
    end
}

#[test]
fn every_stamp_and_pegs_level_can_be_won() {
    for level in [Kind::Stamp, Kind::Pegs].into_iter().flat_map(packed_and_daily) {
        match level {
            Level::Stamp(level) => _ = won_by(&level, level.solve()),
            Level::Pegs(level) => _ = won_by(&level, level.solve()),
            other => panic!("{other:?} is misfiled"),
        }
    }
}

fn nonograms(pack: &ShippedPack) -> impl Iterator<Item = &Nonogram> {
    pack.entries.iter().map(|entry| Nonogram::of(&entry.level).unwrap())
}

#[test]
fn every_nonogram_has_one_solution_which_line_logic_finds_except_in_the_expert_pack() {
    let expert = packs(Kind::Nonogram).iter().find(|it| it.title.starts_with("Expert")).unwrap();
    assert!(expert.entries.len() >= 20);
    for level in packed_and_daily(Kind::Nonogram) {
        let (code, level) = (code::write(&level), Nonogram::of(&level).unwrap());
        finish(async |meter| {
            let mut solutions = Solutions::new(level, meter).await;
            assert_eq!(
                solutions.is_line_solvable(),
                !nonograms(expert).any(|it| it == level),
                "{code}"
            );
            assert!(solutions.next().await.is_some() && solutions.next().await.is_none(), "{code}");
        });
    }
    assert!(
        nonograms(expert)
            .all(|it| finish(|meter| nonogram::grade(it.clone(), meter)) == Grade::Expert)
    );
}

#[test]
fn colour_begins_with_lessons_and_each_mosaic_is_a_grid_of_equal_panels() {
    let (mosaics, others): (Vec<_>, Vec<_>) =
        packs(Kind::Nonogram).iter().partition(|it| it.mosaic.is_some());
    let in_colour: Vec<_> =
        others.into_iter().filter(|it| nonograms(it).all(Nonogram::is_in_colour)).collect();
    assert!(in_colour.iter().map(|pack| pack.entries.len()).sum::<usize>() >= 60);
    assert!(in_colour[0].notes[..5].iter().all(|notes| notes.lesson(Language::Japanese).is_some()));
    assert_eq!(mosaics.len(), 4);
    for pack in mosaics {
        let (count, side) = (pack.entries.len(), nonograms(pack).next().unwrap().size().width);
        assert!(count >= 9 && count.is_multiple_of(pack.mosaic.unwrap()), "{}", pack.title);
        assert!(nonograms(pack).all(|it| it.size() == Size { width: side, height: side }));
    }
}

/// A level that comes with its solution is too large to solve here.
#[test]
fn every_sokoban_level_can_be_won_and_every_par_is_the_fewest_pushes_or_those_of_its_solution() {
    for shipped in packed_and_daily(Kind::Sokoban) {
        let Level::Sokoban(level) = &shipped else { panic!("{shipped:?} is misfiled") };
        let entry = entries(Kind::Sokoban).find(|entry| entry.level == shipped);
        let on_file = entry.and_then(|entry| entry.solutions().first());
        let (start, objective) = (level.start(), Objective::FewestPushes);
        let solving = |meter| sokoban::solve(level.clone(), start, objective, 1 << 28, meter);
        let moves = on_file.cloned().or_else(|| match finish(solving) {
            Verdict::Solved(moves) => Some(moves),
            Verdict::Impossible | Verdict::GaveUp => None,
        });
        let pushes = won_by(level, moves).pushes();
        if let Some(notes) = notes(&shipped) {
            let (par, code) = (notes.par.unwrap(), code::write(&shipped));
            assert_eq!(par.pushes, pushes, "{code}");
            assert!(par.is_proven || on_file.is_some(), "{code} has just been proven");
        }
    }
}

/// They follow the first steps, and the packs of large levels follow them.
const SMALL_WORLDS: usize = 5;

#[test]
fn the_large_sokoban_packs_rise_and_have_no_idle_crate_and_little_idle_floor() {
    /// A few squares may stay for the sake of a room's shape.
    const MOST_IDLE_SQUARES: usize = 5;
    let large: Vec<_> = own_packs(Kind::Sokoban).skip(1 + SMALL_WORLDS).collect();
    assert!(large.iter().map(|pack| pack.entries.len()).sum::<usize>() >= 60);
    let pushes = |pack: &ShippedPack| pack.notes.iter().map(|it| it.par.unwrap().pushes).sum();
    assert!(large.iter().is_sorted_by_key::<_, u32>(|pack| pushes(pack)));
    for entry in large.iter().flat_map(|pack| &pack.entries) {
        let level = Sokoban::of(&entry.level).unwrap();
        let (start, mut position) = (level.start(), level.start());
        assert!((6..=16).contains(&level.region().filter(|&at| start.has_crate(at)).count()));
        let mut idle: Vec<_> = level.region().collect();
        for &step in &entry.solutions()[0] {
            level.play(&mut position, step).unwrap();
            idle.retain(|&at| level.square_in(&position, at) == level.square(at));
        }
        let has_idle_crate = idle.iter().any(|&cell| start.has_crate(cell));
        assert!(!has_idle_crate && idle.len() <= MOST_IDLE_SQUARES, "{:?}", entry.title);
    }
}

#[test]
fn the_sokoban_worlds_rise_to_one_of_forty_pushes_and_more() {
    let pars = |pack: &ShippedPack| {
        pack.notes.iter().map(|notes| notes.par.unwrap().pushes).collect::<Vec<_>>()
    };
    let worlds: Vec<_> = own_packs(Kind::Sokoban).skip(1).take(SMALL_WORLDS).map(pars).collect();
    assert!(worlds.concat().is_sorted(), "{worlds:?}");
    assert!(worlds.last().unwrap()[0] >= 40);
}

/// How many shortest solutions each target of the original board has.
fn shortest_solutions() -> BTreeMap<Board, u32> {
    let (table, mut ways) = (Table::shared(), BTreeMap::from([(Board::START, 1)]));
    let original = Stamp::new(Board::START, &[Board::DIE], Board::START).unwrap();
    for stamps in 0..MOST_STAMPS {
        let further = BTreeSet::from_iter(table.boards(stamps + 1));
        for &board in table.boards(stamps) {
            for (place, _) in original.prints() {
                let mut position = stamp::Position { board, stamps_left: 1 };
                original.play(&mut position, place).unwrap();
                if further.contains(&position.board) {
                    *ways.entry(position.board).or_default() += ways[&board];
                }
            }
        }
    }
    ways
}

fn is_original(level: &Level) -> bool {
    Stamp::of(level).is_some_and(Stamp::is_original)
        || Pegs::of(level).and_then(Pegs::as_deal).is_some()
}

#[test]
fn the_original_boards_of_stamp_and_pegs_come_in_order_of_difficulty() {
    let ways = shortest_solutions();
    let difficulty = |entry: &Entry| match &entry.level {
        Level::Stamp(level) => (level.fewest_stamps(), Reverse(ways[&level.target()])),
        Level::Pegs(deal) => (None, Reverse(deal.as_deal().unwrap().solution_count())),
        other => panic!("{other:?} is misfiled"),
    };
    for kind in [Kind::Stamp, Kind::Pegs] {
        let measures: Vec<_> =
            entries(kind).filter(|it| is_original(&it.level)).map(difficulty).collect();
        assert!(measures.len() == 48 && measures.is_sorted(), "{kind}: {measures:?}");
    }
}

#[test]
fn each_pack_of_other_boards_rises_after_its_lessons() {
    let length = |entry: &Entry| match &entry.level {
        Level::Stamp(level) => level.fewest_stamps().unwrap().into(),
        Level::Pegs(level) => level.start().peg_count(),
        other => panic!("{other:?} is misfiled"),
    };
    for kind in [Kind::Stamp, Kind::Pegs] {
        let (lessons, rest) = packs(kind).split_first().unwrap();
        assert!(lessons.entries.iter().all(|entry| length(entry) <= 7), "{kind}");
        let others: Vec<_> = rest.iter().filter(|it| !is_original(&it.entries[0].level)).collect();
        assert!(others.iter().map(|pack| pack.entries.len()).sum::<usize>() >= 72, "{kind}");
        for pack in others {
            assert!(pack.entries.iter().map(length).is_sorted(), "{}", pack.title);
            assert!(pack.notes[0].lesson(Language::Japanese).is_some(), "{}", pack.title);
        }
    }
}

#[test]
fn many_stamp_levels_defeat_greedy_play() {
    let others = entries(Kind::Stamp).filter(|entry| !is_original(&entry.level));
    assert!(others.filter(|entry| Stamp::of(&entry.level).unwrap().defeats_greedy()).count() >= 60);
    let last_lesson = packs(Kind::Stamp)[0].entries.last().unwrap();
    assert!(Stamp::of(&last_lesson.level).unwrap().defeats_greedy());
}

/// A grid's eight rotations and reflections.
fn views<T: Copy>(size: Size, at: impl Fn(Cell) -> T) -> Vec<Vec<Vec<T>>> {
    let row = |row| (0..size.width).map(|column| at(Cell { column, row })).collect();
    let mut grid: Vec<Vec<T>> = (0..size.height).map(row).collect();
    let mut views = Vec::new();
    for _ in 0..4 {
        grid = (0..grid[0].len()).map(|x| grid.iter().map(|row| row[x]).collect()).collect();
        views.push(grid.clone());
        grid.reverse();
        views.push(grid.clone());
    }
    views
}

/// Names each colour by where it first appears.
fn without_colours<T: PartialEq>(pieces: &[T]) -> Vec<usize> {
    pieces.iter().filter_map(|piece| pieces.iter().position(|other| other == piece)).collect()
}

/// What a level has in common with its twins.
type Form = Vec<Vec<usize>>;

fn stamp_form(level: &Stamp) -> Form {
    let views = views(level.target().size(), |cell| level.target().letter(cell));
    let form = |view: &Vec<Vec<_>>| vec![vec![view.len()], without_colours(&view.concat())];
    views.iter().map(form).min().unwrap()
}

/// Each hole as it is and in a mirror: where it lies, its peg's kind, and whether it is the goal.
fn pegs_form(level: &Pegs) -> Form {
    let (board, slant) = (level.board(), i32::from(level.board().grid() == Grid::Triangle));
    let form = |sign: i32| {
        let across = |hole| {
            sign * (2 * i32::from(board.cell(hole).column)
                - slant * i32::from(board.cell(hole).row))
        };
        let mut holes: Vec<_> = board.holes().collect();
        holes.sort_by_key(|&hole| (board.cell(hole).row, across(hole)));
        let of_each = |measure: &dyn Fn(Hole) -> usize| {
            holes.iter().copied().map(measure).collect::<Vec<_>>()
        };
        let pegs: Vec<_> = holes.iter().map(|&hole| level.start().peg(hole)).collect();
        vec![
            without_colours(&pegs),
            of_each(&|hole| board.cell(hole).row.into()),
            of_each(&|hole| usize::from(Some(hole) == board.goal())),
            of_each(&|hole| {
                level.start().peg(hole).map_or(0, |peg| 1 + usize::from(peg == Peg::Plain))
            }),
        ]
    };
    form(1).min(form(-1))
}

/// Moving the keeper does not make a new level.
fn sokoban_form(level: &Sokoban) -> Form {
    let contents = |cell| {
        let square = level.square(cell);
        usize::from(level.is_inside(cell))
            + 2 * usize::from(square.has_goal())
            + 4 * usize::from(square.has_crate())
    };
    views(level.size(), contents).into_iter().min().unwrap()
}

#[test]
fn no_level_is_another_turned_mirrored_or_recoloured() {
    // Stamp has so few easy targets that its daily pool is let off.
    let stamps = entries(Kind::Stamp).map(|entry| entry.level.clone());
    let others = [Kind::Pegs, Kind::Sokoban].into_iter().flat_map(packed_and_daily);
    let mut forms = BTreeSet::new();
    for level in stamps.chain(others) {
        let form = match &level {
            Level::Stamp(level) => stamp_form(level),
            Level::Pegs(deal) => pegs_form(deal),
            Level::Sokoban(level) => sokoban_form(level),
            Level::Nonogram(_) => panic!("{level:?} is misfiled"),
        };
        assert!(forms.insert(form), "{} has a twin", code::write(&level));
    }
}
