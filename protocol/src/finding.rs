//! How a client finds a server's game port: from the link to its page, or on a local network.

/// A header of the page, with the game's port.
pub const PORT_HEADER: &str = "wordrace-port";
/// A header of the page: `on` if the game's port has TLS, or else `off`.
pub const TLS_HEADER: &str = "wordrace-tls";
/// Beside the page: a WebSocket that carries the bytes of the game's port.
pub const TUNNEL_PATH: &str = "/play";

/// The type under which a game is announced by mDNS.
pub const SERVICE_TYPE: &str = "_wordrace._tcp.local.";
/// An announcement's key for what a menu calls the game.
pub const TITLE_KEY: &str = "title";
/// Its key for the name of the player who hosts the game, if one does.
pub const HOST_KEY: &str = "host";
/// An announcement has this key if joining takes a code, which it never gives away.
pub const NEEDS_CODE_KEY: &str = "needs-code";
