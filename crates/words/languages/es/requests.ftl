### Model-translated from ../en/requests.ftl, which explains the arguments.

request_unreadable = Parlour no entendió esa petición.
request_failed = Parlour falló con esto. El resto de tu trabajo está a salvo.
request_too_large = Eso supera el límite de { $limit } a la vez. Añade las imágenes como carpeta, o en partes más
    pequeñas.
request_lacks_file = Falta una imagen. Añádela otra vez.
request_unknown_language = Parlour no tiene el idioma { $code }.
request_past_limit = { $what ->
    [cards_in_game] Eso supera el límite de { $limit } cartas en una partida.
    [calls] Eso supera el límite de { $limit } respuestas en una partida.
    [per_card] Eso supera el límite de { $limit } símbolos por carta en esta página.
    [deals] Eso supera el límite de { $limit } rondas en una partida.
    [heaps] Eso supera el límite de { $limit } montones en esta página.
    [plotted] Eso supera el límite de { $limit } montones en esta página. La línea de comandos llega más lejos.
    [moves] Eso supera el límite de { $limit } jugadas en una partida.
    [puzzles] Eso supera el límite de { $limit } retos a la vez.
    [edits] Eso supera el límite de { $limit } cambios a la vez.
    [cards] Eso supera el límite de { $limit } cartas a la vez.
    [cells] Eso supera el límite de { $limit } celdas para una lista en esta página.
    [faces] Eso supera el límite de { $limit } caras a la vez.
    [files] Eso supera el límite de { $limit } archivos a la vez.
    [width] Eso supera el límite de { $limit } milímetros para una carta en esta página.
    [saved] Eso supera el límite de { $limit } MiB para un mazo guardado. Quita algunas imágenes.
    [matches] Eso supera el límite de { $limit } coincidencias para una clase.
    [setting] Eso supera el límite de { $limit } letras para un ajuste de una sala.
   *[pictures] Eso supera el límite de { $limit } imágenes.
}
server_one_host = Una petición indica exactamente un Host.
server_foreign = Solo la propia página de Parlour puede hacer peticiones.
server_no_such_page = Esa página no existe.
server_wrong_method = Usa { $methods }.
