import { allocate, FLOAT_BYTES, type Kernel } from '../../src/games/america/computer/assembler.js';
import { layer } from '../../src/games/america/computer/kernels.js';
import { Axes } from './axes.js';

const LESSONS_PER_LOOK = 5;
const LESSONS_PER_REALIGNMENT = 20;

/**
 * Turns a table's slopes to their principal axes, and its steps back, as the SOAP optimizer does.
 * The slopes of a layer's weights mostly rise and fall together, and along the weights' own axes
 * Adam learns that one direction and little else.
 */
export class Frame {
  private readonly outputAxes: Axes;
  private readonly inputAxes: Axes;
  private readonly mixColumns: Kernel;
  private readonly mixRows: Kernel;
  private readonly zeros: Float32Array;
  private readonly spare: Float32Array;
  private lessons = 0;

  /** A layer's table has a row for each of its `inputs` in each round. Any other has 1 input. */
  constructor(
    private readonly width: number,
    private readonly inputs: number,
  ) {
    this.outputAxes = new Axes(width);
    this.inputAxes = new Axes(inputs);
    this.mixColumns = layer(width, width, 'linear');
    this.mixRows = layer(inputs, width, 'linear');
    this.zeros = allocate(width);
    this.spare = allocate(inputs * width);
  }

  enter(slopes: Float32Array): void {
    if (this.lessons % LESSONS_PER_LOOK === 0) this.look(slopes);
    if (this.lessons++ % LESSONS_PER_REALIGNMENT === 0) {
      this.outputAxes.realign();
      this.inputAxes.realign();
    }
    this.turn(slopes, this.inputAxes.rows.byteOffset, this.outputAxes.columns.byteOffset);
  }

  leave(steps: Float32Array): void {
    this.turn(steps, this.inputAxes.columns.byteOffset, this.outputAxes.rows.byteOffset);
  }

  private look(slopes: Float32Array): void {
    const { width, inputs } = this;
    for (let row = 0; row < slopes.length; row += width) this.outputAxes.see(slopes, row, 1);
    if (inputs === 1) return;
    for (let block = 0; block < slopes.length; block += inputs * width) {
      for (let at = block; at < block + width; at++) this.inputAxes.see(slopes, at, width);
    }
  }

  private turn(table: Float32Array, left: number, right: number): void {
    const { inputs } = this;
    const rowBytes = this.width * FLOAT_BYTES;
    const [zeros, spare] = [this.zeros.byteOffset, this.spare.byteOffset];
    const end = table.byteOffset + table.byteLength;
    for (let block = table.byteOffset; block < end; block += inputs * rowBytes) {
      for (let row = 0; row < inputs; row++) {
        this.mixColumns(block + row * rowBytes, right, zeros, spare + row * rowBytes);
      }
      for (let row = 0; row < inputs; row++) {
        this.mixRows(left + row * inputs * FLOAT_BYTES, spare, zeros, block + row * rowBytes);
      }
    }
  }
}
