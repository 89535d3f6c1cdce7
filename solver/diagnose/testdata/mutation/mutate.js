// Changes one token at a time in each right solution here, and counts the mutants that the cases catch.
const fs = require("fs"), path = require("path");
const { cases, quick, random } = JSON.parse(fs.readFileSync(0, "utf8"));

const kin = [
  ["<", "<=", ">", ">="], ["===", "!==", "<", ">"], ["+", "-"], ["+=", "-=", "="], ["&&", "||"], ["true", "false"],
  ["break", "continue"], ["m", "n", "3"], ["r", "c"], ["row", "col"], ["key", "lock"], ["min", "max"],
];

function* mutants(source) {
  for (const { 0: token, index } of source.matchAll(/\w+|[=!]==|[<>+-]=|=>|&&|\|\||\+\+|--|[<>+-]/g)) {
    const before = source.slice(0, index), line = before.slice(before.lastIndexOf("\n") + 1);
    if (/^function|(let|const) $/.test(line)) continue;
    const others = /^\d+$/.test(token) ? [] : [...kin.find(group => group.includes(token)) ?? []];
    if (/^(\d+|m|n|r|c|row|col)$/.test(token)) others.push(`(${token} + 1)`, `(${token} - 1)`);
    for (const other of others.filter(other => other !== token)) {
      yield { source: before + other + source.slice(index + token.length), where: `${line.trim()} [${token} -> ${other}]` };
    }
  }
}

// Loops burn fuel, so that an endless one throws.
function compile(source) {
  const fuelled = source.replace(/^( *for .*\{)$/gm, "$1 if (--fuel < 0) throw 0;");
  return new Function(`let fuel; ${fuelled}; return (key, lock) => (fuel = 5e3 * lock.length ** 3, solution(key, lock))`)();
}

const failsAny = (solution, list) => list.some(([key, lock, opens]) => {
  try {
    return solution(key.map(row => [...row]), lock.map(row => [...row])) !== opens;
  } catch {
    return true;
  }
});

for (const name of fs.readdirSync(__dirname).filter(name => name !== "mutate.js")) {
  const source = fs.readFileSync(path.join(__dirname, name), "utf8");
  if (failsAny(compile(source), [...cases, ...random])) throw new Error(`${name} is not right`);
  const count = { mutants: 0, changing: 0, caught: 0, caughtByQuick: 0 };
  for (const mutant of mutants(source)) {
    let solution;
    try {
      solution = compile(mutant.source);
    } catch {
      continue;
    }
    count.mutants++;
    if (failsAny(solution, cases)) {
      count.changing++, count.caught++, count.caughtByQuick += failsAny(solution, quick);
    } else if (failsAny(solution, random)) {
      count.changing++, process.exitCode = 1;
      console.log("missed:", name, mutant.where);
    }
  }
  console.log(name, JSON.stringify(count));
}
