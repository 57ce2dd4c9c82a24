### /dicebag: a server's settings, and a person's own.

## Descriptions of commands and options, and names of choices: at most 100 characters.

dicebag-command = This server's settings and boards, and your data
dicebag-settings-command = See or change this server's defaults (Manage Server)
dicebag-settings-language-option = The language of public messages
dicebag-settings-language-auto = That of whoever opens the game
dicebag-settings-timezone-option = When the day turns here: a city, or a zone such as Europe/Paris
dicebag-settings-daily-channel-option = Where to post the daily challenge each day
dicebag-settings-daily-hour-option = At what hour, from 0 to 23; 9 if left out
dicebag-settings-daily-post-option = False stops the daily post
dicebag-me-timezone-option = When your day turns outside a server: a city, or a zone such as Europe/Paris
dicebag-my-data-command = Get all that Dicebag stores about you, as a file
dicebag-forget-me-command = Erase all that Dicebag stores about you
dicebag-me-command = See or change your own settings
dicebag-me-language-option = The language of your private messages
dicebag-me-language-auto = That of your Discord
dicebag-me-pictures-option = False plays in words, for a screen reader or a thin connection
dicebag-me-pings-option = Whether you are pinged when a game waits for you

## Answers. Words in `backticks` are the names of commands and options, which stay English.

settings-need-server = Settings belong to a server. Here, give `start` its options.
# "Manage Server" is a permission: use Discord's own name for it.
settings-need-manager = Changing the settings takes Manage Server.
settings-heading = Unless `start` says otherwise, games in this server use:
# $option is an option's name, and $value what it is set to.
settings-line = `{ $option }`: { $value }
me-heading = Your settings, in every server:
me-pictures-on = `pictures`: on.
me-pictures-off = `pictures`: off. Your private messages describe the game in words, and you play there.
me-pings-on = `pings`: on. You are pinged when a timed game waits for you.
me-pings-off = `pings`: off. The clock still runs.
# $zone is a time zone, and $time a weekday and an hour: "Monday 14:05".
settings-zone = { $zone }, where it is { $time }.
settings-unknown-zone = I know no time zone or city called “{ $typed }”. Try a large city near you, in English, or a zone such as `Europe/Paris`.
# $hour is from 0 to 23.
settings-daily-on = `daily-channel`: { $channel }, each day at { $hour }:00.
settings-daily-off = `daily-channel`: none, so there is no daily post.
settings-needs-daily-channel = The daily post needs a `daily-channel` too.
settings-channel-unseen = Choose a channel that you can see.
# It follows a refusal.
settings-unchanged = Nothing was changed.
# $permissions is a list of $count names of permissions.
posts-need-permissions =
    { $count ->
        [1] To post in { $channel }, I need the permission { $permissions } there.
       *[other] To post in { $channel }, I need the permissions { $permissions } there.
    }
posts-need-bot-user = I cannot post by myself, since only my commands were added to this server. My invite link fixes that.
