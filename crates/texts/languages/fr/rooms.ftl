### Model-translated from ../en/rooms.ftl, which explains the arguments.

room_unknown = Aucun salon n’a ce code. Vérifie-le, ou demande si le salon a été fermé.
room_closed = Le salon a été fermé.
room_removed = Tu n’es plus dans ce salon.
room_locked = Ce salon est verrouillé. Demande à la personne qui l’a ouvert de le déverrouiller.
room_full = { $limit ->
    [one] Ce salon est plein. Il peut accueillir { $limit } personne.
   *[other] Ce salon est plein. Il peut accueillir { $limit } personnes.
}
room_needs_name = Comment t’appelles-tu ?
room_name_length = { $limit ->
    [one] Un nom a de 1 à { $limit } lettre.
   *[other] Un nom a de 1 à { $limit } lettres.
}
room_name_unclear = Avec ce nom, les autres ne sauraient pas qui tu es. Choisis-en un autre.
room_name_taken = Quelqu’un s’appelle déjà { $name } dans ce salon. Ajoute une lettre à ton nom. Si c’est toi sur un
    autre appareil, demande à la personne qui a ouvert le salon de le retirer.
room_other_tab = Tu es maintenant dans ce salon depuis un autre onglet.
room_members_only = Il faut être dans le salon pour voir cela.
room_only_opener = Seule la personne qui a ouvert le salon peut faire cela.
room_opener_stays = La personne qui a ouvert le salon y reste, et peut le fermer.
room_under_way = La partie n’est pas encore finie.
room_moved_on = La partie a avancé. Regarde à nouveau.
room_answer_first = Ton adversaire vient de demander à annuler un coup. Réponds d’abord à cela.
room_too_few = Il n’y a pas encore assez de joueurs.
room_news_gone = { $is_removed ->
    [yes] { $name } ne fait plus partie du salon, sur décision de l’hôte.
   *[no] { $name } a quitté le salon.
}
room_news_ended = La partie a été arrêtée.
room_no_deck = Ce salon n’a pas de paquet. Choisissez-en un pour Dobble.
room_deck_too_large = Le paquet dépasse la limite de { $limit } pour un salon. Utilise moins de symboles.
room_only_linked_decks = Ce serveur n’accepte que les paquets intégrés, et ceux qui tiennent dans un lien.
room_too_slow = Ce serait trop long ici. Sur ton propre ordinateur, Parlour n’a pas cette limite.
room_busy = Le serveur est occupé. Réessaie dans un instant.
room_no_space = Le serveur n’a plus de place pour un autre salon. Fermes-en un, ou réessaie plus tard.
room_not_stored = Le serveur n’a pas pu enregistrer ce salon. Son disque est peut-être plein. Libère de la place, ou
    prends un paquet plus petit.
room_too_many_opened = Trop de salons ont été ouverts depuis ton réseau. Réessaie dans une minute.
room_too_many_tries = Trop de mauvais codes ont été essayés depuis ton réseau. Attends une minute, et vérifie le code.
room_too_fast = Cet appareil a envoyé trop de messages, trop vite.
room_bad_message = { $limit ->
    [one] Le serveur n’a pas pu lire un message. Chacun doit être du JSON de { $limit } octet au plus.
   *[other] Le serveur n’a pas pu lire un message. Chacun doit être du JSON de { $limit } octets au plus.
}
room_not_here = Ici, on ne peut ouvrir un salon que sur l’ordinateur où tourne Parlour.
room_needs_consent = Un salon ouvre cet ordinateur aux appareils de son réseau : il faut ton accord.
room_cannot_listen = Parlour ne peut pas écouter sur { $address } : { $cause }.
room_no_folder = Il n’y a pas de dossier où garder les salons. Indiques-en un dans PARLOUR_DATA.
room_store_in_use = Un autre Parlour garde ses salons dans { $path }. Arrête-le, ou indique un autre dossier dans
    PARLOUR_DATA.
room_store_later = Le salon dans { $path } vient d’un Parlour plus récent, et lui est laissé.
room_store_failed = Impossible de garder les salons dans { $path } : { $cause }.
report_column = { $choice ->
    [symbol] Symbole
    [pupils] Élèves qui l’ont cherché
    [missed] Élèves qui l’ont manqué
    [wrong] Mauvaises réponses
    [seconds] Temps médian en secondes
   *[names] Manqué par
}
puzzle_column = { $choice ->
    [puzzle] Énigme
    [pupils] Élèves qui ont répondu
    [missed] Élèves qui l’ont manquée
    [commonest] Erreur la plus fréquente
    [solution] Solution
   *[names] Manquée par
}
