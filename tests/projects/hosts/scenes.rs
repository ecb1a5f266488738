//! Followers and tweens in a Bevy world that is saved and loaded. It runs on 0.20 as a downstream project, and on 0.19 beside
//! the games. The worlds in the `format_1` folders never change.

#[allow(unused_imports, reason = "beside the games, the crates below are modules of `bevy`")]
use super::*;
use bevy_asset::{AssetPath, LoadFromPath, UntypedHandle};
use bevy_color::{LinearRgba, Oklaba};
use bevy_ecs::prelude::{AppTypeRegistry, Component, ReflectComponent, World};
use bevy_math::{Quat, Rot2, Vec2, Vec3, vec3};
use bevy_reflect::{GetPath, Reflect, TypePath, std_traits::ReflectDefault};
use bevy_world_serialization::{DynamicWorldBuilder, serde::WorldDeserializer};
use ext::{TowardAdapter, TowardFollower, TowardPace::*, TowardTween};
use serde::de::DeserializeSeed;
use std::any::TypeId;

#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[type_path = "game"]
struct Rig {
    focus: TowardFollower<Vec3>,
    aim: TowardFollower<Vec2>,
    kick: TowardFollower<Quat>,
    turn: TowardFollower<Rot2>,
    tint: TowardFollower<Oklaba>,
    numbers: [TowardFollower<f32>; 3],
}

/// With no `Default`, Bevy has nothing to fall back on.
#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
#[type_path = "game"]
struct Yaw(TowardFollower<f32>);

#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component)]
#[type_path = "game"]
struct Menu {
    alpha: TowardTween<f32>,
    place: TowardTween<Vec2>,
    turn: TowardTween<Quat>,
}

/// A scene names a generic component by the type paths of its parameters too.
#[derive(Component, Reflect, Clone)]
#[reflect(Component)]
#[type_path = "game"]
struct Animated<T>(T);

struct NoAssets;

impl LoadFromPath for NoAssets {
    fn load_from_path_erased(&mut self, _: TypeId, path: AssetPath<'static>) -> UntypedHandle {
        panic!("the world names an asset, {path}")
    }
}

fn world() -> (World, AppTypeRegistry) {
    let (mut world, registry) = (World::new(), AppTypeRegistry::default());
    registry.write().register::<(Rig, Yaw, Menu)>();
    registry.write().register::<(Animated<TowardTween<f32>>, Animated<TowardFollower<f32>>)>();
    world.insert_resource(registry.clone());
    (world, registry)
}

fn saved(component: impl Component) -> String {
    let (mut world, registry) = world();
    let (entity, registry) = (world.spawn(component).id(), registry.read());
    let scene = DynamicWorldBuilder::from_world(&world, &registry).extract_entity(entity).build();
    scene.serialize(&registry).unwrap()
}

fn loaded<C: Component + Clone>(text: &str) -> C {
    let (mut world, registry) = world();
    let scene =
        WorldDeserializer { type_registry: &registry.read(), load_from_path: &mut NoAssets }
            .deserialize(&mut ron::Deserializer::from_str(text).unwrap());
    scene.unwrap().write_to_world(&mut world, &mut Default::default()).unwrap();
    world.query::<&C>().single(&world).unwrap().clone()
}

fn typed_by_hand<C: Component + Clone + TypePath>(fields: &str) -> C {
    let component = format!("{:?}: {fields}", C::type_path());
    loaded(&format!(
        "(resources: {{}}, entities: {{ 4294967295: (components: {{ {component} }}) }})"
    ))
}

/// Every meaning and every pace.
fn rig() -> Rig {
    let mut rig = Rig {
        focus: TowardFollower::new(vec3(1.0, 2.0, 3.0), HalfLife(0.25)).with_tolerance(0.125),
        aim: TowardFollower::direction(Vec2::X, DecayRate(5.0)),
        kick: TowardFollower::new(Quat::IDENTITY, Spring { frequency: 2.0, damping_ratio: 0.5 }),
        turn: TowardFollower::new(Rot2::FRAC_PI_2, Speed(2.0)).with_max_speed(8.0),
        tint: TowardFollower::new(Oklaba::lab(0.5, 0.1, -0.1), HalfLife(0.5)).starting_on_target(),
        numbers: [TowardFollower::angle, TowardFollower::angle_deg, TowardFollower::ratio]
            .map(|new| new(3.0, SmoothTime(0.75))),
    };
    (rig.focus.target, rig.focus.velocity) = (Vec3::NEG_ONE, Vec3::Z);
    rig
}

#[test]
fn format_1_opens() {
    assert_eq!(loaded::<Rig>(include_str!("../../suite/follower/format_1/world.ron")), rig());
}

#[test]
fn a_world_saved_midway_goes_on_with_the_same_bits() {
    let play = |rig: &mut Rig, frame: u16| {
        let (x, dt) = (f32::from(frame) / 20.0, 1.0 / 64.0);
        rig.focus.follow(vec3(x, x.sin(), 2.0), dt);
        rig.aim.follow(Vec2::from_angle(x), dt);
        rig.kick.follow(Quat::from_rotation_y(x), dt);
        rig.turn.follow(Rot2::radians(x), dt);
        rig.tint.follow(Oklaba::lab(0.5, x.sin() * 0.1, 0.1), dt);
        assert!(rig.numbers[0].follow(-3.0, dt).abs() >= 3.0, "it went the long way round");
    };
    let mut first = rig();
    (0..20).for_each(|frame| play(&mut first, frame));
    first.tint.teleport_to_next_target();
    let mut second = loaded::<Rig>(&saved(first.clone()));
    for frame in 20..620 {
        // Printing tells apart any two numbers with different bits.
        assert_eq!(format!("{first:?}"), format!("{second:?}"));
        play(&mut first, frame);
        play(&mut second, frame);
    }
    assert_eq!(second.numbers[0].value, -3.0);

    *second.path_mut::<f32>("focus.pace.0").unwrap() = 0.0;
    assert_eq!(second.focus.follow(Vec3::ONE, 0.01), Vec3::ONE);
}

#[test]
fn a_scene_may_give_only_a_pace() {
    let mut expected = Rig::default();
    expected.focus.pace = HalfLife(0.05);
    assert_eq!(
        typed_by_hand::<Rig>("(focus: (pace: HalfLife(0.05)), kick: (), tint: ())"),
        expected
    );
}

#[test]
fn a_follower_starts_on_its_target_unless_the_scene_says_otherwise() {
    let first =
        |more| typed_by_hand::<Yaw>(&format!("((value: 1.0, target: 2.0, {more}))")).0.update(0.0);
    assert_eq!(["", "starts_on_target: false", "meaning: Direction"].map(first), [2.0, 1.0, 2.0]);
}

#[test]
fn any_one_field_may_be_left_out() {
    let mut whole = TowardFollower::angle(1.0, Speed(2.0)).with_tolerance(0.5).with_max_speed(4.0);
    (whole.target, whole.velocity) = (2.0, 3.0);
    let fields = [
        "value: 1.0",
        "target: 2.0",
        "velocity: 3.0",
        "pace: Speed(2.0)",
        "tolerance: 0.5",
        "max_speed: Some(4.0)",
        "meaning: Radians",
        "starts_on_target: false",
    ];
    for missing in fields {
        let name = missing.split(':').next().unwrap();
        let (mut expected, default) = (whole, TowardFollower::<f32>::default());
        expected.reflect_path_mut(name).unwrap().apply(default.reflect_path(name).unwrap());
        assert_ne!(expected, whole);
        let given: Vec<_> = fields.into_iter().filter(|&field| field != missing).collect();
        assert_eq!(typed_by_hand::<Yaw>(&format!("(({}))", given.join(", "))).0, expected);
    }
}

#[test]
fn a_spring_that_lacks_a_number_takes_that_of_the_default_pace() {
    let pace = |given| typed_by_hand::<Yaw>(&format!("((pace: Spring({given})))")).0.pace;
    assert_eq!(pace("frequency: 2.0"), Spring { frequency: 2.0, damping_ratio: 1.0 });
    assert_eq!(pace("damping_ratio: 0.5"), Spring { frequency: 1.061_033, damping_ratio: 0.5 });
}

#[test]
fn an_inspector_can_make_one() {
    let default = world()
        .1
        .read()
        .get_type_data::<ReflectDefault>(TypeId::of::<TowardFollower<Quat>>())
        .unwrap()
        .default();
    assert_eq!(default.downcast_ref(), Some(&TowardFollower::<Quat>::default()));
    assert_eq!(TowardFollower::<LinearRgba>::default().value, LinearRgba::default());
    assert_eq!(TowardFollower::<Rot2>::default().value, Rot2::IDENTITY);
    assert_eq!(TowardFollower::<f32>::type_path(), "ext::TowardFollower<f32>");
}

#[test]
fn a_follower_of_a_type_with_no_default_is_reflected_too() {
    #[derive(Reflect, Clone, Copy, Debug, PartialEq)]
    struct Pixel([f32; 2]);
    impl From<mint::Vector2<f32>> for Pixel {
        fn from(vector: mint::Vector2<f32>) -> Self {
            Self(vector.into())
        }
    }
    impl From<Pixel> for mint::Vector2<f32> {
        fn from(pixel: Pixel) -> Self {
            pixel.0.into()
        }
    }
    impl TowardAdapter for Pixel {
        type Mint = mint::Vector2<f32>;
        type Difference = Self;
    }
    let follower = TowardFollower::new(Pixel([1.0, 2.0]), Speed(1.0));
    assert_eq!(bevy_reflect::FromReflect::from_reflect(&follower), Some(follower));
}

#[test]
fn a_tween_opens_from_format_1_and_from_its_own_save() {
    let mut menu = Menu {
        alpha: TowardTween::default(),
        place: TowardTween::new(Vec2::X),
        turn: TowardTween::new(Quat::from_xyzw(0.0, 0.6, 0.0, 0.8)),
    };
    menu.alpha.go_to(8.0, 2.0);
    menu.place.go_to(Vec2::new(17.0, -32.0), 0.5);
    let _ = (menu.alpha.update(1.0), menu.place.update(0.125));
    assert_eq!(loaded::<Menu>(include_str!("../../suite/tween/format_1/world.ron")), menu);

    menu.turn.go_to(Quat::from_rotation_x(1.0), 0.3);
    menu.turn.update(0.1);
    assert_eq!(loaded::<Menu>(&saved(menu.clone())), menu);
    assert_eq!(TowardTween::<f32>::type_path(), "ext::TowardTween<f32>");
    let registry = world().1;
    assert!(
        registry
            .read()
            .get_type_data::<ReflectDefault>(TypeId::of::<TowardTween<Quat>>())
            .is_some()
    );
}

#[test]
fn a_scene_that_names_the_types_opens() {
    let scene = include_str!("../../suite/tween/format_1/generic_world.ron");
    assert_eq!(loaded::<Animated<TowardTween<f32>>>(scene).0.update(0.5), 7.5);
    assert_eq!(loaded::<Animated<TowardFollower<f32>>>(scene).0.pace, HalfLife(0.5));
}

#[test]
fn a_scene_may_leave_out_any_field_of_a_tween() {
    let mut menu = loaded::<Menu>(include_str!("../../suite/tween/format_1/partial_world.ron"));
    assert_eq!((menu.place.update(1.0), menu.turn), (Vec2::new(6.0, 3.0), TowardTween::default()));
    // It holds the value that it was given, and can still be sent to the target that it was not.
    assert_eq!(menu.alpha.update(1.0), 1.0);
    menu.alpha.go_to(0.0, 2.0);
    assert_eq!(menu.alpha.update(1.0), 0.25);

    let names = ["value", "start", "target", "elapsed", "duration"];
    for missing in names {
        let given: Vec<_> = names
            .iter()
            .filter(|&&name| name != missing)
            .map(|name| format!("{name}: 3.0"))
            .collect();
        let alpha =
            typed_by_hand::<Menu>(&format!("(alpha: ({}), place: (), turn: ())", given.join(", ")))
                .alpha;
        for name in names {
            let number =
                alpha.path::<f32>(name).map(|&x| f64::from(x)).or(alpha.path::<f64>(name).copied());
            assert_eq!(number.unwrap(), if name == missing { 0.0 } else { 3.0 });
        }
    }
}
