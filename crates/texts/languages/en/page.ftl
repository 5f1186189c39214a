### What only the page says. In a choice by $who, [you] is the reader, and [other] is $name.

## Every screen

sections = Sections
language = Language
language_not_loaded = That language could not be loaded. Check your connection and try again.
screen_not_loaded = This screen could not be loaded. Check your connection, and reload the page.
tagline = Table games with mathematics inside
home_play = Play now
home_play_blurb = These two cards share one symbol. Can you spot it first?
home_turns = Think, and take turns
home_spotting = Look, and be quick
home_more = With friends, or by your own rules
progress_steps = Course: { $done } of { $all } steps
progress_about = Your progress stays in this browser.
progress_save = Save progress
progress_restore = Restore progress
progress_restored = The file’s progress has been added to this browser’s.
progress_unreadable = That is not a whole file from “Save progress”, so nothing was changed.
progress_later = That file is from a later Parlour, so nothing was changed.
progress_not_kept = This browser would not keep all of it. Its storage may be full or turned off.
credit = Built-in symbols: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0; Material Design Icons, Apache 2.0.
    Fonts: DejaVu Sans, Inter, KaTeX.
close = Close
cancel = Cancel
undo = Undo
redo = Redo
rules = Rules
card_numbered = Card { $card }
# What a screen reader calls a button that many things have, as in "Remove apple".
button_for = { $label } { $name }
# In the place of a setting that the page has no control for.
setting_elsewhere = { EDGE() ->
    [served] the command line’s { $flag }
   *[hosted] the installed Parlour’s { $flag }
}
server_silent = Parlour is not answering. Start it again.
browser_too_old = This browser is too old for Parlour, which needs Safari 16.4, Firefox 115 or Chrome 111, or a later
    one.
link_unknown = This link leads to no screen of Parlour’s.
# $cause is in the browser's own words.
page_failed = Something went wrong in the browser ({ $cause }). Try again, or reload the page.
field_needs_number = { $whole ->
    [yes] Type a whole number from { $least } to { $most }.
   *[no] Type a number from { $least } to { $most }.
}
field_needs_seed = Type a whole number of up to 19 digits.
field_needs_paper = Type a width and a height, such as 100x150mm.
title = { $choice ->
    [dobble] Dobble
    [make] Make a deck
    [plane] How Dobble works
    [values] Grundy values
    [rule] Your own game
    [learn] Learn
    [puzzles] Puzzles
    [deck] A deck for you
    [together] Play with others
    [room] Room
   *[check] Check a deck
}
blurb = { $choice ->
    [dobble] Any two cards share one symbol. Spot it first, in five different games.
    [together] { EDGE() ->
        [hosted] Send a friend your move, or a time to beat, as a link.
       *[served] Everyone plays on their own phone or tablet: two friends, a family or a whole class.
    }
    [make] Turn your pictures or words into cards that are ready to print.
    [rule] Write the rules in a few lines of Python, see the pattern of its values, and play it.
   *[plane] See the lines on a grid that make any two cards meet exactly once.
}

## The static site

site_credits = All credits.
site_private = Your pictures and words never leave this browser.
site_keeping = Fetching the rest, to work offline…
site_kept = Ready to work offline.
site_not_kept = This browser did not keep the site, so it needs a connection.
site_insecure = To work offline, this site needs an https address.
site_not_loaded = This part of Parlour could not be loaded. Check your connection and try again, or use a newer browser.
site_failed = The browser could not finish that, most likely for lack of memory. Your work is safe. Try something
    smaller, or install Parlour.
