### Model-written.

own-name = NOMBRE

mode-summary = { $mode ->
    [class] La misma palabra, cada cual en su tablero. Terminarla da 1000 $, menos 100 $ por fallo.
    [lesson] Escribe cada palabra. Verás qué corregir y podrás pedir ayuda. Las que falles se repiten al final.
    [test] Un examen: un intento por palabra y sin ayuda. Las respuestas se ven al final.
    [wheel] Por turnos: gira y di una consonante, o compra una vocal por 250 $. Si aciertas, sigues. Solo cobras lo ganado si resuelves.
    [setters] Por turnos, alguien elige la palabra. Adivina en tu tablero, con 8 fallos como máximo. Quien elige gana más si es difícil y aun así la aciertan.
    [daily] La palabra del día es igual para todos. Al tercer fallo sale una pista y al sexto se acaba. Puedes salir y seguir hoy más tarde.
    [challenge] Un tablero para ti. Cada casilla que destapas da 100 $ y cada fallo cuesta 100 $. Quien acepte el reto tendrá la misma ayuda en los mismos momentos.
   *[race] Un solo tablero. Si aciertas, cobras por casilla; si fallas, pagas; si resuelves, te llevas el resto.
}
team-name = { $team ->
    [Red] Rojo
    [Blue] Azul
    [Green] Verde
    [Purple] Morado
    [Teal] Turquesa
    [Orange] Naranja
    [Silver] Plata
    [Yellow] Dorado
   *[other] { $team }
}
a-head = por persona
pack-name = { $pack ->
    [english] inglés
    [spanish] español
    [french] francés
    [german] alemán
    [portuguese] portugués
    [pizza] pizza (inglés)
    [animals] animales (inglés)
    [food] comida (inglés)
    [places] lugares (inglés)
    [science] ciencia (inglés)
    [sport] deporte (inglés)
    [nature] naturaleza (ing.)
    [home] hogar (inglés)
    [jobs] oficios (inglés)
    [arts] arte (inglés)
    [phrases] frases (inglés)
    [programming] programar (ingl.)
    [list] lista
   *[other] { $pack }
}
duration = { $unit ->
    [ms] { $amount } ms
    [m] { $amount } min
    [h] { $amount } h
   *[s] { $amount } s
}
team-called = Equipo { $team }
hosts-list = lista propia de { $entries }
team-chat = (equipo) { $text }

round-of = Ronda { $number } de { $rounds }
final-counts-double = ¡La final! Todo vale el doble.
the-word-was = La palabra era { $word }
hint-is = Pista: { $hint }
words-are = Palabras: { $words }
letter-count = { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
your-turn = Te toca.
from-the-server = Aviso del servidor: { $text }
report-sent = Tu denuncia sobre { $name } se envió a la administración del servidor.
marks-deleted = Se eliminó, junto con sus resultados.
wait-for-approval = Espera a que te dejen entrar.
list-too-large = Esa lista es demasiado grande: el máximo es { $kib } KiB.
needs-encryption = Las lecciones, las tareas y los resultados necesitan una conexión cifrada, y esta no lo es. Entra por https o ssh. Quien administra el servidor puede activar https con --domain.
motto = Una palabra, un tablero. ¡Corre a adivinarla!
this-week = Esta semana
all-time = Histórico
player-count = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
team-wins = ¡Gana el equipo { $team }!
turn-of = Le toca a { $name }.
tie-broken-by-time = { $faster } y { $slower } ganaron lo mismo, pero { $faster } tardó menos.
your-word-earned = Con tu palabra, { $word }, ganaste { MONEY($pay) }.

too-late = Esa jugada llegó tarde y no cuenta.

recap-right = { $name } en { $seconds } s
recap-wrong = { $name } probó «{ $typed }»
recap-wrong-unread = { $name } probó otra palabra
and-more = y { $count } más
award-fastest = Acierto más rápido
award-fastest-for = { $word } en { $seconds } s
award-boldest = Fallo más audaz
award-boldest-for = «{ $typed }», con { $hidden } de { $letters } letras ocultas
award-boldest-unread = con { $hidden } de { $letters } letras ocultas
award-comeback = Mejor remontada
award-comeback-for = del puesto { $from } al { $to }
wins-so-far = Victorias
your-word-is = Tu palabra: { $word }

challenge-code-is = Código del reto: { $code }
challenges-you = { $name } te lanza un reto
your-challenge = Tu reto
challenge-is-gone = Este reto ya no está guardado
challenge-went-on = Tu partida guardada va por delante de esta, que se detiene aquí.
challenge-to-beat = { $words ->
    [one] Una palabra
   *[other] { $words } palabras
}, y hay que superar { MONEY($reward) }.
challenge-words-left = Ya lo empezaste y te { $words ->
    [one] queda una palabra
   *[other] quedan { $words } palabras
}.
challenge-words-known = Ya conoces estas palabras.
challenge-won = ¡Le ganaste a { $name }!
challenge-lost = { $name } sigue por delante.
challenge-tied = Empatas con { $name }.
challenge-waits-for-store = Tu resultado saldrá pronto en la tabla.
challenge-about = Quien lo abra jugará las mismas palabras, junto a los fantasmas de los mejores. Dura 30 días. Ábrelo tú para ver quién lo aceptó.
challenge-row-unfinished = sin terminar
name-ghost = { $name } (fantasma)
ghost-finished = El fantasma de { $name } terminó la palabra.
rivals-miss = Letra gratis: la «{ $letter }» no está en la palabra
nobody-else-is-here = No hay nadie más.
company-leaves = Llegó alguien, así que los bots y los fantasmas se van.
no-ghosts = Aún no hay fantasmas para ti, así que vienen bots.

ladder-rung = Escalón { $rung } de { $rungs }
ladder-climbed = Subiste el escalón { $rung } de { $rungs }.
ladder-topped = ¡Llegaste a lo más alto de la escalera!
ladder-not-climbed = Gana una partida entera para subir el escalón { $rung } de { $rungs }.
by-skill = Por nivel
no-skill-leaders = Nadie todavía. Hacen falta { $rounds } rondas puntuables.
bots-ratings = Los bots tienen nivel { $easy }, { $medium } y { $hard }.
record-rating = Nivel
record-wins = Victorias
record-best-match = Mejor partida
record-quickest = Acierto más rápido
record-ladder = Escalones
so-many-of = { $part } de { $whole }
in-seconds = { $seconds } s
miss-count = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
new-word-tomorrow = Mañana hay palabra nueva.
daily-played = Partidas
daily-wins = Ganadas
daily-best-streak = Mejor racha
daily-spread = Ganadas, según fallos

slip = { $slip ->
    [capital] Casi: revisa las mayúsculas.
    [accent] Casi: revisa las tildes, la ü o la ñ.
    [apostrophe] Casi: revisa el apóstrofo.
    [spacing] Casi: revisa espacios y guiones.
    [article_missing] Falta el artículo.
    [article_wrong] Casi: revisa el artículo.
    [article_extra] Aquí no lleva artículo.
   *[other_word] Esa es otra palabra.
}
letters-wrong = { $count ->
    [1] Una letra está mal.
   *[other] { $count } letras están mal.
}
letters-missing = { $count ->
    [1] Falta una letra.
   *[other] Faltan { $count } letras.
}
letters-extra = { $count ->
    [1] Sobra una letra.
   *[other] Sobran { $count } letras.
}
letters-swapped = Hay dos letras cambiadas de lugar.
also-right = También vale: { $answers }
listen-to-your-teacher = Escucha a tu profe y escribe la palabra.
answer-is-in = Respuesta entregada. Espera la siguiente palabra.
wait-for-next-word = Espera la siguiente palabra.
answers-are-in = Respuestas entregadas. Verás cómo te fue cuando termine el examen.
answer-waits-for-store = Tu respuesta aún no se ha guardado. Está esperando al servidor, así que no te vayas.
answers-wait-for-store = { $count ->
    [one] El servidor no puede guardar ahora. Hay { $count } respuesta en espera, aún sin corregir.
   *[other] El servidor no puede guardar ahora. Hay { $count } respuestas en espera, aún sin corregir.
}
missed-it-earlier = Antes fallaste esta palabra.
nothing-is-due = No tienes nada pendiente. ¡Muy bien!
words-to-practise-title = Mis palabras para practicar
homework-done-before = Ya terminaste esta tarea y acertaste { $right } de { $words }. Esta vez es solo para ti.

not-sent = No se envió: no hay conexión.
did-not-count = Esto se perdió con la conexión y no cuenta: { $moves }
may-not-have-arrived = Puede que lo último que enviaste se perdiera con la conexión.
seat-expired = Pasó mucho tiempo y perdiste tu lugar, así que tienes uno nuevo.

spoken-blank = hueco
spoken-space = otra palabra
spoken-mark = { $mark ->
    [hyphen] guion
    [apostrophe] apóstrofo
    [comma] coma
    [period] punto
    [exclamation] signo de exclamación
    [question] signo de interrogación
   *[other] { $mark }
}

daily-solved = wordrace del { $date }: { $misses ->
    [0] resuelta sin fallos
    [one] resuelta con { $misses } fallo
   *[other] resuelta con { $misses } fallos
}
daily-not-solved = wordrace del { $date }: sin resolver
daily-streak = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
}

## During a round

host-ended-round = Quien dirige terminó la ronda.
copy-the-word = Se escribe así. Ahora escríbela tú.
advice-setter = Los demás están adivinando tu palabra.
own-pick = Elegiste la { $letter }.
picks-are-in = Van { $picked } de { $players }.
call-consonant = Di una consonante: cada una da { MONEY($amount) }.
advice-free-vowel = Di una vocal gratis o escribe la palabra.
other-chooses = { $name } está eligiendo palabra…
own-repeated-miss = La letra { $letter } ya se probó.
