//! Distances and midpoints. They are separate from `Kind` because no method needs them for angles or ratios.

pub(crate) trait Distance<F> {
    /// The length of the gap, with a small relative error even when the gap is tiny.
    fn distance(self, other: Self) -> F;
}

pub(crate) trait Midpoint {
    /// The value halfway to `other`. Unlike `lerp` with `t = 0.5`, it gives the same result if the two are swapped.
    fn midpoint(self, other: Self) -> Self;
}
