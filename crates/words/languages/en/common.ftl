
### How the language writes lists, numbers and quotes, and what many parts of Parlour say.

# The language's own name for itself, for the page's switch.
language_name = English
plain = { $value }
at_place = { $place }: { $message }
at_line = { $file }, line { $line }
quoted = { EDGE() ->
    [terminal] "{ $text }"
   *[page] “{ $text }”
}
decimal_mark = { "." }
between_sentences = { " " }
between_items = { ", " }
list_and = { $others } and { $last }
list_or = { $others } or { $last }
# The last item of a list that is cut short.
list_more = { $count } more
range = { $from } to { $to }
bytes = { $count ->
    [one] { $count } byte
   *[other] { $count } bytes
}
kibibytes = { $count } KiB
mebibytes = { $count } MiB
gibibytes = { $count } GiB
millimetres = { $count } mm
percent = { $count }%
cancelled = The work was stopped before its end.
unknown_name = { $word } is not { $names }.

## Players

player_name = { $who ->
    [you] You
    [computer] Computer
    [robot] Computer { $number }
   *[player] Player { $number }
}

## Files

io_not_found = There is no such file or folder.
io_not_allowed = You have no permission for that.
io_is_folder = That is a folder.
io_disk_full = The disk is full.
io_file_too_large = The file is too large for that disk.
io_bad_name = The name is too long, or has a letter that is not allowed.
io_closed_pipe = The program that was reading has ended.
io_no_memory = There is not enough memory.
io_cut_short = The file is cut short.
io_damaged = The file is damaged.
# $cause is in the system's own words.
io_other = The system reports: { $cause }.

## Numbers that the user typed

number_negative = { $word } is negative.
number_too_large = { $word } is too large.
number_not_whole = { $word } is not a whole number.

file_empty = The file is empty.

## Ways out. A $setting is a flag in the terminal, such as --size, and the name of a control in the page.

way_if_wrong = If that is wrong, use { $setting }.
way_if_wrong_set = If that is wrong, set { $setting } to { $value }.
note_left_out = Left out: { $names }.

## What both the terminal and the page say of a game

last_move = { $loses ->
    [yes] Whoever makes the last move loses.
   *[no] Whoever makes the last move wins.
}
score_sheet = Score sheet
score_total = Total
the_middle = The middle
print_duplex = { $long ->
    [yes] Print on both sides at 100%, flipping on the long edge.
   *[no] Print on both sides at 100%, flipping on the short edge.
}

## The games, in the terminal and in the page

puzzle_title = { $game } puzzles, grade { $grade }
link_later = It is from a later Parlour.
link_refused = This link is damaged, so a new game is shown. { $fault }
link_incomplete = It has been cut short or changed. Ask for the whole link again.
match_paused = The game is paused.
