format: 1
name: scan
source: scan.cl
derived:
  lanes: if(gpu, 32, 1)
  threads: if(gpu, 32 * min(4, max_threads / 32), 1)
launches:
  - kernel: scan
    threads: threads
    groups: min(ceil_div(count * rows * ceil_div(length, 1024) * lanes, threads), 64 * compute_units)
