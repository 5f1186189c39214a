### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = Rubriques
language = Langue
language_not_loaded = Cette langue n’a pas pu être chargée. Vérifie ta connexion et réessaie.
tagline = Quatre jeux de société qui cachent des maths
lead = Joue à ton niveau, comprends pourquoi tu as perdu, et crée ton propre paquet de Dobble.
credit = Symboles intégrés : Twemoji, © Twitter, Inc. et autres contributeurs, CC BY 4.0. Police : DejaVu Sans.
close = Fermer
cancel = Annuler
undo = Annuler
redo = Rétablir
rules = Règles
card_numbered = Carte { $card }
button_for = { $label } : { $name }
setting_elsewhere = { EDGE() ->
    [served] l’option { $flag } de la ligne de commande
   *[hosted] l’option { $flag } de la version installée de Parlour
}
server_silent = Parlour ne répond pas. Relance-le.
link_unknown = Ce lien ne mène à aucun écran de Parlour.
page_failed = Un problème est survenu dans le navigateur ({ $cause }). Réessaie, ou recharge la page.
field_needs_number = { $whole ->
    [yes] Tape un nombre entier de { $least } à { $most }.
   *[no] Tape un nombre de { $least } à { $most }.
}
field_needs_seed = Tape un nombre entier de 19 chiffres au plus.
field_needs_paper = Tape une largeur et une hauteur, par exemple 100x150mm.
title = { $choice ->
    [nim] Nim
    [tactix] Tac Tix
    [abstrac] Abstrac
    [dobble] Dobble
    [make] Créer
    [plane] Le secret de Dobble
    [values] Valeurs de Grundy
    [learn] Apprendre
    [puzzles] Énigmes
    [deck] Un paquet pour toi
    [together] Jouer ensemble
    [room] Salon
   *[check] Vérifier un paquet
}
blurb = { $choice ->
    [nim] Prends des allumettes dans des tas, et empare-toi de la dernière. Il y a une astuce : la trouveras-tu ?
    [tactix] Prends des lignes de pièces dans une grille, et laisse la dernière pièce à ton adversaire.
    [abstrac] Forme des brelans, des carrés et des suites avec une rangée de 24 cartes. Rien de caché, aucun hasard.
    [dobble] Deux cartes ont toujours un symbole commun. Repère-le avant les autres, dans cinq jeux différents.
    [together] { EDGE() ->
        [hosted] Envoie à un ami ton coup, ou un temps à battre, sous forme de lien.
       *[served] Chacun joue sur son téléphone ou sa tablette : deux amis, une famille ou toute une classe.
    }
    [make] Transforme tes images ou tes mots en cartes prêtes à imprimer.
   *[plane] Vois sur une grille les droites qui donnent à deux cartes un seul symbole commun.
}

## The static site

site_credits = Tous les crédits.
site_private = Tes images et tes mots ne quittent jamais ce navigateur.
site_keeping = Chargement du reste, pour fonctionner hors ligne…
site_kept = Prêt à fonctionner hors ligne.
site_not_kept = Ce navigateur n’a pas gardé le site : il faut donc une connexion.
site_insecure = Pour fonctionner hors ligne, ce site a besoin d’une adresse en https.
site_not_loaded = Cette partie de Parlour n’a pas pu être chargée. Vérifie ta connexion et réessaie, ou utilise un
    navigateur plus récent.
site_failed = Le navigateur n’a pas pu finir, sans doute par manque de mémoire. Ton travail est intact. Essaie quelque
    chose de plus petit, ou installe Parlour.

## The games with turns

turn_to_move = { $who ->
    [you] À toi de jouer.
    [computer] L’ordinateur réfléchit…
   *[other] À { $name } de jouer.
}
turn_moved = { $name } : { $described }.
turn_made = { $who ->
    [you] Toi : { $described }.
    [computer] Ordinateur : { $described }.
   *[other] { $name } : { $described }.
}
turn_unproven = Il n’est pas prouvé que ce coup est le meilleur.
turn_wins = { $who ->
    [you] Tu as gagné !
    [computer] L’ordinateur a gagné !
   *[other] { $name } a gagné !
}
turn_draw = Égalité.
turn_working = Calcul en cours…
turn_no_such_move = Ce n’est pas un coup.
turn_choose = Choisis un coup
turn_make = { $kind ->
    [split] Couper ici
    [lower] Descendre { $count }
    [pass] Au donneur de jouer
   *[take] Prendre { $count }
}
turn_ask_again = Relancer l’ordinateur
turn_rules_trying = Un premier appui ne fait qu’allumer un coup, pour que tu puisses l’essayer. Pour le jouer, appuie
    encore, ou utilise le bouton sous le plateau. Pour l’éteindre, appuie à côté.
game_would_end = La partie en cours serait effacée.
game_go_on = Continuer
game_end_it = Recommencer
game_sounds = Sons
game_home = Tous les jeux
game_menu = Menu
game_play_again = Rejouer
game_scores = Scores
game_try_again = Réessayer
game_play = Jouer à { $game }
turn_hint = Indice
turn_hinted = Essaie ceci : { $described }. { $prospect }
turn_why = Pourquoi ?
turn_again = Autre partie
turn_review = Voir l’analyse
turn_setup = Régler la partie
turn_start = Commencer
turn_opponent = Adversaire
turn_first = Premier coup
turn_last_loses = Le dernier coup perd
first_you = Toi
first_opponent = L’adversaire
level = { $choice ->
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
    [perfect] Parfait
   *[two] Un ami
}
review_title = Analyse
review_deal = Donne { $number }
review_move = Coup
review_verdict = Verdict

## Nim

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
coach = Coach
coach_now = { $wins ->
    [yes] D’ici, tu peux gagner.
   *[no] D’ici, seule une erreur peut te sauver.
}
coach_after = { $wins ->
    [yes] Ce coup gagne, avec un jeu parfait.
   *[no] Après ce coup, ton adversaire peut gagner.
}
coach_unknown = On n’a pas prouvé qui gagne ici.
values_lead = La valeur de Grundy d’un tas est le plus petit nombre qui n’est la valeur de rien de ce qu’il peut
    devenir. Un tas de valeur 0 est perdant.
values_to = Jusqu’au tas de
values_plot = Tracer
values_period = Les valeurs se répètent avec une période de { $period }, à partir du tas de { $start }. { $shown ->
    [none] C’est au-delà de la fin de ce graphique.
    [part] La première période est colorée, jusqu’au bout du graphique.
   *[whole] La première période est colorée.
}
values_stopped = Le graphique s’arrête au tas de { $to }, car aller jusqu’à { $wanted } serait trop long ici.
values_no_period = Aucune période n’est prouvée jusqu’ici.
values_alt = Les valeurs des tas de 0 à { $to }. La plus grande est { $largest }.
values_first = Les premiers tas et leurs valeurs

## Tac Tix

tactix_rules_play = Prends une ou plusieurs pièces voisines sur une même ligne ou colonne, sans case vide entre elles.
tactix_rules_goal = Celui qui prend la dernière pièce perd. L’inverse serait trop facile : il suffirait de jouer le
    symétrique de chaque coup de l’adversaire.
tactix_how = Glisse le long d’une ligne de pièces, ou touche ses deux bouts.
tactix_board = Le plateau
tactix_cell = { $coin ->
    [yes] { $cell }, pièce
   *[no] { $cell }, vide
}
tactix_rows = Lignes
tactix_columns = Colonnes
tactix_edit = Touche les pièces pour les enlever ou les remettre.
tactix_lay_out = Disposer les pièces
tactix_editor = La position de départ
tactix_needs_table = { EDGE() ->
    [served] Au-delà de 30 pièces, le jeu parfait demande une table. La commande « parlour tactix table 6x6 » en
        construit une de 1 Gio, que cette page utilise ensuite. Sans elle, les premiers coups sont bons, mais non
        prouvés.
   *[hosted] Au-delà de 30 pièces, le jeu parfait demande une table de 1 Gio ou plus, ce qui est trop pour un
        navigateur. Les premiers coups sont donc bons, mais non prouvés. Pour les prouver, installe Parlour et lance
        « parlour tactix table 6x6 ».
}

## Abstrac

abstrac_rules_take = Chacun à son tour prend 1, 2 ou 3 cartes sur le dessus de la rangée, c’est-à-dire à droite.
abstrac_rules_points = Un brelan (trois cartes de même hauteur) vaut 2 points, et un carré (les quatre) 8. Une suite de
    3, 4, 5 ou 6 cartes d’une couleur vaut 3, 4, 6 ou 12. Une carte peut compter dans les deux. J est le valet, Q la
    dame et K le roi.
abstrac_rules_score = Ton score, ce sont tes points multipliés par le nombre de cartes prises par ton adversaire. Avec
    l’inversion, un joueur sans combinaison prend le score de l’autre.
abstrac_rules_start = Le joueur qui n’a pas donné choisit qui commence, et on donne à tour de rôle. Un match se joue en
    500 points, sauf si tu le règles autrement.
card_name = { $rank ->
    [nine] 9
    [ten] 10
    [jack] valet
    [queen] dame
    [king] roi
   *[ace] as
} de { $suit ->
    [spades] pique
    [hearts] cœur
    [diamonds] carreau
   *[clubs] trèfle
}
card_in_hand = { $lit ->
    [yes] { $card }, dans une combinaison
   *[no] { $card }
}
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
abstrac_next = Donne suivante
abstrac_wins_deal = { $who ->
    [you] Tu gagnes la donne.
    [computer] L’ordinateur gagne la donne.
   *[other] { $name } gagne la donne.
}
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

## Dobble

dobble_game = { $choice ->
    [tower] La tour infernale
    [gift] Cadeau empoisonné
    [potato] Patate chaude
    [catch] Attrapez-les tous
    [solo] Contre la montre
   *[well] Le puits
}
dobble_aim = { $choice ->
    [tower] Trouve le symbole commun à ta carte et à celle du centre, pour la prendre. Qui a le plus de cartes gagne.
    [gift] Trouve le symbole commun à la carte du centre et à celle d’un autre joueur, pour la lui donner. Qui a le
        moins de cartes gagne.
    [potato] Trouve le symbole commun à ta carte et à celle d’un autre joueur, pour lui passer toutes les tiennes. Qui a
        le moins de cartes après cinq manches gagne.
    [catch] Trouve le symbole commun à la carte du centre et à une carte autour, pour prendre celle-ci. Qui a le plus de
        cartes gagne.
    [solo] Trouve le symbole commun aux deux cartes, le plus vite possible.
   *[well] Trouve le symbole commun à ta carte et à celle du centre, pour y poser la tienne. Le premier qui n’a plus de
        cartes gagne.
}
dobble_rules_match = Deux cartes ont toujours un seul symbole commun, même si sa taille et son sens changent. Tout le
    monde cherche en même temps.
dobble_rules_call = Touche le symbole sur l’une des deux cartes, ou appuie sur son numéro. À deux, chacun joue de son
    côté. Une mauvaise réponse coûte deux secondes.
dobble_field_game = Jeu
dobble_field_people = Personnes
dobble_field_computers = Ordinateurs
dobble_field_pace = Leur vitesse
dobble_field_deck = Paquet
dobble_one_person = Une
dobble_two_people = Deux
dobble_pace = { $choice ->
    [child] Petit enfant
    [medium] Moyen
    [hard] Difficile
    [champion] Champion
   *[easy] Facile
}
dobble_deck_size = { $symbols } par carte
dobble_own_deck = Mon paquet
dobble_no_own_deck = Tu n’as pas encore de paquet à toi. Choisis-en un autre, ou crées-en un d’abord.
dobble_play = Jouer
dobble_packing = Disposition des cartes…
race_go = Partez !
race_score = { $cards ->
    [one] { $name } : { $cards } carte
   *[other] { $name } : { $cards } cartes
}
race_card_of = { $who ->
    [you] Ta carte
    [computer] Carte de l’ordinateur
   *[other] { $name } : sa carte
}
race_waiting = Hors jeu jusqu’à la prochaine manche.
race_right = { $who ->
    [you] Tu as trouvé « { $symbol } ».
    [computer] L’ordinateur a trouvé « { $symbol } ».
   *[other] { $name } a trouvé « { $symbol } ».
}
race_wrong = { $who ->
    [you] Tu as dit « { $symbol } » à tort : tu dois attendre.
    [computer] L’ordinateur a dit « { $symbol } » à tort et doit attendre.
   *[other] { $name } a dit « { $symbol } » à tort et doit attendre.
}
race_late = { $name } : juste trop tard.
race_tie = Égalité : { $names }.
race_pause = Pause
alone_seconds = { $seconds } s
alone_left = Encore { $count }
alone_finished = Terminé en { $time }.
alone_new_best = C’est ton meilleur temps avec ce paquet !
alone_best = Ton meilleur temps est de { $time }.
alone_practise = Symboles manqués ou longs à trouver :
alone_no_trouble = Aucun symbole ne t’a posé de problème.
alone_trouble = { $wrong ->
    [0] { $name } : { $time }
    [one] { $name } : { $time }, avec { $wrong } mauvaise réponse
   *[other] { $name } : { $time }, avec { $wrong } mauvaises réponses
}
plane_start = { $cards ->
    [one] Voici un paquet complet de { $cards } carte. Choisis-en deux : elles ont un seul symbole commun. La grille
        montre pourquoi.
   *[other] Voici un paquet complet de { $cards } cartes. Choisis-en deux : elles ont un seul symbole commun. La grille
        montre pourquoi.
}
plane_field = Une carte, c’est une droite de la grille, plus un symbole pour sa direction. Mais dans une grille de
    { $order }, une droite n’a pas l’air droite : avec des pas égaux, elle croiserait certaines droites plusieurs fois,
    et d’autres jamais. Les lignes et les colonnes se comptent dans un « corps fini », une façon d’additionner et de
    multiplier { $order ->
    [one] { $order } nombre
   *[other] { $order } nombres
} où l’on peut toujours diviser. Une droite y est formée de toutes les cases (x, y) telles que y = m·x + c, ou d’une
    colonne. Ses cases sont donc colorées sans être reliées, et elle croise toujours une seule fois chaque droite d’une
    autre direction.
plane_build = Créer les sept cartes toi-même
plane_lead = Une carte, c’est une droite de la grille, plus un symbole pour sa direction. Une droite qui sort par un
    bord revient par le bord opposé. Des droites de directions différentes ont en commun un symbole de la grille, et des
    droites de même direction n’ont en commun que leur direction. Ce que font les traits entre les symboles ne compte
    pas.
plane_directions = Les directions
plane_grid = La grille
plane_cards = Les cartes
plane_symbol = Symbole { $symbol }
plane_ask = Choisis deux cartes pour voir leurs droites se croiser, ou deux symboles pour voir leur carte.
plane_crossing = { $direction ->
    [yes] Les cartes { $first } et { $second } sont parallèles. Elles ont en commun leur direction, { $symbol }, et
        aucun autre symbole.
   *[no] Les droites des cartes { $first } et { $second } passent toutes deux par le symbole { $symbol }, et n’en ont
        aucun autre en commun.
}
plane_joining = Les symboles { $first } et { $second } sont ensemble sur la carte { $card }, et sur aucune autre.
plane_holds = Carte { $card } : { $symbols }

## Puzzles and courses

puzzle_grade = Niveau { $grade }
puzzle_task = { $choice ->
    [tactix] Trouve le coup gagnant. Celui qui prend la dernière pièce perd.
    [abstrac] Trouve le coup qui gagne la donne : prends 1, 2 ou 3 cartes.
   *[nim] Trouve le coup gagnant. Prends autant d’allumettes que tu veux dans un seul tas. Celui qui prend la dernière
        gagne.
}
puzzle_right = C’est juste !
puzzle_wrong = Ce coup ne gagne pas.
puzzle_refuted = Ton adversaire le bat avec ce coup : { $described }.
puzzle_next = Énigme suivante
puzzle_another = Une autre
puzzle_play_on = Jouer la suite
worksheet = Fiche
worksheet_grade = Niveau
worksheet_count = Nombre d’énigmes
worksheet_download = Obtenir le PDF
worksheet_downloaded = Le fichier « { $name } » est téléchargé. Les solutions sont à la dernière page.
course_title = Apprendre { $game }
course_step = { $done ->
    [yes] Étape { $number }, terminée
   *[no] Étape { $number }
}
course_well_done = Bravo !
course_next = Étape suivante
course_restart = Recommencer
course_lost = Pas cette fois. Observe ce que l’ordinateur te laisse, et réessaie. Un indice montre un coup gagnant.
course_task = { $choice ->
    [six_matches] Prends 1, 2 ou 3 allumettes. Celui qui prend la dernière gagne. Combien dois-tu en laisser ?
    [thirteen_matches] Cette partie commence à 13, avec la même règle. Comment faire pour en laisser 4 à la fin, à coup
        sûr ?
    [two_heaps] Deux tas. Prends-en autant que tu veux, mais dans un seul tas. La dernière allumette gagne.
    [three_heaps] Trois tas. Ne laisse pas l’ordinateur faire deux tas égaux et rien d’autre !
    [bundles] Chaque tas est lié en fagots de 4, 2 et 1. Un fagot doré n’a pas de partenaire. Essaie des coups, et
        observe les fagots dorés.
    [columns] Fais maintenant les fagots dans ta tête. Compte les 4, les 2 et les 1 : lesquels n’ont pas de partenaire ?
    [last_loses] Nouvelle règle : celui qui prend la dernière allumette perd ! Que dois-tu laisser maintenant ?
    [misere_game] La dernière allumette perd toujours. Jusqu’à quand l’ancienne astuce marche-t-elle ?
    [two_lines] Prends des pièces voisines sur une même ligne. Ici, celui qui prend la dernière pièce gagne.
    [copying] L’ordinateur commence, et la dernière pièce gagne. Regarde les deux formes : que réponds-tu ?
    [centre] Tu commences, et la dernière pièce gagne. Ici, une pièce n’a pas de jumelle. Laquelle ?
    [full_board] Ce plateau n’a pas de pièce au centre, et l’ordinateur commence. La dernière pièce gagne.
    [last_coin] Maintenant, celui qui prend la dernière pièce perd. Compte les pièces isolées.
    [real_game] Une vraie partie : la dernière pièce perd. Quand dois-tu cesser de jouer en symétrie ?
    [sets] Prends 1, 2 ou 3 cartes au bout de la rangée. Trois cartes de même hauteur (un brelan) valent 2 points, et
        quatre (un carré) en valent 8. Que manque-t-il à tes cartes ?
    [runs] Une suite de 3, 4, 5 ou 6 cartes d’une couleur vaut 3, 4, 6 ou 12 points. Quelle carte comble un trou ?
    [leaving] Ton score, ce sont tes points multipliés par le nombre de cartes de ton adversaire. Vaut-il toujours mieux
        en prendre plus ?
    [reach] La carte qu’il te faut est loin dans la rangée. Personne ne peut en prendre plus de 3. Comment l’obtenir ?
    [second_card] Choisis trois images pour une deuxième carte. Elle doit en avoir une seule en commun avec la première.
    [third_card] Fais une troisième carte qui a une seule image en commun avec chacune de ces deux-là.
   *[seven_cards] Avec ces sept images, on peut faire encore quatre cartes. Sauras-tu toutes les trouver ?
}
course_idea = { $choice ->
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
    [misere_game] Mets les fagots par paires comme avant, jusqu’à ce qu’un seul tas ait plusieurs allumettes. Laisse
        alors un nombre impair d’allumettes isolées. Tu sais maintenant tout du jeu de Nim !
    [two_lines] Laisse deux morceaux identiques. Ce que ton adversaire fait à l’un, fais-le à l’autre.
    [copying] Chaque pièce a une jumelle de l’autre côté du centre. Prends les jumelles des pièces prises, et tu auras
        toujours un coup à jouer.
    [centre] Prends la pièce du centre, et toutes les autres ont une jumelle. Joue ensuite le symétrique de chaque coup.
    [full_board] Ici, la symétrie par rapport au centre gagne toujours. C’est trop facile : au vrai Tac Tix, la dernière
        pièce perd donc.
    [last_coin] À la fin, laisse un nombre impair de pièces isolées. La dernière revient alors à ton adversaire.
    [real_game] La symétrie est un bon début, mais tu dois l’abandonner à temps pour laisser un nombre impair de pièces
        isolées. On ne connaît pas de règle simple pour les grands plateaux.
    [sets] Compte avant de prendre : la quatrième carte d’une hauteur change 2 points en 8.
    [runs] Une seule carte dans un trou peut former toute une suite. Elle peut aussi compter dans un brelan ou un carré.
    [leaving] Chaque carte que tu prends compte pour ton adversaire. Avec les trois, tu aurais eu plus de points, mais
        tu aurais perdu. Alors compte, et laisse des cartes.
    [reach] Laisse la carte que tu veux en quatrième place. Ton adversaire ne peut pas l’atteindre, et doit la mettre à
        ta portée.
    [second_card] Une ancienne image et deux nouvelles. C’est toute la règle de Dobble : deux cartes en ont toujours une
        seule en commun.
    [third_card] Prends l’image commune aux deux cartes, ou bien une autre image de chacune. Deux images qui ont été
        ensemble une fois ne doivent plus jamais l’être.
   *[seven_cards] Sept cartes, sept images, et chaque image sur trois cartes. C’est le plan de Fano. Avec 8 images par
        carte, la même idée donne 57 cartes.
}
building_count = Cartes : { $cards } sur { $goal }.
building_add = Ajouter la carte
building_shares_none = Cette carte n’a rien en commun avec la carte { $card }.
building_shares_more = Cette carte a trop d’images en commun avec la carte { $card } : { $names }.

## The checker

checker_lead = Colle ou dépose un paquet dont tu as réparti les symboles toi-même : une carte par ligne, un tableau à
    cocher, du JSON, du YAML, une liste dans un programme, ou un paquet enregistré.
checker_text = Ton paquet
checker_go = Vérifier
checker_file = Choisir un fichier
checker_empty = Tape ou colle d’abord ton paquet, ou choisis un fichier.
checker_read = Comment il a été lu
checker_yes = Oui
checker_no = Non
checker_column = Première colonne de symboles
checker_ticks = Tableau à cocher
checker_cards_in = Chaque carte est
checker_in_rows = Une ligne
checker_in_columns = Une colonne

## A list as a table

table_title = { $name } : ce qui a été lu
table_words = Mots seuls
table_pairs = Paires
table_header = La première ligne est un en-tête
table_numbered = Enlever les numéros et les puces
table_row = Ligne
table_column = Colonne { $column }
table_use_row = Utiliser la ligne { $line }
table_cell = Ligne { $line }, colonne { $column }
table_more = { $rows ->
    [one] Voir plus (encore { $rows } ligne)
   *[other] Voir plus (encore { $rows } lignes)
}
table_add = { $what ->
    [pairs] { $count ->
        [one] Ajouter { $count } paire
       *[other] Ajouter { $count } paires
    }
   *[words] { $count ->
        [one] Ajouter { $count } mot
       *[other] Ajouter { $count } mots
    }
}
table_update = { $what ->
    [pairs] Utiliser ces paires ({ $count })
   *[words] Utiliser ces mots ({ $count })
}
table_added = { $what ->
    [pairs] { $count ->
        [one] { $name } : { $count } paire est dans le paquet.
       *[other] { $name } : { $count } paires sont dans le paquet.
    }
   *[words] { $count ->
        [one] { $name } : { $count } mot est dans le paquet.
       *[other] { $name } : { $count } mots sont dans le paquet.
    }
}
table_discard = Abandonner
table_open = Voir en tableau
table_waits = { $name } : ses mots ne sont pas encore dans le paquet. Regarde le tableau, puis ajoute-les.
table_is_open = Le tableau reste ouvert, pour les lignes que tu veux corriger.
table_needs_columns = { $pairs ->
    [yes] Coche deux colonnes.
   *[no] Coche une colonne.
}
table_first_guess = Première lecture :
table_otherwise = Lire autrement
table_guessed = Automatique
table_separator = Séparateur
table_own_separator = Ou un autre séparateur
table_separators = { $choice ->
    [tab] Tabulation
    [comma] Virgule
    [semicolon] Point-virgule
    [bar] Barre
    [space] Espace
   *[none] Aucun
}
table_encoding = Encodage
table_sheet = Feuille du classeur

## The deck maker: symbols

make_symbols = Symboles
make_drop = Dépose ou colle ici des images, un dossier, un zip, une liste de mots, une police ou un paquet enregistré.
make_choose_files = Choisir des fichiers
make_choose_folder = Choisir un dossier
make_built_in = Symboles intégrés
make_words = Ou tape des mots, un par ligne ou avec des virgules
make_add = Ajouter les mots
make_clear = Tout retirer
make_typed_words = Mots tapés
pasted_text = Texte collé
make_name = Nom du symbole { $symbol }
make_face = { $face ->
    [2] Deuxième face du symbole { $symbol }
   *[other] Face { $face } du symbole { $symbol }
}
make_pair = Lier
make_unpair = Séparer
make_pairing = Appuie maintenant sur « Lier » pour le symbole qui va avec « { $name } ».
make_remove = Retirer
make_replace = Remplacer
make_replace_face = Remplacer la face { $face }
make_frame = Recadrer
make_frame_face = Recadrer la face { $face }
make_choose_font = Choisir une police
make_each_face = Un symbole par visage dans les photos que j’ajoute
make_may_be_group = Si c’est une photo de groupe, chaque visage peut devenir un symbole.
make_alike = Symboles qui se ressemblent
make_drawn_letters = lettres dessinées par le navigateur
make_not_used = Inutilisé
make_show_more = Voir plus (encore { $symbols })
make_font = Police : { $name }
make_remove_font = Retirer la police { $name }
make_none = Sans symboles à toi, le paquet est fait des symboles intégrés.
make_unread = { $count ->
    [1] La lecture s’est arrêtée avant { $names }. Ajoute à nouveau ce fichier si tu veux.
   *[other] La lecture s’est arrêtée avant { $names }. Ajoute à nouveau ces fichiers si tu veux.
}
make_nothing_found = Il n’y avait là ni images ni mots.
make_words_wait = Les mots que tu as tapés n’entrent dans le paquet que si tu appuies sur « Ajouter les mots ».
upload_too_large = Le fichier dépasse la limite de { $limit }. Ajoute ses images dans un dossier.
upload_unreadable = Le fichier n’a pas pu être lu. Ajoute-le à nouveau.
upload_not_held = Le navigateur n’avait pas la place de garder le fichier jusqu’à sa lecture. Ajoute-le à nouveau.

## The deck maker: options

make_cards = Cartes
make_paper = Papier
option_best = Au mieux
option_all = Toutes
option_usual = Standard
option_per_card = Symboles par carte
option_cards = Nombre de cartes
option_fill = Compléter avec les symboles intégrés
option_pairs = Deux faces par symbole
option_shape = Forme
option_shapes = { $choice ->
    [square] Carré
    [hexagon] Hexagone
    [poker] Carte à jouer
   *[round] Rond
}
option_size = Largeur en mm
option_gap = Écart entre symboles, mm
option_margin = Marge au bord, mm
option_sizes = Tailles des symboles
option_sizes_varied = Grands et petits
option_sizes_even = Tous pareils
option_smallest_words = Taille min. des mots, points
option_smallest_symbols = Taille min. des images, mm
option_old_look = Ce paquet a gardé l’aspect qu’il avait quand il a été enregistré.
option_new_look = Utiliser fonds, nouvelles encres et soulignés
option_photos = Photos
option_photo_shapes = { $choice ->
    [round] Disques
   *[rounded] Coins arrondis
}
option_upright = Tous les symboles dans le même sens
option_keep_alike = Garder les images qui se ressemblent
option_seed = Graine du mélange
option_paper = Format du papier
option_papers = { $choice ->
    [letter] Letter
    [a3] A3
    [a5] A5
    [legal] Legal
   *[a4] A4
}
option_paper_card = Une carte par page
option_paper_own = Autre format
option_own_paper = Largeur × hauteur, ex. 100x150mm
option_marks = Où couper
option_markings = { $choice ->
    [crop] Traits de coupe
    [none] Aucun trait
   *[line] Contour léger
}
option_bleed = Fond perdu (imprimeur), mm
option_back = Texte au dos
option_back_picture = Image pour le dos
option_back_shown = L’image au dos des cartes
option_no_back = Retirer l’image du dos
option_flip = La feuille se retourne sur le
option_flips = { $choice ->
    [short] Bord court
   *[long] Bord long
}
option_legend = Ajouter une feuille avec les règles et tous les symboles
option_numbers = Mettre un petit numéro sur chaque carte

## The deck maker: the deck

make_preview = Ton paquet
make_summary = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
}, sur { $legend ->
    [yes] { $sheets ->
        [one] { $sheets } feuille, puis les règles.
       *[other] { $sheets } feuilles, puis les règles.
    }
   *[no] { $sheets ->
        [one] { $sheets } feuille.
       *[other] { $sheets } feuilles.
    }
}
make_summary_of_cards = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
}.
make_clashes = { $count ->
    [1] Sur la carte { $cards }, un symbole est trop près d’un autre ou du bord.
   *[other] Sur les cartes { $cards }, un symbole est trop près d’un autre ou du bord.
} Tout s’imprime comme tu le vois.
make_has_clash = Un symbole est trop près d’un autre ou du bord
make_mend = Corriger la carte { $card }
make_sheets = Feuilles
make_page = { $kind ->
    [backs] Page { $page } sur { $pages } : dos
    [legend] Page { $page } sur { $pages } : règles
   *[fronts] Page { $page } sur { $pages } : cartes
}
make_which_page = Page à afficher
make_previous_page = Page précédente
make_next_page = Page suivante
make_edit_hint = Choisis une carte pour la mélanger, ou pour déplacer ses symboles.
make_print_at = Imprime à 100 %, si possible sur du papier cartonné.
make_reshuffle = Tout mélanger
make_play = Jouer avec ce paquet
make_pdf = Obtenir le PDF
make_png = Obtenir les PNG
make_save = Enregistrer
make_only = Des cartes perdues ? Tape leurs numéros
make_download_only = Obtenir ces cartes
make_which_cards = Tape les numéros des cartes, par exemple 3, 17-19.
file_name_deck = paquet
file_name_cards = cartes
file_name_some_cards = { $name } - carte { $cards }
downloaded_whole = Le fichier « { $name } » est téléchargé.
downloaded_but = Le fichier « { $name } » est téléchargé, mais sans ce qui est indiqué ci-dessous.
downloaded_with_warnings = Avant de l’imprimer, lis les avertissements sur les cartes.

## The deck maker: one card

editor_laying_out = Disposition de cette carte…
editor_not_laid_out = Cette carte sera disposée dès que tous ses symboles pourront s’imprimer.
editor_checking = Vérification…
editor_gone = Le paquet n’a plus de carte avec ce numéro.
editor_clear = Aucun symbole n’en touche un autre.
editor_touching = « { $name } » est trop près du symbole « { $other } ».
editor_at_edge = « { $name } » est trop près du bord.
editor_mend = Déplace ce symbole, réduis-le, ou mélange la carte.
editor_how = Fais glisser un symbole, ou choisis-le et utilise les flèches du clavier.
editor_turn = Rotation
editor_size = Taille
editor_shuffle = Mélanger la carte
editor_download = Télécharger la carte
editor_done = Terminé

## Framing a picture

frame_title = Recadrer « { $name } »
frame_how = Fais glisser l’image, ou pince-la et tourne-la. Au clavier, les flèches la déplacent, + et − zooment, et la
    virgule et le point la font tourner.
frame_shapes = { $choice ->
    [cutout] Détourage
    [disc] Disque
   *[rectangle] Rectangle
}
frame_zoom = Zoom
frame_proportions = Haut ou large
frame_quarter = Quart de tour
frame_reset = Réinitialiser
frame_each_face = Un symbole par visage
frame_result = Ce qui est découpé
frame_no_ground = L’image ne peut pas être détourée ici, car le bord du cadre n’est pas sur un fond uni.

## The deck maker: the bar at the foot

make_bar = Annulation et progression
make_show = Voir
make_stop = Arrêter
make_dismiss = Fermer ce message
make_working = En cours
make_packing = Disposition des cartes
make_writing = Création du fichier…
make_reading = Lecture des fichiers : { $done } sur { $files }.
make_will_follow = { $actions ->
    [one] { $actions } autre action va suivre.
   *[other] { $actions } autres actions vont suivre.
}
make_changes_wait = Tes modifications sont gardées, et seront faites à ce moment-là.
make_not_kept = Ce navigateur refuse de garder ton travail : enregistre-le dans un fichier avant de partir.
make_no_room = Le navigateur n’a pas la place de garder cette modification. Supprime des paquets pour de bon, ou libère
    de l’espace, puis réessaie.
news_undone = Annulé : { $news }
news_redone = Rétabli : { $news }
news_nothing_to_undo = Il n’y a rien à annuler.
news_nothing_to_redo = Il n’y a rien à rétablir.
news_copied = Voici la copie. Le premier paquet est dans « Mes paquets ».
news_opened = Ouvert comme un paquet à part, dans « Mes paquets ».
news_added = { $symbols ->
    [one] { $symbols } symbole ajouté.
   *[other] { $symbols } symboles ajoutés.
}
news_cropped = Symbole « { $name } » recadré.
news_removed = Symbole « { $name } » retiré.
news_renamed = Symbole « { $old } » renommé en « { $name } ».
news_new_face = Une face du symbole « { $name } » a changé.
news_paired = Symboles « { $name } » et « { $other } » liés.
news_unpaired = Faces du symbole « { $name } » séparées.
news_edit = { $edit ->
    [name] Paquet nommé.
    [remove_some] Les mots qui ne sont plus dans le tableau ont été retirés.
    [remove_all] Tous les symboles ont été retirés.
    [add_font] Police ajoutée.
    [remove_font] Police retirée.
    [arrange] Symboles répartis.
    [move] Symbole déplacé.
   *[shuffle] Carte mélangée.
}
news_set = { $setting ->
    [per_card] Nombre de symboles par carte modifié.
    [cards] Nombre de cartes modifié.
    [fill] Choix de compléter le paquet modifié.
    [pairs] Choix des deux faces modifié.
    [photos] Forme des photos modifiée.
    [keep_alike] Choix de garder les images qui se ressemblent modifié.
    [seed] Paquet mélangé.
    [shape] Forme modifiée.
    [size] Largeur modifiée.
    [gap] Écart modifié.
    [margin] Marge modifiée.
    [sizes] Tailles des symboles modifiées.
    [upright] Sens des symboles modifié.
    [smallest_words] Taille minimale des mots modifiée.
    [smallest_symbols] Taille minimale des images modifiée.
    [new_look] Nouvel aspect donné au paquet.
    [paper] Papier modifié.
    [bleed] Fond perdu modifié.
    [marks] Traits de coupe modifiés.
    [back] Dos modifiés.
    [flip] Sens du recto verso modifié.
    [legend] Choix de la feuille de règles modifié.
    [words_in] Langue des mots modifiée.
    [theme] Thème modifié.
    [pictures] Choix d’illustrer les mots modifié.
    [school] Notion modifiée.
    [age] Âge des joueurs modifié.
    [ink] Encre modifiée.
    [registration] Choix des repères pour machine de découpe modifié.
    [back_offset] Dos décalés.
    [site] Choix du QR code sur les règles modifié.
   *[numbers] Choix de numéroter les cartes modifié.
}
news_changed = { $count ->
    [1] La carte { $cards } a changé.
   *[other] Les cartes { $cards } ont changé.
}
news_changed_all = Toutes les cartes ont changé.
news_changed_none = Aucune carte n’a changé.
news_as_earlier = { $count ->
    [0] Le paquet est comme la dernière fois à cette taille.
    [1] Le paquet est comme la dernière fois à cette taille, sauf la carte { $cards }.
   *[other] Le paquet est comme la dernière fois à cette taille, sauf les cartes { $cards }.
}
news_kept_by_hand = { $count ->
    [1] La carte { $cards }, que tu as modifiée à la main, est gardée.
   *[other] Les cartes { $cards }, que tu as modifiées à la main, sont gardées.
}
news_lost_by_hand = { $count ->
    [1] Tes modifications à la main sur la carte { $cards } ne vont pas avec le nouveau paquet.
   *[other] Tes modifications à la main sur les cartes { $cards } ne vont pas avec le nouveau paquet.
} « Annuler » les fait revenir.

## The deck maker: the shelf

shelf_title = Mes paquets
shelf_name = Nom de ce paquet
shelf_untitled = Paquet sans nom
shelf_earlier_work = Mon paquet
shelf_copy_of = { $name } (copie)
shelf_new = Nouveau
shelf_copy = Copier
shelf_open = Ouvrir
shelf_delete = Supprimer
shelf_restore = Restaurer
shelf_for_good = Supprimer pour de bon
shelf_confirm = Supprimer « { $name } » et ses images pour de bon ? Tu ne pourras pas l’annuler.
shelf_deleted = Paquets supprimés
shelf_was_deleted = Le paquet « { $name } » a été supprimé.
shelf_about = { $symbols ->
    [0] Symboles intégrés
    [one] { $symbols } symbole : { $names }
   *[other] { $symbols } symboles : { $names }
}
shelf_later = Certains paquets viennent d’une version plus récente de Parlour. Ils restent tels quels.
shelf_where = Ils ne sont gardés que dans ce navigateur. « Enregistrer » donne un fichier qui s’ouvre partout.

## The first screen of a deck, the library, and passing a deck on

way_question = Que mets-tu sur tes cartes ?
way = { $choice ->
    [photos] Mes photos
    [words] Mes mots
    [theme] Un thème
   *[school] Une notion d’école
}
way_about = { $choice ->
    [photos] Visages, dessins ou paquet enregistré
    [words] Parlour trouve leurs images
    [theme] Animaux, aliments, Noël…
   *[school] Calculs, heures, lettres…
}
way_example = { $choice ->
    [short] roi
   *[long] lune
}
way_link = Ou colle le lien d’un paquet
way_plain = Prendre les images habituelles
way_back = Retour
way_which_theme = Quel thème ?
way_which_topic = Quelle notion ?
topic = { $choice ->
    [times] Multiplications
    [sums] Plus et moins
    [fractions] Fractions
    [clock] L’heure
   *[letters] Lettres
}
topic_choice = { $choice ->
    [times] Tables
    [sums] Nombres jusqu’à
    [fractions] Dénominateurs jusqu’à
    [clock] Intervalle en minutes
   *[letters] Lettres, ex. a-m
}
option_topic = Notion
option_theme = Thème
option_theme_to_fill = Thème pour compléter
option_none = Sans
option_words_in = Langue des mots
option_second_language = Deuxième langue
option_show_words = Montrer aussi le mot de chaque image
option_pictures = Trouver une image pour chaque mot
option_age = Âge des joueurs
option_ink = Encre (noire pour photocopier)
option_offset_about = Si les dos ne tombent pas derrière les cartes, une feuille de test montre de combien les décaler.
option_registration = Repères pour machine de découpe
make_test_sheet = Obtenir la feuille de test
make_cut_file = Obtenir le fichier de découpe
make_more = Plus : tailles, écarts, mélange, imprimante
make_printer = Imprimante et découpe
make_swap = Changer
make_words_first = Tape ou colle tes mots, un par ligne ou avec des virgules
file_name_test_sheet = feuille-de-test
pick_picture = Image
pick_picture_for = Une image pour « { $name } »
pick_search = Chercher
pick_theme = Ou parcours un thème
pick_nothing = Aucun résultat. Essaie un autre mot.
pick_no_picture = Sans image
share_title = Partager
share_link = Le lien du paquet
share_copy = Copier le lien
share_copied = Copié
share_qr_code = Le lien en QR code
share_on_legend = Imprimer le QR code avec les règles
share_site = Adresse d’un Parlour sur le web
share_no_site = Sans adresse, il n’y a pas de QR code, et le lien se colle dans « Créer », dans n’importe quel Parlour.
share_file = Enregistrer le fichier
linked_play = Jouer
linked_copy = Copier, modifier, imprimer
option_inks = { $choice ->
    [colour] Couleur
   *[black] Noir seul
}
option_offset = { $axis ->
    [x] Décaler les dos à droite, mm (X)
   *[y] Décaler les dos en bas, mm (Y)
}
news_begun = Paquet commencé.
make_print_now = { $cards ->
    [one] Obtenir { $cards } carte en PDF
   *[other] Obtenir les { $cards } cartes en PDF
}
puzzle_see_why = Joue la suite pour voir pourquoi, ou réessaie.
abstrac_reversal_warning = Attention à l’inversion : un joueur qui finit sans brelan, carré ni suite prend le score de
    l’autre.
make_black_hint = Ces images s’impriment en contours noirs, comme le montre « Feuilles ».
make_few_pictures = La plupart des mots n’ont pas trouvé d’image. Leur langue est-elle bien réglée ?
option_for_age = Selon l’âge

## Playing together

together_no_server = Ce site n’a pas de serveur, donc pas de salons. Pour en avoir, lance Parlour sur un ordinateur de
    ton réseau. Ici, tu peux jouer en envoyant des liens.
together_by_turns = Joue un coup et envoie son lien. Ton ami l’ouvre, joue, et t’en renvoie un.
together_by_challenge = Joue à Dobble contre la montre. Envoie ensuite à un ami les mêmes cartes, et ton temps à battre.
send_move = Envoyer mon coup
send_move_text = { $game } : à toi de jouer !
send_how = Envoie ce lien à ton ami, comme tu veux. Il contient toute la partie.
send_link = Lien
send_share = Partager…
challenge_send = Défier un ami
challenge_text = J’ai trouvé tous les symboles communs en { $time }. Feras-tu mieux ?
challenge_to_beat = Le temps à battre est de { $time }.
challenge_deck = Le paquet du défi
make_play_class = Jouer en classe, chacun sur son appareil
room_open = Ouvrir un salon
room_open_on_network = Ouvrir un salon sur mon réseau
room_network_notice = Tant qu’un salon est ouvert, tout appareil de ton réseau peut atteindre, sur cet ordinateur, la
    page qui sert à le rejoindre. Avec le code, il peut entrer, et voir les noms et les images du paquet. Tes autres
    paquets et fichiers restent privés. La connexion n’est pas chiffrée : utilise donc un réseau de confiance. Ton
    ordinateur te demandera peut-être ton autorisation.
room_dobble = Dobble, de 2 à 8
room_class = En classe, jusqu’à 60
room_deck_from_link = Paquet d’un lien
room_your_name = Ton nom
room_join_one = Rejoindre un salon
room_join = Entrer
room_code = Code du salon
room_code_length = Un code a 8 lettres.
room_named = Salon { $code }
room_back = Retour au salon { $code }
room_other_room = Autre salon
room_play_here = Jouer dans cet onglet
room_server_silent = Le serveur du salon ne répond pas. Vérifie que tu es sur son réseau.
room_reconnecting = Pas de connexion. Ta place est gardée. Nouvel essai…
room_how_to_join = Scanne ceci, ou ouvre l’adresse et tape le code.
room_qr_code = QR code qui mène à ce salon
room_no_network = Cet ordinateur n’est sur aucun réseau : personne ne peut donc entrer. Connecte-le, et recharge cette
    page.
room_trouble = Quelqu’un n’arrive pas à entrer ?
room_trouble_network = Son appareil doit être sur le même réseau. Un réseau invité ou un pare-feu peut isoler les
    appareils. Le partage de connexion d’un téléphone ne les isole pas.
room_other_addresses = Cet ordinateur a aussi ces adresses :
room_people = Dans le salon : { $count }
room_only_watch = Regarder
room_you_watch = Tu regardes la partie.
room_lock = Verrouiller le salon : plus personne n’entre
room_is_locked = Le salon est verrouillé.
room_remove = Retirer
room_remove_asked = Retirer { $name } du salon ?
room_leave = Quitter le salon
room_leave_asked = Tu perdrais ta place.
room_close = Fermer le salon
room_close_asked = Il ferme pour tout le monde, et ses noms et ses résultats sont effacés.
room_stop = Arrêter la partie
room_other_game = Autre jeu
room_never_mind = Annuler
room_ready = Commence quand tout le monde est là.
room_waiting_for_players = On attend des joueurs.
room_waiting_for_start = Tu es dans le salon. C’est { $name } qui lance la partie.
room_fetching_deck = Chargement des cartes…
room_get_ready = Prépare-toi !
room_rules_fair = Touche le symbole sur l’une des deux cartes. Une mauvaise réponse coûte deux secondes. Si c’est serré,
    c’est le temps que tu as mis depuis l’affichage des cartes sur ton appareil qui compte.
room_rematch = Revanche
room_allow = Accepter
room_refuse = Non
room_awaits_answer = { $name } doit encore donner son accord.
room_is_away = { $name } n’a pas de connexion pour le moment.
room_has_gone = { $name } n’est plus dans le salon.
room_just_late = Tu as répondu juste trop tard.
room_change_code = Corriger le code
class_ended = La partie a été arrêtée.
class_join_at = Pour entrer, ouvre { $address } et tape le code.
class_game = Jeu en classe
class_aim = Trouve le symbole commun aux deux cartes. Tout le monde a les mêmes cartes, et chacun va à son rythme.
class_length = Symboles à trouver
class_show_ranks = Voir le classement
class_together = Terminé : { $done } sur { $pupils }
class_found = { $found } sur { $all }
class_place = { $place ->
    [1] 1re place
   *[other] { $place }e place
}
class_done = Terminé !
class_others_play = Les autres jouent encore.
class_stop_asked = La partie s’arrête pour ceux qui n’ont pas fini, et tu vois le bilan.
class_report = Ce qui était difficile
class_report_about = Les symboles manqués par le plus d’élèves viennent d’abord, puis les plus longs à trouver. Le
    fichier dit aussi qui a manqué chacun d’eux.
class_report_goes = Ce bilan sera effacé, sauf si tu l’as enregistré.
class_save = Enregistrer en CSV
class_file = bilan-de-classe
class_symbol = Symbole
class_missed = Manqué par
class_time = Temps médian
challenge_result = { $beaten ->
    [yes] Tu as fait mieux que { $time } !
   *[no] Le temps à battre était de { $time }.
}
room_role = { $choice ->
    [plays] joue
    [leads] mène le jeu
    [away] sans connexion
   *[watches] regarde
}
room_proposed = { $what ->
    [undo] { $name } demande à annuler son dernier coup.
    [next_round] { $name } attend la donne suivante.
   *[rematch] { $name } aimerait une revanche.
}
