import type { Answer, Question, Topic } from "./questions.ts";

/** "unavailable" means that the worker could not be fetched, or failed. */
export type Reply<T extends Topic> = Answer<T> | "unavailable";

let idle: Worker | undefined;

/** Asks a worker, so that the page never waits. Returns a function that cancels the work. */
export function ask<T extends Topic>(
  topic: T,
  question: Question<T>,
  onReply: (reply: Reply<T>) => void,
): () => void {
  const worker = idle ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  idle = undefined;
  let busy = true;
  function cancel(): void {
    if (busy) worker.terminate();
    busy = false;
  }
  worker.onmessage = ({ data }: MessageEvent<Answer<T>>) => {
    if (!busy) return;
    busy = false;
    idle?.terminate();
    idle = worker;
    onReply(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    if (busy) onReply("unavailable");
    cancel();
  };
  worker.postMessage({ topic, question });
  return cancel;
}
