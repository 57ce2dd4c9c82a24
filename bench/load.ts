import { type Report, table } from './benchmark.js';
import type { Plan } from './load/parties.js';
import { type Figures, type Run, withLoadRig } from './load/rig.js';

const THOUSAND_GAMES: readonly Plan[] = [
  { kind: 'america', players: 1, games: 400 },
  { kind: 'america', players: 3, games: 400 },
  { kind: 'golf', players: 3, games: 200 },
];
const RATE = 100;
const ANSWER_TARGET_MS = 250;
const LOWEST_RATE = 70;
const HIGHEST_RATE = 500;

export function benchLoad(): Promise<Report> {
  return withLoadRig(THOUSAND_GAMES, async (run) => {
    const rate = Number(process.env.LOAD_RATE ?? RATE);
    await warmUp(run, rate);
    return report([await run(rate, Number(process.env.LOAD_SECONDS ?? 300))]);
  });
}

/** Raises the rate until answers are late, goes well past that, and comes back. */
export function benchSaturation(): Promise<Report> {
  return withLoadRig(THOUSAND_GAMES, async (run) => {
    await warmUp(run, LOWEST_RATE);
    const runs: Figures[] = [];
    let rate = LOWEST_RATE;
    for (; rate < HIGHEST_RATE; rate += 10) {
      const figures = await run(rate, 15);
      runs.push(figures);
      if (figures.answerP99 > ANSWER_TARGET_MS) break;
    }
    return report([...runs, await run(1.5 * rate, 15), await run(LOWEST_RATE, 15)]);
  });
}

/** Each of fifty players taps about once in two seconds, for a whole game. */
export function benchFifty(): Promise<Report> {
  return withLoadRig([{ kind: 'america', players: 50, games: 1, fresh: true }], async (run) =>
    report([await run(25, 100)]),
  );
}

/** Players open their panels, and the compiler warms up. */
export async function warmUp(run: Run, rate: number, taps = 2500): Promise<void> {
  await run(rate / 2, 10, 'taps');
  await run(rate, taps / rate, 'taps');
}

export function report(runs: readonly Figures[]): Report {
  const row = (name: string, cell: (figures: Figures) => string | number): string[] => [
    name,
    ...runs.map((figures) => `${cell(figures)}`),
  ];
  const text = table([
    row('Moves a second, seconds', (f) => `${f.rate}, ${f.seconds}`),
    row('Taps', (f) => f.taps),
    row('Unanswered, deferred, refused', (f) => `${f.unanswered}, ${f.deferred}, ${f.refused}`),
    row('Moves answered, logged', (f) => `${f.moves}, ${f.logged}`),
    row('To the answer: p50, p99 ms', (f) => `${f.answerP50}, ${f.answerP99}`),
    row('To the table: p50, p99, most ms', (f) => `${f.tableP50}, ${f.tableP99}, ${f.tableMax}`),
    row('Caught up after, ms', (f) => f.catchUpMs),
    row('CPU', (f) => `${Math.round(100 * f.cpuShare)}%`),
    row('Resident MB, by fifths', (f) => f.residentMegabytes.join(' ')),
    row('Most channel requests a second', (f) => f.channelPeak),
    row('Faults', (f) => f.faults.length),
  ]);
  return {
    figures: runs,
    text: [text, ...runs.flatMap(({ faults }) => faults.slice(0, 3))].join('\n'),
  };
}
