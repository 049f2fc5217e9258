"""Answers `SIZE ROUNDS RUNS_PER_ROUND` with the median TOPS of cuBLASLt's int8 multiply on square matrices."""

import statistics
import time

import torch  # type: ignore[import-not-found, unused-ignore]


def measure(size: int, rounds: int, runs: int) -> float:
    left = torch.randint(-128, 128, (size, size), dtype=torch.int8, device="cuda")
    # By columns, which is the layout of its fastest kernels.
    right = torch.randint(-128, 128, (size, size), dtype=torch.int8, device="cuda").t()
    product = torch._int_mm(left, right)
    if not torch.equal(product[:8].double(), left[:8].double() @ right.double()):
        raise RuntimeError("cuBLASLt's product is wrong")

    seconds = []
    for _ in range(rounds):
        torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(runs):
            torch._int_mm(left, right, out=product)
        torch.cuda.synchronize()
        seconds.append((time.perf_counter() - start) / runs)
    return 2 * size**3 / statistics.median(seconds) / 1e12


if __name__ == "__main__":
    print(measure(*map(int, input().split())))
