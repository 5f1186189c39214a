### Model-translated from ../en/games.ftl, which explains the arguments.

game_over = La partida terminó.
not_provable = Esta posición es demasiado grande para resolverla con exactitud.
match_round_unfinished = La partida aún no ha terminado.
prospect = { $outcome ->
    [win] Así se gana.
    [draw] Así se mantiene el empate.
   *[loss] Contra un juego perfecto, incluso así se pierde.
}
prospect_with_points = { $wins ->
    [yes] Así se gana por { $points }.
   *[no] Contra un juego perfecto, incluso así se pierde por { $points }.
}
prospect_unproven = Parece buena jugada, pero no está demostrado.

## The review of a game

review_lesson = Así estaban las cosas para quien hizo la jugada { $number }.
review_mistake = { $which ->
    [first] El primer error fue la jugada { $number } ({ $player }).
    [last] El último error fue la jugada { $number } ({ $player }).
    [only_proven] El único error demostrado fue la jugada { $number } ({ $player }).
   *[only] El único error fue la jugada { $number } ({ $player }).
} La jugada correcta era: { $better }.
review_no_mistake = { $is_proven ->
    [yes] Ninguna jugada cambió el resultado: estaba decidido desde el principio.
   *[no] Ninguna de las jugadas que se pudieron demostrar cambió el resultado.
}
review_costliest = Un error es una jugada que cambia quién gana. De las demás, la jugada { $number } ({ $player }) fue
    la que más costó: { $points ->
    [one] { $points } punto.
   *[other] { $points } puntos.
}
remark_win_to_draw = Error: convierte una victoria en empate.
remark_win_to_loss = Error: convierte una victoria en derrota.
remark_draw_to_loss = Error: convierte un empate en derrota.
remark_same_outcome = { $wins ->
    [yes] Sigue ganando.
   *[no] Sigue perdiendo.
}
remark_best = { $outcome ->
    [win] Es la mejor, y gana.
    [draw] Es la mejor, y mantiene el empate.
   *[loss] Es la mejor, pero pierde contra un juego perfecto.
}
remark_unproven = Sin demostrar.
remark_cost = { $points ->
    [one] Cuesta { $points } punto.
   *[other] Cuesta { $points } puntos.
}
remark_better = Mejor: { $better }.

## A match

match_not_your_seat = Ninguna persona ocupa ese lugar.
match_not_your_turn = Le toca a tu rival.
match_nothing_to_undo = No hay ninguna jugada que deshacer.
match_no_move = Nadie podría jugar en esa posición. Indica una en la que quede algo por jugar.

## Puzzles

puzzle_answers = La jugada ganadora: { $moves }.
puzzle_reason_for_first = Así gana la primera: { $reason }
puzzle_sample_line = Después, toda respuesta pierde. Si es «{ $reply }», contestas con «{ $answer }».
puzzle_bad_grade = El nivel es un número del 1 al 5.
puzzle_none = Esta regla no da retos de esa dificultad, porque ganan demasiadas jugadas o ninguna. Prueba otra
    dificultad u otra regla.

unknown_name = { $word } no sirve aquí. Elige { $names }.
player_name = { $who ->
    [you] Tú
    [computer] Máquina
    [robot] Máquina { $number }
   *[player] Jugador { $number }
}
number_not_whole = { $word } no es un número entero.
last_move = { $loses ->
    [yes] Quien hace la última jugada pierde.
   *[no] Quien hace la última jugada gana.
}
score_sheet = Marcador
score_total = Total
puzzle_title = Retos de { $game } { $stars }
match_paused = La partida está en pausa.
board_heap = montón { $heap }: { $size }
board_more_heaps = y { $count } más
row_empty = La fila está vacía.
row_top = arriba

link_later = Es de una versión más nueva de Parlour.
link_incomplete = Está cortado o cambiado. Pide otra vez el enlace entero.
link_refused = Este enlace está dañado, así que se muestra una partida nueva. { $fault }

board_bad_size = Un tamaño se escribe con las filas, una x y las columnas.
board_cell_count = Un tablero tiene de 1 a { $limit } casillas.
board_uneven_rows = { $cells ->
    [one] La fila { $row } tiene { $cells } casilla, y la fila 1 tiene { $columns }.
   *[other] La fila { $row } tiene { $cells } casillas, y la fila 1 tiene { $columns }.
}
why_replies = Cada jugada tiene una respuesta ganadora:
no_reply = (fin)

board_bad_cell = La fila { $row } tiene { $letter }, pero una casilla es o, o . si es un hueco.
grundy_value_is = Su valor de Grundy es { $value }.
