### Model-translated from ../en/page.ftl, which explains the arguments.

## Every screen

sections = Bereiche
language = Sprache
language_not_loaded = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
tagline = Vier Spiele, in denen Mathe steckt
lead = Spiele so leicht oder schwer, wie du willst, lerne, warum du verloren hast, und bastle deine eigenen
    Dobble-Karten.
credit = Eingebaute Symbole: Twemoji, © Twitter, Inc. und andere, CC BY 4.0. Schrift: DejaVu Sans.
close = Schließen
cancel = Abbrechen
undo = Rückgängig
redo = Wiederherstellen
rules = Regeln
card_numbered = Karte { $card }
button_for = { $label }: { $name }
setting_elsewhere = { EDGE() ->
    [served] { $flag } in der Kommandozeile
   *[hosted] { $flag } im installierten Parlour
}
server_silent = Parlour antwortet nicht. Starte es neu.
link_unknown = Dieser Link führt zu keiner Seite von Parlour.
page_failed = Im Browser ist etwas schiefgegangen ({ $cause }). Versuche es noch einmal oder lade die Seite neu.
field_needs_number = { $whole ->
    [yes] Schreibe eine ganze Zahl von { $least } bis { $most }.
   *[no] Schreibe eine Zahl von { $least } bis { $most }.
}
field_needs_seed = Schreibe eine ganze Zahl mit höchstens 19 Ziffern.
field_needs_paper = Schreibe eine Breite und eine Höhe, zum Beispiel 100x150mm.
title = { $choice ->
    [nim] Nim
    [tactix] Tac Tix
    [abstrac] Abstrac
    [dobble] Dobble
    [make] Basteln
    [plane] So funktioniert Dobble
    [values] Grundy-Werte
    [learn] Lernen
    [puzzles] Rätsel
    [deck] Ein Kartensatz für dich
    [together] Zusammen spielen
    [room] Raum
   *[check] Kartensatz prüfen
}
blurb = { $choice ->
    [nim] Nimm Streichhölzer weg, und nimm das letzte. Es gibt einen Trick: Findest du ihn?
    [tactix] Nimm Münzen in Linien vom Brett und lass deinem Gegner die letzte.
    [abstrac] Sammle gleiche Karten und Folgen aus einer Reihe von 24 Karten. Alles liegt offen, und nichts ist Glück.
    [dobble] Je zwei Karten haben ein Symbol gemeinsam. Finde es zuerst, in fünf verschiedenen Spielen.
    [together] { EDGE() ->
        [hosted] Verschicke deinen Zug oder deine Bestzeit als Link.
       *[served] Alle spielen am eigenen Handy oder Tablet: zu zweit, als Familie oder als ganze Klasse.
    }
    [make] Mach aus deinen Bildern oder Wörtern Karten zum Ausdrucken.
   *[plane] Sieh dir die Linien im Gitter an, durch die sich je zwei Karten genau einmal treffen.
}

## The static site

site_credits = Alle Quellen.
site_private = Deine Bilder und Wörter bleiben in diesem Browser.
site_keeping = Der Rest wird geladen, damit es auch ohne Internet geht …
site_kept = Geht jetzt auch ohne Internet.
site_not_kept = Dieser Browser hat die Seite nicht gespeichert. Sie braucht also Internet.
site_insecure = Damit es ohne Internet geht, braucht diese Seite eine https-Adresse.
site_not_loaded = Dieser Teil von Parlour ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
    Oder nimm einen neueren Browser.
site_failed = Das hat der Browser nicht geschafft. Wahrscheinlich reicht der Speicher nicht. Deine Arbeit ist sicher.
    Versuche etwas Kleineres oder installiere Parlour.

## The games with turns

turn_to_move = { $who ->
    [you] Du bist am Zug.
    [computer] Der Computer denkt nach …
   *[other] { $name } ist am Zug.
}
turn_moved = { $name }: { $described }.
turn_made = { $who ->
    [you] Dein Zug war: { $described }.
    [computer] Der Zug des Computers war: { $described }.
   *[other] Der Zug von { $name } war: { $described }.
}
turn_unproven = Ob das der beste Zug ist, ist nicht bewiesen.
turn_wins = { $who ->
    [you] Du gewinnst!
    [computer] Der Computer gewinnt!
   *[other] { $name } gewinnt!
}
turn_draw = Unentschieden.
turn_working = Das wird ausgerechnet …
turn_no_such_move = Das ist kein Zug.
turn_choose = Wähle einen Zug
turn_make = { $kind ->
    [split] Hier teilen
    [lower] { $count } nach unten
    [pass] Passen
   *[take] { $count } nehmen
}
turn_ask_again = Der Computer soll es noch einmal versuchen
turn_rules_trying = Beim ersten Tippen leuchtet ein Zug nur auf, zum Ausprobieren. Tippe noch einmal oder drücke den
    Knopf unter dem Brett, dann gilt er. Tippe daneben, dann geht das Licht aus.
game_would_end = Das Spiel, das du gerade spielst, wäre dann weg.
game_go_on = Weiterspielen
game_end_it = Neu anfangen
game_sounds = Töne
game_home = Alle Spiele
game_menu = Menü
game_play_again = Noch ein Spiel
game_scores = Stand
game_try_again = Noch einmal
game_play = { $game } spielen
turn_hint = Tipp
turn_hinted = Versuche das: { $described }. { $prospect }
turn_why = Warum?
turn_again = Neues Spiel
turn_review = Rückblick ansehen
turn_setup = Spiel einstellen
turn_start = Starten
turn_opponent = Gegner
turn_first = Erster Zug
turn_last_loses = Der letzte Zug verliert
first_you = Du
first_opponent = Dein Gegner
level = { $choice ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [perfect] Perfekt
   *[two] Ein Mensch
}
review_title = Rückblick
review_deal = Runde { $number }
review_move = Zug
review_verdict = Bewertung

## Nim

nim_rules_play = Ihr nehmt abwechselnd Streichhölzer. Beim einfachen Nim nimmst du von einem Haufen, so viele du willst.
    Wer das letzte Streichholz nimmt, gewinnt. Du kannst aber auch einstellen, dass der letzte Zug verliert.
    Das heißt Misère-Spiel.
nim_rules_coach = Zum Gewinnen gibt es einen Trick, und unter „Lernen“ findest du ihn selbst. Der Trainer zeichnet ihn:
    Die Streichhölzer rücken zu Bündeln zusammen, und die goldenen zeigen, was du nehmen musst. Eine Stellung heißt
    „verloren“, wenn verliert, wer am Zug ist, solange der Gegner keinen Fehler macht. Sonst heißt sie „gewonnen“.
nim_rules_typing = Du kannst einen Zug auch schreiben. „2 3“ nimmt drei von Haufen 2. „2 1 3+4“ nimmt eins und teilt den
    Rest. „1 5 2 5“ nimmt je fünf von zwei Haufen.
nim_preset = { $choice ->
    [classic] 3-4-5
    [matches] 13 Streichhölzer
    [marienbad] Marienbad
    [kayles] Kayles
   *[wythoff] Wythoff
}
nim_field_heaps = Haufen
nim_field_rule = Regel
nim_field_move = Dein Zug: erst Haufen, dann Anzahl
nim_make_move = Ziehen
nim_heap = Haufen { $heap }
nim_match = Haufen { $heap }, Streichholz { $place } von { $size }
nim_gesture = { $choice ->
    [range] Tippe auf das erste und das letzte, das du nimmst.
    [split] Tippe auf ein Streichholz: Davor wird geteilt.
    [several] Tippe auf ein Streichholz in einem oder mehreren Haufen.
   *[take] Tippe auf ein Streichholz: Du wählst es und alle rechts davon.
}
nim_type_move = Schreibe deinen Zug: erst den Haufen, dann die Anzahl.
nim_at_most = Jetzt höchstens { $most }.
coach = Trainer
coach_now = { $wins ->
    [yes] Von hier aus kannst du gewinnen.
   *[no] Hier rettet dich nur noch ein Fehler des Gegners.
}
coach_after = { $wins ->
    [yes] Das gewinnt bei perfektem Spiel.
   *[no] Danach kann dein Gegner gewinnen.
}
coach_unknown = Wer hier gewinnt, ist nicht bewiesen.
values_lead = Schau, was mit einem Zug aus einem Haufen werden kann. Sein Grundy-Wert ist die kleinste Zahl, die dort
    nicht als Wert vorkommt. Ein Haufen mit dem Wert 0 ist verloren.
values_to = Bis Haufen
values_plot = Zeichnen
values_period = Ab Haufen { $start } wiederholen sich die Werte alle { $period } Haufen. { $shown ->
    [none] Das liegt hinter dem Ende dieses Bildes.
    [part] Die erste Periode ist farbig, so weit das Bild reicht.
   *[whole] Die erste Periode ist farbig.
}
values_stopped = Das Bild endet bei Haufen { $to }, denn bis { $wanted } würde es hier zu lange dauern.
values_no_period = Bis hierher ist keine Periode bewiesen.
values_alt = Die Werte der Haufen 0 bis { $to }. Der größte ist { $largest }.
values_first = Die ersten Haufen und ihre Werte

## Tac Tix

tactix_rules_play = Nimm eine oder mehrere Münzen, die in einer Zeile oder Spalte ohne Lücke nebeneinander liegen.
tactix_rules_goal = Wer die letzte Münze nimmt, verliert. Andersherum wäre es zu leicht: Du könntest einfach die Züge
    deines Gegners spiegeln.
tactix_how = Ziehe über eine Linie von Münzen oder tippe auf ihre beiden Enden.
tactix_board = Das Brett
tactix_cell = { $coin ->
    [yes] { $cell }, Münze
   *[no] { $cell }, leer
}
tactix_rows = Zeilen
tactix_columns = Spalten
tactix_edit = Tippe, um Münzen wegzunehmen oder zurückzulegen.
tactix_lay_out = Das Brett aufbauen
tactix_editor = Die Stellung am Anfang
tactix_needs_table = { EDGE() ->
    [served] Bei mehr als 30 Münzen braucht perfektes Spiel eine Tabelle. Der Befehl „parlour tactix table 6x6“ baut
        eine mit 1 GiB, und diese Seite benutzt sie dann. Ohne sie sind die ersten Züge gut, aber nicht bewiesen.
   *[hosted] Bei mehr als 30 Münzen braucht perfektes Spiel eine Tabelle mit 1 GiB oder mehr. Das ist zu viel für einen
        Browser. Darum sind die ersten Züge gut, aber nicht bewiesen. Für bewiesene installiere Parlour und starte
        „parlour tactix table 6x6“.
}

## Abstrac

abstrac_rules_take = Ihr nehmt abwechselnd 1, 2 oder 3 Karten von oben aus der Reihe, also vom rechten Ende. J ist der
    Bube und Q die Dame.
abstrac_rules_points = Drei gleiche Kartenwerte geben 2 Punkte, vier geben 8. Eine Folge von 3, 4, 5 oder 6 Karten einer
    Farbe gibt 3, 4, 6 oder 12. Eine Karte darf in beiden Kombinationen zählen.
abstrac_rules_score = Dein Ergebnis: deine Punkte mal die Anzahl der Karten, die dein Gegner genommen hat. Tauschregel:
    Hast du keine Kombination,
    bekommst du das Ergebnis deines Gegners.
abstrac_rules_start = Wer nicht gegeben hat, bestimmt, wer anfängt. Ihr gebt abwechselnd. Eine Partie geht bis 500
    Punkte,
    wenn du nichts anderes einstellst.
card_name = { $suit ->
    [spades] Pik
    [hearts] Herz
    [diamonds] Karo
   *[clubs] Kreuz
} { $rank ->
    [nine] 9
    [ten] 10
    [jack] Bube
    [queen] Dame
    [king] König
   *[ace] Ass
}
card_in_hand = { $lit ->
    [yes] { $card }, in einer Kombination
   *[no] { $card }
}
abstrac_row = Die Reihe, mit der obersten Karte am Ende
abstrac_choose = Du bestimmst, wer anfängt: Nimm Karten. Oder passe, dann fängt dein Gegner an.
abstrac_reminder = Nimm 1, 2 oder 3 Karten. Sammle gleiche Karten und Folgen, und wenig sonst.
abstrac_held = { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}, { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
abstrac_combination = { $name } ({ $points })
abstrac_deal = Runde
abstrac_next = Nächste Runde
abstrac_wins_deal = { $who ->
    [you] Du gewinnst die Runde.
    [computer] Der Computer gewinnt die Runde.
   *[other] { $name } gewinnt die Runde.
}
abstrac_length = Länge
abstrac_deals = { $deals ->
    [one] Eine Runde
   *[other] { $deals } Runden
}
abstrac_target = Bis { $points }
abstrac_fair = Nur faire Reihen geben
abstrac_reversal = Mit der Tauschregel spielen

## Dobble

dobble_game = { $choice ->
    [tower] Der Turm
    [gift] Das Giftgeschenk
    [potato] Heiße Kartoffel
    [catch] Fang sie alle
    [solo] Gegen die Uhr
   *[well] Der Brunnen
}
dobble_aim = { $choice ->
    [tower] Finde das Symbol, das auf deiner Karte und in der Mitte ist. Dann bekommst du die Karte aus der Mitte. Wer
        die meisten Karten hat, gewinnt.
    [gift] Finde das Symbol, das in der Mitte und auf der Karte eines Gegners ist. Dann bekommt er die Karte aus der
        Mitte. Wer die wenigsten Karten hat, gewinnt.
    [potato] Finde das Symbol, das auf deiner Karte und auf der eines Gegners ist. Dann bekommt er alles, was du in der
        Hand hast. Wer nach fünf Runden die wenigsten Karten hat, gewinnt.
    [catch] Finde das Symbol, das in der Mitte und auf einer Karte außen herum ist. Dann bekommst du diese Karte. Wer
        die meisten Karten hat, gewinnt.
    [solo] Finde das Symbol, das auf beiden Karten ist, so schnell du kannst.
   *[well] Finde das Symbol, das auf deiner Karte und in der Mitte ist. Dann legst du deine Karte dort ab. Wer zuerst
        keine Karten mehr hat, gewinnt.
}
dobble_rules_match = Je zwei Karten haben genau ein Symbol gemeinsam. Es kann aber größer, kleiner oder gedreht sein.
    Alle suchen gleichzeitig.
dobble_rules_call = Tippe auf einer der beiden Karten auf das Symbol oder drücke seine Nummer. Zu zweit tippt jeder auf
    seiner Seite. Ein falscher Versuch kostet zwei Sekunden.
dobble_field_game = Spiel
dobble_field_people = Spieler
dobble_field_computers = Computer
dobble_field_pace = Tempo der Computer
dobble_field_deck = Kartensatz
dobble_one_person = Allein
dobble_two_people = Zu zweit
dobble_pace = { $choice ->
    [child] Wie ein kleines Kind
    [medium] Mittel
    [hard] Schnell
    [champion] Wie ein Profi
   *[easy] Langsam
}
dobble_deck_size = { $symbols } pro Karte
dobble_own_deck = Mein Kartensatz
dobble_no_own_deck = Du hast noch keinen eigenen Kartensatz. Wähle einen anderen oder bastle zuerst einen.
dobble_play = Spielen
dobble_packing = Die Karten werden angeordnet …
race_go = Los!
race_score = { $cards ->
    [one] { $name }: { $cards } Karte
   *[other] { $name }: { $cards } Karten
}
race_card_of = { $who ->
    [you] Deine Karte
    [computer] Karte des Computers
   *[other] Karte von { $name }
}
race_waiting = Pause bis zur nächsten Runde.
race_right = { $who ->
    [you] Du hast „{ $symbol }“ gefunden.
    [computer] Der Computer hat „{ $symbol }“ gefunden.
   *[other] { $name } hat „{ $symbol }“ gefunden.
}
race_wrong = { $who ->
    [you] „{ $symbol }“ war falsch. Du musst warten.
    [computer] „{ $symbol }“ war falsch. Der Computer muss warten.
   *[other] „{ $symbol }“ war falsch. { $name } muss warten.
}
race_late = { $name }: knapp zu spät.
race_tie = Unentschieden: { $names }.
race_pause = Pause
alone_seconds = { $seconds } s
alone_left = noch { $count }
alone_finished = Geschafft in { $time }.
alone_new_best = Das ist deine Bestzeit mit diesem Kartensatz!
alone_best = Deine Bestzeit ist { $time }.
alone_practise = Hier warst du langsam oder hast dich vertan:
alone_no_trouble = Kein Symbol hat dir Mühe gemacht.
alone_trouble = { $wrong ->
    [0] { $name }: { $time }
    [one] { $name }: { $time }, mit 1 Fehler
   *[other] { $name }: { $time }, mit { $wrong } Fehlern
}
plane_start = Das ist ein ganzer Satz aus { $cards } Karten. Wähle irgendwelche zwei: Sie haben genau ein Symbol
    gemeinsam. Das Gitter zeigt, warum.
plane_field = Eine Karte ist eine Linie durch das Gitter, dazu ein Symbol für ihre Richtung. In einem
    { $order }er-Gitter ist eine Linie aber nicht gerade: Mit gleich großen Schritten träfe sie manche Linien mehrmals
    und andere nie. Zeilen und Spalten werden in einem „endlichen Körper“ gezählt. Dort addiert und multipliziert man
    { $order } Zahlen so, dass man immer teilen kann. Eine Linie sind alle Felder (x, y) mit y = m·x + c, oder eine
    Spalte. Darum sind ihre Felder gefärbt und nicht verbunden. Trotzdem trifft sie jede Linie einer anderen Richtung
    genau einmal.
plane_build = Baue die sieben Karten selbst
plane_lead = Eine Karte ist eine gerade Linie durch das Gitter, dazu ein Symbol für ihre Richtung. Verlässt eine Linie
    das Gitter, kommt sie gegenüber wieder herein. Linien mit verschiedenen Richtungen haben ein Symbol im Gitter
    gemeinsam, Linien mit derselben Richtung nur diese. Was die Striche zwischen den Symbolen tun, zählt nicht.
plane_directions = Die Richtungen
plane_grid = Das Gitter
plane_cards = Die Karten
plane_symbol = Symbol { $symbol }
plane_ask = Wähle zwei Karten, dann siehst du, wo sich ihre Linien kreuzen. Oder wähle zwei Symbole, dann siehst du ihre
    Karte.
plane_crossing = { $direction ->
    [yes] Die Karten { $first } und { $second } laufen gleich. Sie haben ihre Richtung { $symbol } gemeinsam und sonst
        kein Symbol.
   *[no] Die Linien der Karten { $first } und { $second } gehen beide durch { $symbol } und haben sonst kein Symbol
        gemeinsam.
}
plane_joining = Die Symbole { $first } und { $second } sind zusammen auf Karte { $card } und auf keiner anderen.
plane_holds = Karte { $card }: { $symbols }

## Puzzles and courses

puzzle_grade = Stufe { $grade }
puzzle_task = { $choice ->
    [tactix] Finde den Zug, der gewinnt. Wer die letzte Münze nimmt, verliert.
    [abstrac] Finde den Zug, der die Runde gewinnt: Nimm 1, 2 oder 3 Karten.
   *[nim] Finde den Zug, der gewinnt. Nimm von einem Haufen, so viele du willst. Wer das letzte Streichholz nimmt,
        gewinnt.
}
puzzle_right = Richtig!
puzzle_wrong = Das gewinnt nicht.
puzzle_refuted = Dein Gegner kontert mit diesem Zug: { $described }.
puzzle_next = Nächstes Rätsel
puzzle_another = Ein anderes
puzzle_play_on = Zu Ende spielen
worksheet = Arbeitsblatt
worksheet_grade = Stufe
worksheet_count = Anzahl der Rätsel
worksheet_download = PDF herunterladen
worksheet_downloaded = „{ $name }“ ist heruntergeladen. Die Lösungen stehen auf der letzten Seite.
course_title = { $game } lernen
course_step = { $done ->
    [yes] Schritt { $number }, geschafft
   *[no] Schritt { $number }
}
course_well_done = Gut gemacht!
course_next = Nächster Schritt
course_restart = Von vorn
course_lost = Diesmal nicht. Achte darauf, was der Computer dir übrig lässt, und versuche es noch einmal. Ein Tipp zeigt
    einen Zug, der gewinnt.
course_task = { $choice ->
    [six_matches] Nimm 1, 2 oder 3 Streichhölzer. Wer das letzte nimmt, gewinnt. Wie viele lässt du am besten liegen?
    [thirteen_matches] Dieses Spiel beginnt mit 13, und die Regel bleibt. Wie schaffst du es sicher, am Ende 4 liegen zu
        lassen?
    [two_heaps] Zwei Haufen. Nimm, so viele du willst, aber nur von einem Haufen. Das letzte Streichholz gewinnt.
    [three_heaps] Drei Haufen. Lass nicht zu, dass der Computer nur zwei gleiche Haufen übrig lässt!
    [bundles] Jeder Haufen ist in Bündel von 4, 2 und 1 geteilt. Ein goldenes Bündel hat keinen Partner. Probiere Züge
        aus und achte auf das Gold.
    [columns] Bündle jetzt im Kopf. Zähle die Vierer, die Zweier und die Einer: Welche haben keinen Partner?
    [last_loses] Eine neue Regel: Wer das letzte Streichholz nimmt, verliert! Was lässt du jetzt liegen?
    [misere_game] Das letzte Streichholz verliert weiterhin. Wie lange hilft der alte Trick?
    [two_lines] Nimm Münzen, die in einer Linie nebeneinander liegen. Hier gewinnt, wer die letzte Münze nimmt.
    [copying] Der Computer fängt an, und die letzte Münze gewinnt. Schau dir die beiden Formen an: Was antwortest du?
    [centre] Du fängst an, und die letzte Münze gewinnt. Eine Münze hat hier keinen Zwilling. Welche?
    [full_board] Dieses Brett hat keine mittlere Münze, und der Computer fängt an. Die letzte Münze gewinnt.
    [last_coin] Jetzt verliert, wer die letzte Münze nimmt. Zähle die Münzen, die allein liegen.
    [real_game] Ein echtes Spiel: Die letzte Münze verliert. Wann musst du aufhören zu spiegeln?
    [sets] Nimm 1, 2 oder 3 Karten vom Ende der Reihe. Drei gleiche geben 2 Punkte, vier geben 8. Was fehlt deinen
        Karten?
    [runs] Eine Folge von 3, 4, 5 oder 6 Karten einer Farbe gibt 3, 4, 6 oder 12 Punkte. Welche Karte füllt eine Lücke?
    [leaving] Dein Ergebnis sind deine Punkte mal die Anzahl der Karten deines Gegners. Ist mehr immer besser?
    [reach] Die Karte, die du brauchst, liegt tief in der Reihe. Niemand darf mehr als 3 nehmen. Wie bekommst du sie?
    [second_card] Wähle drei Bilder für eine zweite Karte. Sie muss mit der ersten genau eins gemeinsam haben.
    [third_card] Mach eine dritte Karte, die mit jeder der beiden genau ein Bild gemeinsam hat.
   *[seven_cards] Aus diesen sieben Bildern lassen sich noch vier Karten machen. Findest du alle?
}
course_idea = { $choice ->
    [six_matches] Du hast 4 liegen lassen. Ob dein Gegner dann 1, 2 oder 3 nimmt: Du kannst den Rest nehmen.
    [thirteen_matches] Lass 12 liegen, dann 8, dann 4. Egal, was dein Gegner nimmt: Du ergänzt es zu 4.
    [two_heaps] Mach die beiden Haufen gleich groß. Dann machst du jeden Zug im anderen Haufen nach, und das letzte
        Streichholz gehört dir.
    [three_heaps] 1, 2 und 3 ist so gut wie zwei gleiche Haufen. Denk dir die 3 als eine 2 und eine 1: Dann hat jeder
        Teil einen Partner.
    [bundles] Lass jedes Bündel mit einem gleich großen Partner liegen. Jeder Zug macht ein Paar kaputt, und du kannst
        es immer wieder richten.
    [columns] Bündel sind Zahlen im Zweiersystem: 5 ist 101, also ein Vierer, kein Zweier, ein Einer. Schreibe die
        Haufen untereinander und lass in jeder Spalte eine gerade Anzahl Einsen.
    [last_loses] Hat nur noch ein Haufen mehrere Streichhölzer, lass eine ungerade Anzahl einzelner liegen. Diese
        Spielart heißt Misère.
    [misere_game] Bilde Paare wie vorher, bis nur noch ein Haufen mehrere Streichhölzer hat. Dann lass eine ungerade
        Anzahl einzelner liegen. Jetzt kannst du Nim!
    [two_lines] Lass zwei gleiche Teile liegen. Was dein Gegner mit dem einen macht, machst du mit dem anderen.
    [copying] Jede Münze hat einen Zwilling auf der anderen Seite der Mitte. Nimm immer die Zwillinge, dann hast du
        immer einen Zug.
    [centre] Nimm die mittlere Münze, dann hat jede andere einen Zwilling. Danach spiegelst du jeden Zug.
    [full_board] Wer an der Mitte spiegelt, gewinnt hier immer. Das ist zu leicht, darum verliert im echten Tac Tix die
        letzte Münze.
    [last_coin] Lass am Ende eine ungerade Anzahl einzelner Münzen liegen. Dann bleibt die letzte für deinen Gegner.
    [real_game] Spiegeln ist ein guter Anfang. Du musst aber rechtzeitig aufhören und eine ungerade Anzahl einzelner
        Münzen lassen. Für größere Bretter kennt niemand eine einfache Regel.
    [sets] Zähle, bevor du nimmst: Die vierte gleiche Karte macht aus 2 Punkten 8.
    [runs] Eine Karte in einer Lücke kann eine ganze Folge machen. Sie darf zugleich bei gleichen Karten zählen.
    [leaving] Jede Karte, die du nimmst, zählt für deinen Gegner. Mit allen dreien hättest du mehr Punkte gehabt und
        trotzdem verloren. Zähle also, und lass Karten liegen.
    [reach] Lass die Karte, die du willst, an vierter Stelle liegen. Dein Gegner kommt nicht heran und muss sie in deine
        Reichweite bringen.
    [second_card] Ein altes Bild und zwei neue. Das ist die ganze Regel von Dobble: Je zwei Karten haben genau eins
        gemeinsam.
    [third_card] Nimm entweder das Bild, das beide haben, oder von jeder Karte ein anderes. Zwei Bilder, die schon
        zusammen waren, dürfen nie wieder zusammen sein.
   *[seven_cards] Sieben Karten, sieben Bilder, und jedes Bild auf drei Karten. Das ist die Fano-Ebene. Mit 8 Bildern
        pro Karte gibt dieselbe Idee 57 Karten.
}
building_count = Karten: { $cards } von { $goal }.
building_add = Diese Karte dazulegen
building_shares_none = Diese Karte hat mit Karte { $card } nichts gemeinsam.
building_shares_more = Diese Karte hat mit Karte { $card } zu viel gemeinsam: { $names }.

## The checker

checker_lead = Füge einen Kartensatz ein, den du selbst zusammengestellt hast: eine Karte pro Zeile, eine Tabelle mit
    Kreuzen, JSON, YAML, eine Liste in einem Programm oder einen gespeicherten Kartensatz.
checker_text = Dein Kartensatz
checker_go = Prüfen
checker_file = Datei wählen
checker_empty = Schreibe zuerst deinen Kartensatz hinein, füge ihn ein oder wähle eine Datei.
checker_read = So wurde er gelesen
checker_yes = Ja
checker_no = Nein
checker_column = Erste Spalte mit Symbolen
checker_ticks = Eine Tabelle mit Kreuzen
checker_cards_in = Jede Karte ist
checker_in_rows = Eine Zeile
checker_in_columns = Eine Spalte

## A list as a table

table_title = { $name }, wie gelesen
table_words = Einzelne Wörter
table_pairs = Paare
table_header = Die erste Zeile ist eine Kopfzeile
table_numbered = Nummern und Punkte davor entfernen
table_row = Zeile
table_column = Spalte { $column }
table_use_row = Zeile { $line } verwenden
table_cell = Zeile { $line }, Spalte { $column }
table_more = { $rows ->
    [one] Noch 1 Zeile zeigen
   *[other] Mehr von den übrigen { $rows } Zeilen zeigen
}
table_add = { $what ->
    [pairs] { $count ->
        [one] 1 Paar hinzufügen
       *[other] { $count } Paare hinzufügen
    }
   *[words] { $count ->
        [one] 1 Wort hinzufügen
       *[other] { $count } Wörter hinzufügen
    }
}
table_update = { $what ->
    [pairs] Diese Paare verwenden ({ $count })
   *[words] Diese Wörter verwenden ({ $count })
}
table_added = { $what ->
    [pairs] { $name }: { $count ->
        [one] 1 Paar ist im Kartensatz.
       *[other] { $count } Paare sind im Kartensatz.
    }
   *[words] { $name }: { $count ->
        [one] 1 Wort ist im Kartensatz.
       *[other] { $count } Wörter sind im Kartensatz.
    }
}
table_discard = Verwerfen
table_open = Als Tabelle zeigen
table_waits = { $name }: Die Wörter sind noch nicht im Kartensatz. Sieh dir die Tabelle an und füge sie hinzu.
table_is_open = Die Tabelle ist noch offen, falls du Zeilen korrigieren willst.
table_needs_columns = { $pairs ->
    [yes] Kreuze zwei Spalten an.
   *[no] Kreuze eine Spalte an.
}
table_first_guess = So wurde die Liste zuerst gelesen:
table_otherwise = Anders lesen
table_guessed = Automatisch
table_separator = Trennzeichen
table_own_separator = Oder ein anderes Trennzeichen
table_separators = { $choice ->
    [tab] Tabulator
    [comma] Komma
    [semicolon] Semikolon
    [bar] Senkrechter Strich
    [space] Leerzeichen
   *[none] Keines
}
table_encoding = Kodierung
table_sheet = Tabellenblatt

## The deck maker: symbols

make_symbols = Symbole
make_drop = Ziehe Bilder, einen Ordner, eine Zip-Datei, eine Wortliste, eine Schrift oder einen gespeicherten Kartensatz
    hierher. Einfügen geht auch.
make_choose_files = Dateien wählen
make_choose_folder = Ordner wählen
make_built_in = Eingebaute Symbole
make_words = Oder schreibe Wörter, eines pro Zeile oder mit Kommas
make_add = Wörter hinzufügen
make_clear = Alle entfernen
make_typed_words = Geschriebene Wörter
pasted_text = Eingefügter Text
make_name = Name von Symbol { $symbol }
make_face = { $face ->
    [2] Zweite Ansicht von Symbol { $symbol }
   *[other] Ansicht { $face } von Symbol { $symbol }
}
make_pair = Verbinden
make_unpair = Trennen
make_pairing = Drücke jetzt „Verbinden“ bei dem Symbol, das zu „{ $name }“ gehört.
make_remove = Entfernen
make_replace = Ersetzen
make_replace_face = Ansicht { $face } ersetzen
make_frame = Zuschneiden
make_frame_face = Ansicht { $face } zuschneiden
make_choose_font = Schrift wählen
make_each_face = Aus jedem Gesicht in neuen Fotos ein Symbol machen
make_may_be_group = Ist das ein Gruppenfoto? Aus jedem Gesicht kann ein Symbol werden.
make_alike = Symbole, die sich ähneln
make_drawn_letters = vom Browser gezeichnete Zeichen
make_not_used = Nicht dabei
make_show_more = Mehr von den übrigen { $symbols } zeigen
make_font = Schrift: { $name }
make_remove_font = Die Schrift { $name } entfernen
make_none = Ohne eigene Symbole besteht der Kartensatz aus den eingebauten.
make_unread = { $count ->
    [1] Das Lesen wurde vor { $names } abgebrochen. Füge die Datei noch einmal hinzu, wenn du sie willst.
   *[other] Das Lesen wurde vor { $names } abgebrochen. Füge die Dateien noch einmal hinzu, wenn du sie willst.
}
make_nothing_found = Darin waren keine Bilder und keine Wörter.
make_words_wait = Deine Wörter kommen erst in den Kartensatz, wenn du „Wörter hinzufügen“ drückst.
upload_too_large = Die Datei ist größer als die erlaubten { $limit }. Füge ihre Bilder als Ordner hinzu.
upload_unreadable = Die Datei ließ sich nicht lesen. Füge sie noch einmal hinzu.
upload_not_held = Der Browser hatte keinen Platz, um die Datei bis zum Lesen aufzuheben. Füge sie noch einmal hinzu.

## The deck maker: options

make_cards = Karten
make_paper = Papier
option_best = Wie es passt
option_all = Alle
option_usual = Wie üblich
option_per_card = Symbole pro Karte
option_cards = Anzahl der Karten
option_fill = Mit eingebauten Symbolen auffüllen
option_pairs = Zwei Ansichten pro Symbol
option_shape = Form
option_shapes = { $choice ->
    [square] Quadrat
    [hexagon] Sechseck
    [poker] Spielkarte
   *[round] Rund
}
option_size = Breite in mm
option_gap = Abstand der Symbole in mm
option_margin = Rand in mm
option_sizes = Größe der Symbole
option_sizes_varied = Groß und klein
option_sizes_even = Alle gleich groß
option_smallest_words = Kleinste Wörter in Punkt
option_smallest_symbols = Kleinste Bilder in mm
option_old_look = Dieser Kartensatz sieht aus, wie er gespeichert wurde.
option_new_look = Schilder, neue Farben und Unterstreichungen verwenden
option_photos = Fotos
option_photo_shapes = { $choice ->
    [round] Kreise
   *[rounded] Runde Ecken
}
option_upright = Alle Symbole aufrecht
option_keep_alike = Ähnliche Bilder behalten
option_seed = Zufallszahl zum Mischen
option_paper = Papiergröße
option_papers = { $choice ->
    [letter] Letter
    [a3] A3
    [a5] A5
    [legal] Legal
   *[a4] A4
}
option_paper_card = Eine Karte pro Seite
option_paper_own = Andere Größe
option_own_paper = Breite × Höhe, z. B. 100x150mm
option_marks = Hilfe zum Schneiden
option_markings = { $choice ->
    [crop] Schnittmarken
    [none] Keine
   *[line] Feine Linie
}
option_bleed = Beschnitt für die Druckerei in mm
option_back = Wörter auf der Rückseite
option_back_picture = Bild für die Rückseite
option_back_shown = Das Bild auf den Rückseiten
option_no_back = Bild der Rückseite entfernen
option_flip = Der Drucker wendet über die
option_flips = { $choice ->
    [short] Kurze Kante
   *[long] Lange Kante
}
option_legend = Ein Blatt mit den Regeln und allen Symbolen dazu
option_numbers = Eine kleine Nummer auf jede Karte

## The deck maker: the deck

make_preview = Dein Kartensatz
make_summary = { $legend ->
    [yes] { $sheets ->
        [one] { $cards } Karten mit je { $per_card } Symbolen auf { $sheets } Blatt, dazu die Regeln.
       *[other] { $cards } Karten mit je { $per_card } Symbolen auf { $sheets } Blättern, dazu die Regeln.
    }
   *[no] { $sheets ->
        [one] { $cards } Karten mit je { $per_card } Symbolen auf { $sheets } Blatt.
       *[other] { $cards } Karten mit je { $per_card } Symbolen auf { $sheets } Blättern.
    }
}
make_summary_of_cards = { $cards } Karten mit je { $per_card } Symbolen.
make_clashes = { $count ->
    [1] Auf Karte { $cards } ist ein Symbol zu nah an einem anderen oder am Rand.
   *[other] Auf den Karten { $cards } ist ein Symbol zu nah an einem anderen oder am Rand.
} Es wird so gedruckt, wie du es siehst.
make_has_clash = Ein Symbol ist zu nah an einem anderen oder am Rand
make_mend = Karte { $card } korrigieren
make_sheets = Blätter
make_page = { $kind ->
    [backs] Seite { $page } von { $pages }: Rückseiten
    [legend] Seite { $page } von { $pages }: Regeln
   *[fronts] Seite { $page } von { $pages }: Karten
}
make_which_page = Gezeigte Seite
make_previous_page = Vorige Seite
make_next_page = Nächste Seite
make_edit_hint = Wähle eine Karte, um sie zu mischen oder ihre Symbole zu verschieben.
make_print_at = Drucke mit 100 %, am besten auf festes Papier.
make_reshuffle = Alle mischen
make_play = Mit diesem Kartensatz spielen
make_pdf = PDF herunterladen
make_png = PNG herunterladen
make_save = Kartensatz speichern
make_only = Karten verloren? Schreibe ihre Nummern
make_download_only = Nur diese herunterladen
make_which_cards = Schreibe die Nummern der Karten, zum Beispiel 3, 17-19.
file_name_deck = Kartensatz
file_name_cards = Karten
file_name_some_cards = { $name } - Karte { $cards }
downloaded_whole = „{ $name }“ ist heruntergeladen.
downloaded_but = „{ $name }“ ist heruntergeladen. Darin fehlt aber, was hier unten steht.
downloaded_with_warnings = Lies vor dem Drucken die Hinweise zu den Karten.

## The deck maker: one card

editor_laying_out = Diese Karte wird angeordnet …
editor_not_laid_out = Diese Karte wird angeordnet, sobald sich alle ihre Symbole drucken lassen.
editor_checking = Wird geprüft …
editor_gone = Eine Karte mit dieser Nummer gibt es im Kartensatz nicht mehr.
editor_clear = Keine Symbole berühren sich.
editor_touching = „{ $name }“ ist zu nah an „{ $other }“.
editor_at_edge = „{ $name }“ ist zu nah am Rand.
editor_mend = Verschiebe es, mach es kleiner oder mische die Karte.
editor_how = Ziehe ein Symbol. Oder wähle es und benutze die Pfeiltasten.
editor_turn = Drehen
editor_size = Größe
editor_shuffle = Diese Karte mischen
editor_download = Diese Karte herunterladen
editor_done = Fertig

## Framing a picture

frame_title = { $name } zuschneiden
frame_how = Ziehe das Bild, oder zoome und drehe es mit zwei Fingern. Auf der Tastatur verschieben es die Pfeile,
    + und − zoomen, und Komma und Punkt drehen es.
frame_shapes = { $choice ->
    [cutout] Ausgeschnitten
    [disc] Kreis
   *[rectangle] Rechteck
}
frame_zoom = Zoom
frame_proportions = Hoch oder breit
frame_quarter = Vierteldrehung
frame_reset = Zurücksetzen
frame_each_face = Ein Symbol für jedes Gesicht
frame_result = Was ausgeschnitten wird
frame_no_ground = Hier lässt es sich nicht ausschneiden, denn der Rahmen liegt nicht auf einfarbigem Hintergrund.

## The deck maker: the bar at the foot

make_bar = Rückgängig und Fortschritt
make_show = Zeigen
make_stop = Anhalten
make_dismiss = Diese Meldung schließen
make_working = In Arbeit
make_packing = Karten werden angeordnet
make_writing = Die Datei wird erstellt …
make_reading = Dateien werden gelesen: { $done } von { $files }.
make_will_follow = { $actions ->
    [one] Danach kommt noch { $actions } Schritt.
   *[other] Danach kommen noch { $actions } Schritte.
}
make_changes_wait = Deine Änderungen bleiben erhalten und werden dann gemacht.
make_not_kept = Dieser Browser hebt deine Arbeit nicht auf. Speichere sie als Datei, bevor du gehst.
make_no_room = Der Browser hat keinen Platz für diese Änderung. Lösche ein paar Kartensätze für immer oder schaffe
    anders Platz. Versuche es dann noch einmal.
news_undone = Rückgängig gemacht: { $news }
news_redone = Wiederhergestellt: { $news }
news_nothing_to_undo = Es gibt nichts rückgängig zu machen.
news_nothing_to_redo = Es gibt nichts wiederherzustellen.
news_copied = Das ist die Kopie. Den ersten Kartensatz findest du unter „Meine Kartensätze“.
news_opened = Als eigener Kartensatz geöffnet, unter „Meine Kartensätze“.
news_added = { $symbols ->
    [one] { $symbols } Symbol hinzugefügt.
   *[other] { $symbols } Symbole hinzugefügt.
}
news_cropped = „{ $name }“ zugeschnitten.
news_removed = „{ $name }“ entfernt.
news_renamed = „{ $old }“ heißt jetzt „{ $name }“.
news_new_face = Eine Ansicht von „{ $name }“ geändert.
news_paired = „{ $name }“ mit „{ $other }“ verbunden.
news_unpaired = „{ $name }“ getrennt.
news_edit = { $edit ->
    [name] Kartensatz benannt.
    [remove_some] Wörter entfernt, die nicht mehr in der Tabelle stehen.
    [remove_all] Alle Symbole entfernt.
    [add_font] Schrift hinzugefügt.
    [remove_font] Schrift entfernt.
    [arrange] Kartensatz zusammengestellt.
    [move] Symbol verschoben.
   *[shuffle] Karte gemischt.
}
news_set = { $setting ->
    [per_card] Symbole pro Karte eingestellt.
    [cards] Anzahl der Karten eingestellt.
    [fill] Eingestellt, ob aufgefüllt wird.
    [pairs] Eingestellt, ob Symbole zwei Ansichten haben.
    [photos] Form der Fotos eingestellt.
    [keep_alike] Eingestellt, ob ähnliche Bilder bleiben.
    [smallest_words] Mindestgröße der Wörter eingestellt.
    [smallest_symbols] Mindestgröße der Bilder eingestellt.
    [new_look] Neues Aussehen übernommen.
    [seed] Kartensatz gemischt.
    [shape] Form eingestellt.
    [size] Breite eingestellt.
    [gap] Abstand eingestellt.
    [margin] Rand eingestellt.
    [sizes] Größe der Symbole eingestellt.
    [upright] Eingestellt, ob Symbole aufrecht stehen.
    [paper] Papier eingestellt.
    [bleed] Beschnitt eingestellt.
    [marks] Hilfe zum Schneiden eingestellt.
    [back] Rückseite eingestellt.
    [flip] Eingestellt, wie das Blatt gewendet wird.
    [legend] Eingestellt, ob es ein Blatt mit Regeln gibt.
    [words_in] Sprache der Wörter eingestellt.
    [theme] Thema eingestellt.
    [pictures] Eingestellt, ob Wörter Bilder bekommen.
    [school] Schulthema eingestellt.
    [age] Alter eingestellt.
    [ink] Farbe eingestellt.
    [registration] Eingestellt, ob Blätter Marken für einen Schneideplotter haben.
    [back_offset] Rückseiten verschoben.
    [site] Eingestellt, ob die Regeln einen QR-Code haben.
   *[numbers] Eingestellt, ob Karten Nummern haben.
}
news_changed = { $count ->
    [1] Karte { $cards } hat sich geändert.
   *[other] Die Karten { $cards } haben sich geändert.
}
news_changed_all = Alle Karten haben sich geändert.
news_changed_none = Keine Karte hat sich geändert.
news_as_earlier = { $count ->
    [0] Der Kartensatz ist wieder so, wie er zuletzt in dieser Größe war.
    [1] Bis auf Karte { $cards } ist der Kartensatz wieder so, wie er zuletzt in dieser Größe war.
   *[other] Bis auf die Karten { $cards } ist der Kartensatz wieder so, wie er zuletzt in dieser Größe war.
}
news_kept_by_hand = { $count ->
    [1] Karte { $cards } bleibt, wie du sie angeordnet hast.
   *[other] Die Karten { $cards } bleiben, wie du sie angeordnet hast.
}
news_lost_by_hand = { $count ->
    [1] Deine Änderungen an Karte { $cards } passen nicht zum neuen Kartensatz.
   *[other] Deine Änderungen an den Karten { $cards } passen nicht zum neuen Kartensatz.
} „Rückgängig“ holt sie zurück.

## The deck maker: the shelf

shelf_title = Meine Kartensätze
shelf_name = Name des Kartensatzes
shelf_untitled = Kartensatz ohne Namen
shelf_earlier_work = Mein Kartensatz
shelf_copy_of = { $name } (Kopie)
shelf_new = Neuer Kartensatz
shelf_copy = Kopieren
shelf_open = Öffnen
shelf_delete = Löschen
shelf_restore = Zurückholen
shelf_for_good = Für immer löschen
shelf_confirm = „{ $name }“ mit allen Bildern für immer löschen? Das lässt sich nicht rückgängig machen.
shelf_deleted = Gelöschte Kartensätze
shelf_was_deleted = „{ $name }“ wurde gelöscht.
shelf_about = { $symbols ->
    [0] Eingebaute Symbole
    [one] { $symbols } Symbol: { $names }
   *[other] { $symbols } Symbole: { $names }
}
shelf_later = Manche Kartensätze hier kommen aus einem neueren Parlour. Sie bleiben, wie sie sind.
shelf_where = Sie liegen nur in diesem Browser. „Kartensatz speichern“ gibt dir eine Datei, die sich überall öffnen
    lässt.

## The first screen of a deck, the library, and passing a deck on

way_question = Was kommt auf deine Karten?
way = { $choice ->
    [photos] Meine Fotos
    [words] Meine Wörter
    [theme] Ein Thema
   *[school] Ein Schulthema
}
way_about = { $choice ->
    [photos] Gesichter, Bilder oder ein Kartensatz
    [words] Parlour findet die Bilder dazu
    [theme] Tiere, Essen, Weihnachten …
   *[school] Rechnen, Uhr, Buchstaben …
}
way_example = { $choice ->
    [short] Hut
   *[long] Haus
}
way_link = Oder füge den Link eines Kartensatzes ein
way_plain = Die üblichen Bilder nehmen
way_back = Zurück
way_which_theme = Welches Thema?
way_which_topic = Welches Schulthema?
topic = { $choice ->
    [times] Einmaleins
    [sums] Plus und minus
    [fractions] Brüche
    [clock] Die Uhr
   *[letters] Buchstaben
}
topic_choice = { $choice ->
    [times] Reihen
    [sums] Zahlen bis
    [fractions] Nenner bis
    [clock] Schritte in Minuten
   *[letters] Buchstaben, etwa a-m
}
option_topic = Schulthema
option_theme = Thema
option_theme_to_fill = Thema zum Auffüllen
option_none = Ohne
option_words_in = Sprache der Wörter
option_second_language = Zweite Sprache
option_show_words = Zu jedem Bild auch das Wort zeigen
option_pictures = Zu jedem Wort ein Bild finden
option_age = Alter
option_ink = Farbe (Schwarz für den Kopierer)
option_offset_about = Wenn die Rückseiten nicht passen, zeigt ein Testblatt, wie weit sie zu verschieben sind.
option_registration = Marken für einen Schneideplotter
make_test_sheet = Testblatt herunterladen
make_cut_file = Schnittdatei herunterladen
make_more = Mehr: Größen, Abstände, Mischen und Drucker
make_printer = Drucker und Schneiden
make_swap = Anderes
make_words_first = Schreibe deine Wörter oder füge sie ein, eines pro Zeile oder mit Kommas
file_name_test_sheet = Testblatt
pick_picture = Bild
pick_picture_for = Ein Bild für „{ $name }“
pick_search = Suchen
pick_theme = Oder ein Thema ansehen
pick_nothing = Nichts gefunden. Versuche ein anderes Wort dafür.
pick_no_picture = Kein Bild
share_title = Weitergeben
share_link = Link des Kartensatzes
share_copy = Link kopieren
share_copied = Kopiert
share_qr_code = Der Link als QR-Code
share_on_legend = Den QR-Code mit den Regeln drucken
share_site = Adresse eines Parlour im Internet
share_no_site = Ohne sie gibt es keinen QR-Code, und der Link wird in einem beliebigen Parlour beim Erstellen eines
    Kartensatzes eingefügt.
share_file = Als Datei speichern
linked_play = Spielen
linked_copy = Kopieren, ändern und drucken
option_inks = { $choice ->
    [colour] Bunt
   *[black] Nur Schwarz
}
option_offset = { $axis ->
    [x] Rückseiten nach rechts, mm (X)
   *[y] Rückseiten nach unten, mm (Y)
}
news_begun = Kartensatz begonnen.
make_print_now = Alle { $cards } Karten als PDF holen
puzzle_see_why = Spiele weiter, dann siehst du, warum. Oder versuche es noch einmal.
abstrac_reversal_warning = Vorsicht, Tauschregel: Wer am Ende keine Kombination hat, bekommt das Ergebnis des anderen.
make_black_hint = Gedruckt werden schwarze Umrisse, wie „Blätter“ sie zeigt.
make_few_pictures = Die meisten Wörter haben kein Bild gefunden. Stimmt ihre Sprache?
option_for_age = Passend zum Alter

## Playing together

together_no_server = Diese Seite hat keinen Server und darum keine Räume. Starte dafür Parlour auf einem Computer in
    deinem Netz. Hier kannst du spielen, indem du Links verschickst.
together_by_turns = Mach einen Zug und verschicke seinen Link. Dein Gegner öffnet ihn, zieht und schickt einen zurück.
together_by_challenge = Spiel Dobble gegen die Uhr. Verschicke dann dieselben Karten, und deine Zeit ist zu schlagen.
send_move = Zug senden
send_move_text = Du bist am Zug in { $game }!
send_how = Verschicke diesen Link, wie du willst. Er enthält das ganze Spiel.
send_link = Link
send_share = Teilen…
challenge_send = Herausfordern
challenge_text = Ich habe alle Paare in { $time } gefunden. Bist du schneller?
challenge_to_beat = Zu schlagen sind { $time }.
challenge_deck = Kartensatz aus dem Link
make_play_class = Mit einer Klasse an ihren Geräten spielen
room_open = Raum öffnen
room_open_on_network = Raum in meinem Netz öffnen
room_network_notice = Solange ein Raum offen ist, erreicht jedes Gerät in deinem Netz die Seite zum Beitreten auf diesem
    Computer. Mit dem Code kommt es herein und sieht die Namen und die Bilder des Kartensatzes. Deine anderen
    Kartensätze und Dateien bleiben privat. Die Verbindung ist nicht verschlüsselt. Nimm also ein Netz, dem du
    vertraust. Dein Computer fragt vielleicht, ob er das erlauben soll.
room_dobble = Dobble, für 2 bis 8
room_class = Klassenspiel, bis 60
room_deck_from_link = Kartensatz aus einem Link
room_your_name = Dein Name
room_join_one = Einem Raum beitreten
room_join = Beitreten
room_code = Code des Raums
room_code_length = Ein Code hat 8 Buchstaben.
room_named = Raum { $code }
room_back = Zurück in Raum { $code }
room_other_room = Anderer Raum
room_play_here = In diesem Tab spielen
room_server_silent = Der Server des Raums antwortet nicht. Prüfe, ob du in seinem Netz bist.
room_reconnecting = Keine Verbindung. Dein Platz bleibt dir. Neuer Versuch…
room_how_to_join = Scanne das, oder öffne die Adresse und tippe den Code ein.
room_qr_code = QR-Code, der in diesen Raum führt
room_no_network = Dieser Computer ist in keinem Netz, darum kann niemand beitreten. Verbinde ihn und lade diese Seite
    neu.
room_trouble = Jemand kommt nicht herein?
room_trouble_network = Das Gerät muss im selben Netz sein. Ein Gastnetz oder eine Firewall kann Geräte trennen. Der
    Hotspot eines Handys tut das nicht.
room_other_addresses = Dieser Computer hat auch diese Adressen:
room_people = Im Raum: { $count }
room_only_watch = Nur zusehen
room_you_watch = Du siehst zu.
room_lock = Raum sperren, damit niemand Neues hereinkommt
room_is_locked = Der Raum ist gesperrt.
room_remove = Entfernen
room_remove_asked = { $name } aus dem Raum entfernen?
room_leave = Raum verlassen
room_leave_asked = Du würdest deinen Platz verlieren.
room_close = Raum schließen
room_close_asked = Er endet für alle, und seine Namen und Ergebnisse werden gelöscht.
room_stop = Spiel beenden
room_other_game = Anderes Spiel
room_never_mind = Doch nicht
room_ready = Starte, wenn alle da sind.
room_waiting_for_players = Es fehlen noch Spieler.
room_waiting_for_start = Du bist dabei. { $name } startet das Spiel.
room_fetching_deck = Die Karten werden geladen…
room_get_ready = Mach dich bereit!
room_rules_fair = Tippe das Symbol auf einer der beiden Karten an. Ein falsches kostet zwei Sekunden. Wenn es knapp ist,
    zählt, wie schnell du getippt hast, nachdem die Karten auf deinem Gerät erschienen sind.
room_rematch = Revanche
room_allow = Erlauben
room_refuse = Nein
room_awaits_answer = { $name } muss noch zustimmen.
room_is_away = { $name } hat gerade keine Verbindung.
room_has_gone = { $name } ist nicht mehr im Raum.
room_just_late = Du warst knapp zu spät.
room_change_code = Code verbessern
class_ended = Das Spiel wurde beendet.
class_join_at = Zum Mitspielen: Öffne { $address } und tippe den Code ein.
class_game = Klassenspiel
class_aim = Finde das Symbol, das auf beiden Karten ist. Alle bekommen dieselben Karten, im eigenen Tempo.
class_length = Anzahl der Kartenpaare
class_show_ranks = Rangliste zeigen
class_together = Fertig: { $done } von { $pupils }
class_found = { $found } von { $all }
class_place = Platz { $place }
class_done = Fertig!
class_others_play = Die anderen spielen noch.
class_stop_asked = Es endet auch für die, die noch nicht fertig sind, und du siehst den Bericht.
class_report = Was schwer war
class_report_about = Oben stehen die Symbole mit den meisten Fehlern, dann die langsamsten. In der Datei steht auch, wer
    sie verfehlt hat.
class_report_goes = Dieser Bericht ist dann weg, wenn du ihn nicht gespeichert hast.
class_save = Als CSV speichern
class_file = Klassenbericht
class_symbol = Symbol
class_missed = Verfehlt von
class_time = Zeit (Median)
challenge_result = { $beaten ->
    [yes] Du hast { $time } geschlagen!
   *[no] Zu schlagen waren { $time }.
}
room_role = { $choice ->
    [plays] spielt mit
    [leads] leitet das Spiel
    [away] keine Verbindung
   *[watches] sieht zu
}
room_proposed = { $what ->
    [undo] { $name } möchte den eigenen letzten Zug zurücknehmen.
    [next_round] { $name } ist bereit für die nächste Runde.
   *[rematch] { $name } möchte eine Revanche.
}
