use super::*;
use crate::profile::{MemoryStore, Profile, Saver};
use crate::puzzle::sokoban::Sokoban;
use crate::puzzle::{Cell, Puzzle};
use crate::session::Session;
use crate::session::tests::{played, sokoban};

/// A crate in an open room, with its goal far to the right.
fn room() -> Sokoban {
    sokoban("w60-w.w.w.w-pb56-o.w.w.w60-w")
}

fn backwards(moves: &str) -> Session<Sokoban> {
    played(&room().reversed(Cell { column: 59, row: 3 }).unwrap(), moves)
}

fn lines(study: &Study) -> Vec<&str> {
    study.snapshots.iter().map(|snapshot| snapshot.saved.moves.as_str()).collect()
}

fn abandon(study: &mut Study, moves: &str) {
    study.rescue(&played(&room(), moves), None);
}

#[test]
fn an_abandoned_line_ends_at_its_last_push_and_is_kept_unless_another_has_its_pushes() {
    let mut study = Study::default();
    for moves in ["ud", "rrll", "udrr", "r"] {
        abandon(&mut study, moves);
    }
    assert_eq!(lines(&study), ["rr"]);
    abandon(&mut study, "rrr");
    abandon(&mut study, "rurd");
    assert_eq!(lines(&study), ["rurd", "rrr"]);
}

#[test]
fn a_line_is_abandoned_only_once_redo_cannot_reach_it() {
    let (mut study, mut game) = (Study::default(), played(&room(), "rrr"));
    let mut change = |change: &dyn Fn(&mut Session<Sokoban>) -> bool| {
        let before = game.clone();
        assert!(change(&mut game));
        study.rescue(&before, Some(&game));
        lines(&study).join(" ")
    };
    let step = |moves| room().read_moves(moves).unwrap();
    assert_eq!(change(&Session::undo), "");
    assert_eq!(change(&|game| game.play(&step("rr")).is_ok()), "");
    assert_eq!(change(&|game| game.take_back(1)), "");
    assert_eq!(change(&|game| game.play(&step("urd")).is_ok()), "rrrr");
    assert_eq!(change(&Session::restart), "rrrurd rrrr");
}

#[test]
fn a_line_with_help_never_takes_the_place_of_one_without() {
    let (mut study, mut helped) = (Study::default(), played(&room(), "rrr"));
    helped.mark_assisted();
    abandon(&mut study, "rr");
    study.rescue(&helped, None);
    assert_eq!(lines(&study), ["rrr", "rr"]);
    abandon(&mut study, "rrr");
    assert!(lines(&study) == ["rrr"] && !study.snapshots[0].saved.assisted);
}

#[test]
fn at_the_limit_a_slip_gives_way_and_the_players_own_never_do() {
    let (mut study, long) = (Study::default(), format!("urdld{}", "r".repeat(30)));
    let own = |count| played(&room(), &"ud".repeat(count));
    assert!((1..=MOST_SNAPSHOTS).all(|count| study.keep(&own(count))));
    assert!(study.keep(&own(1)) && !study.keep(&own(MOST_SNAPSHOTS + 1)));
    abandon(&mut study, &long);
    let slip = |pushes| "r".repeat(pushes) + "urd";
    (1..50).for_each(|pushes| abandon(&mut study, &slip(pushes)));
    assert_eq!(study.snapshots.iter().filter(|it| !it.is_automatic()).count(), MOST_SNAPSHOTS);
    assert_eq!(study.snapshots.len(), 2 * MOST_SNAPSHOTS);
    assert!(lines(&study).contains(&&*long) && lines(&study)[0] == slip(49));
}

struct Running(Profile, Saver<MemoryStore>);

impl Running {
    fn start(store: &MemoryStore) -> Self {
        let (profile, notices) = Profile::load(&mut store.clone());
        assert_eq!(notices, []);
        Self(profile, Saver::new(store.clone()))
    }

    fn change(&mut self, change: impl FnOnce(&mut Study)) {
        self.0.change_study(&room().code(), change);
        self.0.take_changes().into_iter().for_each(|it| assert_eq!(self.1.save(it), []));
    }

    fn study(&self) -> &Study {
        self.0.study(&room().code())
    }
}

#[test]
fn each_copys_additions_and_deletions_apply_and_of_two_reverse_games_one_becomes_a_snapshot() {
    let store = MemoryStore::default();
    Running::start(&store).change(|study| _ = study.keep(&played(&room(), "u")));
    let [mut first, mut second] = [(); 2].map(|()| Running::start(&store));
    first.change(|study| {
        study.delete(&study.snapshots[0].clone());
        study.keep(&played(&room(), "d"));
        study.play_reverse(&backwards("rr"));
    });
    second.change(|study| {
        abandon(study, "r");
        study.play_reverse(&backwards("urd"));
    });
    let reopened = Running::start(&store);
    assert_eq!(lines(reopened.study()), ["rr", "r", "d"]);
    assert_eq!(reopened.study().reverse(&room()).unwrap().line(), backwards("urd").line());
    assert_eq!(reopened.0.levels().count(), 0, "a study is neither a game nor a win");
}

#[test]
fn an_import_adds_up_studies_and_keeps_the_easier_par() {
    let (level, direct) = (room(), "r".repeat(57));
    let moves = |text: &str| level.read_moves(text).unwrap();
    let roundabout = format!("urdldr{}dru", &direct[1..]);
    let [mut here, mut there] = [(); 2].map(|()| Running::start(&MemoryStore::default()));
    here.change(|study| {
        study.keep(&played(&level, "u"));
        study.add_improved(&level, &moves(&format!("ud{direct}")));
        study.set_par(&level, Some((&moves(&direct), true)));
    });
    there.change(|study| {
        abandon(study, "rr");
        study.play_reverse(&backwards("r"));
        study.add_improved(&level, &moves(&direct));
        study.add_improved(&level, &moves("rr"));
        study.set_par(&level, Some((&moves(&roundabout), false)));
    });
    assert_eq!(here.0.import(there.0.export().as_bytes()).unwrap().levels, 1);
    assert_eq!(lines(here.study()), ["rr", "u"]);
    assert_eq!(here.study().reverse(&level).unwrap().line(), backwards("r").line());
    assert_eq!(here.study().improved(&level), [moves(&direct)]);
    assert_eq!(here.study().par(), Some(Par { pushes: 59, is_proven: false }));
    assert_eq!(here.0.import(there.0.export().as_bytes()).unwrap().levels, 0);
}

#[test]
fn a_study_that_breaks_the_rules_is_damage() {
    let mut copy = Running::start(&MemoryStore::default());
    let direct = "r".repeat(57);
    copy.change(|study| {
        study.keep(&played(&room(), "ud"));
        study.play_reverse(&backwards("u"));
        study.add_improved(&room(), &room().read_moves(&direct).unwrap());
    });
    let file = copy.0.export();
    assert!(Profile::default().import(file.as_bytes()).is_ok());
    for (sound, faulty) in [
        ("\"ud\"", "\"ll\""),
        ("\"ud\"", &format!("\"{direct}\"")),
        ("[59,3]", "[60,3]"),
        ("[59,3]", "[200,200]"),
        ("[\"u\"]", "[\"uuuu\"]"),
        (&direct, "rr"),
        ("\"version\":2", "\"version\":1"),
    ] {
        assert!(file.contains(sound), "{sound}");
        assert!(
            Profile::default().import(file.replace(sound, faulty).as_bytes()).is_err(),
            "{faulty}"
        );
    }
}
