//! Tries a database's hosts in turn, and each of their addresses, as libpq does. tokio-postgres would
//! wait for ever at one that takes the connection and says nothing.

use super::tls::{self, SslMode};
use super::url::{DEFAULT_PORT, Postgres};
use crate::{StoreError, sql::Result};
use rand::seq::SliceRandom;
use rustls::{self, AlertDescription};
use std::{error::Error as _, io, net::IpAddr, sync::PoisonError, time::Duration};
use tokio::{net::lookup_host, time::timeout};
use tokio_postgres::config::{self, Host, LoadBalanceHosts};
use tokio_postgres::{Client, Config, error::SqlState};

/// For each address, unless the URL has a `connect_timeout`.
const CONNECT_TIME: Duration = Duration::from_secs(4);
const NO_TLS: &str = "server does not support TLS";

/// One of the URL's hosts.
struct Target {
    host: Host,
    /// `None` for a Unix socket, and until a name has been looked up.
    address: Option<IpAddr>,
    port: u16,
}

impl Postgres {
    /// The connection's work goes on as a task of the present runtime.
    pub(super) async fn open(&self) -> Result<Client> {
        let patience = self.config.get_connect_timeout().copied().unwrap_or(CONNECT_TIME);
        let mut failures = Vec::new();
        for target in self.targets() {
            let addresses = timeout(patience, addresses_of(&target))
                .await
                .unwrap_or_else(|late| Err(late.into()));
            let addresses = addresses.unwrap_or_else(|error| {
                failures.push(format!("{}: {error}", self.name_of(&target)));
                Vec::new()
            });
            for address in addresses {
                let target = Target { host: target.host.clone(), address, port: target.port };
                let name = self.name_of(&target);
                match timeout(patience, self.open_at(&target)).await {
                    Ok(Ok(client)) => {
                        *self.last_good.lock().unwrap_or_else(PoisonError::into_inner) =
                            Some((target.host, target.port));
                        return Ok(client);
                    }
                    Ok(Err(StoreError::Unreachable(reason))) => {
                        failures.push(format!("{name}: {reason}"))
                    }
                    Ok(Err(refusal)) => {
                        return Err(StoreError::Other(format!(
                            "cannot connect to {name}: {refusal}"
                        )));
                    }
                    Err(_) => failures.push(format!("{name}: it does not answer")),
                }
            }
        }
        failures.dedup();
        Err(StoreError::Unreachable(format!("cannot connect to {}", failures.join("; nor to "))))
    }

    fn targets(&self) -> Vec<Target> {
        let (hosts, addresses, ports) =
            (self.config.get_hosts(), self.config.get_hostaddrs(), self.config.get_ports());
        let target = |index: usize| {
            let address = addresses.get(index).copied();
            let host = hosts
                .get(index)
                .cloned()
                .or(address.map(|address| Host::Tcp(address.to_string())))?;
            let port = ports.get(index).or(ports.first()).copied().unwrap_or(DEFAULT_PORT);
            Some(Target { host, address, port })
        };
        let mut targets: Vec<Target> = (0..).map_while(target).collect();
        if self.config.get_load_balance_hosts() == LoadBalanceHosts::Random {
            targets.shuffle(&mut rand::rng());
        }
        // A silent host costs time at each connection. But without this check, we could stay on a standby.
        if self.config.get_target_session_attrs() == config::TargetSessionAttrs::ReadWrite {
            let last = self.last_good.lock().unwrap_or_else(PoisonError::into_inner).clone();
            targets.sort_by_key(|target| last != Some((target.host.clone(), target.port)));
        }
        targets
    }

    fn name_of(&self, target: &Target) -> String {
        self.name_at(Some(&target.host), target.port)
    }

    async fn open_at(&self, target: &Target) -> Result<Client> {
        let mode = match (target.address, self.mode) {
            (None, _) => SslMode::Disable,
            (Some(_), Some(named)) => named,
            (Some(address), None) if address.to_canonical().is_loopback() => SslMode::Prefer,
            (Some(_), None) => SslMode::VerifyFull,
        };
        let connector = tls::connector(mode, self.mode.is_some(), self.roots.as_deref())?;
        let (mut failures, mut may_pass) = (Vec::new(), false);
        for &uses_tls in mode.attempts() {
            match self.config_for(target, uses_tls).connect(connector.clone()).await {
                Ok((client, connection)) => {
                    self.note_fallback(target, failures.pop().filter(|_| !uses_tls));
                    tokio::spawn(connection);
                    return Ok(client);
                }
                Err(error) => {
                    may_pass = is_passing(&error);
                    failures.push(explain(error, mode));
                }
            }
        }
        // A server without TLS is no fault where the mode goes on without it.
        failures.retain(|failure| !failure.ends_with(NO_TLS));
        failures.dedup();
        let reason = failures.join("; and then: ");
        Err(if may_pass { StoreError::Unreachable(reason) } else { StoreError::Other(reason) })
    }

    fn note_fallback(&self, target: &Target, reason: Option<String>) {
        let mut last = self.last_fallback.lock().unwrap_or_else(PoisonError::into_inner);
        let is_news = std::mem::replace(&mut *last, reason.clone()) != reason;
        let Some(reason) = reason.filter(|_| is_news) else { return };
        let database = self.name_of(target);
        // A database on this machine seldom has TLS, and needs none.
        if self.mode.is_none() && reason.ends_with(NO_TLS) {
            tracing::info!(database, reason, "going on in clear");
        } else {
            tracing::warn!(database, reason, "going on in clear");
        }
    }

    /// The URL's settings with one host. A `Config` cannot be rid of its hosts.
    fn config_for(&self, target: &Target, uses_tls: bool) -> Config {
        let (whole, mut config) = (&self.config, Config::new());
        match &target.host {
            Host::Tcp(host) => config.host(host),
            #[cfg(unix)]
            Host::Unix(folder) => config.host_path(folder),
        };
        target.address.map(|address| config.hostaddr(address));
        whole.get_user().map(|user| config.user(user));
        whole.get_password().map(|password| config.password(password));
        whole.get_dbname().map(|name| config.dbname(name));
        whole.get_options().map(|options| config.options(options));
        whole.get_application_name().map(|name| config.application_name(name));
        whole.get_tcp_user_timeout().map(|time| config.tcp_user_timeout(*time));
        whole.get_keepalives_interval().map(|time| config.keepalives_interval(time));
        whole.get_keepalives_retries().map(|count| config.keepalives_retries(count));
        config
            .port(target.port)
            .keepalives(whole.get_keepalives())
            .keepalives_idle(whole.get_keepalives_idle())
            .target_session_attrs(whole.get_target_session_attrs())
            .channel_binding(whole.get_channel_binding())
            .ssl_negotiation(whole.get_ssl_negotiation())
            .ssl_mode(if uses_tls { config::SslMode::Require } else { config::SslMode::Disable });
        config
    }
}

async fn addresses_of(target: &Target) -> io::Result<Vec<Option<IpAddr>>> {
    match (&target.host, target.address) {
        (Host::Tcp(name), None) => {
            Ok(lookup_host((&**name, target.port)).await?.map(|found| Some(found.ip())).collect())
        }
        (_, address) => Ok(vec![address]),
    }
}

fn tls_error(error: &tokio_postgres::Error) -> Option<&rustls::Error> {
    error.source()?.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()
}

/// Whether another host, or the same one later, may well do better.
fn is_passing(error: &tokio_postgres::Error) -> bool {
    let not_now =
        [SqlState::CANNOT_CONNECT_NOW, SqlState::TOO_MANY_CONNECTIONS, SqlState::ADMIN_SHUTDOWN];
    match error.code() {
        Some(code) => not_now.contains(code),
        None => {
            error.is_closed()
                || (error.source().is_some_and(|cause| cause.is::<io::Error>())
                    && tls_error(error).is_none())
        }
    }
}

fn explain(error: tokio_postgres::Error, mode: SslMode) -> String {
    if let Some(rustls::Error::InvalidCertificate(cause)) = tls_error(&error) {
        return format!("its certificate is refused: {}", super::verifier::explain(cause));
    }
    if tls_error(&error) == Some(&rustls::Error::AlertReceived(AlertDescription::HandshakeFailure))
    {
        return "it has no cipher or kind of key in common with wordrace; give it an RSA, P-256, P-384 or Ed25519 key, and the usual ssl_ciphers".into();
    }
    match StoreError::from(error).to_string() {
        reason if reason.ends_with(NO_TLS) && mode >= SslMode::Require => {
            "it has no TLS; turn its setting ssl on, or ask for a clear connection with sslmode=disable".into()
        }
        reason => reason,
    }
}
