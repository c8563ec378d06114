//! Reads the settings, the word lists, the filter and the certificate again.

use crate::{Config, config::CertificateFiles, hub::Hub, net::tls::Certificate};
use std::sync::Arc;
use tokio::sync::Mutex;

type Load = Arc<dyn Fn() -> Result<Config, String> + Send + Sync>;

struct Sources {
    load: Load,
    /// The certificate's, as the latest readable settings named them.
    files: Option<CertificateFiles>,
}

pub(crate) struct Reloader {
    /// Locked, so that an earlier reading cannot overtake a later one.
    sources: Mutex<Sources>,
    certificate: Option<Arc<Certificate>>,
    first: Config,
}

impl Reloader {
    pub(crate) fn new(load: Load, certificate: Option<Arc<Certificate>>, first: Config) -> Self {
        Self {
            sources: Mutex::new(Sources { load, files: first.tls_files().cloned() }),
            certificate,
            first,
        }
    }

    /// A bad word list does not hold up a renewed certificate, nor the other way round.
    pub(crate) async fn reload(&self, hub: &Hub) -> Result<(), String> {
        let mut turn = self.sources.lock().await;
        let load = turn.load.clone();
        let config = tokio::task::spawn_blocking(move || load())
            .await
            .unwrap_or_else(|error| Err(error.to_string()));
        let mut problems = Vec::new();
        if let Some((certificate, files)) = self.certificate.as_ref().zip(turn.files.as_mut()) {
            if let Some(named) = config.as_ref().ok().and_then(Config::tls_files) {
                files.clone_from(named);
            }
            problems.extend(
                certificate
                    .reload(files)
                    .err()
                    .map(|error| format!("{error}; the old certificate stays")),
            );
        }
        match &config {
            Ok(config) => {
                hub.reconfigure(config).await;
                problems.extend(self.fixed_changes(config).map(|flag| {
                    format!("{flag} changes only with a restart; the other settings were taken up")
                }));
            }
            Err(error) => problems.push(format!("{error}; the old settings stay")),
        }
        problems.extend(hub.read_sanctions().await.err().map(String::from));
        if problems.is_empty() {
            tracing::info!(reason = "all was read", "reload");
            return Ok(());
        }
        let reason = problems.join(". Also, ");
        tracing::error!(reason, "reload");
        Err(reason)
    }

    fn fixed_changes(&self, new: &Config) -> impl Iterator<Item = &'static str> {
        let old = &self.first;
        let changes = [
            ("listen", old.listen != new.listen),
            ("web", old.web != new.web),
            ("ssh", old.ssh != new.ssh),
            ("discovery", old.announced_as != new.announced_as),
            ("public-port", old.public_port != new.public_port),
            ("public-ssh-port", old.public_ssh_port != new.public_ssh_port),
            ("metrics", old.metrics != new.metrics),
            ("school", old.site != new.site),
            ("data", old.data != new.data),
            ("public-url", old.public_url != new.public_url),
            ("trusted-proxy", old.trusted_proxies != new.trusted_proxies),
            ("max-stored-rows", old.limits.max_stored_rows != new.limits.max_stored_rows),
            ("domain", old.domain() != new.domain()),
            ("whether TLS is on", old.tls.is_some() != new.tls.is_some()),
        ];
        changes.into_iter().filter_map(|(flag, has_changed)| has_changed.then_some(flag))
    }
}
