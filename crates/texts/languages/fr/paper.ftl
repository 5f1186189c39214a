### Model-translated from ../en/paper.ftl, which explains the arguments.

## A deck's PDF, and its sheet of rules

paper_title = Paquet de Dobble
paper_credit = Émojis : Twemoji, © Twitter, Inc. et autres contributeurs, CC BY 4.0
    (creativecommons.org/licenses/by/4.0)
paper_credit_outlined = { $credit }, modifiés en contours
paper_credit_adapted = { $credit }, en partie combinés et recolorés
paper_heading = Règle du jeu
paper_promise = { $cards ->
    [one] Dans ce paquet de { $cards } carte, deux cartes ont toujours un seul symbole commun.
   *[other] Dans ce paquet de { $cards } cartes, deux cartes ont toujours un seul symbole commun.
}
paper_differs = { $what ->
    [size] Sa taille peut changer.
    [turn] Son sens peut changer.
   *[both] Sa taille et son sens peuvent changer.
}
paper_faces = { $are_pairs ->
    [yes] Chaque symbole a deux faces, et l’une va avec l’autre.
   *[no] Un symbole peut avoir plusieurs faces, et chacune va avec les autres.
}
paper_game_name = { $game ->
    [tower] La tour infernale
    [gift] Cadeau empoisonné
    [potato] Patate chaude
    [catch] Attrapez-les tous
   *[well] Le puits
}
paper_game_rules = { $game ->
    [tower] Chacun reçoit une carte, et les autres forment une pile au centre, face visible. Cherchez le symbole
        commun entre votre carte et celle du centre. Le premier qui le nomme pose la carte du centre sur la sienne.
        Quand la pile est vide, celui qui a le plus de cartes gagne.
    [gift] Chacun reçoit une carte, et les autres forment une pile au centre, face visible. Cherchez le symbole commun
        entre la carte du centre et celle d’un autre joueur. Le premier qui le nomme la pose sur la pile de ce joueur.
        À la fin, celui qui a le moins de cartes gagne.
    [potato] Chacun montre une carte dans sa main. Cherchez le symbole commun entre la vôtre et celle d’un autre
        joueur, nommez-le et posez toutes vos cartes sur la sienne. Le dernier à tenir des cartes les garde. Jouez
        cinq manches ou plus. Celui qui a le moins de cartes gagne.
    [catch] Posez une carte au centre, face visible, et une par joueur tout autour. Cherchez un symbole commun entre
        la carte du centre et une autre, nommez-le et prenez cette autre carte. Puis préparez la manche suivante. À la
        fin, celui qui a le plus de cartes gagne.
   *[well] Posez une carte au centre, face visible, et distribuez les autres, face cachée. Tous retournent leur pile
        en même temps et cherchent le symbole commun entre leur carte du dessus et celle du centre. Le premier qui le
        nomme pose sa carte au centre, et le jeu continue aussitôt. Le premier qui n’a plus de cartes gagne.
}
paper_box_part = { $is_lid ->
    [yes] Le couvercle de la boîte.
   *[no] Le fond de la boîte.
} Cartes qu’elle contient : { $count }, de { $thickness } d’épaisseur au plus.
paper_box_how = Imprime sur du carton, à 100 %. Découpe le long du trait plein. Marque les pointillés et plie-les,
    côté imprimé à l’extérieur. Colle chaque languette à l’intérieur du côté suivant.
paper_label_how = Une étiquette pour une boîte en métal, large de { $width }. Découpe-la le long du trait et colle-la
    sur le couvercle.

## A worksheet of puzzles

worksheet_heap = Tas { $heap }
worksheet_hand = { $is_own ->
    [yes] Tes cartes : { $cards }
   *[no] Cartes de l’adversaire : { $cards }
}
worksheet_answers = { $title } (solutions)
worksheet_name = Nom :
worksheet_chart_key = G signifie que celui qui doit jouer peut gagner, et P qu’il perd face au meilleur jeu.
worksheet_chart_letter = { $is_won ->
    [yes] G
   *[no] P
}

## The legend's QR code, and the sheet that measures the backs

paper_scan = Scanne pour jouer avec ce paquet ou le copier.
paper_test_front = Imprime cette feuille en recto verso, à 100 %, comme tu imprimeras les cartes. Le trait du bas doit
    mesurer 100 mm. Retourne ensuite la feuille.
paper_test_back = Tiens ce côté vers toi, face à la lumière : la croix se voit par transparence. Lis X là où elle coupe
    l’échelle du haut, et Y là où elle coupe celle de gauche. Décale les dos d’autant de millimètres : X vers la droite
    et Y vers le bas.
paper_test_moved = Ce côté est déjà décalé de X = { $x } mm et Y = { $y } mm. Ajoute à cela ce que tu lis. Si tu lis 0
    et 0, ils sont justes.

## What a screen reader calls a drawn face

face_pie = un disque, { $top } sur { $bottom } de ses parts en couleur
face_bar = une barre, { $top } sur { $bottom } de ses parts en couleur
face_dots = des points, { $rows } sur { $columns }
face_clock = une horloge à { $time }
face_counted = { $choice ->
    [fingers] doigts: { $count }
    [dice] points de dés: { $count }
    [frames] points en cadres de dix: { $count }
   *[beads] perles: { $count }
}

## The plans of two lessons

lesson_minutes = { $minutes } min
lesson_answers = Réponses
lesson_nim = { $choice ->
    [title] Une séance sur le jeu de Nim : qui gagne, et pourquoi ?
    [aim] De 9 à 14 ans, en 45 minutes. Les élèves raisonnent depuis la fin de la partie, trouvent un motif et
        expliquent pourquoi il continue.
    [needs] Il faut 20 jetons par binôme, et pour chaque élève le tableau et une fiche pour « prendre 1, 2 ou 3 ».
        Avec des tablettes, ouvrez plutôt un salon avec « Tournoi de la classe » ou « Course d’énigmes ».
    [begin] Posez 13 jetons. À tour de rôle, chacun en prend 1, 2 ou 3, et celui qui prend le dernier gagne. Jouez
        deux fois contre la classe. Prenez-en d’abord 1, puis complétez toujours leur prise à 4. Ne dites pas comment
        vous gagnez.
    [explore] Les binômes jouent avec 13 jetons et commencent chacun leur tour. Demandez : à quel moment as-tu su que
        tu allais perdre ? Notez ces nombres au tableau. La plupart diront 4, certains 8.
    [record] Distribuez le tableau et faites ensemble les tas de 0 à 5. Un tas est gagnant si un coup laisse un tas
        perdant, et perdant si tous les coups laissent un tas gagnant. Les élèves remplissent la suite et la testent
        en jouant. Demandez : voudrais-tu commencer avec 100 ?
    [extend] Jouez avec deux tas, de 5 et de 3, en prenant ce qu’on veut dans un seul tas. Cherchez les positions
        perdantes. Les plus rapides essaient les tas 1, 2 et 3, ou font un tableau pour « prendre 1, 3 ou 4 ».
    [close] Chaque élève résout seul deux énigmes de la fiche et écrit une phrase qui commence par « Je laisse … parce
        que … ».
   *[answers] Avec 1, 2 ou 3, les tas perdants sont les multiples de 4 : quoi que prenne l’un, l’autre complète à 4.
        Avec 100, mieux vaut donc jouer en second. Deux tas sont perdants quand ils sont égaux, car le second copie
        chaque coup. Les tas 1, 2, 3 sont perdants, car après tout coup l’adversaire peut laisser deux tas égaux. Avec
        1, 3 ou 4, les tas perdants ont pour reste 0 ou 2 dans la division par 7.
}
lesson_dobble = { $choice ->
    [title] Une séance sur Dobble : pourquoi toujours un symbole commun ?
    [aim] De 10 à 16 ans, en 45 minutes. Les élèves construisent un petit paquet, comptent ses symboles de deux façons
        et voient ses cartes comme des droites.
    [needs] Il faut à chaque groupe un paquet imprimé à 4 symboles par carte, soit 13 cartes, et dix papiers. Projetez
        la page qui explique Dobble.
    [begin] Faites une partie rapide. Puis les groupes cherchent deux cartes sans symbole commun, ou avec deux.
        Demandez : est-ce un hasard ?
    [explore] Les groupes trient leur paquet. Combien y a-t-il de symboles ? Sortez toutes les cartes qui portent un
        symbole choisi : combien sont-elles, et que portent-elles d’autre ? Est-ce pareil pour un autre symbole ?
    [record] Chaque groupe fabrique un paquet à 3 symboles par carte avec les nombres de 1 à 7. Deux cartes doivent
        toujours en partager exactement un, et aucun nombre ne peut être sur toutes. Un indice : écrivez d’abord
        toutes les cartes qui portent un 1. Les groupes échangent leurs paquets et les vérifient.
    [extend] Dessinez une grille de 3 sur 3 points, chacun étant un symbole. Chaque ligne, colonne et diagonale est
        une carte ; une diagonale qui sort d’un côté revient de l’autre. Deux de ces droites se coupent une fois, sauf
        si elles sont parallèles. Donnez donc un symbole à chaque direction, et ajoutez une carte avec toutes les
        directions. Comptez les cartes.
    [close] Chaque élève calcule combien de cartes à 8 symboles il peut y avoir, et écrit pourquoi.
   *[answers] Le paquet a 13 symboles. Chacun est sur 4 cartes, qui portent une fois chacun des 12 autres. Un paquet
        de sept est 123, 145, 167, 246, 257, 347, 356. La grille a 4 directions de 3 droites, soit 12 + 1 = 13 cartes.
        Avec 8 symboles, prenez une carte : chacun de ses symboles est sur au plus 7 autres, donc il y a au plus 1 + 8
        × 7 = 57 cartes. Le jeu du commerce en a 55.
}
