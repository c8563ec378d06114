### Model-written.

board-is = Tablero: { $board }
prompt-letter = Escribe una letra:{" "}
letter-outcome = { $is_in_word ->
    [yes] La letra «{ $letter }» está en la palabra
   *[no] La letra «{ $letter }» no está en la palabra
}
times-guessed = Veces que probaste la letra «{ $letter }»: { $count }
well-done = ¡Muy bien! Casillas destapadas: { $count }.
hit-paid = { GAIN($change) } ({ MONEY($spin) } x { $count }).
your-reward = Tu premio: { MONEY($reward) }
final-reward = Premio final: { MONEY($reward) }
tries-left = Intentos restantes: { $tries }
congratulations = ¡Felicidades, completaste la palabra!
round-results = Resultados de la ronda
room-code-is = Código de sala: { $code }

homework-code-is = Código de tarea: { $code }
teacher-key-is = Clave docente: { $key }
personal-code-is = Código personal: { $code }
goodbye = Adiós

prompt-code = Código de sala:{" "}
prompt-answer = Tu respuesta:{" "}
prompt-cover = Pulsa Enter para taparla:{" "}
lesson-instructions = { $is_test ->
    [yes] Escribe cada respuesta, o /pass si no la sabes. Para salir, /quit.
   *[no] Escribe cada respuesta. Ayuda: /length, /letter, /bank, o /pass para verla. Para salir, /quit.
}
look-at = Mira: { $word }
word-is-covered = Ya está tapada. Escríbela, o usa /look para mirar otra vez.
sentence-is = Frase: { $sentence }
not-yet = Todavía no: { $typed }
copy-this-word = Se escribe así: { $word }. Ahora escríbela tú.
prompt-word = Tu palabra:{" "}
arrived-in-open-room = Estás { $watching ->
    [yes] mirando
   *[no] en
} la sala { $room } como { $name }.
arrived-in-hosted-room = Estás { $watching ->
    [yes] mirando
   *[no] en
} una sala privada como { $name }.
arrived-alone = ¡Hola, { $name }!
instructions = Escribe una letra para probarla, la palabra para resolver, /help para ver más o quit para salir.
call-company = Escribe /bot para llamar a un bot, o /ghosts para competir con quienes jugaron hace poco.
challenge-start = Escribe /start para empezar.
challenge-start-back = Con /start juegas palabras nuevas para devolver el reto.
offer-challenge = Con /challenge retas a alguien a jugar estas palabras más tarde.
also-here = También por aquí: { $names }
arrived-in-class = Hola, { $name }, de { $class }. Ahora toca: { $work }
homework-due-on = Esta tarea es para el { DATE($date) }.
homework-can-wait = Puedes salir y seguir más tarde. En otro dispositivo, ábrela y escribe /me { $code }
daily-is-played = Ya jugaste la palabra del día. Vuelve mañana.
next-round-soon = Pronto empieza la siguiente ronda.
next-match-soon = Pronto empieza la siguiente partida.
you-are-the-host = Tú diriges la sala. /rules muestra las reglas y /start empieza una partida.
lesson-is-on = La lección está en curso. /class muestra por dónde va cada cual.
waiting-for-host = Esperando a que quien dirige la sala empiece una partida.
category-is = Categoría: { $category }
not-in-the-word = No están en la palabra: { $letters }
you-set-the-word = Tú elegiste la palabra, así que esta ronda te toca mirar. /board muestra cómo va.
right-solve = ¡Esa es la palabra!
wrong-solve = Esa no es la palabra.
results-not-saved = Estos resultados no se guardaron. El servidor volverá a intentarlo.
host-after-match = /start empieza otra partida y /save guarda estos resultados.
finished-so-far = { $finished ->
    [one] Terminó
   *[other] Terminaron
}: { $finished } de { $players ->
    [one] { $players } jugador de la lista
   *[other] { $players } jugadores de la lista
}
class-so-far = Clase: { $headcount }. /class muestra quiénes.
you-picked = Elegiste la «{ $letter }». Todas las letras se destapan a la vez.

friends-join-with = Tus amigos pueden entrar de estas formas:
link-is-enough = Les basta con el enlace: también sirve para wordrace join.
quit-again = Repítelo si de verdad quieres salir.

ask-name-again = Lo siento, { $reason }. ¿Cómo te llamas?
name-line-too-long = esa línea es demasiado larga
name-line-not-text = esa línea no es texto UTF-8
name-before-commands = los comandos van después del nombre
line-too-long = Esa línea es demasiado larga y se ignoró.
line-not-text = Esa línea no es texto UTF-8 y se ignoró.
offer-other-rooms = Escribe un código de sala, /room NOMBRE para una sala abierta, o quit.
if-cut-off = Si se corta, conéctate de nuevo y { $as_name ->
    [yes] escribe esto en vez de tu nombre:
   *[no] escribe esto:
}
netcat-keeps-no-secret = Pero netcat no guarda tu identidad: en otra visita empezarás de cero.
ssh-guest = Sin clave ssh solo estás de visita: la próxima vez empezarás de cero.
no-files = Por aquí no se envían archivos. Escribe las palabras: /words gato, perro, oso
results-printed-later = Los resultados se mostrarán cuando salgas.
ssh-way-back = Para seguir cuando vuelva: { $command }
ssh-then-resume = y luego escribe: /resume { $key }
ssh-put-own-name = escribe tu nombre en lugar de NOMBRE
ssh-room-in-capitals = { $reason }; si es una sala abierta, escribe su nombre en minúsculas
ssh-runs-no-commands = esto es un juego de palabras y no ejecuta comandos; indica una sala o un código, así: ssh -t NOMBRE@SERVIDOR main

wrong-port = Este puerto es para el cliente de wordrace y para netcat. La página está en { $url }
wrong-port-no-page = Este puerto es para el cliente de wordrace y para netcat. Este servidor no tiene página.
page-description = Una palabra, un tablero. Adivínala antes que tus amigos.
page-challenge-title = Un reto de wordrace
page-challenge-description = Juega las mismas palabras contra el fantasma de quien te envió esto. Son solo unos minutos.
page-needs-script = Este juego necesita JavaScript. Sin él, también puedes jugar con netcat.
page-log-label = Lo que acaba de pasar
