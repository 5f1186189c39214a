own_lead = Écris les règles d’un jeu en quelques lignes de Python. Parlour calcule qui gagne, et y joue contre toi.
own_example = Partir de
own_examples = { $choice ->
    [wythoff] Le jeu de Wythoff, à deux tas
    [taking] Prendre 1, 3 ou 4
    [splitting] Couper un tas en parts inégales
    [euclid] Le jeu d’Euclide
    [points] Des pièces pour des points
    [cycles] Un jeu avec des cycles
    [earlier] Le dernier texte remplacé
   *[opened] Le fichier ou le lien ouvert
}
own_rules = Les règles
own_run = Exécuter
own_stop = Arrêter
own_save = Enregistrer un fichier
own_open = Ouvrir un fichier
own_restore = Annuler mes changements
own_how_title = Comment écrire des règles
own_how = Écris @game au-dessus d’une fonction. Un appel de celle-ci est une position, et chaque yield donne une
    position à laquelle mène un coup. + réunit des parties jouées côte à côte, et NOTHING est ce qui reste quand il ne
    reste rien.
own_how_more = Avec @game(scored=True), yield donne les points, puis la position. Avec @game(cycles=True), la partie
    peut durer sans fin. Tu peux utiliser des entiers, des tuples et des listes, avec def, if, for et while.
own_table = Le tableau
own_game = Jeu
own_to = Jusqu’à
own_no_table = Seul un jeu à un ou deux nombres a un tableau. Tu peux quand même jouer à celui-ci, et poser des
    questions.
own_legend = { $shows ->
    [values] Ce sont des valeurs de Grundy. Les positions sombres sont perdantes. Touches-en une pour jouer à partir
        d’elle.
    [margins] Ce sont les points d’avance de celui qui doit jouer. Les positions sombres sont perdantes. Touches-en
        une pour jouer à partir d’elle.
   *[outcomes] Les positions sombres sont perdantes, les claires gagnantes, et les dorées sont des égalités.
        Touches-en une pour jouer à partir d’elle.
}
own_axes = { $down } va vers le bas, et { $across } vers la droite.
own_table_cut = Une grille s’arrête à { $to }.
own_picture = Les positions de 0 à { $to } dans une grille en couleurs
own_outcome_letter = { $outcome ->
    [win] G
    [draw] É
   *[loss] P
}
own_play = Jouer
own_position = Position
own_other_move = Autres coups : { $count }. Écris la nouvelle position
own_move = Jouer ce coup
own_question = Demande avec value, outcome, lost, winning ou margin
own_ask = Demander
own_link = Un lien vers ce jeu

own_question_misere = Une question porte sur la version normale, sauf si elle a misere=True.
own_not_rules = Ce fichier n’est pas un texte, ou il est bien trop gros pour les règles d’un jeu.
