//! What only some kinds are asked about two values. No method asks either of an angle or a ratio.

pub(crate) trait Distance<F> {
    /// The length of the gap, to a precision that does not fall as the gap shrinks.
    fn distance(self, other: Self) -> F;
}

pub(crate) trait Midpoint {
    /// It rounds alike from either end, as a blend by a half would not.
    fn midpoint(self, other: Self) -> Self;
}
