//! Fails unless this build gives the pinned bits.

#[allow(unused, reason = "the suite uses the rest")]
#[path = "../../support"]
mod support {
    pub mod fingerprint;
    pub mod inputs;
    pub mod subject;
}

fn main() {
    let found = support::fingerprint::fingerprint();
    println!("{found:#x}");
    assert_eq!(found, support::fingerprint::PINNED);
}
