### Model-written.

formats = { "es-ES" }
keyboard-rows = { $region ->
   *[other] { "qwertyuiop asdfghjklñ zxcvbnm" }
}
todays-word = Palabra del día
asked-once-more = Otra vez
word-number = Palabra { $number } de { $words }
lesson = Lección
results-file-name = wordrace resultados { $date }
which-column = ¿En qué columna están las palabras? Elígela abajo.
homework-called = Tarea { $code }
list-is-empty = Esa lista está vacía. Pon una palabra en cada línea.
link-is-not-whole = Ese enlace está incompleto. La clave docente tiene 24 letras y números.
name-has-begun = Eres { $name }, porque { $typed } ya empezó. ¿Eras tú? Busca «Empecé en otro dispositivo» en el menú.
no-connection = Sin conexión. Reconectando…
no-answer-yet = El servidor aún no responde…
room-has-closed = Tu sala se cerró mientras no estabas.
word-of-date = Palabra del { $date }
close = Cerrar
copy-this = Copia esto
copied = Copiado.
no-go-back = No, volver

page-language = Idioma
words-language = Palabras en
name-is-needed = Primero, escribe el nombre que verán los demás.
bad-code = Un código tiene cinco letras y números, como K7PXM. El de una clase tiene ocho.
damaged-invitation = El código de tu enlace está incompleto. Pídeselo a quien te invitó y corrígelo abajo.
watch-again = Volver a mirar
play-instead = Prefiero jugar
host-a-game = Crear partida
host-about = Una fiesta, una lección o una tarea
race-the-bots = Jugar contra bots
bots-about = Empieza ya, sin esperas
the-ladder = La escalera
ladder-about = Bots cada vez mejores
you-are-challenged = Te lanzaron un reto
see-the-challenge = Ver el reto
call-bots = Contra bots
call-ghosts = Contra fantasmas
more-ghosts = Más fantasmas
ghost-mark = fantasma
challenge-a-friend = Retar a alguien
challenge-back = Devolver el reto
send-the-link = Enviar el enlace
play-fresh-words = Jugar otras palabras
pass-it-on = Compartirlo
see-your-answer = Ver tu reto
take-the-answer = Jugar su reto
time-taken = Tiempo
next-rung = Otro escalón
daily-about = Una al día. Mantén tu racha
for-teachers = Para docentes
what-is-stored = Qué se guarda
my-class-about = Mi clase y mis actividades
open-rooms = Salas abiertas
just-watch = Solo mirar
your-homework = Tu tarea { $code }
join-room = Entrar en { $code }
start = Empezar
join = Entrar
play = Jugar
your-name = Tu nombre
playing-now = { $count } jugando ahora
room-or-homework-code = Código de sala, clase o tarea
got-a-code = ¿Tienes código?
go = Ir
go-on-from-another-device = Seguir aquí con mi código
began-on-another-device = Empecé en otro dispositivo
another-game = Otro juego
personal-code-about = Tu código personal está en el otro dispositivo, debajo de la palabra.
personal-code = Código personal
go-on = Seguir
open-rooms-about = En una sala abierta entra quien quiera. Las partidas empiezan solas.
playing-count = { $count } jugando
open-a-room = O abre una con otro nombre
open = Abrir
returning = Volviendo a tu partida…
leave-it = Dejarla
open-in-another-tab = Tu partida está abierta en otra pestaña
play-here-instead = Jugar aquí
join-as-another-player = Entrar como otra persona
back-to-the-start = Volver al inicio
what-are-you-hosting = ¿Qué quieres organizar?
a-party = Una fiesta
party-about = Tus amigos entran con un código y tú también juegas. Hay carrera, ruleta y adivinanzas.
big-screen-party = Una fiesta en pantalla grande
big-screen-about = Esta pantalla muestra el tablero a todos. Cada cual juega en su teléfono.
a-lesson = Una lección
lesson-about = Tu lista, como práctica o examen. La clase oye cada palabra o lee su pista, y tú ves quién necesita ayuda.
a-class-for-the-term = Tu clase, todo el curso
term-about = Tus estudiantes, listas, tareas y resultados, semana a semana. Sin cuentas.

feed-free-letter = Letra gratis: { $letter }
feed-notice = { $notice ->
    [Watching] { $who } está mirando
    [Dropped] { $who } perdió la conexión
    [Returned] { $who } volvió
    [Quit] { $who } salió
    [Kicked] Expulsaron a { $who } de la sala
    [ChoseNextWord] { $who } eligió la siguiente palabra y no juega esa ronda
   *[Joined] { $who } entró
}
bankrupt = Quiebra
lose-a-turn = Pierde turno
feed-hit = { $me ->
    [yes] Encontraste
   *[no] { $who } encontró
} { $cells ->
    [1] la { $letter }
   *[other] { $cells } × { $letter }
}
feed-miss = { $me ->
    [yes] Fallaste
   *[no] { $who } falló
} con la { $letter }

feed-solved = { $me ->
    [yes] La resolviste
   *[no] { $who } la resolvió
}

feed-wrong-word = { $me ->
    [yes] Fallaste
   *[no] { $who } falló
} al resolver
feed-repeat = { $me ->
    [yes] Repetiste
   *[no] { $who } repitió
} la { $letter }
feed-new-host = Ahora { $who } dirige la sala
feed-paused = { $paused ->
    [yes] El juego está en pausa
   *[no] El juego continúa
}
feed-locked = { $locked ->
    [yes] La sala está bloqueada
   *[no] La sala está desbloqueada
}
feed-spun = { $me ->
    [yes] Sacaste
   *[no] { $who } sacó
} { $wedge }
feed-paid = { $me ->
    [yes] Pagaste
   *[no] { $who } pagó
} { MONEY($amount) }
feed-earned = { $me ->
    [yes] Ganaste
   *[no] { $who } ganó
} { MONEY($amount) }
feed-turn-missed = { $me ->
    [yes] Te quedaste
   *[no] { $who } se quedó
} sin tiempo
feed-choice-missed = { $me ->
    [yes] No elegiste
   *[no] { $who } no eligió
} palabra a tiempo
feed-setter-paid = { $me ->
    [yes] Ganaste
   *[no] { $who } ganó
} { MONEY($amount) } por la palabra
feed-waiting = { $who } espera para entrar
feed-consoled = Nadie la resolvió, así que recibes { MONEY($amount) }
feed-only-vowels = Solo quedan vocales, y son gratis
feed-on-team = Estás en el equipo { $team }
seconds-left = { $seconds ->
    [one] Queda { $seconds } segundo
   *[other] Quedan { $seconds } segundos
}
spoken-last-call = ¡Último aviso! Escribe la palabra.
chat = Chat
moves-and-chat = Jugadas y chat
chat-message = Mensaje de chat
say-something = Di algo
say-to-team = Díselo a tu equipo
send = Enviar
only-to-my-team = Solo a mi equipo

menu = Menú
how-to-play = Cómo se juega
invite = Invitar
all-scores = Ver marcador
scores = Marcador
leaders = Líderes
my-record = Mi historial
as-the-host = Dirigir la sala
leave-the-game = Salir del juego
ask-to-leave = ¿Salir del juego?
your-work-is-saved = Tu trabajo está guardado.
host-is-leaving = Tú diriges la sala. Si sales, lo hará otra persona, o se cerrará si no queda nadie.
ask-to-end-match = ¿Terminar la partida?
ending-match-about = Termina para todos, con el marcador tal como está.
take-a-seat = Entrar a jugar
big-screen-ends = Esta dejará de ser la pantalla grande y servirá para jugar.
locked = Bloqueada
teacher-is-leaving = La lección queda como está y nadie ocupa tu lugar.
place-is-given-up = Dejas tu lugar en esta sala.
leave = Salir
how-to-play-by-touch = Toca una letra para probarla, o escribe la palabra entera para resolver.
how-to-play-by-keys = Con teclado, escribe una letra o la palabra y pulsa Enter. Esc la borra. En la ruleta, basta con Enter para girar.
rule-is = { $rule }: { $value }
rule-name = { $rule ->
    [mode] Juego
    [pack] Palabras
    [rounds] Rondas
    [difficulty] Dificultad de las palabras
    [final] La última ronda
    [teams] Equipos
    [kind] Tipo
    [ask] Si hay pista, usar
    [capitals] Mayúsculas
    [pace] Ritmo
    [order] Orden
    [names] Nombres
    [accents] Tildes
    [tries] Intentos por palabra
    [round-time] Tiempo por palabra
    [turn-time] Tiempo por turno
    [cooldown] Espera entre letras
    [tie-window] Margen de empate
    [pause] Descanso entre palabras
    [stall] Ayuda si nadie avanza
   *[other] { $rule }
}
can-join-again = { $name } puede volver a entrar.
pause = Pausar
skip-this-word = Saltar la palabra
end-the-lesson = Terminar lección
end-the-match = Terminar partida
unlock-the-room = Desbloquear la sala
lock-the-room = Bloquear la sala
turn-chat-off = Desactivar chat
turn-chat-on = Activar chat
let-back = Readmitir a { $name }
let-somebody-back = Readmitir a alguien
set-the-next-word = Elige la siguiente palabra (tú no la juegas)
set = Usar
is-out = { $name } está fuera. Desde el menú puedes dejar que vuelva.
show-their-chat = Ver sus mensajes
hide-their-chat = Ocultar sus mensajes
report = Denunciar
bot-about = Un bot. Solo ve lo mismo que tú.
move-to-team = Pasar al { $team }
new-name = Nuevo nombre
rename = Renombrar
remove-from-the-room = Expulsar de la sala
report-player = Denunciar a { $name }
report-about = Quien administra este servidor recibirá tu nombre, el de esa persona y los últimos mensajes del chat.
what-happened-optional = ¿Qué pasó? (opcional)
send-the-report = Enviar denuncia
no-leaders-yet = Nadie todavía. Una ronda puntúa si la juegan dos personas.
rounds-played = Rondas
solved = Resueltas
misses = Fallos
rank = Puesto
no-rank = aún no
nearly-there = Falta poco
chat-unread = Chat, con mensajes nuevos
turn-sound-on = Activar sonido
turn-sound-off = Quitar sonido
newcomers = Esperan para entrar
waiting-to-come-in = { $more ->
    [0] { $name } espera para entrar.
   *[other] { $name } y { $more } más esperan para entrar.
}
count-waiting = { $count ->
    [one] Alguien espera para entrar.
   *[other] { $count } personas esperan para entrar.
}
see-who = Ver quién
let-in = Admitir
let-all-in = Admitir a todos
refuse = Rechazar

qr-code = Código QR del enlace
spoken-code = Código { $symbols }
in-a-terminal = O desde la terminal: { $command }
join-at = Entra en { $address } con
copy-link = Copiar enlace
address-is-local = Esta dirección solo funciona en este dispositivo.
words = Palabras
clues = Pistas
categories = Categorías
first-row = Primera fila
work-it-out = Detectar
is-a-heading = Es encabezado
is-a-word = Es palabra
language-of-words = Idioma de las palabras
language-of-clues = Idioma de las pistas
same-language = El mismo
sentences = Frases
right-answers = Respuestas válidas, separadas con |
sheet = Hoja
which-sheet = ¿En qué hoja están las palabras?
is-first-row-a-heading = ¿La primera fila es un encabezado o una de las palabras?
it-is-a-heading = Es un encabezado
it-is-a-word = Es una de las palabras
use-all-rows = Usar todas estas filas
use-row = Usar la fila { $number }
cell-at = Fila { $row }, columna { $column }
answers-of-row = Respuestas válidas de la fila { $number }
left-out-because = Omitida: { $reason }.
list-remark = Nota: { $remark }.
earlier-rows = Anterior
later-rows = Siguiente
rows-shown = Filas { $first } a { $last } de { $rows }
list-is-cut = Esta lista es demasiado larga para verla entera o cambiarla aquí.
add-a-row = + Fila
add-clues = + Pistas
add-sentences = + Frases
ask-the-other-way-round = Preguntar al revés
capitals-as-typed = Todas las palabras empiezan con mayúscula, así que no hace falta escribirla.
capitals-count = Exigir la mayúscula
taken-to-be-in = Se entiende que las palabras están en { $language }. Si están en otro idioma, elígelo arriba.
use-these-words = { $count ->
    [one] Usar esta palabra
   *[other] Usar las { $count } palabras
}
choose-another-list = Elegir otra lista
encoding = Codificación
worked-out = Detectar ({ $encoding })
choose-a-file = Elige un archivo o suéltalo aquí
file-kinds = Hoja de cálculo (xlsx, ods, CSV) o texto
paste-words = O pega o escribe las palabras
list-example =
    zanahoria - Se la come el conejo
    cigüeña - Ave de patas largas
words-are-hidden = La sala no ve las palabras.
room-can-see-words = La sala puede ver las palabras.
show-the-words = Mostrarlas
hide-the-words = Ocultarlas
read-the-list = Leer la lista
choose-word-column = Elige la columna de las palabras.
not-used = Sin usar

column-number = Columna { $number }
words-read = { $count ->
    [one] { $count } palabra leída
   *[other] { $count } palabras leídas
}
rows-left-out = { $count ->
    [one] ({ $count } fila omitida)
   *[other] ({ $count } filas omitidas)
}
start-the-match = Empezar la partida
waits-for-host = Esperando a que { $host } empiece…
waits-for-teacher = Espera a que tu profe empiece…
starts-with-a-player = La partida empieza cuando alguien juegue.
starts-in = La partida empieza en { $seconds } s.
you-are-watching = Estás mirando
you-are-in = ¡Ya entraste, { $name }!
mode-title = { $mode ->
    [wheel] Ruleta
    [setters] Adivinanzas
    [class] Tablero propio
    [lesson] Lección
    [test] Examen
    [daily] Palabra del día
   *[race] Carrera
}
add-bot = { $level ->
    [Easy] + Bot fácil
    [Hard] + Bot difícil
   *[Medium] + Bot medio
}
pupil-count = { $count ->
    [one] { $count } estudiante
   *[other] { $count } estudiantes
}
nobody-here-yet = Aparecerán aquí al entrar.
no-bots = Sin bots
shuffle-teams = Mezclar equipos
join-team = Ir al { $team }
teams-off = Sin equipos
off = No
rule-value = { $value ->
    [practice] Práctica
    [test] Examen
    [clue] Solo la pista
    [voice] Solo la voz
    [both] Pista y voz
    [own] Individual
    [together] Todos a la vez
    [list] El de mi lista
    [shuffled] Al azar
    [typed] Cada cual pone el suyo
    [generated] Animales al azar
    [approved] Yo apruebo cada uno
    [fold] No cuentan
    [strict] Sí cuentan
    [mixed] Variada
    [easy] Fácil
    [hard] Difícil
    [on] Vale el doble
    [off] Es como las demás
    [unlimited] Sin límite
    [double] El doble de sus letras
    [auto] Automática
   *[other] { $value }
}
capitals-value = { $value ->
    [strict] Sí cuentan
    [fold] No cuentan
   *[auto] Según la lista
}
one-round-each = { $rounds }, una por persona
the-final = Final × 2
more-rules = Más reglas
mode-about = { $mode ->
    [wheel] Por turnos: gira y di una letra. Ideal de 2 a 4
    [setters] Por turnos, alguien elige y el resto adivina
    [class] Misma palabra, cada cual su tablero. Para grupos
    [lesson] Toda tu lista, como práctica o examen
   *[race] Un tablero y todos a la vez
}
the-game = El juego
your-own-words = Tus palabras

ask-to-end-lesson = ¿Terminar la lección?
ending-lesson-about = Quienes sigan trabajando se quedarán donde están. Sus resultados se conservan.
end-it = Terminar
the-class = La clase
done-count = { $done ->
    [one] Terminó
   *[other] Terminaron
} { $done } de { $pupils }
stuck-count = { $count } en apuros
next-word = Siguiente
pupil-is-done = Terminó ✓
away = Ausente
stuck-on = En apuros: { $word }
play-the-lesson-again = Repetir la lección
practice = Práctica
practice-about = Con correcciones y ayuda, hasta acertar cada palabra
a-test = Examen
test-about = Un intento por palabra, y las respuestas al final
test-at-home-about = En casa, el dispositivo de cada estudiante dice las palabras sin pista, o deja mirarlas y taparlas. Los resultados indican cómo fue.
start-the-test = Empezar el examen
finish-the-test = Terminar el examen
no-voice-read-aloud = Este dispositivo no tiene voz para el idioma de la lista. Apaga el proyector, muestra las palabras y díctalas tú.
show-words-to-read = Ver las palabras para dictarlas
i-read-aloud = Las dicto yo
ask-to-go-on = { $count ->
    [one] { $count } estudiante no ha terminado esta palabra. ¿Seguir?
   *[other] { $count } estudiantes no han terminado esta palabra. ¿Seguir?
}
going-on-about = { $is_test ->
    [yes] Quien no haya entregado su respuesta la tendrá mal.
   *[no] Se mostrará cómo se escribe.
}
start-the-lesson = Empezar la lección
try-the-lesson-yourself = Probar la lección
lesson-has-ended = La lección terminó
turn-projector-off = Los resultados muestran nombres y respuestas, así que apaga antes el proyector.
see-the-marks = Ver resultados
how-it-is-played = Cómo se juega
play-a-party-game-instead = Cambiar a un juego de fiesta
words-ready = { $count ->
    [one] ✓ { $count } palabra lista
   *[other] ✓ { $count } palabras listas
}
first-your-list = Primero, tu lista
change-the-list = Cambiar la lista
changes-not-in-use = Tienes cambios sin aplicar en la lista.
see-the-changes = Verlos
drop-the-changes = Descartarlos
your-list = Tu lista
too-many-words = Esa lista tiene { $words } palabras, y una lección admite { $most } como máximo.
list-about = Una palabra por fila. Al lado puedes poner una pista, una traducción o una frase. Las palabras sin pista se dicen en voz alta.
homework = Tarea
due-date-optional = Fecha límite (opcional)
set-as-homework = Asignar como tarea
the-homework-is-set = Tarea asignada
due-for = para el { $date }
pupils-open = Tus estudiantes abren { $link } o escriben
this-link = este enlace
copy-the-pupils-link = Copiar enlace de estudiantes
own-link-opens = Solo tu enlace abre los resultados, hasta el { $date }. Antes de cerrar esta pestaña, cópialo o haz que este navegador lo recuerde. No lo compartas.
remember-these-marks = Recordar estos resultados en este navegador, en «Para docentes». Solo si no lo usan estudiantes.
homework-marks = Resultados de la tarea
copy-my-link = Copiar mi enlace
back = Atrás
teacher = Profe
ask-to-drop-work = ¿Salir sin guardar?
changes-not-saved = Tus cambios no están guardados.
legend-right = bien a la primera

the-question = La pregunta
your-answer = Tu respuesta
hear-it-again = Escuchar
slower = Más lento
look-at-the-word = Mirar la palabra
look-again = Mirar otra vez
no-sound-look = ¿No se oye? Mírala
cover-it = Taparla
hand-in = Entregar
then-hand-in = Cuando termines, pulsa «Entregar».
listen-and-type = Escucha y escribe la palabra.
look-cover-write = Mira la palabra, tápala y escríbela.
look-then-cover = Mírala bien. Luego tápala.
type-from-memory = Ahora escribe la palabra.
type-word-for-clue = ¿Qué palabra es? Escríbela.
tap-the-letters = Tu palabra se forma con algunas de estas letras.
try-again-after = { $advice } Prueba otra vez.
spelt-rightly = ¡Muy bien!
well-done-and-wait = ¡Muy bien! Espera la siguiente palabra.
time-is-up-spelt = Se acabó el tiempo. Se escribe así.
read-this-to-me = Léemelo
help = Ayuda
how-long = ¿Cuántas letras?
a-letter = Una letra
letter-bank = Letras sueltas
show-me = Verla
i-do-not-know = No la sé
cannot-type-it = No puedo escribirla aquí
shift-key = Mayúscula
space-key = Espacio
test-done = ¡Terminaste el examen!
words-learnt = Aprendiste
words-known = Ya te sabes
you-typed = Escribiste { $typed }
practise-again = Practicar otra vez
back-to-my-list = Volver a mi lista
reading-and-typing = Leer y escribir
reading-sample = El bebé pide queso y budín.
easy-to-read = Letras más fáciles de leer, con más espacio
paper = Papel
paper-colour = { $colour ->
    [cream] Crema
    [blue] Azul
    [green] Verde
    [pink] Rosa
   *[other] Normal
}
keys-in-order = Teclas en orden a b c
own-keyboard = Usar también el teclado del dispositivo
done = Listo

spoken-board = Tablero: { $cells }
choose-for-the-others = Elige una palabra para los demás
choosing-about = Si es difícil y aun así la aciertan, ganas más.
or-your-own = O una tuya
hint-optional = Pista (opcional)
spoken-move = { $right ->
    [yes] acierto
   *[no] fallo
}
daily-won = ¡Acertaste la palabra del día!
daily-lost = Hoy no pudo ser
your-moves = Tus jugadas: { $moves }
streak = Racha
day-count = { $count ->
    [one] { $count } día
   *[other] { $count } días
}

share = Compartir
copy-my-result = Copiar resultado
homework-done = ¡Tarea terminada!
lesson-done = ¡Terminaste la lección!
right-of = { $right } de { $words }
words-to-practise = Para practicar
practice-done = ¡Práctica terminada!
teacher-can-see-it = Tu profe ya puede ver tu trabajo.
stay-for-more = Quédate aquí por si hay más.
letter-or-word = Letra o palabra
type-the-word = Escribe la palabra
guess = Probar
solve = Resolver
check = Revisar
letters = Letras
backspace = Borrar
key-is-in-word = { $hit ->
    [yes] está en la palabra
   *[no] no está en la palabra
}
key-guesses = tus intentos: { $count }
the-next-word = La siguiente palabra
your-move = Tu jugada
feed = Jugadas
the-word = La palabra
saved-as-you-go = Todo se va guardando. Código personal para otro dispositivo: { $code }
word-of-setter = Palabra de { $name }
not-in-it = No están:
paused = En pausa
spoken-tries = { $count ->
    [one] Queda { $count } intento
   *[other] Quedan { $count } intentos
}
last-round-not-saved = El servidor aún no ha podido guardar la última ronda.
teams-are-tied = ¡Empatan los equipos { $teams }!
well-played = ¡Bien jugado!
it-is-a-tie = ¡Empate!
you-win = ¡Ganaste!
player-wins = ¡Gana { $name }!
that-is-you = (tú)
play-again = Otra partida
change-the-game = Cambiar de juego
save-results = Guardar resultados
host-can-start = { $host } puede empezar otra partida.
next-match-starts-in = La próxima partida empieza en { $seconds } s.
lobby = Ver la sala
is-away = ausente
in-the-pot = bolsa { MONEY($amount) }
has-left = salió
player = Nombre
guesses = Intentos
reward = Premio
watcher-count = { $count ->
    [one] { $count } persona mirando
   *[other] { $count } personas mirando
}
out-of-time = ¡Tiempo!
nobody-got-it = Nadie la acertó.
own-hit = ¡Hay { $letter }!
own-miss = No hay { $letter }.
own-repeated-hit = La letra { $letter } ya había salido.
you-got-it = ¡Acertaste!

that-is-not-it = Esa no es.
got-it-and-gained = ¡Acertaste! { GAIN($amount) } en esta ronda
how-it-is-spelt = Esta era la palabra.
many-got-it = ¡Acertaron { $count } jugadores!
others-got-it = ¡Acierto de { $names }!
the-round-is-over = Fin de la ronda.
round-not-saved = El servidor aún no ha podido guardar esta ronda.
get-ready = Prepárate para la siguiente palabra…
own-wedge = ¡Sacaste { $wedge }!
own-turn-missed = Se te acabó el tiempo.
pot-changes = Tu bolsa: { GAIN($amount) }
advice-skipped = Estás sin turno. Toca cualquier letra para volver a jugar.
turn-for-amount = Le toca a { $name }: cada letra da { MONEY($amount) }.
advice-last-call = ¡Último aviso! Resuelve y gana la mitad.
last-call-for-others = ¡Último aviso!
advice-finished = Esperando a los demás…
advice-out-of-tries = No te quedan intentos.

advice-cooldown = Espera un poco para otra letra. Puedes resolver ya.
advice-pick = ¡Elige una letra!
advice-pick-or-solve = Elige una letra o escribe la palabra.
spin-or-buy = Gira, compra una vocal por { MONEY($price) } o resuelve y cobra { MONEY($pot) }.
advice-spin = ¡Te toca! Gira la ruleta.
spin = Girar
