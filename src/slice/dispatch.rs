//! Choosing vector instructions at run time.

/// Runs `$work`, and all that is inlined into it, with the processor's widest vector instructions.
macro_rules! vectorized {
    ($work:expr) => {
        #[cfg(feature = "std")]
        fearless_simd::dispatch!($crate::slice::dispatch::level(), _simd => $work);
        #[cfg(not(feature = "std"))]
        $work;
    };
}
pub(super) use vectorized;

#[cfg(feature = "std")]
#[inline]
pub fn level() -> fearless_simd::Level {
    #[cfg(test)]
    if let Some(level) = super::tests::FORCED_LEVEL.get() {
        return level;
    }
    fearless_simd::Level::new()
}
