use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::format::code;
use crate::language::Language;
use crate::puzzle::inquest::Searchable;
use crate::puzzle::nonogram::Nonogram;
use crate::puzzle::sokoban::Sokoban;
use crate::puzzle::stamp::{Phase, Place, RunEvent, RunMove, Stamp};
use crate::puzzle::{Kind, Level, Rng};
use crate::session::tests::{Action, Sample, actions, played, seeded, sokoban};

/// A running game.
struct Game {
    profile: Profile,
    saver: Saver<MemoryStore>,
}

impl Game {
    fn start(store: &MemoryStore) -> Self {
        let (profile, notices) = Profile::load(&mut store.clone());
        assert_eq!(notices, []);
        Self { profile, saver: Saver::new(store.clone()) }
    }

    fn save(&mut self) -> Vec<Notice> {
        self.profile.take_changes().into_iter().flat_map(|it| self.saver.save(it)).collect()
    }

    fn play<P: Notation>(&mut self, session: &Session<P>) -> Vec<Notice> {
        self.profile.save_game(session);
        self.save()
    }
}

fn reopened(store: &MemoryStore) -> Profile {
    Game::start(store).profile
}

fn timed<P: Notation>(level: &P, moves: &str, ms: u64) -> Session<P> {
    let history = played(level, moves).history().clone();
    Session::resume(level.clone(), crate::session::History { elapsed_ms: ms, ..history }).unwrap()
}

fn pegs_win(ms: u64) -> Session<Pegs> {
    let Ok(Level::Pegs(deal)) = code::read("pegs:321213132322113") else { unreachable!() };
    timed(&deal, "12 3-12 0-3 6-1 5-3 1-6 9-7 10-3 11-4 2-7 13-11 3-12 11-13 14-12", ms)
}

fn names(profile: &Profile, ranking: Ranking) -> Vec<String> {
    profile.ranking(ranking).into_iter().map(|entry| entry.name).collect()
}

fn check_round_trip<P: Sample>(seed: u64, actions: &[Action]) {
    let (rng, store) = (&mut Rng::seed_from_u64(seed), MemoryStore::default());
    let level = P::sample(rng);
    let (mut game, mut session) = (Game::start(&store), Session::new(level.clone()));
    let (mut solved, mut wins) = (false, Vec::new());
    for action in actions {
        action.apply(&mut session, rng);
        assert_eq!(game.play(&session), []);

        let history = session.history();
        solved |= session.is_won();
        if session.is_won() && !history.assisted {
            let (moves, pushes) = (session.moves().len() as u32, level.pushes(session.position()));
            wins.push((history.elapsed_ms, moves, pushes));
        }
        let in_progress = !session.is_won() && (history.assisted || !history.steps.is_empty());
        let bests = Bests {
            ms: wins.iter().map(|win| win.0).min(),
            moves: wins.iter().map(|win| win.1).min(),
            pushes: wins.iter().filter_map(|win| win.2).min(),
        };
        for profile in [&game.profile, &reopened(&store)] {
            let status = Status { solved, unassisted: !wins.is_empty(), in_progress };
            assert_eq!(profile.status(&level.code()), status);
            assert_eq!(profile.bests(&level), bests);
            let resumed = profile.resume(&level);
            assert_eq!(resumed.as_ref().map(Session::history), in_progress.then_some(history));
            let end = profile.solution(&level).map(|moves| level.replay(&moves).unwrap());
            assert_eq!(end.is_some_and(|end| level.is_won(&end)), solved);
        }
    }
}

fn settings() -> impl Strategy<Value = Settings> {
    let language = prop::sample::select(&[None, Some(Language::English), Some(Language::Japanese)]);
    let seen = prop::sample::subsequence(&Kind::ALL, 0..=4).prop_map(BTreeSet::from_iter);
    let name = prop::option::of("(?s).{0,40}");
    const AIDS: [Aid; 4] = [Aid::DimClues, Aid::AutoCross, Aid::CursorPad, Aid::DeadEnds];
    let aids = prop::collection::vec(prop::sample::select(&AIDS), 0..6).prop_map(|switched| {
        let mut aids = Aids::default();
        switched.into_iter().for_each(|aid| aids.toggle(aid));
        aids
    });
    (name, any::<(u8, bool, bool)>(), language, aids, seen).prop_map(
        |(name, (volume, reduced_motion, text_skin), language, aids, rules_seen)| Settings {
            handling: Handling::default(),
            server: name.clone().unwrap_or_default(),
            plays_online: language.map(|_| text_skin),
            music_volume: 100 - volume.min(100),
            left_handed: volume % 2 == 1,
            text_size: [TextSize::Normal, TextSize::Large, TextSize::Largest]
                [usize::from(volume % 3)],
            name,
            volume,
            language,
            reduced_motion,
            text_skin,
            high_contrast: volume % 2 == 1,
            aids,
            rules_seen,
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_reopens_as_it_was_after_every_action(seed: u64, actions in actions()) {
        check_round_trip::<Stamp>(seed, &actions);
        check_round_trip::<Pegs>(seed, &actions);
        check_round_trip::<Nonogram>(seed, &actions);
        check_round_trip::<Sokoban>(seed, &actions);
    }

    #[test]
    fn settings_reopen_as_they_were(changes in prop::collection::vec(settings(), 1..4)) {
        let store = MemoryStore::default();
        let mut game = Game::start(&store);
        for wanted in changes {
            game.profile.change_settings(|settings| *settings = wanted);
            game.save();
            let settings = game.profile.settings();
            assert_eq!(reopened(&store).settings(), settings);
            assert!(settings.volume <= 100);
            assert!(settings.name.iter().all(|name| name.chars().count() <= MAX_NAME_CHARS));
        }
    }

    #[test]
    fn a_run_reopens_as_it_was_and_ranks_at_its_score(seed: u64) {
        let (rng, store) = (&mut Rng::seed_from_u64(seed), MemoryStore::default());
        let (mut game, mut run) = (Game::start(&store), Run::deal(rng));
        while run.phase() != Phase::Over {
            let on_course = run.target().finish_from(&run.position());
            let action = match on_course.as_deref() {
                Some([place, ..]) if rng.random_ratio(5, 6) => RunMove::Stamp(*place),
                _ => Place::numbered(rng.random_range(0..12)).map_or(RunMove::Reset, RunMove::Stamp),
            };
            run.play(RunEvent { ms: run.now(), action }).ok();
            run.advance_to(run.now() + rng.random_range(0..8_000));
            game.profile.save_run(Some(&run));
            game.save();
            assert_eq!(reopened(&store).run().as_ref(), (run.phase() != Phase::Over).then_some(&run));
        }
        assert_eq!(game.profile.rank_run("Aki", &run), [Some(1); 2]);
        game.save();
        let profile = reopened(&store);
        assert_eq!(profile.ranking(Ranking::Stamp)[0].score, run.score());
        assert_eq!(profile.ranking(Ranking::StampSteady)[0].score, run.steady_score().into());
    }
}

#[test]
fn each_best_keeps_its_own_game() {
    let (store, level) = (MemoryStore::default(), sokoban("----w.ww---.-w-b-.w--pw.--o--"));
    let (fewest_moves, fewest_pushes, fastest) = ("urululddd", "luurrdluldd", "udurululddd");
    for (moves, ms) in [(fewest_pushes, 900), (fastest, 500), (fewest_moves, 700), (fastest, 600)] {
        Game::start(&store).play(&timed(&level, moves, ms));
    }
    let profile = reopened(&store);
    assert_eq!(profile.bests(&level), Bests { ms: Some(500), moves: Some(9), pushes: Some(3) });
    assert_eq!(profile.solution(&level), level.read_moves(fewest_moves).ok());
}

#[test]
fn an_assisted_win_solves_but_sets_no_best() {
    let (mut profile, level) = (Profile::default(), sokoban("p-bo"));
    let mut assisted = played(&level, "rr");
    assisted.mark_assisted();
    profile.save_game(&assisted);
    assert_eq!(profile.status(&level.code()), Status { solved: true, ..Status::default() });
    assert_eq!(profile.bests(&level), Bests::default());
    assert_eq!(profile.solution(&level), Some(assisted.moves()));

    let longer = played(&level, "rlrr");
    profile.save_game(&longer);
    profile.save_game(&assisted);
    assert_eq!(profile.solution(&level), Some(longer.moves()));
}

#[test]
fn an_untouched_level_writes_nothing_but_clears_a_game() {
    let (store, level) = (MemoryStore::default(), sokoban("p-bo"));
    let mut game = Game::start(&store);
    game.profile.save_run(None);
    game.profile.change_settings(|_| {});
    game.play(&timed(&level, "", 500));
    assert!(store.names().unwrap().is_empty());

    game.play(&played(&level, "r"));
    game.play(&played(&level, ""));
    assert_eq!(reopened(&store).levels().count(), 0);
}

#[test]
fn the_order_of_play_carries_over_a_restart() {
    let (store, levels) = (MemoryStore::default(), ["p-bo", "p2-bo", "p3-bo"].map(sokoban));
    for index in [0, 2, 1, 0] {
        Game::start(&store).play(&played(&levels[index], "r"));
    }
    let mut game = Game::start(&store);
    assert_eq!(game.profile.unfinished(), levels.each_ref().map(Notation::code));
    assert!(!game.profile.run_is_latest());

    game.profile.save_run(Some(&Run::deal(&mut Rng::seed_from_u64(1))));
    game.save();
    assert!(reopened(&store).run_is_latest());
    Game::start(&store).play(&played(&levels[2], "r"));
    assert!(!reopened(&store).run_is_latest());
}

#[test]
fn a_ranking_keeps_a_hundred_rows_and_the_earlier_of_a_tie() {
    let store = MemoryStore::default();
    let mut game = Game::start(&store);
    for place in 1..=99 {
        assert_eq!(game.profile.rank_pegs("twin", &pegs_win(2_000)), Some(place));
    }
    game.save();
    assert_eq!(game.profile.rank_pegs("late", &pegs_win(2_000)), Some(100));
    assert_eq!(game.profile.rank_pegs("later", &pegs_win(2_000)), None);
    game.save();
    assert_eq!(names(&reopened(&store), Ranking::Pegs)[98..], ["twin", "late"]);

    assert_eq!(game.profile.rank_pegs("quick", &pegs_win(1_999)), Some(1));
    game.save();
    let names = names(&reopened(&store), Ranking::Pegs);
    assert_eq!((names.len(), names[0].as_str(), names[99].as_str()), (100, "quick", "twin"));
}

#[test]
fn only_an_unassisted_win_is_ranked() {
    let (mut unfinished, mut assisted) = (pegs_win(1), pegs_win(1));
    unfinished.undo();
    assisted.mark_assisted();
    for session in [unfinished, assisted] {
        assert_eq!(Profile::default().rank_pegs("Aki", &session), None);
    }
}

#[test]
fn two_copies_merge_rankings_and_settings() {
    let store = MemoryStore::default();
    let (mut one, mut other) = (Game::start(&store), Game::start(&store));
    store.fail();
    one.profile.change_settings(|settings| settings.volume = 70);
    one.profile.rank_pegs("one", &pegs_win(3_000));
    one.save();
    store.recover();

    other.profile.change_settings(|settings| settings.text_skin = true);
    other.profile.change_settings(|settings| settings.rules_seen.extend([Kind::Pegs]));
    other.profile.rank_pegs("other", &pegs_win(2_000));
    other.save();
    one.profile.change_settings(|settings| settings.rules_seen.extend([Kind::Stamp]));
    one.profile.rank_pegs("one", &pegs_win(1_000));
    one.save();

    let profile = reopened(&store);
    let rules_seen = [Kind::Stamp, Kind::Pegs].into();
    let merged = Settings { volume: 70, text_skin: true, rules_seen, ..Settings::default() };
    assert_eq!(*profile.settings(), merged);
    assert_eq!(names(&profile, Ranking::Pegs), ["one", "other", "one"]);
}

#[test]
fn a_failure_between_any_two_writes_loses_at_most_the_last_move() {
    let level = sokoban("p2-bo");
    let sessions = ["r", "rr", "rrr"].map(|moves| played(&level, moves));
    let moves_kept = |profile: Profile| match profile.resume(&level) {
        Some(session) => session.moves().len(),
        None => profile.solution(&level).map_or(0, |moves| moves.len()),
    };
    for writes in 0..=2 * sessions.len() {
        let store = MemoryStore::default();
        let mut game = Game::start(&store);
        store.fail_after(writes);
        let saved = sessions.iter().take_while(|session| game.play(session).is_empty()).count();
        assert!((saved..=saved + 1).contains(&moves_kept(reopened(&store))));

        store.recover();
        assert_eq!(game.saver.flush(), []);
        assert_eq!(moves_kept(reopened(&store)), sessions.len().min(saved + 1));
    }
}

#[test]
fn a_repair_that_fails_midway_is_finished_by_the_next_load() {
    let level = sokoban("pbo");
    let key = Key::of_level(&level.code());
    for writes in 0..2 {
        let mut store = MemoryStore::default();
        Game::start(&store).play(&played(&level, "r"));
        store.write(&key.main_name(), b"{", Durability::Quick).unwrap();
        store.fail_after(writes);
        let (profile, notices) = Profile::load(&mut store);
        assert!(profile.status(&level.code()).solved);
        assert_eq!(notices, [Notice::Restored, Notice::CannotSave]);

        store.recover();
        assert_eq!(Profile::load(&mut store).1, [Notice::Restored]);
        assert!(reopened(&store).status(&level.code()).solved);
        let kept = [key.damaged_name(b"{"), key.main_name(), key.backup_name()];
        assert_eq!(store.names().unwrap(), kept);
    }
}

#[test]
fn only_a_new_best_waits_for_the_disk() {
    let (mut profile, level) = (Profile::default(), sokoban("p-bo"));
    let mut stored = None;
    for (moves, durability) in [
        ("r", Durability::Quick),
        ("rlrr", Durability::Synced),
        ("r", Durability::Quick),
        ("rr", Durability::Synced),
    ] {
        profile.save_game(&played(&level, moves));
        let content = profile.take_changes().remove(0).content;
        assert_eq!(content.durability_over(stored.as_ref()), durability, "{moves}");
        stored = Some(content);
    }
}
