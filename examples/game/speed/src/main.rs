//! Times our methods beside their peers in the systems of a Bevy world, in whichever build runs it. A word as
//! the argument chooses rows.

#[path = "../../../../benches/speed/race.rs"]
mod race;
#[allow(dead_code, reason = "the other benchmark uses the rest")]
#[path = "../../../../benches/speed/textbook.rs"]
mod textbook;

use bevy_ecs::{bundle::NoBundleEffect, prelude::*};
use bevy_math::{Quat, StableInterpolate, Vec3};
use bevy_transform::components::Transform;
use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use ext::*;
use race::{Contender, race};
use std::time::Instant;

const ENTITIES: usize = 4096;

#[derive(Resource)]
struct Delta(f32);

#[derive(Component, Clone, Copy)]
struct Chase {
    goal: Vec3,
    aim: Quat,
    tuning: f32,
    velocity: Vec3,
}

#[derive(Component, Clone, Copy)]
struct Rig(TowardFollower<Vec3>);

#[derive(Component, Clone, Copy)]
struct Timed<T>(T);

#[derive(Component, Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Place(Vec3);

#[derive(Component, Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Home(Vec3);

fn timed<M>(system: impl IntoSystem<(), (), M> + 'static) -> Contender<'static> {
    timed_with(|_, _| (), system)
}

/// Runs a system on a world of its own, from the same start in every pass. `more` makes what else an entity has
/// from its place and its goal.
fn timed_with<B: Bundle<Effect: NoBundleEffect> + Clone, M>(
    more: impl Fn(Vec3, Vec3) -> B,
    system: impl IntoSystem<(), (), M> + 'static,
) -> Contender<'static> {
    let (mut world, mut rng) = (World::new(), fastrand::Rng::with_seed(2));
    let mut any = || Vec3::splat(100.0).rand_in_box(Vec3::splat(-100.0), &mut || rng.u64(..));
    let mut entity = |_| {
        let ([place, goal], turned) = ([any(), any()], |by| Quat::from_scaled_axis(by / 30.0));
        let start = (
            Transform::from_translation(place).with_rotation(turned(place)),
            Chase { goal, aim: turned(goal), tuning: 0.3, velocity: Vec3::ONE },
            more(place, goal),
            (Place(place), Home(goal)),
        );
        (world.spawn(start.clone()).id(), start)
    };
    let entities: Vec<_> = (0..ENTITIES).map(&mut entity).collect();
    world.insert_resource(Delta(1.0 / 60.0));
    let system = world.register_system(system);
    Box::new(move || {
        world.insert_batch(entities.clone());
        let began = Instant::now();
        world.run_system(system).unwrap();
        began.elapsed().as_secs_f64() * 1e9 / ENTITIES as f64
    })
}

/// A system that runs `$body` on each entity's `Transform` and `Chase`.
macro_rules! each {
    (|$pose:ident, $chase:ident, $dt:ident| $body:expr) => {
        timed(|time: Res<Delta>, mut all: Query<(&mut Transform, &mut Chase)>| {
            for (pose, chase) in &mut all {
                let ($pose, $chase, $dt) = (pose.into_inner(), chase.into_inner(), time.0);
                $body;
            }
        })
    };
}

/// The plain system over `Place` and `Home`, and the one that takes them as slices.
macro_rules! plain_and_sliced {
    ($method:ident, $sliced:ident, |$dt:ident| $($argument:expr),+) => {
        [
            timed(|time: Res<Delta>, mut all: Query<(&mut Place, &Home)>| {
                for (mut places, homes) in all.contiguous_iter_mut().unwrap() {
                    let $dt = time.0;
                    cast_slice_mut::<_, Vec3>(&mut places).$sliced(cast_slice(homes), $($argument),+);
                }
            }),
            timed(|time: Res<Delta>, mut all: Query<(&mut Place, &Home)>| {
                for (mut place, home) in &mut all {
                    let $dt = time.0;
                    place.0 = place.0.$method(home.0, $($argument),+);
                }
            }),
        ]
    };
}

fn follow(time: Res<Delta>, mut all: Query<(&mut Transform, &Chase, &mut Rig)>) {
    for (mut pose, chase, mut rig) in &mut all {
        pose.translation = rig.0.follow(chase.goal, time.0);
    }
}

/// A system that calls `go_to` and `update` every frame, as the hover fade recipe does.
macro_rules! tweened {
    ($type:ty, $make:expr) => {
        timed_with(
            $make,
            |time: Res<Delta>, mut all: Query<(&mut Transform, &Chase, &mut Timed<$type>)>| {
                for (mut pose, chase, mut tween) in &mut all {
                    tween.0.go_to(chase.goal, chase.tuning);
                    pose.translation = tween.0.update(time.0);
                }
            },
        )
    };
}

fn row(name: &str, ours_and_peer: [Contender; 2]) {
    if std::env::args().nth(1).is_some_and(|word| !name.contains(&word)) {
        return;
    }
    let times = race(ours_and_peer);
    println!("| {name} | {:.1} **{:.2}** |", times[0], times[1] / times[0]);
}

#[rustfmt::skip]
fn main() {
    println!("Nanoseconds per entity, and in bold the speed relative to the baseline.");
    let stepped = || each!(|pose, chase, dt| pose.translation = pose.translation.move_toward(chase.goal, chase.tuning * dt));
    let textbook = || each!(|pose, chase, dt| pose.translation =
        textbook::smooth_damp(pose.translation, chase.goal, &mut chase.velocity, dt, chase.tuning));
    row("`move_toward`", [
        stepped(),
        each!(|pose, chase, dt| pose.translation = pose.translation.move_towards(chase.goal, chase.tuning * dt)),
    ]);
    row("`smerp_at_rate`", [
        each!(|pose, chase, dt| pose.translation = pose.translation.smerp_at_rate(chase.goal, dt, chase.tuning)),
        each!(|pose, chase, dt| pose.translation.smooth_nudge(&chase.goal, chase.tuning, dt)),
    ]);
    row("`smerp_at_rate`, `Quat`", [
        each!(|pose, chase, dt| pose.rotation = pose.rotation.smerp_at_rate(chase.aim, dt, chase.tuning)),
        each!(|pose, chase, dt| pose.rotation.smooth_nudge(&chase.aim, chase.tuning, dt)),
    ]);
    row("`smooth_damp`", [
        each!(|pose, chase, dt| pose.translation = pose.translation.smooth_damp(chase.goal, &mut chase.velocity, dt, chase.tuning)),
        textbook(),
    ]);
    let following = |pace| timed_with(|place, _| Rig(TowardFollower::new(place, pace)), follow);
    row("`follow`", [following(TowardPace::SmoothTime(0.3)), textbook()]);
    row("`follow`, a stationary target", [
        timed_with(|place, goal| {
            let mut follower = TowardFollower::new(place, TowardPace::SmoothTime(0.3));
            follower.target = goal;
            Rig(follower)
        }, follow),
        textbook(),
    ]);
    row("`follow`, on a `Spring`", [
        following(TowardPace::Spring { frequency: 2.0, damping_ratio: 0.3 }),
        each!(|pose, chase, dt| pose.translation =
            textbook::spring(pose.translation, chase.goal, &mut chase.velocity, dt, (2.0, chase.tuning))),
    ]);
    row("`TowardTween`, `go_to` and `update`", [
        tweened!(TowardTween<Vec3>, |start, target| {
            let mut tween = TowardTween::new(start);
            tween.go_to(target, 0.3);
            Timed(tween)
        }),
        tweened!(textbook::Tween, |start, target| Timed(textbook::Tween { start, target, elapsed: 0.0, duration: 0.3 })),
    ]);
    row("`move_toward`, a zero step against a non-zero one", [
        each!(|pose, chase, dt| pose.translation = pose.translation.move_toward(chase.goal, chase.tuning * (dt * 0.0))),
        stepped(),
    ]);
    row("`move_toward_each` against single calls", plain_and_sliced!(move_toward, move_toward_each, |dt| 60.0 * dt));
    row("`smerp_each` against single calls", plain_and_sliced!(smerp, smerp_each, |dt| dt, 0.14));
    row("`rotate_toward_each` against single calls", plain_and_sliced!(rotate_toward, rotate_toward_each, |dt| 6.0 * dt));
}
