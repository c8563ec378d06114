//! Runs the server until it is told to stop.

use super::{deployment::Deployment, logging};
use crate::admin::{Operator, Reloader, channel::Listener};
use crate::{Config, Server, acme, cluster::Cluster, config::NodeConfig, config::Settings};
use crate::{net::lan, shared_folder::SharedFolder, termination};
use anyhow::Result;
use std::io::{self, Write};
use std::sync::Arc;
use std::{net::SocketAddr, pin::pin, time::Duration};
use tokio::runtime::Builder;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};
use wordrace_protocol::WebAddress;
use wordrace_store::sql::{Access, Backend};
use wordrace_store::{StoreError, postgres::Postgres};

/// So long the addresses are held back for a domain's first certificate.
const CERTIFICATE_TIME: Duration = Duration::from_secs(30);
const DATABASE_PAUSE: Duration = Duration::from_secs(1);
/// For the store to open, which may take a migration.
const STORE_TIME: Duration = Duration::from_secs(30);

pub(super) fn run(settings: Settings) -> Result<()> {
    let (flags, rooms) = settings.resolve()?;
    let _log = logging::start(flags.log, flags.log_format);
    let (node, config) = (flags.node()?, flags.into_config(rooms)?);
    // On one core, handing work between threads only costs.
    let has_one_core = std::thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let runtime =
        if has_one_core { Builder::new_current_thread() } else { Builder::new_multi_thread() }
            .enable_all()
            .build()?;
    let outcome = runtime.block_on(serve(config, node, settings));
    runtime.shutdown_background();
    outcome
}

async fn serve(config: Config, node: Option<NodeConfig>, settings: Settings) -> Result<()> {
    let terminated = termination()?;
    let mut stop = pin!(async {
        tokio::select! {
            () = terminated => Ok(()),
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    });
    // It is not to end the process, even before there is anything to reload.
    #[cfg(unix)]
    let _hangups = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
    let database = node.as_ref().map(|node| node.database.clone());
    // One that says no is an error before anything is bound.
    let reason_to_wait = match &database {
        Some(database) => tokio::select! {
            outcome = make_tables(database) => outcome?,
            stopped = &mut stop => return Ok(stopped?),
        },
        None => None,
    };
    // A write past a limit on file size is then an error like a full disk, and does not kill us.
    #[cfg(unix)]
    let _file_too_large =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::from_raw(SIGXFSZ))?;
    // All that the system allows, since a reload may raise the limit on connections.
    let descriptors = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    let mut server = Server::bind(config.clone(), database.clone().map(|database| database as _))?;
    if let Some((database, reason)) = database.as_ref().zip(reason_to_wait) {
        tokio::select! {
            outcome = wait_for_database(database, reason) => outcome?,
            stopped = &mut stop => return Ok(stopped?),
        }
    }
    let load = move || {
        settings
            .resolve()
            .and_then(|(flags, rooms)| flags.into_config(rooms))
            .map_err(|error| format!("{error:#}"))
    };
    let operator = Arc::new(Operator {
        hub: server.hub.clone(),
        reloader: Reloader::new(Arc::new(load), server.certificate.clone(), config.clone()),
        database_url: database.as_ref().map(|database| database.url.clone()),
    });
    let node_address = take_up_stored(&mut server, &config, node, operator.clone()).await?;
    listen_to_operator(&mut server, &config, operator)?;
    let acme =
        config.domain().map(|domain| acme::start(domain, &config, &mut server)).transpose()?;
    if let Some(Err(error)) =
        config.data.as_deref().map(|data| Deployment::mark_folder(data, database.is_some()))
    {
        tracing::warn!("cannot note in the data folder where the results are kept: {error}");
    }
    server.open();

    let is_ready = async {
        if let Some(acme) = &acme {
            let _ = timeout(CERTIFICATE_TIME, acme.first_outcome.cancelled()).await;
        }
        let ports = Ports { http: acme.and_then(|acme| acme.http), node: node_address };
        print_addresses(&server, &config, ports);
        log_advice(&server, &config, database.as_deref(), descriptors);
        std::future::pending().await
    };
    tokio::select! {
        () = is_ready => {}
        stopped = stop => stopped?,
    }
    tracing::info!("shutting down");
    server.shut_down().await;
    Ok(())
}

/// Those that `Server` does not bind itself.
struct Ports {
    http: Option<SocketAddr>,
    node: Option<SocketAddr>,
}

fn scheme(has_tls: bool) -> &'static str {
    if has_tls { "https" } else { "http" }
}

/// Scripts rely on these lines.
fn print_addresses(server: &Server, config: &Config, ports: Ports) {
    let (scheme, metrics_scheme) =
        (scheme(config.tls.is_some()), scheme(config.tls_files().is_some()));
    let mut ready = format!("listening on {}\n", server.address());
    ready.extend(server.web_address().map(|address| format!("web on {scheme}://{address}/\n")));
    ready.extend(
        server
            .metrics_address()
            .map(|address| format!("metrics on {metrics_scheme}://{address}/metrics\n")),
    );
    ready.extend(server.ssh_address().map(|address| format!("ssh on {address}\n")));
    ready.extend(ports.node.map(|address| format!("node on {address}\n")));
    ready.extend(ports.http.map(|address| format!("http on {address}\n")));
    // Nobody may be reading, which is no reason to stop.
    let _ = io::stdout().write_all(ready.as_bytes());
}

fn log_advice(server: &Server, config: &Config, database: Option<&Postgres>, descriptors: u64) {
    let (connections, scheme) =
        (u64::from(config.limits.max_connections), scheme(config.tls.is_some()));
    config.remarks.iter().for_each(|remark| tracing::info!("word list: {remark}"));
    let folder = config.data.as_ref().map(|folder| folder.display().to_string());
    tracing::info!(
        "results are kept in {}",
        database.map(|database| database.to_string()).or(folder).unwrap_or_default()
    );
    if config.site == crate::Site::School {
        tracing::info!(
            "teachers need the staff's secret, which `wordrace-server admin staff-secret` shows"
        );
    }
    if descriptors < connections {
        tracing::info!(
            "the system allows {descriptors} open files, so fewer than {connections} connections"
        );
    }
    if let Some(WebAddress::Url(url)) = &server.hub.published.web {
        tracing::info!("the link is {url}");
    } else if let Some(page) = server.web_address() {
        for network in lan::networks(page.ip()) {
            let address = SocketAddr::new(network.address, page.port());
            tracing::info!("on {}, the link is {scheme}://{address}/", network.name);
        }
    }
    if server.address().ip().is_loopback() {
        tracing::info!(
            "only this machine can join; to let others in, add --listen 0.0.0.0:{}",
            server.address().port()
        );
    }
    if config.tls.is_none()
        && config.trusted_proxies.is_empty()
        && !server.address().ip().is_loopback()
    {
        tracing::info!(
            "without --domain, lessons and homework are only for private networks and ssh"
        );
    }
}

/// Returns why not, if the database cannot be reached. One that says no is an error.
async fn make_tables(database: &Arc<Postgres>) -> Result<Option<String>> {
    let database = database.clone();
    match spawn_blocking(move || database.connect(Access::Maintain).map(drop)).await? {
        Err(StoreError::Unreachable(reason)) => Ok(Some(reason)),
        outcome => Ok(outcome.map(|()| None)?),
    }
}

async fn wait_for_database(database: &Arc<Postgres>, mut reason: String) -> Result<()> {
    loop {
        tracing::warn!(reason, "waiting for the database");
        reason = loop {
            sleep(DATABASE_PAUSE).await;
            match make_tables(database).await? {
                None => return Ok(()),
                Some(latest) if latest != reason => break latest,
                Some(_) => {}
            }
        };
    }
}

/// The bans and the saved rooms, before anybody is let in. Returns where other nodes are listened for.
async fn take_up_stored(
    server: &mut Server,
    config: &Config,
    node: Option<NodeConfig>,
    operator: Arc<Operator>,
) -> Result<Option<SocketAddr>> {
    let hub = server.hub.clone();
    let Some((store, data)) = hub.store.clone().zip(config.data.as_ref()) else { return Ok(None) };
    // A store that fails has said so, and play goes on. It may take no writes, and still be read.
    if timeout(STORE_TIME, store.catch_up()).await.is_ok() {
        let _ = hub.read_sanctions().await;
    }
    if let Some(node) = node {
        return Cluster::join(node, server, store, operator).await.map(Some);
    }
    if let Err(error) = SharedFolder::start(data, server.address().to_string(), &hub, store).await {
        tracing::warn!("rooms will not outlast this server: {error}");
    }
    Ok(None)
}

fn listen_to_operator(server: &mut Server, config: &Config, operator: Arc<Operator>) -> Result<()> {
    server.listen(logging::report_lines_left_out());
    #[cfg(unix)]
    {
        let (mut hangups, operator) = (
            tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?,
            operator.clone(),
        );
        server.listen(async move {
            while hangups.recv().await.is_some() {
                // It has logged the outcome.
                let _ = operator.act(crate::admin::Command::Reload).await;
            }
        });
    }
    let act = move |command| {
        let operator = operator.clone();
        async move { operator.act(command).await }
    };
    match config.data.as_deref().map(Listener::bind) {
        Some(Ok(listener)) => server.listen(listener.serve(act)),
        Some(Err(error)) => {
            tracing::warn!("`wordrace-server admin` cannot reach this server: {error}")
        }
        None => {}
    }
    Ok(())
}

/// The same number on Linux, macOS and the BSDs.
#[cfg(unix)]
const SIGXFSZ: i32 = 25;
