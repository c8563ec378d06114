//! Which door each port leads to.

mod game;
mod http;
#[cfg(feature = "ssh")]
mod ssh;

#[cfg(feature = "ssh")]
pub(crate) use ssh::serve_ssh;
pub(crate) use {game::serve_game, http::serve_http};

use crate::net::{Reception, Rejection};
use crate::{gate::Held, hub::Hub};
use std::{net::IpAddr, sync::Arc};

fn reception(hub: Arc<Hub>, kind: Held, proxies: Vec<IpAddr>, rejection: Rejection) -> Reception {
    let limits = hub.limits;
    let admit = Box::new(move |peer| hub.admit(kind, peer));
    Reception { limits, kind, admit, proxies, is_encrypted: false, rejection }
}
