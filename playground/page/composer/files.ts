import type { Command, Upload, Value } from '../../protocol.js';
import { byId } from '../dom.js';
import type { Values } from './values.js';

const SIZE_LIMIT = 10 * 1024 * 1024;

/** The files picked for a command. The line holds only their names. */
export class Files {
  readonly #input = byId('file', HTMLInputElement);
  readonly #picked = new Map<string, File>();

  /** Opens the browser's picker, and reports the name by which the line should call the file. */
  choose(optionName: string, onPicked: (name: string) => void): void {
    const input = this.#input;
    input.value = '';
    input.onchange = () => {
      const file = input.files?.[0];
      if (!file) return;
      this.#picked.set(optionName, file);
      onPicked(nameInLine(file));
    };
    input.click();
  }

  /** The values with each file in place of its name, or what stops them being sent. */
  async attach(
    { options }: Command,
    values: Values,
  ): Promise<Record<string, Value | Upload> | string> {
    const attached: Record<string, Value | Upload> = { ...values };
    let size = 0;
    for (const { name, type } of options) {
      if (type !== 'file' || !Object.hasOwn(values, name)) continue;
      const file = this.#picked.get(name);
      if (!file || nameInLine(file) !== values[name]) return `${name} takes a file: choose one.`;
      size += file.size;
      if (size > SIZE_LIMIT) return `${file.name} is too large: a command takes up to 10 MiB.`;
      const base64 = await base64Of(file);
      if (base64 === undefined) return `${file.name} cannot be read. Choose it again.`;
      attached[name] = { name: file.name, contentType: file.type, base64 };
    }
    return attached;
  }
}

// These would end the option, or start another.
const nameInLine = ({ name }: File) => name.replace(/[\s:"]/g, '_');

function base64Of(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(String(reader.result).split(',')[1] ?? ''));
    reader.addEventListener('error', () => resolve(undefined));
    reader.readAsDataURL(file);
  });
}
