//! Damping and springs on a straight line.

use super::line::move_toward;
use super::{Answer, Skipped, Truth};
use crate::support::exact::{Exact, Point, exact};
use crate::support::inputs::Precision;
use glam::DVec4;

pub fn answer(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let (zero, still) = (exact(0.0), Point::of(DVec4::ZERO));
    let &[a, b, velocity, dt, tuning, ..] = arguments else { unreachable!("{method}") };
    let (dt, tuning, last) = (dt.x(), tuning.x(), arguments[arguments.len() - 1].x());
    let limited = method == "smooth_damp_limited";
    let settled =
        |position, velocity| Ok((Truth::new(position, &[a, b]), Some(Truth::new(velocity, &[]))));
    let (omega, ratio) = spring(method, &arguments[4..]);
    match method {
        _ if dt <= zero => return settled(a, velocity),
        "spring_toward" => {}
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
        _ => {}
    }
    let [[xx, xv], [vx, vv]] = oscillator(omega * dt, ratio)?;
    let mut position = b + (a - b) * xx + velocity * if omega.is_zero() { dt } else { xv / omega };
    let mut new_velocity = (a - b) * (vx * omega) + velocity * vv;
    if limited {
        position = move_toward(a, position, last * dt);
        new_velocity = move_toward(still, new_velocity, last);
    }
    let swings = swings(omega * dt, ratio);
    let scale = velocity.length() + omega * (a - b).length();
    Ok((
        Truth::new(position, &[a, b, velocity * dt]).widened(swings),
        Some(Truth { scale, ..Truth::new(new_velocity, &[]) }.widened(swings)),
    ))
}

/// The reference for `smooth_damp_limited`.
///
/// It uses the same substeps as the method, so it checks only rounding and range. The suite's `top_speed.rs` checks
/// those substeps against the differential equation.
pub fn limited(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let answer = |arguments: &[Point]| answer(method, arguments, precision);
    let &[a, b, given, dt, time, limit] = arguments else { unreachable!() };
    let (zero, still) = (exact(0.0), Point::of(DVec4::ZERO));
    if [dt, time, limit].iter().any(|number| number.x() <= zero) {
        return answer(arguments);
    }
    let (top, reach, rate) = (limit.x(), limit.x() * time.x(), exact(4.0) / time.x());
    let (mut step, mut velocity, mut left) = (still, move_toward(still, given, top), dt.x());
    for count in 1..=16 {
        let way = (b - a) - step;
        if left <= zero || way.length() <= reach {
            break;
        }
        let is_settled = count == 16 || (way.unit() * top - velocity).length() <= top * exact(0.02);
        let long = if is_settled { (way.length() - reach) / top } else { zero };
        let span = left.min(long.max(time.x() / exact(16.0)));
        let (cruising, x) = (way.unit() * top, (rate * span).min(exact(1e4)));
        let made = if x < exact(1e-30) { x } else { exact(1.0) - (-x).exp() };
        step = step + cruising * span + (velocity - cruising) * (made / rate);
        (velocity, left) = (velocity + (cruising - velocity) * made, left - span);
        if is_settled {
            break;
        }
    }
    let (value, new) = answer(&[a + step, b, velocity, Point::scalar(left), time, limit])?;
    let (plain, plain_new) = answer(&[a, b, given, dt, time, limit])?;
    let scaled = |truth: Truth, by: Truth| Truth { scale: truth.scale.max(by.scale), ..truth };
    // Where the cruise ends within the frame, the spring starts from a rounded position.
    let rounded =
        if left > zero && !step.is_zero() { plain.scale * exact(2.0) / time.x() } else { zero };
    let plain_new = plain_new.map(|truth| Truth { scale: truth.scale + rounded, ..truth });
    // A velocity that is clamped to a subnormal maximum speed has few significant digits, and that error lasts for the
    // whole frame.
    let normal = exact(precision.min_positive());
    let coarse = if top < normal { normal / exact(precision.epsilon()) * dt.x() } else { zero };
    let plain = Truth { scale: plain.scale + coarse, ..plain };
    Ok((scaled(value, plain), new.zip(plain_new).map(|(new, plain)| scaled(new, plain))))
}

/// Following a moving target equals the stationary method, aimed at the point that trails the target by `lag`.
pub fn moving(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let &[a, previous, b, velocity, dt, ..] = arguments else { unreachable!("{method}") };
    let (plain, tuning) = (method.trim_end_matches("_moving"), &arguments[4..]);
    let (dt, (omega, ratio)) = (dt.x(), spring(plain, &tuning[1..]));
    if ratio > exact(1e20) {
        return Err(Skipped::OutOfReach);
    }
    // If the frame is too short for 256 bits, treat the target as stationary at its mean position.
    let pace =
        (b - previous) * if omega * dt > exact(1e-30) { exact(1.0) / dt } else { exact(0.0) };
    let lag = if pace.is_zero() { pace } else { pace * ((ratio + ratio) / omega) };
    let still =
        if pace.is_zero() && omega * dt > exact(0.0) { (previous + b) * exact(0.5) } else { b };
    let start = if pace.is_zero() { a } else { a + (b - previous) + lag };
    let (position, new_velocity) =
        answer(plain, &[&[start, still, velocity - pace], tuning].concat(), precision)?;
    let scale = velocity.length() + omega * (a - b).length().max((a - previous).length());
    let swings = swings(omega * dt, ratio);
    Ok((
        Truth::new(position.value - lag, &[a, previous, b, velocity * dt]).widened(swings),
        new_velocity
            .map(|truth| Truth { scale, ..Truth::new(truth.value + pace, &[]) }.widened(swings)),
    ))
}

/// `ω` and `ζ`, from the arguments after `dt`. Without a time to smooth over, `ω` is given as zero.
pub fn spring(method: &str, tuning: &[Point]) -> (Exact, Exact) {
    let (zero, first) = (exact(0.0), tuning[0].x());
    match method {
        "spring_toward" => (exact(2.0) * Exact::pi() * first.max(zero), tuning[1].x().max(zero)),
        _ => (if first > zero { exact(2.0) / first } else { zero }, exact(1.0)),
    }
}

/// How much the many oscillations of an underdamped spring widen its error bound.
pub fn swings(phase: Exact, ratio: Exact) -> Exact {
    if ratio < exact(0.01) { phase / exact(1e3) } else { exact(0.0) }
}

/// The exponential of the equation's matrix on `(x, v / ω)`, by Taylor series and squaring. Unlike
/// the closed form, it has no cases. Each squaring costs a bit, which limits its reach.
pub fn oscillator(tau: Exact, ratio: Exact) -> Result<[[Exact; 2]; 2], Skipped> {
    type Matrix = [[Exact; 2]; 2];
    let times = |a: Matrix, b: Matrix| {
        [0, 1].map(|i| [0, 1].map(|j| a[i][0] * b[0][j] + a[i][1] * b[1][j]))
    };
    let squarings = (tau * (ratio + exact(1.0))).to_f64().log2().max(-8.0).ceil() + 8.0;
    if squarings > 150.0 {
        return Err(Skipped::OutOfReach);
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
    Ok(sum)
}
