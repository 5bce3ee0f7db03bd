//! Solving one level against the clock, and telling how that went.

use std::fmt;
use std::time::Duration;

use nazobako::format::terminal::{self, Answer, Limits, Verdict};
use nazobako::puzzle::Level;
use nazobako::puzzle::work::Job;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::limits::run_timed;

pub struct Attempt {
    seconds: f64,
    pub answer: Answer,
}

impl Attempt {
    /// `goes_on` is asked now and then while the work lasts.
    pub fn new(level: &Level, time: Duration, limits: Limits, goes_on: impl Fn() -> bool) -> Self {
        let mut answer = Answer::default();
        let job = Job::new(|meter| terminal::solve(level, &mut answer, limits, meter));
        let (_, seconds) = run_timed(job, time, goes_on);
        Self { seconds, answer }
    }
}

impl Serialize for Attempt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("seconds", &self.seconds)?;
        map.serialize_entry("verdict", &self.answer.verdict)?;
        self.answer.fields.iter().try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        map.end()
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.answer.verdict {
            Verdict::Solved => "Solved in",
            Verdict::Impossible => "Proved impossible in",
            Verdict::GaveUp => "Gave up after",
        };
        write!(f, "{verdict} {:.3} s", self.seconds)?;
        self.answer.summary.iter().try_for_each(|summary| write!(f, ": {summary}"))
    }
}
