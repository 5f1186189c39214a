### Model-translated from ../en/abstrac.ftl, which explains the arguments.

## Moves

abstrac_move_take = prendre { $count } ({ $cards })
abstrac_move_pass = passer, pour que le donneur commence

## Refusals

abstrac_not_a_move = { $text } n’est pas un coup. Prends 1, 2 ou 3 cartes.
abstrac_bad_count = Prends 1, 2 ou 3 cartes.
abstrac_no_card_left = Il ne reste aucune carte.
abstrac_may_not_pass = Seul le joueur qui n’a pas donné peut passer, et seulement si aucune carte n’a été prise.
abstrac_too_few_left = { $cards ->
    [one] Il ne reste que { $cards } carte dans la rangée.
   *[other] Il ne reste que { $cards } cartes dans la rangée.
}
abstrac_not_a_card = Le mot { $place }, { $word }, n’est pas une carte. Écris une hauteur (A as, K roi, Q dame, J valet,
    10, 9) et une couleur (S pique, H cœur, D carreau, C trèfle), comme dans QH ou 10S.
abstrac_twice_in_hand = { $card } figure deux fois, aux places { $first } et { $second }. Enlève l’une des deux cartes.
abstrac_twice_in_row = { $card } figure deux fois, aux places { $first } et { $second }. Dans la rangée, il manque
    { $missing }.
abstrac_short_row = Une rangée a 24 cartes, et celle-ci en a { $cards }. Ajoute { $missing }.
abstrac_odd_deals = Un match en { $deals ->
    [one] { $deals } donne
   *[other] { $deals } donnes
} ne serait pas équitable, car on donne à tour de rôle. Indique un nombre pair à partir de 2, ou 1 pour une seule donne.
abstrac_match_over = Le match est fini.
abstrac_unfinished_deal = Une donne précédente n’a pas été jouée jusqu’au bout.

## Hands

abstrac_three_of = { $rank ->
    [nine] brelan de neuf
    [ten] brelan de dix
    [jack] brelan de valets
    [queen] brelan de dames
    [king] brelan de rois
   *[ace] brelan d’as
}
abstrac_four_of = { $rank ->
    [nine] carré de neuf
    [ten] carré de dix
    [jack] carré de valets
    [queen] carré de dames
    [king] carré de rois
   *[ace] carré d’as
}
abstrac_hand_title = { $cards ->
    [one] { $name } : { $cards } carte
   *[other] { $name } : { $cards } cartes
}
abstrac_label_points = points
abstrac_product = { $points ->
    [one] { $points } point
   *[other] { $points } points
} × { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de l’autre main = { $product }

## Why a deal is won or lost

abstrac_player_to_move = Celui qui doit jouer
abstrac_opponent = Adversaire
abstrac_why_row = La rangée, avec la carte du dessus en dernier :
abstrac_why_options = Voici où mène chaque coup, si le jeu est ensuite parfait.
abstrac_why_taking = { $outcome ->
    [win] { $points ->
        [one] En prendre { $count } fait gagner de { $points } point.
       *[other] En prendre { $count } fait gagner de { $points } points.
    }
    [draw] En prendre { $count } mène à l’égalité.
   *[loss] { $points ->
        [one] En prendre { $count } fait perdre de { $points } point.
       *[other] En prendre { $count } fait perdre de { $points } points.
    }
}
abstrac_why_passing = { $outcome ->
    [win] { $points ->
        [one] Passer fait gagner de { $points } point.
       *[other] Passer fait gagner de { $points } points.
    }
    [draw] Passer mène à l’égalité.
   *[loss] { $points ->
        [one] Passer fait perdre de { $points } point.
       *[other] Passer fait perdre de { $points } points.
    }
}
abstrac_why_line = Le meilleur enchaînement :
abstrac_why_hands = Il donne ces mains :
abstrac_why_reversed = Une main n’a aucune combinaison, donc les scores sont inversés. { $first } : { $first_score }.
    { $second } : { $second_score }.
abstrac_why_result = { $outcome ->
    [win] { $points ->
        [one] Celui qui doit jouer gagne de { $points } point.
       *[other] Celui qui doit jouer gagne de { $points } points.
    }
    [draw] Celui qui doit jouer obtient l’égalité.
   *[loss] { $points ->
        [one] Celui qui doit jouer perd de { $points } point.
       *[other] Celui qui doit jouer perd de { $points } points.
    }
}

## Puzzles

abstrac_puzzle_task = Prends 1, 2 ou 3 cartes à droite de la rangée. Un brelan vaut 2 points et un carré 8. Une suite de
    3, 4, 5 ou 6 cartes d’une couleur vaut 3, 4, 6 ou 12. Tu marques tes points multipliés par les cartes de
    l’adversaire, mais une main sans points prend le score de l’autre. À toi de jouer, et tu peux gagner : combien en
    prends-tu ?

abstrac_title = Abstrac

abstrac_rules_take = Chacun à son tour prend 1, 2 ou 3 cartes sur le dessus de la rangée, c’est-à-dire à droite.
abstrac_rules_points = Un brelan (trois cartes de même hauteur) vaut 2 points, et un carré (les quatre) 8. Une suite de
    3, 4, 5 ou 6 cartes d’une couleur vaut 3, 4, 6 ou 12. Une carte peut compter dans les deux. J est le valet, Q la
    dame et K le roi.
abstrac_rules_score = Ton score, ce sont tes points multipliés par le nombre de cartes prises par ton adversaire.
abstrac_rules_reversal = Avec l’inversion, un joueur sans combinaison prend le score de l’autre.
abstrac_rules_start = Le joueur qui n’a pas donné choisit qui commence, et on donne à tour de rôle.
abstrac_rules_target = Ce match se joue en { $points } points.
abstrac_rules_deals = Donnes dans ce match : { $deals }.
abstrac_row = La rangée, avec la carte du dessus en dernier
abstrac_choose = Tu choisis qui commence : prends des cartes, ou laisse commencer le donneur.
abstrac_reminder = Prends 1, 2 ou 3 cartes. Forme brelans, carrés et suites, avec peu de cartes en trop.
abstrac_held = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}, { $points ->
    [one] { $points } point
   *[other] { $points } points
}
abstrac_combination = { $name } ({ $points })
abstrac_deal = Donne
abstrac_match_end = Les totaux sont de { $higher } à { $lower }. La dernière donne a fini ainsi :
abstrac_length = Durée
abstrac_deals = { $deals ->
    [one] { $deals } donne
   *[other] { $deals } donnes
}
abstrac_target = { $points ->
    [one] En { $points } point
   *[other] En { $points } points
}
abstrac_fair = Donnes équilibrées seulement
abstrac_reversal = Jouer avec l’inversion
abstrac_blurb = Forme des brelans, des carrés et des suites avec une rangée de 24 cartes. Rien de caché, aucun hasard.
abstrac_puzzle_prompt = Trouve le coup qui gagne la donne : prends 1, 2 ou 3 cartes.
abstrac_course_task = { $choice ->
    [sets] Prends 1, 2 ou 3 cartes au bout de la rangée. Trois cartes de même hauteur (un brelan) valent 2 points, et
        quatre (un carré) en valent 8. Que manque-t-il à tes cartes ?
    [runs] Une suite de 3, 4, 5 ou 6 cartes d’une couleur vaut 3, 4, 6 ou 12 points. Quelle carte comble un trou ?
    [leaving] Ton score, ce sont tes points multipliés par le nombre de cartes de ton adversaire. Vaut-il toujours mieux
        en prendre plus ?
   *[reach] La carte qu’il te faut est loin dans la rangée. Personne ne peut en prendre plus de 3. Comment l’obtenir ?
}
abstrac_course_idea = { $choice ->
    [sets] Compte avant de prendre : la quatrième carte d’une hauteur change 2 points en 8.
    [runs] Une seule carte dans un trou peut former toute une suite. Elle peut aussi compter dans un brelan ou un carré.
    [leaving] Chaque carte que tu prends compte pour ton adversaire. Avec les trois, tu aurais eu autant de points, et
        tu aurais perdu. Alors compte, et laisse des cartes.
   *[reach] Laisse la carte que tu veux en quatrième place. Ton adversaire ne peut pas l’atteindre, et doit la mettre à
        ta portée.
}
abstrac_reversal_warning = Attention à l’inversion : un joueur qui finit sans brelan, carré ni suite prend le score de
    l’autre.
