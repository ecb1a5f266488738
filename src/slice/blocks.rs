//! Running a formula's short path over a block without branches, then redoing the rare element.

use crate::adapter::{Value, unpack};
use crate::motion::{Damper, State};
use crate::num::{Attempt, Float, Vector};

/// Enough elements to spread a loop's set-up, and few enough to stay in the first cache.
pub const BLOCK: usize = 128;

#[inline(always)]
pub fn vectorized(work: impl FnOnce()) {
    #[cfg(feature = "std")]
    fearless_simd::dispatch!(fearless_simd::Level::new(), _simd => work());
    #[cfg(not(feature = "std"))]
    work();
}

#[inline(always)]
pub fn update_each<F: Float, T: Value<F>>(
    values: &mut [T],
    others: &[T],
    short: impl Fn(Vector<F, T::Dim>, Vector<F, T::Dim>) -> Attempt<Vector<F, T::Dim>>,
    single: impl Fn(Vector<F, T::Dim>, Vector<F, T::Dim>) -> Vector<F, T::Dim>,
) {
    vectorized(
        #[inline(always)]
        move || {
            let mut done = [true; BLOCK];
            for (values, others) in values.chunks_mut(BLOCK).zip(others.chunks(BLOCK)) {
                let mut all = true;
                for ((value, &other), done) in values.iter_mut().zip(others).zip(&mut done) {
                    let old = unpack(*value);
                    let attempt = short(old, unpack(other));
                    *value = T::pack(Vector::select(attempt.ordinary, attempt.value, old));
                    *done = attempt.ordinary;
                    all &= attempt.ordinary;
                }
                if !all {
                    for ((value, &other), done) in values.iter_mut().zip(others).zip(&done) {
                        if !done {
                            *value = T::pack(single(unpack(*value), unpack(other)));
                        }
                    }
                }
            }
        },
    )
}

pub fn damp_each<F: Float, T: Value<F>>(
    values: &mut [T],
    targets: &[T],
    velocities: &mut [T::Vector],
    damper: Damper<F>,
) {
    for ((value, &target), velocity) in values.iter_mut().zip(targets).zip(velocities) {
        let next = damper
            .apply(State { position: unpack(*value), velocity: unpack(*velocity) }, unpack(target));
        (*value, *velocity) = (T::pack(next.position), Value::pack(next.velocity));
    }
}
