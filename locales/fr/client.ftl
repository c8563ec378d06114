### Model-written.

cannot-read-file = Impossible de lire { $path } : { $cause }.
results-saved = Résultats enregistrés dans { $path }
file-exists = { $path } existe déjà. Il faut un autre nom : { $again }
cannot-save-file = Impossible d'enregistrer { $path } : { $cause }. Il faut un autre emplacement : { $again }
your-desk-is-at = Pour faire classe depuis cet ordinateur, ouvrir { $link }
record-will-not-last = Ton palmarès ne sera pas gardé après cette partie : { $cause }.
record-cannot-be-opened = impossible de l'ouvrir dans { $folder }
identity-is-damaged = { $path } est endommagé ; supprime-le
no-data-folder = ce compte n'a pas de dossier de données
game-of = Partie chez { $name }
unnamed-game = Une partie
open-server = Serveur public
records-on-this-machine = Sur cet ordinateur
records-on = Sur { $server }

link-bad-address = « { $text } » n'est pas une adresse de serveur ; indique un lien, HÔTE ou HÔTE:PORT, comme 192.168.1.20:7878
link-unreachable = aucun serveur ne répond sur { $address } ({ $cause }) ; vérifie l'adresse, ou lances-en un avec wordrace-server
link-not-wordrace = { $address } n'est pas un serveur wordrace ; vérifie l'adresse et le port
link-needs-tls = { $address } utilise TLS ; ajoute --tls
link-lacks-tls = { $address } n'utilise pas TLS ; vérifie le port, et enlève --tls ou le s de https
tls-failed = échec de TLS, { $cause }
link-untrusted = le certificat de { $address } n'est pas reconnu ({ $cause }) ; vérifie le nom, ou indique son émetteur avec --ca FICHIER
link-out-of-date = le certificat de { $address } a expiré ou n'est pas encore valide ; vérifie la date de cet ordinateur, ou préviens l'admin du serveur
link-no-certificate = { $address } a accepté la connexion sans présenter de certificat ; réessaie dans une minute, vérifie le port, ou préviens l'admin du serveur
link-no-roots = aucun certificat de confiance : { $cause } ; indique un fichier PEM avec --ca FICHIER
roots-unreadable = impossible de lire { $path } : { $cause }
roots-none-in-system = le système n'en a pas
roots-none-in-file = { $path } n'en contient pas
link-turned-away = { $address } a refusé la connexion : { $reason }
tunnel-refused = son WebSocket sur { $path } répond { $status } ; le serveur est peut-être arrêté, ou derrière un proxy qui le bloque
link-lost = la connexion à { $address } est perdue ; reviens quand le serveur sera de retour
link-garbled = { $address } a envoyé des données illisibles pour ce client ; vérifie que les deux sont à jour
link-no-game = la page { $address } n'indique aucune partie de wordrace ; vérifie le lien, ou donne le serveur sous la forme HÔTE --code CODE
