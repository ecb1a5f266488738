//! Random points: that they stay in their shape, what they draw, and where they draw it from.

use crate::support::exact::{Exact, Point, exact};
use crate::support::inputs::Precision;
use crate::support::subject::{Kind, representatives};
use crate::support::trial::{Trial, for_all, scalar, xyz};
use ext::*;
use glam::{DVec4, Vec2};

/// How far `value` lies outside the shape, and the largest length of any point in it.
fn excess(trial: &Trial, value: Point) -> (Exact, Exact) {
    let zero = exact(0.0);
    let given: Vec<_> = trial.arguments.iter().copied().map(Point::of).collect();
    let (a, offset, size) = (given[0], value - given[0], |index: usize| given[index].length());
    let outside = |x: Exact, a: Exact, b: Exact| (a.min(b) - x).max(x - a.max(b)).max(zero);
    let astray = |from: Point, to: Point, half_angle: Exact| match from.is_zero() || to.is_zero() {
        true => zero,
        false => (from.angle_to(to) - half_angle).max(zero) * to.length(),
    };
    let off_segment = |a: Point, b: Point| {
        let t = if a == b { zero } else { (value - a).dot(b - a) / (b - a).dot(b - a) };
        (a + (b - a) * t.max(zero).min(exact(1.0)) - value).length()
    };
    let round = |inner: Exact, outer: Exact, more: Exact| {
        (outside(offset.length(), inner, outer).max(more), a.length() + inner.max(outer))
    };
    let lifted = offset.0[2].abs();
    match trial.method.name {
        "rand_in_circle" => round(zero, size(1), lifted),
        "rand_on_circle" => round(size(1), size(1), lifted),
        "rand_in_ring" => round(size(1), size(2), lifted),
        "rand_in_sphere" => round(zero, size(1), zero),
        "rand_on_sphere" => round(size(1), size(1), zero),
        "rand_in_disc" if given[1].is_zero() => round(zero, size(2), lifted),
        "rand_in_disc" => round(zero, size(2), offset.dot(given[1].unit()).abs()),
        "rand_in_ring_around_axis" if given[1].is_zero() => round(size(2), size(3), lifted),
        "rand_in_ring_around_axis" => round(size(2), size(3), offset.dot(given[1].unit()).abs()),
        "rand_rotation" => ((value.length() - exact(1.0)).abs(), exact(1.0)),
        "rand_in_sector" => {
            let heading = Point([given[2].x().cos(), given[2].x().sin(), zero, zero]);
            // Beside the tip, a rounding can put the point at any angle and still be as near.
            round(zero, size(1), astray(heading, offset, size(3)).min(offset.length()))
        }
        "rand_spread" => ((value.length() - size(0)).abs().max(astray(a, value, size(1))), size(0)),
        "rand_length" if a.is_zero() => (value.length(), zero),
        "rand_length" => (
            outside(value.length(), size(1), size(2)).max(astray(a, value, zero)),
            size(1).max(size(2)),
        ),
        "rand_on_line" => (off_segment(a, given[1]), size(0).max(size(1))),
        "rand_in_triangle" => {
            let edges = [(a, given[1]), (given[1], given[2]), (given[2], a)];
            let normal = (given[1] - a).cross(given[2] - a);
            let above =
                edges.iter().all(|&(from, to)| (to - from).cross(value - from).dot(normal) > zero);
            let nearest = edges
                .map(|(from, to)| off_segment(from, to))
                .into_iter()
                .reduce(Exact::min)
                .unwrap();
            (
                if above { offset.dot(normal.unit()).abs() } else { nearest },
                size(0).max(size(1)).max(size(2)),
            )
        }
        other => panic!("{other} has no shape here"),
    }
}

#[test]
fn any_bits_give_a_point_in_the_shape() {
    let shapes = "rand_in_circle rand_on_circle rand_in_ring rand_in_sphere rand_on_sphere rand_in_disc \
        rand_in_sector rand_spread rand_length rand_on_line rand_in_triangle rand_in_ring_around_axis rand_rotation";
    for_all(shapes, |trial| {
        let (precision, value) = (trial.subject.precision, trial.value());
        let (excess, scale) =
            excess(&trial, Point::of(if value.is_finite() { value } else { DVec4::ZERO }));
        if !value.is_finite() {
            return assert!(scale > exact(precision.max()), "{trial}");
        }
        let error =
            excess / (scale * exact(precision.epsilon())).max(exact(precision.min_positive()));
        assert!(error <= exact(4.0), "{} outside in {trial}", error.to_f64());
    });
}

#[test]
fn a_number_between_two_is_never_the_higher() {
    for_all("rand_between rand_in_rect rand_in_box", |trial| {
        let ([a, b], value) = (trial.first(), trial.value());
        assert!(
            value.cmpge(a.min(b)).all()
                && (value.cmplt(a.max(b)) | a.cmpeq(b) & value.cmpeq(a)).all(),
            "{trial}"
        );
        assert_eq!(trial.with(0, b).with(1, a).value(), value, "{trial}");
    });
}

#[test]
fn sizes_count_by_magnitude_and_zero_gives_the_degenerate_shape() {
    let sized = [
        (
            "rand_in_circle rand_on_circle rand_in_sphere rand_on_sphere rand_in_sector rand_spread",
            1,
        ),
        ("rand_in_disc", 2),
    ];
    for (names, index) in sized {
        for_all(names, |trial| {
            assert_eq!(
                trial.with(index, -trial.arguments[index]).value(),
                trial.value(),
                "{trial}"
            );
            assert_eq!(trial.with(index, DVec4::ZERO).value(), trial.arguments[0], "{trial}");
        });
    }
    for_all("rand_in_ring rand_length", |trial| {
        let [_, low, high] = trial.first();
        assert_eq!(trial.with(1, -high).with(2, -low).value(), trial.value(), "{trial}");
    });
    for_all("rand_angle_spread", |trial| {
        let turn = trial.with(1, trial.value()).on("angle_delta").value().x;
        let rounding = 16.0 * trial.subject.precision.epsilon();
        assert!(turn.abs() <= trial.arguments[1].x.abs() + rounding, "{trial}");
    });
}

#[test]
fn a_ring_round_a_coordinate_axis_keeps_that_coordinate() {
    for_all("rand_in_ring_around_axis", |trial| {
        for axis in (0..3).filter(|&axis| trial.arguments[1][axis] != 0.0) {
            let value = trial.with(1, DVec4::AXES[axis] * trial.arguments[1]).value();
            assert_eq!(value[axis], trial.arguments[0][axis], "{trial}");
        }
    });
}

/// Pinned: users' seeds depend on these points and on the number of draws, in every release.
#[test]
fn one_seed_gives_the_pinned_points() {
    let (a, b, c) = (xyz(1.0, 2.0, 3.0), xyz(-4.0, 6.0, 5.0), xyz(7.0, -8.0, 0.0));
    let mut table = String::new();
    for subject in &representatives() {
        for method in subject.methods.iter().filter(|method| method.name.starts_with("rand_")) {
            let (mut places, mut sizes) = ([a, b, c].into_iter(), [0.5, 2.0, 0.75].into_iter());
            let arguments = method.roles.iter().map(|role| match role {
                crate::support::inputs::Role::Place => places.next().unwrap(),
                crate::support::inputs::Role::Seed => scalar(7.0),
                _ => scalar(sizes.next().unwrap()),
            });
            let output = (method.run)(&arguments.collect::<Vec<_>>());
            let digits = if subject.precision == Precision::Single { 4 } else { 12 };
            let point = &output.value.to_array()
                [..if subject.kind == Kind::Rotation { 4 } else { subject.dimension }];
            table += &format!(
                "{} {}: {} draws, {point:.digits$?}\n",
                subject.name, method.name, output.draws
            );
        }
    }
    assert!(
        table.lines().eq(include_str!("pinned_points.txt").lines()),
        "the points are now:\n{table}"
    );
}

#[test]
fn every_kind_of_source_works_without_annotations() {
    fn like_macroquad() -> u32 {
        0x4000_0000
    }
    let from_bits = |bits: u64| Vec2::ZERO.rand_in_circle(2.0, &mut || bits);
    assert_eq!(Vec2::ZERO.rand_in_circle(2.0, &mut like_macroquad), Vec2::Y);

    let mut halves = [0x1234_5678_u32, 0x9abc_def0].into_iter();
    let mut low_half_first = || halves.next().unwrap();
    assert_eq!(
        Vec2::ZERO.rand_in_circle(2.0, &mut low_half_first),
        from_bits(0x9abc_def0_1234_5678)
    );

    let mut fast = fastrand::Rng::with_seed(1);
    let expected = from_bits(fast.clone().u64(..));
    assert_eq!(Vec2::ZERO.rand_in_circle(2.0, &mut || fast.u64(..)), expected);

    macro_rules! generator {
        ($rand:ident, $core:ident) => {{
            use $rand::{SeedableRng, rngs::SmallRng, $core};
            let mut rng = SmallRng::seed_from_u64(1);
            let mut twin = rng.clone();
            assert_eq!(Vec2::ZERO.rand_in_circle(2.0, &mut rng), from_bits(twin.next_u64()));
            let erased: &mut dyn $core = &mut rng;
            assert_eq!(Vec2::ZERO.rand_in_circle(2.0, erased), from_bits(twin.next_u64()));
        }};
    }
    #[cfg(feature = "rand-08")]
    generator!(rand08, RngCore);
    #[cfg(feature = "rand-09")]
    generator!(rand09, RngCore);
    generator!(rand, Rng);
}
