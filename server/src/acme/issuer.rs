//! Orders one certificate.

use super::issued::Issued;
use super::records::{Record, Records};
use crate::{config::Domain, net::tls::provider};
use anyhow::{Context, Result, bail, ensure};
use hyper_rustls::HttpsConnectorBuilder;
use hyper_util::{client::legacy::Client, rt::TokioExecutor};
use instant_acme::{Account, AuthorizationStatus, BodyWrapper, ChallengeType, Identifier, Key};
use instant_acme::{NewOrder, Order, OrderStatus, RetryPolicy};
use std::time::Duration;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, pem::PemObject};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tokio_util::bytes::Bytes;

/// With the port that the issuer comes to for each. Either is enough.
const CHALLENGES: [(ChallengeType, u16); 2] =
    [(ChallengeType::TlsAlpn01, 443), (ChallengeType::Http01, 80)];
const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.3).timeout(Duration::from_secs(60));

/// The issuer was reached, but did not find this server under the domain.
#[derive(Debug, thiserror::Error)]
#[error(
    "the issuer did not find this server; check that the name leads to this machine, and that port 443 or 80 is open ({0})"
)]
pub(super) struct NotValidated(String);

pub(super) struct Issuer {
    pub domain: Domain,
    records: Records,
    tls: ClientConfig,
}

impl Issuer {
    pub(super) fn new(domain: &Domain, records: Records) -> Result<Self> {
        let trusted = match &domain.directory_ca {
            Some(path) => {
                CertificateDer::pem_file_iter(path).and_then(Iterator::collect).with_context(
                    || format!("cannot read {}; --acme-ca takes a PEM file", path.display()),
                )?
            }
            None => rustls_native_certs::load_native_certs().certs,
        };
        let mut roots = RootCertStore::empty();
        ensure!(
            roots.add_parsable_certificates(trusted).0 > 0,
            "there is no certificate to verify the issuer against; install ca-certificates, or give a PEM file with --acme-ca"
        );
        let builder = ClientConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions()?;
        let tls = builder.with_root_certificates(roots).with_no_client_auth();
        Ok(Self { domain: domain.clone(), records, tls })
    }

    pub(super) async fn order(&self) -> Result<Issued> {
        let directory = &self.domain.directory;
        let account =
            self.account().await.with_context(|| format!("cannot use the issuer {directory}"))?;
        let (names, mut failures) = ([Identifier::Dns(self.domain.name.clone())], Vec::new());
        for (challenge, port) in CHALLENGES {
            // A challenge that fails takes its order with it.
            let mut order = match account.new_order(&NewOrder::new(&names)).await {
                Err(error) if !failures.is_empty() => {
                    bail!(NotValidated(format!("{}; and then: {error}", failures.join("; "))))
                }
                order => order?,
            };
            let validated = self.validate(&mut order, challenge).await;
            self.records.set(Record::Challenge, b"").await?;
            match validated {
                Ok(()) => {
                    let key = order.finalize().await?;
                    let chain = order.poll_certificate(&POLLING).await?;
                    return Issued::read(format!("{chain}\n{key}").into());
                }
                Err(error) => failures.push(format!("on {port}: {error:#}")),
            }
        }
        bail!(NotValidated(failures.join("; ")))
    }

    /// The issuer makes the account if it does not know the key.
    async fn account(&self) -> Result<Account> {
        let key = match self.records.get(Record::AccountKey).await? {
            Some(stored) => PrivatePkcs8KeyDer::from(stored),
            None => {
                let (_, new) = Key::generate_pkcs8()?;
                self.records.set(Record::AccountKey, new.secret_pkcs8_der()).await.map(|()| new)?
            }
        };
        let https = HttpsConnectorBuilder::new()
            .with_tls_config(self.tls.clone())
            .https_only()
            .enable_http1()
            .build();
        let client: Client<_, BodyWrapper<Bytes>> =
            Client::builder(TokioExecutor::new()).build(https);
        let key = (Key::from_pkcs8_der(key.clone_key())?, key.into());
        let builder = Account::builder_with_http(Box::new(client));
        Ok(builder.create_from_key(key, self.domain.directory.clone()).await?.0)
    }

    async fn validate(&self, order: &mut Order, kind: ChallengeType) -> Result<()> {
        let mut authorizations = order.authorizations();
        let mut authorization =
            authorizations.next().await.context("the order names no domain")??;
        // The issuer may remember an earlier one.
        if authorization.status == AuthorizationStatus::Valid {
            return Ok(());
        }
        let mut challenge =
            authorization.challenge(kind).context("the issuer does not check there")?;
        self.records
            .set(Record::Challenge, challenge.key_authorization().as_str().as_bytes())
            .await?;
        challenge.set_ready().await?;
        match order.poll_ready(&POLLING).await {
            Ok(OrderStatus::Ready) => Ok(()),
            outcome => match problem_of(order).await {
                Some(problem) => bail!(problem),
                None => bail!("the order is {:?}", outcome?),
            },
        }
    }
}

/// The challenge says what the issuer met, where the order only says that it failed.
async fn problem_of(order: &mut Order) -> Option<String> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    let challenges = &authorization.refresh().await.ok()?.challenges;
    challenges.iter().find_map(|challenge| challenge.error.as_ref()?.detail.clone())
}
