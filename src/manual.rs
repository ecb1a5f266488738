//! The manual: how to choose a method, recipes to paste, and what every method guarantees.
//!
//! Start with [terms and conventions](concepts), and then [choosing a method](choosing).

/// Declares each page of `docs` as a module, with its search terms.
///
/// A page's link labels point to files. Markdown uses the first definition of a label, so the definitions here redirect
/// those links to the modules.
macro_rules! pages {
    ($($module:ident $file:literal $($term:literal)*,)+) => {$(
        #[doc = "[accuracy]: crate::manual::accuracy"]
        #[doc = "[bevy]: crate::manual::bevy"]
        #[doc = "[cameras]: crate::manual::cameras"]
        #[doc = "[choosing]: crate::manual::choosing"]
        #[doc = "[concepts]: crate::manual::concepts"]
        #[doc = "[guarantees]: crate::manual::guarantees"]
        #[doc = "[in-a-system]: crate::manual::speed#in-a-bevy-system"]
        #[doc = "[physics]: crate::manual::physics"]
        #[doc = "[recipes]: crate::manual::recipes"]
        #[doc = "[saving]: crate::manual::saving"]
        #[doc = "[shake]: crate::manual::tweens#screen-shake"]
        #[doc = "[speed]: crate::manual::speed"]
        #[doc = "[thousands]: crate::manual::recipes#thousands-of-entities"]
        #[doc = "[tweens]: crate::manual::tweens"]
        #[doc = include_str!("../docs/pictures/embedded.txt")]
        #[doc = include_str!(concat!("../docs/", $file))]
        $(#[doc(alias = $term)])*
        pub mod $module {}
    )+};
}

pages! {
    accuracy "accuracy.md" "precision",
    bevy "bevy.md" "Color" "Oklaba" "plugin",
    cameras "cameras.md" "deadzone" "dead zone" "portal" "fixed timestep" "pixel snapping" "look-ahead",
    choosing "choosing.md" "zoom" "recoil" "jitter" "frame rate" "tuning",
    concepts "concepts.md" "glossary" "import",
    guarantees "guarantees.md" "determinism" "deterministic" "panic",
    nalgebra "nalgebra.md" "Isometry3",
    other_libraries "other-libraries.md" "Unity" "Godot" "Unreal" "DOTween",
    physics "physics.md" "grab" "held object",
    recipes "recipes.md" "waypoint" "turret" "snapshot" "Dir3" "Transform",
    saving "saving.md" "serde" "Reflect" "scene",
    speed "speed.md" "benchmark" "performance",
    tweens "tweens.md" "fade" "pop-up" "flash" "shake" "screen shake" "delay" "audio",
}
