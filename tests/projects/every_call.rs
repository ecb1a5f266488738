// Every method, on arguments of which the compiler knows nothing. This is linked, and never run.

#![no_std]

use core::{hint::black_box, mem::MaybeUninit};
use ext::{toward_types::*, *};

// Nothing defines these, so the library lists each one that can be reached.
unsafe extern "C" {
    safe fn a_call_can_panic() -> !;
    safe fn all_calls_return();
}

// A handler that only looped would be inlined, and leave no trace.
#[panic_handler]
fn panicked(_: &core::panic::PanicInfo) -> ! {
    a_call_can_panic()
}

fn any<T>() -> T {
    unsafe { black_box(MaybeUninit::uninit()).assume_init() }
}

fn slice<'a, T>(length: usize) -> &'a mut [T] {
    unsafe { core::slice::from_raw_parts_mut(any(), length) }
}

macro_rules! argument {
    (_) => {
        any()
    };
    (rng) => {
        &mut any::<fn() -> u64>()
    };
    (curve) => {
        |_| any()
    };
    ($length:ident) => {
        slice($length)
    };
}

macro_rules! calls {
    ($type:ty: $($method:ident($($argument:tt)*))+) => {
        $(let _ = black_box(<$type>::$method($(argument!($argument)),*));)+
    };
}

fn value<
    F: TowardScalar,
    K: TowardKind,
    T: Followable<Scalar = F, Kind = K>
        + TowardInterpolate<F, K>
        + TowardMotion<F, K>
        + TowardMoving<F, K>,
>() {
    calls!(T: lerp_to(_ _ _) midpoint_to(_ _) move_toward(_ _ _) smerp(_ _ _ _) smerp_at_rate(_ _ _ _) snap_to(_ _ _)
        smooth_damp(_ _ _ _ _) smooth_damp_limited(_ _ _ _ _ _) spring_toward(_ _ _ _ _ _) ease_toward(_ _ _ _ _)
        velocity_toward(_ _ _ _ _) settle_at(_ _ _ _ _) coast(_ _ _ _ _) velocity_to(_ _ _)
        smerp_moving(_ _ _ _ _) smooth_damp_moving(_ _ _ _ _ _) spring_toward_moving(_ _ _ _ _ _ _));
    calls!(TowardFollower<T>: new(_ _) default() with_tolerance(_ _) with_max_speed(_ _) starting_on_target(_)
        follow(_ _ _) update(_ _) teleport(_ _) teleport_to_next_target(_) will_teleport(_) is_at_rest(_));
    calls!(TowardTween<T>: new(_) default() go_to(_ _ _) update(_ _) update_with(_ _ curve) value(_) target(_)
        is_at_rest(_) teleport(_ _) move_target(_ _) time_left(_));
}

macro_rules! vector {
    ($type:ty) => {
        value::<_, _, $type>();
        calls!($type: to_mint(_) smerp_direction(_ _ _ _) smooth_damp_direction(_ _ _ _ _)
            spring_toward_direction(_ _ _ _ _ _) inverse_lerp(_ _ _) distance_to(_ _) scale_around(_ _ _)
            scale_around_per_axis(_ _ _) fit_scale(_ _) slerp_with_length(_ _ _) rotate_toward(_ _ _) radians_to(_ _)
            rand_in_circle(_ _ rng) rand_on_circle(_ _ rng) rand_in_ring(_ _ _ rng) rand_on_line(_ _ rng)
            rand_in_triangle(_ _ _ rng) rand_spread(_ _ rng) rand_length(_ _ _ rng));
        calls!(TowardFollower<$type>: direction(_ _));
        let _: $type = black_box(<$type>::convert(any()));
        let n = any();
        calls!([$type]: move_toward_each(n n _) smerp_each(n n _ _) slerp_with_length_each(n n _)
            rotate_toward_each(n n _) smooth_damp_each(n n n _ _) fill_rand_in_circle(n _ _ rng));
    };
}

macro_rules! scalar {
    ($float:ident) => {
        value::<_, _, $float>();
        calls!($float: wrap_angle(_) wrap_angle_deg(_) angle_delta(_ _) angle_delta_deg(_ _) lerp_angle(_ _ _)
            lerp_angle_deg(_ _ _) move_toward_angle(_ _ _) move_toward_angle_deg(_ _ _) smerp_angle(_ _ _ _)
            smerp_angle_deg(_ _ _ _) smooth_damp_angle(_ _ _ _ _) smooth_damp_angle_deg(_ _ _ _ _)
            spring_toward_angle(_ _ _ _ _ _) spring_toward_angle_deg(_ _ _ _ _ _)
            lerp_log(_ _ _) move_toward_log(_ _ _) smerp_log(_ _ _ _) smooth_damp_log(_ _ _ _ _)
            spring_toward_log(_ _ _ _ _ _) half_life_for(_ _) half_life_from_decay_rate(_)
            norm_range(_ _ _) map_range(_ _ _ _ _) map_range_clamped(_ _ _ _ _) clamp_range(_ _ _) wrap_range(_ _ _)
            ping_pong(_ _ _) rand_between(_ _ rng) rand_angle(rng) rand_angle_spread(_ _ rng));
        calls!(TowardPace<$float>: default() from_stiffness(_ _ _) from_bounce(_ _) from_lerp_factor(_ _));
        calls!(TowardFollower<$float>: angle(_ _) angle_deg(_ _) ratio(_ _));

        vector!([$float; 2]);
        calls!([$float; 2]: heading_to(_ _) rotate_around(_ _ _) rand_in_rect(_ _ rng) rand_in_sector(_ _ _ _ rng));
        vector!([$float; 3]);
        calls!([$float; 3]: rotate_around_axis(_ _ _) rotate_toward_around_axis(_ _ _ _) rand_in_box(_ _ rng)
            rand_in_sphere(_ _ rng) rand_on_sphere(_ _ rng) rand_in_disc(_ _ _ rng)
            rand_in_ring_around_axis(_ _ _ _ rng));
        value::<_, _, [$float; 4]>();

        value::<_, _, nalgebra::UnitQuaternion<$float>>();
        calls!(nalgebra::UnitQuaternion<$float>: rotate_toward(_ _ _) radians_to(_ _) facing(_ _ _ _)
            aligning(_ _ _ _ _) rand_rotation(rng));
        value::<_, _, nalgebra::UnitComplex<$float>>();
        calls!(nalgebra::UnitComplex<$float>: rotate_toward(_ _ _) radians_to(_ _));
    };
}

#[cfg(not(feature = "control"))]
#[unsafe(no_mangle)]
extern "C" fn every_call() {
    scalar!(f32);
    scalar!(f64);
    all_calls_return();
}

#[cfg(feature = "control")]
#[unsafe(no_mangle)]
extern "C" fn every_call() {
    calls!(glam::Vec3: rotate_towards(_ _ _));
    all_calls_return();
}
