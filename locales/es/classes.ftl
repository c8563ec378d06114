### Model-written.

one-moment = Un momento…
server-did-not-answer = El servidor no respondió.
may-be-out-of-date = Puede que esto no esté al día.
may-not-be-saved = El servidor no respondió a tiempo y no se sabe si se guardó. Compruébalo antes de repetirlo.
still-busy = No se hizo: el servidor sigue ocupado con tu último cambio. Vuelve a intentarlo en un momento.
ask-again = Reintentar
change-is-saved = Guardado.
save = Guardar
print-it = Imprimir
kind-and-words = { $is_test ->
    [yes] Examen
   *[no] Práctica
}, { $words ->
    [one] { $words } palabra.
   *[other] { $words } palabras.
}

enter-your-class-code = Escribe el código de tu clase
bad-class-code = El código de clase tiene ocho letras y números, como K7PX-M3RT. Está en tu tarjeta.
no-class-has-that-code = Ninguna clase tiene ese código. Revísalo o pregunta a tu profe.
who-is-there = ¿Quién eres?
type-my-cards-code = Escribir el código de mi tarjeta
code-on-my-card = Mi código
tap-your-pictures = Toca tus { $count } dibujos, en el orden de tu tarjeta.
my-pictures = Mis dibujos
picture-name = { $picture ->
    [sun] Sol
    [fish] Pez
    [tree] Árbol
    [heart] Corazón
    [house] Casa
    [moon] Luna
    [car] Auto
    [cat] Gato
    [star] Estrella
    [boat] Barco
    [apple] Manzana
   *[umbrella] Paraguas
}
hello-pupil = Hola, { $name }
not-me = ¿No eres { $name }?
my-work = Mis actividades
i-have-finished = Ya terminé
more-of-my-work = Más actividades
now-in-class = Ahora, en clase.
due-today = Para hoy.
due-tomorrow = Para mañana.
was-due-on = Era para el { $date }.
words-done = Llevas { $done } de { $words ->
    [one] { $words } palabra.
   *[other] { $words } palabras.
}
handed-in = Entregado
what-i-have-done = Lo que ya hice

desk-about = Un solo enlace abre todo tu escritorio: tus clases, tus listas y todos los resultados. Ni tú ni tus estudiantes necesitan cuenta.
desk-only-on-laptop = El escritorio solo se puede crear en el dispositivo donde se ejecuta el juego.
make-my-desk = Crear escritorio
staff-secret = Contraseña escolar
bad-staff-secret = La contraseña escolar tiene diez letras y números. La tiene quien administra el servidor.
i-have-a-link = Tengo un enlace
lost-link-about = ¿Perdiste tu enlace? Quien administra este servidor puede darte otro, tras comprobar que la clase es tuya.
set-without-a-class = Lecciones y tareas asignadas sin clase
bad-key = La clave docente tiene cuatro grupos de seis letras y números.
teacher-key-or-link = Clave docente o enlace
forget-key = Olvidar la clave en este navegador
key-forgotten = Ahora solo tu enlace abre estos resultados.
keep-your-link = Guarda tu enlace
link-about = Este enlace es la única entrada a tu escritorio, y el navegador puede olvidarlo. Guárdalo en un archivo o en papel. Quien lo tenga puede verlo y cambiarlo todo, así que no se lo des nunca a tus estudiantes. Queda en el historial del navegador: en un dispositivo que usen, ábrelo en una ventana privada.
keep-it-first = Antes, guarda, imprime o copia tu enlace, o haz que este navegador lo recuerde.
link-is-not-kept = Aún no has guardado tu enlace. Si el navegador lo olvida, te quedas sin escritorio.
keep-my-link = Guardar mi enlace
save-as-a-file = Guardar en archivo
link-is-copied = Copiado. Ahora pégalo en un lugar seguro.
desk-file-name = Mi escritorio de wordrace
printed-link-about = Esto abre tus clases, listas y resultados. Que no lo vean tus estudiantes.
go-to-my-desk = Ir a mi escritorio
remember-my-desk = Recordar mi escritorio en este navegador. Solo si no lo usan estudiantes.
replace-or-delete = Alguien más tiene mi enlace, o ya no necesito mi escritorio
replace-my-link = Cambiar mi enlace
ask-to-replace-link = ¿Cambiar tu enlace?
replacing-about = El enlace anterior dejará de funcionar, también en papel y en otros navegadores. Tus clases y las tarjetas no cambian.
replacing-is-unsure = El servidor no respondió y no se sabe si tu enlace cambió. No cierres esta página y vuelve a intentarlo.
link-is-replaced = El enlace anterior ya no abre nada. Guarda el nuevo.
delete-my-desk = Eliminar escritorio
ask-to-delete-desk = ¿Eliminar todo tu escritorio?
deleting-desk-about = Se eliminarán todas las clases, listas y resultados. No se puede deshacer.
desk-is-deleted = Tu escritorio se eliminó.

my-desk = Escritorio
my-link = Mi enlace
close-my-desk = Cerrar escritorio
ask-to-close-desk = ¿Cerrar tu escritorio en este navegador?
closing-desk-about = No se elimina nada. Necesitarás tu enlace para volver a abrirlo.
my-classes = Clases
no-classes-yet = Empieza aquí. Pega los nombres de tus estudiantes e imprime sus tarjetas.
my-lists = Listas
no-lists-yet = Una lista son las palabras de una semana. Asígnala cuantas veces quieras.
word-count = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
set-it = Asignar
edit-it = Editar
ask-to-delete-named = ¿Eliminar «{ $name }»?
deleting-list-about = Las actividades asignadas con ella se conservan, con sus resultados.

add-a-class = Añadir clase
add-the-class = Añadir la clase
name-of-the-class = Nombre de la clase
class-name-example = 3.º B
pupils-one-to-a-line = Estudiantes, un nombre por línea
roster-about = Escribe los nombres o pega una columna. Los verá quien tenga el código de clase, así que mejor sin apellidos.
time-zone = Zona horaria
time-zone-about = Los plazos vencen al final del día en esa zona.
class-code = Código de clase
class-tab = { $tab ->
    [pupils] Grupo
    [progress] Progreso
    [settings] Ajustes
   *[work] Actividades
}
class-is-kept-until = Se conserva hasta el { $date }, un año después de su último uso.
no-work-yet = Aún no hay nada asignado.
finished-of = { $finished ->
    [one] Terminó
   *[other] Terminaron
} { $finished } de { $pupils }
delete-this-class = Eliminar esta clase
deleting-class-about = Se eliminarán sus estudiantes, sus actividades y todos los resultados. No se puede deshacer.

add-pupils = Añadir estudiantes
add-them = Añadir
cards-about = Cada estudiante entra con su tarjeta: la escanea, o toca su nombre y sus dibujos.
print-the-cards = Imprimir tarjetas
pupils-cards = Tarjetas
cards-are-secret = Cada tarjeta abre las actividades de su estudiante, así que no las proyectes. Imprímelas, recórtalas y da a cada cual la suya. En una tableta compartida, es mejor que toquen sus dibujos, porque el enlace escaneado queda en el historial.
scan-or-open = Escanea esto, o abre { $address } y escribe el código de clase. Toca tu nombre y luego tus dibujos.
my-own-code = Mi código. Es secreto.
none-just-now = Por ahora, ninguna.
show-the-card = Ver la tarjeta
make-a-new-card = Crear otra tarjeta
ask-for-new-card = ¿Crear otra tarjeta para { $name }?
new-card-about = La tarjeta anterior y sus dibujos dejarán de funcionar. Los resultados se conservan.
is-the-same-pupil-as = Es la misma persona que
merge = Unir
ask-to-merge = ¿Unir a { $name } con { $kept }?
merging-about = { $kept } recibe el trabajo de los dos nombres y conserva su tarjeta. { $name } sale de la clase y su tarjeta deja de funcionar. Si una palabra se hizo dos veces, cuenta la primera. No se puede deshacer.
remove-the-pupil = Quitar de la clase
ask-to-remove-pupil = ¿Quitar a { $name }?
removing-pupil-about = También se eliminarán sus resultados. No se puede deshacer.

add-a-list = Añadir lista
edit-the-list = Editar la lista
name-of-the-list = Nombre de la lista
list-name-example = Semana 1
save-these-words = { $count ->
    [one] Guardar la palabra
   *[other] Guardar las { $count } palabras
}
list-is-saved = Lista guardada.
correct-the-words = Corregir las palabras
correcting-about = Las respuestas se vuelven a corregir. Si arreglas una errata, también cambia en tu lista y en todas las actividades asignadas con estas mismas palabras. Añadir o quitar palabras solo afecta a las actividades aún abiertas.
also-correct-work-out = { $count ->
    [one] Cambiar también la actividad abierta con esta lista y volver a corregirla
   *[other] Cambiar también las { $count } actividades abiertas con esta lista y volver a corregirlas
}
words-are-corrected = Se corrigieron las palabras y se actualizaron los resultados.
list-has-changed = Estas palabras se cambiaron en otro lugar después de que las abrieras
saving-undoes-that = Si guardas, tu tabla las sustituye y ese cambio se pierde.
ask-to-change-marks = Se perderán aciertos. ¿Guardar?
save-all-the-same = Guardar igualmente
sheet-for-home = Ficha para casa
name-line = Nombre: ____________________
sheet-about = Mira la palabra, dila, tápala, escríbela y compruébala.
try-number = Intento { $number }

set-work = Asignar
the-list = Lista
pupils-see-it-as = Título para la clase
for-whom = Para quién
only-some-pupils = Solo parte de la clase
choose-a-class = Marca al menos una clase.
choose-a-pupil = Marca al menos un nombre.
when-it-is-done = Cuándo
due-work-about = Cada cual a su ritmo, hasta el día que elijas
live-in-class = En vivo, en clase
live-about = Tú la abres y ves quién necesita ayuda
live-test-about = Si alguna palabra no tiene pista, tu dispositivo la dice y toda la clase va a la vez, así que cada estudiante necesita el suyo. Si no hay suficientes, asigna el examen por grupos.
get-the-lesson-ready = Preparar la lección
lesson-is-ready = La lección está lista. Ábrela cuando vayas a empezar.
work-is-set = { $classes ->
    [one] Actividad asignada.
   *[other] Actividad asignada a { $classes } clases.
}
lesson-state = { $state ->
    [on] En vivo, en curso.
    [over] En vivo, terminada.
   *[ready] En vivo, aún sin abrir.
}
open-the-lesson = Abrir la lección
open-the-lesson-again = Reabrir la lección
back-to-the-lesson = Volver a la lección
back-to-the-class = Volver a la clase
class-lobby-about = Tus estudiantes entran con su tarjeta. Quien llegue tarde puede unirse hasta que termines la lección.

marks = Resultados
lesson-of = Lección del { $date }
due-on = Para el { $date }.
closed-to-pupils = Ya no admite respuestas.
kept-until = Se conserva hasta el { $date }.
hardest-words = Las más difíciles:
nobody-has-begun = Nadie la ha abierto todavía.
progress-late = { $progress }, fuera de plazo
marks-by-pupil-and-word = Resultados por estudiante y palabra
pupil = Nombre
right = Bien
right-first-time = Bien a la primera
legend-seen = bien, tras mirarla y taparla en vez de oírla
legend-helped = con ayuda
legend-mistakes = resuelta, con ese número de errores
legend-not-solved = sin resolver
legend-not-done = sin hacer
legend-right-again = mal, y bien al repetirse
what-pupils-typed = Lo que escribieron
ask-to-delete = ¿Eliminarla con sus resultados?
this-cannot-be-undone = No se puede deshacer.
delete = Eliminar
reopen-the-homework = Reabrir la tarea
close-the-homework = Cerrar la tarea
progress-name = { $progress ->
    [finished] Terminó
    [begun] Sin terminar
   *[not_begun] Sin empezar
}
legend-begun = empezada
legend-overruled = tu corrección
tap-a-mark = Elige un nombre o un resultado para cambiarlo o para dar otra oportunidad.
download-as-workbook = Descargar para Excel
download-as-csv = Descargar en CSV
marks-file-name = wordrace resultados { $name } { $date }
change-this-work = Cambiar la actividad
change-name-or-date = Cambiar título o fecha
give-it-to-a-pupil = Asignar a alguien más
count-as = { $is_right ->
    [yes] Dar por buena
   *[no] Dar por mala
}
take-ruling-back = Deshacer mi corrección
let-catch-up = Dejar que la recupere
may-catch-up = Puede hacerla por su cuenta, sin que cuente como entrega tardía.
let-try-again = Dar otra oportunidad
ask-to-let-try-again = ¿Dar otra oportunidad a { $name }?
trying-again-about = Empieza de cero, por su cuenta, y valen los resultados nuevos. Seguirás viendo el total de esta vez.
go-before = La vez anterior: { $right } de { $words }.

no-progress-yet = Verás el progreso cuando asignes actividades.
progress-file-name = wordrace progreso { $name } { $date }
chart-about = Porcentaje de palabras bien escritas a la primera en cada actividad. Las cifras están en la tabla de abajo.
whole-class = Toda la clase
compare-a-pupil = Comparar con
nobody = Nadie
each-pupil-over-the-weeks = Cada estudiante, semana a semana
over-the-weeks = Semana a semana
was-not-given-it = no asignada
late = tarde
the-hardest-words = Las más difíciles
right-of-asked = { $right } de { $asked } bien
commonest-wrong-spellings = Errores más comunes
meant-as = en vez de { $word }

stored-no-accounts = No hay cuentas, anuncios ni rastreadores. No se envía nada a nadie, salvo a este servidor.
from-the-operator = De quien administra este servidor
stored-class-title = Una clase
stored-class = Su nombre y su zona horaria, los nombres y las listas que puso su docente, las tarjetas y las respuestas de cada estudiante con sus tiempos. Quien tenga el código de clase ve los nombres. Solo su docente ve los resultados de toda la clase. Todo se elimina un año después del último uso, o cuando su docente lo elimine.
stored-one-off-title = Una lección o tarea sin clase
stored-one-off = Los nombres que escribieron los estudiantes y sus respuestas. Se eliminan 60 días después de la lección o de la fecha de entrega, o cuando su docente los elimine.
stored-games-title = Otros juegos
stored-games = Tu nombre, las palabras y tus puntuaciones, hasta que los borre quien administra el servidor. Un reto muestra tu nombre, tu puntuación y tu ritmo a quien tenga su enlace, durante 30 días, y quienes entren después en una sala abierta pueden competir con tu fantasma. El chat solo se guarda en una denuncia, durante 30 días. Una sala se guarda mientras está abierta y, como mucho, una hora más.
stored-device-title = En este dispositivo
stored-device = Tus ajustes, el nombre y el código de la última clase, el nombre que escribiste para jugar junto con una clave secreta asociada, y los enlaces de docente. La página no guarda ninguna tarjeta de estudiante, pero en el historial del navegador puede quedar cualquier enlace abierto o escaneado.
stored-operator-title = Registros y copias
stored-operator = Quien administra el servidor puede leer lo que este guarda. Su registro puede contener nombres y direcciones de red, y al vetar a alguien se guarda su dirección. Esa persona decide cuánto tiempo se conservan el registro y las copias de seguridad, y puede borrar un nombre si se lo pides.
