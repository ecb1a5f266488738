//! Every motion, written once over a kind's [`Path`].
//!
//! Each moves a point from zero toward the gap, as on a line, and displaces the value by where that point ends.
//!
//! A debug build keeps one copy of each verb: unoptimised, a copy at every call is up to 130 KB.

use super::path::{Path, approach, part_way, step, swing};
use crate::formula::arrival::slowed;
use crate::formula::decay::{self, Smoothing};
use crate::formula::spring::Spring;
use crate::formula::spring_everyday::Everyday;
use crate::formula::spring_general::General;
use crate::formula::{coast, lerp, moving};
use crate::num::{Attempt, Dim, Float, Frame, Lanes, Vector, out_of_line};

/// At up to this many radians or logarithms in a frame, no step on an ordinary path overflows.
const MOST_TRAVEL: f64 = 32.0;

/// Runs a rule on the ordinary path if there is one and `$mild` holds, and otherwise on the careful one.
macro_rules! along {
    ($from:ident to $to:ident if $mild:expr, $rule:path $(, $argument:expr)*) => {
        match $from.path($to) {
            Attempt { value: path, ordinary } if ordinary & $mild => $rule(path $(, $argument)*),
            _ => out_of_line(move || Vector::narrow($rule($from.careful_path($to) $(, $argument.widen())*))),
        }
    };
}

/// A value of one kind. The first few functions define the kind, and the verbs follow from them. A kind
/// replaces a verb only where it has a formula of its own.
pub(crate) trait Verbs<F: Float>: Copy {
    /// How many components a value has.
    type Stored: Dim;
    /// How many a gap or a velocity has.
    type Moving: Dim;

    fn new(components: Vector<F, Self::Stored>) -> Self;

    fn components(self) -> Vector<F, Self::Stored>;

    fn path(self, to: Self) -> Attempt<impl Path<F, Self::Stored, Self::Moving>>;

    /// For any two values, where [`path`](Self::path) is not ordinary.
    fn careful_path(self, to: Self) -> impl Path<F::Wide, Self::Stored, Self::Moving>;

    /// The length of the gap.
    fn distance(self, other: Self) -> F;

    /// Whether the gap is zero, so that no verb would move it.
    fn is_at(self, target: Self) -> bool;

    /// The least displacement that always changes a value.
    #[inline(always)]
    fn least() -> F {
        F::EPSILON
    }

    /// Where there is no path to `target`, the value that stands in for it. Blends go straight there, and the
    /// other verbs rest there at once.
    #[inline(always)]
    fn stand_in(self, _target: Self) -> Option<Self> {
        None
    }

    /// The value for what a path from `self` gave.
    #[inline(always)]
    fn reached(self, components: Vector<F, Self::Stored>, _target: Self) -> Self {
        Self::new(components)
    }

    /// The value as a verb gives it back when nothing moves.
    #[inline(always)]
    fn wrapped(self) -> Self {
        self
    }

    /// The same components, as another kind.
    #[inline(always)]
    fn recast<Other: Verbs<F>>(self) -> Other {
        Other::new(self.components().resized())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lerp(self, other: Self, t: F) -> Self {
        if let Some(end) = self.stand_in(other) {
            return Self::new(lerp::lerp(self.components(), end.components(), t));
        }
        let is_between = t.is_within(F::MIN_POSITIVE, F::ONE - F::EPSILON);
        if !is_between && (t == F::ZERO || t == F::ONE) {
            return if t == F::ZERO { self } else { other };
        }
        // Extrapolation magnifies the error of the gap.
        self.reached(along!(self to other if is_between, part_way, t), other)
    }

    #[inline(always)]
    fn midpoint(self, other: Self) -> Self {
        self.lerp(other, F::HALF)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, distance: F) -> Self {
        step_along(self, target, distance)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self {
        if let Some(end) = self.stand_in(target) {
            return Self::new(decay::smerp(self.components(), end.components(), smoothing, dt));
        }
        let covered = match smoothing.over(dt) {
            Frame::Still => return self,
            Frame::Arrives => {
                return self.reached(along!(self to target if true, Path::end), target);
            }
            Frame::Moves(decay) => decay.covered(),
        };
        self.reached(along!(self to target if true, approach, covered, Self::least()), target)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn damp(
        self,
        target: Self,
        velocity: Vector<F, Self::Moving>,
        spring: Spring<F>,
        dt: F,
        max_speed: Option<F>,
    ) -> (Self, Vector<F, Self::Moving>) {
        let (path, is_halted) =
            (self.path(target), max_speed.is_some_and(|speed| speed <= F::ZERO));
        let is_mild = velocity.length_squared() * (dt * dt) <= F::of(MOST_TRAVEL * MOST_TRAVEL);
        let finish = move |(value, velocity)| (self.reached(value, target), velocity);
        if path.ordinary & is_mild & !is_halted {
            let swung = Everyday::with(
                spring,
                dt,
                #[inline(always)]
                |frame| Some(swing(path.value, velocity, frame, max_speed, Self::least())),
            );
            if let Some(next) = swung {
                return finish(next);
            }
        }
        out_of_line(move || {
            match (spring.over(dt), self.stand_in(target)) {
                (Frame::Still, _) => return (self, velocity),
                _ if is_halted => return (self, Vector::ZERO),
                (_, Some(end)) => return (end, Vector::ZERO),
                (Frame::Arrives, _) => {
                    let reach =
                        max_speed.map_or(F::INFINITY, |speed| (speed * dt).at_least(Self::least()));
                    return (step_along(self, target, reach), Vector::ZERO);
                }
                (Frame::Moves(()), _) => {}
            }
            let (path, response) = (self.path(target), General::rounded(spring, dt));
            if path.ordinary & is_mild & response.ordinary {
                return finish(swing(
                    path.value,
                    velocity,
                    response.value,
                    max_speed,
                    Self::least(),
                ));
            }
            let (path, limit) = (self.careful_path(target), max_speed.map(F::widen));
            let (value, velocity) = swing(
                path,
                velocity.widen(),
                General::new(spring, dt),
                limit,
                Self::least().widen(),
            );
            finish((Vector::narrow(value), Vector::narrow(velocity)))
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp_moving(self, [previous, target]: [Self; 2], smoothing: Smoothing<F>, dt: F) -> Self {
        match smoothing.over(dt) {
            Frame::Moves(decay) if has_motion(self, [previous, target]) => {
                let weight = moving::weight_of_previous(smoothing, dt).unwrap_or(F::ZERO);
                let share = decay.covered();
                let (before, now) = (self.path(previous), self.path(target));
                let moved = if before.ordinary & now.ordinary {
                    now.value.advanced_to_mean(before.value, weight, share)
                } else {
                    out_of_line(move || {
                        let (before, now) =
                            (self.careful_path(previous), self.careful_path(target));
                        Vector::narrow(now.advanced_to_mean(before, weight.widen(), share.widen()))
                    })
                };
                self.reached(moved, target)
            }
            _ => self.smerp(target, smoothing, dt),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn damp_moving(
        self,
        [previous, target]: [Self; 2],
        velocity: Vector<F, Self::Moving>,
        spring: Spring<F>,
        dt: F,
    ) -> (Self, Vector<F, Self::Moving>) {
        if !(matches!(spring.over(dt), Frame::Moves(())) && has_motion(self, [previous, target])) {
            return self.damp(target, velocity, spring, dt, None);
        }
        let ends = [gap(self, previous), gap(self, target)];
        let is_mild = velocity.length_squared() <= F::MAX;
        let velocity = if is_mild {
            along!(self to self if true, Path::usable, velocity)
        } else {
            out_of_line(move || {
                saturated(Vector::narrow(self.careful_path(self).usable(velocity.widen())))
            })
        };
        let [step, velocity] = moving::damp([Vector::ZERO, velocity], ends, spring, dt);
        displaced(self, step, velocity)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn velocity_to(self, other: Self, dt: F) -> Vector<F, Self::Moving> {
        if dt <= F::ZERO {
            return Vector::ZERO;
        }
        let path = self.path(other);
        let velocity = Attempt::if_finite(path.value.gap().map(|part| part / dt));
        Attempt { ordinary: path.ordinary & velocity.ordinary, ..velocity }.or_else(move || {
            Vector::narrow(self.careful_path(other).gap().map(|part| part / dt.widen()))
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn coast(
        self,
        velocity: Vector<F, Self::Moving>,
        dt: F,
        drag: F,
        friction: F,
    ) -> (Self, Vector<F, Self::Moving>) {
        if dt <= F::ZERO || velocity == Vector::ZERO {
            return (self, velocity);
        }
        let (drag, friction) = (drag.at_least(F::ZERO), friction.at_least(F::ZERO));
        let (path, slide) =
            (self.path(self), coast::slide(velocity, dt, drag, friction, F::EPSILON));
        let (value, [_, left]) =
            (Attempt::if_finite(path.value.displaced(slide.value[0])), slide.value);
        let ordinary = path.ordinary & slide.ordinary & value.ordinary;
        let (value, left) = Attempt { value: (value.value, left), ordinary }.or_else(move || {
            if drag > F::MAX || friction > F::MAX {
                return (self.components(), Vector::ZERO);
            }
            let [dt, drag, friction, epsilon] = [dt, drag, friction, F::EPSILON].map(F::widen);
            let [step, left] = coast::slide(velocity.widen(), dt, drag, friction, epsilon).value;
            (Vector::narrow(self.careful_path(self).displaced(step)), Vector::narrow(left))
        });
        (
            self.reached(value, self),
            if drag + friction > F::ZERO { slowed(left.lanes()).into() } else { left },
        )
    }
}

/// [`Verbs::move_toward`], for a kind that replaces it only in part.
#[inline(always)]
pub fn step_along<F: Float, V: Verbs<F>>(from: V, target: V, distance: F) -> V {
    if distance == F::ZERO {
        return from;
    }
    from.stand_in(target).unwrap_or_else(
        #[inline(always)]
        || {
            from.reached(
                along!(from to target if distance > F::ZERO, step, distance, V::least()),
                target,
            )
        },
    )
}

/// Whether the target moved, along a path that `value` can follow.
#[inline(always)]
fn has_motion<F: Float, V: Verbs<F>>(value: V, [previous, target]: [V; 2]) -> bool {
    !previous.is_at(target)
        && value.stand_in(previous).is_none()
        && value.stand_in(target).is_none()
}

#[inline(always)]
fn gap<F: Float, V: Verbs<F>>(from: V, to: V) -> Vector<F, V::Moving> {
    along!(from to to if true, Path::gap)
}

/// The value after a step of any size, and the velocity that goes along with it.
#[inline(always)]
fn displaced<F: Float, V: Verbs<F>>(
    from: V,
    step: Vector<F, V::Moving>,
    velocity: Vector<F, V::Moving>,
) -> (V, Vector<F, V::Moving>) {
    let path = from.path(from);
    let is_mild = (step.length_squared() <= F::of(MOST_TRAVEL * MOST_TRAVEL))
        & (velocity.length_squared() <= F::MAX);
    let (value, velocity) = if path.ordinary & is_mild {
        (path.value.displaced(step), path.value.transported(velocity, step))
    } else {
        out_of_line(move || {
            let path = from.careful_path(from);
            let [step, velocity] = [step, velocity].map(|v| path.usable(saturated(v).widen()));
            (Vector::narrow(path.displaced(step)), Vector::narrow(path.transported(velocity, step)))
        })
    };
    (from.reached(value, from), velocity)
}

/// What overflowed must still lead to a value, and not to a NaN.
#[inline(always)]
fn saturated<F: Float, D: Dim>(vector: Vector<F, D>) -> Vector<F, D> {
    vector.at_most(Vector::splat(F::MAX)).at_least(Vector::splat(-F::MAX))
}
