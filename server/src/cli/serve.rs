//! Runs the server until it is told to stop.

use super::{logging, settings::Settings};
use crate::admin::{self, Reloader, channel::Listener};
use crate::{Config, Server, termination};
use anyhow::Result;
use std::io::{self, Write};
use std::sync::Arc;
use tokio::runtime::Builder;
use tokio::task::JoinSet;

/// For listeners, the store, and connections being refused.
const SPARE_DESCRIPTORS: u64 = 256;

pub(super) fn run(settings: Settings) -> Result<()> {
    let (flags, rooms) = settings.resolve()?;
    let _log = logging::start(flags.log, flags.log_format);
    let config = flags.into_config(rooms)?;
    // On one core, handing work between threads only costs.
    let has_one_core = std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let runtime =
        if has_one_core { Builder::new_current_thread() } else { Builder::new_multi_thread() }
            .enable_all()
            .build()?;
    let outcome = runtime.block_on(serve(config, settings));
    runtime.shutdown_background();
    outcome
}

async fn serve(config: Config, settings: Settings) -> Result<()> {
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
    let mut operating = operate(&server, &config, settings)?;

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
    operating.shutdown().await;
    server.shut_down().await;
    Ok(())
}

/// Starts the tasks that listen to the operator.
fn operate(server: &Server, config: &Config, settings: Settings) -> Result<JoinSet<()>> {
    let load = move || {
        settings
            .resolve()
            .and_then(|(flags, rooms)| flags.into_config(rooms))
            .map_err(|error| format!("{error:#}"))
    };
    let reloader = Reloader::new(Arc::new(load), server.certificate.clone(), config.clone());
    let (shared, mut tasks) = (Arc::new((server.hub.clone(), reloader)), JoinSet::new());
    tasks.spawn(logging::report_lines_left_out());
    #[cfg(unix)]
    {
        let (mut hangups, shared) = (
            tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?,
            shared.clone(),
        );
        tasks.spawn(async move {
            while hangups.recv().await.is_some() {
                // It has logged the outcome.
                let _ = shared.1.reload(&shared.0).await;
            }
        });
    }
    let act = move |command| {
        let shared = shared.clone();
        async move { admin::act(command, &shared.0, &shared.1).await }
    };
    match config.data.as_deref().map(Listener::bind) {
        Some(Ok(listener)) => drop(tasks.spawn(listener.serve(act))),
        Some(Err(error)) => {
            tracing::warn!("`wordrace-server admin` cannot reach this server: {error}")
        }
        None => {}
    }
    Ok(tasks)
}

/// The same number on Linux, macOS and the BSDs.
#[cfg(unix)]
const SIGXFSZ: i32 = 25;
