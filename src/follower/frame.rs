//! What one frame does to a follower before its law runs: it may be skipped, a cut, or at rest.

use crate::formula::follow::Following;
use crate::formula::law::Chase;
use crate::formula::line_spring::is_finite;
use crate::kind::{Chasing, Kind, Verbs};
use crate::num::{Float, Vector, out_of_line, rarely};

/// A follower as the formulas hold it, and the frame that it is about to take.
pub(crate) struct Frame<F: Float, V: Kind<F>> {
    pub chase: Chasing<F, V>,
    pub following: Following<F>,
    pub is_cut: bool,
}

impl<F: Float, V: Kind<F>> Frame<F, V> {
    /// Takes the frame as the kind `K`, which has the same components, and gives the value to show.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take_as<K: Verbs<F>>(&mut self) -> V {
        let Chase { value, velocity, previous, target, dt } = self.chase;
        let (value, mut previous, target): (K, K, K) =
            (value.read_as(), previous.read_as(), target.read_as());
        let velocity = velocity.relabelled();
        // One quick test of everything that might be a NaN. Large numbers may fail it too.
        let places = value.components().lanes()
            + previous.components().lanes()
            + target.components().lanes();
        let is_usual = is_finite([places, Vector::from_array(velocity.to_array()).lanes()]);
        if !is_usual || self.is_cut || value.is_void() {
            rarely();
            if target.components().has_nan() {
                return V::new(Vector::splat(F::NAN));
            } else if self.is_cut || must_cut(value, velocity) {
                // A target that points nowhere leaves the cut for the next one.
                self.is_cut &= target.is_void();
                return self.keep(out_of_line(move || value.cut_to(target)), Vector::ZERO);
            } else if previous.components().has_nan() {
                previous = target;
            }
        }
        let is_at_rest = velocity == Vector::ZERO && previous.is_at(target) && value.is_at(target);
        if dt <= F::ZERO || is_at_rest {
            return value.wrapped().read_as();
        }
        let (moved, next) =
            K::follow(Chase { value, velocity, previous, target, dt }, self.following);
        // A NaN from `dt` or a setting is shown, but not kept. One from an infinity is, so that a cut ends it.
        if moved.components().has_nan() && value.components().is_finite() && velocity.is_finite() {
            return moved.read_as();
        }
        self.keep(moved, next)
    }

    /// It copies by components, as a law stored them: a load of the whole would stall.
    #[inline(always)]
    fn keep<K: Kind<F>>(&mut self, value: K, velocity: Vector<F, K::Moving>) -> V {
        (self.chase.value, self.chase.velocity) = (value.read_as(), velocity.relabelled());
        value.read_as()
    }
}

/// Whether there is nothing to go on from.
#[inline]
pub(super) fn must_cut<F: Float, K: Kind<F>>(value: K, velocity: Vector<F, K::Moving>) -> bool {
    value.is_void() || value.components().has_nan() || velocity.has_nan()
}
