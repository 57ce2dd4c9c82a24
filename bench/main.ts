import { cpus } from 'node:os';
import type { Benchmark } from './benchmark.js';
import { benchDailyPosts } from './daily-posts.js';
import { benchGolfMatch } from './golf-match.js';
import { benchHistory } from './history.js';
import { benchFifty, benchLoad, benchSaturation } from './load.js';
import { benchPictures } from './pictures.js';
import { benchPlay } from './play.js';
import { benchLeaderboard } from './standings.js';
import { benchThinking } from './thinking.js';

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  // First, so that it starts cold and on a small heap, as the bot does.
  thinking: benchThinking,
  pictures: benchPictures,
  leaderboard: benchLeaderboard,
  play: benchPlay,
  load: benchLoad,
  saturation: benchSaturation,
  fifty: benchFifty,
  history: benchHistory,
  'daily-posts': benchDailyPosts,
  'golf-match': benchGolfMatch,
};
// These take minutes, and run only by name.
const LONG = ['play', 'load', 'saturation', 'fifty', 'history', 'daily-posts', 'golf-match'];

const args = process.argv.slice(2);
const json = args.includes('--json');
const names = args.filter((arg) => arg !== '--json');
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: npm run bench -- [--json] [${Object.keys(BENCHMARKS).join('] [')}]`);
  process.exit(2);
}

const machine = `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`;
const results: Record<string, object> = {};
if (!json) console.log(machine);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (names.length > 0 ? !names.includes(name) : LONG.includes(name)) continue;
  const { figures, text } = await run();
  results[name] = figures;
  if (!json) console.log(`\n${text}`);
}
if (json) console.log(JSON.stringify({ machine, ...results }, null, 2));
