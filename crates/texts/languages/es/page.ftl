### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = Secciones
language = Idioma
language_not_loaded = No se pudo cargar ese idioma. Revisa tu conexión e inténtalo otra vez.
screen_not_loaded = No se pudo cargar esta pantalla. Revisa tu conexión y recarga la página.
tagline = Juegos de mesa con matemáticas dentro
home_play = Jugar ahora
home_play_blurb = Estas dos cartas comparten un símbolo. ¿Lo verás antes que nadie?
home_turns = Pensar y jugar por turnos
home_spotting = Mirar y ser rápido
home_more = Con amigos o con tus propias reglas
progress_steps = Curso: { $done } de { $all } pasos
progress_about = Tu progreso se queda en este navegador.
progress_save = Guardar el progreso
progress_restore = Recuperar el progreso
progress_restored = El progreso del archivo se ha sumado al de este navegador.
progress_unreadable = Ese no es un archivo completo de «Guardar el progreso», así que no se ha cambiado nada.
progress_later = Ese archivo es de un Parlour posterior, así que no se ha cambiado nada.
progress_not_kept = Este navegador no lo ha guardado todo. Puede que su almacenamiento esté lleno o desactivado.
credit = Símbolos incluidos: Twemoji, © Twitter, Inc. y otros colaboradores, CC BY 4.0; Material Design Icons, Apache 2.0.
    Fuentes: DejaVu Sans, Inter, KaTeX.
close = Cerrar
cancel = Cancelar
undo = Deshacer
redo = Rehacer
rules = Reglas
card_numbered = Carta { $card }
button_for = { $label }: { $name }
setting_elsewhere = { EDGE() ->
    [served] la opción { $flag } de la línea de comandos
   *[hosted] la opción { $flag } de Parlour instalado
}
server_silent = Parlour no responde. Inícialo otra vez.
browser_too_old = Este navegador es demasiado antiguo para Parlour, que necesita Safari 16.4, Firefox 115 o Chrome
    111, o uno posterior.
link_unknown = Este enlace no lleva a ninguna pantalla de Parlour.
page_failed = Algo salió mal en el navegador ({ $cause }). Inténtalo otra vez, o recarga la página.
field_needs_number = { $whole ->
    [yes] Escribe un número entero de { $least } a { $most }.
   *[no] Escribe un número de { $least } a { $most }.
}
field_needs_seed = Escribe un número entero de hasta 19 dígitos.
field_needs_paper = Escribe un ancho y un alto, como 100x150mm.
title = { $choice ->
    [dobble] Dobble
    [make] Crear
    [plane] Cómo funciona Dobble
    [values] Valores Grundy
    [rule] Tu propio juego
    [learn] Curso
    [puzzles] Retos
    [deck] Un mazo para ti
    [together] Jugar con otros
    [room] Sala
   *[check] Revisar un mazo
}
blurb = { $choice ->
    [dobble] Dos cartas siempre comparten un símbolo. Encuéntralo antes que nadie, en cinco juegos distintos.
    [together] { EDGE() ->
        [hosted] Envía a alguien tu jugada, o un tiempo que superar, en un enlace.
       *[served] Cada cual juega en su teléfono o tableta: dos amigos, una familia o toda una clase.
    }
    [make] Convierte tus imágenes o palabras en un mazo de cartas listo para imprimir.
    [rule] Escribe las reglas en unas líneas de Python, mira el patrón de sus valores y juega.
   *[plane] Mira las rectas de una cuadrícula que hacen que dos cartas coincidan una sola vez.
}

## The static site

site_credits = Todos los créditos.
site_private = Tus imágenes y palabras nunca salen de este navegador.
site_keeping = Descargando el resto, para funcionar sin conexión…
site_kept = Ya funciona sin conexión.
site_not_kept = Este navegador no guardó el sitio, así que necesita conexión.
site_insecure = Para funcionar sin conexión, este sitio necesita una dirección https.
site_not_loaded = No se pudo cargar esta parte de Parlour. Revisa tu conexión e inténtalo otra vez, o usa un navegador
    más nuevo.
site_failed = El navegador no pudo terminar, seguramente por falta de memoria. Tu trabajo está a salvo. Prueba con algo
    más pequeño, o instala Parlour.
