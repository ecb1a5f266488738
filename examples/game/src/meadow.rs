//! The rules of a small 3D game: a walker throws gems in a meadow, while a turret tracks a flier.

use crate::orders::{Orders, quicksave};
use bevy::prelude::*;
use ext::TowardPace::{SmoothTime, Speed, Spring};
use ext::*;
use rand::{SeedableRng, rngs::SmallRng};
use serde::{Deserialize, Serialize};

pub const WALK_SPEED: f32 = 5.0;
pub const CAMERA_SMOOTH_TIME: f32 = 0.3;
pub const DEAD_ZONE: f32 = 0.5;
/// The camera looks no farther from the middle than this, on any axis.
pub const CAMERA_BOUND: f32 = 38.0;
pub const TURRET_PLACE: Vec3 = vec3(3.0, 0.9, -3.0);
pub const TURRET_MAX_SPIN: f32 = 3.0;
pub const HILL_TOP: Vec3 = vec3(-7.0, 2.5, -7.0);
pub const HILL_RADIUS: f32 = 6.0;
pub const GEMS_PER_BURST: usize = 40;

/// What the player asks for in this frame.
#[derive(Resource, Default)]
pub struct Controls {
    /// Right and ahead, as the camera sees them.
    pub stick: Vec2,
    pub orbit: f32,
    /// The radians by which the mouse dragged the orbit.
    pub drag: f32,
    pub zoom: f32,
    pub burst: bool,
    pub launch: bool,
}

#[derive(Component)]
pub struct Walker;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rig {
    pub focus: TowardFollower<Vec3>,
    pub yaw: TowardFollower<f32>,
    pub distance: TowardFollower<f32>,
    pub kick: TowardFollower<Quat>,
}

#[derive(Component)]
pub struct Turret(TowardFollower<Quat>);

#[derive(Component)]
pub struct Flier(TowardFollower<Vec3>);

#[derive(Component)]
pub struct Gem {
    pub color: Oklaba,
    pub velocity: Vec3,
    spin: Vec3,
}

#[derive(Resource)]
struct Dice(SmallRng);

pub fn rules(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Orders>()
        .insert_resource(Dice(SmallRng::seed_from_u64(5)))
        .add_systems(Startup, set_up)
        .add_systems(
            Update,
            (respawn, quicksave::<Rig>, walk, orbit, fly, track, burst, slide, fade).chain(),
        );
}

/// The point of the ground above or below `place`, and a vector square to the ground there.
pub fn ground(place: Vec3) -> (Vec3, Vec3) {
    let outward = (place - HILL_TOP).with_y(0.0) / HILL_RADIUS;
    let inside = (1.0 - outward.length_squared()).max(0.0);
    let downhill = outward * (4.0 * inside * HILL_TOP.y / HILL_RADIUS);
    (place.with_y(HILL_TOP.y * inside * inside), Vec3::Y + downhill)
}

fn set_up(mut commands: Commands) {
    let rig = Rig {
        focus: TowardFollower::new(Vec3::ZERO, SmoothTime(CAMERA_SMOOTH_TIME))
            .with_tolerance(1e-4)
            .starting_on_target(),
        // As an angle, it would turn back whenever a drag left it more than a half turn behind.
        yaw: TowardFollower::new(0.0, SmoothTime(0.15)),
        distance: TowardFollower::ratio(14.0, SmoothTime(0.2)),
        kick: TowardFollower::new(Quat::IDENTITY, Spring { frequency: 4.0, damping_ratio: 0.35 }),
    };
    let turret = Turret(
        TowardFollower::new(Quat::IDENTITY, SmoothTime(0.1)).with_max_speed(TURRET_MAX_SPIN),
    );
    let flier = Flier(TowardFollower::new(TURRET_PLACE + vec3(-7.0, 3.0, 0.0), Speed(2.5)));
    commands.spawn((Walker, Transform::IDENTITY));
    commands.spawn((rig, Transform::IDENTITY));
    commands.spawn((turret, Transform::from_translation(TURRET_PLACE)));
    commands.spawn((flier, Transform::IDENTITY));
}

fn respawn(
    orders: Res<Orders>,
    mut walker: Single<&mut Transform, With<Walker>>,
    mut rig: Single<&mut Rig>,
) {
    if orders.respawn {
        **walker = Transform::IDENTITY;
        rig.focus.teleport_to_next_target();
    }
}

// Each system ends in `set_if_neq`, so that `Changed<Transform>` goes quiet once its value arrives.

fn walk(
    time: Res<Time>,
    controls: Res<Controls>,
    rig: Single<&Rig>,
    mut walker: Single<&mut Transform, With<Walker>>,
) {
    let (dt, stick) = (time.delta_secs(), controls.stick.clamp_length_max(1.0));
    let way = vec3(stick.x, 0.0, -stick.y).rotate_around_axis(Vec3::Y, rig.yaw.value);
    let (place, normal) = ground(walker.translation + way * WALK_SPEED * dt);
    // With the stick released `way` is zero, and the walker keeps its heading.
    let standing = walker.rotation.aligning(Vec3::Y, normal, Vec3::NEG_Z, way);
    let rotation = walker.rotation.rotate_toward(standing, 9.0 * dt);
    walker.set_if_neq(Transform::from_translation(place).with_rotation(rotation));
}

fn orbit(
    time: Res<Time>,
    controls: Res<Controls>,
    walker: Single<&Transform, With<Walker>>,
    camera: Single<(&mut Transform, &mut Rig), Without<Walker>>,
) {
    let (dt, (mut transform, rig)) = (time.delta_secs(), camera.into_inner());
    let Rig { focus, yaw, distance, kick } = rig.into_inner();
    if controls.burst {
        kick.velocity.x += 1.5;
    }
    let place = walker.translation;
    let aim =
        if focus.will_teleport() { place } else { place.move_toward(focus.target, DEAD_ZONE) };
    let focus = focus.follow(aim.clamp(Vec3::splat(-CAMERA_BOUND), Vec3::splat(CAMERA_BOUND)), dt);
    let yaw = yaw.follow(yaw.target + controls.drag + 2.0 * controls.orbit * dt, dt);
    let zoomed = distance.target * (-2.0 * controls.zoom * dt).exp();
    let distance = distance.follow(zoomed.clamp_range(4.0, 40.0), dt);

    let boom = Quat::from_euler(EulerRot::YXZ, yaw, -0.5, 0.0);
    let place = focus + Vec3::Y + boom * Vec3::Z * distance;
    transform.set_if_neq(Transform::from_translation(place).with_rotation(boom * kick.update(dt)));
}

fn fly(time: Res<Time>, controls: Res<Controls>, flier: Single<(&mut Transform, &mut Flier)>) {
    let (dt, (mut transform, flier)) = (time.delta_secs(), flier.into_inner());
    let Flier(place) = flier.into_inner();
    if controls.launch {
        // To the far side, straight over the turret.
        place.target = place.target.scale_around_per_axis(TURRET_PLACE, vec3(-1.0, 1.0, 1.0));
    }
    let ahead = transform.rotation.facing(place.target - place.value, Vec3::NEG_Z, Vec3::Y);
    let rotation = transform.rotation.smerp(ahead, dt, 0.1);
    transform.set_if_neq(Transform::from_translation(place.update(dt)).with_rotation(rotation));
}

fn track(
    time: Res<Time>,
    flier: Single<&Transform, With<Flier>>,
    turret: Single<(&mut Transform, &mut Turret), Without<Flier>>,
) {
    let (mut transform, mut turret) = turret.into_inner();
    let aim = transform.rotation.facing(flier.translation - TURRET_PLACE, Vec3::NEG_Z, Vec3::Y);
    transform.set_if_neq(transform.with_rotation(turret.0.follow(aim, time.delta_secs())));
}

fn burst(
    mut commands: Commands,
    controls: Res<Controls>,
    mut dice: ResMut<Dice>,
    walker: Single<&Transform, With<Walker>>,
) {
    if !controls.burst {
        return;
    }
    let rng = &mut dice.0;
    for _ in 0..GEMS_PER_BURST {
        let gem = Gem {
            color: Oklcha::lch(0.75, 0.17, 0.0.rand_between(360.0, rng)).into(),
            velocity: Vec3::ZERO.rand_in_ring_around_axis(Vec3::Y, 6.0, 8.0, rng),
            spin: Vec3::ZERO.rand_on_sphere(6.0, rng),
        };
        commands.spawn((gem, walker.with_rotation(Quat::rand_rotation(rng))));
    }
}

fn slide(time: Res<Time>, mut gems: Query<(&mut Transform, &mut Gem)>) {
    let (dt, drag, friction) = (time.delta_secs(), 1.0, 4.0);
    for (mut transform, mut gem) in &mut gems {
        let (place, _) = ground(transform.translation.coast(&mut gem.velocity, dt, drag, friction));
        let rotation = transform.rotation.coast(&mut gem.spin, dt, drag, friction);
        transform.set_if_neq(Transform::from_translation(place).with_rotation(rotation));
    }
}

fn fade(mut commands: Commands, time: Res<Time>, mut gems: Query<(Entity, &mut Gem)>) {
    let ember = Oklaba::from(Oklcha::new(0.65, 0.2, 40.0, 0.0));
    for (entity, mut gem) in &mut gems {
        gem.color = gem.color.smerp(ember, time.delta_secs(), 1.0).snap_to(ember, 0.02);
        if gem.color == ember {
            commands.entity(entity).despawn();
        }
    }
}
