//! The names under which records are stored. They are part of the saved form.

use std::fmt;

use super::{DraftKind, PackId, Ranking};
use crate::puzzle::Kind;

const MAIN_SUFFIX: &str = ".json";
const BACKUP_SUFFIX: &str = ".bak";

/// Records are written in this order, so that a run is ranked before it is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Settings,
    /// The hash of its code.
    Level(u128),
    Ranking(Ranking),
    TimeAttack,
    Pack(PackId),
    Draft(DraftKind),
    Author,
    Whereabouts,
}

impl Key {
    pub fn of_level(code: &str) -> Self {
        Self::Level(fnv1a_128(code.bytes()))
    }

    /// The key whose record or backup has this name. Other names are none of this release's.
    pub fn of_name(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(BACKUP_SUFFIX).unwrap_or(name).strip_suffix(MAIN_SUFFIX)?;
        let hash_after = |prefix| u128::from_str_radix(stem.strip_prefix(prefix)?, 16).ok();
        let pack = hash_after("pack-").map(PackId::File).map(Self::Pack);
        let hashed = hash_after("level-").map(Self::Level).or(pack);
        let number = stem.rsplit('-').next().and_then(|it| u64::from_str_radix(it, 16).ok());
        let named = number.map(|it| DraftKind::ALL.map(|kind| Self::Pack(PackId::Named(kind, it))));
        let singles = Kind::ALL.map(PackId::Singles).map(Self::Pack);
        let rankings = Ranking::ALL.map(Self::Ranking);
        let mut keys = hashed
            .into_iter()
            .chain([Self::Settings, Self::TimeAttack, Self::Whereabouts])
            .chain(rankings)
            .chain(singles)
            .chain(named.into_iter().flatten())
            .chain([Self::Author])
            .chain(DraftKind::ALL.map(PackId::Made).map(Self::Pack))
            .chain(DraftKind::ALL.map(Self::Draft));
        keys.find(|key| key.to_string() == stem)
    }

    /// That this release can read.
    pub fn highest_version(self) -> u64 {
        match self {
            Self::Settings => 3,
            Self::Level(_) | Self::Pack(_) | Self::Draft(_) | Self::TimeAttack => 2,
            Self::Author => 1,
            Self::Ranking(_) | Self::Whereabouts => 1,
        }
    }

    pub fn main_name(self) -> String {
        format!("{self}{MAIN_SUFFIX}")
    }

    pub fn backup_name(self) -> String {
        self.main_name() + BACKUP_SUFFIX
    }

    /// Named by content, so that later damage overwrites no earlier and a retry adds no copy.
    pub fn damaged_name(self, bytes: &[u8]) -> String {
        format!("{self}.damaged-{:032x}", fnv1a_128(bytes.iter().copied()))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::Level(hash) => write!(f, "level-{hash:032x}"),
            Self::Pack(PackId::File(hash)) => write!(f, "pack-{hash:032x}"),
            Self::Pack(PackId::Singles(kind)) => write!(f, "singles-{kind}"),
            Self::Pack(PackId::Made(kind)) => write!(f, "made-{}", kind.puzzle()),
            Self::Pack(PackId::Named(kind, number)) => {
                write!(f, "made-{}-{number:016x}", kind.puzzle())
            }
            Self::Author => f.write_str("author"),
            Self::Draft(kind) => write!(f, "draft-{}", kind.puzzle()),
            Self::TimeAttack => f.write_str("time-attack"),
            Self::Whereabouts => f.write_str("whereabouts"),
            Self::Ranking(ranking) => write!(f, "ranking-{}", ranking.tag()),
        }
    }
}

/// Wide enough that no two levels meet by chance.
pub(super) fn fnv1a_128(bytes: impl IntoIterator<Item = u8>) -> u128 {
    const OFFSET_BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    bytes.into_iter().fold(OFFSET_BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_fnv1a_128() {
        assert_eq!(fnv1a_128(*b"a"), 0xd228_cb69_6f1a_8caf_7891_2b70_4e4a_8964);
        assert_eq!(fnv1a_128(*b"foobar"), 0x343e_1662_793c_64bf_6f0d_3597_ba44_6f18);
    }

    #[test]
    fn only_records_and_backups_lead_back_to_their_key() {
        let keys = [Key::Settings, Key::TimeAttack, Key::of_level("sokoban:pbo"), Key::Level(7)];
        let packs =
            [PackId::File(7), PackId::Singles(Kind::Pegs), PackId::Named(DraftKind::Stamp, 7)]
                .map(Key::Pack);
        for key in keys.into_iter().chain(packs).chain(Ranking::ALL.map(Key::Ranking)) {
            assert_eq!(Key::of_name(&key.main_name()), Some(key));
            assert_eq!(Key::of_name(&key.backup_name()), Some(key));
            assert_eq!(Key::of_name(&key.damaged_name(b"{")), None);
        }
        assert_eq!(Key::of_name("pack-1.json"), None);
    }
}
