### Model-written.

menu-solo = Jugar contra bots
menu-ladder = Subir la escalera
menu-ladder-about = de bots cada vez mejores
menu-daily = Palabra del día
menu-daily-about = una al día, igual para todos
menu-host = Crear partida
menu-host-about = { $on_a_server ->
    [yes] en tu propia sala, con un código
   *[no] para amigos en tu red
}
menu-join = Unirse a una partida
menu-join-about = { $on_a_server ->
    [yes] con un código, o con todo el mundo
   *[no] de tus amigos o de un servidor
}
menu-held-seat = Volver a mi lugar
menu-record = Tu historial
menu-leaders = Líderes
menu-pack = Palabras
menu-usual-pack = las de siempre
menu-level = Nivel de los bots
menu-mixed-levels = fácil y medio
menu-level-is = { $level ->
    [easy] fácil
    [hard] difícil
   *[medium] medio
}
menu-locale = Idioma
menu-name = Tu nombre
menu-server = Enlace o servidor
menu-server-about = enlace, SERVIDOR[:PUERTO] o nada
menu-code = Código de sala
menu-code-about = si te dieron uno
menu-room = O una sala abierta
menu-looking = Buscando partidas en tu red...
menu-nearby = Partidas en tu red
menu-wait = Un momento...
menu-type-the-code = Escribe el código que te dieron, o el de tu tarjeta.
menu-type-the-code-of = { $game }: escribe el código que sale en su pantalla.
menu-code-or-room = indica un código o una sala abierta, no ambos

place-room = sala { $name }
place-code = código { $code }
place-homework = tarea · tu código { $code }
place-classwork = { $name } · { $work }
does-show-due = actividades
place-challenge = reto { $code }
place-solo = a solas
stage-daily = palabra del { DATE($date) }
stage-choosing = eligiendo palabra
stage-lobby = en espera
stage-lesson = lección
stage-round = ronda { $number } de { $rounds }
stage-final = la final: todo vale doble
stage-over = fin de partida
header-watching = mirando
header-locked = bloqueada
header-reconnecting = reconectando…
header-no-answer = sin respuesta…
header-paused = en pausa
next-round-in = otra ronda en { $seconds }
next-match-in = otra partida en { $seconds }

line-command = Comando
line-answer = Palabra
look-to-read-aloud = Apaga el proyector y escribe /look para ver las palabras y dictarlas.
line-guess = Jugada
pasted-lines = { $count ->
    [one] ({ $count } línea pegada)
   *[other] ({ $count } líneas pegadas)
}
line-too-late = Muy tarde
line-is-for-moves = una letra o toda la palabra, y Enter
line-chat = Chat
line-choose = Palabra: pista

key-enter = Enter
key-tab = Tab
key-esc = Esc
key-other-network = Ctrl-N
does-chat = chat
does-chat-instead = ir al chat
does-send = enviar
does-confirm = sí
does-close = cerrar
does-scroll = ver más
does-take-a-seat = jugar
does-cover = taparla
does-next-word = siguiente
does-practise-again = otra vez
does-marks = resultados
does-start = empezar
does-rules = reglas
does-other-network = otra red
does-change-team = otro equipo
does-team-chat = al equipo
does-call-bots = bots
does-call-ghosts = fantasmas
does-challenge-back = devolver reto
does-play-next = otra partida
key-ghosts = Ctrl-G
company-keys = { $has_enter ->
    [yes] Enter llama a los bots;
   *[no] /bot llama a un bot;
}
company-ghosts-key = Ctrl-G, a fantasmas recientes.
challenge-enter-starts = Pulsa Enter para empezar.
challenge-enter-answers = Pulsa Enter para devolver el reto con palabras nuevas.
podium-on-the-ladder = Pulsa Enter para otra partida.
does-rematch = revancha
does-results = marcador
does-spin = girar
does-play-on = seguir
does-move = mover
does-join = entrar
does-next = seguir
does-choose = elegir
does-change = cambiar
does-go-back = para volver
does-leave = para salir

title-help = Ayuda
title-sorry = Lo siento
title-before-start = Antes de empezar
title-confirm = ¿Confirmas?
title-feed = Jugadas
enter-confirms = Pulsa Enter para sí o Esc para no.
leaving-a-match = Dejarías una partida a medias.
ending-is-for-everybody = La partida terminará para todos.
leaving-hands-over = Tú diriges la sala. Si sales, lo hará otra persona.
more-below = ↓ más
help-keys =
    Una letra, Enter    prueba la letra
    La palabra, Enter   la resuelve
    Solo Enter          gira la ruleta; si diriges, empieza una partida
    Tab                 pasa al chat; tras una partida, muestra las reglas
    Esc                 borra la línea o vuelve al menú
    quit, Ctrl-C        sale de inmediato

friends-join-with-code = Tus amigos entran con el código
lobby-many-players = Con tanta gente, en el modo clase todos pueden puntuar.
lobby-for-teacher = Enter empieza · { $command } · /assign tarea · /report
lobby-for-host = Pulsa Enter para empezar. Para tus palabras: { $command }
lobby-list-command = { $has_files ->
    [yes] /list ARCHIVO
   *[no] /words gato, oso
}
lobby-waits-for-host = Esperando a que { $name } empiece la partida.
lobby-waits-for-player = Esperando jugadores.
lobby-has-waiting = En espera: { $count }. /class muestra quién y /approve deja entrar.
lobby-players = Jugadores: { $count }
lobby-watchers = { $count } mirando
lobby-team-commands = { $is_host ->
    [yes] /team NOMBRE EQUIPO · /shuffle
   *[no] /team EQUIPO
}
rule-about = { $rule ->
    [mode] A qué se juega.
    [rounds] Cuántas palabras tiene una partida.
    [difficulty] Las palabras fáciles tienen letras comunes; las difíciles, raras.
    [final] Si la última ronda vale el doble, cuando hay tres o más.
    [teams] En cuántos equipos se reparten los jugadores.
    [kind] La práctica corrige y ayuda. El examen da un intento por palabra.
    [ask] Cómo se pide una palabra con pista. Las demás se oyen o se miran.
    [capitals] Si cuentan las mayúsculas. Con auto sí, salvo que todas lleven una.
    [pace] Si cada cual va a su ritmo o toda la clase escribe la misma palabra.
    [order] En qué orden salen las palabras de la lista.
    [names] Cómo recibe su nombre cada estudiante.
    [accents] Si las tildes cuentan o da igual escribir e que é.
    [tries] Cuántos intentos tiene cada cual por palabra.
    [round-time] Cuánto puede durar una palabra.
    [turn-time] Cuánto tiempo hay para cada jugada de un turno.
    [cooldown] Cuánto hay que esperar entre dos letras.
    [tie-window] Los intentos que llegan con este margen comparten el premio.
    [pause] El descanso entre dos palabras.
    [stall] Si nadie avanza en este tiempo, sale una pista o una letra.
   *[bots] La flecha derecha añade un bot. La izquierda los quita todos.
}
name-away = { $name } (ausente)
name-left = { $name } (salió)
name-host = { $name } (dirige)

missed-letters = fallos:
first-move = Escribe una letra o toda la palabra y pulsa Enter.
wheel-still-turning = La ruleta sigue girando.
wheel-is-turning = La ruleta gira…
wedge-lose-turn = SIN TURNO
choice-ran-out = Se te acabó el tiempo y salió una palabra al azar.
outcome-finished = ¡Felicidades, la completaste!
outcome-hit = ¡Bien! La { $letter } está en la palabra.
outcome-miss = La { $letter } no está en la palabra.
outcome-spun-and-won = Salió { MONEY($spin) } × { $count } = { GAIN($change) }
outcome-spun-and-lost = Salió { MONEY($spin) }: { GAIN($change) }
status-tries = intentos: { $tries }
status-ready = ya
status-ready-to-guess = ya puedes jugar
status-seconds = { $seconds }s
status-wait = espera { $bar } { $seconds }s
choose-the-next-word = Elige la próxima palabra
choose-your-own = Escribe su número, o tu palabra y una pista.  cebra: tiene rayas

results-not-saved-yet = Marcador sin guardar
final-results = Marcador final
legend-summary = ronda · intentos
legend-wheel = bolsa · intentos
legend-shared-board = intentos
legend-own-boards = letras · intentos

your-class = Tu clase: { $headcount }
class-lists-all = /class: ver todo
pupil-stuck-at = APUROS { $word }
pupil-again = repasa
last-word-was = La anterior era

todays-word-was = La palabra de hoy era
daily-lines-stay = Al salir, estas líneas quedan en tu terminal para copiarlas.

podium-place = { $rank ->
    [1] 1.º
    [2] 2.º
   *[3] 3.º
}
podium-for-host = Pulsa Enter para la revancha.
podium-in-open-room = Quédate, que viene otra partida.
podium-for-guest = Quien dirige puede dar la revancha.
lessons-teacher-key = Clave docente de la lección: { $key }
