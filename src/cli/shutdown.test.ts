import { once } from "node:events";
import Fastify from "fastify";
import { expect, onTestFinished, test, vi } from "vitest";
import { closeApp } from "./shutdown.ts";

async function serverWithARequest() {
  const app = Fastify();
  let finish: (answer: string) => void;
  const answer = new Promise((resolve) => {
    finish = resolve;
  });
  app.get("/", () => answer);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  const response = fetch(url).then((each) => each.text());
  await once(app.server, "request");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  return { app, finish, response };
}

test("a request in progress is answered, and the server then stops without waiting out its grace", async () => {
  const { app, finish, response } = await serverWithARequest();
  const closed = closeApp(app);
  while (app.server.listening) await new Promise(setImmediate);
  finish("saved");
  expect(await response).toBe("saved");
  await closed;
});

test("one that takes over 5 seconds is cut off", async () => {
  const { app, response } = await serverWithARequest();
  const closed = closeApp(app);
  vi.advanceTimersByTime(5000);
  await expect(response).rejects.toThrow("fetch failed");
  await closed;
});
