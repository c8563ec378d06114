//! One sentence for each piece of news.

use super::clock::spoken_time;
use wordrace_protocol::PlayerId;
use wordrace_protocol::dialect::{Line, Tone};
use wordrace_protocol::extra::News;

/// As `reader` is to read it. `None` for news of a later release.
pub fn sentence(news: &News, _reader: PlayerId) -> Option<Line> {
    Some(match news {
        News::TimeLeft { left } => Tone::Info.line(super::clock::time_left(*left)),
        News::LastCall { left } => {
            Tone::Good.line(format!("Last call! {} to solve it too, for half.", spoken_time(*left)))
        }
        _ => return None,
    })
}
