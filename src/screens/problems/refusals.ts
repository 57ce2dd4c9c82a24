import { STALL_DAYS } from '../../sessions/fairness.js';
import type { SessionRefusal } from '../../sessions/refusals.js';
import { relativeTime } from '../table/clock.js';
import { showName } from '../text/user-text.js';

export const UNKNOWN_CONTROL = 'That button is not one I know, so nothing changed. Try `/help`.';
export const UNKNOWN_GAME =
  'I have no record of that game here, so nothing changed. `/help` says how to start one.';
export const UNKNOWN_COMMAND = 'That command is not one I know. Try `/help`.';

/** `kind` names the command that the player should reach for. */
export function explainRefusal(refusal: SessionRefusal, kind: string): string {
  switch (refusal.reason) {
    case 'noGame':
      return `There is no game here. \`/${kind} start\` opens one.`;
    case 'channelBusy': {
      const { kind: other, status } = refusal.session;
      const way =
        status === 'lobby' ? `\`/${other} join\` takes a seat` : `\`/${other} table\` shows it`;
      return `This channel already has a game: ${way}. For a second game, use another channel or a thread.`;
    }
    case 'serverFull':
      return `This server has ${refusal.limit} games open, which is the limit. Finish or end one first.`;
    case 'hostingTooMany':
      return `You host ${refusal.limit} open games, which is the limit. Finish or leave one first.`;
    case 'tooManyComputers':
      return `A table takes ${refusal.limit} computers at most.`;
    case 'noComputers':
      return 'This game has no computer players.';
    case 'noHintsInDaily':
      return 'The daily challenge has no hints, so that it is the same for everyone.';
    case 'nothingToDecide':
      return 'You have nothing to decide just now. Ask again when it is your move.';
    case 'attemptUsed':
      return `You have had today's attempt. The next challenge opens ${relativeTime(refusal.nextAt)}.`;
    case 'spoiler':
      return `That would give away the dice. It stays hidden until you have finished \`/${kind} daily\` yourself.`;
    case 'notIdle':
      return 'That game is being played again, so it stays.';
    case 'notPaused':
      return 'The game is not paused.';
    case 'gameOver':
      return `That game is over, so nothing changed. \`/${kind} start\` opens a new one.`;
    case 'notBegun':
      return `The game has not begun. The host taps **Begin**, or types \`/${kind} begin\`.`;
    case 'alreadyBegun':
      return 'This game has already begun. New players can join the rematch, or start their own game in a thread.';
    case 'alreadySeated':
      return 'You already have a seat in this game.';
    case 'kicked':
      return 'You were removed from this game, so you cannot join it again. You can start your own in a thread.';
    case 'tableFull':
      return `All ${refusal.seats} seats are taken. You can start another game in a thread.`;
    case 'notSeated':
      return 'You have no seat in this game, so nothing changed. Seats are taken with **Join**, before a game begins.';
    case 'hostOnly':
      return 'Only the host, or a member with Manage Messages, can do that.';
    case 'targetNotSeated':
      return 'They have no seat in this game.';
    case 'kickSelf':
      return `To give up your own seat, use \`/${kind} leave\`.`;
    case 'tooFewToKick':
      return `Removing a player takes a majority, and two players cannot make one. Ask a moderator who is not playing, or propose \`/${kind} end\`. Someone who stalls an untimed game for ${STALL_DAYS} days can be removed without a vote.`;
    case 'lastToStay':
      return `The others have left, so play to the end and you finish ahead of them. \`/${kind} leave\` stops now, but you then share last place with them.`;
    case 'alreadyVoted':
      return 'Your vote is already counted.';
    case 'noMotion':
      return 'That vote is over, so nothing changed.';
    case 'notYourButton':
      return `That button is for ${refusal.owner ? showName(refusal.owner) : 'another player'}, so nothing changed.`;
    case 'staleButton':
      return 'That button was from an earlier move, so nothing changed.';
    case 'rules':
      return 'The rules do not allow that now.';
  }
}

export const FAULTS = {
  handling: 'Something went wrong on my side, so nothing changed. Please try again.',
  showing:
    'That went through, but I could not show it. Nothing is lost: `table` brings the game back.',
  locked: 'My records are busy, so nothing changed. Please try again in a moment.',
  storage:
    'I cannot save anything just now, so nothing changed. My disk may be full, or my records damaged: please tell whoever runs this bot. Your game will wait.',
  rebuilt: 'This game was damaged, and I have rebuilt it with every move. Please try again.',
  closed:
    'Sorry: that game was damaged, and I had to close it. It does not count, and you can start a new one.',
};

export function tooFast(perSecond: number): string {
  return `That is too fast, so nothing changed. I take ${perSecond} taps or commands a second from one person.`;
}
