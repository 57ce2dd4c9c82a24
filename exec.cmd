@rem `npm start` says `exec`, or a POSIX shell would keep SIGTERM from the bot.
@rem Windows has no such command and finds this file instead.
@%*
