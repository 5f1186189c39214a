library_no_language = У бібліотеці немає назв мовою { $code }. Її мови: { $codes }.
library_no_theme = Теми { $name } немає. Є такі теми: { $names }.
theme_title = { $theme ->
    [animals] Тварини
    [farm] Ферма
    [sea] Море
    [food] Їжа
    [fruit] Фрукти
    [vegetables] Овочі
    [clothes] Одяг
    [home] Дім
    [school] Школа
    [transport] Транспорт
    [sport] Спорт
    [weather] Погода
    [body] Тіло
    [christmas] Різдво
    [halloween] Гелловін
    [music] Музика
    [nature] Природа
    [toys] Іграшки
   *[fairytales] Казки
}
school_no_kind = Шкільної теми { $kind } немає. Є теми times, sums, fractions, clock і letters.
school_bad_choice = { $kind ->
    [times] { $choice } не підходить для таблиці множення. Вкажи числа від 1 до 20, наприклад 6-9 або 2,5,10.
    [sums] { $choice } не підходить як межа для прикладів. Вкажи ціле число від 6 до 1000.
    [fractions] { $choice } не підходить як найбільший знаменник. Вкажи ціле число від 5 до 12.
    [clock] { $choice } не підходить як крок для годинника. Вкажи 5, 10, 15, 30 або 60 хвилин.
   *[letters] { $choice } не підходить як вибір літер. Вкажи щонайменше три, наприклад б-м або мкстл (для англійської —
        a-m).
}
school_no_letters = Літери з картинками є лише для таких мов: { $codes }.
school_no_such_letter = У цій мові немає картинки, назва якої починається зі звука літери { $letter }.
