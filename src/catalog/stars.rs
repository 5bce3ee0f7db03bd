//! A level's stars, and what the next one takes.

use super::shipped;
use crate::format::code;
use crate::language::{Language, phrase};
use crate::profile::{Par, Profile};
use crate::puzzle::Level;

#[derive(Clone, Copy, Default)]
pub(crate) struct Stars {
    pub(crate) count: u8,
    pub(crate) par: Option<Par>,
}

impl Stars {
    pub(crate) fn of(level: &Level, profile: &Profile) -> Self {
        let (code, shipped) = (code::write(level), shipped::notes(level).and_then(|it| it.par));
        let count = profile.stars(&code, shipped.map(|par| par.pushes));
        // Stars go by the par as it was set, so that beating it takes none away.
        let fewest = profile.fewest_pushes_known(&code).unwrap_or(u32::MAX);
        let par = shipped.or(profile.study(&code).par());
        Self { count, par: par.map(|par| Par { pushes: par.pushes.min(fewest), ..par }) }
    }

    /// What the next star takes, once there is one.
    pub(crate) fn aim(self, language: Language) -> Option<String> {
        match (self.count, self.par) {
            (1, _) => Some(language.get(phrase::STAR_UNASSISTED).to_owned()),
            (2, Some(Par { pushes, is_proven })) => {
                let said = if is_proven { phrase::STAR_AT_PAR } else { phrase::STAR_AT_BEST_KNOWN };
                Some(language.fill(said, &[&pushes]))
            }
            (2, None) => Some(language.get(phrase::STAR_NO_UNDO).to_owned()),
            _ => None,
        }
    }
}
