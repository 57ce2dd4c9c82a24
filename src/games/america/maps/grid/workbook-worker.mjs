// JavaScript, because a worker is loaded by Node itself, also where the sources are not compiled.
import { parentPort, workerData } from 'node:worker_threads';
import { zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';

const { files, mostCells } = workerData;
// Packed again, so that the library sees no bytes but those that were counted.
const rows = await readSheet(Buffer.from(zipSync(Object.fromEntries(files), { level: 0 })));
const cells = [];
for (const [row, values] of rows.entries()) {
  for (const [column, value] of values.entries()) {
    if (value !== null && cells.length <= mostCells) cells.push({ row, column, value });
  }
}
parentPort.postMessage(cells);
