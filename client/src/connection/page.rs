//! From the link to a server's page, to its game: on the game's own port, or for https through the page's.

use super::transport::{ANSWER_TIME, Stream, connect};
use super::{Endpoint, LinkError};
use hyper::{HeaderMap, Request, StatusCode, Uri, client::conn::http1, header};
use hyper_util::rt::TokioIo;
use std::{path::Path, sync::Arc};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder};
use wordrace_protocol::Sentence;
use wordrace_protocol::finding::{PORT_HEADER, TLS_HEADER, TUNNEL_PATH};
use wordrace_server::websocket_as_bytes;

#[derive(Debug)]
pub(crate) struct Page {
    /// The host, and the port if the link has one.
    authority: String,
    /// Without the query, which holds the code, and the fragment, which may hold a teacher key.
    path: String,
    endpoint: Endpoint,
}

impl Page {
    /// If not, it is a host and a port.
    pub(crate) fn is_link(text: &str) -> bool {
        text.contains(['/', '?'])
    }

    /// With `needs_tls`, an http link is taken for https. `ca` is as for [`Endpoint::with_tls`].
    pub(crate) async fn find_game(
        link: &str,
        needs_tls: bool,
        ca: Option<&Path>,
    ) -> Result<Endpoint, LinkError> {
        let mut page = Self::of_link(link.trim(), needs_tls, ca)?;
        let mut headers = page.headers().await?;
        if let Some(secure) = page.redirection_to_https(&headers) {
            page = Self::of_link(secure, true, ca)?;
            headers = page.headers().await?;
        }
        let text = |name| headers.get(name)?.to_str().ok();
        let port = text(PORT_HEADER).and_then(|port| port.parse().ok());
        let game = Endpoint {
            port: port.ok_or_else(|| page.no_game())?,
            tls: None,
            ..page.endpoint.clone()
        };
        let game = if text(TLS_HEADER) == Some("on") { game.with_tls(ca)? } else { game };
        Ok(Endpoint { tunnel: page.endpoint.tls.is_some().then(|| Arc::new(page)), ..game })
    }

    fn of_link(link: &str, needs_tls: bool, ca: Option<&Path>) -> Result<Self, LinkError> {
        let bad = || LinkError::BadAddress(Sentence::new(link));
        // A browser's address bar shows a link without its scheme.
        let scheme = if link.contains("://") { "" } else { "http://" };
        let url: Uri = format!("{scheme}{link}").parse().map_err(|_| bad())?;
        let (has_tls, usual_port) = match url.scheme_str() {
            Some("http") if !needs_tls => (false, 80),
            Some("http" | "https") => (true, 443),
            _ => return Err(bad()),
        };
        let (host, port) = (url.host().ok_or_else(bad)?, url.port_u16().unwrap_or(usual_port));
        let endpoint: Endpoint = format!("{host}:{port}").parse().map_err(|_| bad())?;
        let authority =
            if port == usual_port { endpoint.bracketed_host() } else { endpoint.to_string() };
        let endpoint = if has_tls { endpoint.with_tls(ca)? } else { endpoint };
        Ok(Self { authority, path: url.path().into(), endpoint })
    }

    pub(super) fn address(&self) -> String {
        self.endpoint.to_string()
    }

    fn no_game(&self) -> LinkError {
        LinkError::NoGameAtLink(self.address())
    }

    async fn headers(&self) -> Result<HeaderMap, LinkError> {
        let Stream { wire, .. } = connect(&self.endpoint).await?;
        let exchange = async {
            let request = Request::head(&self.path).header(header::HOST, &self.authority);
            let request = request.header(header::CONNECTION, "close").body(String::new()).ok()?;
            let (mut sender, connection) = http1::handshake(TokioIo::new(wire)).await.ok()?;
            let (response, _) = tokio::join!(sender.send_request(request), connection);
            Some(response.ok()?.into_parts().0.headers)
        };
        timeout(ANSWER_TIME, exchange).await.ok().flatten().ok_or_else(|| self.no_game())
    }

    /// Only on the same host: that is the name which the certificate must have.
    fn redirection_to_https<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        let location = headers.get(header::LOCATION)?.to_str().ok()?;
        let url: Uri = location.parse().ok()?;
        let is_same_host = url.host()?.eq_ignore_ascii_case(&self.endpoint.bracketed_host());
        (url.scheme_str() == Some("https") && is_same_host).then_some(location)
    }

    /// It asks as the page itself would, so it gets through any proxy that the page does.
    pub(super) async fn open_tunnel(&self) -> Result<Stream, LinkError> {
        let Stream { wire, is_exposed } = connect(&self.endpoint).await?;
        let url =
            format!("wss://{}{}{TUNNEL_PATH}", self.authority, self.path.trim_end_matches('/'));
        let request = ClientRequestBuilder::new(url.parse().map_err(|_| self.no_game())?)
            .with_header("Origin", format!("https://{}", self.authority));
        let opened = timeout(ANSWER_TIME, tokio_tungstenite::client_async(request, wire)).await;
        let refusal = match opened {
            Ok(Ok((socket, _))) => {
                return Ok(Stream { wire: Box::new(websocket_as_bytes(socket)), is_exposed });
            }
            Ok(Err(tungstenite::Error::Http(refusal))) => refusal,
            _ => return Err(LinkError::Lost(self.address())),
        };
        let text = String::from_utf8_lossy(refusal.body().as_deref().unwrap_or_default());
        let reason = match refusal.status() {
            // A proxy's own answer is a page of HTML.
            StatusCode::SERVICE_UNAVAILABLE if !text.is_empty() && !text.contains('<') => {
                Sentence::new(&text)
            }
            status => crate::catalogue().tunnel_refused(TUNNEL_PATH, status).into(),
        };
        Err(LinkError::TurnedAway(self.address(), reason))
    }
}
