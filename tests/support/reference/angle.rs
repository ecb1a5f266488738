//! Angles.

use super::{Answer, Skipped, Truth, line, motion, wrap};
use crate::support::exact::{Point, exact};
use crate::support::inputs::Precision;
use core::f64::consts::PI;

/// An angle method is its straight-line method, from `a` to `a` plus the wrapped difference.
pub fn answer(method: &str, arguments: &[Point], precision: Precision) -> Answer {
    let half = exact(if method.ends_with("_deg") { 180.0 } else { precision.round(PI) });
    let (turn, a, b) = (half + half, arguments[0], *arguments.get(1).unwrap_or(&arguments[0]));
    let largest = Truth::scalar(half, &[a, b]).scale;
    let from = Point::scalar(wrap(a.x(), turn));
    let delta = wrap(wrap(b.x(), turn) - from.x(), turn);
    let line = [&[from, from + Point::scalar(delta)], arguments.get(2..).unwrap_or(&[])].concat();
    // Which way is shorter can hang on less than 256 bits resolve.
    let too_fine = |x: Point| !x.is_zero() && x.length() < exact(1e-60);
    let on_edge = delta == half && (too_fine(a) || too_fine(b));
    // Past this size, one step of the input is a good part of a turn.
    let too_coarse = largest * exact(precision.epsilon()) > exact(0.1);
    let (truth, velocity) = match method.trim_end_matches("_deg") {
        "wrap_angle" => (Truth::new(from, &[]), None),
        "angle_delta" => (Truth::scalar(delta, &[]), None),
        _ if on_edge => return Err(Skipped::OnAnEdge),
        _ if too_coarse => return Err(Skipped::OutOfReach),
        "lerp_angle" => {
            let truth = line::truth("lerp_to", &line);
            return Ok((Truth { scale: largest, ..truth }.widened(line[2].x()).round(turn), None));
        }
        "move_toward_angle" => {
            let step = Point::scalar(line[2].x().max(delta.abs() - half));
            (line::truth("move_toward", &[line[0], line[1], step]), None)
        }
        "smerp_angle" => (line::truth("smerp", &line), None),
        "smooth_damp_angle" | "spring_toward_angle" => {
            let plain = method.trim_end_matches("_deg").trim_end_matches("_angle");
            let (truth, velocity) = motion::answer(plain, &line, precision)?;
            let (dt, (omega, ratio)) = (line[3].x(), motion::spring(plain, &line[4..]));
            let scale = largest.max((line[2] * dt).length())
                * motion::swings(omega * dt, ratio).max(exact(1.0));
            return Ok((Truth { scale, ..truth }.round(turn), velocity));
        }
        _ => unreachable!("{method}"),
    };
    Ok((Truth { scale: largest, ..truth }.round(turn), velocity))
}
