//! What the editor has for nonograms alone: clues, colours, the bloom and mending.

use nazobako::profile::Draft;
use nazobako::puzzle::Rgb;
use nazobako::puzzle::drawing::Cells;
use nazobako::puzzle::nonogram::{Artwork, Ink};

use super::*;
use crate::editor::{PICTURES, dab, draft, draw, drop_picture, opened, png, rows};

const KIND: Kind = Kind::Nonogram;

fn artwork(player: &Player) -> Artwork {
    draft(player, KIND).typed().unwrap().drawing
}

fn add_colour(player: &mut Player, colour: Colour) {
    let [red, green, blue, _] = colour.0;
    player.press("add_colour");
    player.press_label(&format!("#{red:02x}{green:02x}{blue:02x}"));
}

#[test]
fn the_clues_follow_the_drawing() {
    let mut player = opened(InputKind::Mouse, KIND);
    let numbers_beside_second_row = |player: &Player| {
        let (screen, grid) = (player.look(), grid_in_view(&player.look()));
        let paper = screen.bounds("paper").unwrap();
        let band = Rect::new(paper.x, grid.y + grid.h / 10, grid.x - paper.x, grid.h / 10);
        screen
            .0
            .draws
            .iter()
            .filter(|it| it.tint == palette::INK && band.contains(it.place.centre()))
            .count()
    };
    assert_eq!(numbers_beside_second_row(&player), 1);
    draw(&mut player, KIND, "# ## #");
    assert_eq!(numbers_beside_second_row(&player), 3);
}

#[test]
fn a_second_ink_makes_a_colour_puzzle_that_survives_a_restart_and_an_undo_of_its_colour() {
    for input in ALL_INPUTS {
        let mut player = opened(input, KIND);
        dab(&mut player, KIND, 1, 1);
        add_colour(&mut player, palette::RED);
        player.press("undo");
        dab(&mut player, KIND, 2, 1);
        add_colour(&mut player, palette::GREEN);
        dab(&mut player, KIND, 3, 1);
        player.relaunch();
        let expected = "nonogram:0.2a1b.0.0.0.0.0.0.0.0:0.1a.1a.1b.0.0.0.0.0.0:27346b.4a9e4f";
        assert_eq!(artwork(&player).puzzle().code(), expected, "{input:?}");
    }
}

#[test]
fn each_of_fifteen_colours_has_a_key_and_a_sixteenth_is_refused() {
    let mut player = opened(InputKind::Keys, KIND);
    let (size, colours) =
        (Size { width: 15, height: 3 }, Ink::ALL.map(|it| Rgb([15 * it as u8; 3])));
    let inks = Cells::new(size, |cell| (cell.row == 2).then(|| Ink::ALL[usize::from(cell.column)]));
    player.remember(|profile| {
        profile.save_draft(&Draft::new(Artwork::new(inks, colours.into())).to_any())
    });
    crate::editor::open(&mut player, KIND);
    for ink in Ink::ALL {
        let name = player.phrase("ink_number", &[&(ink.index() + 1)]);
        player.key(player.look().button(&name).unwrap().key.unwrap());
        dab(&mut player, KIND, 0, 0);
        assert_eq!(artwork(&player).inks.values()[0], Some(ink));
    }
    add_colour(&mut player, palette::RED);
    player.expect("no_room_for_colour");
}

#[test]
fn a_painted_bloom_leaves_the_puzzle_in_one_ink_and_shows_when_it_is_solved() {
    let mut player = opened(InputKind::Touch, KIND);
    draw(&mut player, KIND, PICTURES[0].0);
    let level = artwork(&player).puzzle();
    player.press("bloom");
    add_colour(&mut player, palette::TEAL);
    [(0, 0), (1, 1)].into_iter().for_each(|(column, row)| dab(&mut player, KIND, column, row));
    assert_eq!(artwork(&player).puzzle(), level);
    player.press_each(&["save_level", "menu", "new_draft"]);
    player.relaunch_with(&[level.clone().into()]);
    solve(&mut player, &level);
    player.watch_until_still();
    assert_eq!(player.look().patches(palette::TEAL.fixed()).count(), 2);
}

#[test]
fn changes_that_make_a_drawing_fair_are_shown_and_then_applied_as_one_step() {
    let mut player = opened(InputKind::Touch, KIND);
    draw(&mut player, KIND, PICTURES[1].0);
    let ambiguous = artwork(&player);
    for answer in ["cancel", "ok"] {
        assert_eq!(artwork(&player), ambiguous);
        player.press("mend");
        player.watch_until_still();
        player.expect("mend_one");
        assert_eq!(artwork(&player), ambiguous);
        player.press(answer);
        player.watch_until_still();
    }
    player.expect("check_no_guess");
    let mended = artwork(&player);
    assert_eq!(
        mended.inks.values().iter().zip(ambiguous.inks.values()).filter(|(a, b)| a != b).count(),
        1
    );
    player.press("undo");
    assert_eq!(artwork(&player), ambiguous);
}

#[test]
fn a_png_is_reduced_to_the_chosen_number_of_inks() {
    let pixel = |symbol| match symbol {
        'r' => [200, 0, 0],
        'o' => [220, 40, 0],
        'b' => [0, 0, 200],
        _ => [250, 250, 200],
    };
    let samples: Vec<_> = "      rob      ".chars().flat_map(pixel).collect();
    let mut player = Player::new(InputKind::Mouse);
    for (fewer, colours) in [(0, "c80000.dc2800.0000c8"), (2, "d21400.0000c8")] {
        drop_picture(&mut player, png(5, 3, png::ColorType::Rgb, &samples));
        player.press("in_colour");
        player.press_each(&vec!["trace_fewer_inks"; fewer]);
        player.press("ok");
        assert_eq!(rows(&draft(&player, KIND))[0], "     ");
        assert_eq!(artwork(&player).puzzle().code().rsplit(':').next(), Some(colours));
    }
}
