### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = Rubriques
language = Langue
language_not_loaded = Cette langue n’a pas pu être chargée. Vérifie ta connexion et réessaie.
screen_not_loaded = Cet écran n’a pas pu être chargé. Vérifie ta connexion et recharge la page.
tagline = Des jeux de société qui cachent des maths
home_play = Jouer
home_play_blurb = Ces deux cartes ont un symbole en commun. Le verrez-vous en premier ?
home_turns = Réfléchir, chacun son tour
home_spotting = Observer et être rapide
home_more = Entre amis, ou avec vos règles
progress_steps = Cours : { $done } sur { $all } étapes
progress_about = Votre progression reste dans ce navigateur.
progress_save = Enregistrer la progression
progress_restore = Restaurer la progression
progress_restored = La progression du fichier a été ajoutée à celle de ce navigateur.
progress_unreadable = Ce n’est pas un fichier complet d’« Enregistrer la progression » : rien n’a été modifié.
progress_later = Ce fichier vient d’un Parlour plus récent : rien n’a été modifié.
progress_not_kept = Ce navigateur n’a pas tout gardé. Son stockage est peut-être plein ou désactivé.
credit = Symboles intégrés : Twemoji, © Twitter, Inc. et autres contributeurs, CC BY 4.0; Material Design Icons, Apache 2.0.
    Polices : DejaVu Sans, Inter, KaTeX.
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
browser_too_old = Ce navigateur est trop ancien pour Parlour, qui demande au moins Safari 16.4, Firefox 115 ou Chrome
    111.
link_unknown = Ce lien ne mène à aucun écran de Parlour.
page_failed = Un problème est survenu dans le navigateur ({ $cause }). Réessaie, ou recharge la page.
field_needs_number = { $whole ->
    [yes] Tape un nombre entier de { $least } à { $most }.
   *[no] Tape un nombre de { $least } à { $most }.
}
field_needs_seed = Tape un nombre entier de 19 chiffres au plus.
field_needs_paper = Tape une largeur et une hauteur, par exemple 100x150mm.
title = { $choice ->
    [dobble] Dobble
    [make] Créer
    [plane] Le secret de Dobble
    [values] Valeurs de Grundy
    [rule] Ton propre jeu
    [learn] Apprendre
    [puzzles] Énigmes
    [deck] Un paquet pour toi
    [together] Jouer ensemble
    [room] Salon
   *[check] Vérifier un paquet
}
blurb = { $choice ->
    [dobble] Deux cartes ont toujours un symbole commun. Repère-le avant les autres, dans cinq jeux différents.
    [together] { EDGE() ->
        [hosted] Envoie à un ami ton coup, ou un temps à battre, sous forme de lien.
       *[served] Chacun joue sur son téléphone ou sa tablette : deux amis, une famille ou toute une classe.
    }
    [make] Transforme tes images ou tes mots en cartes prêtes à imprimer.
    [rule] Écris les règles en quelques lignes de Python, vois le motif de ses valeurs, et joue.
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
