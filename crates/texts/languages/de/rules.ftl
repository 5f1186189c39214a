rule_place = Zeile { $line }, Spalte { $column }
rule_place_in_expression = der Ausdruck, Spalte { $column }
rule_in_position = Das geschah in der Stellung { $position }.
rule_syntax = Das ist kein gültiges Python: { $reason }.
rule_too_long = Der Text liegt über der Grenze von { $limit }.
rule_too_deep = Diese Anweisung liegt über der Grenze von { $limit } offenen Operatoren und Klammern. Teile sie auf.
rule_too_many_variables = Diese Funktion liegt über der Grenze von { $limit } Variablen und Zwischenwerten. Teile sie
    auf.
rule_unsupported = Diesen Teil von Python führt Parlour nicht aus: { $what }. Eine Regeldatei hat ganze Zahlen,
    Wahrheitswerte, Tupel und Listen, dazu def, if, for und while.
rule_text = Die einzigen Texte in einer Regeldatei sind "win", "loss" und "draw". Nimm für alles andere Zahlen.
rule_true_division = / ergibt eine Kommazahl, und eine Regeldatei hat nur ganze Zahlen. Teile mit //.
rule_identity = Hier geht „is“ nur mit None, True und False. Vergleiche mit ==.
rule_misplaced = { $word } kann hier nicht stehen.
rule_unknown_name = { $name } ist in der Datei nicht definiert und ist keine der Funktionen, die Parlour hat.
rule_unknown_import = { $name } lässt sich nicht importieren. Eine Regeldatei hat die Namen von parlour, und gcd,
    isqrt und comb aus math.
rule_unbound = Dieser Name hat noch keinen Wert.
rule_assertion = Diese Behauptung ist falsch.
rule_division_by_zero = Hier wird durch null geteilt.
rule_negative = { $function } nimmt hier keine negative Zahl.
rule_no_inverse = Diese Zahl hat zu diesem Modul kein Inverses.
rule_wrong_operands = { $operator } geht nicht mit { $left } und { $right }.
rule_no_order = Werte der Typen { $left } und { $right } lassen sich nicht ordnen.
rule_wrong_type = { $function } nimmt hier keinen Wert vom Typ { $kind }.
rule_no_items = Ein Wert vom Typ { $kind } hat keine Elemente.
rule_no_method = Ein Wert vom Typ { $kind } hat keine Methode { $method }.
rule_unchangeable = Ein Wert vom Typ { $kind } lässt sich nicht ändern.
rule_not_callable = Ein Wert vom Typ { $kind } lässt sich nicht aufrufen.
rule_no_such_index = Den Index { $index } gibt es nicht, denn die Länge ist { $length }.
rule_item_count = Die Zahl der Elemente ist { $found } und muss { $wanted } sein.
rule_zero_step = Eine Schrittweite kann nicht null sein.
rule_empty = { $function } hat kein Element zu geben.
rule_not_found = { $function } findet dieses Element nicht.
rule_argument_count = { $function } nimmt nicht diese Zahl von Argumenten: { $count }.
rule_missing_argument = { $function } braucht das Argument { $name }.
rule_unknown_argument = { $function } nimmt kein Argument mit dem Namen { $name }.
rule_given_twice = { $name } ist zweimal angegeben.
rule_generator_running = Dieser Generator läuft schon.
rule_cannot_show = Ein Wert vom Typ { $kind } lässt sich nicht zeigen. Frag nach Zahlen, Tupeln, Listen oder
    Stellungen.
rule_too_many_steps = Das liegt über der Grenze von { $limit } Schritten. Die Frage ist zu groß, oder eine Schleife
    endet nie.
rule_too_much_memory = Das liegt über der Grenze von { $limit } Speicher. Die Frage ist zu groß, oder das Spiel endet
    nie.
rule_integer_too_large = Eine Zahl liegt hier über der Grenze von { $limit } Bit.
rule_range_too_large = Ein range liegt über der Grenze von 2^62 für seine Zahlen und seine Länge.
rule_nested_too_deep = Das liegt über der Grenze von { $limit } Ebenen ineinander.
rule_position_too_large = Eine Stellung liegt über der Grenze von { $limit }.
rule_no_game = Die Datei hat kein Spiel. Schreib @game über die Funktion, die die Züge liefert.
rule_expression_no_position = { $text } ist keine Stellung. Ruf ein Spiel auf, zum Beispiel { $example }.
rule_not_a_position = Hier muss eine Stellung stehen, und das ist vom Typ { $kind }. Ruf ein Spiel auf, oder gib
    NOTHING an.
rule_bad_game_argument = Die Argumente eines Spiels sind ganze Zahlen oder Tupel davon, und dieses ist vom Typ
    { $kind }.
rule_needs_points = Dieser Zug hat keine Punkte. In einem Spiel um Punkte liefert yield erst die Punkte und dann die
    Stellung.
rule_scored_sum = Ein Spiel um Punkte kann keine Summe von Teilen sein. Halte seinen ganzen Zustand in einem Aufruf.
rule_misere_with_points = Ein Spiel um Punkte hat kein Misère-Spiel.
rule_misere_with_cycles = Ein Spiel mit Kreisen wird nur im normalen Spiel gelöst.
rule_cycle = Das Spiel kann ewig im Kreis gehen: { $cycle }. { $has_cycles ->
    [yes] So eine Stellung hat einen Ausgang, aber keinen Wert.
   *[no] Wenn das gewollt ist, schreib @game(cycles=True) über das Spiel.
}
rule_not_one_heap = Eine Regel für Haufen hat genau ein Spiel mit einer ganzen Zahl, ohne Punkte und Kreise. Nimm für
    diese Datei parlour rule solve oder parlour rule eval.
rule_not_a_heap = Ein Zug hinterlässt { $position }, und das ist kein Haufen von 0 bis 2^64 − 1.
rule_goal_points = Wer am Ende mehr Punkte hat, gewinnt.
rule_verdict_draw = Unentschieden: Bei perfektem Spiel endet es nie.
rule_move = nach { $position } ziehen
rule_move_with_points = nach { $position } ziehen (Punkte: { $points })
rule_move_format = seine Nummer oder die neue Stellung
rule_not_a_move = { $text } ist hier kein Zug. Gib eine Zahl von 1 bis { $count } an, oder eine Stellung wie
    { $example }.
rule_more_moves = Weitere Züge, die hier nicht stehen: { $count }.
rule_points_of = { $player }: { $points }.
rule_label_value = Wert { $value }
rule_label_margin = Vorsprung { $margin }
rule_label_outcome = { $outcome ->
    [win] der Gegner gewinnt
    [draw] unentschieden
   *[loss] der Gegner verliert
}
rule_why_over = Es gibt keinen Zug mehr, also ist das Spiel aus.
rule_why_value = Diese Stellung hat den Grundy-Wert { $value }: die kleinste Zahl, zu der kein Zug führt. { $is_sum ->
    [yes] Er ist auch das XOR der Werte ihrer Teile. Ein Zug gewinnt, wenn er zum Wert 0 führt.
   *[no] Ein Zug gewinnt, wenn er zum Wert 0 führt.
}
rule_why_outcomes = { $has_cycles ->
    [yes] Eine Stellung ist gewonnen, wenn ein Zug zu einer verlorenen führt, und verloren, wenn jeder Zug zu einer
        gewonnenen führt. Von jeder anderen aus endet das Spiel nie, und das ist ein Unentschieden.
   *[no] Jeder Zug wurde bis zum Ende des Spiels verfolgt. Eine Stellung ist gewonnen, wenn der Gegner nach einem Zug
        verloren ist.
}
rule_why_points = Der Vorsprung eines Zugs sind seine Punkte minus der Vorsprung, den der Gegner danach bei perfektem
    Spiel bekommt.
rule_why_best = Kein Zug ist besser als dieser: { $described }.

rule_must_yield = Ein Spiel muss seine Züge mit yield liefern, aber dieses gibt einen Wert vom Typ { $kind } zurück.
rule_game_by_name = Die Argumente eines Spiels stehen in ihrer Reihenfolge, ohne Namen.
rule_hint_negative = Eine Zahl darin ist negativ. Fehlt eine Bedingung?
rule_hint_sum = Um Stellungen zu addieren, schreib sum(parts, NOTHING).

rule_has_points = Dieser Zug hat Punkte. Über einem Spiel um Punkte steht @game(scored=True), und man fragt es mit
    margin, nicht mit value, outcome oder winning.
rule_comma_for_sum = Die Teile einer Stellung verbindet man mit +, nicht mit einem Komma.
rule_not_yielded = Das hier hätte keine Wirkung. Ein Zug braucht yield, und die Züge eines Generators brauchen yield
    from.
