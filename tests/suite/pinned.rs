//! The pinned bits, in whichever build runs this.

use crate::support::pins;

#[test]
fn this_platform_gives_the_pinned_bits() {
    let (found, path) = (pins::found(), concat!(env!("CARGO_TARGET_TMPDIR"), "/pinned_bits.txt"));
    std::fs::write(path, &found).unwrap();
    let differences = pins::differences(&found).join("\n");
    assert!(
        differences.is_empty(),
        "{differences}\nIf that is meant, copy {path} to tests/support"
    );
}
