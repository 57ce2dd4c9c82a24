import type { Action, FromPage, Outcome, ToPage, View } from '../protocol.js';

const RETRY_INTERVAL = 1000;
const OFFLINE: Outcome = { ok: false, problem: 'The playground is not running.' };

export type Act = (action: Action) => Promise<Outcome>;

interface Listener {
  onOpen(): void;
  onClose(): void;
  onView(view: View): Promise<void>;
}

/** Stays connected through restarts. An action resolves only once its effect is on the page. */
export function connect(listener: Listener): Act {
  const waiting = new Map<number, (outcome: Outcome) => void>();
  let lastTicket = 0;
  let inbox = Promise.resolve();
  let socket = open();

  function open(): WebSocket {
    const opened = new WebSocket(`ws://${location.host}/chat`);
    opened.addEventListener('open', listener.onOpen);
    opened.addEventListener('message', ({ data }: MessageEvent<string>) => {
      inbox = inbox.then(() => receive(JSON.parse(data))).catch(reportError);
    });
    opened.addEventListener('close', () => {
      for (const ticket of waiting.keys()) settle(ticket, OFFLINE);
      listener.onClose();
      setTimeout(() => {
        socket = open();
      }, RETRY_INTERVAL);
    });
    return opened;
  }

  async function receive(message: ToPage): Promise<void> {
    if (message.kind === 'view') await listener.onView(message.view);
    else settle(message.ticket, message.outcome);
  }

  function settle(ticket: number, outcome: Outcome): void {
    waiting.get(ticket)?.(outcome);
    waiting.delete(ticket);
  }

  return async (action) => {
    if (socket.readyState !== WebSocket.OPEN) return OFFLINE;
    const ticket = ++lastTicket;
    socket.send(JSON.stringify({ ticket, action } satisfies FromPage));
    return new Promise((resolve) => waiting.set(ticket, resolve));
  };
}
