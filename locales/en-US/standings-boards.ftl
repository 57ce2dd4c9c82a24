### /leaderboard, and ratings. Command and option descriptions take at most 100 characters.

leaderboard-description = Who wins in this server
leaderboard-option-game = Which game
leaderboard-option-board = What to rank by
leaderboard-option-period = Which games count
leaderboard-option-map = Which map

## The boards and the periods. Each is a choice of the command, part of a heading, and one of
## four or five buttons in a row: best under 14 letters.

leaderboard-board-wins = Wins
# A measure of skill, as in chess.
leaderboard-board-rating = Rating
leaderboard-board-best = Best score
leaderboard-board-mean = Mean score
# The board of the daily challenge.
leaderboard-board-daily = Daily
leaderboard-period-all = All time
leaderboard-period-month = This month
leaderboard-period-week = This week
leaderboard-period-day = Today
leaderboard-period-last-month = Last month

## Controls.

# A button that turns the page.
leaderboard-previous = Previous
# A button that turns the page.
leaderboard-next = Next
# A menu's placeholder.
leaderboard-another = Another game or map

## The heading: "Wins · All time · 25 players · page 2 of 5".

leaderboard-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
leaderboard-page = page { $page } of { $pages }

## The figures after a name, set apart by " · ". $score is a score with its unit, such as
## "12 points", and $mean a bare number, such as "12.4".

leaderboard-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
leaderboard-wins-in =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
leaderboard-best = best { $score }
leaderboard-best-in =
    { $games ->
        [one] best { $score } in { $games } game
       *[other] best { $score } in { $games } games
    }
leaderboard-mean = mean { $mean }
leaderboard-mean-in =
    { $games ->
        [one] mean { $mean } in { $games } game
       *[other] mean { $mean } in { $games } games
    }
# $rating is a number, or the message rating-provisional.
leaderboard-rating = rating { $rating }
# For a daily challenge that was given up.
leaderboard-unfinished = { $score } (not finished)
# On how many days they finished the daily challenge.
leaderboard-days =
    { $count ->
        [one] { $count } day finished
       *[other] { $count } days finished
    }

## Under the board. $name is whoever asked for it.

leaderboard-own-rank = { $name }'s rank: { $rank } of { $players }.
leaderboard-unranked = { $name } is not on this board yet.
leaderboard-provisional =
    { $games ->
        [one] A rating is provisional, and listed last, under { $games } game.
       *[other] A rating is provisional, and listed last, under { $games } games.
    }

## An empty board. "Here" is the server. $period is all, month or week, or on the daily board
## also day. $command is a slash command, such as `/golf start`.

leaderboard-empty-wins =
    { $period ->
        [month] No game has been finished here this month.
        [week] No game has been finished here this week.
       *[all] No game has been finished here.
    } { $command } opens one.
leaderboard-empty-rating =
    { $period ->
        [month] Nobody has been rated here this month.
        [week] Nobody has been rated here this week.
       *[all] Nobody has been rated here.
    } That takes a game of two or more people: { $command } opens one.
leaderboard-empty-daily =
    { $period ->
        [month] Nobody here has finished a daily challenge this month.
        [week] Nobody here has finished a daily challenge this week.
        [day] Nobody here has finished a daily challenge today.
       *[all] Nobody here has finished a daily challenge.
    } { $command } opens today's.
leaderboard-empty-scores =
    { $period ->
        [month] No scores here this month.
        [week] No scores here this week.
       *[all] No scores here yet.
    }
# $game is a game's name.
leaderboard-no-daily = { $game } has no daily challenge.

## Ratings.

# A rating, such as 1138, that rests on too few games to be sure.
rating-provisional = { $rating } (provisional)
# After a player's score in a result: "rating 1138 (+12)". Keep it short.
rating-change = rating { $rating } ({ $step })
