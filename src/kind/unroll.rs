//! How every law reaches a kind that is not a line.
//!
//! 1. **Unroll.** Put the value at a fixed distance from zero on a line, and its target a gap away.
//! 2. **Run the law** there. If the target passed behind the value, try the long way round first.
//! 3. **Roll up.** Displace the value by the step that it made on the line.

use super::curve::{Curve, end};
use super::gap::{Chasing, Kind, Moved, Velocity};
use crate::formula::arrival::within;
use crate::formula::law::{Chase, Law, Next, OnLine};
use crate::num::{Dim, Float, Lanes, Vector, out_of_line};

/// Numbers about here are one `EPSILON` apart. So the line's least step is just enough to change a rotation, a
/// direction or a ratio, and its rules for arriving serve them too.
const PLACE: f64 = 1.5;

/// A gap is measured anew in each frame, and rounding could keep it about this wide for ever.
#[inline]
pub fn noise<F: Float>() -> F {
    F::of(6.0) * F::EPSILON
}

#[inline(always)]
pub fn obey<F: Float, C: Curve<Scalar = F> + Kind<F>, L: Law<F>>(
    chase: Chasing<F, C>,
    law: L,
) -> Moved<F, C> {
    let Chase { value, velocity, previous, target, dt } = chase;
    if dt <= F::ZERO {
        return (value, velocity);
    }
    let from = value.departure(target);
    if let Some(end) = from.stand_in(target) {
        return (end, Vector::ZERO);
    }
    let is_still =
        !L::TARGET_MAY_MOVE || previous.is_at(target) || value.stand_in(previous).is_some();
    if is_still && velocity == Vector::ZERO && value.is_at(target) {
        return (end(from, target), velocity);
    }

    let gap = from.gap(target);
    let before = if is_still { gap } else { from.gap(previous) };
    // On the side that leads toward zero, where the numbers are finest.
    let start =
        gap.if_below(Vector::ZERO, Vector::splat(F::of(PLACE)), Vector::splat(F::of(-PLACE)));
    let (previous, velocity) = (start + before, from.usable(velocity));
    let line = Chase { value: start, velocity, previous, target: start + gap, dt };

    let (moved, mut velocity) = round(line, law, C::HALF_TURN);

    if moved == start && law.holds_still(dt) {
        return (value, velocity);
    }
    let (mut step, left) = (moved - start, line.target - moved);
    let timing = law.spring().map(|spring| spring.timing::<F>(dt).saturated());
    let is_noise = |distance: Velocity<F, C>| distance.length_squared() <= noise::<F>() * noise();
    let is_calm = |velocity: Velocity<F, C>| timing.is_none_or(|it| is_noise(velocity * it.lag));
    if is_still && is_noise(left) && is_calm(velocity) {
        return (end(from, target), Vector::ZERO);
    }
    if let Some(timing) = timing.filter(|it| is_still && it.is_damped && it.ratio < F::ONE) {
        // Rolling up rounds too, which the line's rules do not know. In time with a light spring's swing, that could
        // keep it going for ever. So its gap and its speed lose one more rounding in each radian.
        let loss = F::EPSILON * timing.phase().at_most(F::ONE);
        (step, velocity) =
            (step + within(left, loss), velocity - within(velocity, loss * timing.omega));
    }
    let (value, velocity) = from.displaced(target, [step, velocity]);
    let has_caught_up = !is_still && moved == line.target && is_calm(velocity);
    (if has_caught_up { end(from, target) } else { value }, velocity)
}

/// Runs a law on a line on which places a whole turn apart are the same. The target is the short way from the value.
#[inline(always)]
pub fn round<F: Float, D: Dim, L: Law<F>>(
    line: OnLine<F, D>,
    law: L,
    half_turn: f64,
) -> Next<F, D> {
    if !L::TARGET_MAY_MOVE {
        return law.run_hot(line);
    }
    let (before, gap) = (line.previous - line.value, line.target - line.value);
    if half_turn.is_finite() && before.dot(gap) < F::ZERO {
        return out_of_line(move || changed_sides(line, law, F::of(half_turn)));
    }
    law.run_shared(line)
}

/// The target changed sides during the frame, by passing either in front of the value or behind it.
///
/// If it passed behind, the value goes on the long way, but only if that is the short way by the end of the frame.
/// Otherwise the next frame would turn it back, so it takes the short way at once, as toward a still target.
fn changed_sides<F: Float, D: Dim>(
    line: OnLine<F, D>,
    law: impl Law<F>,
    half_turn: F,
) -> Next<F, D> {
    let Chase { value, previous, target, .. } = line;
    let way = (target - value).map(|part| part / (target - value).length());
    let is_behind = (target - previous).dot(way) > half_turn && way.is_finite();
    if !is_behind {
        return law.run_shared(line);
    }
    let long = target - way * (half_turn + half_turn);
    match law.run_shared(Chase { target: long, ..line }) {
        (moved, velocity) if moved == long => (target, velocity),
        (moved, velocity) if (long - moved).length() < half_turn => (moved, velocity),
        _ => law.run_shared(Chase { previous: target, ..line }),
    }
}
