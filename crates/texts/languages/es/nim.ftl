### Model-translated from ../en/nim.ftl, which explains the arguments.

## Rules

nim_rule_nim = Toma los que quieras de un montón.
nim_rule_take = Toma { $amounts } de un montón.
nim_rule_squares = Toma un número cuadrado (1, 4, 9, 16…) de un montón.
nim_rule_wythoff = Toma los que quieras de un montón, o la misma cantidad de los dos.
nim_rule_fibonacci = Al empezar, toma los que quieras, pero no todos. Después, toma como mucho el doble que en la jugada
    anterior.
nim_rule_moore = Toma los que quieras, de hasta { $heaps ->
    [one] { $heaps } montón
   *[other] { $heaps } montones
} a la vez.
nim_rule_staircase = Mueve los que quieras de un montón al anterior, o del montón 1 fuera de la mesa.
nim_rule_split = { $unequal ->
    [yes] Divide un montón en dos de distinto tamaño.
   *[no] Divide un montón en dos.
}
nim_rule_or_split = También puedes dividir un montón en dos sin tomar nada.
nim_rule_rest = { $rest ->
    [nothing] Tiene que ser el montón entero.
    [something] Tiene que quedar algo en él.
    [split] Luego divide en dos lo que quede.
    [nothing_or_split] Si queda algo, divídelo en dos.
    [something_or_split] Tiene que quedar algo, y puedes dividirlo en dos.
   *[anything] Puedes dividir en dos lo que quede.
}
nim_rule_rest_if = { $rest ->
    [nothing] Si tomas { $amounts }, tiene que ser el montón entero.
    [something] Si tomas { $amounts }, tiene que quedar algo.
    [split] Si tomas { $amounts }, tienes que dividir en dos lo que quede.
    [nothing_or_split] Si tomas { $amounts } y queda algo, tienes que dividirlo en dos.
    [something_or_split] Si tomas { $amounts }, tiene que quedar algo, y puedes dividirlo en dos.
   *[anything] Si tomas { $amounts }, puedes dividir en dos lo que quede.
}

## Moves

nim_move_take = tomar { $amount } del montón { $heap }
nim_move_take_several = tomar { $takes }
nim_one_take = { $amount } del montón { $heap }
nim_move_split = dividir el montón { $heap } en { $first } y { $second }
nim_move_take_and_split = tomar { $amount } del montón { $heap } y dividir el resto en { $first } y { $second }
nim_move_step = mover { $amount } del montón { $heap } al montón { $lower }

## Moves that are refused

nim_not_a_move = Escribe el número del montón y una cantidad, como 1 2.
nim_bad_number_in_move = { $fault } Escribe el número del montón y una cantidad, como 1 2.
nim_heap_zero = Los montones se cuentan desde el 1.
nim_too_many_heaps_in_move = Eso toma de { $heaps } montones. { $rule }
nim_heap_twice = El montón { $heap } aparece dos veces.
nim_amounts_differ = Las cantidades son distintas. { $rule }
nim_no_such_heap = No hay montón { $heap }. { $heaps ->
    [one] Esta partida tiene { $heaps } montón.
   *[other] Esta partida tiene { $heaps } montones.
}
nim_heap_empty = El montón { $heap } está vacío.
nim_heap_too_small = El montón { $heap } solo tiene { $size }.
nim_empty_part = Al dividir, cada parte necesita al menos 1.
nim_wrong_parts = Las partes tienen que sumar { $rest }, que es lo que queda del montón { $heap }.
nim_takes_nothing = En una jugada se toma al menos 1.
nim_most_allowed = Ahora puedes tomar { $most } como mucho.
nim_cut_not_allowed = La regla no permite eso. { $rule } Para dividir, escribe algo como 1 2 3+4.
nim_split_not_allowed = La regla no permite dividir. { $rule }
nim_amount_not_allowed = La regla no permite tomar { $amount }. { $rule }
nim_heap_overflows = El montón { $heap } pasaría de { $largest }.

## Positions and rules that are refused

nim_no_heaps = No hay montones. Indica sus tamaños, como 3 4 5.
nim_bad_heap = No se puede leer el montón { $heap }. { $fault } { $is_too_large ->
    [yes] Un montón es un número entero de 0 a { $largest }.
   *[no] Escribe números enteros separados por espacios, como 3 4 5.
}
nim_bad_rule = { $text } no es una regla. { $fault }
nim_unknown_rule = Usa nim, take:1-3, take:1,3,4, take:squares, take:fibonacci, take:primes, take:powers-of-2,
    un código como 0.77, kayles, lasker, dawson,
    dawson-kayles, officers, treblecross, grundy, wythoff, fibonacci, moore:2 o staircase.
nim_bad_moore = Indica de cuántos montones como mucho se toma en una jugada, 1 o más, como en moore:2.
nim_amount_zero = En una jugada se toma al menos 1, así que quita el 0.
nim_bad_amount = { $fault } Escribe las cantidades como en take:1-3 o take:1,3,4.
nim_range_backwards = { $first }-{ $last } va al revés. Escribe { $last }-{ $first }.
nim_code_start = Un código empieza por 0., 4., 8. o C., porque una jugada que no toma nada tiene que dividir el montón.
nim_code_digit = Un código lleva los dígitos de 0 a 9 y de A a F, quizá con un ! detrás de cada uno, pero no
    { $letter }.
nim_code_no_move = No permite ninguna jugada. Pon un dígito que no sea 0.
nim_code_too_long = Supera el límite de { $limit } dígitos.
nim_heap_too_large = Un montón de { $heap } queda fuera de alcance, porque esta regla no muestra ningún periodo en los
    montones que se pueden calcular. Usa montones de hasta { $largest }.
nim_value_past_64_bits = El valor de un montón de { $heap } no cabe en 64 bits. Usa un montón más pequeño.
nim_heap_count = { $wanted ->
    [one] La regla { $rule } se juega con { $wanted } montón, no con { $given }.
   *[other] La regla { $rule } se juega con { $wanted } montones, no con { $given }.
}
nim_bad_last_take = La última cantidad tomada es 1 o más, y solo cuenta con la regla fibonacci.
nim_no_values = Con la regla { $rule }, un montón no tiene su propio valor de Grundy, así que no hay lista ni periodo.
    En su lugar, resuelve una posición.
nim_no_quotient = Con la regla { $rule }, los montones no se juegan por separado, así que no hay cociente misère.
nim_search_too_large = El cociente misère de esta regla no llega a estos montones, y la búsqueda supera el límite de 2
    millones de posiciones o de sus jugadas. Usa menos montones, o más pequeños.
nim_too_many_heaps = Esta regla no muestra un periodo temprano, así que sus valores solo se pueden calcular para
    montones menores que { $limit }.
nim_value_too_large = El valor del montón { $heap } supera el límite de { $limit }. Usa montones más pequeños.
nim_out_of_memory = No hay suficiente memoria para los valores de { $heaps } montones. Usa menos.
nim_kept_foreign = El archivo no contiene valores guardados por Parlour.
nim_kept_newer = El archivo tiene el formato { $version }, que necesita una versión más nueva de Parlour.
nim_kept_other_rule = El archivo contiene los valores de { $kept }, y no los de { $rule }.
nim_kept_damaged = El principio del archivo está dañado, así que no se sabe cuál es su regla.

## The labels of tables

nim_label_heap = montón { $heap }
nim_label_size_and_value = { $size } (valor { $value })
nim_label_others = { $count } más
nim_label_odd = impar
nim_label_remainder = resto
nim_label_heaps = montón
nim_label_values = valor
nim_label_lost = pierde

## Why a position is won or lost

nim_winning_move = Una jugada ganadora es: { $described }. Eso deja { $leaves }.
nim_winning_split = Una jugada ganadora es: { $described }.
nim_why_over = { $has_won ->
    [yes] No quedan jugadas. En el juego misère la última jugada pierde, así que gana quien tiene el turno.
   *[no] No quedan jugadas. La última jugada gana, así que pierde quien tiene el turno.
}
nim_why_unknown = No se sabe quién gana. { $reason }
nim_why_won = La posición es ganadora. { $winning } Después, cualquier respuesta pierde.
nim_why_lost = La posición es perdedora: el rival tiene una respuesta ganadora para cada jugada.
nim_why_binary = { $by_size ->
    [yes] Escribe los montones en binario, uno debajo de otro, y cuenta los unos de cada columna.
   *[no] Escribe los valores de los montones en binario, uno debajo de otro, y cuenta los unos de cada columna.
} Un ^ marca una cantidad impar.
nim_why_values = Da un valor a cada montón: el menor número que no es el valor de un montón en el que pueda convertirse.
nim_why_two_heaps = Dos montones juntos valen la suma nim (XOR) de sus valores.
nim_why_lost_value = { $misere ->
    [yes] El juego misère cambia en el final: por sí solo, un montón es perdedor si su valor es 1, no 0.
   *[no] Por sí solo, un montón es perdedor si su valor es 0.
}
nim_why_period = { $start ->
    [0] Los valores se repiten con periodo { $length }.
   *[other] Los valores se repiten con periodo { $length } a partir del montón { $start }.
}
nim_why_none_lost = Ninguno de esos montones es perdedor.
nim_why_remainders = Uno de esos montones es perdedor si, al dividirlo entre { $length }, el resto es { $remainders }.
nim_other_remainders = cualquier otro resto con el valor { $value }
nim_why_heap_won = Un montón de { $heap } tiene el valor { $value }, así que es ganador. { $winning } Tome lo que tome
    después el rival, vuelve a dejar el valor de un montón perdedor.
nim_why_heap_lost = Un montón de { $heap } tiene el valor { $value }, así que es perdedor: cada jugada deja una posición
    ganadora para el rival.
nim_why_all_even = Todas las columnas son pares (la suma nim es 0), así que la posición es perdedora. Una jugada cambia
    una sola fila y deja impar alguna columna, y el rival siempre puede volver a dejarlas todas pares.
nim_why_odd_columns = { $columns ->
    [1] Una columna es impar (la suma nim es { $nim_sum }), así que la posición es ganadora.
   *[other] { $columns } columnas son impares (la suma nim es { $nim_sum }), así que la posición es ganadora.
}
nim_why_evening = Su fila pasa de { $before } a { $after }. Eso cambia solo las columnas impares, y todas quedan pares.
    { $is_smaller ->
    [yes] La fila tiene un 1 en la columna impar más alta, así que el cambio la hace menor, y eso siempre se puede
        lograr con una jugada.
   *[no] Resulta que esta regla deja que ese montón suba al valor mayor.
} Cualquier respuesta cambia una fila y vuelve a dejar impar alguna columna.
nim_why_end_is_even = La posición final también es par, así que quien deja siempre columnas pares hace la última jugada.
nim_why_misere_later = El juego misère solo cambia en el final. { $by_size ->
    [yes] Cuando queda un solo montón de 2 o más, quien gana ya no deja las columnas pares, sino un número impar de
        montones de 1.
   *[no] Cuando queda un solo montón de valor 2 o más, quien gana ya no deja las columnas pares, sino un número impar de
        montones de valor 1.
}
nim_why_ending_by_size = Este es el final, donde el juego misère es distinto del normal. { $has_large ->
    [yes] Queda un solo montón de 2 o más.
   *[no] No queda ningún montón de 2 o más.
} El número de montones de 1 es { $ones }. Las columnas pares ya no sirven. Ahora las posiciones perdedoras son las que
    tienen un número impar de montones de 1 y ninguno mayor. Tras cualquier jugada desde una de ellas, el rival puede
    volver a dejar un número impar, o no tiene jugada y por eso gana.
nim_why_ending_by_value = Este es el final, donde el juego misère es distinto del normal. { $has_large ->
    [yes] Queda un solo montón de valor 2 o más.
   *[no] No queda ningún montón de valor 2 o más.
} El número de montones de valor 1 es { $ones }. Las columnas pares ya no sirven. Ahora las posiciones perdedoras son
    las que tienen un número impar de montones de valor 1 y ninguno mayor. Tras cualquier jugada desde una de ellas, el
    rival puede volver a dejar un número impar, o no tiene jugada y por eso gana.
nim_why_ending_won = Así que la posición es ganadora. { $winning } Entonces el número de esos montones es impar.
nim_why_ending_lost = Ese número es impar, así que la posición es perdedora.
nim_why_golden_pairs = Las posiciones perdedoras son los pares áureos { $pairs }… En el par con diferencia n, el montón
    menor es n por el número áureo 1,618…, redondeado hacia abajo. Cada número y cada diferencia están en un solo par,
    así que ninguna jugada lleva de un par a otro.
nim_why_golden_misere = El juego misère solo cambia los dos primeros pares.
nim_why_golden_here = La diferencia entre estos montones es { $difference }, y el par con esa diferencia es { $pair }.
nim_why_golden_won = Así que la posición es ganadora. { $winning } Ese es un par áureo.
nim_why_golden_lost = Es justo esta posición, así que es perdedora.
nim_why_fibonacci_misere = En el juego misère se trata de dejar solo el último fósforo, así que apártalo.
nim_why_fibonacci_last = Solo queda ese y hay que tomarlo, así que la posición es perdedora.
nim_why_fibonacci_terms = Escribe el montón como suma de números de Fibonacci (1, 2, 3, 5, 8, 13…), eligiendo siempre el
    mayor que quepa. Esos son sus términos de Zeckendorf.
nim_why_fibonacci_won = El término menor es { $smallest } y se puede tomar hasta { $most }, así que la posición es
    ganadora. { $winning } Cada término es más del doble que el anterior, así que el rival no puede tomar el siguiente.
nim_why_fibonacci_lost = El término menor es { $smallest }, pero solo se puede tomar hasta { $most }, así que la
    posición es perdedora. Si se toma menos, el rival puede tomar el nuevo término menor.
nim_why_moore_binary = Escribe los montones en binario, cuenta los unos de cada columna y divide entre { $modulus }. La
    última línea tiene los restos.
nim_why_moore_goal = { $is_ending ->
    [yes] Este es el final, donde el juego misère cambia. Las posiciones perdedoras solo tienen montones de 1, y su
        número es un múltiplo de { $modulus } más uno.
   *[no] En las posiciones perdedoras, todos los restos son 0.
} Una jugada cambia como mucho { $most ->
    [one] { $most } fila
   *[other] { $most } filas
}, y eso no basta para ir de una posición así a otra.
nim_why_moore_won = Esta es ganadora. { $winning } Esa es una posición así.
nim_why_moore_lost = Esta es una de ellas, así que es perdedora.
nim_why_staircase = Solo cuentan los montones 1, 3, 5…, y se juegan como el Nim: lo que llega a uno de ellos se puede
    volver a mover enseguida. Escríbelos en binario. Un ^ marca una columna con una cantidad impar de unos.
nim_why_staircase_won = Alguna columna es impar, así que la posición es ganadora. { $winning } Entonces todas las
    columnas son pares.
nim_why_staircase_lost = Todas las columnas son pares, así que la posición es perdedora: cada jugada cambia exactamente
    una de estas filas.
nim_why_kayles = El Kayles misère tiene el mismo resultado que el juego normal, salvo en unas pocas familias de
    posiciones cuyos montones son todos de 1, 4, 5, 9, 12, 17, 20 o 25 (Sibert y Conway). { $wins_normally ->
    [yes] La suma nim de los valores de los montones es { $nim_sum }, que gana en el juego normal.
   *[no] La suma nim de los valores de los montones es { $nim_sum }, que pierde en el juego normal.
} { $is_exception ->
    [yes] Esta posición es una de las excepciones.
   *[no] Esta posición no es una excepción.
}
nim_why_searched = Para el juego misère de esta regla no se usa ningún teorema, porque el atajo del Nim aquí falla. La
    respuesta sale de explorar la partida hasta el final.

## The coach's bundles

coach_pairs = { $is_misere ->
    [yes] Un manojo dorado no tiene pareja. No dejes ninguno, hasta que solo un montón tenga varios fósforos.
   *[no] Un manojo dorado no tiene pareja de su tamaño. No dejes ninguno.
}
coach_full = { $is_misere ->
    [yes] Guarda un fósforo para tu rival y, aparte de ese, deja solo manojos completos de { $full }.
   *[no] Deja solo manojos completos de { $full }. Los fósforos dorados sobran.
}
coach_full_then_pairs = Los manojos de { $full } no cuentan. Deja cada manojo más pequeño con una pareja de su tamaño.
coach_ending = { $has_limit ->
    [yes] Aparte de los manojos completos, deja un número impar de fósforos sueltos.
   *[no] El final: deja un número impar de fósforos sueltos, y nada más.
}
coach_teams = Los manojos del mismo tamaño forman equipos de { $team }. Los dorados no tienen equipo: no dejes ninguno.
coach_steps = Solo cuentan los montones 1, 3, 5… Un manojo dorado no tiene pareja entre ellos: no dejes ninguno.
coach_values = Cada grupo se juega como un montón de Nim del número que tiene encima. Deja números cuyos cuatros, doses
    y unos formen parejas.

## Puzzles

nim_puzzle_task = Toma los fósforos que quieras de un montón. Quien toma el último gana. Te toca y puedes ganar: ¿qué
    tomas?
nim_puzzle_question = Es tu turno y puedes ganar: ¿qué haces?
nim_reason_one_heap = Quedan { $size }. Los montones perdedores hasta ahí son { $lost }, y ninguna jugada lleva de uno
    a otro.
nim_reason_equal = Quedan dos montones de { $size }, así que puedes copiar cada jugada en el otro montón.
nim_reason_groups = Quedan { $heaps }. Los grupos completos de { $full } no cuentan, porque puedes completar cualquier
    jugada hasta { $full }. El resto es { $rests }, que es perdedor en el Nim simple.
nim_reason_bundles = Quedan { $heaps }. En manojos de 1, 2, 4 y 8 son { $sums }, así que cada manojo tiene pareja.
nim_reason_values = Quedan { $heaps }, con los valores de Grundy { $values }. Su suma nim es 0, así que pierde quien
    juega después.
nim_chart_task = { $has_two ->
    [yes] Cada casilla representa dos montones.
   *[no] Cada casilla representa un montón.
} Empieza por la menor. Una casilla es ganadora si alguna jugada lleva a una perdedora, y perdedora si todas
    llevan a una ganadora. ¿Qué patrón forman las perdedoras?
nim_chart_title = Montones ganadores y perdedores

## Codes with three heaps, unequal ones or a tail

nim_code_tail = Los dígitos que se repiten van al final entre corchetes, como en 4.[3].
nim_amounts_on = { $first }, { $second }, { $third } y así sucesivamente
nim_rest = { $rest ->
    [nothing] nada
    [one] un montón
    [two] dos montones
   *[three] tres montones
}
nim_rule_leave = { $unequal ->
    [yes] Puedes tomar { $amounts } de un montón. Lo que debe quedar de él: { $rests }, sin dos del mismo tamaño.
   *[no] Puedes tomar { $amounts } de un montón. Lo que debe quedar de él: { $rests }.
}
nim_move_split_in_three = { $takes ->
    [yes] tomar { $amount } del montón { $heap } y dividir el resto en { $first }, { $second } y { $third }
   *[no] dividir el montón { $heap } en { $first }, { $second } y { $third }
}

## Several rules, own rules and counts

nim_mixed_misere = Los montones con reglas propias solo se pueden resolver en el juego normal.
    Para jugar en misère, da una sola regla a todos los montones, sin @.
nim_cannot_mix = Con la regla { $rule }, un montón no tiene su propio valor de Grundy, así que no admite @.
    Úsala como regla de todo el juego, y escribe los montones sin @.
nim_too_many_rules = Eso supera el límite de { $limit } reglas distintas en una posición.
nim_why_mixed = Estos montones se juegan con reglas distintas, pero cada jugada se hace en uno solo.
nim_option_not_smaller = Una jugada en un montón de { $heap } deja uno de { $part }. Cada montón que deje tiene que ser
    más pequeño.

## Misère quotients

nim_why_quotient = En el juego misère de esta regla no deciden las sumas nim. Cada montón tiene un elemento del cociente
    misère del juego, escrito con letras y potencias, y una posición tiene el producto de los elementos de sus montones.
nim_why_quotient_whole = Para montones de cualquier tamaño hay { $order ->
    [one] { $order } elemento
   *[other] { $order } elementos
}, y { $lost ->
    [one] { $lost } es perdedor
   *[other] { $lost } son perdedores
}.
nim_why_quotient_part = Para montones de hasta { $heap } hay { $order ->
    [one] { $order } elemento
   *[other] { $order } elementos
}, y { $lost ->
    [one] { $lost } es perdedor
   *[other] { $lost } son perdedores
}.
nim_why_quotient_product = { $is_lost ->
    [yes] Aquí el producto es { $element }, que es uno de los elementos perdedores.
   *[no] Aquí el producto es { $element }, que no es uno de los elementos perdedores.
}
nim_why_quotient_after = Con esa jugada el producto pasa a ser { $element }, que es perdedor.

nim_title = Nim

number_negative = { $word } es un número negativo.
number_too_large = { $word } es demasiado grande.
format_amount = cantidad
format_amount_up_to = cantidad, hasta { $most }
format_heap_and_amount = montón cantidad
format_several_heaps = montón cantidad, o montón cantidad montón cantidad
format_split = montón cantidad, o para dividir: montón cantidad 3+4

nim_rules_play = Se toman fósforos por turnos. En el Nim básico, toma los que quieras de un montón. Quien toma el último
    gana, salvo que elijas que la última jugada pierde.
nim_rules_coach = Hay un truco para ganar, y el curso te lleva hasta él. La guía lo dibuja: los fósforos se juntan en
    manojos, y los dorados muestran qué tomar.
nim_rules_typing = También puedes escribir una jugada. «2 3» toma tres del montón 2, «2 1 3+4» toma uno y divide el
    resto, y «1 5 2 5» toma cinco de cada uno de dos montones.
nim_preset = { $choice ->
    [classic] 3-4-5
    [matches] 13 fósforos
    [marienbad] Marienbad
    [kayles] Kayles
   *[wythoff] Wythoff
}
nim_field_heaps = Montones
nim_field_rule = Regla
nim_rule_examples = Por ejemplo: nim, kayles o take 1,2,3 para «toma 1, 2 o 3».
nim_field_move = Tu jugada: montón y cantidad
nim_make_move = Jugar
nim_heap = Montón { $heap }
nim_match = Montón { $heap }, fósforo { $place } de { $size }
nim_gesture = { $choice ->
    [range] Toca el primero y el último que quieres tomar.
    [split] Toca un fósforo para dividir su montón justo antes de él.
    [several] Toca un fósforo de uno o más montones.
   *[take] Toca un fósforo para elegirlo con todos los de su derecha.
}
nim_type_move = Escribe tu jugada: el montón, y luego cuántos tomas.
nim_at_most = Ahora, { $most } como mucho.
nim_blurb = Toma fósforos de los montones y quédate con el último. Hay un truco: ¿lo encuentras?
nim_puzzle_prompt = Encuentra la jugada que gana. Toma los fósforos que quieras de un montón. Quien toma el último
    gana.
nim_course_task = { $choice ->
    [six_matches] Toma 1, 2 o 3 fósforos. Quien toma el último gana. ¿Cuántos debes dejar?
    [thirteen_matches] Esta partida empieza con 13 y tiene la misma regla. ¿Cómo te aseguras de dejar 4 al final?
    [two_heaps] Dos montones. Toma los que quieras, pero de un solo montón. El último fósforo gana.
    [three_heaps] Tres montones. ¡Que la máquina no te deje solo dos montones iguales!
    [bundles] Cada montón está atado en manojos de 4, 2 y 1. Un manojo dorado no tiene pareja. Prueba jugadas y fíjate
        en los dorados.
    [columns] Ahora ata los manojos en tu cabeza. Cuenta los de 4, los de 2 y los de 1: ¿cuáles no tienen pareja?
    [last_loses] Una regla nueva: ¡quien toma el último fósforo pierde! ¿Qué debes dejar ahora?
   *[misere_game] El último fósforo sigue perdiendo. ¿Hasta cuándo sirve el truco de antes?
}
nim_course_idea = { $choice ->
    [six_matches] Dejaste 4. Si tu rival toma 1, 2 o 3, tú puedes tomar el resto.
    [thirteen_matches] Deja 12, luego 8 y luego 4. Tome lo que tome tu rival, tú completas hasta 4.
    [two_heaps] Deja iguales los dos montones. Luego copia cada jugada en el otro montón, y el último fósforo será tuyo.
    [three_heaps] Dejar 1, 2 y 3 es tan bueno como dejar dos montones iguales. Piensa en el 3 como un 2 y un 1: así cada
        parte tiene pareja.
    [bundles] Deja cada manojo con una pareja de su tamaño. Cualquier jugada rompe una pareja, y tú siempre puedes
        arreglarlo.
    [columns] Los manojos son números binarios: 5 es 101, es decir, un 4, ningún 2 y un 1. Escribe los montones uno
        debajo de otro, y deja un número par de unos en cada columna.
    [last_loses] Cuando solo un montón tenga varios fósforos, deja un número impar de fósforos sueltos. Esta forma de
        jugar se llama misère.
   *[misere_game] Empareja los manojos como antes, hasta que solo un montón tenga varios fósforos. Entonces deja un
        número impar de fósforos sueltos. ¡Ya sabes todo sobre el Nim!
}

quotient_whole = El cociente misère tiene { $order ->
    [one] { $order } elemento
   *[other] { $order } elementos
}, y { $lost ->
    [one] { $lost } es perdedor
   *[other] { $lost } son perdedores
}. Está demostrado que los elementos de los montones se repiten con periodo { $period } a partir del montón { $start },
    así que vale para montones de cualquier tamaño.
quotient_part = El cociente misère parcial de los montones hasta { $heap } tiene { $order ->
    [one] { $order } elemento
   *[other] { $order } elementos
}, y { $lost ->
    [one] { $lost } es perdedor
   *[other] { $lost } son perdedores
}. No hay ningún periodo demostrado, así que no dice nada de montones mayores.
quotient_heading = { $choice ->
    [generators] Generadores, cada uno con su primer montón
    [relations] Relaciones
    [lost] Elementos perdedores
   *[heaps] El elemento de cada montón
}

nim_rule_fibonacci_numbers = Toma un número de Fibonacci (1, 2, 3, 5, 8…) de un montón.
nim_rule_primes = Toma un número primo (2, 3, 5, 7…) de un montón.
nim_rule_powers = Toma 1, { $base } o una potencia mayor de { $base } de un montón.
nim_rule_given = Haz en un montón una de las jugadas que permite { $name }.
nim_move_replace = cambiar el montón { $heap } por { $parts }
nim_move_remove = quitar el montón { $heap }
nim_format_given = montón y cantidad, o 1 = 3+4
nim_given_no_move = El montón { $heap } no tiene ninguna jugada.
nim_given_not_allowed = La regla no lo permite. Las jugadas en el montón { $heap } son { $moves }.
nim_code_other_sign = De la notación de CGSuite, Parlour lee las cifras de 0 a F, ! y los corchetes, pero no
    { $sign }. Un archivo de reglas puede describir un juego así.
nim_bad_base = Indica una base de 2 o más, como en take:powers-of-2.
nim_no_quotient_of_file = Los cocientes se calculan para códigos y reglas con take:, pero no para archivos de reglas.
nim_count_steps_in_order = En una escalera, el orden de los montones decide quién gana, así que solo se pueden contar
    en orden.
nim_count_one_by_one = Ningún teorema cuenta estas posiciones, así que hay que resolver cada una, y superan el límite
    de { $limit }. Usa menos montones o más pequeños.

nim_count_searches_too_long = Hay que explorar cada una de estas posiciones, y eso supera el límite de unos segundos
    de trabajo. Usa menos montones o más pequeños.
nim_count_too_large = Ese recuento tiene demasiados dígitos para calcularlo en unos segundos. Usa menos montones. Si
    su orden importa y pueden ser iguales, el resto del recuento se calcula rápido para cualquier número.
