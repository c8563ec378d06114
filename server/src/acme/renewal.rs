//! When a certificate is ordered: if none is stored, or it is getting old, and by one node at a time.

use super::issued::Issued;
use super::issuer::{Issuer, NotValidated};
use super::records::{Record, Records, TURN_TIME};
use crate::{metrics::Metrics, net::tls::Certificate};
use anyhow::{Context, Result};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use wordrace_store::calendar::{unix_time, utc};

/// How often the store is looked at: while all is well, and while a certificate is wanted.
const QUIET_PAUSE: Duration = Duration::from_secs(60);
const BUSY_PAUSE: Duration = Duration::from_secs(1);
const ORDER_TIME: Duration = Duration::from_secs(180);
/// After the first failed validation, when a balancer may only have been slow, and after each further
/// one. Issuers lock out an account whose validations fail a few times within an hour.
const PAUSE_AFTER_VALIDATION: Duration = Duration::from_secs(10);
const PAUSE_AFTER_VALIDATIONS: Duration = Duration::from_secs(15 * 60);
const LONGEST_PAUSE: Duration = Duration::from_secs(30 * 60);
/// Let's Encrypt pauses a name after 1,152 failed validations in a row, until a person acts.
const LONGEST_PAUSE_AFTER_VALIDATIONS: Duration = Duration::from_secs(6 * 60 * 60);

pub(super) struct Renewal {
    issuer: Issuer,
    records: Records,
    certificate: Arc<Certificate>,
    metrics: Metrics,
    shown: Option<Issued>,
    /// After failures: how long the latest pause is, and when it ends.
    backoff: Option<(Duration, Instant)>,
    /// Since the latest certificate.
    has_failed_validation: bool,
}

impl Renewal {
    pub(super) fn new(
        issuer: Issuer,
        records: Records,
        certificate: Arc<Certificate>,
        metrics: Metrics,
    ) -> Self {
        Self {
            issuer,
            records,
            certificate,
            metrics,
            shown: None,
            backoff: None,
            has_failed_validation: false,
        }
    }

    pub(super) async fn run(mut self, first_outcome: CancellationToken) {
        loop {
            let is_stored = self.agree_with_store().await.is_ok();
            let may_try = self.backoff.is_none_or(|(_, end)| end <= Instant::now());
            if self.time_left().is_zero() && may_try {
                if self.shown.is_some() {
                    first_outcome.cancel();
                }
                if let Err(error) = self.renew().await {
                    self.note_failure(&error);
                }
            }
            if self.shown.is_some() || self.backoff.is_some() {
                first_outcome.cancel();
            }
            let longest = if is_stored { QUIET_PAUSE } else { BUSY_PAUSE };
            sleep(self.time_left().clamp(BUSY_PAUSE, longest)).await;
        }
    }

    /// Until it is to be renewed.
    fn time_left(&self) -> Duration {
        let seconds = self.shown.as_ref().map_or(0, |shown| shown.renew_at - unix_time());
        Duration::from_secs(seconds.try_into().unwrap_or(0))
    }

    /// Whichever is newer, the stored one or the one that is shown, becomes both.
    async fn agree_with_store(&mut self) -> Result<()> {
        let stored =
            self.records.get(Record::Certificate).await?.and_then(|pem| Issued::read(pem).ok());
        let expiry = |issued: &Option<Issued>| issued.as_ref().map(|issued| issued.expires);
        if expiry(&stored) > expiry(&self.shown) {
            stored.into_iter().for_each(|issued| self.show(issued, "it was stored"));
        } else if let Some(shown) =
            self.shown.as_ref().filter(|_| expiry(&stored) < expiry(&self.shown))
        {
            self.records.set(Record::Certificate, &shown.pem).await?;
        }
        Ok(())
    }

    /// It does nothing while another node is at it.
    async fn renew(&mut self) -> Result<()> {
        if !self.records.hold_turn(TURN_TIME).await? {
            return Ok(());
        }
        // The node that had the turn before may just have stored one.
        self.agree_with_store().await?;
        let outcome = if self.time_left().is_zero() { self.order().await } else { Ok(()) };
        // After a failed validation the other nodes wait too, as theirs would fail alike.
        let is_futile = outcome.as_ref().is_err_and(|error| error.is::<NotValidated>());
        let _ = self
            .records
            .hold_turn(if is_futile { PAUSE_AFTER_VALIDATION } else { Duration::ZERO })
            .await;
        outcome
    }

    async fn order(&mut self) -> Result<()> {
        tracing::info!(domain = self.issuer.domain.name, "ordering a certificate");
        let mut order = Box::pin(timeout(ORDER_TIME, self.issuer.order()));
        let issued = loop {
            tokio::select! {
                outcome = &mut order => break outcome.context("the issuer took too long")??,
                () = sleep(TURN_TIME / 3) => drop(self.records.hold_turn(TURN_TIME).await),
            }
        };
        drop(order);
        let stored = self.records.set(Record::Certificate, &issued.pem).await;
        let is_due = issued.renew_at <= unix_time();
        let backoff = self.backoff;
        self.show(issued, "it is new");
        if is_due {
            self.backoff = backoff;
            anyhow::bail!("the new certificate is old already; check this machine's clock");
        }
        stored.context("the new certificate is in use, but not stored yet")
    }

    fn show(&mut self, issued: Issued, reason: &str) {
        self.certificate.show(issued.config.clone());
        self.metrics.certificate_expiry.set(issued.expires);
        let (domain, expires) = (&self.issuer.domain.name, utc(issued.expires));
        tracing::info!(domain, expires, reason, "certificate");
        (self.shown, self.backoff, self.has_failed_validation) = (Some(issued), None, false);
    }

    fn note_failure(&mut self, error: &anyhow::Error) {
        let least = match error.is::<NotValidated>() {
            false => BUSY_PAUSE,
            true if std::mem::replace(&mut self.has_failed_validation, true) => {
                PAUSE_AFTER_VALIDATIONS
            }
            true => PAUSE_AFTER_VALIDATION,
        };
        let life_left =
            self.shown.as_ref().and_then(|shown| (shown.expires - unix_time()).try_into().ok());
        let latest = self.backoff.map(|(pause, _)| pause);
        let pause = next_pause(latest, life_left.map(Duration::from_secs), least);
        self.backoff = Some((pause, Instant::now() + pause));
        self.metrics.certificate_failures.inc();
        let meanwhile = match &self.shown {
            Some(shown) => format!("the old one stays, and expires {} UTC", utc(shown.expires)),
            None => "https and the game's port wait for one".into(),
        };
        let (domain, reason) = (&self.issuer.domain.name, format!("{error:#}"));
        tracing::error!(domain, reason, meanwhile, retry_in = ?pause, "failed certificate");
    }
}

/// A certificate that is still valid gets more tries before it expires, but never sooner than `least`.
fn next_pause(latest: Option<Duration>, life_left: Option<Duration>, least: Duration) -> Duration {
    let longest = if least < PAUSE_AFTER_VALIDATIONS {
        LONGEST_PAUSE
    } else {
        LONGEST_PAUSE_AFTER_VALIDATIONS
    };
    let longest = life_left.map_or(longest, |life| longest.min(life / 2));
    (latest.unwrap_or_default() * 4).min(longest).max(least)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expiry_shortens_the_pause_but_not_so_that_the_issuer_locks_us_out() {
        let (latest, minute) = (Some(LONGEST_PAUSE), Duration::from_secs(60));
        assert_eq!(next_pause(None, None, BUSY_PAUSE), BUSY_PAUSE);
        assert_eq!(next_pause(latest, None, BUSY_PAUSE), LONGEST_PAUSE);
        assert_eq!(next_pause(latest, Some(2 * minute), BUSY_PAUSE), minute);
        assert_eq!(next_pause(latest, Some(minute), PAUSE_AFTER_VALIDATIONS), 15 * minute);
        assert_eq!(next_pause(Some(240 * minute), None, PAUSE_AFTER_VALIDATIONS), 360 * minute);
    }
}
