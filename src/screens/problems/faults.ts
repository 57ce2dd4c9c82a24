export const FAULTS = {
  handling: 'Something went wrong on my side, so nothing changed. Please try again.',
  showing:
    'That went through, but I could not show it. Nothing is lost: `table` brings the game back.',
  locked: 'My records are busy, so nothing changed. Please try again in a moment.',
  storage:
    'I cannot save anything just now, so nothing changed. My disk may be full: please tell whoever runs this bot. Your game will wait.',
  rebuilt: 'This game was damaged, and I have rebuilt it with every move. Please try again.',
  closed:
    'Sorry: that game was damaged, and I had to close it. It does not count, and you can start a new one.',
};

export function tooFast(perSecond: number): string {
  return `That is too fast, so nothing changed. I take ${perSecond} taps or commands a second from one person.`;
}
