### Finished games: `/history`, `/replay` and `/review`. Commands in backticks stay in English.

## Descriptions of commands and options: at most 100 characters.

command-history = List finished games, to replay or review
command-history-player = Only this player's games
command-replay = Step through a finished game, and share it as a GIF
command-match = Which game. Your latest, if you leave it out

## The list.

history-title = Finished games
# $player is a name.
history-of = Finished games of { $player }
history-none = There is no finished game here that you can see.
history-needs-server = Other people's games are listed only in a server.
history-unknown = There is no such finished game that you can see. Pick one from the list, or try `/history`.
history-spoiler = You may still play those dice, so that game stays hidden for now.
# Buttons. $number is the game's in the list.
history-replay = Replay { $number }
history-review = Review { $number }
history-newer = Newer
history-older = Older

## A replay.

# Buttons.
replay-button = Replay
replay-share = Share
# Menus' placeholders.
replay-go-to = Go to…
replay-another-seat = From another seat…
# Items of those menus.
replay-end = The result
replay-whole-table = Everyone's shots
replay-share-spoiler = Others may still play those dice, so this game cannot be shared yet.
replay-share-wait = You have just shared one. Give it half a minute.
replay-shared-by = Shared by { $name }

## A review, of either game. $cost and $before are crosses or shots, with a decimal, as in "0.4".

# Buttons. $rank is 1, 2 or 3: which of the costliest moments.
review-button = Review my game
review-try = Try { $rank }
review-show = Show { $rank }
review-try-again = Try again
review-show-answer = Show the answer
# "Try" and "Show" are the buttons above.
review-try-or-show = **Try** lets you look for a better move, and **Show** gives the expert's.
review-try-found = You found it: that is as good as the expert's move.
review-try-same = That is about the same as in the game. The expert's move is still { $cost } better.
review-try-better = Better than in the game: it costs { $cost }, not { $before }. The expert does better still.
review-try-worse = Worse than in the game: it costs { $cost }, not { $before }.
