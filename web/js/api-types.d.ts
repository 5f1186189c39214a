// Written by `cargo xtask types` from the Rust types and the English catalogue.

export type AbstracState = {
/**
 * The cards that are left in the row, with the top card last.
 */
row: Array<PlayingCard>, hands: [HandView, HandView], legal: Array<string>,
/**
 * The scores of each deal that is over.
 */
sheet: Array<[number, number]>, totals: [number, number], match_over: boolean, leader: number | null, };

/**
 * Hands over what the page has drawn.
 */
export type AddLetters = {
/**
 * What the drawings are called among the deck's fonts.
 */
name: string, drawings: Array<LettersDrawn>, fonts: Array<FontFile>, };

/**
 * A symbol that was put on the list.
 */
export type Added = {
/**
 * The symbol.
 */
symbol: SymbolId,
/**
 * Its file, and its line in a list.
 */
place: SymbolLocation, };

export type AdviceView = { move: string,
/**
 * Whether the move should have been the best, but is not proven to be.
 */
unproven: boolean, described: string, prospect: string, message: Message, prospect_message: Message, };

/**
 * Symbols that a player could take for one another.
 */
export type Alike = {
/**
 * Each symbol, with the index of the face that it is about.
 */
faces: Array<[SymbolId, number]>,
/**
 * Why they are alike, and what was done or what to change.
 */
message: Message,
/**
 * Whether a mark now tells them apart.
 */
is_mended: boolean,
/**
 * Whether all but the first stay off the cards because they are alike.
 */
is_left_out: boolean, };

/**
 * A number, which can pick a plural form.
 */
export type Amount = number | {
/**
 * The digits, with a point before any decimals.
 */
digits: string, };

/**
 * The reply to a request that is answered.
 */
export type Answer<T> = { ok: T, };

export type ApiRequest = { "op": "turn" } & Turn | { "op": "match" } & MatchRequest | { "op": "puzzles" } & PuzzlesRequest | { "op": "race" } & RaceRequest | { "op": "by_hand" } & ByHand | { "op": "values" } & Explore | { "op": "dobble" } & DobblePlay | { "op": "plane" } & Plane | { "op": "deck" } & DeckRequest;

/**
 * One part of an [`Explanation`], as a terminal types it.
 */
export type Block = { "text": string } | { "figure": Array<string> };

/**
 * Asks for the built-in symbols.
 */
export type BuiltIn = object;

export type ByHand = { cards: Array<Array<number>>, next: Array<number>, };

/**
 * A player names a symbol.
 */
export type Call = {
/**
 * When the call was made.
 */
at: number,
/**
 * The player's index.
 */
player: number,
/**
 * The symbol's index in the deck.
 */
symbol: number,
/**
 * The card that the player points at, if any. It decides between two matches by one symbol.
 */
card: number | null,
/**
 * How many matches had been found in the cards that the player was looking at. Without it
 * the call is for the present cards.
 */
seen?: number, };

/**
 * What came of a call.
 */
export type CallVerdict = "right" | "wrong" | "too_late" | "ignored";

/**
 * Asks for the names that the legend has under a deck's symbols.
 */
export type Captions = { document: DeckDocument, };

/**
 * Which symbols a card has, and where they lie.
 */
export type Card = {
/**
 * The symbols on the card.
 */
symbols: Array<Shown>,
/**
 * The place of each symbol, once the card is laid out. Packing it earlier or later gives the same
 * places.
 */
places: Array<Place> | null,
/**
 * The number of the card's random arrangement. The usual one is 0.
 */
shuffle: number,
/**
 * Whether the user has moved a symbol on it. Edits then keep its places wherever they can.
 */
by_hand: boolean,
/**
 * Whether its symbols had to be made smaller than was asked for.
 */
is_cramped: boolean, };

/**
 * The state of one card, which is empty until it is laid out.
 */
export type CardState = {
/**
 * Where its symbols are too near each other or the edge.
 */
clashes: Array<Clash>,
/**
 * Where its number stands, if it has one.
 */
number: NumberPlace | null, };

/**
 * A game of Dobble from one seat. An onlooker sees a race from the first.
 */
export type CardsView = {
/**
 * The table as this seat sees it. There is none during the countdown.
 */
table: SeatView | null,
/**
 * The symbols of the cards on that table.
 */
cards: { [key in number]: Array<Spot> },
/**
 * The milliseconds that are left of the countdown, or of the pause after a wrong call.
 */
wait: number, last: JudgedCall | null,
/**
 * The last call that was right. It is given apart, so that a call that came too late does not
 * hide it.
 */
last_right: JudgedCall | null,
/**
 * How many calls have been judged.
 */
calls: number, };

/**
 * One cell of a [`Table`].
 */
export type Cell = {
/**
 * What the cell says.
 */
value: Value,
/**
 * Whether the cell is a figure, which stands to the right, rather than a label.
 */
is_figure: boolean,
/**
 * How the cell stands out.
 */
mark: Mark | null, };

/**
 * A chance to score: two cards whose shared symbol a player may call.
 */
export type Chance = {
/**
 * The card that is matched from, and the one that is matched to.
 */
cards: [number, number],
/**
 * The player or the outer card that the second belongs to.
 */
target: number, };

/**
 * Checks a deck that the user arranged.
 */
export type Check = {
/**
 * The file in base 64.
 */
data: string, choices: ReadingChoices, };

/**
 * The checker's report.
 */
export type Checked = { valid: boolean, blocks: Array<Block>,
/**
 * Notes on how the file was read, in English.
 */
notes: Array<string>,
/**
 * The `blocks` in a form for any language, as `messages` is for the `notes`.
 */
parts: Array<Part>, messages: Array<Message>, };

/**
 * What a user has chosen, and so outlasts every preset and lookup.
 */
export type Chosen = {
/**
 * Whether the user has said how the symbols on a card differ in size.
 */
sizes: boolean,
/**
 * Whether the user has said whether the symbols stand the same way up.
 */
upright: boolean,
/**
 * Whether each picture that the user chose for a word is marked as such. A deck from 0.2.0 has
 * them marked at its first edit.
 */
pictures_are_marked: boolean, };

/**
 * What a user chose in the place of the library's picture for a word.
 */
export type ChosenPicture = {
/**
 * The picture's emoji, or `None` if the word is to have no picture.
 */
emoji: string | null, };

/**
 * A symbol that is too near another, or the edge.
 */
export type Clash = {
/**
 * The symbol's index on the card.
 */
placement: number,
/**
 * The other symbol's index on the card, or `None` for the edge.
 */
with: number | null,
/**
 * How much too near it is.
 */
by: Millimetres, };

/**
 * A counter's heap, its place in that heap, and the heap's size. Heaps and places count from 1.
 */
export type Counter = { heap: number, place: number, size: number, };

/**
 * One place in a row.
 */
export type CounterPlace = { id: number,
/**
 * The counter in this place, unless it has been taken.
 */
counter: Counter | null, };

/**
 * A frame on a picture. Lengths are in ten-thousandths of the picture's longer side.
 */
export type Crop = {
/**
 * What is printed of the part within the frame.
 */
shape: CropShape,
/**
 * How far the frame's middle is to the right of the picture's.
 */
x: number,
/**
 * How far the frame's middle is below the picture's.
 */
y: number,
/**
 * The frame's width, which is a disc's diameter.
 */
width: number,
/**
 * The frame's height.
 */
height: number,
/**
 * How far the picture is turned in its frame, clockwise in degrees.
 */
turn: number,
/**
 * Who chose it.
 */
origin: CropOrigin, };

/**
 * Who chose a [`Crop`], which says what the option for all photos may do to it.
 */
export type CropOrigin = "subject" | "face" | "hand";

/**
 * What is printed of the part of a picture that is within its frame.
 */
export type CropShape = "cutout" | "disc" | "rectangle";

/**
 * Asks for the cuts of a sheet, as SVG.
 */
export type CutFile = { document: DeckDocument, };

/**
 * A card of [`Edit::Deal`](crate::Edit::Deal).
 */
export type DealtCard = {
/**
 * The index of each of its symbols, with that of the face that shows.
 */
symbols: Array<[number, number]>,
/**
 * The number of its random arrangement.
 */
shuffle: number,
/**
 * Its symbols' places, where packing it would not give them.
 */
places: Array<Place> | null,
/**
 * Whether someone has moved a symbol on it.
 */
by_hand: boolean, };

/**
 * The part of a deck that each device in a room gets at once. It does not tell which symbols a card has.
 */
export type DeckArt = { width: Millimetres, height: Millimetres, shape: Shape,
/**
 * The name of each symbol.
 */
names: Array<string>,
/**
 * The drawings of the symbols' faces, each as SVG.
 */
drawings: Array<string>, };

/**
 * Where a room's deck comes from.
 */
export type DeckChoice = { "built_in": number } | { "link": string } | { "ready": string };

/**
 * A deck, with all that decides what it prints.
 */
export type DeckDocument = { version: number, name: string,
/**
 * The user's own symbols, whether they are printed or not.
 */
symbols: Array<Entry>,
/**
 * The built-in symbols that make up the deck.
 */
fillers: Array<Entry>,
/**
 * How many symbols have ever been added, so that no id is used twice.
 */
added: number, fonts: Array<FontFile>, options: Options, sheets: SheetOptions,
/**
 * The symbols that are on cards, in the deck's order.
 */
printed: Array<SymbolId>,
/**
 * Whether the user said which symbols each card has.
 */
is_arranged: boolean,
/**
 * The cards. There are none while the symbols and the options make no deck.
 */
cards: Array<Card>,
/**
 * The deck as it was before it changed its size, which it takes up again if it returns to
 * that size. A file is saved without it.
 */
earlier?: DeckDocument | null, };

/**
 * A link that holds a whole deck of words, emoji and drawn faces.
 */
export type DeckLink = {
/**
 * The link.
 */
text: string,
/**
 * Its QR code as SVG, if it leads to a site and is short enough.
 */
qr_code: string | null,
/**
 * Notes on what the link leaves out, or why it has no QR code though it leads to a site.
 */
notes: Array<Message>, };

/**
 * What each task of the deck maker gives.
 */
export type DeckReplies = { built_in: Array<Found>, library: Library, search: Array<Found>, order: Array<number>, import: FileRead, read_list: ListRead, take_list: ListTaken, edit: Edited, overview: Overview, lay_out: Array<Card>, draw: Array<string | null>, frame: Framing, lacking_letters: LettersWanted, add_letters: LettersAdded, captions: Array<string>, preview: string, export: Exported, save: string, cut_file: string, test_sheet: string, link: DeckLink, read_link: Array<Edit>, for_room: RoomDeck, check: Checked, worksheet: string, };

/**
 * A task of the deck maker. Pictures and fonts are sent only after a refusal has named them.
 */
export type DeckRequest = { task: DeckTask,
/**
 * The files that an earlier reply said were missing.
 */
files: Files,
/**
 * The missing files that the page does not have either. The task then goes on without them.
 */
lost: Array<FileId>,
/**
 * A file from `add_letters`, for the words that are printed besides those on the cards.
 */
letters?: FileId,
/**
 * The language of the rules, and of the built-in symbols' names.
 */
lang?: string, };

export type DeckTask = { "do": "built_in" } & BuiltIn | { "do": "library" } & DescribeLibrary | { "do": "search" } & Search | { "do": "order" } & Order | { "do": "import" } & Import | { "do": "read_list" } & ReadList | { "do": "take_list" } & TakeList | { "do": "edit" } & EditDeck | { "do": "overview" } & Describe | { "do": "lay_out" } & LayOut | { "do": "draw" } & Draw | { "do": "frame" } & Frame | { "do": "lacking_letters" } & LackingLetters | { "do": "add_letters" } & AddLetters | { "do": "captions" } & Captions | { "do": "preview" } & Preview | { "do": "export" } & Export | { "do": "save" } & Save | { "do": "cut_file" } & CutFile | { "do": "test_sheet" } & TestSheet | { "do": "link" } & MakeLink | { "do": "read_link" } & ReadLink | { "do": "for_room" } & ForRoom | { "do": "check" } & Check | { "do": "worksheet" } & PrintWorksheet;

/**
 * Asks for the overview of a document.
 */
export type Describe = { document: DeckDocument, };

/**
 * Asks which themes and languages the library has.
 */
export type DescribeLibrary = object;

/**
 * What a puzzle shows on paper.
 */
export type Diagram = { "kind": "heaps", heaps: Array<number>, } | { "kind": "coins", rows: Array<Array<boolean>>, } | { "kind": "cards", row: Array<[string, string]>, hands: [Array<[string, string]>, Array<[string, string]>], };

/**
 * A game so far: the people's calls, and the time.
 */
export type DobblePlay = { deck: Array<Array<number>>, variant: Variant, players: Array<Pace | null>, seed: number, calls: Array<Call>, now: number, };

/**
 * The table of a game of Dobble.
 */
export type DobbleView = { players: Array<PlayerView>,
/**
 * The card on top of the middle pile.
 */
middle: number | null,
/**
 * How many calls have been judged.
 */
events: number, last: JudgedCall | null,
/**
 * When a computer will call next.
 */
next: number | null, winners: Array<number>, };

/**
 * Asks for faces as SVG. One that cannot be printed gives `null`.
 */
export type Draw = { looks: Array<Look>, fonts: Array<FontFile>, };

/**
 * One change of a document. Cards and faces are counted from 0.
 */
export type Edit = { "edit": "name", name: string, } | { "edit": "add", symbols: Array<Found>, } | { "edit": "remove", symbol: SymbolId, } | { "edit": "remove_some", symbols: Array<SymbolId>, } | { "edit": "remove_all" } | { "edit": "rename", symbol: SymbolId, name: string, } | { "edit": "reword", symbol: SymbolId, face: number, text: string, } | { "edit": "replace", symbol: SymbolId, face: number, look: Look, } | { "edit": "illustrate", symbol: SymbolId, emoji: string | null, } | { "edit": "crop", symbol: SymbolId, face: number, crop: Crop | null, } | { "edit": "pair", symbol: SymbolId, with: SymbolId, } | { "edit": "unpair", symbol: SymbolId, } | { "edit": "add_font", font: FontFile, } | { "edit": "remove_font", file: FileId, } | { "edit": "set", setting: Setting, } | { "edit": "arrange", cards: Array<Array<number>>, names: Array<string>, } | { "edit": "deal", symbols: Array<Found>, cards: Array<DealtCard>, has_old_look: boolean, } | { "edit": "move", card: number, symbol: SymbolId, place: Place, } | { "edit": "shuffle", card: number, };

/**
 * Makes all the edits, or none. Without a document, it makes them to a new one.
 */
export type EditDeck = { document: DeckDocument | null, edits: Array<Edit>, };

/**
 * What came of some edits. Cards are counted from 0.
 */
export type EditOutcome = {
/**
 * The cards that now print differently.
 */
changed: Array<number>,
/**
 * If the deck came back to an earlier size, the cards that print differently from how they did then.
 */
since_earlier: Array<number> | null,
/**
 * The cards, as they were counted before, whose changes by hand could not be kept.
 */
lost_by_hand: Array<number>,
/**
 * The symbols that were put on the list.
 */
added: Array<Added>,
/**
 * What was to be added, but repeats another symbol.
 */
left_out: Array<LeftOut>,
/**
 * How an arrangement's names were matched.
 */
notes: Array<Message>,
/**
 * Whether the cards have grown so much that their pictures would be read with more detail now.
 */
needs_sharper_pictures: boolean, };

/**
 * A document after some edits.
 */
export type Edited = { document: DeckDocument, outcome: EditOutcome, };

/**
 * A symbol as a document holds it.
 */
export type Entry = {
/**
 * The id by which cards refer to the symbol.
 */
id: SymbolId,
/**
 * What it is called.
 */
name: string,
/**
 * The faces that are printed, of which there is at least one. Each matches the others.
 */
faces: Array<EntryFace>,
/**
 * Faces that are kept for when the deck is one of pairs again.
 */
set_aside?: Array<EntryFace>,
/**
 * Its [`label`](Self::label), where that does not follow from the rest: a file's own name.
 */
listed_as?: string | null,
/**
 * Whether it stays off the cards until it is edited, as a word with no font did in format 1.
 */
is_left_out?: boolean,
/**
 * The picture that the user chose for its words, which no lookup replaces.
 */
chosen_picture?: ChosenPicture | null, };

/**
 * One face of a symbol.
 */
export type EntryFace = {
/**
 * What it shows.
 */
look: Look,
/**
 * Whether it is just the symbol's name, which a deck of pairs shows beside a picture.
 */
is_caption?: boolean,
/**
 * Whether the library gave it to the user's word, as its picture or its translation.
 */
is_from_library?: boolean,
/**
 * What it was called as a symbol of its own before it was paired, or the name of a letter's picture.
 */
name?: string | null, };

export type Explore = { rule: string, to: number,
/**
 * The language of the plot's labels.
 */
lang?: string, };

/**
 * A rule's values, as a plot and in figures.
 */
export type Explored = { svg: string | null,
/**
 * The last heap of the plot.
 */
to: number, instruction: string, instruction_message: Message, period: string | null, preperiod: string | null,
/**
 * By how much the values rise in each period. With 0 they repeat.
 */
saltus: number | null, largest: number | null,
/**
 * The values of the first heaps, from 0.
 */
first: Array<number>, };

/**
 * Asks for a PDF, or for a zip of PNG files.
 */
export type Export = { document: DeckDocument, png: boolean,
/**
 * The numbers of the only cards to print, as in "3,17-19".
 */
only: string | null, };

/**
 * A file to print.
 */
export type Exported = {
/**
 * The file in base 64.
 */
data: string,
/**
 * What will not print well, in English. The overview has these notes for any language.
 */
notes: Array<string>, };

/**
 * The name of a file's content: the first half of its SHA-256, which is written in hexadecimal.
 */
export type FileId = string;

/**
 * What one file gave.
 */
export type FileRead = { imported: Imported,
/**
 * The document, if the file is a saved deck. Its files are those that were imported.
 */
opened: DeckDocument | null,
/**
 * The table, if the file is a list. Its words are not among what was imported.
 */
list: ListRead | null, };

/**
 * Files by their content. In JSON each is in base 64. It is cheap to clone.
 */
export type Files = Record<string, string>;

/**
 * The edge that a sheet is turned over in duplex printing.
 */
export type Flip = "long" | "short";

/**
 * A font that the user gave.
 */
export type FontFile = {
/**
 * The name of its file, without the ending.
 */
name: string,
/**
 * The id of the font's file.
 */
file: FileId, };

/**
 * Asks for a deck in the form that opens a room.
 */
export type ForRoom = { document: DeckDocument, };

/**
 * A symbol that is ready for [`Edit::Add`](crate::Edit::Add), which gives it its id and its inks.
 */
export type Found = {
/**
 * What it is called.
 */
name: string,
/**
 * What lists call it: a picture's file without the ending, or all the words of a pair.
 */
label: string,
/**
 * What its faces show.
 */
looks: Array<Look>,
/**
 * Further faces, for when the deck becomes one of pairs.
 */
set_aside?: Array<Look>,
/**
 * Its file and its line in a list, for messages.
 */
place: SymbolLocation, };

/**
 * Asks for the whole of a face's picture, to frame it by hand.
 */
export type Frame = { look: Look, };

/**
 * A whole picture, and the frame that it has.
 */
export type Framing = {
/**
 * The picture as a JPEG, in base 64.
 */
data: string,
/**
 * The picture's width divided by its height.
 */
aspect: number,
/**
 * The picture's crop or, if it has none, a crop that gives what it shows now.
 */
crop: Crop, };

/**
 * A game with turns.
 */
export type GameName = "nim" | "tactix" | "abstrac";

/**
 * What each `op` of the games gives.
 */
export type GameReplies = { turn: View<GameState>, match: MatchView, puzzles: PuzzleSet, race: RaceView, by_hand: Array<Misfit>, values: Explored, dobble: DobbleView, plane: PlaneView, };

export type GameStart = { "kind": "nim", heaps: string, rule: string | null, misere: boolean, } | { "kind": "tactix", board: string, normal: boolean, } | { "kind": "abstrac", fair: boolean, reversal: boolean, deals: number | null, target: number | null,
/**
 * The moves of each earlier deal.
 */
past: Array<Array<string>>, };

export type GameState = NimState | TactixState | AbstracState;

/**
 * How a move is chosen on the screen.
 */
export type Gesture = "take" | "range" | "split" | "several";

export type HandView = { cards: Array<PlayingCard>,
/**
 * The hand's combinations in English, each with its points.
 */
combinations: Array<[string, number]>,
/**
 * The hand's combinations for any language, each with its points.
 */
combination_messages: Array<[Message, number]>, points: number, };

export type Help = { "help": "hint", play: ShownMove, described: Message, prospect: Message, } | { "help": "why", parts: Array<Part>, } | { "help": "coach", bundles: Array<ShownBundle>, method: Message,
/**
 * The outcome for the player who is then to move, if it is proven.
 */
outcome: Outcome | null, } | { "help": "review", rounds: Array<RoundReview>, };

export type HelpWanted = { "help": "hint" } | { "help": "why" } | { "help": "coach", tried: string | null, } | { "help": "review" };

/**
 * How much of a deck its file holds.
 */
export type Holds = "shown" | "originals";

/**
 * Reads one file, as suits a document's options.
 */
export type Import = { document: DeckDocument | null, name: string,
/**
 * The file in base 64.
 */
data: string,
/**
 * Whether only a picture counts, as in a folder.
 */
in_folder: boolean,
/**
 * Whether the file is a picture for the backs of the cards.
 */
for_back: boolean,
/**
 * Whether each face in a photo is to be a symbol.
 */
each_face: boolean,
/**
 * Whether a photo keeps the detail for a face that is cropped from it by hand.
 */
in_detail: boolean,
/**
 * The only file to read, if this one is a zip.
 */
member?: string, };

/**
 * All that some files gave.
 */
export type Imported = {
/**
 * The symbols in order, with any repeats.
 */
symbols: Array<Found>,
/**
 * The fonts.
 */
fonts: Array<FontFile>,
/**
 * The bytes of the pictures and the fonts.
 */
files: Files,
/**
 * The files that gave nothing.
 */
skipped: Array<Skipped>,
/**
 * How lists were read.
 */
notes: Array<Message>, };

/**
 * What the cards are printed with.
 */
export type Ink = "colour" | "black";

/**
 * A way into a room.
 */
export type Invitation = {
/**
 * The page on which the code is typed.
 */
address: string,
/**
 * The room's own address.
 */
link: string,
/**
 * The QR code of the link, as SVG.
 */
qr_code: string | null, };

/**
 * What stands between the items of a list.
 */
export type Joint = "and" | "or" | "comma" | "sentences";

export type JudgedCall = { player: number, symbol: number, verdict: CallVerdict, };

/**
 * Asks which parts of some texts the page is to draw.
 */
export type LackingLetters = { texts: Array<string>, fonts: Array<FontFile>, };

export type LastMove = { seat: number, move: string, described: Message, pieces: Array<number>, };

/**
 * Asks for some cards with their places, by their indexes.
 */
export type LayOut = { document: DeckDocument, cards: Array<number>, };

/**
 * Something that is not printed, because it repeats another symbol.
 */
export type LeftOut = {
/**
 * Its file, and its line in a list.
 */
place: SymbolLocation,
/**
 * Why it is left out, and what to do about it.
 */
reason: Message,
/**
 * Whether it is a picture's file, rather than an entry of a list.
 */
is_picture: boolean,
/**
 * Whether it is on the list all the same, where it can be mended.
 */
is_listed: boolean, };

/**
 * The edits that put the drawn letters in the deck, and the file that those edits need.
 */
export type LettersAdded = { edits: Array<Edit>, files: Files, };

export type LettersDrawn = { text: string,
/**
 * The advance width of the text, in pixels.
 */
advance: number,
/**
 * The drawing of the text, as a PNG in base 64.
 */
data: string, };

/**
 * The texts that the page is to draw, and how to set them.
 */
export type LettersWanted = { texts: Array<string>,
/**
 * The size of type, in pixels. `origin` is the start of the baseline, in pixels too.
 */
em: number, origin: [number, number], };

/**
 * What the library has.
 */
export type Library = { themes: Array<ThemeShown>,
/**
 * The codes of the languages in which the library has names.
 */
languages: Array<string>,
/**
 * The width of a new deck's round cards, so that the first cards can be shown before the
 * deck's overview has arrived.
 */
card_width: Millimetres, };

/**
 * What a deck takes from the library.
 */
export type LibraryOptions = {
/**
 * The language of the deck's words, and any second one. With none, the deck does not use the library.
 */
words_in: Array<string>,
/**
 * The theme that fills the deck up.
 */
theme: string | null,
/**
 * Whether each word gets the library's picture of it.
 */
pictures: boolean,
/**
 * The school topic that the deck's symbols were made from, until one of them is changed.
 */
school: string | null,
/**
 * The emoji that the user has removed, and that do not come back to fill the deck up.
 */
declined: Array<string>, };

/**
 * How a [`WordTable`] came to be, and what else it could be.
 */
export type ListGuesses = {
/**
 * Each guess, with the setting that overrules it.
 */
notes: Array<Message>,
/**
 * Whether none of the guesses is likely to be wrong.
 */
is_clear: boolean,
/**
 * The index of the first row below any title, which is the header if there is one.
 */
top_row: number,
/**
 * The columns to use for single words.
 */
word_columns: Array<number>,
/**
 * The columns to use for pairs.
 */
pair_columns: Array<number>,
/**
 * The columns whose cells start with numbers or bullets, whether those are taken off or not.
 */
marked_columns: Array<number>,
/**
 * Whether the file is text, which another separator or encoding would read otherwise.
 */
is_text: boolean,
/**
 * The names of a workbook's sheets.
 */
sheets: Array<string>,
/**
 * The index of the sheet that was read.
 */
sheet: number, };

/**
 * A list as it was read, and what it gives as it stands.
 */
export type ListRead = { table: WordTable, guesses: ListGuesses, taken: ListTaken, };

/**
 * The symbols of a table's sound rows, and what is wrong with the others.
 */
export type ListTaken = { symbols: Array<Found>, faults: Array<RowFault>, };

/**
 * What a face shows, with its own settings.
 */
export type Look = { "kind": "picture",
/**
 * The picture's file.
 */
file: FileId,
/**
 * The shape that a photo is given. A drawing has none, and is cut along its outline.
 */
frame: Photos | null,
/**
 * The part that shows, and its shape. Without a crop, the whole picture shows, or the disc in its
 * middle.
 */
crop?: Crop | null,
/**
 * Whether a line under it tells it from a turn of another symbol.
 */
is_underlined?: boolean,
/**
 * Whether the file has been cut down to what this look shows of it.
 */
is_trimmed?: boolean, } | { "kind": "emoji",
/**
 * The emoji.
 */
emoji: string,
/**
 * Whether a line under it tells it from a turn of another symbol.
 */
is_underlined?: boolean, } | { "kind": "words",
/**
 * The text.
 */
text: string,
/**
 * The index of the words' dark ink, which is used unless their place on a card gives them another.
 */
ink: number,
/**
 * The marks that tell the words from the deck's other symbols. With `None`, the words are set as in
 * format 1.
 */
marks?: WordMarks | null, } | { "kind": "drawing",
/**
 * What it shows.
 */
drawing: SchoolDrawing, };

/**
 * Asks for a deck's link, on a hosted Parlour if there is one.
 */
export type MakeLink = { document: DeckDocument, site: string | null, };

/**
 * How a cell stands out.
 */
export type Mark = "notable" | "first" | "second" | "both";

/**
 * What shows where to cut.
 */
export type Marks = "line" | "crop" | "none";

export type MatchAct = { "do": "play", move: string, } | { "do": "computer" } | { "do": "undo" } | { "do": "next_round" };

/**
 * A game's board, as the page draws it.
 */
export type MatchBoard = { "game": "nim", state: NimState,
/**
 * The rows of counters, or none where the heaps are too large to draw.
 */
rows: Array<Array<CounterPlace>>,
/**
 * Whether counters are knocked out of a row, as in Kayles, and not taken from its end.
 */
has_pins: boolean, } | { "game": "tactix", columns: Array<string>,
/**
 * For each row, which cells have a coin.
 */
rows: Array<Array<boolean>>, } | { "game": "abstrac", state: AbstracState,
/**
 * The row as it was dealt.
 */
dealt: Array<PlayingCard>,
/**
 * Once a deal is over, how its scores come about.
 */
sums: Array<Part>, };

/**
 * Where the match comes from. The `seed` is that of a new one.
 */
export type MatchOrigin = { link: string, seed: number, } | { settings: { [key in string]: string }, seed: number, };

export type MatchRequest = { game: GameName, from: MatchOrigin, act?: MatchAct, want?: HelpWanted, };

/**
 * A match as the people at one screen see it. Seats are counted from 0.
 */
export type MatchView = {
/**
 * The query that opens the match as it now stands. A match in a room has none.
 */
link: string, settings: { [key in string]: string },
/**
 * Why the link that was sent could not be opened, or not to its end.
 */
fault: Message | null, board: MatchBoard,
/**
 * The moves that a person may make now, or `null` where they have to be typed.
 */
legal: Array<ShownMove> | null, to_move: number, awaits_computer: boolean, may_undo: boolean,
/**
 * Whether a person has made a move.
 */
has_begun: boolean, last: LastMove | null, is_round_over: boolean, round_winner: number | null,
/**
 * Once the match is over, its winner, or both seats after a draw.
 */
winners: Array<number> | null,
/**
 * Whether the computer has just made a move that should be the best, and is not proven to be.
 */
is_unproven: boolean, help: Help | null, };

export type MemberView = { id: number, name: string, is_connected: boolean,
/**
 * Whether the member has chosen only to look on.
 */
watches: boolean,
/**
 * Whether the member would get a seat in a game that started now.
 */
would_play: boolean, };

/**
 * One or more whole sentences, or a label, before they have words. It displays in English.
 */
export type Message = { id: string, args: { [key in string]: Value },
/**
 * What the user can do about the message, by the settings that would help.
 */
way_out?: Message,
/**
 * What the message is about, such as a file and then a line of that.
 */
places?: Array<Value>, };

/**
 * A length, read from text such as `85mm`, `8,5 cm` or `3.5in`.
 *
 * ```
 * use parlour_press::Millimetres;
 * assert_eq!("2in".parse(), Ok(Millimetres(50.8)));
 * assert!("85".parse::<Millimetres>().is_err());
 * ```
 */
export type Millimetres = number;

/**
 * An earlier card that does not share exactly one symbol with the next.
 */
export type Misfit = { card: number, shared: Array<number>, };

export type MoveKind = "take" | "split" | "lower" | "pass";

export type MoveReview = { seat: number, described: Message, verdict: Verdict, remarks: Array<Message>, };

/**
 * Something that the user can set, perhaps with the value to give it.
 */
export type NamedSetting = "back_offset" | "bleed" | "cards" | "cards_in_columns" | "cards_in_rows" | "column" | "columns" | "encoding" | "fill" | "font" | "gap" | "header_no" | "header_yes" | "json" | "keep_alike" | "margin" | "pairs" | "paper" | "paper_card" | "per_card" | "separator" | "separator_line" | "sheet" | "size" | "sizes_even" | "smallest_symbols" | "ticks_no" | "words_in";

export type NimState = {
/**
 * The heaps' sizes, as text, since JavaScript's numbers are exact only up to 2^53.
 */
heaps: Array<string>, instruction: string, instruction_message: Message, gesture: Gesture,
/**
 * The most that may be taken now, where that depends on the last move.
 */
most: string | null, };

/**
 * Where a card's number stands.
 */
export type NumberPlace = {
/**
 * How far the number's middle is to the right of the card's centre.
 */
x: Millimetres,
/**
 * How far the number's middle is below the card's centre.
 */
y: Millimetres,
/**
 * The size of its type.
 */
size: Millimetres, };

/**
 * A shift on a page of backs, read from text such as `1.5mm,-2mm`.
 */
export type Offset = {
/**
 * The shift to the right.
 */
x: Millimetres,
/**
 * The shift downwards.
 */
y: Millimetres, };

/**
 * The options that decide which symbol goes where.
 */
export type Options = {
/**
 * What deck is wanted.
 */
wish: Wish,
/**
 * What the cards look like.
 */
style: Style,
/**
 * The shape that photos get when they are added.
 */
photos: Photos,
/**
 * Whether pictures that only look the same are both used.
 */
keep_alike: boolean,
/**
 * The seed of all random choices.
 */
seed: Seed,
/**
 * The least sizes to print words and pictures at.
 */
smallest: Smallest,
/**
 * Whether words keep the spacing, the inks and the underlines of format 1.
 */
has_old_look: boolean,
/**
 * The age of the youngest players, which limits the symbols on a card.
 */
age: number | null,
/**
 * What the deck takes from the library.
 */
library: LibraryOptions,
/**
 * Which options the user has set, of those that an age or a topic would set otherwise.
 */
chosen: Chosen, };

/**
 * Asks for the indexes of files, in the order that the command takes those of a folder.
 */
export type Order = { names: Array<string>, };

/**
 * How a game ends with perfect play, for the player to move.
 */
export type Outcome = "loss" | "draw" | "win";

/**
 * What there is to say about a document.
 */
export type Overview = {
/**
 * Why the document cannot be printed at all, and the way out.
 */
problem: Message | null,
/**
 * Why the deck cannot go on its paper, though it could as one file for each card.
 */
paper_problem: Message | null,
/**
 * Which built-in symbols were added, and what the next size needs.
 */
notes: Array<Message>,
/**
 * What will not print well on the cards that are laid out, besides their clashes.
 */
warnings: Array<Message>,
/**
 * The state of each of the user's symbols.
 */
symbols: Array<SymbolState>,
/**
 * The labels of the symbols that could be used, but that the deck has no room for.
 */
unused: Array<string>,
/**
 * The words that were to get a picture from the library, and have none.
 */
without_picture: Array<string>,
/**
 * The groups of symbols that a player could take for one another.
 */
alike: Array<Alike>,
/**
 * The [`built_in_name`](Entry::built_in_name) of each symbol that has one.
 */
built_in_names: { [key in SymbolId]: Message },
/**
 * The state of each card.
 */
cards: Array<CardState>,
/**
 * What each page of the PDF shows.
 */
pages: Array<PageKind>,
/**
 * A card's width.
 */
width: Millimetres,
/**
 * A card's height.
 */
height: Millimetres,
/**
 * If a symbol has several faces, the share of matches that are between two different ones.
 */
unlike_share: number | null, };

/**
 * The view of a room that is for one member alone.
 */
export type OwnView = { member: number,
/**
 * The member's messages up to this number have been dealt with, and what they changed is stored.
 */
acknowledged: number,
/**
 * The number of the member's last message that was refused, and why.
 */
refusal: [number, Message] | null, table: TableView | null, };

/**
 * A computer's level. Its times vary as a person's do: mostly near the usual, and now and then
 * much slower.
 */
export type Pace = "child" | "easy" | "medium" | "hard" | "champion";

/**
 * What one page of a PDF shows.
 */
export type PageKind = "fronts" | "backs" | "legend";

/**
 * What the cards are printed on. It reads and displays as `a4`, `letter`, `card` or `100x150mm`.
 */
export type Paper = string;

/**
 * A paragraph or a figure, as data.
 */
export type Part = { "kind": "paragraph", message: Message, } | { "kind": "table" } & Table | { "kind": "board", columns: Array<string>, rows: Array<Array<boolean>>, } | { "kind": "cards", cards: Array<ShownCard>, } | { "kind": "hands", hands: Array<ShownHand>, } | { "kind": "play", steps: Array<Step>, } | { "kind": "replies", replies: Array<WinningReply>, } | { "kind": "lines", lines: Array<string>, };

/**
 * The shape that is given to a photo.
 */
export type Photos = "rounded" | "round";

/**
 * Whose a pile is.
 */
export type PileOwner = { "kind": "middle" } | { "kind": "player", "index": number } | { "kind": "outer", "index": number };

/**
 * A pile that a player looks at.
 */
export type PilePlace = {
/**
 * Whose the pile is.
 */
owner: PileOwner,
/**
 * The pile's top card, unless the pile is empty.
 */
card: number | null, };

/**
 * Where a symbol lies on a card. It is measured by the smallest circle around the symbol.
 */
export type Place = {
/**
 * How far the circle's centre is to the right of the card's.
 */
x: Millimetres,
/**
 * How far the circle's centre is below the card's.
 */
y: Millimetres,
/**
 * The circle's diameter.
 */
width: Millimetres,
/**
 * How far the symbol is turned clockwise, in degrees.
 */
turn: number,
/**
 * Which of the dark inks words have here, if not their own.
 */
ink?: number | null, };

/**
 * A full deck, with up to two cards or two symbols picked.
 */
export type Plane = { per_card: number, cards: Array<number>, symbols: Array<number>, };

/**
 * A full deck, with the cards to draw as lines and the symbols to mark.
 */
export type PlaneView = { cards: Array<Array<number>>, lines: Array<number>, marked: Array<number>,
/**
 * The strokes that draw each of `lines`. A line that is not straight on the grid has no strokes.
 */
strokes: Array<Array<[number, number, number, number]>>, };

export type PlayerView = { count: number, chances: Array<Chance>, paused_until: number, };

export type PlayingCard = { rank: string, suit: "S" | "H" | "D" | "C",
/**
 * The place of the card's rank, from 0 for the ace to 5 for the nine.
 */
column: number,
/**
 * Whether the card is in a combination.
 */
lit: boolean, };

/**
 * Asks for one page of the PDF as SVG, by its index.
 */
export type Preview = { document: DeckDocument, page: number, };

/**
 * Asks for puzzles as a PDF, in base 64.
 */
export type PrintWorksheet = { worksheet: Worksheet, };

/**
 * What one player has asked of the other.
 */
export type Proposal = { seat: number, what: Proposed, };

export type Proposed = "undo" | "next_round" | "rematch";

export type PuzzleSet = { task: Message, puzzles: Array<PuzzleView>, };

export type PuzzleView = {
/**
 * The settings of a match that starts from the puzzle, against the perfect player.
 */
settings: { [key in string]: string },
/**
 * Every move that keeps the win.
 */
answers: Array<string>, answer_message: Message, diagram: Diagram, };

export type PuzzlesRequest = { game: GameName, grade: number, count: number, seed: number, };

export type RaceAct = { "do": "call" } & SymbolPick | { "do": "pause" } | { "do": "resume" };

export type RaceEvent = { at: number, seat: number, act: RaceAct, };

/**
 * A game of Dobble so far. Its times are counted from the start, and go on through a pause.
 */
export type RaceRequest = { deck: Array<Array<number>>,
/**
 * For each card, which face each of its symbols shows.
 */
faces: Array<Array<number>>, variant: Variant, players: Array<Pace | null>, seed: number, log: Array<RaceEvent>, now: number, };

/**
 * How a game of Dobble stands. Its times are playing times, which leave the pauses out.
 */
export type RaceView = { seats: Array<SeatView>,
/**
 * The present time, or that of the last match once the game is over.
 */
time: number, is_paused: boolean, last: JudgedCall | null,
/**
 * How many calls have been judged.
 */
calls: number,
/**
 * When the table next changes by itself.
 */
next: number | null, winners: Array<number> | null,
/**
 * Once the game is over, what the first seat was slow to find or missed.
 */
trouble: Array<Trouble>, };

/**
 * Asks for the edits that make a new document into the deck of a link.
 */
export type ReadLink = { link: string, };

/**
 * Reads a list again, in another way.
 */
export type ReadList = { document: DeckDocument | null, name: string,
/**
 * The file in base 64.
 */
data: string, choices: ReadingChoices, };

/**
 * What the user says of a file, in the place of a guess.
 */
export type ReadingChoices = {
/**
 * The name of a separator, or its text.
 */
separator?: string, encoding?: string, header?: boolean,
/**
 * The sheet of a workbook, counted from 1, as is `column`.
 */
sheet?: number, column?: number, ticks?: boolean, cards_in_columns?: boolean, };

/**
 * The reply to a request that is not answered.
 */
export type Refusal = {
/**
 * The reason for the refusal, in English.
 */
error: string,
/**
 * The id of `message`.
 */
code: string,
/**
 * The reason for the refusal, as a message that can be put into any language.
 */
message: Message,
/**
 * For a programmer, what is wrong with a request that cannot be read.
 */
detail?: string,
/**
 * The pictures and fonts that the page has to send before it asks again.
 */
missing?: Array<string>, };

export type ReviewRow = { name: string, described: string, verdict: Verdict, remark: string, message: Message, remarks: Array<Message>, };

export type ReviewView = { moves: Array<ReviewRow>, conclusion: string, lesson: Array<Block>, conclusion_message: Message, lesson_parts: Array<Part>, };

/**
 * What a member asks to do. A `step` is the step of the table that the device was showing.
 */
export type RoomAct = { "do": "play", move: string, step: number, } | { "do": "propose", what: Proposed, step: number, } | { "do": "allow_undo", step: number, } | { "do": "decline" } | { "do": "call" } & RoomCall | { "do": "watch", member: number, watches: boolean, } | { "do": "leave" } | { "do": "set_up", setup: RoomSetup, } | { "do": "start" } | { "do": "stop" } | { "do": "discard" } | { "do": "remove", member: number, } | { "do": "lock", is_locked: boolean, } | { "do": "show_ranks", shows_ranks: boolean, } | { "do": "close" };

/**
 * A symbol that a player has found.
 */
export type RoomCall = { symbol: number, card: number | null,
/**
 * Which cards the player was looking at, as the number of matches found before them.
 */
seen: number,
/**
 * The milliseconds from when those cards showed on the device to the call.
 */
took: number, };

/**
 * A whole deck for a room: its art, and the symbols on each card.
 */
export type RoomDeck = { art: DeckArt, cards: Array<Array<Spot>>, };

/**
 * The first message on a connection. A name is needed only to come in for the first time.
 */
export type RoomHello = {
/**
 * The device's secret.
 */
key: string,
/**
 * The name that the other members are to see.
 */
name?: string, };

/**
 * A message to a device. One with no part only shows that the connection is alive.
 */
export type RoomMessage = { room?: RoomView, scores?: Scores, own?: OwnView,
/**
 * Why the server closes the connection.
 */
ended?: Message, };

/**
 * What a room is opened with.
 */
export type RoomOpening = {
/**
 * The opener's secret.
 */
key: string, name: string, setup: RoomSetup,
/**
 * The deck, if the room is for Dobble.
 */
deck?: DeckChoice,
/**
 * The language of the built-in symbols' names.
 */
lang?: string,
/**
 * Whether the user has been told that this opens their computer to the local network.
 */
opens_network: boolean, };

/**
 * Each message after the first on a connection. It names no seat, since the connection tells that.
 */
export type RoomSent = {
/**
 * The message's number, which rises with each of a member's messages. A message whose number
 * is no higher than the last is a repeat.
 */
number: number,
/**
 * The number of the game that the device was showing.
 */
game: number, act: RoomAct, };

export type RoomSetup = { "kind": "turns", game: GameName, settings: { [key in string]: string }, } | { "kind": "race", variant: Variant, } | { "kind": "class", matches: number, };

/**
 * The view of a room that is the same for everyone.
 */
export type RoomView = { setup: RoomSetup, is_locked: boolean, shows_ranks: boolean,
/**
 * The members, of whom the opener is the first.
 */
members: Array<MemberView>, may_start: boolean,
/**
 * The number of the present game, or of the last one.
 */
game: number,
/**
 * Once a game is started, who has each seat. Someone who has gone is not among the members.
 */
seats: Array<number> | null,
/**
 * The players who have gone, and whom the game still shows.
 */
gone: Array<MemberView>, is_over: boolean, };

export type RoundReview = { moves: Array<MoveReview>, conclusion: Message, lesson: Array<Part>, };

/**
 * A word or a pair that cannot be used as it is.
 */
export type RowFault = {
/**
 * The index of the row that has the fault.
 */
row: number,
/**
 * The column of the cell that is to be mended.
 */
column: number,
/**
 * What is wrong with the cell.
 */
message: Message, };

/**
 * What a row is taken for.
 */
export type RowRole = "words" | "title" | "header" | "subheading" | "remark";

/**
 * Asks for the text of a `.parlour` file, with every card laid out that can be.
 */
export type Save = { document: DeckDocument, holds: Holds, };

/**
 * A face that is neither words nor an emoji. It displays as what it shows, such as `3/4`.
 */
export type SchoolDrawing = { "of": "fraction", top: number, bottom: number, } | { "of": "pie", top: number, bottom: number, } | { "of": "bar", top: number, bottom: number, } | { "of": "dots", rows: number, columns: number, } | { "of": "clock", hour: number, minute: number, } | { "of": "square_clock", hour: number, minute: number, } | { "of": "round_a" };

/**
 * How a game of Dobble stands, by seat.
 */
export type Scores = {
/**
 * The cards that each player has, or the matches that each pupil has found.
 */
counts: Array<number>, winners: Array<number>,
/**
 * How many matches a class is asked for.
 */
length: number,
/**
 * The time that each pupil took for the matches that they found.
 */
times: Array<number>, };

/**
 * Asks for the symbols that have to do with a word, with the best first, or else for a theme's.
 */
export type Search = { word: string, theme: string | null, words_in: string, };

/**
 * The table as one player sees it.
 */
export type SeatView = {
/**
 * The piles to look at. The first one's card is to be matched with that of any other.
 */
places: Array<PilePlace>,
/**
 * Whether there is a match to look for. A player can be out until the next round.
 */
is_in: boolean,
/**
 * How many matches have been found, which tells these cards from earlier ones.
 */
seen: number,
/**
 * How many cards the player has.
 */
count: number,
/**
 * When the player may call again after a wrong call.
 */
paused_until: number, };

/**
 * The seed of all random choices. In JSON it is text, since JavaScript's numbers end at 2^53.
 */
export type Seed = string;

/**
 * One option, with its new value.
 */
export type Setting = { "name": "per_card", "value": number | null } | { "name": "cards", "value": number | null } | { "name": "fill", "value": boolean } | { "name": "pairs", "value": boolean } | { "name": "photos", "value": Photos } | { "name": "keep_alike", "value": boolean } | { "name": "seed", "value": Seed } | { "name": "shape", "value": Shape } | { "name": "size", "value": Millimetres | null } | { "name": "gap", "value": Millimetres } | { "name": "margin", "value": Millimetres } | { "name": "sizes", "value": Sizes } | { "name": "upright", "value": boolean } | { "name": "smallest_words", "value": number } | { "name": "smallest_symbols", "value": Millimetres } | { "name": "new_look" } | { "name": "paper", "value": Paper } | { "name": "bleed", "value": Millimetres } | { "name": "marks", "value": Marks | null } | { "name": "back", "value": Look | null } | { "name": "flip", "value": Flip } | { "name": "legend", "value": boolean } | { "name": "numbers", "value": boolean } | { "name": "words_in", "value": Array<string> } | { "name": "theme", "value": string | null } | { "name": "pictures", "value": boolean } | { "name": "school", "value": string | null } | { "name": "age", "value": number | null } | { "name": "ink", "value": Ink } | { "name": "registration", "value": boolean } | { "name": "back_offset", "value": Offset } | { "name": "site", "value": string | null };

/**
 * A card's shape.
 */
export type Shape = "round" | "square" | "hexagon" | "poker";

/**
 * The options for putting cards on paper. None of them moves a symbol.
 */
export type SheetOptions = {
/**
 * The paper, for a PDF.
 */
paper: Paper,
/**
 * How far the page and a photo on the back reach past the cut.
 */
bleed: Millimetres,
/**
 * The marks that show where to cut, or `None` for the usual ones for the paper.
 */
marks: Marks | null,
/**
 * What is on every card's back.
 */
back: Look | null,
/**
 * How the printer turns the sheet over for the backs.
 */
flip: Flip,
/**
 * Whether to add the rules, and every symbol with its name.
 */
legend: boolean,
/**
 * Whether each card has its number on it.
 */
numbers: boolean,
/**
 * What the cards are printed with.
 */
ink: Ink,
/**
 * Whether each sheet has the marks that a cutting machine looks for.
 */
registration: boolean,
/**
 * How far the backs are moved.
 */
back_offset: Offset,
/**
 * The hosted Parlour that the legend's QR code leads to.
 */
site: string | null, };

/**
 * A symbol on a card.
 */
export type Shown = {
/**
 * The symbol.
 */
symbol: SymbolId,
/**
 * Which of its faces shows, from 0.
 */
face: number, };

/**
 * Pieces that the coach gathers.
 */
export type ShownBundle = { pieces: Array<number>, worth: number, standing: "settled" | "odd" | "last", };

/**
 * A playing card.
 */
export type ShownCard = {
/**
 * The rank as it is typed, such as `10` or `Q`.
 */
rank: string,
/**
 * The suit's sign, such as `♠`.
 */
suit: string, };

/**
 * The cards of one player, and what they are worth.
 */
export type ShownHand = {
/**
 * The heading, which says whose hand it is.
 */
title: Message,
/**
 * For each suit, its sign and the ranks from the highest, with `None` for one that is not held.
 */
suits: Array<[string, Array<string | null>]>,
/**
 * The combinations that score in the hand.
 */
points: Table, };

/**
 * A legal move.
 */
export type ShownMove = {
/**
 * The text to send back to make the move.
 */
move: string, kind: MoveKind,
/**
 * The pieces that light up for the move.
 */
pieces: Array<number>,
/**
 * The pieces by which the move is chosen, such as the two ends of a line.
 */
handles: Array<number>, };

/**
 * How the symbols on a card differ in size.
 */
export type Sizes = "varied" | "even";

/**
 * A file that gave no symbol.
 */
export type Skipped = {
/**
 * The file's name.
 */
file: string,
/**
 * Why the file was skipped and what to do about it, in English.
 */
reason: string,
/**
 * Why the file was skipped and what to do about it, for any language.
 */
message: Message, };

/**
 * The least sizes that words and pictures are printed at, wherever a card has the room.
 */
export type Smallest = {
/**
 * The least size of type, in points.
 */
words: number,
/**
 * The least width of a picture.
 */
symbols: Millimetres, };

/**
 * A symbol on a card.
 */
export type Spot = { symbol: number, face: number, drawing: number, place: Place, };

/**
 * One move in a line of play.
 */
export type Step = {
/**
 * Who makes the move.
 */
player: Value,
/**
 * The move, in words.
 */
described: Message,
/**
 * Remarks on the move.
 */
remarks: Array<Message>, };

/**
 * The cards' shape and size, and how symbols are laid on them.
 */
export type Style = {
/**
 * The cards' shape.
 */
shape: Shape,
/**
 * The cards' width, which for a hexagon is measured across its flats. By default 85 mm, or 63 mm for
 * poker cards.
 */
size: Millimetres | null,
/**
 * The least distance between two symbols.
 */
gap: Millimetres,
/**
 * The least distance from a symbol to the edge.
 */
margin: Millimetres,
/**
 * How the symbols on a card differ in size.
 */
sizes: Sizes,
/**
 * Whether the symbols all stand the same way up.
 */
upright: boolean, };

/**
 * The id by which cards refer to a symbol. It stays the same whatever the symbol is called or shows.
 */
export type SymbolId = string;

/**
 * Where a symbol came from.
 */
export type SymbolLocation = {
/**
 * The file's name.
 */
file: string,
/**
 * The line of a list, counted from 1.
 */
line: number | null, };

/**
 * A [`Call`] without its player and its time, which the match supplies.
 */
export type SymbolPick = {
/**
 * The symbol's index in the deck.
 */
symbol: number,
/**
 * The card that the player points at, if any.
 */
card: number | null,
/**
 * The [`SeatView::seen`] of the cards that the player was looking at, if that is known.
 */
seen: number | null, };

/**
 * How the class did on one symbol.
 */
export type SymbolReport = { name: string, drawing: number,
/**
 * How many pupils came to a pair of cards with this symbol as their match.
 */
pupils: number,
/**
 * The names of the pupils who called something else while this symbol was the match.
 */
missed_by: Array<string>, wrong_calls: number,
/**
 * The median of the times that the symbol took to find, if anyone found it.
 */
time: number | null, };

/**
 * The state of one of the user's symbols.
 */
export type SymbolState = {
/**
 * The symbol.
 */
id: SymbolId,
/**
 * Whether it is on the cards.
 */
is_printed: boolean,
/**
 * Why it cannot be printed, or is left out as a repeat.
 */
problem: Message | null, };

/**
 * Rows of cells, of which some may be shorter than others.
 */
export type Table = {
/**
 * The columns' headings, if they have any.
 */
head: Array<Cell>,
/**
 * The rows.
 */
rows: Array<Array<Cell>>,
/**
 * What the columns come to, if anything.
 */
foot: Array<Cell>,
/**
 * Whether figures stand with no space between them, as the digits of long numbers do.
 */
is_tight: boolean, };

/**
 * One row of a [`WordTable`].
 */
export type TableRow = {
/**
 * The row's line in the file, counted from 1.
 */
line: number,
/**
 * The row's cells. Empty ones at the end may be left off.
 */
cells: Array<string>,
/**
 * What the row is taken for.
 */
role: RowRole, };

export type TableView = { "kind": "turns", view: MatchView,
/**
 * The length of the game's log, which rises with each move and each undo.
 */
step: number, proposal: Proposal | null, } | { "kind": "cards" } & CardsView | { "kind": "report", symbols: Array<SymbolReport>, };

export type TactixState = { board: string, };

/**
 * Asks what a table gives, as the user has changed it.
 */
export type TakeList = { name: string, table: WordTable, };

/**
 * Asks for the sheet that measures how far the backs must be moved, as a PDF in base 64.
 */
export type TestSheet = { document: DeckDocument, };

export type ThemeShown = { name: string, title: Message,
/**
 * The theme's first three pictures.
 */
looks: Array<Look>, };

/**
 * A symbol that gave a player trouble.
 */
export type Trouble = {
/**
 * The symbol's index in the deck.
 */
symbol: number,
/**
 * The longest that the symbol took to find.
 */
time: number,
/**
 * How many wrong calls were made while the symbol was the match.
 */
wrong_calls: number, };

export type Turn = { game: GameStart, moves: Array<string>,
/**
 * Whether player 1 has the first turn, rather than player 0.
 */
second: boolean, want: Want | null, level: string | null, seed: number, names: [string, string], };

/**
 * One argument of a [`Message`].
 */
export type Value = Amount | string | Message | {
/**
 * The values.
 */
items: Array<Value>,
/**
 * What stands between them.
 */
joint: Joint, } | {
/**
 * Which setting it is.
 */
setting: NamedSetting,
/**
 * The setting's [`flag`](Setting::flag).
 */
flag: string, };

/**
 * One of the five games, or playing alone.
 */
export type Variant = "well" | "tower" | "gift" | "potato" | "catch" | "solo";

/**
 * How good a move was.
 */
export type Verdict = "best" | "inaccuracy" | "mistake" | "unproven";

/**
 * A game after its moves. Players are counted from 0.
 */
export type View<State> = { state: State, to_move: number, over: boolean, winner: number | null, moves: Array<string>,
/**
 * The last move in words.
 */
last: string | null, last_message: Message | null,
/**
 * The computer's move or the hint, if one was wanted.
 */
advice: AdviceView | null,
/**
 * The reason or the coach's figure, if one was wanted.
 */
blocks: Array<Block>, parts: Array<Part>,
/**
 * For the coach, who wins, if that is proven.
 */
outcome: Outcome | null, review: ReviewView | null, };

export type Want = "computer" | "hint" | "why" | "coach" | "review";

/**
 * A move and its answer, as they are typed.
 */
export type WinningReply = {
/**
 * The move.
 */
move: string,
/**
 * The answer, or a word for none being needed.
 */
answer: Value, };

/**
 * The options that choose a deck: what the user wishes for. Whatever is left open is chosen to give the most cards.
 */
export type Wish = {
/**
 * The number of symbols on each card.
 */
per_card: number | null,
/**
 * The number of cards.
 */
cards: number | null,
/**
 * Whether to make the symbols up to a full deck from the built-in ones.
 */
fill: boolean,
/**
 * Whether a built-in symbol has its word as a second face.
 */
pairs: boolean, };

/**
 * What is added to words, so that they are not taken for another symbol of their deck.
 */
export type WordMarks = {
/**
 * Whether a line shows which way is up.
 */
is_underlined: boolean,
/**
 * Whether each capital I has bars, which tell it from a small l.
 */
has_serifs: boolean, };

/**
 * A list as it was read. Any field may be changed before its words are [taken](Self::take).
 *
 * ```
 * use parlour_lists::{Reading, Role, WordTable};
 *
 * let file = b"English\tDeutsch\ncat\tKatze\ndog\nkey\tTaste";
 * let (mut table, _guesses) = WordTable::read("week.txt", file, &Reading::default(), None)?;
 * assert!(table.pairs && table.rows[0].role == Role::Header);
 * assert_eq!(table.take(|_| None).faults[0].row, 2);
 *
 * table.rows[2].cells.push("Hund".into());
 * assert_eq!(table.take(|_| None).entries[1].words, ["dog", "Hund"]);
 * # Ok::<(), parlour_lists::Error>(())
 * ```
 */
export type WordTable = {
/**
 * Every row that has something in it.
 */
rows: Array<TableRow>,
/**
 * The columns that hold words, counted from 0.
 */
columns: Array<number>,
/**
 * Whether each two of those columns make a pair.
 */
pairs: boolean,
/**
 * Whether all of those columns are the faces of one symbol, however many they are.
 */
are_faces: boolean,
/**
 * The columns whose cells start with a number or a bullet that is no part of the word.
 */
numbered: Array<number>,
/**
 * The column that would make pairs of a single column of words.
 */
partners: number | null, };

/**
 * Puzzles for a [`Workshop`](crate::Workshop) to print. Its texts are in the language that it is printed in.
 */
export type Worksheet = {
/**
 * The heading.
 */
title: string,
/**
 * The rules, and what is to be found.
 */
task: string,
/**
 * Each position with its answer. There are at most [`MAX_WORKSHEET_PUZZLES`].
 */
puzzles: Array<[Diagram, string]>,
/**
 * The paper. A4 is used instead, unless this is a sheet of about that size or larger.
 */
paper: Paper, };

export interface MessageArguments {
  language_name: [];
  plain: [{ value: Value }];
  at_place: [{ message: Value, place: Value }];
  at_line: [{ file: Value, line: Value }];
  quoted: [{ text: Value }];
  decimal_mark: [];
  between_sentences: [];
  between_items: [];
  list_and: [{ last: Value, others: Value }];
  list_or: [{ last: Value, others: Value }];
  list_more: [{ count: Value }];
  range: [{ from: Value, to: Value }];
  bytes: [{ count: Amount }];
  kibibytes: [{ count: Value }];
  mebibytes: [{ count: Value }];
  gibibytes: [{ count: Value }];
  millimetres: [{ count: Value }];
  percent: [{ count: Value }];
  cancelled: [];
  unknown_name: [{ names: Value, word: Value }];
  player_name: [{ number: Value, who: "computer" | "player" | "robot" | "you" }];
  io_not_found: [];
  io_not_allowed: [];
  io_is_folder: [];
  io_disk_full: [];
  io_file_too_large: [];
  io_bad_name: [];
  io_closed_pipe: [];
  io_no_memory: [];
  io_cut_short: [];
  io_damaged: [];
  io_other: [{ cause: Value }];
  number_negative: [{ word: Value }];
  number_too_large: [{ word: Value }];
  number_not_whole: [{ word: Value }];
  file_empty: [];
  way_if_wrong: [{ setting: Value }];
  way_if_wrong_set: [{ setting: Value, value: Value }];
  note_left_out: [{ names: Value }];
  last_move: [{ loses: boolean }];
  score_sheet: [];
  score_total: [];
  the_middle: [];
  print_duplex: [{ long: boolean }];
  puzzle_title: [{ game: Value, grade: Value }];
  link_later: [];
  link_refused: [{ fault: Value }];
  link_incomplete: [];
  match_paused: [];
  turn_to_move: [{ name: Value, who: "computer" | "other" | "you" }];
  turn_moved: [{ described: Value, name: Value }];
  turn_made: [{ described: Value, name: Value, who: "computer" | "other" | "you" }];
  turn_unproven: [];
  turn_wins: [{ name: Value, who: "computer" | "other" | "you" }];
  turn_draw: [];
  turn_working: [];
  turn_no_such_move: [];
  turn_choose: [];
  turn_make: [{ count: Value, kind: "lower" | "pass" | "split" | "take" }];
  turn_ask_again: [];
  turn_rules_trying: [];
  game_would_end: [];
  game_go_on: [];
  game_end_it: [];
  game_sounds: [];
  game_home: [];
  game_menu: [];
  game_play_again: [];
  game_scores: [];
  game_try_again: [];
  game_play: [{ game: Value }];
  turn_hint: [];
  turn_hinted: [{ described: Value, prospect: Value }];
  turn_why: [];
  turn_why_for: [{ name: Value, who: "computer" | "other" | "you" }];
  turn_again: [];
  turn_review: [];
  turn_setup: [];
  turn_start: [];
  turn_opponent: [];
  turn_first: [];
  turn_last_loses: [];
  first_you: [];
  first_opponent: [];
  level: [{ choice: "easy" | "hard" | "medium" | "perfect" | "two" }];
  review_title: [];
  review_deal: [{ number: Value }];
  review_move: [];
  review_verdict: [];
  nim_rules_play: [];
  nim_rules_coach: [];
  nim_rules_typing: [];
  nim_preset: [{ choice: "classic" | "kayles" | "marienbad" | "matches" | "wythoff" }];
  nim_field_heaps: [];
  nim_field_rule: [];
  nim_field_move: [];
  nim_make_move: [];
  nim_heap: [{ heap: Value }];
  nim_match: [{ heap: Value, place: Value, size: Value }];
  nim_gesture: [{ choice: "range" | "several" | "split" | "take" }];
  nim_type_move: [];
  nim_at_most: [{ most: Value }];
  coach: [];
  coach_now: [{ wins: boolean }];
  coach_after: [{ wins: boolean }];
  coach_unknown: [];
  values_lead: [];
  values_to: [];
  values_plot: [];
  values_period: [{ period: Value, shown: "none" | "part" | "whole", start: Value }];
  values_rising: [{ period: Value, saltus: Value, start: Value }];
  values_stopped: [{ to: Value, wanted: Value }];
  values_no_period: [];
  values_alt: [{ largest: Value, to: Value }];
  values_first: [];
  tactix_rules_play: [];
  tactix_rules_goal: [];
  tactix_how: [];
  tactix_board: [];
  tactix_cell: [{ cell: Value, coin: boolean }];
  tactix_rows: [];
  tactix_columns: [];
  tactix_edit: [];
  tactix_lay_out: [];
  tactix_editor: [];
  tactix_needs_table: [];
  abstrac_rules_take: [];
  abstrac_rules_points: [];
  abstrac_rules_score: [];
  abstrac_rules_reversal: [];
  abstrac_rules_start: [];
  abstrac_rules_target: [{ points: Value }];
  abstrac_rules_deals: [{ deals: Value }];
  card_name: [{ rank: "ace" | "jack" | "king" | "nine" | "queen" | "ten", suit: "clubs" | "diamonds" | "hearts" | "spades" }];
  card_in_hand: [{ card: Value, lit: boolean }];
  abstrac_row: [];
  abstrac_choose: [];
  abstrac_reminder: [];
  abstrac_held: [{ cards: Amount, points: Amount }];
  abstrac_combination: [{ name: Value, points: Value }];
  abstrac_deal: [];
  abstrac_next: [];
  abstrac_wins_deal: [{ name: Value, who: "computer" | "other" | "you" }];
  abstrac_match_end: [{ higher: Value, lower: Value }];
  abstrac_length: [];
  abstrac_deals: [{ deals: Amount }];
  abstrac_target: [{ points: Value }];
  abstrac_fair: [];
  abstrac_reversal: [];
  dobble_game: [{ choice: "catch" | "gift" | "potato" | "solo" | "tower" | "well" }];
  dobble_aim: [{ choice: "catch" | "gift" | "potato" | "solo" | "tower" | "well" }];
  dobble_rules_match: [];
  dobble_rules_call: [];
  dobble_field_game: [];
  dobble_field_people: [];
  dobble_field_computers: [];
  dobble_field_pace: [];
  dobble_field_deck: [];
  dobble_one_person: [];
  dobble_two_people: [];
  dobble_pace: [{ choice: "champion" | "child" | "easy" | "hard" | "medium" }];
  dobble_deck_size: [{ symbols: Value }];
  dobble_own_deck: [];
  dobble_no_own_deck: [];
  dobble_play: [];
  dobble_packing: [];
  race_go: [];
  race_score: [{ cards: Amount, name: Value }];
  race_card_of: [{ name: Value, who: "computer" | "other" | "you" }];
  race_waiting: [];
  race_right: [{ name: Value, symbol: Value, who: "computer" | "other" | "you" }];
  race_wrong: [{ name: Value, symbol: Value, who: "computer" | "other" | "you" }];
  race_late: [{ name: Value }];
  race_tie: [{ names: Value }];
  race_pause: [];
  alone_seconds: [{ seconds: Value }];
  alone_left: [{ count: Value }];
  alone_finished: [{ time: Value }];
  alone_new_best: [];
  alone_best: [{ time: Value }];
  alone_practise: [];
  alone_no_trouble: [];
  alone_trouble: [{ name: Value, time: Value, wrong: Amount }];
  plane_start: [{ cards: Value }];
  plane_field: [{ order: Value }];
  plane_build: [];
  plane_lead: [];
  plane_extra_card: [];
  plane_directions: [];
  plane_grid: [];
  plane_cards: [];
  plane_symbol: [{ symbol: Value }];
  plane_ask: [];
  plane_crossing: [{ direction: boolean, first: Value, second: Value, symbol: Value }];
  plane_with_directions: [{ card: Value, other: Value, symbol: Value }];
  plane_joining: [{ card: Value, first: Value, second: Value }];
  plane_holds: [{ card: Value, symbols: Value }];
  puzzle_grade: [{ grade: Value }];
  puzzle_task: [{ choice: "abstrac" | "nim" | "tactix" }];
  puzzle_right: [];
  puzzle_wrong: [];
  puzzle_refuted: [{ described: Value }];
  puzzle_next: [];
  puzzle_another: [];
  puzzle_play_on: [];
  worksheet: [];
  worksheet_grade: [];
  worksheet_count: [];
  worksheet_download: [];
  worksheet_downloaded: [{ name: Value }];
  course_title: [{ game: Value }];
  course_step: [{ done: boolean, number: Value }];
  course_well_done: [];
  course_next: [];
  course_restart: [];
  course_lost: [];
  course_task: [{ choice: "bundles" | "centre" | "columns" | "copying" | "full_board" | "last_coin" | "last_loses" | "leaving" | "misere_game" | "reach" | "real_game" | "runs" | "second_card" | "sets" | "seven_cards" | "six_matches" | "third_card" | "thirteen_matches" | "three_heaps" | "two_heaps" | "two_lines" }];
  course_idea: [{ choice: "bundles" | "centre" | "columns" | "copying" | "full_board" | "last_coin" | "last_loses" | "leaving" | "misere_game" | "reach" | "real_game" | "runs" | "second_card" | "sets" | "seven_cards" | "six_matches" | "third_card" | "thirteen_matches" | "three_heaps" | "two_heaps" | "two_lines" }];
  course_dobble_rule: [];
  building_count: [{ cards: Value, goal: Value }];
  building_add: [];
  building_shares_none: [{ card: Value }];
  building_shares_more: [{ card: Value, names: Value }];
  checker_lead: [];
  checker_text: [];
  checker_go: [];
  checker_file: [];
  checker_empty: [];
  checker_read: [];
  checker_yes: [];
  checker_no: [];
  checker_column: [];
  checker_ticks: [];
  checker_cards_in: [];
  checker_in_rows: [];
  checker_in_columns: [];
  table_title: [{ name: Value }];
  table_words: [];
  table_pairs: [];
  table_header: [];
  table_numbered: [];
  table_row: [];
  table_column: [{ column: Value }];
  table_use_row: [{ line: Value }];
  table_cell: [{ column: Value, line: Value }];
  table_more: [{ rows: Amount }];
  table_add: [{ count: Amount, what: "pairs" | "words" }];
  table_update: [{ count: Value, what: "pairs" | "words" }];
  table_added: [{ count: Amount, name: Value, what: "pairs" | "words" }];
  table_discard: [];
  table_open: [];
  table_waits: [{ name: Value }];
  table_is_open: [];
  table_needs_columns: [{ pairs: boolean }];
  table_first_guess: [];
  table_otherwise: [];
  table_guessed: [];
  table_separator: [];
  table_own_separator: [];
  table_separators: [{ choice: "bar" | "comma" | "line" | "none" | "semicolon" | "space" | "tab" }];
  table_encoding: [];
  table_sheet: [];
  make_symbols: [];
  make_drop: [];
  make_choose_files: [];
  make_choose_folder: [];
  make_built_in: [];
  make_words: [];
  make_add: [];
  make_clear: [];
  make_typed_words: [];
  pasted_text: [];
  make_name: [{ symbol: Value }];
  make_face: [{ face: Amount, symbol: Value }];
  make_pair: [];
  make_unpair: [];
  make_pairing: [{ name: Value }];
  make_remove: [];
  make_replace: [];
  make_replace_face: [{ face: Value }];
  make_frame: [];
  make_frame_face: [{ face: Value }];
  make_choose_font: [];
  make_each_face: [];
  make_may_be_group: [];
  make_missed_face: [];
  make_from_small_copy: [];
  make_alike: [];
  make_drawn_letters: [];
  make_not_used: [];
  make_show_more: [{ symbols: Value }];
  make_font: [{ name: Value }];
  make_remove_font: [{ name: Value }];
  make_none: [];
  make_unread: [{ count: Amount, names: Value }];
  make_nothing_found: [];
  make_words_wait: [];
  upload_too_large: [{ limit: Value }];
  upload_unreadable: [];
  upload_not_held: [];
  make_cards: [];
  make_paper: [];
  option_best: [];
  option_all: [];
  option_usual: [];
  option_per_card: [];
  option_cards: [];
  option_fill: [];
  option_pairs: [];
  option_shape: [];
  option_shapes: [{ choice: "hexagon" | "poker" | "round" | "square" }];
  option_size: [];
  option_gap: [];
  option_margin: [];
  option_sizes: [];
  option_sizes_varied: [];
  option_sizes_even: [];
  option_smallest_words: [];
  option_smallest_symbols: [];
  option_old_look: [];
  option_new_look: [];
  option_photos: [];
  option_photo_shapes: [{ choice: "round" | "rounded" }];
  option_upright: [];
  option_keep_alike: [];
  option_seed: [];
  option_paper: [];
  option_papers: [{ choice: "a3" | "a4" | "a5" | "legal" | "letter" }];
  option_paper_card: [];
  option_paper_own: [];
  option_own_paper: [];
  option_marks: [];
  option_markings: [{ choice: "crop" | "line" | "none" }];
  option_bleed: [];
  option_back: [];
  option_back_picture: [];
  option_back_shown: [];
  option_no_back: [];
  option_flip: [];
  option_flips: [{ choice: "long" | "short" }];
  option_legend: [];
  option_numbers: [];
  make_preview: [];
  make_summary: [{ cards: Value, legend: boolean, per_card: Value, sheets: Amount }];
  make_summary_of_cards: [{ cards: Value, per_card: Value }];
  make_clashes: [{ cards: Value, count: Amount }];
  make_has_clash: [];
  make_mend: [{ card: Value }];
  make_sheets: [];
  make_page: [{ kind: "backs" | "fronts" | "legend", page: Value, pages: Value }];
  make_which_page: [];
  make_previous_page: [];
  make_next_page: [];
  make_edit_hint: [];
  make_print_at: [];
  make_reshuffle: [];
  make_play: [];
  make_pdf: [];
  make_png: [];
  make_save: [];
  make_backup: [];
  make_only: [];
  make_download_only: [];
  make_which_cards: [];
  file_name_deck: [];
  file_name_cards: [];
  file_name_some_cards: [{ cards: Value, name: Value }];
  file_name_backup: [{ name: Value }];
  downloaded_whole: [{ name: Value }];
  downloaded_holding: [{ holds: "originals" | "shown" }];
  downloaded_but: [{ name: Value }];
  downloaded_with_warnings: [];
  editor_laying_out: [];
  editor_not_laid_out: [];
  editor_checking: [];
  editor_gone: [];
  editor_clear: [];
  editor_touching: [{ name: Value, other: Value }];
  editor_at_edge: [{ name: Value }];
  editor_mend: [];
  editor_how: [];
  editor_turn: [];
  editor_size: [];
  editor_shuffle: [];
  editor_download: [];
  editor_done: [];
  frame_title: [{ name: Value }];
  frame_how: [];
  frame_shapes: [{ choice: "cutout" | "disc" | "rectangle" }];
  frame_zoom: [];
  frame_proportions: [];
  frame_quarter: [];
  frame_reset: [];
  frame_each_face: [];
  frame_result: [];
  frame_no_ground: [];
  make_bar: [];
  make_show: [];
  make_stop: [];
  make_dismiss: [];
  make_working: [];
  make_packing: [];
  make_writing: [];
  make_reading: [{ done: Value, files: Value }];
  make_will_follow: [{ actions: Amount }];
  make_changes_wait: [];
  make_not_kept: [];
  make_no_room: [];
  news_undone: [{ news: Value }];
  news_redone: [{ news: Value }];
  news_nothing_to_undo: [];
  news_nothing_to_redo: [];
  news_copied: [];
  news_opened: [];
  news_added: [{ symbols: Amount }];
  news_cropped: [{ name: Value }];
  news_removed: [{ name: Value }];
  news_renamed: [{ name: Value, old: Value }];
  news_displaced: [{ names: Value }];
  news_new_face: [{ name: Value }];
  news_paired: [{ name: Value, other: Value }];
  news_unpaired: [{ name: Value }];
  news_edit: [{ edit: "add_font" | "arrange" | "move" | "name" | "remove_all" | "remove_font" | "remove_some" | "shuffle" }];
  news_set: [{ setting: "age" | "back" | "back_offset" | "bleed" | "cards" | "fill" | "flip" | "gap" | "ink" | "keep_alike" | "legend" | "margin" | "marks" | "new_look" | "numbers" | "pairs" | "paper" | "per_card" | "photos" | "pictures" | "registration" | "school" | "seed" | "shape" | "site" | "size" | "sizes" | "smallest_symbols" | "smallest_words" | "theme" | "upright" | "words_in" }];
  news_changed: [{ cards: Value, count: Amount }];
  news_changed_all: [];
  news_changed_none: [];
  news_as_earlier: [{ cards: Value, count: Amount }];
  news_kept_by_hand: [{ cards: Value, count: Amount }];
  news_lost_by_hand: [{ cards: Value, count: Amount }];
  shelf_title: [];
  shelf_name: [];
  shelf_untitled: [];
  shelf_earlier_work: [];
  shelf_copy_of: [{ name: Value }];
  shelf_new: [];
  shelf_copy: [];
  shelf_open: [];
  shelf_delete: [];
  shelf_restore: [];
  shelf_for_good: [];
  shelf_confirm: [{ name: Value }];
  shelf_deleted: [];
  shelf_was_deleted: [{ name: Value }];
  shelf_about: [{ names: Value, symbols: Amount }];
  shelf_later: [];
  shelf_where: [];
  way_question: [];
  way: [{ choice: "photos" | "school" | "theme" | "words" }];
  way_about: [{ choice: "photos" | "school" | "theme" | "words" }];
  way_example: [{ choice: "long" | "short" }];
  way_link: [];
  way_plain: [];
  way_back: [];
  way_which_theme: [];
  way_which_topic: [];
  topic: [{ choice: "clock" | "fractions" | "letters" | "sums" | "times" }];
  topic_choice: [{ choice: "clock" | "fractions" | "letters" | "sums" | "times" }];
  option_topic: [];
  option_theme: [];
  option_theme_to_fill: [];
  option_none: [];
  option_words_in: [];
  option_second_language: [];
  option_show_words: [];
  option_pictures: [];
  option_age: [];
  option_ink: [];
  option_offset_about: [];
  option_registration: [];
  make_test_sheet: [];
  make_cut_file: [];
  make_more: [];
  make_printer: [];
  make_swap: [];
  make_words_first: [];
  file_name_test_sheet: [];
  pick_picture: [];
  pick_picture_for: [{ name: Value }];
  pick_search: [];
  pick_theme: [];
  pick_nothing: [];
  pick_no_picture: [];
  share_title: [];
  share_link: [];
  share_copy: [];
  share_copied: [];
  share_qr_code: [];
  share_on_legend: [];
  share_site: [];
  share_no_site: [];
  share_file: [];
  linked_play: [];
  linked_copy: [];
  option_inks: [{ choice: "black" | "colour" }];
  option_offset: [{ axis: "x" | "y" }];
  news_begun: [];
  make_print_now: [{ cards: Value }];
  puzzle_see_why: [];
  abstrac_reversal_warning: [];
  make_black_hint: [];
  make_few_pictures: [];
  option_for_age: [];
  together_no_server: [];
  together_by_turns: [];
  together_by_challenge: [];
  send_move: [];
  send_move_text: [{ game: Value }];
  send_how: [];
  send_link: [];
  send_share: [];
  challenge_send: [];
  challenge_text: [{ time: Value }];
  challenge_to_beat: [{ time: Value }];
  challenge_deck: [];
  make_play_class: [];
  room_open: [];
  room_open_on_network: [];
  room_network_notice: [];
  room_dobble: [];
  room_class: [];
  room_deck_from_link: [];
  room_your_name: [];
  room_join_one: [];
  room_join: [];
  room_code: [];
  room_code_length: [];
  room_named: [{ code: Value }];
  room_back: [{ code: Value }];
  room_other_room: [];
  room_play_here: [];
  room_server_silent: [];
  room_reconnecting: [];
  room_how_to_join: [];
  room_qr_code: [];
  room_no_network: [];
  room_trouble: [];
  room_trouble_network: [];
  room_other_addresses: [];
  room_people: [{ count: Value }];
  room_only_watch: [];
  room_you_watch: [];
  room_lock: [];
  room_is_locked: [];
  room_remove: [];
  room_remove_asked: [{ name: Value }];
  room_leave: [];
  room_leave_asked: [];
  room_close: [];
  room_close_asked: [];
  room_stop: [];
  room_other_game: [];
  room_never_mind: [];
  room_ready: [];
  room_waiting_for_players: [];
  room_waiting_for_start: [{ name: Value }];
  room_fetching_deck: [];
  room_get_ready: [];
  room_rules_fair: [];
  room_rematch: [];
  room_allow: [];
  room_refuse: [];
  room_awaits_answer: [{ name: Value }];
  room_is_away: [{ name: Value }];
  room_has_gone: [{ name: Value }];
  room_name_of_leaver: [{ name: Value }];
  room_just_late: [];
  room_change_code: [];
  class_ended: [];
  class_join_at: [{ address: Value }];
  class_game: [];
  class_aim: [];
  class_length: [];
  class_show_ranks: [];
  class_together: [{ done: Value, pupils: Value }];
  class_found: [{ all: Value, found: Value }];
  class_place: [{ place: Value }];
  class_done: [];
  class_others_play: [];
  class_stop_asked: [];
  class_report: [];
  class_report_about: [];
  class_report_goes: [];
  class_save: [];
  class_file: [];
  class_symbol: [];
  class_missed: [];
  class_time: [];
  challenge_result: [{ beaten: boolean, time: Value }];
  room_role: [{ choice: "away" | "leads" | "plays" | "watches" }];
  room_proposed: [{ name: Value, what: "next_round" | "rematch" | "undo" }];
  sections: [];
  language: [];
  language_not_loaded: [];
  tagline: [];
  lead: [];
  credit: [];
  close: [];
  cancel: [];
  undo: [];
  redo: [];
  rules: [];
  card_numbered: [{ card: Value }];
  button_for: [{ label: Value, name: Value }];
  setting_elsewhere: [{ flag: Value }];
  server_silent: [];
  browser_too_old: [];
  link_unknown: [];
  page_failed: [{ cause: Value }];
  field_needs_number: [{ least: Value, most: Value, whole: boolean }];
  field_needs_seed: [];
  field_needs_paper: [];
  title: [{ choice: "abstrac" | "check" | "deck" | "dobble" | "learn" | "make" | "nim" | "plane" | "puzzles" | "room" | "tactix" | "together" | "values" }];
  blurb: [{ choice: "abstrac" | "dobble" | "make" | "nim" | "plane" | "tactix" | "together" }];
  site_credits: [];
  site_private: [];
  site_keeping: [];
  site_kept: [];
  site_not_kept: [];
  site_insecure: [];
  site_not_loaded: [];
  site_failed: [];
}
