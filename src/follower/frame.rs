//! The general path for one frame of a follower. It handles NaNs, teleports and rest, and then runs the motion model.

use crate::formula::models::follower::FollowerModel;
use crate::formula::models::frame_input::{ComponentInput, FrameInput};
use crate::formula::springs::frame::is_finite;
use crate::kinds::{Kind, MotionOps, Velocity};
use crate::num::{Float, Lanes, Vector, cold_path, inlined, out_of_line};

pub(crate) struct Outcome<F: Float, V: Kind<F>> {
    /// The value that `follow` returns.
    pub value: V,
    /// The new velocity. `None` means that the follower must store neither a new velocity nor `value`.
    pub velocity: Option<Velocity<F, V>>,
    /// Whether a teleport is still pending after this frame.
    pub teleport_pending: bool,
}

/// Advances a follower by one frame, interpreting the stored kind `V` as `K`: a scalar as an angle, for example.
#[inline(always)]
pub(crate) fn advance_frame<F: Float, V: Kind<F>, K: MotionOps<F>>(
    (model, teleport_pending): (&FollowerModel<F>, bool),
    input: ComponentInput<F, V::Stored, V::GapDim>,
) -> Outcome<F, V> {
    let read = inlined!(|components: Vector<F, V::Stored>| K::new(components.cast_dim()));
    let (value, mut previous, target) =
        (read(input.value), read(input.previous), read(input.target));
    let (velocity, dt) = (input.velocity.cast_dim(), input.dt);
    let without_storing =
        |value: K| Outcome { value: value.reinterpret(), velocity: None, teleport_pending };

    // One test on the sum of all inputs detects any NaN cheaply. Very large inputs can fail it too, because their sum
    // overflows, so the cold path checks each one again.
    let positions =
        value.components().lanes() + previous.components().lanes() + target.components().lanes();
    let mut was_finite = is_finite([positions, Vector::from_array(velocity.to_array()).lanes()]);
    if !was_finite || teleport_pending || value.is_degenerate() {
        cold_path();
        if target.components().has_nan() {
            return without_storing(K::new(Vector::splat(F::NAN)));
        } else if teleport_pending || is_state_unusable(value, velocity) {
            let value = out_of_line(move || value.teleported_to(target)).reinterpret();
            // A zero target has no direction to teleport to, so the teleport stays pending.
            return Outcome {
                value,
                velocity: Some(Vector::ZERO),
                teleport_pending: teleport_pending && target.is_degenerate(),
            };
        } else if previous.components().has_nan() {
            previous = target;
        }
        was_finite = value.components().is_finite() & velocity.is_finite();
    }
    if dt <= F::ZERO || (previous.is_at(target) && velocity == Vector::ZERO && value.is_at(target))
    {
        return without_storing(value.wrapped());
    } else if dt.is_nan() {
        return without_storing(K::new(Vector::splat(F::NAN)));
    }
    let (value, velocity) = K::follow(FrameInput { value, velocity, previous, target, dt }, model);
    // A NaN result is returned but not stored, so that the follower recovers. The exception is a follower whose value
    // or velocity was already infinite: storing the NaN triggers a teleport, which is its only way to recover.
    if !value.components().lanes().all_eq(value.components().lanes()) && was_finite {
        return without_storing(value);
    }
    Outcome { value: value.reinterpret(), velocity: Some(velocity.cast_dim()), teleport_pending }
}

/// Whether motion cannot continue from this state, because it contains a NaN or is a zero-length direction.
#[inline]
pub(super) fn is_state_unusable<F: Float, K: Kind<F>>(value: K, velocity: Velocity<F, K>) -> bool {
    value.is_degenerate() || value.components().has_nan() || velocity.has_nan()
}
