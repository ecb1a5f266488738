//! A follower that lands on its next target.

use crate::support::follower::Act;
use crate::support::run::{PACES, Run, for_each_form};
use ext::{TowardPace::*, *};
use glam::{Quat, Vec2, Vec3};

#[test]
fn a_cut_lands_at_rest_whatever_the_pace_the_limit_and_the_frame() {
    for_each_form(|subject, form| {
        for ((pace, _), dt) in PACES.into_iter().flat_map(|pace| [(pace, 0.0), (pace, 0.016)]) {
            let mut run = Run::new(subject, form, pace);
            (run.fields.velocity.x, run.fields.max_speed) = (0.5, Some(0.0));
            let outcome = run.act(Act::Cut(run.at(2.0), dt));
            assert!(outcome.is_at_rest && outcome.returned == run.fields.value, "{run}");
            assert!(run.gap() <= 4.0 * subject.precision.epsilon(), "{run}");
        }
    });
}

#[test]
fn a_default_follower_starts_on_its_first_target_and_then_trails() {
    for dt in [1.0 / 60.0, 0.0] {
        let mut camera = TowardFollower::<Vec3>::default();
        assert_eq!(camera, TowardFollower::new(Vec3::ZERO, SmoothTime(0.3)).starting_on_target());
        assert!(camera.follow(Vec3::X * 500.0, dt) == Vec3::X * 500.0 && camera.is_at_rest());
        assert!(camera.follow(Vec3::X * 600.0, 0.1).x < 510.0);
    }
    let mut turret = TowardFollower::<Quat>::default();
    turret.target = Quat::from_rotation_y(2.0);
    assert_eq!(turret.update(0.0), turret.target);
}

#[test]
fn a_teleport_cancels_a_cut() {
    let mut door = TowardFollower::new(0.0, Speed(1.0)).starting_on_target();
    door.teleport(2.0);
    assert_eq!(door.follow(9.0, 1.0), 3.0);
}

#[test]
fn a_cut_wraps_an_angle_and_keeps_the_length_of_a_direction() {
    assert_eq!(
        TowardFollower::angle_deg(0.0, Speed(1.0)).starting_on_target().follow(350.0, 0.0),
        -10.0
    );
    let mut aim = TowardFollower::direction(Vec2::X * 2.0, Speed(1.0)).starting_on_target();
    assert_eq!(
        [Vec2::ZERO, Vec2::Y * 8.0, Vec2::X].map(|way| aim.follow(way, 0.0)),
        [Vec2::X, Vec2::Y, Vec2::Y].map(|way| way * 2.0)
    );
}

#[test]
fn it_tells_whether_the_next_frame_is_a_cut() {
    type Change = fn(&mut TowardFollower<Vec2>);
    let changes: [(Change, bool); 6] = [
        (|_| {}, false),
        (|it| it.target = Vec2::NAN, false),
        (TowardFollower::teleport_to_next_target, true),
        (|it| it.value.y = f32::NAN, true),
        (|it| it.velocity.y = f32::NAN, true),
        (|it| it.value = Vec2::ZERO, true),
    ];
    for (change, is_cut) in changes {
        let mut aim = TowardFollower::direction(Vec2::X, Speed(1.0));
        change(&mut aim);
        assert_eq!(aim.will_teleport(), is_cut, "{aim:?}");
        assert_eq!(aim.follow(Vec2::Y, 0.01) == Vec2::Y, is_cut, "{aim:?}");
        assert!(!aim.will_teleport());
    }
    assert!(!TowardFollower::new(Vec2::ZERO, Speed(1.0)).will_teleport());
}

#[test]
fn only_a_frame_or_a_teleport_ends_the_cut_of_a_default_follower() {
    let [mut assigned, mut updated] = [TowardFollower::<f32>::default(); 2];
    assigned.value = 3.0;
    assert_eq!(updated.update(0.01), 0.0);
    assert!(assigned.follow(9.0, 0.01) == 9.0 && updated.follow(9.0, 0.01) < 0.1);
    assert_eq!(TowardFollower::<Quat>::default().value, Quat::IDENTITY);
}
