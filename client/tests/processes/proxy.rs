//! Stands between a client and a server, and on request cuts, silences or slows the line.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{thread::sleep, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cut {
    /// The client's next frame never arrives.
    Request,
    /// Half of it does.
    HalfRequest,
    /// It arrives, and the answer does not.
    Answer,
}

pub(crate) struct Plan {
    pub server: SocketAddr,
    pub cut: Option<Cut>,
    /// Towards the server, and back. What is sent meanwhile waits, as on a network that loses it.
    pub is_silent: [bool; 2],
    pub delay: Duration,
    /// All that has passed, in either direction, while this is `Some`.
    pub recording: Option<Vec<u8>>,
}

pub(crate) struct Proxy {
    pub address: SocketAddr,
    pub plan: Arc<Mutex<Plan>>,
}

impl Proxy {
    pub(crate) fn set(&self, is_silent: [bool; 2], delay: Duration) {
        let mut plan = self.plan.lock().unwrap();
        (plan.is_silent, plan.delay) = (is_silent, delay);
    }

    pub(crate) fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap(),
            plan: Arc::new(Mutex::new(Plan {
                server,
                cut: None,
                is_silent: [false; 2],
                delay: Duration::ZERO,
                recording: None,
            })),
        };
        let plan = proxy.plan.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().map(Result::unwrap) {
                let Ok(server) = TcpStream::connect(plan.lock().unwrap().server) else { continue };
                relay(
                    client.try_clone().unwrap(),
                    server.try_clone().unwrap(),
                    plan.clone(),
                    false,
                );
                relay(server, client, plan.clone(), true);
            }
        });
        proxy
    }
}

fn relay(mut from: TcpStream, mut to: TcpStream, plan: Arc<Mutex<Plan>>, carries_answers: bool) {
    std::thread::spawn(move || {
        let (mut chunk, _) = (vec![0; 1 << 16], to.set_nodelay(true));
        loop {
            let count = from.read(&mut chunk).unwrap_or(0);
            let delay = plan.lock().unwrap().delay;
            sleep(delay);
            while plan.lock().unwrap().is_silent[usize::from(carries_answers)] {
                sleep(Duration::from_millis(20));
            }
            if count == 0 {
                break;
            }
            plan.lock().unwrap().recording.iter_mut().for_each(|all| all.extend(&chunk[..count]));
            let cut =
                plan.lock().unwrap().cut.take_if(|cut| (*cut == Cut::Answer) == carries_answers);
            let passed =
                cut.map_or(count, |cut| if cut == Cut::HalfRequest { count / 2 } else { 0 });
            if to.write_all(&chunk[..passed]).is_err() || cut.is_some() {
                break;
            }
        }
        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
    });
}
