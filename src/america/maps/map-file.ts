import { z } from 'zod';
import { COLORS } from '../rules/dice.js';
import { edgeSteps, MAP_WIDTH, parseOutline } from './shapes.js';

const words = z.string().trim().min(1);
const point = z.tuple([z.number(), z.number()]);
const outline = z
  .string()
  .regex(/^\d{1,3},\d{1,3}( \d{1,3},\d{1,3}){2,}$/, 'expected corners such as "2,2 9,2 9,8"')
  .transform(parseOutline);

const areaSchema = z.strictObject({
  id: z.string().regex(/^[A-Za-z0-9]{1,16}$/, 'expected 1 to 16 letters or digits'),
  name: words,
  aliases: z.array(words).default([]),
  color: z.enum(COLORS),
  neighbors: z.array(z.string()),
  shape: z.array(outline).min(1),
  labelAt: point,
  markAt: point,
});

const mapSchema = z.strictObject({
  name: words,
  title: words,
  default: z.boolean().default(false),
  noun: z.strictObject({ one: words, many: words }),
  powers: z.enum(['all', 'color-change']),
  regions: z.record(z.enum(COLORS), words),
  height: z.int().min(20).max(150),
  titleAt: point,
  areas: z.array(areaSchema).min(1),
});

export type MapFile = z.infer<typeof mapSchema>;
export type AreaEntry = MapFile['areas'][number];

/** Throws with every fault found, each on a line that names the file and the area. */
export function parseMapFile(fileName: string, text: string): MapFile {
  const json = parseJson(fileName, text);
  const parsed = mapSchema.safeParse(json);
  if (!parsed.success) {
    throw faulty(
      fileName,
      parsed.error.issues.map(({ path, message }) => `${placeOf(json, path)}: ${message}`),
    );
  }
  const { areas, height } = parsed.data;
  const steps = new Map(areas.map((area) => [area, edgeSteps(area.shape)]));
  const faults = areas.flatMap((area) =>
    [...areaFaults(area, areas), ...boundsFaults(area, height), ...borderFaults(area, steps)].map(
      (fault) => `area ${area.id}: ${fault}`,
    ),
  );
  if (faults.length > 0) throw faulty(fileName, faults);
  return parsed.data;
}

function parseJson(fileName: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw faulty(fileName, [String(error)]);
  }
}

function faulty(fileName: string, faults: readonly string[]): Error {
  return new Error(faults.map((fault) => `${fileName}: ${fault}`).join('\n'));
}

const areaIdsSchema = z.object({
  areas: z.array(z.object({ id: z.string() }).nullable().catch(null)),
});

function placeOf(json: unknown, path: readonly PropertyKey[]): string {
  const [key, index, ...rest] = path;
  if (key !== 'areas' || typeof index !== 'number') return path.join('.') || 'top level';
  const id = areaIdsSchema.parse(json).areas[index]?.id ?? `number ${index + 1}`;
  return rest.length > 0 ? `area ${id}: ${rest.join('.')}` : `area ${id}`;
}

function areaFaults(area: AreaEntry, areas: readonly AreaEntry[]): string[] {
  const faults: string[] = [];
  if (areas.find(({ id }) => id === area.id) !== area) faults.push('its id is used twice');
  if (areas.find(({ name }) => name === area.name) !== area) faults.push('its name is used twice');
  for (const [index, id] of area.neighbors.entries()) {
    const neighbor = areas.find((other) => other.id === id);
    if (neighbor === undefined) faults.push(`its neighbor ${id} does not exist`);
    else if (neighbor === area) faults.push('it borders itself');
    else if (area.neighbors.indexOf(id) !== index) faults.push(`it lists ${id} twice`);
    else if (!neighbor.neighbors.includes(area.id)) faults.push(`${id} does not list it back`);
  }
  return faults;
}

function boundsFaults({ shape, labelAt, markAt }: AreaEntry, height: number): string[] {
  return [...shape.flat(), labelAt, markAt]
    .filter(([x, y]) => x < 0 || x > MAP_WIDTH || y < 0 || y > height)
    .map((point) => `${point} is off the map, which is ${MAP_WIDTH} by ${height}`);
}

function borderFaults(area: AreaEntry, steps: ReadonlyMap<AreaEntry, Set<string>>): string[] {
  const own = [...(steps.get(area) ?? [])];
  return [...steps].flatMap(([other, theirs]) => {
    const touches = own.some((step) => theirs.has(step));
    if (other === area || touches === area.neighbors.includes(other.id)) return [];
    return touches
      ? [`it shares an edge with ${other.id}, which is not its neighbor`]
      : [`it shares no edge with its neighbor ${other.id}`];
  });
}
