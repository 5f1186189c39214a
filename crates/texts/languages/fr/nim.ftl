### Model-translated from ../en/nim.ftl, which explains the arguments.

## Rules

nim_rule_nim = Prends-en autant que tu veux dans un seul tas.
nim_rule_take = Prends-en { $amounts } dans un seul tas.
nim_rule_squares = Prends un nombre carré (1, 4, 9, 16…) dans un seul tas.
nim_rule_wythoff = Prends-en autant que tu veux dans un seul tas, ou le même nombre dans les deux.
nim_rule_fibonacci = Au début, prends-en autant que tu veux, mais pas tout. Ensuite, prends au plus le double du coup
    précédent.
nim_rule_moore = Prends-en autant que tu veux, dans { $heaps } tas au plus à la fois.
nim_rule_staircase = Fais-en passer autant que tu veux d’un tas au tas précédent, ou du tas 1 hors de la table.
nim_rule_split = { $unequal ->
    [yes] Coupe un tas en deux tas de tailles différentes.
   *[no] Coupe un tas en deux.
}
nim_rule_or_split = Tu peux aussi couper un tas en deux sans rien prendre.
nim_rule_rest = { $rest ->
    [nothing] Cela doit vider le tas.
    [something] Il doit en rester quelque chose.
    [split] Coupe ensuite le reste en deux.
    [nothing_or_split] S’il reste quelque chose, coupe-le en deux.
    [something_or_split] Il doit rester quelque chose, et tu peux le couper en deux.
   *[anything] Tu peux couper le reste en deux.
}
nim_rule_rest_if = { $rest ->
    [nothing] Si tu en prends { $amounts }, cela doit vider le tas.
    [something] Si tu en prends { $amounts }, il doit rester quelque chose.
    [split] Si tu en prends { $amounts }, tu dois couper le reste en deux.
    [nothing_or_split] Si tu en prends { $amounts } et qu’il reste quelque chose, tu dois le couper en deux.
    [something_or_split] Si tu en prends { $amounts }, il doit rester quelque chose, et tu peux le couper en deux.
   *[anything] Si tu en prends { $amounts }, tu peux couper le reste en deux.
}

## Moves

nim_move_take = prendre { $amount } dans le tas { $heap }
nim_move_take_several = prendre { $takes }
nim_one_take = { $amount } dans le tas { $heap }
nim_move_split = couper le tas { $heap } en { $first } et { $second }
nim_move_take_and_split = prendre { $amount } dans le tas { $heap } et couper le reste en { $first } et { $second }
nim_move_step = faire passer { $amount } du tas { $heap } au tas { $lower }

## Moves that are refused

nim_not_a_move = Tape le numéro du tas et une quantité, par exemple 1 2.
nim_bad_number_in_move = { $fault } Tape le numéro du tas et une quantité, par exemple 1 2.
nim_heap_zero = Les tas sont numérotés à partir de 1.
nim_too_many_heaps_in_move = Ce coup prend dans { $heaps } tas. { $rule }
nim_heap_twice = Le tas { $heap } est indiqué deux fois.
nim_amounts_differ = Les quantités sont différentes. { $rule }
nim_no_such_heap = Il n’y a pas de tas { $heap }. Cette partie a { $heaps } tas.
nim_heap_empty = Le tas { $heap } est vide.
nim_heap_too_small = Le tas { $heap } n’en contient que { $size }.
nim_empty_part = Quand tu coupes un tas, chaque part doit valoir au moins 1.
nim_wrong_parts = La somme des parts doit faire { $rest } : c’est ce qui reste du tas { $heap }.
nim_takes_nothing = Il faut en prendre au moins 1.
nim_most_allowed = Pour ce coup, on peut en prendre { $most } au plus.
nim_cut_not_allowed = La règle ne le permet pas. { $rule } Pour couper un tas, tape par exemple 1 2 3+4.
nim_split_not_allowed = La règle ne permet pas de couper un tas. { $rule }
nim_amount_not_allowed = La règle ne permet pas d’en prendre { $amount }. { $rule }
nim_heap_overflows = Le tas { $heap } dépasserait { $largest }.

## Positions and rules that are refused

nim_no_heaps = Il n’y a aucun tas. Indique leurs tailles, par exemple 3 4 5.
nim_bad_heap = Le tas { $heap } est illisible. { $fault } { $is_too_large ->
    [yes] Un tas est un nombre entier de 0 à { $largest }.
   *[no] Donnez des nombres entiers séparés par des espaces, comme 3 4 5.
}
nim_bad_rule = { $text } n’est pas une règle. { $fault }
nim_unknown_rule = Utilise nim, take:1-3, take:1,3,4, take:squares, take:fibonacci, take:primes, take:powers-of-2,
    un code comme 0.77, kayles, lasker, dawson,
    dawson-kayles, officers, treblecross, grundy, wythoff, fibonacci, moore:2 ou staircase.
nim_bad_moore = Indique dans combien de tas au plus un coup peut prendre, 1 ou davantage, comme dans moore:2.
nim_amount_zero = Un coup en prend au moins 1 : enlève donc le 0.
nim_bad_amount = { $fault } Écris les quantités comme dans take:1-3 ou take:1,3,4.
nim_range_backwards = { $first }-{ $last } est à l’envers. Écris { $last }-{ $first }.
nim_code_start = Un code commence par 0., 4., 8. ou C., car un coup qui ne prend rien doit couper le tas.
nim_code_digit = Un code a les chiffres 0 à 9 et A à F, parfois suivis du signe « ! », mais pas { $letter }.
nim_code_no_move = Ce code ne permet aucun coup. Indique un chiffre autre que 0.
nim_code_too_long = { $limit ->
    [one] Ce code dépasse la limite de { $limit } chiffre.
   *[other] Ce code dépasse la limite de { $limit } chiffres.
}
nim_heap_too_large = Un tas de { $heap } est hors de portée, car cette règle ne montre aucune période dans les tas qui
    peuvent être calculés. Utilise des tas de { $largest } au plus.
nim_value_past_64_bits = La valeur d’un tas de { $heap } ne tient pas sur 64 bits. Utilise un tas plus petit.
nim_heap_count = La règle { $rule } se joue avec { $wanted } tas, et non { $given }.
nim_bad_last_take = La dernière prise vaut 1 ou plus, et ne compte qu’avec la règle fibonacci.
nim_no_values = Avec la règle { $rule }, un tas seul n’a pas de valeur de Grundy : il n’y a donc ni liste ni période.
    Résous plutôt une position.
nim_no_quotient = Avec la règle { $rule }, les tas ne se jouent pas séparément : elle n’a donc pas de quotient misère.
nim_search_too_large = Le quotient misère de cette règle ne va pas jusqu’à ces tas, et une recherche dépasse la limite
    de 2 millions de positions ou de coups. Utilise moins de tas, ou des tas plus petits.
nim_too_many_heaps = Cette règle ne montre pas de période assez tôt : ses valeurs ne se calculent que pour les tas de
    moins de { $limit }.
nim_value_too_large = La valeur du tas de { $heap } dépasse la limite de { $limit }. Utilise des tas plus petits.
nim_out_of_memory = Il n’y a pas assez de mémoire pour les valeurs de { $heaps } tas. Demandes-en moins.
nim_kept_foreign = Le fichier ne contient pas de valeurs enregistrées par Parlour.
nim_kept_newer = Le fichier est au format { $version }, qui demande une version plus récente de Parlour.
nim_kept_other_rule = Le fichier contient les valeurs de la règle { $kept }, et non de la règle { $rule }.
nim_kept_damaged = Le début du fichier est endommagé : sa règle est donc inconnue.

## The labels of tables

nim_label_heap = tas { $heap }
nim_label_size_and_value = { $size } (valeur { $value })
nim_label_others = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
nim_label_odd = impair
nim_label_remainder = reste
nim_label_heaps = tas
nim_label_values = valeur
nim_label_lost = perdant

## Why a position is won or lost

nim_winning_move = Voici un coup gagnant : { $described }. Il reste alors { $leaves }.
nim_winning_split = Voici un coup gagnant : { $described }.
nim_why_over = { $has_won ->
    [yes] Il ne reste aucun coup. En version misère, le dernier coup perd, donc celui qui doit jouer a gagné.
   *[no] Il ne reste aucun coup. Le dernier coup gagne, donc celui qui doit jouer a perdu.
}
nim_why_unknown = On ne sait pas qui gagne. { $reason }
nim_why_won = La position est gagnante. { $winning } Ensuite, toutes les réponses perdent.
nim_why_lost = La position est perdante : l’adversaire a une réponse gagnante à chaque coup.
nim_why_binary = { $by_size ->
    [yes] Écris les tas en binaire, l’un sous l’autre, et compte les 1 de chaque colonne.
   *[no] Écris les valeurs des tas en binaire, l’une sous l’autre, et compte les 1 de chaque colonne.
} Un ^ signale un compte impair.
nim_why_values = Donne à chaque tas une valeur : le plus petit nombre qui n’est la valeur d’aucun tas qu’il peut
    devenir.
nim_why_two_heaps = Deux tas ensemble ont pour valeur la somme de Nim (XOR) de leurs valeurs.
nim_why_lost_value = { $misere ->
    [yes] La version misère diffère en fin de partie : un tas seul est perdant quand sa valeur est 1, et non 0.
   *[no] Un tas seul est perdant quand sa valeur est 0.
}
nim_why_period = { $start ->
    [0] Les valeurs se répètent avec une période de { $length }.
   *[other] Les valeurs se répètent avec une période de { $length }, à partir du tas de { $start }.
}
nim_why_none_lost = Aucun de ces tas n’est perdant.
nim_why_remainders = Un de ces tas est perdant si sa division par { $length } a pour reste { $remainders }.
nim_other_remainders = tout autre reste de valeur { $value }
nim_why_heap_won = Un tas de { $heap } a la valeur { $value } : il est donc gagnant. { $winning } Quoi que l’adversaire
    prenne ensuite, reviens à la valeur d’un tas perdant.
nim_why_heap_lost = Un tas de { $heap } a la valeur { $value }, donc il est perdant : chaque coup laisse une position
    gagnante à l’adversaire.
nim_why_all_even = Toutes les colonnes sont paires (la somme de Nim vaut 0), donc la position est perdante. Un coup ne
    change qu’une ligne, ce qui rend au moins une colonne impaire, et l’adversaire peut toujours les rendre toutes
    paires à nouveau.
nim_why_odd_columns = { $columns ->
    [1] Une colonne est impaire (la somme de Nim vaut { $nim_sum }), donc la position est gagnante.
   *[other] { $columns } colonnes sont impaires (la somme de Nim vaut { $nim_sum }), donc la position est gagnante.
}
nim_why_evening = La ligne de ce tas passe de { $before } à { $after }. Seules les colonnes impaires changent, donc
    toutes sont paires. { $is_smaller ->
    [yes] La ligne a un 1 dans la colonne impaire la plus à gauche : elle devient donc plus petite, et un coup le permet
        toujours.
   *[no] Il se trouve que cette règle permet à ce tas de passer à la valeur plus grande.
} Toute réponse change une ligne et rend à nouveau une colonne impaire.
nim_why_end_is_even = La position finale est paire elle aussi : celui qui laisse toujours des colonnes paires joue donc
    le dernier coup.
nim_why_misere_later = La version misère ne diffère qu’en fin de partie. { $by_size ->
    [yes] Quand il ne reste qu’un tas de 2 ou plus, le gagnant cesse de rendre les colonnes paires, et laisse plutôt un
        nombre impair de tas de 1.
   *[no] Quand il ne reste qu’un tas de valeur 2 ou plus, le gagnant cesse de rendre les colonnes paires, et laisse
        plutôt un nombre impair de tas de valeur 1.
}
nim_why_ending_by_size = C’est la fin de partie, où la version misère diffère de la version normale. { $has_large ->
    [yes] Il ne reste qu’un tas de 2 ou plus.
   *[no] Il ne reste aucun tas de 2 ou plus.
} Le nombre de tas de 1 est { $ones }. Les colonnes paires ne servent plus. Les positions perdantes sont maintenant
    celles qui ont un nombre impair de tas de 1, et rien de plus grand. Après tout coup joué depuis l’une d’elles,
    l’adversaire peut rendre ce nombre à nouveau impair, ou bien il n’a plus de coup et il a gagné.
nim_why_ending_by_value = C’est la fin de partie, où la version misère diffère de la version normale. { $has_large ->
    [yes] Il ne reste qu’un tas de valeur 2 ou plus.
   *[no] Il ne reste aucun tas de valeur 2 ou plus.
} Le nombre de tas de valeur 1 est { $ones }. Les colonnes paires ne servent plus. Les positions perdantes sont
    maintenant celles qui ont un nombre impair de tas de valeur 1, et rien de plus grand. Après tout coup joué depuis
    l’une d’elles, l’adversaire peut rendre ce nombre à nouveau impair, ou bien il n’a plus de coup et il a gagné.
nim_why_ending_won = La position est donc gagnante. { $winning } Le nombre de ces tas est alors impair.
nim_why_ending_lost = Ce nombre est impair, donc la position est perdante.
nim_why_golden_pairs = Les positions perdantes sont les paires d’or { $pairs }… Dans la paire de différence n, le petit
    tas vaut n fois le nombre d’or 1,618…, arrondi par défaut. Chaque nombre et chaque différence ne figurent que dans
    une paire : aucun coup ne mène donc d’une paire à une autre.
nim_why_golden_misere = La version misère ne change que les deux premières paires.
nim_why_golden_here = Ces tas diffèrent de { $difference }, et la paire qui a cette différence est { $pair }.
nim_why_golden_won = La position est donc gagnante. { $winning } C’est une paire d’or.
nim_why_golden_lost = C’est justement cette position : elle est donc perdante.
nim_why_fibonacci_misere = En version misère, le but est de ne laisser que la dernière allumette : mets-la donc de côté.
nim_why_fibonacci_last = Il ne reste qu’elle et il faut la prendre, donc la position est perdante.
nim_why_fibonacci_terms = Écris le tas comme une somme de nombres de Fibonacci (1, 2, 3, 5, 8, 13…), en prenant toujours
    le plus grand possible. Ce sont ses termes de Zeckendorf.
nim_why_fibonacci_won = Le plus petit terme est { $smallest } et on peut en prendre jusqu’à { $most }, donc la position
    est gagnante. { $winning } Chaque terme vaut plus du double du précédent : l’adversaire ne peut donc pas prendre le
    suivant.
nim_why_fibonacci_lost = Le plus petit terme est { $smallest }, mais on peut en prendre { $most } au plus, donc la
    position est perdante. Après toute prise plus petite, l’adversaire peut prendre le nouveau plus petit terme.
nim_why_moore_binary = Écris les tas en binaire, compte les 1 de chaque colonne, et divise par { $modulus }. La dernière
    ligne donne les restes.
nim_why_moore_goal = { $is_ending ->
    [yes] C’est la fin de partie, où la version misère diffère. Les positions perdantes n’ont que des tas de 1, et leur
        nombre est un multiple de { $modulus }, plus un.
   *[no] Dans les positions perdantes, tous les restes valent 0.
} Un coup change au plus { $most ->
    [one] { $most } ligne
   *[other] { $most } lignes
} : c’est trop peu pour passer d’une telle position à une autre.
nim_why_moore_won = Celle-ci est gagnante. { $winning } C’est l’une de ces positions perdantes.
nim_why_moore_lost = Celle-ci en fait partie : elle est donc perdante.
nim_why_staircase = Seuls les tas 1, 3, 5… comptent, et ils se jouent comme au jeu de Nim : tout ce qui arrive sur l’un
    d’eux peut en repartir aussitôt. Écris-les en binaire. Un ^ signale une colonne avec un nombre impair de 1.
nim_why_staircase_won = Au moins une colonne est impaire, donc la position est gagnante. { $winning } Toutes les
    colonnes sont alors paires.
nim_why_staircase_lost = Toutes les colonnes sont paires, donc la position est perdante : chaque coup change une seule
    de ces lignes.
nim_why_kayles = Kayles a le même résultat en version misère qu’en version normale, sauf pour quelques familles de
    positions dont tous les tas sont parmi 1, 4, 5, 9, 12, 17, 20 et 25 (Sibert et Conway). { $wins_normally ->
    [yes] Les valeurs des tas ont pour somme de Nim { $nim_sum }, ce qui est gagnant en version normale.
   *[no] Les valeurs des tas ont pour somme de Nim { $nim_sum }, ce qui est perdant en version normale.
} { $is_exception ->
    [yes] Cette position est l’une des exceptions.
   *[no] Cette position n’est pas une exception.
}
nim_why_searched = Aucun théorème n’est utilisé pour la version misère de cette règle, car le raccourci du jeu de Nim ne
    marche pas ici. La réponse vient d’une recherche menée jusqu’à la fin de la partie.

## The coach's bundles

coach_pairs = { $is_misere ->
    [yes] Ne laisse aucun fagot doré, donc sans partenaire, jusqu’à ce qu’un seul tas ait plusieurs allumettes.
   *[no] Un fagot doré n’a pas de partenaire de sa taille. N’en laisse aucun.
}
coach_full = { $is_misere ->
    [yes] Garde une allumette pour ton adversaire, et ne laisse à part elle que des fagots complets de { $full }.
   *[no] Ne laisse que des fagots complets de { $full }. Les allumettes dorées sont en trop.
}
coach_full_then_pairs = Les fagots de { $full } ne comptent pas. Laisse à chaque fagot plus petit un partenaire de sa
    taille.
coach_ending = { $has_limit ->
    [yes] En plus des fagots complets, laisse un nombre impair d’allumettes isolées.
   *[no] Fin de partie : laisse un nombre impair d’allumettes isolées, et rien d’autre.
}
coach_teams = Les fagots de même taille forment des équipes de { $team }. Les dorés sont sans équipe : n’en laisse
    aucun.
coach_steps = Seuls les tas 1, 3, 5… comptent. Un fagot doré n’y a pas de partenaire : n’en laisse aucun.
coach_values = Chaque groupe se joue comme un tas de Nim du nombre écrit au-dessus. Laisse des nombres dont les 4, les 2
    et les 1 vont par paires.

## Puzzles

nim_puzzle_task = Prends autant d’allumettes que tu veux dans un seul tas. Celui qui prend la dernière gagne. À toi de
    jouer, et tu peux gagner : que prends-tu ?
nim_puzzle_question = C’est à vous, et vous pouvez gagner : que jouez-vous ?
nim_reason_one_heap = Il en reste { $size }. Les tas perdants jusque-là sont { $lost }, et aucun coup ne mène de l’un
    à l’autre.
nim_reason_equal = Il reste deux tas de { $size } : on peut donc copier chaque coup dans l’autre tas.
nim_reason_groups = Il reste { $heaps }. Les groupes complets de { $full } ne comptent pas, car on peut compléter
    toute prise à { $full }. Le reste est { $rests }, ce qui est perdant au Nim simple.
nim_reason_bundles = Il reste { $heaps }. En fagots de 1, 2, 4 et 8, cela fait { $sums } : chaque fagot a donc son
    double.
nim_reason_values = Il reste { $heaps }, de valeurs de Grundy { $values }. Leur somme de Nim est 0, donc le joueur
    suivant perd.
nim_chart_task = { $has_two ->
    [yes] Chaque case représente deux tas.
   *[no] Chaque case représente un tas.
} Commencez par la plus petite. Une case est gagnante si un coup mène à une case perdante, et perdante si tous les
    coups mènent à une case gagnante. Quel motif forment les perdantes ?
nim_chart_title = Tas gagnants et tas perdants

## Codes with three heaps, unequal ones or a tail

nim_code_tail = Les chiffres qui se répètent s’écrivent à la fin, entre crochets, comme dans 4.[3].
nim_amounts_on = { $first }, { $second }, { $third } et ainsi de suite
nim_rest = { $rest ->
    [nothing] rien
    [one] un tas
    [two] deux tas
   *[three] trois tas
}
nim_rule_leave = { $unequal ->
    [yes] Tu peux en prendre { $amounts } dans un tas. Ce qui doit en rester : { $rests }, sans deux tas de même taille.
   *[no] Tu peux en prendre { $amounts } dans un tas. Ce qui doit en rester : { $rests }.
}
nim_move_split_in_three = { $takes ->
    [yes] prendre { $amount } dans le tas { $heap } et couper le reste en { $first }, { $second } et { $third }
   *[no] couper le tas { $heap } en { $first }, { $second } et { $third }
}

## Several rules, own rules and counts

nim_mixed_misere = Des tas qui ont chacun leur règle ne peuvent être résolus qu’en version normale.
    En version misère, donne une seule règle à tous les tas, sans @.
nim_cannot_mix = Avec la règle { $rule }, un tas seul n’a pas de valeur de Grundy, et elle ne va donc pas avec @.
    Fais-en la règle de tout le jeu, et donne les tas sans @.
nim_too_many_rules = Il y a trop de règles différentes : la limite est de { $limit } par position.
nim_why_mixed = Ces tas suivent des règles différentes, mais chaque coup se joue sur un seul d’entre eux.
nim_option_not_smaller = Un coup sur un tas de { $heap } en laisse un de { $part }. Chaque tas qu’il laisse doit être
    plus petit.

## Misère quotients

nim_why_quotient = Dans la version misère de cette règle, les sommes de Nim ne décident pas. À chaque tas correspond un
    élément du quotient misère du jeu, écrit avec des lettres et des puissances, et à une position le produit des
    éléments de ses tas.
nim_why_quotient_whole = Pour des tas de toute taille, il y a { $order ->
    [one] { $order } élément
   *[other] { $order } éléments
}, dont { $lost ->
    [one] { $lost } perdant
   *[other] { $lost } perdants
}.
nim_why_quotient_part = Pour des tas de { $heap } au plus, il y a { $order ->
    [one] { $order } élément
   *[other] { $order } éléments
}, dont { $lost ->
    [one] { $lost } perdant
   *[other] { $lost } perdants
}.
nim_why_quotient_product = { $is_lost ->
    [yes] Ici, le produit est { $element }, qui est l’un des éléments perdants.
   *[no] Ici, le produit est { $element }, qui n’est pas un élément perdant.
}
nim_why_quotient_after = Après ce coup, le produit est { $element }, qui est perdant.

nim_title = Nim

number_negative = { $word } est négatif.
number_too_large = { $word } est trop grand.
format_amount = quantité
format_amount_up_to = quantité, jusqu’à { $most }
format_heap_and_amount = tas quantité
format_several_heaps = tas quantité, ou tas quantité tas quantité
format_split = tas quantité, ou pour couper : tas quantité 3+4

nim_rules_play = Chacun à son tour prend des allumettes. Dans le jeu de Nim classique, tu en prends autant que tu veux
    dans un seul tas. Celui qui prend la dernière gagne, sauf si tu choisis que le dernier coup perd.
nim_rules_coach = Il y a une astuce pour gagner, et le cours t’y amène. Le coach la dessine : les allumettes se groupent
    en fagots, et les fagots dorés montrent quoi prendre.
nim_rules_typing = Tu peux aussi taper un coup. « 2 3 » en prend trois dans le tas 2, « 2 1 3+4 » en prend une et coupe
    le reste, et « 1 5 2 5 » en prend cinq dans chacun de deux tas.
nim_preset = { $choice ->
    [classic] 3-4-5
    [matches] 13 allumettes
    [marienbad] Marienbad
    [kayles] Kayles
   *[wythoff] Wythoff
}
nim_field_heaps = Tas
nim_field_rule = Règle
nim_rule_examples = Par exemple : nim, kayles, ou take 1,2,3 pour « prendre 1, 2 ou 3 ».
nim_field_move = Ton coup : tas, puis quantité
nim_make_move = Jouer
nim_heap = Tas { $heap }
nim_match = Tas { $heap }, allumette { $place } sur { $size }
nim_gesture = { $choice ->
    [range] Touche la première et la dernière à prendre.
    [split] Touche une allumette pour couper son tas juste avant.
    [several] Touche une allumette dans un ou plusieurs tas.
   *[take] Touche une allumette pour la choisir, avec celles à sa droite.
}
nim_type_move = Tape ton coup : le tas, puis combien en prendre.
nim_at_most = Pour ce coup, { $most } au plus.
nim_blurb = Prends des allumettes dans des tas, et empare-toi de la dernière. Il y a une astuce : la trouveras-tu ?
nim_puzzle_prompt = Trouve le coup gagnant. Prends autant d’allumettes que tu veux dans un seul tas. Celui qui prend
    la dernière gagne.
nim_course_task = { $choice ->
    [six_matches] Prends 1, 2 ou 3 allumettes. Celui qui prend la dernière gagne. Combien dois-tu en laisser ?
    [thirteen_matches] Cette partie commence à 13, avec la même règle. Comment faire pour en laisser 4 à la fin, à coup
        sûr ?
    [two_heaps] Deux tas. Prends-en autant que tu veux, mais dans un seul tas. La dernière allumette gagne.
    [three_heaps] Trois tas. Ne laisse pas l’ordinateur faire deux tas égaux et rien d’autre !
    [bundles] Chaque tas est lié en fagots de 4, 2 et 1. Un fagot doré n’a pas de partenaire. Essaie des coups, et
        observe les fagots dorés.
    [columns] Fais maintenant les fagots dans ta tête. Compte les 4, les 2 et les 1 : lesquels n’ont pas de partenaire ?
    [last_loses] Nouvelle règle : celui qui prend la dernière allumette perd ! Que dois-tu laisser maintenant ?
   *[misere_game] La dernière allumette perd toujours. Jusqu’à quand l’ancienne astuce marche-t-elle ?
}
nim_course_idea = { $choice ->
    [six_matches] Tu en as laissé 4. Que ton adversaire en prenne 1, 2 ou 3, tu peux prendre le reste.
    [thirteen_matches] Laisses-en 12, puis 8, puis 4. Quoi que prenne ton adversaire, tu complètes à 4.
    [two_heaps] Rends les deux tas égaux. Copie ensuite chaque coup dans l’autre tas, et la dernière allumette est à
        toi.
    [three_heaps] 1, 2 et 3, c’est aussi bien que deux tas égaux. Vois le 3 comme un 2 et un 1 : chaque part a alors sa
        partenaire.
    [bundles] Laisse à chaque fagot un partenaire de sa taille. Tout coup casse une paire, et tu peux toujours la
        refaire.
    [columns] Les fagots sont des nombres binaires : 5 s’écrit 101, pour un 4, aucun 2 et un 1. Écris les tas l’un sous
        l’autre, et laisse un nombre pair de 1 dans chaque colonne.
    [last_loses] Quand un seul tas a plusieurs allumettes, laisse un nombre impair d’allumettes isolées. Cette façon de
        jouer s’appelle la version misère.
   *[misere_game] Mets les fagots par paires comme avant, jusqu’à ce qu’un seul tas ait plusieurs allumettes. Laisse
        alors un nombre impair d’allumettes isolées. Tu sais maintenant tout du jeu de Nim !
}

quotient_whole = Le quotient misère a { $order ->
    [one] { $order } élément
   *[other] { $order } éléments
}, dont { $lost ->
    [one] { $lost } perdant
   *[other] { $lost } perdants
}. Il est prouvé que les éléments des tas se répètent avec une période de { $period } à partir du tas de { $start } : il
    vaut donc pour des tas de toute taille.
quotient_part = Le quotient misère partiel des tas de { $heap } au plus a { $order ->
    [one] { $order } élément
   *[other] { $order } éléments
}, dont { $lost ->
    [one] { $lost } perdant
   *[other] { $lost } perdants
}. Aucune période n’est prouvée : il ne dit donc rien des tas plus grands.
quotient_heading = { $choice ->
    [generators] Générateurs, chacun avec son premier tas
    [relations] Relations
    [lost] Éléments perdants
   *[heaps] Élément de chaque tas
}

nim_rule_fibonacci_numbers = Prends un nombre de Fibonacci (1, 2, 3, 5, 8…) dans un tas.
nim_rule_primes = Prends un nombre premier (2, 3, 5, 7…) dans un tas.
nim_rule_powers = Prends 1, { $base } ou une puissance plus grande de { $base } dans un tas.
nim_rule_given = Joue sur un tas un des coups que permet { $name }.
nim_move_replace = remplacer le tas { $heap } par { $parts }
nim_move_remove = enlever le tas { $heap }
nim_format_given = tas et quantité, ou 1 = 3+4
nim_given_no_move = Le tas { $heap } n’a aucun coup.
nim_given_not_allowed = La règle ne le permet pas. Les coups sur le tas { $heap } sont { $moves }.
nim_code_other_sign = De la notation de CGSuite, Parlour lit les chiffres de 0 à F, le signe « ! » et les crochets,
    mais pas { $sign }. Un fichier de règles peut décrire un tel jeu.
nim_bad_base = Donne une base de 2 ou plus, comme dans take:powers-of-2.
nim_no_quotient_of_file = Les quotients sont calculés pour les codes et les règles comme take:1-3, mais pas pour les
    fichiers de règles.
nim_count_steps_in_order = Sur un escalier, l’ordre des tas décide qui gagne, donc on ne peut les compter que dans
    l’ordre.
nim_count_one_by_one = Aucun théorème ne compte ces positions, il faut donc résoudre chacune, et elles dépassent la
    limite de { $limit }. Prends moins de tas, ou de plus petits.

nim_count_searches_too_long = Il faut explorer chacune de ces positions, ce qui dépasse la limite de quelques secondes
    de travail. Prends moins de tas, ou de plus petits.
nim_count_too_large = Ce nombre a trop de chiffres pour être calculé en quelques secondes. Utilise moins de tas. Quand
    leur ordre compte et qu’ils peuvent être égaux, son reste se calcule vite, quel que soit le nombre de tas.
