// In a project of your own, depend on better-sqlite3 and delete this folder.
export { default } from "better-sqlite3";
