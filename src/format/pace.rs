//! Spreading the reading of a file over slices, and telling how far it has got.

use super::allowance::Allowance;
use super::text::{Lines, TextLine};
use super::{Collection, Entry, LEVELS_TO_READ, Parsed};
use crate::puzzle::Level;
use crate::puzzle::work::{Gauge, SLICE, Units};

/// The bytes that a unit of work copies or searches, looks at line by line, and makes levels of.
const COPIED_A_UNIT: usize = 500;
const SCANNED_A_UNIT: usize = 50;
const PARSED_A_UNIT: usize = 16;
/// A board that is refused may have been expanded first, and nothing shows how far.
const BYTES_FOR_A_REFUSAL: usize = 1_000;
const LINES_A_BATCH: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Pace<'a> {
    gauge: Gauge<'a>,
    /// How much of its archive the file is, or 1.
    portion: f32,
}

impl<'a> Pace<'a> {
    pub fn new(gauge: Gauge<'a>) -> Self {
        Self { gauge, portion: 1.0 }
    }

    /// For a first stage, which is that percentage of the work, and for the rest.
    pub fn split(self, percent: usize) -> (Self, Self) {
        let stage = |part| Self { gauge: self.gauge.part(part, 100), ..self };
        (stage(0..percent), stage(percent..100))
    }

    /// For a file of `size` bytes in an archive of `total`, after `done` of them.
    pub fn for_member(self, done: usize, size: usize, total: usize) -> Self {
        let portion = size as f32 / total.max(1) as f32;
        Self { gauge: self.gauge.part(done..done + size, total), portion }
    }

    pub fn allowance(self, text: &str) -> Allowance {
        Allowance::for_portion(text, self.portion)
    }

    pub fn reach(self, done: usize, total: usize) {
        self.gauge.reach(done, total);
    }

    pub async fn copied(self, bytes: usize) {
        self.spend(bytes / COPIED_A_UNIT).await;
    }

    pub async fn scanned(self, bytes: usize) {
        self.spend(bytes / SCANNED_A_UNIT).await;
    }

    pub async fn parsed(self, bytes: usize) {
        self.spend(bytes / PARSED_A_UNIT).await;
    }

    /// After work that was not counted.
    pub async fn end_slice(self) {
        self.gauge.meter.spend(SLICE).await;
    }

    async fn spend(self, units: usize) {
        self.gauge.meter.spend(1 + units as Units).await;
    }

    /// A search of the largest file takes about a slice.
    pub async fn finds(self, text: &str, symbol: char) -> bool {
        self.copied(text.len()).await;
        text.contains(symbol)
    }

    /// Like [`Lines::take_run`], for a run that may be the whole file.
    pub async fn take_run<'t>(
        self,
        lines: &mut Lines<'t>,
        mut belongs: impl FnMut(&TextLine<'t>) -> bool,
    ) -> Lines<'t> {
        let start = lines.clone();
        loop {
            let mut room = 0..LINES_A_BATCH;
            let mut is_full = false;
            let batch = lines.take_run(|line| {
                is_full = room.next().is_none();
                !is_full && belongs(line)
            });
            self.scanned(batch.as_str().len()).await;
            if !is_full {
                return start.before(lines);
            }
        }
    }

    pub async fn any<'t>(
        self,
        mut lines: Lines<'t>,
        mut is_sought: impl FnMut(TextLine<'t>) -> bool,
    ) -> bool {
        self.take_run(&mut lines, |&line| !is_sought(line)).await;
        lines.first().is_some()
    }

    pub async fn for_each<'t>(self, mut lines: Lines<'t>, mut visit: impl FnMut(TextLine<'t>)) {
        let visit = |&line: &TextLine<'t>| {
            visit(line);
            true
        };
        self.take_run(&mut lines, visit).await;
    }

    /// Collects the levels of `text`. `next` gives one, and how many bytes are left after it.
    pub async fn gather(
        self,
        text: &str,
        mut next: impl FnMut() -> Option<(Parsed<Entry>, usize)>,
    ) -> Collection {
        let (mut levels, mut left_before) = (Vec::new(), text.len());
        while levels.len() < LEVELS_TO_READ
            && let Some((level, left)) = next()
        {
            self.reach(text.len() - left, text.len());
            self.parsed(left_before - left + expansion(&level)).await;
            levels.push(level);
            left_before = left;
        }
        Collection { title: None, author: None, levels, is_pack: false }
    }
}

/// The work that counts can hide from the length of a level's text, as so many more bytes.
fn expansion(level: &Parsed<Entry>) -> usize {
    match level {
        Ok(entry @ Entry { level: Level::Sokoban(board), .. }) => {
            board.size().area() + entry.solutions().iter().map(Vec::len).sum::<usize>()
        }
        Ok(_) => 0,
        Err(_) => BYTES_FOR_A_REFUSAL,
    }
}
