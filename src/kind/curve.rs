//! The verbs for every kind that does not move in a straight line.
//!
//! Each moves a point from zero toward the gap, as on a line, and displaces the value by where that
//! point ends. No value would ever equal its target that way, so the rules for arriving are here too.

use crate::formula::decay::Decay;
use crate::formula::drift::flushed;
use crate::formula::oscillator::{Response, Spring};
use crate::num::{Attempt, Dim, Float, Frame, Real, Vector, out_of_line};

/// A kind of value whose components are a vector in `Stored`, and which moves in `Moving`.
pub(crate) trait Curve<F: Float> {
    type Stored: Dim;
    type Moving: Dim;
    type Quick: Way<F, Self::Stored, Self::Moving>;
    type Careful: Way<F::Wide, Self::Stored, Self::Moving>;

    /// The least displacement that always shows.
    fn least() -> F {
        F::EPSILON
    }

    fn attempt(from: Stored<F, Self>, to: Stored<F, Self>) -> Attempt<Self::Quick>;

    fn careful(from: Stored<F, Self>, to: Stored<F, Self>) -> Self::Careful;
}

type Stored<F, C> = Vector<F, <C as Curve<F>>::Stored>;
type Velocity<F, C> = Vector<F, <C as Curve<F>>::Moving>;

/// From one value to another.
pub(crate) trait Way<R: Real, S: Dim, M: Dim>: Copy {
    /// A step may be short of the gap by this many roundings and still arrive, as the caller's measure
    /// of the gap is rounded too. It is the error bound of `radians_to`.
    const SLACK: f64 = 4.0;

    fn gap(self) -> Vector<R, M>;

    fn displaced(self, step: Vector<R, M>) -> Vector<R, S>;

    /// What an arrival gives.
    fn end(self) -> Vector<R, S>;

    fn has_arrived(self) -> bool;

    /// The part of a velocity that can move the value.
    #[inline(always)]
    fn usable(self, velocity: Vector<R, M>) -> Vector<R, M> {
        velocity
    }

    /// A velocity, taken along with the value through a step.
    #[inline(always)]
    fn carried(self, velocity: Vector<R, M>, _step: Vector<R, M>) -> Vector<R, M> {
        velocity
    }

    // A kind may have a quicker way to these three.

    #[inline(always)]
    fn gap_squared(self) -> R {
        self.gap().length_squared()
    }

    #[inline(always)]
    fn advanced(self, share: R) -> Vector<R, S> {
        self.displaced(self.gap() * share)
    }

    /// It arrives if `distance` is the length of the gap, give or take the share `slack` of it.
    #[inline(always)]
    fn stepped(self, distance: R, slack: R) -> Vector<R, S> {
        let length = self.gap_squared().sqrt();
        if length - length * slack <= distance.at_least(R::ZERO) {
            self.end()
        } else {
            self.advanced(distance / length)
        }
    }
}

/// Runs a verb on the ordinary way if `$mild` holds, and otherwise on the careful one.
macro_rules! along {
    ($from:ident to $to:ident if $mild:expr, $verb:ident($($argument:expr),+)) => {
        match C::attempt($from, $to) {
            Attempt { value: way, ordinary } if ordinary & $mild => $verb(way, $($argument),+),
            _ => out_of_line(move || {
                Vector::narrow($verb(C::careful($from, $to), $($argument.widen()),+))
            }),
        }
    };
}

#[inline(always)]
pub fn lerp<F: Float, C: Curve<F>>(a: Stored<F, C>, b: Stored<F, C>, t: F) -> Stored<F, C> {
    let is_between = t.is_within(F::MIN_POSITIVE, F::ONE - F::EPSILON);
    if !is_between && (t == F::ZERO || t == F::ONE) {
        return if t == F::ZERO { a } else { b };
    }
    // Extrapolation magnifies the error of the gap.
    along!(a to b if is_between, part_way(t))
}

#[inline(always)]
pub fn move_toward<F: Float, C: Curve<F>>(
    a: Stored<F, C>,
    b: Stored<F, C>,
    distance: F,
) -> Stored<F, C> {
    if distance == F::ZERO {
        return a;
    }
    along!(a to b if distance > F::ZERO, step(distance, C::least()))
}

#[inline(always)]
pub fn smerp<F: Float, C: Curve<F>>(
    a: Stored<F, C>,
    b: Stored<F, C>,
    dt: F,
    half_life: F,
) -> Stored<F, C> {
    let covered = match Decay::over(dt, half_life) {
        Frame::Still => return a,
        Frame::Arrives => return out_of_line(move || Vector::narrow(C::careful(a, b).end())),
        Frame::Moves(decay) => decay.covered(),
    };
    along!(a to b if true, approach(covered, C::least()))
}

#[inline(always)]
pub fn damp<F: Float, C: Curve<F>>(
    a: Stored<F, C>,
    b: Stored<F, C>,
    velocity: Velocity<F, C>,
    spring: Spring<F>,
    dt: F,
    max_speed: Option<F>,
) -> (Stored<F, C>, Velocity<F, C>) {
    let response = match spring.over(dt) {
        Frame::Still => return (a, velocity),
        _ if max_speed.is_some_and(|speed| speed <= F::ZERO) => return (a, Vector::ZERO),
        Frame::Arrives => {
            let reach = max_speed.map_or(F::INFINITY, |speed| (speed * dt).at_least(C::least()));
            return (out_of_line(move || move_toward::<F, C>(a, b, reach)), Vector::ZERO);
        }
        Frame::Moves(response) => response,
    };
    let way = C::attempt(a, b);
    // At up to a radian a frame, no step is long enough to overflow or to magnify an error.
    let mild = velocity.length_squared() * (dt * dt) <= F::ONE;
    if way.ordinary & response.ordinary & mild {
        return swing(way.value, velocity, response.value, max_speed, C::least());
    }
    out_of_line(move || {
        let (way, limit) = (C::careful(a, b), max_speed.map(F::widen));
        let (value, velocity) =
            swing(way, velocity.widen(), spring.precise(dt), limit, C::least().widen());
        (Vector::narrow(value), Vector::narrow(velocity))
    })
}

#[inline(always)]
fn part_way<R: Real, S: Dim, M: Dim>(way: impl Way<R, S, M>, t: R) -> Vector<R, S> {
    if way.has_arrived() { way.end() } else { way.advanced(t) }
}

/// Covers a share of the gap, and at least `least`.
#[inline(always)]
fn approach<R: Real, S: Dim, M: Dim>(way: impl Way<R, S, M>, share: R, least: R) -> Vector<R, S> {
    if way.has_arrived() || (share >= R::ONE && !way.gap_squared().is_nan()) {
        way.end()
    } else if way.gap_squared() * (share * share) < least * least {
        step(way, least, least)
    } else {
        way.advanced(share)
    }
}

#[inline(always)]
pub fn step<R: Real, S: Dim, M: Dim, W: Way<R, S, M>>(
    way: W,
    distance: R,
    least: R,
) -> Vector<R, S> {
    if way.has_arrived() {
        return way.end();
    }
    way.stepped(distance.abs().at_least(least).copysign(distance), least * R::of(W::SLACK))
}

#[inline(always)]
fn swing<R: Real, S: Dim, M: Dim>(
    way: impl Way<R, S, M>,
    velocity: Vector<R, M>,
    response: Response<R>,
    max_speed: Option<R>,
    least: R,
) -> (Vector<R, S>, Vector<R, M>) {
    let (gap, velocity) = (way.gap(), way.usable(velocity));
    if way.has_arrived() && velocity == Vector::ZERO {
        return (way.end(), Vector::ZERO);
    }
    let mut step = gap * response.covered + response.carried(velocity);
    let mut velocity = response.velocity(gap, velocity, least + least);
    if let Some(max_speed) = max_speed {
        (step, velocity) = (capped(step, max_speed * response.dt), capped(velocity, max_speed));
    }
    if response.is_damped {
        let (left, slowest, phase) = (gap - step, least * response.omega, response.phase());
        // The square of how far from the target the spring could still swing.
        let swing_squared = left.length_squared() + (velocity * response.lag).length_squared();
        if left.length_squared() <= least * least && velocity.length_squared() <= slowest * slowest
        {
            // Nothing that could show is left.
            return (way.end(), Vector::ZERO);
        } else if step.length_squared() < least * least {
            // A step that might not show becomes the least that does, and the speed pays for it.
            (step, velocity) = (capped(gap, least), velocity - capped(velocity, slowest));
        } else if swing_squared * (response.ratio * phase) * (response.ratio * phase)
            < least * least
        {
            // The frame damps less than it rounds, which could keep a light spring going for ever.
            let share = least * phase.at_most(R::ONE) / swing_squared.sqrt();
            (step, velocity) = (step + left * share, velocity - velocity * share);
        }
    }
    (way.displaced(step), flushed(way.carried(velocity, step), least * least * response.omega))
}

#[inline(always)]
fn capped<R: Real, D: Dim>(vector: Vector<R, D>, limit: R) -> Vector<R, D> {
    if vector.length() <= limit { vector } else { vector * (limit / vector.length()) }
}
