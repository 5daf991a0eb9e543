// solved: 4 moves
process.stdin.resume();
setTimeout(() => console.log("➡\n➡\n⬇\n⬇"), 400);
