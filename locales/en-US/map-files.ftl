## What is wrong with a spreadsheet that was to become a map. $cell is an address, such as B7.

map-file-wrong-kind = I can read .xlsx, .csv and .tsv files. Save your grid as one of those.
map-file-too-heavy = That file is over { $most } MB. Copy just the grid into a new file.
map-file-too-heavy-unzipped = That workbook is over { $most } MB once unzipped. Copy just the grid into a new file, or save it as .csv.
map-file-unreadable = I can't open that file as a workbook. Save it again as .xlsx, without a password, or as .csv.
map-file-not-utf8 = That file's text is not in UTF-8. Save it as “CSV UTF-8”, or as .xlsx.
map-file-empty = That file has no grid. On its first sheet, write an area's name in each cell of land.
map-file-too-ragged = The borders are too intricate to draw. Smooth them out, or use a smaller grid.
map-file-open-quote = A quotation mark in { $cell } is not closed properly. Remove it, or save the file again from a spreadsheet.
map-file-too-large = The grid reaches { $cell }, and a map is at most { $most } by { $most } cells. Clear any stray cells, or draw it smaller.
map-file-date = { $cell } holds a date. Format the cell as text, and type the name again.
map-file-maybe-title = Is “{ $name }” in { $cell } a title or an area? Delete it if it is a title. If it is an area, give it a color, as in “{ $name }: { $color }”.
map-file-no-letters = { $cell } needs a name with a letter or digit in it. For sea, leave the cell empty.
map-file-long-name = “{ $name }” in { $cell } is over { $most } characters long. Shorten it, or delete it if it is a note.
map-file-unknown-color = “{ $name }” in { $cell } is not a color that I know. After a colon, write { $colors }.
map-file-too-small = “{ $name }” in { $cell } has no room for its label and number. Give it more cells, or use fewer rows and columns.
map-file-two-colors = “{ $name }” has one color in { $cell } and another in { $otherCell }. Keep just one.
map-file-in-pieces = “{ $name }” is in separate pieces, at { $cell } and { $otherCell }. Join them along a side, or rename one.
map-file-alike = “{ $name }” in { $cell } and “{ $otherName }” in { $otherCell } are too alike to tell apart when typed. Spell them the same for one area, or rename one.
map-file-too-few-areas = A map needs at least { $fewest } areas, and I found { $found }. Add more names, one to a cell.
map-file-too-many-areas = A map has at most { $most } areas, and { $cell } begins one more. Join some by giving them the same name.
map-file-missing-color = No area is { $color }, and a map needs all six colors. Give that color to an area, or leave more areas without one.
