//! Plays a tune from a thread of its own, since quad-snd has no queue and a still screen has no
//! frames. `platform/web/music.rs` does the same for a browser.

use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::{HAS_FAILED, Output};
use crate::puzzle::work::finish;
use crate::ui::sound::Tune;

/// A passage that starts later than this sets the beat anew, or the next would crowd it.
const LATE: Duration = Duration::from_millis(50);

/// Dropping it ends the thread with no word to the device, which may have gone.
pub(super) struct Music(Sender<Order>);

enum Order {
    Volume(f32),
    Stop,
}

impl Music {
    pub(super) fn start(tune: Tune, volume: f32, output: &Output) -> Self {
        let (sender, orders) = mpsc::channel();
        let (output, opened) = (output.clone(), Instant::now());
        let mut mixer = Mixer { output, orders, opened, volume, loaded: Vec::new() };
        // If there is no thread to be had, the game goes on without music.
        _ = thread::Builder::new().name("music".into()).spawn(move || perform(tune, &mut mixer));
        Self(sender)
    }

    pub(super) fn set_volume(&self, volume: f32) {
        _ = self.0.send(Order::Volume(volume));
    }

    pub(super) fn stop(self) {
        _ = self.0.send(Order::Stop);
    }
}

/// What a performance needs. Each answers `None` once the music is over.
trait Deck {
    fn load(&mut self, wav: Vec<u8>) -> Option<()>;
    fn play_newest(&mut self) -> Option<()>;
    fn unload_all_but(&mut self, newest: usize) -> Option<()>;
    /// Gives the time at which it woke.
    fn wait_until(&mut self, time: Duration) -> Option<Duration>;
}

fn perform(tune: Tune, deck: &mut impl Deck) -> Option<Infallible> {
    let (mut index, mut due) = (0, Duration::ZERO);
    loop {
        let passage = finish(|meter| tune.passage(index, meter));
        let length = Duration::from_secs_f64(passage.seconds);
        deck.load(passage.wav)?;
        let now = deck.wait_until(due)?;
        deck.play_newest()?;
        let began = if index == 0 || now > due + LATE { now } else { due };
        // By halfway the passage before has died away, and there is still time to make the next.
        deck.wait_until(began + length / 2)?;
        deck.unload_all_but(1)?;
        (index, due) = (index + 1, began + length);
    }
}

struct Mixer {
    output: Output,
    orders: Receiver<Order>,
    opened: Instant,
    volume: f32,
    loaded: Vec<Sound>,
}

fn if_working<T>(output: &Output, call: impl FnOnce(&AudioContext) -> T) -> Option<T> {
    (!HAS_FAILED.load(Relaxed)).then(|| call(&output.lock()))
}

impl Deck for Mixer {
    fn load(&mut self, wav: Vec<u8>) -> Option<()> {
        // Orders may have come while the passage was being made.
        self.wait_until(Duration::ZERO)?;
        if_working(&self.output, |context| self.loaded.push(Sound::load(context, &wav)))
    }

    fn play_newest(&mut self) -> Option<()> {
        let (newest, volume) = (self.loaded.last()?, self.volume);
        let once = PlaySoundParams { looped: false, volume };
        if_working(&self.output, |context| _ = newest.play(context, once))
    }

    fn unload_all_but(&mut self, newest: usize) -> Option<()> {
        let older = self.loaded.drain(..self.loaded.len().saturating_sub(newest));
        if_working(&self.output, |context| older.for_each(|sound| sound.delete(context)))
    }

    fn wait_until(&mut self, time: Duration) -> Option<Duration> {
        loop {
            match self.orders.recv_timeout(time.saturating_sub(self.opened.elapsed())) {
                Ok(Order::Volume(volume)) => {
                    self.volume = volume;
                    for sound in &self.loaded {
                        if_working(&self.output, |context| sound.set_volume(context, volume))?;
                    }
                }
                Ok(Order::Stop) => return self.unload_all_but(0).and(None),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => return Some(self.opened.elapsed()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::sound::tune;

    /// It wakes late by each of `delays` in turn, and then ends the music.
    #[derive(Default)]
    struct Rehearsal {
        delays: Vec<u64>,
        now: Duration,
        loaded: usize,
        starts: Vec<Duration>,
    }

    impl Deck for Rehearsal {
        fn load(&mut self, _: Vec<u8>) -> Option<()> {
            self.loaded += 1;
            assert!(self.loaded <= 2);
            Some(())
        }

        fn play_newest(&mut self) -> Option<()> {
            self.starts.push(self.now);
            Some(())
        }

        fn unload_all_but(&mut self, newest: usize) -> Option<()> {
            self.loaded = newest;
            Some(())
        }

        fn wait_until(&mut self, time: Duration) -> Option<Duration> {
            let delay = (!self.delays.is_empty()).then(|| self.delays.remove(0))?;
            self.now = self.now.max(time) + Duration::from_millis(delay);
            Some(self.now)
        }
    }

    #[test]
    fn small_delays_do_not_add_up_and_a_long_one_does_not_crowd_the_next_passage() {
        let delays = vec![30, 0, 5, 0, 5, 0, 60_000, 0, 0];
        let mut rehearsal = Rehearsal { delays, ..Rehearsal::default() };
        perform(tune::PEGS, &mut rehearsal);
        let length = Duration::from_secs_f64(finish(|meter| tune::PEGS.passage(0, meter)).seconds);
        let late = rehearsal.starts.iter().zip(0..).map(|(&start, index)| start - length * index);
        assert_eq!(Vec::from_iter(late), [30, 35, 35, 60_030, 60_030].map(Duration::from_millis));
    }
}
