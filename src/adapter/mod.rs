//! How a user's type reaches the formulas: through mint, and back. No mathematics lives here.

mod glam;
mod mint;
mod nalgebra;
mod rand;

pub use self::mint::MintType;
pub use self::rand::{Sealed, TowardSource};

use crate::num::{D1, Dim, Float, Vector};

/// A vector or point type that has this crate's methods.
///
/// It is implemented for mint's types and, by feature, for glam's and nalgebra's. A type of
/// your own joins by converting to and from mint:
///
/// ```
/// use ext::*;
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// struct Pixel(f32, f32);
///
/// impl From<mint::Vector2<f32>> for Pixel {
///     fn from(v: mint::Vector2<f32>) -> Self { Pixel(v.x, v.y) }
/// }
/// impl From<Pixel> for mint::Vector2<f32> {
///     fn from(p: Pixel) -> Self { [p.0, p.1].into() }
/// }
/// impl TowardAdapter for Pixel {
///     type Mint = mint::Vector2<f32>;
///     type Difference = Self;
/// }
///
/// assert_eq!(Pixel(0.0, 0.0).move_toward(Pixel(8.0, 0.0), 2.0), Pixel(2.0, 0.0));
/// ```
// The compiler shows this only when it is the one bound that fails, on the receiver itself. So
// blanket impls for vectors ask for this trait directly, and slices ask in each method.
#[diagnostic::on_unimplemented(
    message = "`{Self}` lacks this method of `toward`: is its feature (`bevy-0NN`, `glam-0NN` or `nalgebra-0NN`) enabled?",
    label = "not a type that `toward` supports here",
    note = "enable the feature for your own version: `bevy-015` to `bevy-020`, `glam-027` to `glam-034`, or `nalgebra-033` to `nalgebra-035`",
    note = "`cargo tree -i glam` shows the version in use; the plain `glam` feature is `glam-034`, which Bevy does not use",
    note = "a vector type of your own joins by implementing `TowardAdapter`"
)]
pub trait TowardAdapter: Copy + From<Self::Mint> + Into<Self::Mint> {
    /// mint's `Vector2`, `Vector3`, `Point2` or `Point3`, of `f32` or `f64`.
    type Mint: MintType;
    /// The type of a velocity, axis, normal or per-axis factor: `Self` for a vector, and the
    /// matching vector type for a point.
    type Difference: TowardAdapter<Mint = <Self::Mint as MintType>::Vector>;
}

/// `f32` or `f64`, for code that is generic over both. It is sealed, and the members of its
/// supertraits are not part of this crate's interface.
///
/// ```
/// use ext::*;
///
/// fn follow<F: TowardScalar, V: TowardInterpolate<F>>(from: V, to: V, dt: F, lag: F) -> V {
///     from.smerp(to, dt, lag)
/// }
///
/// assert_eq!(follow(glam::Vec2::ZERO, glam::Vec2::ONE, 0.5, 0.5), glam::Vec2::splat(0.5));
/// assert_eq!(follow(0.0_f64, 1.0, 0.5, 0.5), 0.5);
/// ```
pub trait TowardScalar: Float + Value<Self, Dim = D1, Vector = Self> {}

impl TowardScalar for f32 {}
impl TowardScalar for f64 {}

/// A scalar or an adapted vector, as the formulas see it.
///
/// `F` is a parameter rather than an associated type so that an `f32` argument settles the
/// type of a literal receiver, as in `0.0.smerp(1.0, dt, 0.1)`.
#[diagnostic::on_unimplemented(
    note = "enable its feature: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"
)]
pub trait Value<F>: Copy {
    type Dim: Dim;
    type Vector: Value<F, Dim = Self::Dim>;

    fn unpack(value: Self) -> Vector<F, Self::Dim>;
    fn pack(vector: Vector<F, Self::Dim>) -> Self;
}

/// What a formula takes for `value`.
#[inline(always)]
pub fn unpack<F, T: Value<F>>(value: T) -> Vector<F, T::Dim> {
    T::unpack(value)
}

impl<F, T> Value<F> for T
where
    T: TowardAdapter<Mint: MintType<Scalar = F>>,
{
    type Dim = <T::Mint as MintType>::Dim;
    type Vector = T::Difference;

    #[inline(always)]
    fn unpack(value: Self) -> Vector<F, Self::Dim> {
        MintType::into_vector(value.into())
    }

    #[inline(always)]
    fn pack(vector: Vector<F, Self::Dim>) -> Self {
        Self::from(MintType::from_vector(vector))
    }
}

macro_rules! scalar {
    ($($float:ty),+) => {$(
        impl Value<$float> for $float {
            type Dim = D1;
            type Vector = Self;

            #[inline(always)]
            fn unpack(value: Self) -> Vector<Self, D1> {
                Vector::splat(value)
            }

            #[inline(always)]
            fn pack(vector: Vector<Self, D1>) -> Self {
                vector.x
            }
        }
    )+};
}

scalar!(f32, f64);
