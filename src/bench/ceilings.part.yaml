# The kernels of `devices --measure`. The input `probe` picks one, and probe.c reads this by name.
format: 1
name: ceilings
source: ceilings.cl
applies:
  - dtype != f64 || doubles
  - probe != tensor || has_mma
derived:
  threads: if(cpu, 1, if(max_threads >= 256, 256, gcd(256, max_threads)))
  vector_size: if(cpu, min(vector_bytes, 64), 16)
  # A thread of `stream` takes this many vectors from each of `loads` places.
  loads: 4
  length: if(cpu, 262144 / vector_size, 1)
  group_bytes: threads * loads * length * vector_size
  moved: bytes / group_bytes * group_bytes
  lanes: if(cpu, max(vector_size / dtype_size, 1), 1)
  # Independent sums. With the two constants, fourteen fill a CPU's sixteen vector registers.
  chains: if(probe == tensor, 8, if(cpu, 14, 16))
  rounds: 16
  hopper: probe == tensor && has_wgmma && dtype != f64
  tile_n: 256
  x_bytes: threads / 128 * 64 * 128
  slab_bytes: x_bytes + tile_n * 128
  # The multiply-adds of one thread in one step.
  products: rounds * if(hopper, tile_n / 2 * depth, chains * if(probe == tensor, 4 * depth, lanes))
launches:
  - kernel: stream
    when: in(probe, read, copy)
    defines: {copies: probe == copy}
    threads: threads
    groups: moved / group_bytes
  - kernel: multiply_reals
    when: probe == fma
    threads: threads
    groups: compute_units * if(cpu, 8, 16)
  - kernel: multiply_fragments
    source: ceilings_mma.cl
    when: probe == tensor && !hopper
    threads: threads
    groups: compute_units * 8
  - kernel: multiply_slabs
    source: ceilings_wgmma.cu
    when: hopper
    defines:
      element_size: dtype_size
      x_across_k: 0
      y_across_k: 0
    threads: threads
    groups: compute_units
    shared_memory: slab_bytes
