//! What a release stored opens whole, and the commands that it took print the same.
//!
//! The fixture is what players have on their disks: no file of it is ever edited or written afresh.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use nazobako::format::{Notation, code};
use nazobako::language::Language;
use nazobako::platform::storage::Folder;
use nazobako::profile::{
    Aid, Approach, Bests, Control, DraftKind, PackId, Par, Profile, Ranking, Settings, Status,
    TextSize, Viewed, Viewpoint,
};
use nazobako::puzzle::Rgb;
use nazobako::puzzle::drawing::MissingPart;
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::nonogram::{Artwork, Dot, Ink, Mark, Nonogram};
use nazobako::puzzle::pegs::Pegs;
use nazobako::puzzle::sokoban::Sokoban;
use nazobako::puzzle::stamp::Stamp;
use nazobako::puzzle::{Cell, Difficulty, Kind};
use nazobako::session::{History, Line, Step};
use serde::Deserialize;
use serde_json::Value;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn level<P: Notation>(code: &str) -> P {
    P::of(&code::read(code).unwrap()).unwrap().clone()
}

#[test]
fn a_version_1_profile_opens_whole() {
    let (profile, notices) = Profile::inspect(&Folder::new(fixture("release-1/profile")));
    assert_eq!(notices, []);
    check_whole(&profile);
}

#[test]
fn a_version_1_export_imports_whole() {
    let mut profile = Profile::default();
    profile.import(&fs::read(fixture("release-1/exported.json")).unwrap()).unwrap();
    check_whole(&profile);
}

#[test]
fn version_2_drafts_and_the_whereabouts_open_whole() {
    let (profile, notices) = Profile::inspect(&Folder::new(fixture("release-2")));
    assert_eq!(notices, []);
    let [earlier] = profile.earlier_drafts(DraftKind::Sokoban) else { panic!("one is earlier") };
    assert_eq!(earlier.text(), "#####|#@$ #|#####|");
    assert_eq!(profile.draft(DraftKind::Sokoban).unwrap().text(), "#####|#@$.#|#####|");

    let code = profile.last_opened().unwrap();
    let Approach { pack, index, endless } = profile.approach(code);
    assert_eq!((pack.is_some(), index, endless), (true, 2, Some(Difficulty::Hard)));
    assert_eq!(
        profile.viewpoint(Viewed::Level(code)),
        Viewpoint { tool: 1, lens: Some([24, 3, 5]) }
    );
}

#[test]
fn version_2_levels_packs_and_settings_open_whole() {
    let (profile, _) = Profile::inspect(&Folder::new(fixture("release-2")));
    assert!(!profile.settings().aids.is_on(Aid::PegDeadEnds));
    assert_eq!(profile.bests(&level::<Pegs>("pegs:square:440:2")).moves, Some(1));
    let begun = profile.resume(&level::<Stamp>("stamp:SSS.TTT:ST.MP,P.S:PST.SMP")).unwrap();
    assert_eq!(begun.position().stamps_left, 1);
    assert!(profile.made(DraftKind::Pegs, "pegs:triangle:410:2").is_some());
    let drawn = profile.draft(DraftKind::Stamp).unwrap().level().unwrap();
    assert_eq!(code::write(&drawn), "stamp:PP:S:SP");
}

#[test]
fn version_2_nonograms_in_colour_open_whole() {
    let (profile, _) = Profile::inspect(&Folder::new(fixture("release-2")));
    let flag: Nonogram = level("nonogram:1a1b.3b:1a1b.2b.1b:c80000.0000c8");
    let marks = profile.resume(&flag).unwrap().position().marks().to_vec();
    assert_eq!(marks[..3], [Mark::FILLED, Mark::Filled(Ink::B), Mark::Crossed]);
    let drawing: Artwork =
        profile.draft(DraftKind::Nonogram).unwrap().clone().typed().unwrap().drawing;
    assert_eq!(drawing.puzzle(), flag);
    assert_eq!(drawing.revealed(Cell { column: 2, row: 0 }), Some(Rgb([0, 200, 0])));
}

#[test]
fn a_version_2_study_opens_whole() {
    let (profile, _) = Profile::inspect(&Folder::new(fixture("release-2")));
    let room: Sokoban = level("sokoban:9w.w7-w.wpb3-o-w.w7-w.9w");
    let (study, moves) = (profile.study(&room.code()), |text| room.read_moves(text).unwrap());
    let origin = Some(Cell { column: 5, row: 2 });
    let snapshots = study.snapshots().iter().map(|it| (it.is_automatic(), it.line(&room).unwrap()));
    let expected = [
        (true, Line { origin, moves: moves("rr"), assisted: false, elapsed_ms: 800 }),
        (false, Line { origin: None, moves: moves("rru"), assisted: true, elapsed_ms: 4_000 }),
    ];
    assert_eq!(Vec::from_iter(snapshots), expected);
    let reverse = study.reverse(&room).unwrap();
    assert_eq!(
        reverse.line(),
        Line { origin, moves: moves("r"), assisted: false, elapsed_ms: 1_500 }
    );
    assert!(study.is_reversed() && reverse.can_redo());
    assert_eq!(study.improved(&room), [moves("rrrr")]);
    assert_eq!(study.par(), Some(Par { pushes: 4, is_proven: true }));
    assert_eq!((profile.bests(&room).moves, profile.stars(&room.code(), None)), (Some(6), 3));
}

#[test]
fn a_named_pack_and_the_last_author_open_whole() {
    let (mut profile, notices) = Profile::inspect(&Folder::new(fixture("release-3")));
    assert_eq!(notices, []);
    let pack = profile.pack(PackId::Named(DraftKind::Sokoban, 0xa7)).unwrap().clone();
    let first = pack.entry(0).unwrap();
    assert_eq!((pack.title(), first.title.as_deref()), (Some("廊下"), Some("Longer")));
    assert_eq!(Vec::from_iter(pack.codes()), ["sokoban:6w.wp-bow.6w", "sokoban:5w.wpbow.5w"]);

    profile.remove_pack(pack.id());
    profile.add_made(&pack.draft(1).unwrap());
    let saved = profile.pack(PackId::Made(DraftKind::Sokoban)).unwrap().entry(0).unwrap();
    assert_eq!(saved.author.as_deref(), Some("名無し"));
}

#[test]
fn settings_of_version_3_open_whole() {
    let (profile, notices) = Profile::inspect(&Folder::new(fixture("release-3")));
    assert_eq!(notices, []);
    let &Settings { high_contrast, left_handed, text_size, handling, .. } = profile.settings();
    assert!(high_contrast && left_handed && handling.scroll_buttons);
    assert_eq!((text_size, handling.repeat_delay.ms()), (TextSize::Largest, None));
    let bound = [Control::Key('Z'), Control::Button(0)].map(|it| handling.bindings.bound_to(it));
    assert_eq!(bound, [Control::Key('J'), Control::Button(1)]);
}

fn check_whole(profile: &Profile) {
    let settings = Settings {
        name: Some("名無し \"A\"".to_owned()),
        volume: 70,
        music_volume: 20,
        language: Some(Language::Japanese),
        reduced_motion: true,
        text_skin: true,
        rules_seen: Kind::ALL.into(),
        ..Settings::default()
    };
    assert_eq!(*profile.settings(), settings);

    assert_eq!(profile.levels().count(), 23);
    assert_eq!(profile.levels().filter(|(_, status)| status.solved).count(), 19);
    assert_eq!(profile.unfinished().len(), 4);
    let (nonogram, pegs): (&Nonogram, &Pegs) =
        (&level("nonogram:2.1:2.1.0"), &level("pegs:321213132322113"));
    let (begun, won): (&Sokoban, &Sokoban) =
        (&level("sokoban:4w.wp.w-b.w2-o.5w"), &level("sokoban:w-p-bo"));
    let stamp: &Stamp = &level("stamp:SSSSTSTTMMPMPPPP");

    let painting = profile.resume(nonogram).unwrap();
    let mark = |column| painting.position().mark(Cell { column, row: 0 });
    assert_eq!([0, 1, 2].map(mark), [Mark::FILLED, Mark::FILLED, Mark::Unknown]);
    assert!(
        Dot::ALL.iter().all(|&dot| painting.position().has_dot(Cell { column: 1, row: 1 }, dot))
    );
    assert!(painting.history().assisted && painting.can_redo());

    let step = |moves| Step::Moves(begun.read_moves(moves).unwrap());
    let steps = vec![step("dur"), step("l"), Step::Restart, step("d"), step("r")];
    let history = History { steps, played: 4, elapsed_ms: 2_500, ..History::default() };
    assert_eq!(*profile.resume(begun).unwrap().history(), history);

    assert_eq!(profile.bests(won), Bests { ms: Some(4_000), moves: Some(2), pushes: Some(1) });
    assert_eq!(profile.bests(pegs), Bests { ms: Some(31_250), moves: Some(14), pushes: None });
    assert_eq!(profile.status(&stamp.code()), Status { solved: true, ..Status::default() });
    assert_eq!(profile.solution(stamp), stamp.solve());

    let run = profile.run().unwrap();
    assert_eq!((run.targets().len(), run.stage(), run.ms_left()), (4, 3, 117_200));

    let rows = |ranking| {
        let entries = profile.ranking(ranking).into_iter();
        entries.map(|entry| format!("{}:{}", entry.name, entry.score)).collect::<Vec<_>>()
    };
    assert_eq!(rows(Ranking::Stamp), ["Aki:91920", "Ben:18832"]);
    assert_eq!(rows(Ranking::StampSteady), ["Aki:2619", "Ben:1277"]);
    assert_eq!(rows(Ranking::Pegs), ["Aki:31250", ":48000"]);

    let room = profile.draft(DraftKind::Sokoban).unwrap();
    assert_eq!((room.text().find('|'), room.level()), (Some(5), Err(MissingPart::Goals)));

    let [made, singles, rooms, pack, stages] = profile.packs() else {
        panic!("{:?}", profile.packs())
    };
    assert_eq!([rooms, stages].map(|pack| pack.level_count()), [1, 3]);
    assert_eq!(made.id(), PackId::Made(DraftKind::Nonogram));
    assert_eq!(made.draft(0).unwrap().text(), " #|# |");
    assert_eq!(singles.id(), PackId::Singles(Kind::Nonogram));
    assert_eq!(singles.entry(0).unwrap().title.unwrap(), "Cup");
    assert_eq!((pack.title(), pack.level_count(), pack.entry(1)), (Some("Corridors"), 3, None));
    let [first, last] = [0, 2].map(|index| pack.entry(index).unwrap());
    assert_eq!(last.solutions().iter().map(Vec::len).collect::<Vec<_>>(), [4, 2]);
    let labels = [first.title, first.title_ja, first.author, last.author].map(Option::unwrap);
    assert_eq!(labels, ["Short", "短い", "Ann Other", "A Guest"]);
}

#[derive(Deserialize)]
struct Call {
    args: Vec<String>,
    exit: i32,
    stdout: String,
}

/// Where a file that the calls name lies in the project.
fn located(argument: &str) -> &str {
    match argument {
        "released/profile" => "tests/fixtures/release-1/profile",
        "classics/stages.xsb" => "levels/sokoban/classics/stages.xsb",
        "classics/moon.non" => "levels/nonogram/classics/01-moon.non",
        "classics/yacht.non" => "levels/nonogram/classics/03-yacht.non",
        "classics/strawberry.dot" => "levels/nonogram/classics/strawberry.dot",
        other => other,
    }
}

#[test]
fn recorded_commands_print_the_same() {
    let calls = fs::read_to_string(fixture("release-1/commands.jsonl")).unwrap();
    for Call { args, exit, stdout } in calls.lines().map(|line| serde_json::from_str(line).unwrap())
    {
        let mut nazo = Command::new(env!("CARGO_BIN_EXE_nazo"));
        nazo.current_dir(env!("CARGO_MANIFEST_DIR")).args(args.iter().map(|it| located(it)));
        let output = nazo.output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(exit), "{args:?}");
        if !args.contains(&"--json".to_owned()) {
            assert_eq!(printed, stdout, "{args:?}");
            continue;
        }
        assert_eq!(printed.lines().count(), stdout.lines().count(), "{args:?}");
        for lines in printed.lines().zip(stdout.lines()) {
            let [now, then] =
                <[_; 2]>::from(lines).map(|it| serde_json::from_str::<Value>(it).unwrap());
            // JSON may gain fields.
            for (name, value) in then.as_object().unwrap() {
                assert_eq!(now.get(name), Some(value), "{args:?}: {name}");
            }
        }
    }
}
