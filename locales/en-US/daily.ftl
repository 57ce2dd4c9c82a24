### The daily challenge: one solo game a day, with the same dice for everyone.
### $date is a date, "3 May 2026". $score is a score with its unit, "12 crosses".
### $when is a countdown that Discord words itself, with its preposition: "in 3 hours".

# Small print above the first move, and then above each later one.
daily-opening = **Daily challenge.** Same dice for all, one attempt. It ends { $when }.
daily-under-way = **Daily challenge.** { $date }.
daily-title = Daily challenge, { $date }
daily-day-over = That day is over.
daily-timed-out = The day ended before you finished, so it counts as **{ $score }**.
daily-finished-next-open = You finished with **{ $score }**. The next one is open.
daily-finished-next-opens = You finished with **{ $score }**. The next one opens { $when }.
# The command stays in English.
# $kind is the game's slash command, such as "america".
daily-see-others = `/leaderboard game:{ $kind } board:daily` shows how the others did.
daily-earlier-over = The challenge of { $date } is over. Here is today's.
daily-earlier-scored = The challenge of { $date } is over, and it counts as **{ $score }**. Here is today's.
# $kind is the game's slash command, such as "america".
daily-needs-no-leaving = There is no game in this channel, and your daily challenge needs no leaving: just stop, and come back with `/{ $kind } daily`. It ends { $when }, and is then scored as it stands.

## A result that is shared in a channel.

# $game is the game's name.
# $number is the challenge's number, counted in days.
daily-shared-title = **{ $game }** #{ $number }, { $date }
daily-shared-result = **{ $name }** finished with **{ $score }**.

## Buttons: at most 80 characters, and best under 18.

daily-play-todays = Play today's
daily-share = Share, without spoilers
daily-play = Play the daily
