//! What is particular to 2D rotations.

use crate::support::chase::{assert_retreats_to_a_half_turn, named};
use crate::support::exact::{Point, exact};
use crate::support::subject::Kind;
use crate::support::trial::{Trial, for_all_of, rounds, scalar, xyz};
use crate::types::having;
use approx::assert_abs_diff_eq;
use ext::*;
use glam::DVec4;
use nalgebra::UnitComplex;
use std::f64::consts::{FRAC_PI_2, PI};

fn by(radians: f64) -> DVec4 {
    xyz(radians.cos(), radians.sin(), 0.0)
}

#[test]
fn known_answers() {
    let (s, [ahead, behind]) =
        (scalar, [170.0, -170.0].map(|degrees: f64| by(degrees.to_radians())));
    let cases: &[(&str, &[DVec4], DVec4)] = &[
        ("lerp_to", &[ahead, behind, s(0.5)], by(PI)),
        ("lerp_to", &[by(0.0), DVec4::NEG_X, s(0.5)], by(FRAC_PI_2)),
        ("lerp_to", &[by(0.0), by(-PI), s(0.5)], by(FRAC_PI_2)),
        ("lerp_to", &[DVec4::NEG_X, by(0.0), s(0.5)], by(-FRAC_PI_2)),
        ("lerp_to", &[DVec4::ZERO, by(1.0) * 3.0, s(0.5)], by(0.5)),
        ("midpoint_to", &[by(0.0), DVec4::NEG_X], by(FRAC_PI_2)),
        ("radians_to", &[ahead, behind], s(20_f64.to_radians())),
        ("radians_to", &[by(0.0), by(-4e-4)], s(4e-4)),
        ("velocity_to", &[behind, ahead, s(0.5)], s(-40_f64.to_radians())),
        ("rotate_toward", &[by(0.0), by(-2.0), s(0.5)], by(-0.5)),
        ("rotate_toward", &[by(0.0), by(1.0), s(-0.5)], by(-0.5)),
        ("rotate_toward", &[by(0.0), by(1.0), s(-f64::INFINITY)], by(1.0 - PI)),
        ("coast", &[by(1.0), s(2.0), s(0.25), s(0.0), s(0.0)], by(1.5)),
        ("snap_to", &[by(3.0), by(-3.0), s(0.3)], by(-3.0)),
    ];
    for &(name, arguments, expected) in cases {
        for subject in &having(name, |subject| subject.kind == Kind::Planar) {
            let trial = Trial::new(subject, name, arguments.iter().copied());
            assert!(
                trial.value().distance(expected) <= 1e-6 * expected.length(),
                "{trial}, and not {expected}"
            );
        }
    }
}

#[test]
fn a_result_has_unit_length_unless_it_is_an_input() {
    let verbs = "lerp_to midpoint_to move_toward smerp smooth_damp smooth_damp_limited spring_toward \
        smerp_moving smooth_damp_moving spring_toward_moving coast";
    for_all_of(&[Kind::Planar], verbs, |trial| {
        let excess = (Point::of(trial.value()).length() - exact(1.0)).abs().to_f64();
        let is_input = trial.arguments.contains(&trial.value());
        assert!(is_input || excess <= 8.0 * trial.subject.precision.epsilon(), "{trial}");
    });
}

#[test]
fn the_midpoint_depends_on_the_order_only_at_a_half_turn() {
    for_all_of(&[Kind::Planar], "midpoint_to", |trial| {
        let ([a, b], angle) = (trial.first(), trial.on("radians_to").value().x);
        let is_half_turn = PI - angle < 8.0 * trial.subject.precision.epsilon();
        assert!(is_half_turn || trial.value() == trial.with(0, b).with(1, a).value(), "{trial}");
    });
}

#[test]
fn every_goal_is_reached_exactly_and_with_no_spin_left() {
    let mut rng = fastrand::Rng::with_seed(90);
    let mut any = || [(); 2].map(|()| rng.f32() * 8.0 - 4.0);
    for ends in [[1.9985201, 0.99852014]].into_iter().chain((0..rounds(300)).map(|_| any())) {
        let [from, to] = ends.map(UnitComplex::new);
        assert_eq!((0..240).fold(from, |at, _| at.smerp(to, 1.0 / 60.0, 0.1)), to);
        let mut spin = 0.0;
        let damped = (0..240).fold(from, |at, _| at.smooth_damp(to, &mut spin, 1.0 / 60.0, 0.3));
        assert_eq!((damped, spin), (to, 0.0));
        assert_eq!(from.rotate_toward(to, from.radians_to(to)), to);
    }
}

#[test]
fn turning_away_stops_at_a_half_turn_and_stays() {
    let mut rng = fastrand::Rng::with_seed(91);
    for subject in &named(["Complex", "DComplex"]) {
        for _ in 0..rounds(50) {
            let [from, to] = [(); 2].map(|()| by(rng.f64() * 7.0));
            assert_retreats_to_a_half_turn(subject, from, to);
        }
    }
}

#[test]
fn an_hour_after_a_turning_target_keeps_the_lag_and_the_length() {
    let mut dial = TowardFollower::new(UnitComplex::<f32>::identity(), TowardPace::SmoothTime(0.3));
    for frame in 1..=60 * 60 * 60 {
        let target = UnitComplex::new(f64::from(frame) / 30.0).cast::<f32>();
        let turned = dial.follow(target, 1.0 / 60.0);
        let length = f64::from(turned.re).hypot(turned.im.into());
        assert_abs_diff_eq!(length, 1.0, epsilon = 8.0 * f64::from(f32::EPSILON));
        assert!(frame < 300 || (turned.angle_to(&target) - 0.6).abs() < 1e-5);
    }
}
