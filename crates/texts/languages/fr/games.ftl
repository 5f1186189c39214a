### Model-translated from ../en/games.ftl, which explains the arguments.

game_over = La partie est finie.
not_provable = Cette position est trop grande pour être résolue exactement.
match_round_unfinished = La partie n’est pas encore finie.
prospect = { $outcome ->
    [win] Ce coup gagne.
    [draw] Ce coup assure l’égalité.
   *[loss] Contre un jeu parfait, même ce coup perd.
}
prospect_with_points = { $wins ->
    [yes] { $points ->
        [one] Ce coup gagne de { $points } point.
       *[other] Ce coup gagne de { $points } points.
    }
   *[no] { $points ->
        [one] Contre un jeu parfait, même ce coup perd de { $points } point.
       *[other] Contre un jeu parfait, même ce coup perd de { $points } points.
    }
}
prospect_unproven = Ce coup semble bon, mais ce n’est pas prouvé.

## The review of a game

review_lesson = Voici la situation du joueur qui a joué le coup { $number }.
review_mistake = { $which ->
    [first] La première erreur était le coup { $number } ({ $player }).
    [last] La dernière erreur était le coup { $number } ({ $player }).
    [only_proven] La seule erreur prouvée était le coup { $number } ({ $player }).
   *[only] La seule erreur était le coup { $number } ({ $player }).
} Le bon coup était : { $better }.
review_no_mistake = { $is_proven ->
    [yes] Aucun coup n’a changé le résultat : tout était joué dès le début.
   *[no] Aucun des coups qui ont pu être vérifiés n’a changé le résultat.
}
review_costliest = Une erreur est un coup qui change le gagnant. Parmi les autres coups, c’est le coup { $number }
    ({ $player }) qui a coûté le plus cher : { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
remark_win_to_draw = Erreur : la victoire devient une égalité.
remark_win_to_loss = Erreur : la victoire devient une défaite.
remark_draw_to_loss = Erreur : l’égalité devient une défaite.
remark_same_outcome = { $wins ->
    [yes] Toujours gagnant.
   *[no] Toujours perdant.
}
remark_best = { $outcome ->
    [win] Le meilleur coup, et il gagne.
    [draw] Le meilleur coup, et il assure l’égalité.
   *[loss] Le meilleur coup, mais il perd contre un jeu parfait.
}
remark_unproven = Non prouvé.
remark_cost = { $points ->
    [one] Il coûte { $points } point.
   *[other] Il coûte { $points } points.
}
remark_better = Mieux : { $better }.

## A match

match_not_your_seat = Personne n’occupe cette place.
match_not_your_turn = C’est au tour de l’autre joueur.
match_nothing_to_undo = Il n’y a aucun coup à annuler.
match_no_move = Personne ne pourrait jouer dans cette position. Donnez-en une où il reste à jouer.

## Puzzles

puzzle_answers = Le coup gagnant : { $moves }.
puzzle_reason_for_first = Voici pourquoi le premier gagne. { $reason }
puzzle_sample_line = Toute réponse perd ensuite. À « { $reply } », on répond par « { $answer } ».
puzzle_bad_grade = Un niveau est un nombre de 1 à 5.
puzzle_none = Cette règle ne donne aucune énigme de cette difficulté, car trop de coups gagnent, ou aucun. Essayez une
    autre difficulté ou une autre règle.

unknown_name = { $word } ne convient pas ici. Choisis { $names }.
player_name = { $who ->
    [you] Toi
    [computer] Ordinateur
    [robot] Ordinateur { $number }
   *[player] Joueur { $number }
}
number_not_whole = { $word } n’est pas un nombre entier.
last_move = { $loses ->
    [yes] Celui qui joue le dernier coup perd.
   *[no] Celui qui joue le dernier coup gagne.
}
score_sheet = Feuille de score
score_total = Total
puzzle_title = { $game } : énigmes { $stars }
match_paused = La partie est en pause.
board_heap = tas { $heap } : { $size }
board_more_heaps = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
}
row_empty = La rangée est vide.
row_top = dessus

link_later = Il vient d’une version plus récente de Parlour.
link_incomplete = Il a été coupé ou modifié. Redemande le lien en entier.
link_refused = Ce lien est endommagé : voici donc une nouvelle partie. { $fault }

board_bad_size = Une taille s’écrit avec le nombre de lignes, un x et le nombre de colonnes.
board_cell_count = { $limit ->
    [one] Un plateau a de 1 à { $limit } case.
   *[other] Un plateau a de 1 à { $limit } cases.
}
board_uneven_rows = { $cells ->
    [one] La ligne { $row } a { $cells } case, et la ligne 1 en a { $columns }.
   *[other] La ligne { $row } a { $cells } cases, et la ligne 1 en a { $columns }.
}
why_replies = Chaque coup a une réponse gagnante :
no_reply = (fin)

board_bad_cell = La ligne { $row } contient { $letter }, mais une case s’écrit o, ou . pour un trou.
grundy_value_is = Sa valeur de Grundy est { $value }.
