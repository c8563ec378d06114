### Model-written.

letter-is-empty = No escribiste nada. Escribe una letra.
letter-is-digit = Un número no es una letra. Los números se ven desde el principio.
letter-is-symbol = Eso no es una letra. Escribe una letra.
letter-is-several = Escribe una letra o la palabra entera.
letter-is-ligature = Ese signo vale por dos letras. Pruébalas de una en una.
cannot-fit = Eso no encaja en el tablero, así que no te cuesta nada.
too-soon = Aún no: espera { $seconds } s.
guess-pending = Tu último intento aún se está comprobando.
out-of-tries = ¡No te quedan intentos!
old-round = Esa ronda ya terminó, así que el intento no cuenta.
no-round = Ahora no hay ninguna ronda en juego.
game-is-paused = El juego está en pausa.
not-playing = En esta ronda solo miras.
word-is-finished = Ya terminaste esta palabra.
letter-tried = Esa letra ya se probó.
too-many-foreign-letters = Ya se probaron demasiadas letras de otros alfabetos. Usa el de esta palabra.
crowded-address = Juega mucha gente desde tu dirección: espera un momento. En una sala privada no hay esta espera.
crowd-of-newcomers = Acaba de entrar mucha gente. Reinténtalo en un momento.
not-in-this-mode = Eso no forma parte de este juego.
    .advice = /help explica cómo se juega.
already-spun = Ya giraste. Di una consonante.
consonant-due = Como ya giraste, di una consonante.
only-vowels-left = Solo quedan vocales. Di una gratis o resuelve.
vowel-too-dear = Una vocal cuesta { MONEY($price) } y tienes { MONEY($pot) }. Gira primero.
nobody-is-choosing = Ahora nadie está eligiendo palabra.
another-is-choosing = { $name } está eligiendo la palabra.
word-too-short = Elige una palabra de tres letras o más.
word-unplayable = Esa palabra no se puede jugar: { $reason }.
no-answer-typed = Primero escribe la palabra.
no-help-in-test = En un examen no hay ayuda.
another-word-is-meant = Esa también vale y no es un error. Pero en la lista hay otra palabra: prueba con esa.
nothing-to-look-at = Solo puedes mirar una palabra si no tiene pista, y antes de tu primer intento.

chat-off-in-room = El chat está desactivado en esta sala.
not-let-in = Todavía no te han dejado entrar.
nothing-to-say = El mensaje está vacío.
gives-word-away = Eso revela la palabra, así que no se envió.
muted-until = La administración te silenció hasta el { DATE($time) } UTC.
muted-for-good = La administración te silenció para siempre.
no-operator = Este juego no tiene administración que reciba denuncias. Avisa a quien dirige la sala.
too-many-reports = Acabas de enviar varias denuncias. La administración ya las tiene.
nobody-called = Aquí nadie se llama { $name }.

no-teams = En esta sala no hay equipos.
    .advice = Quien la dirige puede usar /set teams 2
on-no-team = No estás en ningún equipo.
unknown-team = Los equipos son { $teams }.
teams-between-matches = Los equipos se cambian entre partidas.
only-host-moves-others = Solo quien dirige la sala puede mover a otra persona.
spectator-has-no-team = Quien solo mira no tiene equipo.

not-host = Solo puede hacerlo quien dirige una sala privada.
match-is-on = Ya hay una partida en juego.
no-match = No hay ninguna partida en juego.
no-players = Todavía no hay jugadores.
rules-between-matches = Las reglas y las palabras se cambian entre partidas.
    .advice = /end termina esta.
unknown-rule = No hay ninguna regla llamada { $rule }.
    .advice = /rules las muestra.
bad-value = No se puede cambiar { $rule }: { $expected }.
sorry = Lo siento, { $reason }.
chat-off-on-server = La administración desactivó el chat en este servidor.
too-many-bots = En la sala no caben más bots.
kicking-oneself = Si quieres irte tú, sal de la sala.
renaming-oneself = Para cambiar tu nombre, vuelve a entrar con el nuevo.
nobody-is-waiting = No espera nadie con ese nombre.
plays-only-its-list = Este juego solo usa las palabras de su lista.
no-results = Ninguna ronda de esta partida tiene resultados aún.
no-list = No se envió ninguna lista, o estaba vacía.
    .advice = Envía una con /list ARCHIVO o /words.
list-only-for-lessons = Esta lista usa una escritura que no se adivina letra a letra, así que solo sirve para una lección.
list-is-not-yours = Solo puede ver esta lista quien la envió.
list-part-lost = Parte de la lista no llegó. Envíala de nuevo.
list-being-read = La lista aún se está leyendo.
list-unreadable = No se puede usar la lista: { $reason }.
list-too-long = Lo siento, una lección usa una lista entera de { $most } palabras como máximo, y esta tiene { $entries }.
    .advice = Envía la tuya con /list ARCHIVO y luego escribe /use.

homework-needs-server = Este juego no guarda nada, así que no tiene tareas ni clases.
    .advice = Usa wordrace host, o un servidor: wordrace join DIRECCIÓN --create
homework-being-stored = La última tarea aún se está guardando.
room-set-all-homework = Desde esta sala ya no se pueden asignar más tareas.
server-holds-all-homework = Este servidor no admite nada más desde tu dirección. Elimina actividades antiguas o habla con quien lo administra.
not-stored = El servidor no pudo guardarlo. Reinténtalo en un momento.
store-was-too-slow = El servidor va lento y no se sabe si se guardó. Compruébalo antes de repetirlo.
each-at-her-own-pace = Cada estudiante va por su propia palabra, así que no hay ninguna que saltar.
homework-has-changed = Tu profe acaba de cambiar esta actividad. Responde otra vez, por favor.
due-date-unreadable = Indica la fecha de entrega con un día de la semana, o así: { $example }.
due-date-past = El { DATE($date) } ya pasó.
due-date-too-far = El plazo de una tarea puede ser de { $days } días como máximo.
unknown-time-zone = El servidor no conoce la zona horaria { $name }. Elige la de una ciudad cercana.
wrong-personal-code = Nadie tiene ese código personal.
wrong-teacher-key = Esa clave docente no abre nada aquí. Puede que haya vencido o se haya eliminado.
homework-is-closed = Tu profe cerró esta tarea.
homework-is-full = En esta tarea no caben más estudiantes.
homework-is-finished = Ya terminaste esta tarea: { $right } de { $words } bien a la primera.

class-needs-card = Ese es el código de una clase. Aquí escribe el código más largo que está en tu tarjeta.
wrong-card = Ninguna tarjeta tiene ese código. Revísalo o pide otra tarjeta a tu profe.
wrong-pictures = Esos no son tus dibujos. Mira tu tarjeta y prueba otra vez.
too-many-wrong-pictures = Se probaron demasiados dibujos equivocados con este nombre. Escanea tu tarjeta o escribe su código.
lesson-is-not-open = Esta lección no está abierta. Espera a que la abra tu profe.
set-at-the-desk = Esta sala es para una sola lección de una clase. Lo demás se hace en el escritorio docente.
staff-only = En este servidor, solo el personal de la escuela crea clases y salas.
    .advice = Indica la contraseña escolar: --staff-secret CONTRASEÑA, o /create CONTRASEÑA
wrong-staff-secret = Esa no es la contraseña escolar. La tiene quien administra el servidor.
only-on-hosts-machine = El escritorio solo se puede crear en el dispositivo donde se ejecuta el juego.
key-opens-a-desk = Esa clave es de todo un escritorio. Abre su enlace en un navegador.
key-opens-no-desk = Eso requiere una clase con sus estudiantes, y esta actividad se asignó sin clase.
no-longer-there = Eso ya no existe.
name-is-missing = Ponle un nombre.
name-is-taken = Dos estudiantes se llamarían { $name }. Añade una letra del apellido para que se distingan.
no-pupils-given = Tiene que haber al menos un nombre.
too-many-pupils = Una clase tiene { $most } estudiantes como máximo.
desk-is-full = En este escritorio no cabe más. Elimina clases o listas antiguas.
roster-line-is-unclear = ¿«{ $line }» es una persona o varias? Pon a cada estudiante en una línea, solo con su nombre.
right-answers-would-be-wrong = Quienes escribieron { $typed } acertaron, y ahora lo tendrían mal. Si es otra palabra y no una errata, quítala, guarda y luego añade la nueva.
lesson-is-still-on = Esa lección sigue en curso. Termínala primero.
words-have-marks = Ya hay respuestas para { $words }, y esos resultados también se quitarían.
not-on-this-server = Este servidor no ofrece eso. Entra con un código.

not-seated = Todavía no estás en ninguna sala.
challenge-needs-server = Los retos se guardan en un servidor público, donde tus amigos pueden abrirlos cuando quieran. Entra en uno y juega allí una partida.
nothing-to-challenge-with = Un reto se crea con una partida que acabes de jugar hasta el final.
challenge-not-stored = El servidor no pudo guardar el reto. Reinténtalo en un momento.
wrong-challenge-code = Ningún reto tiene ese código. Puede que esté mal escrito o tenga más de un mes.
rules-are-fixed = Este juego es igual para todos, así que eso no se puede cambiar.
not-alone = Eso es para quien está a solas en una sala abierta.
wrong-code = Ninguna sala tiene ese código. Confírmalo con quien te invitó.
too-many-wrong-codes = Llegaron demasiados códigos incorrectos desde tu dirección. Revisa el tuyo y prueba otra vez.
code-needed = Este servidor pide un código de sala. Pídeselo a quien la dirige.
room-is-full = La sala está llena. Prueba más tarde o en otra sala.
room-is-locked = La sala está bloqueada.
banned-from-room = Te expulsaron de esa sala.
banned-until = La administración te vetó en este servidor hasta el { DATE($time) } UTC.
banned-for-good = La administración te vetó en este servidor para siempre.
seat-gone = Ese lugar ya no está reservado.
server-restarted = El servidor se reinició y la partida se perdió.
already-in-room = Ya estás en esa sala.
name-filtered = Ese nombre no se permite en las salas abiertas. Elige otro.
room-name-filtered = Una sala abierta no puede llamarse así. Elige otro nombre.

too-fast = Demasiados mensajes: ve más despacio.
keeps-no-results = Este juego no guarda resultados.
store-unreadable = Ahora no se pueden leer los resultados.
unsupported = Este servidor no reconoce esa solicitud.
short-of-connections = { $for_address ->
    [yes] hay demasiadas conexiones desde tu dirección; cierra algunas y prueba otra vez
   *[no] el servidor está lleno; prueba más tarde
}
short-of-rooms = { $for_address ->
    [yes] Se abrieron demasiadas salas desde tu dirección. Entra en una, o sal antes de alguna.
   *[no] En este servidor no caben más salas. Entra en una que ya exista.
}
short-of-bots = { $for_address ->
    [yes] Hay demasiados bots jugando desde tu dirección.
   *[no] En este servidor no caben más bots.
}
short-of-lists = { $for_address ->
    [yes] Llegaron demasiadas listas desde tu dirección. Sal de una sala que tenga una.
   *[no] En este servidor no caben más listas por ahora.
}

name-is-empty = el nombre necesita al menos un carácter visible
name-is-long = el nombre puede ocupar { $width } caracteres como máximo
text-is-long = es demasiado largo: caben { $bytes } bytes como máximo
expected-code = un código tiene cinco letras y números, como K7PXM; algunos tienen siete o diez
expected-id = debe ser un número entero
expected-seat-key = la clave de tu lugar tiene cuatro grupos de seis letras y números
expected-teacher-key = la clave docente tiene cuatro grupos de seis letras y números
code-is-no-key = ese es el código para estudiantes; los resultados se abren con la clave docente
damaged-link = el código del enlace está dañado: { $reason }
expected-duration = debe ser un tiempo como 150ms, 2s o 2m, hasta 24h, o 0 para desactivarlo
expected-clock = debe ser un tiempo como 30s o 2m, entre 5s y 24h, o 0 para desactivarlo
expected-rounds = debe ser un número de rondas entre 1 y 1000000
expected-tries = debe ser unlimited, double o un número a partir de 1
expected-teams = deben ser de 2 a { $most } equipos, o 0 para ninguno
expected-one-of = debe ser uno de estos valores: { $words }
unknown-pack = no existe el paquete «{ $given }»; elige entre { $known }
unknown-language = no se reconoce el idioma «{ $given }»; elige entre { $known }, o no indiques ninguno

closed-left = Saliste de la sala.
closed-others-guessing = La palabra sigue en secreto, porque aún hay gente adivinándola.
closed-kicked = Te expulsaron de la sala.
closed-replaced = Otra de tus conexiones ocupó tu lugar.
closed-shutdown = El servidor se está apagando.
closed-by-fault = El servidor cerró la conexión: { $fault }.
removed-by-operator = La administración te expulsó de la sala.
removed-and-erased = La administración borró tu nombre y tus resultados.
removed-room-closed = La administración cerró esta sala.
removed-lesson-ended = Tu profe terminó esta lección.
removed-no-longer-admitted = La tarjeta o el enlace con que entraste ya no abre esta lección.
removed-room-unused = Esta sala no se usaba y el servidor necesitaba el espacio.

fault-malformed = mensaje mal formado: { $detail }
fault-request-too-large = recibió un mensaje demasiado largo
fault-event-too-large = un evento era demasiado grande para enviarlo
fault-too-many-requests = recibió demasiados mensajes
fault-too-slow = era demasiado lenta para seguir el juego
fault-entered-no-room = no se entró en ninguna sala
fault-displaced = está lleno, y esta conexión aún no tenía lugar
fault-room-gone = la sala se cerró o se trasladó
fault-room-unreachable = ahora no puede acceder a esa sala
fault-word-not-counted = eso no se contó
fault-database-away = su base de datos no responde, y el juego la está esperando
fault-cut-off = quedó aislado de los demás nodos, que siguen funcionando; prueba otra vez
fault-stopping = se está apagando
fault-stopping-room-saved = se está apagando y guardó esta sala para cuando vuelva
fault-stopping-others-go-on = se está apagando y otro toma el relevo
