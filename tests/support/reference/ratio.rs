//! Ratios.

use super::{Answer, Truth, line, travel};
use crate::support::exact::{Point, exact};
use crate::support::inputs::Precision;

pub fn answer(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (zero, a, b, rest) = (exact(0.0), arguments[0], arguments[1], &arguments[2..]);
    let plain = if method == "lerp_log" { "lerp_to" } else { method.trim_end_matches("_log") };
    if a.x() * b.x() <= zero {
        let exactly = |value| Truth::new(value, &[]);
        return Ok(match plain {
            "lerp_to" | "smerp" => (line::truth(plain, arguments), None),
            "move_toward" => (exactly(if rest[0].is_zero() { a } else { b }), None),
            _ if rest[1].x() <= zero => (exactly(a), Some(exactly(rest[0]))),
            _ => (exactly(b), Some(exactly(Point::scalar(zero)))),
        });
    }
    let gap = (b.x() / a.x()).ln();
    let reach = gap.abs().max(exact(1.0));
    let travel = travel(plain, &[Point::scalar(gap)], reach, rest, precision)?;
    let step = travel.step.x().max(exact(-3000.0)).min(exact(3000.0));
    // A step away from the target is an extrapolation.
    let reach = if plain == "move_toward" { reach.max(step.abs()) } else { reach };
    Ok((Truth::new(a * step.exp(), &[]).widened(reach).widened(travel.widening), travel.velocity))
}
