//! Programs written against each release. Every later release compiles them as they stand, so this
//! file only ever grows.

use ext::*;
use glam::{DVec2, Vec2, Vec3, vec2};
use nalgebra::{Point2, Vector2};

#[test]
fn a_literal_receiver_takes_its_type_from_an_argument() {
    let dt = 0.5_f32;
    assert_eq!(size_of_val(&0.0.smerp(1.0, dt, 0.1)), 4);
    assert_eq!(size_of_val(&0.0.smooth_damp(1.0, &mut 0.0, dt, 0.1)), 4);
    assert_eq!(size_of_val(&0.0.lerp_to(1.0, 0.5)), 8);
    assert_eq!(0.0.lerp_to(8.0, 0.5).move_toward(0.0, dt).clamp_range(0.0, 9.0), 3.5);
    assert_eq!(Vec2::ZERO.move_toward(Vec2::X * 8.0, 3_u8.into()), vec2(3.0, 0.0));
    assert_eq!(Vec2::X.lerp_to(Default::default(), 0.5).x, 0.5);
}

#[test]
fn qualified_calls_and_function_pointers() {
    let (a, b, half) = (Vec2::ZERO, Vec2::X, vec2(0.5, 0.0));
    assert_eq!(TowardInterpolate::lerp_to(a, b, 0.5), half);
    assert_eq!(TowardInterpolate::<f32>::lerp_to(a, b, 0.5), half);
    assert_eq!(<Vec2 as TowardInterpolate<f32>>::midpoint_to(a, b), half);
    assert_eq!(<Vec2 as TowardMotion<_>>::smooth_damp(a, b, &mut Vec2::default(), 1.0, 0.0), b);
    assert_eq!(<Vec2 as TowardTurn<f32>>::slerp_with_length(a, b, 0.5), half);
    assert_eq!(TowardTurn::rotate_toward(b, Vec2::Y, 9.0), Vec2::Y);
    assert_eq!(TowardAngle::wrap_angle_deg(270.0), -90.0);
    assert_eq!(<f32 as TowardHalfLife>::half_life_for(0.5, 2.0), 2.0);

    let blends: [fn(Vec2, Vec2, f32) -> Vec2; 3] =
        [Vec2::lerp_to, TowardInterpolate::move_toward, Vec2::slerp_with_length];
    assert_eq!(blends.map(|blend| blend(a, b, 0.5)), [half; 3]);
    let point = a.rand_in_circle::<u64>(0.0, &mut || 1_u64);
    assert_eq!(point.convert::<Point2<f32>>(), Point2::origin());
}

#[test]
fn one_bound_implies_others() {
    fn damp<V: TowardInterpolate<f32>>(from: V, to: V, velocity: &mut V::Vector) -> V {
        *velocity = velocity.lerp_to(*velocity, 0.5);
        from.smooth_damp(to, velocity, 1.0, 0.0)
    }
    fn blend<V: TowardMotion<f32, Vector = V>>(from: V, mut to: V) -> V {
        from.midpoint_to(to).spring_toward(from, &mut to, 0.0, 1.0, 1.0)
    }
    fn fill<V: TowardTurn<f32>>(values: &mut [V], center: V) {
        values.fill_rand_in_circle(center.smerp(center, 1.0, 1.0), 0.0, &mut || 0_u64);
    }
    fn flat<V: TowardGeometry2<f32>>(values: &mut [V], targets: &[V]) {
        values.move_toward_each(targets, 1.0);
    }
    fn adapted<V: TowardAdapter<Mint = mint::Vector2<f32>>>(a: V, b: V) -> f32 {
        a.rotate_toward(b, 9.0).lerp_to(b, 0.0).distance_to(b) + a.heading_to(a)
    }
    fn slices<S: TowardSlice<f32, Vec3> + ?Sized>(values: &mut S) {
        values.smerp_each(&[Vec3::X], 1.0, 0.0);
    }
    assert_eq!(damp(Point2::origin(), Point2::new(1.0, 2.0), &mut Vector2::x()).y, 2.0);
    assert_eq!(blend(2.0, 4.0), 3.0);
    let (mut planar, mut solid) = ([Vec2::ZERO], [Vec3::ZERO]);
    fill(&mut planar, Vec2::Y);
    flat(&mut planar, &[Vec2::Y * 4.0]);
    slices(&mut solid[..]);
    assert_eq!((planar, solid), ([Vec2::Y * 2.0], [Vec3::X]));
    assert_eq!(adapted(Vec2::X, Vec2::Y * 4.0), 3.0);
}

#[test]
fn structs_subtraits_and_opaque_types() {
    struct Follower<V: TowardMotion<f32>> {
        at: V,
        velocity: V::Vector,
    }
    trait Halve: TowardInterpolate<f32> {
        fn halfway(self, other: Self) -> Self {
            self.lerp_to(other, 0.5)
        }
    }
    impl<V: TowardInterpolate<f32>> Halve for V {}
    fn opaque() -> impl TowardTurn<f32> + PartialEq {
        Vec2::X
    }
    let mut follower = Follower { at: Point2::new(0.0, 0.0), velocity: Vector2::new(2.0, 0.0) };
    let at = follower.at.spring_toward(follower.at, &mut follower.velocity, 1.0, 0.0, 0.0);
    assert_eq!(at.halfway(follower.at), Point2::new(1.0, 0.0));
    assert!(opaque().rotate_toward(opaque(), 1.0).smerp(opaque(), 1.0, 1.0) == opaque());
}

#[test]
fn code_generic_over_the_scalar() {
    fn arithmetic<F: TowardScalar>(a: F, b: F) -> F {
        let mixed = -((a + b) * (a - b) / b);
        if mixed < a || mixed == b { a } else { mixed.lerp_to(b, a).clamp_range(a, mixed) }
    }
    fn damp<F: TowardScalar>(a: F, b: F) -> F {
        let mut velocity = a;
        a.smooth_damp(b, &mut velocity, b, a).wrap_angle_deg()
    }
    fn vectors<F: TowardScalar + nalgebra::Scalar>(a: Vector2<F>, b: mint::Vector2<F>) -> F {
        a.distance_to(b.midpoint_to(b).convert())
    }
    fn both<F: TowardScalar, V: TowardGeometry<F>>(a: V, b: V, t: F) -> F {
        a.lerp_to(b, t).distance_to(a).move_toward(t, t)
    }
    assert_eq!((arithmetic(0.5, 2.0), damp(0.0, 270.0)), (1.875, -90.0));
    assert_eq!(vectors(Vector2::new(3.0, 0.0), [0.0, 4.0].into()), 5.0);
    assert_eq!(both(DVec2::ZERO, DVec2::X * 8.0, 0.5), 3.5);
}

#[test]
fn a_method_of_the_users_own_on_another_type() {
    trait Own {
        fn rotate_toward(self) -> u8;
        fn distance_to(self) -> u8;
    }
    impl Own for f32 {
        fn rotate_toward(self) -> u8 {
            1
        }
        fn distance_to(self) -> u8 {
            2
        }
    }
    struct Health;
    impl Health {
        fn smerp(&self) -> u8 {
            3
        }
    }
    assert_eq!([0_f32.rotate_toward(), 0_f32.distance_to(), Health.smerp()], [1, 2, 3]);
    assert_eq!(Vec2::X.rotate_toward(Vec2::X, 1.0).distance_to(Vec2::X), 0.0);
}

#[test]
fn a_function_that_takes_any_source() {
    fn roll<Kind>(rng: &mut impl TowardSource<Kind>) -> f32 {
        1.0.rand_between(2.0, rng)
    }
    assert_eq!((roll(&mut || 0_u32), roll(&mut || 1_u64 << 63)), (1.0, 1.5));
}

mod since_0_1_1 {
    use ext::*;
    use glam::{DQuat, Quat, Vec2, Vec3, Vec4};
    use nalgebra::{Point2, UnitQuaternion, Vector2, Vector3};

    const HALF_TURN: Quat = Quat::from_xyzw(0.0, 1.0, 0.0, 0.0);

    #[test]
    fn code_generic_over_the_kind() {
        fn arrive<F: TowardScalar, K: TowardKind, T: TowardInterpolate<F, K>>(
            from: T,
            to: T,
            velocity: &mut T::Vector,
            [zero, one]: [F; 2],
        ) -> T {
            let near = from.midpoint_to(to).smerp(to, one, one).snap_to(to, zero);
            near.smooth_damp_limited(to, velocity, one, one, one)
                .smooth_damp(to, velocity, one, zero)
                .settle_at(to, velocity, zero, zero)
        }
        fn turn<K: TowardKind, T: TowardTurn<f32, K>>(from: T, to: T) -> f32 {
            from.rotate_toward(to, 9.0).lerp_to(to, 0.0).radians_to(to)
        }
        assert_eq!(arrive(0.0, 2.0, &mut 0.0, [0.0, 1.0]), 2.0);
        assert_eq!(arrive([0.0; 4], [1.0; 4], &mut [0.0; 4], [0.0_f32, 1.0]), [1.0; 4]);
        assert_eq!(arrive(Quat::IDENTITY, HALF_TURN, &mut Vec3::default(), [0.0, 1.0]), HALF_TURN);
        assert_eq!((turn(Vec2::X, Vec2::Y), turn(Quat::IDENTITY, HALF_TURN)), (0.0, 0.0));
    }

    #[test]
    fn every_name_in_toward_types() {
        use ext::toward_types::{
            Alike, D1, D2, D3, D4, Dim, Line, MintType, Planar, Rotation, Rotational, Solid, Space,
            Spatial, Turnable, Value,
        };

        fn value<D: Dim, T: Value<f32, Line, Dim = D>>(a: T, b: T) -> T {
            a.lerp_to(b, 0.5).smerp_moving(a, b, 0.0, 1.0)
        }
        fn space<T: Value<f32, Dim: Space>>(a: T, b: T) -> f32 {
            a.smerp_direction(a, 1.0, 1.0).distance_to(b)
        }
        fn spatial<T: Spatial<f32>>(a: T, b: T) -> T {
            b.scale_around(a, 1.0)
        }
        fn planar<T: Planar<f32>>(a: T, b: T) -> f32 {
            a.heading_to(b)
        }
        fn solid<T: Solid<f32>>(a: T, axis: T::Vector) -> T {
            a.rotate_around_axis(axis, 0.0)
        }
        fn turnable<K: TowardKind, T: Turnable<f32, K>>(a: T) -> f32 {
            a.radians_to(a)
        }
        fn rotational<T: Rotational<f32>>(a: T, b: T, zero: T::Vector) -> T {
            a.facing(zero, zero, zero).rotate_toward(b, 9.0)
        }
        fn rotation<T: Value<f64, Rotation, Dim = D3>>(a: T, b: T) -> T {
            a.smerp(b, 1.0, 0.0)
        }
        fn alike<A: TowardAdapter, B: Alike<A>>(a: A) -> B {
            a.convert()
        }
        fn mint<M: MintType<Scalar = f32, Dim = D2>>(_: M, vector: M::Vector) -> M::Vector {
            vector
        }
        assert_eq!((value::<D1, _>(0.0, 2.0), value::<D2, _>([0.0; 2], [2.0; 2])), (1.0, [1.0; 2]));
        assert_eq!(value::<D4, _>(Vec4::ZERO, Vec4::ONE), Vec4::splat(0.5));
        assert_eq!((space(Vec2::X, Vec2::ZERO), planar(Vec2::ZERO, Vec2::X)), (1.0, 0.0));
        assert_eq!((spatial(Vec3::X, Vec3::Y), solid(Vec3::X, Vec3::Y)), (Vec3::Y, Vec3::X));
        assert_eq!((turnable(Vec3::X), turnable::<Rotation, _>(HALF_TURN)), (0.0, 0.0));
        assert_eq!(rotational(Quat::IDENTITY, HALF_TURN, Vec3::ZERO), HALF_TURN);
        assert_eq!(rotation(DQuat::IDENTITY, HALF_TURN.as_dquat()), HALF_TURN.as_dquat());
        assert_eq!(alike::<_, Point2<f32>>(Vec2::ZERO), Point2::origin());
        assert_eq!(mint(Point2::origin().to_mint(), Vec2::Y.to_mint()).y, 1.0);
    }

    #[test]
    fn one_bound_implies_others() {
        fn plain<T: TowardMoving<f32>>(a: T, b: T, velocity: &mut T::Vector) -> T {
            a.smerp(b, 1.0, 1.0).smooth_damp(b, velocity, 0.0, 1.0)
        }
        fn moving<F: TowardScalar, T: TowardInterpolate<F>>(a: T, b: T, time: F) -> T {
            a.smerp_moving(b, b, time, time)
        }
        fn number<F: TowardScalar>(a: F, b: F) -> F {
            a.smerp_moving(b, b, a, a).lerp_log(b, a).spring_toward_angle(a, &mut { a }, -a, a, a)
        }
        fn direction<T: TowardDirection<f32>>(a: T, b: T) -> f32 {
            a.smerp_direction(b, 1.0, 0.0).smerp_moving(b, b, 0.0, 1.0).distance_to(b)
        }
        fn rotation<T: TowardRotation<f32>>(a: T, b: T, spin: &mut T::Vector) -> f32 {
            *spin = spin.lerp_to(*spin, 0.5).smerp_moving(*spin, *spin, 1.0, 1.0);
            a.smooth_damp(b, spin, 1.0, 0.0).radians_to(b)
        }
        assert_eq!(plain(Vec2::ZERO, Vec2::X, &mut Vec2::default()).x, 0.5);
        assert_eq!((moving(0.0, 2.0, 1.0), number(1.0, 3.0)), (1.0, 3.0));
        assert_eq!(direction(Vec3::X, Vec3::Y * 3.0), 2.0);
        assert_eq!(rotation(Quat::IDENTITY, HALF_TURN, &mut Vec3::default()), 0.0);
    }

    #[test]
    fn qualified_calls_and_function_pointers() {
        let (a, b, q) = (Vec2::ZERO, Vec2::X, Quat::IDENTITY);
        assert_eq!(TowardMoving::smerp_moving(a, b, b, 1.0, 1.0).x, 0.5);
        assert_eq!(TowardMoving::<f32>::smerp_moving(a, b, b, 1.0, 1.0).x, 0.5);
        assert_eq!(<Vec2 as TowardMoving<_>>::smooth_damp_moving(a, a, b, &mut { a }, 1.0, 0.0), b);
        assert_eq!(<Quat as TowardInterpolate<f32, _>>::lerp_to(q, HALF_TURN, 1.0), HALF_TURN);
        assert_eq!(TowardTurn::<_, toward_types::Rotation>::radians_to(q, q), 0.0);
        assert_eq!(<Quat as TowardRotation<f32>>::facing(q, Vec3::ZERO, Vec3::X, Vec3::Y), q);
        assert_eq!(<Vec2 as TowardDirection<f32>>::smerp_direction(b, b, 1.0, 1.0), b);
        assert_eq!(<f32 as TowardRatio>::lerp_log(1.0, 4.0, 1.0), 4.0);
        assert!(Quat::rand_rotation::<u64>(&mut || 7_u64).is_normalized());

        type Moving<T, V> = fn(T, T, T, &mut V, f32, f32, f32) -> T;
        let (spring, points): (Moving<f32, f32>, Moving<Point2<f32>, Vector2<f32>>) =
            (TowardMoving::spring_toward_moving, Point2::spring_toward_moving);
        assert_eq!(spring(0.0, 0.0, 0.0, &mut 2.0, 1.0, 0.0, 0.0), 2.0);
        let origin = Point2::origin();
        assert_eq!(points(origin, origin, origin, &mut Vector2::y(), 1.0, 0.0, 0.0).y, 1.0);
        let steps: [fn(Quat, Quat, f32) -> Quat; 3] =
            [Quat::move_toward, TowardTurn::rotate_toward, TowardInterpolate::snap_to];
        assert_eq!(steps.map(|step| step(q, HALF_TURN, 9.0)), [HALF_TURN; 3]);
    }

    #[test]
    fn a_literal_receiver_takes_its_type_from_an_argument() {
        let dt = 0.5_f32;
        assert_eq!(size_of_val(&0.0.smerp_moving(1.0, 2.0, dt, 0.1)), 4);
        assert_eq!(size_of_val(&0.0.smooth_damp_moving(1.0, 2.0, &mut 0.0, dt, 0.1)), 4);
        assert_eq!(size_of_val(&0.0.spring_toward_moving(1.0, 2.0, &mut 0.0, 0.5, 1.0, 1.0)), 8);
        assert_eq!(size_of_val(&1.0.smerp_log(2.0, dt, 0.1).snap_to(2.0, 0.1)), 4);
        assert_eq!(size_of_val(&0.0.settle_at(1.0, &mut 0.0, dt, 0.1)), 4);
        assert_eq!(size_of_val(&[0.0, 0.0].smerp_moving([1.0; 2], [2.0; 2], dt, 0.1)), 8);
        assert_eq!(Vec2::ZERO.smerp_moving(Vec2::X, Vec2::X, 1_u8.into(), 1_u8.into()).x, 0.5);
    }

    #[test]
    fn a_struct_that_holds_a_velocity() {
        struct Eased<K: TowardKind, T: TowardMotion<f32, K>> {
            value: T,
            velocity: T::Vector,
        }
        struct Chase<T: TowardMoving<f32>>(T, T::Vector);

        let (level, still) = (UnitQuaternion::identity(), Vector3::zeros());
        let mut eased = Eased { value: level, velocity: still };
        eased.value = eased.value.spring_toward(level, &mut eased.velocity, 1.0, 1.0, 1.0);
        assert_eq!((eased.value, eased.velocity), (level, still));
        let Chase(at, mut velocity) = Chase(Point2::origin(), Vector2::x());
        assert_eq!(at.spring_toward_moving(at, at, &mut velocity, 2.0, 0.0, 0.0).x, 2.0);
    }

    #[test]
    fn the_users_own_names_in_a_second_glob() {
        mod own {
            pub struct Follower(pub Pace);
            pub enum Pace {
                Sprung(Spring),
            }
            pub struct Spring(pub f32);
            pub struct Line(pub Value);
            pub type Value = f32;
            pub trait Followable {
                fn follow(self) -> f32;
            }
            impl Followable for f32 {
                fn follow(self) -> f32 {
                    self + 1.0
                }
            }
        }
        #[allow(unused_imports, reason = "the two globs must be in one scope to clash")]
        use {ext::*, own::*};

        let Follower(Pace::Sprung(Spring(frequency))) = Follower(Pace::Sprung(Spring(2.0)));
        let length: Value = Line(frequency).0;
        assert_eq!(Followable::follow(length).follow().lerp_to(0.0, 0.5), 2.0);
    }
}

mod since_0_1_2 {
    use ext::{toward_types::Followable, *};
    use glam::{DVec2, Quat, Vec2, Vec3};
    use nalgebra::{Point2, Vector2};

    #[test]
    fn every_constructor_pace_field_and_method_of_the_follower() {
        const PACES: [TowardPace<f32>; 5] = [
            TowardPace::Speed(f32::INFINITY),
            TowardPace::HalfLife(0.0),
            TowardPace::DecayRate(f32::INFINITY),
            TowardPace::SmoothTime(0.0),
            TowardPace::Spring { frequency: 1e3, damping_ratio: 1.0 },
        ];
        for pace in PACES {
            let mut place = TowardFollower::new(Point2::origin(), pace).with_tolerance(0.01);
            place.velocity += Vector2::x();
            place.target = Point2::new(1.0, 2.0);
            assert_eq!((place.update(1.0), place.is_at_rest()), (place.target, true));
            place.teleport(Point2::origin());
            let TowardFollower { value, target, tolerance, .. } = place;
            assert_eq!((value, tolerance, place.pace), (target, 0.01, pace));

            let numbers = [TowardFollower::angle, TowardFollower::angle_deg, TowardFollower::ratio];
            assert_eq!(numbers.map(|new| new(1.0, pace).follow(1.0, 0.5)), [1.0; 3]);
            assert_eq!(
                TowardFollower::direction(Vec3::X, pace).follow(Vec3::X * 9.0, 0.5),
                Vec3::X
            );
        }
        let time = match PACES[3] {
            TowardPace::SmoothTime(time) | TowardPace::HalfLife(time) => time,
            _ => 1.0,
        };
        assert_eq!(time, 0.0);
    }

    #[test]
    fn structs_and_generic_code_that_hold_one() {
        #[derive(Clone, Copy, Debug, PartialEq)]
        struct Rig {
            focus: TowardFollower<Vec3>,
            kick: TowardFollower<Quat>,
        }
        #[derive(Clone, Debug, PartialEq)]
        struct Tuning<F>(TowardPace<F>);
        fn resting<T: Followable>(followers: &[TowardFollower<T>]) -> usize {
            followers.iter().filter(|follower| follower.is_at_rest()).count()
        }
        fn once<F: TowardScalar, T: Followable<Scalar = F>>(from: T, to: T, time: F) -> T {
            TowardFollower::new(from, TowardPace::Speed(time)).follow(to, time)
        }
        let Tuning(pace) = Tuning(TowardPace::HalfLife(0.1)).clone();
        let rig = Rig {
            focus: TowardFollower::new(Vec3::ZERO, pace),
            kick: TowardFollower::new(Quat::IDENTITY, pace),
        };
        assert_eq!(({ rig }, resting(&[rig.kick; 2])), (rig, 2));
        assert_eq!(once(DVec2::ZERO, DVec2::X * 8.0, 2.0), DVec2::X * 4.0);
    }

    #[test]
    fn the_new_methods_in_calls_bounds_and_pointers() {
        fn reckoned<K: TowardKind, T: TowardMotion<f32, K>>(older: T, newer: T) -> T {
            let end = older.coast(&mut older.velocity_to(newer, 1.0), 1.0, 0.0, 0.0);
            end.smerp_at_rate(newer, 1.0, 1.0).smerp_moving(newer, newer, 1.0, 0.0)
        }
        let q = Quat::IDENTITY;
        assert_eq!((reckoned(Vec2::ZERO, Vec2::X), reckoned(q, q)), (Vec2::X, q));
        assert_eq!(q.aligning(Vec3::X, Vec3::X, Vec3::Y, Vec3::Y), q);
        assert_eq!(q.smooth_damp_moving(q, q, &mut Vec3::default(), 1.0, 1.0), q);
        assert_eq!(size_of_val(&0.0.smerp_at_rate(1.0, 0.5_f32, 1.0)), 4);
        assert_eq!(350.0.move_toward_angle_deg(10.0, 5.0).smerp_angle_deg(5.0, 1.0, 1.0), 0.0);
        let damp: fn(f32, f32, &mut f32, f32, f32) -> f32 = TowardAngle::smooth_damp_angle_deg;
        assert_eq!(
            damp(0.0, 370.0, &mut 0.0, 1.0, 0.0)
                .spring_toward_angle_deg(10.0, &mut 0.0, 1.0, 1.0, 1.0),
            10.0
        );
    }
}

mod since_0_2_0 {
    use ext::toward_types::{Followable, PlanarRotation, Value};
    use ext::*;
    use glam::{Quat, Vec2, Vec3};
    use nalgebra::UnitComplex;

    #[test]
    fn the_top_speed_the_cut_and_the_defaults() {
        #[derive(Default, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        struct Rig {
            focus: TowardFollower<Vec3>,
            kick: TowardFollower<Quat>,
            pace: TowardPace<f32>,
        }
        fn fresh<T: Followable + Default>() -> TowardFollower<T> {
            TowardFollower::default()
        }
        let mut rig =
            Rig { focus: fresh().with_max_speed(2.0).starting_on_target(), ..Rig::default() };
        assert_eq!(
            (rig.focus.follow(Vec3::X, 0.0), rig.pace),
            (Vec3::X, TowardPace::SmoothTime(0.3))
        );
        let TowardFollower { max_speed: Some(2.0), .. } = rig.focus else { panic!() };
        rig.focus.max_speed = None;
        rig.kick.teleport_to_next_target();
        assert_eq!(ron::from_str(&ron::to_string(&rig).unwrap()), Ok(rig));
    }

    #[test]
    fn paces_from_other_numbers() {
        let two: [fn(f64, f64) -> TowardPace<f64>; 2] =
            [TowardPace::from_bounce, TowardPace::from_lerp_factor];
        let spring = TowardPace::Spring { frequency: 1.0, damping_ratio: 1.0 };
        assert_eq!(two.map(|new| new(1.0, 0.0)), [spring, TowardPace::HalfLife(0.0)]);
        assert!(matches!(
            TowardPace::from_stiffness(1.0_f32, 2.0, 1.0),
            TowardPace::Spring { damping_ratio: 1.0, .. }
        ));
    }

    #[test]
    fn rotations_in_2d_and_generic_code() {
        #[derive(Clone, Debug, PartialEq)]
        struct Smoothed<T: Followable>(TowardFollower<T>);
        fn shared<T: Followable<Vector: Send + Sync> + Send + Sync>(
            it: Smoothed<T>,
        ) -> impl Send + Sync {
            it
        }
        fn spin<T: TowardMotion<f32, PlanarRotation>>(from: T, to: T) -> T::Vector {
            from.velocity_to(to, 1.0)
        }
        fn alike<K: TowardKind, T: TowardMotion<f32, K>>(from: T, to: T) -> T::Vector
        where
            T::Vector: Value<f32, Dim = T::Dim>,
        {
            from.velocity_to(to, 1.0)
        }
        let (level, goal) = (UnitComplex::identity(), UnitComplex::new(1.0_f32));
        assert_eq!((spin(level, level), alike(Vec2::ZERO, Vec2::X)), (0.0, Vec2::X));
        assert_eq!(level.smooth_damp(goal, &mut 0.0, 1.0, 0.0).rotate_toward(goal, 1.0), goal);
        shared(Smoothed(TowardFollower::new(level, TowardPace::default())));
    }

    #[cfg(feature = "bevy-019")]
    #[test]
    fn bevys_rotation_colours_and_reflection() {
        use bevy_color_019::{Laba, LinearRgba, Oklaba, Srgba, Xyza};
        use bevy_math_019::{Rot2, Vec4};
        use bevy_reflect_019::Reflect;

        fn stays<T: Followable<Scalar = f32> + Default + PartialEq>() -> bool {
            TowardFollower::<T>::default().update(0.1) == T::default()
        }
        assert!(stays::<Rot2>() && stays::<LinearRgba>() && stays::<Srgba>());
        assert!(stays::<Oklaba>() && stays::<Laba>() && stays::<Xyza>());
        assert_eq!(
            Srgba::BLACK.smooth_damp(Srgba::RED, &mut Vec4::default(), 1.0, 0.0),
            Srgba::RED
        );
        assert!(TowardFollower::<f32>::default().as_any().is::<TowardFollower<f32>>());
        assert!(TowardPace::Speed(1.0_f32).as_any().is::<TowardPace<f32>>());
    }
}

mod since_0_3_0 {
    use ext::toward_types::Followable;
    use ext::*;
    use glam::{Quat, Vec2, Vec3};

    #[test]
    fn a_set_time_and_a_body_in_calls_bounds_and_pointers() {
        fn timed<K: TowardKind, T: TowardMotion<f32, K>>(from: T, to: T) -> T {
            let mut velocity =
                from.velocity_toward(to, from.velocity_to(to, 1.0), 0.5, TowardPace::default());
            from.ease_toward(to, &mut velocity, 1.0, &mut 0.5)
        }
        assert_eq!(
            (timed(Vec2::ZERO, Vec2::X), timed(Quat::IDENTITY, -Quat::IDENTITY)),
            (Vec2::X, -Quat::IDENTITY)
        );

        let ease: fn(Vec3, Vec3, &mut Vec3, f32, &mut f32) -> Vec3 = TowardMotion::ease_toward;
        let drive: fn(Quat, Quat, Vec3, f32, TowardPace<f32>) -> Vec3 =
            TowardMotion::velocity_toward;
        assert_eq!(ease(Vec3::ZERO, Vec3::X, &mut Vec3::default(), 1.0, &mut 2.0), Vec3::X * 0.5);
        assert_eq!(
            drive(Quat::IDENTITY, Quat::IDENTITY, Vec3::X, 0.0, TowardPace::default()),
            Vec3::X
        );
        assert_eq!(0.0.velocity_toward(1.0, 0.0, 0.5_f32, TowardPace::HalfLife(0.0)), 2.0);
    }

    #[test]
    fn any_follower_has_a_default_and_tells_of_a_cut() {
        fn fresh<T: Followable>() -> TowardFollower<T> {
            TowardFollower::default()
        }
        let will_teleport: fn(&TowardFollower<Vec2>) -> bool = TowardFollower::will_teleport;
        assert!(will_teleport(&fresh()) && fresh::<mint::Point3<f64>>().will_teleport());
    }
}

mod since_0_4_0 {
    use ext::toward_types::Followable;
    use ext::*;
    use glam::{DVec2, Quat, Vec3};

    #[test]
    fn a_tween_in_calls_and_pointers() {
        let mut x = TowardTween::new(0.0);
        x.go_to(100.0, 2.0_f32);
        assert_eq!((x.update(1.0), x.update_with(0.5, |t| t)), (75.0, 75.0));
        assert_eq!((size_of_val(&x.value()), x.target(), x.is_at_rest()), (4, 100.0, false));

        type Slide = TowardTween<Vec3>;
        let new: fn(Vec3) -> Slide = TowardTween::new;
        let go_to: fn(&mut Slide, Vec3, f32) = TowardTween::go_to;
        let update: fn(&mut Slide, f32) -> Vec3 = TowardTween::update;
        let ends: [fn(&Slide) -> Vec3; 2] = [TowardTween::value, TowardTween::target];
        let is_at_rest: fn(&Slide) -> bool = TowardTween::is_at_rest;
        let mut slide = new(Vec3::ZERO);
        go_to(&mut slide, Vec3::X, 0.5);
        assert_eq!(update(&mut slide, 0.5), Vec3::X);
        assert!(is_at_rest(&slide) && ends.map(|end| end(&slide)) == [Vec3::X; 2]);
    }

    #[test]
    fn a_tween_in_generic_code_with_any_closure_as_its_curve() {
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        struct Fading<T: Followable>(TowardTween<T>);

        fn jumped<T: Followable<Scalar = f32>>(to: T) -> T {
            let (mut tween, shares) = (TowardTween::<T>::default(), vec![1.0]);
            tween.go_to(to, 1.0);
            tween.update_with(0.5, move |_| shares.into_iter().sum())
        }
        fn stored<T: serde::Serialize + serde::de::DeserializeOwned + Send + Sync>(it: T) -> T {
            it
        }
        assert_eq!(
            (jumped(2.0_f32), jumped(Quat::from_rotation_y(1.0))),
            (2.0, Quat::from_rotation_y(1.0))
        );
        assert_eq!(Fading::default(), Fading(stored(TowardTween::new(DVec2::ZERO))));
    }

    #[cfg(feature = "bevy-019")]
    #[test]
    fn a_tween_is_reflected() {
        use bevy_reflect_019::Reflect;
        type Fade = TowardTween<f32>;
        assert!(Fade::default().as_any().is::<Fade>());
    }
}
