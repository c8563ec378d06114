//! The real binaries, over real TCP on this machine.
#![allow(clippy::unwrap_used)]

#[cfg(unix)]
mod backups;
#[cfg(target_os = "linux")]
mod balancer;
#[cfg(unix)]
mod challenges;
#[cfg(target_os = "linux")]
mod chaos;
#[cfg(unix)]
mod classes;
#[cfg(target_os = "linux")]
mod cluster;
mod commands;
#[cfg(target_os = "linux")]
mod database;
#[cfg(unix)]
mod desk;
#[cfg(target_os = "linux")]
mod domain;
mod errors;
#[cfg(unix)]
mod example_bot;
mod hosting;
#[cfg(unix)]
mod languages;
mod line_door;
mod links;
#[cfg(target_os = "linux")]
mod local_network;
mod modes;
#[cfg(target_os = "linux")]
mod node;
#[cfg(unix)]
mod operating;
#[cfg(target_os = "linux")]
mod pebble;
mod playing;
mod privacy;
mod proxy;
#[cfg(unix)]
mod pty;
mod resilience;
#[cfg(unix)]
mod restarts;
#[cfg(unix)]
mod ssh_door;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
#[path = "../../../store/tests/support/postgres.rs"]
mod test_postgres;
mod tls;
mod web_door;
