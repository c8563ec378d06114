//! The real binaries, over real TCP on this machine.
#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod chaos;
#[cfg(target_os = "linux")]
mod cluster;
mod commands;
mod errors;
mod hosting;
mod line_door;
mod modes;
#[cfg(unix)]
mod operating;
mod playing;
mod proxy;
mod releases;
mod resilience;
#[cfg(unix)]
mod restarts;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
#[path = "../../../server/tests/support/postgres.rs"]
mod test_postgres;
mod tls;
mod web_door;
