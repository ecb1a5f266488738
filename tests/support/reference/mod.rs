//! The reference implementation: each method's mathematical definition in 256-bit arithmetic. It also measures a
//! result's error in ε, as `docs/accuracy.md` defines that.

mod angle;
mod body;
mod coast;
mod direction;
mod ease;
mod line;
mod motion;
mod planar;
mod ratio;
mod rest;
mod rotation;
mod turn;
mod turning;

use super::exact::{Exact, Point, exact};
use super::inputs::Precision;
use super::subject::Kind::{self, Line, Planar, Rotation};
use super::subject::{Method, Output, Subject};
use glam::DVec4;
use planar::Complexes;
use rotation::Quaternions;

/// A true result, and the scale on which its error is measured.
#[derive(Clone, Copy)]
struct Truth {
    value: Point,
    scale: Exact,
    /// For a result that is measured round a circle.
    period: Option<Exact>,
    /// For a quaternion, whose length and sign do not count.
    is_rotation: bool,
    /// For a 2D rotation, whose length does not count.
    is_planar: bool,
}

impl Truth {
    /// Uses the largest magnitude among `value` and `given` as the scale of the error.
    fn new(value: Point, given: &[Point]) -> Self {
        let scale = given.iter().map(|point| point.length()).fold(value.length(), Exact::max);
        Self { value, scale, period: None, is_rotation: false, is_planar: false }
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

    fn error(self, result: DVec4, precision: Precision) -> f64 {
        let max = exact(precision.max());
        if !result.is_finite() {
            let too_large = self.period.is_none() && self.value.length() > max;
            return if too_large && !result.is_nan() { 0.0 } else { f64::INFINITY };
        }
        let mut result = Point::of(result);
        if self.is_planar {
            result = planar::or_identity(result).unit();
        } else if self.is_rotation {
            result = rotation::unit(result);
            result = result * exact(if result.dot(self.value) < exact(0.0) { -1.0 } else { 1.0 });
        }
        let miss = result - Point(self.value.0.map(|x| x.max(-max).min(max)));
        let miss = self.period.map_or(miss.length(), |period| wrap(miss.x(), period).abs());
        (miss / (self.scale * exact(precision.epsilon())).max(exact(precision.min_positive())))
            .to_f64()
    }
}

/// Why an input has no reference to compare with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skipped {
    /// The input is at a discontinuity, where one rounding error decides between two very different results.
    OnAnEdge,
    /// 256 bits are not enough to compute the result, or it has no significant digits.
    OutOfReach,
}

/// The true value, and the true velocity if there is one.
type Answer = Result<(Truth, Option<Truth>), Skipped>;

type Definition = fn(&str, &[Point], Precision) -> Answer;

const BODY: &str = "velocity_toward_speed velocity_toward_half_life velocity_toward_decay_rate \
    velocity_toward_smooth_time velocity_toward_spring";

/// Each family of reference functions, with the error bound that the guarantees give for it.
const DEFINITIONS: &[(Kind, Definition, f64, &str)] = &[
    (Line, line::answer, 4.0, "lerp_to midpoint_to move_toward smerp smerp_moving"),
    (
        Line,
        line::answer,
        4.0,
        "inverse_lerp distance_to fit_scale scale_around scale_around_per_axis",
    ),
    (
        Line,
        line::answer,
        4.0,
        "norm_range map_range map_range_clamped clamp_range wrap_range ping_pong",
    ),
    (Line, line::answer, 4.0, "half_life_for half_life_from_decay_rate"),
    (Line, motion::answer, 16.0, "smooth_damp spring_toward"),
    (Line, motion::limited, 16.0, "smooth_damp_limited"),
    (Line, motion::moving, 16.0, "smooth_damp_moving spring_toward_moving"),
    (Line, line::answer, 4.0, "smerp_at_rate velocity_to"),
    (Line, coast::answer, 16.0, "coast"),
    (Line, ease::answer, 16.0, "ease_toward"),
    (Line, body::on_line, 16.0, BODY),
    (Line, rest::on_line, 0.0, "snap_to settle_at"),
    (Line, turn::answer, 4.0, "heading_to radians_to"),
    (Line, turn::answer, 8.0, "rotate_around rotate_around_axis slerp_with_length rotate_toward"),
    (Line, direction::around_axis, 8.0, "rotate_toward_around_axis"),
    (Line, direction::answer, 8.0, "smerp_direction"),
    (Line, direction::answer, 16.0, "smooth_damp_direction spring_toward_direction"),
    (Line, angle::answer, 4.0, "wrap_angle wrap_angle_deg angle_delta angle_delta_deg"),
    (Line, angle::answer, 4.0, "lerp_angle lerp_angle_deg move_toward_angle smerp_angle"),
    (Line, angle::answer, 16.0, "smooth_damp_angle spring_toward_angle"),
    (Line, angle::answer, 4.0, "move_toward_angle_deg smerp_angle_deg"),
    (Line, angle::answer, 16.0, "smooth_damp_angle_deg spring_toward_angle_deg"),
    (Line, ratio::answer, 4.0, "lerp_log move_toward_log smerp_log"),
    (Line, ratio::answer, 16.0, "smooth_damp_log spring_toward_log"),
    (Rotation, turning::answer::<Quaternions>, 4.0, "radians_to"),
    (
        Rotation,
        turning::answer::<Quaternions>,
        8.0,
        "lerp_to midpoint_to move_toward rotate_toward smerp",
    ),
    (Rotation, turning::answer::<Quaternions>, 16.0, "smooth_damp spring_toward"),
    (Rotation, turning::answer::<Quaternions>, 16.0, "smooth_damp_limited"),
    (Rotation, turning::answer::<Quaternions>, 8.0, "smerp_at_rate velocity_to"),
    (Rotation, turning::moving::<Quaternions>, 8.0, "smerp_moving"),
    (Rotation, turning::moving::<Quaternions>, 16.0, "smooth_damp_moving spring_toward_moving"),
    (Rotation, turning::coast::<Quaternions>, 16.0, "coast"),
    (Rotation, rotation::aligning, 16.0, "facing aligning"),
    (Rotation, ease::on_rotation::<Quaternions>, 16.0, "ease_toward"),
    (Rotation, body::on_rotation::<Quaternions>, 16.0, BODY),
    (Rotation, rest::on_rotation::<Quaternions>, 0.0, "snap_to settle_at"),
    (Planar, turning::answer::<Complexes>, 4.0, "radians_to"),
    (
        Planar,
        turning::answer::<Complexes>,
        8.0,
        "lerp_to midpoint_to move_toward rotate_toward smerp smerp_at_rate velocity_to",
    ),
    (Planar, turning::answer::<Complexes>, 16.0, "smooth_damp spring_toward"),
    (Planar, turning::answer::<Complexes>, 16.0, "smooth_damp_limited"),
    (Planar, turning::moving::<Complexes>, 8.0, "smerp_moving"),
    (Planar, turning::moving::<Complexes>, 16.0, "smooth_damp_moving spring_toward_moving"),
    (Planar, turning::coast::<Complexes>, 16.0, "coast"),
    (Planar, ease::on_rotation::<Complexes>, 16.0, "ease_toward"),
    (Planar, body::on_rotation::<Complexes>, 16.0, BODY),
    (Planar, rest::on_rotation::<Complexes>, 0.0, "snap_to settle_at"),
];

fn definition(kind: Kind, method: &str) -> (Definition, f64) {
    let found =
        DEFINITIONS.iter().find(|row| row.0 == kind && row.3.split(' ').any(|name| name == method));
    found.map_or_else(|| panic!("{method} on a {kind:?} has no reference"), |row| (row.1, row.2))
}

/// The result of a linear method for a point that starts at zero. `gaps` holds its target, or both ends for a moving
/// target.
struct Travel {
    step: Point,
    velocity: Option<Truth>,
    /// The factor by which extrapolation, a fast rotation or many oscillations widen the error bound.
    widening: Exact,
}

/// `rest` are the arguments after the target, and `reach` is the gap's part in the velocity's scale.
fn travel(
    method: &str,
    gaps: &[Point],
    reach: Exact,
    rest: &[Point],
    precision: Precision,
) -> Result<Travel, Skipped> {
    let (arguments, plain) =
        ([&[Point::of(DVec4::ZERO)], gaps, rest].concat(), method.trim_end_matches("_moving"));
    let travel = if plain.starts_with("smooth_damp") || plain == "spring_toward" {
        let definition = match method {
            "smooth_damp_limited" => motion::limited,
            _ if plain == method => motion::answer,
            _ => motion::moving,
        };
        let (position, velocity) = definition(method, &arguments, precision)?;
        let (speed, dt, (omega, ratio)) =
            (rest[0].length(), rest[1].x(), motion::spring(plain, &rest[2..]));
        let swings = motion::swings(omega * dt, ratio);
        let velocity = velocity.map(|truth| {
            Truth { scale: speed + omega * reach, ..truth }.widened(swings).widened(speed * dt)
        });
        Travel {
            step: position.value,
            velocity,
            widening: (speed * dt).max(exact(1.0)) * swings.max(exact(1.0)),
        }
    } else {
        let widening = if method == "lerp_to" { rest[0].x().abs() } else { exact(1.0) };
        Travel { step: line::truth(method, &arguments).value, velocity: None, widening }
    };
    let has_digits = travel.widening * reach * exact(precision.epsilon()) < exact(0.01);
    if has_digits { Ok(travel) } else { Err(Skipped::OutOfReach) }
}

pub fn bound(subject: &Subject, method: &str) -> f64 {
    definition(subject.kind, method).1
}

/// The error of `output` for finite `arguments`.
pub fn error(
    subject: &Subject,
    method: &str,
    arguments: &[DVec4],
    output: Output,
) -> Result<f64, Skipped> {
    let arguments: Vec<Point> = arguments.iter().copied().map(Point::of).collect();
    let precision = subject.precision;
    let (value, velocity) = definition(subject.kind, method).0(method, &arguments, precision)?;
    let velocity_error = velocity.map_or(0.0, |truth| truth.error(output.velocity, precision));
    Ok(value.error(output.value, precision).max(velocity_error))
}

/// The worst error over many calls, and how many of those calls could be checked.
#[derive(Debug, Default)]
pub struct Tally {
    pub worst: f64,
    pub worst_arguments: Vec<DVec4>,
    pub judged: usize,
    pub skipped: usize,
}

impl Tally {
    pub fn add(&mut self, subject: &Subject, method: &Method, arguments: Vec<DVec4>) {
        match error(subject, method.name, &arguments, (method.run)(&arguments)) {
            Ok(error) => {
                self.judged += 1;
                if error >= self.worst {
                    (self.worst, self.worst_arguments) = (error, arguments);
                }
            }
            Err(_) => self.skipped += 1,
        }
    }

    pub fn skipped_share(&self) -> f64 {
        self.skipped as f64 / (self.skipped + self.judged) as f64
    }
}

/// Into `(-period / 2, period / 2]`.
fn wrap(value: Exact, period: Exact) -> Exact {
    value + (exact(0.5) - value / period).floor() * period
}
