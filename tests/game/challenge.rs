//! Challenges: sending a win, playing against it, and links that are damaged or false.

use std::slice;

use nazobako::catalog::Opening;
use nazobako::exchange::{Delivery, File, Post, Reply, Request};
use nazobako::format::challenge::{self, Claim};
use nazobako::format::{Notation, code};
use nazobako::puzzle::Direction::{Left, Right};
use nazobako::puzzle::{Direction, Kind, Level, Rng};
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::viewport::Viewport;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::library::paste;
use crate::play::{board, make_a_move, one_of_each, win};
use crate::player::{ALL_INPUTS, Player};
use crate::sokoban;
use crate::sokoban_improve::remember_win;

pub const SITE: &str = "https://example.org/nazobako/";
const SENDER: &str = "Sender";
const CORRIDOR: &str = "sokoban:6w.wp-bow.6w";
/// Written from the description in `docs/formats.md`: `rlrr` in 4.2 seconds.
const DOCUMENTED: &str = "sokoban:6w.wp-bow.6w/vs33-3JUGnGf2NX4gr3Igxr3jdItqj93lbMl3E";

/// One who has seen all the rules.
pub fn veteran(input: InputKind) -> Player {
    let mut player = Player::new(input);
    player.remember(|profile| profile.change_settings(|all| all.rules_seen = Kind::ALL.into()));
    player
}

#[track_caller]
pub fn sent(player: &mut Player) -> Post {
    match player.requests.pop() {
        Some(Request::Send(post)) => post,
        other => panic!("the request is {other:?}"),
    }
}

/// Has just won, in so many milliseconds.
fn winner(level: &Level, ms: u64) -> Player {
    let mut player = Player::new(InputKind::Mouse);
    player.remember(|profile| profile.change_settings(|all| all.name = Some(SENDER.into())));
    player.relaunch_with(slice::from_ref(level));
    player.wait(ms);
    win(&mut player, level);
    player
}

fn post(level: &Level, ms: u64) -> Post {
    let mut sender = winner(level, ms);
    sender.press("challenge");
    sent(&mut sender)
}

fn claim_in(link: &str) -> Claim {
    let (code, tail) = challenge::split(link).unwrap();
    challenge::read(code, tail).unwrap()
}

/// A link to a true win of the level, with whatever `change` makes of it.
pub fn forged(level: &Level, change: impl FnOnce(&mut Claim)) -> String {
    let mut claim = claim_in(&post(level, 60_000).code);
    change(&mut claim);
    challenge::write(&code::write(level), &claim).unwrap()
}

fn accept(input: InputKind, link: &str) -> Player {
    let mut player = veteran(input);
    player.deliver(Delivery::Link(link.into()));
    player.press("start");
    player
}

/// From the invitation to the replay, if `is_far` and the level is as it starts.
pub fn go_some_way(player: &mut Player, level: &Level, is_far: bool) {
    let saved = player.saved();
    if is_far && !saved.status(&code::write(level)).in_progress {
        player.press("start");
        if player.screen_name() == "Help" {
            player.press("skip");
        }
        win(player, level);
        player.choose("side_by_side");
    }
}

/// A minute, and however long the presses took.
fn time_of(link: &str) -> String {
    let ms = claim_in(link).ms;
    format!("1:{:02}.{}", ms / 1_000 - 60, ms / 100 % 10)
}

#[test]
fn a_win_travels_to_another_profile_which_sees_the_figure_and_no_move() {
    for level in &one_of_each() {
        let post = post(level, 60_000);
        assert!(post.code.len() < code::write(level).len() + 120, "{}", post.code);
        let start = board(&Player::with_levels(InputKind::Keys, slice::from_ref(level)), level);
        let time = time_of(&post.code);
        let (figures, tally) = match level.kind() {
            Kind::Stamp => (format!("4 moves · {time}"), time.as_str()),
            Kind::Pegs | Kind::Nonogram => (time.clone(), time.as_str()),
            Kind::Sokoban => ("3 moves · 2 pushes".to_owned(), "3"),
        };
        assert!(post.words.contains(&figures), "{}", post.words);

        let mut friend = Player::new(InputKind::Keys);
        paste(&mut friend, &post.text(Some(SITE)));
        friend.expect_with("challenge_from", &[&SENDER]);
        friend.expect_with("to_beat", &[&figures]);
        assert_eq!(friend.sees("time_is_claimed"), level.kind() != Kind::Sokoban);
        friend.press_each(&["start", "skip"]);
        assert_eq!(board(&friend, level), start);
        friend.expect_with("versus", &[&SENDER]);
        friend.expect_text(tally);
        assert!(!friend.saved().status(&code::write(level)).solved);
        friend.key(Key::Symbol('M'));
        assert!(!friend.sees("side_by_side") && !friend.sees("challenge"));
    }
}

#[test]
fn the_quicker_wins_except_in_sokoban_and_again_keeps_the_challenge() {
    for level in &one_of_each() {
        let mut friend = accept(InputKind::Mouse, &post(level, 60_000).code);
        for (ms, verdict) in [(120_000, "challenge_lost"), (10_000, "challenge_won")] {
            friend.wait(ms);
            win(&mut friend, level);
            let verdict = if level.kind() == Kind::Sokoban { "challenge_drawn" } else { verdict };
            friend.expect_with(verdict, &[&SENDER]);
            friend.press("again");
        }
    }
}

#[test]
fn in_sokoban_fewer_moves_win_and_help_loses_to_none() {
    let helped = forged(&code::read(CORRIDOR).unwrap(), |claim| claim.assisted = true);
    let detour = [Right, Left, Right, Left, Right, Right];
    for (link, walk, verdict) in [
        (DOCUMENTED, &detour[4..], "challenge_won"),
        (DOCUMENTED, &detour[2..], "challenge_drawn"),
        (DOCUMENTED, &detour[..], "challenge_lost"),
        (&helped, &detour[..], "challenge_won_unaided"),
    ] {
        let mut friend = accept(InputKind::Keys, link);
        sokoban::walk(&mut friend, walk);
        friend.expect_with(verdict, &[&SENDER]);
    }
    let mut friend = accept(InputKind::Keys, DOCUMENTED);
    paste(&mut friend, "rr");
    friend.expect_with("challenge_lost_aided", &[&SENDER]);
}

#[test]
fn a_win_with_help_and_no_name_says_so_and_is_never_too_quick_to_count() {
    let mut sender = Player::with_levels(InputKind::Mouse, &[code::read(CORRIDOR).unwrap()]);
    paste(&mut sender, "rr");
    sender.press("challenge");
    let post = sent(&mut sender);
    assert!(post.words.contains("with help"));
    sender.reply(Reply::Done);
    sender.expect("post_copied");

    let mut friend = Player::new(InputKind::Touch);
    paste(&mut friend, &post.text(None));
    friend.expect_with("challenge_from", &[&friend.phrase("rival", &[])]);
    friend.expect("rival_assisted");
}

#[test]
fn the_menu_of_a_solved_level_sends_the_best_win_that_was_kept() {
    for level in &one_of_each() {
        let mut sender = winner(level, 60_000);
        sender.press("challenge");
        let best = sent(&mut sender);
        sender.press("again");
        sender.wait(120_000);
        win(&mut sender, level);
        sender.relaunch_with(slice::from_ref(level));
        sender.choose("challenge");
        assert_eq!(sent(&mut sender), best);
    }
}

#[test]
fn it_arrives_by_every_way_that_a_level_code_does() {
    for level in &one_of_each() {
        let post = post(level, 60_000);
        let link = post.code.clone();
        let escaped = link.replace(':', "%3A").replace('/', "%2F");
        let file = File { name: "sent.txt".into(), bytes: Ok(post.text(None).into_bytes()) };
        for delivery in [
            Delivery::Link(link.clone()),
            Delivery::Link(escaped.clone()),
            Delivery::Pasted(link.clone()),
            Delivery::Pasted(post.text(None)),
            Delivery::Pasted(format!("> Look ({SITE}#{escaped}).")),
            Delivery::Shared(format!("これ{link}どう？")),
            Delivery::Files(vec![file]),
        ] {
            // This screen reads what is pasted as moves, if it can.
            let mut friend = Player::with_levels(InputKind::Keys, &[sokoban::hall().into()]);
            friend.deliver(delivery.clone());
            assert_eq!(friend.level_code(), Some(&*link), "{delivery:?}");
            assert_eq!(friend.screen_name(), "Invitation");
        }
        let mut friend = Player::new(InputKind::Keys);
        friend.relaunch_on(Opening::of_message(&link).transpose().unwrap());
        friend.expect_with("challenge_from", &[&SENDER]);
    }
}

#[test]
fn a_reload_keeps_the_challenge_and_a_game_in_progress_goes_on() {
    for level in &one_of_each() {
        let mut friend = veteran(InputKind::Mouse);
        friend.relaunch_with(slice::from_ref(level));
        make_a_move(&mut friend, level);
        let moved = board(&friend, level);
        friend.deliver(Delivery::Link(post(level, 60_000).code));
        friend.expect("challenge_resumes");
        friend.press("start");
        assert_eq!(board(&friend, level), moved);

        friend.press("how_to_play");
        let shown = friend.level_code().unwrap().to_owned();
        friend.relaunch();
        friend.deliver(Delivery::Reloaded(shown));
        friend.expect_with("versus", &[&SENDER]);
        assert_eq!(board(&friend, level), moved);
        friend.press("undo");
        assert_ne!(board(&friend, level), moved);
    }
}

#[test]
fn a_damaged_or_false_game_says_why_and_still_opens_its_level() {
    for level in &one_of_each() {
        let link = post(level, 60_000).code;
        let (head, last) = link.split_at(link.len() - 1);
        let (illegal, number) = match level.kind() {
            Kind::Stamp => ("0 0 0 0 0", 5),
            Kind::Pegs => ("0 1 2 3 4", 2),
            Kind::Nonogram => ("x0,0 x0,1 x0,2 x1,0 f9,9", 5),
            Kind::Sokoban => ("ududl", 5),
        };
        let mut cases = vec![
            (head.to_owned(), "error_challenge_cut"),
            (format!("{}/v", code::write(level)), "error_challenge_cut"),
            (format!("{head}{}", if last == "7" { 8 } else { 7 }), "error_challenge_altered"),
            (forged(level, |it| it.moves = "?".into()), "error_challenge_altered"),
            (forged(level, |it| it.moves = illegal.into()), "error_challenge_illegal"),
            (forged(level, |it| it.moves.clear()), "error_challenge_no_win"),
            (forged(level, |it| it.ms = 2), "error_challenge_too_quick"),
        ];
        let huge = format!("{}/vs9000-{}", code::write(level), "7".repeat(9_000));
        cases.push((huge, "error_challenge_too_long"));
        for (link, cause) in cases {
            for delivery in [Delivery::Link(link.clone()), Delivery::Pasted(link)] {
                let mut friend = veteran(InputKind::Keys);
                friend.deliver(delivery);
                friend.expect_with("challenge_refused", &[&friend.phrase(cause, &[&number])]);
                assert_eq!(friend.level_code(), Some(&*code::write(level)), "{cause}");
            }
        }
    }
}

#[test]
fn a_refusal_waits_for_the_rules_and_a_link_cut_inside_its_level_says_so() {
    let mut friend = Player::new(InputKind::Keys);
    friend.deliver(Delivery::Link(DOCUMENTED[..DOCUMENTED.len() - 3].into()));
    friend.press("skip");
    friend.expect_with("challenge_refused", &[&friend.phrase("error_challenge_cut", &[])]);
    sokoban::walk(&mut friend, &[Right, Right]);
    assert!(friend.saved().status(CORRIDOR).solved);

    friend.deliver(Delivery::Link(DOCUMENTED.replace("p-b", "")));
    friend.expect("link_damaged");
}

#[test]
fn a_game_that_does_not_fit_a_link_is_refused() {
    let level = sokoban::level("#######\n#   ###\n# @ $.#\n#   ###\n#######\n");
    let mut rng = Rng::seed_from_u64(1);
    let mut stroll = || {
        let way = *Direction::ALL.choose(&mut rng).unwrap();
        level.write_moves(&[way, way.opposite()])
    };
    let moves = (0..30_000).map(|_| stroll()).collect::<String>() + "rr";
    let mut sender = Player::new(InputKind::Mouse);
    sender.remember(|profile| remember_win(profile, &level, &moves));
    sender.relaunch_with(&[level.into()]);
    sender.choose("challenge");
    sender.expect("challenge_too_long");
    assert_eq!(sender.requests, []);
}

/// The sprites on the left and on the right, less their places, since the two may differ by a pixel.
fn halves(player: &Player) -> [Vec<&'static str>; 2] {
    let (screen, window) = (player.look(), player.viewport().window());
    let label = screen.0.texts.iter().find(|it| it.text == player.phrase("you", &[])).unwrap();
    let floor = screen.button(&player.phrase("close", &[])).unwrap().place.y;
    let on_boards = |is_left: bool| {
        let sprites = screen.family("").into_iter().filter(|(name, place)| {
            let is_between = place.y > label.place.bottom() && place.bottom() < floor;
            is_between && *name != "backdrop" && (place.x < window.w / 2) == is_left
        });
        sprites.map(|(name, _)| name).collect()
    };
    [true, false].map(on_boards)
}

#[test]
fn after_the_win_both_games_replay_under_one_set_of_controls() {
    for level in &one_of_each() {
        let mut friend = accept(InputKind::Mouse, &post(level, 60_000).code);
        win(&mut friend, level);
        friend.watch_until_still();
        friend.press("side_by_side");
        friend.press("pause");
        let start = halves(&friend);
        friend.press("play");
        friend.watch_until_still();
        let end = halves(&friend);
        assert!(start[0] != end[0] && start[1] != end[1], "{}", level.kind());
        assert_eq!(end[0], end[1]);
        friend.press("close");
        friend.expect("again");
    }
}

#[test]
fn the_shorter_game_waits_at_its_end_for_the_longer() {
    for input in ALL_INPUTS {
        let mut friend = accept(input, DOCUMENTED);
        sokoban::walk(&mut friend, &[Right, Right]);
        friend.choose("side_by_side");
        friend.watch_until_still();
        friend.expect_with("both_step", &[&4, &4]);
        friend.resize(Viewport::new(1280, 720, 1.0));
        let end = halves(&friend);
        for own_has_moved in [false, false, true] {
            friend.press("step_back");
            friend.watch_until_still();
            let [own, theirs] = halves(&friend);
            assert_eq!((own != end[0], theirs != end[1]), (own_has_moved, true));
        }
    }
}
