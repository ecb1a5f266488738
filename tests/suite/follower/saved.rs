//! Saving and loading a follower. The files in `format_1` never change: every later release opens them.

use crate::formats::reloaded;
use crate::support::trial::rounds;
use ext::{TowardPace::*, toward_types::Followable, *};
use glam::{DQuat, DVec2, DVec3, DVec4, Quat, Vec2, Vec3, Vec4};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

const EXAMPLE: &str = r#"{"value":3.0,"target":-3.0,"velocity":0.5,"pace":{"Spring":{"frequency":2.0,"damping_ratio":0.5}},"tolerance":0.001,"max_speed":null,"meaning":"Radians","starts_on_target":false}"#;

/// Saves it before every frame of a chase. Printing tells apart any two numbers with different bits.
fn assert_goes_on<T>(mut follower: TowardFollower<T>, targets: [T; 2], dt: T::Scalar)
where
    T: Followable + Debug + PartialEq,
    TowardFollower<T>: Serialize + DeserializeOwned,
{
    for frame in 0..12 {
        let (loaded, before, target) = (reloaded(&follower), follower, targets[frame / 3 % 2]);
        follower.follow(target, dt);
        for mut loaded in loaded {
            assert_eq!(loaded, before);
            loaded.follow(target, dt);
            assert_eq!(format!("{loaded:?}"), format!("{follower:?}"));
        }
    }
}

#[test]
fn every_constructor_and_pace_goes_on_with_the_same_bits() {
    macro_rules! check {
        ($two:ident, $three:ident, $four:ident, $rotation:ident) => {
            let spring = Spring { frequency: 2.0, damping_ratio: 0.5 };
            for pace in [Speed(0.7), HalfLife(0.1), DecayRate(5.0), SmoothTime(0.3), spring] {
                let dt = $two::X.x / 60.0;
                check!(new angle angle_deg ratio: 3.0, [-3.0, 0.1], pace, dt);
                check!(new direction: $two::X, [$two::NEG_ONE, $two::Y], pace, dt);
                check!(new direction: $three::X, [$three::NEG_ONE, $three::Y], pace, dt);
                check!(new: $four::X, [$four::NEG_ONE, $four::Y], pace, dt);
                check!(new: $rotation::IDENTITY, [1.0, -2.0].map($rotation::from_rotation_y), pace, dt);
            }
        };
        ($($new:ident)+: $value:expr, $targets:expr, $pace:ident, $dt:ident) => {$(
            let follower = TowardFollower::$new($value, $pace);
            assert_goes_on(follower, $targets, $dt);
            assert_goes_on(follower.with_max_speed(0.3).with_tolerance(0.01).starting_on_target(), $targets, $dt);
        )+};
    }
    check!(Vec2, Vec3, Vec4, Quat);
    check!(DVec2, DVec3, DVec4, DQuat);
}

#[test]
fn the_documented_example_is_what_it_writes_and_goes_on_through_the_seam() {
    let mut yaw = TowardFollower::angle(3.0_f32, Spring { frequency: 2.0, damping_ratio: 0.5 })
        .with_tolerance(0.001);
    (yaw.target, yaw.velocity) = (-3.0, 0.5);
    assert_eq!(serde_json::to_string(&yaw).unwrap(), EXAMPLE);
    let manual = include_str!("../../../docs/saving.md").replace([' ', '\n'], "");
    assert!(manual.contains(EXAMPLE));

    let mut loaded: TowardFollower<f32> =
        serde_json::from_str(&EXAMPLE.replace(r#""max_speed":null,"#, "")).unwrap();
    assert_eq!(loaded, yaw);
    assert!((0..300).all(|_| loaded.update(1.0 / 60.0).abs() > 2.9) && loaded.value == -3.0);
}

/// Every meaning and every pace, with no two fields alike.
type Fixture = ([TowardFollower<f32>; 4], TowardFollower<DVec2>, TowardFollower<Quat>);

fn fixture() -> Fixture {
    let mut numbers = [
        TowardFollower::new(1.5, Speed(2.0)),
        TowardFollower::angle(1.5, HalfLife(0.25)).with_max_speed(8.0),
        TowardFollower::angle_deg(1.5, DecayRate(5.0)).starting_on_target(),
        TowardFollower::ratio(1.5, SmoothTime(0.75)),
    ];
    for number in &mut numbers {
        (number.target, number.velocity, number.tolerance) = (3.0, -0.5, 0.125);
    }
    let mut aim =
        TowardFollower::direction(DVec2::X, Spring { frequency: 2.0, damping_ratio: 0.1 })
            .with_tolerance(0.0);
    (aim.target, aim.velocity) = (DVec2::new(-3.0, 4.0), DVec2::Y);
    let mut turret = TowardFollower::new(Quat::IDENTITY, SmoothTime(0.5)).with_tolerance(0.25);
    (turret.target, turret.velocity) = (Quat::from_xyzw(0.0, 0.6, 0.0, 0.8), Vec3::Z);
    (numbers, aim, turret)
}

#[test]
fn format_1_opens() {
    let opened: [Fixture; 3] = [
        serde_json::from_str(include_str!("format_1/followers.json")).unwrap(),
        ron::from_str(include_str!("format_1/followers.ron")).unwrap(),
        postcard::from_bytes(include_bytes!("format_1/followers.postcard")).unwrap(),
    ];
    assert_eq!(opened, [fixture(); 3]);
}

#[test]
fn bad_data_gets_an_error_that_names_the_cause() {
    let faults = [
        (r#""tolerance":0.001,"#, "", "missing field `tolerance`"),
        (r#","starts_on_target":false"#, "", "missing field `starts_on_target`"),
        (r#""meaning":"Radians","#, "", "missing field `meaning`"),
        ("max_speed", "top_speed", "unknown field `top_speed`"),
        ("0.5}}", r#"0.5,"mass":1}}"#, "unknown field `mass`"),
        ("Spring", "Bounce", "unknown variant `Bounce`"),
        ("Radians", "Turns", "unknown variant `Turns`"),
    ];
    for (good, bad, cause) in faults {
        let error =
            serde_json::from_str::<TowardFollower<f32>>(&EXAMPLE.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_meaning_loads_only_for_the_types_that_it_fits() {
    fn check<T: Followable + Default>(fitting: &str)
    where
        TowardFollower<T>: Serialize + DeserializeOwned,
    {
        let plain = serde_json::to_string(&TowardFollower::<T>::default()).unwrap();
        for meaning in ["Plain", "Radians", "Degrees", "Ratio", "Direction"] {
            let error =
                serde_json::from_str::<TowardFollower<T>>(&plain.replace("Plain", meaning)).err();
            assert_eq!(error.is_none(), fitting.contains(meaning), "{meaning} in {plain}");
            assert!(error.is_none_or(|error| {
                error.to_string().contains(&format!("`{meaning}` does not fit"))
            }));
        }
    }
    check::<f64>("Plain Radians Degrees Ratio");
    check::<Vec2>("Plain Direction");
    check::<Vec3>("Plain Direction");
    check::<Vec4>("Plain");
    check::<Quat>("Plain");
}

#[test]
fn whatever_loads_from_damaged_bytes_can_be_run() {
    let (mut rng, mut loaded) = (fastrand::Rng::with_seed(80), 0);
    for _ in 0..rounds(3000) {
        let mut bytes = postcard::to_allocvec(&fixture()).unwrap();
        for _ in 0..8 {
            let at = rng.usize(..bytes.len());
            bytes[at] = [0, 1, 4, 0x7f, 0x80, 0xff][rng.usize(..6)];
        }
        let Ok((mut numbers, mut aim, mut turret)) = postcard::from_bytes::<Fixture>(&bytes) else {
            continue;
        };
        loaded += 1;
        for _ in 0..3 {
            numbers.iter_mut().for_each(|number| _ = number.follow(2.0, 0.016));
            let _ = (
                aim.follow(DVec2::Y, 0.016),
                turret.update(0.016),
                aim.is_at_rest(),
                turret.is_at_rest(),
            );
        }
        assert!(numbers.iter().all(|number| number.target == 2.0) && aim.target == DVec2::Y);
    }
    assert!(loaded > 500, "only {loaded} loaded");
}
