//! `TowardTween`.

mod moves;
mod saved;
mod targets;

use crate::support::{run::Run, subject::Subject};
use ext::TowardPace;

/// Places values of the subject's type along one path, and measures the distance between them.
fn ruler(subject: &Subject) -> Run<'_> {
    Run::new(subject, &subject.followers[0], TowardPace::default())
}
