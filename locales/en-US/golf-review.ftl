### Roll In One: the replay and the review of a finished game.

## A replay.

golf-replay-shot = Hole { $hole }, shot { $shot }
# $cards is a list of cards' names.
golf-replay-held = In hand: { $cards }.
# $scores is a list, such as "Ada (3 points) and Bo (5 points)".
golf-replay-end = The game ends: { $scores }.
# A button, and the heading of what it posts.
golf-shot-of-the-game = Shot of the game

## A review. Costs and luck have a decimal, as in "1.4", and are in the game's own score, where less is better.

# $score is such as "3 over par" or "5 points".
golf-review-title = Your game: { $score }
# $when reads as "2 hours ago".
golf-review-about = Roll In One, ended { $when }.
golf-review-lucky = Your dice took { $luck } off your score, and your choices added { $choices }.
golf-review-unlucky = Your dice added { $luck } to your score, and your choices added { $choices }.
# Under rows of colored squares.
golf-review-key = A square for each choice: 🟩 as good as the expert's, 🟨 a slip, 🟥 cost half a point or more.
golf-review-flawless = None of your choices cost enough to mention.
# $move is a few words, such as "9 Iron NE" or a card's name.
golf-review-played = **You played:** { $move }
golf-review-better = **Better:** { $move }
golf-review-worth = That was worth about { $cost } to your score. The shaded hexes are where a swing may end.
# A button, back to the review's first page.
golf-review-summary = Summary
golf-try-task = Find something better.
# A menu's placeholder.
golf-try-choose = Try another choice…
# Two such $move.
golf-brief-accept = Accept the shot
golf-brief-roll = Roll on
# In a picture, over the expert's choice.
golf-picture-better = Better
# Heads a chart with a bar for each game, on the stats card.
golf-choice-cost = What choices cost for each hole, game by game
golf-hint-next-best = Next best: { $move }.

## Why one choice beats another, in a hint or a review. "It" is the better one.
## $best is its figure and $other the other's: a chance, as in "12%", or hexes, as in "3.4".

golf-reason-near-tie = It is a near tie.
golf-reason-penalty = Above all, it is less likely to cost a cube: { $best } against { $other }.
golf-reason-hazard = Above all, it is less likely to end in sand or trees: { $best } against { $other }.
golf-reason-hole-out = Above all, it is more likely to get home: { $best } against { $other }.
golf-reason-distance = Above all, it tends to end nearer the green: { $best } hexes against { $other }.
golf-reason-rivals = Above all, it does more to set your rivals back.
golf-reason-position = Above all, it leaves a better line for the next shot.
# $card is the name of a card, or of a golfer's power.
golf-reason-card-spent = Above all, it keeps { $card } for when that is worth more.
golf-reason-card-unused = Above all, it makes good use of { $card }.
