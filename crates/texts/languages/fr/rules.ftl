rule_place = ligne { $line }, colonne { $column }
rule_place_in_expression = l’expression, colonne { $column }
rule_in_position = C’est arrivé dans la position { $position }.
rule_syntax = Ce n’est pas du Python valide : { $reason }.
rule_too_long = Le texte dépasse la limite de { $limit }.
rule_too_deep = Cette instruction dépasse la limite de { $limit } opérateurs et parenthèses ouverts. Découpe-la.
rule_too_many_variables = Cette fonction dépasse la limite de { $limit } variables et valeurs intermédiaires.
    Découpe-la.
rule_unsupported = Parlour n’exécute pas cette partie de Python : { $what }. Un fichier de règles a des entiers, des
    booléens, des tuples et des listes, avec def, if, for et while.
rule_text = Les seuls textes d’un fichier de règles sont "win", "loss" et "draw". Utilise des nombres pour le reste.
rule_true_division = / donne un nombre à virgule, et un fichier de règles n’a que des entiers. Divise avec //.
rule_identity = Ici, « is » ne marche qu’avec None, True et False. Compare avec ==.
rule_misplaced = { $word } ne peut pas se trouver ici.
rule_unknown_name = Le nom { $name } n’est pas défini dans le fichier, et ce n’est pas une des fonctions de Parlour.
rule_unknown_import = Impossible d’importer { $name }. Un fichier de règles a les noms de parlour, ainsi que gcd,
    isqrt et comb de math.
rule_unbound = Ce nom n’a pas encore de valeur.
rule_assertion = Cette assertion est fausse.
rule_division_by_zero = C’est une division par zéro.
rule_negative = { $function } n’accepte pas de nombre négatif ici.
rule_no_inverse = Ce nombre n’a pas d’inverse pour ce module.
rule_wrong_operands = { $operator } ne marche pas avec { $left } et { $right }.
rule_no_order = Des valeurs des types { $left } et { $right } ne peuvent pas être ordonnées.
rule_wrong_type = { $function } n’accepte pas ici une valeur du type { $kind }.
rule_no_items = Une valeur du type { $kind } n’a pas d’éléments.
rule_no_method = Une valeur du type { $kind } n’a pas de méthode { $method }.
rule_unchangeable = Une valeur du type { $kind } ne peut pas être modifiée.
rule_not_callable = Une valeur du type { $kind } ne peut pas être appelée.
rule_no_such_index = L’indice { $index } n’existe pas, car la longueur est { $length }.
rule_item_count = Le nombre d’éléments est { $found }, et il doit être { $wanted }.
rule_zero_step = Le pas ne peut pas être nul.
rule_empty = { $function } n’a aucun élément à donner.
rule_not_found = { $function } ne trouve pas cet élément.
rule_argument_count = { $function } n’accepte pas ce nombre d’arguments : { $count }.
rule_missing_argument = { $function } a besoin de l’argument { $name }.
rule_unknown_argument = { $function } n’accepte pas d’argument nommé { $name }.
rule_given_twice = { $name } apparaît deux fois.
rule_generator_running = Ce générateur est déjà en cours.
rule_cannot_show = Une valeur du type { $kind } ne peut pas être affichée. Demande des nombres, des tuples, des listes
    ou des positions.
rule_too_many_steps = Cela dépasse la limite de { $limit } pas. La question est trop grande, ou une boucle ne finit
    jamais.
rule_too_much_memory = Cela dépasse la limite de { $limit } de mémoire. La question est trop grande, ou le jeu ne
    finit jamais.
rule_integer_too_large = Un entier dépasse ici la limite de { $limit } bits.
rule_range_too_large = Un range dépasse la limite de 2^62 pour ses nombres et sa longueur.
rule_nested_too_deep = Cela dépasse la limite de { $limit } niveaux imbriqués.
rule_position_too_large = Une position dépasse la limite de { $limit }.
rule_no_game = Le fichier n’a pas de jeu. Écris @game au-dessus de la fonction qui donne les coups.
rule_expression_no_position = { $text } n’est pas une position. Appelle un jeu, comme dans { $example }.
rule_not_a_position = Il faut ici une position, et ceci est du type { $kind }. Appelle un jeu, ou écris NOTHING.
rule_bad_game_argument = Les arguments d’un jeu sont des entiers ou des tuples d’entiers, et celui-ci est du type
    { $kind }.
rule_needs_points = Ce coup n’a pas de points. Dans un jeu à points, yield donne d’abord les points, puis la position.
rule_scored_sum = Un jeu à points ne peut pas être une somme de parties. Garde tout son état dans un seul appel.
rule_misere_with_points = Un jeu à points n’a pas de version misère.
rule_misere_with_cycles = Un jeu avec des cycles n’est résolu qu’en version normale.
rule_cycle = La partie peut tourner en rond sans fin : { $cycle }. { $has_cycles ->
    [yes] Une telle position a un résultat, mais pas de valeur.
   *[no] Si c’est voulu, marque le jeu avec @game(cycles=True).
}
rule_not_one_heap = Une règle pour des tas a un seul jeu, avec un entier, sans points ni cycles. Utilise parlour rule
    solve ou parlour rule eval pour ce fichier.
rule_not_a_heap = Un coup laisse { $position }, qui n’est pas un tas de 0 à 2^64 − 1.
rule_goal_points = Celui qui a le plus de points à la fin gagne.
rule_verdict_draw = Égalité : avec un jeu parfait, la partie ne finit jamais.
rule_move = aller à { $position }
rule_move_with_points = aller à { $position } (points : { $points })
rule_move_format = son numéro, ou la nouvelle position
rule_not_a_move = { $text } n’est pas un coup ici. Donne un nombre de 1 à { $count }, ou une position comme
    { $example }.
rule_more_moves = Autres coups non affichés : { $count }.
rule_points_of = { $player } : { $points }.
rule_label_value = valeur { $value }
rule_label_margin = avance { $margin }
rule_label_outcome = { $outcome ->
    [win] l’adversaire gagne
    [draw] égalité
   *[loss] l’adversaire perd
}
rule_why_over = Il ne reste aucun coup, donc la partie est finie.
rule_why_value = Cette position a la valeur de Grundy { $value } : le plus petit nombre auquel aucun coup ne mène. { $is_sum ->
    [yes] C’est aussi le XOR des valeurs de ses parties. Un coup gagne s’il mène à la valeur 0.
   *[no] Un coup gagne s’il mène à la valeur 0.
}
rule_why_outcomes = { $has_cycles ->
    [yes] Une position est gagnante si un coup mène à une perdante, et perdante si tous les coups mènent à une
        gagnante. Depuis toute autre, la partie ne finit jamais, et c’est une égalité.
   *[no] Chaque coup a été suivi jusqu’à la fin de la partie. Une position est gagnante si un coup laisse à
        l’adversaire une position perdante.
}
rule_why_points = L’avance d’un coup, ce sont ses points, moins l’avance que l’adversaire obtient ensuite avec un jeu
    parfait.
rule_why_best = Aucun coup n’est meilleur que celui-ci : { $described }.

rule_must_yield = Un jeu doit donner ses coups avec yield, mais celui-ci renvoie une valeur du type { $kind }.
rule_game_by_name = Les arguments d’un jeu se donnent dans l’ordre, sans noms.
rule_hint_negative = Un de ses nombres est négatif. Manque-t-il une condition ?
rule_hint_sum = Pour additionner des positions, écris sum(parts, NOTHING).

rule_has_points = Ce coup a des points. Un jeu à points est marqué avec @game(scored=True), et s’interroge avec
    margin, pas avec value, outcome ou winning.
rule_comma_for_sum = Les parties d’une position se joignent avec +, pas avec une virgule.
rule_not_yielded = Ceci n’aurait aucun effet. Un coup demande yield, et ceux d’un générateur demandent yield from.
