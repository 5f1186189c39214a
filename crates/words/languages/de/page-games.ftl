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
turn_why_for = { $who ->
    [you] Du bist am Zug, also gilt das Folgende für dich.
    [computer] Der Computer ist am Zug, also gilt das Folgende für ihn.
   *[other] { $name } ist am Zug, also gilt das Folgende für diese Seite.
}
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
values_rising = Ab Haufen { $start } steigen die Werte mit jeder Periode der Länge { $period } um { $saltus }.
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
abstrac_rules_score = Dein Ergebnis: deine Punkte mal die Anzahl der Karten, die dein Gegner genommen hat.
abstrac_rules_reversal = Tauschregel: Hast du keine Kombination, bekommst du das Ergebnis deines Gegners.
abstrac_rules_start = Wer nicht gegeben hat, bestimmt, wer anfängt. Ihr gebt abwechselnd.
abstrac_rules_target = Diese Partie geht bis { $points } Punkte.
abstrac_rules_deals = Runden in dieser Partie: { $deals }.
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
abstrac_match_end = Die Summen sind { $higher } zu { $lower }. Die letzte Runde ging so aus:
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
plane_extra_card = Eine Karte ist anders: Auf ihr stehen alle Richtungen und sonst nichts.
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
plane_with_directions = Karte { $card } ist keine Linie: Auf ihr stehen alle Richtungen. Mit Karte { $other } hat sie
    deren Richtung { $symbol } gemeinsam und sonst kein Symbol.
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
puzzle_refuted = Dein Gegner verhindert deinen Sieg mit diesem Zug: { $described }.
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
    [leaving] Jede Karte, die du nimmst, zählt für deinen Gegner. Mit allen dreien hättest du gleich viele Punkte
        gehabt und verloren. Zähle also, und lass Karten liegen.
    [reach] Lass die Karte, die du willst, an vierter Stelle liegen. Dein Gegner kommt nicht heran und muss sie in deine
        Reichweite bringen.
    [second_card] Ein altes Bild und zwei neue. Das ist die ganze Regel von Dobble: Je zwei Karten haben genau eins
        gemeinsam.
    [third_card] Nimm entweder das Bild, das beide haben, oder von jeder Karte ein anderes. Zwei Bilder, die schon
        zusammen waren, dürfen nie wieder zusammen sein.
   *[seven_cards] Sieben Karten, sieben Bilder, und jedes Bild auf drei Karten. Das ist die Fano-Ebene. Mit 8 Bildern
        pro Karte gibt dieselbe Idee 57 Karten.
}
course_dobble_rule = Je zwei Karten müssen genau ein Bild gemeinsam haben.
building_count = Karten: { $cards } von { $goal }.
building_add = Diese Karte dazulegen
building_shares_none = Diese Karte hat mit Karte { $card } nichts gemeinsam.
building_shares_more = Diese Karte hat mit Karte { $card } zu viel gemeinsam: { $names }.
