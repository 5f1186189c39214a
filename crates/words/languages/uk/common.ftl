language_name = Українська
plain = { $value }
at_place = { $place }: { $message }
at_line = { $file }, рядок { $line }
quoted = «{ $text }»
decimal_mark = { "," }
between_sentences = { " " }
between_items = { ", " }
list_and = { $others } та { $last }
list_or = { $others } або { $last }
list_more = ще { $count }
range = від { $from } до { $to }
bytes = { $count ->
    [one] { $count } байт
    [few] { $count } байти
   *[many] { $count } байтів
}
kibibytes = { $count } КіБ
mebibytes = { $count } МіБ
gibibytes = { $count } ГіБ
millimetres = { $count } мм
percent = { $count }%
cancelled = Роботу зупинено до завершення.
unknown_name = { $word } не підходить. Вкажи { $names }.

## Players

player_name = { $who ->
    [you] Ти
    [computer] Комп’ютер
    [robot] Комп’ютер { $number }
   *[player] Гравець { $number }
}

## Files

io_not_found = Такого файлу чи папки немає.
io_not_allowed = У тебе немає на це дозволу.
io_is_folder = Це папка.
io_disk_full = Диск заповнений.
io_file_too_large = Файл завеликий для цього диска.
io_bad_name = Назва задовга або містить недозволений знак.
io_closed_pipe = Програма, яка читала дані, завершилася.
io_no_memory = Бракує пам’яті.
io_cut_short = Файл обірваний.
io_damaged = Файл пошкоджений.
io_other = Система повідомляє: { $cause }.

## Numbers that the user typed

number_negative = { $word } — від’ємне число.
number_too_large = { $word } — завелике число.
number_not_whole = { $word } — не ціле число.
file_empty = Файл порожній.

## Ways out. A $setting is a flag in the terminal, such as --size, and the name of a control in the page.

way_if_wrong = Якщо це не так, допоможе { $setting }.
way_if_wrong_set = Якщо це не так, задай для { $setting } значення { $value }.
note_left_out = Пропущено: { $names }.

## What both the terminal and the page say of a game

last_move = { $loses ->
    [yes] Хто робить останній хід, той програє.
   *[no] Хто робить останній хід, той виграє.
}
score_sheet = Таблиця рахунку
score_total = Разом
the_middle = Центр
print_duplex = { $long ->
    [yes] Друкуй з обох боків у масштабі 100%, перевертаючи по довгому краю.
   *[no] Друкуй з обох боків у масштабі 100%, перевертаючи по короткому краю.
}

## The games, in the terminal and in the page

puzzle_title = { $game }: задачі, рівень { $grade }
link_later = Воно з новішої версії Parlour.
link_refused = Це посилання пошкоджене, тому показано нову гру. { $fault }
link_incomplete = Його обірвано або змінено. Попроси надіслати його ще раз повністю.
match_paused = Гру призупинено.
