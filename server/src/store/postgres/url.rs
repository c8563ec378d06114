//! A database's URL, read as libpq reads it.

use super::tls::{self, SslMode};
use crate::store::{StoreError, sql::Result};
use percent_encoding::percent_decode_str;
use std::{env, fmt, path::PathBuf, str::FromStr, time::Duration};
use tokio_postgres::config::{self, Host};
use tokio_postgres::{Client, Config};

const CONNECT_TIME: Duration = Duration::from_secs(4);
const DEFAULT_PORT: u16 = 5432;

#[derive(Clone)]
pub(crate) struct Postgres {
    /// With its password.
    pub url: String,
    config: Config,
    mode: SslMode,
    roots: Option<PathBuf>,
}

impl FromStr for Postgres {
    type Err = String;

    /// An error never quotes the URL.
    fn from_str(url: &str) -> std::result::Result<Self, String> {
        if !["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme)) {
            return Err(
                "--database takes a URL such as postgres://user:password@host/wordrace".into()
            );
        }
        // tokio-postgres knows only some values of sslmode, and no sslrootcert.
        let (start, query) =
            url.rsplit_once('?').filter(|(_, query)| query.contains('=')).unwrap_or((url, ""));
        let mut pairs: Vec<&str> = query.split('&').filter(|pair| !pair.is_empty()).collect();
        let mut take = |key: &str, variable: &str| {
            let given = pairs.extract_if(.., |pair| pair.starts_with(key)).last();
            given
                .map(|pair| percent_decode_str(&pair[key.len()..]).decode_utf8_lossy().into_owned())
                .or_else(|| env::var(variable).ok())
        };
        let (mode, roots) = (take("sslmode=", "PGSSLMODE"), take("sslrootcert=", "PGSSLROOTCERT"));
        let rest =
            if pairs.is_empty() { start.into() } else { format!("{start}?{}", pairs.join("&")) };
        let mut config: Config = rest.parse().map_err(|error| {
            format!("cannot read the URL of --database: {}", StoreError::from(error))
        })?;
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("wordrace");
        }
        let mode = SslMode::choose(mode.as_deref(), roots.as_deref())?;
        Ok(Self { url: url.into(), config, mode, roots: roots.map(PathBuf::from) })
    }
}

impl Postgres {
    /// The connection's work goes on as a task of the present runtime.
    pub(super) async fn open(&self) -> Result<Client> {
        let is_local = self.config.get_hosts().iter().all(|host| !matches!(host, Host::Tcp(_)))
            && self.config.get_hostaddrs().is_empty();
        let mode = if is_local { SslMode::Disable } else { self.mode };
        let (connector, mut failures) = (tls::connector(mode, self.roots.as_deref())?, Vec::new());
        for &uses_tls in mode.attempts() {
            let mut config = self.config.clone();
            config.ssl_mode(if uses_tls {
                config::SslMode::Require
            } else {
                config::SslMode::Disable
            });
            match tokio::time::timeout(CONNECT_TIME, config.connect(connector.clone())).await {
                Ok(Ok((client, connection))) => {
                    tokio::spawn(connection);
                    return Ok(client);
                }
                Ok(Err(error)) => failures.push(StoreError::from(error).to_string()),
                Err(_) => return Err(StoreError::Other(format!("{self} does not answer"))),
            }
        }
        // A server without TLS is no fault where the mode goes on without it.
        if failures.len() > 1 {
            failures.retain(|failure| !failure.ends_with("server does not support TLS"));
        }
        failures.dedup();
        Err(StoreError::Other(format!(
            "cannot connect to {self}: {}",
            failures.join("; and then: ")
        )))
    }
}

impl fmt::Display for Postgres {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        let port = self.config.get_ports().first().unwrap_or(&DEFAULT_PORT);
        match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => write!(f, "the database {name} on {host}, port {port}"),
            _ => write!(f, "the database {name}"),
        }
    }
}
