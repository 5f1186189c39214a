library_no_language = La bibliothèque n’a pas de noms dans la langue { $code }. Ses langues sont : { $codes }.
library_no_theme = Il n’y a pas de thème { $name }. Les thèmes sont : { $names }.
theme_title = { $theme ->
    [animals] Animaux
    [farm] Ferme
    [sea] Mer
    [food] Aliments
    [fruit] Fruits
    [vegetables] Légumes
    [clothes] Vêtements
    [home] Maison
    [school] École
    [transport] Transports
    [sport] Sport
    [weather] Météo
    [body] Corps
    [christmas] Noël
    [halloween] Halloween
    [music] Musique
    [nature] Nature
    [toys] Jouets
   *[fairytales] Contes
}
school_no_kind = Il n’y a pas de notion { $kind }. Les notions sont times, sums, fractions, clock et letters.
school_bad_choice = { $kind ->
    [times] { $choice } n’est pas un choix de tables. Indiques-en entre 1 et 20, comme dans 6-9 ou 2,5,10.
    [sums] { $choice } n’est pas une limite pour les calculs. Indique un nombre entier de 6 à 1000.
    [fractions] { $choice } ne peut pas être le plus grand dénominateur. Indique un nombre entier de 5 à 12.
    [clock] { $choice } n’est pas un intervalle pour l’horloge. Indique 5, 10, 15, 30 ou 60 minutes.
   *[letters] { $choice } n’est pas un choix de lettres. Indiques-en au moins trois, comme dans a-m ou ailmrs.
}
school_no_letters = Les lettres illustrées n’existent que dans ces langues : { $codes }.
school_no_such_letter = Dans cette langue, aucun nom d’image ne commence par le son de la lettre { $letter }.
