ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -D_GNU_SOURCE -include config.h -I$(srcdir)/src -I$(srcdir) $(YAML_CFLAGS) $(CUDA_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wstrict-prototypes -Wmissing-prototypes \
	-Wno-format-truncation -fno-semantic-interposition
# The static library is made of the same objects as the shared one, so each file is compiled once.
AM_LIBTOOLFLAGS = --tag=disable-static

# ---- Data that is compiled in ----

templates =
profiles = \
	profiles/cuda-nvidia-h100-80gb-hbm3.yaml profiles/cuda-nvidia-h200.yaml \
	profiles/opencl-nvidia-h100-80gb-hbm3.yaml profiles/opencl-nvidia-h200.yaml
workloads =
tool_files = templates/common/prelude.h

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
libruntime_la_SOURCES =
nodist_libruntime_la_SOURCES = embedded_templates.c embedded_profiles.c
libruntime_la_LIBADD = $(YAML_LIBS)

lib_LTLIBRARIES = libgemmtune.la
include_HEADERS = src/gemmtune.h
pkgconfig_DATA = gemmtune.pc
libgemmtune_la_SOURCES =
libgemmtune_la_LIBADD = libruntime.la
libgemmtune_la_LIBTOOLFLAGS =
libgemmtune_la_LDFLAGS = -version-info 1:0:0 -no-undefined -Wl,--version-script=$(srcdir)/src/gemmtune.map
EXTRA_libgemmtune_la_DEPENDENCIES = src/gemmtune.map

cmakedir = $(libdir)/cmake/gemmtune
cmake_DATA = gemmtune-config.cmake gemmtune-config-version.cmake
CLEANFILES += $(cmake_DATA)
cmake_sources = build-aux/gemmtune-config.cmake.in build-aux/gemmtune-config-version.cmake.in
$(cmake_DATA): $(cmake_sources) Makefile
	$(AM_V_GEN)sed -e 's|@libdir[@]|$(libdir)|' -e 's|@includedir[@]|$(includedir)|' \
		-e 's|@libs[@]|$(YAML_LIBS) $(LIBS)|' -e 's|@version[@]|$(VERSION)|' $(srcdir)/build-aux/$@.in >$@

# ---- The tool ----

libtool_parts_la_SOURCES =
nodist_libtool_parts_la_SOURCES = embedded_workloads.c embedded_tool.c

bin_PROGRAMS = gemm-tune
gemm_tune_SOURCES =
gemm_tune_LDADD = libtool_parts.la libruntime.la

dist_man_MANS = docs/gemm-tune.1
completiondir = $(datadir)/bash-completion/completions
completion_DATA = completion/gemm-tune
CLEANFILES += $(completion_DATA)
completion/gemm-tune: build-aux/completion.bash
	$(AM_V_GEN)$(MKDIR_P) completion && cp -f $(srcdir)/build-aux/completion.bash $@

# The manual and the examples keep their layout, so that the links between them hold.
dist_doc_DATA = README.md NEWS
install-data-local:
	(cd $(srcdir) && find docs examples -type f ! -name '*.1' ! -name '*.pyc') | while read -r file; do \
		$(MKDIR_P) "$(DESTDIR)$(docdir)/$${file%/*}" && \
		$(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$(docdir)/$$file" || exit; done
uninstall-local:
	rm -rf "$(DESTDIR)$(docdir)/docs" "$(DESTDIR)$(docdir)/examples"

noinst_PROGRAMS =

EXTRA_DIST = $(cmake_sources) bootstrap build-aux/embed build-aux/completion.bash src/gemmtune.map \
	$(templates) $(profiles) $(workloads) $(tool_files)

# ---- Each folder lists its own files ----

include templates/classic/local.am
include templates/common/local.am
include templates/cpu/local.am
include templates/direct/local.am
include templates/general/local.am
include templates/mma/local.am
include templates/simt/local.am
include templates/snug/local.am
include templates/wgmma/local.am
include templates/serving/local.am
include templates/released/local.am
include src/base/local.am
include src/problem/local.am
include src/template/local.am
include src/profile/local.am
include src/runtime/local.am
include src/backend/local.am
include search/local.am
include src/check/local.am
include src/peer/local.am
include src/trial/local.am
include src/tuner/local.am
include src/kernel/local.am
include src/bench/local.am
include src/export/local.am
include src/report/local.am
include src/run/local.am
include src/cli/local.am
include src/dropin/local.am
include workloads/local.am
include benchmarks/local.am

# ---- Tests ----

# `make check` runs the first two lists, and `make check-long` the others.
unit_tests =
shell_tests =
long_unit_tests =
long_tests =
# The slowest come first, so that no core waits at the end.
include tests/bench.am
include tests/dropin.am
include tests/library.am
include tests/tuner.am
include tests/files.am

if CMOCKA
check_LTLIBRARIES = libtest_support.la
check_PROGRAMS = $(unit_tests) $(long_unit_tests)
quick_programs = $(unit_tests)
long_programs = $(long_unit_tests)
endif
libtest_support_la_SOURCES = tests/support.c tests/support.h tests/cases.c tests/oracle.c
libtest_support_la_LIBADD = $(CMOCKA_LIBS)
LDADD = libtest_support.la libtool_parts.la libruntime.la

TESTS = $(quick_programs) $(shell_tests)
# Automake writes rules only for what TESTS can hold, so check-long and check-gpu need this too.
if ALL_TESTS
TESTS += $(long_programs) $(long_tests) tests/cublas_gpu.sh
endif
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
LOG_COMPILER = $(srcdir)/tests/run
AM_TESTS_ENVIRONMENT = export BUILD_DIR='$(abs_builddir)' SOURCE_DIR='$(abs_srcdir)' \
	CC='$(CC)' CXX='$(CXX)' CFLAGS='$(CFLAGS)' LOCPATH='$(abs_builddir)/tests/locales';

# A locale with a decimal comma. Where it cannot be made, its test skips.
check_DATA = tests/locales
tests/locales:
	$(AM_V_GEN)$(MKDIR_P) $@ && { localedef -i tr_TR -f UTF-8 $@/tr_TR.UTF-8 || true; }

check-long:
	$(MAKE) $(AM_MAKEFLAGS) check TESTS='$(long_programs) $(long_tests)'

# Only the tests that need an NVIDIA GPU.
check-gpu:
	$(MAKE) $(AM_MAKEFLAGS) check TESTS='tests/test_cuda tests/gpu.sh tests/cublas_gpu.sh'
.PHONY: check-long check-gpu

clean-local:
	rm -rf tests/cache tests/locales

EXTRA_DIST += $(shell_tests) $(long_tests) tests/run tests/tap.sh tests/installed tests/blas_client.c \
	tests/leaks.supp tests/races.supp tests/faults tests/fuzz tests/kernels tests/logs tests/reports \
	docs examples
