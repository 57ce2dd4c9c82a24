import { FILE_SIZE_LIMIT } from './attachments.js';
import { ClientRefusal } from './errors.js';
import type { Channel } from './model.js';
import { attachmentPayload, channelPayload, memberPayload, userPayload } from './payloads.js';
import { bitsOf, memberPermissions } from './permissions.js';
import type { World } from './world.js';

const UPLOAD_LIFETIME = 24 * 60 * 60_000;

export interface PickedFile {
  readonly name: string;
  readonly bytes: Buffer;
  readonly contentType?: string;
}

type Table = 'users' | 'members' | 'channels' | 'attachments';

/** Gathers the users, channels and files that one command names. Each method returns the id. */
export class Resolved {
  payload: Partial<Record<Table, Record<string, object>>> | undefined;

  constructor(
    private readonly world: World,
    private readonly senderId: string,
    private readonly place: Channel,
  ) {}

  user(id: string): string {
    const user = this.world.state.users[id];
    if (!user) throw new ClientRefusal(`${id} is not a user`);
    this.#add('users', id, userPayload(user));
    const guild = this.world.state.guilds[this.place.guildId ?? ''];
    const member = guild?.members[id];
    if (member) {
      const permissions = String(permissionsIn(this.world, id, this.place));
      this.#add('members', id, { ...memberPayload(member), permissions });
    }
    return id;
  }

  channel(id: string, types?: readonly number[] | null): string {
    const channel = this.world.state.channels[id];
    if (!channel?.guildId || channel.guildId !== this.place.guildId) {
      throw new ClientRefusal(`${id} is not a channel of this server`);
    }
    const payload = channelPayload(this.world, channel);
    if (types?.length && !types.includes(payload.type)) {
      throw new ClientRefusal(`#${channel.name} is the wrong kind of channel`);
    }
    const permissions = String(permissionsIn(this.world, this.senderId, channel));
    this.#add('channels', id, { ...payload, permissions, app_permissions: channel.botPermissions });
    return id;
  }

  file({ name, bytes, contentType = 'application/octet-stream' }: PickedFile): string {
    if (bytes.length > FILE_SIZE_LIMIT) throw new ClientRefusal(`${name} is over 10 MiB`);
    const { world } = this;
    const id = world.nextId();
    world.files.set(id, bytes);
    world.clock.after(UPLOAD_LIFETIME, () => world.files.delete(id));
    const attachment = { id, filename: name, description: null, contentType, size: bytes.length };
    this.#add('attachments', id, { ...attachmentPayload(world, attachment), ephemeral: true });
    return id;
  }

  #add(table: Table, id: string, entry: object): void {
    this.payload = { ...this.payload, [table]: { ...this.payload?.[table], [id]: entry } };
  }
}

function permissionsIn(world: World, userId: string, channel: Channel): bigint {
  const guild = world.guild(channel.guildId ?? '');
  const member = guild.members[userId];
  const bits = member ? memberPermissions(guild, member) : 0n;
  return world.canSee(userId, channel) ? bits : bits & ~bitsOf(['ViewChannel']);
}
