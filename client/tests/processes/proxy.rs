//! Stands between a client and a server, and cuts the line on request.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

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
}

pub(crate) struct Proxy {
    pub address: SocketAddr,
    pub plan: Arc<Mutex<Plan>>,
}

impl Proxy {
    pub(crate) fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap(),
            plan: Arc::new(Mutex::new(Plan { server, cut: None })),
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
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut chunk) {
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
