//! A level of an imported pack, as a line of text.

use std::fmt;

use super::{Draft, DraftKind};
use crate::format::{Entry, Notation, Saved, code, printable};
use crate::language::{Language, Message};
use crate::puzzle::sokoban::Sokoban;
use crate::puzzle::{Level, Puzzle, Registered};

const SEPARATOR: &str = "\t";
/// A cause may quote a file.
const MOST_CAUSE_CHARS: usize = 200;

/// With no code it only keeps a number: for a level that was deleted, or for one that could not be
/// read, whose titles then say why.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Row<'a> {
    pub code: &'a str,
    /// The title, the Japanese title, and the author unless that is the pack's.
    pub labels: [&'a str; 3],
    /// Its solutions, or the drawing that the player made it from.
    pub attachments: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// Indices into [`Self::labels`].
    pub const TITLE: usize = 0;
    pub const AUTHOR: usize = 2;

    pub fn read(line: &'a str) -> Self {
        let mut fields = line.split(SEPARATOR);
        let [code, labels @ ..] = [(); 4].map(|()| fields.next().unwrap_or_default());
        Self { code, labels, attachments: fields.collect() }
    }

    pub fn line_of(entry: &Entry, pack_author: &Option<String>) -> String {
        let author = if entry.author == *pack_author { &None } else { &entry.author };
        let labels = [&entry.title, &entry.title_ja, author];
        let labels = labels.map(|label| printable(label.as_deref().unwrap_or_default()));
        let written = |moves: &Vec<_>| Some(Sokoban::of(&entry.level)?.write_moves(moves));
        let solutions: Vec<_> = entry.solutions().iter().filter_map(written).collect();
        let row = Row {
            code: &code::write(&entry.level),
            labels: labels.each_ref().map(String::as_str),
            attachments: solutions.iter().map(String::as_str).collect(),
        };
        row.to_string()
    }

    pub fn line_of_refusal(cause: &Message) -> String {
        let worded =
            |language| printable(&cause.wording(language)).chars().take(MOST_CAUSE_CHARS).collect();
        let [english, japanese]: [String; 2] = [Language::English, Language::Japanese].map(worded);
        Row { labels: [&english, &japanese, ""], ..Row::default() }.to_string()
    }

    /// With what only `earlier` knows of the same level.
    pub fn over(mut self, earlier: Option<&Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        for (label, known) in self.labels.iter_mut().zip(earlier.labels) {
            *label = if label.is_empty() { known } else { label };
        }
        for attachment in &earlier.attachments {
            if !self.attachments.contains(attachment) {
                self.attachments.push(attachment);
            }
        }
        self
    }

    pub fn drawing(&self) -> Option<Draft> {
        let (text, puzzle) = (self.attachments.first()?, code::kind_of(self.code)?);
        Draft::of_text(DraftKind::ALL.into_iter().find(|kind| kind.puzzle() == puzzle)?, text)
    }

    /// `None` unless the code can be read and every solution wins.
    pub fn entry(&self, pack_author: &Option<String>) -> Option<Entry> {
        let level = code::read(self.code).ok()?;
        let solution = |text: &&str| {
            let Level::Sokoban(level) = &level else { return None };
            let moves = level.read_moves(text).ok()?;
            level.is_won(&level.replay(&moves).ok()?).then_some(moves)
        };
        let is_drawn = self.drawing().is_some_and(|draft| draft.level().as_ref() == Ok(&level));
        let solutions = if is_drawn { &[][..] } else { &self.attachments };
        let solutions: Vec<_> = solutions.iter().map(solution).collect::<Option<_>>()?;
        let [title, title_ja, author] =
            self.labels.map(|label| (!label.is_empty()).then(|| printable(label)));
        let saved = (!solutions.is_empty()).then_some(Saved::Solutions(solutions));
        Some(Entry { level, title, title_ja, author: author.or(pack_author.clone()), saved })
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fields = [&[self.code][..], &self.labels, &self.attachments].concat();
        f.write_str(fields.join(SEPARATOR).trim_end_matches(SEPARATOR))
    }
}
