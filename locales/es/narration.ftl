### Model-written.

move-hit = { $me ->
    [yes] Encontraste { $count } «{ $letter }»{ $finished ->
        [yes] {" "}y terminaste
       *[no] {""}
    }
   *[no] { $name } encontró { $count } «{ $letter }»{ $finished ->
        [yes] {" "}y terminó
       *[no] {""}
    }
}
move-miss = { $me ->
    [yes] Fallaste
   *[no] { $name } falló
} con la «{ $letter }»
move-repeat = { $me ->
    [yes] Repetiste
   *[no] { $name } repitió
} la «{ $letter }»
move-solve = { $me ->
    [yes] La resolviste
   *[no] { $name } la resolvió
}
move-wrong-solve = { $me ->
    [yes] Fallaste
   *[no] { $name } falló
} al resolver
recap-solved-by = Resuelta por: { $solves }
recap-wrong-solves = Fallos: { $solves }
quoted = «{ $text }»
award-is = { $award }: { $name }, { $feat }
tally-is = { $title }: { $wins }
move-seen-by-setter = { $name } encontró la «{ $letter }»
free-letter = Letra gratis: «{ $letter }»
once-more = Otra vez una palabra que fallaste
time-is-up = Se acabó el tiempo.
no-tries-left = A nadie le quedan intentos.
round-abandoned = No queda nadie para adivinar.

notice-joined = { $name } entró.
notice-watching = { $name } está mirando.
notice-dropped = { $name } perdió la conexión.
notice-returned = { $name } volvió.
notice-quit = { $name } salió del juego.
notice-kicked = Expulsaron a { $name } de la sala.
notice-chose-next-word = { $name } eligió la siguiente palabra y no juega esa ronda.

new-host = { $me ->
    [yes] Ahora diriges tú la sala. /help muestra lo que puedes hacer.
   *[no] Ahora { $name } dirige la sala.
}
now-paused = { $paused ->
    [yes] El juego está en pausa.
   *[no] El juego continúa.
}
now-locked = { $locked ->
    [yes] La sala está bloqueada.
   *[no] La sala está desbloqueada.
}
now-chat = { $chat ->
    [yes] Chat activado.
   *[no] Chat desactivado.
}
rule-changed = Cambió una regla. { $rule }: { $value }
rule-label = { $rule ->
    [mode] Juego
    [rounds] Rondas
    [difficulty] Dificultad
    [final] Final
    [teams] Equipos
    [kind] Tipo
    [ask] Se pide con
    [capitals] Mayúsculas
    [pace] Ritmo
    [order] Orden
    [names] Nombres
    [accents] Tildes
    [tries] Intentos
    [round-time] Cada palabra
    [turn-time] Cada turno
    [cooldown] Entre letras
    [tie-window] Margen empate
    [pause] Descanso
    [stall] Ayuda tras
    [bots] Bots
   *[words] Palabras
}
rule-setting = { $value ->
    [race] carrera
    [class] clase
    [lesson] lección
    [wheel] ruleta
    [setters] adivinanzas
    [daily] del día
    [challenge] reto
    [practice] práctica
    [test] examen
    [clue] pista
    [voice] voz
    [both] pista y voz
    [own] propio
    [together] a la vez
    [shuffled] al azar
    [typed] libres
    [approved] aprobados
    [mixed] variada
    [easy] fácil
    [hard] difícil
    [unlimited] sin límite
    [auto] auto
    [on] sí
    [off] no
    [fold] no cuentan
    [strict] cuentan
    [double] 2× letras
    [generated] animales
    [list] de la lista
   *[other] { $value }
}
try-class-mode = Con tanta gente, en el modo clase todos pueden puntuar: /set mode class

time-left = Tiempo restante: { $time }
last-call = ¡Último aviso! Tienes { $seconds } s para resolverla, por la mitad.
turn-missed = { $me ->
    [yes] Se te acabó el tiempo.
   *[no] A { $name } se le acabó el tiempo.
}
turn-missed-and-skipped = { $me ->
    [yes] Se te acabó el tiempo. No tendrás turno hasta que pruebes una letra.
   *[no] A { $name } se le acabó el tiempo y por ahora no tendrá turno.
}
spun = { $me ->
    [yes] Sacaste
   *[no] { $name } sacó
} { $wedge }.
wedge-bankrupt = QUIEBRA
wedge-lose-a-turn = PIERDE TURNO
pot-earned = { $me ->
    [yes] Ganaste
   *[no] { $name } ganó
} { MONEY($change) }: { MONEY($pot) } en la bolsa.
pot-paid = { $me ->
    [yes] Pagaste
   *[no] { $name } pagó
} { MONEY($price) }: { MONEY($pot) } en la bolsa.
only-vowels = Solo quedan vocales, y son gratis.
is-choosing = { $me ->
    [yes] Tú eliges la siguiente palabra.
   *[no] { $name } está eligiendo la siguiente palabra.
}
choice-missed = { $me ->
    [yes] No elegiste
   *[no] { $name } no eligió
} palabra a tiempo.
setter-paid = { $me ->
    [yes] Ganas
   *[no] { $name } gana
} { MONEY($change) } por la palabra: la { $solved ->
    [one] resolvió
   *[other] resolvieron
} { $solved } de { $guessers }.
consoled = Nadie la resolvió, así que recibes { MONEY($change) }.
waits-to-come-in = { $name } espera para entrar. /approve { $name } lo permite y /kick lo impide.
somebody-waits-to-come-in = Alguien espera para entrar. /class muestra quién.
lesson-is-over = La lección terminó. /report muestra los resultados.
answers-are-stored = Ya están guardadas todas las respuestas.
word-from-earlier = de una lista anterior
see-what-is-due = Escribe /due para ver todas tus actividades.
homework-reopened = La tarea vuelve a estar abierta.
homework-now-closed = La tarea está cerrada. Sus resultados se conservan.
on-team = Estás en el equipo { $team }.
teams-after-round = Equipos: { $totals }
per-head = { $totals } por persona
teams-tie = Empatan los equipos { $others } y { $last }.

match-is-over = Fin de la partida.
match-won = { $me ->
    [yes] ¡Ganaste la partida!
   *[no] ¡Gana { $name }!
}
match-tied = Hay empate: { $names }.
lesson-ends = Fin de la lección.
lesson-ends-with = Fin { $what ->
    [homework] de la tarea
    [practice] de la práctica
    [test] del examen
   *[lesson] de la lección
}: { $right } de { $words } bien a la primera.
words-you-know = Ya te sabes: { $words }
words-you-learnt = Aprendiste: { $words }
words-you-need = Para practicar: { $words }
word-and-typed = { $word } (escribiste { $typed })
bank-is = Letras: { $letters }
read-aloud = Lee en voz alta: { $word }
read-aloud-with = Lee en voz alta: { $word }. «{ $sentence }»
daily-wins-with = { $wins } con { $misses }
daily-move = { $is_right ->
    [yes] acierto
   *[no] fallo
}

guide-skipped = Estás sin turno. Prueba cualquier letra para volver a jugar.
guide-spell = { $is_test ->
    [yes] Escribe la palabra y pulsa Enter. Tienes un intento.
   *[no] Escribe la palabra y pulsa Enter.
}
guide-cover = Mira la palabra. Luego pulsa Enter para taparla y escríbela.
guide-go-on = { $is_right ->
    [yes] ¡Muy bien! Pulsa Enter para seguir.
   *[no] Se escribe así. Pulsa Enter para seguir.
}
guide-offered = { $number } para { $word }
guide-choose = Escribe { $offer }, o tu palabra y una pista, así: PALABRA: PISTA
guide-last-call = { $may_move ->
    [yes] ¡Último aviso! Resuelve y gana la mitad.
   *[no] Último aviso para los demás.
}
guide-pick = ¡Elige una letra!
guide-spin-or-buy = Gira con { $key }, compra vocal ({ MONEY($price) }) o resuelve.
guide-spin = ¡Te toca! Gira con { $key } o resuelve.

reconnecting = Se cortó la conexión. Reconectando...
connected-again = Ya hay conexión.
leaving-stops-pupils = Hay una lección o tarea en curso en tu dispositivo: si sales, se detiene.
leaving-ends-game = El juego se ejecuta en tu dispositivo: si sales, termina para { $others ->
    [one] { $others } persona más.
   *[other] { $others } personas más.
}
