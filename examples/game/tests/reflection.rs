//! Followers in a Bevy world that is saved, loaded and inspected through reflection.

#[path = "../../../tests/projects/hosts/scenes.rs"]
mod scenes;

use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant};
use bevy::time::TimeUpdateStrategy;
use bevy::{asset as bevy_asset, color as bevy_color, ecs as bevy_ecs, math as bevy_math};
use bevy::{reflect as bevy_reflect, world_serialization as bevy_world_serialization};
use ext::{TowardPace::*, *};
use std::time::Duration;

#[derive(Component, Reflect, Default, Debug)]
#[reflect(Component, Default)]
struct Rig {
    yaw: TowardFollower<f32>,
}

fn chase(time: Res<Time>, mut rigs: Query<&mut Rig>) {
    for mut rig in &mut rigs {
        rig.yaw.follow(-3.0, time.delta_secs());
    }
}

/// Past its first frame, in which no time goes by.
fn app() -> App {
    let mut app = App::new();
    app.add_plugins(MinimalPlugins)
        .register_type::<Rig>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 64))
        .add_systems(Update, chase)
        .update();
    app
}

fn rig(app: &mut App) -> Mut<'_, Rig> {
    let world = app.world_mut();
    world.query::<&mut Rig>().single_mut(world).unwrap()
}

#[test]
fn an_inspector_can_change_the_pace() {
    let mut app = app();
    app.world_mut().spawn(Rig { yaw: TowardFollower::new(0.0, Speed(0.0)) });
    *rig(&mut app).path_mut::<f32>("yaw.pace.0").unwrap() = 16.0;
    app.update();
    assert_eq!(rig(&mut app).yaw.value, -0.25);

    rig(&mut app).reflect_path_mut("yaw.pace").unwrap().apply(&HalfLife(0.0_f32));
    app.update();
    assert_eq!(rig(&mut app).yaw.value, -3.0);
}

#[test]
fn a_meaning_that_does_not_fit_moves_as_a_plain_one() {
    fn check<T: toward_types::Followable<Scalar = f32> + Default + PartialEq + std::fmt::Debug>(
        target: T,
        meanings: &str,
    ) where
        TowardFollower<T>: Reflect,
    {
        for meaning in meanings.split(' ') {
            let mut plain = TowardFollower::new(T::default(), SmoothTime(0.3));
            let mut wrong = plain;
            wrong
                .reflect_path_mut("meaning")
                .unwrap()
                .apply(&DynamicEnum::new(meaning, DynamicVariant::Unit));
            assert_ne!(wrong, plain);
            assert_eq!(wrong.follow(target, 0.1), plain.follow(target, 0.1));
            wrong.teleport(target);
            assert!(wrong.value == target && wrong.is_at_rest());
        }
    }
    let all = "Radians Degrees Ratio Direction";
    check(9.0_f32, "Direction");
    check(Vec2::NEG_ONE, "Radians Degrees Ratio");
    check(Vec3::NEG_ONE, "Radians Degrees Ratio");
    check(Vec4::NEG_ONE, all);
    check(Quat::from_rotation_y(2.0), all);
    check(Rot2::radians(2.0), all);
    check(LinearRgba::RED, all);
}
