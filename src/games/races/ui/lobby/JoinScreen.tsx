import flag from "icon:game-icons/checkered-flag";
import start from "icon:lucide/flag";
import type { FormEvent, ReactNode } from "react";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { useAction } from "#client/api/useAction.ts";
import { Avatar } from "#client/avatar/Avatar.tsx";
import { Button } from "#client/design/Button.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { StateScreen } from "#client/design/StateScreen.tsx";
import { countOf } from "#kernel/words.ts";
import type { Race } from "#protocol/races.ts";
import { JOIN_RACE } from "#protocol/routes/races.ts";
import { requestTo } from "#protocol/routes/route.ts";
import { spellCode } from "../../rules/code.ts";
import { Connection, Fault, type InRace, TO_RACES } from "../room.tsx";
import { describeTerms } from "../wording.ts";
import styles from "./lobby.module.css";
import { BoardRow } from "./SettingsFields.tsx";
import { useNickname } from "./useNickname.tsx";

const FACES_SHOWN = 7;

const WELCOMES: Record<Race["phase"], { title: string; text: string }> = {
  lobby: { title: "You are invited", text: "Everyone clears the same boards, at the same moment." },
  racing: {
    title: "The race is on",
    text: "You race any later boards live, and the ghosts of those you have missed.",
  },
  ended: { title: "This race has ended", text: "You can still race everyone's ghosts, on the same boards." },
};

export function JoinScreen({ room, race }: InRace): ReactNode {
  const name = useNickname(race.entry);
  const action = useAction();
  const { title, text } = WELCOMES[race.phase];

  function join(event: FormEvent, watching: boolean): void {
    event.preventDefault();
    const request = requestTo(JOIN_RACE, { params: race, body: { nickname: name.nickname, watching } });
    action.run(() => room.ask(request), name.fault);
  }

  if (race.entry === "removed") {
    return (
      <StateScreen figure={flag} title="Not this time" text="The host has removed you from this race.">
        <Button tone="primary" to={TO_RACES.to}>
          Races
        </Button>
      </StateScreen>
    );
  }
  return (
    <Screen
      title="Live race"
      subtitle={<span translate="no">{spellCode(race.code)}</span>}
      back={TO_RACES}
      tools={<AccountButton />}
      layout="page"
    >
      <form className={styles.invitation} onSubmit={(event) => join(event, false)}>
        <header>
          <div className={styles.faces}>
            {race.racers.slice(0, FACES_SHOWN).map(({ seat, look }) => (
              <Avatar key={seat} player={look} />
            ))}
          </div>
          <h2>{title}</h2>
          <p>{text}</p>
          <p className="muted">
            {countOf(race.racers.length, "player")} · {describeTerms(race)}
          </p>
          <BoardRow boards={race.boards} />
        </header>
        {name.field}
        <Fault fault={action.fault} />
        <Button type="submit" tone="primary" icon={start} busy={action.busy}>
          {race.phase === "ended" ? "Race the ghosts" : "Join the race"}
        </Button>
        <Button tone="quiet" onClick={(event) => join(event, true)}>
          {race.phase === "ended" ? "Only see the results and replays" : "Only watch"}
        </Button>
        <Connection room={room} />
      </form>
    </Screen>
  );
}
