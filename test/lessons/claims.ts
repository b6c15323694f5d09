// Each file of claims says, for one lesson, what every case shows: the readout's word, and the fact
// that its name promises. It also gives values that solve the challenge, and values that nearly do.
const files = import.meta.glob("./claims/*.ts", { eager: true });

export const claimsOf = (name) => files[`./claims/${name}.ts`];
