<script setup>
import { shallowRef, watchEffect } from "vue";
import { label, say } from "./words.ts";

const props = defineProps(["store"]);
// A snapshot is frozen, and replaced whole, so Vue need not look inside it.
const game = shallowRef();
watchEffect((onCleanup) => onCleanup(props.store.subscribe((next) => (game.value = next))));
</script>

<template>
  <button v-for="(command, at) in game.actions.commands" :key="at" @click="store.send(command)">
    {{ label(command, game.view) }}
  </button>
  <button v-if="game.canUndo" @click="store.undo">undo</button>
  <p v-for="(message, at) in game.messages" :key="at">{{ say(message) }}</p>
</template>
