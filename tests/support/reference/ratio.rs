//! Ratios.

use super::{Answer, Skipped, Truth, line, motion, travel};
use crate::support::exact::{Exact, Point, exact};
use crate::support::inputs::Precision;
use core::f64::consts::LN_2;

pub fn answer(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (zero, a, b, rest) = (exact(0.0), arguments[0], arguments[1], &arguments[2..]);
    let plain = if method == "lerp_log" { "lerp_to" } else { method.trim_end_matches("_log") };
    let is_paused = match plain {
        "move_toward" => rest[0].is_zero() || (a.is_zero() && rest[0].x() < zero),
        "smerp" => rest[0].x() <= zero,
        _ => plain != "lerp_to" && rest[1].x() <= zero,
    };
    let exactly = |value| Truth::new(value, &[]);
    let has_velocity = rest.len() > 2;
    if is_paused {
        return Ok((exactly(a), has_velocity.then(|| exactly(rest[0]))));
    } else if a.is_zero() && !b.is_zero() && plain != "lerp_to" {
        let size = (b.length() * exact(1e-3)).max(b.length().min(exact(precision.min_positive())));
        return answer(method, &[&[b.unit() * size], &arguments[1..]].concat(), precision);
    } else if a.x() * b.x() <= zero {
        return match plain {
            "lerp_to" | "smerp" => Ok((line::truth(plain, arguments), None)),
            _ if a.is_zero() || !b.is_zero() => {
                Ok((exactly(b), has_velocity.then(|| exactly(Point::scalar(zero)))))
            }
            "move_toward" => {
                let step = rest[0].x().max(exact(-3000.0)).min(exact(3000.0));
                Ok((exactly(a * (-step).exp()).widened(step), None))
            }
            _ => shrunk(plain, arguments, precision),
        };
    }
    let gap = (b.x() / a.x()).ln();
    let reach = gap.abs().max(exact(1.0));
    let is_far = plain == "spring_toward" && stays_far(gap, rest)?;
    let rest = if is_far { &without_bounce(rest) } else { rest };
    let travel = travel(plain, &[Point::scalar(gap)], reach, rest, precision)?;
    let step = travel.step.x().max(exact(-3000.0)).min(exact(3000.0));
    // A step away from the target is an extrapolation.
    let reach = if plain == "move_toward" { reach.max(step.abs()) } else { reach };
    Ok((Truth::new(a * step.exp(), &[]).widened(reach).widened(travel.widening), travel.velocity))
}

/// The arguments of `spring_toward`, with a damping ratio of at least 1.
fn without_bounce(arguments: &[Point]) -> Vec<Point> {
    let (ratio, others) = arguments.split_last().unwrap();
    [others, &[Point::scalar(ratio.x().max(exact(1.0)))]].concat()
}

/// Whether an underdamped spring stays more than a factor of 2 from its target for the whole frame, or stays within it.
/// The suite's `bounce.rs` checks frames that cross that boundary.
fn stays_far(gap: Exact, rest: &[Point]) -> Result<bool, Skipped> {
    let (omega, ratio) = motion::spring("spring_toward", &rest[2..]);
    if ratio >= exact(1.0) || omega.is_zero() {
        return Ok(false);
    }
    let [x, v, phase, ratio] =
        [-gap, rest[0].x() / omega, omega * rest[1].x(), ratio].map(Exact::to_f64);
    let q = (1.0 - ratio * ratio).sqrt();
    let light =
        |t: f64| (-ratio * t).exp() * (x * (q * t).cos() + (v + ratio * x) * (q * t).sin() / q);
    let critical = (x + (v + x) * phase) * (-phase).exp();
    // No later oscillation is larger than the first.
    if (0..=200).all(|step| light(phase.min(7.0) * f64::from(step) / 200.0).abs() < LN_2) {
        Ok(false)
    } else if x.abs().min(critical * x.signum()) > LN_2 + 1e-3 && critical.is_finite() {
        Ok(true)
    } else {
        Err(Skipped::OnAnEdge)
    }
}

/// A spring toward zero: the plain one with no bounce, and with its velocity converted, until it meets zero.
fn shrunk(plain: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (zero, one, a) = (exact(0.0), exact(1.0), arguments[0]);
    let converted = [&arguments[..2], &[arguments[2] * a.x()], &arguments[3..]].concat();
    let converted = if plain == "spring_toward" { without_bounce(&converted) } else { converted };
    let (value, velocity) = motion::answer(plain, &converted, precision)?;
    let (size, noise) = (value.value.length(), value.scale * exact(64.0 * precision.epsilon()));
    let stopped = Truth { value: Point::scalar(zero), ..value };
    if value.value.x() * a.x() < zero && size > noise {
        return Ok((stopped, Some(Truth::scalar(zero, &[]))));
    } else if size <= noise.max(exact(2.0 * precision.min_positive())) {
        // So near zero, dividing by the value leaves the velocity no digits.
        return Ok((value, None));
    } else if value.scale > exact(precision.max()) * a.length().min(one) {
        return Err(Skipped::OutOfReach);
    }
    let velocity = velocity.map(|truth| {
        let logarithmic = truth.value * (one / value.value.x());
        Truth {
            value: logarithmic,
            scale: (truth.scale + logarithmic.length() * value.scale) / size,
            ..truth
        }
    });
    Ok((value, velocity))
}
