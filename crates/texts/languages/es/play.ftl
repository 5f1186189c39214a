link_damaged = Este enlace está dañado. { $fault } Se muestra la parte de la partida que se pudo leer.
coach_no_bundles = Aquí los manojos no muestran quién gana. «¿Por qué?» lo explica.
coach_no_move_left = No quedaría ninguna jugada.
room_game_too_large = En una sala, el Nim tiene hasta 10 montones de hasta 40, y 160 en total. Tac Tix tiene hasta 25
    casillas.
room_puzzles_too_slow = Una carrera de retos admite las reglas nim, wythoff, fibonacci y las que empiezan por take.
    Para otra, imprime una ficha.
gist_won = La jugada iluminada gana, porque deja una posición en la que toda jugada pierde.
gist_lost = Esta posición es perdedora, porque toda jugada deja al rival una forma de ganar.
gist_gold = Hay algo dorado, así que la jugada iluminada gana al no dejar nada dorado.
gist_no_gold = No hay nada dorado, así que la posición es perdedora: toda jugada deja algo dorado que el rival puede
    arreglar.
gist_draw = Con la jugada iluminada y el mejor juego de ambos, es un empate.
gist_points = { $wins ->
    [yes] La jugada iluminada es la mejor y gana por { $points } contra cualquier defensa.
   *[no] Incluso la mejor jugada, la iluminada, pierde por { $points } contra el juego perfecto.
}
