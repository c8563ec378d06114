//! `--domain`: gets a certificate by ACME (RFC 8555) and keeps it renewed. All that must outlast a
//! restart, or reach the other nodes, is in the store.

mod challenges;
mod issued;
mod issuer;
mod plain_http;
mod records;
mod renewal;

use crate::config::{Domain, HTTP_PORT};
use crate::{Config, Server, Web, doors::ports::serve_http, gate::Held, net::Port};
use anyhow::{Context, Result};
use challenges::Challenges;
use futures_util::FutureExt;
use std::{net::SocketAddr, sync::Arc};
use tokio_util::sync::CancellationToken;

pub(crate) struct Started {
    /// Where plain http is served.
    pub http: Option<SocketAddr>,
    /// Cancelled once there is a certificate, or a first try for one has failed.
    pub first_outcome: CancellationToken,
}

/// The work begins when `server` is opened, since the issuer connects to it.
pub(crate) fn start(domain: &Domain, config: &Config, server: &mut Server) -> Result<Started> {
    let hub = server.hub.clone();
    let (store, certificate) = hub
        .store
        .clone()
        .zip(server.certificate.clone())
        .context("--domain needs a data folder")?;
    let records = records::Records::new(store, domain);
    let challenges = Arc::new(Challenges::new(domain.name.clone(), records.clone()));
    let for_tls = challenges.clone();
    let _ = certificate.challenge_answer.set(Box::new(move || for_tls.clone().for_tls().boxed()));

    let host = server.web_address().unwrap_or(server.address()).ip();
    let port = match domain
        .http
        .address(host, HTTP_PORT)
        .map(|address| Port::bind(address, "--http", None))
    {
        // The issuer can come to port 443 instead, and links have https.
        Some(Err(error)) if domain.http == Web::Beside => {
            tracing::warn!("plain http is not sent on to https: {error}");
            None
        }
        port => port.transpose()?,
    };
    let http = port.as_ref().map(|port| port.address);
    if let Some(port) = port {
        let routes = plain_http::routes(challenges, hub.published.web.as_ref());
        let proxies = config.trusted_proxies.clone();
        server.listen(serve_http(port, hub.clone(), Held::PageConnection, routes, proxies));
    }

    let first_outcome = CancellationToken::new();
    let issuer = issuer::Issuer::new(domain, records.clone())?;
    let renewal = renewal::Renewal::new(issuer, records, certificate, hub.metrics.clone());
    server.listen(renewal.run(first_outcome.clone()));
    Ok(Started { http, first_outcome })
}
