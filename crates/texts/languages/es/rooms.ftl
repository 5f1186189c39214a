### Model-translated from ../en/rooms.ftl, which explains the arguments.

room_unknown = No hay ninguna sala con este código. Revísalo, o pregunta si la sala ya se cerró.
room_closed = La sala se cerró.
room_removed = Ya no estás en esta sala.
room_locked = Esta sala está bloqueada. Pide a quien la abrió que la desbloquee.
room_full = Esta sala está llena. Caben { $limit } personas.
room_needs_name = ¿Cómo te llamas?
room_name_length = Un nombre tiene de 1 a { $limit } letras.
room_name_unclear = Con ese nombre los demás no sabrían quién eres. Elige otro.
room_name_taken = Alguien en esta sala ya se llama { $name }. Añade una letra a tu nombre. Si eres tú en otro
    dispositivo, pide a quien abrió la sala que lo quite.
room_other_tab = Ahora estás en esta sala en otra pestaña.
room_members_only = Solo quienes están en la sala pueden ver esto.
room_only_opener = Solo quien abrió la sala puede hacer eso.
room_opener_stays = Quien abrió la sala se queda en ella, y puede cerrarla.
room_under_way = La partida aún no termina.
room_moved_on = La partida ya avanzó. Mira otra vez.
room_answer_first = Tu rival acaba de pedir deshacer una jugada. Responde a eso primero.
room_too_few = Aún no hay suficientes jugadores.
room_news_gone = { $is_removed ->
    [yes] Se ha sacado de la sala a { $name }.
   *[no] { $name } ha salido de la sala.
}
room_news_ended = Se ha terminado la partida.
room_no_deck = Esta sala no tiene mazo. Elige uno para Dobble.
room_deck_too_large = El mazo supera el límite de { $limit } para una sala. Usa menos símbolos.
room_only_linked_decks = Este servidor solo acepta los mazos incluidos y los que caben en un enlace.
room_too_slow = Eso tardaría demasiado aquí. En tu propia computadora, Parlour no tiene ese límite.
room_busy = El servidor está ocupado. Inténtalo otra vez en un momento.
room_no_space = En el servidor no cabe otra sala. Cierra una, o inténtalo más tarde.
room_not_stored = El servidor no pudo guardar esta sala. Puede que su disco esté lleno. Libera espacio, o usa un mazo
    más pequeño.
room_too_many_opened = Se abrieron demasiadas salas desde tu red. Inténtalo otra vez en un minuto.
room_too_many_tries = Se probaron demasiados códigos incorrectos desde tu red. Espera un minuto y revisa el código.
room_too_fast = Este dispositivo envió demasiadas cosas en muy poco tiempo.
room_bad_message = El servidor no pudo leer un mensaje. Cada uno debe ser JSON de hasta { $limit } bytes.
room_not_here = Aquí solo se pueden abrir salas desde la computadora donde se ejecuta Parlour.
room_needs_consent = Una sala abre esta computadora a los dispositivos de su red, y tienes que aceptarlo.
room_cannot_listen = Parlour no puede escuchar en { $address }: { $cause }.
room_no_folder = No hay ninguna carpeta donde guardar las salas. Indica una en PARLOUR_DATA.
room_store_in_use = Otro Parlour guarda sus salas en { $path }. Detenlo, o indica otra carpeta en PARLOUR_DATA.
room_store_later = La sala de { $path } es de un Parlour más nuevo, y se deja para ese.
room_store_failed = No se pueden guardar salas en { $path }: { $cause }.
report_column = { $choice ->
    [symbol] Símbolo
    [pupils] Alumnos que lo tuvieron
    [missed] Alumnos que lo fallaron
    [wrong] Fallos
    [seconds] Mediana en segundos
   *[names] Quiénes lo fallaron
}
puzzle_column = { $choice ->
    [puzzle] Reto
    [pupils] Alumnos que respondieron
    [missed] Alumnos que fallaron
    [commonest] Error más común
    [solution] Solución
   *[names] Fallado por
}
