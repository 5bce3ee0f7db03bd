//! `nazo` as a script sees it: the real program, its output and its exit status.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use nazobako::format::code;
use nazobako::platform::storage::Folder;
use nazobako::profile::{Profile, Saver};
use nazobako::puzzle::{Direction, Level};
use nazobako::session::Session;
use serde_json::{Value, json};

const STAMP: &str = "stamp:SSSSTSTTMMPMPPPP";
const PEGS: &str = "pegs:113231212213332";
const NONOGRAM: &str = "nonogram:11.3:2.1.2";
const SOKOBAN: &str = "sokoban:5w.wpbow.5w";
const STAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/sokoban/classics/stages.xsb");
const WITH_BAD_LEVEL: &str = "One\n#@$.#\nAuthor: Ann\n\nTwo\n#@$$.#\n\n#.$@#\n";

struct Reply {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Reply {
    /// The JSON lines, less `seconds`, which varies.
    #[track_caller]
    fn records(&self, status: i32) -> Vec<Value> {
        assert_eq!(self.status, status, "{}", self.stderr);
        let record = |line| {
            let mut record: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
            let is_timed = record.remove("seconds").is_some_and(|seconds| seconds.is_number());
            assert_eq!(is_timed, record.contains_key("verdict") || record.contains_key("moves"));
            Value::Object(record)
        };
        self.stdout.lines().map(record).collect()
    }
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nazo"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Reply {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    Reply { status, stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn nazo(arguments: &[&str]) -> Reply {
    finish(start(arguments))
}

fn nazo_reading(input: &str, arguments: &[&str]) -> Reply {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    finish(child)
}

/// A success must say `words` on standard output, and a failure on standard error alone.
#[track_caller]
fn check(arguments: &[&str], status: i32, words: &str) {
    let Reply { status: actual, stdout, stderr } = nazo(arguments);
    let (said, silent) = if status == 0 { (stdout, stderr) } else { (stderr, stdout) };
    assert!(said.contains(words), "{said}{silent}");
    assert_eq!((actual, silent.as_str()), (status, ""));
}

fn column(records: &[Value], field: &str) -> Value {
    records.iter().map(|record| record[field].clone()).collect()
}

#[test]
fn list_reports_a_bad_level_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.non");
    fs::write(&path, WITH_BAD_LEVEL).unwrap();
    let reply = nazo(&["list", path.to_str().unwrap(), "--json"]);
    let error = "line 6: crates and goals differ in number: 2 and 1";
    let expected = [
        json!({"level": 1, "kind": "sokoban", "code": "sokoban:wpbow", "title": "One", "author": "Ann"}),
        json!({"level": 2, "error": error}),
        json!({"level": 3, "kind": "sokoban", "code": "sokoban:wobpw", "title": null, "author": null}),
    ];
    assert_eq!(reply.records(1), expected);
    assert_eq!(reply.stderr, format!("nazo: {}: level 2: {error}\n", path.display()));
}

#[test]
fn boards_are_drawn_for_people() {
    check(&["list", STAMP], 0, "Level 1 (stamp)\nSSSS\nTSTT\nMMPM\nPPPP\nstamp:");
    check(&["list", PEGS], 0, "\n    R\n   R B\n  G B R\n G R G G\nR B B B G\n");
    check(&["list", NONOGRAM], 0, "\n    2 1 2\n1 1 . . .\n  3 . . .\n");
    check(&["solve", NONOGRAM], 0, "\n#.#\n###\nSolved in ");
    check(&["solve", SOKOBAN], 0, " s: 1 move, 1 push\nR\n");
}

#[test]
fn a_title_cannot_drive_the_terminal() {
    let reply = nazo_reading("\x1b]0;Hi\x07\n#@$.#", &["list", "-"]);
    assert_eq!(reply.stdout, "Level 1 (sokoban): ]0;Hi\n#@$.#\nsokoban:wpbow\n\n");
}

#[test]
fn solve_gives_the_fields_of_each_puzzle() {
    let pack = [STAMP, NONOGRAM, "nonogram:1.1:1.1", SOKOBAN, PEGS].join("\n");
    let records = nazo_reading(&pack, &["solve", "-", "--json"]).records(0);
    assert_eq!(records[0], json!({"level": 1, "kind": "stamp", "verdict": "solved", "moves": "4"}));
    assert_eq!(records[1]["grid"], json!(["#.#", "###"]));
    assert_eq!(column(&records[1..3], "unique"), json!([true, false]));
    assert_eq!(column(&records[1..3], "line_solvable"), json!([true, false]));
    assert_eq!((&records[3]["moves"], &records[3]["pushes"]), (&json!("R"), &json!(1)));
    assert_eq!(records[4]["solutions"], 910);
    check(&["verify", PEGS, records[4]["moves"].as_str().unwrap()], 0, "Solved");
}

#[test]
fn solve_proves_levels_impossible() {
    let pack = "stamp:PPPPPPPPPPPPPPPP\npegs:233122211133321\nnonogram:2.0:2.0\nsokoban:wbpow";
    let records = nazo_reading(pack, &["solve", "-", "--json"]).records(1);
    assert_eq!(column(&records, "verdict"), json!(vec!["impossible"; 4]));
    assert_eq!(column(&records, "moves"), json!(vec![Value::Null; 4]));
    assert_eq!(records[1]["solutions"], 0);
}

#[test]
fn running_out_of_time_is_giving_up() {
    // No time allows one slice of work, which cannot place 200 crates.
    let warehouse = format!("sokoban:p{}", ".-b200-o".repeat(200));
    let records = nazo(&["solve", &warehouse, "--time-limit", "0", "--json"]).records(1);
    assert_eq!(records, [json!({"level": 1, "kind": "sokoban", "verdict": "gave_up"})]);
}

#[test]
fn optimal_solutions_of_the_classic_stages_verify() {
    let solve = |goal| {
        let options = ["--level", "2-3", "--time-limit", "600", "--json", "--optimal", goal];
        nazo(&[&["solve", STAGES], &options[..]].concat()).records(0)
    };
    assert_eq!(column(&solve("pushes"), "pushes"), json!([9, 19]));
    let moves = &solve("moves")[1]["moves"];
    check(&["verify", STAGES, moves.as_str().unwrap(), "--level", "3"], 0, "Solved in 58 moves");
}

#[test]
fn any_number_of_jobs_gives_the_same_lines_in_level_order() {
    let pack = fs::read_to_string(STAGES).unwrap().repeat(4) + "\n" + WITH_BAD_LEVEL;
    let solve = |jobs| {
        nazo_reading(&pack, &["solve", "-", "--json", "--time-limit", "600", "--jobs", jobs])
    };
    let records = solve("4").records(1);
    assert_eq!(column(&records, "level"), (1..=15).collect::<Value>());
    assert_eq!(records, solve("1").records(1));
}

#[test]
fn verify_asks_for_a_win() {
    check(&["verify", STAMP, "4"], 0, "Solved in 1 stamp\n");
    check(&["verify", STAMP, "4 4"], 1, "move 2 is illegal: the fewest stamps are used up");
    check(&["verify", PEGS, "12"], 1, "the moves are legal but do not win");
    check(&["verify", SOKOBAN, "r"], 0, "Solved in 1 move, 1 push\n");
    check(&["verify", SOKOBAN, "x"], 1, "move 1, \"x\", is not one of l, u, r and d");
}

#[test]
fn verify_takes_counts_and_a_heading_and_names_the_place_of_a_fault() {
    for (moves, status, words) in [
        ("3R", 0, "Solved in 3 moves, 2 pushes"),
        ("Solution (2 pushes)\r\n2(rl)\r\nr2R\r\n", 0, "Solved in 7 moves, 2 pushes"),
        ("2(rl)\nrRt", 1, "line 2, column 3: move 7, \"t\", is not one of l, u, r and d"),
        ("2(rl)u", 1, "move 5 is illegal"),
        ("2000001(rl)", 1, "the moves pass the limit of 4,000,000"),
    ] {
        check(&["verify", "sokoban:wp-b-ow", moves], status, words);
    }
}

#[test]
fn improve_shortens_a_solution_by_moves_or_by_pushes() {
    let stages = "levels/sokoban/classics/stages.xsb";
    let improved = |moves: &str, objective| {
        let call = ["improve", stages, moves, "--level", "3", "--for", objective, "--json"];
        nazo(&call).records(0).remove(0)
    };
    let found = nazo(&["solve", stages, "--level", "3", "--json"]).records(0).remove(0);
    let short = improved(found["moves"].as_str().unwrap(), "moves");
    let light = improved(short["moves"].as_str().unwrap(), "pushes");
    for (record, moves, pushes) in [(short, 58, 21), (light, 60, 19)] {
        let fields = ["level", "kind", "pushes"].map(|field| record[field].clone());
        assert_eq!(fields, [json!(3), json!("sokoban"), json!(pushes)]);
        let summary = format!("Solved in {moves} moves, {pushes} pushes");
        check(&["verify", stages, record["moves"].as_str().unwrap(), "--level", "3"], 0, &summary);
    }
}

#[test]
fn improve_says_what_it_gained_and_refuses_what_is_no_solution() {
    for (moves, status, words) in [
        ("2(rl)3r", 0, "Improved 7 moves and 2 pushes to 3 moves and 2 pushes, which is the best"),
        ("rRR", 0, "Found nothing better than 3 moves and 2 pushes, which is the best"),
        ("rR", 1, "level 1: the moves are legal but do not win"),
        ("", 1, "the moves are legal but do not win"),
        ("ru", 1, "move 2 is illegal"),
        ("rx", 1, "move 2, \"x\", is not one of l, u, r and d"),
    ] {
        check(&["improve", "sokoban:wp-b-ow", moves], status, words);
    }
    check(&["improve", STAMP, "4"], 2, "level 1 is stamp, and improve takes only sokoban");
}

#[test]
fn verify_takes_a_nonogram_as_moves_or_as_a_grid() {
    for answer in ["f0,0 f2,0 f0,1 f1,1 f2,1", "#.#/###", "#.#\n###\n"] {
        check(&["verify", NONOGRAM, answer], 0, "Solved");
    }
    check(&["verify", NONOGRAM, "#.# ##."], 1, "row 2 does not match its clue");
    check(&["verify", NONOGRAM, "#.####"], 1, "the grid must be 3 wide and 2 high");
}

#[test]
fn a_nonogram_in_colour_is_solved_in_letters_verified_and_converted() {
    const FLAG: &str = "nonogram:1a1b.3b:1a1b.2b.1b:c80000.0000c8";
    let answer = &nazo(&["solve", FLAG, "--json"]).records(0)[0];
    assert_eq!(answer["grid"], json!(["ab.", "bbb"]));
    assert_eq!(answer["inks"], json!({"a": "#c80000", "b": "#0000c8"}));
    for moves in ["ab./bbb", "f0,0 f1,0b f0,1b f1,1b f2,1b"] {
        check(&["verify", FLAG, moves], 0, "Solved");
    }
    check(&["verify", FLAG, "bb./bbb"], 1, "row 1 does not match its clue");
    check(&["verify", FLAG, "f0,0c"], 1, "no such ink");
    for format in ["non", "xml"] {
        let file = nazo(&["convert", FLAG, "--to", format]).stdout;
        assert_eq!(nazo_reading(&file, &["convert", "-", "--to", "code"]).stdout.trim(), FLAG);
    }
}

#[test]
fn a_seed_generates_the_same_solvable_levels() {
    let is_hard = |level: &&Value| match level["solutions"].as_u64() {
        Some(solutions) => solutions < 100,
        None => level["moves"].as_str().unwrap().split(' ').count() >= 7,
    };
    for puzzle in ["stamp", "pegs"] {
        let generate = |seed| {
            nazo(&["generate", puzzle, "--count", "5", "--difficulty", "hard", "--seed", seed])
                .stdout
        };
        let pack = generate("1");
        assert_eq!(pack, generate("1"));
        assert_ne!(pack, generate("2"));
        let records = nazo_reading(&pack, &["solve", "-", "--json"]).records(0);
        assert_eq!(records.iter().filter(is_hard).count(), 5);
    }
}

#[test]
fn convert_keeps_titles_authors_and_solutions() {
    let rooms = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/formats/rooms.sok");
    check(&["convert", rooms, "--to", "xsb"], 0, "Hall\nAuthor: François\n\nSolution\nrRR\n");
    check(&["convert", rooms, "--to", "slc"], 0, "<Title>Rooms &amp; halls</Title>");
    let slc = nazo(&["convert", rooms, "--to", "slc"]).stdout;
    let listed = nazo(&["list", rooms, "--json"]).records(0);
    assert_eq!(nazo_reading(&slc, &["list", "-", "--json"]).records(0), listed);
}

#[test]
fn convert_passes_a_nonogram_through_each_format() {
    let through = |file: String, to| nazo_reading(&file, &["convert", "-", "--to", to]).stdout;
    let code = ["non", "xml", "code"].into_iter().fold(NONOGRAM.to_owned(), through);
    assert_eq!(code, format!("{NONOGRAM}\n"));
}

#[test]
fn convert_leaves_out_a_bad_level_and_refuses_the_wrong_kind() {
    let reply = nazo_reading(WITH_BAD_LEVEL, &["convert", "-", "--to", "code"]);
    assert_eq!((reply.status, reply.stdout.as_str()), (1, "sokoban:wpbow\nsokoban:wobpw\n"));
    assert!(reply.stderr.contains("level 2: line 6: "));
    check(&["convert", STAMP, "--to", "xsb"], 2, "the xsb format cannot hold a stamp level");
    check(&["convert", STAMP, "--to", "png"], 2, "--to");
}

#[test]
fn progress_shows_what_the_game_saved() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().join("saves");
    let progress = ["progress", "--data-dir", dir.to_str().unwrap(), "--json"];
    assert!(nazo(&progress).records(0).is_empty());
    assert!(!dir.exists());

    let mut profile = Profile::default();
    for code in [SOKOBAN, "sokoban:p-bo"] {
        let Ok(Level::Sokoban(level)) = code::read(code) else { unreachable!() };
        let mut session = Session::new(level);
        session.play(&[Direction::Right]).unwrap();
        profile.save_game(&session);
    }
    let mut saver = Saver::new(Folder::new(dir.clone()));
    for record in profile.take_changes() {
        assert_eq!(saver.save(record), []);
    }
    let expected = [
        json!({"kind": "sokoban", "code": SOKOBAN, "solved": true}),
        json!({"kind": "sokoban", "code": "sokoban:p-bo", "solved": false}),
    ];
    assert_eq!(nazo(&progress).records(0), expected);
    check(&progress[..3], 0, "started  sokoban:p-bo\nSolved 1 of 2 levels");
}

#[test]
fn a_wrong_call_or_an_unreadable_source_exits_with_2() {
    check(&[], 2, "Usage: nazo");
    check(&["list", "no-such-file.xsb"], 2, "nazo: no-such-file.xsb: ");
    check(&["list", "-"], 2, "nazo: standard input: it is empty");
    check(&["list", "stamp:S"], 2, "a Stamp code is 16 letters");
    check(&["solve", STAGES, "--level", "2-4"], 2, "there is no level 4; the last is 3");
    check(&["solve", STAGES, "--level", "3-2"], 2, "the range runs backwards");
    check(&["verify", STAGES, "u", "--level", "0"], 2, "levels are numbered from 1");
    check(&["solve", STAGES, "--time-limit", "NaN"], 2, "expected a number of seconds");
    check(&["solve", STAGES, "--jobs", "0"], 2, "--jobs");
    check(&["generate", "pegs", "--size", "4x4"], 2, "5x5 to 8x8");
    check(&["progress", "--data-dir", STAGES], 2, "stages.xsb: ");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    // Each prints far more than a pipe holds.
    for arguments in [&["list", "-"][..], &["solve", "-", "--jobs", "2"]] {
        let mut child = start(arguments);
        let pack = format!("{STAMP}\n").repeat(20_000);
        child.stdin.take().unwrap().write_all(pack.as_bytes()).unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let reply = finish(child);
        assert_eq!((reply.status, reply.stderr.as_str()), (0, ""));
    }
}

/// Each row of a table of levels, with what `nazo solve --count` says of it.
fn solved_table(table: &str) -> Vec<((&str, &str), Value)> {
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    let codes: Vec<_> = rows.iter().map(|row| row.0).collect();
    let listed = nazo_reading(&codes.join("\n"), &["list", "-", "--json"]).records(0);
    assert_eq!(column(&listed, "code"), json!(codes));
    let answers = nazo_reading(&codes.join("\n"), &["solve", "-", "--json", "--count"]).records(1);
    for (code, moves) in
        codes.iter().zip(&answers).filter_map(|(code, it)| Some((code, it["moves"].as_str()?)))
    {
        check(&["verify", code, moves], 0, "Solved");
    }
    assert_eq!(answers.len(), 60);
    rows.into_iter().zip(answers).collect()
}

#[test]
fn the_reference_boards_of_stamp_get_their_fewest_stamps() {
    for ((code, fewest), answer) in solved_table(include_str!("fixtures/stamp-boards.tsv")) {
        let stamps = answer["moves"].as_str().map(|moves| moves.split(' ').count());
        assert_eq!(stamps, fewest.parse().ok(), "{code}");
        assert_eq!(answer["verdict"] == "impossible", fewest == "-", "{code}");
    }
}

#[test]
fn the_reference_boards_of_pegs_get_their_counts() {
    for ((code, solutions), answer) in solved_table(include_str!("fixtures/pegs-boards.tsv")) {
        assert_eq!(answer["solutions"].to_string(), solutions, "{code}");
        assert_eq!(answer["verdict"] == "impossible", solutions == "0", "{code}");
    }
    let uncounted = nazo(&["solve", "pegs:square:440:2", "--json"]).records(0);
    assert_eq!(
        uncounted,
        [json!({"level": 1, "kind": "pegs", "verdict": "solved", "moves": "0-2"})]
    );
}

#[test]
fn moves_on_other_boards_are_checked_against_those_boards() {
    let stamp = "stamp:SSS.TTT:ST.MP,P.S:PST.SMP";
    check(&["verify", stamp, "0,1,0 1,0,0"], 0, "Solved in 2 stamps");
    check(&["verify", stamp, "0,2,0"], 1, "the stamp must print on the board");
    check(&["verify", stamp, "2,0,0"], 1, "the stamp must print on the board");
    check(&["verify", stamp, "1"], 1, "is not a stamp, a column and a row");
    check(&["verify", "pegs:square:440:2", "1"], 1, "a peg is removed only from a full board");
    check(&["verify", "pegs:square:440:2", "0-3"], 1, "is not a hole from 0 to 2");
}
