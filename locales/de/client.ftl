### Model-written.

cannot-read-file = { $path } lässt sich nicht lesen: { $cause }.
results-saved = Ergebnisse gespeichert in { $path }
file-exists = { $path } gibt es schon. Bitte einen anderen Namen wählen: { $again }
cannot-save-file = { $path } lässt sich nicht speichern: { $cause }. Bitte einen anderen Ort wählen: { $again }
your-desk-is-at = Für Lehrkräfte, an diesem Computer: { $link }
record-will-not-last = Deine Statistik gilt nur für dieses Spiel – { $cause }.
record-cannot-be-opened = sie lässt sich in { $folder } nicht öffnen
identity-is-damaged = { $path } ist beschädigt; bitte löschen
no-data-folder = dieses Benutzerkonto hat keinen Datenordner
game-of = Spiel von { $name }
unnamed-game = Ein Spiel
open-server = Offener Server
records-on-this-machine = Auf diesem Computer
records-on = Auf { $server }

link-bad-address = „{ $text }“ ist keine Serveradresse; gib einen Link, HOST oder HOST:PORT an, z. B. 192.168.1.20:7878
link-unreachable = unter { $address } antwortet kein Server ({ $cause }); prüfe die Adresse oder starte einen mit wordrace-server
link-not-wordrace = { $address } ist kein wordrace-Server; prüfe Adresse und Port
link-needs-tls = { $address } nutzt TLS; ergänze --tls
link-lacks-tls = { $address } nutzt kein TLS; prüfe den Port und lass --tls oder das s von https weg
tls-failed = TLS ist fehlgeschlagen, { $cause }
link-untrusted = das Zertifikat von { $address } ist nicht vertrauenswürdig ({ $cause }); prüfe den Namen oder gib den Aussteller mit --ca DATEI an
link-out-of-date = das Zertifikat von { $address } ist abgelaufen oder noch nicht gültig; prüfe das Datum dieses Computers oder sag der Administration Bescheid
link-no-certificate = { $address } hat die Verbindung angenommen, aber kein Zertifikat gezeigt; versuch es in einer Minute noch einmal, prüfe den Port oder sag der Administration Bescheid
link-no-roots = keine vertrauenswürdigen Zertifikate – { $cause }; gib mit --ca DATEI eine PEM-Datei an
roots-unreadable = { $path } lässt sich nicht lesen: { $cause }
roots-none-in-system = das System hat keine
roots-none-in-file = { $path } enthält keine
link-turned-away = { $address } hat die Verbindung abgelehnt – { $reason }
tunnel-refused = der WebSocket unter { $path } antwortet mit { $status }; vielleicht läuft der Server nicht, oder ein Proxy lässt die Verbindung nicht durch
link-lost = die Verbindung zu { $address } ist abgebrochen; tritt wieder bei, wenn der Server erreichbar ist
link-garbled = { $address } hat etwas gesendet, das dieser Client nicht lesen kann; prüfe, ob beide aktuell sind
link-no-game = die Seite unter { $address } nennt kein wordrace-Spiel; prüfe den Link oder gib den Server als HOST --code CODE an
