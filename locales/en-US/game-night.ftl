### Threads, latecomers, games at everyone's own pace, challenges and `/games`.
### $name is one player. $names is a list of players, and $count how many they are.
### $title is a game's title. $score is a score with its unit: "12 crosses".
### $when is a time that Discord words itself, with its preposition: "in 2 minutes".
### A button takes at most 80 characters, and is best under 18.

## Threads.

thread-not-here = I cannot open a thread from here. That takes an ordinary text channel of a server that has added me.
thread-needs-bot-user = I cannot open a thread, since only my commands were added to this server. A manager can fix that with my invite link.
# $permissions is a list of $count names of permissions.
thread-needs-permissions =
    { $count ->
        [1] To open a thread, I need the permission { $permissions } here.
       *[other] To open a thread, I need the permissions { $permissions } here.
    }
thread-opened-in = The game has a thread of its own, and its card is in { $channel }.

## The card that a channel shows for a game in a thread.

card-lobby = Waiting for players
# A bar follows it, which shows how far the game has got.
card-under-way = Under way
# $done is how many have played their whole sheet.
card-own-pace = Own pace · { $done } done · closes { $when }
# $channel is a link to the thread.
card-begin-there = The host taps **{ lobby-begin }** in { $channel }.
card-ended = **{ $title }** closed without a result.
card-no-thread = Discord would not let me open a thread for **{ $title }**, so it has closed.
# Three buttons, each a link to the game's thread.
card-watch = Watch
card-go = Go to the table
card-see-result = See the result

# In a server that shows the bot's answers to the asker alone. $kind is a game's slash command, such as "golf".
lobby-unseen = Only you can see this. Friends in that channel can take a seat with `/{ $kind } join`.

## Buttons for someone who was refused a seat.

offer-start = Start a game
offer-thread = Start in a thread
offer-second-table = Second table
offer-join = Join this game
offer-rematch = Seat me in the rematch
# The answer to the last of them.
offer-rematch-taken = You have a seat in the rematch. I will ping you when this game is over.

## Latecomers, who join a game under way.

late-offer = This game is under way, but you can join and catch up on the same dice, in private. Nobody waits for you until you have caught up, and your seat is unrated.
# A button.
late-join = Join late
late-catching-up =
    { $count ->
        [1] { $names } is catching up.
       *[other] { $names } are catching up.
    }
late-own-catching-up = You are catching up, so nobody waits for you. This seat is unrated.
late-left-behind = The others finished before you caught up. You can still play the rest, just for fun.
# A button.
late-finish = Play the rest
# In brackets after a name and a score.
late-note = joined late, unrated

## A game that everyone plays at their own pace.

own-pace-invite = Everyone gets the same dice, and plays when they like. Tap **{ own-pace-play }** to take part. Scores stay secret until it closes { $when }.
# A button.
own-pace-play = Play
# A button for the host, once all are done.
own-pace-close = Close and show the result
own-pace-close-alone = Nobody else has joined yet, and once it is closed nobody can.
own-pace-finished = You are done, with **{ $score }**.
own-pace-result-comes = The result comes { $when }, or sooner if the host closes the game.
own-pace-walkover = Nobody else played a quarter of the game, so it counts for a score but earns no win or rating.
own-pace-hours-only = `hours` goes with `pace:own`, so nothing was opened.

## Pings. They speak to the players that they mention.

reminder-own-pace =
    { $count ->
        [1] { $names }: this game closes { $when }, and you have not finished.
       *[other] { $names }: this game closes { $when }, and you have not finished.
    }
reminder-result = { $names }: the result is in.
reminder-rematch =
    { $count ->
        [1] { $names }: the game is over, and you have a seat in its rematch.
       *[other] { $names }: the game is over, and you have seats in its rematch.
    }

## Challenges. $game is a game's name.

# $rival is a mention of the person who is spoken to.
challenge-call = { $rival }: **{ $name }** challenges you to **{ $game }**.
challenge-lapses = The challenge lapses { $when }.
challenge-lapsed = A challenge has lapsed.
challenge-declined = { $name } declined a challenge.
challenge-withdrawn = { $name } withdrew a challenge.
challenge-gone = That challenge is no longer open.
challenge-not-yours = That challenge is for someone else to answer.
challenge-needs-person = Challenge another person. To play a computer, start a game and add one.
challenge-needs-company = Nobody else can see this chat. Challenge them in a server, or in a chat that you share.
challenge-already-open = { $name } has a challenge from you already.
challenge-too-many = Your open challenges have reached the limit of { $limit }. Wait for an answer, or withdraw one with **{ challenge-decline }**.
# Two buttons, and the placeholder of a menu.
challenge-accept = Accept
challenge-decline = Decline
challenge-other-game = Make it another game

## `/games`.

games-own = Your games
games-none = You have no game open.
games-lobbies = Open to join
games-daily = { $title }, daily challenge
games-your-move = Your move
games-your-move-until = Your move, and time runs out { $when }
# Buttons. $number is the game's place in the list.
games-play = { $number }. Play
games-go = { $number }. Go there
games-start = Start { $game }
