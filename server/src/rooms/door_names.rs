//! How a player came in. A room keeps it only for the log, the metrics and `admin who`.

pub(crate) const FRAMES: &str = "frames";
pub(crate) const LINES: &str = "lines";
pub(crate) const WEB: &str = "web";
pub(crate) const SSH: &str = "ssh";

pub(crate) const ALL: [&str; 4] = [FRAMES, LINES, WEB, SSH];
