//! The answer to the greeting: a name, a seat key, or a browser at the wrong port.

use super::{LineReader, Typed};
use crate::{delivery::Writer, net::Reader};
use axum::http::uri::Authority;
use futures_util::{FutureExt, StreamExt};
use std::io;
use tokio::io::AsyncWriteExt;
use wordrace_protocol::{Name, Token, WebAddress};
use wordrace_ui::{Catalogue, wording::Worded};

const MAX_HEADERS: usize = 20;
const ATTEMPTS: usize = 10;
const HTTP_METHODS: [&str; 10] =
    ["GET", "HEAD", "POST", "PUT", "DELETE", "CONNECT", "OPTIONS", "TRACE", "PATCH", "PRI"];

/// Where to send a browser that came to the game's port.
pub(crate) struct PageLink {
    pub address: WebAddress,
    pub tls: bool,
    /// For a request that names no host.
    pub local_host: String,
}

/// `None` if this peer is not going to play.
pub(super) async fn ask<R: Reader>(
    input: &mut LineReader<R>,
    writer: &mut Writer,
    page: Option<&PageLink>,
    t: Catalogue,
) -> io::Result<Option<(Name, Option<Token>)>> {
    for _ in 0..ATTEMPTS {
        let complaint = match next_typed(input, writer).await? {
            Some(Typed::Line(line) | Typed::TooLong(line)) if is_http(&line) => {
                let host = requested_host(input);
                let url = page.map(|page| {
                    page.address.url(host.as_ref().unwrap_or(&page.local_host), page.tls)
                });
                return say(writer, directions(url, t)).await.map(|()| None);
            }
            Some(Typed::Line(line)) if line.trim().eq_ignore_ascii_case("quit") => break,
            Some(Typed::Interrupt { .. }) | None => break,
            Some(Typed::Line(line)) => match answer(&line, t) {
                Ok(answer) => return Ok(Some(answer)),
                Err(complaint) => complaint,
            },
            Some(Typed::TooLong(_)) => t.name_line_too_long(),
            Some(Typed::NotText) => t.name_line_not_text(),
            Some(Typed::Noise | Typed::Refusal(_)) => continue,
        };
        say(writer, t.ask_name_again(complaint) + "\r\n").await?;
    }
    say(writer, t.goodbye() + "\r\n").await.map(|()| None)
}

/// A telnet may open with a few dozen options, which are no attempts at a name.
async fn next_typed<R: Reader>(
    input: &mut LineReader<R>,
    writer: &mut Writer,
) -> io::Result<Option<Typed>> {
    for _ in 0..=u8::MAX {
        match input.next().await.transpose()? {
            Some(Typed::Refusal(bytes)) => say(writer, bytes).await?,
            typed => return Ok(typed),
        }
    }
    Ok(Some(Typed::Noise))
}

fn answer(line: &str, t: Catalogue) -> Result<(Name, Option<Token>), String> {
    match line.trim().strip_prefix("/resume") {
        // The seat has a name already. This one is for any room that they move on to.
        Some(key) => {
            Ok((Name::fitted("", ""), Some(key.parse::<Token>().map_err(|error| error.worded(t))?)))
        }
        None if line.trim().starts_with('/') => Err(t.name_before_commands()),
        None => Ok((line.parse::<Name>().map_err(|error| error.worded(t))?, None)),
    }
}

fn is_http(line: &str) -> bool {
    let is_target =
        |rest: &str| rest.starts_with('/') || rest.starts_with("http") || rest.contains(" HTTP/");
    line.split_once(' ')
        .is_some_and(|(method, rest)| HTTP_METHODS.contains(&method) && is_target(rest))
}

/// From the headers that have come so far. Behind a router it is not our own address.
fn requested_host<R: Reader>(input: &mut LineReader<R>) -> Option<String> {
    let mut headers = std::iter::from_fn(|| input.next().now_or_never()??.ok()).take(MAX_HEADERS);
    headers.find_map(|header| {
        let Typed::Line(header) = header else { return None };
        let authority: Authority =
            header.to_lowercase().strip_prefix("host:")?.trim().parse().ok()?;
        Some(authority.host().to_owned())
    })
}

/// The rest of a response whose status line was the greeting.
fn directions(page: Option<String>, t: Catalogue) -> String {
    let (refresh, text) = match page {
        Some(page) => (format!("Refresh: 0; url={page}\r\n"), t.wrong_port(page)),
        None => (String::new(), t.wrong_port_no_page()),
    };
    format!(
        "{refresh}Content-Type: text/plain\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n\
         {text}\r\n"
    )
}

async fn say(writer: &mut Writer, text: impl AsRef<[u8]>) -> io::Result<()> {
    writer.write_all(text.as_ref()).await?;
    writer.flush().await
}
