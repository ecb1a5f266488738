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

    own_methods();
    println!("all checked");
}
