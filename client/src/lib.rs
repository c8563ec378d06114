//! The wordrace terminal client, and a [`Link`] for programs that want to play.

mod cli;
mod connection;
mod files;
mod flags;
mod identity;
mod languages;
mod nearby;
mod plain;
mod records;
mod report;
mod session;
mod signals;
mod tui;

#[doc(hidden)]
pub use cli::main;
pub use connection::{Endpoint, Link, LinkError, Update};
use languages::catalogue;
