### A person's own data. Commands in backticks stay in English.

privacy-nothing-held = Dicebag holds nothing about you.
# Above a file to download.
privacy-all-held =
    { $games ->
        [one] Here is all that Dicebag holds about you: { $games } game.
       *[other] Here is all that Dicebag holds about you: { $games } games.
    } `/dicebag forget-me` erases it.
privacy-forget-warning = This erases your name, results and standings in **every** server, and takes you out of the games you are in. Other players keep their results. It cannot be undone.
# A button.
privacy-forget-button = Erase my data
privacy-forgotten = Done: Dicebag holds nothing about you. If you play again, you start afresh.
# Takes the place of a game's public message.
privacy-game-erased = This game is closed, and its record has been erased.
