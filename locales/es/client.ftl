### Model-written.

cannot-read-file = No se puede leer { $path }: { $cause }.
results-saved = Resultados guardados en { $path }
file-exists = { $path } ya existe. Elige otro nombre: { $again }
cannot-save-file = No se puede guardar { $path }: { $cause }. Elige otro lugar: { $again }
your-desk-is-at = Para dar clase desde este dispositivo, abre { $link }
record-will-not-last = Tu historial se perderá al salir del juego: { $cause }.
record-cannot-be-opened = no se puede abrir en { $folder }
identity-is-damaged = el archivo { $path } está dañado; elimínalo
no-data-folder = este usuario no tiene carpeta de datos
game-of = Partida de { $name }
unnamed-game = Una partida
open-server = Servidor abierto
records-on-this-machine = En este dispositivo
records-on = En { $server }

link-bad-address = «{ $text }» no es la dirección de un servidor; indica un enlace, SERVIDOR o SERVIDOR:PUERTO, como 192.168.1.20:7878
link-unreachable = ningún servidor responde en { $address } ({ $cause }); revisa la dirección o inicia uno con wordrace-server
link-not-wordrace = { $address } no es un servidor de wordrace; revisa la dirección y el puerto
link-needs-tls = { $address } usa TLS; añade --tls
link-lacks-tls = { $address } no usa TLS; revisa el puerto y quita --tls o la s de https
tls-failed = falló TLS, { $cause }
link-untrusted = el certificado de { $address } no es de confianza ({ $cause }); revisa el nombre o indica su emisor con --ca ARCHIVO
link-out-of-date = el certificado de { $address } venció o aún no es válido; revisa la fecha de este dispositivo o avisa a quien administra el servidor
link-no-certificate = { $address } aceptó la conexión, pero no mostró ningún certificado; reinténtalo en un minuto, revisa el puerto o avisa a quien administra el servidor
link-no-roots = no hay certificados de confianza: { $cause }; indica un archivo PEM con --ca ARCHIVO
roots-unreadable = no se puede leer { $path }: { $cause }
roots-none-in-system = el sistema no tiene ninguno
roots-none-in-file = { $path } no contiene ninguno
link-turned-away = { $address } rechazó la conexión: { $reason }
tunnel-refused = su WebSocket en { $path } responde { $status }; puede que el servidor esté caído o tras un proxy que no lo deja pasar
link-lost = se perdió la conexión con { $address }; entra de nuevo cuando vuelva el servidor
link-garbled = { $address } envió algo que este cliente no entiende; comprueba que ambos estén actualizados
link-no-game = la página de { $address } no indica ninguna partida de wordrace; revisa el enlace o usa la forma SERVIDOR --code CÓDIGO
