link_damaged = Este enlace está dañado. { $fault } Se muestra la parte de la partida que se pudo leer.
coach_no_bundles = Aquí los manojos no muestran quién gana. «¿Por qué?» lo explica.
coach_no_move_left = No quedaría ninguna jugada.
room_game_too_large = En una sala, el Nim tiene hasta 10 montones de hasta 40, y 160 en total. Tac Tix tiene hasta 25
    casillas.
