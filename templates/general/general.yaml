format: 1  # Edition 1.1.
name: general
revision: 1
about: the fallback for any problem on any device
source: general.cl
derived:
  side: if(max_threads >= 64, 8, if(max_threads >= 16, 4, 1))
  threads: side * side
  each: 4
  tile: side * each
  depth: 8
  pitch: tile + 1
  local_sums: 2 * depth * pitch
  unrolled: loop_limit > 0
  tiles: ceil_div(m, tile) * ceil_div(n, tile) * batch
  groups: min(tiles, most_groups)
  # A thread of `scale` takes so many elements at once, to have several loads in flight.
  scale_each: if(cpu, 1, 4)
  piece: threads * scale_each
  pieces: ceil_div(m * n, piece) * batch
  scale_groups: min(pieces, 1 << 20)
estimate: 3000 + if(cpu, 0, operand_bytes * 3 / bandwidth) + ceil_div(tiles, compute_units) * ceil_div(k, depth) * if(cpu, 187500 * threads, if(tiles < 8 * compute_units, 1800000, 800000) * sum_size / 4) / clock_mhz
launches:
  - kernel: gemm
    when: k > 0
    threads: threads
    groups: groups
    loops: ceil_div(tiles, groups) * (ceil_div(k, depth) + 2) + 1
    shared_memory: local_sums * sum_size
    args: [standard, long batch, int transa, int transb, int epilogue]
  - kernel: scale
    source: scale.cl
    when: k == 0
    threads: threads
    groups: scale_groups
    loops: ceil_div(pieces, scale_groups) + 1
    args: [standard, long batch, int epilogue]
