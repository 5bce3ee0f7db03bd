//! The time and memory that a search may take.

use std::time::{Duration, Instant};

use nazobako::puzzle::work::{Job, Units};

/// For all threads together. The levels and the allocator take the rest of the stated 1 GB.
pub const MEMORY_BYTES: usize = 900_000_000;

/// The work between two looks at the clock: about 5 ms.
const SLICE: Units = 5_000;

/// The job's result if it ends in `time`, and the seconds taken. `goes_on` is asked now and then.
pub fn run_timed<T>(
    mut job: Job<T>,
    time: Duration,
    goes_on: impl Fn() -> bool,
) -> (Option<T>, f64) {
    let started = Instant::now();
    let mut result = job.advance(SLICE);
    while result.is_none() && started.elapsed() < time && goes_on() {
        result = job.advance(SLICE);
    }
    drop(job);
    (result, started.elapsed().as_micros() as f64 / 1e6)
}
