// A PeerJS broker on a free loopback port, which it prints.
import { createServer } from "node:net";
import { PeerServer } from "peer";

const probe = createServer().listen(0, "127.0.0.1", () => {
  const { port } = probe.address();
  probe.close(() =>
    PeerServer({ host: "127.0.0.1", port }, () => process.stdout.write(`${port}\n`)),
  );
});
