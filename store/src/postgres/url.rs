//! A database's URL, read as libpq reads it.

use super::tls::{SYSTEM, SslMode};
use crate::StoreError;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::sync::{Arc, Mutex};
use std::{env, fmt, path::PathBuf, str::FromStr};
use tokio_postgres::{Config, config::Host};

pub(super) const DEFAULT_PORT: u16 = 5432;

#[derive(Clone)]
pub struct Postgres {
    /// With its password, and all else that the environment or the working folder added.
    pub url: String,
    pub(super) config: Config,
    /// `None` leaves it to where each host is.
    pub(super) mode: Option<SslMode>,
    pub(super) roots: Option<PathBuf>,
    /// Why the latest connection went on without TLS, so that the log says it once.
    pub(super) last_fallback: Arc<Mutex<Option<String>>>,
    /// The host and port that answered last.
    pub(super) last_good: Arc<Mutex<Option<(Host, u16)>>>,
}

impl FromStr for Postgres {
    type Err = String;

    /// An error never quotes the URL.
    fn from_str(url: &str) -> Result<Self, String> {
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
        let password = env::var("PGPASSWORD").ok().filter(|_| config.get_password().is_none());
        password.as_ref().map(|password| config.password(password));
        let roots = roots.map(|roots| match std::path::absolute(&roots) {
            Ok(path) if roots != SYSTEM => path.to_string_lossy().into_owned(),
            _ => roots,
        });
        let mut whole = rest;
        for (key, value) in [("password", &password), ("sslmode", &mode), ("sslrootcert", &roots)] {
            if let Some(value) = value {
                let joint = if whole.len() == start.len() { '?' } else { '&' };
                whole += &format!("{joint}{key}={}", utf8_percent_encode(value, NON_ALPHANUMERIC));
            }
        }
        let (hosts, addresses) = (config.get_hosts().len(), config.get_hostaddrs().len());
        let count = hosts.max(addresses);
        if count == 0
            || ![0, count].contains(&hosts.min(addresses))
            || ![0, 1, count].contains(&config.get_ports().len())
        {
            return Err(
                "the URL of --database needs a host, and as many ports and hostaddrs as hosts"
                    .into(),
            );
        }
        if config.get_application_name().is_none() {
            config.application_name("wordrace");
        }
        let mode = SslMode::named(mode.as_deref(), roots.as_deref())?;
        Ok(Self {
            url: whole,
            config,
            mode,
            roots: roots.map(PathBuf::from),
            last_fallback: Arc::default(),
            last_good: Arc::default(),
        })
    }
}

impl Postgres {
    /// For messages, which must not quote the URL.
    pub(super) fn name_at(&self, host: Option<&Host>, port: u16) -> String {
        let name = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        match host {
            Some(Host::Tcp(host)) => format!("the database {name} on {host}, port {port}"),
            #[cfg(unix)]
            Some(Host::Unix(folder)) => format!("the database {name} in {}", folder.display()),
            None => format!("the database {name}"),
        }
    }
}

impl fmt::Display for Postgres {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let port = self.config.get_ports().first().copied().unwrap_or(DEFAULT_PORT);
        f.write_str(&self.name_at(self.config.get_hosts().first(), port))
    }
}
