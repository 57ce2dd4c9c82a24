### How a server's managers keep its leaderboards ("the boards") fair. "Manage Server" is a
### permission: call it what Discord does. Descriptions take at most 100 characters.

sanction-needs-server = Boards are kept in order in their own server: ask there.
sanction-needs-manager = Changing the boards takes Manage Server.
sanction-recounting = Totals and ratings are being recounted, so the boards will take a moment to fill.
sanction-recounted = Totals and ratings have been recounted.

## /dicebag strike, which takes one game's result off the boards. $result is sanction-result.

sanction-strike-description = Take a result off this server's boards (Manage Server)
sanction-strike-option-game = Pick the result, or name a game for its latest one
sanction-strike-option-undo = Put a struck result back
# Names a result, also in autocomplete, which cuts it at 100 characters. $game is a game's name,
# $time a date with its time, and $players a list of names with scores.
sanction-result = { $game }, { $time } UTC: { $players }
# $typed is what they typed.
sanction-no-result = I find no result in this server for “{ $typed }”. Pick one from the suggestions.
# $typed is what they typed.
sanction-no-struck-result = I find no struck result in this server for “{ $typed }”. Pick one from the suggestions.
sanction-already-struck = That result is off the boards already: { $result }.
sanction-not-struck = That result is on the boards already: { $result }.
sanction-struck = Struck from the boards: { $result }.
sanction-unstruck = Back on the boards: { $result }.
# A button.
sanction-undo = Undo

## /dicebag ban-from-boards, which takes a person off them.

sanction-ban-description = Take a person off this server's boards (Manage Server)
sanction-ban-option-player = Who; they can still play
sanction-ban-option-undo = Put them back, with all their results
sanction-already-banned = **{ $name }** is off the boards already.
sanction-not-banned = **{ $name }** is not banned from the boards.
# `undo:True` is the command's option, and stays as it is.
sanction-banned = **{ $name }** is off this server's boards, and beating them no longer counts. They can still play, and `undo:True` puts them back.
sanction-unbanned = **{ $name }** is back on the boards, with all their results.
