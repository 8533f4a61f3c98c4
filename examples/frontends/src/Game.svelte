<script>
  import { label, say } from "./words.ts";

  // It is a Svelte store as it is: `$store` is its snapshot.
  const { store } = $props();
</script>

{#each $store.actions.commands as command}
  <button onclick={() => store.send(command)}>{label(command, $store.view)}</button>
{/each}
{#if $store.canUndo}<button onclick={store.undo}>undo</button>{/if}
{#each $store.messages as message}<p>{say(message)}</p>{/each}
