//! Directions, and turning about one axis.

use super::turn::{arc, rotate};
use super::{Answer, Skipped, Truth, travel};
use crate::support::exact::{Exact, Point, exact};
use crate::support::inputs::Precision;

pub fn answer(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (a, b, mut rest) = (arguments[0], arguments[1], arguments[2..].to_vec());
    let (plain, is_damped) = (method.trim_end_matches("_direction"), rest.len() > 2);
    let is_still = is_damped && rest[1].x() <= exact(0.0);
    if is_still || a.is_zero() || b.is_zero() {
        let velocity = Truth::new(rest[0] * exact(f64::from(is_still)), &[]);
        return Ok((Truth::new(a, &[]), is_damped.then_some(velocity)));
    }
    if is_damped {
        rest[0] = a.cross(rest[0]).cross(a) * (exact(1.0) / a.dot(a));
    }
    let (axis, angle) = arc(a, b, precision)?;
    let travel = travel(plain, &[axis.cross(a.unit()) * angle], exact(1.0), &rest, precision)?;
    let turned = |v: Point| match a.cross(travel.step) {
        axis if axis.is_zero() => v,
        axis => rotate(v, axis.unit(), travel.step.length()),
    };
    // The velocity turns with the value, and so takes on the error of a turn of several radians.
    let velocity = travel
        .velocity
        .map(|truth| Truth { value: turned(truth.value), ..truth }.widened(travel.step.length()));
    // Only an underdamped spring can rotate this far, and the guarantee allows it twice the error.
    let is_wide =
        plain == "spring_toward" && rest[3].x() < exact(1.0) && travel.step.length() > Exact::pi();
    let allowed = exact(if is_wide { 2.0 } else { 1.0 });
    let value = Truth::new(turned(a), &[]).widened(travel.widening);
    Ok((value.widened(allowed), velocity.map(|truth| truth.widened(allowed))))
}

pub fn around_axis(_: &str, arguments: &[Point], precision: Precision) -> Answer {
    let &[v, target, axis, step] = arguments else { unreachable!() };
    let unmoved = Ok((Truth::new(v, &[]), None));
    if v.is_zero() || target.is_zero() || axis.is_zero() {
        return unmoved;
    }
    let in_epsilons = |size: Exact| (size / exact(precision.epsilon())).to_f64();
    let [from, to] = [v, target]
        .map(|vector| axis.cross(vector) * (exact(1.0) / (axis.length() * vector.length())));
    let lean = in_epsilons(from.length().min(to.length()));
    if (lean - 4.0).abs() < 1e-4 {
        return Err(Skipped::OnAnEdge);
    } else if lean < 4.0 {
        return unmoved;
    }
    let (angle, step) = (from.angle_to(to), step.x());
    let (from_half_turn, movement) =
        (in_epsilons(Exact::pi() - angle), in_epsilons(angle * from.length()));
    // The components perpendicular to the axis are rounded, so the exact threshold of a special case is uncertain.
    let is_blurred = |size: f64| (size - 4.0).abs() < 2.0;
    if is_blurred(from_half_turn) || (step < exact(0.0) && is_blurred(movement)) {
        return Err(Skipped::OnAnEdge);
    } else if movement < 2.0 {
        return unmoved;
    }
    let is_clockwise = from_half_turn > 4.0 && from.cross(to).dot(axis) < exact(0.0);
    let turn = step.min(angle).max(angle - Exact::pi());
    Ok((Truth::new(rotate(v, axis.unit(), if is_clockwise { -turn } else { turn }), &[]), None))
}
