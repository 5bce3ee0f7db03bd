//! The marks that matter in each puzzle, against whatever they are drawn on.

use std::collections::BTreeSet;
use std::slice;

use nazobako::app::Event;
use nazobako::catalog::shipped::packs;
use nazobako::puzzle::Direction::{Down, Right, Up};
use nazobako::puzzle::inquest::Searchable;
use nazobako::puzzle::nonogram::{Ink, Nonogram};
use nazobako::puzzle::pegs::Move;
use nazobako::puzzle::{Kind, Level, Rgb, Size};
use nazobako::ui::canvas::{Draw, Paint};
use nazobako::ui::geometry::Point;
use nazobako::ui::input::{InputKind, Key};
use nazobako::ui::palette::{self, Colour, Contrast};

use super::pixels::{paint_at, painted, points, ratio, touching};
use crate::nonogram::hints::ask;
use crate::player::Player;
use crate::screen::{Screen, union};
use crate::sokoban_improve::{ROUNDABOUT, remember_win};
use crate::{nonogram, pegs, review, sokoban, sokoban_large, sokoban_snapshots, stamp};

const LEAST_RATIO: f32 = 3.0;
/// Of the rows and columns of pixels through a mark, so many must meet that contrast. An outline
/// does it, and a highlight in one corner does not.
const LEAST_SHARE: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
enum Mark {
    /// Each sprite whose name starts so, or all nine pieces of a frame.
    Sprites(&'static str),
    /// Each run of patches in this colour, with the dark rim that is drawn just before it.
    Patches(Colour),
}
use Mark::{Patches, Sprites};

impl Mark {
    fn is(self, draw: &Draw) -> bool {
        match (self, draw.paint) {
            (Sprites(start), Paint::Sprite(sprite, _)) => sprite.name().starts_with(start),
            (Patches(colour), Paint::Solid) => draw.tint == colour,
            _ => false,
        }
    }

    fn joins(self, a: &Draw, b: &Draw) -> bool {
        let is_piece = |it: &Draw| match it.paint {
            Paint::Sprite(sprite, source) => self.is(it) && source != sprite.source(),
            Paint::Solid => matches!(self, Patches(_)) && (self.is(it) || it.tint == palette::INK),
            Paint::Glyph(_) => false,
        };
        is_piece(a) && is_piece(b) && (self.is(b) || !self.is(a))
    }
}

/// For each of a kind of mark, the share of its rows and columns that stand out from what it covers.
fn shares(Screen(canvas): &Screen, mark: Mark, contrast: Contrast) -> Vec<f32> {
    let (mut shares, mut drawn) = (Vec::new(), 0);
    for run in canvas.draws.chunk_by(|a, b| mark.joins(a, b)) {
        if run.iter().any(|draw| mark.is(draw)) {
            let area = run.iter().map(|draw| draw.visible).reduce(union).unwrap();
            let is_other = |it: &Draw| !(mark.is(it) && it.place == run[0].place);
            let below = Vec::from_iter(touching(&canvas.draws[..drawn], area).filter(is_other));
            let is_painted = |&at: &_| run.iter().any(|draw| paint_at(draw, at, contrast)[3] > 0);
            let stands_out = |at| {
                let ground = painted([0; 3], &below, at, contrast);
                ratio(ground, painted(ground, run, at, contrast)) >= LEAST_RATIO
            };
            let (mut crossing, mut clear) = (BTreeSet::new(), BTreeSet::new());
            for at in points(area, 1).filter(is_painted) {
                let lines = [("row", at.y), ("column", at.x)];
                if run.iter().any(|draw| mark.is(draw) && draw.visible.contains(at)) {
                    crossing.extend(lines);
                }
                if stands_out(at) {
                    clear.extend(lines);
                }
            }
            shares.push(crossing.intersection(&clear).count() as f32 / crossing.len() as f32);
        }
        drawn += run.len();
    }
    shares
}

#[track_caller]
fn check(player: &mut Player, marks: &[Mark]) {
    player.watch(1_000);
    let (screen, mut faults) = (player.look(), Vec::new());
    for contrast in [Contrast::Ordinary, Contrast::High] {
        for &mark in marks {
            let least = shares(&screen, mark, contrast).into_iter().reduce(f32::min);
            if least.is_none_or(|it| it < LEAST_SHARE) {
                faults.push(format!("{mark:?}, {contrast:?}: {least:?}"));
            }
        }
    }
    faults.extend(super::faint_text(&screen));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_faint_mark_is_noticed() {
    let mut screen = Player::new(InputKind::Keys).look();
    let brackets = screen.0.draws.iter_mut().filter(|draw| Sprites("focus").is(draw));
    brackets.for_each(|draw| draw.tint.0[3] = 40);
    assert_eq!(shares(&screen, Sprites("focus"), Contrast::Ordinary), [0.0]);
}

#[test]
fn the_focus_stands_out_on_cards_and_on_buttons() {
    let mut player = Player::new(InputKind::Keys);
    check(&mut player, &[Sprites("focus")]);
    player.press("settings");
    check(&mut player, &[Sprites("focus")]);
    player.press("motion_reduced");
    check(&mut player, &[Sprites("focus")]);
}

#[test]
fn stamps_frame_hint_and_misses_stand_out() {
    let mut player = Player::new(InputKind::Keys);
    stamp::practise(&mut player, 4);
    check(&mut player, &[Patches(palette::WHITE), Sprites("ghost_")]);
    player.press_each(&["hint", "hint"]);
    check(&mut player, &[Patches(palette::PINK)]);
    let (level, steps) = review::missed_target();
    review::resume(&mut player, &level, &vec![steps[0].clone(); 4]);
    check(&mut player, &[Sprites("crossed")]);
}

#[test]
fn pegs_holes_goals_and_guides_stand_out() {
    let (mut player, _) = pegs::open(InputKind::Keys, pegs::L_SHAPE);
    check(&mut player, &[Sprites("peg_"), Sprites("hole")]);
    let (level, _) = review::lost_deal();
    player.relaunch_with(&[Level::Pegs(level.clone())]);
    let solution = level.solve().unwrap();
    pegs::play(&mut player, &solution[..1]);
    let Move::Jump { from, .. } = solution[1] else { panic!("only the first move takes a peg") };
    pegs::choose(&mut player, from);
    let colours = ["peg_red", "peg_green", "peg_blue"].map(Sprites);
    check(&mut player, &[&colours[..], &["peg_cursor", "hole_landing"].map(Sprites)].concat());
    player.press("hint");
    check(&mut player, &[Sprites("pointer")]);
    let mut levels = packs(Kind::Pegs).iter().flat_map(|pack| &pack.entries).map(|it| &it.level);
    let has_goal = |it: &&Level| matches!(it, Level::Pegs(it) if it.board().goal().is_some());
    player.relaunch_with(slice::from_ref(levels.find(has_goal).unwrap()));
    check(&mut player, &[Sprites("hole_goal")]);
}

#[test]
fn a_nonograms_cursor_marks_and_hints_stand_out() {
    let level = nonogram::picture(".###. ##... ...## #.#.#");
    let mut player = Player::with_levels(InputKind::Keys, &[Level::Nonogram(level)]);
    let cursor = Patches(palette::ORANGE);
    check(&mut player, &[cursor, Patches(palette::OAK.with_alpha(210))]);
    for _ in 0..2 {
        ask(&mut player, "hint");
    }
    check(&mut player, &[cursor, Sprites("bar_subject"), Patches(palette::BLUE)]);
    (0..3).for_each(|column| nonogram::mark(&mut player, column + 1, 0));
    check(&mut player, &[cursor, Sprites("ink_cell"), Sprites("cross_")]);
    player.press("bookmark");
    nonogram::mark(&mut player, 4, 1);
    nonogram::mark(&mut player, 2, 1);
    player.key(Key::Symbol('7'));
    nonogram::mark(&mut player, 0, 3);
    (0..2).for_each(|_| player.key(Key::Symbol('C')));
    check(&mut player, &[Sprites("ink_guess"), Patches(palette::GOLD), Patches(palette::RED)]);
}

#[test]
fn any_ink_stands_out_from_the_paper_or_has_an_outline_that_does() {
    for grey in (0..=255).step_by(15) {
        let (size, inks) = (Size { width: 3, height: 1 }, [Rgb([grey; 3]), Rgb([200, 0, 0])]);
        let level =
            Nonogram::from_inks(size, &inks, |it| Some(Ink::ALL[usize::from(it.column % 2)]));
        let mut player = Player::with_levels(InputKind::Mouse, &[Level::Nonogram(level)]);
        [0, 2].into_iter().for_each(|column| nonogram::mark(&mut player, column, 0));
        player.watch(1_000);
        let (screen, middle) = (player.look(), nonogram::Grid::find(&player).at(0, 0));
        let cell = screen.patches(inks[0].into()).find(|it| it.contains(middle)).unwrap();
        for contrast in [Contrast::Ordinary, Contrast::High] {
            let [paper @ .., _] = palette::WHITE.rgba(contrast);
            let edge = Point::new(cell.right() - 4, cell.bottom() - 2);
            let edge = painted([0; 3], &screen.0.draws, edge, contrast);
            assert!(ratio(paper, edge) >= LEAST_RATIO, "{grey} at {contrast:?}");
        }
        assert_eq!(super::faint_text(&screen), [].into(), "{grey}");
    }
}

#[test]
fn goals_crates_and_the_keeper_stand_out_in_every_world() {
    let worlds = ["", "garden", "harbour", "ice", "shrine", "space"];
    let crates =
        ["crate", "garden_crate", "harbour_crate", "ice_crate", "shrine_crate", "space_crate"];
    for (world, loose_crate) in worlds.into_iter().zip(crates) {
        let mut levels =
            packs(Kind::Sokoban).iter().flat_map(|it| it.entries.iter().zip(&it.notes));
        let (entry, _) = levels.find(|(_, it)| it.world.as_deref().unwrap_or("") == world).unwrap();
        let mut player = Player::with_levels(InputKind::Keys, slice::from_ref(&entry.level));
        for _ in 0..2 {
            player.press("hint");
            player.watch_until_still();
        }
        check(&mut player, &[loose_crate, "goal", "keeper_", "mark_"].map(Sprites));
    }
}

#[test]
fn sokobans_routes_warnings_and_sketch_stand_out() {
    let mut player = sokoban::open_hall(InputKind::Mouse);
    player.tap(sokoban::from_keeper(&player, (2, 0)));
    check(&mut player, &[Sprites("mark_chosen"), Sprites("mark_reach")]);
    player.press("cancel");
    sokoban::walk(&mut player, &[Right, Down, Right, Up]);
    check(&mut player, &[Sprites("mark_stuck")]);
    player.relaunch_with(&[Level::Sokoban(sokoban_large::yard(60))]);
    (0..9).for_each(|_| {
        player.frame(&[Event::KeyDown(Key::Symbol('-')), Event::KeyUp(Key::Symbol('-'))])
    });
    check(&mut player, &[Patches(palette::GOLD), Patches(palette::TAN)]);
}

#[test]
fn reviews_pins_and_trails_stand_out() {
    fn go_to_first_pin(player: &mut Player, opening: &[&str]) {
        player.press_each(opening);
        player.watch_until_still();
        player.press("review_later");
    }
    let (mut player, unfinished) = (Player::new(InputKind::Mouse), ["menu", "review", "review"]);
    let trails = [Patches(palette::LIME), Patches(palette::CORAL)];
    let (level, steps) = review::missed_target();
    review::resume(&mut player, &level, &steps);
    go_to_first_pin(&mut player, &unfinished);
    check(&mut player, &[trails[0], trails[1], Sprites("pin_loss")]);
    let (level, steps) = review::lost_deal();
    review::resume(&mut player, &level, &steps);
    go_to_first_pin(&mut player, &["pause", "review", "review"]);
    check(&mut player, &trails);
    review::resume(&mut player, &review::corner(), &[review::filling(3, 3)]);
    go_to_first_pin(&mut player, &unfinished);
    check(&mut player, &[Sprites("pin_guess"), Patches(palette::WINE)]);
    let level = sokoban_snapshots::gallery();
    player.remember(|profile| remember_win(profile, &level, ROUNDABOUT));
    player.relaunch_with(&[Level::Sokoban(level)]);
    go_to_first_pin(&mut player, &["menu", "review"]);
    check(&mut player, &[trails[0], trails[1], Sprites("pin_detour"), Patches(palette::GREEN)]);
}
