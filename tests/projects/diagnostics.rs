//! Programs that must not compile, and what the compiler then tells their author.

use crate::{CRATE, Project};

fn error(name: &str, features: &str, dependency: &str, body: &str) -> String {
    let source = format!("use ext::*;\nfn main() {{ {body} }}");
    let project =
        Project::new(name, &format!("features = {features}"), dependency, "main.rs", &source);
    project.locked().cargo("check").expect_err("it compiled")
}

#[test]
fn a_forgotten_or_mismatched_backend_names_the_features() {
    let calls = [
        "heading_to(v)",
        "rand_on_line(v, &mut || 0_u64)",
        "move_toward(v, 1.0)",
        "inverse_lerp(v, v)",
        "slerp_with_length(v, 0.5)",
        "to_mint()",
    ];
    let uses = calls.map(|call| format!("let _ = v.{call};")).concat();
    let body = format!("let v = glam::Vec2::X; {uses} [v].smerp_each(&[v], 1.0, 1.0);");
    let body = body + "fn generic(_: impl TowardMotion<f32> + TowardTurn<f32>) {} generic(v);";
    for (name, features) in [("forgotten", "[]"), ("mismatched", "['bevy-018']")] {
        let error = error(name, features, "glam = '0.34'", &body);
        let errors: Vec<_> = error.split("error[").skip(1).collect();
        assert!(errors.len() >= calls.len() + 2, "{error}");
        for error in errors {
            assert!(error.contains("`bevy-0NN`, `glam-0NN` or `nalgebra-0NN`"), "{error}");
        }
    }
}

#[test]
fn an_ordinary_mistake_says_what_is_supported_in_the_users_own_terms() {
    let (anything, vectors) = ("does not support", "2D and 3D vectors");
    let mistakes = [
        ("IVec2::X.smerp(IVec2::Y, 1.0, 1.0)", anything),
        ("Mat3::ZERO.lerp_to(Mat3::ZERO, 0.5)", anything),
        ("1_i32.move_toward(2, 1)", anything),
        ("1_f32.distance_to(2.0)", vectors),
        ("1_f32.slerp_with_length(2.0, 0.5)", vectors),
        ("[1_f32].smerp_each(&[2.0], 1.0, 1.0)", vectors),
        ("Vec4::X.rotate_toward(Vec4::Y, 1.0)", "can turn only rotations and 2D and 3D vectors"),
        ("Vec4::X.smerp_direction(Vec4::Y, 1.0, 1.0)", vectors),
        ("Vec4::X.rand_in_circle(1.0, &mut || 0_u64)", vectors),
        ("Vec3::X.facing(Vec3::X, Vec3::X, Vec3::Y)", "is for rotations"),
        ("Vec3::X.heading_to(Vec3::Y)", "is for 2D vectors"),
        ("Vec2::X.rand_in_sphere(1.0, &mut || 0_u64)", "is for 3D vectors"),
        ("Vec2::X.convert::<Vec3>()", "the dimension differs"),
        ("Vec2::X.convert::<DVec2>()", "the scalar or"),
    ];
    let body = mistakes.map(|(mistake, _)| format!("\n{{ let _ = || {mistake}; }}")).concat();
    let all = error("mistakes", "['glam']", "glam = '0.34'", &format!("use glam::*; {body}\n"));
    for (mistake, explanation) in mistakes {
        let error = all.split("error[").find(|error| error.contains(mistake)).expect(mistake);
        let headline = error.lines().next().unwrap();
        assert!(headline.contains(explanation) && headline.contains("feature"), "{error}");
        assert!(error.contains("supported types: "), "{error}");
        assert!(!mistake.starts_with("Vec4") || error.contains("have no direction"), "{error}");
        for internal in ["D1", "D2", "D3", "D4", "Space", "MintType", "Sealed", "Float"] {
            assert!(
                !error.split(|c: char| !c.is_alphanumeric()).any(|word| word == internal),
                "{error}"
            );
        }
    }
}

#[test]
fn an_ordinary_mistake_leads_to_its_remedy_in_a_few_notes() {
    let mistakes = [
        ("IVec2::X.smerp(IVec2::Y, 1.0, 1.0)", "the floating-point vectors"),
        ("Affine3A::ZERO.smerp(Affine3A::ZERO, 1.0, 1.0)", "field by field"),
        ("Color(1.0).smerp(Color(0.0), 1.0, 1.0)", "or a colour with a hue, to `Oklaba`"),
        ("|own: &mut Color| own.smerp(*own, 1.0, 1.0)", "field by field"),
        ("|own: std::cell::RefMut<Color>| own.smerp(*own, 1.0, 1.0)", "field by field"),
        ("(0_f32, 1_f32).smerp((1.0, 0.0), 1.0, 1.0)", "field by field"),
        ("blend(Quat::IDENTITY)", "`<K: TowardKind, T: TowardInterpolate<f32, K>>`"),
        ("damp(Quat::IDENTITY)", "`<K: TowardKind, T: TowardMotion<f32, K>>`"),
        (
            "Quat::IDENTITY.slerp_with_length(Quat::IDENTITY, 0.5)",
            "interpolate a rotation, use `lerp_to`",
        ),
        ("1.0_f32.inverse_lerp(2.0, 1.5)", "on a number, use `norm_range`"),
    ];
    let items = "use glam::*; #[derive(Clone, Copy)] struct Color(f32);
        fn blend<T: TowardInterpolate<f32>>(_: T) {}
        fn damp<T: TowardMotion<f32>>(_: T) {}";
    let body = mistakes.map(|(mistake, _)| format!("\n{{ let _ = || {mistake}; }}")).concat();
    let all = error("remedies", "['glam']", "glam = '0.34'", &format!("{items}{body}\n"));
    for (mistake, remedy) in mistakes {
        let error = all.split("error[").find(|error| error.contains(mistake)).expect(mistake);
        assert!(error.contains(remedy), "{error}");
        // The compiler adds notes of its own, about bounds.
        assert!(error.matches("= note: ").count() <= 5, "{error}");
    }
}

#[test]
fn a_follower_of_the_wrong_type_says_what_fits() {
    let mistakes = [
        ("TowardFollower::angle(Vec3::X, pace)", "is not `f32` or `f64`"),
        ("TowardFollower::ratio(Vec2::X, pace)", "is not `f32` or `f64`"),
        ("TowardFollower::direction(1_f32, pace)", "is for 2D and 3D vectors"),
        ("TowardFollower::direction(Vec4::X, pace)", "have no direction"),
        ("|_: TowardFollower<Affine3A>| ()", "field by field"),
        ("|_: TowardFollower<IVec2>| ()", "floating-point"),
        (
            "match pace { Speed(_) | HalfLife(_) | DecayRate(_) | SmoothTime(_) | Spring { .. } => {} }",
            "`_` not covered",
        ),
    ];
    let items = "use {glam::*, TowardPace::*}; const pace: TowardPace<f32> = Speed(1.0);";
    let functions = mistakes
        .iter()
        .enumerate()
        .map(|(at, (mistake, _))| format!("\nfn f{at}() {{ let _ = {mistake}; }}"));
    let all = error(
        "followers",
        "['glam']",
        "glam = '0.34'",
        &format!("{items}{}\n", functions.collect::<String>()),
    );
    for (at, (mistake, remedy)) in mistakes.into_iter().enumerate() {
        let error = all
            .split("error[")
            .find(|error| error.contains(&format!("fn f{at}()")))
            .expect(mistake);
        assert!(error.contains(remedy), "{error}");
    }
}

#[test]
fn a_dropped_result_says_to_assign_it() {
    let body = "let position = [0_f32; 3]; position.smerp([1.0; 3], 0.1, 0.1);";
    let error = error("dropped", "[]", "", body);
    assert!(error.contains("returns the new value") && error.contains("assign it"), "{error}");

    for file in std::fs::read_dir(format!("{CRATE}/src/methods")).unwrap() {
        let path = file.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        assert!(!source.contains("#[must_use]"), "{} gives no reason", path.display());
    }
}

#[test]
fn a_forgotten_rand_version_names_the_features() {
    let dependency = "rand = { version = '0.10', default-features = false }";
    let body = "|rng: &mut rand::rngs::SmallRng| f32::rand_angle(rng);";
    let error = error("no-rand", "[]", dependency, body);
    assert!(
        error.contains("is its feature (`rand-08`, `rand-09` or `rand-010`) enabled?"),
        "{error}"
    );
}

#[test]
fn the_traits_are_sealed() {
    let body = "#[derive(Clone, Copy)] struct Mine; impl TowardInterpolate<f32> for Mine {} \
        impl TowardScalar for Mine {} impl TowardSource<()> for Mine {}";
    let error = error("sealed", "[]", "", body);
    for missing in ["Value<f32>", "Float", "toward_draw"] {
        assert!(error.contains(missing), "{error}");
    }
}

#[test]
fn the_command_that_the_errors_name_lists_both_of_two_glams() {
    let hint = error(
        "hint",
        "[]",
        "glam = '0.34'",
        "let _ = glam::Vec2::X.smerp(glam::Vec2::Y, 1.0, 1.0);",
    );
    let command =
        hint.split("`cargo ").nth(1).and_then(|rest| rest.split('`').next()).expect(&hint);
    let project =
        Project::new("two-glams", "features = ['bevy-018']", "glam = '0.34'", "lib.rs", "");
    let listed = project.locked().cargo(command).unwrap();
    assert!(listed.contains("glam v0.30") && listed.contains("glam v0.34"), "{listed}");
}

#[test]
fn a_follower_of_a_dir3_names_the_constructor_and_does_not_blame_a_feature() {
    let body = "use bevy_math::Dir3; struct Aim(TowardFollower<Dir3>);
        let _ = TowardFollower::new(Dir3::X, TowardPace::Speed(1.0));";
    let dependency =
        "bevy_math = { version = '0.19', default-features = false, features = ['nostd-libm'] }";
    let all = error("dir3", "['glam-032']", dependency, body);
    for line in ["struct Aim", "TowardFollower::new"] {
        let error = all.split("error[").find(|error| error.contains(line)).expect(line);
        let (opening, notes) = error.split_once("= note: ").expect(error);
        assert!(
            notes.contains("`TowardFollower::direction`") && !opening.contains("feature"),
            "{error}"
        );
    }
}
