### Model-translated from ../en/press.ftl, which explains the arguments.

## Refusals

press_not_a_length = { $text } no es una longitud. Indica un número y una unidad, como en 85mm, 8.5cm o 3.5in.
press_not_a_paper = { $text } no es un papel. Indica a4, letter, a3, card o un tamaño como 100x150mm.
press_out_of_range = { $given } está fuera de los límites. Indica de { $least } a { $most }.
press_paper_too_small = Una carta de { $width } con su sangrado no cabe dentro de los márgenes de este papel.
press_crowded = { $most ->
    [one] En esta carta cabe { $most } símbolo, no { $per_card }.
   *[other] En esta carta caben { $most } símbolos, no { $per_card }.
}
press_too_many_cards = { $cards } cartas superan el límite de { $limit } para imprimir. Crea un mazo con menos.
press_too_few_symbols = { $given ->
    [one] Hay { $given } símbolo, y el mazo más pequeño con { $per_card } por carta necesita { $needed }.
   *[other] Hay { $given } símbolos, y el mazo más pequeño con { $per_card } por carta necesita { $needed }.
}
press_too_few_for_deck = { $given ->
    [one] Hay { $given } símbolo, y este mazo necesita { $needed }.
   *[other] Hay { $given } símbolos, y este mazo necesita { $needed }.
}
press_too_few_built_in = Un mazo con { $per_card } por carta necesita { $needed } símbolos, y aun con los incluidos solo
    hay { $given }.
press_symbol_count = El mazo tiene { $wanted } símbolos, pero { $given ->
    [one] se indicó { $given }
   *[other] se indicaron { $given }
}.
press_too_many = { $what ->
    [files] Hay más de { $limit } archivos, que es el límite. Usa menos.
    [symbols] Hay más de { $limit } imágenes y palabras, que es el límite. Usa menos.
    [faces] Un símbolo tiene más de { $limit } caras, que es el límite. Usa menos.
    [fonts] Hay más de { $limit } fuentes, que es el límite. Usa menos.
   *[font_size] La fuente supera el límite de { $limit } MiB. Usa una más pequeña.
}
press_the_symbol = El símbolo { $name }
press_the_back = El reverso
press_same_as_other = Se vería igual que otro, { $other }. Cambia el nombre de uno.
press_no_such_name = No hay nada con ese nombre.
press_no_font = Ninguna fuente tiene la letra { $letter } ({ $code }) de { $word }.
press_not_a_font = Esto no es una fuente que se pueda usar. Usa un archivo TrueType u OpenType (.ttf, .otf, .ttc).
press_too_long = { $text } supera el límite de { $limit } letras para un símbolo. Acorta el texto.
press_invisible = { $text } no tiene nada que se pueda imprimir.
press_cannot_draw = No se pueden dibujar las cartas ({ $cause }).
press_missing_picture = Falta su imagen. Cambia la imagen, o quítala.
press_missing_font = Falta la fuente { $name }. Añade su archivo otra vez, o quítala.
press_had_no_font = No tenía fuente donde se creó el mazo. Cambia el texto para poder usarlo.
press_none_usable = No se puede usar ninguno de los símbolos.
press_no_such_symbol = Ese símbolo ya no está, así que no se cambió nada.
press_no_name = Un símbolo necesita un nombre. Escribe uno, o quita el símbolo.
press_already_there = { $name } ya está en el mazo, y dos iguales arruinarían el juego. Elige otro símbolo.
press_arranged = Este mazo tiene su propia organización, que necesita { $symbols } símbolos.
press_not_card_numbers = { $text } no es una lista de cartas. Indica sus números, a partir del 1, como en 3,17-19.
press_no_such_card = No hay carta { $card }. Este mazo tiene las cartas 1 a { $cards }.
press_bad_card = No se puede usar la carta { $card }. { $fault }
press_card_fault = { $fault ->
    [missing] El mazo no tiene esa carta.
    [overfull] La carta tiene más símbolos de los que caben en una carta impresa.
    [unknown_symbol] La carta tiene un símbolo que no está en el mazo.
    [wrong_places] Los símbolos de la carta no corresponden a sus lugares.
    [off_the_card] El lugar o el tamaño de un símbolo se sale mucho de la carta.
   *[mismatch] La carta no comparte exactamente un símbolo con cada una de las demás.
}

## Ways out

way_larger = Aumenta { $setting }.
way_more_room = Aumenta { $larger }, o reduce { $smaller }.
way_fit_paper = Reduce { $size }, aumenta { $paper } o elige { $card }.
way_larger_type = Acorta el texto, aumenta { $size }, reduce { $per_card } o elige { $even }.
way_room_for = Si aumentas { $setting }, puede tener { $best }.
way_add_or_fill = Añade { $more } más, o activa { $setting }.
way_replace_or_fill = Cambia el símbolo, o activa { $setting }.
way_rename_or_fill = Cambia el nombre de su imagen, o activa { $setting } para imprimirlo como palabra.
way_fewer_on_a_card = Reduce { $setting }, o añade más símbolos tuyos.
way_keep_both = Para usar las dos imágenes, activa { $setting }.
way_add_font = { EDGE() ->
    [terminal] Instala una fuente que la tenga, o indica su archivo con { $setting }.
    [served] Añade con { $setting } el archivo de una fuente que la tenga, o instala una y vuelve a iniciar Parlour. O
        usa una imagen de la palabra.
   *[hosted] El navegador no puede prestar tus fuentes a esta página, así que añade con { $setting } el archivo de una
        fuente que la tenga. O usa una imagen de la palabra.
}

## Files that give no symbol

file_unreadable = No se puede leer el archivo. { $cause }
file_list_in_folder = Esto no es una imagen. Para usarlo como lista de palabras, añádelo por separado.
picture_not_one = Esto no es una imagen (PNG, JPEG, WebP, GIF, BMP, TIFF, SVG o HEIC).
picture_other_format = { $format ->
    [pdf] Esto es un PDF, y aquí no se puede leer.
    [photoshop] Esto es un archivo de Photoshop, y aquí no se puede leer.
    [gimp] Esto es un archivo de GIMP, y aquí no se puede leer.
    [postscript] Esto es PostScript, y aquí no se puede leer.
    [jpeg_xl] Esto es JPEG XL, y aquí no se puede leer.
    [jpeg_2000] Esto es JPEG 2000, y aquí no se puede leer.
    [metafile] Esto es un metarchivo de Windows, y aquí no se puede leer.
    [avif] Esto es AVIF, y aquí no se puede leer.
    [heic] Esto es HEIC, y aquí no se puede leer.
    [film] Esto es un video, y aquí no se puede leer.
    [unusual_heic] Esto es un tipo poco común de HEIC, y aquí no se puede leer.
   *[unusual] Esto es un tipo poco común de imagen, y aquí no se puede leer.
} Guarda la imagen como PNG o JPEG.
picture_blank = La imagen está vacía, o es toda blanca, así que dejaría un hueco en la carta.
picture_no_ground = No se puede sacar la silueta, porque no tiene alrededor un fondo transparente o liso. Elige un disco
    o un rectángulo.
picture_damaged = La imagen está dañada o incompleta. Cópiala o guárdala otra vez.
picture_memory = La imagen ocuparía demasiada memoria. Guarda una copia más pequeña.
picture_too_large = La imagen supera el límite de { $limit }. Guarda una copia más pequeña.
picture_too_many_pixels = Los { $width } × { $height } píxeles de la imagen superan el límite de { $millions ->
    [one] { $millions } millón
   *[other] { $millions } millones
}. Guarda una copia más pequeña.
picture_foreign = Una imagen no está como las guarda Parlour.
svg_too_large = El SVG supera el límite de { $limit }. Guárdalo como PNG.
svg_damaged = Esto no es un SVG válido. Guárdalo otra vez, o como PNG.
svg_damaged_at = Esto no es un SVG válido: tiene un error en la línea { $line }. Guárdalo otra vez, o como PNG.
svg_too_deep = En este SVG hay más de { $limit } elementos unos dentro de otros. Guárdalo como PNG.
svg_links = El SVG enlaza con otro archivo, que no se lee. Incrusta ese archivo, o guarda el SVG como PNG.
svg_flowed_text = El SVG tiene texto en una forma que aquí no se puede dibujar (foreignObject o flowRoot). Convierte el
    texto en trazados, o guarda la imagen como PNG.
svg_unsupported = El SVG usa { $what }, y eso no se imprimiría como se ve en pantalla. Guárdalo como PNG.
svg_too_much_work = El SVG tiene tantos efectos o copias que dibujarlo tardaría demasiado. Guárdalo como PNG.
svg_no_font = El texto del SVG tiene una letra que no está en ninguna fuente de aquí. Convierte el texto en trazados, o
    guarda el SVG como PNG.
svg_unusual_picture = Dentro del SVG hay una imagen de un tipo poco común. Guárdalo como PNG.
svg_too_many_pixels = Las imágenes que hay dentro del SVG superan el límite de { $millions ->
    [one] { $millions } millón
   *[other] { $millions } millones
} de píxeles. Guárdalo como PNG.
zip_damaged = El zip está dañado o incompleto. Cópialo o créalo otra vez.
zip_office = Esto es un documento de oficina de otro tipo. Guarda sus palabras como texto, CSV, xlsx o docx, o sus
    imágenes en una carpeta.
zip_too_large = Al descomprimirse, el zip supera el límite de { $limit }. Usa menos imágenes, o más pequeñas.
zip_in_folder = Esto es un zip dentro de una carpeta. Para usarlo, añádelo por separado.
zip_locked = Tiene contraseña, o está comprimido de una forma poco común. Descomprime el zip y usa la carpeta.
zip_link = Es solo un enlace.
zip_wrong_size = El zip indica mal su tamaño.
zip_encoding = Los nombres de los archivos se leyeron como { $encoding }.
note_faces = { $count ->
    [0] No se encontró ningún rostro, así que toda la foto es un símbolo.
    [one] Se encontró 1 rostro.
   *[other] Se encontraron { $count } rostros, y se numeraron fila por fila. Puede faltar alguno que mire de lado.
}

## Symbols that are there twice

repeat_word = { $text } aparece dos veces, así que solo se usa la primera ({ $first }).
repeat_copy = Es una copia de { $first }, y dos imágenes iguales arruinarían el juego.
repeat_alike = Parece una copia de { $first }, y dos imágenes iguales arruinarían el juego.

## Symbols that a player could take for one another

alike_underlined = { $names } se parecen al girar una carta, así que llevan una raya debajo.
alike_turned = { $names } se parecen al girar una carta. Cambia todos esos símbolos menos uno.
alike_serifs = { $names } se ven igual, así que cada I mayúscula lleva una rayita arriba y otra abajo.
alike_letters = { $names } se ven igual al imprimir. Cambia todos esos símbolos menos uno, o usa una fuente que los
    distinga.
alike_pictures = { $names } se parecen mucho. Cambia todas esas imágenes menos una, o recórtalas más de cerca.
alike_left_out = { $other } se parece a { $used }, y no se usa.
alike_shared_word = { $text } está en { $used } y en { $other }, así que el segundo símbolo no se usa. Cambia el texto
    de uno de los dos.

## Saved decks

saved_not_a_deck = Esto no es un mazo guardado con Parlour.
saved_later_format = El mazo se guardó en el formato { $version }, que necesita una versión más nueva de Parlour.
saved_too_large = El mazo supera el límite de { $limit } para un mazo guardado. Quita algunas imágenes o fuentes.
saved_damaged = El mazo guardado está dañado. { $fault } Cópialo o guárdalo otra vez.
saved_unreadable = Una parte falta o está cambiada.
saved_no_cards = No tiene cartas.
saved_symbols_not_whole = Su lista de símbolos está incompleta.
saved_symbol_on_no_card = Uno de sus símbolos no está en ninguna carta.
saved_other_cards = Sus cartas no corresponden a sus símbolos y opciones.
saved_unknown_symbol = Nombra un símbolo que no tiene.

## Notes

note_symbols_give = { $symbols } símbolos dan { $cards } cartas de { $per_card }.
note_would_give = { $is_full ->
    [yes] Con { $more } más saldría el mazo completo: { $cards } cartas de { $per_card }.
   *[no] Con { $more } más saldrían { $cards } cartas de { $per_card }.
}
note_smallest_deck = El mazo más pequeño necesita 3 símbolos, es decir, { $more } más.
note_room = { $most ->
    [one] En esta carta cabe { $most } símbolo.
   *[other] En esta carta caben { $most } símbolos.
}
note_no_words_in_names = Los nombres como { $names } no son palabras, así que esas imágenes no llevan ninguna.
    Cámbiales el nombre para darles palabras.
note_file_numbers = Se quitaron de las palabras los números que ordenan los archivos.
note_font_not_embedded = La fuente { $name } prohíbe incrustarla. Sus letras se imprimen como formas, y a un mazo
    guardado hay que añadirle su archivo de nuevo.
note_added = { $count ->
    [one] Tenías { $given } y se añadió { $count } símbolo incluido: { $names }.
   *[other] Tenías { $given } y se añadieron { $count } símbolos incluidos: { $names }.
}
note_taken_in_order = Los símbolos del mazo son números, así que los símbolos se tomaron en orden.
note_set_as_words = { $words ->
    [one] { $words } símbolo no tiene imagen, y se imprime como palabra.
   *[other] { $words } símbolos no tienen imagen, y se imprimen como palabras.
}

## What will not print well

warning_coarse = { $name } solo tiene { $width } × { $height } píxeles, así que se verá con poca nitidez. Una copia más
    grande se imprimiría mejor.
warning_small_type = { $text } sale con letra muy pequeña en algunas cartas.
warning_below_smallest = En algunas cartas no hay espacio para imprimir { $names } con el tamaño mínimo elegido.
warning_cramped = { $count ->
    [1] Los símbolos de la carta { $cards } no cabían con los tamaños pedidos, así que son más pequeños.
   *[other] Los símbolos de las cartas { $cards } no cabían con los tamaños pedidos, así que son más pequeños.
}
warning_clash = { $count ->
    [1] En la carta { $cards }, un símbolo está demasiado cerca de otro o del borde.
   *[other] En las cartas { $cards }, un símbolo está demasiado cerca de otro o del borde.
} Muévelo, o mezcla la carta, en la aplicación web.
warning_no_number = { $count ->
    [1] No hay espacio para un número en la carta { $cards }.
   *[other] No hay espacio para un número en las cartas { $cards }.
}

## A worksheet

worksheet_too_long = Una ficha tiene como mucho { $limit } retos, para que sus soluciones quepan en una página. Haz
    varias.

## The library, and school topics

library_no_language = La biblioteca no tiene nombres en { $code }. Sus idiomas son { $codes }.
library_two_languages = Un mazo puede unir dos idiomas, no más.
library_no_theme = No existe el tema { $name }. Los temas son { $names }.
library_not_fetched = Esta parte de la biblioteca aún no se ha descargado. Conéctate a internet e inténtalo otra vez.
theme_title = { $theme ->
    [animals] Animales
    [farm] Granja
    [sea] Mar
    [food] Comida
    [fruit] Frutas
    [vegetables] Verduras
    [clothes] Ropa
    [home] Casa
    [school] Escuela
    [transport] Transporte
    [sport] Deporte
    [weather] Clima
    [body] Cuerpo
    [christmas] Navidad
    [halloween] Halloween
    [music] Música
    [nature] Naturaleza
    [toys] Juguetes
   *[fairytales] Cuentos
}
note_past_theme = { $count ->
    [one] El tema «{ $theme }» tiene pocos símbolos para este mazo, así que se completa con uno más.
   *[other] El tema «{ $theme }» tiene pocos símbolos para este mazo, así que se completa con otros { $count }.
}
note_no_picture = { $count ->
    [one] { $names } no tiene imagen propia, y se queda como palabra.
   *[other] { $names } no tienen imagen propia, y se quedan como palabras.
}
way_words_in = Para palabras en otro idioma, ajusta { $setting }.
school_no_kind = No existe el tema escolar { $kind }. Los temas escolares son times, sums, fractions, clock y letters.
school_bad_choice = { $kind ->
    [times] { $choice } no sirve para elegir tablas. Indica algunas del 1 al 20, como en 6-9 o 2,5,10.
    [sums] { $choice } no sirve como límite de las sumas. Indica un número entero de 6 a 1000.
    [fractions] { $choice } no sirve como denominador máximo. Indica un número entero de 5 a 12.
    [clock] { $choice } no sirve como paso del reloj. Indica 5, 10, 15, 30 o 60 minutos.
   *[letters] { $choice } no sirve para elegir letras. Indica al menos tres, como en a-m o aemopst.
}
school_no_letters = Solo hay letras con imágenes para estos idiomas: { $codes }.
school_no_such_letter = En este idioma, ninguna imagen empieza con el sonido de { $letter }.
alike_value = { $names } tienen el mismo valor, así que algunas cartas coinciden dos veces. Cambia o quita todos esos
    símbolos menos uno.
warning_values_differ = Revisa { $names }: las caras no tienen el mismo valor.

## A deck's link, its cuts and its backs

deck_link_bad_site = { $text } no es la dirección de un sitio. Indica una como https://example.org/parlour/.
deck_link_no_cards = Este mazo aún no tiene cartas, así que no tiene enlace.
deck_link_needs_file = Un mazo con tus propias fotos o imágenes no cabe en un enlace ni en un código QR. Hace falta su
    archivo: guarda el mazo y comparte ese archivo.
deck_link_too_large = Este mazo es demasiado grande para un enlace. Hace falta su archivo: guarda el mazo y comparte ese
    archivo.
deck_link_too_long = Este mazo es demasiado largo para un código QR, pero su enlace funciona.
deck_link_leaves = Un enlace no guarda las fuentes ni la imagen del reverso. El mazo guardado tiene las dos cosas.
deck_link_damaged = Este enlace a un mazo está incompleto o dañado. Cópialo entero otra vez.
deck_link_past_limit = El mazo de este enlace supera el límite de { $limit } MiB. Pide su archivo guardado.
deck_link_later = Este enlace viene de una versión más nueva de Parlour. Ábrelo en esa versión.
press_not_an_offset = { $text } no indica dos longitudes. Escríbelas como en 1.5mm,-2mm.
press_needs_registration = Un archivo de corte solo sirve para hojas con las marcas para una máquina de corte.
press_needs_sheets = Una máquina de corte necesita hojas de cartas, y no una carta por página.
