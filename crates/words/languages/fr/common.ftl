### Model-translated from ../en/common.ftl, which explains the arguments.

language_name = Français
plain = { $value }
at_place = { $place } : { $message }
at_line = { $file }, ligne { $line }
quoted = « { $text } »
decimal_mark = ,
between_sentences = { " " }
between_items = { ", " }
list_and = { $others } et { $last }
list_or = { $others } ou { $last }
list_more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
range = { $from } à { $to }
bytes = { $count ->
    [one] { $count } octet
   *[other] { $count } octets
}
kibibytes = { $count } Kio
mebibytes = { $count } Mio
gibibytes = { $count } Gio
millimetres = { $count } mm
percent = { $count } %
cancelled = Le travail a été arrêté avant la fin.
unknown_name = { $word } ne convient pas ici. Choisis { $names }.

## Players

player_name = { $who ->
    [you] Toi
    [computer] Ordinateur
    [robot] Ordinateur { $number }
   *[player] Joueur { $number }
}

## Files

io_not_found = Ce fichier ou ce dossier n’existe pas.
io_not_allowed = Tu n’as pas l’autorisation de faire cela.
io_is_folder = C’est un dossier.
io_disk_full = Le disque est plein.
io_file_too_large = Le fichier est trop gros pour ce disque.
io_bad_name = Le nom est trop long, ou contient un caractère interdit.
io_closed_pipe = Le programme qui lisait s’est arrêté.
io_no_memory = Il n’y a pas assez de mémoire.
io_cut_short = Il manque la fin du fichier.
io_damaged = Le fichier est endommagé.
io_other = Le système signale : { $cause }.

## Numbers that the user typed

number_negative = { $word } est négatif.
number_too_large = { $word } est trop grand.
number_not_whole = { $word } n’est pas un nombre entier.
file_empty = Le fichier est vide.

## Ways out

way_if_wrong = Si c’est une erreur, utilise { $setting }.
way_if_wrong_set = Si c’est une erreur, règle { $setting } sur { $value }.
note_left_out = De côté : { $names }.

## What both the terminal and the page say of a game

last_move = { $loses ->
    [yes] Celui qui joue le dernier coup perd.
   *[no] Celui qui joue le dernier coup gagne.
}
score_sheet = Feuille de score
score_total = Total
the_middle = Le centre
print_duplex = { $long ->
    [yes] Imprime en recto verso à 100 %, en retournant sur le bord long.
   *[no] Imprime en recto verso à 100 %, en retournant sur le bord court.
}

## The games, in the terminal and in the page

puzzle_title = { $game } : énigmes de niveau { $grade }
link_later = Il vient d’une version plus récente de Parlour.
link_refused = Ce lien est endommagé : voici donc une nouvelle partie. { $fault }
link_incomplete = Il a été coupé ou modifié. Redemande le lien en entier.
match_paused = La partie est en pause.
