rule_place = línea { $line }, columna { $column }
rule_place_in_expression = la expresión, columna { $column }
rule_in_position = Ocurrió en la posición { $position }.
rule_syntax = Esto no es Python válido: { $reason }.
rule_too_long = El texto supera el límite de { $limit }.
rule_too_deep = Esta instrucción supera el límite de { $limit } operadores y paréntesis abiertos. Divídela.
rule_too_many_variables = Esta función supera el límite de { $limit } variables y valores intermedios. Divídela.
rule_unsupported = Parlour no ejecuta esta parte de Python: { $what }. Un archivo de reglas tiene enteros, booleanos,
    tuplas y listas, con def, if, for y while.
rule_text = Los únicos textos de un archivo de reglas son "win", "loss" y "draw". Usa números para todo lo demás.
rule_true_division = / da un número decimal, y un archivo de reglas solo tiene enteros. Divide con //.
rule_identity = Aquí «is» solo funciona con None, True y False. Compara con ==.
rule_misplaced = { $word } no puede ir aquí.
rule_unknown_name = { $name } no se define en el archivo ni es una de las funciones que tiene Parlour.
rule_unknown_import = No se puede importar { $name }. Un archivo de reglas tiene los nombres de parlour, y gcd, isqrt
    y comb de math.
rule_unbound = Este nombre aún no tiene valor.
rule_assertion = Esta aserción es falsa.
rule_division_by_zero = Aquí se divide entre cero.
rule_negative = { $function } no admite aquí un número negativo.
rule_no_inverse = Este número no tiene inverso con ese módulo.
rule_wrong_operands = { $operator } no funciona con { $left } y { $right }.
rule_no_order = Los valores de los tipos { $left } y { $right } no se pueden ordenar.
rule_wrong_type = { $function } no admite aquí un valor del tipo { $kind }.
rule_no_items = Un valor del tipo { $kind } no tiene elementos.
rule_no_method = Un valor del tipo { $kind } no tiene el método { $method }.
rule_unchangeable = Un valor del tipo { $kind } no se puede cambiar.
rule_not_callable = Un valor del tipo { $kind } no se puede llamar.
rule_no_such_index = El índice { $index } no existe, porque la longitud es { $length }.
rule_item_count = El número de elementos es { $found } y tiene que ser { $wanted }.
rule_zero_step = El paso no puede ser cero.
rule_empty = { $function } no tiene ningún elemento que dar.
rule_not_found = { $function } no encuentra ese elemento.
rule_argument_count = { $function } no admite este número de argumentos: { $count }.
rule_missing_argument = { $function } necesita el argumento { $name }.
rule_unknown_argument = { $function } no admite ningún argumento con el nombre { $name }.
rule_given_twice = { $name } aparece dos veces.
rule_generator_running = Este generador ya se está ejecutando.
rule_cannot_show = Un valor del tipo { $kind } no se puede mostrar. Pide números, tuplas, listas o posiciones.
rule_too_many_steps = Esto supera el límite de { $limit } pasos. La pregunta es demasiado grande, o un bucle no
    termina nunca.
rule_too_much_memory = Esto supera el límite de { $limit } de memoria. La pregunta es demasiado grande, o el juego no
    termina nunca.
rule_integer_too_large = Un entero supera aquí el límite de { $limit } bits.
rule_range_too_large = Un range supera el límite de 2^62 para sus números y su longitud.
rule_nested_too_deep = Esto supera el límite de { $limit } niveles anidados.
rule_position_too_large = Una posición supera el límite de { $limit }.
rule_no_game = El archivo no tiene ningún juego. Escribe @game encima de la función que da las jugadas.
rule_expression_no_position = { $text } no es una posición. Llama a un juego, como en { $example }.
rule_not_a_position = Aquí hace falta una posición, y esto es del tipo { $kind }. Llama a un juego o escribe NOTHING.
rule_bad_game_argument = Los argumentos de un juego son enteros o tuplas de enteros, y este es del tipo { $kind }.
rule_needs_points = Esta jugada no tiene puntos. En un juego con puntos, yield da primero los puntos y luego la
    posición.
rule_scored_sum = Un juego con puntos no puede ser una suma de partes. Guarda todo su estado en una sola llamada.
rule_misere_with_points = Un juego con puntos no tiene versión misère.
rule_misere_with_cycles = Un juego con ciclos solo se resuelve en la versión normal.
rule_cycle = La partida puede dar vueltas para siempre: { $cycle }. { $has_cycles ->
    [yes] Una posición así tiene resultado, pero no valor.
   *[no] Si es lo que quieres, marca el juego con @game(cycles=True).
}
rule_not_one_heap = Una regla para montones tiene un solo juego, con un entero y sin puntos ni ciclos. Usa parlour
    rule solve o parlour rule eval con este archivo.
rule_not_a_heap = Una jugada deja { $position }, que no es un montón de 0 a 2^64 − 1.
rule_goal_points = Gana quien tenga más puntos al final.
rule_verdict_draw = Empate: con juego perfecto, la partida no termina nunca.
rule_move = pasar a { $position }
rule_move_with_points = pasar a { $position } (puntos: { $points })
rule_move_format = su número o la nueva posición
rule_not_a_move = { $text } no es una jugada aquí. Escribe un número de 1 a { $count }, o una posición como
    { $example }.
rule_more_moves = Otras jugadas que no aparecen: { $count }.
rule_points_of = { $player }: { $points }.
rule_label_value = valor { $value }
rule_label_margin = ventaja { $margin }
rule_label_outcome = { $outcome ->
    [win] gana el rival
    [draw] empate
   *[loss] pierde el rival
}
rule_why_over = No queda ninguna jugada, así que la partida ha terminado.
rule_why_value = Esta posición tiene el valor de Grundy { $value }: el menor número al que no lleva ninguna jugada. { $is_sum ->
    [yes] También es el XOR de los valores de sus partes. Una jugada gana si lleva al valor 0.
   *[no] Una jugada gana si lleva al valor 0.
}
rule_why_outcomes = { $has_cycles ->
    [yes] Una posición es ganadora si alguna jugada lleva a una perdedora, y perdedora si todas llevan a una ganadora.
        Desde cualquier otra, la partida no termina nunca, y eso es un empate.
   *[no] Cada jugada se ha seguido hasta el final de la partida. Una posición es ganadora si alguna jugada deja
        perdido al rival.
}
rule_why_points = La ventaja de una jugada son sus puntos, menos la ventaja que el rival logra después con juego
    perfecto.
rule_why_best = Ninguna jugada es mejor que esta: { $described }.

rule_must_yield = Un juego tiene que dar sus jugadas con yield, pero este devuelve un valor del tipo { $kind }.
rule_game_by_name = Los argumentos de un juego se dan en su orden, sin nombres.
rule_hint_negative = Uno de sus números es negativo. ¿Falta una condición?
rule_hint_sum = Para sumar posiciones, escribe sum(parts, NOTHING).

rule_has_points = Esta jugada tiene puntos. Un juego con puntos se marca con @game(scored=True) y se consulta con
    margin, no con value, outcome ni winning.
rule_comma_for_sum = Las partes de una posición se unen con +, no con una coma.
rule_not_yielded = Esto no tendría efecto. Una jugada necesita yield, y las de un generador necesitan yield from.
