//! One level a line: a level code, a link that ends in one, or a Pattern ID. Comments may name them.

use super::nonogram::pattern;
use super::pace::Pace;
use super::text::{self, Lines, TextLine};
use super::write::Output;
use super::{Collection, Entry, code};
use crate::puzzle::Level;

/// The comments that name the pack, and then those that speak of the level under them.
const KEYS: [&str; 4] = ["; Collection: ", "; Title: ", "; Title-ja: ", "; Author: "];

/// `None` unless some line is a level, or half of them claim to be.
pub(super) async fn read(text: &str, pace: Pace<'_>) -> Option<Collection> {
    let mut lines = Lines::of(text);
    if !text.contains(':') || !pace.any(lines.clone(), is_level).await {
        return None;
    }
    let mut allowance = pace.allowance(text);
    let (mut claims, mut pack_title) = (0, None);
    let next = || {
        let notes = lines.take_run(is_skipped);
        let [collection, title, title_ja, author] = KEYS.map(|key| {
            notes.clone().find_map(|line| text::label(line.text.trim_start().strip_prefix(key)?))
        });
        pack_title = pack_title.take().or(collection);
        let line = without_address(lines.next()?);
        claims += usize::from(is_level(line));
        let level = match pattern::read(line) {
            Some(nonogram) => nonogram.map(Level::Nonogram),
            None => code::read_within(line.text, &mut allowance).map_err(|cause| line.blame(cause)),
        };
        Some((
            level.map(|level| Entry { level, title, title_ja, author, saved: None }),
            lines.left(),
        ))
    };
    let pack = pace.gather(text, next).await;
    (pack.has_sound_level() || 2 * claims >= pack.levels.len())
        .then(|| pack.named(pack_title, None))
}

pub(super) fn write(file: &mut Output, title: &str, entries: &[Entry]) {
    let [collection, keys @ ..] = KEYS;
    file.add_label(Some(title), |title| format!("{collection}{title}"));
    for Entry { level, title, title_ja, author, .. } in entries {
        file.add("");
        for (key, label) in keys.into_iter().zip([title, title_ja, author]) {
            file.add_label(label.as_deref(), |label| format!("{key}{label}"));
        }
        file.add(code::write(level));
    }
}

fn is_skipped(line: &TextLine) -> bool {
    line.is_blank() || ["#", ";", "//"].iter().any(|mark| line.opens_with(mark))
}

fn is_level(line: TextLine) -> bool {
    let text = without_address(line).text;
    code::kind_of(text).is_some() || pattern::is_id(text)
}

fn without_address(line: TextLine) -> TextLine {
    let fragment = line.opens_with("http").then(|| line.text.split_once('#')).flatten();
    fragment.map_or(line, |(_, text)| TextLine { text, ..line })
}
