//! `ease_toward`, as a cubic Bézier curve with four control points.

use super::turning::Turning;
use super::{Answer, Skipped, Truth};
use crate::support::exact::{Point, exact};
use crate::support::inputs::Precision;
use glam::DVec4;

pub fn answer(_: &str, arguments: &[Point], precision: Precision) -> Answer {
    let &[a, b, velocity, dt, time] = arguments else { unreachable!() };
    let (dt, time) = (dt.x(), time.x());
    let exactly = |value, velocity| Ok((Truth::new(value, &[]), Some(Truth::new(velocity, &[]))));
    let over = time - dt * exact(1.01);
    if dt <= exact(0.0) {
        return exactly(a, velocity);
    } else if over.abs() < (dt * exact(precision.epsilon())).max(exact(precision.min_positive())) {
        return Err(Skipped::OnAnEdge);
    } else if over < exact(0.0) {
        return exactly(b, Point::of(DVec4::ZERO));
    }
    // De Casteljau's steps, measured from `a`. The last two points lie along the velocity.
    let blend = |from: Point, to: Point| from + (to - from) * (dt / time);
    let points = [Point::of(DVec4::ZERO), velocity * (time / exact(3.0)), b - a, b - a];
    let three = [0, 1, 2].map(|at| blend(points[at], points[at + 1]));
    let [before, after] = [0, 1].map(|at| blend(three[at], three[at + 1]));
    let next = (after - before) * (exact(3.0) / time);
    Ok((
        Truth::new(a + blend(before, after), &[a, b, velocity * dt]),
        Some(Truth::new(next, &[velocity, (b - a) * (exact(1.0) / time)])),
    ))
}

pub fn on_rotation<T: Turning>(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let &[a, b, velocity, dt, time] = arguments else { unreachable!() };
    let line = [Point::of(DVec4::ZERO), T::gap(a, b, precision)?, velocity, dt, time];
    let (step, next) = answer(method, &line, precision)?;
    let travel = velocity.length() * dt.x();
    if travel * exact(precision.epsilon()) > exact(0.01) {
        return Err(Skipped::OutOfReach);
    }
    // A rotation's gap is only as precise as a gap of 1.
    let rate =
        if time.x() > dt.x() && dt.x() > exact(0.0) { exact(1.0) / time.x() } else { exact(0.0) };
    let next = next.map(|truth| Truth { scale: truth.scale.max(rate), ..truth });
    Ok((T::turned(a, step.value).widened(travel), next))
}
