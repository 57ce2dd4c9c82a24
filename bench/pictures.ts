import { setImmediate } from 'node:timers/promises';
import { installedLibraries, type Library } from '../src/drawing/canvas.js';
import { Renderer, renderPlainly } from '../src/drawing/renderer.js';
import type { Scene } from '../src/drawing/scene.js';
import { asSent } from '../src/drawing/scene.js';
import { itemAt, range } from '../src/engine/lists.js';
import { cpuMilliseconds, percentile, type Report, table } from './benchmark.js';
import type { Drawable, Subject } from './pictures/subjects.js';
import { courseSubjects, crowdSubjects, sheetSubjects } from './pictures/subjects.js';

const SUBJECTS: readonly (() => Subject[])[] = [crowdSubjects, sheetSubjects, courseSubjects];
// The plain way is slow, and costs the same whatever came before, so it draws only a sample.
const PLAIN_SAMPLE = 30;

/** The mean time and the median size of a picture. The ratios are to the first way: plain node-canvas, where it is installed. */
interface Cost {
  readonly way: string;
  readonly cpuMs: number;
  readonly bytes: number;
  readonly cpuRatio: number;
  readonly byteRatio: number;
}

export async function benchPictures(): Promise<Report> {
  const libraries = installedLibraries();
  const figures = [];
  // One kind at a time, or each would pay for the collector's passes over the others' games.
  for (const subjects of SUBJECTS) {
    for (const subject of subjects()) {
      const costs = await compare(subject, libraries);
      figures.push({ subject: subject.name, pictures: subject.measured.length, costs });
    }
  }
  const tables = figures.map(({ subject, pictures, costs }) =>
    table([[`${subject} (${pictures})`, 'CPU ms', 'KiB', 'CPU', 'Bytes'], ...costs.map(cells)]),
  );
  return { figures, text: tables.join('\n\n') };
}

async function compare({ before, measured }: Subject, libraries: Library[]): Promise<Cost[]> {
  const sample = sampleOf(measured);
  const ways = [];
  for (const library of libraries) {
    const plain = (scene: Scene) => renderPlainly(library, scene);
    const renderer = new Renderer(library);
    const ours = (scene: Scene) => renderer.render(scene);
    await measure(before.slice(0, 1), plain);
    // Plain goes first and last, since a shared machine's speed drifts by a third within a minute.
    const first = await measure(sample, plain);
    await measure(before, ours);
    const cost = await measure(measured, ours);
    const last = await measure(sample, plain);
    ways.push(
      { way: `plain, ${library.name}`, ...first, cpuMs: (first.cpuMs + last.cpuMs) / 2 },
      { way: `ours, ${library.name}`, ...cost },
    );
  }
  const unscaled = (scene: Scene) => renderPlainly(itemAt(libraries, 0), scene);
  ways.push({ way: 'plain, at 1,200 pixels', ...(await measure(sample, unscaled, (s) => s)) });
  const { cpuMs, bytes } = itemAt(ways, 0);
  return ways.map((way) => ({ ...way, cpuRatio: way.cpuMs / cpuMs, byteRatio: way.bytes / bytes }));
}

function sampleOf(pictures: readonly Drawable[]): readonly Drawable[] {
  if (pictures.length <= PLAIN_SAMPLE) return pictures;
  // Each a step further into its stretch, so that no rhythm in the pictures is favored.
  const stretch = Math.floor(pictures.length / PLAIN_SAMPLE);
  return range(PLAIN_SAMPLE).map((n) => itemAt(pictures, n * stretch + (n % stretch)));
}

async function measure(
  pictures: readonly Drawable[],
  render: (scene: Scene) => Buffer | Promise<Buffer>,
  scale = asSent,
) {
  const sizes: number[] = [];
  const cpuMs = await cpuMilliseconds(async () => {
    for (const picture of pictures) {
      sizes.push((await render(scale(picture.scene()))).length);
      // As the picture queue does. Native memory is freed only between turns of the event loop.
      await setImmediate();
    }
  });
  return { cpuMs: cpuMs / pictures.length, bytes: percentile(sizes, 0.5) };
}

function cells({ way, cpuMs, bytes, cpuRatio, byteRatio }: Cost): string[] {
  const ratios = [cpuRatio, byteRatio].map((ratio) => `${(100 * ratio).toFixed(1)}%`);
  return [way, cpuMs.toFixed(1), (bytes / 1024).toFixed(0), ...ratios];
}
