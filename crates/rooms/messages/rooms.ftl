### What a room, or its server, says to a device.

room_unknown = There is no room with this code. Check it, or ask whether the room has been closed.
room_closed = The room has been closed.
room_removed = You are no longer in this room.
room_locked = This room is locked. Ask whoever opened it to unlock it.
room_full = This room is full. It has space for { $limit } people.
room_needs_name = What is your name?
room_name_length = A name has from 1 to { $limit } letters.
room_name_unclear = That name would not tell the others who you are. Choose another.
room_name_taken = Someone in this room is already called { $name }. Add a letter to your name. If that is
    you on another device, ask whoever opened the room to remove it.
room_other_tab = You are in this room in another tab now.
room_members_only = Only those who are in the room may see this.
room_only_opener = Only whoever opened the room may do that.
room_opener_stays = Whoever opened the room stays in it, and can close it.
room_under_way = The game is not over yet.
room_moved_on = The game has moved on. Look again.
room_answer_first = The other player has just asked to take a move back. Answer that first.
room_too_few = There are not enough players yet.
room_news_gone = { $is_removed ->
    [yes] { $name } has been removed from the room.
   *[no] { $name } has left the room.
}
room_news_ended = The game has been ended.
room_no_deck = This room has no deck. Choose one for Dobble.
room_deck_too_large = The deck is past the limit of { $limit } for a room. Use fewer symbols.
room_only_linked_decks = This server takes only built-in decks, and decks that fit in a link.
room_too_slow = That would take too long here. Parlour on your own computer has no such limit.
room_busy = The server is busy. Try again in a moment.
room_no_space = The server has no space for another room. Close one, or try again later.
room_not_stored = The server could not store this room. Its disk may be full. Make space on it, or take a smaller
    deck.
room_too_many_opened = Too many rooms have been opened from your network. Try again in a minute.
room_too_many_tries = Too many wrong codes have been tried from your network. Wait a minute, and check the code.
room_too_fast = This device has sent too much too quickly.
room_bad_message = The server could not read a message. Each is JSON of up to { $limit } bytes.
room_not_here = Rooms can be opened here only on the computer that runs Parlour.
room_needs_consent = A room opens this computer to the devices on its network, which you have to agree to.
room_cannot_listen = Parlour cannot listen on { $address }: { $cause }.
room_no_folder = There is no folder to keep rooms in. Name one in PARLOUR_DATA.
room_store_in_use = Another Parlour is keeping its rooms in { $path }. Stop that one, or name another folder in
    PARLOUR_DATA.
room_store_later = The room in { $path } is from a later Parlour, and is left for that.
room_store_failed = Rooms cannot be kept in { $path }: { $cause }.
report_column = { $choice ->
    [symbol] Symbol
    [pupils] Pupils who had it
    [missed] Pupils who missed it
    [wrong] Wrong calls
    [seconds] Median seconds
   *[names] Missed by
}
puzzle_column = { $choice ->
    [puzzle] Puzzle
    [pupils] Pupils who answered
    [missed] Pupils who missed it
    [commonest] Commonest wrong move
    [solution] Solution
   *[names] Missed by
}
