//! Sharing a day's results, and following the link in them.

use chrono::{Days, NaiveDate};
use nazobako::catalog::Opening;
use nazobako::catalog::daily::{self, Calendar, FIRST_DATE};
use nazobako::exchange::{Delivery, Post};
use nazobako::format::code;
use nazobako::language::Language;
use nazobako::puzzle::{Kind, Level};
use nazobako::ui::input::InputKind;

use crate::challenge::{SITE, sent, veteran};
use crate::library::paste;
use crate::play::win;
use crate::player::Player;

pub fn level_of(kind: Kind, date: NaiveDate) -> Level {
    code::read(Calendar::default().code(kind, date).unwrap()).unwrap()
}

fn at_the_calendar(today: NaiveDate) -> Player {
    let mut player = veteran(InputKind::Mouse);
    player.set_today(today);
    player.press("daily");
    player
}

fn solve(player: &mut Player, kind: Kind, date: NaiveDate, seconds: u64) {
    player.wait(seconds * 1_000);
    win(player, &level_of(kind, date));
    player.watch_until_still();
}

#[test]
fn each_solved_puzzle_adds_a_line_and_help_is_owned_up_to() {
    let mut player = at_the_calendar(FIRST_DATE);
    assert!(!player.sees("share_result"));
    let mut lines = vec!["Nazobako daily 2026-11-30".to_owned()];
    for kind in Kind::ALL {
        player.press(kind.name());
        let has_help = kind == Kind::Pegs;
        if has_help {
            player.press("hint");
        }
        solve(&mut player, kind, FIRST_DATE, 65);
        player.press("share_result");
        let post = sent(&mut player);

        let code = code::write(&level_of(kind, FIRST_DATE));
        let seconds = player.saved().quickest_win(&code).unwrap().ms / 1_000 - 60;
        let (stars, help) =
            if has_help { ("★☆☆", " (with help)") } else { ("★★★", "") };
        lines.push(format!("{stars} {} 1:{seconds:02}{help}", player.phrase(kind.name(), &[])));
        let words = format!("{}\nStreak: 1", lines.join("\n"));
        assert_eq!(post, Post { words, code: "daily:2026-11-30".into() });
        player.press_each(&["done", "share_result"]);
        assert_eq!(sent(&mut player), post);
    }
}

#[test]
fn the_text_is_in_the_players_language_and_names_no_picture() {
    let date = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
    let entry = daily::entry(&code::write(&level_of(Kind::Nonogram, date))).unwrap();
    let mut player = veteran(InputKind::Mouse);
    player.language = Language::Japanese;
    player.relaunch();
    player.set_today(date);
    player.press_each(&["daily", "nonogram"]);
    solve(&mut player, Kind::Nonogram, date, 5);
    player.press("share_result");
    let text = sent(&mut player).text(None);
    assert!(text.starts_with("謎箱 デイリー 2027-01-04\n★★★ お絵描きロジック 0:0"), "{text}");
    assert!(text.ends_with("\n連続 1日\ndaily:2027-01-04"), "{text}");
    assert!(!text.contains(&entry.title_ja.unwrap()) && !text.contains(&entry.title.unwrap()));
}

#[test]
fn a_day_keeps_its_date_when_its_puzzle_has_come_round_again() {
    let date = FIRST_DATE + Days::new(daily::pool(Kind::Stamp).len() as u64);
    let mut player = at_the_calendar(date);
    player.press("stamp");
    solve(&mut player, Kind::Stamp, date, 5);
    player.press("share_result");
    assert_eq!(sent(&mut player).code, format!("daily:{date}"));
}

#[test]
fn the_link_opens_that_days_puzzles_however_it_comes_and_even_from_a_day_ahead() {
    let date = FIRST_DATE + Days::new(7);
    let mut sender = at_the_calendar(date);
    sender.press("stamp");
    solve(&mut sender, Kind::Stamp, date, 5);
    sender.press("share_result");
    let post = sent(&mut sender);
    let ways = [
        Delivery::Pasted(post.text(Some(SITE))),
        Delivery::Shared(post.text(None)),
        Delivery::Link(post.code),
    ];
    for (way, today) in ways.iter().flat_map(|way| [6, 7, 40].map(|days| (way, days))) {
        let mut friend = veteran(InputKind::Touch);
        friend.set_today(FIRST_DATE + Days::new(today));
        friend.deliver(way.clone());
        friend.press("pegs");
        assert_eq!(friend.level_code(), Some(&*code::write(&level_of(Kind::Pegs, date))));
    }
}

#[test]
fn the_command_line_takes_the_link_too() {
    let mut friend = Player::new(InputKind::Keys);
    friend.relaunch_on(Opening::of_message("daily:2026-12-01").transpose().unwrap());
    friend.expect_with("day_of_month", &[&1, &"Dec"]);
}

#[test]
fn a_date_with_no_daily_or_a_damaged_one_says_so() {
    let mut friend = at_the_calendar(FIRST_DATE);
    for date in ["2026-12-02", "1999-01-01"] {
        friend.deliver(Delivery::Link(format!("daily:{date}")));
        friend.expect_with("daily_not_open", &[&date]);
        friend.expect("today");
    }
    paste(&mut friend, "daily:2026-12-0");
    friend.expect_with("file_refused", &[&friend.phrase("error_daily_link", &[])]);
}
