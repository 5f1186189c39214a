## Moves. Each stands after a colon or in a table.

abstrac_move_take = взяти { $count } ({ $cards })
abstrac_move_pass = пасувати, щоб почав роздавач

## Refusals

abstrac_not_a_move = { $text } — це не хід. Візьми 1, 2 або 3.
abstrac_bad_count = Візьми 1, 2 або 3.
abstrac_no_card_left = Карт не залишилося.
abstrac_may_not_pass = Пасувати може лише той, хто не роздавав, і лише поки не взято жодної карти.
abstrac_too_few_left = { $cards ->
    [one] У ряду лише { $cards } карта.
    [few] У ряду лише { $cards } карти.
   *[many] У ряду лише { $cards } карт.
}
abstrac_not_a_card = Слово { $place }, { $word }, — це не карта. Напиши ранг (A K Q J 10 9) і масть (S H D C), наприклад
    QH або 10S.
abstrac_twice_in_hand = Карту { $card } вказано двічі: на місцях { $first } та { $second }. Прибери одну.
abstrac_twice_in_row = Карту { $card } вказано двічі: на місцях { $first } та { $second }. У ряду бракує: { $missing }.
abstrac_short_row = У ряду має бути 24 карти, а в цьому їх { $cards }. Додай: { $missing }.
abstrac_odd_deals = Матч із { $deals ->
    [one] { $deals } роздачі
   *[many] { $deals } роздач
} був би нечесним, бо гравці роздають по черзі. Вкажи парне число від 2 або 1 для однієї роздачі.
abstrac_match_over = Матч закінчено.
abstrac_unfinished_deal = Одну з попередніх роздач не дограно.

## Hands

abstrac_three_of = { $rank ->
    [nine] три дев’ятки
    [ten] три десятки
    [jack] три валети
    [queen] три дами
    [king] три королі
   *[ace] три тузи
}
abstrac_four_of = { $rank ->
    [nine] чотири дев’ятки
    [ten] чотири десятки
    [jack] чотири валети
    [queen] чотири дами
    [king] чотири королі
   *[ace] чотири тузи
}
abstrac_hand_title = { $cards ->
    [one] { $name }: { $cards } карта
    [few] { $name }: { $cards } карти
   *[many] { $name }: { $cards } карт
}
abstrac_label_points = очки
abstrac_product = { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
} × { $cards ->
    [one] { $cards } карта
    [few] { $cards } карти
   *[many] { $cards } карт
} іншої руки = { $product }

## Why a deal is won or lost

abstrac_player_to_move = Той, чий хід
abstrac_opponent = Суперник
abstrac_why_row = Ряд, верхня карта — остання:
abstrac_why_options = Ось до чого веде кожен хід, якщо далі грати ідеально.
abstrac_why_taking = { $outcome ->
    [win] Якщо взяти { $count }, буде виграш із перевагою { $points }.
    [draw] Якщо взяти { $count }, буде нічия.
   *[loss] Якщо взяти { $count }, буде програш із відставанням на { $points }.
}
abstrac_why_passing = { $outcome ->
    [win] Якщо пасувати, буде виграш із перевагою { $points }.
    [draw] Якщо пасувати, буде нічия.
   *[loss] Якщо пасувати, буде програш із відставанням на { $points }.
}
abstrac_why_line = Найкращий варіант:
abstrac_why_hands = Після нього руки будуть такі:
abstrac_why_reversed = В одній руці немає комбінацій, тому гравці міняються рахунками: { $first } — { $first_score },
    { $second } — { $second_score }.
abstrac_why_result = { $outcome ->
    [win] Той, чий хід, виграє з перевагою { $points }.
    [draw] Той, чий хід, грає внічию.
   *[loss] Той, чий хід, програє з відставанням на { $points }.
}

## Puzzles

abstrac_puzzle_task = Візьми 1, 2 або 3 карти з правого кінця ряду. Три чи чотири карти одного рангу дають 2 чи 8 очок,
    а послідовність із 3, 4, 5 чи 6 карт однієї масті — 3, 4, 6 чи 12. Твій рахунок — це твої очки, помножені на
    кількість карт суперника, але рука без очок забирає рахунок іншої. Твій хід, і ти можеш виграти: скільки карт
    візьмеш?

abstrac_title = Abstrac

abstrac_rules_take = Беріть по черзі 1, 2 або 3 карти з верху ряду, тобто з його правого кінця.
abstrac_rules_points = Три чи чотири карти одного рангу дають 2 чи 8 очок. Послідовність із 3, 4, 5 чи 6 карт однієї
    масті дає 3, 4, 6 чи 12. Карта може входити і в набір, і в послідовність.
abstrac_rules_score = Твій рахунок — це твої очки, помножені на кількість карт суперника.
abstrac_rules_reversal = За правилом обміну гравець без жодної комбінації забирає рахунок іншого.
abstrac_rules_start = Хто не роздавав, той вибирає, кому починати, а роздають по черзі.
abstrac_rules_target = Цей матч триває до { $points } очок.
abstrac_rules_deals = Роздач у цьому матчі: { $deals }.
abstrac_row = Ряд, верхня карта — остання
abstrac_choose = Ти вибираєш, кому починати: візьми карти або дай почати роздавачеві.
abstrac_reminder = Візьми 1, 2 або 3 карти. Збирай набори й послідовності, уникаючи зайвих карт.
abstrac_held = { $cards ->
    [one] { $cards } карта
    [few] { $cards } карти
   *[many] { $cards } карт
}, { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
}
abstrac_combination = { $name } ({ $points })
abstrac_deal = Роздача
abstrac_match_end = Разом { $higher } проти { $lower }. Остання роздача завершилася так:
abstrac_length = Тривалість
abstrac_deals = { $deals ->
    [one] { $deals } роздача
    [few] { $deals } роздачі
   *[many] { $deals } роздач
}
abstrac_target = До { $points }
abstrac_fair = Роздавати лише чесні ряди
abstrac_reversal = Грати з правилом обміну
abstrac_blurb = Збирай набори й послідовності з ряду в 24 карти. Нічого не приховано, і нічого не залежить від удачі.
abstrac_puzzle_prompt = Знайди хід, який виграє роздачу: візьми 1, 2 або 3 карти.
abstrac_course_task = { $choice ->
    [sets] Бери 1, 2 або 3 карти з кінця ряду. Три карти одного рангу дають 2 очки, а чотири — 8. Чого бракує твоїм
        картам?
    [runs] Послідовність із 3, 4, 5 чи 6 карт однієї масті дає 3, 4, 6 чи 12 очок. Яка карта заповнить пропуск?
    [leaving] Твій рахунок — це твої очки, помножені на кількість карт суперника. Чи завжди більше означає краще?
   *[reach] Потрібна тобі карта лежить глибоко в ряду. Ніхто не може взяти більше ніж 3. Як її дістати?
}
abstrac_course_idea = { $choice ->
    [sets] Рахуй, перш ніж брати: четверта карта одного рангу перетворює 2 очки на 8.
    [runs] Одна карта на місці пропуску може утворити цілу послідовність. Водночас вона може входити і в набір.
    [leaving] Кожна взята тобою карта працює на суперника. З усіма трьома очок було б стільки ж, але це був би
        програш. Тож рахуй і залишай карти.
   *[reach] Залиш потрібну карту на четвертому місці. Суперник до неї не дістане й буде змушений наблизити її до тебе.
}
abstrac_reversal_warning = Пам’ятай про правило обміну: хто закінчує без набору чи послідовності, той отримує рахунок
    іншого.
