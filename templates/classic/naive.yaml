format: 1
name: naive
revision: 1
about: a thread for each element of C
source: naive.cl
derived:
  side: 8
estimate: 3000 + if(cpu, 0, 50 * k + operand_bytes * 3 / bandwidth) + round_up(m, side) * round_up(n, side) * batch / compute_units * k / clock_mhz * if(cpu, 6000, 400)
launches:
  - kernel: gemm
    threads: [side, side]
    groups: ceil_div(m, side) * ceil_div(n, side) * batch
