//! Helpers for splitting a formula into an inlined fast path and an out-of-line slow path.

use super::{Dim, Real, Vector};

/// The result of a fast path, and whether the input was in the range where that result is valid.
///
/// Unlike an `Option`, it always holds a value, so a formula can compute both fields without branching.
#[derive(Clone, Copy)]
pub struct FastResult<T> {
    pub value: T,
    pub valid: bool,
}

impl<T> FastResult<T> {
    /// Returns the value if it is valid, and otherwise calls `slow` out of line.
    #[inline(always)]
    pub fn or_else(self, slow: impl FnOnce() -> T) -> T {
        if self.valid { self.value } else { out_of_line(slow) }
    }

    #[inline(always)]
    pub fn ok(self) -> Option<T> {
        if self.valid { Some(self.value) } else { None }
    }

    #[inline(always)]
    pub fn map<U>(self, f: impl FnOnce(T) -> U) -> FastResult<U> {
        FastResult { value: f(self.value), valid: self.valid }
    }

    /// Chains another fast path. The result is valid only if both steps are.
    #[inline(always)]
    pub fn and_then<U>(self, f: impl FnOnce(T) -> FastResult<U>) -> FastResult<U> {
        let FastResult { value, valid } = f(self.value);
        FastResult { value, valid: self.valid & valid }
    }
}

impl<R: Real, D: Dim> FastResult<Vector<R, D>> {
    /// Wraps `value` as valid if it is finite. Use this when the formula can fail only by an overflow that propagates
    /// to its result.
    #[inline(always)]
    pub fn if_finite(value: Vector<R, D>) -> Self {
        Self { value, valid: value.sum().is_finite() }
    }
}

/// What a frame does, judging only by `dt` and the tuning parameters: nothing, an instant arrival, or a normal step.
pub enum FrameEffect<Step> {
    Unchanged,
    Arrives,
    Moves(Step),
}

/// Tells the optimiser that the calling branch is rarely taken.
#[cold]
#[inline(always)]
pub fn cold_path() {}

/// Calls `slow` in a separate cold function, to keep its code out of the caller's fast path.
#[cold]
#[inline(never)]
pub fn out_of_line<T>(slow: impl FnOnce() -> T) -> T {
    slow()
}

/// Marks a closure as `inline(always)`. A closure that is not inlined costs a call, and in a slice loop it also loses
/// the SIMD target features.
macro_rules! inlined {
    ($($closure:tt)+) => {{ #[inline(always)] $($closure)+ }};
}

/// Calls `$formula` as a fast path. If its result is not valid, returns the first `$exact` whose `$case` is true, or
/// else calls `$formula` again in the wide scalar.
macro_rules! or_widened {
    ($formula:ident($($argument:ident),+) -> $result:ident $(, if $case:expr => $exact:expr)*) => {
        $formula($($argument),+).or_else(move || {
            $(if $case { return $exact; })*
            $result::narrow($formula($($argument.widen()),+).value)
        })
    };
}
pub(crate) use {inlined, or_widened};
