//! One row of a table: a method and its baseline, timed in each shape of loop.

use std::hint::black_box;

pub const DT: f32 = 1.0 / 60.0;

/// One row: our method and the peer's in each shape, and our slice method if there is one. The peer
/// may have a crowd of its own.
macro_rules! row {
    ($label:expr, $crowd:ident $(vs $other:ident)?, $tuning:expr, |$($argument:pat_param),+| $ours:expr, $peer:expr $(, $each:expr)?) => {
        if wanted($label) {
            let peers = ($(&$other,)? &$crowd,).0;
            macro_rules! both {
                ($shape:ident) => {(
                    $crowd.$shape(DT, $tuning, #[inline(always)] |$(#[allow(unused_variables, reason = "one side may not need it")] $argument),+| $ours),
                    peers.$shape(DT, $tuning, #[inline(always)] |$(#[allow(unused_variables, reason = "one side may not need it")] $argument),+| $peer),
                )};
            }
            let (called, looped, entities) = (both!(called), both!(looped), both!(entities));
            let times = race([called.0, called.1, looped.0, looped.1, entities.0, entities.1, $(
                $crowd.slice(|values, targets, velocities| each((values, targets, velocities), $tuning, $each)),
            )?]);
            print_row($label, &times);
        }
    };
}
pub(crate) use row;

/// Gives a closure in `row!` the types of its parameters.
pub fn each<T, V, P>(
    slices: (&mut [T], &[T], &mut [V]),
    tuning: P,
    run: impl Fn(&mut [T], &[T], &mut [V], f32, P),
) {
    run(slices.0, slices.1, slices.2, black_box(DT), black_box(tuning));
}

pub fn wanted(label: &str) -> bool {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    words.is_empty() || words.iter().any(|word| label.contains(word))
}

pub fn print_row(label: &str, times: &[f64]) {
    let cell = |ours: f64, peer: f64| format!("{ours:.1} **{:.2}**", peer / ours);
    let [called, looped, entities] = [0, 2, 4].map(|at| cell(times[at], times[at + 1]));
    let slice = times.get(6).map_or(String::new(), |&ours| cell(ours, times[3]));
    println!("| {label} | {called} | {looped} | {entities} | {slice} |");
}
