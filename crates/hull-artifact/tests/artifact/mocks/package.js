// An npm solc whose bytecode starts with the number of requests that this process has served.
let served = 0;

exports.version = () => "0.8.39+commit.ce47f2c8.Emscripten.clang";

exports.compile = (request) => {
  console.log("a notice");
  while (request.includes("SOLC_STALLS"));
  if (request.includes("SOLC_BREAKS")) throw new Error("out of bounds");
  const evm = { bytecode: { object: `0${++served}fe00` }, deployedBytecode: { object: "fe00" } };
  return JSON.stringify({ contracts: { "main.yul": { C: { evm } } } });
};
