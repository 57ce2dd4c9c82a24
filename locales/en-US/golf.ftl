### Roll In One, the golf game: what it is, and the names of its parts.
### The course is made of hexes. A "cube" is a penalty marker (not a die), and a ball on the green is "home".
### A name that is typed may have `.aliases`, other ways to type it. No two things of a kind may share one.

# The game's own name.
golf-name = Roll In One
golf-pitch = Golf with dice, for 1 to 5. Pick a club, roll until the ball lands, and race the others to the green.
golf-tie-break = A tie goes to whoever took fewer cubes.
# In a lobby's list of options.
golf-lobby-holes =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
golf-lobby-random = Holes are built for you

## Scores. They stand alone, as after a name and a colon.

golf-score-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
golf-score-level = level par
golf-score-over = { $count } over par
golf-score-under = { $count } under par

## The leaderboard and the stats card. Pictures show the three labels: about 18 letters each.

golf-standings-score = Against par
golf-standings-holes-in-one = Holes-in-one
golf-standings-favorite-club = Favorite club
golf-standings-scored-games = Scores count in solo rounds of the usual length with `course:random`.

## Punctuation.

# $label is a name, such as a player's, a card's or a compass point's. $text is a score, or whole sentences.
golf-entry = { $label }: { $text }
# A card, a power or the "curve" face, with the way that it steers the ball: "Gust left". Also a button.
golf-steered =
    { $label } { $side ->
        [left] left
        [right] right
       *[straight] straight
    }

## Clubs, which are typed. Three buttons share a row, and pictures show them: about 10 letters.

golf-club-putter = Putter
    .aliases = putt
golf-club-wedge = Wedge
golf-club-9-iron = 9 Iron
    .aliases = 9i, nine iron, iron 9
golf-club-6-iron = 6 Iron
    .aliases = 6i, six iron, iron 6
golf-club-4-iron = 4 Iron
    .aliases = 4i, four iron, iron 4
golf-club-wood = Wood
    .aliases = driver

## Faces of a club's die, in a list such as "3, carry, curve, 2 dots".

golf-face-dots =
    { $count ->
        [one] { $count } dot
       *[other] { $count } dots
    }
# A straight arrow: the ball flies on.
golf-face-carry = carry
# A bent arrow: the player steers.
golf-face-curve = curve

## The six directions, which are typed.

golf-direction-east = East
golf-direction-north-east = North-east
golf-direction-north-west = North-west
golf-direction-west = West
golf-direction-south-west = South-west
golf-direction-south-east = South-east

## Their usual abbreviations, of one or two letters. They are typed, and are on buttons and the compass.

golf-compass-east = E
golf-compass-north-east = NE
golf-compass-north-west = NW
golf-compass-west = W
golf-compass-south-west = SW
golf-compass-south-east = SE

## Ways to steer a ball in flight. They are buttons, and are typed.

golf-side-left = Left
golf-side-straight = Straight on
golf-side-right = Right

## A player's ball, shown in brackets after their name. Typing it names that player.

golf-ball-blue = the blue ball
    .aliases = blue
golf-ball-red = the red ball
    .aliases = red
golf-ball-yellow = the yellow ball
    .aliases = yellow
golf-ball-purple = the purple ball
    .aliases = purple
golf-ball-white = the white ball
    .aliases = white

## Terrain.

# A bare label in the middle of a line, as in "B7 · sand" or "Ann: sand". Other messages call it $ground.
golf-ground =
    { $terrain ->
        [fairway] fairway
        [trees] trees
        [sand] sand
        [water] water
        [tee] tee
        [green] green
       *[rough] rough
    }

## Tiles that a hole is built from, named for their landscape. They are buttons, are typed, and a
## picture shows them: about 11 letters. The Pot Hole has one small deep bunker, the Gateway a fairway
## between bunkers, the Dogleg and the Elbow a bend, and the Fork a fairway that divides.

golf-tile-avenue = Avenue
golf-tile-meadow = Meadow
golf-tile-pond = Pond
golf-tile-lake = Lake
golf-tile-creek = Creek
golf-tile-island = Island
golf-tile-beach = Beach
golf-tile-bunker = Bunker
golf-tile-gateway = Gateway
golf-tile-dunes = Dunes
golf-tile-pot-hole = Pot Hole
golf-tile-grove = Grove
golf-tile-forest = Forest
golf-tile-dogleg = Dogleg
golf-tile-elbow = Elbow
golf-tile-fork = Fork
golf-tile-heath = Heath
golf-tile-willows = Willows
golf-tile-narrows = Narrows
