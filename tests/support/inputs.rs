//! Generates seeded random arguments, from typical to extreme. They are the same on every platform.

use core::f64::consts::PI;
use glam::DVec4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    Single,
    Double,
}

impl Precision {
    fn pick<T>(self, single: T, double: T) -> T {
        if self == Self::Single { single } else { double }
    }

    pub fn round(self, value: f64) -> f64 {
        self.pick(value as f32 as f64, value)
    }

    pub fn epsilon(self) -> f64 {
        self.pick(f32::EPSILON as f64, f64::EPSILON)
    }

    pub fn min_positive(self) -> f64 {
        self.pick(f32::MIN_POSITIVE as f64, f64::MIN_POSITIVE)
    }

    pub fn max(self) -> f64 {
        self.pick(f32::MAX as f64, f64::MAX)
    }
}

/// What an argument is for, which decides the values worth trying.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A value of the receiver's type. It is often nearly equal or nearly opposite to the receiver.
    Place,
    Velocity,
    /// A quaternion, most often of about unit length.
    Rotation,
    /// A 2D rotation as a cosine and a sine, usually of about unit length.
    Planar,
    /// A velocity in radians or in log space, so its magnitude is independent of the value's.
    Spin,
    /// A vector argument of a rotation's method. It is often nearly parallel or opposite to an earlier one.
    Axis,
    /// A number that most often has the sign of the receiver.
    Zoom,
    /// A factor for each axis.
    Factors,
    Fraction,
    Distance,
    Angle,
    Degrees,
    Time,
    /// A time that the method counts down.
    TimeLeft,
    Ratio,
    /// Selects the random source: 0 returns all zero bits, -1 all one bits, and any other number is a seed.
    Seed,
}

/// The argument generator for one type. Each argument is a `DVec4` whose components the type's scalar can represent
/// exactly, padded with zeros.
pub struct Inputs {
    rng: fastrand::Rng,
    precision: Precision,
    dimension: usize,
    /// The typical magnitude of the arguments in the current call.
    size: f64,
}

impl Inputs {
    pub fn new(precision: Precision, dimension: usize) -> Self {
        Self { rng: fastrand::Rng::with_seed(2026), precision, dimension, size: 1.0 }
    }

    /// Generates one finite argument for each role.
    pub fn finite(&mut self, roles: &[Role]) -> Vec<DVec4> {
        self.size = match self.one_of(8) {
            0 => self.precision.max() * self.between(0.1, 1.0),
            1 => self.precision.min_positive() * self.power(-30, 30),
            2 | 3 => self.any_size(),
            _ => self.power(-8, 12),
        };
        let mut arguments: Vec<DVec4> = Vec::new();
        for &role in roles {
            let value = match role {
                Role::Place | Role::Velocity => self.place(&arguments),
                Role::Axis => self.place(&arguments[1..]),
                Role::Rotation => self.rotation(arguments.first().copied()),
                Role::Planar => self.planar(arguments.first().copied()),
                Role::Spin => self.spin(),
                Role::Zoom => self.zoom(&arguments),
                Role::Factors => self.vector(Self::fraction),
                Role::TimeLeft => {
                    DVec4::ZERO.with_x(self.time_left(arguments[arguments.len() - 1].x))
                }
                Role::Degrees => DVec4::ZERO.with_x(self.scalar(Role::Angle, &[]) / PI * 180.0),
                _ => DVec4::ZERO.with_x(self.scalar(role, &arguments)),
            };
            let max = self.precision.max();
            arguments.push(self.held(role, value.map(|x| x.clamp(-max, max))));
        }
        arguments
    }

    /// Like `finite`, but with some components replaced by infinities, NaNs and other special values.
    pub fn wild(&mut self, roles: &[Role]) -> Vec<DVec4> {
        let (normal, max) = (self.precision.min_positive(), self.precision.max());
        let edges =
            [0.0, 1.0, normal * self.precision.epsilon(), normal, max, f64::INFINITY, f64::NAN];
        let mut arguments = self.finite(roles);
        for (argument, &role) in arguments.iter_mut().zip(roles) {
            if role != Role::Seed && self.one_of(4) == 0 {
                let edge = edges[self.one_of(edges.len())] * self.sign();
                argument[self.one_of(self.components(role))] = edge;
            }
        }
        arguments
    }

    /// Rounds `value` to the type's scalar, and zeroes the components that an argument in this role does not have.
    pub fn held(&self, role: Role, value: DVec4) -> DVec4 {
        let component = |axis| if axis < self.components(role) { value[axis] } else { 0.0 };
        [0, 1, 2, 3].map(|axis| self.precision.round(component(axis))).into()
    }

    pub fn components(&self, role: Role) -> usize {
        match role {
            Role::Rotation => 4,
            Role::Planar => 2,
            Role::Place | Role::Velocity | Role::Spin | Role::Axis | Role::Factors => {
                self.dimension
            }
            _ => 1,
        }
    }

    fn rotation(&mut self, earlier: Option<DVec4>) -> DVec4 {
        let unit = |q: DVec4| (q / q.abs().max_element()).try_normalize().unwrap_or(DVec4::W);
        let sparse = self.one_of(4) == 0;
        let fresh = unit(
            [(); 4]
                .map(|()| if sparse && self.rng.bool() { 0.0 } else { self.between(-1.0, 1.0) })
                .into(),
        );
        let other = earlier.map_or(fresh, unit);
        let half_turn = unit(fresh - other * fresh.dot(other));
        let direction = match self.one_of(12) {
            0 => return earlier.unwrap_or(DVec4::W) * self.sign(),
            1..=3 => unit(other + fresh * self.slight()),
            4 => half_turn,
            5 => unit(half_turn + other * self.slight()),
            _ => fresh,
        };
        direction * self.length() * self.sign()
    }

    fn planar(&mut self, earlier: Option<DVec4>) -> DVec4 {
        let unit = |z: DVec4| (z / z.abs().max_element()).try_normalize().unwrap_or(DVec4::X);
        let fresh = unit(DVec4::new(self.between(-1.0, 1.0), self.between(-1.0, 1.0), 0.0, 0.0));
        let other = earlier.map_or(fresh, unit);
        let direction = match self.one_of(12) {
            0 | 1 => return earlier.unwrap_or(DVec4::X) * self.sign(),
            2..=4 => unit(other + fresh * self.slight()),
            5 => -unit(other + fresh * self.slight()),
            6 => [DVec4::X, DVec4::Y][self.one_of(2)] * self.sign(),
            _ => fresh,
        };
        direction * self.length()
    }

    /// A random length for a quaternion or 2D rotation, which is usually 1.
    fn length(&mut self) -> f64 {
        match self.one_of(16) {
            0 => 0.0,
            1 => self.any_size(),
            2..=4 => 1.0 + self.slight(),
            _ => 1.0,
        }
    }

    fn spin(&mut self) -> DVec4 {
        let speed = match self.one_of(16) {
            0 | 1 => 0.0,
            2 => self.any_size(),
            3 => self.slight(),
            _ => self.power(-4, 8),
        };
        self.vector(|inputs| inputs.between(-1.0, 1.0)) * speed
    }

    fn zoom(&mut self, earlier: &[DVec4]) -> DVec4 {
        let value = self.place(earlier);
        match earlier.first() {
            Some(first) if self.one_of(8) > 0 => value.copysign(*first),
            _ => value,
        }
    }

    fn place(&mut self, earlier: &[DVec4]) -> DVec4 {
        let (size, stretch) = (self.size, self.power(-4, 0));
        let fresh = self.vector(|inputs| match inputs.one_of(12) {
            0 => 0.0,
            1 => size * inputs.power(-60, 0),
            _ => size * inputs.between(-1.0, 1.0),
        });
        let other =
            if earlier.is_empty() { fresh } else { earlier[self.one_of(earlier.len().min(2))] };
        let slight = fresh * self.slight();
        match self.one_of(16) {
            0 => DVec4::ZERO,
            1 => other,
            2 => -other,
            3 => other + slight,
            4 => (other + slight) * stretch,
            5 | 6 => -(other + slight) * stretch,
            7 => self.any_size() * self.vector(|inputs| inputs.between(-1.0, 1.0)),
            // Exactly parallel or opposite, at quite another size.
            8 => {
                other
                    * self.sign()
                    * libm::scalbn(1.0, self.rng.i32(-250..250) * self.precision.pick(1, 4))
            }
            _ => fresh,
        }
    }

    fn scalar(&mut self, role: Role, earlier: &[DVec4]) -> f64 {
        match (role, self.one_of(12)) {
            (Role::Seed, choice @ (0 | 1)) => -(choice as f64),
            (Role::Seed, _) => self.rng.u32(1..1 << 24) as f64,
            (Role::Fraction, _) => self.fraction(),
            (_, 0) => 0.0,
            (Role::Distance, 1) => self.any_size() * self.sign(),
            (Role::Distance, 2) => -self.size * self.between(0.0, 1.0),
            (Role::Distance, 3) => self.size * self.slight(),
            (Role::Distance, 4 | 5) if earlier.len() > 1 => {
                (earlier[0] * 0.5 - earlier[1] * 0.5).abs().max_element() * self.between(0.0, 4.0)
            }
            (Role::Distance, _) => self.size * self.between(0.0, 1.0),
            (Role::Angle, 1) => self.any_size() * self.sign(),
            (Role::Angle, 2) => self.slight(),
            (Role::Angle, 3) => PI * self.sign(),
            (Role::Angle, 4) => (PI + self.slight()) * self.sign(),
            (Role::Angle, 5) => self.between(-400.0, 400.0),
            (Role::Angle, _) => self.between(-PI, PI),
            (_, 1) => -self.power(-8, 4),
            (Role::Time, 2) => self.any_size(),
            (Role::Time, _) => self.power(-12, 5),
            (_, 2) => 1.0,
            (_, 3 | 4) => 1.0 + self.slight(),
            (_, 5) => self.power(-30, 30),
            (_, 6) => 1000.0,
            _ => self.between(0.0, 2.0),
        }
    }

    fn time_left(&mut self, dt: f64) -> f64 {
        if self.one_of(3) == 0 {
            self.scalar(Role::Time, &[])
        } else {
            dt * (1.0 + self.power(-8, 8))
        }
    }

    fn fraction(&mut self) -> f64 {
        match self.one_of(12) {
            0 => 0.0,
            1 => 1.0,
            2 => self.slight().abs(),
            3 => 1.0 + self.slight(),
            4 => self.between(-3.0, 4.0),
            5 => self.power(0, 16) * self.sign(),
            _ => self.between(0.0, 1.0),
        }
    }

    fn vector(&mut self, mut component: impl FnMut(&mut Self) -> f64) -> DVec4 {
        let mut vector = DVec4::ZERO;
        (0..self.dimension).for_each(|axis| vector[axis] = component(self));
        vector
    }

    /// A small relative difference, from well below `EPSILON` up to a few per cent.
    fn slight(&mut self) -> f64 {
        self.power(self.precision.pick(-27, -56), -4) * self.sign()
    }

    fn any_size(&mut self) -> f64 {
        self.power(self.precision.pick(-149, -1074), self.precision.pick(127, 1023))
    }

    fn power(&mut self, low: i32, high: i32) -> f64 {
        libm::scalbn(self.between(1.0, 2.0), self.rng.i32(low..high))
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.rng.f64()
    }

    fn sign(&mut self) -> f64 {
        if self.rng.bool() { 1.0 } else { -1.0 }
    }

    pub fn one_of(&mut self, count: usize) -> usize {
        // Drawing a `usize` would differ between 32-bit and 64-bit platforms.
        self.rng.u32(..count as u32) as usize
    }
}
