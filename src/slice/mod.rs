//! The loops of the slice methods, which make the single call on every element.
//!
//! With `std`, `simd_loops.rs` first takes as many elements as fill whole vector registers. It runs the single
//! call's own formula on them, so both ways give the same bits.

#[cfg(feature = "std")]
mod pack;
#[cfg(feature = "std")]
pub mod simd_loops;
#[cfg(all(test, feature = "std"))]
mod tests;

use crate::adapter::{TowardScalar, Value, unpack};
use crate::num::Vector;

/// Runs a loop of `packed` with the processor's widest instructions, and counts the elements that it did. With
/// debug assertions those loops are slower than single calls, so there only their own tests run them.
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

/// A loop of single calls. It stays out of line, to keep the packed loops small.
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
