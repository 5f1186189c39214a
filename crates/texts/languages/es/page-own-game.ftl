own_lead = Escribe las reglas de un juego en unas líneas de Python. Parlour calcula quién gana y juega contra ti.
own_example = Empezar con
own_examples = { $choice ->
    [wythoff] Wythoff, con dos montones
    [taking] Tomar 1, 3 o 4
    [splitting] Dividir en partes desiguales
    [euclid] El juego de Euclides
    [points] Monedas por puntos
    [cycles] Un juego con ciclos
    [earlier] El último texto sustituido
   *[opened] El archivo o enlace que abriste
}
own_rules = Las reglas
own_run = Ejecutar
own_stop = Detener
own_save = Guardar como archivo
own_open = Abrir un archivo
own_restore = Descartar mis cambios
own_how_title = Cómo escribir reglas
own_how = Escribe @game encima de una función. Una llamada a ella es una posición, y cada yield da una posición a la
    que lleva una jugada. + une partes que se juegan a la vez, y NOTHING es lo que queda cuando no queda nada.
own_how_more = Con @game(scored=True), yield da los puntos y luego la posición. Con @game(cycles=True), la partida
    puede no terminar nunca. Puedes usar enteros, tuplas y listas, con def, if, for y while.
own_table = La tabla
own_game = Juego
own_to = Hasta
own_no_table = Solo un juego de uno o dos números tiene tabla. Aun así puedes jugar a este y hacer preguntas.
own_legend = { $shows ->
    [values] Son valores de Grundy. Las posiciones oscuras son perdedoras. Toca una para jugar desde ella.
    [margins] Son los puntos por los que gana quien tiene el turno. Las posiciones oscuras son perdedoras. Toca una
        para jugar desde ella.
   *[outcomes] Las posiciones oscuras son perdedoras, las claras ganadoras y las doradas son empates. Toca una para
        jugar desde ella.
}
own_axes = Hacia abajo va { $down }, y hacia la derecha va { $across }.
own_table_cut = Una cuadrícula termina en { $to }.
own_picture = Las posiciones de 0 a { $to } en una cuadrícula de colores
own_outcome_letter = { $outcome ->
    [win] G
    [draw] E
   *[loss] P
}
own_play = Jugar
own_position = Posición
own_other_move = Otras jugadas: { $count }. Escribe la nueva posición
own_move = Mover
own_question = Pregunta con value, outcome, lost, winning o margin
own_ask = Preguntar
own_link = Un enlace a este juego

own_question_misere = Una pregunta se refiere a la versión normal, salvo que lleve misere=True.
own_not_rules = Este archivo no es texto, o es demasiado grande para las reglas de un juego.
