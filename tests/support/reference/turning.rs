//! The motions of 2D and 3D rotations: a linear method applied to the gap, and then a rotation by its step.

use super::{Answer, Skipped, Truth, coast, line, travel};
use crate::support::exact::{Exact, Point, exact};
use crate::support::inputs::Precision;
use glam::DVec4;

pub trait Turning {
    fn angle(a: Point, b: Point) -> Exact;
    fn gap(a: Point, b: Point, precision: Precision) -> Result<Point, Skipped>;
    fn turned(a: Point, step: Point) -> Truth;
}

pub fn answer<T: Turning>(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (a, b, mut rest) = (arguments[0], arguments[1], arguments[2..].to_vec());
    if method == "radians_to" {
        return Ok((Truth::scalar(T::angle(a, b), &[]), None));
    }
    if method == "velocity_to" {
        let dt = rest[0].x();
        let velocity =
            line::truth(method, &[Point::of(DVec4::ZERO), T::gap(a, b, precision)?, rest[0]]);
        return Ok((
            Truth { scale: if dt > exact(0.0) { exact(1.0) / dt } else { exact(0.0) }, ..velocity },
            None,
        ));
    }
    let plain = if method == "rotate_toward" { "move_toward" } else { method };
    if plain == "move_toward" {
        rest[0] = Point::scalar(rest[0].x().max(T::angle(a, b) - Exact::pi()));
    }
    let travel = travel(plain, &[T::gap(a, b, precision)?], exact(1.0), &rest, precision)?;
    Ok((T::turned(a, travel.step).widened(travel.widening), travel.velocity))
}

pub fn moving<T: Turning>(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (before, short) = (
        T::gap(arguments[0], arguments[1], precision)?,
        T::gap(arguments[0], arguments[2], precision)?,
    );
    // Of the two ways round to the target, it keeps the one that is nearer to the gap that it had.
    let long =
        if short.is_zero() { short } else { short - short.unit() * (Exact::pi() * exact(2.0)) };
    let lead = (short - before).length() - (long - before).length();
    if !before.is_zero() && !short.is_zero() && lead.abs() < exact(64.0 * precision.epsilon()) {
        return Err(Skipped::OnAnEdge);
    }
    let toward = |gaps: [Point; 2]| travel(method, &gaps, exact(1.0), &arguments[3..], precision);
    let is_behind = short.dot(before) < exact(0.0) && lead > exact(0.0);
    let mut travel = toward([before, if is_behind { long } else { short }])?;
    // The long way must have become the short way by the end of the frame.
    let beyond = (long - travel.step).length() - Exact::pi();
    if is_behind && beyond.abs() < exact(64.0 * precision.epsilon()) * travel.widening {
        return Err(Skipped::OnAnEdge);
    } else if is_behind && beyond > exact(0.0) {
        travel = toward([short, short])?;
    }
    Ok((T::turned(arguments[0], travel.step).widened(travel.widening), travel.velocity))
}

pub fn coast<T: Turning>(_: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (step, velocity) = coast::slide(&arguments[1..]);
    if step.length() * exact(precision.epsilon()) > exact(0.01) {
        return Err(Skipped::OutOfReach);
    }
    Ok((T::turned(arguments[0], step).widened(step.length()), Some(velocity)))
}
