### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = Secciones
language = Idioma
language_not_loaded = No se pudo cargar ese idioma. Revisa tu conexión e inténtalo otra vez.
tagline = Cuatro juegos de mesa con matemáticas dentro
lead = Juega a tu nivel, descubre por qué perdiste y crea tu propio mazo de Dobble.
credit = Símbolos incluidos: Twemoji, © Twitter, Inc. y otros colaboradores, CC BY 4.0. Fuente: DejaVu Sans.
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
link_unknown = Este enlace no lleva a ninguna pantalla de Parlour.
page_failed = Algo salió mal en el navegador ({ $cause }). Inténtalo otra vez, o recarga la página.
field_needs_number = { $whole ->
    [yes] Escribe un número entero de { $least } a { $most }.
   *[no] Escribe un número de { $least } a { $most }.
}
field_needs_seed = Escribe un número entero de hasta 19 dígitos.
field_needs_paper = Escribe un ancho y un alto, como 100x150mm.
title = { $choice ->
    [nim] Nim
    [tactix] Tac Tix
    [abstrac] Abstrac
    [dobble] Dobble
    [make] Crear
    [plane] Cómo funciona Dobble
    [values] Valores Grundy
    [learn] Curso
    [puzzles] Retos
    [deck] Un mazo para ti
    [together] Jugar con otros
    [room] Sala
   *[check] Revisar un mazo
}
blurb = { $choice ->
    [nim] Toma fósforos de los montones y quédate con el último. Hay un truco: ¿lo encuentras?
    [tactix] Toma líneas de monedas de un tablero y deja la última para tu rival.
    [abstrac] Junta tríos, cuartetos y escaleras de una fila de 24 cartas. No hay nada oculto, ni suerte.
    [dobble] Dos cartas siempre comparten un símbolo. Encuéntralo antes que nadie, en cinco juegos distintos.
    [together] { EDGE() ->
        [hosted] Envía a alguien tu jugada, o un tiempo que superar, en un enlace.
       *[served] Cada cual juega en su teléfono o tableta: dos amigos, una familia o toda una clase.
    }
    [make] Convierte tus imágenes o palabras en un mazo de cartas listo para imprimir.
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
abstrac_rules_score = Tu puntuación sale de multiplicar tus puntos por el número de cartas que tomó tu rival. Con el
    intercambio, quien no tiene ninguna combinación se lleva la puntuación de su rival.
abstrac_rules_start = Quien no repartió elige quién empieza, y se reparte por turnos. Una partida es a 500 puntos, salvo
    que elijas otra cosa.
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
plane_directions = Las direcciones
plane_grid = La cuadrícula
plane_cards = Las cartas
plane_symbol = Símbolo { $symbol }
plane_ask = Elige dos cartas para ver cómo se cruzan sus rectas, o dos símbolos para ver su carta.
plane_crossing = { $direction ->
    [yes] Las cartas { $first } y { $second } son paralelas. Comparten su dirección, { $symbol }, y ningún otro símbolo.
   *[no] Las rectas de las cartas { $first } y { $second } pasan por { $symbol }, y no comparten ningún otro símbolo.
}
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
puzzle_refuted = Tu rival te gana con esta jugada: { $described }.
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
    [leaving] Cada carta que tomas cuenta para tu rival. Con las tres habrías tenido más puntos, y aun así habrías
        perdido. Así que cuenta, y deja cartas.
    [reach] Deja en cuarto lugar la carta que quieres. Tu rival no llega a ella, y tiene que ponerla a tu alcance.
    [second_card] Una imagen repetida y dos nuevas. Esa es toda la regla del Dobble: dos cartas siempre comparten
        exactamente una.
    [third_card] Usa la imagen que tienen las dos cartas, o toma otra de cada una. Dos imágenes que ya estuvieron juntas
        no pueden volver a estarlo.
   *[seven_cards] Siete cartas, siete imágenes, y cada imagen en tres cartas. Es el plano de Fano. Con 8 imágenes por
        carta, la misma idea da 57 cartas.
}
building_count = Cartas: { $cards } de { $goal }.
building_add = Añadir esta carta
building_shares_none = Esa carta no comparte nada con la carta { $card }.
building_shares_more = Esa carta comparte demasiado con la carta { $card }: { $names }.

## The checker

checker_lead = Pega o suelta aquí un mazo que hayas organizado tú: una carta por línea, una tabla de marcas, JSON, YAML,
    una lista de un programa o un mazo guardado.
checker_text = Tu mazo
checker_go = Revisar
checker_file = Abrir archivo
checker_empty = Primero escribe o pega tu mazo, o elige un archivo.
checker_read = Cómo se leyó
checker_yes = Sí
checker_no = No
checker_column = Primera columna de símbolos
checker_ticks = Una tabla de marcas
checker_cards_in = Cada carta es
checker_in_rows = Una fila
checker_in_columns = Una columna

## A list as a table

table_title = { $name }, tal como se leyó
table_words = Palabras
table_pairs = Parejas
table_header = La primera fila es un encabezado
table_numbered = Quitar números y viñetas
table_row = Fila
table_column = Columna { $column }
table_use_row = Usar la fila { $line }
table_cell = Fila { $line }, columna { $column }
table_more = { $rows ->
    [one] Ver 1 fila más
   *[other] Ver más de las otras { $rows } filas
}
table_add = { $what ->
    [pairs] { $count ->
        [one] Añadir 1 pareja
       *[other] Añadir { $count } parejas
    }
   *[words] { $count ->
        [one] Añadir 1 palabra
       *[other] Añadir { $count } palabras
    }
}
table_update = { $what ->
    [pairs] Usar estas parejas ({ $count })
   *[words] Usar estas palabras ({ $count })
}
table_added = { $what ->
    [pairs] { $name }: { $count ->
        [one] hay 1 pareja en el mazo.
       *[other] hay { $count } parejas en el mazo.
    }
   *[words] { $name }: { $count ->
        [one] hay 1 palabra en el mazo.
       *[other] hay { $count } palabras en el mazo.
    }
}
table_discard = Descartar
table_open = Ver como tabla
table_waits = { $name }: sus palabras aún no están en el mazo. Mira la tabla y añádelas.
table_is_open = La tabla sigue abierta, por si quieres corregir alguna fila.
table_needs_columns = { $pairs ->
    [yes] Marca dos columnas.
   *[no] Marca una columna.
}
table_first_guess = Cómo se leyó al principio:
table_otherwise = Otra lectura
table_guessed = Automático
table_separator = Separador
table_own_separator = O cualquier otro separador
table_separators = { $choice ->
    [tab] Tabulador
    [comma] Coma
    [semicolon] Punto y coma
    [bar] Barra vertical
    [space] Espacio
   *[none] Ninguno
}
table_encoding = Codificación
table_sheet = Hoja del libro

## The deck maker: symbols

make_symbols = Símbolos
make_drop = Suelta o pega aquí imágenes, una carpeta, un zip, una lista de palabras, una fuente o un mazo guardado.
make_choose_files = Abrir archivos
make_choose_folder = Abrir carpeta
make_built_in = Símbolos incluidos
make_words = O escribe palabras, una por línea o con comas
make_add = Añadir palabras
make_clear = Quitar todos
make_typed_words = Palabras escritas
pasted_text = Texto pegado
make_name = Nombre del símbolo { $symbol }
make_face = { $face ->
    [2] Segunda cara del símbolo { $symbol }
   *[other] Cara { $face } del símbolo { $symbol }
}
make_pair = Unir
make_unpair = Separar
make_pairing = Ahora pulsa «Unir» en el símbolo que va con «{ $name }».
make_remove = Quitar
make_replace = Cambiar
make_replace_face = Cambiar cara { $face }
make_frame = Recortar
make_frame_face = Recortar cara { $face }
make_choose_font = Elegir fuente
make_each_face = Un símbolo por cada rostro de las fotos que añada
make_may_be_group = ¿Es una foto de grupo? Puede dar un símbolo por cada rostro.
make_alike = Símbolos que se parecen
make_drawn_letters = letras que dibujó el navegador
make_not_used = Sin usar
make_show_more = Ver más ({ $symbols ->
    [one] queda { $symbols }
   *[other] quedan { $symbols }
})
make_font = Fuente: { $name }
make_remove_font = Quitar la fuente { $name }
make_none = Si no pones símbolos tuyos, el mazo se hace con los incluidos.
make_unread = { $count ->
    [1] La lectura se detuvo antes de { $names }. Si quieres, añade ese archivo otra vez.
   *[other] La lectura se detuvo antes de { $names }. Si quieres, añade esos archivos otra vez.
}
make_nothing_found = Ahí no había imágenes ni palabras.
make_words_wait = Las palabras que escribiste no entran en el mazo hasta que pulses «Añadir palabras».
upload_too_large = El archivo supera el límite de { $limit }. Añade sus imágenes como carpeta.
upload_unreadable = No se pudo leer el archivo. Añádelo otra vez.
upload_not_held = El navegador no tuvo espacio para guardar el archivo hasta leerlo. Añádelo otra vez.

## The deck maker: options

make_cards = Cartas
make_paper = Papel
option_best = Lo mejor
option_all = Todas
option_usual = Normal
option_per_card = Símbolos por carta
option_cards = Número de cartas
option_fill = Completar con símbolos incluidos
option_pairs = Dos caras por símbolo
option_shape = Forma
option_shapes = { $choice ->
    [square] Cuadrado
    [hexagon] Hexágono
    [poker] Naipe
   *[round] Círculo
}
option_size = Ancho en mm
option_gap = Separación de símbolos, mm
option_margin = Margen en mm
option_sizes = Tamaño de símbolos
option_sizes_varied = Variados
option_sizes_even = Todos iguales
option_smallest_words = Letra mínima en puntos
option_smallest_symbols = Imagen mínima en mm
option_old_look = Este mazo tiene el aspecto con el que se guardó.
option_new_look = Usar fondos, tintas nuevas y subrayados
option_photos = Fotos
option_photo_shapes = { $choice ->
    [round] Discos
   *[rounded] Redondeadas
}
option_upright = Símbolos sin girar
option_keep_alike = Dejar imágenes parecidas
option_seed = Semilla para mezclar
option_paper = Tamaño del papel
option_papers = { $choice ->
    [letter] Carta
    [a3] A3
    [a5] A5
    [legal] Legal
   *[a4] A4
}
option_paper_card = Una carta por página
option_paper_own = Otro tamaño
option_own_paper = Ancho × alto, como 100x150mm
option_marks = Dónde cortar
option_markings = { $choice ->
    [crop] Marcas de corte
    [none] Nada
   *[line] Línea fina
}
option_bleed = Sangrado para imprenta, mm
option_back = Palabras del reverso
option_back_picture = Imagen del reverso
option_back_shown = La imagen de los reversos
option_no_back = Quitar imagen del reverso
option_flip = La impresora voltea por el
option_flips = { $choice ->
    [short] Borde corto
   *[long] Borde largo
}
option_legend = Añadir una hoja con las reglas y todos los símbolos
option_numbers = Poner un número pequeño en cada carta

## The deck maker: the deck

make_preview = Tu mazo
make_summary = { $legend ->
    [yes] { $sheets ->
        [one] { $cards } cartas de { $per_card } símbolos, en { $sheets } hoja, y luego las reglas.
       *[other] { $cards } cartas de { $per_card } símbolos, en { $sheets } hojas, y luego las reglas.
    }
   *[no] { $sheets ->
        [one] { $cards } cartas de { $per_card } símbolos, en { $sheets } hoja.
       *[other] { $cards } cartas de { $per_card } símbolos, en { $sheets } hojas.
    }
}
make_summary_of_cards = { $cards } cartas de { $per_card } símbolos.
make_clashes = { $count ->
    [1] En la carta { $cards }, un símbolo está demasiado cerca de otro o del borde.
   *[other] En las cartas { $cards }, un símbolo está demasiado cerca de otro o del borde.
} Se imprime tal como lo ves.
make_has_clash = Un símbolo está demasiado cerca de otro o del borde
make_mend = Arreglar carta { $card }
make_sheets = Hojas
make_page = { $kind ->
    [backs] Página { $page } de { $pages }: reversos
    [legend] Página { $page } de { $pages }: reglas
   *[fronts] Página { $page } de { $pages }: cartas
}
make_which_page = Página visible
make_previous_page = Anterior
make_next_page = Siguiente
make_edit_hint = Elige una carta para mezclarla o para mover sus símbolos.
make_print_at = Imprime al 100 %, en cartulina si puedes.
make_reshuffle = Mezclar todo
make_play = Jugar con este mazo
make_pdf = Descargar PDF
make_png = Descargar PNG
make_save = Guardar mazo
make_only = ¿Perdiste cartas? Escribe sus números
make_download_only = Descargar solo estas
make_which_cards = Escribe los números de las cartas, como 3, 17-19.
file_name_deck = mazo
file_name_cards = cartas
file_name_some_cards = { $name } - carta { $cards }
downloaded_whole = Se descargó «{ $name }».
downloaded_but = Se descargó «{ $name }», pero sin lo que se indica abajo.
downloaded_with_warnings = Antes de imprimir, mira los avisos sobre las cartas.

## The deck maker: one card

editor_laying_out = Colocando los símbolos de esta carta…
editor_not_laid_out = Los símbolos de esta carta se colocarán cuando todos se puedan imprimir.
editor_checking = Comprobando…
editor_gone = El mazo ya no tiene ninguna carta con este número.
editor_clear = Ningún símbolo toca a otro.
editor_touching = «{ $name }» está demasiado cerca de «{ $other }».
editor_at_edge = «{ $name }» está demasiado cerca del borde.
editor_mend = Mueve el símbolo, hazlo más pequeño o mezcla la carta.
editor_how = Arrastra un símbolo, o elígelo y usa las teclas de flecha.
editor_turn = Giro
editor_size = Tamaño
editor_shuffle = Mezclar esta carta
editor_download = Descargar esta carta
editor_done = Listo

## Framing a picture

frame_title = Recortar { $name }
frame_how = Arrastra la imagen, o pellízcala y gírala. Con el teclado, las flechas la mueven, + y − cambian el zoom, y
    la coma y el punto la giran.
frame_shapes = { $choice ->
    [cutout] Silueta
    [disc] Disco
   *[rectangle] Rectángulo
}
frame_zoom = Zoom
frame_proportions = Alto o ancho
frame_quarter = Girar 90°
frame_reset = Restablecer
frame_each_face = Un símbolo por cada rostro
frame_result = Lo que se recorta
frame_no_ground = Aquí no se puede sacar la silueta, porque el borde del marco no está sobre un fondo liso.

## The deck maker: the bar at the foot

make_bar = Deshacer y progreso
make_show = Ver
make_stop = Detener
make_dismiss = Cerrar este mensaje
make_working = Trabajando
make_packing = Colocando las cartas
make_writing = Creando el archivo…
make_reading = Leyendo archivos: { $done } de { $files }.
make_will_follow = { $actions ->
    [one] Queda { $actions } acción más.
   *[other] Quedan { $actions } acciones más.
}
make_changes_wait = Tus cambios se conservan, y se harán entonces.
make_not_kept = Este navegador no guarda tu trabajo, así que guárdalo como archivo antes de salir.
make_no_room = El navegador no tiene espacio para guardar ese cambio. Borra algunos mazos del todo, o libera espacio, e
    inténtalo otra vez.
news_undone = Deshecho: { $news }
news_redone = Rehecho: { $news }
news_nothing_to_undo = No hay nada que deshacer.
news_nothing_to_redo = No hay nada que rehacer.
news_copied = Esta es la copia. El primer mazo está en «Mis mazos».
news_opened = Se abrió como un mazo aparte, en «Mis mazos».
news_added = { $symbols ->
    [one] Se añadió { $symbols } símbolo.
   *[other] Se añadieron { $symbols } símbolos.
}
news_cropped = Se recortó «{ $name }».
news_removed = Se quitó «{ $name }».
news_renamed = «{ $old }» ahora se llama «{ $name }».
news_new_face = Se cambió una cara de «{ $name }».
news_paired = Se unió «{ $name }» con «{ $other }».
news_unpaired = Se separó «{ $name }».
news_edit = { $edit ->
    [name] Se puso nombre al mazo.
    [remove_some] Se quitaron las palabras que ya no están en la tabla.
    [remove_all] Se quitaron todos los símbolos.
    [add_font] Se añadió una fuente.
    [remove_font] Se quitó una fuente.
    [arrange] Se organizó el mazo.
    [move] Se movió un símbolo.
   *[shuffle] Se mezcló una carta.
}
news_set = { $setting ->
    [per_card] Se cambiaron los símbolos por carta.
    [cards] Se cambió el número de cartas.
    [fill] Se eligió si el mazo se completa.
    [pairs] Se eligió si los símbolos tienen dos caras.
    [photos] Se cambió la forma de las fotos.
    [keep_alike] Se eligió si se dejan las imágenes parecidas.
    [seed] Se mezcló el mazo.
    [shape] Se cambió la forma.
    [size] Se cambió el ancho.
    [gap] Se cambió la separación.
    [margin] Se cambió el margen.
    [sizes] Se cambió el tamaño de los símbolos.
    [upright] Se eligió si los símbolos van sin girar.
    [smallest_words] Se cambió el tamaño mínimo de las palabras.
    [smallest_symbols] Se cambió el tamaño mínimo de las imágenes.
    [new_look] Se dio al mazo el aspecto nuevo.
    [paper] Se cambió el papel.
    [bleed] Se cambió el sangrado.
    [marks] Se eligió dónde cortar.
    [back] Se cambiaron los reversos.
    [flip] Se eligió cómo se voltea la hoja.
    [legend] Se eligió si hay una hoja de reglas.
    [words_in] Se cambió el idioma de las palabras.
    [theme] Se cambió el tema.
    [pictures] Se eligió si las palabras llevan imagen.
    [school] Se cambió el tema escolar.
    [age] Se cambió la edad de los jugadores.
    [ink] Se cambió la tinta.
    [registration] Se eligió si las hojas llevan marcas para una máquina de corte.
    [back_offset] Se movieron los reversos.
    [site] Se eligió si las reglas llevan un código QR.
   *[numbers] Se eligió si las cartas llevan número.
}
news_changed = { $count ->
    [1] Cambió la carta { $cards }.
   *[other] Cambiaron las cartas { $cards }.
}
news_changed_all = Cambiaron todas las cartas.
news_changed_none = No cambió ninguna carta.
news_as_earlier = { $count ->
    [0] El mazo está como la última vez que tuvo este tamaño.
    [1] El mazo está como la última vez que tuvo este tamaño, salvo la carta { $cards }.
   *[other] El mazo está como la última vez que tuvo este tamaño, salvo las cartas { $cards }.
}
news_kept_by_hand = { $count ->
    [1] Se conservó la carta { $cards }, que cambiaste a mano.
   *[other] Se conservaron las cartas { $cards }, que cambiaste a mano.
}
news_lost_by_hand = { $count ->
    [1] Tus cambios a mano en la carta { $cards } no encajan en el mazo nuevo.
   *[other] Tus cambios a mano en las cartas { $cards } no encajan en el mazo nuevo.
} Con «Deshacer» los recuperas.

## The deck maker: the shelf

shelf_title = Mis mazos
shelf_name = Nombre de este mazo
shelf_untitled = Mazo sin nombre
shelf_earlier_work = Mi mazo
shelf_copy_of = { $name } (copia)
shelf_new = Mazo nuevo
shelf_copy = Copiar
shelf_open = Abrir
shelf_delete = Borrar
shelf_restore = Recuperar
shelf_for_good = Borrar del todo
shelf_confirm = ¿Borrar «{ $name }» y sus imágenes para siempre? No se puede deshacer.
shelf_deleted = Mazos borrados
shelf_was_deleted = Se borró «{ $name }».
shelf_about = { $symbols ->
    [0] Símbolos incluidos
    [one] { $symbols } símbolo: { $names }
   *[other] { $symbols } símbolos: { $names }
}
shelf_later = Algunos de estos mazos son de una versión más nueva de Parlour. Se dejan como están.
shelf_where = Solo se guardan en este navegador. «Guardar mazo» da un archivo que se abre en cualquier lugar.

## The first screen of a deck, the library, and passing a deck on

way_question = ¿Qué quieres en tus cartas?
way = { $choice ->
    [photos] Mis fotos
    [words] Mis palabras
    [theme] Un tema
   *[school] Tema escolar
}
way_about = { $choice ->
    [photos] Rostros, dibujos o un mazo guardado
    [words] Parlour busca sus imágenes
    [theme] Animales, comida, Navidad…
   *[school] Sumas, relojes, letras…
}
way_example = { $choice ->
    [short] sol
   *[long] casa
}
way_link = O pega el enlace de un mazo
way_plain = Usar las imágenes habituales
way_back = Volver
way_which_theme = ¿Qué tema?
way_which_topic = ¿Qué tema escolar?
topic = { $choice ->
    [times] Multiplicar
    [sums] Sumar y restar
    [fractions] Fracciones
    [clock] La hora
   *[letters] Letras
}
topic_choice = { $choice ->
    [times] Tablas
    [sums] Números hasta
    [fractions] Denominadores hasta
    [clock] Pasos en minutos
   *[letters] Letras, como a-m
}
option_topic = Tema escolar
option_theme = Tema
option_theme_to_fill = Tema para completar
option_none = Nada
option_words_in = Idioma de las palabras
option_second_language = Segundo idioma
option_show_words = Mostrar también cada palabra
option_pictures = Buscar imagen para cada palabra
option_age = Edad
option_ink = Tinta (negra para fotocopiar)
option_offset_about = Si los reversos no encajan con los frentes, una hoja de prueba muestra cuánto moverlos.
option_registration = Marcas para máquina de corte
make_test_sheet = Descargar hoja de prueba
make_cut_file = Descargar archivo de corte
make_more = Más: tamaños, separación, mezcla e impresora
make_printer = Impresora y corte
make_swap = Otro
make_words_first = Escribe o pega tus palabras, una por línea o con comas
file_name_test_sheet = hoja-de-prueba
pick_picture = Imagen
pick_picture_for = Una imagen para «{ $name }»
pick_search = Buscar
pick_theme = O explora un tema
pick_nothing = No se encontró nada. Prueba con otra palabra.
pick_no_picture = Ninguna
share_title = Compartir
share_link = Enlace del mazo
share_copy = Copiar enlace
share_copied = Copiado
share_qr_code = El enlace como código QR
share_on_legend = Imprimir el QR con las reglas
share_site = Dirección de un Parlour en la web
share_no_site = Sin ella no hay código QR, y el enlace se pega en «Crear» en cualquier Parlour.
share_file = Guardar archivo
linked_play = Jugar
linked_copy = Copiar, cambiar e imprimir
option_inks = { $choice ->
    [colour] Color
   *[black] Solo negro
}
option_offset = { $axis ->
    [x] Reversos a la derecha, mm (X)
   *[y] Reversos hacia abajo, mm (Y)
}
news_begun = Se empezó el mazo.
make_print_now = Obtener las { $cards } cartas en PDF
puzzle_see_why = Sigue jugando para ver por qué, o inténtalo otra vez.
abstrac_reversal_warning = Cuidado con el intercambio: quien termina sin trío, cuarteto ni escalera se lleva la
    puntuación de su rival.
make_black_hint = Se imprimen como contornos negros, como se ve en «Hojas».
make_few_pictures = No se encontró imagen para la mayoría de las palabras. ¿Elegiste bien su idioma?
option_for_age = Según la edad

## Playing together

together_no_server = Este sitio no tiene servidor, así que no tiene salas. Para usarlas, ejecuta Parlour en una
    computadora de tu red. Aquí puedes jugar enviando enlaces.
together_by_turns = Haz una jugada y envía su enlace. La otra persona lo abre, juega y te envía otro.
together_by_challenge = Juega a Dobble contrarreloj. Luego envía a alguien las mismas cartas y tu tiempo, para que
    intente superarlo.
send_move = Enviar jugada
send_move_text = ¡Te toca en { $game }!
send_how = Envía este enlace a la otra persona, como prefieras. Contiene toda la partida.
send_link = Enlace
send_share = Enviar…
challenge_send = Desafiar
challenge_text = Encontré todas las coincidencias en { $time }. ¿Puedes superarlo?
challenge_to_beat = El tiempo que hay que superar es { $time }.
challenge_deck = El mazo del desafío
make_play_class = Jugar con una clase, en sus dispositivos
room_open = Abrir sala
room_open_on_network = Abrir una sala en mi red
room_network_notice = Mientras haya una sala abierta, cualquier dispositivo de tu red puede llegar a la página de
    entrada de esta computadora. Con el código puede entrar, y ver los nombres y las imágenes del mazo. Tus otros mazos
    y archivos siguen siendo privados. La conexión no está cifrada, así que usa una red de confianza. Puede que tu
    computadora te pregunte si lo permites.
room_dobble = Dobble, de 2 a 8
room_class = En clase, hasta 60
room_deck_from_link = Un mazo de un enlace
room_your_name = Tu nombre
room_join_one = Entrar en una sala
room_join = Entrar
room_code = Código de la sala
room_code_length = Un código tiene 8 letras.
room_named = Sala { $code }
room_back = Volver a sala { $code }
room_other_room = Otra sala
room_play_here = Jugar en esta pestaña
room_server_silent = El servidor de la sala no responde. Comprueba que estás en su red.
room_reconnecting = Sin conexión. Conservas tu lugar. Reintentando…
room_how_to_join = Escanea esto, o abre la dirección y escribe el código.
room_qr_code = Código QR para entrar en esta sala
room_no_network = Esta computadora no está en ninguna red, así que nadie puede entrar. Conéctala y recarga esta página.
room_trouble = ¿Alguien no puede entrar?
room_trouble_network = Su dispositivo tiene que estar en la misma red. Una red de invitados o un cortafuegos pueden
    aislar los dispositivos. El punto de acceso de un teléfono no los aísla.
room_other_addresses = Esta computadora también tiene estas direcciones:
room_people = En la sala: { $count }
room_only_watch = Solo mirar
room_you_watch = Estás mirando.
room_lock = Bloquear la sala, para que no entre nadie más
room_is_locked = La sala está bloqueada.
room_remove = Quitar
room_remove_asked = ¿Quitar a { $name } de la sala?
room_leave = Dejar la sala
room_leave_asked = Perderías tu lugar.
room_close = Cerrar la sala
room_close_asked = Termina para todos, y se borran sus nombres y resultados.
room_stop = Terminar
room_other_game = Otro juego
room_never_mind = Mejor no
room_ready = Empieza cuando estén todos.
room_waiting_for_players = Esperando a que entren jugadores.
room_waiting_for_start = Ya estás dentro. { $name } inicia la partida.
room_fetching_deck = Cargando las cartas…
room_get_ready = ¡Prepárate!
room_rules_fair = Toca el símbolo en cualquiera de las dos cartas. Un fallo cuesta dos segundos. Si hay muy poca
    diferencia, cuenta cuánto tardaste en tocar desde que las cartas aparecieron en tu dispositivo.
room_rematch = Revancha
room_allow = Permitir
room_refuse = No
room_awaits_answer = Esperando a que { $name } acepte.
room_is_away = { $name } no tiene conexión ahora.
room_has_gone = { $name } ya no está en la sala.
room_just_late = Llegaste tarde por muy poco.
room_change_code = Corregir código
class_ended = Se puso fin a la partida.
class_join_at = Para entrar, abre { $address } y escribe el código.
class_game = Juego en clase
class_aim = Encuentra el símbolo que está en las dos cartas. Todos reciben las mismas cartas, cada cual a su ritmo.
class_length = Coincidencias
class_show_ranks = Ver los puestos
class_together = Terminaron: { $done } de { $pupils }
class_found = { $found } de { $all }
class_place = Puesto { $place }
class_done = ¡Terminaste!
class_others_play = Los demás siguen jugando.
class_stop_asked = Se acaba para quienes aún no terminaron, y tú ves el informe.
class_report = Lo más difícil
class_report_about = Primero van los símbolos que fallaron más alumnos, y luego los más lentos. El archivo también dice
    quién falló cada uno.
class_report_goes = Este informe se perderá, salvo que lo hayas guardado.
class_save = Guardar como CSV
class_file = informe-de-clase
class_symbol = Símbolo
class_missed = Lo fallaron
class_time = Tiempo (mediana)
challenge_result = { $beaten ->
    [yes] ¡Superaste el tiempo de { $time }!
   *[no] El tiempo que había que superar era { $time }.
}
room_role = { $choice ->
    [plays] juega
    [leads] dirige la partida
    [away] sin conexión
   *[watches] mira
}
room_proposed = { $what ->
    [undo] { $name } pide deshacer su última jugada.
    [next_round] { $name } quiere pasar a la siguiente ronda.
   *[rematch] { $name } quiere la revancha.
}
