//! Timing several ways to do one job against each other.
//!
//! The result is a ratio, so the contenders take turns pass by pass and share whatever else the
//! machine is doing. A benchmark framework would time them one after the other.

use std::hint::black_box;
use std::time::{Duration, Instant};

const TIME_PER_RACE: Duration = Duration::from_millis(1000);
const LEAST_PASSES: usize = 5;

/// Does one pass, and gives its nanoseconds per element.
pub type Contender<'a> = Box<dyn FnMut() -> f64 + 'a>;

/// The best pass of each contender.
pub fn race<const N: usize>(mut contenders: [Contender; N]) -> [f64; N] {
    let (start, mut passes, mut best) = (Instant::now(), 0, [f64::INFINITY; N]);
    while passes < LEAST_PASSES || start.elapsed() < TIME_PER_RACE {
        for (contender, best) in contenders.iter_mut().zip(&mut best) {
            *best = contender().min(*best);
        }
        passes += 1;
    }
    best
}

/// Values and their targets.
pub struct Pairs<T> {
    pub values: Vec<T>,
    pub targets: Vec<T>,
}

impl<T: Copy> Pairs<T> {
    /// Times `pass` in place on a fresh copy of the values.
    pub fn slice<'a>(&'a self, mut pass: impl FnMut(&mut [T], &[T]) + 'a) -> Contender<'a> {
        let mut values = self.values.clone();
        Box::new(move || {
            values.copy_from_slice(&self.values);
            let start = Instant::now();
            pass(black_box(&mut values), black_box(&self.targets));
            start.elapsed().as_secs_f64() * 1e9 / black_box(&values).len() as f64
        })
    }

    /// A plain loop, into which `method` is inlined.
    pub fn looped<'a, P: Copy + 'a>(
        &'a self,
        parameters: P,
        mut method: impl FnMut(T, T, P) -> T + 'a,
    ) -> Contender<'a> {
        self.slice(move |values, targets| {
            plain_loop(values, targets, black_box(&parameters), &mut method)
        })
    }

    /// A loop of calls that are not inlined, so that no work is shared between elements.
    pub fn called<'a, P: Copy + 'a>(
        &'a self,
        parameters: P,
        mut method: impl FnMut(T, T, P) -> T + 'a,
    ) -> Contender<'a> {
        let mut update = move |value: &mut T, target: &T, parameters: &P| {
            *value = method(*value, *target, *parameters);
        };
        self.slice(move |values, targets| {
            let update: &mut dyn FnMut(&mut T, &T, &P) = black_box(&mut update);
            for (value, target) in values.iter_mut().zip(targets) {
                update(value, target, &parameters);
            }
        })
    }
}

/// A function of its own, so that the compiler knows as much about its arguments as in a user's.
#[inline(never)]
fn plain_loop<T: Copy, P: Copy>(
    values: &mut [T],
    targets: &[T],
    parameters: &P,
    method: &mut impl FnMut(T, T, P) -> T,
) {
    for (value, &target) in values.iter_mut().zip(targets) {
        *value = method(*value, target, *parameters);
    }
}
