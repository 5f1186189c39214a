### Model-translated from ../en/common.ftl, which explains the arguments.

language_name = Deutsch
plain = { $value }
at_place = { $place }: { $message }
at_line = { $file }, Zeile { $line }
quoted = „{ $text }“
decimal_mark = ,
between_sentences = { " " }
between_items = { ", " }
list_and = { $others } und { $last }
list_or = { $others } oder { $last }
list_more = { $count } weitere
range = { $from } bis { $to }
bytes = { $count } Byte
kibibytes = { $count } KiB
mebibytes = { $count } MiB
gibibytes = { $count } GiB
millimetres = { $count } mm
percent = { $count } %
cancelled = Die Arbeit wurde vor ihrem Ende abgebrochen.
unknown_name = { $word } geht hier nicht. Nimm { $names }.

## Players

player_name = { $who ->
    [you] Du
    [computer] Computer
    [robot] Computer { $number }
   *[player] Spieler { $number }
}

## Files

io_not_found = Diese Datei oder diesen Ordner gibt es nicht.
io_not_allowed = Dafür fehlt dir die Erlaubnis.
io_is_folder = Das ist ein Ordner.
io_disk_full = Das Laufwerk ist voll.
io_file_too_large = Die Datei ist zu groß für dieses Laufwerk.
io_bad_name = Der Name ist zu lang oder hat ein Zeichen, das nicht erlaubt ist.
io_closed_pipe = Das Programm, das mitgelesen hat, ist beendet.
io_no_memory = Der Speicher reicht nicht.
io_cut_short = Der Datei fehlt das Ende.
io_damaged = Die Datei ist beschädigt.
io_other = Das System meldet: { $cause }.

## Numbers that the user typed

number_negative = { $word } ist kleiner als 0.
number_too_large = { $word } ist zu groß.
number_not_whole = { $word } ist keine ganze Zahl.
file_empty = Die Datei ist leer.

## Ways out

way_if_wrong = Falls das nicht stimmt, hilft { $setting }.
way_if_wrong_set = Falls das nicht stimmt, stelle { $setting } auf { $value }.
note_left_out = Nicht dabei: { $names }.

## What both the terminal and the page say of a game

last_move = { $loses ->
    [yes] Wer den letzten Zug macht, verliert.
   *[no] Wer den letzten Zug macht, gewinnt.
}
score_sheet = Punktestand
score_total = Summe
the_middle = Die Mitte
print_duplex = { $long ->
    [yes] Drucke beidseitig mit 100 % und wende über die lange Kante.
   *[no] Drucke beidseitig mit 100 % und wende über die kurze Kante.
}

## The games, in the terminal and in the page

puzzle_title = Rätsel zu { $game }, Stufe { $grade }
link_later = Er kommt aus einem neueren Parlour.
link_refused = Dieser Link ist beschädigt, darum siehst du ein neues Spiel. { $fault }
link_incomplete = Er wurde abgeschnitten oder verändert. Lass dir den ganzen Link noch einmal schicken.
match_paused = Das Spiel macht Pause.
