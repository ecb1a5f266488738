//! What the suite shares with the accuracy table and the platform check.

pub mod exact;
pub mod follower;
pub mod inputs;
pub mod pins;
pub mod reference;
pub mod subject;
