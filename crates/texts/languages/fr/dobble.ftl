### Model-translated from ../en/dobble.ftl, which explains the arguments.

dobble_size = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
}

## Refusals

dobble_per_card = { $symbols ->
    [one] Une carte ne peut pas avoir { $symbols } symbole.
   *[other] Une carte ne peut pas avoir { $symbols } symboles.
} Choisis un nombre de 2 à { $limit }.
dobble_too_few_symbols = Il n’y a pas assez de symboles. Avec { $per_card } par carte, il en faut au moins { $needed },
    et non { $symbols }.
dobble_too_few_cards = Un paquet doit avoir au moins 2 cartes, et non { $cards }.
dobble_too_many_cards = { $per_card ->
    [one] Tu demandes trop de cartes ({ $cards }) : ce paquet en a { $most }, de { $per_card } symbole.
   *[other] Tu demandes trop de cartes ({ $cards }) : ce paquet en a { $most }, de { $per_card } symboles.
}
dobble_fewer_cards = Diminue { $setting }, ou utilise plus de symboles, et davantage par carte.
dobble_bad_card = { $per_card ->
    [one] La carte { $card } n’a pas { $per_card } symbole.
   *[other] La carte { $card } n’a pas { $per_card } symboles différents.
}
dobble_bad_pair = { $shared ->
    [one] Les cartes { $first } et { $second } ont { $shared } symbole en commun, au lieu d’un.
   *[other] Les cartes { $first } et { $second } ont { $shared } symboles en commun, au lieu d’un.
}
dobble_too_many_to_check = Il y a trop de cartes ({ $cards }) : la limite est de { $limit }.
dobble_unnamed = La carte { $card } a un symbole sans nom.
dobble_players = On joue de 2 à 8 joueurs, et non à { $players }.
dobble_too_few_to_play = Pour autant de joueurs, ce jeu demande { $needed ->
    [one] { $needed } carte
   *[other] { $needed } cartes
}, et le paquet en a { $cards }. Prends un plus grand paquet, ou moins de joueurs.

## Why a deck works

dobble_why_from_full = Ce paquet est tiré du paquet complet de { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
}. Les numéros ci-dessous sont ceux du paquet complet.
dobble_why_own_symbols = Chaque paire de cartes a son propre symbole : deux cartes ont donc toujours un seul symbole
    commun.
dobble_why_no_more = Pourquoi ne peut-on pas dépasser { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
} ? Prends un symbole, et une carte qui ne l’a pas. Chaque carte qui porte ce symbole a avec elle un symbole commun
    différent : le nombre de cartes qui portent un même symbole est donc au plus { $per_card }. Prends maintenant une
    carte. Toute autre carte a l’un de ses symboles, et chacun d’eux figure au plus sur { $others ->
    [one] { $others } autre carte
   *[other] { $others } autres cartes
} : 1 + { $per_card } × { $others } en tout. (La seule façon d’y échapper est de mettre le même symbole sur toutes les
    cartes, mais il n’y a alors plus de jeu.)
dobble_why_stand_in = La grille de { $order } × { $order } est trop large pour être dessinée. Voici donc le paquet à
    { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
} par carte, qui fonctionne de la même façon.
dobble_why_grid = Les symboles 1 à { $directions } représentent des directions, et les autres remplissent une grille de
    { $order } × { $order }. Une carte, c’est une droite de la grille, qui sort par un bord et revient par le bord
    opposé, plus le symbole de sa direction. Une dernière carte réunit toutes les directions.
dobble_key_card = carte { $card } : { $symbols }
dobble_key_shared = leur symbole commun
dobble_why_meet = Pourquoi deux cartes ont-elles un seul symbole commun ? Des droites de même direction ne se croisent
    jamais dans la grille : elles ne partagent que leur direction. Des droites de directions différentes s’écartent du
    même pas à chaque ligne : elles se croisent donc sur une seule ligne. { $is_prime ->
    [yes] Il faut pour cela pouvoir diviser, ce qui marche quand on compte modulo { $order }, car { $order } est
        premier.
   *[no] Il faut pour cela pouvoir diviser, ce qui ne marche pas quand on compte modulo { $order }, car { $order } n’est
        pas premier. Ces droites utilisent donc le corps fini à { $order ->
        [one] { $order } élément
       *[other] { $order } éléments
    }, et n’ont pas toujours l’air droites.
}

## Why a deck is not full

dobble_full_needs = { $symbols ->
    [one] Avec { $per_card } par carte, un paquet complet demande { $symbols } symbole.
   *[other] Avec { $per_card } par carte, un paquet complet demande { $symbols } symboles.
}
dobble_full_impossible = { $per_card ->
    [one] Il n’existe pas de paquet complet à { $per_card } symbole par carte, car il n’y a pas de plan projectif
        d’ordre { $order }.
   *[other] Il n’existe pas de paquet complet à { $per_card } symboles par carte, car il n’y a pas de plan projectif
        d’ordre { $order }.
}
dobble_full_unknown = { $per_card ->
    [one] On ne connaît pas de paquet complet à { $per_card } symbole par carte, car { $order } n’est pas une puissance
        d’un nombre premier.
   *[other] On ne connaît pas de paquet complet à { $per_card } symboles par carte, car { $order } n’est pas une
        puissance d’un nombre premier.
}
dobble_by_dropping = { $cards ->
    [one] Si l’on retire des symboles, et toutes les cartes qui en portent un, il reste { $cards } carte.
   *[other] Si l’on retire des symboles, et toutes les cartes qui en portent un, il reste { $cards } cartes.
}
dobble_by_adding = Le paquet à { $per_card } par carte, avec { $added ->
    [one] { $added } nouveau symbole
   *[other] { $added } nouveaux symboles
} sur chacune, donne { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}.
dobble_by_pairs = { $cards ->
    [one] Avec un symbole pour chaque paire de cartes, on obtient { $cards } carte.
   *[other] Avec un symbole pour chaque paire de cartes, on obtient { $cards } cartes.
}
dobble_idle_symbols = { $count ->
    [1] Le symbole { $symbols } n’est que sur une carte, et n’est jamais le symbole commun.
   *[other] Les symboles { $symbols } ne sont chacun que sur une carte, et ne sont jamais le symbole commun.
}

## The checker

check_valid = Le paquet est valide : { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
}, sur { $symbols } en tout. Deux cartes ont toujours un seul symbole commun.
check_not_valid = Le paquet n’est pas valide : { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
} de { $per_card ->
    [one] { $per_card } symbole
   *[other] { $per_card } symboles
}, sur { $symbols } en tout.
check_bad_pairs = { $pairs ->
    [one] { $pairs } paire de cartes n’a pas exactement un symbole commun.
   *[other] { $pairs } paires de cartes n’ont pas exactement un symbole commun.
}
check_too_many_bad_pairs = { $pairs ->
    [one] Plus de { $pairs } paire n’a pas exactement un symbole commun, et la vérification s’est arrêtée là.
   *[other] Plus de { $pairs } paires n’ont pas exactement un symbole commun, et la vérification s’est arrêtée là.
}
check_culprits = { $cards ->
    [one] Le problème vient de { $cards } carte.
   *[other] Le problème vient de { $cards } cartes.
}
check_more_culprits = { $cards ->
    [one] { $cards } autre carte est en cause.
   *[other] { $cards } autres cartes sont en cause.
}
check_list_all = Pour toutes les voir, utilise { $setting }.
check_not_prime = Si le paquet a été calculé modulo { $order }, voilà la cause : cela ne marche qu’avec un nombre
    premier. { EDGE() ->
    [terminal] « parlour dobble deck --per-card { $per_card } » donne le plus grand paquet correct.
   *[page] { $per_card ->
        [one] Parlour sait créer le plus grand paquet correct à { $per_card } symbole par carte.
       *[other] Parlour sait créer le plus grand paquet correct à { $per_card } symboles par carte.
    }
}
check_card = Carte { $card }
check_card_at_line = Carte { $card } (ligne { $line })
check_short = { $symbols ->
    [one] Elle est incomplète, avec { $symbols } symbole au lieu de { $per_card }.
   *[other] Elle est incomplète, avec { $symbols } symboles au lieu de { $per_card }.
}
check_long = { $symbols ->
    [one] Elle a { $symbols } symbole au lieu de { $per_card }.
   *[other] Elle a { $symbols } symboles au lieu de { $per_card }.
}
check_symbol_twice = Elle a deux fois { $symbol }.
check_card_twice = Elle est identique à la carte { $other }.
check_shares_nothing = { $count ->
    [1] Elle n’a rien en commun avec la carte { $others }.
   *[other] Elle n’a rien en commun avec les cartes { $others }.
}
check_shares_these = Elle a { $symbols } en commun avec la carte { $other }.
check_shares_several = Elle a plus d’un symbole en commun avec les cartes { $others }.
check_repair = Pour la corriger : { $change }.
check_replace = remplacer { $old } par { $new }
check_take_off = enlever { $old }
check_split = mettre une virgule entre { $names }
check_add = ajouter { $new }
check_missing = { $cards ->
    [1] Avec cette carte, on obtient le paquet complet de { $full } :
   *[other] Avec ces { $cards } cartes, on obtient le paquet complet de { $full } :
}
check_new_symbol = nouveau symbole { $number }
check_never_full = Aucun ajout de cartes ne peut en faire un paquet complet de { $full }, avec autant de symboles.
check_gave_up = Un paquet complet a { $full ->
    [one] { $full } carte
   *[other] { $full } cartes
}. { $cards ->
    [one] Il en manque { $cards }. La recherche a atteint sa limite : on ne sait donc pas si elle existe.
   *[other] Il en manque { $cards }. La recherche a atteint sa limite : on ne sait donc pas si elles existent.
}
check_full = Il est complet : on ne peut y ajouter aucune carte.

the_middle = Le centre
