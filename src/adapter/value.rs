//! The traits and helpers that convert a user's value to the internal form that formulas take (`unpack`), and back
//! (`pack`).

use crate::formula::models::frame_input::FrameInput;
use crate::formula::models::model::MotionModel;
use crate::kinds::{Line, MotionOps, TowardKind};
use crate::num::{D1, Dim, Float, Vector};
use core::ops::{Add, Div, Mul, Neg, Sub};

/// Implemented for `f32` and `f64`, so that you can write code that is generic over both.
///
/// This bound provides only arithmetic operators, comparison and this crate's methods. Its `Float` supertrait is
/// private, and only seals it. So you can combine it with `num_traits::Float` or nalgebra's `RealField` without name
/// clashes.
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
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `f32` or `f64`",
    note = "this method from `toward` is for plain floating-point numbers"
)]
pub trait TowardScalar:
    Copy
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + Value<Self, Dim = D1, Vector = Self>
    + Float
{
}

impl TowardScalar for f32 {}
impl TowardScalar for f64 {}

with_compile_error! {
    "`toward` does not support `{Self}`: it needs a floating-point number, vector or rotation, with the feature for its library enabled",
    "supported types: `f32`, `f64`, arrays of 2 to 4 of them, the floating-point vectors, points and rotations of glam, Bevy, nalgebra and mint, Bevy's colour types that have no hue component, and any `TowardAdapter`";
    "move a `Transform`, a tuple or any other struct field by field. Convert a `Color`, or a colour with a hue, to `Oklaba`. Convert an integer vector to floats",
    /// A type that can be interpolated and smoothed, with the scalar `F` and the [kind](TowardKind) `K`. This trait is
    /// sealed.
    ///
    /// | Kind | Types |
    /// |---|---|
    /// | [`Line`] | `f32`, `f64`, every [`TowardAdapter`](super::TowardAdapter), `[F; 4]`, glam's `Vec4` and `DVec4`, nalgebra's and mint's `Vector4`, and Bevy's `LinearRgba`, `Srgba`, `Oklaba`, `Laba` and `Xyza` |
    /// | [`Rotation`](crate::toward_types::Rotation) | Every [`Rotational`](super::Rotational) |
    /// | [`PlanarRotation`](crate::toward_types::PlanarRotation) | Bevy's `Rot2` and nalgebra's `UnitComplex` |
    // `F` is a type parameter rather than an associated type, so that an `f32` argument decides the type of a literal
    // receiver, as in `0.0.smerp(1.0, dt, 0.1)`.
    //
    // The comment at the end of the next line is for users. When the receiver is behind `&mut` or Bevy's `Mut`, the
    // compiler drops the custom error above, but it still quotes that line.
    pub trait Value<F: TowardScalar, K: TowardKind = Line>: Copy { // Move a struct field by field, and a `Color` as `Oklaba`.
        /// The dimension of the space that the value moves in.
        type Dim: Dim;
        /// The type of a velocity, axis, normal or per-axis factor for this value.
        ///
        /// For a number or vector, this is `Self`. For a point, colour or quaternion, it is the same library's vector
        /// type. For a 2D rotation, it is a number.
        type Vector: Value<F, Dim = K::GapDim<Self::Dim>>;

        #[doc(hidden)]
        fn unpack(value: Self) -> K::Inner<F, Self::Dim>;
        #[doc(hidden)]
        fn pack(inner: K::Inner<F, Self::Dim>) -> Self;
    }
}

/// A type that a [`TowardFollower`](crate::TowardFollower) or a [`TowardTween`](crate::TowardTween) can hold. This
/// trait is sealed.
///
/// Every [`Value`] implements it. It provides the scalar and the kind as associated types, so generic code needs only
/// this one bound to hold a follower and derive `Clone`, `Debug` and `PartialEq`.
///
/// A Bevy component must also be `Send` and `Sync`. Require those of both the value and its velocity, as `shared` does
/// here:
///
/// ```
/// use ext::{toward_types::Followable, *};
///
/// #[derive(Clone, Debug, PartialEq)]
/// struct Smoothed<T: Followable>(TowardFollower<T>);
///
/// fn shared<T: Followable<Vector: Send + Sync> + Send + Sync>(smoothed: Smoothed<T>) -> impl Send + Sync {
///     smoothed
/// }
///
/// let turret = Smoothed::<glam::Quat>(TowardFollower::default());
/// assert_eq!(turret.clone(), turret);
/// shared(turret);
/// ```
#[diagnostic::on_unimplemented(
    message = "a follower or tween from `toward` cannot hold `{Self}`: it needs a floating-point number, vector or rotation",
    label = "not a supported type",
    note = "for a `Dir2` or `Dir3`, pass its vector to `TowardFollower::direction`. Move a `Transform` or any other struct field by field, with one follower or tween for each field. Convert a `Color`, or a colour with a hue, to `Oklaba`. Generic code needs the bound `T: toward_types::Followable`",
    note = "supported types: `f32`, `f64`, arrays of 2 to 4 of them, the floating-point vectors, points and rotations of glam, Bevy, nalgebra and mint, Bevy's colour types that have no hue component, and any `TowardAdapter`",
    note = "if the type is in that list, enable the feature of `toward` that matches your library's version: `bevy-0NN`, `glam-0NN` or `nalgebra-0NN`. `cargo tree --prefix none` lists your versions. The feature `glam` means glam 0.34, which Bevy does not use"
)]
pub trait Followable: Value<<Self as Followable>::Scalar, <Self as Followable>::Kind> {
    /// The scalar type, `f32` or `f64`.
    type Scalar: TowardScalar;
    /// How the type moves: in a straight line, or as a 2D or 3D rotation.
    type Kind: TowardKind;

    // The value of a default follower or tween. A `Default` bound would do the same job, but then a follower of a type
    // without `Default` could not implement `Reflect`.
    #[doc(hidden)]
    fn origin() -> Self;
}

/// Converts a user's number or vector to the internal `Vector`.
#[inline(always)]
pub fn unpack<F: TowardScalar, T: Value<F>>(value: T) -> Vector<F, T::Dim> {
    T::unpack(value)
}

#[inline(always)]
pub fn pack<F: TowardScalar, T: Value<F>>(vector: Vector<F, T::Dim>) -> T {
    T::pack(vector)
}

/// Advances `value` by one frame of `model` toward a stationary target. Returns the new value, and updates the user's
/// `velocity`.
#[inline(always)]
pub(crate) fn advance_with_velocity<F: TowardScalar, K: MotionOps<F>>(
    [value, target]: [K; 2],
    velocity: &mut impl Value<F, Dim = K::GapDim>,
    dt: F,
    model: impl MotionModel<F>,
) -> K {
    store_velocity(
        K::apply_model(FrameInput::stationary(value, target, unpack(*velocity), dt), model),
        velocity,
    )
}

/// Splits a frame's output: writes the new velocity to the user's variable, and returns the new value.
#[inline(always)]
pub(crate) fn store_velocity<F: TowardScalar, K, V: Value<F>>(
    (value, next): (K, Vector<F, V::Dim>),
    velocity: &mut V,
) -> K {
    *velocity = pack(next);
    value
}
