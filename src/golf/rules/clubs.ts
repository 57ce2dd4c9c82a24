export const CLUBS = ['putter', 'wedge', '9-iron', '6-iron', '4-iron', 'wood'] as const;

export type Club = (typeof CLUBS)[number];

export type Face = { readonly triangle: boolean } & (
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'dots'; readonly value: number }
  | { readonly kind: 'carry' }
  | { readonly kind: 'curve' }
);

export const FACES: Readonly<Record<Club, readonly Face[]>> = {
  putter: parseFaces('• • ••'),
  wedge: parseFaces('1 2 •• •• •• ••'),
  '9-iron': parseFaces('1 2 3▲ 4 → ••• ••• •••'),
  '6-iron': parseFaces('1 2 3▲ 4 → → ↷ ••• •••• ••••'),
  '4-iron': parseFaces('1 2▲ 3 4▲ 5 6▲ → → ↷ ↷ ↷ •••••'),
  wood: parseFaces('1 2▲ 3 4▲ 5 6▲ 7 → → → → → → → → → →▲ →▲ ↷ ••••••'),
};

function parseFaces(text: string): Face[] {
  return text.split(' ').map((word): Face => {
    const triangle = word.endsWith('▲');
    const mark = word.replace('▲', '');
    if (mark === '→') return { kind: 'carry', triangle };
    if (mark === '↷') return { kind: 'curve', triangle };
    if (mark.startsWith('•')) return { kind: 'dots', value: mark.length, triangle };
    return { kind: 'number', value: Number(mark), triangle };
  });
}
