//! Type-level dimensions: how many components a value has.

/// A marker for the dimension of a value: [`D1`], [`D2`], [`D3`] or [`D4`]. This trait is sealed.
pub trait Dim: Count {}

/// A dimension in which a vector can rotate: [`D2`] or [`D3`].
pub trait Space: Dim {}

pub(crate) trait Count: Copy + PartialEq {
    const COUNT: usize;
}

macro_rules! dimensions {
    ($($(#[$doc:meta])* $name:ident = $count:literal,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {}

        impl Dim for $name {}

        impl Count for $name {
            const COUNT: usize = $count;
        }
    )+};
}

dimensions! {
    /// The dimension of `f32` and `f64`.
    D1 = 1,
    /// The dimension of a 2D vector or point.
    D2 = 2,
    /// The dimension of a 3D vector or point, and of a rotation.
    D3 = 3,
    /// The dimension of a vector with four components.
    D4 = 4,
}

impl Space for D2 {}
impl Space for D3 {}
