import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rememberKey } from "./api.ts";

/** `connect` resolves to whether the key was refused. */
export function KeyForm({ connect }: { connect(): Promise<boolean> }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current!.focus(), []);
  const [refused, setRefused] = useState(false);

  async function submit(event: Event) {
    event.preventDefault();
    rememberKey(input.current!.value);
    setRefused(await connect());
  }

  return (
    <form class="card narrow" onSubmit={submit}>
      <label class="field">
        API key
        <span class="hint">The server's CREDALGRAPH_API_KEY. Only this tab keeps it.</span>
        <input type="password" ref={input} required />
      </label>
      {refused && (
        <p class="problem" role="alert">
          That is not the server's key.
        </p>
      )}
      <button type="submit" class="primary">
        Continue
      </button>
    </form>
  );
}
