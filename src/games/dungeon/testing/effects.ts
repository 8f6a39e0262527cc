// Effects and moves, written short.

export const hit = (amount, element = "physical", more = {}) => ({ do: "damage", amount, element, ...more });
export const lay = (status, stacks, on = "target") => ({ do: "status", status, stacks, on });
export const own = (what, amount) => ({ do: what, amount, on: "self" });
export const move = (payload, more = {}) => ({ name: "Move", motion: "smash", payload, ...more });

/** What every record must have, made up from its id. */
export function named(id, more = {}) {
  return { id, name: id[0].toUpperCase() + id.slice(1), icon: "icon", text: "Text.", ...more };
}

export function colored(id, more = {}) {
  return named(id, { color: "#ffffff", ...more });
}

/** Unless told otherwise it has 100 HP, stands idle and gives nothing. */
export function enemy(id, more = {}) {
  const { text: look, icon: _, ...looks } = colored(id);
  return {
    ...looks,
    look,
    faction: "vermin",
    hp: 100,
    narrativeStats: {},
    moves: [move([])],
    xp: 0,
    gold: 0,
    ...more,
  };
}

/** A foe with this one move. */
export const making = (...payload) => ({ moves: [move(payload)] });
