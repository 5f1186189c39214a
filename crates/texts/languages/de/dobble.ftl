### Model-translated from ../en/dobble.ftl, which explains the arguments.

dobble_size = { $cards } Karten mit je { $per_card }

## Refusals

dobble_per_card = { $symbols ->
    [one] Eine Karte kann nicht { $symbols } Symbol haben.
   *[other] Eine Karte kann nicht { $symbols } Symbole haben.
} Wähle 2 bis { $limit }.
dobble_too_few_symbols = Es gibt zu wenige Symbole. Ein Kartensatz mit { $per_card } pro Karte braucht mindestens
    { $needed }, nicht { $symbols }.
dobble_too_few_cards = Ein Kartensatz braucht mindestens 2 Karten, nicht { $cards }.
dobble_too_many_cards = { $cards } Karten sind zu viele: Dieser Kartensatz hat { $most } Karten mit je { $per_card }
    Symbolen.
dobble_fewer_cards = Mach { $setting } kleiner. Oder nimm mehr Symbole, und mehr davon auf jede Karte.
dobble_bad_card = Karte { $card } hat nicht { $per_card } verschiedene Symbole.
dobble_bad_pair = Die Karten { $first } und { $second } haben { $shared } Symbole gemeinsam, nicht 1.
dobble_too_many_to_check = { $cards } Karten sind mehr als die erlaubten { $limit }.
dobble_unnamed = Karte { $card } hat ein Symbol ohne Namen.
dobble_players = Ein Spiel ist für 2 bis 8 Spieler, nicht für { $players }.
dobble_too_few_to_play = Für so viele Spieler braucht dieses Spiel { $needed } Karten, und der Kartensatz hat
    { $cards }. Nimm einen größeren Kartensatz oder weniger Spieler.

## Why a deck works

dobble_why_from_full = Dieser Kartensatz kommt aus dem vollen Kartensatz mit { $cards } Karten und je { $per_card }
    Symbolen. Die Zahlen unten gehören zu dem vollen.
dobble_why_own_symbols = Jedes Paar von Karten hat sein eigenes Symbol. So treffen sich je zwei Karten genau einmal.
dobble_why_no_more = Warum es nicht mehr als { $cards } Karten mit je { $per_card } Symbolen geben kann: Nimm irgendein
    Symbol und eine Karte, auf der es fehlt. Jede Karte mit dem Symbol trifft diese Karte an einer anderen Stelle. Also
    ist jedes Symbol auf höchstens { $per_card } Karten. Nimm nun eine Karte. Jede andere Karte hat eines ihrer
    { $per_card } Symbole, und jedes davon ist auf höchstens { $others } anderen Karten. Das macht zusammen 1 +
    { $per_card } × { $others }. (Mehr geht nur, wenn auf allen Karten dasselbe Symbol ist. Das wäre aber kein Spiel.)
dobble_why_stand_in = Das Gitter mit { $order } × { $order } ist zu breit zum Zeichnen. Darum steht hier der Kartensatz
    mit { $per_card } Symbolen pro Karte. Er funktioniert genauso.
dobble_why_grid = Die Symbole 1 bis { $directions } stehen für Richtungen. Die anderen füllen ein Gitter mit { $order }
    × { $order }. Eine Karte ist eine gerade Linie durch das Gitter, dazu das Symbol für ihre Richtung. Am Rand geht die
    Linie auf der anderen Seite weiter. Auf einer weiteren Karte sind alle Richtungen.
dobble_key_card = Karte { $card }: { $symbols }
dobble_key_shared = das gemeinsame Symbol
dobble_why_meet = Warum sich zwei Karten genau einmal treffen: Linien mit derselben Richtung kreuzen sich im Gitter nie.
    Sie haben also nur ihre Richtung gemeinsam. Linien mit verschiedenen Richtungen rücken in jeder Zeile gleich weit
    auseinander. Darum kreuzen sie sich in genau einer Zeile. { $is_prime ->
        [yes] Dafür muss man teilen können. Beim Zählen im Kreis bis { $order } geht das, weil { $order } eine Primzahl
            ist.
       *[no] Dafür muss man teilen können. Beim Zählen im Kreis bis { $order } geht das nicht, weil { $order } keine
            Primzahl ist. Darum rechnen diese Linien im endlichen Körper mit { $order } Elementen und sehen nicht immer
            gerade aus.
    }

## Why a deck is not full

dobble_full_needs = Ein voller Kartensatz mit { $per_card } pro Karte braucht { $symbols } Symbole.
dobble_full_impossible = Einen vollen Kartensatz mit { $per_card } pro Karte gibt es nicht, denn es gibt keine
    projektive Ebene der Ordnung { $order }.
dobble_full_unknown = Niemand kennt einen vollen Kartensatz mit { $per_card } pro Karte, denn { $order } ist keine
    Potenz einer Primzahl.
dobble_by_dropping = Lässt man Symbole weg und dazu alle Karten mit ihnen, bleiben { $cards } Karten.
dobble_by_adding = { $added ->
    [one] Nimmt man den Kartensatz mit { $per_card } pro Karte und gibt jeder Karte { $added } neues Symbol, hat man
        { $cards } Karten.
   *[other] Nimmt man den Kartensatz mit { $per_card } pro Karte und gibt jeder Karte { $added } neue Symbole, hat man
        { $cards } Karten.
}
dobble_by_pairs = Ein Symbol für jedes Paar von Karten ergibt { $cards } Karten.
dobble_idle_symbols = { $count ->
    [1] Symbol { $symbols } ist nur auf einer Karte und passt nie.
   *[other] Die Symbole { $symbols } sind nur auf je einer Karte und passen nie.
}

## The checker

check_valid = Der Kartensatz stimmt: { $cards } Karten mit je { $per_card } Symbolen,
    insgesamt { $symbols } verschiedene. Je zwei Karten
    haben genau ein Symbol gemeinsam.
check_not_valid = Der Kartensatz stimmt nicht: { $cards } Karten mit je { $per_card } Symbolen,
    insgesamt { $symbols } verschiedene.
check_bad_pairs = { $pairs ->
    [one] { $pairs } Paar von Karten hat nicht genau ein Symbol gemeinsam.
   *[other] { $pairs } Paare von Karten haben nicht genau ein Symbol gemeinsam.
}
check_too_many_bad_pairs = Mehr als { $pairs } Paare haben nicht genau ein Symbol gemeinsam. Dort hat die Prüfung
    aufgehört.
check_culprits = { $cards ->
    [one] Das liegt an { $cards } Karte.
   *[other] Das liegt an { $cards } Karten.
}
check_more_culprits = { $cards ->
    [one] { $cards } weitere Karte ist falsch.
   *[other] { $cards } weitere Karten sind falsch.
}
check_list_all = Alle zeigt dir { $setting }.
check_not_prime = Wurde der Kartensatz mit Resten beim Teilen durch { $order } gebaut? Dann liegt es daran, denn das
    geht nur mit einer Primzahl.
    { EDGE() ->
        [terminal] „parlour dobble deck --per-card { $per_card }“ gibt dir den größten richtigen.
       *[page] Unter „Basteln“ bekommst du den größten richtigen mit { $per_card } Symbolen pro Karte.
    }
check_card = Karte { $card }
check_card_at_line = Karte { $card } (Zeile { $line })
check_short = { $symbols ->
    [one] Sie hat nur { $symbols } Symbol statt { $per_card }.
   *[other] Sie hat nur { $symbols } Symbole statt { $per_card }.
}
check_long = Sie hat { $symbols } Symbole statt { $per_card }.
check_symbol_twice = Sie hat { $symbol } zweimal.
check_card_twice = Sie ist genau wie Karte { $other }.
check_shares_nothing = { $count ->
    [1] Sie hat nichts mit Karte { $others } gemeinsam.
   *[other] Sie hat nichts mit den Karten { $others } gemeinsam.
}
check_shares_these = Sie hat { $symbols } mit Karte { $other } gemeinsam.
check_shares_several = Sie hat mehr als ein Symbol mit den Karten { $others } gemeinsam.
check_repair = So wird sie richtig: { $change }.
check_replace = { $old } durch { $new } ersetzen
check_take_off = { $old } weglassen
check_split = ein Komma zwischen { $names } setzen
check_add = { $new } hinzufügen
check_missing = { $cards ->
    [1] Mit dieser Karte wird daraus der volle Kartensatz mit { $full } Karten:
   *[other] Mit diesen { $cards } Karten wird daraus der volle Kartensatz mit { $full } Karten:
}
check_new_symbol = neues Symbol { $number }
check_never_full = Mit keinen Karten wird daraus ein voller Kartensatz mit { $full } Karten und ebenso vielen Symbolen.
check_gave_up = Ein voller Kartensatz hat { $full } Karten. Die Suche nach den anderen { $cards } hat aufgegeben. Ob es
    sie gibt, ist also nicht bekannt.
check_full = Er ist voll: Es passt keine Karte mehr dazu.

the_middle = Die Mitte
