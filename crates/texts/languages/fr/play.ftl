link_damaged = Ce lien est endommagé. { $fault } Voici ce qui a pu être lu de la partie.
coach_no_bundles = Ici, les fagots ne montrent pas qui gagne. « Pourquoi ? » donne la raison.
coach_no_move_left = Il ne resterait aucun coup.
room_game_too_large = Dans un salon, le jeu de Nim a au plus 10 tas de 40 allumettes, et 160 en tout. Tac Tix a au plus
    25 cases.
