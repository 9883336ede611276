# An ordinary launch: it waits for the one before it to end, and lets none start early.
format: 1
name: empty
source: empty.cl
launches:
  - kernel: empty
    threads: 1
    groups: 1
