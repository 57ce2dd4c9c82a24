### Roll In One: words drawn in pictures. Each comment says about how many letters fit. Longer text is
### shrunk by up to a third, and then cut. A Japanese character counts as two letters.

# Under the compass: 12.
golf-picture-name = ROLL IN ONE

## The band across the top.

# After "Hole 1 of 3": 7.
golf-picture-par = Par { $par }
# The name is drawn larger, wherever it stands. Beside it: 16.
golf-picture-to-play = { $name } to play
golf-picture-to-build = { $name } to build
# Beside the name: 18, with the club. Room is short, so a colon may stand in for the verb.
golf-picture-aims = { $name } aims the { $club }
# 20 each.
golf-picture-hole-complete = Hole complete
golf-picture-stopped = Play has stopped

## Terrain, beside a sample of it: 8 each.

golf-picture-fairway = Fairway
golf-picture-rough = Rough
golf-picture-trees = Trees
golf-picture-sand = Sand
golf-picture-water = Water
golf-picture-tee = Tee
golf-picture-green = Green
# Out of bounds.
golf-picture-out = Out

## The strip under the map.

# 48 each.
golf-picture-choose-both = Choose a direction and a club
golf-picture-choose-club = Choose a club
# 10.
golf-picture-in-air = In the air
# The next number rolled must be higher than this one: 10.
golf-picture-beat = Beat { $number }

## Under each player's name: 10 each.

# The player has left the game. It is also their total on the scorecard, where 5 fit.
golf-picture-left = out
# Hexes to the green.
golf-picture-to-go = { $distance } to go
golf-picture-on-tee = to tee off
# $place is "1st", "2nd" and so on.
golf-picture-home = home { $place }
# For someone alone, where 20 fit.
golf-picture-home-in = home in { $shots }
# Shots so far, after "3 to go", for someone alone: 14.
golf-picture-played = { $shots } played

## The scorecard.

# 20.
golf-picture-scorecard = Scorecard
# In a box beside it: 20 each. $played and $holes are numbers of holes.
golf-picture-final = Final
golf-picture-after = After { $played } of { $holes }
# Heads of rows: 12 each.
golf-picture-row-hole = Hole
golf-picture-row-par = Par
golf-picture-row-shots = Shots
# Heads of columns: 7 each.
golf-picture-score = Score
golf-picture-total = Total
# How points are scored, alone and with others: 42 each.
golf-picture-scoring-alone = Shots + cubes, against par
golf-picture-scoring = Players ahead + cubes. Lowest wins.
# The key to two signs: 14 each.
golf-picture-first-home = First home
golf-picture-cube = Penalty cube

## The rules' picture. A name has room for 26, and an effect for 36. "Fly 1" is one hex.

golf-picture-clubs = Clubs and course
# A die with so many sides: 3.
golf-picture-die = d{ $sides }
golf-key-number = Number
golf-key-number-effect = Fly 1. Not a new high? Land.
golf-key-carry = Carry
golf-key-carry-effect = Fly 1 and roll again.
golf-key-curve = Curve
golf-key-curve-effect = Steer, fly 1 and roll again.
golf-key-dots = Dots
golf-key-dots-effect = Fly 1 for each dot, and land.
golf-key-triangle = Triangle
golf-key-triangle-effect = Over trees, drop on the spot.
golf-key-out = Out of bounds
golf-key-out-effect = The shot ends. Take a cube.
golf-key-fairway-effect = Land here and roll on 1.
golf-key-rough-effect = The ball stays where it lands.
golf-key-trees-effect = A triangle brings the ball down.
golf-key-sand-effect = No move on roll 1, except a Wedge.
golf-key-water-effect = Stop here and take a cube.
golf-key-green-effect = Stop here to finish the hole.
