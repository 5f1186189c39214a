### Model-translated from ../en/paper.ftl, which explains the arguments.

## A deck's PDF, and its sheet of rules

paper_title = Dobble-Kartensatz
paper_credit = Emoji-Bilder: Twemoji, © Twitter, Inc. und andere, CC BY 4.0 (creativecommons.org/licenses/by/4.0)
paper_credit_outlined = { $credit }, zu Umrissen verändert
paper_credit_adapted = { $credit }, teils kombiniert und umgefärbt
paper_heading = So wird gespielt
paper_promise = Je zwei dieser { $cards } Karten haben genau ein Symbol gemeinsam.
paper_differs = { $what ->
    [size] Es kann größer oder kleiner sein.
    [turn] Es kann gedreht sein.
   *[both] Es kann größer, kleiner oder gedreht sein.
}
paper_faces = { $are_pairs ->
    [yes] Jedes Symbol hat zwei Ansichten, und die beiden passen zueinander.
   *[no] Ein Symbol kann mehrere Ansichten haben, und alle passen zueinander.
}
paper_game_name = { $game ->
    [tower] Der Turm
    [gift] Das Giftgeschenk
    [potato] Heiße Kartoffel
    [catch] Fang sie alle
   *[well] Der Brunnen
}
paper_game_rules = { $game ->
    [tower] Jeder bekommt eine Karte, der Rest liegt offen als Stapel in der Mitte. Sucht das Symbol, das auf eurer
        obersten Karte und auf der in der Mitte ist. Wer es zuerst nennt, legt die Karte aus der Mitte oben auf seine.
        Ist der Stapel leer, gewinnt, wer die meisten Karten hat.
    [gift] Jeder bekommt eine Karte, der Rest liegt offen als Stapel in der Mitte. Sucht das Symbol, das auf der Karte
        in der Mitte und auf der eines Mitspielers ist. Wer es zuerst nennt, legt ihm die Karte aus der Mitte auf. Ist
        der Stapel leer, gewinnt, wer die wenigsten Karten hat.
    [potato] Jeder hält eine Karte offen in der Hand. Suche das Symbol, das auf deiner Karte und auf der eines
        Mitspielers ist, nenne es und lege ihm alle deine Karten auf. Wer zuletzt Karten hält, behält sie. Spielt fünf
        Runden oder mehr. Wer die wenigsten Karten hat, gewinnt.
    [catch] Legt eine Karte offen in die Mitte und für jeden Spieler eine darum herum. Wer ein Symbol nennt, das auf
        der mittleren und auf einer äußeren Karte ist, nimmt die äußere. Dann legt ihr die nächste Runde aus. Gehen
        die Karten aus, gewinnt, wer die meisten hat.
   *[well] Legt eine Karte offen in die Mitte und verteilt alle anderen verdeckt. Dann drehen alle gleichzeitig ihren
        Stapel um. Jeder sucht das Symbol, das auf seiner obersten Karte und auf der Karte in der Mitte ist. Wer es
        zuerst nennt, legt seine Karte in die Mitte, und es geht sofort weiter. Wer zuerst keine Karten mehr hat,
        gewinnt.
}
paper_box_part = { $is_lid ->
    [yes] Der Deckel der Schachtel.
   *[no] Der Boden der Schachtel.
} Karten, die hineinpassen: { $count }, jede bis { $thickness } dick.
paper_box_how = Drucke das Blatt mit 100 % auf Karton. Schneide an der durchgezogenen Linie. Ritze die gestrichelten
    Linien an und falte sie mit dem Druck nach außen. Klebe jede Lasche innen an die nächste Wand.
paper_label_how = Ein Etikett für eine Dose, { $width } breit. Schneide es an der Linie aus und klebe es auf den
    Deckel.

## A worksheet of puzzles

worksheet_heap = Haufen { $heap }
worksheet_hand = { $is_own ->
    [yes] Deine Karten: { $cards }
   *[no] Karten deines Gegners: { $cards }
}
worksheet_answers = { $title }: die Lösungen
worksheet_name = Name:
worksheet_chart_key = G heißt: Wer am Zug ist, kann gewinnen. V heißt: Wer am Zug ist, verliert gegen bestes Spiel.
worksheet_chart_letter = { $is_won ->
    [yes] G
   *[no] V
}

## The legend's QR code, and the sheet that measures the backs

paper_scan = Scannen, um diesen Kartensatz zu spielen oder zu kopieren.
paper_test_front = Drucke dieses Blatt beidseitig und in 100 %, genau wie später die Karten. Die Linie unten muss
    100 mm lang sein. Drehe das Blatt dann um.
paper_test_back = Halte diese Seite zu dir gewandt gegen das Licht. Das Kreuz scheint durch. Lies X an der oberen Skala
    ab und Y an der linken. Verschiebe die Rückseiten um diese Millimeter: X nach rechts und Y nach unten.
paper_test_moved = Diese Seite ist schon verschoben, um X = { $x } mm und Y = { $y } mm. Zähle dazu, was du abliest.
    Liest du 0 und 0, stimmen die Werte.

## What a screen reader calls a drawn face

face_pie = ein Kreis, { $top } von { $bottom } Teilen gefüllt
face_bar = ein Streifen, { $top } von { $bottom } Teilen gefüllt
face_dots = Punkte, { $rows } mal { $columns }
face_clock = eine Uhr auf { $time }
face_counted = { $choice ->
    [fingers] Finger: { $count }
    [dice] Würfelaugen: { $count }
    [frames] Punkte im Zehnerfeld: { $count }
   *[beads] Perlen: { $count }
}

## The plans of two lessons

lesson_minutes = { $minutes } Min.
lesson_answers = Lösungen
lesson_nim = { $choice ->
    [title] Eine Stunde zu Nim: Wer gewinnt, und warum?
    [aim] Für 9 bis 14 Jahre, in 45 Minuten. Die Kinder denken vom Ende des Spiels her, finden ein Muster und
        begründen, warum es weitergeht.
    [needs] Jedes Paar braucht 20 Plättchen, jedes Kind die Tabelle und ein Arbeitsblatt zu „Nimm 1, 2 oder 3“. Mit
        Tablets geht stattdessen ein Raum mit „Klassenturnier“ oder „Rätselrennen“.
    [begin] Lege 13 Plättchen aus. Abwechselnd nimmt man 1, 2 oder 3, und wer das letzte nimmt, gewinnt. Spiele
        zweimal gegen die Klasse. Nimm zuerst 1 und ergänze dann ihren Zug immer zu 4. Verrate nicht, wie du gewinnst.
    [explore] Paare spielen mit 13 und wechseln, wer beginnt. Frage: Ab wann wusstest du, dass du verlierst? Sammle
        diese Zahlen an der Tafel. Die meisten sagen 4, manche 8.
    [record] Teile die Tabelle aus und fülle die Haufen 0 bis 5 gemeinsam aus. Ein Haufen ist gewonnen, wenn ein Zug
        einen verlorenen hinterlässt, und verloren, wenn jeder Zug einen gewonnenen hinterlässt. Die Kinder ergänzen
        den Rest und prüfen ihn im Spiel. Frage: Würdest du bei 100 anfangen wollen?
    [extend] Spielt mit zwei Haufen zu 5 und 3. Ein Zug nimmt beliebig viele von einem Haufen. Sucht die verlorenen
        Stellungen. Schnelle Paare probieren die Haufen 1, 2 und 3 oder machen eine Tabelle zu „Nimm 1, 3 oder 4“.
    [close] Jedes Kind löst allein zwei Rätsel des Arbeitsblatts und schreibt einen Satz, der so beginnt: „Ich lasse …
        übrig, weil …“.
   *[answers] Bei 1, 2 oder 3 sind die Vielfachen von 4 verloren: Was einer auch nimmt, der andere ergänzt es zu 4.
        Bei 100 zieht man also besser als Zweiter. Zwei Haufen sind verloren, wenn sie gleich sind, denn der Zweite
        macht jeden Zug nach. Die Haufen 1, 2, 3 sind verloren, weil der Gegner nach jedem Zug zwei gleiche Haufen
        hinterlassen kann. Bei 1, 3 oder 4 sind die Haufen verloren, die beim Teilen durch 7 den Rest 0 oder 2 lassen.
}
lesson_dobble = { $choice ->
    [title] Eine Stunde zu Dobble: Warum passt immer genau ein Symbol?
    [aim] Für 10 bis 16 Jahre, in 45 Minuten. Die Kinder bauen einen kleinen Kartensatz, zählen seine Symbole auf zwei
        Arten und sehen die Karten als Geraden.
    [needs] Jede Gruppe braucht einen gedruckten Satz mit 4 Symbolen pro Karte, also 13 Karten, und zehn Zettel. Zeige
        am Beamer, wie Dobble funktioniert.
    [begin] Spielt eine schnelle Runde. Dann suchen die Gruppen zwei Karten ohne gemeinsames Symbol oder mit zweien.
        Frage: Ist das Zufall?
    [explore] Die Gruppen sortieren ihren Satz. Wie viele Symbole gibt es? Legt alle Karten mit einem gewählten Symbol
        aus: Wie viele sind es, und was ist sonst darauf? Gilt das auch für ein anderes Symbol?
    [record] Jede Gruppe baut aus den Zahlen 1 bis 7 einen Satz mit 3 Symbolen pro Karte. Je zwei Karten müssen genau
        eines gemeinsam haben, und keine Zahl darf auf allen stehen. Ein Tipp: Schreibt zuerst alle Karten mit einer
        1. Die Gruppen tauschen und prüfen ihre Sätze.
    [extend] Zeichne ein Gitter aus 3 mal 3 Punkten, jeder ein Symbol. Jede Zeile, Spalte und Diagonale ist eine
        Karte; eine Diagonale, die am Rand hinausläuft, kommt gegenüber wieder herein. Zwei solche Geraden treffen
        sich einmal, außer sie sind parallel. Gib darum jeder Richtung ein eigenes Symbol und füge eine Karte mit
        allen Richtungen hinzu. Zählt die Karten.
    [close] Jedes Kind berechnet, wie viele Karten es mit je 8 Symbolen geben kann, und begründet es.
   *[answers] Der Satz hat 13 Symbole. Jedes steht auf 4 Karten, und diese zeigen jedes der anderen 12 einmal. Ein
        Satz aus sieben ist 123, 145, 167, 246, 257, 347, 356. Das Gitter hat 4 Richtungen mit je 3 Geraden, also 12 +
        1 = 13 Karten. Bei 8 Symbolen nimm eine Karte: Jedes ihrer Symbole steht auf höchstens 7 weiteren, also gibt
        es höchstens 1 + 8 × 7 = 57 Karten. Das gekaufte Spiel hat 55.
}
