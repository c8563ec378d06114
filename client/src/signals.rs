//! The signals on which the client ends in good order.

use std::io;

/// As [`wordrace_server::termination`], and also when the terminal closes: guests of a game that is
/// hosted here are then told, and do not wait for it to come back.
pub(crate) fn termination() -> io::Result<impl Future<Output = ()> + Send + 'static> {
    let terminated = wordrace_server::termination()?;
    #[cfg(unix)]
    let terminated = {
        let mut hangups = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
        async move {
            tokio::select! {
                () = terminated => {}
                _ = hangups.recv() => {}
            }
        }
    };
    Ok(terminated)
}
