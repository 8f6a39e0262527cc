import pottery from "icon:game-icons/broken-pottery";
import { Component, type ReactNode } from "react";
import { Button } from "../client/design/Button.tsx";
import { StateScreen } from "../client/design/StateScreen.tsx";

interface Props {
  /** Going to another address gives the screens another chance. */
  address: string;
  children: ReactNode;
}

/** Catches a screen that crashes, or whose code cannot be fetched, as after a deploy. */
export class CrashBoundary extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidUpdate(before: Props): void {
    if (this.state.crashed && before.address !== this.props.address) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <StateScreen
        figure={pottery}
        title="Something broke"
        text="This screen failed, or could not be fetched. Your saves are untouched."
      >
        <Button tone="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        <Button to="/">Home</Button>
      </StateScreen>
    );
  }
}
