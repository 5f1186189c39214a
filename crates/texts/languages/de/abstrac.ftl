### Model-translated from ../en/abstrac.ftl, which explains the arguments.

## Moves

abstrac_move_take = { $count } nehmen ({ $cards })
abstrac_move_pass = passen, damit der Gegner anfängt

## Refusals

abstrac_not_a_move = { $text } ist kein Zug. Nimm 1, 2 oder 3.
abstrac_bad_count = Nimm 1, 2 oder 3.
abstrac_no_card_left = Es ist keine Karte mehr da.
abstrac_may_not_pass = Passen darf nur, wer nicht gegeben hat, und nur vor der ersten Karte.
abstrac_too_few_left = { $cards ->
    [one] In der Reihe liegt nur noch { $cards } Karte.
   *[other] In der Reihe liegen nur noch { $cards } Karten.
}
abstrac_not_a_card = Wort { $place }, { $word }, ist keine Karte. Schreibe einen Kartenwert (A K Q J 10 9) und eine
    Farbe (S H D C), zum Beispiel QH oder 10S.
abstrac_twice_in_hand = { $card } kommt zweimal vor, als Karte { $first } und als Karte { $second }. Lass eine weg.
abstrac_twice_in_row = { $card } kommt zweimal vor, als Karte { $first } und als Karte { $second }. Das fehlt in der
    Reihe: { $missing }.
abstrac_short_row = Eine Reihe hat 24 Karten, und diese hat { $cards }. Das fehlt: { $missing }.
abstrac_odd_deals = Ein Spiel mit { $deals } Runden wäre nicht fair, weil ihr abwechselnd gebt. Gib eine gerade Zahl ab
    2 an, oder 1 für eine einzelne Runde.
abstrac_match_over = Alle Runden sind gespielt.
abstrac_unfinished_deal = Eine frühere Runde wurde nicht zu Ende gespielt.

## Hands

abstrac_three_of = { $rank ->
    [nine] drei Neunen
    [ten] drei Zehnen
    [jack] drei Buben
    [queen] drei Damen
    [king] drei Könige
   *[ace] drei Asse
}
abstrac_four_of = { $rank ->
    [nine] vier Neunen
    [ten] vier Zehnen
    [jack] vier Buben
    [queen] vier Damen
    [king] vier Könige
   *[ace] vier Asse
}
abstrac_hand_title = { $cards ->
    [one] { $name }: { $cards } Karte
   *[other] { $name }: { $cards } Karten
}
abstrac_label_points = Punkte
abstrac_product = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} × { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
} der anderen Hand = { $product }

## Why a deal is won or lost

abstrac_player_to_move = Spieler am Zug
abstrac_opponent = Gegner
abstrac_why_row = Die Reihe, mit der obersten Karte am Ende:
abstrac_why_options = So geht jeder Zug aus, wenn danach beide perfekt spielen.
abstrac_why_taking = { $outcome ->
    [win] Wer { $count } nimmt, gewinnt mit einem Vorsprung von { $points }.
    [draw] Wer { $count } nimmt, spielt unentschieden.
   *[loss] Wer { $count } nimmt, verliert mit einem Rückstand von { $points }.
}
abstrac_why_passing = { $outcome ->
    [win] Wer passt, gewinnt mit einem Vorsprung von { $points }.
    [draw] Wer passt, spielt unentschieden.
   *[loss] Wer passt, verliert mit einem Rückstand von { $points }.
}
abstrac_why_line = Die besten Züge:
abstrac_why_hands = Am Ende sehen die Hände so aus:
abstrac_why_reversed = Eine Hand hat keine Kombination, also werden die Ergebnisse getauscht. { $first }:
    { $first_score }. { $second }: { $second_score }.
abstrac_why_result = { $outcome ->
    [win] Wer am Zug ist, gewinnt mit einem Vorsprung von { $points }.
    [draw] Wer am Zug ist, spielt unentschieden.
   *[loss] Wer am Zug ist, verliert mit einem Rückstand von { $points }.
}

## Puzzles

abstrac_puzzle_task = Nimm 1, 2 oder 3 Karten vom rechten Ende der Reihe. Drei oder vier gleiche Kartenwerte geben 2
    oder
    8 Punkte, eine Folge von 3, 4, 5 oder 6 Karten einer Farbe gibt 3, 4, 6 oder 12. Dein Ergebnis: deine Punkte mal die
    Karten deines Gegners. Eine Hand ohne Punkte bekommt aber das Ergebnis der anderen. Du bist am Zug und kannst
    gewinnen: Wie viele nimmst du?

abstrac_title = Abstrac

abstrac_rules_take = Ihr nehmt abwechselnd 1, 2 oder 3 Karten von oben aus der Reihe, also vom rechten Ende. J ist der
    Bube und Q die Dame.
abstrac_rules_points = Drei gleiche Kartenwerte geben 2 Punkte, vier geben 8. Eine Folge von 3, 4, 5 oder 6 Karten einer
    Farbe gibt 3, 4, 6 oder 12. Eine Karte darf in beiden Kombinationen zählen.
abstrac_rules_score = Dein Ergebnis: deine Punkte mal die Anzahl der Karten, die dein Gegner genommen hat.
abstrac_rules_reversal = Tauschregel: Hast du keine Kombination, bekommst du das Ergebnis deines Gegners.
abstrac_rules_start = Wer nicht gegeben hat, bestimmt, wer anfängt. Ihr gebt abwechselnd.
abstrac_rules_target = Diese Partie geht bis { $points } Punkte.
abstrac_rules_deals = Runden in dieser Partie: { $deals }.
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
abstrac_match_end = Die Summen sind { $higher } zu { $lower }. Die letzte Runde ging so aus:
abstrac_length = Länge
abstrac_deals = { $deals ->
    [one] Eine Runde
   *[other] { $deals } Runden
}
abstrac_target = Bis { $points }
abstrac_fair = Nur faire Reihen geben
abstrac_reversal = Mit der Tauschregel spielen
abstrac_blurb = Sammle gleiche Karten und Folgen aus einer Reihe von 24 Karten. Alles liegt offen, und nichts ist
    Glück.
abstrac_puzzle_prompt = Finde den Zug, der die Runde gewinnt: Nimm 1, 2 oder 3 Karten.
abstrac_course_task = { $choice ->
    [sets] Nimm 1, 2 oder 3 Karten vom Ende der Reihe. Drei gleiche geben 2 Punkte, vier geben 8. Was fehlt deinen
        Karten?
    [runs] Eine Folge von 3, 4, 5 oder 6 Karten einer Farbe gibt 3, 4, 6 oder 12 Punkte. Welche Karte füllt eine Lücke?
    [leaving] Dein Ergebnis sind deine Punkte mal die Anzahl der Karten deines Gegners. Ist mehr immer besser?
   *[reach] Die Karte, die du brauchst, liegt tief in der Reihe. Niemand darf mehr als 3 nehmen. Wie bekommst du sie?
}
abstrac_course_idea = { $choice ->
    [sets] Zähle, bevor du nimmst: Die vierte gleiche Karte macht aus 2 Punkten 8.
    [runs] Eine Karte in einer Lücke kann eine ganze Folge machen. Sie darf zugleich bei gleichen Karten zählen.
    [leaving] Jede Karte, die du nimmst, zählt für deinen Gegner. Mit allen dreien hättest du gleich viele Punkte
        gehabt und verloren. Zähle also, und lass Karten liegen.
   *[reach] Lass die Karte, die du willst, an vierter Stelle liegen. Dein Gegner kommt nicht heran und muss sie in deine
        Reichweite bringen.
}
abstrac_reversal_warning = Vorsicht, Tauschregel: Wer am Ende keine Kombination hat, bekommt das Ergebnis des anderen.
