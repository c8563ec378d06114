//! Runs the server until it is told to stop.

use super::flags::ServeFlags;
use crate::{Config, Server, termination};
use anyhow::Result;
use std::io::{self, Write};
use tokio::runtime::Builder;

/// For listeners, the store, and connections being refused.
const SPARE_DESCRIPTORS: u64 = 256;

pub(super) fn run(flags: ServeFlags) -> Result<()> {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_max_level(flags.log)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    let config = flags.into_config()?;
    // On one core, handing work between threads only costs.
    let has_one_core = std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let runtime =
        if has_one_core { Builder::new_current_thread() } else { Builder::new_multi_thread() }
            .enable_all()
            .build()?;
    let outcome = runtime.block_on(serve(config));
    runtime.shutdown_background();
    outcome
}

async fn serve(config: Config) -> Result<()> {
    let terminated = termination()?;
    // A write past a limit on file size is then an error like a full disk, and does not kill us.
    #[cfg(unix)]
    let _file_too_large =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::from_raw(SIGXFSZ))?;
    let connections = u64::from(config.limits.max_connections);
    let descriptors =
        rlimit::increase_nofile_limit(connections + SPARE_DESCRIPTORS).unwrap_or(u64::MAX);
    let scheme = if config.tls.is_some() { "https" } else { "http" };
    let server = Server::start(config.clone())?;

    let mut ready = format!("listening on {}\n", server.address());
    ready.extend(server.web_address().map(|address| format!("web on {scheme}://{address}/\n")));
    ready.extend(
        server
            .metrics_address()
            .map(|address| format!("metrics on {scheme}://{address}/metrics\n")),
    );
    // Nobody may be reading, which is no reason to stop.
    let _ = io::stdout().write_all(ready.as_bytes());

    config.rules.remarks().iter().for_each(|remark| tracing::info!("word list: {remark}"));
    config
        .data
        .iter()
        .for_each(|folder| tracing::info!("results are kept in {}", folder.display()));
    if descriptors < connections {
        tracing::info!(
            "the system allows {descriptors} open files, so fewer than {connections} connections"
        );
    }
    if server.address().ip().is_loopback() {
        tracing::info!(
            "only this machine can join; to let others in, add --listen 0.0.0.0:{}",
            server.address().port()
        );
    }

    tokio::select! {
        () = terminated => {}
        interrupted = tokio::signal::ctrl_c() => interrupted?,
    }
    tracing::info!("shutting down");
    server.shut_down().await;
    Ok(())
}

/// The same number on Linux, macOS and the BSDs.
#[cfg(unix)]
const SIGXFSZ: i32 = 25;
