### /dicebag: a server's settings, and a person's own.

## Descriptions of commands and options, and names of choices: at most 100 characters.

dicebag-command = This server's settings and boards, and your data
dicebag-settings-command = See or change this server's defaults (Manage Server)
dicebag-settings-language-option = The language of public messages
dicebag-settings-language-auto = That of whoever opens the game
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
