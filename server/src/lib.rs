//! The wordrace server, for the `wordrace-server` binary and for clients that host a game.
//!
//! ```
//! use wordrace_server::{Config, RuleFlags, Server};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let (preset, _remarks) = RuleFlags::default().load()?;
//! let server = Server::start(Config::new("127.0.0.1:0".parse()?, preset))?;
//! println!("listening on {}", server.address());
//! server.shut_down().await;
//! # Ok(())
//! # }
//! ```

// What only the command uses is dead without it.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

#[cfg(feature = "program")]
mod acme;
#[cfg(feature = "program")]
mod admin;

mod classes;
#[cfg(feature = "program")]
mod cli;
#[cfg(feature = "program")]
mod cluster;
mod config;
mod delivery;
mod doors;
mod filter;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
mod gate;
mod hub;

mod metrics;
mod moderation;
mod monitoring;
mod net;

mod rooms;

mod server;
mod session;
#[cfg(feature = "program")]
mod shared_folder;
mod start_error;

#[cfg(feature = "program")]
#[doc(hidden)]
pub use cli::main;
pub use config::{
    Config, Limits, Site, Web, default_data_folder, parse_listen_address, parse_ssh_address,
};
pub use doors::frames::codec as frame_codec;

pub use config::languages;
pub use config::{RuleFlags, RulesError};
pub use net::lan::Network;
pub use net::tunnel::websocket_as_bytes;
pub use server::{Server, termination};
pub use start_error::StartError;
