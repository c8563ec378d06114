//! The wordrace terminal client, and a [`Link`] for programs that want to play.

mod cli;
mod connection;
mod files;
mod flags;
mod identity;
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

/// The messages in the language of whoever runs this client.
fn catalogue() -> wordrace_ui::Catalogue {
    wordrace_ui::Catalogue::default()
}
