# Splits f32 operands into three bf16 planes first, where the manifest's `planes` says so. Each row
# of planes_a or planes_b then holds, for every 64 steps of k, the high, middle and low parts.
workspace:
  planes_a: if(planes, 2 * batch_a * m * planes_ld, 0)
  planes_b: if(planes, 2 * batch_b * n * planes_ld, 0)
derived:
  planes_ld: 3 * round_up(k, 64)
  squares_a: batch_a * ceil_div(m, 64) * ceil_div(k, 64)
  planes_ns: if(planes, 2000 + (batch_a * m + batch_b * n) * k * 12 / bandwidth, 0)
before:
  - kernel: split
    source: planes.cl
    when: planes
    threads: 256
    groups: squares_a + batch_b * ceil_div(n, 64) * ceil_div(k, 64)
    shared_memory: 64 * 65 * 4
    dependent: true
    args: [standard, buffer planes_a, buffer planes_b, int squares_a]
