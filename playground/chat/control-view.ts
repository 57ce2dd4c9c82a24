import { ButtonStyle, ComponentType } from 'discord.js';
import type { Button, Label, Menu } from '../protocol.js';
import type * as Sent from '../stand-in/message-schema.js';

const STYLES: Partial<Record<number, Button['style']>> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'danger',
};

export function controlView(control: Sent.Button | Sent.Select): Button | Menu {
  const shared = { id: control.custom_id ?? '', disabled: control.disabled ?? false };
  if (control.type === ComponentType.Button) {
    const style = STYLES[control.style] ?? 'secondary';
    return { kind: 'button', ...shared, ...labelOf(control), style, url: control.url ?? undefined };
  }
  return {
    kind: 'menu',
    ...shared,
    placeholder: control.placeholder || 'Make a selection',
    min: control.min_values ?? 1,
    max: control.max_values ?? 1,
    items: control.options.map((option) => ({
      ...labelOf(option),
      value: option.value,
      description: option.description ?? undefined,
      chosen: option.default ?? false,
    })),
  };
}

function labelOf({ label, emoji }: Pick<Sent.Button, 'label' | 'emoji'>): Label {
  return { label: label ?? '', emoji: emoji?.id ? `:${emoji.name}:` : emoji?.name };
}
