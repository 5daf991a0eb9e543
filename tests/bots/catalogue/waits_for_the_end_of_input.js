// stalled: the input does not end
process.stdin.on("end", () => console.log("➡")).resume();
