import content from "@pirate/content/shipped/short-crossing.json";
import { createGame, createStore } from "@pirate/core";
import { df16 } from "@pirate/df16";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { mount } from "svelte";
import { createApp } from "vue";
import { Game as ReactGame } from "./Game.tsx";
import SvelteGame from "./Game.svelte";
import VueGame from "./Game.vue";

const store = createStore(createGame(df16, { content }));
const place = (id) => globalThis.document.getElementById(id);

createRoot(place("react")).render(createElement(ReactGame, { store }));
createApp(VueGame, { store }).mount(place("vue"));
mount(SvelteGame, { target: place("svelte"), props: { store } });
