/** The logger that Stryker's parts ask for. */
export const silent = { isDebugEnabled: () => false, debug() {}, info() {}, warn() {} };
