//! The whole profile as one file, for moving to another device.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::content::Content;
use super::key::Key;
use super::progress::Progress;
use super::saved::Fault;
use super::time_attack::TimeAttack;
use super::{Profile, Settings};
use crate::puzzle::work::{Gauge, Units, finish_unseen};

const VERSION: u64 = 1;
/// The field that holds the version, and tells this file from any other.
const MARK: &str = "\"nazobako_profile\"";

#[derive(Deserialize)]
struct Header {
    nazobako_profile: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<'a> {
    nazobako_profile: u64,
    /// Each as it is saved, under the name of its file.
    #[serde(borrow)]
    records: BTreeMap<String, &'a RawValue>,
}

/// What a file has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub levels: usize,
    pub packs: usize,
    /// Levels and packs that held nothing new.
    pub known: usize,
    /// A game or a draft met another one here, and Undo leads from the one to the other.
    pub has_joined: bool,
    /// Its time attack was not taken, since another is under way here.
    pub has_left_run: bool,
}

/// What an exported profile holds, all of it checked against the rules.
pub struct Export(Vec<Content>);

impl Export {
    /// Room for thirty of the largest packs, and no more than a browser can hold twice over.
    pub const MAX_BYTES: usize = 512 << 20;

    pub async fn read(bytes: &[u8], gauge: Gauge<'_>) -> Result<Self, Fault> {
        let bytes = without_preamble(bytes);
        let records = match serde_json::from_slice(bytes) {
            Ok(Body { nazobako_profile: VERSION, records }) => records,
            _ => {
                return Err(match serde_json::from_slice(bytes) {
                    Ok(Header { nazobako_profile }) if nazobako_profile > VERSION => Fault::Newer,
                    _ => Fault::Damaged,
                });
            }
        };
        let (mut contents, mut done) = (Vec::new(), 0);
        for (name, record) in records {
            let record = record.get().as_bytes();
            let gauge = gauge.part(done..done + record.len(), bytes.len());
            done += record.len();
            // Only a later release can have a kind of record that this one does not know.
            let content = Content::decode(Key::of_name(&name).ok_or(Fault::Newer)?, record)?;
            match &content {
                Content::Pack(_, Some(pack)) if !pack.passes_the_rules(gauge).await => {
                    return Err(Fault::Damaged);
                }
                Content::Pack(..) => {}
                _ => gauge.step(record.len() as Units / 8, 1, 1).await,
            }
            contents.push(content);
        }
        Ok(Self(contents))
    }
}

impl Profile {
    pub fn export(&self) -> String {
        let levels = self.levels.iter().map(|(code, progress)| Content::Level {
            code: code.clone(),
            progress: progress.clone(),
        });
        let packs = self.packs.iter().map(|pack| Content::Pack(pack.id(), Some(Arc::clone(pack))));
        let rankings = self.rankings.values().cloned().map(Content::Ranking);
        let single = [
            Content::Settings(self.settings.clone()),
            Content::TimeAttack(self.time_attack.clone()),
        ];
        let line = |content: Content| {
            let record = content.encode()?;
            let name = content.key().main_name();
            Some(format!("\"{name}\":{}", String::from_utf8_lossy(&record).trim()))
        };
        let lines: Vec<_> = single
            .into_iter()
            .chain(rankings)
            .chain(levels)
            .chain(packs)
            .chain(self.drafts.iter().flatten().cloned().map(Content::Drafts))
            .chain(self.author.clone().map(Content::Author))
            .filter_map(line)
            .collect();
        format!("{{{MARK}:{VERSION},\"records\":{{\n{}\n}}}}\n", lines.join(",\n"))
    }

    /// Whether a file claims to be an exported profile, whether or not the rest is sound.
    pub fn is_export(bytes: &[u8]) -> bool {
        let opening = without_preamble(bytes).strip_prefix(b"{").unwrap_or_default();
        opening.trim_ascii_start().starts_with(MARK.as_bytes())
    }

    /// Adds what an exported profile holds: all of it, or at any fault nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Gains, Fault> {
        finish_unseen(async |gauge| Export::read(bytes, gauge).await).map(|it| self.absorb(it))
    }

    pub fn absorb(&mut self, export: Export) -> Gains {
        let mut gains = Gains::default();
        export.0.into_iter().for_each(|content| self.absorb_record(content, &mut gains));
        gains
    }

    fn absorb_record(&mut self, content: Content, gains: &mut Gains) {
        match content {
            Content::Settings(theirs) => self.change_settings(|own| {
                // A file cannot agree on the player's behalf to send their games anywhere.
                let server =
                    if own.plays_online == Some(true) { &own.server } else { &theirs.server };
                let theirs = Settings { server: server.clone(), plays_online: None, ..theirs };
                *own = theirs.with_changes(&Settings::default(), own);
            }),
            Content::Level { code, progress: theirs } => {
                let unplayed = Progress::default();
                let own = self.levels.get(&code).unwrap_or(&unplayed);
                let progress = own.joined(&theirs);
                gains.has_joined |= own.rivals(&theirs) && !progress.rivals(&theirs);
                let is_new = progress != *own && self.change(Content::Level { code, progress });
                *(if is_new { &mut gains.levels } else { &mut gains.known }) += 1;
            }
            Content::TimeAttack(Some(ref theirs)) => {
                let moves = |it: &TimeAttack| it.run.events().len();
                match &self.time_attack {
                    Some(own) if !own.run.clears().is_empty() || moves(own) >= moves(theirs) => {
                        gains.has_left_run = own.run.targets() != theirs.run.targets();
                    }
                    _ => drop(self.change(content)),
                }
            }
            Content::Ranking(theirs) => {
                let merged =
                    self.rankings.get(&theirs.ranking()).map(|own| theirs.merged_over(own));
                self.change(Content::Ranking(merged.unwrap_or(theirs)));
            }
            Content::Pack(id, Some(theirs)) => {
                let own = self.pack(id).cloned();
                let pack = self.add_pack(Arc::unwrap_or_clone(theirs));
                *(if own == Some(pack) { &mut gains.known } else { &mut gains.packs }) += 1;
            }
            Content::Drafts(theirs) => {
                let own = self.drafts[theirs.kind() as usize].as_ref();
                let joined = own.map(|own| own.joined(&theirs)).unwrap_or(theirs);
                let has_earlier = !joined.earlier.is_empty();
                gains.has_joined |= self.change(Content::Drafts(joined)) && has_earlier;
            }
            Content::Author(theirs) => {
                self.change(Content::Author(self.author.clone().unwrap_or(theirs)));
            }
            Content::TimeAttack(None) | Content::Pack(_, None) | Content::Whereabouts(_) => {}
        }
    }
}

/// An editor may have put a byte order mark first.
fn without_preamble(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start()
}
