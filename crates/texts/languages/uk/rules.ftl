rule_place = рядок { $line }, стовпець { $column }
rule_place_in_expression = вираз, стовпець { $column }
rule_in_position = Це сталося в позиції { $position }.
rule_syntax = Це неправильний код Python: { $reason }.
rule_too_long = Текст перевищує межу { $limit }.
rule_too_deep = Ця інструкція перевищує межу відкритих операторів і дужок: { $limit }. Розділи її.
rule_too_many_variables = Ця функція перевищує межу змінних і проміжних значень: { $limit }. Розділи її.
rule_unsupported = Parlour не виконує цю частину Python: { $what }. У файлі правил є цілі числа, логічні значення,
    кортежі та списки, а також def, if, for і while.
rule_text = У файлі правил є лише тексти "win", "loss" і "draw". Для всього іншого використовуй числа.
rule_true_division = / дає дробове число, а у файлі правил є лише цілі. Діли за допомогою //.
rule_identity = Тут «is» працює лише з None, True і False. Порівнюй за допомогою ==.
rule_misplaced = { $word } не може тут стояти.
rule_unknown_name = Назву { $name } не визначено у файлі, і це не одна з функцій Parlour.
rule_unknown_import = Неможливо імпортувати { $name }. У файлі правил є назви з parlour, а також gcd, isqrt і comb з
    math.
rule_unbound = Ця назва ще не має значення.
rule_assertion = Це твердження хибне.
rule_division_by_zero = Тут відбувається ділення на нуль.
rule_negative = { $function } не приймає тут від’ємного числа.
rule_no_inverse = Це число не має оберненого за цим модулем.
rule_wrong_operands = { $operator } не працює з { $left } і { $right }.
rule_no_order = Значення типів { $left } і { $right } неможливо впорядкувати.
rule_wrong_type = { $function } не приймає тут значення типу { $kind }.
rule_no_items = Значення типу { $kind } не має елементів.
rule_no_method = Значення типу { $kind } не має методу { $method }.
rule_unchangeable = Значення типу { $kind } неможливо змінити.
rule_not_callable = Значення типу { $kind } неможливо викликати.
rule_no_such_index = Індексу { $index } немає, бо довжина дорівнює { $length }.
rule_item_count = Кількість елементів — { $found }, а має бути { $wanted }.
rule_zero_step = Крок не може бути нульовим.
rule_empty = { $function } не має жодного елемента.
rule_not_found = { $function } не знаходить цього елемента.
rule_argument_count = { $function } не приймає такої кількості аргументів: { $count }.
rule_missing_argument = { $function } потребує аргументу { $name }.
rule_unknown_argument = { $function } не приймає аргументу з назвою { $name }.
rule_given_twice = { $name } вказано двічі.
rule_generator_running = Цей генератор уже виконується.
rule_cannot_show = Значення типу { $kind } неможливо показати. Запитуй числа, кортежі, списки або позиції.
rule_too_many_steps = Це перевищує межу кроків: { $limit }. Запитання завелике, або якийсь цикл не закінчується.
rule_too_much_memory = Це перевищує межу пам’яті { $limit }. Запитання завелике, або гра не закінчується.
rule_integer_too_large = Ціле число тут перевищує межу в бітах: { $limit }.
rule_range_too_large = Числа або довжина range перевищують межу 2^62.
rule_nested_too_deep = Це перевищує межу вкладених рівнів: { $limit }.
rule_position_too_large = Позиція перевищує межу { $limit }.
rule_no_game = У файлі немає гри. Напиши @game над функцією, яка дає ходи.
rule_expression_no_position = { $text } — не позиція. Виклич гру, наприклад { $example }.
rule_not_a_position = Тут потрібна позиція, а це значення типу { $kind }. Виклич гру або вкажи NOTHING.
rule_bad_game_argument = Аргументи гри — це цілі числа або кортежі з них, а цей має тип { $kind }.
rule_needs_points = Цей хід не має очок. У грі на очки yield дає спершу очки, а потім позицію.
rule_scored_sum = Гра на очки не може бути сумою частин. Тримай увесь її стан в одному виклику.
rule_misere_with_points = У грі на очки немає мізеру.
rule_misere_with_cycles = Гру з циклами розв’язано лише для звичайної гри.
rule_cycle = Гра може вічно йти по колу: { $cycle }. { $has_cycles ->
    [yes] Така позиція має результат, але не має значення.
   *[no] Якщо так і задумано, познач гру як @game(cycles=True).
}
rule_not_one_heap = Правило для купок має лише одну гру з одним цілим числом, без очок і циклів. Для цього файлу
    використай parlour rule solve або parlour rule eval.
rule_not_a_heap = Хід залишає { $position }, а це не купка від 0 до 2^64 − 1.
rule_goal_points = Виграє той, хто наприкінці має більше очок.
rule_verdict_draw = Нічия: за бездоганної гри вона триває вічно.
rule_move = перейти до { $position }
rule_move_with_points = перейти до { $position } (очки: { $points })
rule_move_format = його номер або нова позиція
rule_not_a_move = { $text } — тут не хід. Вкажи число від 1 до { $count } або позицію, як-от { $example }.
rule_more_moves = Інших ходів, яких тут не показано: { $count }.
rule_points_of = { $player }: { $points }.
rule_label_value = значення { $value }
rule_label_margin = перевага { $margin }
rule_label_outcome = { $outcome ->
    [win] суперник виграє
    [draw] нічия
   *[loss] суперник програє
}
rule_why_over = Ходів не лишилося, тож гру закінчено.
rule_why_value = Ця позиція має значення Ґранді { $value }: найменше число, до якого не веде жоден хід. { $is_sum ->
    [yes] Це також XOR значень її частин. Хід виграє, якщо веде до значення 0.
   *[no] Хід виграє, якщо веде до значення 0.
}
rule_why_outcomes = { $has_cycles ->
    [yes] Позиція виграшна, якщо якийсь хід веде до програшної, і програшна, якщо кожен хід веде до виграшної. З
        будь-якої іншої гра триває вічно, і це нічия.
   *[no] Кожен хід простежено до кінця гри. Позиція виграшна, якщо якийсь хід залишає суперникові програшну.
}
rule_why_points = Перевага ходу — це його очки мінус перевага, яку потім здобуде суперник за бездоганної гри.
rule_why_best = Кращого ходу, ніж цей, немає: { $described }.

rule_must_yield = Гра має давати свої ходи через yield, а ця повертає значення типу { $kind }.
rule_game_by_name = Аргументи гри вказують по порядку, без назв.
rule_hint_negative = Одне з її чисел від’ємне. Може, бракує умови?
rule_hint_sum = Щоб додати позиції, напиши sum(parts, NOTHING).

rule_has_points = Цей хід має очки. Гру на очки позначають як @game(scored=True) і запитують через margin, а не через
    value, outcome чи winning.
rule_comma_for_sum = Частини позиції з’єднують знаком +, а не комою.
rule_not_yielded = Це не мало б жодної дії. Для ходу потрібне yield, а для ходів генератора — yield from.
