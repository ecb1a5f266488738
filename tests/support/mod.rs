//! What the suite shares with the accuracy table and the platform check.

pub mod exact;
pub mod fingerprint;
pub mod inputs;
pub mod reference;
pub mod subject;
