//! Timing several ways to do one job against each other.
//!
//! The result is a ratio, so the contenders take turns pass by pass and share whatever else the
//! machine is doing. A benchmark framework would time them one after the other.

use std::time::{Duration, Instant};

const TIME_PER_RACE: Duration = Duration::from_millis(1000);
const LEAST_PASSES: usize = 5;

/// Does one pass, and gives its nanoseconds per element.
pub type Contender<'a> = Box<dyn FnMut() -> f64 + 'a>;

/// The best pass of each contender.
pub fn race<'a>(contenders: impl Into<Vec<Contender<'a>>>) -> Vec<f64> {
    let mut contenders = contenders.into();
    let (start, mut passes, mut best) = (Instant::now(), 0, vec![f64::INFINITY; contenders.len()]);
    while passes < LEAST_PASSES || start.elapsed() < TIME_PER_RACE {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            // The first pass may wait for the cache, or for the widest vector units to power up.
            *best = contender().min(contender()).min(*best);
        }
        passes += 1;
    }
    best
}
