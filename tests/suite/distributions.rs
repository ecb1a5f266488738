//! Uniformity. Each shape has coordinates in which equal boxes hold equal lengths, areas or volumes,
//! and a chi-squared test counts the points in a grid of them.

use crate::support::subject::{Kind, representatives};
use crate::support::trial::{scalar, xyz};
use ext::*;
use glam::DVec4;
use std::f64::consts::{PI, TAU};

const POINTS: usize = 8000;
const CELLS: usize = 64;
/// With 63 degrees of freedom, a uniform sampler exceeds this about once in a million seeds.
const CRITICAL: f64 = 132.0;

/// The coordinates of a point, each in `0..1`.
type Chart = fn(DVec4) -> Vec<f64>;

fn chi_squared(chart: Chart, mut sample: impl FnMut() -> DVec4) -> f64 {
    let mut counts = [0.0; CELLS];
    for _ in 0..POINTS {
        let coordinates = chart(sample());
        let side = [64, 8, 4][coordinates.len() - 1];
        let cell = coordinates.iter().fold(0, |cell, &x| {
            assert!((-0.01..1.01).contains(&x), "{coordinates:?} is outside the shape");
            cell * side + ((x * side as f64) as usize).min(side - 1)
        });
        counts[cell] += 1.0;
    }
    let expected = (POINTS / CELLS) as f64;
    counts.iter().map(|count| (count - expected).powi(2) / expected).sum()
}

fn around(p: DVec4) -> f64 {
    p.y.atan2(p.x) / TAU + 0.5
}

fn disc(p: DVec4) -> Vec<f64> {
    vec![around(p), p.length_squared()]
}

fn sphere(p: DVec4) -> Vec<f64> {
    vec![around(p), p.normalize().z / 2.0 + 0.5]
}

fn triangle(p: DVec4) -> Vec<f64> {
    vec![(p.x + p.y).powi(2), p.y / (p.x + p.y)]
}

/// About +Z.
fn cone(p: DVec4, half_angle: f64) -> Vec<f64> {
    let angle = p.x.hypot(p.y).atan2(p.z);
    vec![around(p), ((angle / 2.0).sin() / (half_angle / 2.0).sin()).powi(2)]
}

/// Turns `(2, 3, 6) / 7` onto +Z.
fn untilted(p: DVec4) -> DVec4 {
    xyz(p.dot(xyz(3.0, -6.0, 2.0)), p.dot(xyz(6.0, 2.0, -3.0)), p.dot(xyz(2.0, 3.0, 6.0))) / 7.0
}

fn ring(p: DVec4, inner: f64, outer: f64) -> Vec<f64> {
    vec![around(p), (p.length_squared() - inner * inner) / (outer * outer - inner * inner)]
}

/// The axis is uniform, and the share of rotations that turn by less than `θ` is `(θ - sin θ) / π`.
fn rotation(q: DVec4) -> Vec<f64> {
    let angle = 2.0 * q.w.abs().min(1.0).acos();
    [sphere(q.with_w(0.0) * q.w.signum()), vec![(angle - angle.sin()) / PI]].concat()
}

#[test]
fn every_sampler_is_uniform() {
    let (o, x, y, z, s) = (DVec4::ZERO, DVec4::X, DVec4::Y, DVec4::Z, scalar);
    let tilted = xyz(2.0, 3.0, 6.0);
    let samplers: &[(&str, &[usize], &[DVec4], Chart)] = &[
        ("rand_in_circle", &[2, 3], &[o, s(1.0)], disc),
        ("rand_in_circle", &[2], &[o, s(3e38)], |p| disc(p / 3e38)),
        ("rand_in_circle", &[2], &[o, s(1e-36)], |p| disc(p / 1e-36)),
        ("rand_on_circle", &[2, 3], &[o, s(2.0)], |p| vec![around(p)]),
        ("rand_in_ring", &[2, 3], &[o, s(1.0), s(3.0)], |p| ring(p, 1.0, 3.0)),
        ("rand_in_ring", &[2], &[o, s(1.0), s(1.0001)], |p| ring(p, 1.0, 1.0001)),
        ("rand_in_ring", &[2], &[o, s(1e38), s(3e38)], |p| ring(p / 1e38, 1.0, 3.0)),
        ("rand_on_line", &[2, 3], &[x, y], |p| vec![p.y]),
        ("rand_in_triangle", &[2, 3], &[o, x, y], triangle),
        ("rand_in_triangle", &[2], &[y, o, x], triangle),
        ("rand_spread", &[2], &[x, s(0.5)], |p| vec![p.y.atan2(p.x) + 0.5]),
        ("rand_spread", &[2], &[x, s(9.0)], |p| vec![around(p)]),
        ("rand_spread", &[3], &[tilted, s(2.0)], |p| cone(untilted(p), 2.0)),
        ("rand_spread", &[3], &[z, s(1e-6)], |p| cone(p, 1e-6)),
        ("rand_spread", &[3], &[y, s(9.0)], sphere),
        ("rand_length", &[2, 3], &[y, s(2.0), s(6.0)], |p| vec![(p.y - 2.0) / 4.0]),
        ("rand_in_rect", &[2], &[x, y], |p| vec![p.x, p.y]),
        ("rand_in_sector", &[2], &[o, s(1.0), s(2.0), s(0.5)], |p| {
            vec![p.y.atan2(p.x) - 1.5, p.length_squared()]
        }),
        ("rand_in_box", &[3], &[x + y, z], |p| vec![p.x, p.y, p.z]),
        ("rand_on_sphere", &[3], &[o, s(2.0)], sphere),
        ("rand_in_sphere", &[3], &[o, s(1.0)], |p| [sphere(p), vec![p.length().powi(3)]].concat()),
        ("rand_in_disc", &[3], &[o, tilted, s(1.0)], |p| disc(untilted(p))),
        ("rand_in_disc", &[3], &[o, o, s(1.0)], disc),
        ("rand_in_ring_around_axis", &[3], &[o, tilted, s(1.0), s(3.0)], |p| {
            ring(untilted(p), 1.0, 3.0)
        }),
        ("rand_rotation", &[3], &[], rotation),
        ("rand_between", &[1], &[s(-3e38), s(3e38)], |p| vec![p.x / 6e38 + 0.5]),
        // In `f32`, this range holds only 64 values.
        ("rand_between", &[1], &[s(8388608.0), s(8388672.0)], |p| vec![(p.x - 8388608.0) / 64.0]),
        ("rand_angle", &[1], &[], |p| vec![p.x / TAU + 0.5]),
        ("rand_angle_spread", &[1], &[s(3.0), s(0.5)], |p| vec![p.x.rem_euclid(TAU) - 2.5]),
        ("rand_angle_spread", &[1], &[s(1.0), s(4.0)], |p| vec![p.x / TAU + 0.5]),
    ];
    let mut seeds = fastrand::Rng::with_seed(3);
    for subject in &representatives() {
        let has_test =
            |name| samplers.iter().any(|row| row.0 == name && row.1.contains(&subject.dimension));
        for method in subject.methods.iter().filter(|method| method.name.starts_with("rand_")) {
            assert!(has_test(method.name), "{}::{} is skipped", subject.name, method.name);
        }
        for &(name, _, arguments, chart) in
            samplers.iter().filter(|row| row.1.contains(&subject.dimension))
        {
            if subject.kind != if name == "rand_rotation" { Kind::Rotation } else { Kind::Line } {
                continue;
            }
            let run = subject.method(name).run;
            let statistic = chi_squared(chart, || {
                run(&[arguments, &[s(seeds.u32(1..1 << 24).into())]].concat()).value
            });
            assert!(
                statistic < CRITICAL,
                "{}::{name}{arguments:?} scores {statistic}",
                subject.name
            );
        }
    }
}

#[test]
fn the_classic_mistakes_fail_the_same_test() {
    fn polar(turns: f64, angle: f64) -> DVec4 {
        xyz((turns * TAU).cos() * angle.sin(), (turns * TAU).sin() * angle.sin(), angle.cos())
    }
    type Sampler = fn(f64, f64) -> DVec4;
    let mistakes: [(&str, Chart, Sampler); 5] = [
        ("a uniform axis and a uniform angle", rotation, |u, v| {
            // The low digits of `u` are as good as a third number.
            let half_angle = (u * 1e6).fract() * PI / 2.0;
            (polar(u, (2.0 * v - 1.0).acos()) * half_angle.sin()).with_w(half_angle.cos())
        }),
        ("a radius that is not square-rooted", disc, |u, v| polar(u, PI / 2.0) * v),
        ("a sphere by two uniform angles", sphere, |u, v| polar(u, v * PI)),
        ("a cone by a uniform angle", |p| cone(p, 0.5), |u, v| polar(u, v * 0.5)),
        ("a triangle by two plain lerps", triangle, |u, v| DVec4::X.lerp(DVec4::Y, u) * v),
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    for (mistake, chart, sample) in mistakes {
        assert!(chi_squared(chart, || sample(rng.f64(), rng.f64())) > CRITICAL, "{mistake} passed");
    }
}

#[test]
fn a_quarter_of_a_circle_lies_within_half_its_radius() {
    let mut rng = fastrand::Rng::with_seed(3);
    let points = (0..POINTS).map(|_| glam::Vec2::ZERO.rand_in_circle(2.0, &mut || rng.u64(..)));
    let share = points.filter(|point| point.length() < 1.0).count() as f64 / POINTS as f64;
    approx::assert_abs_diff_eq!(share, 0.25, epsilon = 0.02);
}

#[test]
fn few_rotations_turn_by_less_than_a_right_angle() {
    let mut rng = fastrand::Rng::with_seed(3);
    let rotations = (0..POINTS).map(|_| glam::DQuat::rand_rotation(&mut || rng.u64(..)));
    let share = rotations.filter(|q| q.w.abs() > (PI / 4.0).cos()).count() as f64 / POINTS as f64;
    approx::assert_abs_diff_eq!(share, 0.5 - 1.0 / PI, epsilon = 0.015);
}
