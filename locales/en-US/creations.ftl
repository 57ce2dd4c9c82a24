### A server's own maps and courses. $name is the name that someone has given to one.
### A button takes at most 80 characters, and is best under 18. A command's description takes at most 100.
### "Manage Server" and "Manage Messages" are permissions: use Discord's own names for them.

## Both.

# $option is an option's name, $typed what was given for it, and $names a list of what it takes.
choice-unknown = I know no `{ $option }` called “{ $typed }”. Choose { $names }.
choice-none = This server has no `{ $option }` of its own.
creation-needs-name = Give it a name with letters or digits in it.
creation-name-taken = The name **{ $name }** is taken. Choose another.
# A button.
creation-remove = Remove it

## `/map`.

map-command = This server's own maps, drawn in a spreadsheet
map-command-add = Make a map from a spreadsheet (Manage Server)
map-command-list = List the maps
map-command-show = Look at a map
map-command-export = Get a map as a spreadsheet, to start from
map-command-remove = Remove one of this server's maps (Manage Server)
map-option-file = A grid of areas' names, as .xlsx, .csv or .tsv
map-option-name = What to call it
map-option-map = Which map
map-option-export = Which map; a small example if left out
map-needs-manager = Adding or removing a map takes Manage Server.
map-too-large = That file is over 1 MB, which is the limit. Save only the sheet with the grid, or save it as .csv.
map-too-many = This server has reached the limit of { $limit } maps. `/map remove` makes room.
map-busy = I am still reading another map for this server. Try again in a few seconds.
map-not-fetched = I could not fetch that file from Discord, so nothing was saved. Please try again.
# Under what is wrong with a file.
map-nothing-saved = Nothing was saved. `/map export` gives an example to start from.
# $areas is from 12 to 60, and $rounds from 2 to 10.
map-size = { $areas } areas, { $rounds } rounds
# In a picture: at most 14 letters. $count is from 2 to 10.
map-picture-rounds = { $count } rounds
# $areas is a long list.
map-alt = A blank sheet of { $name }: { $areas }.
# $crosses has one decimal, and $games is 8.
map-expert = The expert averaged **{ $crosses }** crosses on it, over { $games } games.
map-ask-save = Do you want to save it?
map-ask-replace = This server has a map of that name. Do you want to replace it? Games and results on the old one stay.
# Two buttons.
map-save = Save
map-discard = Discard
map-saved = **{ $name }** is saved, and `/america start` now offers it.
map-discarded = Nothing was saved.
map-gone = That map is no longer here, so nothing changed.
map-ask-remove = Remove **{ $name }**? Its games and results stay. `/map export` keeps a copy.
map-removed = **{ $name }** is removed.
# The heading of the board of a map that has been replaced or removed.
map-retired = { $name } (old)
map-how-to-add = `/map add` makes a new one from a spreadsheet, and `/map export` gives one to start from.
map-exported = Each cell is a square of the map, and an empty one is sea. Cells with the same name make one area, and areas that share a side are neighbors. `Name: green` sets an area's region. Change it in any spreadsheet, and give it to `/map add`.

## Our three courses: their names, of at most 20 letters, and a sentence on each.

golf-course-lakeside = Lakeside
golf-course-lakeside-character = Water is everywhere: fly over it, or go the long way round.
golf-course-pinewood = Pinewood
golf-course-pinewood-character = Trees guard the short cuts, and can knock a ball out of the air.
golf-course-dunes = The Dunes
golf-course-dunes-character = Sand lies wherever a good shot wants to land.

## `/course`.

course-command = This server's golf courses
course-command-save = Keep the holes of your last game as a course
course-command-list = List the courses, with their records
course-command-show = Look at a course, hole by hole
course-command-remove = Remove a course that you saved (moderators: any)
course-option-course = Which course
# A button.
course-save-hole = Save this hole
# The name of a hole that was saved by itself: at most 20 letters.
course-hole-name = Saved hole { $number }
course-saved = It is saved, and `/golf start` now offers it.
course-already-kept = That is saved already, as **{ $name }**.
course-too-many = This server has reached the limit of { $limit } courses. `/course remove` makes room.
course-no-game = Finish a game of golf first. The daily challenge cannot be saved.
course-size =
    { $count ->
        [one] { $count } hole, par { $par }
       *[other] { $count } holes, par { $par }
    }
# Here $name is a player's. $score is a score with its unit: "2 under par".
course-record = Course record: { $score }, by { $name }
course-no-record = There is no course record yet. Play it all alone, without hints, to set one.
# Here $name is a player's.
course-designed-by = Hole { $hole } was designed by { $name }.
# $hole is "Hole 1 of 9 · par 4", and $tiles a list of tiles' names. $distance is at least 6.
course-alt = { $hole }. Its tiles are { $tiles }, and the green is { $distance } hexes from the tee.
# A menu's placeholder.
course-look-at = Look at a course
course-how-to-add = `/course save` keeps the holes of your last game.
course-gone = That course is no longer here.
course-not-yours = Only whoever saved it, or a member with Manage Messages, can remove that course.
course-ask-remove = Remove **{ $name }**, with its record? Games on it go on.
course-removed = **{ $name }** is removed.
