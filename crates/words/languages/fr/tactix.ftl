### Model-translated from ../en/tactix.ftl, which explains the arguments.

tactix_move = { $coins ->
    [1] prendre { $cells }
   *[other] prendre les { $coins } pièces { $cells }
}

## Refusals

tactix_not_a_move = { $text } n’est pas un coup. Tape une case comme b2, ou une ligne comme a2-c2.
tactix_not_a_line = Les pièces doivent être sur une même ligne ou une même colonne.
tactix_no_coin = Il n’y a pas de pièce en { $cell }.
tactix_off_board = Il n’y a pas de case { $cell } : le plateau s’arrête en { $last }.
tactix_bad_board = { $text } n’est pas un plateau. { $fault } Indique une taille comme 4x4, ou des lignes comme ooo/o.o.
tactix_bad_size = Une taille s’écrit avec le nombre de lignes, un x et le nombre de colonnes.
tactix_cell_count = { $limit ->
    [one] Un plateau a de 1 à { $limit } case.
   *[other] Un plateau a de 1 à { $limit } cases.
}
tactix_uneven_rows = { $cells ->
    [one] La ligne { $row } a { $cells } case, et la ligne 1 en a { $columns }.
   *[other] La ligne { $row } a { $cells } cases, et la ligne 1 en a { $columns }.
}
tactix_bad_cell = La ligne { $row } contient { $letter }, alors qu’il faut « o » pour une pièce ou « . » pour une case
    vide.
tactix_too_hard = { $coins ->
    [one] Avec { $coins } pièce, on dépasse ce qui peut être prouvé sans table, soit environ { $most }. { $help }
   *[other] Avec { $coins } pièces, on dépasse ce qui peut être prouvé sans table, soit environ { $most }. { $help }
}
tactix_table_would_help = Une table de { $size } donnerait la réponse. Elle occupe { $memory }.
tactix_no_table_would_help = { $limit ->
    [one] Aucune table n’aiderait, car { $size } dépasse leur limite de { $limit } case.
   *[other] Aucune table n’aiderait, car { $size } dépasse leur limite de { $limit } cases.
}
tactix_table_too_large = { $limit ->
    [one] Une table de { $size } dépasse la limite de { $limit } case. Choisis une taille plus petite.
   *[other] Une table de { $size } dépasse la limite de { $limit } cases. Choisis une taille plus petite.
}
tactix_bad_table = La table de { $size } est inutilisable. { $fault }
tactix_table_later = Elle est au format { $version }, qui demande une version plus récente de Parlour.
tactix_table_header = Son en-tête est endommagé.
tactix_table_page = Elle est endommagée à la page { $page }.

## Why a position is won or lost

tactix_why_over = { $has_won ->
    [yes] Il ne reste aucune pièce. Celui qui a pris la dernière a perdu, donc celui qui doit jouer a gagné.
   *[no] Il ne reste aucune pièce. Celui qui a pris la dernière a gagné, donc celui qui doit jouer a perdu.
}
tactix_why_unproven = On n’a pas prouvé qui gagne.
tactix_why_try = Un bon coup à tenter : { $described }.
tactix_why_won = La position est gagnante : { $described }. Il reste alors cette position, perdante pour l’adversaire.
tactix_why_lost = La position est perdante.
tactix_why_last_coin = Il faut prendre la dernière pièce.
tactix_why_mirror = Un demi-tour laisse les pièces comme elles sont, et aucun coup ne chevauche son symétrique. On peut
    donc répondre à chaque coup par son symétrique, de l’autre côté du centre. { $misere ->
    [yes] On prendrait ainsi la dernière pièce : en version misère, le gagnant doit donc briser la symétrie à temps.
   *[no] Celui qui répond prend la dernière pièce.
}
tactix_why_pieces = { $count ->
    [one] Le plateau est en { $count } morceau : { $pieces }.
   *[other] Le plateau est en { $count } morceaux, et un coup se joue dans un seul : { $pieces }.
}
tactix_piece = { $coins ->
    [one] { $coins } pièce en { $cell }
   *[other] { $coins } pièces en { $cell }
}
tactix_piece_with_value = { $coins ->
    [one] { $coins } pièce en { $cell } (valeur { $value })
   *[other] { $coins } pièces en { $cell } (valeur { $value })
}
tactix_why_values = Chaque morceau se joue comme un tas de Nim dont la taille est sa valeur. Un plateau est perdant
    quand leur somme de Nim (XOR) vaut 0, et ici elle vaut { $nim_sum }.
tactix_why_lines = Des lignes droites se jouent comme un jeu de Nim en version misère sur leurs longueurs : laisse une
    somme de Nim (XOR) de 0. Mais s’il ne doit rester que des pièces isolées, laisses-en un nombre impair.
tactix_why_replies = Chaque coup a une réponse gagnante :
tactix_no_reply = (fin)

## Puzzles

tactix_puzzle_task = Prends une ou plusieurs pièces voisines sur une même ligne ou colonne. Celui qui prend la dernière
    pièce perd. À toi de jouer, et tu peux gagner : que prends-tu ?
