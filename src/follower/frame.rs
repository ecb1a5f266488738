//! What one frame does to a follower, on any kind of value.

use super::pace::{Law, TowardPace};
use crate::formula::line_spring::is_finite;
use crate::formula::spring::Spring;
use crate::kind::{Chase, Kind, Moved, Velocity, aim, limit};
use crate::num::{Float, Vector, inlined, out_of_line, rarely};

/// A follower as the formulas hold it, and the frame that it is about to take.
#[derive(Clone, Copy)]
pub(crate) struct Frame<F: Float, V: Kind<F>> {
    pub value: V,
    /// Where the target was, and where it is now.
    pub ends: [V; 2],
    pub velocity: Velocity<F, V>,
    pub pace: TowardPace<F>,
    pub tolerance: F,
    pub max_speed: Option<F>,
    pub is_cut: bool,
    pub dt: F,
}

impl<F: Float, V: Chase<F>> Frame<F, V> {
    /// Takes the frame as the kind `W`, and gives the value to show.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take_as<W: Chase<F>>(&mut self) -> V {
        let Self { ends: [previous, target], pace, tolerance, max_speed, is_cut, dt, .. } = *self;
        if target.components().has_nan() {
            return V::new(Vector::splat(F::NAN));
        }
        let (value, ends) = (self.value.read_as::<W>(), [previous.read_as(), target.read_as()]);
        let velocity = self.velocity.relabelled();
        let mut frame = Frame { value, ends, velocity, pace, tolerance, max_speed, is_cut, dt };
        frame.take();
        let was_sound = value.components().is_finite() && velocity.is_finite();
        if frame.value.components().has_nan() && was_sound {
            return frame.value.read_as();
        }
        (self.value, self.velocity) = (frame.value.read_as(), frame.velocity.relabelled());
        self.is_cut = frame.is_cut;
        frame.value.wrapped().read_as()
    }

    #[inline(always)]
    fn take(&mut self) {
        let Self { value, ends: [previous, target], velocity, dt, .. } = *self;
        let must_cut = self.is_cut || value.is_void();
        if must_cut || !self.is_finite() {
            rarely();
            if must_cut || value.components().has_nan() || velocity.has_nan() {
                return self.aside(Self::cut);
            }
            self.ends[0] = if previous.components().has_nan() { target } else { previous };
        }
        let is_still = self.ends[0].is_at(target);
        if dt <= F::ZERO || (is_still && velocity == Vector::ZERO && value.is_at(target)) {
            return;
        }
        match self.max_speed {
            Some(max_speed) => self.aside(move |frame| frame.move_limited(max_speed, is_still)),
            None if is_still => self.move_freely::<true>(),
            None => self.move_freely::<false>(),
        }
    }

    /// One quick test of all that it kept from the last frame. Large numbers may fail it too.
    #[inline(always)]
    fn is_finite(&self) -> bool {
        let places = self.value.components().lanes() + self.ends[0].components().lanes();
        is_finite([places, Vector::from_array(self.velocity.to_array()).lanes()])
    }

    fn cut(&mut self) {
        self.set((self.value.cut_to(self.ends[1]), Vector::ZERO));
        // A target that points nowhere leaves the cut for the next one.
        self.is_cut &= self.ends[1].is_void();
    }

    /// A still target takes the plain verbs, whose bits it promises.
    #[inline(always)]
    fn move_freely<const IS_STILL: bool>(&mut self) {
        let Self { value, ends: ends @ [_, target], velocity, dt, .. } = *self;
        let sprung = inlined!(|spring| match IS_STILL {
            true => value.spring(target, velocity, spring, dt),
            false => value.spring_moving(ends, velocity, spring, dt),
        });
        self.set(match self.pace.law() {
            // In two calls, each spring is compiled without the other's terms.
            Law::Spring(spring) if spring.has_smooth_time() => {
                sprung(Spring::critical(spring.tuning))
            }
            Law::Spring(spring) => sprung(spring),
            Law::Smooth(by) if IS_STILL => self.stepped(value.smerp(target, by, dt), true),
            Law::Smooth(by) => self.stepped(value.smerp_moving(ends, by, dt), false),
            Law::Steady(speed) => {
                let aim = if IS_STILL { target } else { aim(value, ends, speed * dt) };
                self.stepped(value.move_toward(aim, speed * dt), IS_STILL)
            }
        });
        if IS_STILL {
            self.land_if_near();
        }
    }

    /// After a moving target it takes the free frame, if that stays under the top speed. Otherwise the target counts
    /// as standing still.
    fn move_limited(&mut self, max_speed: F, is_still: bool) {
        let Self { value, ends: ends @ [previous, target], velocity, dt, .. } = *self;
        let (law, stride) = (self.pace.law(), max_speed * dt);
        let (aim, reach) = (aim(value, ends, stride), law.reach(max_speed));
        let is_slow = |it: &Self| {
            !matches!(law, Law::Spring(_)) || it.velocity.distance(Vector::ZERO) <= max_speed
        };
        let may_be_free = !is_still && max_speed > F::ZERO && value.stand_in(target).is_none();
        let mut free = *self;
        let is_free = may_be_free && value.distance(previous) <= reach && is_slow(self) && {
            free.move_freely::<false>();
            let is_near = free.value.distance(target) <= reach;
            is_near && is_slow(&free) && limit::is_within(value, free.value, stride)
        };
        let moved = match law {
            _ if is_free => (free.value, free.velocity),
            Law::Spring(by) => limit::spring_limited(value, aim, velocity, by, dt, max_speed),
            Law::Smooth(by) => {
                self.stepped(limit::smerp_limited(value, aim, by, dt, max_speed), is_still)
            }
            Law::Steady(speed) => {
                // Unlike `at_most`, this keeps a NaN in either.
                let speed = if speed < max_speed || speed.is_nan() { speed } else { max_speed };
                self.stepped(limit::advanced(value, aim, speed.at_least(F::ZERO) * dt), is_still)
            }
        };
        self.set((moved.0, limit::no_faster(moved.1, max_speed.at_least(F::ZERO))));
        // A landing is a step too.
        if is_still && value.distance(target) <= stride {
            self.land_if_near();
        }
    }

    /// For a pace with no momentum, whose velocity is its last step.
    #[inline(always)]
    fn stepped(&self, to: V, is_still: bool) -> Moved<F, V> {
        let has_arrived = is_still && to.is_at(self.ends[1]);
        (to, if has_arrived { Vector::ZERO } else { self.value.velocity_to(to, self.dt) })
    }

    #[inline(always)]
    fn land_if_near(&mut self) {
        let Self { value, ends: [_, target], velocity, tolerance, dt, .. } = *self;
        // The fastest that a spring can go and still stay within the tolerance.
        let calm = match self.pace.law() {
            // A ratio that shrinks to zero cannot swing past it, and its logarithm never slows.
            Law::Spring(spring) if value.stand_in(target).is_none() => {
                Some(spring.timing::<F>(dt).omega * tolerance)
            }
            _ => None,
        };
        let zero = Vector::ZERO;
        if calm.is_some_and(|calm| velocity.is_far(zero, calm)) || value.is_far(target, tolerance) {
            return;
        }
        self.aside(move |frame| {
            let is_calm =
                velocity == zero || calm.is_none_or(|calm| velocity.distance(zero) <= calm);
            if tolerance > F::ZERO && is_calm && value.distance(target) <= tolerance {
                frame.set((limit::advanced(value, target, F::INFINITY), zero));
            }
        });
    }

    /// Runs a rare stage out of line and on a copy, so that the usual ones can keep the frame in registers.
    #[inline(always)]
    fn aside(&mut self, stage: impl FnOnce(&mut Self)) {
        let mut copy = *self;
        out_of_line(|| stage(&mut copy));
        self.set((copy.value, copy.velocity));
        self.is_cut = copy.is_cut;
    }

    /// By components, as a verb stored them: a load of the whole would stall.
    #[inline(always)]
    fn set(&mut self, (value, velocity): Moved<F, V>) {
        (self.value, self.velocity) = (value.read_as(), velocity.relabelled());
    }
}
