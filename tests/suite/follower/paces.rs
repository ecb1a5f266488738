//! Paces from the numbers of other libraries.

use crate::support::inputs::{Inputs, Precision, Role};
use crate::support::trial::rounds;
use approx::assert_abs_diff_eq;
use ext::{TowardPace::*, *};

#[test]
fn known_answers() {
    let springs = [
        (TowardPace::from_stiffness(170.0_f32, 26.0, 1.0), [2.075127, 0.997054]),
        (TowardPace::from_stiffness(100.0, 10.0, 2.0), [1.125395, 0.353553]),
        (TowardPace::from_bounce(0.5, 0.3), [2.0, 0.7]),
        (TowardPace::from_bounce(0.5, -0.5), [2.0, 2.0]),
        (TowardPace::from_bounce(0.5, 7.0), [2.0, 0.0]),
    ];
    for (pace, expected) in springs {
        let Spring { frequency, damping_ratio } = pace else { panic!("{pace:?}") };
        assert_abs_diff_eq!([frequency, damping_ratio][..], expected[..], epsilon = 1e-6);
    }
    let half_life = |factor: f64, rate| match TowardPace::from_lerp_factor(factor, rate) {
        HalfLife(time) => time,
        pace => panic!("{pace:?}"),
    };
    assert_abs_diff_eq!(half_life(0.1, 60.0), 0.109647, epsilon = 1e-6);
    assert_within_share!(half_life(1e-20, 1.0), std::f64::consts::LN_2 * 1e20, 1e-15);
    assert_eq!([half_life(1.0, 60.0), half_life(7.0, 0.0)], [0.0; 2]);
    for (factor, rate) in [(0.0_f32, 60.0), (-1.0, -60.0), (0.5, 0.0), (1e-30, 1e-30)] {
        let saved = serde_json::to_string(&TowardPace::from_lerp_factor(factor, rate)).unwrap();
        let pace = serde_json::from_str(&saved).unwrap();
        assert_eq!(
            (pace, TowardFollower::new(1.0_f32, pace).follow(9.0, 1e9)),
            (DecayRate(0.0), 1.0)
        );
    }
    assert_eq!(TowardFollower::new(0.0, TowardPace::from_bounce(0.0, 0.3)).follow(5.0, 0.01), 5.0);
}

#[test]
fn no_mass_and_no_stiffness_are_the_limits_of_the_equation() {
    // `2x' = -6x` leaves `e^-3t` of the gap.
    let mut light = TowardFollower::new(1.0_f32, TowardPace::from_stiffness(6.0, 2.0, 0.0));
    light.target = 0.0;
    assert_within_share!(light.update(0.5), (-1.5_f32).exp(), 1e-5);
    // `x'' = -3x'` leaves `e^-3t` of the speed.
    let mut slack = TowardFollower::new(0.0_f32, TowardPace::from_stiffness(0.0, 3.0, 1.0));
    slack.velocity = 1.0;
    slack.update(0.5);
    assert_within_share!(slack.velocity, (-1.5_f32).exp(), 1e-5);
}

#[test]
fn finite_numbers_give_a_pace_that_can_be_saved_and_makes_no_nan() {
    macro_rules! check {
        ($float:ident, $precision:ident) => {
            let mut inputs = Inputs::new(Precision::$precision, 1);
            for role in [Role::Place, Role::Time, Role::Fraction].repeat(rounds(2000)) {
                let drawn = inputs.finite(&[role; 3]);
                let [a, b, c] = [0, 1, 2].map(|at| drawn[at].x as $float);
                for pace in [
                    TowardPace::from_stiffness(a, b, c),
                    TowardPace::from_bounce(a, b),
                    TowardPace::from_lerp_factor(a, b),
                ] {
                    let saved = serde_json::to_string(&pace).unwrap();
                    assert_eq!(serde_json::from_str(&saved).ok(), Some(pace), "{drawn:?}");
                    let mut follower = TowardFollower::new(0.0, pace);
                    let is_number =
                        !follower.follow(1.0, 0.016).is_nan() && !follower.update(0.016).is_nan();
                    assert!(
                        is_number && follower == follower.clone(),
                        "{drawn:?} gives {follower:?}"
                    );
                }
            }
        };
    }
    check!(f32, Single);
    check!(f64, Double);
}
