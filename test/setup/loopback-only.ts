// Some providers' clients ignore their endpoint option, so a test could reach the real service.
import { Socket } from "node:net";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::1)$/;
const { connect } = Socket.prototype;

Socket.prototype.connect = function (...args) {
  const [target, second] = args.flat();
  const host = typeof target === "object" ? !target.path && target.host : second;
  if (typeof host !== "string" || LOOPBACK.test(host)) return connect.apply(this, args);
  process.nextTick(() =>
    this.destroy(new Error(`Tests may connect only to loopback, not ${host}.`)),
  );
  return this;
};
