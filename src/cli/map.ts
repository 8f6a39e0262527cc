import type { Command } from "commander";

export function addMapCommand(_program: Command): void {}
