//! `aligning` beside Bevy's own `Transform` methods.

use bevy::prelude::*;
use ext::*;
use rand::{SeedableRng, rngs::SmallRng};

/// Seeded pairs of directions that are well away from parallel, where Bevy's results are precise.
fn pair(rng: &mut SmallRng) -> [Vec3; 2] {
    let main = Vec3::ZERO.rand_on_sphere(0.1.rand_between(100.0, rng), rng);
    let side = main.cross(Vec3::ZERO.rand_on_sphere(1.0, rng));
    [main, main.rotate_around_axis(side, 0.2.rand_between(2.9, rng))]
}

#[test]
fn it_is_looking_to_for_any_up() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for _ in 0..10_000 {
        let ([way, up], start) = (pair(rng), Quat::rand_rotation(rng));
        let by_bevy = Transform::from_rotation(start).looking_to(way, up).rotation;
        assert!(start.aligning(Vec3::NEG_Z, way, Vec3::Y, up).radians_to(by_bevy) < 1e-5);
    }
}

#[test]
fn it_is_align_for_any_axes() {
    let rng = &mut SmallRng::seed_from_u64(2);
    let mut missed_by_bevy = 0;
    for _ in 0..10_000 {
        let ([main, second], [way, up], start) = (pair(rng), pair(rng), Quat::rand_rotation(rng));
        let ours = start.aligning(main, way, second, up);
        let miss =
            |q: Quat, local: Vec3, world: Vec3| (q * local.normalize()).distance(world.normalize());
        assert!(
            miss(ours, main, way) < 1e-5 && miss(ours, main.cross(second), way.cross(up)) < 1e-5
        );

        // Bevy points the main axis and then rolls about it. It skips a roll under about 0.001, and makes
        // one that near to a half turn about any axis, which throws the main axis off again.
        let by_bevy = Transform::from_rotation(start).aligned_by(main, way, second, up).rotation;
        if miss(by_bevy, main, way) < 2e-3 {
            assert!(ours.radians_to(by_bevy) < 2e-3);
        } else {
            missed_by_bevy += 1;
        }
    }
    assert!(missed_by_bevy < 10, "{missed_by_bevy} cases were not compared");
}

#[test]
fn a_sprite_that_aligns_stays_in_the_screen_where_one_that_faces_tilts() {
    let (level, way) = (Quat::IDENTITY, vec3(3.0, 0.0, 5.0));
    let tilt = |sprite: Quat| (sprite * Vec3::Z).radians_to(Vec3::Z).to_degrees().round();
    assert_eq!(
        [level.facing(way, Vec3::X, Vec3::Z), level.aligning(Vec3::Z, Vec3::Z, Vec3::X, way)]
            .map(tilt),
        [59.0, 0.0]
    );
}
