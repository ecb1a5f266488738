//! What defines a kind of value: the gap from one to another, and how a step displaces one.

use super::path::{Path, step};
use crate::formula::models::frame_input::FrameInput;
use crate::num::{Dim, FastResult, Float, Lanes, Real, Vector, out_of_line};
use core::f64::consts::PI;

/// At up to this many radians or logarithms in a frame, no step on an ordinary path overflows.
pub const MAX_TRAVEL: f64 = 32.0;

/// Runs a rule on the ordinary path if there is one and `$mild` holds, and otherwise on the careful one. It is a
/// macro because the two paths have different scalars, and a closure cannot be generic.
macro_rules! along {
    ($from:ident to $to:ident if $in_range:expr, $rule:path $(, $argument:expr)*) => {
        match $from.path($to) {
            FastResult { value: path, valid } if valid & $in_range => $rule(path $(, $argument)*),
            _ => out_of_line(move || Vector::narrow($rule($from.slow_path($to) $(, $argument.widen())*))).cast_dim(),
        }
    };
}
pub(super) use along;

/// A value of one kind.
pub(crate) trait Kind<F: Float>: Copy {
    /// How many components a value has.
    type Stored: Dim;
    /// How many a gap or a velocity has.
    type GapDim: Dim;

    /// In `EPSILON`s, the least displacement that always changes a value that is not on a line.
    const LEAST_STEP: f64 = 1.0;
    /// The gap at which the short way changes sides, or infinity if there is only one way.
    const HALF_TURN: f64 = PI;

    fn new(components: Vector<F, Self::Stored>) -> Self;

    fn components(self) -> Vector<F, Self::Stored>;

    fn path(self, to: Self) -> FastResult<impl Path<F, Self::Stored, Self::GapDim>>;

    /// For any two values, where [`path`](Self::path) is not ordinary.
    fn slow_path(self, to: Self) -> impl Path<F::Wide, Self::Stored, Self::GapDim>;

    /// Whether the gap is zero, so that no verb would move it.
    #[inline]
    fn is_at(self, target: Self) -> bool {
        self.components().lanes().all_eq(target.components().lanes())
    }

    /// Whether it stands for nothing, as a direction with no length does.
    #[inline]
    fn is_degenerate(self) -> bool {
        false
    }

    /// Where a cut to `target` puts it.
    fn teleported_to(self, target: Self) -> Self {
        target.wrapped()
    }

    /// The value as a verb gives it back when nothing moves.
    #[inline]
    fn wrapped(self) -> Self {
        self
    }

    /// Where there is no path to `target`, the value that stands in for it. Blends go straight there.
    #[inline]
    fn fallback_target(self, _target: Self) -> Option<Self> {
        None
    }

    /// Where motion toward `target` starts, for a value from which no path leads.
    #[inline]
    fn start_value(self, _target: Self) -> Self {
        self
    }

    /// The value for the components that a path gave.
    #[inline]
    fn with_components(self, components: Vector<F, Self::Stored>, _target: Self) -> Self {
        Self::new(components)
    }

    /// The part of a velocity that can move it.
    #[inline(always)]
    fn effective_velocity(self, velocity: Velocity<F, Self>) -> Velocity<F, Self> {
        velocity
    }

    /// The same components, as a kind that has as many.
    #[inline(always)]
    fn reinterpret<W: Kind<F>>(self) -> W {
        W::new(self.components().cast_dim())
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gap(self, to: Self) -> Vector<F, Self::GapDim> {
        along!(self to to if true, Path::gap)
    }

    /// What an arrival gives.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn arrival_value(self, target: Self) -> Self {
        self.with_components(along!(self to target if true, Path::end), target)
    }

    /// The value after a step of any size, and the velocity as it is there. It takes the path to the target, so
    /// that a release build shares that with the gap.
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

/// A value and its velocity, after a frame.
pub type KindOutput<F, V> = (V, Velocity<F, V>);

#[inline]
pub fn least_displacement<F: Float, K: Kind<F>>() -> F {
    F::of(K::LEAST_STEP) * F::EPSILON
}

/// A gap is measured anew in each frame, and rounding could keep it about this wide for ever.
#[inline]
pub fn snap_tolerance<F: Float>() -> F {
    F::of(6.0) * F::EPSILON
}

/// A step on the kind's own path, of a distance other than zero.
#[inline(always)]
pub fn step_along<F: Float, K: Kind<F>>(from: K, target: K, distance: F) -> K {
    let moved =
        along!(from to target if distance > F::ZERO, step, distance, least_displacement::<F, K>());
    from.with_components(moved, target)
}

/// A step of a rotation, which is `unit` once normalised. A negative one stops a half turn from the target.
///
/// `room` measures the angle from there. Found as `π` less the gap, it would be out by enough to rock for ever.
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
        // Near the target, the way to retreat needs the careful gap.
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
