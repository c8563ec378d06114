//! The server's log, on stderr. No room waits for it, and no flood fills a disk through it.

use crate::config::LogFormat;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use tracing::{Event, Level, Subscriber, callsite::Identifier};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::{filter::LevelFilter, fmt, util::SubscriberInitExt};
use wordrace_game::{Bucket, Rate};

/// For each kind of line, so that a flood of one hides no other. A school can join at once.
const LINES: Rate = Rate { per_second: 2.0, burst: 2_000.0 };
/// Beyond these, lines are lost while nobody reads stderr.
const WAITING_LINES: usize = 4_096;
const TALLY_TIME: Duration = Duration::from_secs(10);

static LEFT_OUT: AtomicU64 = AtomicU64::new(0);

/// What is still waiting is written when the guard is dropped.
pub(super) fn start(level: Level, format: LogFormat) -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES).finish(std::io::stderr());
    let lines = fmt::layer().with_writer(writer).with_target(false).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let limit = RateLimit { started: Instant::now(), buckets: Mutex::default() };
    tracing_subscriber::registry().with(lines).with(limit).with(LevelFilter::from(level)).init();
    guard
}

pub(super) async fn report_lines_left_out() {
    loop {
        tokio::time::sleep(TALLY_TIME).await;
        if let count @ 1.. = LEFT_OUT.swap(0, Ordering::Relaxed) {
            tracing::warn!(count, "lines left out");
        }
    }
}

struct RateLimit {
    started: Instant,
    buckets: Mutex<HashMap<Identifier, Bucket>>,
}

impl<S: Subscriber> Layer<S> for RateLimit {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        let mut buckets = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        let is_allowed = buckets
            .entry(event.metadata().callsite())
            .or_default()
            .take(LINES, self.started.elapsed().as_millis() as u64);
        LEFT_OUT.fetch_add(u64::from(!is_allowed), Ordering::Relaxed);
        is_allowed
    }
}
