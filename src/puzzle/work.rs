//! Long computations that advance in slices, since a browser has one thread and a frame must not
//! wait. A solver is an `async fn` that reports its work to a [`Meter`]; a [`Job`] drives it.

use std::cell::Cell;
use std::future::poll_fn;
use std::ops::Range;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Counted work. Solvers aim for a unit to cost about a microsecond on a desktop processor.
pub type Units = u64;

/// What the game gives a solver in one frame. The slowest slices take three times the usual. The web
/// build is optimised for size, and takes about three times as long over a unit.
pub const SLICE: Units = if cfg!(target_arch = "wasm32") { 800 } else { 2_500 };

/// A second of a desktop's frames. Patience is counted in these, so every platform solves the same.
pub const SECOND: Units = 150_000;

#[derive(Default)]
struct Account {
    spent: Cell<Units>,
    allowed: Cell<Units>,
}

#[derive(Clone, Default)]
pub struct Meter(Rc<Account>);

impl Meter {
    /// Counts work, and yields to the caller if that uses up the slice.
    pub async fn spend(&self, units: Units) {
        let account = &self.0;
        account.spent.set(account.spent.get().saturating_add(units));
        let within_slice = || account.spent.get() < account.allowed.get();
        poll_fn(|_| if within_slice() { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    /// Does `work` on this meter, unless it takes more than `patience`.
    pub async fn within<T>(&self, patience: Units, work: impl AsyncFnOnce(Self) -> T) -> Option<T> {
        const STEP: Units = 250;
        let mut job = Job::new(|meter| work(meter));
        while job.spent() < patience {
            let before = job.spent();
            let result = job.advance(STEP);
            self.spend(job.spent() - before).await;
            if result.is_some() {
                return result;
            }
        }
        None
    }
}

/// A meter for work of a known length, which also tells how much of that is done.
#[derive(Clone, Copy)]
pub struct Gauge<'a> {
    pub meter: &'a Meter,
    /// From 0 to 1.
    share: &'a Cell<f32>,
    /// The stretch of `share` that this work fills.
    start: f32,
    length: f32,
}

impl<'a> Gauge<'a> {
    pub fn new(meter: &'a Meter, share: &'a Cell<f32>) -> Self {
        Self { meter, share, start: 0.0, length: 1.0 }
    }

    /// For a part of the work, out of so much in all.
    pub fn part(self, part: Range<usize>, total: usize) -> Self {
        let stretch = |amount: usize| self.length * amount as f32 / total.max(1) as f32;
        Self { start: self.start + stretch(part.start), length: stretch(part.len()), ..self }
    }

    /// The share never falls, though work may be begun again.
    pub fn reach(self, done: usize, total: usize) {
        self.share.set(self.part(done..done, total).start.clamp(self.share.get(), 1.0));
    }

    pub async fn step(self, units: Units, done: usize, total: usize) {
        self.reach(done, total);
        self.meter.spend(units).await;
    }
}

/// A computation in progress. Dropping it cancels it.
pub struct Job<'a, T> {
    future: Option<Pin<Box<dyn Future<Output = T> + 'a>>>,
    meter: Meter,
}

impl<'a, T> Job<'a, T> {
    pub fn new<F: Future<Output = T> + 'a>(start: impl FnOnce(Meter) -> F) -> Self {
        let meter = Meter::default();
        Self { future: Some(Box::pin(start(meter.clone()))), meter }
    }

    /// Works for about `slice` units. The result is returned once, by the call that reaches it.
    pub fn advance(&mut self, slice: Units) -> Option<T> {
        self.meter.0.allowed.set(self.spent().saturating_add(slice));
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(result) = self.future.as_mut()?.as_mut().poll(&mut context) else {
            return None;
        };
        self.future = None;
        Some(result)
    }

    pub fn spent(&self) -> Units {
        self.meter.0.spent.get()
    }
}

/// Runs a computation to its end in one go.
pub fn finish<T, F: Future<Output = T>>(start: impl FnOnce(Meter) -> F) -> T {
    Job::new(start).advance(Units::MAX).expect("solvers wait only on their meter")
}

/// Like [`finish`], with nobody watching the gauge.
pub fn finish_unseen<T>(work: impl AsyncFnOnce(Gauge<'_>) -> T) -> T {
    finish(async move |meter| work(Gauge::new(&meter, &Cell::default())).await)
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn sum_to(last: u64, meter: Meter) -> u64 {
        let mut sum = 0;
        for number in 1..=last {
            meter.spend(1).await;
            sum += number;
        }
        sum
    }

    #[test]
    fn a_job_stops_at_the_end_of_each_slice_and_resumes() {
        let mut job = Job::new(|meter| sum_to(25, meter));
        assert_eq!((job.advance(10), job.spent()), (None, 10));
        assert_eq!((job.advance(10), job.spent()), (None, 20));
        assert_eq!(job.advance(10), Some(325));
        assert_eq!(job.advance(10), None);
    }

    #[test]
    fn finishing_in_one_go_gives_the_same_result() {
        assert_eq!(finish(|meter| sum_to(25, meter)), 325);
    }
}
