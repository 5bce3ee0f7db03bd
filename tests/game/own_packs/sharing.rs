//! A pack as one file or one link, from its maker to a friend.

use nazobako::catalog::Opening;
use nazobako::exchange::{Delivery, Request};
use nazobako::format::{self, pack_file, pack_link};
use nazobako::platform::source;
use nazobako::profile::Profile;
use nazobako::puzzle::{Kind, Level};
use nazobako::ui::input::InputKind;

use super::{PACK, drafts, fill, outlines, own, with_trio};
use crate::library::{drop_files, exported, pack_sizes, paste};
use crate::nonogram;
use crate::player::Player;

/// Each looks like a part of some format.
const AWKWARD: [&str; 16] = [
    "; Title: x",
    "#@$.#",
    "two\nAuthor: lines\t",
    "Title: 月",
    "</title><puzzle>&amp;",
    "<SokobanLevels><Level>",
    "<puzzleset><Nonogram>",
    "\"quoted\"",
    ":: Comment:",
    "Comment-End:",
    "====",
    "sokoban:pbo",
    "http://a/#pack:eN",
    "// a, b,",
    "> rows",
    "--> ]]>",
];

/// The link and the file of a player's only pack.
fn share(player: &mut Player, kind: Kind, title: &str) -> (String, (String, String)) {
    player.enter(kind);
    player.press_label(title);
    player.press_each(&["menu", "share_link"]);
    let Some(Request::Share(link)) = player.requests.pop() else { panic!("no link") };
    player.press_each(&["menu", "share_file"]);
    (link, exported(player))
}

fn contents(profile: &Profile) -> (Vec<String>, Vec<&str>) {
    (outlines(profile), profile.packs().iter().flat_map(|pack| pack.codes()).collect())
}

#[test]
fn a_pack_of_each_puzzle_arrives_whole_by_every_way_in() {
    let labels = [["月の道", "作者"], ["", ""], ["Last", "A Guest"]];
    for (kind, extension) in Kind::ALL.into_iter().zip(["txt", "txt", "xml", "sok"]) {
        for count in [1, 3] {
            let (mut maker, drafts) = (Player::new(InputKind::Mouse), drafts(kind));
            maker.remember(|profile| {
                fill(profile, "夜 1", &drafts, &labels[..count]);
                profile.reorder_made(&own(profile, &drafts[0]), 1);
            });
            let (link, (name, text)) = share(&mut maker, kind, "夜 1");
            assert_eq!(name, format!("夜-1.{extension}"));
            assert!(link.starts_with("pack:") && link.len() < 300, "{link}");
            let address = format!("https://example.org/#{link}");
            let ways: [&dyn Fn(&mut Player); 7] = [
                &|it| it.deliver(Delivery::Link(link.clone())),
                &|it| paste(it, &link),
                &|it| it.deliver(Delivery::Shared(format!("Look: {address} !"))),
                &|it| drop_files(it, &[("link.txt", &address)]),
                &|it| it.relaunch_on(Opening::new(None, source::open(&address).unwrap(), 0)),
                &|it| drop_files(it, &[("renamed", &text)]),
                &|it| paste(it, &text),
            ];
            for (number, way) in ways.into_iter().enumerate() {
                let mut friend = Player::new(InputKind::Mouse);
                way(&mut friend);
                assert_eq!(contents(&friend.saved()), contents(&maker.saved()), "{kind} {number}");
            }
        }
    }
}

#[test]
fn names_in_the_syntax_of_a_format_stay_text() {
    for kind in Kind::ALL {
        let drafts = drafts(kind);
        for text in AWKWARD {
            let mut profile = Profile::default();
            fill(&mut profile, text, &drafts, &[[text, text], ["", ""], [text, ""]]);
            let (pack, title) = (&profile.packs()[0], format::printable(text).trim().to_owned());
            let entries = Vec::from_iter((0..3).map(|index| pack.entry(index).unwrap()));
            assert_eq!(entries[0].author.as_ref(), Some(&title));
            let link = pack_link::write(&title, &entries).unwrap();
            for sent in [link, pack_file::write(&title, &entries).1] {
                let read = format::read(sent.as_bytes()).unwrap();
                assert_eq!(read.title.as_ref(), Some(&title), "{sent}");
                assert_eq!(read.levels, Vec::from_iter(entries.iter().cloned().map(Ok)), "{sent}");
            }
        }
    }
}

#[test]
fn a_file_name_is_safe_on_every_system() {
    let drafts = drafts(Kind::Sokoban);
    for (title, stem) in [("../a\\b:c", "a-b-c"), ("nul", "nul-levels"), ("...", "levels")] {
        let mut player = Player::new(InputKind::Mouse);
        player.remember(|profile| fill(profile, title, &drafts, &[["", ""]]));
        assert_eq!(share(&mut player, Kind::Sokoban, title).1.0, format!("{stem}.sok"));
    }
}

#[test]
fn a_link_that_is_cut_short_says_so_and_changes_nothing() {
    let (link, _) = share(&mut with_trio(InputKind::Mouse, Kind::Pegs).0, Kind::Pegs, PACK);
    for way in [Delivery::Link, Delivery::Pasted] {
        let mut friend = Player::new(InputKind::Mouse);
        friend.deliver(way(link[..link.len() - 9].to_owned()));
        friend.expect_with("file_refused", &[&friend.phrase("error_pack_link_damaged", &[])]);
        assert!(friend.saved().packs().is_empty());
    }
}

#[test]
fn a_pack_too_large_for_a_link_is_offered_as_a_file() {
    let mut player = Player::new(InputKind::Touch);
    let code = |seed| format::code::write(&Level::Nonogram(nonogram::noise(25, seed))) + "\n";
    paste(&mut player, &String::from_iter((0..80).map(code)));
    player.press_each(&["menu", "share_link"]);
    player.expect_with("too_large_for_link", &[&"8,000"]);
    assert_eq!(player.requests, []);
    player.press("share_file");
    let mut friend = Player::new(InputKind::Touch);
    paste(&mut friend, &exported(&mut player).1);
    assert_eq!(pack_sizes(&friend), [80]);
}

#[test]
fn a_link_leaves_its_makers_pack_alone_and_a_later_one_replaces_the_friends_copy() {
    let (mut maker, drafts) = with_trio(InputKind::Mouse, Kind::Sokoban);
    let (first, _) = share(&mut maker, Kind::Sokoban, PACK);
    maker.remember(|profile| profile.reorder_made(&own(profile, &drafts[2]), 0));
    let (second, _) = share(&mut maker, Kind::Sokoban, PACK);
    let mut friend = Player::new(InputKind::Mouse);
    paste(&mut friend, &first);
    friend.press_label("Trio 1");
    paste(&mut friend, &second);
    assert_eq!(outlines(&friend.saved()), ["Trio: C by Me, A by Me, B by Me"]);

    let before = maker.saved().packs()[0].clone();
    paste(&mut maker, &second);
    assert_eq!(maker.saved().pack(before.id()), Some(&before));
}
