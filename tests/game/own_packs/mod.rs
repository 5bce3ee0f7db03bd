//! The player's own packs: naming, ordering and sharing them.

mod merging;
mod naming;
mod sharing;

use nazobako::exchange::Delivery;
use nazobako::format::code;
use nazobako::profile::{Caption, Draft, DraftKind, ImportedPack, OwnLevel, Profile};
use nazobako::puzzle::Kind;
use nazobako::ui::input::InputKind;

use crate::player::Player;
use crate::{editor, workshops};

pub const PACK: &str = "Trio";

pub fn editable(kind: Kind) -> DraftKind {
    DraftKind::ALL.into_iter().find(|it| it.puzzle() == kind).unwrap()
}

/// Turns the open editor's draft into its `step`th level, counted from 0. They come in order.
pub fn draw(player: &mut Player, kind: Kind, step: usize) {
    match (kind, step) {
        (Kind::Sokoban, 0) => editor::draw(player, kind, editor::ROOMS[0].0),
        (Kind::Sokoban | Kind::Nonogram, _) => {
            editor::draw(player, kind, &(" ".repeat(step) + "#"))
        }
        (Kind::Pegs, 0) => (0..2).for_each(|column| workshops::dab(player, kind, column, 4)),
        (Kind::Pegs | Kind::Stamp, _) => workshops::dab(player, kind, step, 0),
    }
}

pub fn drafts(kind: Kind) -> [Draft; 4] {
    let mut player = Player::new(InputKind::Mouse);
    editor::open(&mut player, kind);
    std::array::from_fn(|step| {
        draw(&mut player, kind, step);
        player.saved().draft(editable(kind)).unwrap().clone()
    })
}

pub fn own(profile: &Profile, draft: &Draft) -> OwnLevel {
    profile.find_made(draft.kind(), &code::write(&draft.level().unwrap())).unwrap()
}

/// Makes a pack of levels with these names and authors.
pub fn fill(profile: &mut Profile, title: &str, drafts: &[Draft], labels: &[[&str; 2]]) {
    for (draft, [name, author]) in drafts.iter().zip(labels) {
        profile.add_made(draft);
        profile.set_caption(&Caption::NewPack(own(profile, draft)), title);
        profile.set_caption(&Caption::LevelName(own(profile, draft)), name);
        profile.set_caption(&Caption::Author(own(profile, draft)), author);
    }
}

/// Has [`PACK`], of the levels A, B and C. The fourth draft is spare.
pub fn with_trio(input: InputKind, kind: Kind) -> (Player, [Draft; 4]) {
    let (mut player, drafts) = (Player::new(input), drafts(kind));
    player.remember(|profile| fill(profile, PACK, &drafts, &["A", "B", "C"].map(|it| [it, "Me"])));
    (player, drafts)
}

/// As the system's own input gives it.
pub fn enter_text(player: &mut Player, text: &str) {
    player.deliver(Delivery::Typed(text.to_owned()));
    player.press("ok");
}

/// Such as `Trio: A by Me, B by Me`.
fn outline(pack: &ImportedPack) -> String {
    let levels = (0..pack.level_count()).filter_map(|index| pack.entry(index)).map(|entry| {
        let [name, author] = [entry.title, entry.author].map(|it| it.unwrap_or("-".to_owned()));
        format!("{name} by {author}")
    });
    format!("{}: {}", pack.title().unwrap_or("-"), Vec::from_iter(levels).join(", "))
}

fn outlines(profile: &Profile) -> Vec<String> {
    profile.packs().iter().map(|pack| outline(pack)).collect()
}
