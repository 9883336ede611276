"""A program that only knows PyTorch. Usage: torch_client.py RESULTS [OTHER-RESULTS]

It saves the outputs and gradients of a small network in each dtype, and of other products. Given
the results of another run, it fails if those are further from the f64 ones than its own allow.
"""

import sys

import torch
from torch.nn import functional


def network(dtype, tf32=False):
    torch.backends.cuda.matmul.allow_tf32 = tf32
    torch.manual_seed(0)
    shapes = [(4, 75, 256), (512, 256), (512,), (250, 512)]
    leaves = [(torch.randn(s).bfloat16() / 8).to("cuda", dtype).requires_grad_() for s in shapes]
    x, up, bias, down = leaves
    y = functional.linear(functional.linear(x, up, bias).tanh(), down)
    scores = y @ y.mT
    scores.tanh().sum().backward()
    return [scores.detach(), *(leaf.grad for leaf in leaves)]


def exact_products():
    """Of small integers, so that every library gives the same bits."""
    torch.manual_seed(0)
    a, b = (torch.randint(-1, 2, (rows, 128)).cuda() for rows in (64, 96))
    half, two = torch.tensor(0.5).cuda(), torch.tensor(2.0).cuda()
    a8, b8 = a.to(torch.float8_e4m3fn), b.to(torch.float8_e4m3fn)
    x, w = a.bfloat16(), b.bfloat16()
    results = [
        torch._scaled_mm(a8, b8.T, half, two * two, out_dtype=torch.bfloat16),
        torch._int_mm(a.char(), b.char().T),
        torch._addmm_activation(w[:, 0].contiguous(), x, w.T),
        torch.addmm(x[:, :96], x, w.T, beta=2, alpha=-1),
        (a + 1j * a) @ (b - 1j * b).mH,
        functional.linear(x, w),
    ]
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        results.append(functional.linear(x, w))
    x.neg_()
    graph.replay()
    return results


def scaled_products():
    """Exact too, with scales that are powers of two: one for each row, and one for each block."""
    torch.manual_seed(0)
    m, n, k = 72, 384, 1024
    a, b = (torch.randint(-1, 2, (rows, k)).cuda().to(torch.float8_e4m3fn) for rows in (m, n))

    def scales(*shape):
        return 2.0 ** torch.randint(-2, 3, shape).cuda()

    return [
        torch._scaled_mm(a, b.T, *pair, out_dtype=torch.bfloat16)
        for pair in [
            (scales(m, 1), scales(1, n)),
            (scales(k // 128, m).T, scales(n // 128, k // 128).T),
        ]
    ]


def error(result, exact):
    return ((result - exact).norm() / exact.norm()).item()


def main():
    results = {str(t): network(t) for t in (torch.bfloat16, torch.float16, torch.float32)}
    results |= {"tf32": network(torch.float32, True), "f64": network(torch.float64)}
    results["exact"] = exact_products() + scaled_products()
    torch.save(results, sys.argv[1])
    if len(sys.argv) < 3:
        return
    other = torch.load(sys.argv[2])
    for ours, theirs in zip(results.pop("exact"), other["exact"], strict=True):
        assert torch.equal(ours, theirs)
    for name, tensors in results.items():
        for own, theirs, exact in zip(tensors, other[name], results["f64"], strict=True):
            errors = error(own, exact), error(theirs, exact)
            print(name, *(f"{e:.2g}" for e in errors))
            assert errors[1] <= 3 * errors[0] + 1e-13


if __name__ == "__main__":
    main()
