### Model-written.

no-such-command = El comando /{ $verb } no existe. Escribe /help para verlos todos.
bad-argument = /{ $verb }: { $reason }.
usage = Escribe /{ $verb } { $form ->
    [word] PALABRA
    [words] PALABRA, PALABRA, ...
    [text] TEXTO
    [name] NOMBRE
    [key] CLAVE
    [code] CÓDIGO
    [file] ARCHIVO
    [rule] REGLA VALOR
    [rename] NOMBRE ACTUAL = NOMBRE NUEVO
    [column] NOMBRE|NÚMERO|auto
    [language] CÓDIGO|auto
    [encoding] NOMBRE|auto
   *[other] { $form }
}
usage-me = En tu tarea, escribe /me y tu código personal de cinco letras y números.
usage-due = /due es para estudiantes de una clase. Escribe /join y el código de tu tarjeta.
usage-work = Escribe /due y luego /work con uno de sus números.
usage-homework = Escribe /homework close, reopen o delete. /assign asigna una tarea.
muted = Ya no verás los mensajes de { $name }.
unmuted = Vuelves a ver los mensajes de { $name }.
muted-too-many = No puedes silenciar a nadie más.
seat-key = Para recuperar tu lugar, conéctate de nuevo y escribe: /resume { $key }
no-letter-guessed = No has probado ninguna letra en esta ronda.
lesson-has-no-board = En una lección no hay tablero. En la práctica, /length dice cuántas letras son.
lesson-has-no-scores = En una lección no hay marcador. Al final verás cómo te fue.
no-lesson-on = No tienes ninguna lección en curso y no hay nadie esperando.
no-marks-yet = Aún no hay resultados de lecciones ni tareas. Para una anterior: /report CLAVE

title-commands = Comandos
help-wheel = /spin               gira la ruleta; decir una consonante también la gira
help-lesson =
    /length /letter     ayuda: cuántas letras; la siguiente. O prueba una letra
    /bank               ayuda: sus letras y algunas más
    /pass               muestra la palabra para copiarla; otro /pass la salta
    /look /again        destapa la palabra; al final, empieza otra vez
help-test = /pass /look         deja la respuesta en blanco; destapa la palabra
help-teams =
    /t TEXTO            habla con tu equipo; /teams muestra los equipos
    /team EQUIPO        te cambia de equipo, entre partidas
help-teams-for-host = /team NOMBRE EQUIPO mueve a alguien; /shuffle rehace los equipos
help-player =
    /solve PALABRA      resuelve la palabra entera
    /say TEXTO          chat; /mute NOMBRE y /unmute NOMBRE solo te afectan a ti
    /board /counts      el tablero y sus fallos; tus intentos por letra
    /scores /rules      el marcador; las reglas de esta sala
    /top /stats         los líderes de este servidor; tu historial
    /challenge          tras una partida: un enlace para retar a tus amigos
    /bot /ghosts        a solas en una sala abierta: llama a un bot o fantasmas
    /rooms              muestra las salas abiertas; /room NOMBRE te lleva a una
    /join CÓDIGO        entra en una sala privada; /watch CÓDIGO para mirar
    /create /play       crea una sala privada; si estás mirando, entra a jugar
    /seat               tu clave, para recuperar tu lugar con /resume CLAVE
help-classwork =
    /due                qué tienes que hacer y para cuándo
    /work NÚMERO        abre una de esas actividades
help-report = /report NOMBRE: QUÉ denuncia a alguien ante la administración del servidor
help-leaving =
    /daily /ladder      te lleva a la palabra del día o a la escalera de bots
    quit                sale del juego
help-host =
    /start              empieza; luego tienes /pause, /continue, /skip y /end
    /set REGLA VALOR    cambia una regla entre partidas; /pack NOMBRE, palabras
    /list ARCHIVO       muestra tu lista; o escríbela: /words gato, perro, oso
    /word PALABRA       elige la siguiente palabra; no juegas esa ronda
    /bot NIVEL          añade un bot easy, medium o hard; /nobots los quita
    /kick NOMBRE        expulsa a alguien; también /lock, /unlock, /chat on|off
    /save [ARCHIVO]     guarda los resultados de esta partida en CSV
    /set mode lesson    usa toda tu lista; /class muestra por dónde va cada cual
    /set kind test      la convierte en examen; /next pasa a otra palabra
    /assign [FECHA]     asigna tu lista como tarea; FECHA: viernes o 2027-01-15
    /report [CLAVE]     resultados de lección o tarea; guardar: /marks [ARCHIVO]
    /homework close     cierra la tarea de /assign o /report; o reopen, delete
    /approve [NOMBRE]   deja entrar, tras una expulsión o /set names approved
    /rename VIEJO=NUEVO le cambia el nombre a alguien

title-scores = Marcador
title-rules = Reglas
title-open-rooms = Salas abiertas
title-leaders = Líderes
title-record = Tu historial
title-preview = Vista previa
title-challenge = Reta a alguien
title-teams = Equipos
title-class = Tu clase
title-marks = Resultados
title-homework-set = Tarea asignada

guess-count = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}

round-count = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
remark-finished = terminó
remark-challenger = lanzó el reto
remark-you = tú
remark-reply = respondió: /join { $code }
remark-away = ausente
remark-left = salió
playing-and-watching = { $players } jugando, { $watchers } mirando
packs-are = Paquetes: { $packs }
no-open-rooms = Aún no hay salas abiertas. Entra en una por su nombre y se abrirá.
no-leaders = Nadie todavía. Una ronda puntúa si la juegan dos personas o más.
record-rounds = Rondas jugadas
record-solved = Palabras resueltas
record-guesses = Intentos
record-misses = Fallos
record-ranked-rounds = Rondas puntuables
record-reward = Premio puntuable
record-place = Puesto histórico
record-no-place = aún no
preview-word = PALABRA
preview-category = CATEGORÍA
preview-hint = PISTA
preview-next =
    /use juega con esta lista y /reverse convierte las pistas en palabras. Para
    leerla de otro modo: /column PALABRA, PISTA, CATEGORÍA, FRASE (nombres o
    números, o solo la primera), /header on|off, /language CÓDIGO,
    /sheet NOMBRE y /encoding NOMBRE.
team-is-empty = nadie aún
team-total-is-average = El total es el promedio de lo que ganó cada miembro del equipo.

word-of = palabra { $number } de { $words }
word-once-more = otra vez
pupil-done = terminó
pupil-away = { $place }, ausente
pupil-stuck = { $place }, EN APUROS
pupil-waits = espera para entrar
class-headcount = { $done ->
    [one] terminó
   *[other] terminaron
} { $done } de { $pupils }, { $stuck } en apuros
give-pupils-the-code = Da el código a tus estudiantes para que entren en este servidor.
it-is-due-on = Es para el { DATE($date) }.
keep-the-key =
    No compartas la clave: abre los resultados, y se pierde si no la anotas.
    /report los muestra ahora, y wordrace report DIRECCIÓN --key CLAVE hasta el { DATE($expires) }.

title-due = Actividades de { $pupil }, { $class }
due-kind = { $is_test ->
    [yes] examen
   *[no] práctica
}
due-now-in-class = ahora, en clase
due-when = { $is_past ->
    [yes] era para el { DATE($date) }
   *[no] para el { DATE($date) }
}
due-done = llevas { $done } de { $words }
due-right = terminaste: { $right } de { $words } bien
due-handed-in = entregado
due-how-to-open = Escribe /work y un número para abrir una.

sheet-assignment = { $name } ({ DATE($date) }, sobre { $words })
sheet-unfinished = sin terminar: { $right } de { $done } bien
sheet-to-practise = Palabras para practicar
sheet-late = Entregas tardías
sheet-late-with = Fuera de plazo en
sheet-hardest = Palabras más difíciles
sheet-word = Palabra
sheet-asked = Veces preguntada
sheet-typed = Escrita como
sheet-pupils = Estudiantes

marks-of-lesson = Lección del { DATE($date) }
marks-of-homework = Tarea { $code }, asignada el { DATE($date) }
marks-due = para el { DATE($date) }
marks-closed = cerrada
marks-kept-until = se conserva hasta el { DATE($date) }
marks-pupil = Nombre
marks-right = Bien
marks-progress = Progreso
marks-right-first-time = Bien a la primera
marks-wrong-spellings = Faltas de ortografía
marks-as-a-test = examen
marks-legend = { $is_test ->
    [yes] ✓ bien, ✗ mal o en blanco, · sin hacer
   *[no] ✓ bien a la primera, ? con ayuda, 2 errores, ✗ sin resolver, · sin hacer
}
marks-legend-seen = * vista y tapada, no oída
marks-legend-begun = … empezada y sin terminar
marks-finished = Terminaron ({ $count }): { $names }
marks-begun = Sin terminar ({ $count }): { $names }
marks-not-begun = Sin empezar ({ $count }): { $names }
marks-late = Fuera de plazo ({ $count }): { $names }
marks-hardest = Más difíciles: { $words }
marks-of-word = { $word }: { $right } de { $asked } bien
marks-of-word-typed = { $word }: { $right } de { $asked } bien; escribieron: { $spellings }
marks-tally = { $right } de { $asked }
marks-key = /marks guarda una hoja de cálculo. La clave de estos resultados es { $key }
progress-finished = { $is_late ->
    [yes] terminó fuera de plazo
   *[no] terminó
}
progress-begun = { $is_late ->
    [yes] sin terminar, fuera de plazo
   *[no] sin terminar
}
progress-not-begun = sin empezar
mark-right = { $was_seen ->
    [yes] bien, tras mirarla
   *[no] bien
}
mark-begun = sin terminar
mark-overruled = { $is_right ->
    [yes] bien, por corrección docente
   *[no] mal, por corrección docente
}
mark-helped = con ayuda
mark-wrong = mal
mark-no-answer = en blanco
mark-not-solved = sin resolver
mark-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
mark-asked-again = { $is_right ->
    [yes] (luego bien)
   *[no] (otra vez mal)
}

results-column = { $column ->
    [round] ronda
    [word] palabra
    [player] nombre
    [solved] resuelta
    [guesses] intentos
    [misses] fallos
    [reward] premio
   *[team] equipo
}
results-solved = { $is_solved ->
    [yes] sí
   *[no] no
}

way-link = enlace
way-terminal = terminal
way-browser = navegador
way-ssh = ssh
way-network = red
way-netcat = netcat
other-networks = { $first }, o bien { $others }
netcat-steps = { $command }   (luego un nombre y /join { $code })
