//! From the link to a server's page, to the port of its game.

use super::transport::{ANSWER_TIME, Stream, connect};
use super::{Endpoint, LinkError};
use hyper::{HeaderMap, Request, Uri, client::conn::http1, header};
use hyper_util::rt::TokioIo;
use std::path::Path;
use tokio::time::timeout;
use wordrace_protocol::Sentence;
use wordrace_protocol::finding::{PORT_HEADER, TLS_HEADER};

pub(crate) struct Page {
    /// Without the query, which holds the code, and the fragment, which may hold a teacher key.
    path: String,
    endpoint: Endpoint,
}

impl Page {
    /// `None` if `text` is no link, but a host and a port. `ca` is as for [`Endpoint::with_tls`].
    pub(crate) fn parse(text: &str, ca: Option<&Path>) -> Option<Result<Self, LinkError>> {
        text.contains(['/', '?']).then(|| Self::of_link(text.trim(), ca))
    }

    fn of_link(link: &str, ca: Option<&Path>) -> Result<Self, LinkError> {
        let bad = || LinkError::BadAddress(Sentence::new(link));
        // A browser's address bar shows a link without its scheme.
        let scheme = if link.contains("://") { "" } else { "http://" };
        let url: Uri = format!("{scheme}{link}").parse().map_err(|_| bad())?;
        let (has_tls, usual_port) = match url.scheme_str() {
            Some("http") => (false, 80),
            Some("https") => (true, 443),
            _ => return Err(bad()),
        };
        let (host, port) = (url.host().ok_or_else(bad)?, url.port_u16().unwrap_or(usual_port));
        let endpoint: Endpoint = format!("{host}:{port}").parse().map_err(|_| bad())?;
        let endpoint = if has_tls { endpoint.with_tls(ca)? } else { endpoint };
        Ok(Self { path: url.path().into(), endpoint })
    }

    /// The game's address on the same host, and whether it has TLS.
    pub(crate) async fn find_game(&self) -> Result<(Endpoint, bool), LinkError> {
        let no_game = || LinkError::NoGameAtLink(self.endpoint.to_string());
        let stream = connect(&self.endpoint).await?;
        let headers = timeout(ANSWER_TIME, self.headers(stream)).await;
        let headers = headers.ok().flatten().ok_or_else(no_game)?;
        let text = |name| headers.get(name)?.to_str().ok();
        let port = text(PORT_HEADER).and_then(|port| port.parse().ok()).ok_or_else(no_game)?;
        let endpoint = Endpoint { host: self.endpoint.host.clone(), port, tls: None };
        Ok((endpoint, text(TLS_HEADER) == Some("on")))
    }

    async fn headers(&self, stream: Stream) -> Option<HeaderMap> {
        let request = Request::head(&self.path).header(header::HOST, self.endpoint.to_string());
        let request = request.header(header::CONNECTION, "close").body(String::new()).ok()?;
        let (mut sender, connection) = http1::handshake(TokioIo::new(stream)).await.ok()?;
        let (response, _) = tokio::join!(sender.send_request(request), connection);
        Some(response.ok()?.into_parts().0.headers)
    }
}
