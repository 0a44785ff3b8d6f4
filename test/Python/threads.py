# Threads can trace, compile and call at once, and a large copy releases the GIL.
# RUN: %python %s

import concurrent.futures
import os
import pickle
import signal
import sys
import threading

import kerf
import numpy as np
from compare import assert_same, compilations, noise


def frame(x, k):
    y = np.zeros((len(x) + 2, 300), x.dtype)
    y[1:-1] = np.ascontiguousarray(x[:, k : k + 300])
    return y.T


shared = kerf.jit(frame)


def work(seed):
    x = noise((200 + seed % 3, 320), "i2")
    for k in 5 * list(range(10)):
        assert_same(shared(x, k), frame(x, k))


sys.setswitchinterval(1e-5)
with concurrent.futures.ThreadPoolExecutor(6) as pool:
    list(pool.map(work, range(12)))
    reverse = kerf.jit(lambda x: x[::-1])
    with compilations() as sources:
        list(pool.map(reverse, 12 * [np.arange(9)]))
    assert len(sources) == 1


def meanwhile(other):
    """Runs a function while another thread is in the middle of a trace."""
    inside, done = threading.Event(), threading.Event()

    @kerf.jit
    def waiting(x, waits):
        if waits:
            inside.set()
            done.wait()
        return np.zeros(3) + x

    thread = threading.Thread(target=waiting, args=(np.ones(3), True))
    thread.start()
    inside.wait()
    try:
        other(waiting)
    finally:
        done.set()
        thread.join()


def use_numpy(_):
    assert pickle.loads(pickle.dumps(np.zeros)) is zeros
    assert type(np.zeros(3)) is np.ndarray


def fork(function):
    if not (child := os.fork()):
        signal.alarm(60)
        os._exit(int(function(np.ones(3, "f4"), False).sum()))
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 3


zeros = np.zeros
meanwhile(use_numpy)
meanwhile(fork)

# Forks also fall into the compilations of another thread.
thread = threading.Thread(
    target=lambda: [kerf.jit(np.rot90)(noise((n, 99), "u1")) for n in range(5, 15)]
)
thread.start()
while thread.is_alive():
    fork(kerf.jit(lambda x, _: x))

# With no switches by time, the other thread can only run while a copy does.
x = np.ones((2048, 2048), "f4")
out = kerf.copy(x.T, out=np.empty_like(x))
sys.setswitchinterval(1000)
gate, ran = threading.Lock(), []
gate.acquire()
thread = threading.Thread(target=lambda: ran.append(gate.acquire()))
thread.start()
gate.release()
for _ in range(5000):
    kerf.copy(x.T, out=out)
    if ran:
        break
assert ran
thread.join()
