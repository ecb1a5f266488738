//! The split between the short path and the careful one.

use super::{Dim, Real, Vector};

/// What a formula gave, and whether its input was ordinary enough for that to be trusted.
#[derive(Clone, Copy)]
pub struct FastResult<T> {
    pub value: T,
    pub valid: bool,
}

impl<T> FastResult<T> {
    /// The value if it can be trusted, or else that of `careful`, which is kept out of line.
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

    /// It is ordinary if both are.
    #[inline(always)]
    pub fn and_then<U>(self, f: impl FnOnce(T) -> FastResult<U>) -> FastResult<U> {
        let FastResult { value, valid } = f(self.value);
        FastResult { value, valid: self.valid & valid }
    }
}

impl<R: Real, D: Dim> FastResult<Vector<R, D>> {
    /// For a formula whose only danger is overflow, which always reaches its result.
    #[inline(always)]
    pub fn if_finite(value: Vector<R, D>) -> Self {
        Self { value, valid: value.sum().is_finite() }
    }
}

/// What a frame does, as far as its times alone decide.
pub enum FrameEffect<Step> {
    Unchanged,
    Arrives,
    Moves(Step),
}

/// Tells the compiler that the branch which calls it is seldom taken.
#[cold]
#[inline(always)]
pub fn cold_path() {}

#[cold]
#[inline(never)]
pub fn out_of_line<T>(slow: impl FnOnce() -> T) -> T {
    slow()
}

/// A closure on a short path. One that is not inlined costs a call, and loses a slice loop's instruction level.
macro_rules! inlined {
    ($($closure:tt)+) => {{ #[inline(always)] $($closure)+ }};
}

/// Calls a formula and, if its input was not ordinary, takes the first exact case that holds, or
/// else calls it again on widened arguments.
macro_rules! or_widened {
    ($formula:ident($($argument:ident),+) -> $result:ident $(, if $case:expr => $exact:expr)*) => {
        $formula($($argument),+).or_else(move || {
            $(if $case { return $exact; })*
            $result::narrow($formula($($argument.widen()),+).value)
        })
    };
}
pub(crate) use {inlined, or_widened};
