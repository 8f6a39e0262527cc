const MOODS =
  "amber ashen bold brisk dusky eager faint gilded hollow idle jade keen lucky mossy pale quiet rusty sly tidy wary".split(
    " ",
  );
const BEASTS =
  "adder badger crow eel ferret fox hare heron lark lynx marten mole moth newt otter owl shrew stoat toad wren".split(
    " ",
  );

/** A seed that is easy to say and to type, such as `amber-fox-412`. */
export function newSeed(): string {
  const below = (bound: number): number => Math.floor(Math.random() * bound);
  return `${MOODS[below(MOODS.length)]}-${BEASTS[below(BEASTS.length)]}-${below(1000)}`;
}
