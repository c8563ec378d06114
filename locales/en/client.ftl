### The terminal client: its files, and what can go wrong on the way to a server.
### $again is how to name another file, such as "/save FILE".

cannot-read-file = Cannot read { $path }: { $cause }.
results-saved = Saved the results in { $path }
file-exists = { $path } exists already. Choose another name: { $again }
cannot-save-file = Cannot save { $path }: { $cause }. Choose another place: { $again }
your-desk-is-at = To teach a class from this machine, open { $link }
record-will-not-last = Your record will not last beyond this game: { $cause }.
record-cannot-be-opened = it cannot be opened in { $folder }
identity-is-damaged = { $path } is damaged; delete it
no-data-folder = this user has no data folder
game-of = { $name }'s game
unnamed-game = A game
open-server = Open server
records-on-this-machine = On this machine
records-on = On { $server }

link-bad-address = '{ $text }' is no server address; give a link, HOST or HOST:PORT, such as 192.168.1.20:7878
link-unreachable = no server answers at { $address } ({ $cause }); check the address, or start one with wordrace-server
link-not-wordrace = { $address } is not a wordrace server; check the address and the port
link-needs-tls = { $address } uses TLS; add --tls
link-lacks-tls = { $address } does not use TLS; check the port, and leave out --tls or the s of https
tls-failed = TLS failed, { $cause }
link-untrusted = the certificate of { $address } is not trusted ({ $cause }); check the name, or give its issuer with --ca FILE
link-out-of-date = the certificate of { $address } has expired or is not valid yet; check this computer's date, or tell whoever runs the server
link-no-certificate = { $address } took the connection but showed no certificate; try again in a minute, check the port, or tell whoever runs the server
link-no-roots = no certificates to trust: { $cause }; give a PEM file with --ca FILE
roots-unreadable = cannot read { $path }: { $cause }
roots-none-in-system = the system has none
roots-none-in-file = { $path } holds none
link-turned-away = { $address } refused the connection: { $reason }
tunnel-refused = its WebSocket at { $path } answers { $status }; the server may be down, or behind a proxy that does not pass it
link-lost = the connection to { $address } was lost; join again when the server is back
link-garbled = { $address } sent something that this client cannot read; check that both are up to date
link-no-game = the page at { $address } names no wordrace game; check the link, or give the server as HOST --code CODE
