/** Eight cells to a byte, the first cell in the lowest bit. */
export function packBits(cells: Uint8Array, isSet: (value: number) => boolean): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(cells.length / 8));
  for (let cell = 0; cell < cells.length; cell++) {
    if (isSet(cells[cell] as number)) (bytes[cell >> 3] as number) |= 1 << (cell & 7);
  }
  return bytes;
}

/** The cells whose bits are set, in order. */
export function setCells(bytes: Uint8Array): number[] {
  const cells: number[] = [];
  bytes.forEach((byte, index) => {
    for (let bit = 0; bit < 8; bit++) if (byte & (1 << bit)) cells.push(index * 8 + bit);
  });
  return cells;
}

/** A copy with these cells set as well, made longer if need be. */
export function withCells(bytes: Uint8Array, cells: readonly number[]): Uint8Array {
  const copy = new Uint8Array(
    cells.reduce((length, cell) => Math.max(length, (cell >> 3) + 1), bytes.length),
  );
  copy.set(bytes);
  for (const cell of cells) (copy[cell >> 3] as number) |= 1 << (cell & 7);
  return copy;
}
