### Descriptions of the commands that every game has, of their options, and names of their choices.
### Discord takes at most 100 characters for each. "(host)" says who may use the command.

# $game is the game's name.
command-game = Play { $game }
command-start = Open a game in this channel
command-start-pace = How long each move may take
command-start-thread = Open the game in a new thread
command-start-hours = At your own pace: how many hours it stays open; 24 if left out
command-daily = Today's challenge: alone, with the same dice as everyone
command-computer = Seat a computer player in the lobby (host)
command-computer-level = How well it plays; normal if left out
command-computer-level-easy = Easy
command-computer-level-normal = Normal
command-computer-level-expert = Expert
command-hint = See the expert's move. The table is told, and your result is marked as assisted
command-review = See what was luck in your last game, and what you could do better
command-join = Take a seat
command-leave = Give up your seat. In mid-game that counts as last place, or as an abandoned solo
command-begin = Begin the game (host)
command-kick = Remove a player (host; by majority in mid-game)
# The player to remove.
command-kick-player = Who goes
command-end = End the game with no result (host; by majority in mid-game). A solo counts as abandoned
command-resume = Go on with a game that has paused
command-table = Bring the game to the bottom of the chat
command-rules = Learn the game in a minute
command-help = What Dicebag plays, and how to start
command-learn = Learn a game by playing a few moves, in private
# Which game to learn.
command-learn-game = Which
command-games = Your open games, and the lobbies that you can join
command-challenge = Invite one person to a game
command-challenge-player = Whom to invite
command-challenge-game = Which game
# On the menu of a user: at most 32 characters, and only letters and spaces.
command-challenge-menu = Challenge
