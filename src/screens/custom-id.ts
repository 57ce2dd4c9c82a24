// Buttons outlive restarts and upgrades, so an id says all that a click needs, and what an action
// means under a version never changes.
const VERSION = '1';

export type Action =
  | 'join'
  | 'leave'
  | 'begin'
  | 'computer'
  | 'dismiss'
  | 'review'
  | 'replay'
  | 'clip'
  | 'history'
  | 'vote'
  | 'resume'
  | 'replace'
  | 'forget'
  | 'unstrike'
  | 'rematch'
  | 'start'
  | 'second'
  | 'wait'
  | 'close'
  | 'finish'
  | 'challenge'
  | 'tournament'
  | 'map'
  | 'course'
  | 'daily'
  | 'share'
  | 'rules'
  | 'learn'
  | 'help'
  | 'look'
  | 'board'
  | 'panel'
  | 'press';

export interface CustomId {
  readonly action: string;
  readonly args: readonly string[];
}

export function makeCustomId(action: Action, ...args: readonly (string | number)[]): string {
  return [VERSION, action, ...args].join(':');
}

export function parseCustomId(text: string): CustomId | undefined {
  const [version, action, ...args] = text.split(':');
  return version === VERSION && action !== undefined ? { action, args } : undefined;
}

export function parseCount(text: string | undefined): number | undefined {
  return text !== undefined && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
