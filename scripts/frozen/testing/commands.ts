import type { Command } from "commander";

/** Every way to call the program, as lines such as `underfoot backup --force`. */
export function usesOf(command: Command, prefix = ""): string[] {
  const name = prefix + command.name();
  const needed = command.registeredArguments.filter(({ required }) => required).length;
  const flags = command.options.flatMap(({ long, short, required, argChoices }) =>
    [long, short]
      .filter(Boolean)
      .flatMap((flag) => (argChoices ?? [required ? "VALUE" : ""]).map((value) => `${flag} ${value}`)),
  );
  return [
    ...["ARGUMENT ".repeat(needed), ...flags].map((use) => `${name} ${use}`.trim()),
    ...command.commands.flatMap((each) => usesOf(each, `${name} `)),
  ];
}
