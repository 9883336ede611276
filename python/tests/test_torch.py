import subprocess
import sys

import pytest

import gemmtune

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
functional = torch.nn.functional

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
needs_gpu = pytest.mark.skipif(DEVICE == "cpu", reason="there is no GPU")


def leaves(*shapes, dtype=torch.float64):
    torch.manual_seed(0)
    return [torch.randn(s, dtype=dtype, device=DEVICE, requires_grad=True) for s in shapes]


def agree(ours, theirs, inputs, **tolerance):
    results = [function(*inputs) for function in (ours, theirs)]
    torch.testing.assert_close(*results, **tolerance)
    weights = torch.randn_like(results[0])
    gradients = [torch.autograd.grad(result, inputs, weights) for result in results]
    torch.testing.assert_close(*gradients, **tolerance)


def layer(x, weight, bias):
    return gemmtune.matmul(gemmtune.linear(x, weight, bias, activation="gelu"), weight[None])


def plain_layer(x, weight, bias):
    return functional.gelu(functional.linear(x, weight, bias), approximate="tanh") @ weight


@pytest.mark.parametrize("shapes", [[(2, 1, 24, 16), (3, 16, 32)], [(16,), (16, 32)]])
@pytest.mark.parametrize("dtype", [torch.float64, torch.complex64])
def test_matmul_and_its_gradients(shapes, dtype):
    agree(gemmtune.matmul, torch.matmul, leaves(*shapes, dtype=dtype))


def test_linear_and_its_gradients():
    inputs = leaves((2, 12, 16), (32, 16), (32,))
    agree(gemmtune.linear, functional.linear, inputs)
    agree(layer, plain_layer, inputs)
    with torch.no_grad():
        torch.testing.assert_close(layer(*inputs), plain_layer(*inputs))
    assert torch.autograd.gradgradcheck(gemmtune.linear, leaves((2, 3), (4, 3), (4,)))


@pytest.mark.parametrize("name", ["relu", "silu"])
def test_other_activations_and_their_gradients(name):
    agree(
        lambda *inputs: gemmtune.linear(*inputs, activation=name),
        lambda *inputs: getattr(functional, name)(functional.linear(*inputs)),
        leaves((12, 16), (32, 16), (32,)),
    )


def test_autocast():
    with torch.autocast(DEVICE, torch.bfloat16):
        inputs = leaves((24, 16), (32, 16), (32,), dtype=torch.float32)
        agree(gemmtune.linear, functional.linear, inputs, rtol=0.02, atol=0.1)


@pytest.mark.parametrize("options", [{"invariant": True}, {"activation": "swiglu"}])
def test_layers_follow_autocast(options):
    inputs = [x.detach() for x in leaves((24, 16), (32, 16), (32,), dtype=torch.float32)]
    expected = gemmtune.linear(*(x.bfloat16() for x in inputs), **options)
    with torch.autocast(DEVICE, torch.bfloat16):
        torch.testing.assert_close(gemmtune.linear(*inputs, **options), expected, rtol=0, atol=0)


@pytest.mark.parametrize("invariant", [False, True])
def test_8_bit_inputs_turn_autocast_off(invariant):
    x, weight, bias = (e.detach() for e in leaves((24, 16), (32, 16), (32,), dtype=torch.float32))
    inputs = x.to(torch.float8_e4m3fn), weight.to(torch.float8_e4m3fn), bias.bfloat16()
    expected = gemmtune.linear(*inputs, invariant=invariant)
    with torch.autocast(DEVICE, torch.float16):
        assert torch.equal(gemmtune.linear(*inputs, invariant=invariant), expected)


@pytest.mark.skipif(DEVICE == "cpu", reason="a CPU's autocast has no float32")
def test_autocast_to_float32():
    x, weight = (e.detach() for e in leaves((24, 16), (32, 16), dtype=torch.float32))
    with torch.autocast(DEVICE, torch.float32):
        assert gemmtune.linear(x.half(), weight).dtype == torch.float32


def test_out_dtype_turns_autocast_off():
    x, weight = (e.detach().bfloat16() for e in leaves((24, 16), (32, 16), dtype=torch.float32))
    with torch.autocast(DEVICE, torch.float16):
        assert gemmtune.linear(x, weight, out_dtype=torch.bfloat16).dtype == torch.bfloat16


def test_the_op_follows_pytorchs_rules():
    a, b, bias = leaves((24, 16), (16, 32), (32,))
    gemmtune.matmul(a, b)
    torch.library.opcheck(torch.ops.gemmtune.product, (a, b, bias, "bias", "f32"))


def test_compile_makes_one_graph_for_every_size():
    backend = "inductor" if DEVICE == "cuda" else "aot_eager"
    compiled = torch.compile(layer, fullgraph=True, dynamic=True, backend=backend)
    for rows in (12, 20):
        with torch._dynamo.config.patch(error_on_recompile=True):
            agree(compiled, plain_layer, leaves((2, rows, 16), (32, 16), (32,)))


def test_compile_may_make_the_first_call():
    script = f"""import gemmtune, torch
x = torch.ones(24, 24, dtype=torch.float64, device="{DEVICE}")
assert (torch.compile(gemmtune.matmul, fullgraph=True, backend="eager")(x, x) == 24).all()"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_tensors_scale_may_be_a_negated_view():
    x = torch.ones(16, 32, device=DEVICE).to(torch.float8_e4m3fn)
    two = torch.full((1,), 2.0, device=DEVICE)
    result = gemmtune.linear(x, x, x_scale=torch._neg_view(two), weight_scale=two)
    assert (result == -128).all()


def test_a_single_invariant_row_is_scaled_as_it_is_among_others():
    torch.manual_seed(0)
    x, weight = (torch.randn(rows, 256, device=DEVICE).to(torch.float8_e4m3fn) for rows in (4, 64))
    scale, one = torch.rand(4, 1, device=DEVICE) + 0.1, torch.full((1,), 0.37, device=DEVICE)
    options = {"weight_scale": one, "out_dtype": torch.float32, "invariant": True}
    alone, among = (gemmtune.linear(x[:m], weight, x_scale=scale[:m], **options) for m in (1, 4))
    assert torch.equal(alone[0], among[0])


def test_block_scales_in_either_order():
    torch.manual_seed(0)
    x, weight = (torch.randint(-2, 3, (rows, 300), device=DEVICE) for rows in (5, 136))
    x_scale, weight_scale = (2.0 ** torch.randint(-2, 2, (r, 3), device=DEVICE) for r in (5, 2))
    wide = weight_scale.repeat_interleave(128, 0)[:136].repeat_interleave(128, 1)[:, :300]
    expected = (x * x_scale.repeat_interleave(128, 1)[:, :300]) @ (weight * wide).T
    x, weight = x.to(torch.float8_e4m3fn), weight.to(torch.float8_e4m3fn)
    for scale in x_scale, x_scale.T.contiguous().T:
        scales = {"x_scale": scale, "weight_scale": weight_scale}
        assert torch.equal(gemmtune.linear(x, weight, **scales, out_dtype=torch.float32), expected)


def test_a_packed_layer_compiles_and_has_no_gradient():
    torch.manual_seed(0)
    values = torch.randint(0, 16, (16, 64), device=DEVICE)
    words = (values.view(16, 8, 8) << torch.arange(0, 32, 4, device=DEVICE)).sum(-1).int()
    scales = torch.tensor([[0.5, 2]] * 16, device=DEVICE).bfloat16()
    groups = torch.arange(64, device=DEVICE) % 2
    packed = gemmtune.pack_compressed_tensors(words, scales, None, groups)
    x = torch.randint(-2, 3, (2, 3, 64), device=DEVICE).bfloat16()
    expected = (x.float() @ ((values - 8) * scales[:, groups].float()).T).bfloat16()
    compiled = torch.compile(
        lambda x: gemmtune.linear(x, packed), fullgraph=True, backend="aot_eager"
    )
    assert torch.equal(compiled(x), expected)
    with pytest.raises(RuntimeError, match="no gradient"):
        gemmtune.linear(x.requires_grad_(), packed).sum().backward()


@needs_gpu
def test_a_graph_captures_the_first_call():
    x, weight = (torch.randint(-2, 3, (rows, 8192), device="cuda").float() for rows in (8, 48))
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        y = gemmtune.linear(x, weight)
    x.neg_()
    graph.replay()
    assert torch.equal(y, x @ weight.T)


@needs_gpu
@pytest.mark.parametrize("form", ["bf16", "rows", "blocks", "int4", "mxfp4"])
def test_one_graph_serves_any_routing(form):
    def whole(low, high, *shape):
        return torch.randint(low, high + 1, shape, device="cuda")

    m, n, k, scales = 150, 256, 384, {}
    x, plain = whole(-2, 2, m, k).float(), whole(-2, 2, 3, n, k).float()
    given, weight = x.bfloat16(), plain.bfloat16()
    if form in ("rows", "blocks"):
        given, weight = x.to(torch.float8_e4m3fn), plain.to(torch.float8_e4m3fn)
        shapes = ((m, 1), (3, n, 1)) if form == "rows" else ((m, 3), (3, 2, 3))
        of_x, of_weight = (2.0 ** whole(-1, 1, *shape) for shape in shapes)
        scales = {"x_scale": of_x, "weight_scale": of_weight}
        x = x * functional.interpolate(of_x[None], k)[0]
        plain = plain * functional.interpolate(of_weight[None], (n, k))[0]
    elif form != "bf16":
        # In e2m1, 0.5 and 1 have the codes 1 and 2, and 8 is the sign.
        codes = (plain + 8 if form == "int4" else plain.abs() + 8 * (plain < 0)).byte()
        data, ones = codes[..., 0::2] | codes[..., 1::2] << 4, whole(1, 1, 3, n, k // 32)
        weight = (
            gemmtune.pack_compressed_tensors(data.view(torch.int32), ones.bfloat16())
            if form == "int4"
            else gemmtune.pack_mxfp4(data, (127 + ones).byte())
        )
    offsets, graph = whole(0, 0, 3).int(), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        y = gemmtune.linear(given, weight, offsets=offsets, **scales)
    for ends in [40, 41, 150], [0, 0, 150], [131, 131, 140]:
        offsets.copy_(torch.tensor(ends))
        y.fill_(7)
        graph.replay()
        *parts, rest = x.tensor_split(ends)
        products = [part @ own.T for part, own in zip(parts, plain, strict=True)]
        assert torch.equal(y, torch.cat([*products, rest.new_full((len(rest), n), 7)]).bfloat16())


@needs_gpu
def test_it_runs_on_the_current_stream():
    x = torch.zeros(256, 256, device="cuda", dtype=torch.bfloat16)
    gemmtune.matmul(x, x)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(10**8)
        x.fill_(1)
        assert (gemmtune.matmul(x, x) == 256).all()


@needs_gpu
def test_narrow_types_and_mixed_devices():
    x = torch.randint(-2, 3, (64, 64), device="cuda").float()
    for dtype, out in (torch.float8_e4m3fn, torch.bfloat16), (torch.int8, torch.int32):
        assert torch.equal(gemmtune.linear(x.to(dtype), x.to(dtype)), (x @ x.T).to(out))
    with pytest.raises(ValueError, match="different devices"):
        gemmtune.matmul(x, x.cpu())
