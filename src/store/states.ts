const KEPT = 12;

/** Parses stored states. One move reads its game five times, so the latest are kept. */
export class States {
  private readonly recent = new Map<string, { readonly json: string; readonly state: object }>();

  read(id: string, json: string): object {
    const known = this.recent.get(id);
    if (known?.json === json) return known.state;
    const state = JSON.parse(json);
    this.recent.delete(id);
    this.recent.set(id, { json, state });
    for (const oldest of this.recent.keys()) {
      if (this.recent.size <= KEPT) break;
      this.recent.delete(oldest);
    }
    return state;
  }
}
