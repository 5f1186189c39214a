
### Refusals of what the page, or another program, asks for.

request_unreadable = Parlour could not make sense of that request.
request_failed = Parlour failed on this. The rest of your work is safe.
request_too_large = That is past the limit of { $limit } at a time. Add the pictures as a folder, or in smaller parts.
request_lacks_file = A picture is missing. Add it again.
request_unknown_language = Parlour does not have the language { $code }.
request_past_limit = { $what ->
    [cards_in_game] That is past the limit of { $limit } cards in a game.
    [calls] That is past the limit of { $limit } calls in a game.
    [per_card] That is past the limit of { $limit } symbols on a card on this page.
    [deals] That is past the limit of { $limit } deals in a match.
    [heaps] That is past the limit of { $limit } heaps on this page.
    [plotted] That is past the limit of { $limit } heaps on this page. The command line goes further.
    [moves] That is past the limit of { $limit } moves in a game.
    [puzzles] That is past the limit of { $limit } puzzles at a time.
    [edits] That is past the limit of { $limit } edits at a time.
    [cards] That is past the limit of { $limit } cards at a time.
    [cells] That is past the limit of { $limit } cells for a list on this page.
    [faces] That is past the limit of { $limit } faces at a time.
    [files] That is past the limit of { $limit } files at a time.
    [width] That is past the limit of { $limit } millimetres for a card on this page.
    [saved] That is past the limit of { $limit } MiB for a saved deck. Remove some pictures.
    [matches] That is past the limit of { $limit } matches for a class.
    [setting] That is past the limit of { $limit } letters for a setting in a room.
   *[pictures] That is past the limit of { $limit } pictures.
}
server_one_host = A request names exactly one Host.
server_foreign = Only Parlour's own page may ask.
server_no_such_page = There is no such page.
server_wrong_method = Use { $methods }.
