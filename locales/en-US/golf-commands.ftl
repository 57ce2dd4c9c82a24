### Roll In One: descriptions of /golf and its options, and names of choices. At most 100 characters each.

# The number of holes to play.
golf-option-holes = How many; by default three to five
golf-option-course = Who builds the holes, or which course to play
golf-choice-designed = The players, in turn
golf-choice-random = Random

golf-command-tile = Lay a tile of the hole that you are building
golf-option-tile = One of those on offer
# The place for the tile.
golf-option-slot = Its letter in the picture
golf-option-rotation = Sixths of a turn, clockwise
golf-command-take-back = Take up the last tile that you laid
golf-command-green = Place the green, which finishes the hole
# The hex for the green.
golf-option-hex = Its label in the picture, such as B7
golf-command-surprise = Have the hole built for you

golf-command-shot = Choose a club and a direction, and see the odds
golf-option-club = From Putter to Wood
golf-option-direction = A compass point, such as NE
golf-command-roll = Roll your club's die
golf-option-all = Let it fly: roll until the shot ends or needs a decision
golf-command-steer = Steer the curve that you rolled
golf-option-side = Left, right or straight on
golf-command-card = Play a caddie card, or use your golfer's power
# Which card or power.
golf-option-card = Which
golf-option-target = Whose ball, for Fore!
golf-option-way = A compass point for a nudge; left or right for a steer
golf-command-accept = Let your shot stand, and keep your cards

golf-command-hand = See your golfer and your cards, and plan your next shot
golf-command-course = Look at the hole
golf-command-scorecard = Look at the scores
golf-command-odds = See where a shot of yours may end, on any turn
