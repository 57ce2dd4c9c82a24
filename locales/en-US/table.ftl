### What surrounds any game: its lobby, clock, votes and result.
### $name is one player. $names is a list of players, and $count how many they are.
### $title is a game's title. $kind is its slash command, such as "golf"; commands stay in English.
### $score is a score with its unit: "12 crosses", "2 over par".
### $when is a time that Discord words itself, with its preposition: "in 2 minutes", "3 days ago".
### A button takes at most 80 characters, and is best under 18.

## The lobby.

# One entry in the list of players.
lobby-host = { $name } (host)
lobby-players = **Players ({ $count }):** { $names }
lobby-house-rule = With a house rule, a game does not count in the standings.
lobby-invite = Tap **{ lobby-join }** to take a seat. The host taps **{ lobby-begin }** when all are in.
lobby-invite-or-alone = Tap **{ lobby-join }** to take a seat. The host taps **{ lobby-begin }** when all are in, or to play alone.
lobby-invite-or-computers = Tap **{ lobby-join }** to take a seat. The host taps **{ lobby-begin }** when all are in, or to play alone, and can add computer players.
# In a direct message, where nobody else can join.
lobby-private = Tap **{ lobby-begin }**.
# In a direct message, where nobody else can join.
lobby-private-computers = Add computer players if you like, and tap **{ lobby-begin }**.
lobby-joined = You are in. The host will begin.
lobby-joined-rematch = You are in the rematch.
lobby-left = You have left the lobby.
lobby-closed = The **{ $title }** lobby has closed. `/{ $kind } start` opens another.
# For someone who asked for a rematch. One of the next two follows it.
lobby-other = Another lobby is open here: **{ $title }**, hosted by { $name }.
lobby-other-seated = You have a seat in it.
lobby-other-offer = Do you want to join it? Otherwise the rematch can wait, or be started in a thread.

## The lobby's buttons. Those that add a computer player of a level share a row, so keep them short.

lobby-join = Join
lobby-begin = Begin
lobby-leave = Leave
lobby-join-other = Join that game
lobby-add-easy = Add easy
lobby-add-normal = Add normal
lobby-add-expert = Add expert
lobby-remove-computer = Remove a bot

## How long a move may take. Also the names of a command's choices: at most 100 characters.

pace-live = Live: 2 minutes a move
pace-slow = Slow: a day a move
pace-untimed = Untimed
pace-own = Own pace: the same dice, each in their own time

## The clock.

clock-paused = **Paused** while everyone is away. Any player can resume.
# A button.
clock-resume = Resume
clock-runs-out = Time runs out { $when }.
# One entry in the list below: how many moves they have missed, of the number that costs the seat.
clock-misses = { $name } ({ $misses } of { $allowed })
clock-missed = Moves finished by the clock: { $names }.
clock-own-missed = Your last move ran out of time, and was finished for you.

## Reminders, which speak to the players that they mention.

reminder-your-move =
    { $count ->
        [1] { $names }: it is your move, and time runs out { $when }.
       *[other] { $names }: it is your move, and time runs out { $when }.
    }
reminder-warning =
    { $count ->
        [1] { $names }: your move will be finished for you { $when }.
       *[other] { $names }: your move will be finished for you { $when }.
    }
reminder-last-chance =
    { $count ->
        [1] One more miss costs { $names } the seat.
       *[other] One more miss costs { $names } the seat.
    }
# A button.
reminder-play = Play now

## Hints.

table-hints-taken =
    { $count ->
        [1] { $names } took a hint.
       *[other] { $names } took a hint.
    }
# Under a hint. "The table" is the other players.
table-hint-cost = The table is told, and your result is marked as assisted.

## How a player went, as a note in brackets after their name and score.

departure-left = left
departure-kicked = removed
departure-timed-out = timed out
# Of a computer player, when every person had gone.
departure-stopped = stopped with the game

## The same, as news for the table.

departure-news-left =
    { $count ->
        [1] { $names } left.
       *[other] { $names } left.
    }
departure-news-kicked =
    { $count ->
        [1] { $names } was removed.
       *[other] { $names } were removed.
    }
departure-news-timed-out =
    { $count ->
        [1] { $names } timed out.
       *[other] { $names } timed out.
    }

## The same, told to the player.

departure-own-left = You have left this game.
departure-own-kicked = You were removed from this game.
departure-own-timed-out = You kept the others waiting too long, and lost your seat.
# The answer to `leave`. One of the costs below follows it.
departure-confirmed = You have left the game.

## What stopping early costs. "It" is the game.

cost-house-rule = With its house rule, it does not count.
cost-last-place = It counts as last place, in your rating too.
cost-abandoned = It counts as an abandoned game, and wins nothing.
cost-abandoned-scored = It counts as abandoned: it wins nothing, and goes into the mean score as { $score }.
cost-nothing = It does not count.
# Ending a solo before its first move does not buy new dice.
cost-nothing-same-dice = It does not count. The next solo begins the same way.

## Replacing a game that has been left idle.

replace-offer = This channel has a game that was last played { $when }. You may replace it, and its players cannot get it back.
replace-cost = It then counts against { $names }, as a game given up.
# A button.
replace-button = End it and start mine

## Votes. $votes have been cast, of $needed. $target is the player to be removed.

vote-proposes-end =
    { $needed ->
        [one] { $name } proposes ending the game with no result ({ $votes } of { $needed } vote).
       *[other] { $name } proposes ending the game with no result ({ $votes } of { $needed } votes).
    }
vote-proposes-kick =
    { $needed ->
        [one] { $name } proposes removing { $target } ({ $votes } of { $needed } vote).
       *[other] { $name } proposes removing { $target } ({ $votes } of { $needed } votes).
    }
vote-how-to-refuse = To say no, just play on.
# The panel is a player's private message.
vote-controls-on-panel = Your own panel has all the controls.
vote-settles-end = Your vote ends the game, with no result for anyone. That cannot be undone.
vote-settles-kick = Your vote removes { $target }, who then ranks last. That cannot be undone.
vote-counted = Your vote is counted.

## The buttons of votes.

vote-to-end = Vote to end
# At most 55 characters beside the name.
vote-to-kick = Vote to remove { $target }
vote-confirm-end = End the game
# "Them" is one player.
vote-confirm-kick = Remove them

## The result.

result-solo = { $name } finishes with { $score }!
result-wins = { $name } wins with { $score }!
# Always two or more.
result-share-win = { $names } share the win with { $score }!
# All the others left early.
result-last-at-table = { $name } is the last at the table.
result-abandoned = { $name } abandoned the game.
result-nobody = Nobody played to the end.
# Ends a list of players that was cut short.
result-more = …and { $count } more
# A question mark follows such a rating in the list.
result-provisional =
    { $games ->
        [one] A rating is provisional (?) under { $games } game.
       *[other] A rating is provisional (?) under { $games } games.
    }
result-assisted =
    { $count ->
        [1] { $names } played assisted.
       *[other] { $names } played assisted.
    } A hint forfeits any gain in the standings.
result-walkover = The others left before a quarter of the game was played, so staying earns no win, rating or score.
result-stalled = The game had stalled, so those who were waiting keep their places, but no score.
# The winner beat only computer players.
result-beat-computers = Only a win over another person counts as one.
result-see-standings = `/leaderboard` has the standings.
# "It does not count" follows it.
result-ended-early = **{ $title }** was ended early.
# A button.
result-rematch = Rematch

## The result, told to one player.

result-own-ended-early = This game was ended early, and does not count.
# $place is "1st", "2nd" and so on.
result-own-placed = Game over. You came **{ $place }** with **{ $score }**.
result-own-solo = Game over. You finished with **{ $score }**.
result-own-departed = Game over. You did not play to the end.
# $step is the change: "+12".
result-own-rating = Your rating is now { $rating }: { $step }.
# $step is the change: "+12".
result-own-rating-provisional = Your rating is now { $rating } (provisional): { $step }.
