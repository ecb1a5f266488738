//! Every feature name ever released, and the libraries that it stands for.

use crate::Project;

const RELEASED: [(&str, &[&str]); 26] = [
    ("default", &["fearless_simd v"]),
    ("std", &["fearless_simd v"]),
    ("serde", &["serde v1"]),
    ("glam", &["glam v0.34"]),
    ("glam-027", &["glam v0.27"]),
    ("glam-028", &["glam v0.28"]),
    ("glam-029", &["glam v0.29"]),
    ("glam-030", &["glam v0.30"]),
    ("glam-031", &["glam v0.31"]),
    ("glam-032", &["glam v0.32"]),
    ("glam-033", &["glam v0.33"]),
    ("glam-034", &["glam v0.34"]),
    ("nalgebra", &["nalgebra v0.35"]),
    ("nalgebra-033", &["nalgebra v0.33"]),
    ("nalgebra-034", &["nalgebra v0.34"]),
    ("nalgebra-035", &["nalgebra v0.35"]),
    ("rand", &["rand_core v0.10"]),
    ("rand-08", &["rand_core v0.6"]),
    ("rand-09", &["rand_core v0.9"]),
    ("rand-010", &["rand_core v0.10"]),
    ("bevy-015", &["glam v0.29", "rand_core v0.6"]),
    ("bevy-016", &["glam v0.29", "rand_core v0.6"]),
    ("bevy-017", &["glam v0.30", "rand_core v0.9"]),
    ("bevy-018", &["glam v0.30", "rand_core v0.9"]),
    (
        "bevy-019",
        &[
            "glam v0.32",
            "rand_core v0.10",
            "bevy_math v0.19",
            "bevy_color v0.19",
            "bevy_reflect v0.19",
        ],
    ),
    (
        "bevy-020",
        &[
            "glam v0.33",
            "rand_core v0.10",
            "bevy_math v0.20",
            "bevy_color v0.20",
            "bevy_reflect v0.20",
        ],
    ),
];

#[test]
fn the_manuals_other_ways_to_import_compile() {
    let call = "pub fn half(x: f32) -> f32 { x.midpoint_to(0.0) }";
    for (name, options, import) in [
        ("renamed", "package = 'toward'", "use toward::*;"),
        ("shadowed", "features = []", "mod ext {} use ::ext::*;"),
    ] {
        let project = Project::new(name, options, "", "lib.rs", &format!("{import} {call}"));
        project.locked().cargo("check").unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn every_released_feature_still_brings_its_libraries() {
    for (feature, libraries) in RELEASED {
        let options = format!("default-features = false, features = ['{feature}']");
        let project = Project::new("features", &options, "", "lib.rs", "").locked();
        let tree = project.cargo("tree").unwrap_or_else(|error| panic!("{feature}: {error}"));
        assert!(libraries.iter().all(|library| tree.contains(library)), "{feature}: {tree}");
        let is_new_bevy = ["bevy-019", "bevy-020"].contains(&feature);
        assert_eq!(tree.contains("bevy_"), is_new_bevy, "{feature}: {tree}");
        assert_eq!(tree.contains("serde"), is_new_bevy || feature == "serde", "{feature}: {tree}");
    }
}
