import type { Translate } from '../../locale/translate.js';
import { STALL_DAYS } from '../../sessions/fairness.js';
import type { SessionRefusal } from '../../sessions/refusals.js';
import { relativeTime } from '../table/clock.js';
import { named } from '../text/seat-names.js';
import { showName } from '../text/user-text.js';

/** `kind` names the command that the player should reach for. */
export function explainRefusal(t: Translate, refusal: SessionRefusal, kind: string): string {
  switch (refusal.reason) {
    case 'noGame':
      return t('refusal-no-game', { kind });
    case 'channelBusy': {
      const { kind: other, status } = refusal.session;
      return t(`refusal-channel-has-${status === 'lobby' ? 'lobby' : 'game'}`, { kind: other });
    }
    case 'serverFull':
      return t('refusal-server-full', { limit: refusal.limit });
    case 'hostingTooMany':
      return t('refusal-hosting-too-many', { limit: refusal.limit });
    case 'tooManyComputers':
      return t('refusal-too-many-computers', { limit: refusal.limit });
    case 'noComputers':
      return t('refusal-no-computers');
    case 'noHintsInDaily':
      return t('refusal-no-hints-in-daily');
    case 'nothingToDecide':
      return t('refusal-nothing-to-decide');
    case 'attemptUsed':
      return t('refusal-attempt-used', { when: relativeTime(refusal.nextAt) });
    case 'spoiler':
      return t('refusal-spoiler', { kind });
    case 'notIdle':
      return t('refusal-not-idle');
    case 'notPaused':
      return t('refusal-not-paused');
    case 'gameOver':
      return t('refusal-game-over', { kind });
    case 'notBegun':
      return t('refusal-not-begun', { kind });
    case 'alreadyBegun':
      return t('refusal-already-begun');
    case 'alreadySeated':
      return t('refusal-already-seated');
    case 'kicked':
      return t('refusal-kicked');
    case 'hasLeft':
      return t('refusal-has-left');
    case 'inTournament':
      return t('refusal-in-tournament');
    case 'noHintsInTournament':
      return t('refusal-no-hints-in-tournament');
    case 'lateVote':
      return t('refusal-late-vote');
    case 'waitingListFull':
      return t('refusal-waiting-list-full');
    case 'stillPlaying': {
      const names = named(t, refusal.players).map(showName);
      return t('refusal-still-playing', { names: t.list(names, 'and', 4) });
    }
    case 'tableFull':
      return t('refusal-table-full', { seats: refusal.seats });
    case 'notSeated':
      return t('refusal-not-seated');
    case 'hostOnly':
      return t('refusal-host-only');
    case 'targetNotSeated':
      return t('refusal-target-not-seated');
    case 'kickSelf':
      return t('refusal-kick-self', { kind });
    case 'tooFewToKick':
      return t('refusal-too-few-to-kick', { kind, days: STALL_DAYS });
    case 'lastToStay':
      return t('refusal-last-to-stay', { kind });
    case 'alreadyVoted':
      return t('refusal-already-voted');
    case 'noMotion':
      return t('refusal-no-motion');
    case 'notYourButton': {
      const owner = named(t, refusal.seats)[refusal.owner];
      return owner
        ? t('refusal-button-of', { name: showName(owner) })
        : t('refusal-button-of-another');
    }
    case 'staleButton':
      return t('refusal-stale-button');
    case 'rules':
      return t('refusal-rules');
  }
}
