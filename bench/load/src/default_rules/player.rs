//! A simulated person: keeps a view, and guesses common letters at a human pace.

use crate::drivers::wordrace::{opening, read_event, request_frame, split};
use anyhow::{Result, bail, ensure};
use std::cell::RefCell;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use wordrace_locales::Catalogue;
use wordrace_protocol::handshake::{ACCEPTED, GREETING};
use wordrace_protocol::{Eligibility, Event, Refusal, Request, View};

const BY_FREQUENCY: &str = "eatoirnslchdupmgbfywkvxzjq";

/// Times are in microseconds.
#[derive(Default)]
pub struct Tally {
    pub joins: Vec<u32>,
    /// From a guess to its answer, any tie window included.
    pub answers: Vec<u32>,
    pub bytes: usize,
    pub failures: Vec<String>,
}

/// Plays until `end`. Then it quits, or else just closes its socket.
pub async fn play(
    server: SocketAddr,
    player: usize,
    room: usize,
    end: Instant,
    quits: bool,
    tally: &RefCell<Tally>,
) -> Result<()> {
    let started = Instant::now();
    let mut socket = TcpStream::connect(server).await?;
    socket.set_nodelay(true)?;
    socket.write_all(&opening(player, room)?).await?;
    socket.read_exact(&mut [0; GREETING.len() + ACCEPTED.len()]).await?;

    let think = || Instant::now() + Duration::from_millis(rand::random_range(2_000..6_000));
    let (mut input, mut view, mut room_opened) = (Vec::with_capacity(512), None::<View>, started);
    let (mut asked, mut next_guess) = (None::<Instant>, think());
    while Instant::now() < end {
        tokio::select! {
            count = socket.read_buf(&mut input) => ensure!(count? > 0, "disconnected"),
            () = sleep_until(next_guess.min(end)) => {
                next_guess = think();
                let now = room_opened.elapsed().as_millis() as u64;
                if let Some(guess) = view.as_ref().filter(|_| asked.is_none()).and_then(|view| choose(view, now)) {
                    asked = Some(Instant::now());
                    socket.write_all(&request_frame(&guess)?).await?;
                }
            }
        }
        let mut used = 0;
        while let Some((len, payload)) = split(&input[used..]) {
            used += len;
            let event: Event = read_event(payload)?;
            match &event {
                Event::Welcome(welcome) => {
                    tally.borrow_mut().joins.push(started.elapsed().as_micros() as u32);
                    (view, room_opened) = (
                        Some(welcome.view.clone()),
                        Instant::now() - Duration::from_millis(welcome.now),
                    );
                }
                Event::Ping => socket.write_all(&request_frame(&Request::Pong)?).await?,
                Event::Done => tally
                    .borrow_mut()
                    .answers
                    .extend(asked.take().map(|asked| asked.elapsed().as_micros() as u32)),
                Event::Refused(Refusal::OldRound | Refusal::NoRound) => asked = None,
                // Newcomers to an open room share an allowance. A person would guess again later.
                Event::Refused(Refusal::Worded(reason))
                    if **reason == *Catalogue::default().crowd_of_newcomers() =>
                {
                    asked = None;
                }
                Event::Refused(_) | Event::Closed(_) => bail!("{event:?}"),
                _ => view.iter_mut().for_each(|view| view.apply(&event)),
            }
        }
        tally.borrow_mut().bytes += used;
        input.drain(..used);
    }
    if quits {
        socket.write_all(&request_frame(&Request::Leave)?).await?;
    }
    Ok(())
}

fn choose(view: &View, now: u64) -> Option<Request> {
    let round = view.round.as_ref().filter(|_| Eligibility::of(view, now).obstacle().is_none())?;
    let untried = BY_FREQUENCY.chars().filter(|&letter| round.outcome(letter).is_none());
    let letter = untried.take(rand::random_range(1..5)).last()?;
    Some(Request::Guess { round: round.id, letter: letter.to_string().into() })
}
