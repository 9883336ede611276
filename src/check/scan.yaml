format: 1
name: scan
source: scan.cl
derived:
  lanes: if(gpu, min(32, max_threads), 1)
  threads: if(gpu, lanes * min(4, max_threads / lanes), 1)
launches:
  - kernel: scan
    threads: threads
    groups: min(ceil_div(count * rows * ceil_div(length, 1024) * lanes, threads), 64 * compute_units)
