import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import type { RestRequest } from '../../playground/stand-in/rest.js';

const SPEC_PATH = fileURLToPath(new URL('../../../shared/discord/openapi.json', import.meta.url));

// Against the whole union, one mistake in a callback yields a score of misleading errors.
const CALLBACK_SCHEMAS: Record<number, string> = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
};

/** Says what Discord's OpenAPI description finds wrong with a request, if anything. */
export type RequestCheck = (request: RestRequest) => string | undefined;

let loaded: RequestCheck | undefined;

/** The description is not ours to ship, so there is no check where the file is absent. */
export function openApiCheck(): RequestCheck | undefined {
  if (existsSync(SPEC_PATH)) {
    loaded ??= load();
    return loaded;
  }
  if (process.env.REQUIRE_OPENAPI === '1') {
    throw new Error(`REQUIRE_OPENAPI is set, but there is no ${SPEC_PATH}`);
  }
  return undefined;
}

function load(): RequestCheck {
  const ajv = new Ajv2020({ strict: false, formats: { snowflake: true, nonce: true } });
  formats.default(ajv);
  ajv.addSchema(JSON.parse(readFileSync(SPEC_PATH, 'utf8')), 'discord');
  const schemaAt = (...path: string[]) => {
    const pointer = path.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');
    return ajv.getSchema(`discord#/${pointer}`);
  };
  // Compiling takes long enough to matter within an interaction's three seconds.
  for (const name of Object.values(CALLBACK_SCHEMAS)) schemaAt('components', 'schemas', name);

  return ({ method, route, body }) => {
    if (body === undefined) return undefined;
    const callback = route.endsWith('/callback') && CALLBACK_SCHEMAS[Number(Object(body).type)];
    const operation = ['paths', route, method.toLowerCase()];
    const validate = callback
      ? schemaAt('components', 'schemas', callback)
      : schemaAt(...operation, 'requestBody', 'content', 'application/json', 'schema');
    if (!validate) return `${method} ${route} takes no body`;
    if (validate(inSpecTerms(body))) return undefined;
    return `${method} ${route}: ${ajv.errorsText(validate.errors, { dataVar: 'body' })}`;
  };
}

/** Converts the two things that Discord's docs allow and its description does not. */
function inSpecTerms(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
    if (key === 'attachments' && Array.isArray(value)) {
      return value.map((attachment) => ({ ...attachment, id: String(attachment?.id) }));
    }
    return value;
  });
}
