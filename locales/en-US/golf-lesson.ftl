### Roll In One: the rules, and the lesson of /learn. Names of buttons, clubs and cards must match them.

# Follows the game's name, which is $title.
golf-rules-credit = { $title }, adapted unofficially from Randy O'Connor.
golf-rules-summary = Aim, and roll until the ball lands. Once one is on the green, the round is played out: you score a point for each player ahead, and for each penalty cube. **Fewest wins.**
golf-rules-alone = Alone, you play against par. See **My cards**.

## The rules' picture, in words.

# $faces is a list of the die's faces.
golf-rules-die = { $club }: { $faces }.
golf-rules-numbers = A number flies one hex, and lands unless it is a new high. Dots fly one hex each, and land.
golf-rules-arrows = A carry flies one hex. So does a curve, after you steer. A ▲ over trees drops the ball.
golf-rules-ground = A fairway rolls the ball on a hex. Sand wastes the first roll, except with the Wedge.
golf-rules-cubes = Water and out of bounds cost a cube. A ball that lands on another pushes it.

## The lesson: one sentence a step. A "not" message answers a wrong choice.

# The learner's name in the pictures: about 10 letters.
golf-lesson-learner = Rookie
golf-lesson-race = Race your ball to the flag: each turn opens aimed, with the chance of every landing drawn.
golf-lesson-numbers = A number flies one hex, and the ball stays up as long as each number beats the last.
golf-lesson-roll-on = The 4 beat the 2, but you cannot choose to stop, so roll again.
golf-lesson-club = The 1 failed and the ball landed 4 hexes short, so pick a club that flies about that far.
golf-lesson-not-putter = The Putter flies one or two hexes. The ~ is how far a club tends to go.
golf-lesson-not-wood = The Wood would most likely fly out of bounds, which costs a penalty cube.
golf-lesson-fly = **Let it fly** does all the rolling in one tap, and water or out of bounds costs a penalty cube.
golf-lesson-card = Three dots flew three hexes, into the water, but the game stops when one of your secret cards can help.
golf-lesson-not-accept = That would cost a cube. Topspin rolls the ball one hex further.
golf-lesson-home = Home! Against others you score a point for each player ahead of you and for each cube, and the fewest points wins.
