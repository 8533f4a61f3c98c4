export { likeness } from "./likeness.js";
