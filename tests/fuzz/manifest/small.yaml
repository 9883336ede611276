format: 1
name: a
source: a.cl
launches: [{kernel: gemm, threads: 1, groups: m}]
