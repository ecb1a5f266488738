//! The `Kind` trait, which defines the gap between two values and how a step displaces a value.

use super::path::{Path, step};
use crate::formula::models::frame_input::FrameInput;
use crate::num::{Dim, FastResult, Float, Lanes, Real, Vector, out_of_line};
use core::f64::consts::PI;

/// The longest step, in radians or natural logarithms, that the fast path accepts. `e^32` times a moderate value still
/// fits in an `f32`.
pub const MAX_TRAVEL: f64 = 32.0;

/// Calls `$rule` on the path from `$from` to `$to`. It uses the fast path if that is valid and `$in_range` is true, and
/// otherwise the slow path in the wide scalar.
///
/// This is a macro because the two paths have different scalar types, and a closure cannot be generic.
macro_rules! along {
    ($from:ident to $to:ident if $in_range:expr, $rule:path $(, $argument:expr)*) => {
        match $from.path($to) {
            FastResult { value: path, valid } if valid & $in_range => $rule(path $(, $argument)*),
            _ => out_of_line(move || Vector::narrow($rule($from.slow_path($to) $(, $argument.widen())*))).cast_dim(),
        }
    };
}
pub(super) use along;

/// A value together with its geometry: a vector, angle, rotation, direction or ratio.
pub(crate) trait Kind<F: Float>: Copy {
    /// The number of components in a value, such as 4 for a quaternion.
    type Stored: Dim;
    /// The number of components in a gap or a velocity, such as 3 for a quaternion.
    type GapDim: Dim;

    /// The smallest displacement that is sure to change a rotation, direction or ratio, as a multiple of `EPSILON`.
    const LEAST_STEP: f64 = 1.0;
    /// The gap at which the shortest path flips to the other side. It is infinite for a kind that does not wrap, such
    /// as a ratio.
    const HALF_TURN: f64 = PI;

    fn new(components: Vector<F, Self::Stored>) -> Self;

    fn components(self) -> Vector<F, Self::Stored>;

    /// The shortest path from `self` to `to`, in the caller's scalar. It is valid only for typical inputs.
    fn path(self, to: Self) -> FastResult<impl Path<F, Self::Stored, Self::GapDim>>;

    /// The same path in the wide scalar, for inputs on which [`path`](Self::path) is not valid.
    fn slow_path(self, to: Self) -> impl Path<F::Wide, Self::Stored, Self::GapDim>;

    /// Whether the gap to `target` is zero, so that no motion would move `self`.
    #[inline]
    fn is_at(self, target: Self) -> bool {
        self.components().lanes().all_eq(target.components().lanes())
    }

    /// Whether `self` is not a usable value of this kind. Only a zero-length direction is degenerate.
    #[inline]
    fn is_degenerate(self) -> bool {
        false
    }

    /// The value after teleporting to `target`.
    fn teleported_to(self, target: Self) -> Self {
        target.wrapped()
    }

    /// The canonical form of `self`, which is what a method returns when nothing moves. Only an angle changes, by being
    /// wrapped.
    #[inline]
    fn wrapped(self) -> Self {
        self
    }

    /// The value to use in place of `target` if there is no path to it, as for a ratio of the opposite sign. Returns
    /// `None` if there is a path.
    #[inline]
    fn fallback_target(self, _target: Self) -> Option<Self> {
        None
    }

    /// The value from which motion toward `target` starts. It is `self`, except that a ratio of zero starts from a
    /// small non-zero value.
    #[inline]
    fn start_value(self, _target: Self) -> Self {
        self
    }

    /// Builds a value from the components that a path returned. A ratio also clamps them away from zero and infinity.
    #[inline]
    fn with_components(self, components: Vector<F, Self::Stored>, _target: Self) -> Self {
        Self::new(components)
    }

    /// The component of `velocity` that can move `self`. For a direction, that is the component perpendicular to it.
    #[inline(always)]
    fn effective_velocity(self, velocity: Velocity<F, Self>) -> Velocity<F, Self> {
        velocity
    }

    /// Reinterprets the components as the kind `W`, which must have the same number of them: a scalar as an angle, for
    /// example.
    #[inline(always)]
    fn reinterpret<W: Kind<F>>(self) -> W {
        W::new(self.components().cast_dim())
    }

    /// The gap from `self` to `to`: the displacement that would take `self` there along the shortest path.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gap(self, to: Self) -> Vector<F, Self::GapDim> {
        along!(self to to if true, Path::gap)
    }

    /// The value to return when `self` reaches `target`. That is `target` itself, except that a direction keeps its own
    /// length.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn arrival_value(self, target: Self) -> Self {
        self.with_components(along!(self to target if true, Path::end), target)
    }

    /// Displaces `self` by `step`, and returns the new value with `velocity` transported to it.
    ///
    /// `target` does not affect where the step leads. Using the path to it lets a release build reuse the work that
    /// [`gap`](Self::gap) did.
    #[inline(always)]
    fn displaced(
        self,
        target: Self,
        [step, velocity]: [Velocity<F, Self>; 2],
    ) -> KindOutput<F, Self> {
        let is_in_range = step.length_squared() <= Real::of(MAX_TRAVEL * MAX_TRAVEL);
        let moved = match self.path(target) {
            FastResult { value: path, valid } if valid & is_in_range => path.displaced(step),
            _ => out_of_line(move || {
                Vector::narrow(self.slow_path(target).displaced(step.saturated().widen()))
            })
            .cast_dim(),
        };
        (self.with_components(moved, target), velocity)
    }
}

pub type Velocity<F, V> = Vector<F, <V as Kind<F>>::GapDim>;

pub type KindInput<F, V> = FrameInput<F, V, Velocity<F, V>>;

/// The new value and velocity after one frame.
pub type KindOutput<F, V> = (V, Velocity<F, V>);

#[inline]
pub fn least_displacement<F: Float, K: Kind<F>>() -> F {
    F::of(K::LEAST_STEP) * F::EPSILON
}

/// The gap below which an angle, rotation, direction or ratio snaps to its target. The gap is measured afresh each
/// frame, so rounding errors of a few `EPSILON` could keep it from ever shrinking further.
#[inline]
pub fn snap_tolerance<F: Float>() -> F {
    F::of(6.0) * F::EPSILON
}

/// Moves `from` toward `target` by `distance` along the kind's shortest path. `distance` must not be zero.
#[inline(always)]
pub fn step_along<F: Float, K: Kind<F>>(from: K, target: K, distance: F) -> K {
    let moved =
        along!(from to target if distance > F::ZERO, step, distance, least_displacement::<F, K>());
    from.with_components(moved, target)
}

/// Rotates `from` toward `target` by `angle`. A negative angle rotates away, and stops 180° from the target.
///
/// `unit` normalises a rotation. `room` measures the angle that is left before 180°. Computing that as `π - gap` would
/// be imprecise enough to make the rotation rock back and forth for ever.
#[inline(always)]
pub fn turn_along<F: Float, K: Kind<F>>(
    [from, target]: [K; 2],
    angle: F,
    unit: fn(K) -> Vector<F::Wide, K::Stored>,
    room: fn(K, K) -> F::Wide,
) -> K {
    if angle == F::ZERO {
        return from;
    } else if angle < F::ZERO {
        // Close to the target, only the slow path finds the axis precisely enough to rotate away along it. Within 4
        // `EPSILON` of 180°, which is the tolerance of the half-turn convention, the rotation stays put.
        return K::new(out_of_line(move || {
            let (room, least) = (room(from, target), F::EPSILON.widen());
            Vector::narrow(if room <= least * Real::of(4.0) {
                unit(from)
            } else {
                step(from.slow_path(target), angle.widen().at_least(-room), least)
            })
        }));
    }
    step_along(from, target, angle)
}
