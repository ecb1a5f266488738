// The start of every downstream program. The host's own file follows it.

use ext::*;

fn main() {
    let flat = |x: f32, y: f32| V2::from([x, y]);
    let (origin, target) = (flat(0.0, 0.0), flat(8.0, 0.0));
    assert_eq!(origin.move_toward(target, 2.0), flat(2.0, 0.0));
    assert_eq!(origin.inverse_lerp(target, flat(2.0, 5.0)), 0.25);
    assert_eq!(origin.smerp(target, 0.5, 0.5), flat(4.0, 0.0));

    let (east, north) = (V3::from([2.0, 0.0, 0.0]), V3::from([0.0, 4.0, 0.0]));
    assert_eq!(east.slerp_with_length(north, 2.0), V3::from([-6.0, 0.0, 0.0]));
    let spawn = east.rand_in_circle(1.0, &mut source());
    assert!(spawn != east && spawn.distance_to(east) < 1.001);

    let (level, turned) = (rotation([0.0, 0.0, 0.0, 1.0]), rotation([0.0, 0.6, 0.0, 0.8]));
    let mut spin = [0.0; 3].into();
    let settled = (0..300).fold(level, |q, _| q.smooth_damp(turned, &mut spin, 0.02, 0.2));
    assert_eq!((settled, level.rotate_toward(turned, 2.0)), (turned, turned));
    let faced =
        level.facing([0.96, 0.0, 0.28].into(), [0.0, 0.0, 1.0].into(), [0.0, 1.0, 0.0].into());
    assert!(faced.lerp_to(level, 0.0).radians_to(turned) < 1e-6);

    let mut camera = TowardFollower::new(origin, TowardPace::Speed(4.0));
    let mut turret = TowardFollower::new(level, TowardPace::Speed(4.0));
    assert_eq!((camera.follow(target, 0.5), turret.follow(turned, 0.5)), (flat(2.0, 0.0), turned));
    assert_eq!(origin.coast(&mut origin.velocity_to(target, 2.0), 2.0, 0.0, 0.0), target);
    let [mut eased, driven] = [[0.0, 0.0], [12.0, 0.0]].map(Into::into);
    assert_eq!(origin.ease_toward(target, &mut eased, 0.5, &mut 1.0), flat(4.0, 0.0));
    assert_eq!(origin.velocity_toward(target, eased, 0.5, TowardPace::Speed(12.0)), driven);
    assert_eq!(origin.smerp_at_rate(target, 1.0, f32::INFINITY), target);
    let [x, y] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].map(Into::into);
    assert!(turned.aligning(x, x, y, y).radians_to(level) < 1e-6);

    let (clear, white) = (V4::from([0.0; 4]), V4::from([1.0; 4]));
    assert_eq!(clear.smerp(white, 0.5, 0.5), V4::from([0.5; 4]));
    assert_eq!([0.0, 0.0].move_toward([8.0, 0.0], 2.0), [2.0, 0.0]);
    assert_eq!([1.0_f32, 2.0, 3.0].map(|x| x * 2.0).into_iter().reduce(f32::max), Some(6.0));

    own_methods();
    println!("all checked");
}
