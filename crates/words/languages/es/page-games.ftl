## The games with turns

turn_to_move = { $who ->
    [you] Te toca.
    [computer] La máquina está pensando…
   *[other] Turno de { $name }.
}
turn_moved = { $name }: { $described }.
turn_made = { $who ->
    [you] Tú: { $described }.
    [computer] Máquina: { $described }.
   *[other] { $name }: { $described }.
}
turn_unproven = No está demostrado que esa jugada sea la mejor.
turn_wins = { $who ->
    [you] ¡Ganaste!
    [computer] ¡Gana la máquina!
   *[other] ¡Gana { $name }!
}
turn_draw = Empate.
turn_working = Calculando…
turn_no_such_move = Eso no es una jugada.
turn_choose = Elige jugada
turn_make = { $kind ->
    [split] Dividir
    [lower] Bajar { $count }
    [pass] Pasar
   *[take] Toma { $count }
}
turn_ask_again = Que la máquina lo intente otra vez
turn_rules_trying = El primer toque solo ilumina una jugada, para que la pruebes. Para hacerla, toca otra vez o pulsa el
    botón bajo el tablero. Toca fuera de las piezas para apagar la luz.
game_would_end = Se borraría la partida que estás jugando.
game_go_on = Continuar
game_end_it = Empezar otra
game_sounds = Sonido
game_home = Juegos
game_menu = Menú
game_play_again = Jugar otra vez
game_scores = Puntos
game_try_again = Reintentar
game_play = Jugar a { $game }
turn_hint = Pista
turn_hinted = Prueba esto: { $described }. { $prospect }
turn_why = ¿Por qué?
turn_why_for = { $who ->
    [you] Te toca a ti, así que esto vale para ti.
    [computer] Le toca a la máquina, así que esto vale para ella.
   *[other] Le toca a { $name }, así que esto vale para su lado.
}
turn_again = Otra partida
turn_review = Ver el análisis
turn_setup = Preparar partida
turn_start = Empezar
turn_opponent = Rival
turn_first = Empieza
turn_last_loses = La última jugada pierde
first_you = Tú
first_opponent = Tu rival
level = { $choice ->
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
    [perfect] Perfecto
   *[two] Un amigo
}
review_title = Análisis
review_deal = Ronda { $number }
review_move = Jugada
review_verdict = Valoración

## Nim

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
coach = Guía
coach_now = { $wins ->
    [yes] Desde aquí puedes ganar.
   *[no] Desde aquí, solo te salva un error de tu rival.
}
coach_after = { $wins ->
    [yes] Así ganas, si no te equivocas.
   *[no] Después de eso, tu rival puede ganar.
}
coach_unknown = No está demostrado quién gana aquí.
values_lead = El valor de Grundy de un montón es el menor número que no es el valor de nada en lo que pueda convertirse.
    Un montón de valor 0 es perdedor.
values_to = Hasta el montón
values_plot = Dibujar
values_period = Los valores se repiten con periodo { $period } a partir del montón { $start }. { $shown ->
    [none] Eso queda más allá del final de este gráfico.
    [part] El primer periodo está sombreado, hasta donde llega el gráfico.
   *[whole] El primer periodo está sombreado.
}
values_rising = A partir del montón { $start }, los valores suben { $saltus } en cada periodo de { $period }.
values_stopped = El gráfico termina en el montón { $to }, porque llegar a { $wanted } tardaría demasiado aquí.
values_no_period = Hasta aquí no hay ningún periodo demostrado.
values_alt = Los valores de los montones 0 a { $to }. El mayor es { $largest }.
values_first = Los primeros montones y sus valores

## Tac Tix

tactix_rules_play = Toma una o más monedas seguidas de una misma fila o columna, sin huecos entre ellas.
tactix_rules_goal = Quien toma la última moneda pierde. Al revés es demasiado fácil, porque bastaría con copiar a tu
    rival como un espejo.
tactix_how = Arrastra por una línea de monedas, o toca sus dos extremos.
tactix_board = El tablero
tactix_cell = { $coin ->
    [yes] { $cell }, moneda
   *[no] { $cell }, casilla vacía
}
tactix_rows = Filas
tactix_columns = Columnas
tactix_edit = Toca para quitar monedas, o para volver a ponerlas.
tactix_lay_out = Colocar monedas
tactix_editor = La posición inicial
tactix_needs_table = { EDGE() ->
    [served] Con más de 30 monedas, el juego perfecto necesita una tabla. El comando «parlour tactix table 6x6» crea una
        de 1 GiB, que luego usa esta página. Sin ella, las primeras jugadas son buenas, pero no están demostradas.
   *[hosted] Con más de 30 monedas, el juego perfecto necesita una tabla de 1 GiB o más, y eso es demasiado para un
        navegador. Por eso las primeras jugadas son buenas, pero no están demostradas. Para que lo estén, instala
        Parlour y ejecuta «parlour tactix table 6x6».
}

## Abstrac

abstrac_rules_take = Por turnos, se toman 1, 2 o 3 cartas de arriba de la fila, que es su extremo derecho.
abstrac_rules_points = Tres cartas del mismo valor (un trío) dan 2 puntos, y cuatro (un cuarteto) dan 8. Una escalera de
    3, 4, 5 o 6 del mismo palo da 3, 4, 6 o 12. Una carta puede contar para las dos cosas.
abstrac_rules_score = Tu puntuación sale de multiplicar tus puntos por el número de cartas que tomó tu rival.
abstrac_rules_reversal = Con el intercambio, quien no tiene ninguna combinación se lleva la puntuación de su rival.
abstrac_rules_start = Quien no repartió elige quién empieza, y se reparte por turnos.
abstrac_rules_target = Esta partida es a { $points } puntos.
abstrac_rules_deals = Rondas en esta partida: { $deals }.
card_name = { $rank ->
    [nine] 9
    [ten] 10
    [jack] J
    [queen] Q
    [king] K
   *[ace] A
} de { $suit ->
    [spades] picas
    [hearts] corazones
    [diamonds] diamantes
   *[clubs] tréboles
}
card_in_hand = { $lit ->
    [yes] { $card }, en una combinación
   *[no] { $card }
}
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
abstrac_next = Otra ronda
abstrac_wins_deal = { $who ->
    [you] Ganas la ronda.
    [computer] La máquina gana la ronda.
   *[other] { $name } gana la ronda.
}
abstrac_match_end = Los totales son { $higher } a { $lower }. La última ronda quedó así:
abstrac_length = Duración
abstrac_deals = { $deals ->
    [one] Una ronda
   *[other] { $deals } rondas
}
abstrac_target = A { $points }
abstrac_fair = Solo filas justas
abstrac_reversal = Jugar con intercambio

## Dobble

dobble_game = { $choice ->
    [tower] La torre
    [gift] Regalo envenenado
    [potato] Papa caliente
    [catch] Atrápalas
    [solo] Contrarreloj
   *[well] El pozo
}
dobble_aim = { $choice ->
    [tower] Busca la coincidencia entre tu carta y la del centro, para llevártela. Gana quien tenga más cartas.
    [gift] Busca la coincidencia entre la carta del centro y la de un rival, para ponerla sobre la suya. Gana quien
        tenga menos cartas.
    [potato] Busca la coincidencia entre tu carta y la de un rival, para darle todas las tuyas. Gana quien tenga menos
        cartas tras cinco rondas.
    [catch] Busca la coincidencia entre la carta del centro y una de alrededor, para llevarte esa. Gana quien tenga más
        cartas.
    [solo] Encuentra el símbolo que está en las dos cartas, lo más rápido que puedas.
   *[well] Busca la coincidencia entre tu carta y la del centro, para dejar ahí la tuya. Gana quien se quede antes sin
        cartas.
}
dobble_rules_match = Dos cartas siempre comparten un solo símbolo, aunque cambien su tamaño y su giro. Todos buscan a la
    vez.
dobble_rules_call = Toca el símbolo en cualquiera de las dos cartas, o pulsa su número. Si juegan dos personas, cada una
    toca en su lado. Un fallo cuesta dos segundos.
dobble_field_game = Juego
dobble_field_people = Personas
dobble_field_computers = Máquinas
dobble_field_pace = Su velocidad
dobble_field_deck = Mazo
dobble_one_person = Una
dobble_two_people = Dos
dobble_pace = { $choice ->
    [child] De niño pequeño
    [medium] Media
    [hard] Rápida
    [champion] De campeón
   *[easy] Lenta
}
dobble_deck_size = { $symbols } por carta
dobble_own_deck = Mi mazo
dobble_no_own_deck = Aún no tienes un mazo propio. Elige otro, o crea uno primero.
dobble_play = Jugar
dobble_packing = Colocando las cartas…
race_go = ¡Ya!
race_score = { $cards ->
    [one] { $name }: { $cards } carta
   *[other] { $name }: { $cards } cartas
}
race_card_of = { $who ->
    [you] Tu carta
    [computer] Carta de la máquina
   *[other] Carta de { $name }
}
race_waiting = Fuera hasta la próxima ronda.
race_right = { $who ->
    [you] Encontraste «{ $symbol }».
    [computer] La máquina encontró «{ $symbol }».
   *[other] { $name } encontró «{ $symbol }».
}
race_wrong = { $who ->
    [you] Fallaste con «{ $symbol }» y tienes que esperar.
    [computer] La máquina falló con «{ $symbol }» y tiene que esperar.
   *[other] { $name } falló con «{ $symbol }» y tiene que esperar.
}
race_late = { $name }: tarde por muy poco.
race_tie = Empate: { $names }.
race_pause = Pausa
alone_seconds = { $seconds } s
alone_left = { $count ->
    [one] Falta { $count }
   *[other] Faltan { $count }
}
alone_finished = Terminaste en { $time }.
alone_new_best = ¡Es tu mejor tiempo con este mazo!
alone_best = Tu mejor tiempo es { $time }.
alone_practise = Con estos tardaste o fallaste:
alone_no_trouble = Ningún símbolo te dio problemas.
alone_trouble = { $wrong ->
    [0] { $name }: { $time }
    [one] { $name }: { $time }, con 1 fallo
   *[other] { $name }: { $time }, con { $wrong } fallos
}
plane_start = Este es un mazo completo de { $cards } cartas. Elige dos cualesquiera: comparten un solo símbolo. La
    cuadrícula muestra por qué.
plane_field = Una carta es una recta de la cuadrícula, más un símbolo para su dirección. Pero en una cuadrícula de
    { $order }, las rectas no se ven derechas: con pasos iguales, algunas se cruzarían más de una vez y otras nunca. Las
    filas y las columnas se cuentan en un «cuerpo finito», una forma de sumar y multiplicar { $order } números en la que
    siempre se puede dividir. Ahí, una recta está formada por todas las casillas (x, y) con y = m·x + c, o por una
    columna. Por eso sus casillas se colorean en vez de unirse, y aun así cruza una sola vez cada recta de otra
    dirección.
plane_build = Crea tú las siete cartas
plane_lead = Una carta es una recta de la cuadrícula, más un símbolo para su dirección. Una recta que sale por un borde
    vuelve a entrar por el opuesto. Las rectas con distinta dirección comparten un símbolo de la cuadrícula, y las de la
    misma dirección solo comparten su dirección. Lo que hacen los trazos entre los símbolos no cuenta.
plane_extra_card = Una carta es distinta: tiene todas las direcciones y nada más.
plane_directions = Las direcciones
plane_grid = La cuadrícula
plane_cards = Las cartas
plane_symbol = Símbolo { $symbol }
plane_ask = Elige dos cartas para ver cómo se cruzan sus rectas, o dos símbolos para ver su carta.
plane_crossing = { $direction ->
    [yes] Las cartas { $first } y { $second } son paralelas. Comparten su dirección, { $symbol }, y ningún otro símbolo.
   *[no] Las rectas de las cartas { $first } y { $second } pasan por { $symbol }, y no comparten ningún otro símbolo.
}
plane_with_directions = La carta { $card } no es una recta: tiene todas las direcciones. Con la carta { $other }
    comparte la dirección de esta, { $symbol }, y ningún otro símbolo.
plane_joining = Los símbolos { $first } y { $second } están juntos en la carta { $card }, y en ninguna otra.
plane_holds = Carta { $card }: { $symbols }

## Puzzles and courses

puzzle_grade = Nivel { $grade }
puzzle_task = { $choice ->
    [tactix] Encuentra la jugada que gana. Quien toma la última moneda pierde.
    [abstrac] Encuentra la jugada que gana la ronda: toma 1, 2 o 3 cartas.
   *[nim] Encuentra la jugada que gana. Toma los fósforos que quieras de un montón. Quien toma el último gana.
}
puzzle_right = ¡Correcto!
puzzle_wrong = Así no ganas.
puzzle_refuted = Tu rival te impide ganar con esta jugada: { $described }.
puzzle_next = Siguiente reto
puzzle_another = Otro
puzzle_play_on = Seguir jugando
worksheet = Ficha
worksheet_grade = Nivel
worksheet_count = Número de retos
worksheet_download = Descargar PDF
worksheet_downloaded = Se descargó «{ $name }». Las soluciones están en la última página.
course_title = Aprende { $game }
course_step = { $done ->
    [yes] Paso { $number }, hecho
   *[no] Paso { $number }
}
course_well_done = ¡Muy bien!
course_next = Siguiente paso
course_restart = Repetir
course_lost = Esta vez no. Fíjate en lo que te deja la máquina e inténtalo otra vez. Una pista muestra una jugada
    ganadora.
course_task = { $choice ->
    [six_matches] Toma 1, 2 o 3 fósforos. Quien toma el último gana. ¿Cuántos debes dejar?
    [thirteen_matches] Esta partida empieza con 13 y tiene la misma regla. ¿Cómo te aseguras de dejar 4 al final?
    [two_heaps] Dos montones. Toma los que quieras, pero de un solo montón. El último fósforo gana.
    [three_heaps] Tres montones. ¡Que la máquina no te deje solo dos montones iguales!
    [bundles] Cada montón está atado en manojos de 4, 2 y 1. Un manojo dorado no tiene pareja. Prueba jugadas y fíjate
        en los dorados.
    [columns] Ahora ata los manojos en tu cabeza. Cuenta los de 4, los de 2 y los de 1: ¿cuáles no tienen pareja?
    [last_loses] Una regla nueva: ¡quien toma el último fósforo pierde! ¿Qué debes dejar ahora?
    [misere_game] El último fósforo sigue perdiendo. ¿Hasta cuándo sirve el truco de antes?
    [two_lines] Toma monedas seguidas de una misma línea. Aquí, quien toma la última moneda gana.
    [copying] Empieza la máquina, y la última moneda gana. Mira las dos figuras: ¿cómo respondes?
    [centre] Empiezas tú, y la última moneda gana. Aquí hay una moneda sin gemela. ¿Cuál?
    [full_board] Este tablero no tiene moneda en el centro, y empieza la máquina. La última moneda gana.
    [last_coin] Ahora quien toma la última moneda pierde. Cuenta las monedas sueltas.
    [real_game] Una partida de verdad: la última moneda pierde. ¿Cuándo debes dejar de hacer de espejo?
    [sets] Toma 1, 2 o 3 cartas del final de la fila. Tres del mismo valor dan 2 puntos, y cuatro dan 8. ¿Qué les falta
        a tus cartas?
    [runs] Una escalera de 3, 4, 5 o 6 del mismo palo da 3, 4, 6 o 12 puntos. ¿Qué carta llena un hueco?
    [leaving] Tu puntuación sale de multiplicar tus puntos por el número de cartas de tu rival. ¿Tomar más es siempre
        mejor?
    [reach] La carta que necesitas está lejos en la fila. Nadie puede tomar más de 3. ¿Cómo la consigues?
    [second_card] Elige tres imágenes para una segunda carta. Tiene que compartir exactamente una con la primera.
    [third_card] Crea una tercera carta que comparta exactamente una imagen con cada una de estas dos.
   *[seven_cards] Con estas siete imágenes se pueden crear cuatro cartas más. ¿Las encuentras todas?
}
course_idea = { $choice ->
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
    [misere_game] Empareja los manojos como antes, hasta que solo un montón tenga varios fósforos. Entonces deja un
        número impar de fósforos sueltos. ¡Ya sabes todo sobre el Nim!
    [two_lines] Deja dos partes iguales. Lo que tu rival haga en una, hazlo tú en la otra.
    [copying] Cada moneda tiene una gemela al otro lado del centro. Toma las gemelas de las que tomó tu rival, y siempre
        tendrás jugada.
    [centre] Toma la moneda del centro, y todas las demás tendrán gemela. Desde ahí, copia cada jugada como un espejo.
    [full_board] Aquí, hacer de espejo a través del centro siempre gana. Es demasiado fácil, y por eso en el Tac Tix de
        verdad la última moneda pierde.
    [last_coin] Al final, deja un número impar de monedas sueltas. Así la última le toca a tu rival.
    [real_game] Hacer de espejo es un buen comienzo, pero debes parar a tiempo para dejar un número impar de monedas
        sueltas. Para tableros más grandes no se conoce ninguna regla sencilla.
    [sets] Cuenta antes de tomar: la cuarta carta del mismo valor convierte 2 puntos en 8.
    [runs] Una carta en un hueco puede formar toda una escalera. Además, puede contar en un trío o un cuarteto.
    [leaving] Cada carta que tomas cuenta para tu rival. Con las tres habrías tenido los mismos puntos, y
        habrías perdido. Así que cuenta, y deja cartas.
    [reach] Deja en cuarto lugar la carta que quieres. Tu rival no llega a ella, y tiene que ponerla a tu alcance.
    [second_card] Una imagen repetida y dos nuevas. Esa es toda la regla del Dobble: dos cartas siempre comparten
        exactamente una.
    [third_card] Usa la imagen que tienen las dos cartas, o toma otra de cada una. Dos imágenes que ya estuvieron juntas
        no pueden volver a estarlo.
   *[seven_cards] Siete cartas, siete imágenes, y cada imagen en tres cartas. Es el plano de Fano. Con 8 imágenes por
        carta, la misma idea da 57 cartas.
}
course_dobble_rule = Dos cartas cualesquiera deben compartir exactamente una imagen.
building_count = Cartas: { $cards } de { $goal }.
building_add = Añadir esta carta
building_shares_none = Esa carta no comparte nada con la carta { $card }.
building_shares_more = Esa carta comparte demasiado con la carta { $card }: { $names }.
