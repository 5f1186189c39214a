link_damaged = Ce lien est endommagé. { $fault } Voici ce qui a pu être lu de la partie.
coach_no_bundles = Ici, les fagots ne montrent pas qui gagne. « Pourquoi ? » donne la raison.
coach_no_move_left = Il ne resterait aucun coup.
room_game_too_large = Dans un salon, le jeu de Nim a au plus 10 tas de 40 allumettes, et 160 en tout. Tac Tix a au plus
    25 cases.
room_puzzles_too_slow = Une course d’énigmes accepte les règles nim, wythoff, fibonacci et celles qui commencent par
    take. Pour une autre, imprimez une fiche.
gist_won = Le coup allumé gagne, car il laisse une position où tous les coups perdent.
gist_lost = Cette position est perdante, car chaque coup laisse à l’adversaire un moyen de gagner.
gist_gold = Il y a du doré, donc le coup allumé gagne en ne laissant rien de doré.
gist_no_gold = Rien n’est doré, donc la position est perdante : chaque coup laisse du doré, que l’adversaire peut
    rééquilibrer.
gist_draw = Avec le coup allumé et le meilleur jeu des deux côtés, c’est une égalité.
gist_points = { $wins ->
    [yes] Le coup allumé est le meilleur, et gagne de { $points } contre toute défense.
   *[no] Même le meilleur coup, qui est allumé, perd de { $points } face au jeu parfait.
}
