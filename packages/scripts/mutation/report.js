export const TARGET = 0.9;

/** A mutant that makes a test loop for ever is noticed, as one that makes it fail is. */
export const isKilled = ({ status }) => status === "killed" || status === "endless";

function brief(code) {
  const line = code.replace(/\s+/g, " ");
  return line.length > 200 ? `${line.slice(0, 200)}…` : line;
}

export function mutantLines({ key, status, file, line, original, replacement, problem }, name) {
  return [
    `${status} ${key} packages/${name}/${file}:${line}`,
    `  - ${brief(original)}`,
    `  + ${brief(replacement)}`,
    ...(problem ? [`  ${brief(problem)}`] : []),
  ];
}

const percent = (share) => `${Math.abs(100 * share).toFixed(1)}%`;

/** The share killed, with Wilson's 95% interval if it comes from a sample. */
export function scoreLine(killed, tried, total, seed) {
  const score = `${killed} of ${tried} killed, ${percent(killed / tried)}`;
  if (tried === total) return `${score}. That is every mutant.`;
  const squared = 1.96 ** 2;
  const middle = killed + squared / 2;
  const reach = Math.sqrt(squared * ((killed * (tried - killed)) / tried + squared / 4));
  const [least, most] = [middle - reach, middle + reach].map((end) => end / (tried + squared));
  return `${score} (95% interval ${percent(least)} to ${percent(most)}), sampled from ${total} mutants with seed ${seed}.`;
}
