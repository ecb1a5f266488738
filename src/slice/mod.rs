//! The loops behind the slice methods.
//!
//! With `std`, `simd_loops.rs` first processes as many elements as fill whole SIMD registers, and a scalar loop does
//! the rest. Both run the same formula as a single call, so the results are bit-identical.

#[cfg(feature = "std")]
mod pack;
#[cfg(feature = "std")]
pub mod simd_loops;
#[cfg(all(test, feature = "std"))]
mod tests;

use crate::adapter::{TowardScalar, Value, unpack};
use crate::num::Vector;

/// Runs a function from `simd_loops` with the widest available instruction set, and returns the number of elements that
/// it processed.
///
/// With debug assertions, the SIMD loops are slower than single calls. This then returns 0 without running anything,
/// except in the crate's unit tests.
macro_rules! simd_loop {
    ($work:ident($($argument:expr),+)) => {{
        #[cfg(feature = "std")]
        let done = if const { cfg!(debug_assertions) && !cfg!(test) } {
            0
        } else {
            use crate::slice::simd_loops;
            fearless_simd::dispatch!(simd_loops::level(), simd => simd_loops::$work(simd, $($argument),+))
        };
        #[cfg(not(feature = "std"))]
        let done = 0;
        done
    }};
}
pub(crate) use simd_loop;

/// Builds a loop that applies `single` to each value and its target. The loop is never inlined, which keeps the SIMD
/// loops that fall back to it small.
pub fn scalar_loop_of<F: TowardScalar, T: Value<F>>(
    single: impl Fn(Vector<F, T::Dim>, Vector<F, T::Dim>) -> Vector<F, T::Dim> + Copy,
) -> impl Fn(&mut [T], &[T]) + Copy {
    #[inline(never)]
    move |values, targets| {
        for (value, &target) in values.iter_mut().zip(targets) {
            *value = T::pack(single(unpack(*value), unpack(target)));
        }
    }
}
