//! The door for ssh: the full screen with a terminal, and the plain dialogue without one. Nothing
//! that a visitor sends names a program, a file or another host.

mod canvas;
pub(crate) mod command;
mod handler;
mod held;
pub(crate) mod keyboard;
mod navigation;
mod screen;
mod secret;
mod service;
mod visitor;

pub(crate) use service::Service;

use super::lines::{self, Client, Lines};
use crate::{gate::Admission, net::Wire, session::Session};
use futures_util::{FutureExt, stream};
use handler::{Handler, Visit};
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf, Disconnect, server::Msg};
use std::{io, net::IpAddr, pin::pin};
use tokio::io::AsyncRead;
use tokio::{sync::oneshot, time::timeout};
use tokio_util::io::StreamReader;
use visitor::Visitor;
use wordrace_protocol::{Request, Target, main_room};
use wordrace_ui::{Catalogue, Locale};

type Output = ChannelWriteHalf<Msg>;

const IDENTIFICATION: &str = "SSH-2.0-wordrace";

/// `local` is the address at which the visitor reached this server.
pub(crate) async fn serve(
    wire: impl Wire + 'static,
    service: &Service,
    local: IpAddr,
    admission: Admission,
) {
    let (limits, (sender, visit)) = (service.hub.limits, oneshot::channel());
    let started = russh::server::start_stream(service.config.clone(), wire, Handler::new(sender));
    let Ok(Ok((_, connection))) = timeout(limits.handshake_time, started).await else { return };
    let mut connection = pin!(connection.map(drop).fuse());
    let visit = tokio::select! {
        visit = timeout(limits.entry_time, visit) => visit,
        () = &mut connection => return,
    };
    let Ok(Ok(visit)) = visit else { return };

    // A shutdown waits until the visitor's terminal has been given back.
    let _token = service.hub.players.token();
    let mut playing = pin!(play(visit, service, local, admission));
    tokio::select! {
        // The client hangs up once it has read our last words.
        () = &mut playing => drop(timeout(crate::net::LINGER, connection).await),
        // The channel has ended too, and the room is still to hear of that.
        () = &mut connection => playing.await,
    }
}

async fn play(visit: Visit, service: &Service, local: IpAddr, admission: Admission) {
    let visitor = Visitor::new(&visit, service, admission.permit.address).await;
    let t = visitor.catalogue();
    let (mut input, output) = visit.channel.split();
    let outcome = match (command::read(&visit.command, t), visit.terminal) {
        // An invitation's line, pasted as it is.
        _ if Locale::offered().any(|locale| visit.user == Catalogue::of(locale).own_name()) => {
            Err(t.ssh_put_own_name())
        }
        (Err(complaint), _) => Err(complaint),
        (Ok(target), Some(terminal)) => {
            let screen =
                screen::Screen::new(&mut input, &output, terminal, visitor, service, local);
            Ok(screen.play(target, admission).await)
        }
        (Ok(target), None) => {
            let target =
                target.unwrap_or_else(|| Target::Open(main_room(&visitor.languages.words)));
            converse(&mut input, &output, visitor, target, service, admission).await;
            Ok(String::new())
        }
    };
    let line_end = if visit.terminal.is_some() { "\r\n" } else { "\n" };
    let _ = timeout(crate::net::LINGER, say_last(&output, outcome, line_end)).await;
}

async fn converse(
    input: &mut ChannelReadHalf,
    output: &Output,
    visitor: Visitor,
    target: Target,
    service: &Service,
    admission: Admission,
) {
    let client = if visitor.has_key { Client::SshWithKey } else { Client::SshGuest };
    let profile = visitor.profile(visitor.name.clone());
    let requests = [Request::Locale(visitor.languages.clone()), profile.enter(target)];
    let input = lines::read_lines(Box::pin(bytes_of(input)), Vec::new(), service.hub.limits);
    let door = Lines::new(input, client, profile, requests, visitor.catalogue());
    let session =
        Session::new(service.hub.clone(), admission, &door, Box::pin(output.make_writer()));
    session.taking_over(visitor.has_key).serve(door).await;
}

/// Unlike russh's own reader, it tells a broken connection from the end of the input.
fn bytes_of(input: &mut ChannelReadHalf) -> impl AsyncRead + Send {
    let chunks = stream::unfold(input, |input| async {
        loop {
            match input.wait().await {
                Some(ChannelMsg::Data { data }) => return Some((Ok(data), input)),
                Some(ChannelMsg::Eof) => return None,
                Some(ChannelMsg::Close) | None => {
                    return Some((Err(io::Error::from(io::ErrorKind::ConnectionReset)), input));
                }
                Some(_) => {}
            }
        }
    });
    StreamReader::new(futures_util::StreamExt::fuse(chunks))
}

async fn say_last(
    output: &Output,
    outcome: Result<String, String>,
    line_end: &str,
) -> Result<(), russh::Error> {
    const STDERR: u32 = 1;
    match &outcome {
        Ok(farewell) => output.data_bytes(farewell.replace('\n', line_end)).await?,
        Err(complaint) => {
            output.extended_data_bytes(STDERR, format!("error: {complaint}{line_end}")).await?
        }
    }
    output.exit_status(outcome.is_err().into()).await?;
    output.eof().await?;
    output.close().await
}

/// For a connection over the limits: a disconnect message (RFC 4253, sections 6 and 11.1), whose
/// reason the client shows. It needs no key exchange, which a full server should be spared.
pub(crate) fn refusal(reason: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    let sized = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes(), bytes].concat();
    let code = (Disconnect::TooManyConnections as u32).to_be_bytes();
    let message = [&[DISCONNECT][..], &code, &sized(reason.as_bytes()), &sized(b"")].concat();
    // At least four bytes, which bring the packet to a multiple of eight.
    let padding = 4 + (8 - (message.len() + 9) % 8) % 8;
    let packet = [vec![padding as u8], message, vec![0; padding]].concat();
    [format!("{IDENTIFICATION}\r\n").into_bytes(), sized(&packet)].concat()
}
