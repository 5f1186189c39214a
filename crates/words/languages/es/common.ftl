### Model-translated from ../en/common.ftl, which explains the arguments.

language_name = Español
plain = { $value }
at_place = { $place }: { $message }
at_line = { $file }, línea { $line }
quoted = «{ $text }»
decimal_mark = ,
between_sentences = { " " }
between_items = { ", " }
list_and = { $others } y { $last }
list_or = { $others } o { $last }
list_more = { $count } más
range = { $from } a { $to }
bytes = { $count ->
    [one] { $count } byte
   *[other] { $count } bytes
}
kibibytes = { $count } KiB
mebibytes = { $count } MiB
gibibytes = { $count } GiB
millimetres = { $count } mm
percent = { $count } %
cancelled = El trabajo se detuvo antes de terminar.
unknown_name = { $word } no sirve aquí. Elige { $names }.

## Players

player_name = { $who ->
    [you] Tú
    [computer] Máquina
    [robot] Máquina { $number }
   *[player] Jugador { $number }
}

## Files

io_not_found = Ese archivo o esa carpeta no existe.
io_not_allowed = No tienes permiso para eso.
io_is_folder = Eso es una carpeta.
io_disk_full = El disco está lleno.
io_file_too_large = El archivo es demasiado grande para ese disco.
io_bad_name = El nombre es demasiado largo, o tiene un carácter no permitido.
io_closed_pipe = El programa que estaba leyendo terminó.
io_no_memory = No hay suficiente memoria.
io_cut_short = El archivo está incompleto.
io_damaged = El archivo está dañado.
io_other = El sistema informa: { $cause }.

## Numbers that the user typed

number_negative = { $word } es un número negativo.
number_too_large = { $word } es demasiado grande.
number_not_whole = { $word } no es un número entero.
file_empty = El archivo está vacío.

## Ways out

way_if_wrong = Si no es así, usa { $setting }.
way_if_wrong_set = Si no es así, pon { $setting } en { $value }.
note_left_out = Sin usar: { $names }.

## What both the terminal and the page say of a game

last_move = { $loses ->
    [yes] Quien hace la última jugada pierde.
   *[no] Quien hace la última jugada gana.
}
score_sheet = Marcador
score_total = Total
the_middle = El centro
print_duplex = { $long ->
    [yes] Imprime a doble cara al 100 %, volteando por el borde largo.
   *[no] Imprime a doble cara al 100 %, volteando por el borde corto.
}

## The games, in the terminal and in the page

puzzle_title = Retos de { $game }, nivel { $grade }
link_later = Es de una versión más nueva de Parlour.
link_refused = Este enlace está dañado, así que se muestra una partida nueva. { $fault }
link_incomplete = Está cortado o cambiado. Pide otra vez el enlace entero.
match_paused = La partida está en pausa.
