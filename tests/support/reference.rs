//! What each method should give, from its definition in 256-bit arithmetic, and how far off a
//! result is in the units of the guarantee.

use super::exact::{Exact, Point, exact};
use super::inputs::Precision;
use super::subject::Output;
use core::f64::consts::PI;
use glam::DVec3;

/// The most error that the guarantees allow.
pub fn bound(method: &str) -> f64 {
    match method {
        _ if method.starts_with("smooth_damp") || method == "spring_toward" => 16.0,
        _ if method.starts_with("rotate") || method == "slerp_with_length" => 8.0,
        _ => 4.0,
    }
}

/// A true result, and the scale on which its error is measured.
#[derive(Clone, Copy)]
struct Truth {
    value: Point,
    scale: Exact,
    /// For a result that is measured round a circle.
    period: Option<Exact>,
}

impl Truth {
    /// Its scale is the largest length among it and `given`.
    fn new(value: Point, given: &[Point]) -> Self {
        let scale = given.iter().map(|point| point.length()).fold(value.length(), Exact::max);
        Self { value, scale, period: None }
    }

    fn scalar(value: Exact, given: &[Point]) -> Self {
        Self::new(Point::scalar(value), given)
    }

    /// Extrapolation and many turns widen the bound in proportion.
    fn widened(self, factor: Exact) -> Self {
        Self { scale: self.scale * factor.abs().max(exact(1.0)), ..self }
    }

    fn round(self, period: Exact) -> Self {
        Self { period: Some(period), ..self }
    }

    fn error(self, result: DVec3, precision: Precision) -> f64 {
        let max = exact(precision.max());
        if !result.is_finite() {
            let too_large = self.period.is_none() && self.value.length() > max;
            return if too_large && !result.is_nan() { 0.0 } else { f64::INFINITY };
        }
        let miss = Point::of(result) - Point(self.value.0.map(|x| x.max(-max).min(max)));
        let miss = self.period.map_or(miss.length(), |period| wrap(miss.x(), period).abs());
        (miss / (self.scale * exact(precision.epsilon())).max(exact(precision.min_positive())))
            .to_f64()
    }
}

/// The error of `output` for finite `arguments`, or `None` where there is no reference to compare.
pub fn error(
    method: &str,
    arguments: &[DVec3],
    output: Output,
    precision: Precision,
) -> Option<f64> {
    let arguments: Vec<Point> = arguments.iter().copied().map(Point::of).collect();
    let (value, velocity) = match method {
        "smooth_damp" | "smooth_damp_limited" | "spring_toward" => {
            motion(method, &arguments, precision)?
        }
        _ if method.contains("angle") && !method.starts_with("rand") => {
            angle(method, &arguments, precision)?
        }
        _ => (other(method, &arguments, precision)?, None),
    };
    let velocity_error = velocity.map_or(0.0, |truth| truth.error(output.velocity, precision));
    Some(value.error(output.value, precision).max(velocity_error))
}

fn other(method: &str, arguments: &[Point], precision: Precision) -> Option<Truth> {
    let (zero, one) = (exact(0.0), exact(1.0));
    let lerp = |a: Point, b: Point, t: Exact| Truth::new(a + (b - a) * t, &[a, b]).widened(t);
    let fraction = |a: Point, b: Point, value: Point| match a == b {
        true => Truth::scalar(zero, &[]),
        false => Truth {
            scale: ((value - a).length() / (b - a).length()).max(one),
            ..Truth::scalar((value - a).dot(b - a) / (b - a).dot(b - a), &[])
        },
    };
    let clamp = |x: Point, a: Point, b: Point| x.x().max(a.x().min(b.x())).min(a.x().max(b.x()));
    Some(match (method, arguments) {
        ("lerp_to", &[a, b, t]) | ("scale_around", &[b, a, t]) => lerp(a, b, t.x()),
        ("midpoint_to", &[a, b]) => lerp(a, b, exact(0.5)),
        ("move_toward", &[a, b, step]) => Truth::new(move_toward(a, b, step.x()), &[a, step]),
        ("smerp", &[a, b, dt, half_life]) => lerp(a, b, covered(dt.x(), half_life.x())),
        ("inverse_lerp", &[a, b, value]) | ("norm_range", &[value, a, b]) => fraction(a, b, value),
        ("distance_to", &[a, b]) => Truth::scalar((b - a).length(), &[]),
        ("scale_around_per_axis", &[p, pivot, factors]) => {
            let largest = factors.0.map(Exact::abs).into_iter().fold(one, Exact::max);
            Truth::new(pivot + (p - pivot).zip(factors, |x, k| x * k), &[p, pivot]).widened(largest)
        }
        ("fit_scale", &[size, bounds]) => {
            let limiting = size.0.into_iter().zip(bounds.0).filter(|(size, _)| !size.is_zero());
            Truth::scalar(
                limiting
                    .map(|(size, bound)| (bound / size).abs())
                    .reduce(Exact::min)
                    .unwrap_or(one),
                &[],
            )
        }
        ("map_range", &[x, a, b, c, d]) => lerp(c, d, fraction(a, b, x).value.x()),
        ("map_range_clamped", &[x, a, b, c, d]) => {
            lerp(c, d, fraction(a, b, x).value.x().max(zero).min(one))
        }
        ("clamp_range", &[x, a, b]) => Truth { scale: zero, ..Truth::scalar(clamp(x, a, b), &[]) },
        ("wrap_range" | "ping_pong", &[_, a, b]) if a == b => Truth::new(a, &[]),
        ("wrap_range", &[x, a, b]) => Truth::new(x, arguments).round((b - a).length()),
        ("ping_pong", &[x, a, b]) => {
            let way = wrap((x - a).x() / (b - a).x(), exact(2.0)).abs();
            Truth::new(a + (b - a) * way, arguments)
        }
        ("half_life_for", &[left, time])
            if left.x() > zero && left.x() < one && time.x() > zero =>
        {
            Truth::scalar(time.x() * exact(0.5).ln() / left.x().ln(), &[])
        }
        ("half_life_from_decay_rate", &[rate]) if rate.x() > zero => {
            Truth::scalar(exact(2.0).ln() / rate.x(), &[])
        }
        ("heading_to", &[a, b]) if a != b => {
            let size = (b - a).angle_to(Point::scalar(one));
            let heading = if (b - a).0[1] < zero { -size } else { size };
            Truth::scalar(heading, &[Point::scalar(Exact::pi())]).round(Exact::pi() * exact(2.0))
        }
        ("rotate_around", &[p, pivot, angle]) => {
            Truth::new(pivot + rotate(p - pivot, Point::of(DVec3::Z), angle.x()), &[p, pivot])
        }
        ("rotate_around_axis", &[v, axis, _]) if axis.is_zero() => Truth::new(v, &[]),
        ("rotate_around_axis", &[v, axis, angle]) => {
            Truth::new(rotate(v, axis.unit(), angle.x()), &[])
        }
        ("slerp_with_length", &[a, b, t]) if a.is_zero() || b.is_zero() => lerp(a, b, t.x()),
        ("slerp_with_length", &[a, b, t]) => {
            let (axis, angle) = arc(a, b, precision)?;
            let length = a.length() + (b.length() - a.length()) * t.x();
            Truth::new(rotate(a.unit(), axis, angle * t.x()) * length, &[a, b]).widened(t.x())
        }
        ("rotate_toward", &[v, target, _]) if v.is_zero() || target.is_zero() => Truth::new(v, &[]),
        ("rotate_toward", &[v, target, step]) => {
            let (axis, angle) = arc(v, target, precision)?;
            let aligned = angle <= exact(4.0 * precision.epsilon());
            let turn = if aligned { zero } else { step.x().min(angle).max(angle - Exact::pi()) };
            Truth::new(rotate(v, axis, turn), &[])
        }
        _ => return None,
    })
}

/// The axis and angle from `a` to `b`, unless they are on the very edge of aligned or opposite.
fn arc(a: Point, b: Point, precision: Precision) -> Option<(Point, Exact)> {
    let angle = a.angle_to(b);
    let from_line = (angle.min(Exact::pi() - angle) / exact(precision.epsilon())).to_f64();
    if (from_line - 4.0).abs() < 1e-4 {
        return None;
    }
    let z_cross_a = Point::of(DVec3::Z).cross(a);
    let by_convention = if z_cross_a.is_zero() { Point::of(DVec3::X) } else { z_cross_a };
    let opposite = from_line < 4.0 && angle > exact(1.0);
    let side = if opposite || a.cross(b).is_zero() { by_convention } else { b };
    Some((a.cross(side).unit(), if opposite { Exact::pi() } else { angle }))
}

fn rotate(v: Point, axis: Point, angle: Exact) -> Point {
    let along = axis * axis.dot(v);
    along + (v - along) * angle.cos() + axis.cross(v) * angle.sin()
}

fn move_toward(a: Point, b: Point, step: Exact) -> Point {
    if a == b || (b - a).length() <= step { b } else { a + (b - a).unit() * step }
}

fn covered(dt: Exact, half_life: Exact) -> Exact {
    match (dt > exact(0.0), half_life > exact(0.0)) {
        (false, _) => exact(0.0),
        (true, false) => exact(1.0),
        (true, true) => exact(1.0) - (exact(0.5).ln() * (dt / half_life).min(exact(1e4))).exp(),
    }
}

/// Into `(-period / 2, period / 2]`.
fn wrap(value: Exact, period: Exact) -> Exact {
    value + (exact(0.5) - value / period).floor() * period
}

/// An angle method is its straight-line method, from `a` to `a` plus the wrapped difference.
fn angle(
    method: &str,
    arguments: &[Point],
    precision: Precision,
) -> Option<(Truth, Option<Truth>)> {
    let half = exact(if method.ends_with("_deg") { 180.0 } else { precision.round(PI) });
    let (turn, a, b) = (half + half, arguments[0], *arguments.get(1).unwrap_or(&arguments[0]));
    let largest = Truth::scalar(half, &[a, b]).scale;
    let from = Point::scalar(wrap(a.x(), turn));
    let delta = wrap(wrap(b.x(), turn) - from.x(), turn);
    let line = [&[from, from + Point::scalar(delta)], arguments.get(2..).unwrap_or(&[])].concat();
    // Which way is shorter can hang on less than 256 bits resolve.
    let too_fine = |x: Point| !x.is_zero() && x.length() < exact(1e-60);
    let vague = delta == half && (too_fine(a) || too_fine(b));
    // Past this size, one step of the input is a good part of a turn.
    let vague = vague || largest * exact(precision.epsilon()) > exact(0.1);
    let (truth, velocity) = match method.trim_end_matches("_deg") {
        "wrap_angle" => (Truth::new(from, &[]), None),
        "angle_delta" => (Truth::scalar(delta, &[]), None),
        _ if vague => return None,
        "lerp_angle" => {
            let truth = other("lerp_to", &line, precision)?;
            return Some((
                Truth { scale: largest, ..truth }.widened(line[2].x()).round(turn),
                None,
            ));
        }
        "move_toward_angle" => {
            let step = Point::scalar(line[2].x().max(delta.abs() - half));
            (other("move_toward", &[line[0], line[1], step], precision)?, None)
        }
        "smerp_angle" => (other("smerp", &line, precision)?, None),
        _ => {
            let (truth, velocity) = motion("smooth_damp", &line, precision)?;
            let scale = largest.max((line[2] * line[3].x()).length());
            return Some((Truth { scale, ..truth }.round(turn), velocity));
        }
    };
    Some((Truth { scale: largest, ..truth }.round(turn), velocity))
}

fn motion(
    method: &str,
    arguments: &[Point],
    precision: Precision,
) -> Option<(Truth, Option<Truth>)> {
    let (zero, still) = (exact(0.0), Point::of(DVec3::ZERO));
    let &[a, b, velocity, dt, tuning, ..] = arguments else { return None };
    let (dt, tuning, last) = (dt.x(), tuning.x(), arguments[arguments.len() - 1].x());
    let limited = method == "smooth_damp_limited";
    let settled =
        |position, velocity| Some((Truth::new(position, &[a, b]), Some(Truth::new(velocity, &[]))));
    let (omega, ratio) = match method {
        _ if dt <= zero => return settled(a, velocity),
        "spring_toward" => (exact(2.0) * Exact::pi() * tuning.max(zero), last.max(zero)),
        _ if limited && last <= zero => return settled(a, still),
        _ if tuning <= zero => {
            return settled(
                if limited && last * dt <= exact(precision.max()) {
                    move_toward(a, b, last * dt)
                } else {
                    b
                },
                still,
            );
        }
        _ => (exact(2.0) / tuning, exact(1.0)),
    };
    let [[xx, xv], [vx, vv]] = oscillator(omega * dt, ratio)?;
    let mut position = b + (a - b) * xx + velocity * if omega.is_zero() { dt } else { xv / omega };
    let mut new_velocity = (a - b) * (vx * omega) + velocity * vv;
    if limited {
        position = move_toward(a, position, last * dt);
        new_velocity = move_toward(still, new_velocity, last);
    }
    let swings = if ratio < exact(0.01) { omega * dt / exact(1e3) } else { zero };
    let scale = velocity.length() + omega * (a - b).length();
    Some((
        Truth::new(position, &[a, b, velocity * dt]).widened(swings),
        Some(Truth { scale, ..Truth::new(new_velocity, &[]) }.widened(swings)),
    ))
}

/// The exponential of the equation's matrix on `(x, v / ω)`, by Taylor series and squaring. Unlike
/// the closed form, it has no cases. Each squaring costs a bit, which limits its reach.
fn oscillator(tau: Exact, ratio: Exact) -> Option<[[Exact; 2]; 2]> {
    type Matrix = [[Exact; 2]; 2];
    let times = |a: Matrix, b: Matrix| {
        [0, 1].map(|i| [0, 1].map(|j| a[i][0] * b[0][j] + a[i][1] * b[1][j]))
    };
    let squarings = (tau * (ratio + exact(1.0))).to_f64().log2().max(-8.0).ceil() + 8.0;
    if squarings > 150.0 {
        return None;
    }
    let (zero, one, step) = (exact(0.0), exact(1.0), tau / exact(squarings.exp2()));
    let mut sum = [[one, zero], [zero, one]];
    for order in (1..=24).rev() {
        let step = step / exact(order as f64);
        sum = times([[zero, step], [-step, -(ratio + ratio) * step]], sum);
        (sum[0][0], sum[1][1]) = (sum[0][0] + one, sum[1][1] + one);
    }
    for _ in 0..squarings as usize {
        // Long before the exponent runs out, nothing is left to measure.
        let faded = sum.as_flattened().iter().all(|x| x.to_f64() == 0.0);
        sum = if faded { [[zero; 2]; 2] } else { times(sum, sum) };
    }
    Some(sum)
}
