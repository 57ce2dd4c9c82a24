import { z } from 'zod';
import { itemAt } from '../../../engine/lists.js';
import { COLORS } from '../rules/dice.js';
import { covers, edgeSteps, MAP_WIDTH, type Point, parseOutline } from './shapes.js';

const words = z.string().trim().min(1);
const point = z.tuple([z.number(), z.number()]);
const outline = z
  .string()
  .regex(/^\d{1,3},\d{1,3}( \d{1,3},\d{1,3}){2,}$/, 'expected corners such as "2,2 9,2 9,8"')
  .transform(parseOutline);

const line = z
  .string()
  .regex(/^\d{1,3},\d{1,3}( \d{1,3},\d{1,3})+$/, 'expected points such as "2,2 9,2"')
  .transform(parseOutline);

const linkSchema = z.strictObject({ between: z.tuple([z.string(), z.string()]), line });

const areaSchema = z.strictObject({
  id: z.string().regex(/^[A-Za-z0-9]{1,16}$/, 'expected 1 to 16 letters or digits'),
  name: words,
  aliases: z.array(words).default([]),
  color: z.enum(COLORS),
  neighbors: z.array(z.string()),
  shape: z.array(outline).min(1),
  /** For each outline, a sign for each corner: `~` where it is rounded, and `^` where it is not. */
  softCorners: z.array(z.string()).optional(),
  labelAt: point,
  markAt: point,
});

const mapSchema = z.strictObject({
  name: words,
  title: words,
  default: z.boolean().default(false),
  noun: z.strictObject({ one: words, many: words }),
  powers: z.enum(['all', 'color-change']),
  rounds: z.int().min(2).max(10).default(8),
  regions: z.record(z.enum(COLORS), words),
  height: z.int().min(20).max(150),
  titleAt: point,
  titleScale: z.number().min(0.5).max(4).default(1),
  titleWidth: z.number().min(10).max(MAP_WIDTH).optional(),
  /** The cells of the spreadsheet that it was made from, packed. */
  grid: z.string().optional(),
  links: z.array(linkSchema).default([]),
  legendAt: point.optional(),
  shallows: z.array(outline).default([]),
  areas: z.array(areaSchema).min(1),
});

export type MapFile = z.infer<typeof mapSchema>;
export type AreaEntry = MapFile['areas'][number];
export type SeaLink = MapFile['links'][number];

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
  const { areas, links, height } = parsed.data;
  const steps = new Map(areas.map((area) => [area, edgeSteps(area.shape)]));
  const faults = [
    ...areas.flatMap((area) =>
      [
        ...areaFaults(area, areas),
        ...boundsFaults([...area.shape.flat(), area.labelAt, area.markAt], height),
        ...borderFaults(area, steps, links),
      ].map((fault) => `area ${area.id}: ${fault}`),
    ),
    ...links.flatMap((link) =>
      [...linkFaults(link, parsed.data), ...boundsFaults(link.line, height)].map(
        (fault) => `link ${link.between.join('-')}: ${fault}`,
      ),
    ),
  ];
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

const nameSchema = z.union([
  z.object({ id: z.string() }).transform(({ id }) => id),
  z.object({ between: z.array(z.string()) }).transform(({ between }) => between.join('-')),
]);
const namesSchema = z.array(nameSchema.nullable().catch(null)).catch([]);
const listsSchema = z.object({ areas: namesSchema, links: namesSchema });

function placeOf(json: unknown, path: readonly PropertyKey[]): string {
  const [key, index, ...rest] = path;
  if ((key !== 'areas' && key !== 'links') || typeof index !== 'number') {
    return path.join('.') || 'top level';
  }
  const name = listsSchema.parse(json)[key][index] ?? `number ${index + 1}`;
  const place = `${key === 'areas' ? 'area' : 'link'} ${name}`;
  return rest.length > 0 ? `${place}: ${rest.join('.')}` : place;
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

function boundsFaults(points: readonly Point[], height: number): string[] {
  return points
    .filter(([x, y]) => x < 0 || x > MAP_WIDTH || y < 0 || y > height)
    .map((point) => `${point} is off the map, which is ${MAP_WIDTH} by ${height}`);
}

function borderFaults(
  area: AreaEntry,
  steps: ReadonlyMap<AreaEntry, Set<string>>,
  links: readonly SeaLink[],
): string[] {
  const own = [...(steps.get(area) ?? [])];
  return [...steps].flatMap(([other, theirs]) => {
    const touches = own.some((step) => theirs.has(step));
    if (other === area) return [];
    if (links.some((link) => joins(link, [area.id, other.id]))) {
      return touches ? [`it shares an edge with ${other.id}, so it needs no link`] : [];
    }
    if (touches === area.neighbors.includes(other.id)) return [];
    return touches
      ? [`it shares an edge with ${other.id}, which is not its neighbor`]
      : [`it shares no edge with its neighbor ${other.id}`];
  });
}

function linkFaults(link: SeaLink, { areas, links }: MapFile): string[] {
  const [from, to] = link.between;
  if (links.find((other) => joins(other, link.between)) !== link) return ['it is drawn twice'];
  const ends = [
    { id: from, other: to, end: itemAt(link.line, 0) },
    { id: to, other: from, end: itemAt(link.line, link.line.length - 1) },
  ];
  return ends.flatMap(({ id, other, end }) => {
    const area = areas.find((candidate) => candidate.id === id);
    if (area === undefined) return [`${id} does not exist`];
    if (!area.neighbors.includes(other)) return [`${id} does not list ${other} as a neighbor`];
    return covers(area.shape, end) ? [] : [`its end at ${end} is not inside ${id}`];
  });
}

function joins({ between }: SeaLink, ids: readonly string[]): boolean {
  return ids.every((id) => between.includes(id));
}
