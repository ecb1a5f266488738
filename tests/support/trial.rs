//! One call of a method from a type's table.

use super::subject::{Kind, Method, Output, Subject, representatives, those_with};
use glam::DVec4;

/// How many seeded calls a property test makes. `TOWARD_EFFORT=100` makes a hundred times as many.
pub fn rounds(usual: usize) -> usize {
    usual * std::env::var("TOWARD_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}

pub fn scalar(value: f64) -> DVec4 {
    DVec4::ZERO.with_x(value)
}

pub fn xyz(x: f64, y: f64, z: f64) -> DVec4 {
    DVec4::new(x, y, z, 0.0)
}

/// One method of one type, with arguments to call it on.
#[derive(Clone)]
pub struct Trial<'a> {
    pub subject: &'a Subject,
    pub method: &'a Method,
    pub arguments: Vec<DVec4>,
}

impl<'a> Trial<'a> {
    /// Rounds the arguments to what the type can represent.
    pub fn new(
        subject: &'a Subject,
        name: &str,
        arguments: impl IntoIterator<Item = DVec4>,
    ) -> Self {
        let (method, inputs) = (subject.method(name), subject.inputs());
        let arguments: Vec<_> = arguments.into_iter().collect();
        assert_eq!(arguments.len(), method.roles.len(), "the arguments of {name}");
        let held =
            method.roles.iter().zip(arguments).map(|(&role, value)| inputs.held(role, value));
        Self { subject, method, arguments: held.collect() }
    }

    pub fn run(&self) -> Output {
        (self.method.run)(&self.arguments)
    }

    pub fn value(&self) -> DVec4 {
        self.run().value
    }

    pub fn with(&self, index: usize, argument: DVec4) -> Self {
        let mut changed = self.clone();
        changed.arguments[index] = self.subject.inputs().held(self.method.roles[index], argument);
        changed
    }

    /// The same arguments, for another method of the same type.
    pub fn on(&self, name: &str) -> Self {
        Self { method: self.subject.method(name), ..self.clone() }
    }

    /// The first `N` arguments.
    pub fn first<const N: usize>(&self) -> [DVec4; N] {
        *self.arguments.first_chunk().unwrap()
    }
}

impl std::fmt::Display for Trial<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let arguments: Vec<_> = self.arguments.iter().map(DVec4::to_array).collect();
        write!(f, "{}::{}{arguments:?} = {:?}", self.subject.name, self.method.name, self.run())
    }
}

/// Checks a property of the named methods, with seeded finite arguments, on every representative that has them.
pub fn for_all(names: &str, check: impl FnMut(Trial)) {
    for_all_of(&[Kind::Line, Kind::Rotation, Kind::Planar], names, check);
}

pub fn for_all_of(kinds: &[Kind], names: &str, mut check: impl FnMut(Trial)) {
    for name in names.split_whitespace() {
        for subject in &those_with(representatives(), name, |subject| kinds.contains(&subject.kind))
        {
            let (method, mut inputs) = (subject.method(name), subject.inputs());
            for _ in 0..rounds(1500) {
                check(Trial { subject, method, arguments: inputs.finite(method.roles) });
            }
        }
    }
}
