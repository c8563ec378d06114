//! What `/help` says beyond the released commands.

use wordrace_protocol::dialect::{Effect, Follower};

/// Adds to the help among `effects`, if there is one.
pub(super) fn add_to(effects: &mut [Effect], follower: &Follower) {
    let [Effect::Show(report)] = effects else { return };
    let Some(details) = follower.details().filter(|_| report.title == "Commands") else { return };
    let mode = &details.setup.mode;
    let mut lines = vec![mode.summary.to_string(), String::new()];
    if details.stage.wheel.is_some() {
        lines.push(
            "/spin             spin the wheel; a consonant without a spin spins it too".into(),
        );
    }
    report.lines.splice(0..0, lines);
}
