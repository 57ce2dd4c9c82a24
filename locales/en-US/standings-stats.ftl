### /stats, and the card that it draws. Command and option descriptions take at most 100 characters.

stats-description = A card of your games in this server, or another player's
stats-option-player = Whose card, with their record against you
stats-option-map = Which map to chart
stats-needs-server = Another player's stats belong to a server: ask for them there.

## Above the card. $game is a game's name and $rival a person's. The numbers count the games in
## which the card's owner finished ahead of the rival, level with them, and behind them.

stats-record = { $game } against { $rival }: { $ahead } ahead, { $level } level, { $behind } behind.
stats-record-all-maps = { $game } against { $rival }, on all maps: { $ahead } ahead, { $level } level, { $behind } behind.
stats-no-record = No game against { $rival } yet.

## In the picture: a badge beside the player's name. About 22 letters fit.

# For someone who has not played yet.
stats-new = New here
stats-games-in-all =
    { $count ->
        [one] { $count } game in all
       *[other] { $count } games in all
    }

## In the picture: labels under four large figures. About 15 letters fit.

stats-games = Games
stats-wins = Wins
stats-rating = Rating
# In place of "Rating", while it rests on too few games to be sure.
stats-provisional = Provisional
stats-best = Best score

## In the picture: labels under smaller figures. About 21 letters fit.

stats-mean = Mean score
# For how many days in a row they have finished the daily challenge.
stats-streak = Daily streak
stats-longest-streak = Longest streak
# $map is the name of a map other than the one that is charted.
stats-map-games =
    { $count ->
        [one] { $map }: { $count } game
       *[other] { $map }: { $count } games
    }

## In the picture: those smaller figures. About 14 letters fit.

stats-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
# Their best score on another map. $score is a bare number.
stats-map-best = Best { $score }

## In the picture: the rest. About 30 letters fit on a line.

# Above the command that starts a game.
stats-first-game = The first game is waiting
# Above the command that starts a game.
stats-none-on-map = No game on this map yet
# Heads a chart.
stats-ratings-title = Rating over time
# In place of a chart: at most two lines, broken where you break them.
stats-no-ratings =
    Play a friend
    to get a rating
# In place of a chart: at most two lines, broken where you break them. The boards are the leaderboards.
stats-no-scores =
    No score for
    the boards yet
# Between two players' names: the games that each won, and those that were tied. About 16 characters fit.
stats-tally-level = { $ahead } – { $behind }, { $level } level
# Under that tally. About 60 letters fit.
stats-all-maps = Head to head, on all maps

## The picture's alt text: "Stats of Ann. Roll In One: games 4; wins 2; scores 3 from 8, 1 from 12."

stats-alt = Stats of { $name }.
# $facts is a list of the items below.
stats-alt-game = { $game }: { $facts }.
stats-alt-game-map = { $game } ({ $map }): { $facts }.
stats-alt-no-games = no games yet
# One of the picture's labels, and its figure.
stats-alt-fact = { $label } { $value }
# A label that has no figure yet.
stats-alt-fact-none = { $label } none
stats-alt-ratings =
    { $games ->
        [one] rating from { $first } to { $last } over { $games } game
       *[other] rating from { $first } to { $last } over { $games } games
    }
# $bars is a list of stats-alt-bar.
stats-alt-scores = scores { $bars }
# A bar of the chart: $games games had a score in the range that begins at $score.
stats-alt-bar = { $games } from { $score }
