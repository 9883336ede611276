format: 1
name: naive
revision: 1
about: a thread for each element of C
source: naive.cl
include: [classic.part.yaml]
estimate: waiting_ns + round_up(m, 8) * round_up(n, 8) * batch / compute_units * k / clock_mhz * if(cpu, 6000, 400)
launches:
  - kernel: gemm
    threads: [8, 8]
    groups: ceil_div(m, 8) * ceil_div(n, 8) * batch
