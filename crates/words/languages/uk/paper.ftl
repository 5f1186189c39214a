## The plot of a heap game's values. $title is the rule.

plot_with_period = Значення Ґранді для { $title }: період { $length } від купки { $start }
plot_without_period = Значення Ґранді для { $title }: період не доведено
plot_axis = купка

## A deck's PDF, and its sheet of rules

paper_title = Колода Dobble
paper_credit = Малюнки емодзі: Twemoji, © Twitter, Inc. та інші автори, CC BY 4.0 (creativecommons.org/licenses/by/4.0)
paper_credit_outlined = { $credit }, змінено на контури
paper_heading = Як грати
paper_promise = У колоді { $cards ->
    [one] { $cards } картка
    [few] { $cards } картки
   *[many] { $cards } карток
}, і будь-які дві мають рівно один спільний символ, хоч він і різного розміру та по-різному повернутий.
paper_faces = { $are_pairs ->
    [yes] Кожен символ має два вигляди, і вони теж утворюють збіг.
   *[no] Символ може мати кілька виглядів, і будь-які два з них утворюють збіг.
}
paper_rules = Роздай зворотом догори всі картки, крім однієї, а її поклади відкритою в центр. Усі водночас перевертають
    свої стоси й шукають символ, спільний для своєї верхньої картки та картки в центрі. Хто перший його назве, кладе
    свою картку в центр, і гра одразу триває далі. Виграє той, хто першим позбудеться карток.

## A worksheet of puzzles

worksheet_heap = Купка { $heap }
worksheet_hand = { $is_own ->
    [yes] Твої карти: { $cards }
   *[no] Карти суперника: { $cards }
}
worksheet_answers = { $title } — відповіді

## The legend's QR code, and the sheet that measures the backs

paper_scan = Відскануй, щоб зіграти цією колодою або скопіювати її.
paper_test_front = Надрукуй цей аркуш з обох боків у масштабі 100%, так само, як друкуватимеш картки. Лінія внизу має
    бути завдовжки 100 мм. Потім переверни аркуш.
paper_test_back = Тримай аркуш проти світла цим боком до себе. Крізь нього видно хрест. Прочитай X там, де він перетинає
    верхню шкалу, а Y — де ліву. Зсунь звороти на стільки міліметрів: X — праворуч, Y — униз.
paper_test_moved = Цей бік уже зсунуто на X = { $x } мм і Y = { $y } мм. Додай до них прочитане. Якщо бачиш 0 і 0,
    вони правильні.
