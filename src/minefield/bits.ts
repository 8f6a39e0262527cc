/** Eight cells to a byte, the first cell in the lowest bit. */
export function packBits(cells: Uint8Array, isSet: (value: number) => boolean): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(cells.length / 8));
  cells.forEach((value, cell) => {
    if (isSet(value)) (bytes[cell >> 3] as number) |= 1 << (cell & 7);
  });
  return bytes;
}
