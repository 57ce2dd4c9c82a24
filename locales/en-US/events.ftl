### The daily post, seasons and tournaments.
### $game is a game's name, and $title that of a game or its map. $names is a list of players.
### $score is a score with its unit: "12 crosses". $date is a date: "3 May 2026".
### $when is a time that Discord words itself, with its preposition: "in 2 minutes".
### A button takes at most 80 characters, and is best under 18. A command's description takes at most 100.

## `/daily`, and a shared result.

command-dailies = Today's challenges: alone, with the same luck as everyone
# $number is the challenge's number, counted in days.
daily-numbered = Daily #{ $number } · { $date }
daily-state-open = not played yet
daily-state-begun = under way
daily-next-opens = One attempt each. The next ones open { $when }.
# Two buttons. The second shows one's result.
daily-play-game = Play { $game }
daily-see-game = See { $game }
daily-streak =
    { $count ->
        [one] { $count } day running
       *[other] { $count } days running
    }
# $place is "1st", "2nd" and so on.
daily-shared-rank = { $place } of { $players } so far
# The expert is the best computer player. $count is the gap in crosses or shots, with no unit.
daily-shared-behind = { $count } behind the expert
daily-shared-ahead = { $count } ahead of the expert
daily-shared-level = level with the expert

## The post that a server gets each day.

daily-post-invite = The same luck for everyone, one attempt, in private.
daily-post-streak =
    { $count ->
        [one] This server has played { $count } day running.
       *[other] This server has played { $count } days running.
    }
# $names, who are $count, have finished today's challenge at that game.
daily-post-played = **{ $game }** ({ $count }): { $names }
# In a picture, over a podium: at most 16 letters.
daily-post-yesterday = Yesterday
# In a picture: at most 12 letters beside the score.
daily-post-expert = Expert: { $score }

## Alt text. $places is a list of the first entry.

event-alt-place = { $place } { $name }, { $score }
event-alt-podium = A podium: { $title }. { $places }.
tournament-alt = The standings after round { $round }: { $places }.

## Seasons, which are months. $month is "May 2026".

season-champions = Champions: { $month }
season-champion =
    { $wins ->
        [one] { $title }: { $names }, with { $wins } win
       *[other] { $title }: { $names }, with { $wins } wins
    }
season-daily-champion =
    { $days ->
        [one] { $title } daily: { $names }, with { $days } day played
       *[other] { $title } daily: { $names }, with { $days } days played
    }
season-see-board = `/leaderboard period:last-month` has all the places.
# A menu's placeholder.
leaderboard-another-month = Another month
leaderboard-empty-season = This board was empty that month.
# In a picture, under a number: months and tournaments won. At most 18 letters.
stats-titles = Titles won

## `/tournament`. "Manage Events" and "Manage Server" are permissions: use Discord's own names.

tournament-command = An event of several rounds
tournament-command-create = Open a tournament for entries (Manage Events)
tournament-command-join = Enter the tournament
tournament-command-leave = Drop out of the tournament
tournament-command-begin = Start the first round (Manage Events)
tournament-command-standings = See the standings
tournament-command-export = Get the standings as a spreadsheet
tournament-command-cancel = Call the tournament off (Manage Events)
tournament-option-rounds = How many rounds; 3 if left out
tournament-option-name = What it is called

## A tournament's card and its rounds.

# For one that was given no name.
tournament-name = { $title } tournament
# Also in a picture: at most 14 letters.
tournament-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
# Also in a picture: at most 18 letters.
tournament-round-of = Round { $round } of { $rounds }
tournament-format-duplicate = In each round everyone plays the same dice, and the lowest total wins. A missed round counts as a blank sheet, and a round whose thread is deleted is a draw.
tournament-format-tables = Small tables play the same holes. Beating your whole table earns { $points } points, and beating part of it earns that share. A table whose thread is deleted is a draw.
tournament-rules = No hints. Whoever leaves a game or times out sits out until they tap { lobby-join } again. A tie goes to the better last round.
tournament-invite = Tap **{ lobby-join }** to enter. An organizer taps **{ lobby-begin }**, and the rounds then run by themselves.
tournament-finished = This tournament is over.
tournament-cancelled = This tournament was called off.
# $names are mentions of those who are spoken to.
tournament-call = { $names }: your table is ready.
tournament-own-pace = Everyone in the tournament gets the same dice. Scores stay secret until all are done, or the round closes { $when }.
tournament-result-comes = The result comes when all are done, and { $when } at the latest.
tournament-round-over = Round { $round } is over, and the next begins in a minute.
tournament-rejoin = If you missed it, tap { lobby-join } to play the next.
tournament-no-standings = There will be standings after the first round.
# Also in a picture: at most 14 letters.
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# A button.
tournament-standings = Standings
# In a picture, over a round's column: at most 3 letters.
tournament-picture-round = R{ $round }
# In a picture and in a spreadsheet, over a column: at most 7 letters.
tournament-total = Total
# The other columns of the spreadsheet.
tournament-csv-place = Place
tournament-csv-name = Name
tournament-csv-username = Username
tournament-csv-round = Round { $round }

## Private answers.

tournament-joined = You are in. I will ping you when your table is ready.
tournament-left = You have left the tournament.
tournament-begun = The first round is being seated.
tournament-exported = Here are the standings so far. An empty cell is a round that was sat out.
tournament-ask-leave = Leaving gives up your seat in this round. A game that you have not finished counts as given up.
tournament-ask-cancel = That stops every table, and nobody wins. It cannot be undone.
# Two buttons.
tournament-confirm-leave = Leave anyway
tournament-confirm-cancel = Call it off
tournament-none = There is no tournament here. A member with Manage Events can open one with `/tournament create`.
tournament-needs-organizer = That takes Manage Events or Manage Server.
tournament-not-for-game = `{ $option }` does not go with { $game }, so nothing was opened.
tournament-channel-has-one = This channel has a tournament already. Use another channel, or `/tournament cancel` it.
tournament-too-many = This server has five tournaments open, which is the limit.
tournament-over = That tournament is over.
tournament-full = All 128 places are taken.
tournament-last-round = The last round has begun, so it is too late to enter.
tournament-already-in = You are in this tournament already.
tournament-not-in = You are not in this tournament.
tournament-too-few = A tournament needs at least two players.
tournament-already-begun = This tournament has begun already.
refusal-in-tournament = This is a tournament's table, which keeps its players to the end. `/tournament join` enters the next round, and `/tournament leave` drops out.
refusal-no-hints-in-tournament = A tournament has no hints.
