### Model-translated from ../en/abstrac.ftl, which explains the arguments.

## Moves

abstrac_move_take = tomar { $count } ({ $cards })
abstrac_move_pass = pasar, para que empiece quien reparte

## Refusals

abstrac_not_a_move = { $text } no es una jugada. Toma 1, 2 o 3 cartas.
abstrac_bad_count = Toma 1, 2 o 3 cartas.
abstrac_no_card_left = No queda ninguna carta.
abstrac_may_not_pass = Solo puede pasar quien no repartió, y solo antes de que se tome alguna carta.
abstrac_too_few_left = { $cards ->
    [one] En la fila solo queda { $cards } carta.
   *[other] En la fila solo quedan { $cards } cartas.
}
abstrac_not_a_card = La palabra { $place }, { $word }, no es una carta. Escribe un valor (A K Q J 10 9) y un palo (S
    picas, H corazones, D diamantes, C tréboles), como en QH o 10S.
abstrac_twice_in_hand = { $card } aparece dos veces, como carta { $first } y como carta { $second }. Quita una.
abstrac_twice_in_row = { $card } aparece dos veces, como carta { $first } y como carta { $second }. La fila no tiene
    { $missing }.
abstrac_short_row = Una fila tiene 24 cartas, y esta tiene { $cards }. Añade { $missing }.
abstrac_odd_deals = Una partida de { $deals ->
    [one] { $deals } ronda
   *[other] { $deals } rondas
} no sería justa, porque se reparte por turnos. Indica un número par desde 2, o 1 para una sola ronda.
abstrac_match_over = La partida terminó.
abstrac_unfinished_deal = Una ronda anterior no se jugó hasta el final.

## Hands

abstrac_three_of = { $rank ->
    [nine] trío de nueves
    [ten] trío de dieces
    [jack] trío de jotas
    [queen] trío de reinas
    [king] trío de reyes
   *[ace] trío de ases
}
abstrac_four_of = { $rank ->
    [nine] cuarteto de nueves
    [ten] cuarteto de dieces
    [jack] cuarteto de jotas
    [queen] cuarteto de reinas
    [king] cuarteto de reyes
   *[ace] cuarteto de ases
}
abstrac_hand_title = { $cards ->
    [one] { $name }: { $cards } carta
   *[other] { $name }: { $cards } cartas
}
abstrac_label_points = puntos
abstrac_product = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} × { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
} de la otra mano = { $product }

## Why a deal is won or lost

abstrac_player_to_move = Quien tiene el turno
abstrac_opponent = Rival
abstrac_why_row = La fila, con la carta de arriba al final:
abstrac_why_options = A esto lleva cada jugada, si después el juego es perfecto.
abstrac_why_taking = { $outcome ->
    [win] Tomar { $count } gana por { $points }.
    [draw] Tomar { $count } empata.
   *[loss] Tomar { $count } pierde por { $points }.
}
abstrac_why_passing = { $outcome ->
    [win] Pasar gana por { $points }.
    [draw] Pasar empata.
   *[loss] Pasar pierde por { $points }.
}
abstrac_why_line = La mejor serie de jugadas:
abstrac_why_hands = Deja estas manos:
abstrac_why_reversed = Una mano no tiene ninguna combinación, así que las puntuaciones se intercambian. { $first }:
    { $first_score }. { $second }: { $second_score }.
abstrac_why_result = { $outcome ->
    [win] Quien tiene el turno gana por { $points }.
    [draw] Quien tiene el turno empata.
   *[loss] Quien tiene el turno pierde por { $points }.
}

## Puzzles

abstrac_puzzle_task = Toma 1, 2 o 3 cartas de la derecha de la fila. Un trío da 2 puntos y un cuarteto, 8. Una escalera
    de 3, 4, 5 o 6 del mismo palo da 3, 4, 6 o 12. Tus puntos se multiplican por las cartas de tu rival, pero una mano
    sin puntos se lleva la puntuación de la otra. Te toca y puedes ganar: ¿cuántas tomas?

abstrac_title = Abstrac

abstrac_rules_take = Por turnos, se toman 1, 2 o 3 cartas de arriba de la fila, que es su extremo derecho.
abstrac_rules_points = Tres cartas del mismo valor (un trío) dan 2 puntos, y cuatro (un cuarteto) dan 8. Una escalera de
    3, 4, 5 o 6 del mismo palo da 3, 4, 6 o 12. Una carta puede contar para las dos cosas.
abstrac_rules_score = Tu puntuación sale de multiplicar tus puntos por el número de cartas que tomó tu rival.
abstrac_rules_reversal = Con el intercambio, quien no tiene ninguna combinación se lleva la puntuación de su rival.
abstrac_rules_start = Quien no repartió elige quién empieza, y se reparte por turnos.
abstrac_rules_target = Esta partida es a { $points } puntos.
abstrac_rules_deals = Rondas en esta partida: { $deals }.
abstrac_row = La fila, con la carta de arriba al final
abstrac_choose = Tú eliges quién empieza: toma cartas, o pasa para que empiece quien repartió.
abstrac_reminder = Toma 1, 2 o 3 cartas. Junta tríos, cuartetos y escaleras, y que te sobren pocas cartas.
abstrac_held = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}, { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
abstrac_combination = { $name } ({ $points })
abstrac_deal = Ronda
abstrac_match_end = Los totales son { $higher } a { $lower }. La última ronda quedó así:
abstrac_length = Duración
abstrac_deals = { $deals ->
    [one] Una ronda
   *[other] { $deals } rondas
}
abstrac_target = A { $points }
abstrac_fair = Solo filas justas
abstrac_reversal = Jugar con intercambio
abstrac_blurb = Junta tríos, cuartetos y escaleras de una fila de 24 cartas. No hay nada oculto, ni suerte.
abstrac_puzzle_prompt = Encuentra la jugada que gana la ronda: toma 1, 2 o 3 cartas.
abstrac_course_task = { $choice ->
    [sets] Toma 1, 2 o 3 cartas del final de la fila. Tres del mismo valor dan 2 puntos, y cuatro dan 8. ¿Qué les falta
        a tus cartas?
    [runs] Una escalera de 3, 4, 5 o 6 del mismo palo da 3, 4, 6 o 12 puntos. ¿Qué carta llena un hueco?
    [leaving] Tu puntuación sale de multiplicar tus puntos por el número de cartas de tu rival. ¿Tomar más es siempre
        mejor?
   *[reach] La carta que necesitas está lejos en la fila. Nadie puede tomar más de 3. ¿Cómo la consigues?
}
abstrac_course_idea = { $choice ->
    [sets] Cuenta antes de tomar: la cuarta carta del mismo valor convierte 2 puntos en 8.
    [runs] Una carta en un hueco puede formar toda una escalera. Además, puede contar en un trío o un cuarteto.
    [leaving] Cada carta que tomas cuenta para tu rival. Con las tres habrías tenido los mismos puntos, y
        habrías perdido. Así que cuenta, y deja cartas.
   *[reach] Deja en cuarto lugar la carta que quieres. Tu rival no llega a ella, y tiene que ponerla a tu alcance.
}
abstrac_reversal_warning = Cuidado con el intercambio: quien termina sin trío, cuarteto ni escalera se lleva la
    puntuación de su rival.
