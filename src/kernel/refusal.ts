/** How rules say no: a code for programs and a sentence for people. A refusal changes nothing. */
export interface Refusal<Code extends string = string> {
  refused: Code;
  reason: string;
}

export function refuse<Code extends string>(refused: Code, reason: string): Refusal<Code> {
  return { refused, reason };
}
