//! Saving and loading a tween. The files in `format_1` never change: every later release opens them.

use crate::formats::reloaded;
use ext::{toward_types::Followable, *};
use glam::{DQuat, DVec2, Quat, Vec3};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

const EXAMPLE: &str = r#"{"value":6.0,"start":0.0,"target":8.0,"elapsed":1.0,"duration":2.0}"#;

fn midway<T: Followable>(from: T, to: T, duration: T::Scalar, dt: T::Scalar) -> TowardTween<T> {
    let mut tween = TowardTween::new(from);
    tween.go_to(to, duration);
    tween.update(dt);
    tween
}

#[test]
fn the_documented_example_is_what_it_writes() {
    assert_eq!(serde_json::to_string(&midway(0.0_f32, 8.0, 2.0, 1.0)).unwrap(), EXAMPLE);
    assert!(include_str!("../../../docs/saving.md").replace(' ', "").contains(EXAMPLE));
}

#[test]
fn format_1_opens() {
    type Fixture = (TowardTween<f32>, TowardTween<DVec2>, TowardTween<Quat>);
    let opened: [Fixture; 3] = [
        serde_json::from_str(include_str!("format_1/tweens.json")).unwrap(),
        ron::from_str(include_str!("format_1/tweens.ron")).unwrap(),
        postcard::from_bytes(include_bytes!("format_1/tweens.postcard")).unwrap(),
    ];
    let fixture = (
        midway(0.0, 8.0, 2.0, 1.0),
        midway(DVec2::X, DVec2::new(17.0, -32.0), 0.5, 0.125),
        TowardTween::new(Quat::from_xyzw(0.0, 0.6, 0.0, 0.8)),
    );
    assert_eq!(opened, [fixture; 3]);
}

#[test]
fn saved_before_any_frame_it_goes_on_with_the_same_bits() {
    fn check<T: Followable + Debug + Serialize + DeserializeOwned>(
        places: [T; 3],
        [duration, dt]: [T::Scalar; 2],
    ) {
        let mut tween = TowardTween::new(places[0]);
        for frame in 0..20 {
            tween.go_to(places[if frame < 4 { 1 } else { 2 }], duration);
            let loaded = reloaded(&tween);
            tween.update(dt);
            for mut loaded in loaded {
                loaded.update(dt);
                // Printing tells apart any two numbers with different bits.
                assert_eq!(format!("{loaded:?}"), format!("{tween:?}"));
            }
        }
        assert!(tween.is_at_rest());
    }
    check([0.1_f32, 0.7, -3.3], [0.2, 1.0 / 60.0]);
    check([Vec3::X, Vec3::NEG_ONE, Vec3::Z], [0.2, 1.0 / 60.0]);
    check([0.1, 1.0, -2.0].map(DQuat::from_rotation_y), [0.2, 1.0 / 60.0]);
}

#[test]
fn a_missing_or_unknown_field_is_an_error_that_names_it() {
    let error =
        |text: String| serde_json::from_str::<TowardTween<f32>>(&text).unwrap_err().to_string();
    assert!(error(EXAMPLE.replace(r#""start":0.0,"#, "")).contains("missing field `start`"));
    assert!(error(EXAMPLE.replace("elapsed", "time")).contains("unknown field `time`"));
}

#[test]
fn whatever_clock_it_loads_with_the_next_move_arrives() {
    let times = ["0.0", "-1.0", "3.0", "inf", "-inf", "NaN"];
    for (elapsed, duration) in times.iter().flat_map(|a| times.map(|b| (a, b))) {
        let text = format!(
            "(value: 6.0, start: 0.0, target: 8.0, elapsed: {elapsed}, duration: {duration})"
        );
        let loaded: TowardTween<f32> = ron::from_str(&text).unwrap();
        for target in [6.0, 7.0].into_iter().chain(loaded.is_at_rest().then_some(8.0)) {
            let mut tween = loaded;
            tween.update(0.1);
            tween.go_to(target, 1.0);
            assert_eq!((tween.update(1.0), tween.is_at_rest()), (target, true), "{text}");
        }
    }
}
