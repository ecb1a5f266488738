//! Straight lines and ranges.

use super::{Answer, Truth, wrap};
use crate::support::exact::{Exact, Point, exact};
use crate::support::inputs::Precision;

pub fn answer(method: &str, arguments: &[Point], _: Precision) -> Answer {
    Ok((truth(method, arguments), None))
}

pub fn truth(method: &str, arguments: &[Point]) -> Truth {
    let (zero, one, endless) = (exact(0.0), exact(1.0), exact(f64::MAX) * exact(2.0));
    let lerp = |a: Point, b: Point, t: Exact| Truth::new(a + (b - a) * t, &[a, b]).widened(t);
    let fraction = |a: Point, b: Point, value: Point| match a == b {
        true => Truth::scalar(zero, &[]),
        false => Truth {
            scale: ((value - a).length() / (b - a).length()).max(one),
            ..Truth::scalar((value - a).dot(b - a) / (b - a).dot(b - a), &[])
        },
    };
    let clamp = |x: Point, a: Point, b: Point| x.x().max(a.x().min(b.x())).min(a.x().max(b.x()));
    match (method, arguments) {
        ("lerp_to", &[a, b, t]) | ("scale_around", &[b, a, t]) => lerp(a, b, t.x()),
        ("midpoint_to", &[a, b]) => lerp(a, b, exact(0.5)),
        ("move_toward", &[a, b, step]) => Truth::new(move_toward(a, b, step.x()), &[a, step]),
        ("smerp", &[a, b, dt, half_life]) => lerp(a, b, covered(dt.x(), half_life.x())),
        ("smerp_at_rate", &[a, b, dt, rate]) => {
            lerp(a, b, covered(dt.x() * rate.x().max(zero), exact(2.0).ln()))
        }
        ("velocity_to", &[a, b, dt]) => {
            Truth::new((b - a) * if dt.x() > zero { one / dt.x() } else { zero }, &[])
        }
        ("smerp_moving", &[a, previous, b, dt, half_life]) => {
            // Following a moving target equals `smerp`, aimed at the point that trails the target by `lag`.
            let (dt, half_life) = (dt.x(), half_life.x());
            let (share, steady) =
                (covered(dt, half_life), dt > zero && half_life * exact(1e-30) < dt);
            let value = if steady && half_life > zero {
                let lag = (b - previous) * (half_life / (exact(2.0).ln() * dt));
                b - lag + (a - (previous - lag)) * (one - share)
            } else {
                a + (b - a) * share
            };
            Truth::new(value, &[a, previous, b])
        }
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
        // An infinite half-life is beyond the largest number, which is all that can be said here.
        ("half_life_for", &[left, _]) if left.x() >= one => Truth::scalar(endless, &[]),
        ("half_life_for", &[left, time]) if left.x() <= zero || time.x() <= zero => {
            Truth::scalar(zero, &[])
        }
        ("half_life_for", &[left, time]) => {
            Truth::scalar(time.x() * exact(0.5).ln() / left.x().ln(), &[])
        }
        ("half_life_from_decay_rate", &[rate]) if rate.x() <= zero => Truth::scalar(endless, &[]),
        ("half_life_from_decay_rate", &[rate]) => Truth::scalar(exact(2.0).ln() / rate.x(), &[]),
        _ => unreachable!("{method}"),
    }
}

pub fn move_toward(a: Point, b: Point, step: Exact) -> Point {
    if a == b || (b - a).length() <= step { b } else { a + (b - a).unit() * step }
}

pub fn covered(dt: Exact, half_life: Exact) -> Exact {
    match (dt > exact(0.0), half_life > exact(0.0)) {
        (false, _) => exact(0.0),
        (true, false) => exact(1.0),
        (true, true) => exact(1.0) - (exact(0.5).ln() * (dt / half_life).min(exact(1e4))).exp(),
    }
}
