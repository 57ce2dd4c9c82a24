### Why a command or a tap was turned down, or failed. All are private replies.
### $kind is a game's slash command, such as "golf". Commands in backticks stay in English.

unknown-control = That button is not one I know, so nothing changed. Try `/help`.
unknown-game = I have no record of that game here, so nothing changed. `/help` says how to start one.
unknown-command = That command is not one I know. Try `/help`.

## Refusals.

refusal-no-game = There is no game here. `/{ $kind } start` opens one.
refusal-channel-has-lobby = This channel already has a game: `/{ $kind } join` takes a seat.
refusal-channel-has-game = This channel already has a game: `/{ $kind } table` shows it.
refusal-server-full =
    { $limit ->
        [one] This server has { $limit } game open, which is the limit. Finish or end it first.
       *[other] This server has { $limit } games open, which is the limit. Finish or end one first.
    }
refusal-hosting-too-many =
    { $limit ->
        [one] You host { $limit } open game, which is the limit. Finish or leave it first.
       *[other] You host { $limit } open games, which is the limit. Finish or leave one first.
    }
refusal-too-many-computers =
    { $limit ->
        [one] A table takes { $limit } computer at most.
       *[other] A table takes { $limit } computers at most.
    }
refusal-no-computers = This game has no computer players.
refusal-no-hints-in-daily = The daily challenge has no hints, so that it is the same for everyone.
refusal-nothing-to-decide = You have nothing to decide just now. Ask again when it is your move.
# $when is a countdown that Discord words itself, with its preposition: "in 3 hours".
refusal-attempt-used = You have had today's attempt. The next challenge opens { $when }.
# They asked to see someone else's daily challenge.
refusal-spoiler = That would give away the dice. It stays hidden until you have finished `/{ $kind } daily` yourself.
# They asked to replace an idle game.
refusal-not-idle = That game is being played again, so it stays.
refusal-not-paused = The game is not paused.
refusal-game-over = That game is over, so nothing changed. `/{ $kind } start` opens a new one.
refusal-not-begun = The game has not begun. The host taps **{ lobby-begin }**, or types `/{ $kind } begin`.
refusal-already-begun = This game has already begun.
refusal-already-seated = You already have a seat in this game.
refusal-kicked = You were removed from this game, so you cannot join it again.
refusal-table-full =
    { $seats ->
        [one] The { $seats } seat is taken.
       *[other] All { $seats } seats are taken.
    }
refusal-not-seated = You have no seat in this game, so nothing changed.
# "Manage Messages" is a permission: use Discord's own name for it.
refusal-host-only = Only the host, or a member with Manage Messages, can do that.
# "They" is the one person whom the reader tried to remove.
refusal-target-not-seated = They have no seat in this game.
refusal-kick-self = To give up your own seat, use `/{ $kind } leave`.
refusal-too-few-to-kick =
    Removing a player takes a majority, and two players cannot make one. Ask a moderator who is not playing, or propose `/{ $kind } end`. Someone who stalls an untimed game for { $days ->
        [one] { $days } day
       *[other] { $days } days
    } can be removed without a vote.
refusal-last-to-stay = The others have left, so play to the end and you finish ahead of them. `/{ $kind } leave` stops now, but you then share last place with them.
refusal-already-voted = Your vote is already counted.
refusal-no-motion = That vote is over, so nothing changed.
refusal-button-of = That button is for { $name }, so nothing changed.
refusal-button-of-another = That button is for another player, so nothing changed.
refusal-stale-button = That button was from an earlier move, so nothing changed.
refusal-rules = The rules do not allow that now.
refusal-too-fast =
    { $count ->
        [one] That is too fast, so nothing changed. I take { $count } tap or command a second from one person.
       *[other] That is too fast, so nothing changed. I take { $count } taps or commands a second from one person.
    }
# They tapped a lobby's Leave button a moment too late.
refusal-just-begun = The game has just begun. Leaving now counts as last place: if you mean to, use `/{ $kind } leave`.
refusal-review-not-ready = Your review will be ready when the others have finished this game.
refusal-nothing-to-review = There is nothing to review yet. Play a game to its end: `/{ $kind } start`.
refusal-review-not-yours = A review is for those who played in that game.
refusal-has-left = You have given up your seat in this game, and cannot take it again.
refusal-late-vote = Only those who were here from the start can vote. You can leave whenever you like.
refusal-waiting-list-full = Every seat in the rematch is promised already.
refusal-still-playing = The game can close once everyone is done. Still playing: { $names }.
# "Use External Apps" is a permission: use Discord's own name for it.
refusal-forced-private = Nobody else would see that, since you lack **Use External Apps** here. Try it in a direct message with them.
refusal-already-shared = You have shared that result here already.

## Faults of the bot's own. "My records" are its database.

fault-handling = Something went wrong on my side, so nothing changed. Please try again.
fault-showing = That went through, but I could not show it. Nothing is lost: `table` brings the game back.
fault-locked = My records are busy, so nothing changed. Please try again in a moment.
fault-storage = I cannot save anything just now, so nothing changed. My disk may be full, or my records damaged: please tell whoever runs this bot. Your game will wait.
fault-rebuilt = This game was damaged, and I have rebuilt it with every move. Please try again.
fault-closed = Sorry: that game was damaged, and I had to close it. It does not count, and you can start a new one.
