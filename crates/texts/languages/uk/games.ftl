game_over = Гру закінчено.
not_provable = Ця позиція завелика, щоб розв’язати її точно.
match_round_unfinished = Гра ще не закінчилася.
prospect = { $outcome ->
    [win] Цей хід виграє.
    [draw] Цей хід зберігає нічию.
   *[loss] Проти ідеальної гри навіть цей хід програє.
}
prospect_with_points = { $wins ->
    [yes] Цей хід виграє з перевагою { $points }.
   *[no] Проти ідеальної гри навіть цей хід програє з відставанням на { $points }.
}
prospect_unproven = Схоже на добрий хід, але це не доведено.

## The review of a game

review_lesson = Ось якою була позиція для того, хто робив хід { $number }.
review_mistake = { $which ->
    [first] Перша помилка — хід { $number } ({ $player }).
    [last] Остання помилка — хід { $number } ({ $player }).
    [only_proven] Єдина доведена помилка — хід { $number } ({ $player }).
   *[only] Єдина помилка — хід { $number } ({ $player }).
} Правильний хід: { $better }.
review_no_mistake = { $is_proven ->
    [yes] Жоден хід не змінив результату: усе було вирішено від початку.
   *[no] Жоден із ходів, які вдалося перевірити, не змінив результату.
}
review_costliest = Помилка — це хід, який змінює переможця. З решти ходів найдорожче коштував хід { $number }
    ({ $player }): { $points ->
        [one] { $points } очко
        [few] { $points } очки
       *[many] { $points } очок
    }.
remark_win_to_draw = Помилка: замість виграшу — нічия.
remark_win_to_loss = Помилка: замість виграшу — програш.
remark_draw_to_loss = Помилка: замість нічиєї — програш.
remark_same_outcome = { $wins ->
    [yes] Усе ще виграш.
   *[no] Усе ще програш.
}
remark_best = { $outcome ->
    [win] Найкращий хід, виграє.
    [draw] Найкращий хід, зберігає нічию.
   *[loss] Найкращий хід, але програє проти ідеальної гри.
}
remark_unproven = Не доведено.
remark_cost = { $points ->
    [one] Він коштує { $points } очко.
    [few] Він коштує { $points } очки.
   *[many] Він коштує { $points } очок.
}
remark_better = Краще: { $better }.

## A match

match_not_your_seat = На цьому місці грає не людина.
match_not_your_turn = Зараз хід іншого гравця.
match_nothing_to_undo = Немає ходу, який можна скасувати.
match_no_move = У такій позиції ніхто не може ходити. Задайте таку, де є що грати.

## Puzzles

puzzle_answers = Виграшний хід: { $moves }.
puzzle_reason_for_first = Ось чому виграє перший. { $reason }
puzzle_sample_line = Після цього кожна відповідь програє. На «{ $reply }» ваш хід — «{ $answer }».
puzzle_bad_grade = Рівень — це число від 1 до 5.
puzzle_none = Це правило не дає задач такої складності, бо виграє забагато ходів або жоден. Спробуйте іншу складність
    або інше правило.

unknown_name = { $word } не підходить. Вкажи { $names }.
player_name = { $who ->
    [you] Ти
    [computer] Комп’ютер
    [robot] Комп’ютер { $number }
   *[player] Гравець { $number }
}
number_not_whole = { $word } — не ціле число.
last_move = { $loses ->
    [yes] Хто робить останній хід, той програє.
   *[no] Хто робить останній хід, той виграє.
}
score_sheet = Таблиця рахунку
score_total = Разом
puzzle_title = { $game }: задачі { $stars }
match_paused = Гру призупинено.
board_heap = купка { $heap }: { $size }
board_more_heaps = і ще { $count }
row_empty = Ряд порожній.
row_top = верх

link_later = Воно з новішої версії Parlour.
link_incomplete = Його обірвано або змінено. Попроси надіслати його ще раз повністю.
link_refused = Це посилання пошкоджене, тому показано нову гру. { $fault }

board_bad_size = Розмір — це кількість рядків, латинська літера x і кількість стовпців.
board_cell_count = { $limit ->
    [one] На дошці має бути від 1 до { $limit } клітинки.
   *[many] На дошці має бути від 1 до { $limit } клітинок.
}
board_uneven_rows = { $cells ->
    [one] У рядку { $row } — { $cells } клітинка, а в рядку 1 — { $columns }.
    [few] У рядку { $row } — { $cells } клітинки, а в рядку 1 — { $columns }.
   *[many] У рядку { $row } — { $cells } клітинок, а в рядку 1 — { $columns }.
}
why_replies = На кожен хід є виграшна відповідь:
no_reply = (кінець)

board_bad_cell = У рядку { $row } є { $letter }, але клітинка — це o, а пропуск — крапка.
grundy_value_is = Її значення Ґранді — { $value }.
