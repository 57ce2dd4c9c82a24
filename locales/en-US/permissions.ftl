### Warnings that Discord keeps the bot from doing something. Keep each under 250 characters.

## When a picture or a file cannot be sent.

in-words-barred = Discord does not let me attach files here, so here it is in words.
in-words-undrawn = I could not draw the picture, so here it is in words.
no-file-barred = Discord does not let me attach files here. Ask again in a direct message to me.
no-file-undrawn = I could not draw the picture. Ask again in a direct message to me.

## Under a game's public message.

missing-bot-user = Only my commands were added to this server. You can play, but after a quiet spell this message may lag. A manager can fix that with my invite link.
# "Manage Threads" is a permission: use Discord's own name for it.
missing-thread-member = I am not in this private thread. You can play, but after a quiet spell this message may lag. Mention me here to add me, or give me **Manage Threads**.
# $permissions is a list of $count of the names below.
missing-permissions =
    { $count ->
        [1] I lack the permission { $permissions } here.
       *[other] I lack the permissions { $permissions } here.
    } You can play, but after a quiet spell this message may lag or lose its pictures. A moderator can fix that in the channel's settings.

## Permissions, exactly as Discord's settings name them in this language.

permission-view-channel = View Channel
permission-connect = Connect
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
