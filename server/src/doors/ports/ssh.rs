//! The ssh port, under the same limits as the game port.

use super::reception;
use crate::doors::ssh::{self, Service};
use crate::net::{Accepted, Port, Reception, probe_by_tcp};
use crate::{gate::Held, hub::Hub};
use std::{net::IpAddr, sync::Arc, time::Duration};
use tokio::time::sleep;

const SECRET: &str = "ssh";
const RETRY_PAUSE: Duration = Duration::from_secs(5);

pub(crate) async fn serve_ssh(port: Port, hub: Arc<Hub>, proxies: Vec<IpAddr>) {
    let service = Arc::new(Service::new(hub.clone(), lasting_secret(&hub).await));
    tracing::info!("the ssh host key is {}", service.fingerprint());
    let serve = async move |Accepted { stream, ends, admission }| {
        // ssh's own keepalive would run out while a newcomer reads the question about the host key.
        if probe_by_tcp(&stream, service.hub.limits).is_ok() {
            Box::pin(ssh::serve(stream, &service, ends.local, admission)).await;
        }
    };
    let reception =
        Reception { is_encrypted: true, ..reception(hub, Held::Connection, proxies, ssh::refusal) };
    port.accept_all(reception, serve).await;
}

/// Waits for a store that fails: a makeshift host key would look like an attack to every player.
async fn lasting_secret(hub: &Hub) -> [u8; 32] {
    let Some(store) = &hub.store else { return rand::random() };
    loop {
        if let Some(secret) = store.secret(SECRET).await {
            return secret;
        }
        tracing::warn!("ssh waits for its host key, which cannot be read or stored");
        sleep(RETRY_PAUSE).await;
    }
}
