//! The full screen over ssh, with a client in this process.

use super::*;
use crate::doors::ssh;
use russh::client;

struct TrustsAnybody;

impl client::Handler for TrustsAnybody {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        _: &russh::keys::PublicKeyOrCertificate,
    ) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

/// The clock moves only while the server waits, so this counts its pauses and not its speed.
#[tokio::test(start_paused = true)]
async fn prose_on_an_open_line_is_read_at_the_rate_of_its_keys_and_not_of_its_packets() {
    let (hub, (near, far)) = (hub("", Limits::default()), duplex(1 << 16));
    let admission = hub.admit(Held::Connection, peer("127.0.0.1")).unwrap();
    let service = ssh::Service::new(hub, [1; 32]);
    let served =
        tokio::spawn(
            async move { ssh::serve(far, &service, [127, 0, 0, 1].into(), admission).await },
        );

    let mut client = client::connect_stream(Default::default(), near, TrustsAnybody).await.unwrap();
    client.authenticate_keyboard_interactive_start("Eve", None).await.unwrap();
    let (mut screen, keys) = client.channel_open_session().await.unwrap().split();
    tokio::spawn(async move { while screen.wait().await.is_some() {} });
    keys.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
    keys.exec(false, "main").await.unwrap();
    sleep(Duration::from_secs(1)).await;

    let started = Instant::now();
    keys.data_bytes(format!("\t{}", "all work and no play ".repeat(5_000))).await.unwrap();
    keys.eof().await.unwrap();
    served.await.unwrap();
    assert!(
        (60..200).contains(&started.elapsed().as_secs()),
        "105 KB took {:?}",
        started.elapsed()
    );
}
