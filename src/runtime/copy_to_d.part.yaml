# No template, but the first launch of any plan whose result goes to D while C is read.
format: 1  # Edition 1.1.
name: copy_to_d
source: copy_to_d.cl
derived:
  threads: min(max_threads, 256)
  # Where a wide grid would be compiled a second time, the grid stays narrow.
  groups: min(ceil_div(batch * rows * length, threads), if(wide_grid, (wide_grid - 1) / threads, 32 * compute_units))
launches:
  - kernel: copy_to_d
    threads: threads
    groups: groups
    loops: ceil_div(batch * rows * length, groups * threads) + 1
