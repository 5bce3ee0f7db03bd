mod improving;
mod losses;
mod properties;
mod reviews;
mod small;

use super::Objective::{Any, FewestMoves, FewestPushes};
use super::*;
use crate::puzzle::sokoban::tests::{directions, parse};
use crate::puzzle::testing::slices;
use crate::puzzle::work::{Job, finish};

const MEMORY: usize = 64 << 20;
const OBJECTIVES: [Objective; 3] = [Any, FewestPushes, FewestMoves];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Counts {
    moves: u32,
    pushes: u32,
}

fn verdict(level: &Sokoban, from: &Position, objective: Objective, memory: usize) -> Verdict {
    finish(|meter| solve(level.clone(), from.clone(), objective, memory, meter))
}

/// The counts at the end of a solution, or `None` if there is none.
fn counts(level: &Sokoban, from: &Position, verdict: Verdict) -> Option<Counts> {
    assert_ne!(verdict, Verdict::GaveUp);
    let Verdict::Solved(moves) = verdict else { return None };
    let mut end = from.clone();
    moves.into_iter().for_each(|step| level.play(&mut end, step).unwrap());
    assert!(level.is_won(&end));
    Some(Counts { moves: end.moves(), pushes: end.pushes() })
}

fn best(level: &Sokoban, from: &Position, objective: Objective) -> Option<Counts> {
    counts(level, from, verdict(level, from, objective, MEMORY))
}

fn check(text: &str, played: &str, expected: Option<&str>) {
    let level = parse(text).unwrap();
    let from = level.replay(&directions(played)).unwrap();
    let expected = expected.map(directions).map_or(Verdict::Impossible, Verdict::Solved);
    for objective in OBJECTIVES {
        assert_eq!(verdict(&level, &from, objective, MEMORY), expected, "{text} {objective:?}");
    }
}

fn stages(pack: &str) -> Vec<Sokoban> {
    let board = |entry: &str| {
        let rows = entry.lines().filter(|line| line.trim_start().starts_with('#'));
        parse(&rows.collect::<Vec<_>>().join("|")).unwrap()
    };
    pack.split(';').skip(1).map(board).collect()
}

fn classics() -> Vec<Sokoban> {
    stages(include_str!("../../../../../levels/sokoban/classics/stages.xsb"))
}

/// About 200x200, with 13,000 crates, half of them a push from a goal.
fn warehouse() -> Sokoban {
    let rows = format!("|{}|{}", " $.".repeat(66), "  *".repeat(66));
    parse(&format!("@{}", rows.repeat(99))).unwrap()
}

#[test]
fn the_classic_stages_have_the_reference_counts() {
    let row = |level: &Sokoban| {
        let [short, light] =
            [FewestMoves, FewestPushes].map(|aim| best(level, &level.start(), aim).unwrap());
        [short.moves, short.pushes, light.pushes, light.moves]
    };
    let table: Vec<_> = classics().iter().map(row).collect();
    assert_eq!(table, [[1, 1, 1, 1], [25, 9, 9, 25], [58, 21, 19, 60]]);
}

#[test]
fn the_first_steps_can_all_be_won_in_a_few_pushes() {
    let pack = stages(include_str!("../../../../../levels/sokoban/first-steps/stages.xsb"));
    let pushes: Vec<_> = pack
        .iter()
        .map(|level| best(level, &level.start(), FewestPushes).unwrap().pushes)
        .collect();
    assert_eq!(pushes, [3, 5, 4, 2, 4, 5, 5, 4, 8, 3, 6, 8, 8, 12, 13]);
}

/// The far end of the store must be filled first.
const STORE: &str = "\
###################
#   .####    #    #
#....     $$ # $$ #
#....#### $     $ #
#########  #$## $ #
       #  $#  #   #
       #     @    #
       #   #  #   #
       ############";

#[test]
fn a_store_is_packed_quickly_and_with_few_spare_pushes() {
    let level = parse(STORE).unwrap();
    let mut job = Job::new(|meter| solve(level.clone(), level.start(), Any, MEMORY, meter));
    let found = counts(&level, &level.start(), job.advance(200_000).unwrap()).unwrap();
    assert!(found.pushes <= 130, "{found:?}");
}

#[test]
fn a_solution_is_found_from_every_stage_of_another() {
    let level = parse(STORE).unwrap();
    let Verdict::Solved(moves) = verdict(&level, &level.start(), Any, MEMORY) else { panic!() };
    for played in (0..moves.len()).step_by(60) {
        assert!(best(&level, &level.replay(&moves[..played]).unwrap(), Any).is_some());
    }
}

#[test]
fn it_solves_from_the_position_given() {
    check("#@ $ .#", "rr", Some("r"));
    check("#@ $ .#", "rrr", Some(""));
    check("#@$. #|#   $.", "rr", None);
}

#[test]
fn a_level_that_starts_with_every_crate_on_a_goal_is_solved_by_pushing_one_off_and_back() {
    check("@*  |    #", "", Some("rdrrul"));
    check("@* #", "", None);
}

#[test]
fn the_edge_is_a_wall_and_decoration_is_ignored() {
    check("@$.#$$.", "", Some("r"));
    check(".@$", "", None);
}

#[test]
fn too_little_memory_gives_up_and_never_says_impossible() {
    let level = &classics()[2];
    for objective in OBJECTIVES {
        for memory in [0, 500, 5_000, 60_000] {
            assert_eq!(verdict(level, &level.start(), objective, memory), Verdict::GaveUp);
        }
    }
}

#[test]
fn a_level_with_too_many_crates_to_match_is_solved() {
    let level = parse(&format!("@$ .|{}", "|**".repeat(100))).unwrap();
    for objective in OBJECTIVES {
        assert_eq!(best(&level, &level.start(), objective), Some(Counts { moves: 2, pushes: 2 }));
    }
}

#[test]
fn a_crate_crosses_the_largest_room_with_little_work() {
    let (wall, floor) = ("#".repeat(255), format!("#{:253}#|", ""));
    let room = format!("{wall}|#@{0:252}#|# ${0:251}#|{1}#{0:252}.#|{wall}", "", floor.repeat(250));
    let level = parse(&room).unwrap();
    let mut job = Job::new(|meter| solve(level.clone(), level.start(), Any, MEMORY, meter));
    assert_eq!(counts(&level, &level.start(), job.advance(100_000).unwrap()).unwrap().pushes, 502);
}

#[test]
fn slicing_does_not_change_the_answer() {
    let level = &parse(STORE).unwrap();
    let mut job = Job::new(|meter| solve(level.clone(), level.start(), Any, MEMORY, meter));
    let sliced = std::iter::repeat_with(|| job.advance(7)).flatten().next();
    assert_eq!(sliced, Some(verdict(level, &level.start(), Any, MEMORY)));
}

/// Runs a job to its end, checking that it never goes long without a pause.
fn in_short_slices<T>(job: Job<T>) -> T {
    slices(job, 1, 1200).flatten().next().unwrap()
}

#[test]
fn a_huge_level_is_worked_on_in_short_slices_until_memory_runs_out() {
    let level = warehouse();
    for objective in [Any, FewestPushes] {
        let job = Job::new(|meter| solve(level.clone(), level.start(), objective, 20 << 20, meter));
        assert_eq!(in_short_slices(job), Verdict::GaveUp);
    }
}
