import { readEnvFile } from './env-file.js';
import { type Environment, SETTING_NAMES, tidy } from './settings.js';

export interface Gathered {
  readonly env: Environment;
  /** For each setting that has a value, where it came from. */
  readonly sources: ReadonlyMap<string, string>;
  readonly warnings: readonly string[];
}

/** The environment wins over `.env`, but a blank overrides nothing: Compose and systemd pass on blanks. */
export function gatherSettings(given: Environment, path: string): Gathered {
  const file = readEnvFile(path);
  const env: Record<string, string | undefined> = {};
  const sources = new Map<string, string>();
  const warnings = [...file.warnings];
  for (const name of [...SETTING_NAMES, 'NODE_ENV']) {
    // Proxies are as often named in lower case.
    const spellings = name.endsWith('_PROXY') ? [name.toLowerCase(), name] : [name];
    const outer = spellings.map((one) => given[one]).find(tidy);
    const inner = [file.values[name]].find(tidy);
    env[name] = outer ?? inner;
    const overrides = outer !== undefined && inner !== undefined && tidy(outer) !== tidy(inner);
    if (overrides)
      warnings.push(`${name} in ${path} is ignored: the environment sets it to something else.`);
    if (outer !== undefined)
      sources.set(name, overrides ? `the environment, over ${path}` : 'the environment');
    else if (inner !== undefined) sources.set(name, path);
  }
  return { env, sources, warnings };
}
