//! Tells the menus on a private network of this server, by mDNS.

use super::Network;
use mdns_sd::{IfKind, ServiceDaemon, ServiceInfo};
use std::{net::IpAddr, time::Duration};
use tokio::time::timeout;
use wordrace_protocol::finding::{HOST_KEY, NEEDS_CODE_KEY, SERVICE_TYPE, TITLE_KEY};

const WITHDRAWAL_TIME: Duration = Duration::from_millis(300);

pub(crate) struct Announcement {
    daemon: ServiceDaemon,
    full_name: String,
}

impl Announcement {
    /// `None` if no network is private.
    pub(crate) fn start(
        networks: &[Network],
        port: u16,
        title: &str,
        host_name: Option<&str>,
        needs_code: bool,
    ) -> mdns_sd::Result<Option<Self>> {
        let private = networks.iter().filter(|network| network.is_private());
        let addresses: Vec<IpAddr> = private.map(|network| network.address).collect();
        if addresses.is_empty() {
            return Ok(None);
        }
        // It is the host's name too, since the machine's own belongs to the system's responder.
        let name = format!("wordrace-{:08x}", rand::random::<u32>());
        let mut properties = vec![(TITLE_KEY, title)];
        properties.extend(host_name.map(|name| (HOST_KEY, name)));
        properties.extend(needs_code.then_some((NEEDS_CODE_KEY, "")));
        let host = format!("{name}.local.");
        let service =
            ServiceInfo::new(SERVICE_TYPE, &name, &host, &addresses[..], port, &properties[..])?;
        let announcement =
            Self { full_name: service.get_fullname().into(), daemon: ServiceDaemon::new()? };
        announcement.daemon.disable_interface(IfKind::All)?;
        announcement
            .daemon
            .enable_interface(addresses.into_iter().map(IfKind::Addr).collect::<Vec<_>>())?;
        announcement.daemon.register(service)?;
        Ok(Some(announcement))
    }

    /// So that menus drop the game now, and not in some minutes.
    pub(crate) async fn withdraw(self) {
        if let Ok(done) = self.daemon.unregister(&self.full_name) {
            let _ = timeout(WITHDRAWAL_TIME, done.recv_async()).await;
        }
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}
