### `/help` and `/learn`. $game is a game's name. Commands in backticks stay in English.

## Help. Every other argument is a command that can be tapped, such as "/dicebag me".

help-intro = Start a game, alone or with friends, and the buttons do the rest.
help-game = **{ $game }**: { $commands }
help-learn = New here? { $command } teaches a game in two minutes.
# The text of a link. No square brackets.
help-privacy-policy = Privacy policy
# A button: at most 80 characters.
help-how-to-play = How to play { $game }
# A button.
help-more = More commands
help-table-commands = `table` brings a game back down the chat. `end` and `kick` take a majority in mid-game.
help-company = { $challenge } invites a friend, and { $games } finds your games.
help-events = { $daily } is one game a day for all, and { $tournament } holds an event.
help-past = { $history } lists finished games, to { $replay } or { $review }.
help-own = { $map } and { $course } keep this server's own maps and golf courses.
help-standings = { $leaderboard } and { $stats } keep score.
help-me = { $command } switches pictures or pings off.
help-settings = { $command } can give a day for each move.
help-data = { $myData } gives you your data, and { $forgetMe } erases it.

## Around a lesson's steps.

lesson-which-game = Which game? Each lesson is a few moves, in private, and counts for nothing.
lesson-progress = { $step } of { $steps }
# $kind is the game's slash command, such as "golf".
lesson-done = That is all. Go back to your game, or open one with `/{ $kind } start`.
