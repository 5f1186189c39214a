### Model-translated from ../en/dobble.ftl, which explains the arguments.

dobble_size = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
} de { $per_card }

## Refusals

dobble_per_card = { $symbols ->
    [one] Una carta no puede tener { $symbols } símbolo.
   *[other] Una carta no puede tener { $symbols } símbolos.
} Elige de 2 a { $limit }.
dobble_too_few_symbols = Faltan símbolos. Un mazo con { $per_card } por carta necesita al menos { $needed }, no
    { $symbols }.
dobble_too_few_cards = Un mazo necesita al menos 2 cartas, no { $cards }.
dobble_too_many_cards = { $cards } cartas son demasiadas: este mazo tiene { $most } cartas de { $per_card } símbolos.
dobble_fewer_cards = Reduce { $setting }, o usa más símbolos y pon más en cada carta.
dobble_bad_card = La carta { $card } no tiene { $per_card ->
    [one] { $per_card } símbolo distinto
   *[other] { $per_card } símbolos distintos
}.
dobble_bad_pair = Las cartas { $first } y { $second } comparten { $shared } símbolos, no 1.
dobble_too_many_to_check = { $cards } cartas superan el límite de { $limit }.
dobble_unnamed = La carta { $card } tiene un símbolo sin nombre.
dobble_players = Una partida es para 2 a 8 jugadores, no para { $players }.
dobble_too_few_to_play = Este juego necesita { $needed } cartas para tantos jugadores, y el mazo tiene { $cards }. Usa
    un mazo más grande, o menos jugadores.

## Why a deck works

dobble_why_from_full = Este mazo sale del mazo completo de { $cards } cartas de { $per_card } símbolos. Los números de
    abajo son los de ese mazo.
dobble_why_own_symbols = Cada par de cartas tiene su propio símbolo, así que dos cartas siempre coinciden una sola vez.
dobble_why_no_more = Por qué no puede haber más de { $cards } cartas de { $per_card } símbolos: elige un símbolo, y una
    carta que no lo tenga. Cada carta con ese símbolo coincide con esta en un lugar distinto, así que ningún símbolo
    está en más de { $per_card } cartas. Ahora elige una carta. Cada una de las demás tiene uno de sus { $per_card }
    símbolos, y cada uno de ellos está como mucho en { $others ->
    [one] { $others } carta más
   *[other] { $others } cartas más
}: 1 + { $per_card } × { $others } en total. (La única forma de evitarlo es poner el mismo símbolo en todas las cartas,
    y así no hay juego).
dobble_why_stand_in = La cuadrícula de { $order } × { $order } es demasiado ancha para dibujarla. Este es el mazo con
    { $per_card } símbolos por carta, que funciona igual.
dobble_why_grid = Los símbolos 1 a { $directions } representan direcciones, y los demás llenan una cuadrícula de
    { $order } × { $order }. Una carta es una recta de la cuadrícula, que al salir por un borde sigue por el opuesto,
    más el símbolo de su dirección. Una carta más tiene todas las direcciones.
dobble_key_card = carta { $card }: { $symbols }
dobble_key_shared = el símbolo que comparten
dobble_why_meet = Por qué dos cartas coinciden una sola vez: las rectas con la misma dirección nunca se cruzan en la
    cuadrícula, así que solo comparten su dirección. Las rectas con distinta dirección se separan lo mismo en cada fila,
    así que se cruzan en una sola fila. { $is_prime ->
    [yes] Para eso hay que dividir, y contando módulo { $order } se puede, porque { $order } es primo.
   *[no] Para eso hay que dividir, y contando módulo { $order } no siempre se puede, porque { $order } no es primo. Por
        eso estas rectas usan el cuerpo finito de { $order } elementos, y quizá no parezcan rectas.
}

## Why a deck is not full

dobble_full_needs = Un mazo completo con { $per_card } por carta necesita { $symbols } símbolos.
dobble_full_impossible = No existe un mazo completo con { $per_card } por carta, porque no hay ningún plano proyectivo
    de orden { $order }.
dobble_full_unknown = No se conoce un mazo completo con { $per_card } por carta, porque { $order } no es una potencia de
    un primo.
dobble_by_dropping = Al quitar símbolos, y todas las cartas que los llevan, { $cards ->
    [one] queda { $cards } carta
   *[other] quedan { $cards } cartas
}.
dobble_by_adding = { $added ->
    [one] El mazo con { $per_card } por carta, con { $added } símbolo nuevo en cada una, da { $cards } cartas.
   *[other] El mazo con { $per_card } por carta, con { $added } símbolos nuevos en cada una, da { $cards } cartas.
}
dobble_by_pairs = Un símbolo para cada par de cartas da { $cards } cartas.
dobble_idle_symbols = { $count ->
    [1] El símbolo { $symbols } está en una sola carta, y nunca coincide.
   *[other] Los símbolos { $symbols } están en una sola carta cada uno, y nunca coinciden.
}

## The checker

check_valid = El mazo es válido: { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
} de { $per_card }, con { $symbols ->
    [one] { $symbols } símbolo
   *[other] { $symbols } símbolos
} en total. Dos cartas siempre comparten un solo símbolo.
check_not_valid = El mazo no es válido: { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
} de { $per_card }, con { $symbols ->
    [one] { $symbols } símbolo
   *[other] { $symbols } símbolos
} en total.
check_bad_pairs = { $pairs ->
    [one] { $pairs } par de cartas no comparte exactamente un símbolo.
   *[other] { $pairs } pares de cartas no comparten exactamente un símbolo.
}
check_too_many_bad_pairs = Más de { $pairs } pares no comparten exactamente un símbolo, y la comprobación se detuvo ahí.
check_culprits = { $cards ->
    [one] La causa está en { $cards } carta.
   *[other] La causa está en { $cards } cartas.
}
check_more_culprits = { $cards ->
    [one] Hay { $cards } carta más con errores.
   *[other] Hay { $cards } cartas más con errores.
}
check_list_all = Para verlas todas, usa { $setting }.
check_not_prime = Si el mazo se hizo con aritmética módulo { $order }, esa es la causa: solo funciona con un primo.
    { EDGE() ->
    [terminal] «parlour dobble deck --per-card { $per_card }» da el mayor mazo correcto.
   *[page] El creador de mazos de Parlour da el mayor mazo correcto con { $per_card } símbolos por carta.
}
check_card = Carta { $card }
check_card_at_line = Carta { $card } (línea { $line })
check_short = { $symbols ->
    [one] Solo tiene { $symbols } símbolo, en vez de { $per_card }.
   *[other] Solo tiene { $symbols } símbolos, en vez de { $per_card }.
}
check_long = Tiene { $symbols } símbolos en vez de { $per_card }.
check_symbol_twice = Tiene { $symbol } dos veces.
check_card_twice = Es igual que la carta { $other }.
check_shares_nothing = { $count ->
    [1] No comparte nada con la carta { $others }.
   *[other] No comparte nada con las cartas { $others }.
}
check_shares_these = Comparte { $symbols } con la carta { $other }.
check_shares_several = Comparte más de un símbolo con las cartas { $others }.
check_repair = Para arreglarla: { $change }.
check_replace = cambia { $old } por { $new }
check_take_off = quita { $old }
check_split = pon una coma entre { $names }
check_add = añade { $new }
check_missing = { $cards ->
    [1] Con esta carta queda el mazo completo de { $full }:
   *[other] Con estas { $cards } cartas queda el mazo completo de { $full }:
}
check_new_symbol = símbolo nuevo { $number }
check_never_full = No hay cartas que lo conviertan en un mazo completo de { $full } con otros tantos símbolos.
check_gave_up = Un mazo completo tiene { $full } cartas. { $cards ->
    [one] La búsqueda de { $cards } carta más llegó a su límite, así que no se sabe si existe.
   *[other] La búsqueda de las otras { $cards } llegó a su límite, así que no se sabe si existen.
}
check_full = Está completo: no se puede añadir ninguna carta.

the_middle = El centro
