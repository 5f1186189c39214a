### Model-translated from ../en/nim.ftl, which explains the arguments.

## Rules

nim_rule_nim = Nimm von einem Haufen, so viele du willst.
nim_rule_take = Nimm { $amounts } von einem Haufen.
nim_rule_squares = Nimm eine Quadratzahl (1, 4, 9, 16 …) von einem Haufen.
nim_rule_wythoff = Nimm von einem Haufen, so viele du willst, oder von beiden gleich viele.
nim_rule_fibonacci = Nimm am Anfang, so viele du willst, aber nicht alle. Danach darfst du höchstens doppelt so viele
    nehmen wie im Zug davor.
nim_rule_moore = Nimm, so viele du willst, von bis zu { $heaps } Haufen auf einmal.
nim_rule_staircase = Schiebe, so viele du willst, von einem Haufen auf den Haufen davor. Von Haufen 1 geht es vom Tisch.
nim_rule_split = { $unequal ->
    [yes] Teile einen Haufen in zwei verschieden große.
   *[no] Teile einen Haufen in zwei.
}
nim_rule_or_split = Du darfst einen Haufen auch in zwei teilen, ohne etwas zu nehmen.
nim_rule_rest = { $rest ->
    [nothing] Das muss der ganze Haufen sein.
    [something] Es muss etwas davon übrig bleiben.
    [split] Teile dann den Rest in zwei Haufen.
    [nothing_or_split] Wenn etwas übrig bleibt, teile es in zwei Haufen.
    [something_or_split] Es muss etwas übrig bleiben. Das darfst du in zwei Haufen teilen.
   *[anything] Den Rest darfst du in zwei Haufen teilen.
}
nim_rule_rest_if = { $rest ->
    [nothing] Wenn du { $amounts } nimmst, muss das der ganze Haufen sein.
    [something] Wenn du { $amounts } nimmst, muss etwas übrig bleiben.
    [split] Wenn du { $amounts } nimmst, musst du den Rest in zwei Haufen teilen.
    [nothing_or_split] Wenn du { $amounts } nimmst und etwas übrig bleibt, musst du es in zwei Haufen teilen.
    [something_or_split] Wenn du { $amounts } nimmst, muss etwas übrig bleiben. Das darfst du in zwei Haufen teilen.
   *[anything] Wenn du { $amounts } nimmst, darfst du den Rest in zwei Haufen teilen.
}

## Moves

nim_move_take = { $amount } von Haufen { $heap } nehmen
nim_move_take_several = { $takes } nehmen
nim_one_take = { $amount } von Haufen { $heap }
nim_move_split = Haufen { $heap } in { $first } und { $second } teilen
nim_move_take_and_split = { $amount } von Haufen { $heap } nehmen und den Rest in { $first } und { $second } teilen
nim_move_step = { $amount } von Haufen { $heap } auf Haufen { $lower } schieben

## Moves that are refused

nim_not_a_move = Schreibe die Nummer des Haufens und eine Anzahl, zum Beispiel 1 2.
nim_bad_number_in_move = { $fault } Schreibe die Nummer des Haufens und eine Anzahl, zum Beispiel 1 2.
nim_heap_zero = Die Haufen werden ab 1 gezählt.
nim_too_many_heaps_in_move = Dieser Zug nimmt von { $heaps } Haufen. { $rule }
nim_heap_twice = Haufen { $heap } kommt zweimal vor.
nim_amounts_differ = Die Anzahlen sind verschieden. { $rule }
nim_no_such_heap = Es gibt keinen Haufen { $heap }. Dieses Spiel hat { $heaps } Haufen.
nim_heap_empty = Haufen { $heap } ist leer.
nim_heap_too_small = Haufen { $heap } hat nur { $size }.
nim_empty_part = Beim Teilen braucht jeder Teil mindestens 1.
nim_wrong_parts = Die Teile müssen zusammen { $rest } ergeben. So viel bleibt von Haufen { $heap } übrig.
nim_takes_nothing = Ein Zug nimmt mindestens 1.
nim_most_allowed = Jetzt darfst du höchstens { $most } nehmen.
nim_cut_not_allowed = Das erlaubt die Regel nicht. { $rule } Teilen schreibst du so: 1 2 3+4.
nim_split_not_allowed = Die Regel erlaubt kein Teilen. { $rule }
nim_amount_not_allowed = { $amount } erlaubt die Regel nicht. { $rule }
nim_heap_overflows = Haufen { $heap } würde größer als { $largest }.

## Positions and rules that are refused

nim_no_heaps = Es gibt keine Haufen. Gib ihre Größen an, zum Beispiel 3 4 5.
nim_bad_heap = Haufen { $heap } lässt sich nicht lesen. { $fault } { $is_too_large ->
    [yes] Ein Haufen ist eine ganze Zahl von 0 bis { $largest }.
   *[no] Gib ganze Zahlen mit Leerzeichen dazwischen an, etwa 3 4 5.
}
nim_bad_rule = { $text } ist keine Regel. { $fault }
nim_unknown_rule = Nimm nim, take:1-3, take:1,3,4, take:squares, take:fibonacci, take:primes, take:powers-of-2,
    einen Code wie 0.77, kayles, lasker, dawson,
    dawson-kayles, officers, treblecross, grundy, wythoff, fibonacci, moore:2 oder staircase.
nim_bad_moore = Gib an, von wie vielen Haufen ein Zug höchstens nimmt, zum Beispiel moore:2. Die Zahl ist mindestens 1.
nim_amount_zero = Ein Zug nimmt mindestens 1. Lass die 0 weg.
nim_bad_amount = { $fault } Schreibe die Anzahlen wie in take:1-3 oder take:1,3,4.
nim_range_backwards = { $first }-{ $last } läuft rückwärts. Schreibe { $last }-{ $first }.
nim_code_start = Ein Code beginnt mit 0., 4., 8. oder C., denn ein Zug, der nichts nimmt, muss den Haufen teilen.
nim_code_digit = Ein Code hat die Ziffern 0 bis 9 und A bis F, jede vielleicht mit einem ! dahinter, und
    nicht { $letter }.
nim_code_no_move = Sie erlaubt keinen Zug. Gib eine Ziffer an, die nicht 0 ist.
nim_code_too_long = Mehr als { $limit } Ziffern sind nicht erlaubt.
nim_heap_too_large = Ein Haufen mit { $heap } ist zu groß. So weit sich rechnen lässt, zeigt diese Regel keine Periode.
    Nimm Haufen bis { $largest }.
nim_value_past_64_bits = Der Wert eines Haufens mit { $heap } passt nicht in 64 Bit. Nimm einen kleineren Haufen.
nim_heap_count = Die Regel { $rule } wird mit { $wanted } Haufen gespielt, nicht mit { $given }.
nim_bad_last_take = Der letzte Zug hat mindestens 1 genommen, und er zählt nur bei der Regel fibonacci.
nim_no_values = Bei der Regel { $rule } hat ein Haufen keinen eigenen Grundy-Wert. Darum gibt es keine Liste und keine
    Periode. Löse lieber eine Stellung.
nim_no_quotient = Bei der Regel { $rule } werden die Haufen nicht getrennt gespielt, darum hat sie keinen
    Misère-Quotienten.
nim_search_too_large = Der Misère-Quotient dieser Regel reicht nicht bis zu diesen Haufen, und eine Suche überschreitet
    die Grenze von 2 Millionen Stellungen oder ihren Zügen. Nimm weniger oder kleinere Haufen.
nim_too_many_heaps = Diese Regel zeigt keine frühe Periode. Ihre Werte lassen sich nur für Haufen unter { $limit }
    ausrechnen.
nim_value_too_large = Der Wert von Haufen { $heap } ist größer als die erlaubten { $limit }. Nimm kleinere Haufen.
nim_out_of_memory = Der Speicher reicht nicht für die Werte von { $heaps } Haufen. Nimm weniger.
nim_kept_foreign = Die Datei enthält keine Werte, die Parlour gespeichert hat.
nim_kept_newer = Die Datei hat das Format { $version } und braucht ein neueres Parlour.
nim_kept_other_rule = Die Datei enthält die Werte von { $kept } und nicht die von { $rule }.
nim_kept_damaged = Der Anfang der Datei ist beschädigt. Ihre Regel ist darum nicht bekannt.

## The labels of tables

nim_label_heap = Haufen { $heap }
nim_label_size_and_value = { $size } (Wert { $value })
nim_label_others = { $count ->
    [one] { $count } weiterer
   *[other] { $count } weitere
}
nim_label_odd = ungerade
nim_label_remainder = Rest
nim_label_heaps = Haufen
nim_label_values = Wert
nim_label_lost = verloren

## Why a position is won or lost

nim_winning_move = Dieser Zug gewinnt: { $described }. Übrig: { $leaves }.
nim_winning_split = Dieser Zug gewinnt: { $described }.
nim_why_over = { $has_won ->
    [yes] Es gibt keinen Zug mehr. Im Misère-Spiel verliert der letzte Zug. Wer jetzt am Zug ist, hat also gewonnen.
   *[no] Es gibt keinen Zug mehr. Der letzte Zug gewinnt. Wer jetzt am Zug ist, hat also verloren.
}
nim_why_unknown = Wer gewinnt, ist nicht bekannt. { $reason }
nim_why_won = Die Stellung ist gewonnen. { $winning } Danach verliert jede Antwort.
nim_why_lost = Die Stellung ist verloren: Auf jeden Zug hat der Gegner eine Antwort, die gewinnt.
nim_why_binary = { $by_size ->
    [yes] Schreibe die Haufen im Zweiersystem untereinander und zähle die Einsen in jeder Spalte.
   *[no] Schreibe die Werte der Haufen im Zweiersystem untereinander und zähle die Einsen in jeder Spalte.
} Ein ^ zeigt eine ungerade Anzahl.
nim_why_values = Gib jedem Haufen einen Wert. Schau dazu, was mit einem Zug aus ihm werden kann: Sein Wert ist die
    kleinste Zahl, die dort nicht als Wert vorkommt.
nim_why_two_heaps = Zwei Haufen haben zusammen die Nim-Summe (XOR) ihrer Werte.
nim_why_lost_value = { $misere ->
    [yes] Das Misère-Spiel ist am Ende anders: Ein Haufen allein ist verloren, wenn sein Wert 1 ist, nicht 0.
   *[no] Ein Haufen allein ist verloren, wenn sein Wert 0 ist.
}
nim_why_period = { $start ->
    [0] Die Werte wiederholen sich alle { $length } Haufen.
   *[other] Ab Haufen { $start } wiederholen sich die Werte alle { $length } Haufen.
}
nim_why_none_lost = Keiner dieser Haufen ist verloren.
nim_why_remainders = Teile so einen Haufen durch { $length }. Er ist verloren, wenn dieser Rest bleibt: { $remainders }.
nim_other_remainders = jeder andere Rest mit dem Wert { $value }
nim_why_heap_won = Ein Haufen mit { $heap } hat den Wert { $value } und ist also gewonnen. { $winning } Egal, was der
    Gegner dann nimmt: Ziehe wieder zum Wert eines verlorenen Haufens.
nim_why_heap_lost = Ein Haufen mit { $heap } hat den Wert { $value } und ist also verloren: Nach jedem Zug ist die
    Stellung für den Gegner gewonnen.
nim_why_all_even = Jede Spalte ist gerade (die Nim-Summe ist 0), also ist die Stellung verloren. Ein Zug ändert nur eine
    Zeile. Dabei wird eine Spalte ungerade, und der Gegner kann immer alle wieder gerade machen.
nim_why_odd_columns = { $columns ->
    [1] Eine Spalte ist ungerade (die Nim-Summe ist { $nim_sum }), also ist die Stellung gewonnen.
   *[other] { $columns } Spalten sind ungerade (die Nim-Summe ist { $nim_sum }), also ist die Stellung gewonnen.
}
nim_why_evening = In der Zeile wird aus { $before } dann { $after }. Das ändert genau die ungeraden Spalten, und so sind
    alle gerade.
    { $is_smaller ->
        [yes] Die Zeile hat eine 1 in der höchsten ungeraden Spalte. Darum wird sie kleiner, und so einen Zug gibt es
            immer.
       *[no] Bei dieser Regel kann der Haufen hier auch zu dem größeren Wert kommen.
    } Jede Antwort ändert eine Zeile und macht wieder eine Spalte ungerade.
nim_why_end_is_even = Auch ganz am Ende sind alle Spalten gerade. Wer sie immer gerade macht, hat also den letzten Zug.
nim_why_misere_later = Das Misère-Spiel ist nur am Ende anders. { $by_size ->
    [yes] Ist nur noch ein Haufen mit 2 oder mehr da, dann mach die Spalten nicht mehr gerade. Lass lieber eine ungerade
        Anzahl von Haufen mit 1 übrig.
   *[no] Ist nur noch ein Haufen mit dem Wert 2 oder mehr da, dann mach die Spalten nicht mehr gerade. Lass lieber eine
        ungerade Anzahl von Haufen mit dem Wert 1 übrig.
}
nim_why_ending_by_size = Das ist das Ende, an dem das Misère-Spiel anders geht als das normale. { $has_large ->
    [yes] Es gibt nur noch einen Haufen mit 2 oder mehr.
   *[no] Es gibt keinen Haufen mit 2 oder mehr.
} Die Anzahl der Haufen mit 1 ist { $ones }. Gerade Spalten helfen nicht mehr. Verloren ist jetzt, wer eine ungerade
    Anzahl von Haufen mit 1 vor sich hat und nichts Größeres. Nach jedem Zug kann der Gegner die Anzahl wieder ungerade
    machen. Oder er hat keinen Zug mehr und gewinnt.
nim_why_ending_by_value = Das ist das Ende, an dem das Misère-Spiel anders geht als das normale. { $has_large ->
    [yes] Es gibt nur noch einen Haufen mit dem Wert 2 oder mehr.
   *[no] Es gibt keinen Haufen mit dem Wert 2 oder mehr.
} Die Anzahl der Haufen mit dem Wert 1 ist { $ones }. Gerade Spalten helfen nicht mehr. Verloren ist jetzt, wer eine
    ungerade Anzahl von Haufen mit dem Wert 1 vor sich hat und nichts Größeres. Nach jedem Zug kann der Gegner die
    Anzahl wieder ungerade machen. Oder er hat keinen Zug mehr und gewinnt.
nim_why_ending_won = Also ist die Stellung gewonnen. { $winning } Dann ist die Anzahl dieser Haufen ungerade.
nim_why_ending_lost = Diese Anzahl ist ungerade, also ist die Stellung verloren.
nim_why_golden_pairs = Verloren sind die goldenen Paare { $pairs } … Beim Paar mit dem Unterschied n ist der kleinere
    Haufen n mal der Goldene Schnitt 1,618…, abgerundet. Jede Zahl und jeder Unterschied kommt nur in einem Paar vor.
    Darum führt kein Zug von einem Paar zu einem anderen.
nim_why_golden_misere = Im Misère-Spiel sind nur die ersten zwei Paare anders.
nim_why_golden_here = Diese Haufen haben den Unterschied { $difference }. Das Paar mit diesem Unterschied ist { $pair }.
nim_why_golden_won = Also ist die Stellung gewonnen. { $winning } Das ist ein goldenes Paar.
nim_why_golden_lost = Das ist diese Stellung, also ist sie verloren.
nim_why_fibonacci_misere = Im Misère-Spiel willst du genau das letzte Streichholz übrig lassen. Zähle es also nicht mit.
nim_why_fibonacci_last = Nur dieses eine ist übrig, und es muss genommen werden. Also ist die Stellung verloren.
nim_why_fibonacci_terms = Schreibe den Haufen als Summe von Fibonacci-Zahlen (1, 2, 3, 5, 8, 13 …). Nimm immer die
    größte, die passt. Das ist seine Zeckendorf-Summe.
nim_why_fibonacci_won = Der kleinste Summand ist { $smallest }, und du darfst bis zu { $most } nehmen. Also ist die
    Stellung gewonnen. { $winning } Jeder Summand ist mehr als doppelt so groß wie der nächstkleinere. Darum kann der
    Gegner den nächsten nicht nehmen.
nim_why_fibonacci_lost = Der kleinste Summand ist { $smallest }, aber du darfst höchstens { $most } nehmen. Also ist die
    Stellung verloren. Nimmst du weniger, kann der Gegner den neuen kleinsten Summanden nehmen.
nim_why_moore_binary = Schreibe die Haufen im Zweiersystem, zähle die Einsen in jeder Spalte und teile durch
    { $modulus }. In der letzten Zeile stehen die Reste.
nim_why_moore_goal = { $is_ending ->
    [yes] Das ist das Ende, an dem das Misère-Spiel anders geht. Verlorene Stellungen haben nur Haufen mit 1, und zwar
        einen mehr als ein Vielfaches von { $modulus }.
   *[no] In den verlorenen Stellungen ist jeder Rest 0.
} Ein Zug ändert höchstens { $most } Zeilen. Das reicht nicht, um von einer solchen Stellung zu einer anderen zu kommen.
nim_why_moore_won = Diese hier ist gewonnen. { $winning } Das ist so eine Stellung.
nim_why_moore_lost = Diese hier ist so eine, also ist sie verloren.
nim_why_staircase = Nur die Haufen 1, 3, 5 … zählen, und sie spielen sich wie Nim: Was auf einen von ihnen kommt, kannst
    du sofort weiterschieben. Schreibe sie im Zweiersystem. Ein ^ zeigt eine Spalte mit einer ungeraden Anzahl von
    Einsen.
nim_why_staircase_won = Mindestens eine Spalte ist ungerade, also ist die Stellung gewonnen. { $winning } Dann ist jede
    Spalte gerade.
nim_why_staircase_lost = Jede Spalte ist gerade, also ist die Stellung verloren: Jeder Zug ändert genau eine dieser
    Zeilen.
nim_why_kayles = Kayles geht im Misère-Spiel so aus wie im normalen Spiel. Ausnahmen gibt es nur bei einigen Stellungen,
    deren Haufen alle 1, 4, 5, 9, 12, 17, 20 oder 25 groß sind (Sibert und Conway). { $wins_normally ->
        [yes] Die Werte der Haufen haben die Nim-Summe { $nim_sum }. Im normalen Spiel ist das gewonnen.
       *[no] Die Werte der Haufen haben die Nim-Summe { $nim_sum }. Im normalen Spiel ist das verloren.
    } { $is_exception ->
        [yes] Diese Stellung ist eine der Ausnahmen.
       *[no] Diese Stellung ist keine Ausnahme.
    }
nim_why_searched = Für das Misère-Spiel dieser Regel wird keine Formel benutzt, denn der Trick von Nim klappt hier
    nicht. Das Spiel wurde bis zum Ende durchgerechnet.

## The coach's bundles

coach_pairs = { $is_misere ->
    [yes] Lass kein goldenes Bündel übrig, also keins ohne Partner, bis nur noch ein Haufen mehrere Hölzer hat.
   *[no] Ein goldenes Bündel hat keinen gleich großen Partner. Lass keins übrig.
}
coach_full = { $is_misere ->
    [yes] Heb ein Streichholz für deinen Gegner auf. Lass sonst nur volle Bündel mit { $full } übrig.
   *[no] Lass nur volle Bündel mit { $full } übrig. Die goldenen Hölzer sind zu viel.
}
coach_full_then_pairs = Bündel mit { $full } zählen nicht. Lass jedem kleineren einen gleich großen Partner.
coach_ending = { $has_limit ->
    [yes] Lass außer vollen Bündeln eine ungerade Anzahl einzelner Hölzer übrig.
   *[no] Das Endspiel: Lass nur eine ungerade Anzahl einzelner Hölzer übrig.
}
coach_teams = Je { $team } gleich große Bündel sind ein Team. Goldene sind in keinem Team, also lass keins übrig.
coach_steps = Nur die Haufen 1, 3, 5 … zählen. Ein goldenes Bündel hat dort keinen Partner, also lass keins übrig.
coach_values = Jede Gruppe spielt sich wie ein Nim-Haufen mit der Zahl über ihr. Lass Zahlen übrig, deren 4er, 2er und
    1er Paare bilden.

## Puzzles

nim_puzzle_task = Nimm von einem Haufen so viele Streichhölzer, wie du willst. Wer das letzte nimmt, gewinnt. Du bist am
    Zug und kannst gewinnen: Was nimmst du?
nim_puzzle_question = Du bist am Zug und kannst gewinnen: Was tust du?
nim_reason_one_heap = Es bleiben { $size }. Die verlorenen Haufen bis dahin sind { $lost }, und kein Zug führt von
    einem davon zu einem anderen.
nim_reason_equal = Es bleiben zwei Haufen zu { $size }, also kannst du jeden Zug im anderen Haufen nachmachen.
nim_reason_groups = Es bleiben { $heaps }. Volle Gruppen zu { $full } zählen nicht, denn du kannst jeden Zug zu {
    $full } ergänzen. Der Rest ist { $rests }, und das ist im einfachen Nim verloren.
nim_reason_bundles = Es bleiben { $heaps }. In Bündeln zu 1, 2, 4 und 8 sind das { $sums }, also hat jedes Bündel
    einen Partner.
nim_reason_values = Es bleiben { $heaps }, mit den Grundy-Werten { $values }. Deren Nim-Summe ist 0, also verliert,
    wer nun am Zug ist.
nim_chart_task = { $has_two ->
    [yes] Jedes Kästchen steht für zwei Haufen.
   *[no] Jedes Kästchen steht für einen Haufen.
} Fang mit dem kleinsten an. Ein Kästchen ist gewonnen, wenn ein Zug zu einem verlorenen führt, und verloren, wenn
    jeder Zug zu einem gewonnenen führt. Welches Muster bilden die verlorenen?
nim_chart_title = Gewonnene und verlorene Haufen

## Codes with three heaps, unequal ones or a tail

nim_code_tail = Die Ziffern, die sich wiederholen, stehen am Ende in eckigen Klammern, wie in 4.[3].
nim_amounts_on = { $first }, { $second }, { $third } und so weiter
nim_rest = { $rest ->
    [nothing] nichts
    [one] einen Haufen
    [two] zwei Haufen
   *[three] drei Haufen
}
nim_rule_leave = { $unequal ->
    [yes] Du darfst { $amounts } von einem Haufen nehmen und davon { $rests } übrig lassen, keine zwei gleich groß.
   *[no] Du darfst { $amounts } von einem Haufen nehmen und davon { $rests } übrig lassen.
}
nim_move_split_in_three = { $takes ->
    [yes] { $amount } von Haufen { $heap } nehmen und den Rest in { $first }, { $second } und { $third } teilen
   *[no] Haufen { $heap } in { $first }, { $second } und { $third } teilen
}

## Several rules, own rules and counts

nim_mixed_misere = Haufen mit eigenen Regeln lassen sich nur im normalen Spiel lösen.
    Gib für Misère allen Haufen eine Regel, ohne @.
nim_cannot_mix = Bei der Regel { $rule } hat ein Haufen keinen eigenen Grundy-Wert. Darum geht sie nicht mit @.
    Mach sie zur Regel des ganzen Spiels, und gib die Haufen ohne @ an.
nim_too_many_rules = In einer Stellung sind höchstens { $limit } verschiedene Regeln erlaubt.
nim_why_mixed = Für diese Haufen gelten verschiedene Regeln, aber jeder Zug betrifft nur einen von ihnen.
nim_option_not_smaller = Ein Zug lässt von einem Haufen von { $heap } einen von { $part } übrig. Jeder übrige Haufen
    muss kleiner sein.

## Misère quotients

nim_why_quotient = Im Misère-Spiel dieser Regel entscheidet nicht die Nim-Summe. Stattdessen hat jeder Haufen ein
    Element
    des Misère-Quotienten, geschrieben als Buchstaben mit Potenzen, und eine Stellung hat das Produkt der Elemente ihrer
    Haufen.
nim_why_quotient_whole = Für Haufen jeder Größe gibt es { $order } Elemente. Davon sind { $lost } verloren.
nim_why_quotient_part = Für Haufen bis { $heap } gibt es { $order } Elemente. Davon sind { $lost } verloren.
nim_why_quotient_product = { $is_lost ->
    [yes] Hier ist das Produkt { $element }, also eines der verlorenen Elemente.
   *[no] Hier ist das Produkt { $element }, also keines der verlorenen Elemente.
}
nim_why_quotient_after = Nach diesem Zug ist das Produkt { $element }, und das ist verloren.

nim_title = Nim

number_negative = { $word } ist kleiner als 0.
number_too_large = { $word } ist zu groß.
format_amount = Anzahl
format_amount_up_to = Anzahl, bis { $most }
format_heap_and_amount = Haufen Anzahl
format_several_heaps = Haufen Anzahl, oder Haufen Anzahl Haufen Anzahl
format_split = Haufen Anzahl, oder zum Teilen: Haufen Anzahl 3+4

nim_rules_play = Ihr nehmt abwechselnd Streichhölzer. Beim einfachen Nim nimmst du von einem Haufen, so viele du willst.
    Wer das letzte Streichholz nimmt, gewinnt. Du kannst aber auch einstellen, dass der letzte Zug verliert.
    Das heißt Misère-Spiel.
nim_rules_coach = Zum Gewinnen gibt es einen Trick, und unter „Lernen“ findest du ihn selbst. Der Trainer zeichnet ihn:
    Die Streichhölzer rücken zu Bündeln zusammen, und die goldenen zeigen, was du nehmen musst. Eine Stellung heißt
    „verloren“, wenn verliert, wer am Zug ist, solange der Gegner keinen Fehler macht. Sonst heißt sie „gewonnen“.
nim_rules_typing = Du kannst einen Zug auch schreiben. „2 3“ nimmt drei von Haufen 2. „2 1 3+4“ nimmt eins und teilt den
    Rest. „1 5 2 5“ nimmt je fünf von zwei Haufen.
nim_preset = { $choice ->
    [classic] 3-4-5
    [matches] 13 Streichhölzer
    [marienbad] Marienbad
    [kayles] Kayles
   *[wythoff] Wythoff
}
nim_field_heaps = Haufen
nim_field_rule = Regel
nim_rule_examples = Zum Beispiel: nim, kayles oder take 1,2,3 für „Nimm 1, 2 oder 3“.
nim_field_move = Dein Zug: erst Haufen, dann Anzahl
nim_make_move = Ziehen
nim_heap = Haufen { $heap }
nim_match = Haufen { $heap }, Streichholz { $place } von { $size }
nim_gesture = { $choice ->
    [range] Tippe auf das erste und das letzte, das du nimmst.
    [split] Tippe auf ein Streichholz: Davor wird geteilt.
    [several] Tippe auf ein Streichholz in einem oder mehreren Haufen.
   *[take] Tippe auf ein Streichholz: Du wählst es und alle rechts davon.
}
nim_type_move = Schreibe deinen Zug: erst den Haufen, dann die Anzahl.
nim_at_most = Jetzt höchstens { $most }.
nim_blurb = Nimm Streichhölzer weg, und nimm das letzte. Es gibt einen Trick: Findest du ihn?
nim_puzzle_prompt = Finde den Zug, der gewinnt. Nimm von einem Haufen, so viele du willst. Wer das letzte Streichholz
    nimmt, gewinnt.
nim_course_task = { $choice ->
    [six_matches] Nimm 1, 2 oder 3 Streichhölzer. Wer das letzte nimmt, gewinnt. Wie viele lässt du am besten liegen?
    [thirteen_matches] Dieses Spiel beginnt mit 13, und die Regel bleibt. Wie schaffst du es sicher, am Ende 4 liegen zu
        lassen?
    [two_heaps] Zwei Haufen. Nimm, so viele du willst, aber nur von einem Haufen. Das letzte Streichholz gewinnt.
    [three_heaps] Drei Haufen. Lass nicht zu, dass der Computer nur zwei gleiche Haufen übrig lässt!
    [bundles] Jeder Haufen ist in Bündel von 4, 2 und 1 geteilt. Ein goldenes Bündel hat keinen Partner. Probiere Züge
        aus und achte auf das Gold.
    [columns] Bündle jetzt im Kopf. Zähle die Vierer, die Zweier und die Einer: Welche haben keinen Partner?
    [last_loses] Eine neue Regel: Wer das letzte Streichholz nimmt, verliert! Was lässt du jetzt liegen?
   *[misere_game] Das letzte Streichholz verliert weiterhin. Wie lange hilft der alte Trick?
}
nim_course_idea = { $choice ->
    [six_matches] Du hast 4 liegen lassen. Ob dein Gegner dann 1, 2 oder 3 nimmt: Du kannst den Rest nehmen.
    [thirteen_matches] Lass 12 liegen, dann 8, dann 4. Egal, was dein Gegner nimmt: Du ergänzt es zu 4.
    [two_heaps] Mach die beiden Haufen gleich groß. Dann machst du jeden Zug im anderen Haufen nach, und das letzte
        Streichholz gehört dir.
    [three_heaps] 1, 2 und 3 ist so gut wie zwei gleiche Haufen. Denk dir die 3 als eine 2 und eine 1: Dann hat jeder
        Teil einen Partner.
    [bundles] Lass jedes Bündel mit einem gleich großen Partner liegen. Jeder Zug macht ein Paar kaputt, und du kannst
        es immer wieder richten.
    [columns] Bündel sind Zahlen im Zweiersystem: 5 ist 101, also ein Vierer, kein Zweier, ein Einer. Schreibe die
        Haufen untereinander und lass in jeder Spalte eine gerade Anzahl Einsen.
    [last_loses] Hat nur noch ein Haufen mehrere Streichhölzer, lass eine ungerade Anzahl einzelner liegen. Diese
        Spielart heißt Misère.
   *[misere_game] Bilde Paare wie vorher, bis nur noch ein Haufen mehrere Streichhölzer hat. Dann lass eine ungerade
        Anzahl einzelner liegen. Jetzt kannst du Nim!
}

quotient_whole = Der Misère-Quotient hat { $order } Elemente. Davon sind { $lost } verloren. Es ist bewiesen, dass sich
    die
    Elemente der Haufen ab Haufen { $start } alle { $period } Haufen wiederholen. Er gilt also für Haufen jeder Größe.
quotient_part = Der Misère-Quotient der Haufen bis { $heap } hat { $order } Elemente. Davon sind { $lost } verloren. Es
    ist
    keine Periode bewiesen, darum sagt er nichts über größere Haufen.
quotient_heading = { $choice ->
    [generators] Erzeuger, jeder mit seinem ersten Haufen
    [relations] Relationen
    [lost] Verlorene Elemente
   *[heaps] Das Element jedes Haufens
}

nim_rule_fibonacci_numbers = Nimm eine Fibonacci-Zahl (1, 2, 3, 5, 8…) von einem Haufen.
nim_rule_primes = Nimm eine Primzahl (2, 3, 5, 7…) von einem Haufen.
nim_rule_powers = Nimm 1, { $base } oder eine höhere Potenz von { $base } von einem Haufen.
nim_rule_given = Mach auf einem Haufen einen der Züge, die { $name } erlaubt.
nim_move_replace = Haufen { $heap } durch { $parts } ersetzen
nim_move_remove = Haufen { $heap } entfernen
nim_format_given = Haufen und Anzahl, oder 1 = 3+4
nim_given_no_move = Auf Haufen { $heap } gibt es keinen Zug.
nim_given_not_allowed = Das erlaubt die Regel nicht. Die Züge auf Haufen { $heap } sind { $moves }.
nim_code_other_sign = Von der Schreibweise von CGSuite liest Parlour die Ziffern 0 bis F, ! und eckige Klammern, aber
    nicht { $sign }. Eine Regeldatei kann so ein Spiel beschreiben.
nim_bad_base = Gib eine Basis von 2 oder mehr an, zum Beispiel take:powers-of-2.
nim_no_quotient_of_file = Quotienten werden für Codes und Regeln mit take: berechnet, aber nicht für Regeldateien.
nim_count_steps_in_order = Auf einer Treppe entscheidet die Reihenfolge der Haufen, wer gewinnt. Darum lassen sie sich
    nur mit Reihenfolge zählen.
nim_count_one_by_one = Kein Satz zählt diese Stellungen, also muss jede gelöst werden, und sie liegen über der Grenze
    von { $limit }. Nimm weniger oder kleinere Haufen.

nim_count_searches_too_long = Jede dieser Stellungen muss durchsucht werden, und das liegt über der Grenze von wenigen
    Sekunden Arbeit. Nimm weniger oder kleinere Haufen.
nim_count_too_large = Diese Anzahl hat zu viele Stellen, um sie in wenigen Sekunden auszurechnen. Nimm weniger Haufen.
    Wenn ihre Reihenfolge zählt und sie gleich sein dürfen, geht der Rest bei einer Division für jede Anzahl schnell.
