const KEPT = 12;

/** Turns states into JSON and back. One move reads its game five times, so the latest are kept. */
export class States {
  private readonly recent = new Map<string, { readonly json: string; readonly state: object }>();

  read(id: string, json: string): object {
    const known = this.recent.get(id);
    if (known?.json === json) return known.state;
    const state = JSON.parse(json);
    this.keep(id, json, state);
    return state;
  }

  write(id: string, state: object): string {
    const json = JSON.stringify(state);
    this.keep(id, json, state);
    return json;
  }

  private keep(id: string, json: string, state: object): void {
    this.recent.delete(id);
    this.recent.set(id, { json, state });
    for (const oldest of this.recent.keys()) {
      if (this.recent.size <= KEPT) break;
      this.recent.delete(oldest);
    }
  }
}
