### Model-translated from ../en/paper.ftl, which explains the arguments.

## A deck's PDF, and its sheet of rules

paper_title = Mazo de Dobble
paper_credit = Emojis: Twemoji, © Twitter, Inc. y otros colaboradores, CC BY 4.0 (creativecommons.org/licenses/by/4.0)
paper_credit_outlined = { $credit }, convertidos en contornos
paper_credit_adapted = { $credit }, en parte combinados y recoloreados
paper_heading = Cómo se juega
paper_promise = Dos cualesquiera de estas { $cards } cartas comparten un solo símbolo.
paper_differs = { $what ->
    [size] Su tamaño puede cambiar.
    [turn] Puede estar girado.
   *[both] Su tamaño y su giro pueden cambiar.
}
paper_faces = { $are_pairs ->
    [yes] Cada símbolo tiene dos caras, y cada una coincide con la otra.
   *[no] Un símbolo puede tener varias caras, y cada una coincide con las demás.
}
paper_game_name = { $game ->
    [tower] La torre
    [gift] Regalo envenenado
    [potato] Papa caliente
    [catch] Atrápalas
   *[well] El pozo
}
paper_game_rules = { $game ->
    [tower] Cada jugador recibe una carta, y el resto va boca arriba en un montón en el centro. Busca el símbolo que
        tu carta comparte con la del centro. Quien lo dice primero pone la del centro sobre la suya. Cuando se acaba
        el montón, gana quien tiene más cartas.
    [gift] Cada jugador recibe una carta, y el resto va boca arriba en un montón en el centro. Busca el símbolo que la
        carta del centro comparte con la de otro jugador. Quien lo dice primero se la pone encima a ese jugador.
        Cuando se acaba el montón, gana quien tiene menos cartas.
    [potato] Cada jugador muestra una carta en la mano. Busca el símbolo que la tuya comparte con la de otro jugador,
        dilo y ponle encima todas las que tengas. El último con cartas se las queda. Se juegan cinco rondas o más.
        Gana quien tiene menos cartas.
    [catch] Se pone una carta boca arriba en el centro y, alrededor, una por jugador. Busca un símbolo que la del
        centro comparta con una de fuera, dilo y llévate la de fuera. Luego se prepara otra ronda. Cuando se acaban
        las cartas, gana quien tiene más.
   *[well] Se reparten boca abajo todas las cartas menos una, que va boca arriba en el centro. Todos voltean su montón
        a la vez. Cada jugador busca el símbolo que su carta de arriba comparte con la del centro. Quien lo dice
        primero pone su carta en el centro, y el juego sigue. Gana quien se queda antes sin cartas.
}
paper_box_part = { $is_lid ->
    [yes] La tapa de la caja.
   *[no] La base de la caja.
} Cartas que caben: { $count }, de hasta { $thickness } de grosor.
paper_box_how = Imprime en cartulina al 100 %. Corta por la línea continua. Marca las líneas de trazos y dóblalas con
    lo impreso hacia fuera. Pega cada pestaña por dentro de la pared siguiente.
paper_label_how = Una etiqueta para una lata, de { $width } de ancho. Córtala por la línea y pégala en la tapa.

## A worksheet of puzzles

worksheet_heap = Montón { $heap }
worksheet_hand = { $is_own ->
    [yes] Tus cartas: { $cards }
   *[no] Las cartas de tu rival: { $cards }
}
worksheet_answers = { $title }: soluciones
worksheet_name = Nombre:
worksheet_chart_key = G significa que quien tiene el turno puede ganar, y P que pierde contra el mejor juego.
worksheet_chart_letter = { $is_won ->
    [yes] G
   *[no] P
}

## The legend's QR code, and the sheet that measures the backs

paper_scan = Escanea para jugar con este mazo o copiarlo.
paper_test_front = Imprime esta hoja a doble cara, al 100 %, igual que vas a imprimir las cartas. La línea de abajo debe
    medir 100 mm. Luego da la vuelta a la hoja.
paper_test_back = Mira este lado a contraluz. Verás la cruz a través del papel. Lee X donde corta la escala de arriba, e
    Y donde corta la de la izquierda. Mueve los reversos esos milímetros: X a la derecha e Y hacia abajo.
paper_test_moved = Esta cara ya está desplazada: X = { $x } mm e Y = { $y } mm. Suma a eso lo que leas. Si lees 0 y 0,
    son correctos.

## What a screen reader calls a drawn face

face_pie = un círculo con { $top } de sus { $bottom } partes rellenas
face_bar = una barra con { $top } de sus { $bottom } partes rellenas
face_dots = puntos, { $rows } por { $columns }
face_clock = un reloj que marca { $time }
face_counted = { $choice ->
    [fingers] dedos: { $count }
    [dice] puntos de dados: { $count }
    [frames] puntos en marcos de diez: { $count }
   *[beads] cuentas: { $count }
}

## The plans of two lessons

lesson_minutes = { $minutes } min
lesson_answers = Soluciones
lesson_nim = { $choice ->
    [title] Una clase sobre el Nim: ¿quién gana y por qué?
    [aim] De 9 a 14 años, en 45 minutos. Los alumnos razonan desde el final de la partida, encuentran un patrón y
        explican por qué continúa.
    [needs] Cada pareja necesita 20 fichas, y cada alumno la tabla y una ficha de retos de «toma 1, 2 o 3». Con
        tabletas, abre una sala con «Torneo de la clase» o «Carrera de retos».
    [begin] Coloca 13 fichas. Por turnos, cada jugador toma 1, 2 o 3, y gana quien toma la última. Juega dos veces
        contra la clase. Empieza tomando 1 y luego completa siempre hasta 4 lo que tomen. No digas cómo ganas.
    [explore] Las parejas juegan con 13 y se turnan para empezar. Pregunta: ¿en qué momento supiste que ibas a perder?
        Anota esos números en la pizarra. La mayoría dirá 4, y algunos 8.
    [record] Reparte la tabla y haced juntos los montones del 0 al 5. Un montón es ganador si alguna jugada deja uno
        perdedor, y perdedor si todas dejan uno ganador. Los alumnos completan el resto y lo comprueban jugando.
        Pregunta: ¿querrías empezar con 100?
    [extend] Jugad con dos montones, de 5 y 3, tomando cualquier cantidad de un solo montón. Buscad las posiciones
        perdedoras. Las parejas rápidas prueban los montones 1, 2 y 3, o hacen una tabla de «toma 1, 3 o 4».
    [close] Cada alumno resuelve solo dos retos de la ficha y escribe una frase que empiece por «Dejo … porque …».
   *[answers] Con 1, 2 o 3, los montones perdedores son los múltiplos de 4: tome lo que tome uno, el otro completa
        hasta 4. Con 100 conviene jugar segundo. Dos montones son perdedores si son iguales, porque el segundo copia
        cada jugada. Los montones 1, 2, 3 son perdedores, porque tras cualquier jugada el rival puede dejar dos
        montones iguales. Con 1, 3 o 4, los perdedores dan resto 0 o 2 al dividir entre 7.
}
lesson_dobble = { $choice ->
    [title] Una clase sobre Dobble: ¿por qué siempre hay una coincidencia?
    [aim] De 10 a 16 años, en 45 minutos. Los alumnos construyen un mazo pequeño, cuentan sus símbolos de dos maneras
        y ven sus cartas como rectas.
    [needs] Cada grupo necesita un mazo impreso de 4 símbolos por carta, que tiene 13 cartas, y diez papelitos.
        Muestra en el proyector cómo funciona Dobble.
    [begin] Jugad una partida rápida. Luego los grupos buscan dos cartas sin coincidencia, o con dos. Pregunta: ¿es
        casualidad?
    [explore] Los grupos ordenan su mazo. ¿Cuántos símbolos hay? Sacad todas las cartas que tienen un símbolo elegido:
        ¿cuántas son y qué más hay en ellas? ¿Pasa lo mismo con otro símbolo?
    [record] Cada grupo hace un mazo de 3 símbolos por carta con los números del 1 al 7. Dos cartas cualesquiera deben
        compartir exactamente uno, y ningún número puede estar en todas. Una pista: escribid primero todas las cartas
        con un 1. Los grupos intercambian sus mazos y los revisan.
    [extend] Dibuja una cuadrícula de 3 por 3 puntos, cada uno un símbolo. Cada fila, columna y diagonal es una carta;
        la diagonal que sale por un borde vuelve por el opuesto. Dos de esas rectas se cortan una vez, salvo que sean
        paralelas. Da a cada dirección su propio símbolo y añade una carta con todas las direcciones. Contad las
        cartas.
    [close] Cada alumno calcula cuántas cartas puede haber con 8 símbolos en cada una, y escribe por qué.
   *[answers] El mazo tiene 13 símbolos. Cada uno está en 4 cartas, que muestran una vez cada uno de los otros 12. Un
        mazo de siete es 123, 145, 167, 246, 257, 347, 356. La cuadrícula tiene 4 direcciones de 3 rectas: 12 + 1 = 13
        cartas. Con 8 símbolos, toma una carta: cada símbolo suyo está como mucho en otras 7, así que hay como mucho 1
        + 8 × 7 = 57 cartas. El juego de la tienda tiene 55.
}
