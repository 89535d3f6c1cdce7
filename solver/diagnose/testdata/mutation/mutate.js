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

// The outcomes that a kit would report: 0 right, 1 wrong, 2 threw, 3 not a boolean, and 4 timed out, which ends the run.
function outcomes(solution) {
  let digits = "";
  for (const [key, lock, opens] of cases) {
    try {
      const answer = solution(key.map(row => [...row]), lock.map(row => [...row]));
      digits += typeof answer !== "boolean" ? 3 : answer === opens ? 0 : 1;
    } catch (error) {
      if (error === 0) return digits + 4;
      digits += 2;
    }
  }
  return digits;
}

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
      console.log("outcomes", outcomes(solution), name, mutant.where);
    } else if (failsAny(solution, random)) {
      count.changing++, process.exitCode = 1;
      console.log("missed:", name, mutant.where);
    }
  }
  console.log(name, JSON.stringify(count));
}
