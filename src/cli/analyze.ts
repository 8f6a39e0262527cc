import type { Command } from "commander";

export function addAnalyzeCommand(_program: Command): void {}
