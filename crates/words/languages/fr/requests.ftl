### Model-translated from ../en/requests.ftl, which explains the arguments.

request_unreadable = Parlour n’a pas compris cette demande.
request_failed = Parlour n’y est pas arrivé. Le reste de ton travail est intact.
request_too_large = Cela dépasse la limite de { $limit } à la fois. Ajoute les images dans un dossier, ou en plusieurs
    fois.
request_lacks_file = Il manque une image. Ajoute-la à nouveau.
request_unknown_language = Parlour ne connaît pas la langue { $code }.
request_past_limit = { $what ->
    [cards_in_game] Il y a trop de cartes : la limite est de { $limit } par partie.
    [calls] Il y a trop de réponses : la limite est de { $limit } par partie.
    [per_card] Il y a trop de symboles : sur cette page, la limite est de { $limit } par carte.
    [deals] Il y a trop de donnes : la limite est de { $limit } par match.
    [heaps] Il y a trop de tas : sur cette page, la limite est de { $limit }.
    [plotted] Il y a trop de tas : sur cette page, la limite est de { $limit }. La ligne de commande va plus loin.
    [moves] Il y a trop de coups : la limite est de { $limit } par partie.
    [puzzles] Il y a trop d’énigmes : la limite est de { $limit } à la fois.
    [edits] Il y a trop de modifications : la limite est de { $limit } à la fois.
    [cards] Il y a trop de cartes : la limite est de { $limit } à la fois.
    [cells] Il y a trop de cellules : sur cette page, la limite est de { $limit } par liste.
    [faces] Il y a trop de faces : la limite est de { $limit } à la fois.
    [files] Il y a trop de fichiers : la limite est de { $limit } à la fois.
    [width] La carte est trop large : sur cette page, la limite est de { $limit } mm.
    [saved] Cela dépasse la limite de { $limit } Mio pour un paquet enregistré. Retire des images.
    [matches] Il y a trop de symboles à trouver : la limite est de { $limit } pour une classe.
    [setting] Il y a trop de caractères : dans un salon, la limite est de { $limit } par réglage.
   *[pictures] Il y a trop d’images : la limite est de { $limit }.
}
server_one_host = Une requête doit indiquer un seul en-tête Host.
server_foreign = Seule la page de Parlour peut faire une demande.
server_no_such_page = Cette page n’existe pas.
server_wrong_method = Utilise { $methods }.
