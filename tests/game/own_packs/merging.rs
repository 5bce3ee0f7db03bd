//! Names and order between two running copies, and through an exported profile.

use nazobako::profile::{Caption, Draft, MemoryStore, Profile, Saver};
use nazobako::puzzle::Kind;
use nazobako::ui::input::InputKind;

use super::{drafts, fill, outlines, own, with_trio};

type Deed = fn(&mut Profile, &[Draft; 4]);

const REORDER: Deed = |it, drafts| it.reorder_made(&own(it, &drafts[2]), 0);
const RENAME: Deed = |it, drafts| name(it, Caption::PackName(own(it, &drafts[0]).pack), "New");
const NAME: Deed = |it, drafts| name(it, Caption::LevelName(own(it, &drafts[0])), "Z");
const DISOWN: Deed = |it, drafts| name(it, Caption::Author(own(it, &drafts[0])), "");
const ADD: Deed = |it, drafts| it.add_made(&drafts[3]);
const DELETE: Deed = |it, drafts| it.remove_made(&own(it, &drafts[1]));
const MOVE: Deed = |it, drafts| name(it, Caption::NewPack(own(it, &drafts[1])), "Spare");
const MOVE_ANOTHER: Deed = |it, drafts| name(it, Caption::NewPack(own(it, &drafts[2])), "Spare");

fn name(profile: &mut Profile, caption: Caption, text: &str) {
    assert!(profile.set_caption(&caption, text));
}

/// What is stored once two copies, which know nothing of each other, have each done a deed.
fn after_both(drafts: &[Draft; 4], deeds: [Deed; 2]) -> String {
    let store = MemoryStore::default();
    let open = || {
        let mut view = store.clone();
        (Profile::load(&mut view).0, Saver::new(view))
    };
    let act = |(mut profile, mut saver): (Profile, Saver<MemoryStore>), deed: Deed| {
        deed(&mut profile, drafts);
        profile.take_changes().into_iter().for_each(|it| assert_eq!(saver.save(it), []));
    };
    act(open(), |it, drafts| fill(it, "Trio", drafts, &["A", "B", "C"].map(|it| [it, "Me"])));
    [open(), open()].into_iter().zip(deeds).for_each(|(copy, deed)| act(copy, deed));
    outlines(&Profile::inspect(&store).0).join("; ").replace(" by Me", "")
}

#[test]
fn what_two_copies_each_do_to_a_pack_holds_whichever_saves_first() {
    for drafts in Kind::ALL.map(drafts) {
        for (one, other, expected) in [
            (REORDER, RENAME, "New: C, A, B"),
            (REORDER, NAME, "Trio: C, Z, B"),
            (REORDER, ADD, "Trio: C, A, B, -"),
            (REORDER, DELETE, "Trio: C, A"),
            (REORDER, MOVE, "Spare: B; Trio: C, A"),
            (NAME, DISOWN, "Trio: Z by -, B, C"),
            (RENAME, ADD, "New: A, B, C, -"),
        ] {
            assert_eq!(after_both(&drafts, [one, other]), expected);
            assert_eq!(after_both(&drafts, [other, one]), expected);
        }
        assert_eq!(after_both(&drafts, [MOVE, MOVE_ANOTHER]), "Spare: B, C; Trio: A");
    }
}

#[test]
fn an_exported_profile_carries_packs_whole_and_an_old_one_undoes_no_name_or_order() {
    for kind in Kind::ALL {
        let (player, drafts) = with_trio(InputKind::Mouse, kind);
        let mut profile = player.saved();
        let old = profile.export();
        [REORDER, RENAME, NAME].into_iter().for_each(|deed| deed(&mut profile, &drafts));
        let mut elsewhere = Profile::default();
        elsewhere.import(profile.export().as_bytes()).unwrap();
        assert_eq!(elsewhere.packs(), profile.packs());

        elsewhere.import(old.as_bytes()).unwrap();
        ADD(&mut elsewhere, &drafts);
        assert_eq!(outlines(&elsewhere), ["-: - by Me", "New: C by Me, Z by Me, B by Me"]);
    }
}
