ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -D_GNU_SOURCE -include config.h -I$(srcdir)/src -I$(srcdir) $(YAML_CFLAGS) $(CUDA_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wstrict-prototypes -Wmissing-prototypes \
	-Wno-format-truncation -fno-semantic-interposition

# ---- Data that is compiled in ----

templates = \
	templates/copy_async.h templates/cpu.cl templates/cpu.yaml templates/cpu_pack.h \
	templates/cpu_store.h templates/cpu_vector.h templates/direct.cl templates/direct.yaml \
	templates/fragment.h templates/gemm.h templates/general.cl templates/general.yaml \
	templates/hopper.h templates/local.cl templates/local.yaml templates/mma.cl \
	templates/mma.yaml templates/mma_instruction.h templates/mma_load.h templates/naive.cl \
	templates/naive.yaml templates/planes.cl templates/planes.part.yaml templates/prelude.h \
	templates/reduce.cl templates/reduce.part.yaml templates/repack.cl templates/repack.part.yaml \
	templates/scale.cl templates/simt.cl templates/simt.yaml templates/simt_load.h \
	templates/store_run.h templates/tiling.h templates/types.h templates/unaligned.h \
	templates/wgmma.cu templates/wgmma.yaml templates/wgmma_instruction.h \
	templates/wgmma_outbox.h templates/wgmma_store.h templates/wpt.cl templates/wpt.yaml
profiles = \
	profiles/cuda-nvidia-h100-80gb-hbm3.yaml profiles/cuda-nvidia-h200.yaml \
	profiles/opencl-nvidia-h100-80gb-hbm3.yaml profiles/opencl-nvidia-h200.yaml
workloads = \
	workloads/cpu.csv workloads/gpu.csv workloads/llm.csv workloads/samples.csv \
	workloads/shapes.csv workloads/squares.csv workloads/transfers.csv
tool_files = \
	src/tuner/scan.yaml src/tuner/scan.cl \
	src/bench/ceilings.part.yaml src/bench/ceilings.cl src/bench/ceilings_mma.cl \
	src/bench/ceilings_ones.cl src/bench/ceilings_wgmma.cu \
	src/report/page.css \
	templates/prelude.h

embed = $(AM_V_GEN)(cd $(srcdir) && build-aux/embed
to_target = ) >$@.tmp && mv $@.tmp $@
embedded_templates.c: $(templates) build-aux/embed Makefile
	$(embed) gt_embedded_templates $(templates) $(to_target)
embedded_profiles.c: $(profiles) build-aux/embed Makefile
	$(embed) gt_embedded_profiles $(profiles) $(to_target)
embedded_workloads.c: $(workloads) build-aux/embed Makefile
	$(embed) gt_embedded_workloads $(workloads) $(to_target)
embedded_tool.c: $(tool_files) build-aux/embed Makefile
	$(embed) gt_embedded_tool $(tool_files) $(to_target)
CLEANFILES = embedded_templates.c embedded_profiles.c embedded_workloads.c embedded_tool.c

# ---- The library ----

noinst_LTLIBRARIES = libruntime.la libtool_parts.la
libruntime_la_SOURCES = \
	src/base/csv.c src/base/csv.h src/base/embedded.h src/base/error.c src/base/error.h \
	src/base/expr.c src/base/expr.h src/base/file.c src/base/file.h src/base/hash.c \
	src/base/hash.h src/base/memory.c src/base/memory.h src/base/node.c src/base/node.h \
	src/base/node_piece.h src/base/node_split.c src/base/node_write.c src/base/numbers.h \
	src/base/symbols.c src/base/symbols.h src/base/text.c src/base/text.h \
	src/problem/dtype.c src/problem/dtype.h src/problem/field.c src/problem/problem.c \
	src/problem/problem.h src/problem/spelling.c src/problem/spelling.h src/problem/workload.c \
	src/problem/workload.h src/problem/workload_csv.c src/problem/workload_log.c \
	src/backend/backend.h src/backend/device.c src/backend/device_name.c \
	src/backend/device_name.h \
	src/template/cache.c src/template/cache.h src/template/config.c src/template/config.h \
	src/template/device_inputs.c src/template/device_inputs.h src/template/gemm.c \
	src/template/gemm.h src/template/manifest.c src/template/manifest.h \
	src/template/manifest_launch.c src/template/manifest_node.c src/template/recipe.c \
	src/template/recipe.h src/template/source.c src/template/template.h src/template/templates.c \
	src/profile/edit.c src/profile/match.c src/profile/profile.h src/profile/read.c \
	src/profile/write.c \
	src/runtime/catalog.c src/runtime/catalog.h src/runtime/context.c src/runtime/gemm.c \
	src/runtime/host.c src/runtime/kernels.c src/runtime/kernels.h src/runtime/once.c \
	src/runtime/plan.c src/runtime/record.c src/runtime/record.h src/runtime/run.c \
	src/runtime/runtime.h src/runtime/select.c src/runtime/select.h
nodist_libruntime_la_SOURCES = embedded_templates.c embedded_profiles.c
libruntime_la_LIBADD = $(YAML_LIBS)
if CUDA
libruntime_la_SOURCES += \
	src/backend/cuda.c src/backend/cuda_api.c src/backend/cuda_api.h src/backend/cuda_compile.c \
	src/backend/cuda_info.c src/backend/cuda_kernel.c src/backend/cuda_scratch.c
endif
if OPENCL
libruntime_la_SOURCES += \
	src/backend/opencl.c src/backend/opencl_api.c src/backend/opencl_api.h \
	src/backend/opencl_info.c src/backend/opencl_kernel.c
endif

lib_LTLIBRARIES = libgemmtune.la
include_HEADERS = src/gemmtune.h
pkgconfig_DATA = gemmtune.pc
libgemmtune_la_SOURCES =
libgemmtune_la_LIBADD = libruntime.la
libgemmtune_la_LDFLAGS = -version-info 1:0:0 -no-undefined -Wl,--version-script=$(srcdir)/src/gemmtune.map
EXTRA_libgemmtune_la_DEPENDENCIES = src/gemmtune.map

# The drop-in holds its own copy of the library, so that one file can be preloaded.
if SHARED
lib_LTLIBRARIES += libgemmtune-blas.la
endif
libgemmtune_blas_la_SOURCES = \
	src/blas/call.h src/blas/entry.c src/blas/next.c src/blas/route.c
libgemmtune_blas_la_LIBADD = libruntime.la
libgemmtune_blas_la_LDFLAGS = -shared -version-info 1:0:0 -Wl,--version-script=$(srcdir)/src/blas/blas.map
EXTRA_libgemmtune_blas_la_DEPENDENCIES = src/blas/blas.map

# ---- The tool ----

libtool_parts_la_SOURCES = \
	search/exhaustive.c search/gaussian.c search/gaussian.h search/local.c search/model.c \
	search/moves.c search/random.c search/random.h search/search.c search/search.h \
	search/strategy.h \
	src/tuner/budget.c src/tuner/budget.h src/tuner/check.c src/tuner/check.h \
	src/tuner/device_lock.c src/tuner/device_lock.h src/tuner/element.c src/tuner/element.h \
	src/tuner/finals.c src/tuner/fixture.c src/tuner/fixture.h src/tuner/journal.c \
	src/tuner/journal.h src/tuner/kernel_fixture.c src/tuner/kernel_fixture.h \
	src/tuner/kernel_manifest.c src/tuner/kernel_manifest.h src/tuner/kernel_problem.c \
	src/tuner/kernel_tuner.c src/tuner/kernel_tuner.h src/tuner/kernel_values.c \
	src/tuner/kernel_values.h src/tuner/process.c src/tuner/process.h src/tuner/reference.c \
	src/tuner/reference.h src/tuner/scan.c src/tuner/scan.h src/tuner/space.c src/tuner/space.h \
	src/tuner/store.c src/tuner/store.h src/tuner/timing.c src/tuner/timing.h src/tuner/trial.c \
	src/tuner/trial.h src/tuner/tuner.c src/tuner/tuner.h src/tuner/turn.c src/tuner/turn.h \
	src/tuner/worker.c src/tuner/workers.c src/tuner/workers.h \
	src/bench/blas.c src/bench/ceilings.c src/bench/ceilings.h src/bench/clblast.c \
	src/bench/crossover.c src/bench/crossover.h src/bench/measure.c src/bench/peer.c \
	src/bench/peer.h src/bench/probe.c src/bench/probe.h src/bench/race.c src/bench/race.h \
	src/bench/roofline.c \
	src/report/best_so_far.c src/report/charts.h src/report/factors.c src/report/factors.h \
	src/report/failures.c src/report/heat_map.c src/report/html.c src/report/html.h \
	src/report/page.c src/report/plot.c src/report/plot.h src/report/read.c src/report/report.c \
	src/report/report.h src/report/speed.c src/report/speedup.c src/report/trials.c
nodist_libtool_parts_la_SOURCES = embedded_workloads.c embedded_tool.c
if CUBLASLT
libtool_parts_la_SOURCES += src/bench/cublas.c
endif

bin_PROGRAMS = gemm-tune
gemm_tune_SOURCES = \
	src/cli/bench.c src/cli/bench.h src/cli/bench_crossover.c src/cli/bench_rivals.c \
	src/cli/bench_sweep.c src/cli/bench_sweep.h src/cli/bench_sweep_rows.c src/cli/bench_timed.c \
	src/cli/bench_timed.h src/cli/cli.h src/cli/device_list.c src/cli/devices.c src/cli/export.c \
	src/cli/inputs.c src/cli/kernel.c src/cli/kernel_results.c src/cli/kernel_results.h \
	src/cli/ladder.c src/cli/ladder.h src/cli/main.c src/cli/merge.c src/cli/messages.c \
	src/cli/options.c src/cli/options.h src/cli/pack.c src/cli/pack.h src/cli/problems.c \
	src/cli/profile_files.c src/cli/progress.c src/cli/progress.h src/cli/recorded.c \
	src/cli/recorded.h src/cli/replay.c src/cli/report.c src/cli/setup.c src/cli/shard.c \
	src/cli/shard.h src/cli/show.c src/cli/table.c src/cli/table.h src/cli/tune.c \
	src/cli/verify.c src/cli/workload.c
gemm_tune_LDADD = libtool_parts.la libruntime.la

dist_man_MANS = docs/gemm-tune.1
completiondir = $(datadir)/bash-completion/completions
completion_DATA = completion/gemm-tune
CLEANFILES += $(completion_DATA)
completion/gemm-tune: build-aux/completion.bash
	$(AM_V_GEN)$(MKDIR_P) completion && cp -f $(srcdir)/build-aux/completion.bash $@

noinst_PROGRAMS = benchmarks/overhead
benchmarks_overhead_LDADD = libruntime.la

EXTRA_DIST = README.md bootstrap build-aux/embed build-aux/completion.bash src/gemmtune.map src/blas/blas.map \
	$(templates) $(profiles) $(workloads) $(tool_files)
#TESTS

# ---- Tests ----

if CMOCKA
check_LTLIBRARIES = libtest_support.la
check_PROGRAMS = \
	tests/test_base tests/test_bench tests/test_cuda tests/test_families tests/test_fuzz \
	tests/test_kernel tests/test_library tests/test_nvrtc tests/test_profile tests/test_search \
	tests/test_split tests/test_workload
endif
libtest_support_la_SOURCES = tests/support.c tests/support.h tests/cases.c tests/oracle.c
libtest_support_la_LIBADD = $(CMOCKA_LIBS)
LDADD = libtest_support.la libtool_parts.la libruntime.la

shell_tests = \
	tests/bench.sh tests/blas.sh tests/cli.sh tests/cluster.sh tests/faults.sh tests/gpu.sh \
	tests/kernel.sh tests/oclgrind.sh tests/recovery.sh tests/report.sh tests/shipping.sh
TESTS = $(check_PROGRAMS) $(shell_tests)
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
LOG_COMPILER = $(srcdir)/tests/run
AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)' \
	CC='$(CC)' CXX='$(CXX)' CFLAGS='$(CFLAGS)' LOCPATH='$(abs_builddir)/tests/locales';

# A locale with a decimal comma. Where it cannot be made, its test skips.
check_DATA = tests/locales
tests/locales:
	$(AM_V_GEN)$(MKDIR_P) $@ && { localedef -i tr_TR -f UTF-8 $@/tr_TR.UTF-8 || true; }

# Only the tests that need an NVIDIA GPU.
check-gpu:
	$(MAKE) $(AM_MAKEFLAGS) check TESTS='tests/test_cuda tests/gpu.sh'
.PHONY: check-gpu

clean-local:
	rm -rf tests/cache tests/locales

EXTRA_DIST += $(shell_tests) tests/run tests/tap.sh tests/installed tests/blas_client.c \
	tests/leaks.supp tests/races.supp \
	tests/faults/faulty.cl tests/faults/faulty.yaml \
	tests/logs/cublaslt.expected.csv tests/logs/cublaslt.log tests/logs/tunableop-results.csv \
	tests/logs/tunableop-untuned.csv tests/logs/tunableop-untuned.expected.csv \
	examples/cuda.c examples/host.c examples/opencl.c examples/pytorch.py \
	examples/family/strips.cl examples/family/strips.yaml \
	examples/transpose/copy.cl examples/transpose/naive.cl examples/transpose/reference.cl \
	examples/transpose/run.h examples/transpose/tiled.cl examples/transpose/transpose.yaml \
	examples/where/blocks.cl examples/where/chunks.cl examples/where/crossover.py \
	examples/where/flags.h examples/where/reference.cl examples/where/torch_nonzero.py \
	examples/where/where.yaml \
	tests/fuzz/main.c tests/fuzz/run tests/fuzz/targets.h tests/fuzz/words.dict \
	tests/fuzz/expression/functions.txt tests/fuzz/expression/operators.txt \
	tests/fuzz/manifest/full.yaml tests/fuzz/manifest/small.yaml \
	tests/fuzz/profile/blank-arch.yaml tests/fuzz/profile/edited.yaml \
	tests/fuzz/profile/long-key.yaml tests/fuzz/profile/no-entries.yaml \
	tests/fuzz/profile/small.yaml tests/fuzz/profile/unicode-breaks.yaml \
	tests/fuzz/profile/written.yaml \
	tests/fuzz/workload/cublaslt.txt tests/fuzz/workload/fields.csv \
	tests/fuzz/workload/markdown.txt tests/fuzz/workload/spreadsheet.csv \
	tests/fuzz/workload/tunableop.csv \
	tests/kernels/faulty.cl tests/kernels/faulty.yaml \
	tests/reports/bench.csv tests/reports/log.csv tests/reports/profile.yaml \
	docs/report.png docs/bench.md docs/commands.md docs/development.md docs/kernel.md \
	docs/library.md docs/performance.md docs/profiles.md docs/report.md docs/templates.md \
	docs/tuning.md docs/h100.svg \
	benchmarks/cpu-suite.csv benchmarks/extra.csv benchmarks/gpu-suite.csv benchmarks/grid.csv \
	benchmarks/opencl.csv benchmarks/untuned.csv benchmarks/summarize.py
